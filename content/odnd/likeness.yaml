# What a foe is and looks like, where its entry does not say. In each table the first row that fits is taken.
tables:
  # For the name. `starts` may begin a longer word; `words` must stand alone, or a monk would match a monkey.
  kind_words:
    origin: added
    columns: {kind: text, picture: text, starts: list, words: list}
    rows:
      - name: ghost
        kind: undead
        picture: ghost
        starts: [ghost, wraith, spectr, specter, banshee, phantom, apparition, poltergeist, allip]
        words: [shade, haunt]
      - name: skelet
        kind: undead
        picture: bones
        starts: [skelet, bone]
      - name: undead
        kind: undead
        picture: skull
        starts: [undead, zombi, ghoul, ghast, wight, mumm, vampire, revenant, corpse, draug, skull, dracolich,
          demilich]
        words: [lich, dead]
      - name: golem
        kind: construct
        picture: golem
        starts: [golem, statue, automat, gargoyle, animated, living armo, homuncul, scarecrow, caryatid, colossus]
      - name: clockwork
        kind: construct
        picture: cog
        starts: [clockwork, machine, robot, mechani, construct]
      - name: quasit
        kind: fiend
        picture: imp
        starts: [quasit, mephit, gremlin]
        words: [imp]
      - name: demon
        kind: fiend
        picture: horns
        starts: [demon, daemon, devil, fiend, hellhound, succub, incub, balor, balrog, rakshasa, nightmare, barghest]
        words: [hell]
      - name: komodo
        kind: serpent
        picture: snake
        starts: [komodo]
      - name: wasp
        kind: vermin
        picture: bee
        starts: [wasp, hornet, dragonfl, mosquito]
        words: [bee]
      - name: butterfl
        kind: vermin
        picture: moth
        starts: [butterfl]
        words: [moth]
      - name: wyvern
        kind: dragon
        picture: wyvern
        starts: [wyvern, cockatrice, pterodact, pteranodon, pterosaur]
      - name: dragon
        kind: dragon
        picture: dragon
        starts: [dragon, drake, wyrm, hydra, lindworm]
      - name: fire elemental
        kind: spirit
        picture: flame
        starts: [fire elemental, elemental fire, efreet, ifrit, salamander, azer]
      - name: elemental
        kind: spirit
        picture: wisp
        starts: [elemental, spirit, djinn, genie, jann, marid, sylph, undine, wisp, invisible stalker, aerial servant]
        words: [shadow]
      - name: angel
        kind: spirit
        picture: sun
        starts: [angel, archangel, seraph]
        words: [deva]
      - name: ooze
        kind: ooze
        picture: slime
        starts: [ooze, slime, jelly, pudding, gelatinous, blob, amoeb, slithering]
      - name: fung
        kind: plant
        picture: mushroom
        starts: [fung, mushroom, toadstool, mould, shrieker, myconid, spore]
        words: [mold]
      - name: treant
        kind: plant
        picture: stump
        starts: [treant, plant, shambl, creeper, bramble, flower, blight, cactus]
        words: [tree, vine, weed, ent, moss]
      - name: beholder
        kind: aberration
        picture: eye
        starts: [beholder, gazer, gibbering]
        words: [eye, orb]
      - name: aberra
        kind: aberration
        picture: tentacle
        starts: [aberra, horror, abomination, tentacle, mimic, doppel, dopple, aboleth, otyugh, roper, piercer,
          cloaker, darkmantle, lurker, trapper, flayer, crawler, shoggoth, xorn, brain]
        words: [mind]
      - name: sprite
        kind: fey
        picture: sprite
        starts: [sprite, pixie, nixie, dryad, nymph, satyr, fairy, faerie, leprechaun, brownie, elves, elven]
        words: [elf, fey, faun, drow]
      - name: hag
        kind: fey
        picture: hat
        words: [hag]
      - name: spider
        kind: vermin
        picture: spider
        starts: [spider, tarantula, drider, ettercap, aranea]
      - name: beetle
        kind: vermin
        picture: beetle
        starts: [beetle, centipede, millipede, scorpion, locust, mantis, caterpillar, insect, termite, cockroach,
          ankheg, formian, rust monster, swarm]
        words: [fly, flies, tick, ant, grub, flea]
      - name: wererat
        kind: vermin
        picture: rat
        starts: [wererat, ratling, ratfolk, mouse, mice, weasel, ferret, stoat, squirrel, shrew, skunk, rodent]
        words: [rat, mole]
      - name: stirge
        kind: vermin
        picture: bat
        starts: [stirge]
        words: [bat]
      - name: leech
        kind: vermin
        picture: snake
        starts: [leech, maggot, remorhaz]
        words: [slug, worm]
      - name: snake
        kind: serpent
        picture: snake
        starts: [snake, rattlesnake, serpent, viper, cobra, python, adder, constrictor, naga, medusa, couatl,
          basilisk]
        words: [asp, boa]
      - name: lizardm
        kind: brute
        picture: goblin
        starts: [lizardm, lizardfolk, lizard m, troglodyte, goblin, hobgoblin, kobold, gnoll, bugbear, grimlock,
          morlock]
        words: [orc]
      - name: lizard
        kind: serpent
        picture: wyvern
        starts: [lizard, crocodile, alligator, gecko, iguana, chameleon, dinosaur, tyrannosaur, triceratops,
          stegosaur, brontosaur, raptor]
      - name: crab
        kind: water
        picture: crab
        starts: [crab, lobster, crayfish, turtle, tortoise]
        words: [clam]
      - name: octop
        kind: water
        picture: tentacle
        starts: [octop, squid, kraken]
      - name: fish
        kind: water
        picture: fish
        starts: [fish, catfish, swordfish, shark, whale, dolphin, orca, piranha, lamprey, barracuda, merm, merfolk,
          merrow, triton, sahuagin, locathah, sea horse, seahorse, hippocamp]
        words: [eel, manta, pike, ray, seal]
      - name: toad
        kind: water
        picture: toad
        starts: [toad, frog, bullfrog, newt]
      - name: owlbear
        kind: beast
        picture: bear
        starts: [owlbear, werebear, badger, wolverine, sloth]
        words: [bear]
      - name: gorilla
        kind: beast
        picture: ogre
        starts: [gorilla, baboon, monkey, chimp, yeti, sasquatch]
        words: [ape]
      - name: owl
        kind: bird
        picture: owl
        words: [owl]
      - name: bird
        kind: bird
        picture: crow
        starts: [bird, eagle, hawk, falcon, raven, vulture, harpy, harpies, griff, gryph, hippogriff, phoenix,
          peryton, crane, heron, ostrich]
        words: [crow, roc]
      - name: wolf
        kind: beast
        picture: wolf
        starts: [wolf, wolves, werewolf, hound, jackal, hyena, coyote, mastiff, lycanthrop]
        words: [dog, fox, worg, warg]
      - name: wereboar
        kind: beast
        picture: boar
        starts: [wereboar, warthog, rhino, hippopot, elephant, mammoth, mastodon, bulette]
        words: [boar, pig, hog]
      - name: lion
        kind: beast
        picture: cat
        starts: [lion, chimera, chimaera, tiger, weretiger, panther, leopard, jaguar, cougar, cheetah, lynx, wildcat,
          sphinx, manticore, lamia, displacer]
        words: [cat, puma]
      - name: horse
        kind: beast
        picture: horse
        starts: [horse, warhorse, pony, ponies, mule, donkey, camel, unicorn, pegas, centaur]
      - name: cattle
        kind: beast
        picture: cow
        starts: [cattle, bison, buffalo, auroch, oxen, gorgon, catoblepas, minotaur]
        words: [cow, ox, bull, yak]
      - name: goat
        kind: beast
        picture: goat
        starts: [goat, deer, antelope, moose, sheep, herd]
        words: [stag, elk, ram]
      - name: hill giant
        kind: brute
        picture: club
        starts: [hill giant, giant hill, stone giant, giant stone, frost giant, giant frost, fire giant, giant fire,
          cloud giant, giant cloud, storm giant, giant storm, caveman, cavemen, neanderthal]
      - name: ogre
        kind: brute
        picture: ogre
        starts: [ogre, troll, ettin, cyclop, titan]
        words: [oni]
      - name: knight
        kind: folk
        picture: helm
        starts: [knight, soldier, guard, fighter, warrior, captain, sergeant, veteran, mercenar, paladin, berserk,
          barbarian, dwarf, dwarves, duergar]
      - name: wizard
        kind: folk
        picture: hat
        starts: [wizard, witch, sorcer, magic user, magician, necromancer, warlock, enchant, illusionist, artificer]
        words: [mage]
      - name: human
        kind: folk
        picture: hood
        starts: [human, bandit, brigand, thief, thieves, assassin, pirate, buccaneer, cultist, acolyte, priest,
          cleric, druid, shaman, dervish, nomad, merchant, trader, noble, peasant, pilgrim, gnome, halfling]
        words: [man, men, woman, monk]

  # For the attacks and move of a foe whose name tells nothing.
  kind_clues:
    origin: added
    columns: {kind: text, starts: list}
    rows:
      - {name: tentacle, kind: aberration, starts: [tentacle, tendril, pseudopod]}
      - {name: club, kind: brute, starts: [boulder, club, fist, slam]}
      - {name: swords, kind: folk, starts: [weapon, sword, longsword, spear, axe, mace, dagger, bow, staff, scimitar, trident]}
      - {name: crow, kind: bird, starts: [beak, talon, peck]}
      - {name: crab, kind: vermin, starts: [pincer, pinch]}
      - {name: beetle, kind: vermin, starts: [sting, mandible]}
      - {name: fish, kind: water, starts: [swim]}
      - {name: bat, kind: beast, starts: [fly, wing]}
      - {name: boar, kind: beast, starts: [tusk, gore, trample]}
      - {name: goat, kind: beast, starts: [horn, hoof, hooves, butt, antler]}
      - {name: bear, kind: beast, starts: [claw, hug]}
      - {name: wolf, kind: beast, starts: [bite, jaw, fang]}

procedures:
  likeness:
    about: Guesses a foe's kind and picture from its name, or else from clues such as its attacks
    fields: {name: text, clues: text}
    steps:
      guess:
        set:
          _named: >-
            first(tables.kind_words, mentions(name, it.starts)
            or mentions(name + " ", map(it.words, it + " ") + map(it.words, it + "s ")))
          _hinted: first(tables.kind_clues, mentions(clues, it.starts))
          kind: _named.kind or _hinted.kind or "monster"
          picture: _named.picture or _hinted.name or "eye"
    says: "{{ name }}: {{ kind }}, drawn as {{ picture }}."
