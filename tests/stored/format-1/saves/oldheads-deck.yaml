# Edit this as you like, and print it with `rulepress deck GAME --from FILE`.
format: 1
game: oldheads
seed: stored
options:
  roll_under: strict
  shield_dv: after-cap
settings:
  size: tarot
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
  name: Rattlebones
  kind: undead
  picture: skull
  boss: false
  hd: 1
  hp: 3
  body: 7
  will: 6
  av: 12
  dv: 1
  mv: 10
  attack: Rusty spear
  damage: 1d6
  on_hit: ''
  special: ''
  move: ''
  appearing: 2d4
  wants: Still on watch, as nobody said to stop.
  threat: 1
  flurry: []
  traits:
  - {name: Nothing to stab, text: 'Takes 1 damage from any missile or spear. Clubs, hammers and mauls deal double.'}

- number: 3
  name: Weeping King
  shape: {name: King, sort: dead, kind: undead, picture: crown, hd: 8, av: 8, dv: 1, mv: 8, attack: Bronze sword, look: You
      have seen the face on coins.}
  temper:
    name: Weeping
    suits: [dead, fey]
    never: []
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
    never: []
    text: All who hear it save on Will or cannot spend Luck in this battle.
  - {name: Dreadful, text: Save on Will to come within 1′ of it.}
  flurry: []

- number: 4
  name: Skulking Tomcat
  shape: {name: Tomcat, sort: beast, kind: beast, picture: cat, hd: 1, av: 12, dv: 3, mv: 14, attack: Claws, look: 'One
      ear, no regrets.'}
  temper:
    name: Skulking
    suits: [beast, folk]
    never: [Giant, Knight, Lindworm]
    text: Surprises 4 in 6, and doubles the damage of its first attack.
  kind: beast
  picture: cat
  boss: false
  hd: 1
  hp: 3
  body: 5
  will: 4
  av: 12
  dv: 3
  mv: 14
  attack: Claws
  damage: 1d4
  on_hit: ''
  special: ''
  move: ''
  appearing: 2d4
  wants: One ear, no regrets. Is laying in for a hard winter.
  threat: 1
  traits:
  - name: Skulking
    suits: [beast, folk]
    never: [Giant, Knight, Lindworm]
    text: Surprises 4 in 6, and doubles the damage of its first attack.
  flurry: []
