moved:
  sheet.panels.blank_load.numbers.armour: cut

sheet:
  kicker: Boons and Hits · Level {{ level }} {{ "" if blank else lookup(tables.ranks, level).name }}
  subtitle: '{{ "People " if blank else "" }}{{ people.name }}, former {{ lower(past.name) }}'
  blurb: '{{ "" if blank else need.name }}'
  art: '{{ "dice" if blank else past.motif }}'
  portrait: "{{ people.name }} {{ _sex }} {{ 'armoured' if 'Plate' in items else 'wizard' if spell_level > 1 else '' }}"
  art_at: right
  panels:
    scores:
      area: left
      numbers:
        str: {label: STR, value: "{{ str }}"}
        int: {label: INT, value: "{{ int }}"}
        wis: {label: WIS, value: "{{ wis }}"}
        dex: {label: DEX, value: "{{ dex }}"}
        con: {label: CON, value: "{{ con }}"}
        cha: {label: CHA, value: "{{ cha }}"}
        gold: {label: Gold, value: "{{ gold }}", width: 1.5}
        xp: {label: XP, value: "{{ lookup(tables.ranks, level).xp }}", width: 1.5}
    fight:
      area: left
      style: big
      numbers:
        hits: {label: Hits, value: "{{ hits }}", boxes: 10 if blank else hits, width: 1.5}
        attacks: {label: Attack dice, value: "{{ attacks }}", note: over foe’s AC, width: 1.3}
        ac: {label: AC, value: "{{ ac }}", note: '{{ "foes roll over" if blank else text("hit on ", ac + 1, "+" if ac < 5 else "") }}'}
        move: {label: Move, value: "{{ move }}", note: paces, width: 0.8}
    saves:
      area: right
      across: 1
      numbers:
        save: {label: Save, value: "{{ save }} in 6", note: all dangers, when: options.saves == "unified"}
        force:
          label: Force
          value: "{{ force }} in 6"
          note: '{{ "grips, paralysis, stings" if options.saves == "four" else "lift, break" }}'
        stealth:
          label: Stealth
          value: "{{ stealth }} in 6"
          note: '{{ "thievery, breath" if options.saves == "four" else "thievery" }}'
        find:
          label: Find
          value: "{{ find }} in 6"
          note: '{{ "traps, noises, doors" if options.saves == "four" else "search, listen" }}'
        will:
          label: Will
          value: "{{ will }} in 6"
          note: '{{ "any other save" if options.saves == "four" else "bluff, lead" }}'
        death:
          label: Death
          value: "{{ death_save }} in 6"
          note: '{{ "instant death" if options.saves == "four" else "and poison" }}'
    weapons:
      area: left
      table: _weapons
      lines: 2 if blank else 0
      widths: [3.2, 1.9, 8.5]
      columns:
        Weapon: "{{ it.name }}"
        Damage: "{{ 1 + it.damage }}"
        Notes: >-
          {{ join([
          text("One hit each turn deals ", 1 + it.damage + force_bonus + (values.two_handed_bonus if it.heavy else 0),
          " instead.")
          if not it.range and (force_bonus or it.heavy) else "",
          signed(it.aim) + " to each attack die." if it.aim else "",
          text("Range ", it.range, " paces.") if it.range else "",
          it.note], " ") }}
    gear:
      heading: Gear
      area: left
      note: the belt is at hand; the pack takes a turn; more are bulky
      slots: filter(items, it.worn) + _stowed
      motif: "{{ it.motif or first(tables.motifs, it.name == outer.name).motif }}"
      places:
        worn: {label: Worn, takes: it.worn, lines: 1, free: true}
        belt: {label: Belt, takes: true, lines: values.belt}
        pack: {label: "Pack {{ n }}"}
      lines: values.belt + values.pack
      across: 3
      size: it.slots
      entry: '{{ it.name }}{{ text(" ×", it.uses) if it.uses else "" }}'
    load:
      area: left
      when: not blank
      text: >-
        **Bulky:** {{ lower(join(filter(items, it.bulky), ", ")) or "none" }}.
        {{ "You are encumbered, as counted above" if encumbered else
        text("Carry ", force_bonus + 1, " and you drop to Move ", values.slow_move,
        text(" and AC ", values.base_ac + sum(items, it.ac)) if ac > values.base_ac + sum(items, it.ac) else "") }}.
        {{ text("Your armour gives ", signed(sum(items, it.hits)), " hit.") if sum(items, it.hits) else "" }}
        {{ "No big weapons." if people.small else "" }}
    blank_load:
      area: left
      when: blank
      numbers:
        bulky: {label: Bulky items, value: "", note: more than your Force bonus encumber you, width: 2}
    tricks:
      when: not blank and count(items, it.note and not it.hands)
      across: 2
      # A long list of spells leaves no room to explain what any shop sells
      each: sort(filter(items, it.note and not it.hands and not (it.price and spell_level > 2)), 0 if it.picked else 1)
      text: >-
        **{{ it.name }}{{ text(", ", values.kit_chance + it.count - 1, " in 6") if it.picked else "" }}.**
        {{ it.note }}
    spells:
      heading: Spells
      note: >-
        tick when cast; back after a night’s rest · range {{ values.spell_range }} paces · work a magic item {{ spell_level }} in 6
      when: spell_level > 0
      panels:
        armoured:
          when: not blank and count(items, it.awkward)
          text: In plate or with a shield, casting works {{ save or will }} in 6. A miss wastes your go; you keep the spell.
        ready:
          each: spells
          text: >-
            **{{ it.name }}.** {{ it.effect }}{{
            text(" Yours deals ", level * values.fireball_hits_per_level, ".") if it == "Fireball" else "" }}
        unwritten: {when: blank, slots: "[]", lines: 6, across: 2, entry: "{{ it }}"}
    how:
      heading: How to play
      when: blank or spell_level < 4
      across: 2
      text: |
        **Saves and skills:** for “2 in 6”, roll a d6 and hope for 2 or less. 0 in 6 always fails.

        **Each turn** the sides roll a d6, and high goes first. Move and do one thing. To attack, roll your attack dice at one foe or a group. Every die *over* the
        target’s AC takes off a hit. Surprise adds {{ values.surprise_dice }} dice. Unarmed, add a die and drop the highest.

        **Hurt?** Tick a box for each hit lost. With none left, you die. A night’s rest clears one.

        **Talk:** roll {{ values.reaction_dice }}{{ " + Will bonus" if blank else signed(will_bonus) if will_bonus else "" }}.
        On {{ values.neutral_from }}+ they listen; on {{ values.friendly_from }}+ they like you. Show undead a holy symbol
        and those rolls halt or rout them,
        {{ "unless their leader saves" if options.turning == "save" else "but take their leader’s save off the roll" }}.

        **Gold** brought home is XP.{{ "" if blank or level >= count(tables.ranks) else
        text(" Level ", level + 1, " is at ", lookup(tables.ranks, level + 1).xp, ".") }}
    how_in_brief:
      when: not blank and spell_level >= 4
      text: >-
        **To attack,** roll your dice: each one *over* AC takes off a hit. **For “2 in 6”,** roll 2 or less on a d6.
        **At 0 hits** you die.
