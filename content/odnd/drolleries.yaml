# The parts of a random foe. Each table has six rows to an order, so that the first die of its d66 is the order.
tables:
  orders:
    title: Orders of drollery
    origin: added
    columns: {morale: 0}
    rows:
      - {name: beasts, morale: 7}
      - {name: creepers, morale: 8}
      - {name: strangers, morale: 8}
      - {name: mockers, morale: 6}
      - {name: the dead, morale: 11}
      - {name: prodigies, morale: 10}

  undoings:
    title: Ways back to the page
    origin: added
    columns: {way: text}
    rows:
      - {name: beasts, way: "tell it, to its face, the moral that it stands for"}
      - {name: creepers, way: lure it on to an open book and shut the book}
      - {name: strangers, way: learn its name and write it in a list}
      - {name: mockers, way: make it laugh at itself}
      - {name: the dead, way: do the thing that it left undone}
      - {name: prodigies, way: "draw it from the life, which takes three rounds in its sight"}

  growths:
    title: Growth
    origin: added
    columns: {title: text, times: 1, more: 0}
    rows:
      - {roll: 1-3, name: Common}
      - {roll: 4, name: Well fed, more: 1}
      - {roll: 5, name: Old, title: Old, more: 2}
      - {roll: 6, name: Great, title: Great, times: 2, more: 2}

  statures:
    title: Stature
    origin: added
    columns: {times: 1, damage: dice, appearing: dice}
    rows:
      - {roll: 1, name: Slight, damage: 1d6, appearing: 2d6}
      - {roll: 2-3, name: Stout, damage: 1d6, appearing: 1d6}
      - {roll: 4-5, name: Strong, damage: 1d6+1, appearing: 1d3}
      - {roll: 6-8, name: Huge, damage: 2d6, appearing: 1}
      - {roll: 9-14, name: Vast, times: 2, damage: 2d6, appearing: 1}

  bodies:
    title: Bodies
    origin: added
    columns: {order: text, hd: 1, ac: 7, move: "12", kind: beast, picture: text, blow: text, look: text}
    rows:
      - {name: Fox, order: beasts, ac: 8, move: 18, picture: fox, blow: bite, look: Shams death with its tongue out.}
      - {name: Alaunt, order: beasts, hd: 2, move: 18, picture: dog, blow: jaws, look: Trails a broken leash.}
      - {name: Pard, order: beasts, hd: 3, ac: 6, move: 18, picture: leopard, blow: claws, look: Spotted like a sinner.}
      - {name: Boar, order: beasts, hd: 3, move: 15, picture: boar, blow: tusks, look: Carries three old spearheads.}
      - {name: Bear, order: beasts, hd: 4, picture: bear, blow: hug, look: Was never quite licked into shape.}
      - {name: Raven, order: beasts, move: 18 flying, kind: bird, picture: crow, blow: beak, look: Begins with the eyes.}
      - {name: Toad, order: creepers, ac: 9, move: 6, kind: vermin, picture: toad, blow: tongue, look: Broad as a font.}
      - {name: Asp, order: creepers, move: 9, kind: serpent, picture: snake, blow: fangs, look: Stops one ear with its tail.}
      - {name: Attercop, order: creepers, hd: 2, kind: vermin, picture: spider, blow: fangs, look: Spins in tracery.}
      - {name: Chafer, order: creepers, hd: 2, ac: 5, move: 9, kind: vermin, picture: beetle, blow: pincers, look: Drones like a choir.}
      - {name: Crab, order: creepers, hd: 3, ac: 5, move: 6, kind: water, picture: crab, blow: claw, look: Drawn from hearsay.}
      - {name: Mildew, order: creepers, hd: 3, ac: 9, move: 3, kind: ooze, picture: ooze, blow: touch, look: Has eaten a library.}
      - {name: Summoner, order: strangers, ac: 9, kind: folk, picture: commoner scroll, blow: staff, look: Breathes garlic and bad Latin.}
      - {name: Poacher, order: strangers, kind: folk, picture: archer, blow: bow, look: Lacks two fingers already.}
      - {name: Friar, order: strangers, hd: 2, ac: 9, kind: folk, picture: monk, blow: cudgel, look: Barefoot and very well fed.}
      - {name: Serjeant, order: strangers, hd: 2, ac: 5, kind: folk, picture: soldier, blow: mace, look: Wears a dead lord’s livery.}
      - {name: Champion, order: strangers, hd: 4, ac: 5, kind: folk, picture: knight, blow: sword, look: Shaved for trial by combat.}
      - {name: Ettin, order: strangers, hd: 5, kind: brute, picture: ettin, blow: gatepost, look: Uses a church door for a plate.}
      - {name: Puck, order: mockers, move: 18, kind: fey, picture: sprite, blow: thorn, look: Has a thistle for a tail.}
      - {name: Hob, order: mockers, ac: 8, kind: fey, picture: goblin helmed, blow: ladle, look: Wears a pot for a helm.}
      - {name: Ape, order: mockers, hd: 2, move: 15, kind: fey, picture: ape, blow: distaff, look: Dressed as a physician.}
      - {name: Mouser, order: mockers, hd: 2, ac: 6, move: 15, kind: fey, picture: cat, blow: rebec, look: Has a worried human face.}
      - {name: Owl, order: mockers, hd: 2, move: 18 flying, kind: bird, picture: owl, blow: talons, look: Goes about in a mitre.}
      - {name: Imp, order: mockers, hd: 3, ac: 6, move: 15 flying, kind: fiend, picture: imp, blow: flesh-hook, look: Has faces on its knees.}
      - {name: Novice, order: the dead, ac: 9, kind: undead, picture: skeleton candlelit, blow: cold hands, look: Still late for matins.}
      - {name: Reaper, order: the dead, hd: 2, ac: 8, kind: undead, picture: skeleton hatted, blow: scythe, look: Barley grows through its ribs.}
      - {name: Bride, order: the dead, hd: 3, kind: undead, picture: ghost veiled, blow: embrace, look: Her garland is quite fresh.}
      - {name: Crusader, order: the dead, hd: 4, ac: 5, move: 9, kind: undead, picture: wight, blow: sword, look: Sand runs from his mail.}
      - {name: Prioress, order: the dead, hd: 4, ac: 6, kind: undead, picture: ghost key, blow: keys, look: Uses doors long walled up.}
      - {name: Earl, order: the dead, hd: 5, ac: 5, move: 9, kind: undead, picture: lich, blow: axe, look: Wrapped in lead to the chin.}
      - {name: Gryllus, order: prodigies, hd: 2, kind: aberration, picture: gryllus, blow: bite, look: A head on two legs.}
      - {name: Vine, order: prodigies, hd: 3, ac: 8, move: 3, kind: plant, picture: vine, blow: tendrils, look: Every bud is a face.}
      - {name: Brazen Head, order: prodigies, hd: 3, ac: 5, move: 6, kind: construct, picture: brazen-head, blow: butt, look: Says that time is past.}
      - {name: Wheel, order: prodigies, hd: 4, ac: 6, move: 18, kind: aberration, picture: wheel-of-eyes, blow: rim, look: Set all round with eyes.}
      - {name: Wyvern, order: prodigies, hd: 5, ac: 5, move: 18 flying, kind: dragon, picture: wyvern, blow: sting, look: Its tail ends in ivy.}
      - {name: Worm, order: prodigies, hd: 6, ac: 6, move: 9, kind: dragon, picture: worm, blow: coils, look: Knotted like a capital S.}

  natures:
    title: Natures
    origin: added
    # `guard` comes off the body's AC.
    columns: {picture: text, order: text, guard: 0, tags: text, special: text}
    rows:
      - {name: Wily, picture: footprints, order: beasts, special: "Sweeps out its tracks, and adds 1 to its die for surprise."}
      - {name: White, picture: white shining, order: beasts, special: "Whoever chases it saves, or is lost until dawn."}
      - {name: Crowned, picture: crowned, order: beasts, special: "No beast will face it: mounts and hounds kneel or bolt."}
      - {name: Rampant, picture: furious, order: beasts, special: Rears and attacks twice in the first round.}
      - {name: Sable, picture: black mad, order: beasts, tags: fear, special: "By night, save against fear on seeing it or flee for a round."}
      - {name: Sweet-breathed, picture: loving, order: beasts, special: "Those within 5 yards save, or come meekly within its reach."}
      - {name: Leprous, picture: mangy, order: creepers, special: "On a hit, save or go numb in one hand until nightfall."}
      - {name: Enamelled, picture: shining, order: creepers, guard: 1, special: "By torchlight it dazzles: shots at it are at −2 c-mod."}
      - {name: Brimstone, picture: fiery, order: creepers, special: Fire heals it. Its reek gives it away at 20 yards.}
      - {name: Rusting, picture: dusty, order: creepers, special: Each hit worsens metal armour by 1 AC until it is scoured.}
      - {name: Twice-cut, picture: scarred, order: creepers, special: "Killed by an edge, it becomes two of 1 HD and 1 hp."}
      - {name: Vault, picture: web, order: creepers, special: "Drops from above. Its first hit deals 1d6 more."}
      - {name: Outlawed, picture: thieving, order: strangers, special: Worth 10 gp a HD to the sheriff. Has a bolt-hole near.}
      - {name: Accursed, picture: stormy, order: strangers, tags: evil, special: No favour works within 10 yards of it.}
      - {name: Fickle, picture: dice, order: strangers, special: Rolls a new reaction whenever it is wounded.}
      - {name: Shriven, picture: holy, order: strangers, special: "Ready for death: at 0 hp it fights one round more."}
      - {name: Cunning, picture: magical, order: strangers, special: "Tries a gambit with each attack, most often to disarm."}
      - {name: Charmed, picture: amulet, order: strangers, guard: 1, special: A scroll at its neck turns the first spell cast on it.}
      - {name: Piping, picture: musical, order: mockers, special: "While it plays, retainers check morale each round or follow it."}
      - {name: Preaching, picture: preaching, order: mockers, special: "One hearer a round saves, or stands and listens."}
      - {name: Tilting, picture: helmed shield, order: mockers, guard: 1, special: "Rides a goose. Hit by its charge, save or fall flat."}
      - {name: Juggling, picture: marbles, order: mockers, special: "Catches any missile that misses, and throws it back at once."}
      - {name: Topsy-turvy, picture: puzzling, order: mockers, special: Gambits against it are reversed on any double.}
      - {name: Horn-blowing, picture: loud trumpet, order: mockers, special: "Hunts people. Its first blast brings 1d3 more."}
      - {name: Unhallowed, picture: horned, order: the dead, tags: evil, special: Flames within 5 yards of it go out.}
      - {name: Tolling, picture: bell, order: the dead, tags: fear, special: "Rings your knell: save against fear, or strike last this fight."}
      - {name: Worm-eaten, picture: swarming, order: the dead, tags: "evil, fear", special: "Opens its shroud: save against fear or flee for a round."}
      - {name: Incorrupt, picture: holy, order: the dead, special: Smells of violets. Regains 1 hp a round on holy ground.}
      - {name: Plague, picture: stinking, order: the dead, tags: evil, special: "After the fight the wounded save, or cannot heal for a week."}
      - {name: Perjured, picture: scroll, order: the dead, tags: evil, special: Only those who have told no lie today can turn it.}
      - {name: Unfinished, picture: white quill, order: prodigies, special: Half is bare outline. Missiles pass through it.}
      - {name: Eclipsing, picture: moon, order: prodigies, special: "Noon is midnight within 20 yards of it. Lamps still serve."}
      - {name: Prophesying, picture: talking, order: prodigies, tags: fear, special: "Foretells one foe’s end: save against fear or lose a round."}
      - {name: Interlaced, picture: knot, order: prodigies, guard: 1, special: "Has no end to get hold of: gambits against it always fail."}
      - {name: Thundering, picture: stormy, order: prodigies, special: "Once a fight, all near save or take 1d6 and are deafened."}
      - {name: Backward, picture: puzzling, order: prodigies, tags: evil, special: "Remembers what is to come, so nobody is prepared for it."}

  motives:
    title: Motives
    origin: added
    columns: {order: text}
    rows:
      - {name: Seeks its stolen young, order: beasts}
      - {name: Guards a sleeping hermit, order: beasts}
      - {name: Has escaped from a coat of arms, order: beasts}
      - {name: Is an hour ahead of the hunt, order: beasts}
      - {name: Was cursed by a saint and is sorry, order: beasts}
      - {name: Keeps Lent and is counting the days, order: beasts}
      - {name: Broods on a mislaid chalice, order: creepers}
      - {name: Was summoned to court and is going, order: creepers}
      - {name: Is the first of a promised plague, order: creepers}
      - {name: Hungers for vellum and leather, order: creepers}
      - {name: Means to winter in a helmet, order: creepers}
      - {name: Creeps towards any singing, order: creepers}
      - {name: Demands a toll in an unknown coin, order: strangers}
      - {name: Must reach sanctuary by dusk, order: strangers}
      - {name: Takes one of you for a kinsman’s killer, order: strangers}
      - {name: Has a stolen saint in a sack, order: strangers}
      - {name: Has vowed to fight all comers, order: strangers}
      - {name: Carries a pardon it cannot read, order: strangers}
      - {name: Wants a mourner for a mock funeral, order: mockers}
      - {name: Means to put a hound on trial, order: mockers}
      - {name: Is laying siege to a dovecote, order: mockers}
      - {name: Would be taught its letters, order: mockers}
      - {name: Collects left shoes, order: mockers}
      - {name: Is looking for the page it fell from, order: mockers}
      - {name: Paid for masses that were never sung, order: the dead}
      - {name: Wants a boundary stone put back, order: the dead}
      - {name: Walks a pilgrimage it put off too long, order: the dead}
      - {name: Was buried facing the wrong way, order: the dead}
      - {name: Calls the living by name in turn, order: the dead}
      - {name: Is sold as relics in three towns, order: the dead}
      - {name: Portends a king long since dead, order: prodigies}
      - {name: Was left over from the sixth day, order: prodigies}
      - {name: Is owed a maiden and will take a mule, order: prodigies}
      - {name: Cannot abide bells, order: prodigies}
      - {name: Asks what it is an allegory of, order: prodigies}
      - {name: Is measuring the world for its end, order: prodigies}
