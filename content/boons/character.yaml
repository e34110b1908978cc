tables:
  abilities:
    title: Abilities
    origin: ruling
    columns: {key: text}
    rows:
      - {name: Strength, key: str, steps: {raise: {add: {str: 1}}}}
      - {name: Intelligence, key: int, steps: {raise: {add: {int: 1}}}}
      - {name: Wisdom, key: wis, steps: {raise: {add: {wis: 1}}}}
      - {name: Dexterity, key: dex, steps: {raise: {add: {dex: 1}}}}
      - {name: Constitution, key: con, steps: {raise: {add: {con: 1}}}}
      - {name: Charisma, key: cha, steps: {raise: {add: {cha: 1}}}}

  peoples:
    title: Peoples
    die: 2d6
    columns: {key: text, weak: text, penalty: 0, small: false, about: text}
    rows:
      - {roll: 2-3, name: Minotaur, origin: added, key: str, weak: int, penalty: 3, about: Dockers with gilded horns.}
      - {roll: 4, name: Goblin, origin: added, key: wis, weak: cha, penalty: 2, small: true, about: They know what fell off which barge.}
      - {roll: 5, name: Dwarf, origin: added, key: con, weak: dex, penalty: 2, about: "Built the vaults, kept the plans."}
      - {roll: 6-8, name: Human, about: "Everywhere, selling something."}
      - {roll: 9, name: Hobbit, key: dex, weak: str, penalty: 3, small: true, about: Level with your purse.}
      - {roll: 10, name: Elf, origin: added, key: int, weak: con, penalty: 2, about: Still owed money by the founders.}
      - {roll: 11-12, name: Plumekin, origin: added, key: cha, weak: wis, penalty: 2, about: "Peacock folk, impossible to ignore."}

  single_save:
    title: The single save
    columns: {save: 0}
    rows:
      - {roll: 1, name: Up to 1, save: 1}
      - {roll: 2-4, name: 2 to 4, save: 2}
      - {roll: 5-7, name: 5 to 7, save: 3}
      - {roll: 8-10, name: 8 or more, save: 4}

  ranks:
    title: Levels
    origin: added
    columns: {xp: 0}
    rows:
      - {roll: 1, name: Chancer, xp: 0}
      - {roll: 2, name: Torch-waver, xp: 500}
      - {roll: 3, name: Door-kicker, xp: 1500}
      - {roll: 4, name: Old Hand, xp: 3000}
      - {roll: 5, name: Vault-cracker, xp: 5000}
      - {roll: 6, name: Big Spender, xp: 8000}
      - {roll: 7, name: Headliner, xp: 12000}
      - {roll: 8, name: Deep Captain, xp: 18000}
      - {roll: 9, name: Magnate, xp: 26000}
      - {roll: 10, name: Legend, xp: 36000}

