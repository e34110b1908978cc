chapters:
  magic:
    title: Magic
    panels:
      casting:
        index: [Spells, Casting]
        text: |
          Priest or wizard, it is all one trade: take spells from any list you like. Learn as many as you can find, but
          you hold ready only **{{ values.ready_top }} of your highest spell level and {{ values.ready_lower }} of each
          level below**. No spell cares how many hit dice its target has.

          **In plate, or carrying a shield,** you must save to cast. Fail and you waste the turn but keep the spell.
      ready_table:
        grid: range(1, 4)
        over: range(1, 4)
        corner: Your highest
        side: Spell level {{ it }}
        top: Level {{ it }} ready
        cell: '{{ values.ready_top if it == row else values.ready_lower if it < row else "–" }}'
      casting_rulings:
        origin: ruling
        text: |
          A spell is spent when cast and comes back after a night’s rest, when you may also change what you hold ready.
          Casting in armour takes {{ values.cast_save }}, just one even with both plate and shield. Fireball counts your
          character level, so a caster does need to track it.
      learning:
        heading: Learning spells
        origin: added
        text: |
          Whenever you gain room for a spell, choose one and know it. More can be copied from a scroll or bought upstairs
          for 100 gold a spell level. Unless it says otherwise, a spell takes your action and reaches 20 paces. The post
          gives numbers for Fireball and Magic Missile only; every other effect is ours.
      spells_1:
        heading: Level 1 spells
        table: filter(tables.spells, it.level == 1)
        indexed: true
        widths: [3, 9]
        columns:
          Spell: "{{ it.name }}"
          Effect: "{{ it.effect }}"
      spells_2:
        heading: Level 2 spells
        table: filter(tables.spells, it.level == 2)
        indexed: true
        widths: [3, 9]
        columns:
          Spell: "{{ it.name }}"
          Effect: "{{ it.effect }}"
      spells_3:
        heading: Level 3 spells
        table: filter(tables.spells, it.level == 3)
        indexed: true
        widths: [3, 9]
        columns:
          Spell: "{{ it.name }}"
          Effect: "{{ it.effect }}"
      spells_4:
        heading: Level 4 spells
        table: filter(tables.spells, it.level == 4)
        indexed: true
        widths: [3, 9]
        columns:
          Spell: "{{ it.name }}"
          Effect: "{{ it.effect }}"
      borrowing:
        heading: Spells from other books
        text: |
          Old levels 1 and 2 stay put. Old levels 3 and 4 both become level 3; old 5 and 6 become level 4. Each d6 of
          damage or healing is one hit.
      magic_items:
        heading: Magic items
        index: [Wands and staves, Magic swords]
        text: |
          To work a magic item, roll **your highest spell level in 6**. A wand or staff also demands that you know a spell
          of the same level as the one inside it.

          A **magic sword** deals {{ signed(lookup(tables.swords, "Sword +1").damage) }} on every attack that hits, so the
          more dice you roll, the more you love it. One that an old book calls +3 also adds
          {{ lookup(tables.swords, "Sword +3").aim }} to each attack die.
      item_rulings:
        origin: ruling
        text: |
          With no spells, your chance is 0 in 6. A wand needs both the roll and the known spell, by this game’s levels.
          Swords, drinks and charms work for anyone with no roll. A +2 sword is no better than a +1.
