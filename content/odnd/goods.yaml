# Prices are in gold pieces, and are ours.
tables:
  armours:
    title: Armour
    items: true
    columns: {ac: 0, guard: 0, price: 0, starting: false}
    rows:
      - {name: Leather, ac: 7, price: 5, starting: true}
      - {name: Chain, ac: 5, price: 20, starting: true}
      - {name: Plate, ac: 3, price: 150}
      - {name: Shield, guard: 1, price: 3}

  weapons:
    title: Weapons
    origin: added
    items: true
    columns: {hands: 1, range: 0, price: 0}      # range in yards
    rows:
      - {name: Sword, price: 6}
      - {name: Falchion, price: 5}
      - {name: Mace, price: 3}
      - {name: Hatchet, price: 2}
      - {name: Spear, price: 2}
      - {name: Dagger, price: 1}
      - {name: Greatsword, hands: 2, price: 12}
      - {name: Billhook, hands: 2, price: 4}
      - {name: Flail, hands: 2, price: 2}
      - {name: Sling, range: 40, price: 1}
      - {name: Longbow, hands: 2, range: 120, price: 6}
      - {name: Crossbow, hands: 2, range: 80, price: 5}

  gear:
    title: Gear
    origin: added
    items: true
    columns: {price: 1, light: false, use: text}
    rows:
      - {name: Torches, light: true, use: "six, each burning an hour"}
      - {name: Horn lantern, price: 3, light: true, use: six hours to a filling}
      - {name: Rope and grapnel, price: 2, use: 20 yards long}
      - {name: Iron crow, price: 2, use: lifts a tomb lid or a door}
      - {name: Picklocks, price: 8, use: prepare you for locks}
      - {name: Pilgrim’s scrip, use: food for a week}
      - {name: Theriac, price: 6, use: prepares you for poison}
      - {name: Holy water, price: 5, use: "thrown, 2d6 to undead or fiends"}
      - {name: Steel mirror, price: 4, use: prepares you for a gaze}
      - {name: Beeswax, use: stops the ears; copies a key}
      - {name: Pot of pitch, use: "lit and thrown, 1d6 for 2 rounds"}
      - {name: Fowler’s net, price: 2, use: "thrown: no damage, but the foe loses its turn"}
      - {name: Handbell, price: 2, use: heard a mile off; fey check morale}
      - {name: Pen and parchment, price: 3, use: "maps, forgeries"}
      - {name: Bag of salt, use: a line of it stops snails and spirits}
      - {name: Oak wedges, use: hold a door open or shut}
      - {name: Sounding pole, use: finds the pit first}
      - {name: Pocket bestiary, price: 10, use: prepares you for beasts}

  relics:
    title: Relics
    origin: added
    items: true
    columns: {light: false, use: text}
    rows:
      - {roll: 2, name: Martyr’s shirt, use: "passes one death save for you, then unravels"}
      - {roll: 3, name: Unicorn cup, use: nothing drunk from it can poison}
      - {roll: 4, name: Saint’s finger, use: points to the nearest unburied dead}
      - {roll: 5, name: Abbess’s key, use: opens one lock a day}
      - {roll: 6, name: Paschal stub, light: true, use: a candle that neither wind nor water quenches}
      - {roll: 7, name: Pelican phial, use: "heals 1d6 hp, once a year"}
      - {roll: 8, name: Toadstone ring, use: sweats within a yard of venom}
      - {roll: 9, name: Ferryman’s penny, use: you cannot sink}
      - {roll: 10, name: Salamander glove, use: a fireproof hand}
      - {roll: 11, name: Tongueless bell, use: rings when a lie is sworn on it}
      - {roll: 12, name: Leaf from Eden, use: no natural beast will strike you first}

  hoards:
    title: Hoards
    origin: added
    rows:
      - {roll: 2, name: "A jewelled reliquary, still occupied"}
      - {roll: 3, name: "A bronze bell, a load for two oxen"}
      - {roll: 4, name: "Ground lapis in a mussel shell"}
      - {roll: 5, name: "A psalter, chained to its desk"}
      - {roll: 6, name: "Altar plate with its abbey’s name on it"}
      - {roll: 7, name: "Clipped coin of three kings, in a crock"}
      - {roll: 8, name: "Pepper and saffron, which must stay dry"}
      - {roll: 9, name: "Rings, on the hands they were buried with"}
      - {roll: 10, name: "A tapestry nine yards long"}
      - {roll: 11, name: "Ivory chessmen, less one bishop"}
      - {roll: 12, name: "A gold mosaic, set fast in the floor"}
