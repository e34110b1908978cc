chapters:
  refereeing:
    title: For the Referee
    origin: added
    panels:
      counsel:
        text: >-
          Draw a ruined abbey of a dozen rooms. Put a hoard in three of them and something living in four, and name
          three milestones aloud. A new character has about {{ values.typical_hp }} hp, so show each danger before it
          strikes: players who ask and make ready have earned the easier save. Gold need only be found, and a party
          that looks in on a dragon and shuts the door again has done a good day’s work.
      first_night:
        heading: Saint Osyth’s, for a first night
        note: "milestones: get in, find the abbot, ring the bell"
        text: |
          1. **Gate.** Three armed hares are trying a hound for its life, and lack a juror.
          2. **Cloister.** A waterspout watches the well. The well holds 60 gp in old wishes.
          3. **Scriptorium.** A titivil sleeps in its sack, on a psalter worth 90 gp. The spell Clasp is in the margin.
          4. **Refectory.** Four apostates dine, last course first, off plate worth 140 gp. They dare not go downstairs.
          5. **Crypt stair.** Rotten at the ninth step: save, or fall for 1d6.
          6. **Flooded crypt.** The unshriven abbot sits on the bell, which is worth 200 gp. He sold its clapper to the hares, for a gavel, and longs to confess it.
      wandering:
        heading: Wandering creatures
        text: >-
          Roll a die for each half hour indoors, each half day outdoors, and any great noise. On a 1, something comes.
          Roll two dice and look up the lower; far from any help, roll only one. Then roll for number, surprise and
          reaction. A last die finds them {{ join(map(range(1, 6), text("(", it, ") ", nth(tables.doings, it))), ", ", " or ") }}.
      haunts:
        grid: range(1, 6)
        over: tables.haunts
        corner: Die
        side: "{{ it }}"
        top: "{{ it.name }}"
        cell: "{{ nth(filter(tables.bestiary, it.haunt == outer.name), row).name }}"
      treasure:
        heading: Treasure
        index: [Hoards, Relics]
        text: >-
          A hoard is worth **2d6 × {{ values.hoard_gp }} gp for each HD** of all its keepers; count an unguarded one as
          4 HD. Wanderers carry none. One hoard in six also holds a relic, and any book may hide a spell. For scale,
          {{ lookup(tables.estates, "War").xp / values.xp_per_gp }} gp brings a lone warrior to level 2.
      hoards:
        table: tables.hoards
        roll: true
        across: 2
        columns: {The hoard is: "{{ it.name }}"}
      relics:
        table: tables.relics
        roll: true
        widths: [1, 2.5]
        columns: {Relic: "{{ it.name }}", Virtue: "{{ capital(it.use) }}"}
      threat:
        heading: Threat
        text: >-
          A foe’s threat is the least number of new characters who can expect to fell it before it fells them, blow for
          blow; ½ means that one is a match for two. It is reckoned from the foe’s own hp and the exact odds against a
          character of {{ values.typical_hp }} hp, AC {{ values.typical_ac }}, c-mod {{ signed(values.typical_cmod) }} and
          {{ values.damage }} damage. Add up the threats of a band. Breath, venom and other special powers are not counted,
          so read those before you trust the number.
      conversion:
        heading: Monsters from old books
        index: [Conversion]
        text: >-
          Keep the HD, and any hp, morale, move and special powers. Keep the descending AC too, but no better than
          {{ min(values.acs) }} and no worse than {{ max(values.acs) }}: two dice reach no further. Roll {{ values.hit_die }} hp for each HD, with any bonus; part of
          a HD gives that part of a die, and at least 1. C-mod is half HD, rounded up, to at most {{ signed(values.foe_cmod_cap) }}. Keep every attack and change
          its damage by the table; if the book gives none, the creature has one attack for {{ values.damage }}. Undead and
          fiends are evil.
      old_damage:
        table: tables.old_damage
        across: 2
        widths: [3, 4, 2]
        columns: {Average: "{{ it.name }}", Such as: "{{ it.like }}", Use: "{{ it.damage }}"}
      options:
        heading: Under, or equal?
        origin: ruling
        index: [Options]
        text: >-
          The rule says to roll under. Read strictly, an equal roll misses, and nobody at c-mod +0 can hit plate and
          shield. Read inclusively, it hits, which is worth up to {{ percent(chance(2d6 == 7)) }} of all attacks. This copy
          takes the **{{ options.roll_under }}** reading, for attacks and morale alike. To print the other, set the option
          `roll_under` to `{{ "inclusive" if values.short else "strict" }}`.

  bestiary:
    title: The Bestiary
    origin: added
    panels:
      reading:
        index: [Evil, Fear, Undead, Aberrants]
        text: >-
          Each entry is one specimen; for another, roll {{ values.hit_die }} hp a HD. Its c-mod gives its row in the table
          [To hit](#to_hit). It makes all its listed attacks every round, and moves in yards. Clerics
          sense what is marked *evil*, save better against *undead* and any *aberration*, and can ignore *fear*.
      road: {heading: On the road, index: [], foes: 'filter(tables.bestiary, it.haunt == "Road")'}
      greenwood: {heading: In the greenwood, index: [], foes: 'filter(tables.bestiary, it.haunt == "Greenwood")'}
      fen: {heading: In the fen, index: [], foes: 'filter(tables.bestiary, it.haunt == "Fen")'}
      abbey: {heading: In the abbey, index: [], foes: 'filter(tables.bestiary, it.haunt == "Abbey")'}
      crypt: {heading: In the crypt, index: [], foes: 'filter(tables.bestiary, it.haunt == "Crypt")'}
      edge: {heading: At the map’s edge, index: [], foes: 'filter(tables.bestiary, it.haunt == "Map’s Edge")'}
      stable: {heading: In the stable, index: [], foes: "filter(tables.bestiary, not it.haunt)"}

  drolleries:
    title: Of Drolleries
    origin: added
    panels:
      drollery_rules:
        index: [Random foes]
        text: >-
          No bestiary holds all that a bored monk can draw. For a new creature, roll d66 for its body. Keep the first
          die, which is its order, and roll the second afresh for its nature and again for its motive. Then roll its
          growth; its HD give its attacks and its numbers.
      measures:
        row:
          orders:
            table: tables.orders
            roll: true
            columns: {Order: "{{ capital(it.name) }}", Morale: "{{ it.morale }}"}
          growths:
            table: tables.growths
            roll: true
            columns:
              Growth: "{{ it.name }}"
              HD: '{{ join(["×2" if it.times == 2 else "", signed(it.more)], " ") }}'
          statures:
            table: tables.statures
            columns:
              HD: "{{ it.roll }}"
              Blows: '{{ text(it.times, " × ") if it.times > 1 else "" }}{{ it.damage }}'
              Met: "{{ it.appearing }}"
      bodies:
        heading: Bodies
        table: tables.bodies
        roll: true
        widths: [3, 1, 1, 2.2, 2.6, 7.5]
        columns:
          Body: "{{ it.name }}"
          HD: "{{ it.hd }}"
          AC: "{{ it.ac }}"
          Move: "{{ it.move }}"
          Attack: "{{ it.blow }}"
          Look: "{{ it.look }}"
      natures:
        heading: Natures
        table: tables.natures
        roll: true
        widths: [1, 4]
        columns:
          Nature: "{{ it.name }}"
          Power: '{{ it.special }}{{ " AC " + signed(-it.guard) + "." if it.guard else "" }}{{ " Evil." if "evil" in it.tags else "" }}'
      drollery_example:
        style: example
        sample: foe
        text: >-
          The dice give the body {{ body }}, the nature {{ nature }} and a growth that leaves it {{ hd }} HD. So the
          **{{ name }}** has AC {{ ac }}, c-mod {{ signed(cmod) }}, morale {{ morale }} and, this time, {{ hp }} hp.
          {{ special }} *{{ lore }}* Let the players see its look and guess at its motive before you roll its reaction.
      motives:
        heading: Motives
        table: tables.motives
        roll: true
        across: 2
        columns: {Motive: "{{ it.name }}"}
