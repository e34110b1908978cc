# The kinds of site, and the people and things in them.
tables:
  site_kinds:
    origin: added
    columns: {places: list, pest: text, pest_does: text, muscle: list, valuables: list, omens: list}
    rows:
      - name: Abbey
        places: [Saint Wystan’s, Little Compline, Saint Frideswide’s, Mercy-under-Edge, Thorn Priory, Saint Neot’s]
        pest: Wafer Rat
        pest_does: They sit in two rows, as if in choir.
        muscle: [Waterspout, Noonday Demon]
        valuables: [A psalter with gold snails in the margin, A pair of altar candlesticks,
          A cope sewn with seed pearls, A crozier of narwhal horn, "Ground lapis, in a mussel shell"]
        omens:
          - A bell rings the wrong hour. All who keep the hours go to another room.
          - A page blows by. It shows this room, with you in it, and something behind you.
          - Plainsong comes through the wall, and stops when you listen.
          - A smell of roses. The next save made here is prepared.
      - name: Charnel
        places: [Bonehouse Green, All Hallows Under, Saint Sepulchre’s, Pardon Yard, the Three Kings’ Vault,
          Lazar Cross]
        pest: Shroud-eater
        pest_does: They are at their linen, and chew with their mouths open.
        muscle: [Cadaver Effigy, Dead King]
        valuables: ["Rings, on the hands they were buried with", A pall of cloth of gold,
          "A silver heart-case, occupied", Pennies from four hundred eyes, "A jet rosary, a yard long"]
        omens:
          - A skull rolls to your feet, and waits to be put back.
          - Your torches burn blue for ten minutes, and show the dead as they were.
          - A tabor beats somewhere. Your feet would like to.
          - Wet letters form on the wall. They are the eldest’s name, misspelt.
      - name: Castle
        places: [Castle Perilous-by-Marsh, Maugre Keep, Joyous Lack, the Dolorous Grange, Sans Merci, Tower Nonpareil]
        pest: Wolf
        pest_does: They wear the collars of the hounds that they replaced.
        muscle: [Recreant Knight, Jousting Snail]
        valuables: ["A tapestry of a hunt, which the quarry is winning", A salt cellar shaped like a ship,
          "Ivory chessmen, less one bishop", "A ransom, still in its bags", "Gilt spurs, hacked off"]
        omens:
          - A horn sounds three times. Custom requires an answer.
          - A gauntlet lies in the way. Whoever lifts it is attacked first in the next fight.
          - A white hind crosses the passage, and is not in the next room.
          - A voice asks whom the dish serves. Any answer earns a hot dinner.
      - name: Well
        places: [Saint Anne’s Eye, Knuckerhole, Ladywell, Weeping Cross, Eel Pie Spring, the Bishop’s Bath]
        pest: Warring Crane
        pest_does: They have posted a sentry, with a stone in its claw.
        muscle: [Sea Bishop, Knucker]
        valuables: ["Silver eyes and legs, left for cures", A crock of bent pennies, A pearl as large as a plum,
          A drowned king’s cup, "Pilgrims’ badges, by the peck"]
        omens:
          - The water rises a hand’s breadth, and says a name.
          - A drowned bell tolls. Ripples point to the greatest treasure.
          - A fish puts out its head and asks what year it is.
          - Mist comes off the water. For ten minutes, encounters begin at 10 feet.

  site_talkers:
    origin: added
    columns: {site: text, manner: text, desire: text}
    rows:
      - name: Brother Anselm
        site: Abbey
        manner: has vowed silence, and is very good at charades
        desire: someone to scream on his behalf
      - name: Dame Petronel the visitor
        site: Abbey
        manner: is inspecting the house from inside a cupboard
        desire: three faults to put in her report
      - name: Wat the oblate
        site: Abbey
        manner: is nine, and has been doing all the work
        desire: a day off, and a go with a sword
      - name: Old Mould the sexton
        site: Charnel
        manner: is digging his own grave, and is particular
        desire: an opinion on the corners
      - name: A lady’s head
        site: Charnel
        manner: was a martyr’s, and is bored
        desire: to be turned to face the other way, and some gossip
      - name: A student of physic
        site: Charnel
        manner: is stealing an arm, for science
        desire: help in finding the other arm
      - name: A professional damsel
        site: Castle
        manner: is waiting to rebuke somebody
        desire: a knight to follow and find fault with
      - name: An old squire
        site: Castle
        manner: is minding a helmet until its owner comes back
        desire: to be told honestly that he will not
      - name: Tom Fool
        site: Castle
        manner: is the only one here with any sense
        desire: a new joke; he knows the one about the friar
      - name: Margery the pilgrim
        site: Well
        manner: is weeping loudly, as she has at every shrine in Christendom
        desire: someone to take down her memoirs
      - name: A salmon
        site: Well
        manner: lies in a puddle and knows nearly everything
        desire: a hazelnut, and a lift to deeper water
      - name: Hodge the pardoner
        site: Well
        manner: is filling holy flasks from a bucket
        desire: your silence, and will pay in pardons

  site_locks:
    origin: added
    columns: {site: text, barrier: text, opener: text}
    rows:
      - name: Peter
        site: Abbey
        barrier: a door carved with Saint Peter, who holds only one key
        opener: Saint Peter’s other key
      - name: Initial
        site: Abbey
        barrier: a door lettered PEN, with a round hollow before the P
        opener: A gilded letter O
      - name: Finger
        site: Charnel
        barrier: a grille held shut by a bone hand that lacks a finger
        opener: A finger bone, with a ring on
      - name: Glass
        site: Charnel
        barrier: a slab where Death holds out an empty hand
        opener: An hourglass of black sand
      - name: Glove
        site: Castle
        barrier: an iron door with a hand-shaped hollow
        opener: A gauntlet, for the left hand
      - name: Rose
        site: Castle
        barrier: a gate of iron briars, with one bare stalk
        opener: An enamelled rose
      - name: Shell
        site: Well
        barrier: a green bronze door with a fan-shaped hollow
        opener: A silver scallop
      - name: Cup
        site: Well
        barrier: a stone door with a carved mouth, which says “I thirst”
        opener: The saint’s horn cup

  site_traps:
    origin: added
    columns: {site: text, sign: text, effect: text}
    rows:
      - name: Censer
        site: Abbey
        sign: A great censer is tied back to the wall. The floor is scored in an arc.
        effect: A tripwire lets the censer go. Save or take 1d6.
      - name: Anathema
        site: Abbey
        sign: A fine book lies open, beside a pair of smoking sandals.
        effect: The book’s flyleaf curses thieves. Move it, and save or be dumb for an hour.
      - name: Ledger stone
        site: Charnel
        sign: One gravestone in the floor has no name yet, and rocks.
        effect: The gravestone tips. Save or drop 10 feet for 1d6. It then has a name.
      - name: Scythe
        site: Charnel
        sign: A carved Death holds a real scythe. The cobwebs stop at neck height.
        effect: The scythe swings. Save or take 1d6. Anyone who bows is missed.
      - name: Murder hole
        site: Castle
        sign: The floor is greasy under a hole in the roof.
        effect: A flagstone tips the pot. The oil is long cold; save or fall, and burn double until washed.
      - name: Portcullis
        site: Castle
        sign: A row of square holes crosses the floor. One has a toe in it.
        effect: A portcullis drops behind the first to cross. The second saves or takes 1d6.
      - name: Green step
        site: Well
        sign: One stretch of floor is bright green and perfectly flat.
        effect: The green is duckweed. Save or go under, with your torch.
      - name: Gush
        site: Well
        sign: A stone face has its cheeks puffed out. The wall opposite is washed clean.
        effect: The face spits a river. Save or be knocked flat for 1d3.
      - name: Snare
        sign: A pie sits on the floor, in a loop of cord.
        effect: Save or hang by the heel. The pie is wooden.

  site_catches:
    origin: added
    columns: {sign: text, opens: text}
    rows:
      - name: Manicule
        sign: A small painted hand points at a blank wall.
        opens: Press where the hand points.
      - name: Green man
        sign: A carved face has leaves in its mouth, and the leaves stir.
        opens: Pull the carving’s tongue.
      - name: Snail
        sign: A snail’s track goes up to one wall, and under it.
        opens: Lift the wall, from the bottom.
      - name: Initial
        sign: A great painted D on the wall is just the height of a door.
        opens: Knock on the D, and say any word that it begins.
      - name: Mouse
        sign: A painted cat stares at one stone.
        opens: Squeak, or push the stone.
      - name: Erasure
        sign: One patch of wall has been scraped and painted again.
        opens: Wet the patch, and the latch shows through.

  site_rivals:
    origin: added
    columns: {foe: text, who: text, here: text, sooner: text, later: text, strength: 1}
    rows:
      - name: Sir Percival the Other
        foe: Reiver
        who: has been on the wrong quest for six years, and thinks that this is it. He wants any cup, and will leave
          with one.
        here: is asking a wall the way
        sooner: takes the key, if it is still there, as a token
        later: challenges the worst thing here, and runs towards you
      - name: Friar Lent
        foe: Apostate
        who: deals in relics, and is not particular whether they are dead yet. He wants the prize, or a finger from a
          cleric.
        here: is labelling a chicken bone
        sooner: takes the key, if it is still there, and leaves a copy in wax
        later: preaches against you to the dwellers
      - name: The Sheriff of the Warren
        foe: Armed Hare
        who: has a warrant for one of you, about a pie. He wants an arrest, but would take a larger criminal.
        here: is nailing up a poor likeness
        sooner: seizes the key, if it is still there, as evidence
        later: lays an ambush at the way in
      - name: Brother Christopher
        foe: Dog-head
        who: has sworn to fetch the prize for his own bishop. He keeps any bargain exactly, and can be out-worded.
        here: is sniffing the floor
        sooner: fetches the key, if it is still there, and buries it in the next room
        later: sits down before the locked door, and stays
      - name: Mappa the traveller
        foe: Sciapod
        who: is writing a book of the monsters of these parts, and you are in it. She wants a marvel to take home.
        here: is sketching your feet
        sooner: collects the key, if it is still there
        later: outruns you to the locked door, and opens it if she can
      - name: Scrivener Blot
        foe: Titivil
        who: is taking down all that you say, for use at the Judgement. It wants an oath broken, and trades in gossip.
        here: is sharpening a pen
        sooner: puts the key, if it is still there, in its sack
        later: reads your plans aloud to the dwellers
      - name: Black Annis of the March
        foe: Reiver
        who: was promised this place as a dowry, by someone who did not own it. She wants a third, or a wedding.
        here: is measuring for hangings
        sooner: takes the key, if it is still there, as her due
        later: takes the one who talks as a hostage

  site_patrons:
    origin: added
    rows: [The Prioress of Stoke, Dame Alys, The Lady Ismay, Goodwife Tabard, Mother Hawise, The Widow Reeve,
      Dame Sibyl atte Well, The Countess Maud]
