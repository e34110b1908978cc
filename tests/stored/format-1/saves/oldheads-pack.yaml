# Edit this as you like, and print it with `rulepress pack GAME --from FILE`.
format: 1
game: oldheads
seed: stored
options:
  roll_under: strict
  shield_dv: after-cap
settings:
  title: StoredCon
  level: 1-3
characters:
- number: 1
  name: Old Brannoch
  player: Zoë Okafor
  table: 1
  level: 1
  background: {name: Charlatan, brings: Loaded dice, motif: dice}
  quirk: {name: Thinks you are looking thin.}
  reason: {name: 'A rival has a ballad, and it scans.'}
  class: {name: Weapon User, casts: false}
  god: null
  body: 10
  will: 8
  luck: 5
  hd: 1
  hp: 1
  silver: 5
  age: 25
  av: 6
  dv: 0
  mv: 6
  slots_used: 9
  _signup: {character: Old Brannoch}
  items:
  - {name: Loaded dice, slots: 1, stows: true, count: 1}
  - {name: Maul, heft: Heavy, damage: 1d8, trait: Heavy and medium armour count as light (AV 10)., range: 0, slots: 2,
    price: 100, count: 1}
  - {name: Lantern and oil, shelf: light, use: '', slots: 1, holds: 0, stows: true, price: 30, count: 1}
  - {name: Food for 3 days, shelf: food, use: '', slots: 1, holds: 0, stows: true, price: 5, count: 1}
  - {name: Heavy armour, av: 6, max_dv: 0, mv: 6, slots: 3, price: 300, use: '', count: 1}
  - {name: Mallet and spikes, shelf: tool, use: '', slots: 1, holds: 0, stows: true, price: 10, count: 1}
  spells: []
  languages:
  - {name: Common, spoken: 'everyone, worse than they used to'}
  - {name: Fenspeak, spoken: 'eel-catchers, hags and toads'}

- number: 2
  name: Ingrid Goodbody
  player: Tom Reed
  table: 1
  level: 2
  background: {name: Gardener, brings: 3d6 turnips, motif: turnip}
  quirk: {name: Still owns a key to every former home.}
  reason: {name: Is carrying ashes to a hill not on any map.}
  class: {name: Magic User, casts: true}
  god: null
  body: 9
  will: 13
  luck: 11
  hd: 2
  hp: 4
  silver: 240
  age: 55
  av: 8
  dv: 1
  mv: 8
  slots_used: 8
  _signup: {}
  items:
  - {name: Turnips, slots: 1, stows: true, count: 12}
  - {name: Flail, heft: Medium, damage: 1d6, trait: The target’s DV is 1 lower., range: 0, slots: 1, price: 50, count: 1}
  - {name: Torches (3), shelf: light, use: '', slots: 1, holds: 0, stows: true, price: 5, count: 1}
  - {name: Food for 3 days, shelf: food, use: '', slots: 1, holds: 0, stows: true, price: 5, count: 1}
  - {name: Medium armour, av: 8, max_dv: 1, mv: 8, slots: 2, price: 100, use: '', count: 1}
  - {name: Folding stool, shelf: tool, use: '', slots: 1, holds: 0, stows: true, price: 10, count: 1}
  - {name: Mana potion, shelf: magic, use: Cast a spell with no Will roll after it., slots: 1, holds: 0, stows: true,
    price: 40, count: 1}
  spells:
  - {name: Where Did I Put It, effect: 'Name a thing you have seen. For a turn you know which way it lies, and if it is
      under something.', components: A knotted hanky}
  - {name: Spring Chicken, effect: For 1d6 rounds someone you touch has Body 18 for rolls and MV 15′. They will feel it
      tomorrow., components: A pullet’s feather}
  languages:
  - {name: Common, spoken: 'everyone, worse than they used to'}
  - {name: Legal, spoken: bailiffs and dragons}
  - {name: Knocking, spoken: miners and things in walls}

- number: 3
  name: Nesta Vetch
  player: Priya Nair
  table: 2
  level: 3
  background: {name: Ropemaker, brings: 200 ft of rope, motif: knot}
  quirk: {name: Apologises to furniture.}
  reason: {name: Was about to be put somewhere comfortable.}
  class: {name: Magic User, casts: true}
  god: {name: Saint Ebb, sign: a shell, minds: 'tides, hairlines and all that recedes'}
  body: 7
  will: 9
  luck: 16
  hd: 3
  hp: 11
  silver: 135
  age: 80
  av: 10
  dv: 2
  mv: 10
  slots_used: 5
  _signup: {}
  items:
  - {name: Rope (200 ft), slots: 1, stows: true, count: 1}
  - {name: Longsword, heft: Medium, damage: 1d6, trait: Light armour (AV 10) counts as none (AV 12)., range: 0, slots: 1,
    price: 50, count: 1}
  - {name: Backpack, shelf: bag, use: Holds 6 items or 600 coins., slots: 2, holds: 6, stows: false, price: 20, count: 1}
  - {name: Lantern and oil, shelf: light, use: '', slots: 1, holds: 0, stows: true, price: 30, count: 1}
  - {name: Food for 3 days, shelf: food, use: '', slots: 1, holds: 0, stows: true, price: 5, count: 1}
  - {name: Light armour, av: 10, max_dv: 2, mv: 10, slots: 1, price: 50, use: '', count: 1}
  - {name: Shield, av: 0, max_dv: 0, mv: 0, slots: 1, price: 50, use: Blocks 1d6 of each hit; breaks if the damage is
      more than twice the block., count: 1}
  - {name: Mallet and spikes, shelf: tool, use: '', slots: 1, holds: 0, stows: true, price: 10, count: 1}
  - {name: Holy symbol, shelf: treat, use: Pray to turn 2d6 HD of undead; preach to win 1d4 HD of followers., slots: 1,
    holds: 0, stows: true, price: 100, count: 1}
  spells:
  - {name: Sharp Tongue, effect: One remark deals 3d6 damage to a foe within 6′. A Will save halves it., components: A
      dried lemon}
  - {name: Pea Souper, effect: 'Fog fills 6′ around you for a turn. All inside have cover, and nobody can see past 1′.',
    components: Dried peas}
  - {name: Sit Down, effect: 'A foe within 6′ saves on Will or sits, and cannot rise for 1d4 rounds. Legs are not required.',
    components: A cushion tassel}
  languages:
  - {name: Common, spoken: 'everyone, worse than they used to'}
  - {name: Old Common, spoken: 'the dead, and deeds of sale'}
