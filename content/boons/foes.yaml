# Random foes are put together in old-style numbers and converted, or rolled like delvers. A body's `nature` decides
# which strains, motives and titles suit it.
tables:
  bodies:
    title: Body
    origin: added
    columns: {nature: wild, kind: text, picture: text, hd: 1, ac: 7, move: "12", attack: text, times: 1, trick: text}
    rows:
      - {name: Mastiff, kind: beast, picture: dog, hd: 2, move: 15, attack: bite, trick: Never loses your scent.}
      - {name: Hog, kind: beast, picture: boar, hd: 3, attack: tusks, trick: Fights one more turn at 0 hits.}
      - {name: Leopard, kind: beast, picture: leopard, hd: 3, move: 18, attack: claw, times: 2, trick: Drops on the last in line.}
      - {name: Toad, kind: beast, picture: toad, hd: 2, ac: 9, move: 6, attack: tongue, trick: Reels in prey from 4 paces.}
      - {name: Shrew, kind: vermin, picture: rat, ac: 9, attack: bite, trick: Gets in wherever a fist fits.}
      - {name: Weevil, kind: vermin, picture: beetle, ac: 4, move: 9, attack: snout, trick: Bores through doors in 2 turns.}
      - {name: Tarantula, kind: vermin, picture: spider, hd: 2, move: 15, attack: fangs, trick: Is never surprised.}
      - {name: Python, kind: serpent, picture: snake, hd: 4, move: 9, attack: coils, trick: "Grips until a {{ values.force_save }}."}
      - {name: Lobster, kind: water, picture: crab, hd: 2, ac: 3, move: 6, attack: claw, times: 2, trick: "Snips ropes, straps and poles."}
      - {name: Vulture, kind: bird, picture: eagle, move: fly 18, attack: beak, trick: Picks on the weakest.}
      - {name: Squid, kind: aberration, picture: octopus, hd: 3, ac: 9, move: 6, attack: arm, times: 3, trick: Inks out all lights when hurt.}
      - {name: Drake, kind: dragon, picture: wyvern, hd: 5, ac: 3, move: fly 18, attack: bite, trick: "Breathes once, for 1d6 hits."}
      - {name: Kobold, nature: wily, kind: brute, picture: kobold, move: 9, attack: pick, trick: Has a tripwire ready nearby.}
      - {name: Cyclops, nature: wily, kind: brute, picture: cyclops, hd: 5, ac: 5, attack: club, trick: Throws barrels 10 paces.}
      - {name: Cultist, nature: wily, kind: folk, picture: cultist, ac: 9, attack: sickle, trick: Never flees from its shrine.}
      - {name: Pixie, nature: wily, kind: fey, picture: sprite, ac: 3, move: fly 15, attack: hatpin, trick: Unseen until it laughs.}
      - {name: Demon, nature: wily, kind: fiend, picture: demon, hd: 4, ac: 3, attack: horn, times: 2, trick: Cannot cross a line of salt.}
      - {name: Naga, nature: wily, kind: serpent, picture: naga, hd: 4, ac: 5, attack: sabre, times: 2, trick: Tastes lies on the air.}
      - {name: Gazer, nature: wily, kind: aberration, picture: eye, hd: 3, move: fly 6, attack: glare, trick: Hits at 10 paces. Fears mirrors.}
      - {name: Skeleton, nature: dead, kind: undead, picture: skeleton, attack: cutlass, trick: Mindless. Immune to missiles.}
      - {name: Cadaver, nature: dead, kind: undead, picture: zombie, hd: 2, ac: 9, move: 6, attack: fist, trick: Mindless. Always acts last.}
      - {name: Phantom, nature: dead, kind: undead, picture: ghost, hd: 3, ac: 5, move: fly 12, attack: chill, trick: Passes walls but not curtains.}
      - {name: Skull, nature: dead, kind: undead, picture: skull, ac: 4, move: fly 15, attack: teeth, trick: Screams for help at once.}
      - {name: Wight, nature: dead, kind: undead, picture: wight, hd: 4, ac: 5, move: 9, attack: grip, trick: Those it kills rise to serve it.}
      - {name: Shade, nature: dead, kind: undead, picture: shade, hd: 2, attack: touch, trick: Hurt only in bright light.}
      - {name: Mannequin, nature: made, kind: construct, picture: statue, hd: 2, attack: shears, trick: Moves only when unwatched.}
      - {name: Automaton, nature: made, kind: construct, picture: automaton, hd: 3, ac: 3, move: 9, attack: ram, times: 2, trick: Idles every fourth turn.}
      - {name: Idol, nature: made, kind: construct, picture: golem, hd: 5, ac: 2, move: 6, attack: fist, trick: Spares anyone who kneels.}
      - {name: Jelly, nature: made, kind: ooze, picture: ooze, hd: 3, ac: 9, move: 3, attack: splash, trick: Seeps under doors.}
      - {name: Creeper, nature: made, kind: plant, picture: vine, hd: 2, move: 3, attack: vine, times: 2, trick: Reaches 5 paces. Dreads fire.}
      - {name: Whirlwind, nature: made, kind: spirit, picture: whirlwind, hd: 4, ac: 5, move: fly 18, attack: grit, trick: Missiles never hit it.}
      - {name: Scavenger, nature: rival, kind: folk, picture: commoner sack, trick: Lets you fight the guard first.}
      - {name: Bailiff, nature: rival, kind: folk, picture: soldier scroll, trick: Has a warrant for your boots.}
      - {name: Smuggler, nature: rival, kind: folk, picture: bandit barrel, trick: Knows a secret way down.}
      - {name: Prizefighter, nature: rival, kind: folk, picture: brawler, trick: Never refuses single combat.}
      - {name: Tomb Robber, nature: rival, kind: folk, picture: bandit shovel, trick: Is being chased by something.}

  strains:
    title: Strain
    origin: added
    columns: {picture: text, nature: wild, note: text, effect: text}
    rows:
      - {name: Emerald, picture: venomous, note: poison, effect: Its venom sells for 50 gold.}
      - {name: Circus, picture: striped musical, effect: "The first time you applaud, it loses a turn taking a bow."}
      - {name: Chameleon, picture: spotted puzzling, effect: It matches the wallpaper and surprises on 4 in 6.}
      - {name: Chilli-fed, picture: fiery, note: "{{ values.will_save }} or drop what you hold", effect: It will break off to reach water.}
      - {name: Jewelled, picture: shining gem, effect: "The gems in its hide are worth 200 gold, less 20 for each hit it takes."}
      - {name: Thunder, picture: stormy, effect: "Once a fight it booms: all within 3 paces make a {{ values.force_save }} or fall."}
      - {name: Masked, picture: mask, nature: wily, effect: It can borrow the voice of anyone it has heard.}
      - {name: Pickpocket, picture: thieving, nature: wily, note: "{{ values.will_save }} or lose a belt item", effect: It runs off once it has stolen two things.}
      - {name: Firework, picture: shining firecracker, nature: wily, effect: "It has one rocket. All in a line lose 2 hits; {{ values.stealth_save }} for half."}
      - {name: Apothecary, picture: potion, nature: wily, note: poison, effect: It sells a cure for its own poison at 30 gold.}
      - {name: Gambling, picture: dice, nature: wily, effect: Once a fight it makes you roll all your dice again.}
      - {name: Mesmerist, picture: magical, nature: wily, effect: "In place of attacking, it swings a watch: {{ values.will_save }} or change sides for a turn."}
      - {name: Pickled, picture: stinking jar, nature: dead, effect: It reeks of vinegar and never has surprise.}
      - {name: Chained, picture: chained, nature: dead, note: "{{ values.force_save }} or be shackled to it", effect: The key to its shackles is in its mouth.}
      - {name: Candlelit, picture: candlelit, nature: dead, effect: Snuff the flame on its head with a Stealth roll and it sleeps.}
      - {name: Embalmed, picture: stinking, nature: dead, note: poison, effect: Its fumes turn flames green at 20 paces.}
      - {name: Waltzing, picture: musical, nature: dead, note: "{{ values.will_save }} or dance away your next turn", effect: It cannot attack in total silence.}
      - {name: Icehouse, picture: frozen, nature: dead, effect: "Ice spreads 2 paces round it: run there and you fall."}
      - {name: Lodestone, picture: horseshoe, nature: made, effect: "Anyone in chain or plate needs a {{ values.force_save }} to step away from it."}
      - {name: Mirrored, picture: shining mirror, nature: made, effect: A spell that it saves against bounces back at the caster.}
      - {name: Scalding, picture: stinking kettle, nature: made, effect: "Whoever finishes it in melee makes a {{ values.stealth_save }} or loses 1 hit."}
      - {name: Cut-price, picture: tag, nature: made, effect: Each time it rolls a 1 it loses a hit and a piece flies off.}
      - {name: Chiming, picture: musical bell, nature: made, effect: "Each time it is hit, check for wandering monsters."}
      - {name: Self-mending, picture: spool, nature: made, effect: It gets back 1 hit in any turn when nobody hurts it.}

  motives:
    title: It wants
    origin: added
    columns: {nature: wild}
    rows:
      - {name: Wants whatever you had for lunch.}
      - {name: Wants you away from its young.}
      - {name: Wants that collar off.}
      - {name: Wants something shiny for its lair.}
      - {name: Wants to get past you and out.}
      - {name: Wants the warm spot by your light.}
      - {name: Wants a cut of your haul., nature: wily}
      - {name: Wants a hostage worth a ransom., nature: wily}
      - {name: Wants its boss to have an accident., nature: wily}
      - {name: Wants a licence to trade upstairs., nature: wily}
      - {name: Wants someone else to try the next door., nature: wily}
      - {name: Wants to be in the newspapers., nature: wily}
      - {name: Seeks the coins stolen from its eyes., nature: dead}
      - {name: Walks the way home and never arrives., nature: dead}
      - {name: Hunts the heir who skimped on the funeral., nature: dead}
      - {name: Waits for wages due a century ago., nature: dead}
      - {name: Guards a shop that is now a hole., nature: dead}
      - {name: Needs two witnesses to sign its will., nature: dead}
      - {name: Made to throw out anyone without a ticket., nature: made}
      - {name: Made to tidy. You are mess., nature: made}
      - {name: Made to fetch one thing. You have it., nature: made}
      - {name: Made to gift-wrap whatever moves., nature: made}
      - {name: Made to collect a long-settled debt., nature: made}
      - {name: Made to demonstrate itself to customers., nature: made}
      - {name: Works for your client too., nature: rival}
      - {name: Left a partner down here as a deposit., nature: rival}
      - {name: Has the other half of your map., nature: rival}
      - {name: Must pay a loan shark by dawn., nature: rival}
      - {name: Needs a new crew. Do not ask why., nature: rival}
      - {name: Bet heavily that you would die., nature: rival}

  sizes:
    title: Size
    origin: added
    columns: {hd: 0, damage: dice, wild: text, wily: text, dead: text, made: text}
    rows:
      - {roll: 1-3, name: Common, damage: 1d6}
      - {roll: 4-5, name: Big, hd: 2, damage: 1d8, wild: Great, wily: Veteran, dead: Elder, made: Heavy}
      - {roll: 6, name: Boss, hd: 5, damage: 2d6, wild: Monstrous, wily: Grand, dead: Ancient, made: Colossal}

