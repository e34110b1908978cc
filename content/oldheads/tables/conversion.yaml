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
    # The first match picks the emblem. A word matches the start of one in the name; with a space after it, the whole.
    # Where no name matches, `arms` is tried against the attacks.
    columns: {kind: text, picture: text, words: list, arms: list}
    rows:
      - name: Ghosts
        kind: spirit
        picture: ghost
        words: [ghost, spectr, specter, wraith, shadow, "shade ", phantom, banshee, spirit, haunt, allip, poltergeist,
          apparition]
      - name: The dead
        kind: undead
        words: [skelet, zombie, ghoul, ghast, wight, mumm, vampir, "lich ", liches, undead, corpse, revenant, bone,
          skull, draug]
      - name: Fiends
        kind: fiend
        words: [demon, devil, "imp ", imps, fiend, hell, succub, incub, efreet, ifrit, balor, quasit, rakshasa,
          nightmare]
      - name: Lizards
        kind: serpent
        picture: snake
        words: [lizard, komodo, crocodil, alligator, caiman, gecko, iguana]
      - name: Wyverns
        kind: dragon
        picture: wyvern
        words: [wyvern, pterodact, pteranodon]
      - name: Dragons
        kind: dragon
        picture: dragon
        words: ["dragon ", dragons, drake, wyrm, hydra, basilisk]
      - name: Dinosaurs
        kind: beast
        picture: dragon
        words: [dinosaur, tyrannosaur, triceratops, stegosaur, raptor]
      - name: Golems
        kind: construct
        picture: golem
        words: [golem, statue, construct, gargoyle, animated, living, homuncul, scarecrow]
      - name: Machines
        kind: construct
        picture: cog
        words: [automat, clockwork, mechanic, robot]
      - name: Elementals
        kind: spirit
        picture: wisp
        words: [elemental, djinn, jinn, jann, genie, wisp, will-o, salamander, sylph, mephit]
      - name: Oozes
        kind: ooze
        picture: slime
        words: [ooze, slime, "jelly ", jellies, pudding, gelatin, blob, amoeb, slither]
      - name: Fungi
        kind: plant
        picture: mushroom
        words: [fung, mushroom, mould, mold, shrieker, toadstool, myconid, spore]
      - name: Spiders
        kind: vermin
        picture: spider
        words: [spider, scorpion, "tick ", ticks, tarantula, drider, ettercap]
      - name: Snakes
        kind: serpent
        picture: snake
        words: [snake, rattlesnake, serpent, viper, cobra, python, adder, "boa ", "asp ", constrictor, naga, medusa,
          couatl]
      - name: Worms
        kind: vermin
        picture: snake
        words: [worm, leech, slug, snail, grub, maggot, caterpillar]
      - name: Rats
        kind: vermin
        picture: rat
        words: ["rat ", rats, ratling, wererat, weasel, shrew, ferret, squirrel, mouse, mice, "mole ", skunk, beaver,
          otter, porcupine, rabbit, "hare "]
      - name: Bats
        kind: vermin
        picture: bat
        words: ["bat ", bats, stirge]
      - name: Flies
        kind: vermin
        picture: moth
        words: ["moth ", moths, butterfl, dragonfl, "fly ", flies, mosquito]
      - name: Bees
        kind: vermin
        picture: bee
        words: ["bee ", bees, wasp, hornet]
      - name: Insects
        kind: vermin
        picture: beetle
        words: [beetle, mantis, "ant ", ants, centipede, millipede, locust, cockroach, termite, insect, crawler,
          ankheg, formian, remorhaz, rust]
      - name: Toads
        kind: water
        picture: toad
        words: [toad, frog, bullfrog, newt]
      - name: Crabs
        kind: water
        picture: crab
        words: [crab, lobster, crayfish, turtle, tortoise, "clam ", oyster]
      - name: Squid
        kind: water
        picture: tentacle
        words: [squid, octop, kraken, jellyfish]
      - name: Fish
        kind: water
        picture: fish
        words: [fish, catfish, swordfish, lamprey, shark, eel, whale, orca, "pike ", piranha, barracuda, manta,
          mermaid, merman, mermen, merfolk, triton, sahuagin, dolphin, "sea "]
      - name: Bears
        kind: beast
        picture: bear
        words: ["bear ", bears, werebear, owlbear, badger, wolverine]
      - name: Owls
        kind: bird
        picture: owl
        words: [owl]
      - name: Birds
        kind: bird
        picture: crow
        words: [bird, eagle, hawk, falcon, "roc ", rocs, raven, "crow ", crows, vulture, harpy, harpies, griff, gryph,
          hippogriff, cockatrice, crane, heron, swan, goose, ostrich, phoenix]
      - name: Horses
        kind: beast
        picture: horse
        words: [horse, warhorse, pony, ponies, mule, camel, unicorn, pegas, centaur, donkey]
      - name: Cattle
        kind: beast
        picture: cow
        words: ["cow ", cows, "ox ", oxen, "bull ", bulls, cattle, bison, buffalo, auroch, gorgon, catoblepas]
      - name: Goats
        kind: beast
        picture: goat
        words: [goat, "ram ", rams, sheep, deer, "stag ", stags, elk, moose, antelope]
      - name: Wolves
        kind: beast
        picture: wolf
        words: [wolf, wolves, werewol, dog, hound, mastiff, worg, warg, jackal, hyena, fox, coyote]
      - name: Apes
        kind: beast
        picture: ogre
        words: ["ape ", apes, baboon, gorilla, monkey, chimp]
      - name: Boars
        kind: beast
        picture: boar
        words: [boar, wereboar, "pig ", pigs, hog, warthog, elephant, mammoth, mastodon, rhino, hippo, aardvark,
          anteater]
      - name: Cats
        kind: beast
        picture: cat
        words: ["cat ", cats, wildcat, lion, tiger, weretiger, panther, leopard, jaguar, cheetah, cougar, lynx,
          manticor, sphinx, chimera, chimaera, lamia]
      - name: Goblins
        kind: brute
        picture: goblin
        words: [goblin, hobgoblin, kobold, "orc ", orcs, gnoll, bugbear, troglodyte, gremlin]
      - name: Giants
        kind: brute
        picture: ogre
        words: [ogre, troll, ettin, cyclop, minotaur, titan, yeti]
      - name: Fair folk
        kind: fey
        picture: sprite
        words: [pixie, sprite, fairy, fairies, faerie, dryad, nymph, nixie, satyr, faun, "hag ", hags, elf, elves,
          gnome, leprechaun, brownie]
      - name: Plants
        kind: plant
        picture: stump
        words: [tree, treant, vine, plant, moss, weed, shambl, thorn, flower, creeper]
      - name: Horrors
        kind: aberration
        picture: tentacle
        words: [aboleth, otyugh, roper, piercer, mimic, lurker, trapper, cloaker, darkmantle, gibber, doppel, horror,
          tentacle]
        arms: [tentacle]
      - name: Casters
        kind: folk
        picture: hat
        words: [wizard, "mage ", mages, magic-user, magician, witch, sorcerer, warlock, necromancer, illusionist]
      - name: Soldiers
        kind: folk
        picture: helm
        words: [soldier, guard, knight, veteran, fighter, warrior, sergeant, captain, paladin, mercenar, berserk,
          dwarf, dwarves]
      - name: People
        kind: folk
        picture: hood
        words: ["man ", "men ", human, bandit, brigand, pirate, buccaneer, noble, merchant, trader, priest, cleric,
          druid, monk, acolyte, cult, thief, thieves, assassin, halfling, nomad, pilgrim, peasant, dervish]
      - name: The unseen
        kind: spirit
        picture: wisp
        words: [invisible]
      - name: Swarms
        kind: vermin
        picture: beetle
        words: [swarm]
      - name: The armed
        kind: folk
        picture: swords
        arms: [weapon, sword, longsword, spear, axe, mace, dagger, bow, staff, scimitar, hammer]
      - name: Biters
        kind: beast
        arms: [bite]
