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

  kind_words:
    title: Kinds by name
    origin: added
    # The first match picks the emblem. A word matches the start of one in the name, so rattlesnake precedes rat.
    columns: {kind: text, picture: text, words: list}
    rows:
      - name: Ghosts
        kind: spirit
        picture: ghost
        words: [ghost, spectre, specter, wraith, shadow, phantom, banshee, spirit, haunt, allip, poltergeist,
          apparition]
      - name: The dead
        kind: undead
        words: [skelet, zombie, ghoul, ghast, wight, mummy, vampir, lich, undead, corpse, revenant, bone, skull]
      - name: Fiends
        kind: fiend
        words: [demon, devil, imp, fiend, hell, succub, efreet]
      - name: Dragons
        kind: dragon
        words: [dragon, drake, wyrm, wyvern, hydra, basilisk]
      - name: Constructs
        kind: construct
        words: [golem, statue, automat, clockwork, construct, gargoyle, animated, living]
      - name: Elementals
        kind: spirit
        picture: wisp
        words: [elemental, djinn, wisp, will-o, salamander, sylph, invisible]
      - name: Oozes
        kind: ooze
        words: [ooze, slime, jelly, pudding, gelatin, blob, amoeb]
      - name: Fungi
        kind: plant
        picture: mushroom
        words: [fung, mushroom, mould, mold, shrieker, toadstool]
      - name: Plants
        kind: plant
        picture: stump
        words: [tree, treant, vine, plant, moss, weed, shambl, thorn, flower]
      - name: Spiders
        kind: vermin
        picture: spider
        words: [spider, scorpion, tick]
      - name: Snakes
        kind: serpent
        words: [snake, rattlesnake, dinosaur, serpent, viper, cobra, python, adder, naga, lizard, crocodile, medusa]
      - name: Rats
        kind: vermin
        picture: rat
        words: [rat, wererat, weasel, shrew]
      - name: Bats
        kind: vermin
        picture: bat
        words: [bat, stirge]
      - name: Insects
        kind: vermin
        picture: beetle
        words: [beetle, mantis, caterpillar, ant, centipede, wasp, bee, fly, locust, worm, leech, slug, grub, swarm, insect, moth]
      - name: Toads
        kind: water
        picture: toad
        words: [toad, frog, newt]
      - name: Crabs
        kind: water
        picture: crab
        words: [crab, lobster, crayfish, turtle]
      - name: Squid
        kind: water
        picture: tentacle
        words: [squid, octopus, kraken]
      - name: Fish
        kind: water
        picture: fish
        words: [fish, lamprey, shark, eel, whale, pike, piranha, mermaid, merman, dolphin, sea]
      - name: Birds
        kind: bird
        picture: crow
        words: [bird, eagle, hawk, roc, raven, crow, vulture, harpy, griff, hippogriff, cockatrice]
      - name: Owls
        kind: bird
        picture: owl
        words: [owl]
      - name: Horses
        kind: beast
        picture: horse
        words: [horse, pony, mule, camel, unicorn, pegasus, centaur, donkey]
      - name: Cattle
        kind: beast
        picture: cow
        words: [cow, ox, bull, cattle, bison, buffalo]
      - name: Goats
        kind: beast
        picture: goat
        words: [goat, ram, sheep, deer, stag, elk]
      - name: Wolves
        kind: beast
        picture: wolf
        words: [wolf, wolves, werewolf, dog, hound, worg, warg, jackal, hyena, fox]
      - name: Bears
        kind: beast
        picture: bear
        words: [bear, werebear, ape, baboon, gorilla, badger]
      - name: Boars
        kind: beast
        picture: boar
        words: [boar, wereboar, pig, hog, elephant, mammoth, rhino]
      - name: Cats
        kind: beast
        picture: cat
        words: [cat, lion, tiger, weretiger, panther, leopard, manticore, sphinx, chimera]
      - name: Goblins
        kind: brute
        picture: goblin
        words: [goblin, hobgoblin, kobold, orc, gnoll, bugbear, troglodyte]
      - name: Giants
        kind: brute
        picture: ogre
        words: [ogre, troll, ettin, cyclops, minotaur, titan, yeti]
      - name: Fair folk
        kind: fey
        words: [pixie, sprite, fairy, faerie, dryad, nymph, nixie, satyr, hag, elf, elves, gnome, leprechaun]
      - name: People
        kind: folk
        words: [man, men, human, bandit, brigand, berserk, soldier, guard, knight, pirate, noble, merchant, trader,
          priest, acolyte, cult, wizard, mage, witch, thief, dwarf, halfling, nomad, veteran]
