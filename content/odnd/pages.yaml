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
        shown: true
        cmod: ranged
        label: '{{ first(_missiles).name or "Ranged" }} {{ signed(ranged) }}, {{ values.damage }}'
      - name: Unaided
        shown: sweep >= 2 or retainer
        cmod: 0
        label: >-
          {{ capital(join(["sweep" if sweep >= 2 else "", "retainer" if retainer else ""], " or ")) }} +0

sheet:
  kicker: "Level {{ level }} · Estate of {{ estate }}"
  subtitle: '{{ "" if blank else capital(estate.member) + ", once " + lower(calling.name) + ", who knows " + calling.knows }}'
  blurb: '{{ "" if blank else "Your errand, and a milestone: " + errand.name + "." }}'
  art: "{{ calling.motif }}"
  panels:
    scores:
      numbers:
        str: {label: STR, value: "{{ str }}"}
        int: {label: INT, value: "{{ int }}"}
        wis: {label: WIS, value: "{{ wis }}"}
        dex: {label: DEX, value: "{{ dex }}"}
        con: {label: CON, value: "{{ con }}"}
        cha: {label: CHA, value: "{{ cha }}"}
        ac: {label: AC, value: "{{ ac }}"}
        hd: {label: HD, value: "{{ hd }}"}
    tracks:
      numbers:
        hp: {label: Hit points, value: "{{ hp }}", boxes: 15 if blank else hp, width: 3}
        favours: {when: not blank and _cleric, label: Favours a day, value: "{{ favours }}", bubbles: favours, width: 2}
        pulses: {when: not blank and _wizard, label: Pulses a day, value: "{{ pulses }}", bubbles: pulses, width: 2}
        powers: {when: blank, label: Favours or pulses, bubbles: 5, width: 2}
        xp: {label: "XP · next level at {{ next_xp }}", value: '{{ xp or "" }}', width: 2.6}
    to_hit:
      heading: To hit
      note: "this or less on 2d6 (that is, {{ values.under }} their AC + your c-mod)"
      grid: take(tables.stances, 3) if blank else filter(tables.stances, it.shown)
      over: values.acs
      corner: c-mod and damage
      side: "{{ it.name if blank else it.label }}"
      top: "AC {{ it }}"
      cell: >-
        {{ "any" if it + row.cmod - values.short >= 12 else "–" if it + row.cmod - values.short < 2
        else it + row.cmod - values.short }}
    war:
      when: not blank and _warrior
      heading: War
      text: |
        **Gambit.** Name a trick before you attack: trip, disarm, shove. If either die shows 1 it works, hit or miss.
        On double six it is done to you.

        **Sweep.** Give up your melee c-mod to make that many attacks at +0 on adjacent foes of 1 HD or less:
        {{ join(["you make", sweep], " ") if sweep >= 2 else "of use once your c-mod is +2" }}.
    worship:
      when: not blank and _cleric
      heading: Worship
      note: choose each favour as you spend it
      panels:
        favours:
          each: tables.favours
          text: "**{{ it.name }}.** {{ it.effect }}"
        gifts:
          text: >-
            **Always.** You sense evil within {{ values.sense_yards }} yards. Against undead and aberrants you save on
            {{ values.save - values.ward }}+, or {{ values.prepared - values.ward }}+ if prepared, though not against death.
    wizardry:
      when: not blank and _wizard
      heading: Wizardry
      note: "a pulse a spell; {{ values.blood_price }} hp if you have none; no hp to pay, no spell"
      panels:
        spells:
          each: sort(spells, it.level)
          text: >-
            **{{ it.name }}** ({{ it.source }} {{ it.level }}{{
            join([", costs", values.blood_price, "hp more"], " ") if it.level > level else "" }}). {{ it.effect }}
        minor:
          text: >-
            **At will,** never causing or sparing a roll: {{ join(map(spells, it.minor), "; ") }}.
    estate:
      when: blank
      heading: Estate
      note: gambits and sweep, favours, or spells
      table: "[]"
      lines: 4
      widths: [1, 3]
      columns: {Name: "", What it does: ""}
    items:
      heading: Carried
      note: '{{ values.capacity }} things at most · you speak {{ join(languages, " and ") }}'
      slots: items
      lines: values.capacity
      across: 2
      size: it.count
      entry: >-
        {{ it.name }}: {{ it.use or (join(["AC", it.ac], " ") if it.ac else join(["AC", it.guard, "lower, counted above"], " ")
        if it.guard else join(["one hand" if it.hands == 1 else "two hands",
        join([it.range, "yards"], " ") if it.range else ""], ", ")) }}
    retainer:
      when: blank or retainer
      numbers:
        hp:
          label: "Retainer · {{ retainer.name }}"
          value: "{{ retainer.hp }} hp"
          boxes: 6 if blank else retainer.hp
          width: 5
        ac: {label: AC, value: "{{ retainer.ac }}"}
        damage: {label: Staff, value: "{{ values.damage }}"}
        morale: {label: "Holds morale on", value: "{{ retainer.morale - values.short }} or less", width: 2.2}
    play:
      heading: How to play
      style: small
      text: >-
        **Each round** move {{ values.move }} yards and act once.
        **Save** on 2d6: {{ values.save }}+, or {{ values.prepared }}+ if prepared by knowledge, tools or a fitting score
        of {{ values.high }}+.
        **At 0 hp** you fight on, but each new wound is a death save: {{ values.death }}+, never prepared, or die.
        **Rest** heals 1 hp a day after the first.
        **XP:** {{ values.xp_per_gp }} a gp discovered, {{ values.xp_per_hd }} a HD overcome,
        {{ values.xp_per_milestone }} a milestone.

card:
  kicker: '{{ join(["aberrant" if kind == "aberration" else kind, tags], " · ") }}'
  subtitle: >-
    {{ join(["Appearing " + appearing if appearing else "", "Move " + move if move else "", join([xp, "xp"], " ")], " · ") }}
  blurb: "{{ lore }}"
  art: "{{ picture or kind }}"
  grand: hd >= 8
  panels:
    numbers:
      numbers:
        hd: {label: HD, value: '{{ hd }}{{ signed(bonus) if bonus else "" }}'}
        ac: {label: AC, value: "{{ ac }}"}
        cmod: {label: C-mod, value: "{{ signed(cmod) }}"}
        morale: {label: Morale, value: '{{ morale or join([values.save, "+"], "") }}'}
        threat: {label: Threat, value: "{{ threat }}"}
    hp:
      numbers:
        hp: {label: Hit points, value: "{{ hp }}", boxes: hp if hp <= 80 else 0}
    to_hit:
      grid: "[cmod]"
      over: values.acs
      corner: AC
      side: Hits ≤
      top: "{{ it }}"
      cell: '{{ "any" if it + row - values.short >= 12 else "–" if it + row - values.short < 2 else it + row - values.short }}'
    blows:
      text: >-
        **{{ capital(join(map(blows, join([join([it.times, "×"], " ") if it.times > 1 else "", it.name, it.damage,
        "(" + it.note + ")" if it.note else ""], " ")), ", ")) }}.** {{ special }}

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
      {{ join([retainer.name, join([retainer.hp, "hp"], " "), join(["morale", retainer.morale], " ")], ", ")
      if retainer else "none" }}
  panels:
    errands:
      heading: Known milestones
      note: "{{ values.xp_per_milestone }} xp each, to everyone"
      each: party
      text: "**{{ it.name }}.** {{ it.errand }}."
