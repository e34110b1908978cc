chapters:
  conversion:
    title: Any monster you own
    starts: left
    spots: [spellbook]
    panels:
      converting:
        index: [Conversion]
        text: |
          Any old-style stat block will do. OD&D, with its d6 hit dice and d6 weapons, should
          fit best, but its cousins are close enough.

          1. **Pair off feeble attacks.** Every two that deal less than {{ values.damage_die }} become one.
          2. **Turn damage into hits,** one for each d6. Count 1d6+2 or 1d6+4 as 2. Healing converts the same way.
          3. **Add an attack at {{ join(values.bonus_attack_hd, ", ", " and ") }} HD,** on top of its own. Any of these
             can be traded for +1 damage on one attack; the punch is about the same.
          4. **Give it a hit for each HD.** If its armour beats plate and shield, multiply by
             {{ round(lookup(tables.old_ac, 1).times, 1) }}.
          5. **Look up its new AC** below.

          **Breath** needs no attack roll. A dragon’s deals 1d6 + x hits, save for half.
      old_ac_table:
        origin: ruling
        grid: '["New AC", "Hits per HD"]'
        over: sort(tables.old_ac, it.ac + it.times)
        corner: Old AC
        side: "{{ it }}"
        top: "{{ it.name }}"
        cell: '{{ it.ac if row == "New AC" else round(it.times, 1) }}'
      damage_table:
        origin: ruling
        grid: '["Hits"]'
        over: tables.old_damage
        corner: Old damage
        side: "{{ it }}"
        top: "{{ it }}"
        cell: "{{ max(1, round(mean(it.name) / mean(values.damage_die))) }}"
      worked:
        style: example
        sample: worked_monster
        text: |
          The {{ foe.name }} has {{ foe.hd }} HD, old AC 4 and two attacks of 1d6, one of them poisonous. That makes
          **{{ foe.hits }} hits and AC {{ foe.ac }}**, with two bonus attacks to spend.
          {{ "Four dice would mean more stings, and each already gets through to an unarmoured delver 4 times in 6. So it trades:"
          if count(foe.attacks) == 2 else "It could keep two attacks of 2 hits and sting less often, but here it takes the dice:" }}
          **{{ count(foe.attacks) }} attacks of {{ plural(first(foe.attacks).hits, "hit", "hits") }}**.
      mismatch:
        origin: ruling
        text: |
          This is the post’s own example, under a name of ours. The post calls its AC 4 the equal of chain and shield, yet a delver in those has AC 5. We keep both:
          one scale for delvers, another for monsters. We read its 4 in 6 as this monster’s chance to poison, and not as
          a general rule.
      trading:
        new_page: true
        heading: The fine print
        origin: ruling
        index: []
        panels:
          dice_or_damage:
            text: |
              {{ "In this book, poisoners trade all their bonus attacks for damage, and so do a few slow, heavy hitters. The rest take dice."
              if options.extra_attacks == "auto" else "In this book, every monster takes its bonus attacks as more dice."
              if options.extra_attacks == "dice" else "In this book, every monster trades its bonus attacks for damage." }}
              Share them in turn among the attacks that do damage.
          conversion_rulings:
            text: |
              Work in the order given. An odd feeble attack stays, and a merged pair keeps its poison or other effects. For
              other dice, divide the average by {{ round(mean(values.damage_die), 1) }} and take the nearest whole number, at
              least 1. An attack with only an effect is feeble and deals 0. A monster with no attacks gains none. Drop the plus from
              HD 4+1, round hits up, and give even the smallest pest one. Monsters get no extra hit for plate. You choose the
              x for each breath.
      old_words:
        heading: Old words
        index: []
        origin: ruling
        table: filter(tables.old_terms, it.means and it != "Listed AC")
        columns:
          It says: "{{ it.name }}"
          Here: "{{ it.means }}"
      borrowing:
        heading: Spells from other books
        index: []
        text: |
          Old levels 1 and 2 stay put. Old levels 3 and 4 both become level 3; old 5 and 6 become level 4. Each d6 of
          damage or healing is one hit.
      rating_table:
        beside: right
        width: 60
        grid: range(values.base_ac, values.max_ac)
        over: range(1, 8)
        corner: Threat
        side: AC {{ it }}
        top: "{{ it }}"
        cell: >-
          {{ floor(it ** 2 * values.typical_attacks * chance(1d6 > row) * values.typical_hits / chance(1d6 > values.typical_ac)) }}
      rating:
        heading: Rate its threat
        index: []
        origin: added
        text: |
          Add up the hits that its dice deal in a turn, counting at most {{ values.typical_hits }} for a die. Multiply by its own
          hits. Go along the row for its AC to the first number that is as big.

tables:
  old_damage:
    title: Old damage
    origin: ruling
    rows: [1d6, 1d6+1, 1d8, 1d6+2, 1d10, 1d12, 1d6+4, 2d6, 2d8, 3d6]

procedures:
  worked_monster:
    about: The conversion that the zine works through
    steps:
      convert:
        run: convert
        as: foe
        with:
          old: lookup(tables.bestiary, "Vault Manticore")
