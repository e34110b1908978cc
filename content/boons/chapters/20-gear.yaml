chapters:
  gear:
    title: Gear
    starts: left
    panels:
      armour_picture: {picture: armour, beside: right, width: 22}
      carrying:
        heading: Encumbrance
        text: |
          Your **belt** holds {{ values.belt }} items, ready in an instant. Your **pack** holds {{ values.pack }}, and
          digging one out costs a turn. Every item beyond those is **bulky**. Some things always are: plate, polearms,
          two-handed swords, chests.

          Your Force bonus is how many of those you can manage. Haul more and you are **encumbered**: Dexterity stops
          adding to your AC.
      carrying_rulings:
        origin: ruling
        text: |
          A weapon, a shield or a specialist item fills one place in your belt or pack, however often you picked it. Worn
          armour and bulky things fill none. All prices and ranges are ours, and so is what each specialist item does.
      armour_table:
        heading: Armour
        table: tables.armours
        columns:
          Armour: "{{ it.name }}"
          Gold: "{{ it.price }}"
          AC: "{{ values.base_ac + it.ac }}"
          With shield: '{{ values.base_ac + it.ac + lookup(tables.armours, "Shield").ac if it.worn else "–" }}'
          Notes: >-
            {{ join([signed(it.hits) + " hit while you wear it." if it.hits else "", "Bulky." if it.bulky else "",
            "" if it.worn else "Takes a hand.", "Save to cast." if it.awkward else ""], " ") }}
      armour_sum:
        text: |
          In your shirt you are AC {{ values.base_ac }}. Dexterity boons add, but **AC stops at {{ values.max_ac }}**.
      weapon_table:
        heading: Weapons
        note: all deal 1 hit; only the dagger’s and two-hander’s tricks are the post’s
        table: tables.weapons
        columns:
          Weapon: "{{ it.name }}"
          Gold: "{{ it.price }}"
          Notes: >-
            {{ join([capital(join(["big" if it.big else "", "bulky" if it.bulky else "", "two hands" if it.hands > 1 else "",
            text(it.range, " paces") if it.range else ""], ", ")),
            "One hit a turn deals " + signed(values.two_handed_bonus) + "." if it.heavy else it.note], ". ") }}
      gear_table:
        new_page: true
        heading: Odds and ends
        index: []
        table: tables.gear
        columns:
          Item: '{{ it.name }}{{ text(" ×", it.uses) if it.uses else "" }}'
          Gold: "{{ it.price }}"
          Good for: '{{ "Bulky. " if it.bulky else "" }}{{ it.note }}'
      specialists:
        heading: Specialist items
        text: |
          Each *Item* boon gets you one, free. Few others can use it. It works **{{ values.kit_chance }} in 6**, and +1 each
          time you pick it again, up to {{ values.best_chance }} in 6. A people’s talent is an item that weighs nothing.
      kit_table:
        table: tables.kits
        columns:
          Item: "{{ it.name }}"
          On a success: '{{ it.only + " only. " if it.only else "" }}{{ it.note }}'
