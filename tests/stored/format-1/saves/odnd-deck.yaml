# Edit this as you like, and print it with `rulepress deck GAME --from FILE`.
format: 1
game: odnd
seed: stored
options:
  roll_under: strict
settings:
  size: tarot
  backs: true
foes:
- number: 1
  name: Yale
  hd: 4
  bonus: 0
  hp: 14
  ac: 6
  morale: 8
  move: '18'
  appearing: 1d3
  kind: beast
  picture: goat
  tags: ''
  haunt: Greenwood
  special: Its horns swivel, so it has no flank and cannot be ambushed.
  lore: It keeps one horn folded back in case the first should break.
  cmod: 2
  xp: 400
  threat: 3
  blows:
  - {name: horns, times: 2, damage: 1d6, note: ''}
  to_hit: [10, 9, 8, 7, 6, 5, 4, 3]

- number: 2
  name: Unicorn
  hd: 5
  bonus: 0
  hp: 15
  ac: 5
  morale: 10
  move: '24'
  appearing: '1'
  kind: fey
  picture: horse
  tags: ''
  haunt: Greenwood
  special: No force can take it alive. Kneels to anyone who has never drawn blood.
  lore: Small as a goat, and has killed elephants.
  cmod: 3
  xp: 500
  threat: 4
  blows:
  - {name: horn, times: 1, damage: 2d6, note: ''}
  to_hit: [11, 10, 9, 8, 7, 6, 5, 4]

- number: 3
  name: Charmed Friar
  body:
    name: Friar
    order: strangers
    hd: 2
    ac: 9
    move: '12'
    kind: folk
    picture: hood
    blow: cudgel
    look: Barefoot and very well fed.
  nature: {name: Charmed, order: strangers, guard: 1, tags: '', special: A scroll at its neck turns the first spell cast
      on it.}
  motive: {name: Must reach sanctuary by dusk, order: strangers}
  hd: 3
  bonus: 0
  hp: 8
  ac: 8
  morale: 8
  move: '12'
  appearing: 1d6
  kind: folk
  picture: hood
  tags: ''
  haunt: ''
  special: A scroll at its neck turns the first spell cast on it.
  lore: Barefoot and very well fed. Must reach sanctuary by dusk.
  cmod: 2
  xp: 300
  threat: 2
  blows:
  - {name: cudgel, times: 1, damage: 1d6, note: ''}
  to_hit: [10, 9, 8, 7, 6, 5, 4, 3]

- number: 4
  name: Old Twice-cut Mildew
  body:
    name: Mildew
    order: creepers
    hd: 3
    ac: 9
    move: '3'
    kind: ooze
    picture: slime
    blow: touch
    look: Has eaten a library.
  nature: {name: Twice-cut, order: creepers, guard: 0, tags: '', special: 'Killed by an edge, it becomes two of 1 HD and
      1 hp.'}
  motive: {name: Hungers for vellum and leather, order: creepers}
  hd: 5
  bonus: 0
  hp: 27
  ac: 9
  morale: 8
  move: '3'
  appearing: 1d3
  kind: ooze
  picture: slime
  tags: ''
  haunt: ''
  special: Killed by an edge, it becomes two of 1 HD and 1 hp.
  lore: Has eaten a library. Hungers for vellum and leather.
  cmod: 3
  xp: 500
  threat: 3
  blows:
  - {name: touch, times: 1, damage: 1d6+1, note: ''}
  to_hit: [11, 10, 9, 8, 7, 6, 5, 4]
