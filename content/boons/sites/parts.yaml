# The kinds of site, and the people and things in them.
tables:
  site_kinds:
    origin: added
    columns: {places: list, pest: text, pest_does: text, muscle: list, valuables: list, omens: list}
    rows:
      - name: Emporium
        places: ["Gilt & Sons", Maximilian’s, the Grand Bazaar, "Tuppence & Crowe", Halcyon Stores, Bagatelle’s]
        pest: Awning Bat
        pest_does: They hang in a row, with price tags on.
        muscle: [Topiary Tiger, Mourning Statue]
        valuables: [A bolt of cloth of gold, A case of comet perfume, "Ninety pairs of left gloves, jewelled",
          A doll’s house with real silver, A hat with its own aviary]
        omens:
          - A cash tube rattles overhead, and drops 1d6 gold in change.
          - A voice announces that the shop will close in five centuries.
          - A dummy has moved. It now wears something of yours.
          - A free sample sprays the leader, who cannot sneak for a stretch.
      - name: Bank
        places: [Prudence Mutual, the Doge’s Own, "Grasp & Tarry", the Sinking Fund, Widows’ Fidelity, Old Threadbare]
        pest: Ledger Rat
        pest_does: They are eating the letter M.
        muscle: [Miser Wraith, Bullion Golem]
        valuables: ["Bearer bonds, lightly nibbled", A tray of unclaimed wedding rings,
          "A bar of gold, used as a doorstop", Proof coins of a Doge who lasted a day, A jewelled abacus]
        omens:
          - A bell rings and a number is called. It is one before yours.
          - A coin rolls by on its edge, towards the nearest treasure.
          - A letter drops at your feet. You are charged 1 gold for it.
          - Red ink drips from the roof. You leave tracks for a stretch.
      - name: Playhouse
        places: [the Alhambra, the Gaiety, the Little Comet, the Doge’s Folly, the Peacock Rooms, the Tivoli]
        pest: Pepper Beetle
        pest_does: They have got into the interval snacks.
        muscle: [Gatecrasher Ogre, Vault Manticore]
        valuables: [A paste tiara that turns out to be real, A violin with a famous dent, The box office float,
          A gown of ten thousand sequins, Gold opera glasses]
        omens:
          - Applause, from nowhere. The next save anyone makes is at +1.
          - A sandbag lands a pace from the leader.
          - A limelight finds one delver, and follows for a stretch.
          - A whisper gives you your next line. It is good advice.
      - name: Wharf
        places: [Saffron Stairs, Cutpurse Quay, the Old Customs, Herring Gate, Demurrage Dock, Pilots’ Landing]
        pest: Lantern Eel
        pest_does: They lie in a flooded gutter, looking like a way out.
        muscle: [Handbag Crocodile, Quicksilver Serpent]
        valuables: [A chest of blue tea, "A keg of pearls, labelled PEAS", A narwhal’s tusk, A captain’s gold sextant,
          "Ambergris, which you will smell of"]
        omens:
          - The tide comes in to the knee for a stretch. Small folk swim.
          - A foghorn sounds, and fog obeys. You see 3 paces for a stretch.
          - A bottle floats up. The note offers to buy the bottle.
          - A rope goes taut, hums, and is slack again.

  site_talkers:
    origin: added
    columns: {site: text, manner: text, desire: text}
    rows:
      - name: Miss Plimsoll of Gloves
        site: Emporium
        manner: is dead, but has not been given her notice
        desire: one sale, to make her target
      - name: A lost boy of 70
        site: Emporium
        manner: is waiting where his mother told him to
        desire: an announcement made
      - name: Fingers the shoplifter
        site: Emporium
        manner: is wearing eleven coats and cannot bend
        desire: his nose scratched, and a way out
      - name: Mr Tare the auditor
        site: Bank
        manner: is one penny out, and has been for sixty years
        desire: a penny, dropped where he will find it
      - name: A talking piggy bank
        site: Bank
        manner: is full, and frightened of hammers
        desire: to be carried somewhere soft
      - name: Contessa Overdraft
        site: Bank
        manner: is living here, as the last place they would look
        desire: 10 gold until Thursday
      - name: The prompter
        site: Playhouse
        manner: is a voice in a box, and finishes your sentences
        desire: a speaking part
      - name: The back half of a pantomime cow
        site: Playhouse
        manner: has been separated from a colleague
        desire: news of the front
      - name: Signora Tremolo
        site: Playhouse
        manner: is the understudy, and has been ready for fifty years
        desire: to be heard, for one whole stretch
      - name: Bosun Winkle
        site: Wharf
        manner: is in a diving suit, and talks by slate
        desire: somebody to work the pump for a bit
      - name: A parrot
        site: Wharf
        manner: is a pirate’s executor, and is going through the papers
        desire: a witness to a signature, and a nut
      - name: Mother Cockle
        site: Wharf
        manner: keeps a whelk stall, and expects trade to pick up
        desire: everyone to buy a whelk, and eat it

  site_locks:
    origin: added
    columns: {site: text, barrier: text, opener: text}
    rows:
      - name: Badge
        site: Emporium
        barrier: a mahogany door marked STAFF ONLY, with an eye that looks at your lapel
        opener: A floorwalker’s enamel carnation
      - name: Card
        site: Emporium
        barrier: a gilt gate with a slot, marked ACCOUNT CUSTOMERS
        opener: An ivory account card
      - name: Dial
        site: Bank
        barrier: a round steel door with a hole where its dial should be
        opener: A brass dial, numbered to 99
      - name: Seal
        site: Bank
        barrier: a bronze door with a dish of warm wax for a keyhole
        opener: The chairman’s signet
      - name: Mask
        site: Playhouse
        barrier: a door with two faces on it, of which the smiling one is missing
        opener: A brass mask of Comedy
      - name: Baton
        site: Playhouse
        barrier: a padded door that hums one note and waits
        opener: The conductor’s baton
      - name: Wheel
        site: Wharf
        barrier: a watertight hatch with a bare axle
        opener: A small ship’s wheel
      - name: Hook
        site: Wharf
        barrier: an iron shutter with a socket, marked HARBOURMASTER’S HAND ONLY
        opener: The harbourmaster’s hook

  site_traps:
    origin: added
    columns: {site: text, sign: text, effect: text}
    rows:
      - name: Security tag
        site: Emporium
        sign: A fur coat hangs unguarded, over purple footprints.
        effect: The coat bursts with dye. Make a {{ values.will_save }} or glow for a day, with no sneaking.
      - name: Revolving rack
        site: Emporium
        sign: A clothes rail hums, and the floor round it is swept clean.
        effect: The rail spins when touched. Make a {{ values.will_save }} or lose 1 hit and a belt item.
      - name: Cashier’s shutter
        site: Bank
        sign: One gold piece lies between two grooves in the floor.
        effect: Bars drop round whoever takes the coin. Force lifts them, noisily.
      - name: Needle till
        site: Bank
        sign: A cash drawer is ajar, with a dead mouse beside it.
        effect: A poisoned needle in the handle; {{ values.sting_save }} or lose {{ values.poison_hits }} hits.
      - name: Star trap
        site: Playhouse
        sign: A chalk cross on the floor says STAND HERE.
        effect: Make a {{ values.will_save }} or drop three paces on to old mattresses, and lose a stretch climbing out.
      - name: Sandbag
        site: Playhouse
        sign: A frayed rope is tied to a door handle, above a dent.
        effect: Make a {{ values.will_save }} or lose 1 hit to a sandbag.
      - name: Cargo net
        site: Wharf
        sign: Rope shows through the sawdust, in squares.
        effect: Make a {{ values.force_save }} or be hoisted, and marked for export.
      - name: Rotten planks
        site: Wharf
        sign: One run of planks is greener than the rest, and drips upward.
        effect: Make a {{ values.will_save }} or go through into the canal. Your light goes out.
      - name: Slot machine
        sign: A machine offers A SURPRISE for 1 gold. The wall facing it is scorched.
        effect: The machine breathes fire for 2 hits; {{ values.stealth_save }} for half. It then pays 20 gold.

  site_catches:
    origin: added
    columns: {sign: text, opens: text}
    rows:
      - name: Slot
        sign: There is a coin slot in a blank wall.
        opens: The slot takes 1 gold, each way.
      - name: Poster
        sign: A poster for tooth powder is much cleaner than its wall.
        opens: Press the gold tooth.
      - name: Sign
        sign: A sign on one wall says THIS IS NOT A DOOR.
        opens: Push the sign.
      - name: Lamp
        sign: One wall lamp has never been lit, and has a worn bracket.
        opens: Pull the lamp down.
      - name: Meter
        sign: A gas meter on the wall ticks, with no pipe to it.
        opens: Turn the meter back to nought.
      - name: Tiles
        sign: One tile in the wall shows the Doge facing left. The rest face right.
        opens: Turn the odd tile round.

  site_rivals:
    origin: added
    columns: {foe: text, who: text, here: text, sooner: text, later: text, strength: 1}
    rows:
      - name: Delve-U-Like
        foe: Warehouse Guard
        who: are a franchise, with matching sacks. They want the same prize for a different client, and will
          subcontract.
        here: are having a team talk
        sooner: take the key, if it is still there, and log it
        later: offer your client a lower price, by pigeon
        strength: 2
      - name: Nib and Nab
        foe: Toll Goblin
        who: have bought the rights to this ruin from a man in a bar. They want a tenth of everything, and give
          receipts.
        here: are putting up a turnstile
        sooner: take the key, if it is still there, and rent it out at 20 gold
        later: move their turnstile to the way in, and double the toll
        strength: 2
      - name: Cousin Mortimer
        foe: Probate Ghoul
        who: claims to be next of kin to whoever owned this. He wants anything with a crest on it, and is yours for a
          mention in a will.
        here: is trying on a black armband
        sooner: inherits the key, if it is still there
        later: follows one room behind you, with a tape measure
      - name: The Amalgamated Stokers
        foe: Furnace Imp
        who: say that delving here is their members’ work. They want you to join, at 15 gold a head.
        here: are painting a placard
        sooner: impound the key, if it is still there
        later: picket the locked door
        strength: 2
      - name: Madame Surcharge
        foe: Haggling Hag
        who: wants the prize so as to sell it to you. She would as soon be paid not to look for it.
        here: is pricing the fittings
        sooner: takes the key, if it is still there, and asks your eye colour for it
        later: sells your whereabouts to the dwellers
      - name: Lady Acid of the Gazette
        foe: Heckler Harpy
        who: is reviewing your expedition. She wants a disaster by press time, or else an exclusive.
        here: is sharpening a quill
        sooner: takes the key, if it is still there, to see what you will do
        later: shrieks beside the worst room here
      - name: The Last Crew
        foe: Drowned Zombie
        who: took this job eleven years ago and have not given up. They want to finish it, and will share with anyone
          who waits their turn.
        here: are studying a pulped map
        sooner: reach the key, if it is still there, and drop it in the next room
        later: form a queue at the locked door
        strength: 2

  site_patrons:
    origin: added
    rows: [Baroness Tick, Madam Ducat, The Widow Farthing, Alderwoman Brass, Donna Filigree, Auntie Usury, Doctor Carat,
      Mistress Obol]
