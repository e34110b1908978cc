tables:
  old_ac:
    title: Old armour class
    origin: ruling
    columns: {ac: 0, times: 1}
    rows:
      - {roll: 1, name: 1 or better, ac: 5, times: 1.5}
      - {roll: 2, name: Exactly 2, ac: 5}
      - {roll: 3-6, name: 3 to 6, ac: 4}
      - {roll: 7-8, name: 7 or 8, ac: 3}
      - {roll: 9, name: 9 or worse, ac: 2}

procedures:
  attack:
    fields: {name: text, hits: 1, note: text}

  convert:
    finish: stat_block
    steps:
      copy:
        set:
          name: old.name
          hd: old.hd
          move: old.move
          morale: old.morale
          appearing: old.appearing
          special: old.special
          kind: old.kind
          harmless: not old.attacks
      sort:
        set:
          # "By weapon" names no dice, and every weapon deals one die
          _strong: filter(old.attacks, mean(it.damage) >= mean(values.damage_die) or (not it.damage and mentions(it.name + " " + it.note, "weapon")))
          _weak: filter(old.attacks, mean(it.damage) < mean(values.damage_die) and (it.damage or not mentions(it.name + " " + it.note, "weapon")))
      strong:
        repeat: count(_strong)
        run: attack
        into: _kept
        with:
          name: nth(_strong, n).name
          hits: max(1, round(mean(nth(_strong, n).damage) / mean(values.damage_die)))
          note: nth(_strong, n).note
      weak:
        repeat: ceil(count(_weak) / 2)
        steps:
          pair:
            set:
              _pair: "[nth(_weak, 2 * n - 1), nth(_weak, min(2 * n, count(_weak)))]"
          merge:
            run: attack
            into: _kept
            with:
              name: join(distinct(map(_pair, it.name)), " and ")
              hits: 1 if count(_pair, it.damage) else 0
              note: join(distinct(map(_pair, it.note)), "; ")
      bonus:
        set:
          _bonus: count(values.bonus_attack_hd, old.hd >= it) if _kept else 0
          _traded: >-
            _bonus if options.extra_attacks == "damage" or (options.extra_attacks == "auto"
            and not mentions(old.special, "flurry") and (mentions(old.special, "slugger")
            or mentions(join(map(_kept, it.name + " " + it.note), " "), values.poison_words)
            or (mentions(old.special, values.poison_words) and not mentions(old.special, ["immun", "resist"])))) else 0
          _ordered: filter(_kept, it.hits) + filter(_kept, not it.hits)
          _takers: count(_kept, it.hits) or count(_kept)
      attacks:
        repeat: count(_kept) + _bonus - _traded
        run: attack
        into: attacks
        with:
          name: nth(_ordered, n).name
          # Traded attacks are dealt round like cards, to those that do damage
          hits: nth(_ordered, n).hits + (ceil((_traded - n + 1) / _takers) if n <= _takers else 0)
          note: nth(_ordered, n).note
      armour:
        set:
          ac: lookup(tables.old_ac, old.ac).ac
          hits: max(1, ceil(floor(old.hd) * lookup(tables.old_ac, old.ac).times))

  stat_block:
    fields:
      name: text
      hd: 0
      hits: 0
      ac: 2
      attacks: [{name: text, hits: 1, note: text}]
      harmless: false
      save: 0
      move: text
      morale: 0
      appearing: text
      special: text
      wants: text
      kind: text
      picture: text
    steps:
      size:
        set:
          hits: max(1, hits or floor(hd))
          hd: hd or hits
          save: save or lookup(tables.single_save, max(1, floor(hd))).save
      attacks:
        when: not attacks and not harmless
        repeat: 1 + count(values.bonus_attack_hd, hd >= it)
        run: attack
        into: attacks
        with: {name: '"attack"'}
      habits:
        set:
          move: move or join([values.move], "")
          morale: morale or values.usual_morale
          appearing: appearing or ("2d6" if hd <= 1 else "1d6" if hd < 4 else "1d3" if hd < 7 else "1")
      look:
        set:
          _looks: filter(tables.looks, mentions(name, it.words))
          _look: first(_looks, it.kind == kind) or first(_looks)
          _armed: count(attacks, mentions(it.name, values.weapon_words))
          kind: kind or _look.kind or ("beast" if not _armed else "brute" if mentions(name, "giant") else "folk")
          picture: picture or _look.name or kind
    derive:
      # Turns that one typical delver needs to drop it, times the delvers that it drops in a turn
      _toll: >-
        hits / (values.typical_attacks * chance(1d6 > min(ac, values.max_ac)))
        * sum(attacks, max(1, it.hits)) * chance(1d6 > values.typical_ac) / values.typical_hits
      # They fall one by one, so a gang of 3 gets in 3 + 2 + 1 shares of blows
      threat: count(range(0, 98), it * (it + 1) / 2 < _toll)
      _like_attacks: >-
        map(distinct(map(attacks, join([it.name, it.hits, it.note], "|"))),
        filter(attacks, join([it.name, it.hits, it.note], "|") == outer))
      _poisons: count(attacks, mentions(it.name + " " + it.note, values.poison_words)) > 0
    says: >-
      {{ name }}: {{ plural(hits, "hit", "hits") }}, AC {{ ac }}, save {{ save }} in 6, threat {{ threat }}.
      Dice: {{ join(map(_like_attacks, join([count(it), "×", first(it).name, "for",
      join([plural(first(it).hits, "hit", "hits"), first(it).note], ", ")], " ")), "; ") or "none" }}.
      {{ special }} {{ wants }}

values:
  poison_words: '["poison", "venom"]'
  weapon_words: '["weapon", "sword", "spear", "dagger", "axe", "mace", "club", "bow", "staff", "scimitar"]'
