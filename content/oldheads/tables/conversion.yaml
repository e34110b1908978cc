tables:
  old_armour:
    title: Old armour class
    origin: added
    # The first row whose `least` the descending AC reaches.
    columns: {least: 0, av: 12, dv: 0}
    rows:
      - {name: 8 or worse, least: 8, av: 12}
      - {name: 6 or 7, least: 6, av: 10}
      - {name: 4 or 5, least: 4, av: 8}
      - {name: 2 or 3, least: 2, av: 6}
      - {name: 0 or 1, least: 0, av: 6, dv: 1}
      - {name: below 0, least: -99, av: 6, dv: 2}

  old_terms:
    title: Old terms
    origin: added
    # A card explains a term if the foe's powers mention one of its `words`, and one of `near` if there are any.
    columns: {words: list, near: list, text: text}
    rows:
      - {name: Saves, words: [save, saving], text: "On Body for the flesh, Will for the mind. A bonus comes off the die."}
      - {name: Levels, words: [drain], near: [level, energy], text: "Each one lost is 1 HD and 1d{{ values.hp_die }} Hp."}
      - {name: To hit, words: [to hit, to-hit], text: "A bonus comes off the die, and a penalty is added."}

  kind_words:
    origin: added
    columns: {kind: text, picture: text, words: list, arms: list}
    # A row with a `kind` outranks rulepress's guess for foes with its `words` in their names. These have none: they
    # are here for house rules that name them.
    rows: [
      Ghosts, The dead, Fiends, Lizards, Wyverns, Dragons, Dinosaurs, Golems, Machines, Elementals, Oozes, Fungi,
      Spiders, Snakes, Worms, Rats, Bats, Flies, Bees, Insects, Toads, Crabs, Squid, Fish, Bears, Owls, Birds,
      Horses, Cattle, Goats, Wolves, Apes, Boars, Cats, Goblins, Giants, Fair folk, Plants, Horrors, Casters,
      Soldiers, People, The unseen, Swarms, The armed, Biters]
