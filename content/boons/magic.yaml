values:
  missile_hits: 2
  fireball_hits_per_level: 1

tables:
  spells:
    title: Spells
    columns: {level: 1, effect: text}
    rows:
      - {name: Magic Missile, effect: "One foe in sight loses {{ values.missile_hits }} hits. Save for half."}
      - {name: Light, effect: A coin shines like a torch for an hour. Counts as a holy symbol.}
      - {name: Protection from Evil, effect: "+1 to saves for a fight. Counts as a holy symbol."}
      - {name: Patch Up, origin: added, effect: Your touch gives back 1 hit.}
      - {name: Closing Time, origin: added, effect: "1d6 living foes save or sleep for ten minutes, or until hurt."}
      - {name: Valued Customer, origin: added, effect: One talking foe saves or serves you for an hour. It takes no risks.}
      - {name: Butterfloor, origin: added, effect: All on a patch 3 paces wide save or fall and lose a turn.}
      - {name: Price Tag, origin: added, effect: "For ten minutes, all magic and loot in the room wear glowing labels."}
      - {name: Sealed Bid, origin: added, effect: "For a day, a door or box opens only to you."}
      - {name: Barker’s Voice, origin: added, effect: "For ten minutes, make any sound come from anywhere in sight."}
      - {name: Soft Landing, origin: added, effect: Cast as you fall. You and all you can grab drift down unhurt.}
      - {name: Errand Hand, origin: added, effect: A flying glove fetches or fiddles within 10 paces for ten minutes.}

      - {name: Vanishing Act, origin: added, level: 2, effect: "One friend is invisible for an hour, or until they attack."}
      - {name: Toffee Trap, origin: added, level: 2, effect: All in a patch 4 paces wide are stuck until they save on their turn.}
      - {name: Open for Business, origin: added, level: 2, effect: Every lock and bar within 3 paces flies open with a fanfare.}
      - {name: Body Doubles, origin: added, level: 2, effect: "For one fight, two stand-ins each take one blow meant for you."}
      - {name: Hot Goods, origin: added, level: 2, effect: One foe drops its metal gear or loses 1 hit a turn for 3 turns.}
      - {name: Eavesdrop, origin: added, level: 2, effect: "For ten minutes, hear the thoughts of whatever is behind one wall."}

      - {name: Fireball, level: 3, effect: "All within 4 paces of a spot lose {{ values.fireball_hits_per_level }} hit per level of yours. Save for half."}
      - {name: Carpet Ride, origin: added, level: 3, effect: Any rug or cloak flies two riders at Move 24 for an hour.}
      - {name: Rush Order, origin: added, level: 3, effect: Up to six friends each roll one more attack die for 3 turns.}
      - {name: Full Refund, origin: added, level: 3, effect: "Your touch gives back 3 hits and ends poison, disease or paralysis."}
      - {name: Null and Void, origin: added, level: 3, effect: "Ends one enchantment, unless its maker saves."}
      - {name: New Management, origin: added, level: 3, effect: "One monster saves or obeys for a day. It saves again when hurt."}

      - {name: Second Chance, origin: added, level: 4, effect: Raise someone dead under a week. They lose 1 CON for good.}
      - {name: Foreclose, origin: added, level: 4, effect: One living foe within 10 paces makes a death save or drops dead.}
      - {name: Express Delivery, origin: added, level: 4, effect: You and six others arrive anywhere you have slept.}
      - {name: Gild the Lily, origin: added, level: 4, effect: One foe saves or is a statue for good. The gold is only paint.}
      - {name: Tradesman’s Door, origin: added, level: 4, effect: A tunnel up to 10 paces long opens in any wall for an hour.}
      - {name: Hired Muscle, origin: added, level: 4, effect: "A genie fights one battle for you: 7 hits, AC 4, 3 attack dice."}

  wonders:  # `level`: the least at which a ready-made delver has it (0: never). `spell`: the spell level that it asks for
    title: Wonders
    origin: added
    items: true
    columns: {slots: 1, level: 0, spell: 0, note: text}
    rows:
      - {name: Cherry cordial, level: 3, note: Drink to get back 2 hits. One dose.}
      - {name: Bottled brawl, level: 3, note: Drink for one more attack die all fight. One dose.}
      - {name: Eel tonic, level: 3, note: Drink to breathe water for an hour. One dose.}
      - {name: Smoke pearl, level: 3, note: Smash it and nobody in the room can see for 3 turns.}
      - {name: Homing penny, level: 5, note: "Spend it, and it is back by dawn with one overheard secret."}
      - {name: Lucky tooth, note: "+1 to your saves while you wear it, up to {{ values.best_chance }} in 6."}
      - {name: Scroll of Null and Void, level: 5, spell: 1, note: "Roll to use. Cancels one enchantment, then crumbles."}
      - {name: Brass oracle, level: 6, spell: 1, note: Roll to use once a day. It answers one question yes or no.}
      - {name: Wand of sparks, level: 3, spell: 1, note: "Roll to use. A foe loses {{ values.missile_hits }} hits, save for half. A 6 ruins it."}
      - {name: Wand of toffee, level: 5, spell: 2, note: Roll to use. Glues a foe until it saves. A 6 ruins it.}
      - {name: Staff of refunds, level: 7, spell: 3, note: Roll to use. A touch gives back 3 hits. A 6 ruins it.}
      - {name: Staff of doors, level: 9, spell: 4, note: Roll to use. Opens a wall for an hour. A 6 ruins it.}
