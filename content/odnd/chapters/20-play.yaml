chapters:
  combat:
    title: Of Combat
    starts: left
    spots: [fight]
    panels:
      attacking:
        index: [Attacks, AC, Damage]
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
          one attack. A foe’s c-mod is half its HD, rounded up, to at most {{ signed(values.foe_cmod_cap) }}.
      to_hit:
        heading: To hit
        index: []
        note: roll this or less on 2d6
        grid: range(0, 6)
        over: values.acs
        corner: C-mod
        side: "{{ signed(it) }}"
        top: "AC {{ it }}"
        cell: >-
          {{ "any" if it + row - values.short >= 12 else "–" if it + row - values.short < 2
          else it + row - values.short }}
      circumstances:
        index: [Running away]
        origin: added
        text: |
          **Cover and darkness.** Against a foe behind cover, or one that you cannot see, attack at
          {{ signed(values.dark) }} c-mod.

          **Running away.** Each foe beside you attacks once as you leave. The faster side then gets
          away, or catches up. At equal speed the hunted must save, and dropping food or gold prepares them.
      round:
        heading: The round
        keep: true
        origin: added
        index: [Initiative, Movement]
        text: |
          Each round, each side rolls a die. The higher acts first; on a tie all blows land together. On your turn, move
          up to {{ values.move }} yards and do one thing: attack, cast, call on a favour, or move again. Endure takes no
          turn. A side that ambushes has a whole round before the other may answer.

          Fists deal {{ values.fist }}. You cannot shoot with a foe beside you. One who is knocked flat spends the next
          move in getting up.
      round_steps:
        origin: added
        flow:
          sides: {label: Sides, picture: dice, text: "A die each. The higher side takes its turns, then the lower."}
          turns:
            label: Strike
            picture: sword
            text: "Move, then roll 2d6 {{ values.under }} AC + c-mod. A warrior may name a gambit."
          wounds:
            label: Wound
            picture: heart
            text: "A hit deals {{ values.damage }}. Already at 0 hp? Roll {{ values.death }}+ or die."
          nerve:
            label: Morale
            picture: footprints
            text: "Leader slain, or all hurt? Foes and retainers roll 2d6 {{ values.under }} morale, or panic."
        again: until one side is dead, fled or talking
      tricks:
        text: >-
          A warrior’s **gambit** works if either die shows 1, and backfires on double six (see [War](#war)). One who
          **panics** takes a new reaction on 2d6:
          {{ join(map(tables.reactions, join([it.roll, lower(it.name)], " ")), ", ") }} (see [Morale](#morale)).
      leech: {picture: wounds, beside: right, width: 27}
      wounds:
        heading: Wounds and rest
        index: [Death, Healing]
        text: >-
          Damage comes off your hp. If you are **wounded with none left, save against death**: {{ values.death }} or more
          on 2d6. Each day of rest restores **1 hp**, except the first, which restores nothing.
      wound_rulings:
        origin: ruling
        text: >-
          Hp stop at 0, and you can still act there. The blow that brings you to 0 calls for no save; a failed save
          kills. Foes have {{ values.hit_die }} hp a HD, and simply die at 0.
      combat_example:
        style: example
        with:
          reiver: lookup(tables.bestiary, "Reiver").ac
          edge: 1 + values.knack
        text: >-
          Three reivers (1 HD, AC {{ reiver }}) close on Hawise, who wins the die. At {{ signed(edge) }} she needs
          {{ values.under }} {{ reiver + edge }}. She names a gambit, to kick one into the ditch, and rolls 1 and 5: a hit,
          and in he goes. The others miss. Next round she sweeps those two, with {{ edge }} attacks needing
          {{ values.under }} {{ reiver }}, and misses with 8 and 10. One hits her for 6, and her 4 hp are gone. If the other
          hits too, she must roll {{ values.death }} or more, or die.

  saves:
    title: Of Saves
    panels:
      wheel: {picture: luck, beside: right}
      saving:
        index: [Saves, Preparation]
        text: |
          When harm comes that no armour turns, roll 2d6. You escape it on **{{ values.save }} or more**. If you are
          **prepared**, you need only **{{ values.prepared }}**. Knowledge may prepare you, or a high score, or the proper
          tool: say what you have, and the referee will judge it.

          A **save against death** needs {{ values.death }} or more, always. For that, nobody is prepared.
      save_rulings:
        origin: ruling
        text: >-
          A high score is {{ values.high }} or more, and must suit the danger. Being prepared twice over is no better
          than once. Foes save as characters do.
      save_odds:
        grid: "[0, values.ward]"
        over: "[values.save, values.prepared]"
        corner: To save
        side: '{{ "A cleric, against undead or aberrants" if it else "Anyone" }}'
        top: '{{ "Unprepared" if it == values.save else "Prepared" }}'
        cell: "{{ it - row }}+"
      perils:
        note: Some common perils
        table: tables.perils
        columns:
          Peril: "{{ it.name }}"
          You are prepared by: "{{ it.guarded_by }}"
          If you fail: "{{ it.harm }}"
      save_example:
        style: example
        text: >-
          The belfry floor gives way. Odo had roped himself to a beam, so he needs {{ values.prepared }},
          and rolls 9. Hawise had been looking at the view. She needs {{ values.save }}, rolls the same 9, and falls ten
          feet for 1d6.

  encounters:
    title: Of Encounters
    spots: [talk]
    panels:
      surprise:
        heading: Surprise and distance
        text: >-
          Roll one die for the party and one for what it meets. A side that wins by **{{ values.lead }} or more has
          surprise**, and may ambush or evade. Otherwise add the two dice. The meeting opens at
          **{{ values.distance }} feet for each pip** indoors, or **{{ values.distance }} yards** outdoors.
      surprise_ruling:
        origin: ruling
        text: With surprise, the distance is the lower die × {{ values.distance }}.
      reaction:
        heading: Reaction
        note: roll for what strangers think of you
        table: tables.reactions
        roll: true
        columns: {They: "{{ it.name }}", † Which we take to mean: "{{ it.conduct }}"}
      morale:
        heading: Morale
        text: >-
          Two things shake a band of monsters or retainers: **the death of its leader**, and **finding that nobody is
          left unhurt**. Each member then makes a morale check of its own, a retainer with the CHA of whoever they serve.
          Those who fail panic. Roll a fresh reaction for each, and play it.
      morale_rulings:
        origin: ruling
        text: >-
          A creature holds if it rolls {{ values.under }} its morale on 2d6. One with no morale given saves instead, on
          {{ values.save }}+. To be hurt is to have lost any hp. Check once for each cause.
      encounter_example:
        style: example
        text: >-
          In a cloister the party rolls 4 and three apostates roll 2. Nobody is surprised, at {{ 6 * values.distance }} feet.
          The reaction is 5, and they attack. When their prior falls, the other two check morale. One holds. The other
          fails, rolls 10 for his new reaction, and asks if he may carry anything.
