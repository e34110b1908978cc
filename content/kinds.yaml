# What a foe is and how it is drawn, guessed from its name, for every game. Each line is `picture: words`, under a kind.
# A word also matches its plural. A game's own table of words, named by `foes.kinds`, is tried first.

# What a thing is made of, or has become, outranks its shape: a Skeleton Horse is undead.
natures:
  undead:
    skeleton: skeleton, skeletal, demilich, dracolich, death knight
    zombie: zombie, undead, corpse, cadaver, revenant, draugr, draug, dead, animate dead
    ghoul: ghoul, ghast, ghoulish
    mummy: mummy, mummified
    ghost: spectral, ghostly
    wight: wight
  construct:
    golem: golem, colossus, animated, living armour, living armor, construct
    statue: statue, caryatid
    automaton: clockwork, mechanical, automaton, robot
  fiend:
    demon: demon, daemon
    devil: devil
  spirit:
    elemental: elemental

# Of several, the last in the name counts: a Wolf Spider is a spider. A phrase outranks any single word.
creatures:
  undead:
    ghost: ghost, banshee, phantom, apparition, poltergeist, allip, groaning spirit
    vampire: vampire, nosferatu, vampire spawn
    skeleton: mohrg, bodak, huecuva, heucova, crypt thing, headless horseman
    wraith: wraith, spectre, specter
    lich: lich
  fiend:
    demon: fiend, succubus, succubi, incubus, balor, balrog, baalroch, rakshasa, erinyes, vrock, marilith, hezrou,
      glabrezu, nalfeshnee, night hag, infernal, shaitan
    imp: imp, quasit, lemure, dretch, mephit, gremlin, manes
    dog fiery: hell hound, hellhound, barghest, cerberus
    horse black fiery: nightmare
  construct:
    gargoyle: gargoyle
    golem: shield guardian, mannequin, puppet, doll, idol, effigy
    automaton: android, automata
    cog: engine, machine, contraption
    scarecrow: scarecrow
    imp: homunculus, homunculi
  spirit:
    elemental: undine, water weird, xorn
    wisp: wisp, will o wisp, will o the wisp, angel, archangel, deva, seraph, celestial
    genie: djinn, djinni, jinn, jann, janni, marid, efreet, efreeti, ifrit, genie
    whirlwind: sylph, invisible stalker, whirlwind, aerial servant
  dragon:
    dragon: dragon, wyrm, wyrmling, drake, dragon turtle, pseudodragon, behir, lindworm, linnorm, tarrasque
    wyvern: wyvern
    hydra: hydra
  ooze:
    ooze: ooze, slime, jelly, pudding, gelatinous, gelatinous cube, blob, amoeba, mouther
  plant:
    fungus: fungus, fungi, mushroom, toadstool, mould, mold, shrieker, spore, myconid, puffball
    treant: treant, ent, treeman, tree, shambling mound, shambler, stump
    vine: vine, weed, plant, flower, creeper, bramble, cactus, bush, shrub, fern, moss, bloom, lily, kelp, blood rose, rose
    mandrake: mandrake
  fey:
    sprite: pixie, sprite, fairy, faerie, fey, brownie, leprechaun, nixie, boggart, redcap, red cap, hob, pooka, quickling
    elf: dryad, nymph, naiad
    unicorn: unicorn, alicorn, ki rin
    satyr: satyr, faun
    hag: hag, crone
  vermin:
    rat: rat, mouse, mice, shrew, mole, rodent
    bat: bat, stirge
    spider: spider, tarantula, drider, ettercap, tarantella, black widow, rhagodessa, aranea
    scorpion: scorpion
    centipede: centipede, millipede, caterpillar, carrion crawler, carcass crawler
    beetle: beetle, scarab, weevil, cockroach, roach, tick, flea, louse, lice, bug, insect, locust, cricket, mantis,
      ankheg, anhkheg, rust monster, ant lion
    ant: ant, termite, formian
    bee: bee, wasp, hornet, fly, mosquito, midge, dragonfly, firefly, dragon fly
    moth: moth, butterfly
    worm: worm, grub, maggot, leech, slug, snail, caecilia
  serpent:
    snake: snake, serpent, viper, cobra, python, adder, asp, boa, anaconda, rattler, rattlesnake, constrictor, couatl,
      amphisbaena, remorhaz
    lizard: lizard, gecko, iguana, komodo, komodo dragon, chameleon, tuatara, draco, gila, monitor, basilisk, salamander, tyrannosaurus,
      triceratops, stegosaurus, allosaurus, brontosaurus, deinonychus, velociraptor, saurus
    crocodile: crocodile, alligator, caiman
    naga: naga
  water:
    fish: fish, piranha, barracuda, sturgeon, pike, bass, manta, ray, sea horse, seahorse, hippocampus, kelpie,
      jellyfish, man of war, man o war
    shark: shark, whale, orca, dolphin, porpoise, narwhal, seal, walrus, sea lion, sea cow, megalodon
    crab: crab, lobster, crayfish, shrimp, clam, oyster, turtle, tortoise
    octopus: octopus, octopi, squid, kraken
    frog: frog, bullfrog, newt, frogman, bullywug, froghemoth
    snake: sea serpent, sea snake, plesiosaurus
    eel: eel, lamprey
    merfolk: merman, mermaid, merfolk, triton, sahuagin, locathah, deep one, skum, kuo toa
    toad: toad
  bird:
    crow: bird, crow, raven, rook, crane, heron, swan, goose, geese, chicken, cock, ostrich, emu, axe beak, axebeak, egret, stork, parrot, gull
    owl: owl
    harpy: harpy, siren
    eagle: eagle, hawk, falcon, vulture, roc, phoenix, pterodactyl, pteranodon
    cockatrice: cockatrice
  beast:
    wolf: wolf, worg, warg
    bear: bear, owlbear, owl bear, werebear, grizzly, badger, wolverine, sloth, megatherium
    boar: boar, hog, swine, warthog, wereboar, devil swine, bulette
    lion: lion, lioness, dragonne, leucrotta, lamia, displacer beast, displacer, warp beast
    ape: ape, gorilla, baboon, monkey, chimpanzee, yeti, sasquatch
    elephant: elephant, mammoth, mastodon, rhinoceros, rhino, hippopotamus, hippo, titanothere
    griffon: griffon, griffin, gryphon, hippogriff, peryton
    rat: weasel, ferret, stoat, squirrel, skunk, rabbit, hare, beaver, otter, porcupine, hedgehog, wererat,
      mink, mongoose, raccoon, ratling, ratman
    goat: ibex
    dog: dog, hound, mastiff, hyena, jackal, hyenodon
    fox: fox, coyote
    werewolf: werewolf, loup, loup garou
    cat: cat, lynx, wildcat
    tiger: tiger, weretiger, smilodon, sabre tooth, saber tooth
    leopard: panther, leopard, jaguar, cheetah, cougar, puma
    manticore: manticore
    chimera: chimera, chimaera
    lion winged: sphinx, lammasu, shedu
    bull: gorgon, catoblepas, bison, buffalo, aurochs
    deer: deer, stag, elk, moose, antelope, gazelle, reindeer, herd animal
  mount:
    horse: horse, warhorse, pony, camel, steed
    mule: mule, donkey
    pegasus: pegasus, pegasi
  livestock:
    cow: cow, cattle, calf, yak
    sheep: sheep, ram, ewe, lamb
    goat: goat
    boar: pig
    bull: bull, ox, oxen
  aberration:
    eye: beholder, gazer, eye tyrant, eye of terror
    tentacle: aboleth, otyugh, roper, flayer, shoggoth, chuul, grick, umber hulk, intellect devourer
    medusa: medusa
    mimic: mimic
    lurker: doppelganger, doppleganger, lurker, trapper, piercer, cloaker, darkmantle, choker
  brute:
    goblin: goblin, hobgoblin, thoul, norker
    kobold: kobold
    orc: orc, ork, orog, bugbear, beastman, beastling, neanderthal, caveman, morlock, grimlock
    gnoll: gnoll
    ogre: ogre, oni
    troll: troll, trollwife, trollkin
    giant: titan, hill giant, stone giant, frost giant, fire giant, cloud giant, storm giant
    minotaur: minotaur
    ettin: ettin
    cyclops: cyclops
    lizardman: troglodyte, lizardman, lizard man, lizard men, lizardfolk, lizard folk, serpent man,
      snake man, viperian
  folk:
    dwarf: dwarf, duergar
    elf: elf, drow
    centaur: centaur
    gnome: gnome
    halfling: halfling, hobbit

