chapters:
  prologue:
    title: Here Begins
    panels:
      opening:
        text: |
          In the Marches there were once forty abbeys. The kings went elsewhere, the bells were let fall, and the
          creatures that the monks had drawn in their margins, finding nobody reading, came down off the page.
          The abbeys’ gold is where it was left.

          One of you is the **referee**, who says what is there and speaks for all that lives in it. Each of the others
          plays a character who goes to look. You need pencils and six-sided dice, and no other kind. *2d6* is two dice
          added; *1d3* is one die halved, rounding up; *d66* is two dice read as tens and units.

          There are two rolls to learn. **To attack, roll low:** 2d6 {{ values.under }} the target’s armour class (AC)
          plus your combat modifier (c-mod). **To save yourself, roll high:** {{ values.save }} or more on 2d6.
      frontispiece: {picture: setting-out}
      taste:
        heading: How it goes
        index: []
        style: example
        text: |
          **Referee:** The stair ends in black water. Something gold shows a yard down, and beside it a long shape is
          keeping very still.

          **Odo:** I was an eel-catcher. I tie on the rope and wade in where the bottom is firm.

          **Referee:** Then you are prepared. Save on {{ values.prepared }}, or the mud has you.

          **Odo:** Four and five. What is the gold?

          **Referee:** A chalice worth 30 gold pieces. That is {{ 30 * values.xp_per_gp }} experience points between you,
          just for seeing it. The eel has seen you too.

          **Hawise:** So we could leave now, and keep the points?

          **Odo:** I am already wet. Draw your sword.

  characters:
    title: Of Characters
    starts: left
    spots: [company]
    panels:
      creation:
        index: [Hit points, Scores]
        text: |
          1. Roll **{{ values.hit_die }} for hit points** (hp). You are level 1, and your hit dice (HD) always equal your level.
          2. Roll **2d6 for each score**, in this order: strength (STR), intelligence (INT), wisdom (WIS),
             dexterity (DEX), constitution (CON), charisma (CHA). A score of {{ values.high }} or more is **high**.
          3. Take what your high scores give. **INT:** another language. **CON:** {{ values.con_hp }} more hp.
             **CHA:** a retainer, who has no estate and {{ values.hit_die }} hp.
          4. Choose your **estate** from the table below (see [The Three Estates](#estates)).
          5. Put on **leather or chain**, and pick **two more things**. You have room for {{ values.capacity }} in all.
          6. Give yourself a **name**, and a past if you want one (see [Of Former Lives](#lives)).
      first_level:
        table: tables.estates
        columns:
          Estate: "{{ it.name }}"
          C-mod: "{{ signed(1 // it.divisor) }}"
          At level 1: "{{ first(tables.first_powers, it.name == outer.name).summary }}"
      creation_rulings:
        origin: ruling
        text: >-
          Every item counts as one thing, armour included, so you set out with three. Weapons and shields may be among
          your two; plate and magic may not. WIS gives nothing of its own, but like any high score it can make you
          prepared for a save. A retainer has 1 HD, c-mod +0 and AC {{ values.bare_ac }} until armoured.
      creation_example:
        style: example
        text: >-
          Hawise rolls 3 for hit points, then STR 10, INT 6, WIS 7, DEX 5, CON 9 and CHA 4. Her CON makes it
          {{ 3 + values.con_hp }} hp. Nobody will follow her, but she is strong, so she chooses War and takes chain, a
          sword and a shield: AC {{ lookup(tables.armours, "Chain").ac - lookup(tables.armours, "Shield").guard }},
          melee {{ signed(1 + values.knack) }}, ranged +1. She hopes that somebody else has brought a light.
      sack: {picture: gear, beside: right, new_page: true}
      outfit:
        heading: What to take
        index: []
        origin: added
        text: |
          **Armour.** Leather gives AC {{ lookup(tables.armours, "Leather").ac }}, and lower is better. Chain gives
          AC {{ lookup(tables.armours, "Chain").ac }}, but in metal you are never prepared to creep or swim.
          A **shield** takes {{ lookup(tables.armours, "Shield").guard }} off your AC.

          **Weapons** all deal {{ values.damage }}. *One hand:*
          {{ lower(join(filter(tables.weapons, it.hands == 1 and not it.range), ", ")) }}.
          *Two hands, for {{ signed(values.two_hands) }} damage:*
          {{ lower(join(filter(tables.weapons, it.hands == 2 and not it.range), ", ")) }}.
          *At range:* {{ lower(join(filter(tables.weapons, it.range), ", ")) }}.

          **Gear.** {{ capital(lower(join(tables.gear, ", "))) }} (see [Gear](#gear)). One of you should carry a light.
      first_spells:
        heading: First spells
        index: []
        origin: added
        text: >-
          A wizard chooses a source, and takes {{ values.first_spells }} of its spells, at least one of them of level 1. High INT
          adds one from the other source. See [Of Spells](#spells) for what they do.
      first_spell_list:
        origin: added
        table: tables.sources
        widths: [1, 6, 3.6]
        columns:
          Source: "{{ it.name }}"
          Level 1: '{{ join(filter(tables.spells, it.source == outer.name and it.level == 1), ", ") }}'
          Level 2: '{{ join(filter(tables.spells, it.source == outer.name and it.level == 2), ", ") }}'
      languages:
        heading: Languages
        index: []
        note: everyone speaks Common
        table: tables.languages
        roll: true
        columns: {Tongue: "{{ it.name }}", Used by: "{{ it.speakers }}"}
      second_example:
        style: example
        text: >-
          Odo rolls 3 hp and one high score, INT 11. He chooses Wizardry, and takes Blot and Long Homily from the Gloss.
          His INT adds Bramble from the Hedge, and a language: he rolls 6, for Babble. An eel-catcher expects to get wet,
          so he takes leather, with a dagger and a rope: AC {{ lookup(tables.armours, "Leather").ac }}, c-mod +0. He hopes
          that Hawise has brought a light.
      camp: {picture: rest, starts: left}
      retainers:
        heading: Retainers
        origin: added
        text: >-
          Yours may be a {{ join(tables.stations, ", ", " or ") }}.
          A retainer holds the light, carries {{ values.capacity }} things and fights with a staff, but will not go first.
          The one that your CHA brings serves for love; any other asks a gold piece a week. If you die, take your retainer
          as your next character: keep the name and hp, and roll the rest.
      sample_sheet:
        heading: The sheet
        index: []
        sheet: sample
        callouts:
          title: >-
            **Who you are.** Your former calling says what you know, which can prepare you for a save. Your errand is
            a milestone, worth {{ values.xp_per_milestone }} xp to everyone when it is done.
          scores: >-
            **Scores.** You never roll against them. One of {{ values.high }} or more is high, and prepares you for
            any danger that it suits.
          hp: >-
            **Hit points.** Cross off a box for each point of damage. With none left you still stand, but every new
            wound may be your death.
          ac: >-
            **Armour class.** Foes must roll {{ values.under }} this plus their c-mod, so the lower the better. Any
            shield is already counted.
          ledger: >-
            **Saves.** Roll this or more on 2d6. Tell the referee why you are prepared, and you may earn the easier
            number.
          purse: >-
            **Gold and experience.** Write the xp down when you find a treasure, and the gold only if you get it home.
          to_hit: >-
            **To hit.** The sum is done for you. Find your weapon’s row and the foe’s AC, and roll that number or less
            on 2d6. Below are the powers of your estate.
          items: >-
            **What you carry.** There are {{ values.capacity }} places, and no more. Hands matter: a shield, a torch
            and a second weapon all want the same one.

  estates:
    title: The Three Estates
    starts: left
    panels:
      estates_opening:
        index: [C-mod]
        text: >-
          There are those who fight, those who pray, and those who read what they were told not to. Your estate sets
          your combat modifier (c-mod) and what else you can do. It puts no limit on your armour.
      cmods:
        heading: C-mod by level
        index: []
        origin: ruling
        note: halves and thirds round down
        grid: tables.estates
        over: range(1, 10)
        corner: Level
        side: "{{ it.name }}"
        top: "{{ it }}"
        cell: "{{ signed(it // row.divisor) }}"
      helm: {picture: armour, beside: right, width: 38}
      war:
        heading: War
        index: [Sweep, Gambits]
        text: |
          A warrior’s **c-mod equals HD**. With STR {{ values.high }}+ it is {{ values.knack }} higher in melee, and with
          DEX {{ values.high }}+ it is {{ values.knack }} higher at range.

          **Sweep.** Against foes of 1 HD who stand next to you, you may trade your c-mod for attacks, one for each point.

          **Gambit.** A trick tried along with a blow. It works if either die of your attack shows a 1. Double six
          turns it against you.
      war_rulings:
        origin: ruling
        text: >-
          A sweep counts your whole melee c-mod, STR and a second weapon included. Each attack is at +0, and foes below
          1 HD are fair game. Only warriors try gambits. Name yours before you roll; it works or fails whether or not
          you hit, and on double six it is done to you.
      gambits:
        origin: added
        text: >-
          **Some gambits:** strike the weapon from a hand; knock a foe flat, so that it loses its next move; drive it
          back three yards; pull its hood over its eyes for a round; snatch what it wears; step between it and a friend.
      war_example:
        style: example
        text: >-
          At level 3, Hawise has a melee c-mod of {{ signed(3 + values.knack) }}. She may strike one wolf at
          {{ signed(3 + values.knack) }}, or sweep the pack with {{ 3 + values.knack }} attacks at +0.
      worship:
        heading: Worship
        keep: true
        index: [Favours]
        text: >-
          A cleric’s **c-mod is half HD**. When the undead or an aberrant forces you to save, add {{ values.ward }} to
          the roll. Nothing evil comes within {{ values.sense_yards }} yards without your sensing it. Each day you may
          call on as many **favours** as you have HD.
      favours:
        table: tables.favours
        columns: {Favour: "{{ it.name }}", Effect: "{{ it.effect }}"}
      worship_rulings:
        origin: ruling
        text: >-
          Choose each favour as you spend it; the same may be asked twice. These limits in the table are ours: Bolster
          reaches those in sight and stops at their maximum, Endure serves you alone, and turning lasts one encounter
          with no save. The {{ signed(values.ward) }} is never added to a death save.
      worship_example:
        style: example
        text: >-
          Ebba, at level 1, meets five dancing bones of 1 HD. She spends her one favour on Turn Undead and rolls 7, so
          none can come near. She has nothing left for Endure.
      wand: {picture: magic, beside: right}
      wizardry:
        heading: Wizardry
        index: [Pulses, Minor magic]
        text: |
          A wizard’s **c-mod is a third of HD**. You begin with {{ values.first_spells }} spells (see [Of Spells](#spells)),
          and high INT brings one more, which is not of their source. Any others you must come upon in your travels, or
          steal.

          You have **HD + {{ values.spare_pulses }} pulses** a day, and each casting spends one. With none left, pay
          {{ values.blood_price }} hp instead. A spell above your level costs {{ values.blood_price }} hp to cast.

          **Minor magic** in the manner of the spells you know is yours at will. It never causes a roll, nor spares
          anyone from making one.
      wizardry_rulings:
        origin: ruling
        text: >-
          A source is a list of spells, and INT gives its spell as well as its language. A spell above your level takes
          a pulse too, or {{ 2 * values.blood_price }} hp in all if you have none. Casting may bring you to 0 hp, but you
          cannot pay with hp that you lack.
      wizardry_example:
        style: example
        text: >-
          Odo, at level 1, has 3 hp and {{ 1 + values.spare_pulses }} pulses. He casts Blot for a pulse, then Long Homily,
          a level 2 spell, for a pulse and {{ values.blood_price }} hp. One hare is still awake. A second Homily
          would cost {{ 2 * values.blood_price }} hp. He runs.
