chapters:
  magic:
    title: Magic
    panels:
      casting:
        index: [Casting, Components, Potions]
        text: |
          Every spell needs **components**, and you decide what yours are. After each casting, roll a d20, take off your HD,
          and try to come in {{ values.under }} your Will. If you do, you keep the components. If not, they are ruined, and
          you cannot cast that spell again until you have more. A [gear bubble](#bubbles) can stand in for a trip to town.

          **A 20** on the die ruins them and gets into you as well: lose 1 Body and roll for [corruption](#corruption).

          You cannot cast if you were attacked in the last round. One needs a moment.

          You may give up a spell’s components to make a **potion** that does what the spell does.

          The original lists no spells, and suggests adapting those of *The Vanilla Game*. Ours are [further on](#spell_list).
      casting_ruling:
        origin: ruling
        text: >-
          Only Magic Users cast, and they may do it in armour. The spell always works; the roll is only to keep it. An
          attack that missed still stops you. Each spell comes with one set of components, which fills no slot. A *lost*
          spell is one whose components are gone.
      casting_example:
        style: example
        text: >-
          Osbert has Will 11 and 2 HD. He tells an ogre to Sit Down, and it does. Then he rolls 16, less 2 for his HD. That
          is 14, so the tassel falls to bits, unless he thinks it worth {{ 14 - (10 + values.edge) }} Luck.
      keep_odds:
        heading: Keeping a spell
        grid: "[1, 3, 5, 10]"
        over: "[6, 8, 10, 12, 14, 16]"
        corner: Caster
        side: "{{ it }} HD"
        top: "Will {{ it }}"
        cell: "{{ percent(chance(1d20 < min(20, it + row + values.edge))) }}"
      spell_list:
        heading: Spells
        origin: added
        panels:
          spell_notes:
            text: >-
              Roll one spell for each HD, rerolling any that you know. Casting is an action. Brewing a potion takes a
              watch and a kettle, and whoever drinks it counts as the caster. The components here are only what worked for
              us.
          spell_table:
            with: {hd: 0}
            table: tables.spells
            roll: true
            indexed: true
            widths: [9, 27, 9]
            columns:
              Spell: "{{ it.name }}"
              Effect: "{{ it.effect }}"
              Components: "{{ it.components }}"
      corruption:
        heading: Corruption
        note: permanent; if you have it, take the next
        table: tables.corruption
        roll: true
        widths: [1, 4]
        columns:
          Mark: "{{ it.name }}"
          What it does: "{{ it.effect }}"

  goods:
    title: Goods
    panels:
      carrying:
        index: [Money, Slots]
        text: |
          Money is **hack silver**: clipped coin, bits of bracelet, somebody’s christening spoon.
          {{ values.silver_per_gold }} pieces make 1 gold coin.

          You have as many **slots** as Body. A thing held in one hand fills one, and a thing that needs both fills two.
          [Armour](#armour) fills one, two or three, by weight.
      slot_ruling:
        origin: ruling
        text: >-
          A shield fills a slot, as does a bundle of small things such as turnips, and each full {{ values.coins_per_slot }}
          coins. Animals and the shoes on your feet fill none. You may have one backpack and two sacks, but not one inside
          another. You cannot carry more than you have room for, not with that back.
      bubbles:
        heading: Gear bubbles
        text: >-
          You have {{ values.bubbles }} gear bubbles. When you find that you need some equipment, ammunition or components,
          fill one in: you packed it, naturally. Clearing a bubble costs {{ values.bubble_price }} silver in a settlement.
      gear:
        heading: Gear and potions
        note: the prices are our addition
        with: {hd: 0, mv: 0}
        table: filter(tables.gear, it.use)
        indexed: true
        widths: [5, 12, 2, 2]
        columns:
          Item: "{{ it.name }}"
          Use: "{{ it.use }}"
          Slots: "{{ it.slots }}"
          Silver: "{{ it.price }}"
      symbols:
        text: When you buy a holy symbol, say what it shows and [which god](#gods) it belongs to.
      gear_ruling:
        origin: ruling
        text: >-
          Bubbles start clear, take no slot until used, and give only ordinary gear. You may turn
          undead once in an encounter, and preach once in a settlement. A speed potion lasts a turn.
      sundries:
        heading: Sundries
        origin: added
        index: [Prices, Lodging, Animals]
        with: {hd: 0, mv: 0}
        table: filter(tables.gear, not it.use) + tables.expenses
        across: 2
        widths: [4, 1]
        columns:
          Item: "{{ it.name }}"
          Silver: "{{ it.price }}"
