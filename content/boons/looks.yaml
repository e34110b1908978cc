# A foe's kind and picture, guessed from the words of its name. The first row that fits is taken.
tables:
  looks:
    origin: added
    columns: {kind: text, words: list}
    rows:
      - {name: bones, kind: undead, words: [skelet, bone]}
      - {name: grave, kind: undead, words: [zombie, mummy, ghoul, ghast, wight, corpse, revenant]}
      - {name: skull, kind: undead, words: [lich, vampire, undead, skull]}
      - {name: ghost, kind: undead, words: [ghost, wraith, spectre, specter, banshee, phantom, shadow]}
      - {name: golem, kind: construct, words: [golem, statue, gargoyle, idol, colossus, mannequin]}
      - {name: cog, kind: construct, words: [clockwork, automat, animated, engine, machine]}
      - {name: imp, kind: fiend, words: [imp, quasit, lemure]}
      - {name: horns, kind: fiend, words: [demon, devil, fiend, hell, succub]}
      - {name: beetle, kind: vermin, words: [beetle, centipede, scorpion, ant, wasp, fly, dragonfly, locust, tick, roach]}
      - {name: wyvern, kind: dragon, words: [wyvern, drake]}
      - {name: dragon, kind: dragon, words: [dragon, wyrm, hydra]}
      - {name: wisp, kind: spirit, words: [elemental, wisp, djinn, efreet, genie, spirit]}
      - {name: slime, kind: ooze, words: [ooze, slime, jelly, pudding, gelatin, blob]}
      - {name: mushroom, kind: plant, words: [fung, mushroom, mould, mold, shrieker, spore]}
      - {name: stump, kind: plant, words: [tree, treant, vine, weed, plant, shambl]}
      - {name: sprite, kind: fey, words: [pixie, sprite, dryad, nixie, nymph, satyr, fairy, faerie]}
      - {name: snake, kind: serpent, words: [snake, serpent, viper, cobra, python, rattle, naga, worm, basilisk, lizard, crocodile, medusa]}
      - {name: spider, kind: vermin, words: [spider, tarantula]}
      - {name: rat, kind: vermin, words: [rat, wererat, weasel]}
      - {name: bat, kind: vermin, words: [bat, stirge]}
      - {name: crab, kind: water, words: [crab, lobster, crayfish, clam]}
      - {name: fish, kind: water, words: [fish, shark, eel, whale, dolphin, merm, piranha, leech]}
      - {name: tentacle, kind: aberration, words: [octopus, squid, kraken, tentacle, horror, crawler]}
      - {name: eye, kind: aberration, words: [eye, gazer, mimic, doppel]}
      - {name: wolf, kind: beast, words: [wolf, werewolf, worg, dog, hound, hyena, jackal]}
      - {name: bear, kind: beast, words: [bear, werebear, owlbear, ape, gorilla, baboon]}
      - {name: boar, kind: beast, words: [boar, wereboar, hog, rhino, elephant]}
      - {name: cat, kind: beast, words: [cat, lion, tiger, panther, leopard, sphinx, manticore]}
      - {name: toad, kind: beast, words: [toad, frog]}
      - {name: owl, kind: bird, words: [owl]}
      - {name: crow, kind: bird, words: [bird, crow, raven, eagle, hawk, vulture, harpy, cockatrice, griff, hippogriff]}
      - {name: horse, kind: mount, words: [horse, warhorse, pony, mule, camel, pegasus, unicorn]}
      - {name: goblin, kind: brute, words: [goblin, hobgoblin, kobold, orc, gnoll]}
      - {name: ogre, kind: brute, words: [ogre, troll, ettin, cyclops, minotaur, bugbear]}
      - {name: helm, kind: folk, words: [guard, knight, soldier, sergeant, captain, dwarf, berserk]}
      - {name: hood, kind: folk, words: [bandit, thief, cultist, wizard, witch, priest, human, elf, halfling, hobbit, gnome]}
