# Edit this as you like, and print it with `rulepress deck GAME --from FILE`.
format: 1
game: starter
seed: stored
options:
  roads: fair
settings:
  size: tarot
  backs: true
foes:
- {number: 1, name: Gibbet Crow, kind: crow, heart: 2, guard: 1, harm: 1, special: Reads addresses aloud to whatever is
    listening., to_hit: 9}

- {number: 2, name: Toll Troll, kind: ogre, heart: 12, guard: 0, harm: 3, special: Takes a penny a leg. Does not give
    the legs back., to_hit: 8}

- number: 3
  name: Mist-grey Goblin
  shape: {name: Goblin, kind: goblin, heart: 1d4+2, harm: 1}
  temper: {name: Mist-grey, guard: 1, special: Cannot be seen beyond lantern light.}
  kind: goblin
  heart: 5
  guard: 1
  harm: 1
  special: Cannot be seen beyond lantern light.
  to_hit: 9

- number: 4
  name: Moonstruck Boar
  shape: {name: Boar, kind: boar, heart: 1d4+4, harm: 2}
  temper: {name: Moonstruck, guard: 0, special: Stands quite still whenever the clouds part.}
  kind: boar
  heart: 7
  guard: 0
  harm: 2
  special: Stands quite still whenever the clouds part.
  to_hit: 8
