chapters:
  running:
    title: Running the Arrears
    origin: added
    starts: left
    spots: [market, talk]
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
        new_page: true
        heading: Who lives where
        index: []
        table: tables.floors
        columns:
          Floor: "{{ it.roll }}. {{ it.name }}"
          d6: '{{ join(map(range(1, count(it.foes)), text(it, " ", nth(outer.foes, it))), ", ") }}'
      reaction_table:
        beside: right
        width: 60
        table: tables.reactions
        roll: true
        columns:
          They are: "{{ it.name }}"
          So: "{{ it.does }}"
          If turned: "{{ it.undead }}"
      reacting:
        heading: Reaction
        origin: ruling
        text: |
          Roll when strangers meet, and add the speaker’s Will bonus. The last column is for undead who are shown a holy symbol.
      threat:
        heading: Threat
        text: |
          A foe’s **threat** is the fewest new delvers who beat one of it at least half of the time. Poison, breath and other
          specials come on top. Half of the time is a poor way to make a living: if the threat is near the size of the crew, give
          them a warning and a way round.
      hiring:
        heading: Hirelings
        text: |
          They wait round every manhole, and are paid in advance. They take no share of the gold, and no risk that their boss will
          not take first (see [Morale](#morale)).
      hireling_table:
        table: tables.hirelings
        columns:
          Hireling: "{{ it.name }}"
          Gold a day: "{{ it.wage }}"
          For that: "{{ it.does }}"
      room_table:
        starts: left
        beside: right
        width: 48
        table: tables.rooms
        roll: true
        columns:
          It holds: "{{ it.name }}"
          And a hoard: "{{ it.loot }} in 6"
      stocking:
        heading: Stocking a floor
        index: []
        text: |
          Sketch a dozen rooms and some loops. For each, roll what it holds and whether it has a hoard. Roll on the columns
          below as you need them.
      premises_table:
        table: tables.premises
        roll: true
        columns:
          It was: "{{ it.name }}"
          Someone to deal with: "{{ it.dealer }}"
          A clue: "{{ it.clue }}"
      springing:
        heading: Traps
        text: |
          Always describe the sign. A Find roll or a good question explains it, and a trap that is understood can be stepped
          round. One that is ignored goes off.
      trap_table:
        table: tables.traps
        roll: true
        columns:
          Trap: "{{ it.name }}"
          Sign: "{{ it.sign }}"
          If sprung: "{{ it.effect }}"
      trap_picture: {picture: dungeon}
      loot_picture: {picture: treasure, new_page: true, beside: right, width: 24}
      hoards:
        heading: Treasure
        text: |
          A hoard is **1d3 pieces of loot**, each worth its gold times the number of the floor; starred ones are bulky.
          The chance that it also holds magic is {{ values.magic_loot_chance }} in 6, plus 1 for every two full floors
          down. If so, roll a d6. On
          a 6 it is a sword: +1 on the top two floors, +2 on the next two, +3 below. Otherwise it is one of the wonders.
      loot_table:
        table: tables.loot
        roll: true
        across: 2
        columns:
          Loot: '{{ it.name }}{{ "*" if it.bulky else "" }}'
          Gold: "{{ it.gold }}"
      wonder_table:
        heading: Wonders
        note: roll a d6 for low (1–3) or high (4–6), then another
        table: range(1, count(tables.wonders))
        columns:
          Dice: '{{ "Low" if it <= 6 else "High" }} {{ (it - 1) % 6 + 1 }}'
          Wonder: "{{ nth(tables.wonders, it).name }}"
          What it does: >-
            {{ text("Level ", nth(tables.wonders, it).spell, ". ")
            if mentions(nth(tables.wonders, it).name, ["wand", "staff"]) else "" }}{{ nth(tables.wonders, it).note }}
