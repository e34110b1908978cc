chapters:
  saves:
    title: Saves
    spots: [wounds]
    panels:
      four_saves:
        when: options.saves == "four"
        index: [Force, Stealth, Find, Will]
        text: |
          When something nasty is about to happen, roll a d6 and get your save or less. All four start at
          {{ values.base_save }} in 6, and boons push them up.

          - **Force** shakes off grapples, paralysis and injected poison. Its bonus also adds to one melee hit a turn.
          - **Stealth** dodges breath weapons and does all that thieves do.
          - **Find** spots traps, hears noises and turns up secret doors.
          - **Will** covers whatever is left. Against death it is at {{ signed(-values.death_penalty) }}. Its bonus sways
            strangers (reaction rolls) and steadies hirelings (morale).
      one_save:
        when: options.saves == "unified"
        index: [Force, Stealth, Find, Will]
        text: |
          When something nasty is about to happen, roll a d6 and get your **single save** or less. It goes by level
          alone. Death and poison are at {{ signed(-values.death_penalty) }}. The table stops short so that a magic item
          can still add 1.

          Your other four chances start at {{ values.base_save }} in 6 and rise with boons. They no longer save you, but
          they still earn their keep.

          - **Force** has a bonus that adds to one melee hit a turn and carries bulky loads.
          - **Stealth** does all that thieves do.
          - **Find** spots traps, hears noises and turns up secret doors.
          - **Will** has a bonus that sways strangers (reaction rolls) and steadies hirelings (morale).
      other_save:
        heading: Or use just one
        index: []
        when: options.saves == "four"
        text: |
          You may replace all four with a **single save** that goes by level, with death and poison at
          {{ signed(-values.death_penalty) }}. It stops short so that a magic item can still add 1. Force, Stealth, Find
          and Will keep their other jobs. The post’s author likes this way better; the four let you forget your level.
      save_table:
        index: [Single save]
        grid: '["Save", "Death, poison"]'
        over: tables.single_save
        corner: Level or HD
        side: "{{ it }}"
        top: "{{ it.name }}"
        cell: '{{ it.save - (0 if row == "Save" else values.death_penalty) }} in 6'
      save_rulings:
        origin: ruling
        index: [Death save]
        text: |
          Your *bonus* is what boons add to the starting {{ values.base_save }}. No chance is better than
          {{ values.best_chance }} in 6, and 0 in 6 simply fails: don’t reach for the die.
          {{ "We print four saves as the standard; poison that you swallow or breathe is then a plain Will save." if
          options.saves == "four" else "" }} Boons never add to the single save. Monsters always use it, with hit dice (HD)
          for level.
      poison:
        heading: Poison
        origin: added
        text: |
          Bitten or stung by something poisonous? Then {{ values.sting_save }} or lose {{ values.poison_hits }} more hits.

      other_rolls:
        heading: Anything else
        origin: added
        index: []
        text: Roll Force to lift a gate or burst a door, and Will to bluff or bark an order. If it isn’t risky, don’t roll.
