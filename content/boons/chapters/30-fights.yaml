chapters:
  fights:
    title: Fights
    starts: left
    spots: [fight]
    panels:
      order:
        heading: Turn order
        note: a turn is a few seconds of fighting
        origin: added
        index: [Movement]
        flow:
          sides: {label: Initiative, picture: dice, text: "A d6 a side. High goes first; delvers win ties."}
          move: {label: Move, picture: boot, text: "Up to {{ values.move }} paces, or {{ values.slow_move }} if encumbered."}
          act: {label: Act, picture: sword, text: "Attack, cast, dig in your pack, or move again."}
          reply: {label: Their go, picture: goblin, text: The other side moves and acts.}
          daggers: {label: Daggers, picture: dagger, text: They strike when everyone else is done.}
        again: until one side is dead, gone or making an offer
      footwork:
        origin: added
        text: |
          **Missiles** use all your attack dice, but not with a foe at your elbow. **Turn your back** on a foe and it gets a
          parting die. **Getting up** takes your move.
      attacking:
        heading: Attacks
        index: [Hits]
        text: |
          Pick up **a d6 for each of your attacks**. Each die that comes up **over the target’s AC** takes off one hit.
          Throw them all at once or feed them in one by one, at a single foe or at several standing together. A monster
          has a hit for each of its hit dice, and nobody counts hit points.

          If you have a Force bonus, add it to the damage of **one melee attack a turn**, chosen after it has hit.
      hit_odds:
        grid: '["A die hits on"]'
        over: range(values.base_ac, values.max_ac)
        corner: Against
        side: "{{ it }}"
        top: AC {{ it }}
        cell: '{{ it + 1 }}{{ " or more" if it < 5 else "" }}'
      surprise_picture: {picture: foes, beside: right, width: 20}
      surprise:
        heading: Surprise
        text: |
          Catch someone napping and you get no free round. You get **{{ values.surprise_dice }} more dice**, and any of
          them can hit. Monsters get the same, so post a lookout.
      brawl:
        style: example
        text: |
          Perpetua has two attacks, +1 Force and a sword. She drops from an awning onto an ogre (4 hits, AC 4), so she rolls
          {{ 2 + values.surprise_dice }} dice. Two of them beat 4; Force makes one of those count double. Three hits! The
          ogre has one left, and has noticed.
      blades:
        new_page: true
        heading: Blades and knuckles
        index: []
        text: |
          A hit is a hit, whatever you swing. Tell weapons apart by house rules, or by these.

          - **Daggers** always strike after swords and ordinary monsters.
          - **Two-handed swords** deal {{ signed(values.two_handed_bonus) }} on one attack a turn, your pick. *Or* they
            strike first at anyone who charges you, whoever has the initiative.
          - **Bare hands** roll one extra die and throw away the highest. *Or* they roll as usual, and hurt only if you
            then pass a Force roll.
      fight_rulings:
        origin: ruling
        text: |
          Our sheets use the first idea for two-handed swords and bare hands. Surprise dice come once for each attacker, on the first attack only.
          Half damage rounds down.
      healing:
        heading: Death and healing
        origin: added
        text: |
          **At 0 hits you are dead.** Roll another delver, who arrives round the next corner. For a kinder game, roll a d6
          first: on {{ values.mercy_chance }} or less you are only out cold until healed.
          **Poison:** {{ values.sting_save }} or lose
          {{ values.poison_hits }} more hits.

          A meal and a night’s sleep below give back 1 hit. A bed upstairs, the lot.
      morale:
        origin: added
        heading: Morale
        text: |
          Check when a side first loses someone and again when half are down; for a lone monster, at half its hits. Roll
          **{{ values.morale_dice }}: over its morale,** it runs or opens negotiations. Hirelings have morale
          {{ values.usual_morale }} plus their boss’s Will bonus, and also check when asked to go first.
      turning:
        heading: Turning the undead
        text: |
          Thrust a holy symbol at the undead and they must make a reaction roll. Neutral keeps them
          **held** at bay. Anything better has them **routed**: the mindless crumble, while those with wits or a lair close
          by run for it. Spells such as Light and Protection from Evil serve as a symbol.

          The one with the best save is their leader.
          {{ "It rolls that save, and if it passes, they all ignore you. (Or skip that die and take its save off your roll.)"
          if options.turning == "save" else "Take its save off your roll. (Or let it roll the save, and cancel the turning if it passes.)" }}
      turning_rulings:
        origin: ruling
        text: |
          Every delver gets one attempt each time undead are met.
          Roll {{ values.reaction_dice }} + your Will bonus: {{ values.neutral_from }} or
          more holds them, and {{ values.friendly_from }} or more routs them.
      turning_odds:
        heading: Will they go?
        index: []
        note: chance to hold them at least / to rout them
        grid: tables.single_save
        over: range(0, 3)
        corner: Leader’s HD
        side: "{{ it.name }}"
        top: Will {{ signed(it) }}
        cell: >-
          {{ join(map(map([values.neutral_from, values.friendly_from], it - outer), percent(
          chance(roll(values.reaction_dice) >= it) * chance(1d6 > row.save) if options.turning == "save" else
          chance(roll(values.reaction_dice) - row.save >= it))), " / ") }}
