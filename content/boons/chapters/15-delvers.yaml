chapters:
  delvers:
    title: Make a delver
    starts: left
    spots: [company]
    panels:
      dice_picture: {picture: luck, beside: right, width: 22}
      making:
        index: [Ability scores]
        text: |
          1. **Roll {{ values.score_dice }}** for each of six scores, in order:
             {{ join(tables.abilities, ", ") }}.
          2. **Pick a people.** If you are not human, adjust your scores.
          3. **Collect your boons:** in each column, all of them down to your score.
          4. **Roll your gold** and spend it.
          5. **Grab a name** (see [Who are you?](#sparks)). You are level 1.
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
          Before boons you have **{{ plural(values.base_hits, "hit", "hits") }},
          {{ plural(values.base_attacks, "attack", "attacks") }}, AC {{ values.base_ac }}** and no spells. Force, Stealth,
          Find and Will start at **{{ values.base_save }} in 6**.
      lost_table:
        origin: ruling
        text: |
          The post’s own table was a picture, and we do not have it. Its text shows that Constitution gives attacks and
          Dexterity gives AC. The rest is our guess, down to the order of the scores and the hit and attack you start with.
      first_delver:
        style: example
        sample: character
        text: |
          {{ name }}, a {{ lower(people.name) }}, ends up with STR {{ str }}, INT {{ int }}, WIS {{ wis }}, DEX {{ dex }},
          CON {{ con }} and CHA {{ cha }}. That collects the boons at {{ join(_earned, ", ", " and ") or "no score at all" }}.
          With gear bought, the sheet reads {{ plural(hits, "hit", "hits") }}, {{ plural(attacks, "attack", "attacks") }},
          AC {{ ac }}, Force {{ force }}, Stealth {{ stealth }}, Find {{ find }} and Will {{ will }}.
      peoples:
        heading: Peoples
        new_page: true
        text: |
          Humans keep what they roll. Every other people has a **key score**: swap your highest roll into it, then add
          {{ values.people_bonus }}. That may come at a price.
      people_table:
        table: tables.peoples
        roll: true
        columns:
          People: "{{ it.name }}"
          Key: '{{ upper(it.key) or "–" }}'
          Price: '{{ signed(-it.penalty) + " " + upper(it.weak) if it.weak else "–" }}{{ ", no big weapons" if it.small else "" }}'
          In Ormolu: "{{ it.about }}"
      people_rulings:
        origin: ruling
        text: |
          Swap first, add next, pay last. Of two equal rolls, move the earlier.
      money:
        heading: Shopping
        origin: added
        index: []
        text: |
          Roll **{{ values.gold_dice }} gold**. Take an outfit that you can afford and keep the change, or buy piece by piece
          (see [Gear](#gear)). Casters do best without plate or a shield.
      outfit_table:
        table: tables.outfits
        with: {stock: tables.weapons + tables.armours + tables.gear}
        columns:
          Gold: "{{ sum(filter(stock, it.name in outer.holds), it.price) }}"
          AC: "{{ values.base_ac + sum(filter(stock, it.name in outer.holds), it.ac) }}"
          Outfit: '{{ capital(lower(join(it.holds, ", "))) }}'
      picks:
        heading: Items and spells
        index: []
        text: |
          For each **Item** boon, pick a specialist item, which works {{ values.kit_chance }} in 6:
          {{ lower(join(filter(tables.kits, not it.only), ", ", " or ")) }} (see [Specialist items](#specialists)). With a
          **spell level**, choose {{ values.ready_top }} spell of that level and {{ values.ready_lower }} of each level below
          (see [Magic](#magic)).
      score_odds:
        heading: What the dice will give you
        index: []
        note: chance of this score or better
        chart: odds(values.score_dice)
        bar: chance(roll(values.score_dice) >= it.value)
        label: "{{ it.value }}"
        caption: "{{ percent(chance(roll(values.score_dice) >= it.value)) }}"
        solid: it.value > mean(values.score_dice)
