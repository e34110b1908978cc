chapters:
  delvers:
    title: Make a delver
    new_page: true
    panels:
      making:
        index: [Ability scores]
        text: |
          1. **Roll {{ values.score_dice }}** for each of your six scores, in order. No rearranging.
          2. **Pick a people.** If you are not human, [adjust your scores](#peoples).
          3. **Collect your boons:** in each column below, all of them down to your score.
          4. **Roll your gold** and [go shopping](#gear).
          5. **Grab a name** from [the lists](#sparks). You are level 1. Go!
      boon_table:
        heading: Boons
        note: a reconstruction
        origin: added
        grid: sort(distinct(map(tables.boons, it.at)), it)
        over: tables.abilities
        corner: Score
        side: "{{ it }}"
        top: "{{ upper(it.key) }}"
        cell: >-
          {{ join(map(filter(tables.boons, it.at == row and it.score == outer.key), join([
          signed(it.hits) + " hit" if it.hits else "",
          signed(it.attacks) + " attack" if it.attacks else "",
          signed(it.ac) + " AC" if it.ac else "",
          signed(it.force) + " Force" if it.force else "",
          signed(it.stealth) + " Stealth" if it.stealth else "",
          signed(it.find) + " Find" if it.find else "",
          signed(it.will) + " Will" if it.will else "",
          signed(it.kits) + " Item" if it.kits else "",
          text("Spell level ", it.spell_level) if it.spell_level else ""], ", ")), ", ") }}
      baseline:
        text: |
          Before boons you have {{ plural(values.base_hits, "hit", "hits") }},
          {{ plural(values.base_attacks, "attack", "attacks") }}, AC {{ values.base_ac }}, no spells, and Force, Stealth,
          Find and Will at {{ values.base_save }} in 6. An *Item* is a [specialist item](#specialists). Your highest
          *spell level* says how much [magic](#magic) you can hold.
      lost_table:
        origin: ruling
        text: |
          The post’s own table was a picture, and we do not have it. Its text shows that Constitution gives attacks and
          Dexterity gives AC; the rest of this reconstruction is guesswork, down to the hit and attack you start with.
          We take the scores to be {{ join(tables.abilities, ", ", " and ") }}, in that order.
      first_delver:
        style: example
        sample: character
        text: |
          {{ name }}, a {{ lower(people.name) }}, ends up with STR {{ str }}, INT {{ int }}, WIS {{ wis }}, DEX {{ dex }},
          CON {{ con }} and CHA {{ cha }}. That collects the boons at {{ join(_earned, ", ", " and ") or "no score at all" }}.
          With gear bought, the sheet reads {{ plural(hits, "hit", "hits") }}, {{ plural(attacks, "attack", "attacks") }},
          AC {{ ac }}, Force {{ force }}, Stealth {{ stealth }}, Find {{ find }} and Will {{ will }}.
      score_odds:
        heading: What the dice will give you
        index: []
        note: chance of this score or better
        chart: odds(values.score_dice)
        bar: chance(roll(values.score_dice) >= it.value)
        label: "{{ it.value }}"
        caption: "{{ percent(chance(roll(values.score_dice) >= it.value)) }}"
        solid: it.value > mean(values.score_dice)
      peoples:
        heading: Peoples
        index: [Hobbit]
        text: |
          Humans keep what they roll. Every other people has a **key score**: swap your highest roll into it, then add
          {{ values.people_bonus }}. That may come at a price. Hobbits are nimble, but puny and too short for big weapons.
      people_table:
        table: tables.peoples
        roll: true
        widths: [2, 1.3, 3.6, 5]
        columns:
          People: "{{ it.name }}"
          Key: '{{ upper(it.key) or "–" }}'
          Price: '{{ signed(-it.penalty) + " " + upper(it.weak) if it.weak else "–" }}{{ ", no big weapons" if it.small else "" }}'
          In Ormolu: "{{ it.about }}"
      people_rulings:
        origin: ruling
        text: |
          Swap first, add next, pay last. Skip the swap when your best roll fell in the right place; of two equal
          rolls, move the earlier. Roll for a people only if you can’t choose.
      levels:
        heading: Going up a level
        index: [Experience]
        text: |
          At each new level, **roll a d6 and raise that score by 1**, counting from STR to CHA. Then **raise a different
          score of your choice by 1**. New boons are yours on the spot. Any experience chart will do, so long as the whole
          table shares it.
      level_rulings:
        origin: ruling
        text: No score goes past {{ values.max_score }}. Roll again, or choose again, if one would.
      ranks:
        heading: A chart to share
        index: []
        note: 1 XP for each gold piece you bring up to the street
        table: tables.ranks
        across: 2
        widths: [1, 3, 1.6]
        columns:
          Level: "{{ it.roll }}"
          They call you: "{{ it.name }}"
          XP: "{{ it.xp }}"
