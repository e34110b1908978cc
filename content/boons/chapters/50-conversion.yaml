chapters:
  conversion:
    title: Any monster you own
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
          5. **Look up its new AC** in the fine print.

          **Breath** needs no attack roll. A dragon’s deals 1d6 + x hits, save for half.
      trading:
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
          old_ac_table:
            grid: '["New AC", "Hits per HD"]'
            over: sort(tables.old_ac, it.ac + it.times)
            corner: Old AC
            side: "{{ it }}"
            top: "{{ it.name }}"
            cell: '{{ it.ac if row == "New AC" else round(it.times, 1) }}'
          damage_table:
            grid: '["Hits"]'
            over: tables.old_damage
            corner: Old damage
            side: "{{ it }}"
            top: "{{ it }}"
            cell: "{{ max(1, round(mean(it.name) / mean(values.damage_die))) }}"
          conversion_rulings:
            text: |
              Work in the order given. An odd feeble attack stays, and a merged pair keeps its poison or other effects. For
              other dice, divide the average by {{ round(mean(values.damage_die), 1) }} and take the nearest whole number, at
              least 1. An attack with only an effect is feeble and deals 0. A monster with no attacks gains none. Drop the plus from
              HD 4+1, round hits up, and give even the smallest pest one. Monsters get no extra hit for plate. You choose the
              x for each breath.
      worked:
        style: example
        sample: worked_monster
        text: |
          The {{ foe.name }} has {{ foe.hd }} HD, old AC 4 and two attacks of 1d6, one of them poisonous. That makes
          **{{ foe.hits }} hits and AC {{ foe.ac }}**, with two bonus attacks to spend.
          {{ "Four dice would mean more stings, and each already gets through to an unarmoured delver 4 times in 6. So it trades:"
          if count(foe.attacks) == 2 else "It could keep two attacks of 2 hits and sting less often, but here it takes the dice:" }}
          **{{ count(foe.attacks) }} attacks of {{ plural(first(foe.attacks).hits, "hit", "hits") }}**. Against AC
          {{ values.base_ac }} it averages {{ round(sum(foe.attacks, it.hits) * chance(1d6 > values.base_ac), 1) }} hits a turn
          and misses altogether {{ percent(chance(1d6 <= values.base_ac) ** count(foe.attacks)) }} of the time.
      mismatch:
        origin: ruling
        text: |
          The post calls this monster’s AC 4 the equal of chain and shield, yet a delver in those has AC 5. We keep both:
          one scale for delvers, another for monsters. We read its 4 in 6 as this monster’s chance to poison, and not as
          a general rule.
      quick_npcs:
        heading: Quick NPCs
        text: |
          No stat block handy? Roll six scores, make the swap for a people and read off the boons. Hand over a weapon and
          some armour, and you have a rival.
      npc_example:
        style: example
        sample: npc
        text: |
          **{{ name }}:** {{ plural(hits, "hit", "hits") }}, AC {{ ac }}, {{ plural(count(attacks), "attack", "attacks") }}
          ({{ first(attacks).name }}), save {{ save }} in 6. {{ special }}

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