procedures:
  old_attack:
    fields: {name: text, damage: dice, note: text}

  old_monster:
    fields: {name: text, hd: 1, ac: 9, move: text, morale: 0, appearing: text, special: text, kind: text}
    steps:
      size: {draw: sizes, as: size}
      numbers:
        set:
          name: join([value(body.nature, size), strain.name, body.name], " ")
          hd: body.hd + size.hd
          ac: body.ac
          move: body.move
          morale: 12 if body.nature == "made" else 9 + 1d3 if body.nature == "dead" else 5 + 1d3 + size.hd // 2
          special: body.trick + " " + strain.effect
          kind: body.kind
      attacks:
        repeat: body.times
        run: old_attack
        into: attacks
        with: {name: body.attack, damage: size.damage, note: strain.note}

  npc:
    about: A quick NPC, rolled like a delver and cut down to a stat block
    finish: stat_block
    fields: {level: 1}
    steps:
      person: {run: character, as: _who, with: {level: level}}
      numbers:
        set:
          name: _who.name
          hd: level  # which sets its save, as for any foe
          hits: _who.hits
          ac: _who.ac
          move: text(_who.move)
          morale: values.usual_morale + _who.will_bonus
          appearing: '"1"'
          kind: '"folk"'
          _arm: first(_who.items, it.hands)
          _blow: _who.force_bonus + (values.two_handed_bonus if _arm.heavy else 0)
          _tricks: take(sort(filter(_who.spells, mentions(it.effect, "save")), -it.level), 1)  # its best for a fight
      attacks:
        repeat: _who.attacks
        run: attack
        into: attacks
        with:
          name: lower(_arm.name)
          hits: 1 + _arm.damage
          note: text("+1 on the die" if _arm.aim else "", "strikes last" if _arm == "Dagger" else "")
      words:
        write:
          special: >-
            Level {{ level }} {{ lower(_who.people.name) }}. Stealth {{ _who.stealth }}, Find {{ _who.find }}.{{
            " One hit a turn deals " + signed(_blow) + "." if _blow else "" }}{{
            join(map(_tricks, " Casts " + it.name + " once. " + it.effect), "") }}

  foe:
    about: A random monster or rival delver
    finish: stat_block
    steps:
      body: {draw: bodies, as: body}
      strain: {draw: strains, as: strain, where: row.nature == body.nature, when: body.nature != "rival"}
      monster:
        when: body.nature != "rival"
        steps:
          old: {run: old_monster, as: _old, with: {body: body, strain: strain}}
          convert: {run: convert, as: _made, with: {old: _old}}
      rival: {run: npc, as: _made, with: {level: 1d10}, when: body.nature == "rival"}
      motive:
        draw: motives
        as: _motive
        where: row.nature == body.nature
      copy:
        set:
          name: _made.name + (", " + body.name if body.nature == "rival" else "")
          hd: _made.hd
          hits: _made.hits
          ac: _made.ac
          attacks: _made.attacks
          save: _made.save
          move: _made.move
          morale: _made.morale
          appearing: _made.appearing
          special: _made.special + (" " + body.trick if body.nature == "rival" else "")
          wants: _motive.name
          kind: body.kind
          picture: join([body.picture, strain.picture], " ")
