chapters:
  refereeing:
    title: For the Referee
    origin: added
    panels:
      scribe: {picture: referee, beside: right}
      counsel:
        text: |
          Draw a ruined abbey of a dozen rooms. Put a hoard in three of them and something living in four, and name
          three milestones aloud. A new character has about {{ round(mean(values.hit_die)) }} hp, so show each danger before it
          strikes: players who ask and make ready have earned the easier save. Gold need only be found, and a party
          that looks in on a dragon and shuts the door again has done a good day’s work.

          When no rule fits, let a sound plan simply work. If it could go wrong, say how, and call for a save. Give every
          creature something that it wants more than a fight, and roll its reaction in the open.
      light:
        heading: Light and time
        text: >-
          To search a room, force a door or fight takes ten minutes. A torch burns for an hour and a lantern for six,
          and each lights {{ values.light_yards }} yards. In the dark, characters attack at {{ signed(values.dark) }} c-mod
          and are prepared for nothing.
      wandering:
        heading: Wandering creatures
        text: >-
          Roll a die for **each half hour indoors**, each half day outdoors, and any great noise. **On a 1, something
          comes.** Roll two dice and look up the lower; far from any help, roll only one. Then roll for number, surprise
          and reaction. A last die finds them
          {{ join(map(range(1, 6), text("(", it, ") ", nth(tables.doings, it))), ", ", " or ") }}.
      haunts:
        grid: range(1, 6)
        over: tables.haunts
        corner: Die
        side: "{{ it }}"
        top: "{{ it.name }}"
        cell: "{{ nth(filter(tables.bestiary, it.haunt == outer.name), row).name }}"
      hoard: {picture: treasure, beside: right, new_page: true}
      treasure:
        heading: Treasure
        text: |
          A hoard is worth **2d6 × {{ values.hoard_gp }} gp for each HD** of all its keepers; count an unguarded one as
          4 HD. Wanderers carry none. One hoard in six also holds a relic, and any book may hide a spell.

          For scale, {{ lookup(tables.estates, "War").xp / values.xp_per_gp }} gp brings a lone warrior to level 2. The xp
          comes with the finding, so make the carrying as awkward as you like.
      hoards:
        table: tables.hoards
        roll: true
        across: 2
        columns: {The hoard is: "{{ it.name }}"}
      treasure_example:
        style: example
        text: >-
          Four apostates have 4 HD between them. The dice show 7, so their hoard is worth
          {{ 7 * values.hoard_gp * 4 }} gp. Four characters who peep in at it earn
          {{ 7 * values.hoard_gp * values.xp_per_gp }} xp each.
      relics:
        heading: Relics
        note: each is one thing to carry, and no shop has them
        table: tables.relics
        roll: true
        columns: {Relic: "{{ it.name }}", Virtue: "{{ capital(it.use) }}"}
