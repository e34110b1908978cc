chapters:
  goods:
    title: Of Goods
    origin: added
    starts: left
    spots: [weapons, market]
    panels:
      money:
        index: [Prices, Capacity]
        text: >-
          You begin with no money. A gold piece (gp) buys a week’s bed and board. You can carry
          {{ values.capacity }} things, armour among them. A purse weighs nothing, but each full
          {{ values.load_gp }} gp is a thing, and the Templars in any town will bank the rest. Carry too much and you move
          at half pace and are prepared for nothing.
      arms:
        widths: [1, 1]
        row:
          weapons:
            heading: Weapons
            table: tables.weapons
            across: 1
            columns:
              Weapon: "{{ it.name }}"
              Hands: "{{ it.hands }}"
              Yards: '{{ it.range or "–" }}'
              Gp: "{{ it.price }}"
          protection:
            panels:
              armours:
                heading: Armour
                table: tables.armours
                columns:
                  Worn: "{{ it.name }}"
                  AC: "{{ it.ac or signed(-it.guard) }}"
                  Gp: "{{ it.price }}"
              leather:
                text: |
                  The ACs are Smith’s, and the prices ours. Chain and plate ring and sink: nobody in metal is prepared to
                  creep or to swim.

                  Nobody counts arrows, but after a shot of double six you have one left.
      gear:
        heading: Gear
        keep: true
        table: tables.gear
        columns: {Item: "{{ it.name }}", Use: "{{ capital(it.use) }}", Gp: "{{ it.price }}"}
      throwing:
        text: >-
          To **throw** a net, a pot or a flask, make a ranged attack within 10 yards. A netted foe spends its next turn
          getting free; one of 5 HD or more tears through at once.
      services:
        text: >-
          **In town,** a mule costs 10 gp, a punt 15 and a destrier 80. A clerk reads an old charter for 1 gp, and holds
          his tongue about it for 5. Plate and jewels sell for their worth, and no questions, at any shrine but the one
          whose name is on them.

  spells:
    title: Of Spells
    origin: added
    starts: left
    panels:
      spell_rules:
        index: [Spells]
        text: >-
          Casting takes your action and your voice. A spell reaches {{ values.spell_yards }} yards unless it says otherwise.
          After each, in italics, is a sample of its minor magic.
      gloss:
        heading: The Gloss
        index: [Gloss]
        panels:
          about:
            text: '{{ lookup(tables.sources, "Gloss").about }}'
          list:
            each: filter(tables.spells, it.source == "Gloss")
            style: small
            across: 2
            text: "**{{ it.name }}, level {{ it.level }}.** {{ it.effect }} *{{ capital(it.minor) }}.*"
      hedge:
        heading: The Hedge
        index: [Hedge]
        keep: true
        panels:
          about:
            text: '{{ lookup(tables.sources, "Hedge").about }}'
          list:
            each: filter(tables.spells, it.source == "Hedge")
            style: small
            across: 2
            text: "**{{ it.name }}, level {{ it.level }}.** {{ it.effect }} *{{ capital(it.minor) }}.*"
      owl: {picture: spellbook, beside: right, width: 26}
      learning:
        heading: Learning more
        index: []
        text: >-
          A spell that you have found or stolen takes a day of study for each of its levels, and may be of either source.
          Look for the Gloss in margins and on the backs of charters. The Hedge must be overheard, or had from somebody’s
          aunt in return for a service.

  lives:
    title: Of Former Lives
    origin: added
    starts: left
    spots: [journey]
    panels:
      past:
        text: >-
          Nobody was born to rob abbeys. Roll d66 for the errand that has put you on the road, and again for the calling
          that you left.
      errands:
        heading: Errands
        note: each is a known milestone
        table: tables.errands
        roll: true
        across: 2
        columns: {You have sworn to: "{{ it.name }}"}
      callings:
        heading: Callings
        note: what you know can prepare you for a save
        keep: true
        table: tables.callings
        roll: true
        across: 2
        columns: {Once: "{{ it.name }}", Knows: "{{ it.knows }}"}
      names:
        heading: Names
        index: []
        style: small
        text: |
          {{ join(tables.given_names, ", ") }}.

          *And after it:* {{ join(tables.family_names, ", ") }}.

  experience:
    title: Of Experience
    spots: [experience]
    panels:
      earning:
        index: [Experience (xp), Milestones, Levels]
        text: |
          - Treasure is worth **{{ values.xp_per_gp }} xp a gold piece** (gp) as soon as you find it. You need not carry
            it off or spend it.
          - A known milestone is worth **{{ values.xp_per_milestone }} xp** when you reach it. It is a step on the way,
            such as crossing the fen, and not the quest’s end.
          - A foe is worth **{{ values.xp_per_hd }} xp a HD**, whether you beat it by force or by other means.

          Each estate has its own price for level 2, and the figure doubles with every level after.
      levels:
        grid: tables.estates
        over: range(2, 9)
        corner: Level
        side: "{{ it.name }}"
        top: "{{ it }}"
        cell: "{{ row.xp * 2 ** (it - 2) }}"
      level_rulings:
        origin: ruling
        text: >-
          The figures are running totals, and go on doubling past the table. A treasure counts once. Divide the xp for
          treasure and foes among the party; everyone has a milestone’s whole. Each new level adds a HD and
          {{ values.hit_die }} hp. CON’s bonus comes only once.
      milestones:
        origin: added
        text: >-
          **Tell the players the milestones beforehand:** cross the fen; get inside the abbey; learn the dragon’s name.
          Each character’s errand is one (see [Errands](#errands)).
      veterans:
        index: [Veterans]
        origin: added
        text: >-
          **To start above level 1,** take the xp of your level, and 1d6 gp for every {{ values.savings_xp }} xp to spend
          or bank. You have
          another piece of gear, and from level 5 a relic (see [Treasure](#treasure)). From level 3 your retainer wears
          chain. A wizard has found a spell at each even level. Choose a keepsake, which weighs nothing, and from level 6
          a second: *{{ join(tables.keepsakes, "; ") }}.*
