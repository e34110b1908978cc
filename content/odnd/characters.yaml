tables:
  estates:
    title: The three estates
    # c-mod is HD over `divisor`, rounded down; `xp` reaches level 2.
    columns: {member: text, divisor: 1, xp: 0}
    rows:
      - {name: War, member: warrior, divisor: 1, xp: 2000}
      - {name: Worship, member: cleric, divisor: 2, xp: 1500}
      - name: Wizardry
        member: wizard
        divisor: 3
        xp: 2500
        steps:
          source: {draw: sources, as: source}
          first: {draw: spells, into: spells, where: row.source == source.name and row.level == 1}
          more:
            draw: spells
            into: spells
            count: values.first_spells - 1
            where: row.source == source.name and row.level <= 2
          foreign:
            when: int >= values.high
            draw: spells
            into: spells
            where: row.source != source.name and row.level <= 2
          found: {draw: spells, into: spells, count: level // 2, where: row.level <= level, weight: row.level}

  favours:
    title: Favours
    columns: {effect: text}
    rows:
      - {name: Control Fear, effect: No fear has any hold on you for the rest of today.}
      - {name: Bolster, effect: "You and each ally in sight regain 1 hp, up to the maximum."}
      - {name: Endure, effect: Roll your own failed death save again.}
      - name: Turn Undead
        effect: 2d6 undead of your HD or less can neither approach nor attack this encounter. No save.

  # What a pregenerated character takes beside armour and a hand weapon.
  second_items:
    origin: added
    columns: {liking: formula}
    rows:
      - name: Shield
        when: _weapon.hands == 1
        liking: 2 if estate == "Wizardry" else 5
        steps:
          take: {give: Shield}
      - name: Second weapon
        when: _weapon.hands == 1
        liking: 4 if estate == "War" else 1
        steps:
          take: {draw: weapons, into: items, where: row.hands == 1 and not row.range}
      - name: Missile weapon
        liking: 30 if estate == "War" and dex >= values.high else 1
        steps:
          take: {draw: weapons, into: items, where: row.range > 0}
      - name: Light
        when: _weapon.hands == 1
        liking: 2 if estate == "War" else 8
        steps:
          take: {draw: gear, into: items, where: row.light}
      - name: Gear
        liking: 2 if estate == "War" else 4
        steps:
          take: {draw: gear, into: items, where: not row.light}

procedures:
  character:
    about: A character of any estate, with a retainer if one is due
    fields: {gold: 0}      # so that house rules may set it
    steps:
      hit_points:
        set: {hd: level, hp: roll(values.hit_die)}
      scores:
        set: {str: 2d6, int: 2d6, wis: 2d6, dex: 2d6, con: 2d6, cha: 2d6}
      hardy:
        when: con >= values.high
        add: {hp: values.con_hp}
      growth:
        repeat: level - 1
        add: {hp: roll(values.hit_die)}
      speech:
        set: {languages: '["Common"]'}
      learned:
        when: int >= values.high
        steps:
          pick: {draw: languages, as: _language}
          learn:
            set: {languages: "languages + [_language.name]"}
      retainer:
        when: cha >= values.high
        run: retainer
        as: retainer
        with:
          morale: cha
          ac: min(filter(tables.armours, it.starting), it.ac) if level >= 3 else values.bare_ac
      estate: {draw: estates, as: estate}
      experience:
        set: {xp: estate.xp * 2 ** (level - 2) if level > 1 else 0}
      veteran_savings:
        set: {_savings: 1d6 * (xp // values.savings_xp)}
      # Chain is free and better, so leather is only for those who mean to creep.
      stealth:
        set: {_creeps: dex >= values.high and estate != "War" and 1d6 <= 4}
      veteran_plate: {buy: armours, pay: _savings, where: row == "Plate", when: not _creeps}
      armour:
        when: not count(items, it.ac)
        draw: armours
        into: items
        where: row.starting and (row == "Leather") == _creeps
      weapon:
        steps:
          pick:
            draw: weapons
            as: _weapon
            where: not row.range and (row.hands == 1 or estate == "War" or str >= values.high)
          take: {give: "{{ _weapon.name }}"}
      second_item: {draw: second_items, as: _second, weight: row.liking}
      veteran_arms:
        when: level >= 4
        steps:
          hand:
            set:
              _has_free_hand: max(_hand_weapons, it.hands) == 1 and not _paired and not count(items, it.guard or it.light)
          shield: {buy: armours, pay: _savings, where: row.guard > 0, when: _has_free_hand}
          missile:
            when: not (_has_free_hand or _missiles or _wizard)
            buy: weapons
            pay: _savings
            where: row.range > 0
      veteran_gear: {draw: gear, into: items, when: level >= 2, where: "not (row.light and count(items, it.light))"}
      veteran_relic: {draw: relics, into: items, when: level >= 5}
      veteran_keepsakes: {draw: keepsakes, into: keepsakes, count: 2 if level >= 6 else 1, when: level >= 2}
      veteran_wealth: {run: wealth, as: wealth, with: {gp: _savings}, when: level >= 2}
      calling: {draw: callings, as: calling}
      errand: {draw: errands, as: errand}
      name:
        steps:
          given: {draw: given_names, as: _given}
          family: {draw: family_names, as: _family}
          join:
            write: {name: "{{ _given }} {{ _family }}"}
    derive:
      _sex: first(tables.given_names, it.name + " " in name).sex
      _warrior: estate == "War"
      _cleric: estate == "Worship"
      _wizard: estate == "Wizardry"
      _hand_weapons: filter(items, it.hands and not it.range)
      _missiles: filter(items, it.range)
      _paired: sum(filter(_hand_weapons, it.hands == 1), it.count) >= 2
      ac: (min(filter(items, it.ac), it.ac) or values.bare_ac) - max(items, it.guard)
      melee: hd // estate.divisor + (values.knack if _warrior and str >= values.high else 0)
      ranged: hd // estate.divisor + (values.knack if _warrior and dex >= values.high else 0)
      sweep: melee + (values.two_weapons if _paired else 0) if _warrior else 0
      # The highest 2d6 that hits in melee with one weapon, from AC 9 down to AC 2.
      to_hit: map(values.acs, it + melee - values.short)
      favours: hd if _cleric else 0
      pulses: hd + values.spare_pulses if _wizard else 0
      gold: wealth.gp % values.load_gp
      banked: wealth.gp - wealth.gp % values.load_gp
      next_xp: estate.xp * 2 ** (level - 1)
    require:
      alive: hp >= 1
      armed: count(items, it.hands) >= 1
      unburdened: sum(items, it.count) <= values.capacity
    says: >-
      {{ name }}, level {{ level }} {{ estate.member }}. STR {{ str }}, INT {{ int }}, WIS {{ wis }}, DEX {{ dex }},
      CON {{ con }}, CHA {{ cha }}; {{ hp }} hp, AC {{ ac }}, melee {{ signed(melee) }}, ranged {{ signed(ranged) }}.
      Carries {{ lower(join(items, ", ")) }}.{{ text(" Has ", wealth.gp, " gp.") if wealth else "" }}{{
      " Spells: " + join(spells, ", ") + "." if spells else "" }}{{
      " Retainer: " + retainer.name + "." if retainer else "" }}

  wealth:
    about: What a veteran has left after shopping; give the gp
    fields: {gp: 0}
    says: "{{ gp }} gp, of which {{ gp % values.load_gp }} are in the purse and the rest in the bank."

  retainer:
    about: A classless follower; give the master's CHA as morale
    fields: {morale: 9, ac: 0}
    steps:
      body:
        set: {hd: 1, hp: roll(values.hit_die), ac: ac or values.bare_ac, cmod: 0}
      given: {draw: given_names, as: _given}
      station: {draw: stations, as: _station}
      name:
        write: {name: "{{ _given }} the {{ _station }}"}
    says: "{{ name }}: {{ hp }} hp, AC {{ ac }}, c-mod {{ signed(cmod) }}, morale {{ morale }}."
