# What a foe is and how it is drawn, guessed from its name, for every game. Each line is `picture: words`, under a kind.
# A word also matches its plural. A game's own table of words, named by `foes.kinds`, is tried first.

# What a thing is made of, or has become, outranks its shape: a Skeleton Horse is undead.
natures:
  undead:
    skeleton: skeleton, skeletal, demilich, dracolich, death knight
    zombie: zombie, undead, corpse, cadaver, revenant, draugr, draug, dead, animate dead
    ghoul: ghoul, ghast, wight, ghoulish
    mummy: mummy, mummified
    ghost: spectral, ghostly
  construct:
    golem: golem, statue, colossus, caryatid, animated, living armour, living armor, construct
    cog: clockwork, mechanical, automaton, robot
  fiend:
    demon: demon, daemon, devil
  spirit:
    elemental: elemental

# Of several, the last in the name counts: a Wolf Spider is a spider. A phrase outranks any single word.
creatures:
  undead:
    ghost: ghost, wraith, spectre, specter, banshee, phantom, apparition, poltergeist, allip, groaning spirit
    vampire: vampire, nosferatu, vampire spawn
    skeleton: lich, mohrg, bodak
  fiend:
    demon: fiend, succubus, succubi, incubus, balor, balrog, baalroch, rakshasa, erinyes, vrock, marilith, hezrou,
      glabrezu, nalfeshnee, night hag
    imp: imp, quasit, lemure, dretch, mephit, gremlin, manes
    wolf: hell hound, hellhound, barghest, cerberus
    horse: nightmare
  construct:
    gargoyle: gargoyle
    golem: homunculus, homunculi, scarecrow, mannequin, puppet, doll, idol, effigy
    cog: engine, machine, contraption
  spirit:
    elemental: djinn, djinni, jinn, jann, efreet, efreeti, ifrit, genie, sylph, undine, invisible stalker, whirlwind,
      aerial servant, water weird, xorn
    wisp: wisp, will o wisp, will o the wisp, angel, deva
  dragon:
    dragon: dragon, wyrm, wyrmling, drake, dragon turtle, pseudodragon, behir, lindworm, tarrasque
    wyvern: wyvern
    hydra: hydra
  ooze:
    ooze: ooze, slime, jelly, pudding, gelatinous, gelatinous cube, blob, amoeba, mouther
  plant:
    fungus: fungus, fungi, mushroom, toadstool, mould, mold, shrieker, spore, myconid, puffball
    treant: treant, ent, treeman, tree, vine, weed, plant, shambling mound, shambler, flower, creeper, bramble, cactus,
      blood rose, rose, stump, mandrake
  fey:
    sprite: pixie, sprite, fairy, faerie, fey, brownie, leprechaun, nixie, boggart, redcap
    elf: dryad, nymph, naiad, satyr, faun
    wizard: hag, crone
    unicorn: unicorn
  vermin:
    rat: rat, mouse, mice, shrew, mole, rodent
    bat: bat, stirge
    spider: spider, tarantula, drider, ettercap, tarantella, black widow, rhagodessa, aranea
    scorpion: scorpion
    centipede: centipede, millipede, caterpillar, carrion crawler, carcass crawler
    beetle: beetle, scarab, weevil, cockroach, roach, tick, flea, louse, lice, bug, insect, locust, cricket, mantis,
      ankheg, anhkheg, rust monster
    ant: ant, termite, formian
    bee: bee, wasp, hornet, fly, mosquito, midge, dragonfly, firefly, dragon fly
    moth: moth, butterfly
    worm: worm, grub, maggot, leech, slug, snail, caecilia
  serpent:
    snake: snake, serpent, viper, cobra, python, adder, asp, boa, anaconda, rattler, rattlesnake, constrictor, naga,
      couatl, amphisbaena, remorhaz
    lizard: lizard, gecko, iguana, komodo, komodo dragon, chameleon, tuatara, basilisk, salamander, tyrannosaurus,
      triceratops, stegosaurus, allosaurus, brontosaurus, deinonychus, velociraptor, saurus
    crocodile: crocodile, alligator, caiman
  water:
    fish: fish, eel, piranha, barracuda, sturgeon, pike, bass, lamprey, manta, ray, sea horse, seahorse, hippocampus,
      merman, mermaid, merfolk, triton, sahuagin, locathah, kelpie, jellyfish
    shark: shark, whale, orca, dolphin, porpoise, narwhal, seal, walrus, sea lion, sea cow, megalodon
    crab: crab, lobster, crayfish, shrimp, clam, oyster, turtle, tortoise
    octopus: octopus, octopi, squid, kraken
    frog: frog, toad, bullfrog, newt
    snake: sea serpent, sea snake, plesiosaurus
  bird:
    crow: bird, crow, raven, rook, eagle, hawk, falcon, vulture, roc, crane, heron, swan, goose, geese, chicken, cock,
      ostrich, phoenix, cockatrice, axe beak, pterodactyl, pteranodon
    owl: owl
    harpy: harpy, siren
  beast:
    wolf: wolf, worg, warg, dog, hound, mastiff, hyena, jackal, fox, coyote, werewolf, lycanthrope, hyenodon
    bear: bear, owlbear, owl bear, werebear, grizzly, badger, wolverine, sloth
    boar: boar, hog, swine, warthog, wereboar, devil swine, bulette
    lion: lion, cat, tiger, panther, leopard, jaguar, cheetah, cougar, puma, lynx, wildcat, weretiger, sphinx, manticore,
      chimera, chimaera, lamia, displacer beast, displacer, warp beast, smilodon, sabre tooth, saber tooth
    ape: ape, gorilla, baboon, monkey, chimpanzee, yeti, sasquatch
    elephant: elephant, mammoth, mastodon, rhinoceros, rhino, hippopotamus, hippo, titanothere
    griffon: griffon, griffin, gryphon, hippogriff, peryton
    rat: weasel, ferret, stoat, squirrel, skunk, rabbit, hare, beaver, otter, porcupine, hedgehog, wererat
    cow: gorgon, catoblepas, bison, buffalo, aurochs
    goat: deer, stag, elk, moose, antelope, gazelle, reindeer, ibex, herd animal
  mount:
    horse: horse, warhorse, pony, mule, donkey, camel, pegasus, pegasi, steed
  livestock:
    cow: cow, cattle, ox, oxen, bull, calf, yak
    sheep: sheep, ram, ewe, lamb
    goat: goat
    boar: pig
  aberration:
    eye: beholder, gazer, eye tyrant, eye of terror, mimic, doppelganger, doppleganger, lurker, trapper, piercer,
      cloaker, darkmantle
    tentacle: aboleth, otyugh, roper, flayer, shoggoth, chuul, grick, umber hulk, intellect devourer
    medusa: medusa
  brute:
    goblin: goblin, hobgoblin, thoul
    kobold: kobold
    orc: orc, ork, bugbear, beastman, beastling, neanderthal, caveman, morlock, grimlock
    gnoll: gnoll
    ogre: ogre, oni, ettin, cyclops
    troll: troll, trollwife, trollkin
    giant: titan, hill giant, stone giant, frost giant, fire giant, cloud giant, storm giant
    minotaur: minotaur
    lizard: troglodyte, lizardman, lizard man, lizard men, lizardfolk, lizard folk
  folk:
    dwarf: dwarf, duergar, gnome
    elf: elf, drow, halfling, hobbit
    centaur: centaur

