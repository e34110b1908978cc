# yaml-language-server: $schema=schema.json
#
# How a character is made, and the sheet that shows one.

tables:
  # Six rows make a d6. Add a seventh, and the zine prints a d7.
  trades:
    title: Former trades
    columns: {brings: text, knack: text, motif: text}   # docs/art.md lists the motifs
    rows:
      - name: Lamplighter
        brings: A lantern
        knack: You always know how long it is until dawn.
        motif: lantern
        steps:                            # a row can act when it is drawn
          tool: {give: Lantern}
      - name: Poacher
        brings: A snare
        knack: You leave no tracks unless you wish to.
        motif: bow
        steps: {tool: {give: Snare}}
      - name: Ferryman
        brings: A rope
        knack: No water is too dark for you to cross.
        motif: anchor
        steps: {tool: {give: Rope}}
      - name: Bell-ringer
        brings: +1 Grit
        knack: Your shout carries for a mile.
        motif: bell
        steps: {arms: {add: {grit: 1}}}
      - name: Clerk
        brings: +1 Wits
        knack: You can read any hand, and copy most.
        motif: quill
        steps: {head: {add: {wits: 1}}}
      - name: Drover
        brings: +1 Pace
        knack: Any beast will hear you out, once.
        motif: horseshoe
        steps: {legs: {add: {pace: 1}}}

  gear:
    title: Gear
    items: true                           # so that `give` can find these rows
    columns: {price: 0, slots: 1, harm: 0, motif: text, use: text}   # a type, or a default
    rows:
      - {name: Stick, motif: staff, price: 1, harm: 1, use: Tests puddles and tempers.}
      - {name: Cudgel, motif: club, price: 4, harm: 2, use: For use on those who will not sign.}
      - {name: Boathook, motif: polearm, price: 6, slots: 2, harm: 3, use: Reaches what you would rather not touch.}
      - {name: Lantern, motif: lantern, price: 3, use: "Shows ten paces of road, and shows you to a mile of it."}
      - {name: Rope, motif: rope, price: 2, use: Twenty yards of second chances.}
      - {name: Snare, motif: knot, price: 2, use: Holds a small foe for a round.}
      - {name: Post horn, motif: trumpet, price: 4, use: Opens any toll gate.}
      - {name: Pork pie, motif: bread, price: 1, use: Eat it to regain 2 Heart.}

  letters:
    title: Letters
    rows:                                 # a bare row is just a name
      - a pardon that is needed by dawn
      - a proposal forty years in the sorting
      - a parcel that is warm on one side
      - a tax demand for the thing under the hill
      - a black-edged card in your own handwriting
      - a reply to a letter that has not been sent

  given_names:
    rows: [Abel, Bess, Caleb, Dorcas, Enoch, Fern, Gideon, Hester, Ivo, Jemima, Kit, Lettice]
  family_names:
    rows: [Applegarth, Brack, Coldwell, Dunnock, Furlong, Gosling, Hobday, Larkin, Mudge, Nettle, Quick, Yarrow]

procedures:
  character:
    about: A carrier, packed for the road.
    # Each named step has dice of its own, so a new step leaves the others' rolls as they were.
    steps:
      scores: {set: {grit: 1d4 - 1, wits: 1d4 - 1, pace: 1d4 - 1}}
      trade: {draw: trades, as: trade}
      letter: {draw: letters, as: letter}
      paid: {set: {pence: roll(values.wages)}}
      weapon: {buy: gear, pay: pence, where: row.harm > 0}
      supplies: {buy: gear, pay: pence, count: 2, where: row.harm == 0}
      name:
        steps:
          given: {draw: given_names, as: _given}      # a name that starts with _ is scratch
          family: {draw: family_names, as: _family}
          whole: {write: {name: "{{ _given }} {{ _family }}"}}
    derive:                               # always current, like a spreadsheet's cells
      heart: values.base_heart + grit + 2 * level
      harm: max(items, it.harm)
    require:                              # `buy` keeps to these, and `check` tests them
      armed: harm > 0
      fits: sum(items, it.slots) <= values.satchel
    says: "{{ name }}, once a {{ lower(trade) }}: Grit {{ grit }}, Wits {{ wits }}, Pace {{ pace }}; {{ items }}."

# The sheet is a list of panels. Between {{ and }} is a formula.
sheet:
  kicker: "Carrier of the Night Post · level {{ level }}"
  subtitle: "Former trade: {{ trade }}"
  blurb: "You carry {{ letter }}."
  art: "{{ trade.motif }}"
  portrait: young                         # words from docs/art.md; the trade's motif is worn as a badge
  art_at: left
  panels:
    scores:
      area: right                         # beside the portrait
      style: big
      numbers:
        grit: {label: Grit, value: "{{ signed(grit) }}", note: "fight, lift, endure"}
        wits: {label: Wits, value: "{{ signed(wits) }}", note: "notice, bargain, recall"}
        pace: {label: Pace, value: "{{ signed(pace) }}", note: "run, climb, hide"}
    state:
      numbers:
        heart: {label: Heart, value: "{{ heart }}", boxes: 14 if blank else heart, width: 4}
        harm: {label: Harm, value: "{{ harm }}"}
        pence: {label: Pence, value: "{{ pence }}"}
    knack:
      numbers:
        knack: {label: Knack, note: "{{ '' if blank else trade.knack }}"}
    satchel:
      heading: Satchel
      note: "{{ values.satchel }} slots"
      slots: items
      lines: values.satchel
      size: it.slots
      across: 2
      motif: "{{ it.motif }}"
      places:                             # each thing goes to the first that takes it
        hand: {label: In hand, takes: it.harm > 0}
        satchel: {label: Satchel}
      entry: "**{{ it.name }}.** {{ it.use }}"
    tests: {use: tests}                   # a passage of the zine, printed here too
    fights: {use: fights}

# `rulepress cards . gear` prints a card for each row, with the row's motif on it.
cards:
  gear:
    each: tables.gear
    own: items                            # for `rulepress pack . --cards`
    motif: sack                           # on the backs
    panels:
      numbers:
        numbers:
          harm: {label: Harm, value: "{{ it.harm }}", when: it.harm}
          slots: {label: Slots, value: "{{ it.slots }}"}
          price: {label: Pence, value: "{{ it.price }}"}
      use: {text: "{{ it.use }}"}

# The first page of a pack sets the party side by side.
referee:
  columns:
    Trade: "{{ trade }}"
    Grit: "{{ signed(grit) }}"
    Wits: "{{ signed(wits) }}"
    Pace: "{{ signed(pace) }}"
    Heart: "{{ heart }}"
    Harm: "{{ harm }}"
  panels:
    mail:
      heading: Tonight’s mail
      each: party
      text: "**{{ it.name }}** carries {{ it.letter }}."
