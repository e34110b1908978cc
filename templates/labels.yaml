# The words that rulepress prints itself. A game replaces any of them under `labels`.


# A map and its key.
# An adventure. Keep the words in { }, which stand for numbers.
added: Added
added_means: marks what we added.
adventure: Adventure
adventure_added: This adventure is our own addition
adventure_for: for a party of {count} at level {level}
adventure_killers: "† Has a special power that can kill: {foes}."
adventure_odds: The odds are for fighting it out from full health, and leave out {things}.
adventure_reading: Each room gives what is seen and then, behind a bar, what is hidden.
also: Also
back: Foe
back_cover: back cover
character: Character
contents: Contents
continued: continued
deadly: Deadly, so avoid it
easy: Easy
example: Example
folded_in: Our rulings and additions are folded in.
hard: Hard
index: Index
map: Map
map_altar: altar
map_arch: arch
map_barrels: barrels
map_bars: grille that lifts
map_beds: beds
map_bell: bell
map_benches: benches
map_boat: boat
map_bones: bones
map_cage: cage
map_cauldron: cauldron
map_coffins: coffins
map_counter: counter
map_crates: crates
map_desks: desks
map_door: door
map_fire: fire
map_fountain: fountain
map_hearth: hearth
map_key: key
map_locked: locked door
map_machine: machine
map_mushrooms: mushrooms
map_nest: nest
map_pillars: pillars
map_pit: pit
map_plants: plants
map_pool: pool
map_rubble: rubble
map_sacks: sacks
map_secret: secret door
map_shelves: shelves
map_stairs: steps down
map_stairwell: stairwell
map_stalagmites: stalagmites
map_statue: statue
map_table: table
map_throne: throne
map_tomb: tomb
map_trap: trap
map_treasure: treasure
map_tree: tree
map_water: water
map_way_in: way in
map_web: web
map_well: well
name: Name
north: N
notes: Notes
number: no.
odds: win {win}, a death {death}
overleaf: More rooms overleaf
page: p.
player: Player
players_map: Players’ map
pocket: Pocket rules
quick_rules: Quick rules
referee: Referee’s page
risky: Very hard
ruling: Ruling
ruling_means: marks our ruling, where the source is silent or unclear.
screen: Referee’s screen
seating: Who sits where
see: see
seed: seed
sheet: Character sheet
source: From the source
source_means: marks a rule of the source among our own.
table: Table
# An event's pages.
by_name: Everyone by name
by_slot: Tables
copy_room: For the copy room
game: Game
level: Level
players: Players
run_by: Referee
slot: Slot
spare: spare
spares: Spares
fights: How many to send
easy_fight: Easy
easy_means: Up to this many, someone dies in at most one fight in five.
hard_fight: Hard
hard_means: Up to this many, the party wins at least three fights in four, but expect a death. A dash is for no such number.
deadly_fight: Deadly
deadly_means: From this many, the party loses at least half of its fights.
left_out: Not counted
can_kill: It has a special power that can kill. Read its card before you trust the numbers.
cards: Cards