# These count only where the name has nothing better: a Goblin Shaman is a goblin, and a Shadow Hound a hound.
hints:
  folk:
    soldier: guard, knight, soldier, sergeant, captain, lieutenant, warrior, fighter, paladin, veteran, mercenary,
      man at arms, archer, gladiator, swordsman, champion, noble, lord, king, queen, chief
    bandit: bandit, brigand, pirate, buccaneer, thief, assassin, thug, outlaw, rogue, barbarian, berserker, nomad,
      dervish, robber, smuggler, scout, ranger, hunter, raider, reaver, merchant, trader, peasant, commoner, villager,
      human, man, woman, child, folk, footpad
    wizard: wizard, mage, magic user, sorcerer, sorceress, necromancer, witch, warlock, medium, apprentice, archmage,
      illusionist, alchemist
    priest: priest, priestess, cleric, acolyte, cultist, monk, nun, shaman, druid, pilgrim, bishop
  undead:
    ghost: shadow, shade, haunt
    skeleton: bone, skull
  spirit:
    wisp: spirit
  serpent:
    lizard: dinosaur, reptile
  vermin:
    bee: swarm
  aberration:
    tentacle: horror, abomination, tentacle, crawler, spawn
    eye: eye, orb
  beast:
    wolf: beast, animal

# Where no word of the name helps: what it attacks with, or can do. The first line that fits is taken.
clues:
  undead:
    ghost: undead, energy drain, level drain, incorporeal
  aberration:
    tentacle: tentacle, tendril
  ooze:
    ooze: pseudopod, engulf
  plant:
    fungus: spore
    treant: branch, thorn, vine
  folk:
    soldier: weapon, sword, longsword, shortsword, spear, axe, mace, dagger, bow, staff, scimitar, trident, rapier
  brute:
    ogre: boulder, club, fist
  bird:
    crow: beak, talon, peck
  vermin:
    spider: web
    scorpion: pincer
    beetle: sting, mandible
  serpent:
    snake: constrict, constriction, coil
  beast:
    boar: tusk, gore, trample
    goat: horn, hoof, butt, antler
    bear: claw, hug
    wolf: bite, jaw, fang
  water:
    fish: swim, aquatic

# Size alone says little, so it comes after all else in the name, but before the clues.
sizes:
  brute:
    giant: giant, hulk, brute

otherwise: {kind: monster, picture: eye}
