values:
  two_handed_bonus: 1

tables:
  weapons:
    title: Weapons
    items: true
    columns: {price: 0, slots: 1, hands: 1, range: 0, big: false, bulky: false, heavy: false, note: text}
    rows:
      - {name: Dagger, price: 3, note: Always strikes last. Hides in a boot.}
      - {name: Cudgel, origin: added, price: 2, note: Can knock out instead of kill.}
      - {name: Spear, origin: added, price: 5, note: Can be thrown 10 paces.}
      - {name: Mace, origin: added, price: 6, note: Cracks a padlock on a Force roll.}
      - {name: Axe, origin: added, price: 7, note: Opens a wooden door in 3 loud turns.}
      - {name: Sword, price: 10, note: Welcome in the best houses.}
      - {name: Polearm, price: 12, slots: 0, hands: 2, big: true, bulky: true, note: Strikes from behind a friend.}
      - {name: Two-handed sword, price: 20, slots: 0, hands: 2, big: true, bulky: true, heavy: true, note: Needs room to swing.}
      - {name: Sling, origin: added, price: 2, range: 20, note: Never short of stones.}
      - {name: Short bow, origin: added, price: 15, hands: 2, range: 40, note: Quiver included.}
      - {name: Longbow, origin: added, price: 25, hands: 2, range: 80, big: true, note: Quiver included.}

  swords:
    title: Magic swords
    items: true
    columns: {slots: 1, hands: 1, damage: 1, aim: 0, level: 0, note: text}
    rows:
      - {name: Sword +1, level: 4, note: Hums near money.}
      - {name: Sword +2, origin: ruling, level: 6, note: Glows like a shop window.}
      - {name: Sword +3, aim: 1, level: 9, note: Announces you by name.}

  armours:
    title: Armour
    items: true
    columns: {price: 0, slots: 0, ac: 0, hits: 0, worn: true, bulky: false, awkward: false}  # awkward: save to cast
    rows:
      - {name: Shield, price: 20, slots: 1, ac: 1, worn: false, awkward: true}
      - {name: Leather, price: 20, ac: 1}
      - {name: Chain, price: 80, ac: 2}
      - {name: Plate, price: 120, ac: 2, hits: 1, bulky: true, awkward: true}

  gear:
    title: Gear
    origin: added
    items: true
    columns: {price: 0, slots: 1, light: false, bulky: false, uses: 0, note: text}
    rows:
      - {name: Torches, price: 1, light: true, uses: 3, note: An hour each. They light 10 paces.}
      - {name: Lantern, price: 8, light: true, note: Lights 10 paces for four hours. Has a shutter.}
      - {name: Oil flasks, price: 2, uses: 2, note: Fill a lantern or block a corridor for 3 turns.}
      - {name: Rope and hook, price: 4, note: 20 paces. Climb it with no roll.}
      - {name: Iron spikes, price: 1, uses: 6, note: One holds a door shut.}
      - {name: Crowbar, price: 3, note: +1 to Force on doors and lids.}
      - {name: Folding pole, price: 3, note: Prods the floor 3 paces ahead.}
      - {name: Hand mirror, price: 5, note: Sees round corners and past gazes.}
      - {name: Holy symbol, price: 10, note: Turns the undead. Any god will do.}
      - {name: Spiced rations, price: 3, uses: 3, note: A day each. Beasts stop to eat them.}
      - {name: Bag of marbles, price: 1, note: Pursuers save or fall.}
      - {name: Firecrackers, price: 4, uses: 2, note: Beasts check morale. All else comes to look.}
      - {name: Chalk and map, price: 2, note: You can always find the way back.}
      - {name: Paste jewels, price: 5, note: Pass as a bribe until daylight.}
      - {name: Wine flask, price: 2, note: Share it to roll a bad reaction again.}
      - {name: Pot of glue, price: 2, note: Sets in a turn. Pulling free takes a Force roll.}
      - {name: Ladder, price: 4, slots: 0, bulky: true, note: Climbs or bridges 4 paces.}
      - {name: Chest, price: 10, slots: 0, bulky: true, note: Holds six items and locks.}

  kits:  # `count` is the number of picks
    title: Specialist items
    items: true
    columns: {slots: 1, picked: true, only: text, note: text}
    rows:
      - {name: Lockpicks, note: Open a lock without a mark or a sound. One try a lock.}
      - {name: Trap tools, note: "Disarm a trap you have found. On a 6, it goes off."}
      - {name: Healing kit, note: "After a fight, give back 1 hit. One try a patient."}
      - {name: Poison still, note: "Brew one dose a night. The next foe hit saves or loses {{ values.poison_hits }} more hits."}
      - {name: Disguise case, origin: added, note: Pass for someone who belongs here. Roll when challenged.}
      - {name: Climbing claws, origin: added, note: Cross a ceiling or scale glass. Fail and you never leave the floor.}
      - {name: Assayer’s loupe, origin: added, note: Learn what a find is worth and what its magic does.}
      - {name: Beast whistle, origin: added, note: Stop one animal in its tracks until somebody hurts it.}
      - {name: Phrase book, origin: added, note: Read any script or haggle in any tongue.}
      - {name: Stone sense, slots: 0, only: Dwarf, note: "Read masonry: slopes, new work and what is behind it."}
      - {name: Long memory, origin: added, slots: 0, only: Elf, note: You came here when it was new. Ask one question about it.}
      - {name: Maze sense, origin: added, slots: 0, only: Minotaur, note: Know the shortest way to the stairs.}

  keepsakes:  # `level`: the least at which a ready-made delver has it
    title: Keepsakes
    origin: added
    items: true
    columns: {slots: 0, level: 3, motif: text, note: text}
    rows:
      - {name: Season ticket, motif: tag, note: Goblins waive their tolls.}
      - {name: Guard’s cap, motif: hat, note: Guards take you for the next shift.}
      - {name: Hag’s receipt, motif: scroll, note: Cancels one bargain.}
      - {name: Ogre’s invitation, motif: letter, note: Admits you to any party.}
      - {name: Crocodile boots, motif: boot, note: You never slip in the wet.}
      - {name: Manticore’s barb, level: 6, motif: tooth, note: +1 to reactions from beasts.}
      - {name: Foreman’s whistle, level: 6, motif: whistle, note: Sends one troll home.}
      - {name: Founder’s signet, level: 6, motif: ring, note: +1 to turn the undead.}

  outfits:  # for those who make a delver by hand
    title: Outfits
    origin: added
    columns: {holds: list}
    rows:
      - {name: Hopeful, holds: [Spear, Leather, Torches, Rope and hook]}
      - {name: Careful, holds: [Mace, Leather, Shield, Torches, Crowbar]}
      - {name: Prepared, holds: [Sword, Sling, Leather, Shield, Torches, Holy symbol, Rope and hook, Crowbar]}
      - {name: Bookish, holds: [Spear, Chain, Torches, Rope and hook]}
      - {name: Solid, holds: [Axe, Sling, Chain, Shield, Torches]}
      - {name: Flush, holds: [Sword, Plate, Shield, Lantern, Oil flasks]}
