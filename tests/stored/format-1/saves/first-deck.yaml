# Edit this as you like, and print it with `rulepress deck GAME --from FILE`.
format: 1
game: oldheads
seed: stored
options:
  roll_under: strict
  shield_dv: after-cap
settings:
  backs: true
foes:
- number: 1
  name: Orchard Boar
  kind: beast
  picture: boar
  boss: false
  hd: 3
  hp: 9
  body: 13
  will: 7
  av: 10
  dv: 0
  mv: 12
  attack: Tusks
  damage: 1d6
  on_hit: doubled on a charge
  special: ''
  move: ''
  appearing: 1d3
  wants: Wants the apples. All of them.
  threat: 2
  flurry: []
  traits:
  - {name: Drunk on windfalls, text: 'Fights on for one round at 0 Hp, the news being slow to arrive.'}

- number: 2
  name: Weeping King
  shape: {name: King, sort: dead, kind: undead, picture: crown, hd: 8, av: 8, dv: 1, mv: 8, attack: Bronze sword, look: You
      have seen the face on coins.}
  temper:
    name: Weeping
    suits: [dead, fey]
    text: All who hear it save on Will or cannot spend Luck in this battle.
  kind: undead
  picture: crown
  boss: true
  hd: 10
  hp: 60
  body: 18
  will: 14
  av: 8
  dv: 1
  mv: 8
  attack: Bronze sword
  damage: 3d6
  on_hit: ''
  special: ''
  move: ''
  appearing: '1'
  wants: You have seen the face on coins. Wants to know how it all turned out.
  threat: 10
  traits:
  - name: Weeping
    suits: [dead, fey]
    text: All who hear it save on Will or cannot spend Luck in this battle.
  - {name: Dreadful, text: Save on Will to come within 1′ of it.}
  flurry: []
