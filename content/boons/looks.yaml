# A foe's kind and picture, guessed from the `words` of its name or else from `clues` in its attacks and powers. The
# first row that fits is taken. A word matches any that starts with it, unless it ends in a full stop.
tables:
  looks:
    origin: added
    columns: {kind: text, picture: text, words: list, clues: list}  # the picture defaults to the row's name
    rows:
      - {name: hellhound, kind: fiend, picture: wolf, words: [hell hound, hellhound, barghest, cerberus]}
      - {name: sea beast, kind: water, picture: fish, words: [sea horse, seahorse, sea lion, sea cow, hippocamp]}
      - {name: blood bat, kind: vermin, picture: bat, words: [vampire bat]}
      - {name: bones, kind: undead, words: [skelet, bone]}
      - {name: grave, kind: undead, words: [zombi, mummy, mummies, ghoul, ghast, wight, corpse, cadaver, revenant,
         draug]}
      - {name: skull, kind: undead, words: [lich., liches, demilich, vampire, nosferatu, undead, skull, death knight]}
      - {name: ghost, kind: undead, words: [ghost, wraith, spectre, specter, banshee, phantom, shadow., shadows, shade.,
         apparition, poltergeist, haunt], clues: [level drain, energy drain, drains, incorporeal]}
      - {name: golem, kind: construct, words: [golem, statue, gargoyle, idol, colossus, mannequin, scarecrow, caryatid,
         homuncul, puppet, doll.]}
      - {name: cog, kind: construct, words: [clockwork, automat, animated, engine., machine, robot, construct,
         mechanical]}
      - {name: imp, kind: fiend, words: [imp., imps, quasit, lemure, dretch, mephit, gremlin]}
      - {name: horns, kind: fiend, words: [demon, daemon, devil, fiend, succub, incub, balor, rakshasa, nightmare]}
      - {name: moth, kind: vermin, words: [moth., moths, butterfl, dragonfl]}
      - {name: bee, kind: vermin, words: [bee., bees, wasp, hornet]}
      - {name: beetle, kind: vermin, words: [beetle, centipede, millipede, scorpion, ant., ants, fly., flies, locust,
         tick., ticks, roach, cockroach, mantis, termite, weevil, scarab, flea, mosquito, cricket, insect, bug., bugs,
         grub, caterpillar, ankheg, formian, rust monster], clues: [sting, mandible]}
      - {name: lizard, kind: serpent, picture: snake, words: [lizard, crocodil, alligator, caiman, komodo, iguana,
         gecko, basilisk, salamander, dinosaur, saurus, raptor, triceratops, troglodyte]}
      - {name: wyvern, kind: dragon, words: [wyvern, drake, pterodactyl, pteranodon]}
      - {name: dragon, kind: dragon, words: [dragon, wyrm, hydra, chimera, chimaera, behir], clues: [breath weapon, breathes fire]}
      - {name: wisp, kind: spirit, words: [elemental, wisp, djinn, jinn, jann, efreet, ifrit, genie, spirit, sylph,
         invisible stalker, whirlwind]}
      - {name: slime, kind: ooze, words: [ooze, slime, jelly, pudding, gelatin, blob, amoeba, slug., slugs, snail,
         mouther], clues: [engulf, dissolve]}
      - {name: mushroom, kind: plant, words: [fung, mushroom, toadstool, mould, mold, shrieker, spore, myconid],
         clues: [spore]}
      - {name: stump, kind: plant, words: [tree., trees, treant, ent., ents, vine, weed, plant, shambl, flower, creeper,
         bramble, moss., cactus], clues: [vine, branch, thorn]}
      - {name: hag, kind: fey, picture: hood, words: [hag., hags, crone]}
      - {name: sprite, kind: fey, words: [pixie, sprite, dryad, nixie, nymph, naiad, satyr, faun, fairy, fairies,
         faerie, brownie, leprechaun]}
      - {name: spider, kind: vermin, words: [spider, tarantula, drider, arachn, ettercap], clues: [web., webs]}
      - {name: snake, kind: serpent, words: [snake, serpent, viper, cobra, python, adder, asp., boa., anaconda, rattler,
         naga, worm, medusa, couatl, amphisbaena, remorhaz], clues: [constrict, coil]}
      - {name: rat, kind: vermin, words: [rat., rats, wererat, mouse, mice, shrew, weasel, ferret, stoat, squirrel,
         skunk, mole., rabbit, hare., beaver, otter, porcupine]}
      - {name: bat, kind: vermin, words: [bat., bats, stirge]}
      - {name: crab, kind: water, words: [crab, lobster, crayfish, shrimp, clam, oyster, turtle, tortoise],
         clues: [pincer]}
      - {name: fish, kind: water, words: [fish, shark, eel, whale, orca., dolphin, porpoise, seal., walrus, merm,
         merfolk, triton, sahuagin, piranha, barracuda, sturgeon, manta, lamprey, leech], clues: [aquatic]}
      - {name: tentacle, kind: aberration, words: [octop, squid, kraken, tentacle, horror, crawler, aboleth, otyugh,
         roper, flayer, shoggoth], clues: [tentacle]}
      - {name: eye, kind: aberration, words: [eye, gazer, beholder, orb., mimic, doppel, lurker, piercer, cloaker,
         darkmantle], clues: [gaze, psychic]}
      - {name: cow, kind: livestock, words: [cow., cows, cattle, ox., oxen, bull., bulls, calf, bison, buffalo, yak.,
         aurochs, gorgon]}
      - {name: goat, kind: livestock, words: [goat, ibex]}
      - {name: sheep, kind: livestock, words: [sheep, ram., rams, ewe., lamb.]}
      - {name: deer, kind: beast, picture: goat, words: [deer, stag., stags, elk., moose, antelope, gazelle, reindeer],
         clues: [antler]}
      - {name: bear, kind: beast, words: [bear., bears, werebear, owlbear, grizzly, badger, wolverine, sloth, aardvark,
         anteater], clues: [hug.]}
      - {name: ape, kind: beast, picture: ogre, words: [ape., apes, gorilla, baboon, monkey, chimp, yeti, sasquatch]}
      - {name: wolf, kind: beast, words: [wolf, wolves, werewol, worg, warg, dog, hound, mastiff, hyena, jackal, fox,
         coyote]}
      - {name: boar, kind: beast, words: [boar., boars, wereboar, hog, pig., pigs, swine, warthog, rhino, hippopotam,
         elephant, mammoth, mastodon], clues: [gore, tusk]}
      - {name: cat, kind: beast, words: [cat., cats, wildcat, lion, tiger, weretiger, panther, leopard, jaguar, cheetah,
         cougar, puma, lynx, sphinx, manticore, lamia]}
      - {name: toad, kind: beast, words: [toad, frog, bullfrog, newt]}
      - {name: owl, kind: bird, words: [owl]}
      - {name: crow, kind: bird, words: [bird, crow., crows, raven, eagle, hawk, falcon, vulture, roc., rocs, crane,
         heron, swan, goose, chicken, ostrich, phoenix, harpy, harpies, cockatrice, griff, gryph, hippogriff],
         clues: [beak, talon]}
      - {name: horse, kind: mount, words: [horse, warhorse, pony, ponies, mule, donkey, camel, pegas, unicorn, centaur],
         clues: [hoof, hooves]}
      - {name: goblin, kind: brute, words: [goblin, hobgoblin, kobold, orc., orcs, gnoll]}
      - {name: ogre, kind: brute, words: [ogre, troll, ettin, cyclop, minotaur, bugbear, titan, oni., hill giant,
         stone giant, frost giant, fire giant, cloud giant, storm giant]}
      - {name: helm, kind: folk, words: [guard., guards, knight, soldier, sergeant, captain, lieutenant, warrior,
         fighter, paladin, veteran, mercenar, dwarf, dwarves, berserk]}
      - {name: swords, kind: folk, words: [bandit, brigand, pirate, buccaneer, gladiator, barbarian, nomad, thug]}
      - {name: hood, kind: folk, words: [thief, thieves, assassin, cultist, acolyte, wizard, mage., magic user, sorcer,
         necromancer, witch, warlock, shaman, druid, cleric, priest, monk., merchant, peasant, pilgrim, human, man.,
         men., woman, child, elf, elves, drow., halfling, hobbit, gnome], clues: [spell cast]}
