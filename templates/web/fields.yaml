# The page's form. Each field is one argument of the API and one option of the command.
#   argument  the API's name, if it is not the key; the option is spelt like it, unless `option` says otherwise
#   kind      text (the default), whole, decimal, pair, lines, tick, choice, file, chapters or rules
#   choices   the first is the default, and "" leaves it to the product
#   rolls     it decides what is rolled, so it is put aside when the records are kept
#   unset     what undoes it, since a save remembers it
#   more      it is folded away
products:
  pack: {label: Characters, about: "Filled sheets, and a page for the referee"}
  deck: {label: Foe cards, about: From the game’s bestiary or your own}
  zine: {label: Rule book, about: "A booklet to fold, or one for the pocket"}
  sheet: {label: Blank sheet, about: For those who roll their own}
  kit: {label: Whole kit, about: All of these and a referee’s screen}

fields:
  count: {label: How many, products: [pack, kit], kind: whole, option: -n, example: "6", rolls: true}
  level: {label: Level, products: [pack, kit], example: 1 or 2-4, rolls: true}
  table_size: {label: Per table, products: [pack, kit], kind: whole, example: all, rolls: true}
  roster:
    label: Sign-up list
    products: [pack, kit]
    kind: file
    accept: .csv,.tsv,.txt,.xlsx,.xlsm
    hint: CSV or xlsx, one player a row. It sets how many.
    rolls: true
    wide: true
  sheets: {label: How many, products: [sheet], kind: whole, argument: count, option: -n, example: "1"}
  kit_cards: {label: Foe cards, products: [kit], kind: whole, argument: cards, example: "18", rolls: true}

  cards: {label: How many, products: [deck], kind: whole, argument: count, option: -n, example: "18", rolls: true}
  party_level: {label: Party’s level, products: [deck], argument: level, example: any, rolls: true}
  source:
    label: Foes from
    products: [deck]
    kind: choice
    choices: {"": Mixed, bestiary: Bestiary, random: The dice}
    rolls: true
  bestiary:
    label: Your own bestiary
    products: [deck]
    kind: file
    argument: file
    option: --from
    accept: .txt,.md,.csv,.tsv,.xlsx,.xlsm,.json,.yaml,.yml
    hint: Stat blocks as text, CSV, xlsx, JSON or YAML; or a saved deck.
    rolls: true
    wide: true
  ascending_ac: {label: Its AC is ascending, products: [deck], kind: tick, rolls: true, wide: true}
  skip_bad: {label: Skip unreadable foes, products: [deck], kind: tick, rolls: true, wide: true}

  title: {label: Event, products: [pack, deck, zine, sheet, kit], example: The name to print on it, unset: "", wide: true}
  paper:
    label: Paper
    products: [pack, deck, zine, sheet, kit]
    kind: choice
    choices: {a4: A4, letter: Letter}
  sheet_layout:
    label: Layout
    products: [pack, sheet]
    kind: choice
    argument: layout
    choices: {"": Two to a page, large: "One to a page, enlarged", pages: Single half-size pages, shop: For a print shop}
  card_layout:
    label: Layout
    products: [deck]
    kind: choice
    argument: layout
    choices: {"": A grid to cut, fold: Fold-over cards, pages: One card a page, shop: For a print shop}
  zine_layout:
    label: Layout
    products: [zine]
    kind: choice
    argument: layout
    choices:
      "": Booklet and reading order
      pages: Reading order alone
      mini: "Pocket book, one sheet"
      large: Large print
      shop: For a print shop
  kit_layout:
    label: Layout
    products: [kit]
    kind: choice
    argument: layout
    choices: {"": For an office printer, pages: Single pages, shop: For a print shop}
  backs: {label: Print backs on the cards, products: [deck, kit], kind: tick, unset: false, wide: true}
  fillable: {label: Sheets that can be typed into, products: [pack, sheet, kit], kind: tick, wide: true}

  foes:
    label: Only these foes
    products: [deck]
    kind: lines
    option: --foe
    hint: One a line. For six of a kind, add “x6”.
    rolls: true
    more: true
    wide: true
  where:
    label: Every character has
    products: [pack, kit]
    example: "a formula, such as hp >= 3"
    rolls: true
    more: true
    wide: true
  foe_where:
    label: Every foe has
    products: [deck]
    argument: where
    example: "a formula, such as hd <= 3"
    rolls: true
    more: true
    wide: true
  seed:
    label: Seed
    products: [pack, deck, kit]
    example: a new one each time
    hint: Any word. The same seed rolls the same dice.
    rolls: true
    more: true
    wide: true
  saved:
    label: Saved pack
    products: [pack]
    kind: file
    argument: file
    option: --from
    accept: .yaml,.yml
    hint: Prints it again. With a new sign-up list, those already signed up keep their characters.
    rolls: true
    more: true
    wide: true
  chapters: {label: Chapters to leave out, products: [zine], kind: chapters, more: true, wide: true}
  options:
    label: Optional rules
    products: [pack, deck, zine, sheet, kit]
    kind: rules
    option: --option
    rolls: true
    more: true
    wide: true
  size:
    label: Card size
    products: [deck, kit]
    kind: choice
    choices: {"": "Poker, 2.5 × 3.5 in", tarot: "Tarot, 2.75 × 4.75 in", index: "Index, 3 × 5 in"}
    unset: poker
    more: true
    wide: true
  margin: {label: "Margin, mm", products: [pack, deck, zine, sheet, kit], kind: decimal, example: "6.35", more: true}
  flip:
    label: Two-sided flip
    products: [deck, zine, kit]
    kind: choice
    choices: {"": As advised, long: On the long edge, short: On the short edge}
    more: true
  back_offset:
    label: Move the backs
    products: [deck, kit]
    kind: pair
    example: "0,0"
    hint: Right and up, in mm, such as 1.5,-0.5.
    more: true
    wide: true
