chapters:
  gear:
    title: Gear
    panels:
      carrying:
        heading: Belt, pack and bulk
        index: [Bulky items, Encumbrance]
        text: |
          Your **belt** holds {{ values.belt }} items, ready in an instant. Your **pack** holds {{ values.pack }}, and
          digging one out costs a turn. Every item beyond those is **bulky**. Some things always are: plate, polearms,
          two-handed swords, chests.

          One bulky item makes you **encumbered**, and you lose any AC from Dexterity. Each +1 you have in Force lets you
          ignore one.
      carrying_rulings:
        origin: ruling
        text: |
          Weapons and shields take a place each. Armour that you wear takes none, nor does anything bulky by nature.
      money:
        heading: Shopping
        origin: added
        index: [Gold, Prices]
        text: |
          Start with **{{ values.gold_dice }} gold**, and {{ values.gold_per_level }} more for each level past the first.
          All the prices here are ours, as are the ranges and every weapon’s trick but the dagger’s and the two-handed
          sword’s. Buy a weapon, then a light, then armour.
      armour_table:
        heading: Armour
        index: [Plate, Shield]
        table: tables.armours
        widths: [1.6, 1, 0.8, 2, 7]
        columns:
          Armour: "{{ it.name }}"
          Gold: "{{ it.price }}"
          AC: "{{ values.base_ac + it.ac }}"
          With shield: '{{ values.base_ac + it.ac + lookup(tables.armours, "Shield").ac if it.worn else "–" }}'
          And: >-
            {{ join([signed(it.hits) + " hit while you wear it." if it.hits else "", "Bulky." if it.bulky else "",
            "" if it.worn else "Takes a hand.", "Save to cast." if it.awkward else ""], " ") }}
      armour_sum:
        index: [Armour class]
        text: |
          In your shirt you are AC {{ values.base_ac }}. Dexterity boons add to any of these, but **AC never
          goes above {{ values.max_ac }}**. A 6 always gets through.
      weapon_table:
        heading: Weapons
        note: every one deals 1 hit
        table: tables.weapons
        widths: [3.4, 1, 8.6]
        columns:
          Weapon: "{{ it.name }}"
          Gold: "{{ it.price }}"
          Notes: >-
            {{ join([capital(join(["big" if it.big else "", "bulky" if it.bulky else "", "two hands" if it.hands > 1 else "",
            join([it.range, "paces"], " ") if it.range else ""], ", ")),
            "One hit a turn deals " + signed(values.two_handed_bonus) + "." if it.heavy else it.note], ". ") }}
      gear_table:
        heading: Odds and ends
        table: tables.gear
        widths: [3.4, 1, 8.6]
        columns:
          Item: '{{ it.name }}{{ join([" ×", it.uses], "") if it.uses else "" }}'
          Gold: "{{ it.price }}"
          Good for: '{{ "Bulky. " if it.bulky else "" }}{{ it.note }}'
      specialists:
        heading: Specialist items
        text: |
          Each *Item* boon lets you pick one of these. You know how to use it; other people normally don’t. It works
          **{{ values.kit_chance }} in 6**. Pick it again for +1 each time, up to {{ values.best_chance }} in 6. A people’s
          odd talent counts as an item too, though there is nothing to carry.
      kit_table:
        table: tables.kits
        widths: [3, 9]
        columns:
          Item: "{{ it.name }}"
          On a success: '{{ it.only + " only. " if it.only else "" }}{{ it.note }}'
      kit_rulings:
        origin: added
        text: What each one does is ours. A kit is free and takes one place, however often you pick it.
