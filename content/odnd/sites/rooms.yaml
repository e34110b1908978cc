# Rooms. One with no `site` may turn up in any.
tables:
  site_rooms:
    origin: added
    columns: {site: text, role: text, outline: text, features: list, seen: text, hidden: text}
    rows:
      - name: The almonry
        site: Abbey
        role: entrance
        outline: hall
        features: [benches, barrels]
        seen: Steps go down to a hatch where the poor were fed, and a bench where they were lectured.
        hidden: Six habits hang behind the hatch. They prepare you for passing as brothers.
      - name: The night stair
        site: Abbey
        role: entrance
        outline: apse
        features: [statue]
        seen: Worn steps end under a saint who carries his own head, and a lamp.
        hidden: The lamp is full, and he does not mind.
      - name: The anchorhold
        site: Abbey
        role: secret
        outline: hall
        features: [beds, altar]
        seen: A cell with no door but this. She left it tidy.
        hidden: Nothing wanders in here. A squint shows the next room.
      - name: The prior’s Lent
        site: Abbey
        role: secret
        outline: round
        features: [table, barrels]
        seen: Hams hang in rows, each labelled “fish”.
        hidden: Nothing wanders in here. There is a week’s food for six.
      - name: The cloister
        site: Abbey
        outline: cross
        features: [pillars, well]
        seen: Arcades surround a well. Each capital shows a sin, with enthusiasm.
        hidden: Gluttony’s mouth holds 5 gp. Wrath’s bites, for 1 hp.
      - name: The refectory
        site: Abbey
        outline: hall
        features: [table, benches]
        seen: Bowls are laid for forty. A book on the lectern reads aloud to itself.
        hidden: The book stops when anything is coming, so nobody here is surprised.
      - name: The chained library
        site: Abbey
        outline: hall
        features: [shelves, desks]
        seen: The books are chained up, and two have worn their chains thin.
        hidden: A bestiary, read for ten minutes, prepares you against one creature here.
      - name: The warming house
        site: Abbey
        outline: octagon
        features: [hearth, benches]
        seen: The one fire allowed is still in. A cat has the best place.
        hidden: The cat will not go towards the worst room, and can be carried.
      - name: The herb garden
        site: Abbey
        outline: round
        features: [plants, fountain]
        seen: Simples grow under a shaft of daylight, in beds shaped like what they cure.
        hidden: The liver-shaped bed gives one dose that heals 1 hp. The skull-shaped bed does not.
      - name: The dorter
        site: Abbey
        outline: hall
        features: [beds]
        seen: Narrow beds in a row, each with a dent.
        hidden: Under one bed are dice, a wig and a rope ladder.
      - name: The Lady chapel
        site: Abbey
        outline: apse
        features: [altar, pillars]
        seen: Blue and gold, and swept. A painted Lady looks at your boots.
        hidden: Nothing evil can cross the altar step. Nor can anyone who has lied today.
      - name: The brewhouse
        site: Abbey
        outline: hall
        features: [cauldron, barrels]
        seen: Three tuns, marked Abbot, Brethren and Guests.
        hidden: Abbot prepares you against fear for an hour. Guests strips rust.
      - name: The clock
        site: Abbey
        outline: round
        features: [machine, bell]
        seen: An iron clock shows the hour, the moon and the years until Judgement.
        hidden: Move the hand and it strikes. The nearest dwellers come to see, leaving their room.
      - name: The lych stair
        site: Charnel
        role: entrance
        outline: hall
        features: [coffins]
        seen: Broad steps, with a shelf halfway for resting the load.
        hidden: A handbell and a spade lie under the shelf.
      - name: The fallen grave
        site: Charnel
        role: entrance
        outline: cave
        features: [rubble, bones]
        seen: The churchyard has slumped, and the headstones make a stair.
        hidden: Read downward, the headstones’ first letters spell GO HOME.
      - name: The leper’s chapel
        site: Charnel
        role: secret
        outline: apse
        features: [altar]
        seen: A small clean chapel, with a clapper and bowl laid by.
        hidden: Nothing wanders in here. The living keep ten feet from the clapper.
      - name: The sexton’s perquisites
        site: Charnel
        role: secret
        outline: hall
        features: [shelves, crates]
        seen: Boots, in pairs, by size.
        hidden: Nothing wanders in here. One pair makes no sound on stone.
      - name: The skull wall
        site: Charnel
        outline: hall
        features: [bones, shelves]
        seen: Skulls are laid like bricks, each with its trade painted on.
        hidden: The locksmith and the midwife will each answer one question.
      - name: The painted Doom
        site: Charnel
        outline: apse
        features: [altar, benches]
        seen: The damned go left and the saved go right. The damned are better drawn.
        hidden: One devil points out of the picture, towards the nearest secret door.
      - name: The knight and lady
        site: Charnel
        outline: cross
        features: [tomb, pillars]
        seen: Two effigies lie hand in hand. Her other hand holds a dagger.
        hidden: The dagger is real, and silver. Take it, and he sighs with relief.
      - name: The plague pit
        site: Charnel
        outline: cave
        features: [pit, bones]
        seen: A limed pit, with a plank across.
        hidden: Lime, thrown, blinds for a round. The plank bears one person without chain.
      - name: The washing room
        site: Charnel
        outline: hall
        features: [pool, table]
        seen: A stone trough, and a slab with a drain.
        hidden: Anyone washed and shrouded here passes for dead until they speak.
      - name: The candle store
        site: Charnel
        outline: octagon
        features: [crates, shelves]
        seen: Candles of every length, each with a name. Some are lit.
        hidden: Your own candle is here. Carried, it prepares you for one save.
      - name: The bone chandelier
        site: Charnel
        outline: round
        features: [bones, pillars]
        seen: A chandelier made of one family hangs by a single cord.
        hidden: Cut the cord, and all in the middle of the room take 1d6.
      - name: The heart niches
        site: Charnel
        outline: round
        features: [shelves, statue]
        seen: Lead caskets, sent home from crusade. One is beating.
        hidden: The heart beats faster near an ambush, and fills one place in a pack.
      - name: The flooded vault
        site: Charnel
        outline: cave
        features: [water, coffins]
        seen: Coffins nudge one another at their moorings.
        hidden: Each coffin floats one person. The occupant gives directions.
      - name: The postern
        site: Castle
        role: entrance
        outline: hall
        features: [barrels, rubble]
        seen: Steps lead down from the ditch to a wicket. A horn hangs by it.
        hidden: Blow the horn, and the dwellers receive you as guests until you draw steel.
      - name: The sappers’ mine
        site: Castle
        role: entrance
        outline: cave
        features: [rubble, pillars]
        seen: Cut steps, and props smeared with pig fat, never lit.
        hidden: Fired, the props close this way in twenty minutes.
      - name: The oubliette
        site: Castle
        role: secret
        outline: round
        features: [bones]
        seen: Somebody was forgotten here, and has carved a very long poem.
        hidden: Nothing wanders in here. Verse ninety lists the traps.
      - name: The lady’s closet
        site: Castle
        role: secret
        outline: octagon
        features: [beds, shelves]
        seen: A rope of sheets, a packed bag and a half-finished alibi.
        hidden: Nothing wanders in here. The sheets make 20 yards of rope.
      - name: The great hall
        site: Castle
        outline: hall
        features: [table, hearth]
        seen: A feast is laid. One chair has PERILOUS on the back.
        hidden: Whoever takes that chair saves or takes 1d6. One who passes is obeyed by the next servant met.
      - name: The mews
        site: Castle
        outline: hall
        features: [cage, benches]
        seen: Hooded hawks sit in order of rank, from eagle down to kestrel.
        hidden: The kestrel is alive, and fetches any one small thing.
      - name: The armoury
        site: Castle
        outline: octagon
        features: [shelves, statue]
        seen: Shields of every colour, and a wooden knight with a sandbag.
        hidden: One shield and one spear are sound. Strike the figure, and save or be flattened.
      - name: The kitchen
        site: Castle
        outline: apse
        features: [hearth, cauldron]
        seen: A sugar castle stands by the spit, exact in every room.
        hidden: The sugar is a true map, without the secrets. It lasts until somebody is hungry.
      - name: The perilous bed
        site: Castle
        outline: round
        features: [beds]
        seen: A splendid bed on wheels, under a roof full of arrow holes.
        hidden: The bed bolts when lain on. Stay on, with a save, and it will carry you anywhere level.
      - name: The chess room
        site: Castle
        outline: cross
        features: [table, pillars]
        seen: A board plays white by itself, and drums its fingers.
        hidden: Beat the board, with INT 9 or by cheating, and it yields a king worth 10 gp.
      - name: The sword in the block
        site: Castle
        outline: round
        features: [statue, rubble]
        seen: A sword stands in an anvil. The writing says that it is for the second best knight.
        hidden: The sword comes out for anyone who has lost a fight and says so.
      - name: The cistern
        site: Castle
        outline: cave
        features: [water, boat]
        seen: A barge hung with black waits on still water, with no oars.
        hidden: The barge crosses when somebody weeps.
      - name: The tapestry walk
        site: Castle
        outline: hall
        features: [pillars, benches]
        seen: The hangings show this castle’s history, down to your arrival.
        hidden: There is room behind them for six to hide.
      - name: The pilgrims’ stair
        site: Well
        role: entrance
        outline: cave
        features: [tree]
        seen: Wet steps wind down past a thorn tied with rags.
        hidden: Tie on a rag of your own, and your first save here is prepared.
      - name: The badge stall
        site: Well
        role: entrance
        outline: hall
        features: [counter, crates]
        seen: At the foot of the steps is a stall of tin badges and little flasks.
        hidden: One flask in the dozen really is holy water. It is the dusty one.
      - name: The older god
        site: Well
        role: secret
        outline: cave
        features: [statue, water]
        seen: A stone head with three faces, from before the saint. It has fresh flowers.
        hidden: Nothing wanders in here. It likes to be greeted.
      - name: The miracle works
        site: Well
        role: secret
        outline: hall
        features: [machine]
        seen: Bellows, pipes and a pot of red paint.
        hidden: Nothing wanders in here. Speak into the pipe, and your voice fills any room.
      - name: The crutch hall
        site: Well
        outline: apse
        features: [altar, shelves]
        seen: Crutches hang in hundreds. There is one wooden leg, which raises questions.
        hidden: The leg is hollow, and holds 8 gp.
      - name: The bathing pool
        site: Well
        outline: octagon
        features: [pool, pillars]
        seen: Steps go down into water so cold that it rings.
        hidden: Three dips heal 1 hp, once. Armour left on the edge is tidied into the next room.
      - name: The eel weir
        site: Well
        outline: cave
        features: [water, cage]
        seen: Wicker traps stand in a quick stream.
        hidden: A ring worth 10 gp is in the third trap. So are teeth, for 1 hp.
      - name: The petrifying drip
        site: Well
        outline: cave
        features: [stalagmites]
        seen: Stone shapes kneel in a row. They were slow at their prayers.
        hidden: Cloth left here for an hour is as hard as a shield.
      - name: The oracle
        site: Well
        outline: round
        features: [well]
        seen: A shaft, which repeats what you say with corrections.
        hidden: The shaft corrects one false statement for each silver thing dropped in.
      - name: The reed beds
        site: Well
        outline: cave
        features: [plants, water]
        seen: Reeds grow in the dark, and whisper.
        hidden: The reeds repeat the last thing that the dwellers said here.
      - name: The hostel
        site: Well
        outline: hall
        features: [beds, hearth]
        seen: Straw beds, and pilgrims’ names cut in every beam.
        hidden: One pilgrim has added a true note, “Ask nicely at the far end”.
      - name: The sunken belfry
        site: Well
        outline: round
        features: [bell, water]
        seen: The top of a steeple sticks up through the floor, bell and all.
        hidden: The bell puts out every ghostly light, and calls a wanderer.
      - name: The ferry
        site: Well
        outline: cave
        features: [boat, water]
        seen: A coracle, and a dish for the fare.
        hidden: Pay, and the coracle carries you dry. Do not, and it spins.
      - name: The unfinished room
        outline: hall
        features: [pillars, rubble]
        seen: Half of this room is only ruled in, in brown ink.
        hidden: Whatever is drawn on that half is there for ten minutes.
      - name: The wormhole
        outline: cave
        features: [pit]
        seen: A round hole goes through floor and roof alike. Something has eaten through the page.
        hidden: The hole is 20 feet deep, and has a few letters at the bottom.
      - name: The fox’s pulpit
        outline: cave
        features: [benches, bones]
        seen: A little pulpit faces rows of goose feathers.
        hidden: The sermon notes prepare you for telling one large lie.
      - name: The toadstool ring
        outline: cave
        features: [mushrooms]
        seen: A ring of red caps, with a very small pair of shoes outside it.
        hidden: Ten minutes inside is an hour outside. Wanderers pass by.
      - name: The wheel
        outline: round
        features: [machine]
        seen: A tall wheel with four seats. The top one has a crown.
        hidden: Ride the wheel and roll a die. On 4 to 6, pass your next save; otherwise fail it.
      - name: The blot
        outline: cave
        features: [water, stalagmites]
        seen: A black pool, with a huge paw print leading away.
        hidden: The pool is ink. Anyone dipped in it is prepared for hiding, for a week.

  site_perils:
    origin: added
    columns: {site: text, foe: text, outline: text, features: list, seen: text, sign: text, hidden: text,
      followers: text, followers_are: text}
    rows:
      - name: The south walk
        site: Abbey
        foe: Noonday Demon
        outline: cross
        features: [benches, bones]
        seen: It is noon here. Something grey lies along a bench, and asks why you bother.
        sign: Tools lie dropped on the way to room {{ peril_room }}. Further on lie their owners, who sat down.
        hidden: It cannot be troubled to follow anyone, or to stop someone who is busy with a task.
        followers: Titivil
        followers_are: its clerks
      - name: The west door
        site: Abbey
        foe: Hellmouth
        outline: apse
        features: [pillars, bones]
        seen: A splendid doorway, with a red carpet and two rows of white ornaments.
        sign: Warm, wet air comes and goes from room {{ peril_room }}. A sandal lies there, half digested.
        hidden: It cannot move. Pepper or holy water shuts it for ten minutes.
        followers: Titivil
        followers_are: its ushers
      - name: The double tomb
        site: Charnel
        foe: Cadaver Effigy
        outline: cross
        features: [tomb, pillars]
        seen: A stone lord lies above. The shelf below is empty, and something stands behind a pillar.
        sign: Stone worms litter the way to room {{ peril_room }}, round a crowbar tied in a knot.
        hidden: It ignores anyone who prays aloud for Sir Hugh. The name is on the tomb.
        followers: Dancing Bones
        followers_are: his household
      - name: The royal vault
        site: Charnel
        foe: Dead King
        outline: apse
        features: [throne, coffins]
        seen: A crowned corpse turns from its mirror to show you what you will be.
        sign: AS YOU ARE, WE WERE is cut over the way to room {{ peril_room }}. Three white-haired thieves lie dead
          under it.
        hidden: It lets go anyone who hears the whole speech and gives away something dear.
        followers: Dancing Bones
        followers_are: his court
      - name: The tiltyard
        site: Castle
        foe: Jousting Snail
        outline: hall
        features: [pillars, bones]
        seen: A snail as high as a hayrick lowers its horns, and waits for the signal.
        sign: A silver trail a yard wide leads to room {{ peril_room }}, with flattened armour in it.
        hidden: It will not charge the unarmed, or cross salt.
        followers: Armed Hare
        followers_are: its squires
      - name: The menagerie
        site: Castle
        foe: Manticore
        outline: octagon
        features: [cage, bones]
        seen: One cage is open, and all the others are empty. A man’s face smiles, and goes on smiling.
        sign: A sweet voice in room {{ peril_room }} calls for help, in the same words each time. Gnawed boots lie
          outside.
        hidden: It is vain of its voice, and will not bite while accompanied.
        followers: Babewyn
        followers_are: its chorus
      - name: The bottomless pool
        site: Well
        foe: Knucker
        outline: cave
        features: [water, bones]
        seen: What looked like the pool’s rim is moving, and has no end.
        sign: Six knotted bell-ropes lead into room {{ peril_room }}. The end is bitten off.
        hidden: It eats any pudding or like mass first, and sleeps for an hour.
        followers: Tithe Eel
        followers_are: its hangers-on
      - name: The open shaft
        site: Well
        foe: Griffin
        outline: round
        features: [nest, bones]
        seen: Daylight falls on a nest of gold wire, and on what is sitting in it.
        sign: Horseshoes lie on the way to room {{ peril_room }}, some with the hoof.
        hidden: It watches the nest and nothing else. Keep to the wall.
        followers: Warring Crane
        followers_are: its vassals
