chapters:
  gear:
    title: Gear
    panels:
      carrying:
        heading: Belt, pack and bulk
        index: [Encumbrance]
        text: |
          Your **belt** holds {{ values.belt }} items, ready in an instant. Your **pack** holds {{ values.pack }}, and
          digging one out costs a turn. Every item beyond those is **bulky**. Some things always are: plate, polearms,
          two-handed swords, chests.

          Your Force bonus is how many of those you can manage. Haul more and you are **encumbered**: Dexterity stops
          adding to your AC.
      carrying_rulings:
        origin: ruling
        text: |
          Weapons, shields and kits take a place each; worn armour and bulky things, none.
      money:
        heading: Shopping
        origin: added
        index: [Gold]
        text: |
          Start with **{{ values.gold_dice }} gold**, and {{ values.gold_per_level }} more for each level past the first.
          Buy a weapon, then a light, then armour. All prices and ranges are ours.
      armour_table:
        heading: Armour
        table: tables.armours
        widths: [1.6, 1, 0.8, 2, 7]
        columns:
          Armour: "{{ it.name }}"
          Gold: "{{ it.price }}"
          AC: "{{ values.base_ac + it.ac }}"
          With shield: '{{ values.base_ac + it.ac + lookup(tables.armours, "Shield").ac if it.worn else "–" }}'
          Notes: >-
            {{ join([signed(it.hits) + " hit while you wear it." if it.hits else "", "Bulky." if it.bulky else "",
            "" if it.worn else "Takes a hand.", "Save to cast." if it.awkward else ""], " ") }}
      armour_sum:
        index: [Armour class]
        text: |
          In your shirt you are AC {{ values.base_ac }}. Dexterity boons add, but **AC stops at {{ values.max_ac }}**.
      weapon_table:
        heading: Weapons
        note: all deal 1 hit; the tricks are ours, bar dagger and two-hander
        table: tables.weapons
        widths: [3.4, 1, 8.6]
        columns:
          Weapon: "{{ it.name }}"
          Gold: "{{ it.price }}"
          Notes: >-
            {{ join([capital(join(["big" if it.big else "", "bulky" if it.bulky else "", "two hands" if it.hands > 1 else "",
            text(it.range, " paces") if it.range else ""], ", ")),
            "One hit a turn deals " + signed(values.two_handed_bonus) + "." if it.heavy else it.note], ". ") }}
      gear_table:
        heading: Odds and ends
        index: []
        table: tables.gear
        widths: [3.4, 1, 8.6]
        columns:
          Item: '{{ it.name }}{{ text(" ×", it.uses) if it.uses else "" }}'
          Gold: "{{ it.price }}"
          Good for: '{{ "Bulky. " if it.bulky else "" }}{{ it.note }}'
      specialists:
        heading: Specialist items
        note: free, and one place however often picked; the effects are ours
        text: |
          Each *Item* boon lets you pick one of these. Few others can use it. It works
          **{{ values.kit_chance }} in 6**. Pick it again for +1 each time, up to {{ values.best_chance }} in 6. A people’s
          odd talent is an item that weighs nothing.
      kit_table:
        table: tables.kits
        widths: [3, 9]
        columns:
          Item: "{{ it.name }}"
          On a success: '{{ it.only + " only. " if it.only else "" }}{{ it.note }}'
