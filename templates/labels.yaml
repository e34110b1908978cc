# The words that rulepress prints itself. A game replaces any of them under `labels`.
added: Added
back: Foe
character: Character
contents: Contents
continued: continued
example: Example
also: Also
index: Index
name: Name
notes: Notes
number: no.
page: p.
player: Player
pocket: Pocket rules
quick_rules: Quick rules
referee: Referee’s page
ruling: Ruling
screen: Referee’s screen
seating: Who sits where
seed: seed
sheet: Character sheet
source: From the source
table: Table

# An adventure. Keep the words in { }, which stand for numbers.
adventure: Adventure
adventure_for: for a party of {count} at level {level}
easy: easy
hard: hard
deadly: deadly, and best avoided
odds: "{win} to win, {death} a death"
overleaf: More rooms overleaf
players_map: Players’ map

# A map and its key.
map: Map
north: N
map_way_in: way in
map_arch: arch
map_door: door
map_locked: locked door
map_bars: grille that lifts
map_stairs: steps down
map_secret: secret door
map_water: water
map_pool: pool
map_well: well
map_fountain: fountain
map_stairwell: stairwell
map_pit: pit
map_pillars: pillars
map_benches: benches
map_altar: altar
map_statue: statue
map_throne: throne
map_tomb: tomb
map_coffins: coffins
map_table: table
map_desks: desks
map_counter: counter
map_beds: beds
map_shelves: shelves
map_hearth: hearth
map_fire: fire
map_cauldron: cauldron
map_machine: machine
map_bell: bell
map_cage: cage
map_boat: boat
map_barrels: barrels
map_crates: crates
map_sacks: sacks
map_nest: nest
map_web: web
map_bones: bones
map_rubble: rubble
map_stalagmites: stalagmites
map_plants: plants
map_tree: tree
map_mushrooms: mushrooms
map_key: key
map_treasure: treasure
map_trap: trap
