chapters:
  magic:
    title: Magic
    panels:
      casting:
        index: [Spells]
        text: |
          Priest or wizard, it is all one trade: take spells from any list you like. Your book has no last page, but
          you hold ready only **{{ values.ready_top }} of your highest spell level and {{ values.ready_lower }} of each
          level below**. No spell cares how many hit dice its target has.

          **In plate, or carrying a shield,** you must save to cast. Fail and you waste the turn but keep the spell.
      ready_table:
        heading: Spells held ready
        index: []
        grid: range(1, 4)
        over: range(1, 4)
        corner: Your highest
        side: Spell level {{ it }}
        top: Of level {{ it }}
        cell: '{{ values.ready_top if it == row else values.ready_lower if it < row else "–" }}'
      casting_rulings:
        origin: ruling
        text: |
          A spell is spent when cast and comes back after a night’s rest, when you may also change what you hold ready.
          Plate or a shield calls for {{ values.cast_save }}; having both is no worse. Fireball counts your
          character level, so a caster does need to track it.
      learning:
        heading: Learning spells
        index: []
        origin: added
        text: |
          Whenever you gain room for a spell, choose one and know it. More can be copied from a scroll or bought upstairs
          for 100 gold a spell level. Unless it says otherwise, a spell takes your action and reaches {{ values.spell_range }} paces. The post
          gives numbers for Fireball and Magic Missile only; every other effect is ours.
      spells_1:
        heading: Level 1 spells
        index: []
        table: filter(tables.spells, it.level == 1)
        indexed: true
        widths: [3, 9]
        columns:
          Spell: "{{ it.name }}"
          Effect: "{{ it.effect }}"
      spells_2:
        heading: Level 2 spells
        index: []
        table: filter(tables.spells, it.level == 2)
        indexed: true
        widths: [3, 9]
        columns:
          Spell: "{{ it.name }}"
          Effect: "{{ it.effect }}"
      spells_3:
        heading: Level 3 spells
        index: []
        table: filter(tables.spells, it.level == 3)
        indexed: true
        widths: [3, 9]
        columns:
          Spell: "{{ it.name }}"
          Effect: "{{ it.effect }}"
      spells_4:
        heading: Level 4 spells
        index: []
        table: filter(tables.spells, it.level == 4)
        indexed: true
        widths: [3, 9]
        columns:
          Spell: "{{ it.name }}"
          Effect: "{{ it.effect }}"
      borrowing:
        heading: Spells from other books
        index: []
        text: |
          Old levels 1 and 2 stay put. Old levels 3 and 4 both become level 3; old 5 and 6 become level 4. Each d6 of
          damage or healing is one hit.
      magic_items:
        heading: Magic items
        index: [Wands and staves]
        text: |
          To work a magic item, roll **your highest spell level in 6**. Wands and staves are snobs: one that holds a
          level 3 spell ignores you unless you know some level 3 spell, and so on.

          A **magic sword** deals {{ signed(lookup(tables.swords, "Sword +1").damage) }} on every attack that hits, so the
          more dice you roll, the more you love it. One that an old book calls +3 also adds
          {{ lookup(tables.swords, "Sword +3").aim }} to each attack die.
      item_rulings:
        origin: ruling
        text: |
          With no spells, your chance is 0 in 6. A wand needs both the roll and the known spell, by this game’s levels.
          Swords, drinks and charms work for anyone with no roll. A sword’s extra damage counts on every hit, and a +2
          is no better than a +1.
