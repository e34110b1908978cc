# yaml-language-server: $schema=schema.json
#
# The rule book. Texts are Markdown. The cover, contents and index are made for you.

chapters:
  rules:
    title: The rules
    panels:
      welcome:
        text: |
          By day the mail goes by coach. What cannot wait for morning goes with you, on foot, by roads that belong to
          other things after dark. One player is the **referee**, who says what is on [the road](#road). The rest are
          **carriers**. You need pencils, two six-sided dice and a d4.
      tests:
        heading: Tests
        text: |
          When it matters and might go wrong, **roll 2d6 and add Grit, Wits or Pace**. On **{{ values.target }} or
          more** you do it. On less, the referee says what it costs: time, gear or 1 Heart. Your knack needs no test.
      fights:
        heading: Fights
        index: [Heart, Harm]
        text: |
          Each round, test Grit against the foe’s **Hit on** number. Pass, and it loses Heart equal to your Harm. Fail,
          and you lose Heart equal to its Harm. To get away instead, test Pace. At 0 Heart a foe flees, and a carrier
          wakes at dawn without the letter.
      odds:
        heading: Your chances
        note: of passing a test, by score
        chart: range(0, 4)                # worked out exactly, from the same target as the rule
        bar: chance(2d6 + it >= values.target)
        label: "{{ signed(it) }}"
        caption: "{{ percent(chance(2d6 + it >= values.target)) }}"
      example:
        style: example
        sample: character                 # a real character, rolled with a fixed seed
        text: >-
          {{ name }} finds the toll gate locked, and climbs it. With Pace {{ signed(pace) }}, the dice must show
          {{ values.target - pace }} or more.

  carriers:
    title: Making a carrier
    panels:
      making:
        text: |
          1. Roll 1d4 − 1 for each of **Grit**, **Wits** and **Pace**.
          2. Roll a former trade, and a letter to carry.
          3. Your **Heart** is {{ values.base_heart }} + Grit + twice your level. You start at level 1, and rise by one
             for every three letters delivered.
          4. Spend {{ values.wages }} pence on gear. Your satchel has {{ values.satchel }} slots, and your **Harm** is
             that of your best weapon.
      trades:
        heading: Former trades
        table: tables.trades
        roll: true
        columns:
          Trade: "**{{ it.name }}**"
          Brings: "{{ it.brings }}"
          Knack: "{{ it.knack }}"
      letters:
        heading: Letters
        table: tables.letters
        roll: true
        columns: {You carry: "{{ capital(it.name) }}"}
      gear:
        heading: Gear
        table: tables.gear
        columns:
          Item: "**{{ it.name }}**"
          Pence: "{{ it.price }}"
          Slots: "{{ it.slots }}"
          Harm: "{{ it.harm or '–' }}"
          Use: "{{ it.use }}"
      blank_sheet: {sheet: blank}

  night:
    title: The night
    panels:
      road:
        heading: The road
        note: a letter’s address is five miles off; roll for each
        table: tables.road
        roll: true
        columns:
          You meet: "{{ it.name }}"
          Odds: "{{ percent(it.chance) }}"
      bestiary:
        heading: Bestiary
        foes: tables.bestiary             # printed with the card's panels

# The back cover. `use` repeats a chapter's panel, so each rule is still written once.
quick_rules:
  tests: {use: tests}
  fights: {use: fights}
  odds: {use: odds}
  road: {use: road}
  gear: {use: gear}

# The players' pocket book: `rulepress zine . --layout mini`.
mini:
  welcome: {use: welcome}
  tests: {use: tests}
  fights: {use: fights}
  odds: {use: odds}
  making: {use: making, heading: A new carrier}
  trades: {use: trades, columns: {Trade and knack: "**{{ it.name }}.** {{ it.knack }}"}}
  letters: {use: letters}
  gear: {use: gear, columns: {Item: "{{ it.name }}", Pence: "{{ it.price }}", Harm: "{{ it.harm or '–' }}"}}

# The referee's screen, which comes with a kit.
screen:
  tests: {use: tests}
  fights: {use: fights}
  odds: {use: odds}
  road: {use: road}
  letters: {use: letters}
  gear: {use: gear}
  trades: {use: trades}
  bestiary: {use: bestiary}
