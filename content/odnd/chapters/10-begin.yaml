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
      marks:
        heading: Whose rule is it?
        index: []
        text: >-
          Rules with no mark are Sean F. Smith’s, told in our words. The Marches, the examples and the odds are ours.
      mark_ruling:
        origin: ruling
        text: This mark shows where his rules could be read two ways, or were silent, and we have chosen.
      mark_added:
        origin: added
        text: This mark shows our own invention. At the head of a chapter it covers the whole chapter.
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

          **Referee:** A chalice worth 30 gp. That is {{ 30 * values.xp_per_gp }} xp between you, just for seeing it. The
          eel has seen you too.

          **Hawise:** So we could leave now, and keep the xp?

          **Odo:** I am already wet. Draw your sword.

  characters:
    title: Of Characters
    panels:
      creation:
        index: [Hit points, Ability scores, Capacity, Hit dice (HD)]
        text: |
          1. Roll **{{ values.hit_die }} for hit points** (hp). You are level 1, and your hit dice (HD) always equal your level.
          2. Roll **2d6 for each score**, in this order: strength (STR), intelligence (INT), wisdom (WIS),
             dexterity (DEX), constitution (CON), charisma (CHA).
          3. Take what your high scores give. **INT {{ values.high }}+:** another language.
             **CON {{ values.high }}+:** {{ values.con_hp }} more hp. **CHA {{ values.high }}+:** a retainer, who has no
             estate and {{ values.hit_die }} hp.
          4. Choose War, Worship or Wizardry: see [The Three Estates](#estates).
          5. Put on **leather or chain**, and pick **two more things** from [Of Goods](#goods). You have room for
             {{ values.capacity }} in all.
      creation_rulings:
        origin: ruling
        index: [Retainers]
        text: >-
          Every item counts as one thing, armour included, so you set out with three. Weapons and shields may be among
          your two; plate and magic may not. WIS gives nothing of its own, but like any high score it can make you
          prepared for a save. A retainer has 1 HD, c-mod +0 and AC {{ values.bare_ac }} until armoured.
      score_odds:
        heading: What the dice give
        index: []
        note: "a score is high {{ percent(chance(2d6 >= values.high)) }} of the time"
        chart: odds(2d6)
        bar: it.chance
        label: "{{ it.value }}"
        caption: "{{ percent(it.chance) }}"
        solid: it.value >= values.high
      creation_example:
        style: example
        text: >-
          Hawise rolls 3 for hit points, then STR 10, INT 6, WIS 7, DEX 5, CON 9 and CHA 4. Her CON makes it
          {{ 3 + values.con_hp }} hp. Nobody will follow her, but she is strong, so she chooses War and takes chain, a
          sword and a shield: AC {{ lookup(tables.armours, "Chain").ac - lookup(tables.armours, "Shield").guard }},
          melee {{ signed(1 + values.knack) }}, ranged +1.
      languages:
        heading: Languages
        note: everyone speaks Common
        table: tables.languages
        roll: true
        widths: [1, 3]
        columns: {Tongue: "{{ it.name }}", Used by: "{{ it.speakers }}"}

  estates:
    title: The Three Estates
    panels:
      estates_opening:
        index: [Combat modifier (c-mod), Estates]
        text: >-
          There are those who fight, those who pray, and those who read what they were told not to. Your estate sets
          your combat modifier and what else you can do. It puts no limit on your armour.
      war:
        heading: War
        index: [Sweep, Gambits]
        text: |
          A warrior’s **c-mod equals HD**. With STR {{ values.high }}+ it is {{ values.knack }} higher in melee, and with
          DEX {{ values.high }}+ it is {{ values.knack }} higher at range.

          **Sweep.** Against foes of 1 HD who stand next to you, you may trade your c-mod for attacks, one for each point.

          **Gambit.** A trick tried along with a blow. It works if either die of your attack shows a 1
          ({{ percent(chance(min(1d6, 1d6) == 1)) }}). On double six ({{ percent(chance(2d6 == 12)) }}) it is reversed.
      war_rulings:
        origin: ruling
        text: >-
          A sweep counts your whole melee c-mod, STR and a second weapon included. Each attack is at +0, and foes below
          1 HD are fair game. Only warriors try gambits. Name yours before you roll; it works or fails whether or not
          you hit, and when reversed it is done to you.
      gambits:
        origin: added
        text: >-
          **Some gambits:** strike the weapon from a hand; throw a foe down, so that it loses its next move; drive it
          back three yards; pull its hood over its eyes for a round; snatch what it wears; step between it and a friend.
      worship:
        heading: Worship
        index: [Favours, Sense evil]
        text: >-
          A cleric’s **c-mod is half HD**. When the undead or an aberrant forces you to save, add {{ values.ward }} to the roll. Nothing evil
          comes within {{ values.sense_yards }} yards without your sensing it. Each day you may call on as many **favours** as you have HD.
      favours:
        table: tables.favours
        indexed: true
        widths: [1, 4]
        columns: {Favour: "{{ it.name }}", Effect: "{{ it.effect }}"}
      worship_rulings:
        origin: ruling
        text: >-
          Choose each favour as you spend it; the same may be asked twice. These limits in the table are ours: Bolster
          reaches those in sight and stops at their maximum, Endure serves you alone, and turning lasts one encounter
          with no save. The {{ signed(values.ward) }} is added to your roll, but never to a death save.
      wizardry:
        heading: Wizardry
        index: [Pulses, Minor magic, Casting]
        text: |
          A wizard’s **c-mod is a third of HD**. You begin with {{ values.first_spells }} [spells](#spells), and with
          INT {{ values.high }}+ one more from a different source. Any others must be found abroad in the world, or stolen.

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
      cmods:
        heading: C-mod by level
        origin: ruling
        note: halves and thirds round down
        grid: tables.estates
        over: range(1, 10)
        corner: Level
        side: "{{ it.name }}"
        top: "{{ it }}"
        cell: "{{ signed(it // row.divisor) }}"
