# Edit this as you like, and print it with `rulepress deck GAME --from FILE`.
format: 1
game: boons
seed: stored
options:
  saves: four
  extra_attacks: auto
  turning: save
settings:
  size: tarot
  backs: true
foes:
- number: 1
  name: Haggling Hag
  hd: 4
  hits: 4
  ac: 4
  harmless: false
  save: 2
  move: '12'
  morale: 8
  appearing: '1'
  special: Sells anything, and charges in years, names or eye colours. Whoever breaks a deal with her saves or is a carp
    until dawn.
  wants: ''
  kind: fey
  picture: hood
  threat: 3
  attacks:
  - {name: nail, hits: 1, note: ''}
  - {name: nail, hits: 1, note: ''}

- number: 2
  name: Drowned Zombie
  hd: 2
  hits: 2
  ac: 3
  harmless: false
  save: 2
  move: '6'
  morale: 12
  appearing: 1d6
  special: Mindless. Queues beneath the water. Attacks only those who push in. Anyone held under loses 1 hit a turn until
    they save.
  wants: ''
  kind: undead
  picture: grave
  threat: 1
  attacks:
  - {name: grab, hits: 1, note: save or be held under}

- number: 3
  name: Veteran Masked Cultist
  body:
    name: Cultist
    nature: wily
    kind: folk
    picture: hood
    hd: 1
    ac: 9
    move: '12'
    attack: sickle
    times: 1
    trick: Fearless while the gong sounds.
  strain: {name: Masked, nature: wily, note: '', effect: It can borrow the voice of anyone it has heard.}
  hd: 3
  hits: 3
  ac: 2
  harmless: false
  save: 2
  move: '12'
  morale: 8
  appearing: 1d6
  special: Fearless while the gong sounds. It can borrow the voice of anyone it has heard.
  wants: Wants its boss to have an accident.
  kind: folk
  picture: hood
  threat: 1
  attacks:
  - {name: sickle, hits: 1, note: ''}

- number: 4
  name: Great Emerald Drake
  body: {name: Drake, nature: wild, kind: dragon, picture: wyvern, hd: 5, ac: 3, move: fly 18, attack: bite, times: 1,
    trick: 'One breath: 1d6 hits, save for half.'}
  strain: {name: Emerald, nature: wild, note: poison, effect: Its glands sell for 50 gold.}
  hd: 7
  hits: 7
  ac: 4
  harmless: false
  save: 3
  move: fly 18
  morale: 7
  appearing: '1'
  special: 'One breath: 1d6 hits, save for half. Its glands sell for 50 gold.'
  wants: Wants the warm spot by your light.
  kind: dragon
  picture: wyvern
  threat: 5
  attacks:
  - {name: bite, hits: 3, note: poison}
