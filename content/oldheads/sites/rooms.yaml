# Rooms. One with no `site` may turn up in any.
tables:
  site_rooms:
    origin: added
    columns: {site: text, role: text, outline: text, features: list, seen: text, hidden: text}
    rows:
      - name: The porch
        site: Barrow
        role: entrance
        outline: hall
        features: [pillars]
        seen: Steps go down between leaning stones. The mat says GONE.
        hidden: Under the mat are three candles and a note, “Back soon”.
      - name: The robbers’ hole
        site: Barrow
        role: entrance
        outline: cave
        features: [rubble, bones]
        seen: Someone dug in here with a spoon, and cut steps. He is still holding the spoon.
        hidden: The digger’s map shows this room and the next, and then says “oh”.
      - name: The sexton’s snug
        site: Barrow
        role: secret
        outline: hall
        features: [beds, hearth]
        seen: A cot, a kettle and slippers, in the one dry room.
        hidden: Nothing wanders in here. It is safe to rest.
      - name: The first grave
        site: Barrow
        role: secret
        outline: cave
        features: [tomb]
        seen: A small mound, older than the rest, ringed with red handprints.
        hidden: Add your own handprint, and regain 1 spent Luck.
      - name: Hall of in-laws
        site: Barrow
        outline: hall
        features: [coffins]
        seen: Coffins stand in two groups, as far apart as the walls allow.
        hidden: Praise either family, and the other knocks until something comes.
      - name: The urn room
        site: Barrow
        outline: round
        features: [shelves]
        seen: Shelves of urns, each labelled with a name and a grievance.
        hidden: One urn is marked TEA, and is. A cup heals 1 Hp.
      - name: The boat grave
        site: Barrow
        outline: hall
        features: [boat, bones]
        seen: A chief lies in a boat, forty miles from any water.
        hidden: The chief’s oar is a sound polearm. He lets go for a coin.
      - name: Mourners’ rest
        site: Barrow
        outline: apse
        features: [benches, altar]
        seen: Stone benches face an altar, worn into comfortable hollows.
        hidden: Sit on a bench, and save on Will or doze for a turn. Holy water stands behind the altar.
      - name: The champion
        site: Barrow
        outline: cross
        features: [statue, pillars]
        seen: A stone warrior holds out an empty hand. His nose has been rubbed bright.
        hidden: Lend the statue a weapon for a turn, and its next hit deals double.
      - name: Root cellar
        site: Barrow
        outline: cave
        features: [tree, mushrooms]
        seen: A yew has come through the roof and is going through the coffins.
        hidden: The roots hold a ring worth 20 silver, and whoever reaches for it (save on Body).
      - name: The ossuary
        site: Barrow
        outline: octagon
        features: [bones, pillars]
        seen: Skulls are stacked by size. One has been put back upside down.
        hidden: Set the skull right, and it answers one question about the next room.
      - name: The offering well
        site: Barrow
        outline: round
        features: [well]
        seen: A well, with a notice that wishes are not guaranteed.
        hidden: The well holds 2d6 silver and 30 ft of good rope, with a bucket on.
      - name: Reserved
        site: Barrow
        outline: hall
        features: [coffins, rubble]
        seen: New coffins wait with the lids off, one for each of you. They fit.
        hidden: Anyone lying in a coffin is passed over by the dead.
      - name: The loading bay
        site: Mill
        role: entrance
        outline: hall
        features: [sacks, crates]
        seen: Steps drop from the cart track to a bay with a hoist.
        hidden: The hoist will lower one person gently, or two quickly.
      - name: The tail race
        site: Mill
        role: entrance
        outline: cave
        features: [water, boat]
        seen: Slimy steps follow the stream in. A punt is tied to a ring.
        hidden: The punt holds three, and sinks in two turns.
      - name: The other scales
        site: Mill
        role: secret
        outline: hall
        features: [counter, sacks]
        seen: A second set of scales, and the sacks that made up the difference.
        hidden: Nothing wanders in here. It is safe to rest.
      - name: The still
        site: Mill
        role: secret
        outline: cave
        features: [cauldron, barrels]
        seen: A copper still drips behind the wall, unknown to the Excise.
        hidden: The still has filled three bottles. Each heals 1d4, or burns as lamp oil.
      - name: The gear room
        site: Mill
        outline: octagon
        features: [machine]
        seen: Wooden cogs as tall as a man turn slowly, with a gap that comes round.
        hidden: A stick in the teeth stops all noise in the mill for a turn. Everyone notices.
      - name: The bakehouse
        site: Mill
        outline: apse
        features: [hearth, table]
        seen: The oven is still warm. Dough has climbed out of its trough and across the table.
        hidden: The dough holds like glue, and there are two slots of it.
      - name: The sack store
        site: Mill
        outline: hall
        features: [sacks, pillars]
        seen: Full sacks lean in rows, like a congregation.
        hidden: One sack is feathers. It will break any fall, or blind a room for a round.
      - name: The eel trap
        site: Mill
        outline: cave
        features: [water, cage]
        seen: Knee-deep water runs through a wicker cage that thrashes.
        hidden: The cage holds six eels. Any beast will stop to eat one.
      - name: The parlour
        site: Mill
        outline: hall
        features: [hearth, benches]
        seen: The best room, with covers on the chairs. Nobody has ever sat in it.
        hidden: Behind the sampler (WASTE NOT) are 15 silver and a dagger.
      - name: The drying kiln
        site: Mill
        outline: round
        features: [fire]
        seen: Barley smokes on a hot floor. The air shakes.
        hidden: Anyone in medium or heavy armour saves on Body each turn here, or faints.
      - name: The dresser’s shop
        site: Mill
        outline: hall
        features: [desks, rubble]
        seen: Chisels lie by a new millstone, which stands on edge behind a wedge.
        hidden: Pull the wedge, and the stone rolls out of the nearest door, for 2d6.
      - name: The sluice
        site: Mill
        outline: cross
        features: [pool, machine]
        seen: A black tank, and a wheel marked DO NOT.
        hidden: Turn the wheel, and the next room is knee deep for an hour, at half MV.
      - name: Apprentices’ loft
        site: Mill
        outline: hall
        features: [beds]
        seen: Three short beds, and a tally of days on the wall.
        hidden: A slingshot and a plan of escape, which shows the rooms next to this.
      - name: Reception
        site: Spa
        role: entrance
        outline: octagon
        features: [counter, plants]
        seen: Marble steps descend to a desk, a bell and some dead palms.
        hidden: Ring the bell and check for an encounter. Guests in towels get +1 on reactions.
      - name: The footbath
        site: Spa
        role: entrance
        outline: hall
        features: [water, benches]
        seen: The steps end in a cold, ankle-deep trough. There is no way round, by design.
        hidden: Wet feet leave tracks for three turns.
      - name: The staff room
        site: Spa
        role: secret
        outline: hall
        features: [table, hearth]
        seen: Soft chairs, strong beer and a pork pie. No water of any kind.
        hidden: Nothing wanders in here. It is safe to rest.
      - name: The true source
        site: Spa
        role: secret
        outline: cave
        features: [water, stalagmites]
        seen: A thumb of clear water rises in a rock basin. The rest comes from a ditch.
        hidden: The basin fills one flask a year, as a restoration potion.
      - name: The cold plunge
        site: Spa
        outline: round
        features: [pool]
        seen: A green pool with ice at the edges, and a rail bent by gripping.
        hidden: Jump into the pool and save on Body. Pass and heal 1d4; fail and scream.
      - name: Changing rooms
        site: Spa
        outline: hall
        features: [benches, shelves]
        seen: Rows of pegs and pigeonholes. One pair of trousers has waited a long time.
        hidden: There are towels for all, and lockpicks in the trousers.
      - name: The palm court
        site: Spa
        outline: octagon
        features: [plants, table]
        seen: Ferns have taken the bandstand. A table is laid for a light tea.
        hidden: The scones are sling stones, and deal +1.
      - name: The exerciser
        site: Spa
        outline: hall
        features: [machine]
        seen: An engine of straps and paddles, for shaking the liver.
        hidden: A turn in the straps deals 1 damage, and gives 2 more MV for an hour.
      - name: The boiler
        site: Spa
        outline: cross
        features: [cauldron, sacks]
        seen: A copper boiler ticks among coal sacks. Its needle is past the word BRISK.
        hidden: The boiler’s valve fills this room with steam. Strike the copper, and all here take 1d6.
      - name: The rest cure
        site: Spa
        outline: apse
        features: [beds]
        seen: Beds with very tight sheets, under a sign that says HUSH.
        hidden: Getting into bed is easy. Getting out takes a Body roll or a friend.
      - name: The dripping grotto
        site: Spa
        outline: cave
        features: [stalagmites, water]
        seen: Hats and teapots hang in the drip, turning to stone.
        hidden: A stone hat stops one blow to the head, and breaks.
      - name: The founder
        site: Spa
        outline: round
        features: [statue, fountain]
        seen: A bronze doctor points at a fountain that smells of eggs.
        hidden: A flask of the water, thrown, makes anything with a nose check morale.
      - name: The dispensary
        site: Spa
        outline: hall
        features: [shelves, counter]
        seen: Two hundred bottles, all labelled The Mixture.
        hidden: Drink a bottle and roll d6. On 1, be sick for a turn; on 6, it is a healing potion.
      - name: The sally port
        site: Fort
        role: entrance
        outline: hall
        features: [barrels, rubble]
        seen: Steps lead down to a gate that has been holding out against ivy.
        hidden: A murder hole overhead has a nest in it, and a dropped helmet.
      - name: The breach
        site: Fort
        role: entrance
        outline: cave
        features: [rubble]
        seen: The enemy’s tunnel, with steps. They got this far and were posted elsewhere.
        hidden: A pick and a lantern, half full, lie under the spoil.
      - name: The skivers’ hole
        site: Fort
        role: secret
        outline: hall
        features: [table, beds]
        seen: Four hands of cards lie face down. The whole war was sat out here.
        hidden: Nothing wanders in here. It is safe to rest.
      - name: The colonel’s way out
        site: Fort
        role: secret
        outline: cave
        features: [boat]
        seen: A boat on rollers, packed for one, faces a tunnel that was never finished.
        hidden: In the boat are a dress, a wig and a speed potion.
      - name: The armoury
        site: Fort
        outline: hall
        features: [shelves, crates]
        seen: Racks of spears, each with a form to be signed.
        hidden: One spear and one shield are sound. The rest break on a hit.
      - name: Barracks
        site: Fort
        outline: hall
        features: [beds, hearth]
        seen: Blankets are folded so square that they have stayed up without the beds’ help.
        hidden: In a mattress are 12 silver and a letter beginning “Dear Mother, it is lovely”.
      - name: The cookhouse
        site: Fort
        outline: apse
        features: [cauldron, barrels]
        seen: The stew has been kept going since the siege. A ladle stands up in it.
        hidden: A bowl heals 1d4, on a Body save. Otherwise it costs a turn.
      - name: The engine
        site: Fort
        outline: octagon
        features: [machine, rubble]
        seen: A catapult, built indoors, too large for any door.
        hidden: The catapult is wound. It throws one thing or person at the far wall, for 2d6.
      - name: The glasshouse
        site: Fort
        outline: hall
        features: [cage, bones]
        seen: A cell, with someone still doing seven days for a dirty button.
        hidden: Tell the bones that their time is up, and they point to the nearest treasure.
      - name: The cistern
        site: Fort
        outline: round
        features: [water, well]
        seen: Rainwater has overflowed the well. Things have been thrown in before inspections.
        hidden: A turn’s groping finds light armour and a trombone.
      - name: The chapel
        site: Fort
        outline: apse
        features: [altar, benches]
        seen: Flags hang over the pews, more hole than flag.
        hidden: The roll of honour lists one of you, in error. The dead here salute that one.
      - name: The alarm post
        site: Fort
        outline: round
        features: [bell]
        seen: A great bell, with a sock over the clapper.
        hidden: The bell brings everyone from the lair, and leaves that room empty for two turns.
      - name: The drill hall
        site: Fort
        outline: cross
        features: [pillars, statue]
        seen: White lines on the floor, and a statue of a sergeant in mid-word.
        hidden: Step off the lines and the statue shouts. Check for an encounter.
      - name: The fall
        outline: cave
        features: [rubble]
        seen: Half the roof is on the floor. One prop holds up the other half.
        hidden: Knock out the prop, and the room is blocked a round later, with 2d6 to all in it.
      - name: Mushroom beds
        outline: cave
        features: [mushrooms]
        seen: Pale caps grow in rows, with little labels.
        hidden: A Gardener or a Will roll picks the ones that glow like a candle for a day.
      - name: Lost property
        outline: hall
        features: [crates, shelves]
        seen: Umbrellas, single gloves and a wooden leg.
        hidden: Each of you finds one ordinary thing that you lost years ago.
      - name: The seep
        outline: cave
        features: [water, stalagmites]
        seen: Black water, of unknown depth, with a plank beside it.
        hidden: The water is four inches deep. The plank is rotten.
      - name: The lumber room
        outline: hall
        features: [crates, web]
        seen: Furniture is stacked to the roof, in case it comes in useful.
        hidden: A turn’s search of the furniture gives any one piece of ordinary gear.
      - name: The hole
        outline: cave
        features: [pit]
        seen: A hole, with a rope round it and a sign that says HOLE.
        hidden: The hole is 20 ft deep, for 2d6. Anything that charges can be led into it.

  site_perils:
    origin: added
    columns: {site: text, foe: text, outline: text, features: list, seen: text, sign: text, hidden: text,
      followers: text, followers_are: text}
    rows:
      - name: The morning room
        site: Barrow
        foe: Barrow Dowager
        outline: apse
        features: [throne, pillars]
        seen: A tall dead lady sits at a cobwebbed tea table, watching the door.
        sign: Frost furs the way to room {{ peril_room }}, where a tray holds calling cards and a finger.
        hidden: She is not at home to anyone who leaves a card and backs out.
        followers: Rattlebones
        followers_are: her footmen
      - name: The registry
        site: Barrow
        foe: The Reaper’s Clerk
        outline: octagon
        features: [desks, shelves]
        seen: A hooded clerk runs a bone down a column of names, and tuts.
        sign: A pen scratches in room {{ peril_room }}. A sign says PLEASE WAIT TO BE CALLED, over a row of skeletons.
        hidden: It does not look up unless someone speaks, or gives their age.
        followers: Late Husband
        followers_are: waiting to be called
      - name: Under the footbridge
        site: Mill
        foe: Bridge Troll
        outline: cave
        features: [water, bones]
        seen: A troll has moved indoors, and brought its bridge.
        sign: Snoring shakes the way to room {{ peril_room }}. A shield lies there, with a bite out of it.
        hidden: It lets by anyone who pays 10 silver and asks after its back.
        followers: Mill Pike
        followers_are: its pets
      - name: The main shaft
        site: Mill
        foe: Pollard Oak
        outline: round
        features: [tree, rubble]
        seen: The mill’s great post has taken root again, and has fists.
        sign: Roots have burst the way to room {{ peril_room }}. One of them has an axe in it, and a sleeve.
        hidden: It ignores anyone who carries no axe and no flame.
        followers: Scarecrow
        followers_are: its prunings
      - name: The long-stay ward
        site: Spa
        foe: Fen Matron
        outline: hall
        features: [beds, cauldron]
        seen: A green-armed nurse is plumping a pillow. The shapes in the beds have moss on.
        sign: A lullaby comes from room {{ peril_room }}. Slippers point towards it, and none away.
        hidden: She keeps visiting hours. Anyone with grapes has one turn.
        followers: Late Husband
        followers_are: her patients
      - name: The furnace
        site: Spa
        foe: Pensioned Wyrm
        outline: cave
        features: [nest, bones]
        seen: The hot water is explained. It lies on its savings with a pipe in its mouth.
        sign: The wall towards room {{ peril_room }} is too hot to touch. A stoker’s outline is printed opposite.
        hidden: It sleeps until a coin clinks, and knows each one by voice.
        followers: Bailiff
        followers_are: its stokers
      - name: The mascot’s pen
        site: Fort
        foe: Beasthulk
        outline: cave
        features: [cage, bones]
        seen: The regimental mascot has outgrown its cage, and its little coat.
        sign: The way to room {{ peril_room }} has claw marks at four heights, and a bucket marked DO NOT RUN.
        hidden: It stands to attention for as long as anyone whistles a march.
        followers: Beastman
        followers_are: its grooms
      - name: The recruiting office
        site: Fort
        foe: Small Print Devil
        outline: octagon
        features: [desks, fire]
        seen: A smiling officer with a tail has the papers all ready.
        sign: Brimstone drifts from room {{ peril_room }}. A poster says BE YOUNG AGAIN, above a heap of empty clothes.
        hidden: It cannot start a fight with anyone who is “only looking”.
        followers: Bailiff
        followers_are: his sergeants
