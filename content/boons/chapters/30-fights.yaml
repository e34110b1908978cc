chapters:
  fights:
    title: Fights
    panels:
      attacking:
        index: [Attacks, Hits]
        text: |
          Pick up **a d6 for each of your attacks**. Each die that comes up **over the target’s AC** takes off one hit.
          Throw them all at once or feed them in one by one, at a single foe or at several standing together. A monster
          has a hit for each of its hit dice, and nobody counts hit points.

          If you have a Force bonus, add it to the damage of **one melee attack a turn**, chosen after it has hit.
      hit_odds:
        heading: Will it land?
        index: []
        note: chance of at least one hit
        grid: range(values.base_ac, values.max_ac)
        over: range(1, 6)
        corner: Against
        side: 'AC {{ it }}, roll {{ it + 1 }}{{ "+" if it < 5 else "" }}'
        top: '{{ plural(it, "die", "dice") }}'
        cell: '{{ percent(1 - chance(1d6 <= row) ** it) if chance(1d6 <= row) ** it >= 0.01 else "99%+" }}'
      surprise:
        heading: Surprise
        text: |
          Catch someone napping and you get no free round. You get **{{ values.surprise_dice }} more dice**, and any of
          them can hit. Monsters get the same, so post a lookout.
      blades:
        heading: Blades and knuckles
        index: [Daggers, Unarmed attacks]
        text: |
          A hit is a hit, whatever you swing. Tell weapons apart by house rules, or by these.

          - **Daggers** always strike after swords and ordinary monsters.
          - **Two-handed swords** deal {{ signed(values.two_handed_bonus) }} on one attack a turn, your pick. *Or* they
            strike first at anyone who charges you, whoever has the initiative.
          - **Bare hands** roll one extra die and throw away the highest. *Or* they roll as usual, and hurt only if you
            then pass a Force roll.
      fight_rulings:
        origin: ruling
        index: [Death]
        text: |
          **At 0 hits you are dead.** Half damage rounds down. Surprise dice come once for each attacker, on the first
          attack only. For two-handed swords and bare hands, our sheets use the first idea: against
          AC {{ values.base_ac }}, a lone punch lands {{ percent(chance(2d6kl1 > values.base_ac)) }} of the time, and only
          {{ percent(chance(1d6 > values.base_ac) * chance(1d6 <= values.base_save)) }} the other way.
      brawl:
        style: example
        text: |
          Roxana has two attacks, +1 Force and a sword. She drops from an awning onto an ogre (4 hits, AC 4), so she rolls
          {{ 2 + values.surprise_dice }} dice. Two of them beat 4; Force makes one of those count double. Three hits! The
          ogre has one left, and has noticed.
      order:
        heading: Who goes when
        origin: added
        index: [Initiative, Movement]
        text: |
          A **turn** is a few seconds of fighting. Each turn, both sides roll a d6; the higher goes first, and delvers win
          ties. Daggers wait until everyone else is done.

          On your go, move up to **{{ values.move }} paces** ({{ values.slow_move }} if encumbered) and do one thing: attack,
          cast, rummage in your pack, or move again. Missiles use all your attack dice, but not with a foe at your elbow.
          Turn your back on one and it gets a parting die. Getting up after a fall takes your move.
      healing:
        heading: Healing
        origin: added
        text: |
          A meal and a night’s sleep below give back 1 hit. A bed at street level gives back the lot. When a delver dies,
          roll another, who arrives round the next corner. For a kinder game, allow a death save at 0 hits: pass, and you
          are only out cold until someone heals you.
      turning:
        heading: Turning the undead
        index: [Holy symbol]
        text: |
          Thrust a holy symbol at the undead and they must make a [reaction roll](#reaction_table). Neutral keeps them
          **held** at bay. Anything better has them **routed**: the mindless crumble, while those with wits or a lair close
          by run for it. Spells such as Light and Protection from Evil serve as a symbol.

          The one with the best save is their leader. {{ "It rolls that save, and if it passes, they all ignore you. (Or skip that die and take its save off your roll.)"
          if options.turning == "save" else "Take its save off your roll. (Or let it roll the save, and cancel the turning if it passes.)" }}
      turning_rulings:
        origin: ruling
        text: |
          Every delver gets one attempt each time undead are met. Roll {{ values.reaction_dice }} + your Will bonus: {{ values.neutral_from }} or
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
