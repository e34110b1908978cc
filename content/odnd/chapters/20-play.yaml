chapters:
  saves:
    title: Of Saves
    panels:
      saving:
        index: [Saves, Preparation]
        text: |
          When harm comes that no armour turns, roll 2d6. You escape it on **{{ values.save }} or more**. If you are
          **prepared**, you need only **{{ values.prepared }}**. Knowledge may prepare you, or a high score, or the proper
          tool: say what you have, and the referee will judge it.

          A **save against death** needs {{ values.death }} or more, always. For that, nobody is prepared.
      save_odds:
        grid: "[0, values.ward]"
        over: "[values.save, values.prepared]"
        corner: Chance to save
        side: '{{ "A cleric, against undead or aberrants" if it else "Anyone" }}'
        top: '{{ "Unprepared" if it == values.save else "Prepared" }}'
        cell: "{{ it - row }}+ ({{ percent(chance(2d6 + row >= it)) }})"
      save_rulings:
        origin: ruling
        text: >-
          A high score is {{ values.high }} or more, and must suit the danger: DEX for a falling floor, WIS for a
          tempter. Foes save as characters do.

  combat:
    title: Of Combat
    panels:
      attacking:
        index: [Attacks, Armour class (AC), Damage, Weapons, Shields]
        text: |
          Add your c-mod to the target’s AC. Roll 2d6, and **if the roll is {{ values.under }} that number, you hit**.
          A lower AC is the safer: {{ values.bare_ac }} with no armour,
          {{ join(map(filter(tables.armours, it.ac), text(it.ac, " in ", lower(it.name))), ", ") }}. A shield lowers
          it by {{ lookup(tables.armours, "Shield").guard }}.

          Every weapon deals **{{ values.damage }} damage**. What differs is how you hold it.

          - **One-handed:** the other hand is free for a shield or a torch.
          - **Two-handed:** {{ signed(values.two_hands) }} damage.
          - **Two weapons:** {{ signed(values.two_weapons) }} c-mod.
      attack_rulings:
        origin: ruling
        text: >-
          A roll equal to the number {{ "misses" if values.short else "hits" }}, and no roll hits or misses of its own
          accord. Any estate may use two hands or two weapons, but the bonuses are for melee only, and two weapons make
          one attack.
      to_hit:
        heading: To hit
        note: this or less on 2d6, and its chance
        grid: range(0, 6)
        over: values.acs
        corner: C-mod
        side: "{{ signed(it) }}"
        top: "AC {{ it }}"
        cell: >-
          {{ "any" if it + row - values.short >= 12 else "–" if it + row - values.short < 2
          else text(it + row - values.short, " (", percent(chance(2d6 <= it + row - values.short)), ")") }}
      round:
        heading: The round
        origin: added
        index: [Initiative, Movement, Ambush]
        text: |
          Each round, each side rolls a die. The higher acts first; on a tie all blows land together. On your turn, move
          up to {{ values.move }} yards and do one thing: attack, cast, call on a favour, or move again. Endure takes no
          turn. A side that ambushes has a whole round before the other may answer.

          Fists deal {{ values.fist }}. You cannot shoot with a foe beside you. Nobody counts arrows, but after a shot of
          double six you have one left.
      wounds:
        heading: Wounds and rest
        index: [Death, Healing]
        text: |
          Damage comes off your hp. If you are **wounded with none left, save against death**:
          {{ values.death }} or more, a chance of {{ percent(chance(2d6 >= values.death)) }}.

          Each day of rest restores **1 hp**, except the first, which restores nothing.
      wound_rulings:
        origin: ruling
        text: >-
          Hp stop at 0, and you can still act there. The blow that brings you to 0 calls for no save; a failed save
          kills. Foes simply die at 0. A foe has {{ values.hit_die }} hp for each HD, and its c-mod is half its HD, rounded up, to at most
          {{ signed(values.foe_cmod_cap) }}.
      combat_example:
        style: example
        with:
          reiver: lookup(tables.bestiary, "Reiver").ac
          edge: 1 + values.knack
        text: >-
          Three reivers (1 HD, AC {{ reiver }}) close on Hawise. At {{ signed(edge) }} she needs {{ values.under }}
          {{ reiver + edge }}. She names a gambit, to kick one into the ditch, and rolls 1 and 5: a hit, and in he goes.
          Next round she sweeps the other two, with {{ edge }} attacks needing {{ values.under }} {{ reiver }}, and misses
          both. One hits her for 6, and her 4 hp are gone. If the other hits too, she must roll
          {{ values.death }} or more, or die.

  encounters:
    title: Of Encounters
    panels:
      surprise:
        heading: Surprise and distance
        text: |
          Roll one die for the party and one for what it meets. A side that wins by **{{ values.lead }} or more has
          surprise**, and may ambush or evade. Each side has it {{ percent(chance(1d6 - 1d6 >= values.lead)) }} of the time.

          Otherwise add the two dice. The meeting opens at **{{ values.distance }} feet for each pip** indoors, or
          **{{ values.distance }} yards** outdoors.
      surprise_ruling:
        origin: ruling
        text: With surprise, the distance is the lower die × {{ values.distance }}.
      distances:
        note: The distance for each pair of dice. A side named beside it has surprise.
        grid: range(1, 6)
        over: range(1, 6)
        corner: Feet or yards
        side: "Party {{ it }}"
        top: "Foes {{ it }}"
        cell: >-
          {{ values.distance * (row + it if abs(row - it) < values.lead else min(row, it)) }}{{
          ", party" if row - it >= values.lead else ", foes" if it - row >= values.lead else "" }}
      reaction:
        heading: Reaction
        table: tables.reactions
        roll: true
        widths: [1, 5, 1]
        columns: {They: "{{ it.name }}", That is: "{{ it.conduct }}", Odds: "{{ percent(it.chance) }}"}
      morale:
        heading: Morale
        index: [Panic]
        text: >-
          Two things shake a band of monsters or retainers: **the death of its leader**, and **finding that all are hurt**.
          Each member then makes a morale check of its own, a retainer with the CHA of whoever they serve. Those who fail
          panic. Roll a fresh reaction for each, and play it.
      morale_rulings:
        origin: ruling
        text: >-
          A creature holds if it rolls {{ values.under }} its morale on 2d6. One with no morale given saves instead, on
          {{ values.save }}+. All are hurt when everyone on that side has lost hp. Check once for each cause.
      morale_odds:
        grid: "[0]"
        over: range(3, 12)
        corner: Morale
        side: Holds
        top: "{{ it }}"
        cell: "{{ percent(chance(2d6 <= it - values.short)) }}"
      encounter_example:
        style: example
        text: >-
          In a cloister the party rolls 4 and three apostates roll 2. Nobody is surprised, at {{ 6 * values.distance }} feet.
          The reaction is 5, and they attack. When their prior falls, the other two check morale. One holds. The other
          fails, rolls 10 for his new reaction, and asks if he may carry anything.

  experience:
    title: Of Experience
    panels:
      earning:
        index: [Experience (xp), Milestones, Levels]
        text: |
          - Treasure is worth **{{ values.xp_per_gp }} xp a gold piece** (gp) as soon as you find it. You need not carry it off or spend it.
          - A known milestone is worth **{{ values.xp_per_milestone }} xp** when you reach it. It stands beside the road, not at its end.
          - A foe is worth **{{ values.xp_per_hd }} xp a HD**, whether you beat it by force or by other means.

          Each estate has its own price for level 2, and the figure doubles with every level after.
      levels:
        grid: tables.estates
        over: range(2, 10)
        corner: Level
        side: "{{ it.name }}"
        top: "{{ it }}"
        cell: "{{ row.xp * 2 ** (it - 2) }}"
      level_rulings:
        origin: ruling
        text: >-
          The figures are running totals, and go on doubling past the table. A treasure counts once. Divide the xp for
          treasure and foes among the party; everyone has a milestone’s whole. Each new level adds a HD and {{ values.hit_die }} hp. CON’s bonus
          comes only once.
      milestones:
        origin: added
        text: >-
          **Tell the players the milestones beforehand:** cross the fen; get inside the abbey; learn the dragon’s name.
          Each character’s [errand](#callings) is one. Whoever starts above level 1 takes a piece of gear from level 3 and a
          relic from level 5, and a wizard has found a spell at each even level.
