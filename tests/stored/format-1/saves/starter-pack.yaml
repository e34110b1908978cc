# Edit this as you like, and print it with `rulepress pack GAME --from FILE`.
format: 1
game: starter
seed: stored
options:
  roads: fair
settings:
  title: StoredCon
  level: 1-3
characters:
- number: 1
  name: Old Brannoch
  player: Zoë Okafor
  table: 1
  level: 1
  trade: {name: Clerk, brings: +1 Wits, knack: 'You can read any hand, and copy most.', motif: quill}
  letter: {name: a proposal forty years in the sorting}
  grit: 1
  wits: 2
  pace: 1
  pence: 6
  heart: 7
  harm: 2
  _signup: {character: Old Brannoch}
  items:
  - {name: Cudgel, price: 4, slots: 1, harm: 2, use: For use on those who will not sign., count: 1}
  - {name: Post horn, price: 4, slots: 1, harm: 0, use: Opens any toll gate., count: 1}
  - {name: Lantern, price: 3, slots: 1, harm: 0, use: 'Shows ten paces of road, and shows you to a mile of it.', count: 1}

- number: 2
  name: Bess Hobday
  player: Tom Reed
  table: 1
  level: 2
  trade: {name: Ferryman, brings: A rope, knack: No water is too dark for you to cross., motif: anchor}
  letter: {name: a pardon that is needed by dawn}
  grit: 2
  wits: 3
  pace: 3
  pence: 7
  heart: 10
  harm: 1
  _signup: {}
  items:
  - {name: Rope, price: 2, slots: 1, harm: 0, use: Twenty yards of second chances., count: 1}
  - {name: Stick, price: 1, slots: 1, harm: 1, use: Tests puddles and tempers., count: 1}
  - {name: Lantern, price: 3, slots: 1, harm: 0, use: 'Shows ten paces of road, and shows you to a mile of it.', count: 1}
  - {name: Snare, price: 2, slots: 1, harm: 0, use: Holds a small foe for a round., count: 1}

- number: 3
  name: Ivo Yarrow
  player: Priya Nair
  table: 2
  level: 3
  trade: {name: Poacher, brings: A snare, knack: You leave no tracks unless you wish to., motif: bow}
  letter: {name: a reply to a letter that has not been sent}
  grit: 1
  wits: 2
  pace: 1
  pence: 0
  heart: 11
  harm: 3
  _signup: {}
  items:
  - {name: Snare, price: 2, slots: 1, harm: 0, use: Holds a small foe for a round., count: 1}
  - {name: Boathook, price: 6, slots: 2, harm: 3, use: Reaches what you would rather not touch., count: 1}
  - {name: Lantern, price: 3, slots: 1, harm: 0, use: 'Shows ten paces of road, and shows you to a mile of it.', count: 1}
  - {name: Pork pie, price: 1, slots: 1, harm: 0, use: Eat it to regain 2 Heart., count: 1}
