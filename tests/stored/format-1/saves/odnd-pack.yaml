# Edit this as you like, and print it with `rulepress pack GAME --from FILE`.
format: 1
game: odnd
seed: stored
options:
  roll_under: strict
settings:
  title: StoredCon
  level: 1-3
characters:
- number: 1
  name: Old Brannoch
  player: Zoë Okafor
  table: 1
  level: 1
  retainer: null
  estate: {name: War, member: warrior, divisor: 1, xp: 2000}
  source: null
  calling: {name: Bone-carter, knows: the restless dead, motif: skull}
  errand: {name: Beg pardon of a woodwose}
  hd: 1
  hp: 4
  str: 8
  int: 8
  wis: 9
  dex: 11
  con: 5
  cha: 6
  xp: 0
  ac: 5
  melee: 1
  ranged: 2
  sweep: 1
  favours: 0
  pulses: 0
  next_xp: 2000
  _signup: {character: Old Brannoch}
  items:
  - {name: Chain, ac: 5, guard: 0, price: 20, starting: true, count: 1}
  - {name: Sword, hands: 1, range: 0, price: 6, count: 1}
  - {name: Longbow, hands: 2, range: 120, price: 6, count: 1}
  spells: []
  languages: [Common]
  to_hit: [9, 8, 7, 6, 5, 4, 3, 2]

- number: 2
  name: Berengar Mortmain
  player: Tom Reed
  table: 1
  level: 2
  retainer: null
  estate: {name: War, member: warrior, divisor: 1, xp: 2000}
  source: null
  calling: {name: Mummer, knows: disguises, motif: hat}
  errand: {name: Put the right skull on Saint Wendreda}
  hd: 2
  hp: 4
  str: 3
  int: 7
  wis: 7
  dex: 5
  con: 8
  cha: 8
  xp: 2000
  ac: 5
  melee: 2
  ranged: 2
  sweep: 2
  favours: 0
  pulses: 0
  next_xp: 4000
  _signup: {}
  items:
  - {name: Chain, ac: 5, guard: 0, price: 20, starting: true, count: 1}
  - {name: Flail, hands: 2, range: 0, price: 2, count: 1}
  - {name: Crossbow, hands: 2, range: 80, price: 5, count: 1}
  spells: []
  languages: [Common]
  to_hit: [10, 9, 8, 7, 6, 5, 4, 3]

- number: 3
  name: Muriel Underyew
  player: Priya Nair
  table: 2
  level: 3
  retainer: null
  estate: {name: War, member: warrior, divisor: 1, xp: 2000}
  source: null
  calling: {name: Mason, knows: falling stone, motif: hammer}
  errand: {name: Plant a cross where the map ends}
  hd: 3
  hp: 9
  str: 11
  int: 6
  wis: 9
  dex: 2
  con: 9
  cha: 5
  xp: 4000
  ac: 7
  melee: 4
  ranged: 3
  sweep: 4
  favours: 0
  pulses: 0
  next_xp: 8000
  _signup: {}
  items:
  - {name: Leather, ac: 7, guard: 0, price: 5, starting: true, count: 1}
  - {name: Spear, hands: 1, range: 0, price: 2, count: 1}
  - {name: Torches, price: 1, light: true, use: 'six, each burning an hour', count: 1}
  - {name: Oak wedges, price: 1, light: false, use: hold a door open or shut, count: 1}
  spells: []
  languages: [Common]
  to_hit: [12, 11, 10, 9, 8, 7, 6, 5]
