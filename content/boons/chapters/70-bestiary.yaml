chapters:
  bestiary:
    title: Bestiary
    origin: added
    panels:
      reading:
        text: |
          Six floors, six residents each, all converted and ready. *Dice* is how many attacks it rolls. A *slugger* would
          rather hit harder than more often. The Vault Manticore has the numbers of the post’s worked monster; its name and manners are ours.
      floor_1:
        with: {place: "nth(tables.floors, 1)"}
        heading: "Floor 1: {{ place.name }}"
        note: "{{ place.about }}"
        foes: filter(tables.bestiary, it.name in place.foes)
      floor_2:
        with: {place: "nth(tables.floors, 2)"}
        heading: "Floor 2: {{ place.name }}"
        note: "{{ place.about }}"
        foes: filter(tables.bestiary, it.name in place.foes)
      floor_3:
        with: {place: "nth(tables.floors, 3)"}
        heading: "Floor 3: {{ place.name }}"
        note: "{{ place.about }}"
        foes: filter(tables.bestiary, it.name in place.foes)
      floor_4:
        with: {place: "nth(tables.floors, 4)"}
        heading: "Floor 4: {{ place.name }}"
        note: "{{ place.about }}"
        foes: filter(tables.bestiary, it.name in place.foes)
      floor_5:
        with: {place: "nth(tables.floors, 5)"}
        heading: "Floor 5: {{ place.name }}"
        note: "{{ place.about }}"
        foes: filter(tables.bestiary, it.name in place.foes)
      floor_6:
        with: {place: "nth(tables.floors, 6)"}
        heading: "Floor 6: {{ place.name }}"
        note: "{{ place.about }}"
        foes: filter(tables.bestiary, it.name in place.foes)
