chapters:
  running:
    title: Running the Arrears
    origin: added
    panels:
      advice:
        text: |
          Say what they see, ask what they do, roll in the open. A new delver has about
          {{ plural(values.typical_hits, "hit", "hits") }}, so show every danger before it bites, and give every monster
          something it would rather have than a fight. This is Ormolu. Everybody deals.
      job_table:
        heading: Tonight’s job
        index: []
        note: roll for each column; it pays 100 gold a floor
        table: tables.jobs
        roll: true
        columns:
          Client: "{{ it.name }}"
          Wants you to: "{{ it.task }}"
          The catch: "{{ it.catch }}"
      exploring:
        heading: Time and light
        index: [Wandering monsters]
        text: |
          Count time in **stretches** of ten minutes. Searching a room, picking a lock or having a fight each uses one. A
          torch lasts six. Every second stretch, and after any racket, something wanders up on
          **{{ values.wander_chance }} in 6**. In the dark, delvers cannot Find, and every monster has surprise.
      meeting:
        heading: Encounters
        text: |
          1. Roll a d6 on the floor’s list, then the number appearing.
          2. They are **{{ values.distance_dice }} paces** away, or as far as the room allows.
          3. Each side has **surprise {{ values.surprise_chance }} in 6**. If both do, neither does.
          4. Roll a d6 for what they are up to: {{ join(map(tables.doings, lower(it.name)), ", ", " or ") }}.
          5. Roll their **reaction**, adding the Will bonus of whoever speaks.
      floor_table:
        heading: Who lives where
        index: []
        table: tables.floors
        widths: [3.9, 9]
        columns:
          Floor: "{{ it.roll }}. {{ it.name }}"
          d6: '{{ join(map(range(1, count(it.foes)), join([it, nth(outer.foes, it)], " ")), ", ") }}'
      reaction_table:
        heading: Reaction
        table: tables.reactions
        roll: true
        widths: [2, 4.6, 2.2, 1.2]
        columns:
          They are: "{{ it.name }}"
          So: "{{ it.does }}"
          If turned: "{{ it.undead }}"
          Odds: "{{ percent(it.chance) }}"
      morale:
        heading: Morale
        text: |
          Check when a side first loses someone and again when half are down; for a lone monster, at half its hits. Roll
          **{{ values.morale_dice }}: over its morale,** it runs or opens negotiations. Hirelings have morale
          {{ values.usual_morale }} plus their boss’s Will bonus, and also check when asked to go first.
      hireling_table:
        index: [Hirelings]
        table: tables.hirelings
        widths: [2, 2, 6]
        columns:
          Hireling: "{{ it.name }}"
          Gold a day: "{{ it.wage }}"
          For that: "{{ it.does }}"
      stocking:
        heading: Stocking a floor
        text: Sketch a dozen rooms and some loops. Decide what each place used to sell, then roll for what is there now.
      room_table:
        table: tables.rooms
        roll: true
        columns:
          It holds: "{{ it.name }}"
          And a hoard: "{{ it.loot }} in 6"
      trap_table:
        heading: Traps
        note: always give the sign; Find or good questions give the rest
        table: tables.traps
        roll: true
        widths: [2.4, 4.4, 5.6]
        columns:
          Trap: "{{ it.name }}"
          Sign: "{{ it.sign }}"
          If sprung: "{{ it.effect }}"
      hoards:
        heading: Treasure
        text: |
          A hoard is **1d3 pieces of loot**, each worth its gold times the number of the floor; starred ones are bulky. The chance that it also
          holds magic is {{ values.magic_loot_chance }} in 6, plus 1 for every two full floors down. If so, roll a d6. On
          a 6 it is a sword: +1 on the top two floors, +2 on the next two, +3 below. Otherwise it is one of the wonders.
      loot_table:
        table: tables.loot
        roll: true
        across: 2
        widths: [6, 1]
        columns:
          Loot: '{{ it.name }}{{ "*" if it.bulky else "" }}'
          Gold: "{{ it.gold }}"
      wonder_table:
        heading: Wonders
        note: roll a d6, then another
        table: range(1, count(tables.wonders))
        widths: [1.1, 3.5, 9.6]
        columns:
          Dice: '{{ "1–3" if it <= 6 else "4–6" }}, {{ (it - 1) % 6 + 1 }}'
          Wonder: "{{ nth(tables.wonders, it).name }}"
          What it does: >-
            {{ text("Level ", nth(tables.wonders, it).spell, ". ")
            if mentions(nth(tables.wonders, it).name, ["wand", "staff"]) else "" }}{{ nth(tables.wonders, it).note }}
