# Edit this as you like, and print it with `rulepress pack GAME --from FILE`.
format: 1
game: oldheads
seed: stored
options:
  roll_under: strict
  shield_dv: after-cap
settings:
  title: FenCon
  table_size: 6
characters:
- number: 1
  name: Old Brannoch
  player: Zoë Okafor
  table: 1
  level: 2
  background: {name: Charlatan, brings: Loaded dice, motif: dice}
  quirk: {name: Takes an hour to say goodbye.}
  reason: {name: Went out for onions and kept walking.}
  class: {name: Magic User, casts: true}
  god: null
  body: 4
  will: 7
  luck: 16
  hd: 2
  hp: 6
  silver: 170
  age: 80
  av: 10
  dv: 2
  mv: 10
  slots_used: 4
  _signup: {character: Old Brannoch, class: Magic User}
  items:
  - {name: Loaded dice, slots: 1, stows: true, count: 1}
  - {name: Hammer, heft: Medium, damage: 1d6, trait: Heavy armour (AV 6) counts as medium (AV 8)., range: 0, slots: 1,
    price: 50, count: 1}
  - {name: Sack, shelf: bag, use: Holds 4 items or 400 coins., slots: 1, holds: 4, stows: false, price: 5, count: 1}
  - {name: Torches (3), shelf: light, use: '', slots: 1, holds: 0, stows: true, price: 5, count: 1}
  - {name: Food for 3 days, shelf: food, use: '', slots: 1, holds: 0, stows: true, price: 5, count: 1}
  - {name: Light armour, av: 10, max_dv: 2, mv: 10, slots: 1, price: 50, use: '', count: 1}
  - {name: Shield, av: 0, max_dv: 0, mv: 0, slots: 1, price: 50, use: Blocks 1d6 of each hit; breaks if the damage is
      more than twice the block., count: 1}
  - {name: Rope and hook, shelf: tool, use: Climb half your MV., slots: 1, holds: 0, stows: true, price: 15, count: 1}
  spells:
  - {name: Spring Chicken, effect: For 1d6 rounds someone you touch has Body 18 for rolls and MV 15′. They will feel it
      tomorrow., components: A pullet’s feather}
  - {name: Long Story, effect: All strangers within 3′ save on Will or stand listening until you stop talking or they
      are hurt., components: A cold pipe}
  languages:
  - {name: Common, spoken: 'everyone, worse than they used to'}

- number: 2
  name: Barnaby Larkin
  player: José Núñez
  table: 1
  level: 1
  background: {name: Farmer, brings: A cow, motif: cow}
  quirk: {name: Thinks you are looking thin.}
  reason: {name: 'Owes an apology, and has finally got the wording.'}
  class: {name: Weapon User, casts: false}
  god: null
  body: 8
  will: 6
  luck: 12
  hd: 1
  hp: 4
  silver: 0
  age: 60
  av: 12
  dv: 2
  mv: 12
  slots_used: 4
  _signup: {class: Weapon User, rerolls: 1}
  items:
  - {name: Cow, slots: 0, stows: true, count: 1}
  - {name: Longsword, heft: Medium, damage: 1d6, trait: Light armour (AV 10) counts as none (AV 12)., range: 0, slots: 1,
    price: 50, count: 1}
  - {name: Sack, shelf: bag, use: Holds 4 items or 400 coins., slots: 1, holds: 4, stows: false, price: 5, count: 1}
  - {name: Torches (3), shelf: light, use: '', slots: 1, holds: 0, stows: true, price: 5, count: 1}
  - {name: Food for 3 days, shelf: food, use: '', slots: 1, holds: 0, stows: true, price: 5, count: 1}
  - {name: Shortbow, heft: Missile, damage: 1d6, trait: Range 30′., range: 30, slots: 2, price: 20, count: 1}
  - {name: Ear trumpet, shelf: tool, use: '', slots: 1, holds: 0, stows: true, price: 15, count: 1}
  spells: []
  languages:
  - {name: Common, spoken: 'everyone, worse than they used to'}
