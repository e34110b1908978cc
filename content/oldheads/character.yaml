procedures:
  character:
    about: An oldhead who has done the shopping and is ready to leave.
    steps:
      scores:
        set:
          body: roll(values.stat_dice)
          will: roll(values.stat_dice)
          luck: roll(values.luck_dice)
      start:
        set:
          hd: level
          hp: (level)d(values.hp_die)
          silver: roll(values.purse_dice) * values.purse_times
      background: {draw: backgrounds, as: background}
      quirk: {draw: quirks, as: quirk}
      reason: {draw: reasons, as: reason}
      class: {draw: classes, as: class}
      spells: {draw: spells, into: spells, count: hd, when: class.casts}
      mother_tongue: {draw: languages, into: languages, where: row == "Common", when: _tongues >= 1}
      other_tongues: {draw: languages, into: languages, count: _tongues - 1, when: _tongues >= 2}
      name:
        steps:
          given: {draw: given_names, as: _given}
          family: {draw: family_names, as: _family}
          whole: {write: {name: "{{ _given }} {{ _family }}"}}

      # An Ex-soldier of Body 3 is fully laden before picking up a weapon.
      make_room: {drop: Shield, when: _shield and slots_used >= body}
      weapon:
        buy: weapons
        pay: silver
        when: not _weapons
        where: >-
          not row.range and row.price * 2 <= silver
          and (row.slots == 1 or (body >= 9 and not class.casts and not _shield))
        weight: 1 if class.casts else row.price
      bag:
        buy: gear
        pay: silver
        when: body <= 8 and not _holds
        where: row == ("Backpack" if body >= 7 and silver > 100 else "Sack")
      light:
        buy: gear
        pay: silver
        when: not ("Candles" in items)
        where: row.shelf == "light" and (row.price <= 5 or silver >= 300)
      food: {buy: gear, pay: silver, where: row.shelf == "food"}
      armour:
        buy: armours
        pay: silver
        when: not _armour.slots
        where: row.av and row.slots
        weight: 4 - row.slots if class.casts else row.slots
      shield:
        buy: armours
        pay: silver
        when: not _shield and max(_weapons, it.slots) == 1 and 1d4 > 1
        where: row == "Shield"
      second_weapon:
        buy: weapons
        pay: silver
        when: not class.casts
        where: row.range or (row.heft == "Light" and not _shield and first(_weapons).heft == "Light")
      tool: {buy: gear, pay: silver, where: row.shelf == "tool"}
      treat:
        buy: gear
        pay: silver
        where: row.shelf == "treat" or (row.shelf == "magic" and class.casts)
        weight: 4 if row == "Healing potion" else 1
      god: {draw: gods, as: god, when: '"Holy symbol" in items'}

    derive:
      _sex: first(tables.given_names, it.name + " " in name).sex
      age: luck * values.years_per_luck
      av: _armour.av
      dv: min(_dodge + _shield_dv, _armour.max_dv) if options.shield_dv == "within-cap" else _dodge + _shield_dv
      mv: _armour.mv
      slots_used: >-
        sum(items, it.slots) + _coin_slots - min(_holds, sum(items, it.slots if it.stows else 0) + _coin_slots)
      _tongues: will // values.will_per_language
      _weapons: filter(items, it.heft)
      _armour: first(items, it.av) or lookup(tables.armours, "No armour")
      _shield: ("Shield" in items)
      _shield_dv: values.shield_dv if _shield else 0
      _dodge: min(body // values.body_per_dv, _armour.max_dv)
      _holds: sum(items, it.holds)
      _gold: silver // values.silver_per_gold
      _change: silver % values.silver_per_gold
      _coin_slots: (_gold + _change) // values.coins_per_slot
    require:
      armed: count(items, it.heft) >= 1
      paid: silver >= 0
      fits: slots_used <= body
    says: >-
      {{ name }} the {{ background }}, {{ age }}, {{ class }}. Body {{ body }}, Will {{ will }}, Luck {{ luck }};
      {{ hd }} HD, {{ hp }} Hp; AV {{ av }}, DV {{ dv }}, MV {{ mv }}′. Has {{ items }}; {{ silver }} silver.
      {{ "Casts " + join(spells, ", ") + "." if spells else "" }}
