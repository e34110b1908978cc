tables:
  looks:
    origin: added
    columns: {kind: text, picture: text, words: list, clues: list}
    # A row with a `kind` outranks rulepress's guess for foes with its `words` in their names. These have none: they
    # are here for house rules that name them.
    rows: [
      hellhound, sea beast, blood bat, bones, grave, skull, ghost, golem, cog, imp, horns, moth, bee, beetle,
      lizard, wyvern, dragon, wisp, slime, mushroom, stump, hag, sprite, spider, snake, rat, bat, crab, fish,
      tentacle, eye, cow, goat, sheep, deer, bear, ape, wolf, boar, cat, toad, owl, crow, horse, goblin, ogre, helm,
      swords, hood]
