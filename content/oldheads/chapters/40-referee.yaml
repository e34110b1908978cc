chapters:
  refereeing:
    title: For the referee
    spots: [talk, treasure, dungeon]
    panels:
      advice:
        origin: added
        text: >-
          A new oldhead passes a Body roll about {{ percent(chance(1d20 < roll(values.stat_dice) + values.edge)) }} of
          the time, and one good blow can finish them. So ask for few rolls, show danger early, and let talk, cunning and
          forty years in a trade settle things without dice. The joke is never that they are useless.
      lighting:
        widths: [7, 3]
        row:
          light:
            heading: Light
            text: >-
              When a light is lit, roll for it and note the number. Take off 1 for each turn of 10 minutes. At 1 it
              gutters for all to see, and at 0 it is out, generally on the stairs.
          light_table:
            table: tables.lights
            columns:
              Light: "{{ it.name }}"
              Turns: "{{ it.turns }}"
      measuring:
        heading: Measuring
        index: []
        text: >-
          Ink a mark at every 1′ space along a piece of string, and use that for moves and ranges. Near enough will do.
      morale:
        heading: Morale
        text: >-
          When their leader is killed, or they are down to half their number, foes must roll a d20 {{ values.under }}
          their Will to fight on. Otherwise they run.
      morale_ruling:
        origin: ruling
        text: Roll once for the whole band at each setback, using the best Will left standing.
      reaction:
        heading: Reaction
        text: >-
          Roll to see how strangers take to the party. The same roll will tell you how anyone, anywhere, takes an offer,
          a threat or a piece of news. The asides are ours.
      reaction_table:
        table: tables.reactions
        roll: true
        columns:
          They are: "**{{ it.name }}**"
          Which is to say: "{{ it.means }}"
      encounters:
        heading: Encounters
        new_page: true
        index: [Surprise]
        text: >-
          Every place has a **danger**, and with it a die. Deeper is usually worse.
      encounter_chart:
        flow:
          check: {label: Anyone?, text: "Every second turn, roll the place’s die. A **1** means company.", picture: dice}
          distance:
            label: How far?
            text: >-
              {{ values.distance_inside }} × {{ values.distance_times }} feet indoors, or
              {{ values.distance_outside }} × {{ values.distance_times }} outdoors.
            picture: footprints
          surprise:
            label: Surprised?
            text: "{{ values.surprise_in_6 }} in 6, if it is not plain. The other side gets a free round."
            picture: eye
          mood: {label: Friendly?, text: "Roll their reaction. If it comes to blows, roll initiative.", picture: speech}
      referee_ruling:
        origin: ruling
        text: >-
          These distances are real feet, not spaces. Each side rolls for surprise, and if both are surprised, neither is.
      encounter_example:
        style: example
        text: >-
          The crypt’s {{ lookup(tables.threats, "Medium").die }} shows 1, and the table gives beastmen. A 3 puts them
          {{ 3 * values.distance_times }} feet off, and neither side is surprised. Their reaction is 7, or
          {{ lower(lookup(tables.reactions, 7).name) }}, so it all depends on what Maud says next.
      threat_table:
        heading: Danger
        table: tables.threats
        columns:
          If it is: "{{ it.name }}"
          Die: "{{ it.die }}"
      encounter_table:
        heading: Who
        index: []
        table: tables.encounters
        roll: true
        columns:
          Low danger: "{{ it.low }}"
          Medium danger: "{{ it.medium }}"
          High danger: "{{ it.high }}"
      doings:
        heading: Up to what
        index: []
        table: tables.doings
        roll: true
        across: 3
        columns:
          They are: "{{ it.name }}"
      hoards:
        heading: Treasure
        new_page: true
        origin: added
        panels:
          treasure:
            text: >-
              A lair holds {{ values.hoard_dice }} × {{ values.hoard_times }} silver for each HD of its greatest foe, and
              one find from this table. Silver earns no XP, but it does pay for funerals.
          treasure_table:
            table: tables.treasures
            roll: true
            columns:
              Find: "**{{ it.name }}**"
              What it is good for: "{{ it.text }}"
