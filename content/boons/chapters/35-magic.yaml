chapters:
  magic:
    title: Magic
    starts: left
    panels:
      magic_picture: {picture: magic, beside: right, width: 20}
      casting:
        index: [Spells]
        text: |
          Priest or wizard, it is all one trade: take spells from any list you like. Your book has no last page, but
          you hold ready only **{{ values.ready_top }} of your highest spell level and {{ values.ready_lower }} of each
          level below**. No spell cares how many hit dice its target has.

          **In plate, or carrying a shield,** you must save to cast. Fail and you waste the turn but keep the spell.
      ready_table:
        grid: '["Spells held ready"]'
        over: range(1, 4)
        corner: Your spell level
        side: "{{ it }}"
        top: "{{ it }}"
        cell: "{{ values.ready_top + (it - 1) * values.ready_lower }}"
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
          for 100 gold a spell level. Unless it says otherwise, a spell takes your action and reaches
          {{ values.spell_range }} paces. The post gives the hits and saves of Fireball and Magic Missile, and lets two spells
          serve as holy symbols. All else in the lists is ours, Fireball’s 4 paces included.
      spells_1:
        heading: Level 1 spells
        index: []
        table: filter(tables.spells, it.level == 1)
        columns:
          Spell: "{{ it.name }}"
          Effect: "{{ it.effect }}"
      spells_2:
        new_page: true
        heading: Level 2 spells
        index: []
        table: filter(tables.spells, it.level == 2)
        columns:
          Spell: "{{ it.name }}"
          Effect: "{{ it.effect }}"
      spells_3:
        heading: Level 3 spells
        index: []
        table: filter(tables.spells, it.level == 3)
        columns:
          Spell: "{{ it.name }}"
          Effect: "{{ it.effect }}"
      spells_4:
        heading: Level 4 spells
        index: []
        table: filter(tables.spells, it.level == 4)
        columns:
          Spell: "{{ it.name }}"
          Effect: "{{ it.effect }}"
      magic_items:
        heading: Magic items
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
