chapters:
  bestiary:
    title: Bestiary
    origin: added
    panels:
      reading:
        text: |
          Six floors, six residents each, all converted and ready. Roll a die for each attack: “2 × Bite: 3 hits each” is two
          dice, and each one over AC takes off 3 hits. The Vault Manticore has the numbers of the post’s worked monster; its
          name and manners are ours.
      threat:
        heading: Threat
        text: |
          A foe’s **threat** is how many new delvers it takes to match it in a stand-up fight, if each has
          {{ plural(values.typical_hits, "hit", "hits") }}, AC {{ values.typical_ac }} and
          {{ plural(values.typical_attacks, "attack", "attacks") }}. Poison, breath and spells come on top.

          To rate your own, multiply the turns that one such delver needs to drop it by the delvers it drops in a turn
          (count a bare effect as 1 hit). Up to 1 is threat 1, up to 3 is threat 2, up to 6 is 3, up to 10 is 4, and so on.
      floor_1:
        with: {place: "nth(tables.floors, 1)"}
        heading: "Floor 1: {{ place.name }}"
        index: []
        note: "{{ place.about }}"
        foes: filter(tables.bestiary, it.name in place.foes)
      floor_2:
        with: {place: "nth(tables.floors, 2)"}
        heading: "Floor 2: {{ place.name }}"
        index: []
        note: "{{ place.about }}"
        foes: filter(tables.bestiary, it.name in place.foes)
      floor_3:
        with: {place: "nth(tables.floors, 3)"}
        heading: "Floor 3: {{ place.name }}"
        index: []
        note: "{{ place.about }}"
        foes: filter(tables.bestiary, it.name in place.foes)
      floor_4:
        with: {place: "nth(tables.floors, 4)"}
        heading: "Floor 4: {{ place.name }}"
        index: []
        note: "{{ place.about }}"
        foes: filter(tables.bestiary, it.name in place.foes)
      floor_5:
        with: {place: "nth(tables.floors, 5)"}
        heading: "Floor 5: {{ place.name }}"
        index: []
        note: "{{ place.about }}"
        foes: filter(tables.bestiary, it.name in place.foes)
      floor_6:
        with: {place: "nth(tables.floors, 6)"}
        heading: "Floor 6: {{ place.name }}"
        index: []
        note: "{{ place.about }}"
        foes: filter(tables.bestiary, it.name in place.foes)
