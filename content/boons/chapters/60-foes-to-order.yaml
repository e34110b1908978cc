chapters:
  foes_to_order:
    title: Foes to order
    origin: added
    starts: left
    spots: [weapons, beasts]
    panels:
      ordering:
        index: [Random foes]
        text: |
          Roll a **body**, then a **strain** and a **motive** from the table for its sort, then a **size**. Size adds HD
          and sets the damage of each attack. These are old-style numbers, so convert the result (see
          [Any monster you own](#conversion)). A rival is a quick NPC of any level.
      size_table:
        table: tables.sizes
        roll: true
        columns:
          Size: "{{ it.name }}"
          HD: "{{ signed(it.hd) }}"
          Damage: "{{ it.damage }}"
          Call it: '{{ join([it.wild, it.wily, it.dead, it.made], ", ", " or ") or "–" }}'
      finishing:
        heading: Finishing touches
        index: []
        text: |
          Made things have morale 12, and the dead 9 + 1d3. Wild and wily things have 5 + 1d3, plus half the HD that
          size gave them. A rival has a hireling’s morale, plus their own Will bonus, and comes alone.

          Monsters turn up 2d6 at a time at 1 HD, 1d6 at 2 or 3 HD, and 1d3 at 4 to 6 HD. Anything bigger needs the whole
          corridor. Use the same numbers, with morale {{ values.usual_morale }} and Move {{ values.move }}, to fill gaps in
          a borrowed stat block.
      ordered:
        style: example
        sample: foe
        text: |
          **{{ name }}:** {{ plural(hits, "hit", "hits") }}, AC {{ ac }}, {{ plural(count(attacks), "attack", "attacks") }}
          ({{ join([first(attacks).name, plural(first(attacks).hits, "hit", "hits"), first(attacks).note], ", ") }}), morale
          {{ morale }}. {{ special }} {{ wants }}
      quick_npcs:
        heading: Quick NPCs
        index: []
        text: |
          This short cut is the post’s. Roll six scores, make the swap for a people and read off the boons. Hand over a
          weapon and some armour, and you have a rival. We rule that they save as monsters do, with their level for HD.
      npc_example:
        style: example
        sample: npc
        text: |
          **{{ name }}:** {{ plural(hits, "hit", "hits") }}, AC {{ ac }}, {{ plural(count(attacks), "attack", "attacks") }}
          ({{ first(attacks).name }}), save {{ save }} in 6. {{ special }}
      body_table:
        heading: Bodies
        index: []
        new_page: true
        table: tables.bodies
        roll: true
        columns:
          Body: "{{ it.name }}"
          Sort: "{{ it.nature }}"
          HD: '{{ it.hd if it.attack else "" }}'
          AC: '{{ it.ac if it.attack else "" }}'
          Move: '{{ it.move if it.attack else "" }}'
          Attack: '{{ it.attack }}{{ text(" ×", it.times) if it.times > 1 else "" }}'
          Trick: "{{ it.trick }}"
      wild_foes:
        new_page: true
        heading: Wild things
        index: []
        table: range(1, count(tables.strains, it.nature == "wild"))
        with:
          strains: filter(tables.strains, it.nature == "wild")
          motives: filter(tables.motives, it.nature == "wild")
        columns:
          d6: "{{ it }}"
          Strain: "{{ nth(strains, it).name }}"
          Which means: '{{ "On a hit: " + nth(strains, it).note + ". " if nth(strains, it).note else "" }}{{ nth(strains, it).effect }}'
          Motive: "{{ nth(motives, it).name }}"
      wily_foes:
        heading: Wily things
        index: []
        table: range(1, count(tables.strains, it.nature == "wily"))
        with:
          strains: filter(tables.strains, it.nature == "wily")
          motives: filter(tables.motives, it.nature == "wily")
        columns:
          d6: "{{ it }}"
          Strain: "{{ nth(strains, it).name }}"
          Which means: '{{ "On a hit: " + nth(strains, it).note + ". " if nth(strains, it).note else "" }}{{ nth(strains, it).effect }}'
          Motive: "{{ nth(motives, it).name }}"
      dead_foes:
        new_page: true
        heading: Dead things
        index: []
        table: range(1, count(tables.strains, it.nature == "dead"))
        with:
          strains: filter(tables.strains, it.nature == "dead")
          motives: filter(tables.motives, it.nature == "dead")
        columns:
          d6: "{{ it }}"
          Strain: "{{ nth(strains, it).name }}"
          Which means: '{{ "On a hit: " + nth(strains, it).note + ". " if nth(strains, it).note else "" }}{{ nth(strains, it).effect }}'
          Motive: "{{ nth(motives, it).name }}"
      made_foes:
        heading: Made things
        index: []
        table: range(1, count(tables.strains, it.nature == "made"))
        with:
          strains: filter(tables.strains, it.nature == "made")
          motives: filter(tables.motives, it.nature == "made")
        columns:
          d6: "{{ it }}"
          Strain: "{{ nth(strains, it).name }}"
          Which means: '{{ "On a hit: " + nth(strains, it).note + ". " if nth(strains, it).note else "" }}{{ nth(strains, it).effect }}'
          Motive: "{{ nth(motives, it).name }}"
      rivals:
        heading: Rivals
        index: []
        table: range(1, count(tables.motives, it.nature == "rival"))
        across: 2
        columns:
          d6: "{{ it }}"
          Motive: '{{ nth(filter(tables.motives, it.nature == "rival"), it).name }}'
