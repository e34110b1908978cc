chapters:
  goods:
    title: Goods
    spots: [market]
    panels:
      baggage: {picture: gear, beside: right, width: 30}
      carrying:
        index: [Money, Slots]
        text: |
          Money is **hack silver**: clipped coin, bits of bracelet, somebody’s christening spoon.
          {{ values.silver_per_gold }} pieces make 1 gold coin.

          You have as many **slots** as Body. A thing held in one hand fills one, and a thing that needs both fills two.
          Armour fills one, two or three, by weight.
      slot_ruling:
        origin: ruling
        text: >-
          A shield fills a slot, as does a bundle of small things such as turnips, and each full
          {{ values.coins_per_slot }} coins. Animals and the shoes on your feet fill none. You may have one backpack and
          two sacks, but not one inside another. You cannot carry more than you have room for, not with that back.
      bubbles:
        heading: Gear bubbles
        text: >-
          You have {{ values.bubbles }} gear bubbles. When you find that you need some equipment, ammunition or
          components, fill one in: you packed it, naturally. Clearing a bubble costs {{ values.bubble_price }} silver in
          a settlement.
      sundries:
        heading: Sundries
        origin: added
        index: []
        with: {hd: 0, mv: 0}
        table: filter(tables.gear, not it.use) + tables.expenses
        across: 2
        columns:
          Item: "{{ it.name }}"
          Silver: "{{ it.price }}"
      gear:
        heading: Gear
        new_page: true
        note: the prices are ours
        with: {hd: 0, mv: 0}
        table: filter(tables.gear, it.use)
        columns:
          Item: "{{ it.name }}"
          Use: "{{ it.use }}"
          Slots: "{{ it.slots }}"
          Silver: "{{ it.price }}"
      gear_ruling:
        origin: ruling
        text: >-
          Bubbles start clear, take no slot until used, and give only ordinary gear. A speed potion lasts a turn.
      symbols:
        heading: Holy symbols
        index: []
        text: >-
          When you buy one, say what it shows and which god it belongs to (see [Gods](#gods)). Praying with it **turns**
          the undead, and preaching with it wins **followers**.
      turning:
        origin: ruling
        index: [Turning undead]
        text: >-
          Turning is an action, and works once in an encounter. Roll the 2d6, and share it out among the undead who can
          see you, weakest first. Each whose HD you cover in full **flees for a turn**, or cowers if it cannot, until it
          is attacked. You may preach once in a settlement. A follower has 1 HD, and expects to be fed.

  magic:
    title: Magic
    spots: [magic, spellbook]
    panels:
      casting:
        index: [Components]
        text: >-
          Every spell needs **components**, and you decide what yours are. The original game lists no spells, and
          suggests adapting those of *The Vanilla Game*. Ours are in [the list](#spell_list).
      casting_chart:
        flow:
          compose:
            label: Compose yourself
            text: One needs a moment, and the spell’s components.
            branch: "**Attacked last round?** You cannot cast."
          cast: {label: Cast it, text: "Say what happens, and to whom."}
          keep:
            label: Keep it
            text: Roll **d20 − HD {{ values.under }} your Will**, and the components are good for another time.
            branch: "**Fail,** and they are ruined. No more of that spell until you have new ones, from town or a gear bubble."
          mind:
            label: Mind the 20
            text: On that face of the die, the components are ruined and the spell gets into you as well.
            branch: "**Lose 1 Body,** and roll for [corruption](#corruption)."
      casting_ruling:
        origin: ruling
        text: >-
          Only Magic Users cast, and they may do it in armour. The spell always works; the roll is only to keep it. An
          attack that missed still stops you. Each spell comes with one set of components, which fills no slot. A *lost*
          spell is one whose components are gone.
      casting_example:
        style: example
        text: >-
          Osbert has Will 11 and 2 HD. He tells an ogre to Sit Down, and it does. Then he rolls 16, less 2 for his HD.
          That is 14, so the tassel falls to bits, unless he thinks it worth {{ 14 - (10 + values.edge) }} Luck.
      spell_notes:
        origin: added
        text: >-
          Roll one spell for each HD, rerolling any that you know. Casting is an action.
      spell_list:
        heading: Spells
        note: with the components that worked for us
        new_page: true
        origin: added
        panels:
          spell_table:
            with: {hd: 0}
            table: tables.spells
            roll: true
            columns:
              Spell: "**{{ it.name }}.** {{ it.effect }} *{{ it.components }}.*"
      corruption:
        heading: Corruption
        new_page: true
        note: permanent; if you have it, take the next
        table: tables.corruption
        roll: true
        columns:
          Mark: "**{{ it.name }}**"
          What it does: "{{ it.effect }}"
      potions:
        heading: Potions
        text: Give up a spell’s components, and you can make a potion that does what the spell does.
      brewing:
        origin: added
        text: >-
          Brewing takes a watch and a kettle. Whoever drinks the potion counts as the caster, with your HD, and makes no
          roll to keep it.

  road:
    title: Getting along
    spots: [rest]
    panels:
      time:
        heading: Time
        index: [Turn, Watch]
        text: |
          Battle is counted in **rounds** of 6 seconds, exploring in **turns** of 10 minutes, and travel in **watches**
          of 4 hours.

          Time does not wait between sessions, any more than it ever has. For each real day that passes, a day passes in
          the game. If you stopped on a cliffhanger, play the scene out first and then skip the days that are owed.
      movement:
        heading: Movement
        index: [Chases]
        text: |
          Your armour sets your **Move** (MV), in inches on the table. One inch, written 1′, is a **space** of 10 feet in
          a battle or a dungeon. In the wilderness the scale is yards, and overland it is miles. A party goes at the pace
          of its slowest member, who should not be made to feel it.

          To get away in a **chase**, roll a d20 {{ values.under }} your MV.
      scale_ruling:
        origin: ruling
        text: In the wilderness an inch is 10 yards. Overland it is 1 mile in each watch.
      rest:
        heading: Rest
        text: >-
          A watch with your feet up heals 1 Hp, and a whole day heals 6. An injury or a poisoning needs a week of rest at
          the very least.
      ailments:
        origin: added
        index: [Poison]
        text: >-
          Unless the foe or trap says otherwise, an **injury** halves your MV, and **poison** takes 2 from your Body if
          you fail a Body save. Either lasts until you have had that week.
      news:
        heading: News from home
        index: []
        note: roll after each month away
        table: tables.news
        roll: true
        columns:
          While you were out: "{{ it.name }}"
