tables:
  # Old-style damage, by its average rounded down.
  old_damage:
    title: Old damage
    origin: added
    columns: {like: text, damage: dice}
    rows:
      - {roll: 1-2, name: under 3, like: "1, 1d3, 1d4", damage: 1d3}
      - {roll: 3, name: under 4, like: "1d6, 1d4+1", damage: 1d6}
      - {roll: 4-5, name: under 6, like: "1d8, 1d10, 2d4", damage: 1d6+1}
      - {roll: 6-9, name: under 10, like: "1d12, 2d6, 2d8", damage: 2d6}
      - {roll: 10-13, name: under 14, like: "3d6, 2d10, 3d8", damage: 3d6}
      - {roll: 14-20, name: 14 or more, like: "4d6, 6d6", damage: 4d6}

values:
  # Not the bare word, which is also in “detect evil”.
  evil_words: '["lawful evil", "neutral evil", "chaotic evil", "alignment: evil"]'

procedures:
  stat_block:
    about: Completes a foe from its name, HD, AC and morale
    fields:
      name: text
      hd: 1
      bonus: 0             # hp beyond the dice
      hp: 0
      ac: 9
      morale: 0            # 0 for none: it saves instead
      blows: [{name: text, times: 1, damage: dice, note: text}]
      move: text
      appearing: text
      kind: text
      picture: text
      tags: text
      haunt: text
      special: text
      lore: text
    steps:
      hit_points:
        when: hp < 1
        set:
          hp: max(1, (floor(hd))d6 + ceil(1d6 * (hd - floor(hd))) + bonus)
      plain_blow:
        when: not blows and "no attack" not in tags
        run: blow
        into: blows
        with: {name: '"attack"', damage: values.damage}
      usual_number:
        when: not appearing
        write:
          appearing: "{{ lookup(tables.statures, ceil(hd)).appearing }}"
    derive:
      cmod: min(values.foe_cmod_cap, ceil(hd / 2))
      # The highest 2d6 that hits, from AC 9 down to AC 2.
      to_hit: map(values.acs, it + cmod - values.short)
      xp: round(hd * values.xp_per_hd)
      # Wounds a round, each way, against the typical new character. No blow counts for more than all of their hp.
      _deals: >-
        chance(2d6 <= values.typical_ac + cmod - values.short)
        * sum(blows, it.times * min(mean(it.damage), values.typical_hp) / values.typical_hp)
      _takes: max(1 / 36, chance(2d6 <= ac + values.typical_cmod - values.short)) * values.typical_damage
      _mean_hp: max(1, hd * mean(values.hit_die) + bonus)
      # A band of n fells it n times as fast and has n to lose, so it is their match when n * n reaches this.
      _match: _deals * _mean_hp / _takes
      _worth: sqrt(_match)
      _band: _worth * usual(appearing)
      threat: 1 / 2 if _worth <= 1 / 2 else min(99, ceil(_worth))
    require:
      alive: hp >= 1
    says: >-
      {{ name }}: HD {{ hd }}, {{ hp }} hp, AC {{ ac }}, c-mod {{ signed(cmod) }}, morale {{ morale or "none" }},
      threat {{ threat }}. {{ special }}

  blow:
    about: One line of a foe's attacks
    fields: {name: text, times: 1, damage: dice, note: text}
    says: "{{ times }} × {{ name }} {{ damage }} {{ note }}"

  convert:
    about: Turns an old-style monster into a foe of this game
    steps:
      keep:
        set:
          name: old.name
          hd: old.hd
          bonus: old.bonus
          hp: old.hp
          morale: old.morale
          move: join(map(old.moves, join([it.name, it.speed], " "))) or old.move
          appearing: old.appearing
          special: old.special
          kind: old.kind
          picture: old.picture
      armour:
        set:
          ac: max(min(values.acs), min(max(values.acs), old.ac))
      altered_armour:
        when: ac != old.ac
        write:
          lore: "It would have AC {{ signed(old.ac) if old.ac < 0 else old.ac }}, but the scale stops at {{ ac }}."
      sorts:
        set:
          _sorts: group(old.attacks, [it.name, it.damage, it.note])
      blows:
        each: _sorts
        steps:
          gather:
            set:
              _like: it
              _one: first(_like)
          convert:
            run: blow
            into: blows
            with:
              name: _one.name
              times: count(_like)
              damage: lookup(tables.old_damage, floor(mean(_one.damage))).damage if mean(_one.damage) else ""
              note: _one.note
      tags:
        set:
          _powers: lower(join(map(old.attacks, it.name + " " + it.note) + [old.special], " "))
          _evil: lower(old.kind) in ["undead", "fiend"] or count(values.evil_words, it in _powers) > 0
          _frightens: mentions(_powers, ["fear", "terror"]) and not mentions(_powers, ["immun", "fearless"])
          tags: join(["evil" if _evil else "", "fear" if _frightens else "", "" if blows else "no attack"], ", ")
    finish: stat_block

  foe:
    about: A drollery, which is a random creature from the margins
    steps:
      body: {draw: bodies, as: body}
      nature: {draw: natures, as: nature, where: row.order == body.order}
      motive: {draw: motives, as: motive, where: row.order == body.order}
      growth: {draw: growths, as: _growth}
      numbers:
        set:
          hd: body.hd * _growth.times + _growth.more
          ac: body.ac - nature.guard
          morale: lookup(tables.orders, body.order).morale
          kind: body.kind
          picture: body.picture + " " + nature.picture
          move: body.move
          tags: nature.tags
          special: nature.special
      stature: {draw: statures, as: _stature, at: hd}
      blow:
        run: blow
        into: blows
        with: {name: body.blow, times: _stature.times, damage: _stature.damage}
      words:
        write:
          name: '{{ join([_growth.title, nature.name, body.name], " ") }}'
          appearing: "{{ _stature.appearing }}"
          lore: "{{ body.look }} {{ motive.name }}."
    finish: stat_block
    says: >-
      {{ name }}: HD {{ hd }}, {{ hp }} hp, AC {{ ac }}, c-mod {{ signed(cmod) }}, morale {{ morale }},
      threat {{ threat }}. {{ special }} {{ lore }}

foes:
  needs: [hd, hp, ac, morale]
  # A usual band of them is neither a trifle nor more than about half of the party's match.
  suits: _band >= (level - 1) / 2.5 and _band <= 1 + level * 1.8 and hd <= level + 3
  named_only: kind in ["livestock", "mount"]
  spread: [body, nature, motive]
  kinds: kind_words
  units:
    foot: {many: yards, one: yard, per: 3}
    turn: {many: minutes, times: 10}