# These count only where the name has nothing better: a Goblin Shaman is a goblin, and a Shadow Hound a hound.
hints:
  folk:
    soldier: guard, soldier, sergeant, captain, lieutenant, warrior, fighter, veteran, mercenary, man at arms,
      gladiator, swordsman, chief, chieftain, horseman, spearman, crossbowman, amazon
    bandit: bandit, brigand, pirate, buccaneer, thief, assassin, outlaw, rogue, nomad, dervish, robber, smuggler,
      scout, ranger, hunter, raider, reaver, footpad
    wizard: wizard, mage, magic user, sorcerer, sorceress, necromancer, witch, warlock, medium, apprentice, archmage,
      illusionist, alchemist
    priest: priest, priestess, cleric, shaman, druid, bishop
    knight: knight, paladin, champion
    archer: archer
    noble: noble, lord, king, queen
    commoner: merchant, trader, peasant, commoner, villager, human, man, woman, child, folk
    brawler: barbarian, berserker, thug
    cultist: cultist, zealot
    monk: monk, nun, friar, hermit, pilgrim, acolyte
  undead:
    ghost: haunt
    skeleton: bone, skull
    shade: shadow, shade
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
    werewolf: lycanthrope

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

# Size says what a thing is only as the name's last word: a Sand Giant is a giant, and a Giant Mink is not.
sizes:
  brute:
    giant: giant, giantess, hulk, brute, jotun

otherwise: {kind: monster, picture: monster}
