procedures:
  stat_block:
    about: The numbers that every foe ends with.
    fields:
      name: Foe
      kind: text
      picture: text
      boss: false
      hd: 1
      hp: 0
      body: 10
      will: 10
      av: 12
      dv: 0
      mv: 12
      attack: text
      damage: dice
      on_hit: text
      flurry: [{name: text, damage: dice, note: text}]
      traits: [{name: text, text: text}]
      special: text
      move: text
      appearing: text
      wants: text
    steps:
      health:
        when: hp < 1
        set:
          hp: max(1, round(hd * (values.boss_hp if boss else values.foe_hp)))
      arm: {when: not attack and not damage and not flurry, set: {damage: _size.damage}}
      company: {when: not appearing, write: {appearing: "{{ 1 if boss else _size.appearing }}"}}
    derive:
      _size: lookup(tables.sizes, max(1, ceil(hd)))
      # No blow fells more than one oldhead, however hard it is.
      _blow: min(values.typical_hp, sum(flurry, mean(it.damage)) or mean(damage))
      # The chance of a wound each way. A clash wounds both, and a natural 1 counts twice.
      _lands: chance(1d20 <= max(1, min(19, values.typical_av - values.typical_dv))) + chance(1d20 == 1)
      _is_hit: chance(1d20 <= max(1, min(19, av - dv + values.typical_hd))) + chance(1d20 == 1)
      # The oldheads that it would fell while one of them wore it down.
      _felled: hp / (_is_hit * mean(values.typical_damage)) * _lands * _blow / values.typical_hp
      # A party of n wears it down n times as fast, and has n to lose.
      _worth: sqrt(_felled)
      _band: _worth * usual(appearing)
      threat: max(1, min(60, ceil(_worth)))
    says: >-
      {{ name }}{{ " (boss)" if boss else "" }}: {{ hd }} HD, {{ hp }} Hp; Body {{ body }}, Will {{ will }};
      AV {{ av }}, DV {{ dv }}, MV {{ mv }}′; {{ attack }} {{ damage }}; threat {{ threat }}.
      {{ join(map(traits, it.name + ": " + it.text), " ") }} {{ wants }}

  foe:
    about: A foe that is not in the bestiary.
    finish: stat_block
    steps:
      shape: {draw: shapes, as: shape}
      temper: {draw: tempers, as: temper, where: shape.sort in row.suits and not (shape.name in row.never)}
      motive: {draw: motives, as: _motive, where: row.sort == shape.sort and not (shape.name in row.never)}
      size:
        set:
          hd: shape.hd + 1d(2 if shape.hd <= 2 else 3) - 1
          boss: hd >= 4 and 1d4 == 1
      numbers:
        set:
          body: min(19, 3 + hd + (3 if shape.av <= 10 else 0) + 1d4)
          will: min(19, (2 if shape.sort == "beast" else 5) + hd // 2 + 1d4)
          av: shape.av
          dv: shape.dv
          mv: shape.mv
          damage: lookup(tables.sizes, hd + (2 if boss else 0)).damage
          kind: shape.kind
          picture: shape.picture + " " + temper.picture
          attack: shape.attack
          traits: "[temper]"
      trick: {draw: boss_tricks, into: traits, when: boss}
      words:
        write:
          name: "{{ temper }} {{ shape }}"
          wants: "{{ shape.look }} {{ _motive }}"

  convert:
    about: An old-style monster in Oldheads numbers.
    finish: stat_block
    steps:
      numbers:
        set:
          name: old.name
          hd: max(1, floor(old.hd))
          hp: old.hp or max(1, round(old.hd * values.foe_hp) + old.bonus)
          body: min(values.old_best, values.old_body + floor(old.hd))
          will: min(values.old_best, (old.morale or values.old_morale) + floor(old.hd / 2))
          mv: old.speed or (0 if mentions(old.move, "0") else 12)
      armour:
        set:
          _armour: first(tables.old_armour, old.ac >= it.least) or nth(tables.old_armour, count(tables.old_armour))
          av: _armour.av
          dv: _armour.dv
      words:
        set:
          _only: first(old.attacks) if count(old.attacks) == 1 else none
          flurry: ([] if _only else old.attacks)
          attack: capital(_only.name or "attack") if _only else "" if old.attacks else "No attack"
          damage: _only.damage
          on_hit: _only.note
          special: old.special
          _powers: join([old.special] + map(old.attacks, it.note), " ")
          traits: filter(tables.old_terms, mentions(_powers, it.words) and mentions(_powers, it.near or it.words))
          move: >-
            join(map(filter(old.moves, it.name), text(it.name, " ", it.speed, "′"))) if old.moves
            else "" if old.move == text(mv) else old.move
          appearing: old.appearing
          kind: old.kind
          picture: old.picture

values:
  old_body: 7
  old_morale: 6
  old_best: 18

foes:
  needs: [hd, body, will, av]
  # A usual band of them is neither a trifle nor more than about half of the party's match.
  suits: _band >= (level - 1) / 4 and _band <= 3 * level and hd <= 2 * level + 2
  named_only: kind in ["livestock", "mount"] or name == "Follower"
  spread: [shape, temper]
  kinds: kind_words
  units:
    foot: {many: ft}    # since ′ is a space of ten feet here
