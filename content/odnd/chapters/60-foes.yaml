chapters:
  bestiary:
    title: The Bestiary
    origin: added
    panels:
      reading:
        index: [Evil, Undead]
        text: >-
          Each entry is one specimen; for another, roll {{ values.hit_die }} hp a HD. A foe makes all its listed attacks
          every round, and moves in yards. Clerics sense what is marked *evil*, save better against *undead* and any
          *aberration*, and can ask to be spared *fear*.
      threat:
        heading: Threat
        text: >-
          A foe’s threat is **the fewest new characters who beat one of it at least half of the time**; ½ means that one
          is a match for two. Add up the threats of a band: if the sum nears the size of the party, expect funerals.
          Threat supposes average hp and counts only blows, so read a foe’s powers before you trust it.
      conversion:
        heading: From old books
        index: []
        text: >-
          Keep the HD, and any hp, morale, move and powers. Keep the descending AC too, but no better than
          {{ min(values.acs) }} and no worse than {{ max(values.acs) }}: two dice reach no further. Roll
          {{ values.hit_die }} hp a HD, with any bonus. C-mod is half HD, rounded up, to at most
          {{ signed(values.foe_cmod_cap) }}. Keep every attack, and change its damage by the table; a creature with no
          attack gains none. Undead and fiends are evil. If no number appearing is given, it goes by HD:
          {{ join(map(take(tables.statures, 3), text(it.appearing, " for ", it.roll)), ", ") }}, and else one.
      old_damage:
        table: tables.old_damage
        across: 2
        columns: {Average: "{{ it.name }}", Such as: "{{ it.like }}", Use: "{{ it.damage }}"}
      stable: {heading: In the stable, index: [], foes: "filter(tables.bestiary, not it.haunt)"}
      road:
        heading: On the road
        index: []
        keep: true
        foes: filter(tables.bestiary, it.haunt == "Road")
      road_sights:
        with: {haunt: 'first(tables.haunts, it == "Road")'}
        panels:
          about:
            text: "{{ haunt.about }}"
          sights:
            table: haunt.sights
            roll: true
            across: 2
            columns: {"If nothing comes, you find": "{{ it }}"}
      greenwood:
        heading: In the greenwood
        index: []
        keep: true
        foes: filter(tables.bestiary, it.haunt == "Greenwood")
      greenwood_sights: {use: road_sights, with: {haunt: 'first(tables.haunts, it == "Greenwood")'}}
      fen:
        heading: In the fen
        index: []
        keep: true
        foes: filter(tables.bestiary, it.haunt == "Fen")
      fen_sights: {use: road_sights, with: {haunt: 'first(tables.haunts, it == "Fen")'}}
      abbey:
        heading: In the abbey
        index: []
        keep: true
        foes: filter(tables.bestiary, it.haunt == "Abbey")
      abbey_sights: {use: road_sights, with: {haunt: 'first(tables.haunts, it == "Abbey")'}}
      crypt:
        heading: In the crypt
        index: []
        keep: true
        foes: filter(tables.bestiary, it.haunt == "Crypt")
      crypt_sights: {use: road_sights, with: {haunt: 'first(tables.haunts, it == "Crypt")'}}
      edge:
        heading: At the map’s edge
        index: []
        keep: true
        foes: filter(tables.bestiary, it.haunt == "Map’s Edge")
      edge_sights: {use: road_sights, with: {haunt: 'first(tables.haunts, it == "Map’s Edge")'}}

  drolleries:
    title: Of Drolleries
    origin: added
    spots: [beasts, letters]
    panels:
      hare: {picture: foes, beside: right}
      drollery_rules:
        text: |
          No bestiary holds all that a bored monk can draw. For a new creature:

          1. Roll a die for its **order**, which gives its morale. That die is also the tens of the next three rolls.
          2. Roll a die each for its **body**, its **motive** and its **nature**.
          3. Roll its **growth**, and change the body’s HD.
          4. Its HD now give its blows, and how many are met. Its c-mod is half its HD, rounded up, to at most
             {{ signed(values.foe_cmod_cap) }}.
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
      undoings:
        heading: Back to the page
        index: []
        text: >-
          A drollery can be put back in its margin without a blow, which counts as overcoming it. Each order has its own
          way. Anyone who speaks Babble may learn it by asking.
      undoing_list:
        table: tables.undoings
        columns: {Order: "{{ capital(it.name) }}", It goes back if you: "{{ it.way }}"}
      bodies:
        heading: Bodies
        index: []
        keep: true
        table: tables.bodies
        roll: true
        columns:
          Body: "{{ it.name }}"
          HD: "{{ it.hd }}"
          AC: "{{ it.ac }}"
          Move: "{{ it.move }}"
          Attack: "{{ it.blow }}"
          Look: "{{ it.look }}"
      motives:
        heading: Motives
        index: []
        keep: true
        table: tables.motives
        roll: true
        across: 2
        columns: {Motive: "{{ it.name }}"}
      drollery_example:
        style: example
        sample: foe
        text: >-
          The dice give the body {{ body }}, the nature {{ nature }} and a growth that leaves it {{ hd }} HD. So the
          **{{ name }}** has AC {{ ac }}, c-mod {{ signed(cmod) }}, morale {{ morale }} and, this time, {{ hp }} hp.
          {{ special }} *{{ lore }}* Let the players see its look and guess at its motive before you roll its reaction.
      natures:
        heading: Natures
        index: []
        keep: true
        table: tables.natures
        roll: true
        columns:
          Nature: "{{ it.name }}"
          Power: >-
            {{ it.special }}{{ " AC " + signed(-it.guard) + "." if it.guard else "" }}{{
            " Evil." if "evil" in it.tags else "" }}
