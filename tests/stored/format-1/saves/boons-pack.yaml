# Edit this as you like, and print it with `rulepress pack GAME --from FILE`.
format: 1
game: boons
seed: stored
options:
  saves: four
  extra_attacks: auto
  turning: save
settings:
  title: StoredCon
  level: 1-3
characters:
- number: 1
  name: Old Brannoch
  player: Zoë Okafor
  table: 1
  level: 1
  past: {name: Eel auctioneer, motif: fish}
  need: {name: Your god has gone bust and needs a new roof.}
  people: {name: Human, key: '', weak: '', penalty: 0, small: false, about: 'Everywhere, selling something.'}
  str: 5
  int: 8
  wis: 10
  dex: 8
  con: 13
  cha: 9
  gold: 11
  force_bonus: 0
  will_bonus: 0
  hits: 5
  attacks: 2
  spell_level: 0
  force: 1
  stealth: 1
  find: 2
  will: 1
  save: null
  death_save: 0
  load: 0
  encumbered: false
  ac: 4
  move: 12
  _signup: {character: Old Brannoch}
  items:
  - {name: Lockpicks, slots: 1, picked: true, only: '', note: Open a lock without a mark or a sound. One try a lock.,
    count: 1}
  - {name: Axe, price: 7, slots: 1, hands: 1, range: 0, big: false, bulky: false, heavy: false, note: Opens a wooden door
      in 3 loud turns., count: 1}
  - {name: Torches, price: 1, slots: 1, light: true, bulky: false, uses: 3, note: An hour each. They light 10 paces.,
    count: 1}
  - {name: Leather, price: 20, slots: 0, ac: 1, hits: 0, worn: true, bulky: false, awkward: false, count: 1}
  - {name: Shield, price: 20, slots: 1, ac: 1, hits: 0, worn: false, bulky: false, awkward: true, count: 1}
  - {name: Sling, price: 2, slots: 1, hands: 1, range: 20, big: false, bulky: false, heavy: false, note: Never short of
      stones., count: 1}
  - {name: Firecrackers, price: 4, slots: 1, light: false, bulky: false, uses: 2, note: Beasts may bolt. Everything else
      comes to look., count: 1}
  - {name: Hand mirror, price: 5, slots: 1, light: false, bulky: false, uses: 0, note: Sees round corners and past gazes.,
    count: 1}
  spells: []

- number: 2
  name: Nico Windfall
  player: Tom Reed
  table: 1
  level: 2
  past: {name: Hat model, motif: hat}
  need: {name: The guild wants a masterpiece. It never said whose.}
  people: {name: Elf, key: int, weak: con, penalty: 2, small: false, about: Still owed money by the founders.}
  str: 9
  int: 14
  wis: 9
  dex: 12
  con: 3
  cha: 6
  gold: 48
  force_bonus: 0
  will_bonus: 0
  hits: 1
  attacks: 1
  spell_level: 2
  force: 1
  stealth: 2
  find: 1
  will: 1
  save: null
  death_save: 0
  load: 0
  encumbered: false
  ac: 5
  move: 12
  _signup: {}
  items:
  - {name: Long memory, slots: 0, picked: true, only: Elf, note: You came here when it was new. Ask one question about
      it., count: 1}
  - {name: Sword, price: 10, slots: 1, hands: 1, range: 0, big: false, bulky: false, heavy: false, note: Welcome in the
      best houses., count: 1}
  - {name: Torches, price: 1, slots: 1, light: true, bulky: false, uses: 3, note: An hour each. They light 10 paces.,
    count: 1}
  - {name: Chain, price: 80, slots: 0, ac: 2, hits: 0, worn: true, bulky: false, awkward: false, count: 1}
  - {name: Hand mirror, price: 5, slots: 1, light: false, bulky: false, uses: 0, note: Sees round corners and past gazes.,
    count: 1}
  - {name: Chalk and map, price: 2, slots: 1, light: false, bulky: false, uses: 0, note: You can always find the way back.,
    count: 1}
  - {name: Rope and hook, price: 4, slots: 1, light: false, bulky: false, uses: 0, note: 20 paces. Climb it with no roll.,
    count: 1}
  spells:
  - {name: Light, level: 1, effect: A coin shines like a torch for an hour. Counts as a holy symbol.}
  - {name: Closing Time, level: 1, effect: 'A bell rings: 1d6 living foes save or nod off. Any damage wakes them.'}
  - {name: Soft Landing, level: 1, effect: Cast as you fall. You and all you can grab drift down unhurt.}
  - {name: Body Doubles, level: 2, effect: 'Two stand-ins join you. Each takes one blow meant for you, then quits.'}

- number: 3
  name: Priya Tuppence
  player: Priya Nair
  table: 2
  level: 3
  past: {name: Hat model, motif: hat}
  need: {name: You ordered dinner for two hundred by mistake.}
  people: {name: Goblin, key: wis, weak: cha, penalty: 2, small: true, about: They know what fell off which barge.}
  str: 11
  int: 8
  wis: 15
  dex: 5
  con: 13
  cha: 5
  gold: 54
  force_bonus: 1
  will_bonus: 0
  hits: 5
  attacks: 2
  spell_level: 0
  force: 2
  stealth: 1
  find: 3
  will: 1
  save: null
  death_save: 0
  load: 0
  encumbered: false
  ac: 5
  move: 12
  _signup: {}
  items:
  - {name: Healing kit, slots: 1, picked: true, only: '', note: 'After a fight, give back 1 hit. One try a patient.',
    count: 2}
  - {name: Assayer’s loupe, slots: 1, picked: true, only: '', note: Learn what a find is worth and what its magic does.,
    count: 1}
  - {name: Mace, price: 6, slots: 1, hands: 1, range: 0, big: false, bulky: false, heavy: false, note: Cracks a padlock
      on a Force roll., count: 1}
  - {name: Lantern, price: 8, slots: 1, light: true, bulky: false, uses: 0, note: Lights 10 paces for four hours. Has
      a shutter., count: 1}
  - {name: Chain, price: 80, slots: 0, ac: 2, hits: 0, worn: true, bulky: false, awkward: false, count: 1}
  - {name: Shield, price: 20, slots: 1, ac: 1, hits: 0, worn: false, bulky: false, awkward: true, count: 1}
  - {name: Eel tonic, slots: 1, level: 3, spell: 0, note: Drink to breathe water for an hour. One dose., count: 1}
  - {name: Sling, price: 2, slots: 1, hands: 1, range: 20, big: false, bulky: false, heavy: false, note: Never short of
      stones., count: 1}
  spells: []
