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

  # A card explains these where its foe's text has one of the `words` and none of `unless`.
  old_terms:
    title: Old words
    origin: ruling
    columns: {words: list, unless: list, means: text}
    rows:
      - name: Dice of damage
        words: [1d, 2d, 3d, 4d, 5d, 6d, 7d, 8d, 9d, 10d]
        unless: [hits, gold, minutes]
        means: Each die of damage is about 1 hit.
      - name: Hit points
        words: [hp, 1hp, 2hp, 3hp, 4hp, 5hp, 6hp, 7hp, 8hp, 9hp, hit point]
        means: Every 3 hp are 1 hit.
      - name: Natural 20
        words: [natural 20, natural 19]
        means: For a 20, roll a 6 and then a 5 or 6.
      - name: Level drain
        words: [level drain, energy drain, drain 1 level, drain 2 level, drains 1 level, drains level]
        means: A lost level takes 1 from two scores.
      - name: Grips and paralysis
        words: [paraly, grab, grapple, constrict, swallow, "hug "]
        unless: [Force, immun]
        means: "{{ capital(values.force_save) }} against grips and paralysis."
      - name: Breath
        words: [breath weapon, breathes, breathe fire, fire breath, 1 breath, "with: breath"]
        unless: [half, water]
        means: "{{ capital(values.stealth_save) }} halves breath."
      - name: Any other save
        words: [save or, save vs, save versus, save against, save for]
        unless: [Force, Stealth, Will save, poison, paraly, breath]
        means: '{{ "Its victims save with Will." if options.saves == "four" else "" }}'
      - name: Listed AC
        words: [listed AC]
        means: The listed AC is the old book’s.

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
          move: >-
            join(map(old.moves, join([it.name, it.speed], " ")))
            or old.move + (" (3 feet to a pace)" if "'" in old.move else "")
          morale: old.morale
          appearing: old.appearing
          special: old.special
          kind: old.kind
          picture: old.picture
          harmless: not old.attacks
      sort:
        set:
          # "By weapon" names no dice, and every weapon deals one die
          _strong: >-
            filter(old.attacks, mean(it.damage) >= mean(values.damage_die) if it.damage
            else mentions(it.name + " " + it.note, values.weapon_words))
          _weak: >-
            filter(old.attacks, mean(it.damage) < mean(values.damage_die) if it.damage
            else not mentions(it.name + " " + it.note, values.weapon_words))
      strong:
        each: _strong
        run: attack
        into: _kept
        with:
          name: it.name
          hits: max(1, round(mean(it.damage) / mean(values.damage_die)))
          note: it.note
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
            and not mentions(old.special, "flurry") and (old.slugger or mentions(old.special, "slugger")
            or mentions(join(map(_kept, it.name + " " + it.note), " "), values.poison_words)
            or (mentions(old.special, values.poison_words) and not mentions(old.special, ["immun", "resist"])))) else 0
          _ordered: filter(_kept, it.hits) + filter(_kept, not it.hits)
          _takers: count(_kept, it.hits) or count(_kept)
          # Bonus dice copy the attacks that do damage, so that a death ray is not doubled
          _dice: _ordered + map(range(1, _bonus - _traded), nth(take(_ordered, _takers), it))
      attacks:
        repeat: count(_dice)
        run: attack
        into: attacks
        with:
          name: nth(_dice, n).name
          # Traded attacks are dealt round like cards, to those that do damage
          hits: nth(_dice, n).hits + (ceil((_traded - n + 1) / _takers) if n <= _takers else 0)
          note: nth(_dice, n).note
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
          move: move or text(values.move)
          morale: morale or values.usual_morale
          appearing: appearing or ("2d6" if hd <= 1 else "1d6" if hd < 4 else "1d3" if hd < 7 else "1")
    derive:
      # Turns that one typical delver needs to drop it, times the delvers that it drops in a turn. No die drops two.
      _toll: >-
        hits / (values.typical_attacks * chance(1d6 > min(ac, values.max_ac)))
        * sum(attacks, min(it.hits, values.typical_hits)) * chance(1d6 > values.typical_ac) / values.typical_hits
      # A gang of n drops it n times as fast, and has n to lose
      _worth: sqrt(_toll)
      _band: _worth * usual(appearing)
      threat: max(1, min(99, ceil(_worth)))
      _words: join(map(attacks, it.name + " " + it.note) + [special], " ")
      _old_terms: filter(tables.old_terms, it.means and mentions(_words, it.words) and not mentions(_words, it.unless))
      _like_attacks: group(attacks, [it.name, it.hits, it.note])
      _poisons: count(attacks, mentions(it.name + " " + it.note, values.poison_words)) > 0
    says: >-
      {{ name }}: {{ plural(hits, "hit", "hits") }}, AC {{ ac }}, save {{ save }} in 6, threat {{ threat }}.
      Dice: {{ join(map(_like_attacks, text(count(it), " × ", first(it).name, " for ",
      join([plural(first(it).hits, "hit", "hits"), first(it).note]))), "; ") or "none" }}.
      {{ special }} {{ wants }}

values:
  poison_words: '["poison", "venom"]'
  weapon_words: '["weapon", "sword", "spear", "dagger", "axe", "mace", "club", "bow", "staff", "scimitar"]'

foes:
  old_style: true
  needs: [hits, ac]
  # A usual band of them is neither a trifle nor more than about half of the party's match
  suits: _band >= (level - 1) / 3 and _band <= 2.7 + level * 0.7 and hd <= level + 2
  spread: [body, strain]
  kinds: looks
  units:
    foot: {many: paces, one: pace, per: 3}
    round: {many: turns, one: turn}
    turn: {many: minutes, times: 10}
