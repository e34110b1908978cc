chapters:
  bestiary:
    title: Bestiary
    origin: added
    panels:
      reading:
        text: |
          “2 × Bite: 3 hits each” is two dice of 3 hits. See also [Threat](#threat).
      floor_1:
        with: {place: "nth(tables.floors, 1)"}
        heading: "1. {{ place.name }}"
        index: []
        note: "{{ place.about }}"
        foes: filter(tables.bestiary, it.name in place.foes)
      sights_1:
        with: {sights: "nth(tables.floors, 1).sights"}
        style: box
        text: '**Round the corner (d6):** {{ join(map(range(1, count(sights)), text(it, ". ", nth(sights, it), ".")), " ") }}'
      floor_2:
        new_page: true
        with: {place: "nth(tables.floors, 2)"}
        heading: "2. {{ place.name }}"
        index: []
        note: "{{ place.about }}"
        foes: filter(tables.bestiary, it.name in place.foes)
      sights_2:
        with: {sights: "nth(tables.floors, 2).sights"}
        style: box
        text: '**Round the corner (d6):** {{ join(map(range(1, count(sights)), text(it, ". ", nth(sights, it), ".")), " ") }}'
      floor_3:
        new_page: true
        with: {place: "nth(tables.floors, 3)"}
        heading: "3. {{ place.name }}"
        index: []
        note: "{{ place.about }}"
        foes: filter(tables.bestiary, it.name in place.foes)
      sights_3:
        with: {sights: "nth(tables.floors, 3).sights"}
        style: box
        text: '**Round the corner (d6):** {{ join(map(range(1, count(sights)), text(it, ". ", nth(sights, it), ".")), " ") }}'
      floor_4:
        new_page: true
        with: {place: "nth(tables.floors, 4)"}
        heading: "4. {{ place.name }}"
        index: []
        note: "{{ place.about }}"
        foes: filter(tables.bestiary, it.name in place.foes)
      sights_4:
        with: {sights: "nth(tables.floors, 4).sights"}
        style: box
        text: '**Round the corner (d6):** {{ join(map(range(1, count(sights)), text(it, ". ", nth(sights, it), ".")), " ") }}'
      floor_5:
        new_page: true
        with: {place: "nth(tables.floors, 5)"}
        heading: "5. {{ place.name }}"
        index: []
        note: "{{ place.about }}"
        foes: filter(tables.bestiary, it.name in place.foes)
      sights_5:
        with: {sights: "nth(tables.floors, 5).sights"}
        style: box
        text: '**Round the corner (d6):** {{ join(map(range(1, count(sights)), text(it, ". ", nth(sights, it), ".")), " ") }}'
      floor_6:
        new_page: true
        with: {place: "nth(tables.floors, 6)"}
        heading: "6. {{ place.name }}"
        index: []
        note: "{{ place.about }}"
        foes: filter(tables.bestiary, it.name in place.foes)
      sights_6:
        with: {sights: "nth(tables.floors, 6).sights"}
        style: box
        text: '**Round the corner (d6):** {{ join(map(range(1, count(sights)), text(it, ". ", nth(sights, it), ".")), " ") }}'
