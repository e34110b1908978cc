# Rooms. One with no `site` may turn up in any.
tables:
  site_rooms:
    origin: added
    columns: {site: text, role: text, outline: text, features: list, seen: text, hidden: text}
    rows:
      - name: The grand foyer
        site: Emporium
        role: entrance
        outline: octagon
        features: [fountain, plants]
        seen: Steps sweep down to a dry fountain and a store guide.
        hidden: The guide names the rooms next to this one, and is right.
      - name: The shop window
        site: Emporium
        role: entrance
        outline: hall
        features: [statue, rubble]
        seen: The steps come down through a display of beachwear, on dummies.
        hidden: Anyone who stands still here is taken for a dummy.
      - name: The shoplifter’s flat
        site: Emporium
        role: secret
        outline: hall
        features: [beds, crates]
        seen: A bedsit behind the wall, furnished entirely with samples.
        hidden: Nothing wanders in here. Her coat has pockets for two more belt items.
      - name: The tube room
        site: Emporium
        role: secret
        outline: round
        features: [machine]
        seen: Every cash tube in the shop ends here.
        hidden: Listen at a tube to hear any room that you have seen.
      - name: Millinery
        site: Emporium
        outline: round
        features: [shelves, statue]
        seen: Hats on stands turn slightly to follow you.
        hidden: Wear a hat, and your next reaction roll is at +1. Then it flies home.
      - name: Bedding
        site: Emporium
        outline: hall
        features: [beds]
        seen: Show beds, with a notice, PLEASE DO NOT DIE ON THE DISPLAY.
        hidden: One mattress crackles. It holds 30 gold in small notes.
      - name: The food hall
        site: Emporium
        outline: cross
        features: [counter, barrels]
        seen: A cheese the size of a cart has outlived its counter.
        hidden: The cheese can be rolled, for 2 hits to whatever is in the next passage.
      - name: China and glass
        site: Emporium
        outline: hall
        features: [shelves, pillars]
        seen: Towers of crockery, with a narrow way between.
        hidden: Anyone with a bulky load makes a {{ values.will_save }}, or brings it down and something comes.
      - name: Garden furniture
        site: Emporium
        outline: octagon
        features: [plants, tree]
        seen: The potted display has become a wood, with deckchairs.
        hidden: Shears hang on the tree. A deckchair, thrown, holds a foe for a turn.
      - name: Gift wrapping
        site: Emporium
        outline: hall
        features: [table, crates]
        seen: Ribbon spools from the roof over a long table.
        hidden: The table wraps whatever is laid on it, in one turn. Force gets out.
      - name: The lift
        site: Emporium
        outline: round
        features: [cage]
        seen: A gilt cage, with a lever and no shaft.
        hidden: The lift announces a floor, and opens on this one. Nothing can get at you inside.
      - name: Ironmongery
        site: Emporium
        outline: hall
        features: [counter, crates]
        seen: Ten thousand little drawers, none labelled.
        hidden: A Find roll gives any small tool. A 6 gives four candles.
      - name: Fitting rooms
        site: Emporium
        outline: apse
        features: [benches]
        seen: Curtained booths, and a mirror that shows you richer.
        hidden: The mirror also shows who in the room is not what they seem.
      - name: The banking hall
        site: Bank
        role: entrance
        outline: hall
        features: [pillars, counter]
        seen: Steps descend among columns meant to make you feel small. The pens are chained up.
        hidden: One pen is straining at its chain. Freed, it forges any signature, once.
      - name: The night safe
        site: Bank
        role: entrance
        outline: cave
        features: [rubble, sacks]
        seen: Steps follow an old robbers’ tunnel to a heap of deposit bags.
        hidden: The bags hold washers, and one apology.
      - name: The second books
        site: Bank
        role: secret
        outline: hall
        features: [desks, shelves]
        seen: A snug office where the true figures were kept.
        hidden: Nothing wanders in here. The books list each treasure here, by room.
      - name: The directors’ exit
        site: Bank
        role: secret
        outline: cave
        features: [boat, water]
        seen: A gondola, packed and pointing abroad. Its canal has silted up.
        hidden: In the gondola are false beards for six and a Cherry cordial.
      - name: The counting room
        site: Bank
        outline: hall
        features: [desks, sacks]
        seen: High stools, and coins stacked in columns to the roof.
        hidden: The coins are chocolate, and very old. Anything greedy stops for a turn to check.
      - name: The boardroom
        site: Bank
        outline: apse
        features: [table, throne]
        seen: Twelve empty chairs, and a motion still on the table.
        hidden: Whatever is proposed and seconded here, the dwellers half believe. Reactions are at +1, once.
      - name: The assay office
        site: Bank
        outline: octagon
        features: [cauldron, shelves]
        seen: Scales, a crucible, and bottles that smoke.
        hidden: Two bottles are acid. Each deals 1 hit, or opens a chest.
      - name: Small loans
        site: Bank
        outline: hall
        features: [counter, cage]
        seen: A very low chair faces a very high counter. Pledges fill a cage.
        hidden: The pledges include a sword, a lantern and a grandmother’s ashes, worth 40 gold to the family.
      - name: The liquid assets
        site: Bank
        outline: round
        features: [pool]
        seen: A marble tank of dark water, with a glint at the bottom.
        hidden: The glint is 60 gold, three paces down. Armour does not come up again without a rope.
      - name: The founder
        site: Bank
        outline: cross
        features: [statue, pillars]
        seen: A bronze banker holds out one hand, palm up.
        hidden: Give the statue 10 gold, and it points to the nearest secret door. It gives no change.
      - name: The archive
        site: Bank
        outline: hall
        features: [shelves, web]
        seen: Ledgers to the roof, leaning inward.
        hidden: Your family is in a ledger. Burn the page and you are 20 gold better off.
      - name: The waiting room
        site: Bank
        outline: octagon
        features: [benches, bones]
        seen: Applicants sit along the benches, with their hats on their knee bones.
        hidden: One applicant holds a letter of introduction, good for one polite hearing.
      - name: The shredder
        site: Bank
        outline: round
        features: [machine, sacks]
        seen: A treadmill drives a drum of knives, in drifts of paper.
        hidden: The drifts hide anyone. The drum deals 2 hits, if somebody treads.
      - name: The box office
        site: Playhouse
        role: entrance
        outline: octagon
        features: [counter]
        seen: Carpeted steps lead down to a brass window and a roll of tickets.
        hidden: Ticket holders are ushered, not attacked, the first time that they meet anyone.
      - name: The stage door
        site: Playhouse
        role: entrance
        outline: hall
        features: [benches, crates]
        seen: Iron steps, dead bouquets and a book to sign.
        hidden: The last to sign was your rival, a stretch ago.
      - name: The phantom’s flat
        site: Playhouse
        role: secret
        outline: cave
        features: [water, machine]
        seen: An organ, a small lake and a great many candles. He has moved out.
        hidden: Nothing wanders in here. His mask gives +1 to Stealth indoors, for a night.
      - name: The Doge’s box
        site: Playhouse
        role: secret
        outline: apse
        features: [throne]
        seen: One gilt chair, a couch, and no view of the stage at all.
        hidden: Nothing wanders in here. A spyhole shows the next room.
      - name: Props
        site: Playhouse
        outline: hall
        features: [crates, throne]
        seen: Thrones, skulls and a roast goose, all of paper.
        hidden: One sword in the rack is real. So is one skull, which prompts.
      - name: The thunder run
        site: Playhouse
        outline: hall
        features: [machine, barrels]
        seen: A crank, a tin sheet and a trough of cannonballs.
        hidden: A storm played here makes the nearest foes check morale, once.
      - name: Dressing rooms
        site: Playhouse
        outline: hall
        features: [desks]
        seen: Mirrors ringed with candle ends, and a star on every chair.
        hidden: A stretch with the paints makes one delver pass for a dweller.
      - name: The band room
        site: Playhouse
        outline: round
        features: [benches, bell]
        seen: Instruments lie where they were dropped when the bar opened.
        hidden: The tuba holds a bottle and 25 gold.
      - name: The scene dock
        site: Playhouse
        outline: cross
        features: [tree, pillars]
        seen: A canvas forest, a canvas palace and a canvas door.
        hidden: The door is light to carry, and fools anything mindless.
      - name: The tank
        site: Playhouse
        outline: octagon
        features: [water, boat]
        seen: A flooded stage for sea battles, with a swan boat.
        hidden: Pull the plug, and the next room is knee deep for an hour.
      - name: Under the stage
        site: Playhouse
        outline: cave
        features: [machine, web]
        seen: Ropes, counterweights and a platform with a pedal.
        hidden: The pedal throws whoever is on the platform at the roof, for 1 hit, with a puff of smoke.
      - name: The green room
        site: Playhouse
        outline: apse
        features: [table, hearth]
        seen: Sofas, and reviews pinned up with daggers.
        hidden: Three of the daggers are good. The reviews tell one weakness of the chief dweller, unkindly.
      - name: The fallen chandelier
        site: Playhouse
        outline: round
        features: [rubble, benches]
        seen: It came down in the second act, and nobody has swept up.
        hidden: Crossing quietly needs a Stealth roll. The drops are worth 35 gold.
      - name: The water stairs
        site: Wharf
        role: entrance
        outline: cave
        features: [water, boat]
        seen: Green steps go down to a mooring, and a gondola with a parking fine.
        hidden: The gondola floats. The fine is now 900 gold, and follows the boat.
      - name: The weighbridge
        site: Wharf
        role: entrance
        outline: hall
        features: [counter, crates]
        seen: Steps end on an iron plate. A dial tells everyone your weight.
        hidden: The plate rings if you leave heavier. Step round it.
      - name: The smugglers’ snug
        site: Wharf
        role: secret
        outline: cave
        features: [barrels, table]
        seen: Brandy, lace, and a table set for the customs men’s weekly visit.
        hidden: Nothing wanders in here. There is an Eel tonic behind the brandy.
      - name: The stowaway’s crate
        site: Wharf
        role: secret
        outline: hall
        features: [beds, crates]
        seen: Somebody has lived here for years, believing it to be a ship.
        hidden: Nothing wanders in here. Her diary is a fair guide to the dwellers’ habits.
      - name: The spice loft
        site: Wharf
        outline: hall
        features: [sacks, pillars]
        seen: Sacks have burst in red and yellow dunes.
        hidden: A thrown handful costs a foe its turn, unless it saves. Running here does the same to you.
      - name: The crane
        site: Wharf
        outline: octagon
        features: [machine, crates]
        seen: A treadwheel crane holds a piano over the middle of the room.
        hidden: The catch is by the door. The piano deals 3 hits, and a chord.
      - name: The dry dock
        site: Wharf
        outline: apse
        features: [boat, rubble]
        seen: Half a galley stands on props.
        hidden: The galley has 20 paces of rope, a pot of tar, and a figurehead who winks at liars.
      - name: The ice house
        site: Wharf
        outline: round
        features: [crates, water]
        seen: Blocks of ice, with a fish in each, and in one a purser.
        hidden: The purser thaws in two stretches, and is a grateful hireling.
      - name: The chandlery
        site: Wharf
        outline: hall
        features: [counter, barrels]
        seen: Lamps, hooks and biscuit, with an honesty box.
        hidden: Torches are 1 gold. If you do not pay, the box follows you, rattling.
      - name: The tide gauge
        site: Wharf
        outline: round
        features: [well]
        seen: A float rises and falls in a shaft, moving a brass hand.
        hidden: Hold the hand down, and all water here drops a pace for a stretch.
      - name: Quarantine
        site: Wharf
        outline: hall
        features: [beds, cage]
        seen: A yellow flag, and forty days chalked on the wall, many times.
        hidden: Nothing that lives will follow anyone who carries the flag.
      - name: The oyster beds
        site: Wharf
        outline: cave
        features: [water, stalagmites]
        seen: Oysters line the walls, and close as you pass.
        hidden: The oysters gape at a joke. One has a pearl worth 50 gold; {{ values.force_save }} or leave a finger.
      - name: The pilots’ chapel
        site: Wharf
        outline: cross
        features: [altar, bell]
        seen: Model ships hang over an altar, each given for a rescue.
        hidden: Leave 10 gold, and pass your next save against drowning.
      - name: The burst main
        outline: cave
        features: [water, rubble]
        seen: Scented water pours from the street above, with a little confetti.
        hidden: Shout up the pipe, and a child will drop down anything small, at double price.
      - name: An older street
        outline: cave
        features: [rubble, pillars]
        seen: The floor has fallen in on the chimney pots of a street below.
        hidden: Smoke rises from one. A coin dropped down it brings up a hot pie.
      - name: The coin drift
        outline: cave
        features: [stalagmites, pit]
        seen: Pennies from the gratings overhead have run together into spikes, round a sump.
        hidden: A stretch with a hammer gets 2d6 gold, and is a racket.
      - name: A delvers’ camp
        outline: hall
        features: [fire, sacks]
        seen: A cold fire, and five bedrolls. A list of shares has four names crossed out.
        hidden: In the bedrolls are two torches and a note, “Do NOT be clever”.
      - name: The shrine of Small Change
        outline: round
        features: [altar]
        seen: A slot, a candle and a price list for blessings.
        hidden: For 5 gold, roll your next failed save again. It works once a customer.
      - name: The fungus farm
        outline: cave
        features: [mushrooms, barrels]
        seen: Mushrooms grow on bales of old banknotes, and have faces like the Doge.
        hidden: The mushrooms are food, and legal tender among goblins.

  site_perils:
    origin: added
    columns: {site: text, foe: text, outline: text, features: list, seen: text, sign: text, hidden: text,
      followers: text, followers_are: text}
    rows:
      - name: The winter garden
        site: Emporium
        foe: Topiary Tiger
        outline: octagon
        features: [plants, tree]
        seen: A fine hedge stands among torn aprons. It was facing the other way.
        sign: Leaves and a gardener’s boot lie on the way to room {{ peril_room }}. The boot is not empty.
        hidden: It cannot move while one of you walks backwards, watching it.
        followers: Perfume Mushroom
        followers_are: the bedding plants
      - name: The freeholder’s suite
        site: Emporium
        foe: Vampire Landlord
        outline: apse
        features: [tomb, desks]
        seen: A pale gentleman looks up from a rent book, delighted.
        sign: Every mirror near room {{ peril_room }} is turned to the wall. A notice says RENT DUE, in brown.
        hidden: He cannot touch anyone who stays on the mat and says that they are just viewing.
        followers: Probate Ghoul
        followers_are: his agents
      - name: The strongroom
        site: Bank
        foe: Vault Manticore
        outline: cross
        features: [bones, pillars]
        seen: Something with a man’s face and a barbed tail is doing a crossword.
        sign: Spikes as long as pokers stick in the wall opposite the way to room {{ peril_room }}.
        hidden: It lets you leave for a good clue. Seven across is “ingot”.
        followers: Warehouse Guard
        followers_are: on the same shift
      - name: The gold reserve
        site: Bank
        foe: Bullion Golem
        outline: octagon
        features: [crates, rubble]
        seen: The reserve is standing up, and has been stamped on the forehead.
        sign: Square footprints, an inch deep in marble, lead to room {{ peril_room }}. One has a helmet in it.
        hidden: It moves only when something is taken, and not beyond the next room.
        followers: Skeleton Porter
        followers_are: there to polish it
      - name: The tragedian’s tomb
        site: Playhouse
        foe: Mourning Statue
        outline: apse
        features: [tomb, benches]
        seen: A marble muse sobs over a grave, with fists like anvils.
        sign: Weeping comes from room {{ peril_room }}. Someone who laughed is spread along the passage.
        hidden: She lets by anyone who looks sorry and throws a flower.
        followers: Probate Ghoul
        followers_are: the hired mourners
      - name: The agent’s office
        site: Playhouse
        foe: Contract Devil
        outline: octagon
        features: [desks, hearth]
        seen: Someone with a cigar and hooves says that you have a wonderful face.
        sign: Signed portraits line the way to room {{ peril_room }}. They are all screaming.
        hidden: It harms nobody who says that they already have representation.
        followers: Furnace Imp
        followers_are: his juniors
      - name: The barometer store
        site: Wharf
        foe: Quicksilver Serpent
        outline: round
        features: [pool, shelves]
        seen: Every glass has burst, and what was in them has got together.
        sign: Bright beads roll uphill towards room {{ peril_room }}, past a silver-plated skeleton.
        hidden: It sinks and sleeps when it thinks that rain is coming. Sprinkle it.
        followers: Lantern Eel
        followers_are: its admirers
      - name: The loading gang
        site: Wharf
        foe: Foreman Troll
        outline: hall
        features: [crates, barrels]
        seen: A troll with a clipboard is packing dockers into a crate.
        sign: Bellowing comes from room {{ peril_room }}. A board says DAYS SINCE AN ACCIDENT, 0.
        hidden: He leaves for a stretch at any whistle.
        followers: Skeleton Porter
        followers_are: his gang
