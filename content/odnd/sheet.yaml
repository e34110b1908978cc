moved:
  sheet.panels.ledger.numbers.gold: sheet.panels.purse.numbers.gold
  sheet.panels.ledger.numbers.xp: sheet.panels.purse.numbers.xp
  sheet.panels.ledger.numbers.next_xp: sheet.panels.purse.numbers.next_xp

sheet:
  kicker: >-
    Level {{ level }}{{ "" if blank else text(" · ", hd, " HD") }} · Estate of {{ estate }}
  subtitle: >-
    {{ "Once" if blank else capital(estate.member) + ", once" }} {{ lower(calling.name) }}, who knows {{ calling.knows }}
  blurb: '{{ "" if blank else "Your errand, a milestone: " + errand.name + "." }}'
  art: "{{ calling.motif }}"
  portrait: "{{ estate.member }} {{ _sex }}"
  art_at: centre
  panels:
    scores:
      area: left
      across: 3
      numbers:
        str: {label: STR, value: "{{ str }}"}
        int: {label: INT, value: "{{ int }}"}
        wis: {label: WIS, value: "{{ wis }}"}
        dex: {label: DEX, value: "{{ dex }}"}
        con: {label: CON, value: "{{ con }}"}
        cha: {label: CHA, value: "{{ cha }}"}
    tracks:
      area: right
      across: 3
      numbers:
        hp: {when: blank or count(spells) < 6, label: Hit points, value: "{{ hp }}", boxes: 10 if blank else hp, width: 3}
        # So many spells leave no room for boxes.
        full_hp: {when: not blank and count(spells) >= 6, label: HP, value: "{{ hp }}"}
        hp_left: {when: not blank and count(spells) >= 6, label: HP left, value: "{{ none }}", width: 2}
        ac: {label: AC, value: "{{ ac }}"}
        favours: {when: not blank and _cleric, label: Favours a day, value: "{{ favours }}", bubbles: favours, width: 2}
        pulses: {when: not blank and _wizard, label: Pulses a day, value: "{{ pulses }}", bubbles: pulses, width: 2}
        sweep: {when: not blank and _warrior, label: Sweep attacks, value: '{{ sweep if sweep >= 2 else "–" }}', width: 2}
        powers: {when: blank, label: Favours or pulses, bubbles: 6, width: 2}
    ledger:
      area: left
      style: big
      numbers:
        save: {label: Save, value: "{{ values.save }}+"}
        prepared: {label: Prepared, value: "{{ values.prepared }}+", width: 1.25}
        death: {label: Death, value: "{{ values.death }}+"}
    purse:
      area: right
      numbers:
        gold: {label: Gold, value: '{{ gold or "" }}'}
        xp: {label: XP, value: '{{ xp or "" }}'}
        next_xp: {label: Next at, value: "{{ next_xp }}", width: 1.1}
    to_hit:
      heading: To hit
      note: "this or less on 2d6 (that is, {{ values.under }} their AC + your c-mod)"
      grid: take(tables.stances, 3) if blank else filter(tables.stances, it.shown)
      over: values.acs
      corner: '{{ "C-mod" if blank else "Weapon" }}'
      side: '{{ it.name + " +" if blank else it.label }}'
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

        **Sweep.** Among foes of 1 HD or less, each point of your melee c-mod may be one attack at +0, on
        any within reach.{{ "" if sweep >= 2 else " It is of use once that c-mod is +2." }}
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
      note: "a spell costs a pulse, or {{ values.blood_price }} hp when they are gone; it reaches {{ values.spell_yards }} yards"
      panels:
        spells:
          each: sort(spells, it.level)
          text: >-
            **{{ it.name }}** ({{ it.source }}{{ ", level" if count(spells) < 6 else "" }} {{ it.level }}{{
            text(", costs ", values.blood_price, " hp more") if it.level > level else "" }}). {{ it.effect }}
        minor:
          text: >-
            You cannot pay for a spell with hp that you lack. **Minor magic** is free, but never causes or spares a
            roll: {{ join(map(take(spells, 4 if count(spells) < 6 else 2), it.minor), "; ") }}.
    errand: {when: blank, text: "**Your errand,** a milestone: {{ errand.name }}"}
    estate:
      when: blank
      heading: Estate
      note: gambits and sweep, favours, or spells
      table: "[]"
      lines: 3
      widths: [1, 3]
      columns: {Name: "", What it does: ""}
    items:
      heading: Carried
      note: '{{ values.capacity }} things at most · you speak {{ join(languages, " and ") }}'
      slots: items
      lines: values.capacity
      across: 3
      copies: it.count
      motif: "{{ it.motif or first(tables.motifs, it.name == outer.name).motif }}"
      places:
        hands: {label: In hand, takes: it.guard or (it.hands and not it.range), lines: 2 if blank else hands_free}
        worn: {label: Worn, takes: it.ac, lines: 1}
        scrip: {label: Belt}
      with:
        hands_free: 1 if first(_hand_weapons).hands == 2 else 2
      entry: >-
        **{{ it.name }}:** {{ it.use or (text("AC ", it.ac, "; unprepared to creep or swim" if it.ac < 7 else "")
        if it.ac else text("lowers AC by ", it.guard)
        if it.guard else join(["one hand" if it.hands == 1 else "two hands",
        text(it.range, " yards") if it.range else ""], ", ")) }}
    past:
      when: not blank and (banked or keepsakes)
      text: >-
        **You also own** {{ join([text(banked, " gp in the bank") if banked else ""] + keepsakes, "; ") }}.
    retainer:
      when: blank or retainer
      numbers:
        name: {label: Retainer, value: "{{ retainer.name }}", width: 5}
        hp: {label: HP, value: "{{ retainer.hp }}", boxes: 6 if blank else retainer.hp, width: 4.3}
        ac: {label: AC, value: "{{ retainer.ac }}"}
        damage: {label: Staff, value: "{{ values.damage }}", width: 1.3}
        morale: {label: Morale, value: "{{ retainer.morale }}", width: 1.6}
    loyalty:
      when: not blank and retainer
      text: >-
        If you die, or nobody is left unhurt, your retainer rolls {{ values.under }} {{ retainer.morale }} on 2d6 or panics.
    play:
      heading: How to play
      when: blank or count(spells) < 5
      across: 2
      text: |
        **Fight.** Each round, move {{ values.move }} yards and act once. A hit deals {{ values.damage }}, or
        {{ values.two_hands }} more with a two-handed melee weapon. Two weapons give {{ signed(values.two_weapons) }} c-mod (combat modifier).

        **Save** by rolling high on 2d6. Knowledge, a tool or a fitting score of {{ values.high }}+ makes you prepared.

        **At 0 hp** you fight on, but save against death at each new wound. Nothing prepares you for that. Rest heals
        1 hp a day after the first.

        **Earn** {{ values.xp_per_gp }} xp for each gold piece you discover, {{ values.xp_per_hd }} for each hit die (HD)
        of foes overcome, and {{ values.xp_per_milestone }} for each milestone.
    play_in_brief:  # so many spells leave no room for more
      when: not blank and count(spells) in [5, 6, 7]
      text: >-
        **Each round,** move {{ values.move }} yards and act once. **Save** by rolling high on 2d6. **At 0 hp** you fight on,
        but save against death at each new wound.
