tables:
  # The rows of the sheet's to-hit grid.
  stances:
    columns: {shown: formula, cmod: formula, label: text}
    rows:
      - name: Melee
        shown: true
        cmod: melee
        label: >-
          {{ first(_hand_weapons).name or "Melee" }} {{ signed(melee) }},
          {{ values.damage }}{{ signed(values.two_hands) if first(_hand_weapons).hands == 2 else "" }}
      - name: Two weapons
        shown: _paired
        cmod: melee + values.two_weapons
        label: "Both weapons {{ signed(melee + values.two_weapons) }}, {{ values.damage }}"
      - name: Ranged
        shown: _missiles
        cmod: ranged
        label: '{{ first(_missiles).name or "Ranged" }} {{ signed(ranged) }}, {{ values.damage }}'
      - name: Unaided
        shown: sweep >= 2 or retainer
        cmod: 0
        label: >-
          {{ capital(join(["sweep" if sweep >= 2 else "", "retainer" if retainer else ""], " or ")) }} +0

  # Each estate at level 1, for the page on making a character.
  first_powers:
    columns: {summary: text}
    rows:
      - name: War
        summary: >-
          High STR adds {{ values.knack }} to your c-mod in melee, and high DEX at range. You try gambits as you strike,
          and can sweep a crowd.
      - name: Worship
        summary: >-
          You sense evil, save at {{ signed(values.ward) }} against undead and aberrants, and have one favour a day:
          {{ join(tables.favours, ", ", " or ") }}.
      - name: Wizardry
        summary: >-
          You know {{ values.first_spells }} spells, or {{ values.first_spells + 1 }} with high INT, and have
          {{ 1 + values.spare_pulses }} pulses a day to cast them with. Minor magic is free.

referee:
  columns:
    Estate: "{{ estate }} {{ level }}"
    Hit points: "{{ hp }}"
    AC: "{{ ac }}"
    Melee, ranged: "{{ signed(melee) }}, {{ signed(ranged) }}"
    High scores: >-
      {{ join(map(filter(["str", "int", "wis", "dex", "con", "cha"], value(it) >= values.high), upper(it)), " ") or "none" }}
    Knows: "{{ calling.knows }}"
    Speaks: '{{ join(languages, ", ") }}'
    Powers: >-
      {{ join(spells, ", ") if spells else plural(favours, "favour", "favours") if favours else "gambits, sweep" }}
    Retainer: >-
      {{ join([retainer.name, text(retainer.hp, " hp"), text("morale ", retainer.morale)], ", ")
      if retainer else "none" }}
  panels:
    errands:
      heading: Known milestones
      note: "{{ values.xp_per_milestone }} xp each, to everyone"
      each: party
      text: "**{{ it.name }}.** {{ it.errand }}."
