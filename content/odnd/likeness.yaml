tables:
  kind_words:
    origin: added
    columns: {kind: text, picture: text, starts: list, words: list}
    # A row with a `kind` outranks rulepress's guess for foes with its `words` in their names. These have none: they
    # are here for house rules that name them.
    rows: [
      ghost, skelet, undead, golem, clockwork, quasit, demon, komodo, wasp, butterfl, wyvern, dragon, fire
      elemental, elemental, angel, ooze, fung, treant, beholder, aberra, sprite, hag, spider, beetle, wererat,
      stirge, leech, snake, lizardm, lizard, crab, octop, fish, toad, owlbear, gorilla, owl, bird, wolf, wereboar,
      lion, horse, cattle, goat, hill giant, ogre, knight, wizard, human]
  kind_clues:
    origin: added
    columns: {kind: text, starts: list}
    rows: [tentacle, club, swords, crow, crab, beetle, fish, bat, boar, goat, bear, wolf]

procedures:
  likeness:
    about: Guesses a foe's kind and picture from its name, or else from clues such as its attacks
    fields: {name: text, clues: text}
    steps:
      guess:
        set:
          kind: likeness(name, clues).kind
          picture: likeness(name, clues).picture
    says: "{{ name }}: {{ kind }}, drawn as {{ picture }}."
