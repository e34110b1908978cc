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
          hp: >-
            values.hp_die + (level - 1)d(values.hp_die) if options.first_hp == "full" else (level)d(values.hp_die)
          silver: roll(values.purse_dice) * values.purse_times
      savings: {repeat: level - 1, add: {silver: roll(values.savings_dice) * values.silver_per_gold}}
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
      # The poorest take a light weapon, so as to afford a shield or armour too.
      weapon:
        buy: weapons
        pay: silver
        when: not _weapons or (level > 1 and not class.casts and not count(_weapons, it.heft != "Light"))
        where: >-
          not row.range
          and (row.heft == "Light" or row.price * 3 <= silver)
          and (row.heft != "Light" or silver < 150 or class.casts)
          and (row.slots == 1 or (body >= 9 and not class.casts and not _shield))
        weight: 1 if class.casts else row.price * row.slots
      bag:
        buy: gear
        pay: silver
        when: (body <= 8 or (level > 1 and not class.casts)) and not _holds
        where: row == ("Backpack" if body >= 7 and silver > 100 and not class.casts else "Sack")
      light:
        buy: gear
        pay: silver
        when: not count(items, it.light)
        where: row.light and (row.price > 5 if silver >= 400 else row.price <= 5)
      food: {buy: gear, pay: silver, where: row.shelf == "food"}
      shield:
        buy: armours
        pay: silver
        when: not _shield and max(_weapons, it.slots) == 1 and (silver < 150 or 1d3 > 1)
        where: row == "Shield"
      # The best armour within their means. Heavy is for those who mean to stand in front, and can spare the money.
      fitting:
        set:
          _suits: >-
            filter(tables.armours, it.av and it.slots and it.price <= silver and slots_used + it.slots <= body
            and it.av - min(_dodge, it.max_dv) < av - _dodge
            and (it != "Heavy armour" or (not class.casts and it.price + 50 <= silver)))
      armour:
        buy: armours
        pay: silver
        when: not _armour.slots
        where: row == first(sort(_suits, it.av))
      # A light weapon's twin for a free hand, or else something to shoot: the richer the shopper, the better.
      second_weapon:
        buy: weapons
        pay: silver
        when: not class.casts
        where: row.heft == "Light" if not _shield and not count(_weapons, it.heft != "Light") else row.range
        weight: row.price ** 2 if level > 1 else 1
      tool: {buy: gear, pay: silver, where: row.shelf == "tool"}
      medicine: {buy: gear, pay: silver, when: silver >= 100, where: row == "Healing potion"}
      treat: {buy: gear, pay: silver, where: row.shelf == "treat" or (row.shelf == "magic" and class.casts)}
      god: {draw: gods, as: god, when: '"Holy symbol" in items'}
      keepsakes: {draw: keepsakes, into: items, count: "count(values.keepsake_hds, it <= level)"}
      # What is held comes first, then what is worn or slung, and last what may go in a bag.
      packing:
        set:
          items: >-
            sort(items, 1 if it.heft and not it.range else 2 if it == "Shield" else 3 if it.av
            else 4 if it.range else 5 if it.holds else 6)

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
