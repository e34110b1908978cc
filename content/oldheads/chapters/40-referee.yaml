chapters:
  refereeing:
    title: For the referee
    panels:
      advice:
        origin: added
        text: >-
          A new oldhead passes a Body roll about {{ percent(chance(1d20 < roll(values.stat_dice) + values.edge)) }} of the
          time, and one good blow can finish them. So ask for few rolls, show danger early, and let talk, cunning and
          forty years in a trade settle things without dice. The joke is never that they are useless.
      light:
        heading: Light
        text: >-
          When a light is lit, roll for it and note the number. Take off 1 each turn. At 1 it gutters for all to see, and
          at 0 it is out.
      light_table:
        table: tables.lights
        columns:
          Light: "{{ it.name }}"
          Turns: "{{ it.turns }}"
          Average: "{{ round(mean(it.turns), 1) }}"
      measuring:
        heading: Measuring
        text: >-
          Ink a mark at every 1′ space along a piece of string, and use that for moves and ranges. Near enough will do.
      encounters:
        heading: Encounters
        index: [Distance, Surprise]
        text: |
          Every second turn, roll the die for the threat of the place, which usually grows with depth. A 1 is an encounter.

          It begins {{ values.distance_inside }} × {{ values.distance_times }} feet away indoors, or
          {{ values.distance_outside }} × {{ values.distance_times }} outdoors. A side that **surprises** the other has a
          whole round to itself before initiative. If it is not clear who has caught whom, the chance of being surprised
          is {{ values.surprise_in_6 }} in 6.
      threat_table:
        table: tables.threats
        columns:
          Threat: "{{ it.name }}"
          Die: "{{ it.die }}"
          Each check: "{{ percent(chance(roll(it.die) == 1)) }}"
          In an hour: "{{ percent(1 - chance(roll(it.die) > 1) ** 3) }}"
      reaction:
        heading: Reaction
        text: >-
          Roll 2d6 to see how strangers take to the party. The same roll will tell you how anyone, anywhere, takes an offer,
          a threat or a piece of news.
      reaction_odds:
        widths: [3, 2]
        row:
          reaction_table:
            table: tables.reactions
            roll: true
            widths: [2, 1]
            columns:
              They are: "{{ it.name }}"
              Odds: "{{ percent(it.chance) }}"
          reaction_chart:
            chart: odds(2d6)
            bar: it.chance
            label: "{{ it.value }}"
            solid: lookup(tables.reactions, it.value) in ["Hateful", "Ambivalent", "Helpful"]
      morale:
        heading: Morale
        text: >-
          When their leader is killed, or they are down to half their number, foes must roll a d20 {{ values.under }} their
          Will to fight on. Otherwise they run.
      referee_ruling:
        origin: ruling
        text: >-
          Encounter distances are real feet, not spaces. Each side rolls for surprise, and if both are surprised, neither
          is. Roll morale once for the whole band at each setback, using the best Will left standing.
      encounter_example:
        style: example
        text: >-
          The cellars are a medium threat, and the {{ lookup(tables.threats, "Medium").die }} shows 1: beastmen. A 3 puts
          them {{ 3 * values.distance_times }} feet off, and neither side is surprised. Their reaction is 7, or
          {{ lower(lookup(tables.reactions, 7).name) }}, so it all depends on what Maud says next.
      doings:
        heading: What they are doing
        index: []
        table: tables.doings
        roll: true
        across: 3
        columns:
          They are: "{{ it.name }}"
      encounter_table:
        heading: Encounter table
        table: tables.encounters
        roll: true
        columns:
          Low threat: "{{ it.low }}"
          Medium threat: "{{ it.medium }}"
          High threat: "{{ it.high }}"
      hoards:
        heading: Treasure
        origin: added
        panels:
          treasure:
            text: >-
              A lair holds {{ values.hoard_dice }} × {{ values.hoard_times }} silver for each HD of its greatest foe, and one
              find from this table.
          treasure_table:
            table: tables.treasures
            roll: true
            widths: [2, 4]
            columns:
              Find: "{{ it.name }}"
              What it is good for: "{{ it.text }}"

  foes:
    title: Foes
    panels:
      reading_foes:
        index: [Bosses, Stat blocks]
        text: |
          A foe has HD and Hp, Body and Will, AV, DV and MV, an attack, and usually something special. To escape an effect,
          it saves by rolling {{ values.under }} its Body or Will. In a round it moves once, and either attacks once or does
          something else instead.

          An ordinary foe has {{ values.foe_hp }} Hp for each HD. A **boss** has the full {{ values.boss_hp }}. Foes do not
          take their HD off attack rolls, and their DV and MV are as printed, whatever their Body or armour.
      threat_rating:
        heading: Threat rating
        origin: added
        text: >-
          A foe’s **threat** is the number of new oldheads that it takes to make an even fight with one of it, and is not the
          threat of a place. We work it out
          from the exact odds of hits, clashes and natural 1s against Weapon Users of {{ values.typical_hd }} HD, with
          {{ round(values.typical_hp, 1) }} Hp, AV {{ values.typical_av }}, DV {{ values.typical_dv }} and a
          {{ values.typical_damage }} weapon, whom it fells one at a time. It leaves out specials, Luck and a shield’s
          block. Count a seasoned oldhead as one for each HD, and remember that an even fight is a poor idea.
      own_foes:
        heading: Making your own
        origin: added
        panels:
          inventing:
            text: >-
              Take something ordinary, give it one bad habit, and decide what it wants. Choose its HD and read across; a boss
              deals damage as if it had 2 HD more, and comes alone.
          size_table:
            table: tables.sizes
            columns:
              HD: "{{ it.roll }}"
              It is a: "{{ it.name }}"
              Damage: "{{ it.damage }}"
              Appearing: "{{ it.appearing }}"
      conversion:
        heading: Converting monsters
        origin: added
        panels:
          converting:
            text: |
              - Keep the **HD**, rounded down but at least 1. Unless the book gives Hp, take {{ values.foe_hp }} for each HD (less
                for a fraction), and add any bonus, such as the 1 of 4+1.
              - **Body** is {{ values.old_body }} + HD. **Will** is its morale ({{ values.old_morale }} if it has none) + half
                its HD. Round down, and stop at {{ values.old_best }}.
              - **MV** is its move, where a person’s is 12.
              - Make **one attack roll** for all its claws and teeth, and on a hit add up their damage.
              - Keep its specials. Saves against poison, breath and the like are on Body, and the rest on Will.
          old_armour:
            table: tables.old_armour
            across: 2
            widths: [3, 1, 1]
            columns:
              Descending AC: "{{ it.name }}"
              AV: "{{ it.av }}"
              DV: "{{ it.dv }}"

  bestiary:
    title: Bestiary
    panels:
      beastfolk:
        heading: Beastfolk
        note: numbers appearing and threats are ours
        foes: filter(tables.bestiary, mentions(it.name, "Beast"))
      menaces:
        heading: Other foes
        origin: added
        index: [Undead]
        foes: >-
          sort(filter(tables.bestiary,
          not mentions(it.name, "Beast") and it != "Follower" and not (it.kind in ["mount", "livestock"])), it.name)
      company:
        heading: Companions
        origin: added
        index: [Mounts]
        foes: filter(tables.bestiary, it == "Follower" or it.kind in ["mount", "livestock"])
