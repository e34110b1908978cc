chapters:
  foes:
    title: Foes
    spots: [beasts, foes, journey]
    panels:
      reading_foes:
        index: [Bosses]
        text: |
          A foe has HD and Hp, Body and Will, AV, DV and MV, an attack, and usually something special. To escape an
          effect, it saves by rolling {{ values.under }} its Body or Will. In a round it moves once, and either attacks
          once or does something else instead.

          An ordinary foe has {{ values.foe_hp }} Hp for each HD. A **boss** has the full {{ values.boss_hp }}. Foes do
          not take their HD off attack rolls, and their DV and MV are as printed.
      threat_rating:
        heading: Threat
        origin: added
        text: >-
          A foe’s **threat** is the fewest new oldheads who beat one of it at least half the time, leaving out specials,
          spells and Luck. Half the time is not often: bring twice as many, or expect a funeral.
      conversion:
        heading: Converting
        origin: added
        panels:
          converting:
            text: |
              - Keep the **HD**, rounded down but at least 1. Unless the book gives Hp, take {{ values.foe_hp }} for each
                HD (less for a fraction), and add any bonus, such as the 1 of 4+1.
              - **Body** is {{ values.old_body }} + HD. **Will** is its morale ({{ values.old_morale }} if it has none) +
                half its HD. Round down, and stop at {{ values.old_best }}.
              - **MV** is its move, where a person’s is 12. **AV** and **DV** are in the table.
              - Make **one attack roll** for all its claws and teeth, and add up their damage.
              - Keep its specials. Saves are on Body for the flesh and Will for the mind. A bonus to hit or save comes off
                the die, a level is an HD, and a gold piece is a silver.
          old_armour:
            table: tables.old_armour
            widths: [3, 1, 1]
            across: 2
            columns:
              Descending AC: "{{ it.name }}"
              AV: "{{ it.av }}"
              DV: "{{ it.dv }}"
      own_foes:
        heading: Making your own
        index: []
        new_page: true
        origin: added
        panels:
          size_table:
            beside: right
            width: 48
            table: tables.sizes
            columns:
              HD: "{{ it.roll }}"
              It is a: "{{ it.name }}"
              Damage: "{{ it.damage }}"
              Appearing: "{{ it.appearing }}"
          inventing:
            text: |
              Take something ordinary, give it one bad habit, and decide what it wants. Choose its **HD**, and read
              across. A boss deals damage as if it had 2 HD more, and comes alone.

              **Body** is 3 + HD + 1d4, and 3 more if its AV is 10 or less. **Will** is 5 + half its HD + 1d4, and 3 less
              for a beast. Neither passes 19. **AV** is 12 for skin, 10 for hide, 8 for scales and 6 for plate. **DV**
              is 0 if it lumbers, 1 or 2 if it is spry and 3 or 4 if it flits. **MV** is 12′ for a person, 6′ for a
              shuffler and 16′ for a hound.
      random_foes:
        heading: Random foes
        index: []
        origin: added
        text: >-
          Take a **shape** and a **temper**, and name it for both: a Gouty Ogre. Roll d100 for each,
          until both are listed and make sense. Add 1d2 − 1 to the shape’s HD, or 1d3 − 1 if it has 3 or more. At
          4 HD and up it is a boss on a 1 on a d4, and has a **trick**. Pick a **motive** of its sort.
      motives:
        heading: Motives
        index: []
        origin: added
        style: small
        each: group(tables.motives, it.sort)
        text: "**{{ capital(first(it).sort) }}.** {{ join(it, ' ') }}"
      shapes:
        heading: Shapes
        index: []
        new_page: true
        table: tables.shapes
        across: 2
        columns:
          "#": "{{ n }}"
          Shape: "**{{ it.name }}**"
          Sort: "{{ it.sort }}"
          HD: "{{ it.hd }}"
          AV: "{{ it.av }}"
          DV: "{{ it.dv }}"
          MV: "{{ it.mv }}′"
      tempers:
        heading: Tempers
        index: []
        new_page: true
        origin: added
        style: small
        across: 2
        each: tables.tempers
        text: "**{{ n }} {{ it.name }}.** {{ it.text }}"
      boss_tricks:
        heading: Tricks
        index: []
        table: tables.boss_tricks
        roll: true
        columns:
          Trick: "**{{ it.name }}**"
          A boss that has it: "{{ it.text }}"

  bestiary:
    title: Bestiary
    spots: [rest]
    panels:
      beastfolk:
        heading: Beastfolk
        index: []
        note: numbers appearing and threats are ours
        foes: filter(tables.bestiary, mentions(it.name, "Beast"))
      menaces:
        heading: Other foes
        origin: added
        index: []
        foes: >-
          sort(filter(tables.bestiary,
          not mentions(it.name, "Beast") and it != "Follower" and not (it.kind in ["mount", "livestock"])), it.name)
      company:
        heading: Companions
        origin: added
        index: []
        foes: filter(tables.bestiary, it == "Follower" or it.kind in ["mount", "livestock"])