procedures:
  character:
    about: A delver, shopped and ready
    steps:
      past: {draw: pasts, as: past}
      need: {draw: needs, as: need}
      scores:
        set:
          str: roll(values.score_dice)
          int: roll(values.score_dice)
          wis: roll(values.score_dice)
          dex: roll(values.score_dice)
          con: roll(values.score_dice)
          cha: roll(values.score_dice)
      people: {draw: peoples, as: people}
      heritage:
        when: people.key
        steps:
          swap:
            swap:
              - people.key
              - highest(str, int, wis, dex, con, cha)
          adjust:
            add:
              value(people.key): values.people_bonus
          weakness:
            when: people.weak
            add:
              value(people.weak): -people.penalty
      levels:
        repeat: level - 1
        steps:
          rolled: {draw: abilities, as: _rolled, where: value(row.key) < values.max_score}
          chosen:
            draw: abilities
            as: _chosen
            where: row != _rolled and value(row.key) < values.max_score
            # Players build on what they are good at, once they can take a few blows
            weight: (values.max_score if row.key == "con" and con < 10 else value(row.key)) ** 8
      name:
        steps:
          given: {draw: given_names, as: _given}
          family: {draw: family_names, as: _family}
          whole: {write: {name: "{{ _given }} {{ _family }}"}}
      boons:  # read once, as the steps below would each add them up again
        set:
          _picks: sum(_earned, it.kits)
          _top: spell_level
          _strong: force_bonus > 0
          _shy_caster: spell_level > 0 and (save or will) < 3
      kits:
        repeat: _picks
        draw: kits
        into: items
        repeats: true
        where: values.kit_chance + row.count <= values.best_chance and (not row.only or people == row.only)
        weight: 1 + 5 * row.count + (5 if row.only else 0)
      spells:
        repeat: _top
        draw: spells
        into: spells
        where: row.level == n
        count: values.ready_top if n == _top else values.ready_lower
      purse:
        set:
          gold: roll(values.gold_dice) + values.gold_per_level * (level - 1)
      savings: {add: {gold: "lookup(tables.ranks, level).xp // values.xp_per_gold_saved"}}
      magic_sword:
        when: level >= min(tables.swords, it.level) and 1d6 < level
        draw: swords
        into: items
        where: row.level <= level
        weight: row.level ** 2
      budget:  # armour has first call on the purse, after the cheapest weapon and light
        set:
          _arms: filter(tables.weapons, not it.range and it != "Dagger")
          _for_light: min(filter(tables.gear, it.light), it.price)
          _for_shield: 0 if _shy_caster or _nimble else min(filter(tables.armours, not it.worn), it.price)
          _spare: gold - min(_arms, it.price) - _for_light
          # Bulky armour is worth being slow for only if you have few hits to lose
          _can_haul: _strong or (hits <= 2 and not _nimble)
          _suits: >-
            filter(tables.armours, it.worn and it.price <= _spare
            and not (it.awkward and _shy_caster) and (_can_haul or not it.bulky))
          _suit: first(sort(_suits, -it.price), it.price + _for_shield <= _spare) or first(_suits)
          _for_armour: _suit.price + (_for_shield if _suit.price + _for_shield <= _spare else 0)
      weapon:
        buy: weapons
        pay: gold
        when: not _weapons
        where: >-
          row in _arms and row.price <= gold - _for_armour - _for_light and not (row.big and people.small)
          and (row.hands == 1 or _suit.ac == max(tables.armours, it.ac))
          and (not row.bulky or force_bonus > _suit.bulky)
        weight: row.price
      light: {buy: gear, pay: gold, where: row.light and row.price <= gold - _for_armour}
      armour: {buy: armours, pay: gold, where: row == _suit}
      shield:
        buy: armours
        pay: gold
        when: ac < values.max_ac and max(_weapons, it.hands) < 2 and not _shy_caster
        where: not row.worn
      wonders:
        repeat: min(2, level // 3, _room)
        draw: wonders
        into: items
        where: row.level > 0 and row.level <= level and row.spell <= _top
      keepsakes:
        repeat: min(2, level // 3)
        draw: keepsakes
        into: items
        where: row.level <= level
        weight: row.level
      missile:
        buy: weapons
        pay: gold
        when: _room > 1 and 1d6 <= (2 if "Shield" in items else 5)
        weight: row.price
        where: row.range and not (row.big and people.small) and not (row.hands == 2 and "Shield" in items)
      spare_blade:
        buy: weapons
        pay: gold
        when: _room > 3 and count(_weapons) == 1 and 1d6 <= 2
        where: row == "Dagger"
      gear:
        repeat: min(_room - 1, 1d3 + 1)
        buy: gear
        pay: gold
        where: not row.light and not row.bulky
    derive:
      _sex: first(tables.given_names, it.name + " " in name).sex
      _earned: filter(tables.boons, value(it.score) >= it.at)
      force_bonus: sum(_earned, it.force)
      will_bonus: sum(_earned, it.will)
      hits: values.base_hits + sum(_earned, it.hits) + sum(items, it.hits)
      attacks: values.base_attacks + sum(_earned, it.attacks)
      spell_level: max(_earned, it.spell_level)
      force: min(values.best_chance, values.base_save + force_bonus)
      stealth: min(values.best_chance, values.base_save + sum(_earned, it.stealth))
      find: min(values.best_chance, values.base_save + sum(_earned, it.find))
      will: min(values.best_chance, values.base_save + will_bonus)
      save: lookup(tables.single_save, level).save if options.saves == "unified" else none
      death_save: (save or will) - values.death_penalty
      _room: values.belt + values.pack - sum(items, it.slots)
      load: count(items, it.bulky) + max(0, -_room)
      encumbered: load > force_bonus
      _nimble: sum(_earned, it.ac)
      ac: min(values.max_ac, values.base_ac + sum(items, it.ac) + (0 if encumbered else _nimble))
      move: values.slow_move if encumbered else values.move
      _weapons: filter(items, it.hands)
      _kits: filter(items, it.picked)
      _stowed: sort(filter(items, it.slots), 0 if it.hands and not it.range else 1 if it.ac else 2 if it.hands else 3)
    require:
      armed: count(_weapons) >= 1
      paid: gold >= 0
      sized: not (people.small and count(items, it.big))
    says: >-
      {{ name }}, level {{ level }} {{ lower(people.name) }}. STR {{ str }}, INT {{ int }}, WIS {{ wis }}, DEX {{ dex }},
      CON {{ con }}, CHA {{ cha }}. {{ plural(hits, "hit", "hits") }}, {{ plural(attacks, "attack", "attacks") }},
      AC {{ ac }}. Force {{ force }}, Stealth {{ stealth }}, Find {{ find }}, Will {{ will }}{{ text(", single save ", save) if save else "" }}.
      Carries {{ items }} and {{ gold }} gold.{{ " Spells: " + join(spells, ", ") + "." if spells else "" }}
