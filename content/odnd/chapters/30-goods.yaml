chapters:
  goods:
    title: Of Goods
    origin: added
    panels:
      money:
        index: [Prices, Overloading, Light]
        text: >-
          You begin with no money. A gold piece buys a week’s bed and board, or a week of a retainer’s service; a
          retainer brings a staff and carries {{ values.capacity }} things. A purse weighs nothing, but each full 100 gp is
          a thing. Carry too much and you move at half pace and are prepared for nothing. A mule costs 10 gp, and a
          destrier 80. A torch or lantern lights 10 yards. Your retainer may be your
          {{ join(tables.stations, ", ", " or ") }}.
      gear:
        heading: Gear
        table: tables.gear
        widths: [4, 8, 1]
        columns: {Item: "{{ it.name }}", Use: "{{ capital(it.use) }}", Gp: "{{ it.price }}"}
      arms:
        widths: [1, 1]
        row:
          weapons:
            heading: Weapons
            table: tables.weapons
            widths: [3, 2, 2, 1]
            columns:
              Weapon: "{{ it.name }}"
              Hands: "{{ it.hands }}"
              Yards: '{{ it.range or "–" }}'
              Gp: "{{ it.price }}"
          protection:
            panels:
              armours:
                heading: Armour
                table: tables.armours
                columns:
                  Worn: "{{ it.name }}"
                  AC: "{{ it.ac or signed(-it.guard) }}"
                  Gp: "{{ it.price }}"
              leather:
                text: >-
                  The ACs are Smith’s; the prices, and what follows, are ours. Chain turns more blows than leather, and a new character may have either for the asking. But chain
                  rings and sinks: nobody in metal is prepared to creep or to swim.

  spells:
    title: Of Spells
    origin: added
    panels:
      spell_rules:
        index: [Spells, Sources of magic, Gloss, Hedge]
        text: >-
          Choose one source. Take a spell of level 1 from it, and another of level 1 or 2; a third for high INT comes
          from the other source, and is also of level 1 or 2. Casting takes your action and your voice. A spell
          reaches {{ values.spell_yards }} yards unless it says otherwise. To learn a spell that you have found or stolen, study it for a day
          for each of its levels. After each spell, in italics, is a sample of its minor magic.
      gloss:
        heading: The Gloss
        index: []
        panels:
          about:
            text: '{{ lookup(tables.sources, "Gloss").about }}'
          list:
            each: filter(tables.spells, it.source == "Gloss")
            text: "**{{ it.name }}, level {{ it.level }}.** {{ it.effect }} *{{ capital(it.minor) }}.*"
      hedge:
        heading: The Hedge
        index: []
        panels:
          about:
            text: '{{ lookup(tables.sources, "Hedge").about }}'
          list:
            each: filter(tables.spells, it.source == "Hedge")
            text: "**{{ it.name }}, level {{ it.level }}.** {{ it.effect }} *{{ capital(it.minor) }}.*"

  lives:
    title: Of Former Lives
    origin: added
    panels:
      callings:
        heading: Callings
        note: what you know can prepare you for a save
        table: tables.callings
        roll: true
        across: 2
        columns: {Once: "{{ it.name }}", Knows: "{{ it.knows }}"}
      names:
        heading: Names
        style: small
        text: |
          {{ join(tables.given_names, ", ") }}.

          *And after it:* {{ join(tables.family_names, ", ") }}.
      errands:
        heading: Errands
        note: each is a known milestone
        table: tables.errands
        roll: true
        across: 2
        columns: {You have sworn to: "{{ it.name }}"}
