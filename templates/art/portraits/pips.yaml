# Showy delvers, seen from the front and drawn with rule and compass. The eyes are at 40,58 and 60,58, and a brim at 44.
nib: {outline: 2, line: 1.7}
pose: {level: 49, across: [1.0, 1.14], down: [0.98, 1.06], tilt: [0, 0]}
features:
  ground:
    1: ["fine repeat 7 14,0 8,0 8,126; repeat 8 0,14 0,8 100,8"]
    2: ["fine pair repeat 5 0,20 dot 9,10,5.5", "ink pair repeat 5 0,20 dot 9,10,2"]
    3: ["rule dot 50,54,47", "fine dot 50,54,43"]
    4: ["ink pair 0,0 24,0 24,6 18,6 18,12 12,12 12,18 6,18 6,24 0,24", "fine pair 3,30 3,100; pair 7,30 7,100"]
    5: ["fine repeat 15 12,0 -80,100 20,0"]
    6: ["ink pair repeat 8 0,13 0,0 8,6.5 0,13"]
    7: ["fine ring 24 50,8 50,-30"]
  garb:
    harlequin:
      - white half 60,80 60,92 88,100 98,128
      - ink repeat 5 16,0 18,104 26,116 18,128 10,116
      - black half 64,88 82,98 68,100 66,110 56,103 50,113
      - white pair dot 84,99,3
    lapels:
      - black half 60,80 60,90 90,98 98,128
      - white half 59,80 59,92 50,122; pair 61,90 76,94 70,104 74,108 52,126
      - ink half 50,98 59,93 59,104 50,100
    ruff:
      - black half 60,90 88,100 98,128
      - white half 66,82 78,86 73,92 79,99 68,99 66,107 57,102 50,109
      - paper dot 50,115,2.2 50,123,2.2
      - chalk pair 76,108 80,128
    stripes:
      - white half 59,80 59,92 88,99 97,128
      - ink half 88,104 90,109; half 91,114 93,119; half 94,124 95,128
      - black 36,88 50,94 64,88 66,96 52,103 60,116 48,112 46,102 34,96
    cape:
      - black half 62,90 84,72 80,96 92,102 99,128
      - white half 59,80 59,94 64,128
      - rule 36,102 ~50,116 64,102
      - white dot 35,101,4 65,101,4 50,113,4.4
    bandolier:
      - white half 59,80 59,92 88,99 97,128
      - ink pair 61,92 78,96 76,128 58,128 ~64,108
      - white 20,98 29,94 72,128 54,128
      - ink repeat 4 8,6.4 dot 31,102,2
      - pen 42,95 ~50,103 58,95
    plate:
      is: armoured soldier warrior
      draw:
        - black half 60,84 64,94 84,100 90,128
        - white half 63,84 66,98 50,106; pair 70,94 ~98,92 99,120 76,114
        - pen pair 74,104 96,109
        - paper dot 50,114,2.2 40,120,2.2 60,120,2.2
  ears:
    1: ["white pair dot 26,61,5.5,6.5"]
    2: {is: elf, draw: ["white pair 31,54 8,40 ~14,64 31,69", "pen pair 17,51 26,61"]}
    3: {is: goblin, draw: ["white pair 28,52 2,46 ~6,72 28,72", "ink pair 24,57 10,53 ~14,66 24,67", "rule dot 12,72,3.4"]}
    4: {is: hobbit halfling, draw: ["white pair 28,56 16,50 ~12,72 28,72", "pen pair 20,58 ~20,65 25,66"]}
    5: {is: minotaur, draw: ["black pair 30,52 ~16,48 8,58 ~18,68 30,62",
          "white pair 32,50 ~4,48 ~6,24 16,12 ~14,36 34,38"]}
    6: {is: plumekin, draw: ["black pair 30,46 10,40 18,52 8,56 19,63 12,72 30,74"]}
  face:
    1: ["white half 50,32 ~72,32 72,50 72,76 ~72,89 58,89"]
    2: ["white half 50,32 ~72,32 72,50 72,72 57,91"]
    3: ["white half 50,32 ~72,32 72,52 ~78,90 50,90"]
    4: ["white half 50,32 ~71,32 71,50 74,82 65,90", "pen 50,86 50,90"]
    5: {is: elf, draw: ["white half 50,32 ~71,32 71,50 70,68 50,94", "fine pair 32,67 39,73"]}
    6: {is: goblin, draw: ["white half 50,34 ~74,34 75,54 78,72 50,91", "ink pair dot 29,69,1 33,72,1"]}
    7: {is: hobbit halfling, draw: ["white half 50,34 ~72,34 73,54 ~86,90 50,89", "fine pair dot 33,72,4.4"]}
    8: {is: minotaur, draw: ["white half 50,32 ~73,32 73,52 67,78 50,86", "ink 28,50 ~30,34 46,33 ~48,46 40,50"]}
    9: {is: plumekin, draw: ["black half 50,30 ~74,30 74,54 74,78 66,84 66,92 57,89 50,98", "paper pair dot 39,59,11,12"]}
  age:
    1: {is: old ancient, draw: ["fine pair 34,65 ~40,69 45,65; pair 42,71 ~37,75 38,82; pair 33,58 29,56"]}
  hair:
    bob: {not: man minotaur plumekin goblin, behind: ["black half 50,28 ~80,28 79,60 81,84"], draw: ["ink half 50,31 ~73,31 73,49"]}
    1: {not: minotaur plumekin, draw: ["ink pair 27,58 27,42 36,40 32,48 32,58"]}
    2: {not: minotaur plumekin, draw: ["ink dot 31,47,5 39,43,5 50,42,5 61,43,5 69,47,5"]}
    3: {for: woman, not: minotaur plumekin, behind: ["black half 50,28 ~80,28 78,60 ~88,80 76,96"],
        draw: ["ink pair 27,62 27,40 50,38 ~42,50"]}
    braids: {for: woman, not: minotaur plumekin, draw: ["black pair repeat 4 -0.6,8 dot 26,74,4.6; pair 27,58 27,40 50,38 ~42,50"]}
  eyes:
    1: ["ink pair dot 40,59,3.4; pair bar 34,52,2.4 45,51,2.4"]
    2: ["ink dot 40,59,3.4", "pen 55,60 ~60,55 66,60; 34,51 ~39,47 45,51; 55,53 66,52"]
    3: ["white pair 33,57 46,57 ~46,65 ~33,65", "ink dot 42,59.6,2.4 63,59.6,2.4", "pen 34,52 45,53; 55,51 ~61,46 66,50"]
    4: ["white pair dot 39.5,59,6", "ink pair dot 41,59,2.6"]
    5: ["ink pair dot 40,60,3; pair 32,50 47,55 46,58 32,54"]
    6: ["ink dot 40,59,3.2 61,59,6.6; bar 28,44,1.8 72,63,1.8; bar 34,52,2.4 45,53,2.4"]
    7: ["ink pair dot 40,59.4,3,3.8; pair bar 40,57,1.6 32,56,1.2", "pen pair 33,50 ~40,47 45,52"]
    8: ["ink dot 40,59,3 60,59,2.6", "rule dot 60,59,7; 34,53 45,52", "fine 67,61 ~76,76 70,92"]
    mask: {is: thief moon, draw: ["ink half 50,54 74,50 73,64 58,67 50,62", "paper pair dot 39,59,4.6,3.4",
          "ink dot 41,59,2 63,59,2"]}
  beard:
    shaven: []
    1: {is: dwarf, not: woman, draw: ["black half 50,72 64,70 73,60 77,92 66,104 64,116 56,108 50,118",
          "chalk pair 66,82 66,94 60,102; 50,92 50,108; pair 58,90 58,96", "paper half 61,74 59,84"]}
    long-beard: {is: dwarf, not: woman, draw: ["white half 50,72 64,70 73,60 ~84,84 69,100 72,112 58,112 60,100 50,92",
          "ink pair box 58,99,13,5; pair 50,70 ~34,70 32,84 ~42,78 50,75", "pen pair 72,76 ~73,88 66,95"]}
    moustache: {for: man, not: minotaur plumekin, draw: ["ink pair 50,70 ~40,68 36,73 ~31,74 29,68 ~28,80 ~44,78 50,74"]}
    goatee: {for: man, not: minotaur plumekin, draw: ["black half 56,89 50,103", "pen pair 48,73 37,75"]}
    bushy-beard: {for: man, not: minotaur plumekin elf goblin hobbit,
          draw: ["ink half 50,71 64,70 73,60 ~78,98 50,98", "paper half 62,74 ~62,86 50,86"]}
  mouth:
    1: ["pen 41,77 ~50,85 59,77"]
    2: ["white 39,76 61,76 ~59,85 ~41,85", "ink box 52,76,4,5"]
    3: ["pen 42,80 ~54,82 60,75; 58,74 62,77"]
    4: ["ink half 50,77 53,75.4 58,79 ~54,84 50,83.4"]
    5: ["pen 42,79 58,79; 47,83.5 53,83.5"]
    6: ["ink 41,76 59,76 ~58,87 ~42,87", "paper dot 50,83,4,2"]
    7: ["pen 42,81 ~50,76 58,80"]
    8: {is: goblin, draw: ["ink 34,73 ~50,79 66,73 ~58,87 ~42,87", "paper pair 38,74.6 44,76 42,81; 47,85 50,80 53,85"]}
  nose:
    1: ["pen 50,58 56,70 48,70"]
    2: ["pen 51,59 44,70 52,71"]
    3: ["open 46,64 ~42,73 ~58,73 54,64"]
    4: ["pen 47,56 47,70 54,70"]
    5: ["pen 45,68 ~50,74 55,68"]
    6: ["pen 45,69 50,72 55,69", "ink pair dot 35,69,0.9 39,71,0.9 39,67.4,0.9"]
    7: {is: dwarf, draw: ["white half 53,60 ~62,74 50,73"]}
    8: {is: minotaur, hides: mouth beard, draw: ["white half 50,67 ~70,66 ~72,92 50,91", "ink pair dot 42,76,3,3.8",
          "rule 45,80 ~40,98 ~60,98 55,80", "fine 38,85 ~50,88 62,85"]}
    9: {is: plumekin, hides: mouth beard, draw: ["white half 50,60 ~58,62 61,72 50,90", "pen 50,70 50,88",
          "ink pair dot 46,68,1"]}
  hat:
    fez: ["black half 63,17 68,42", "chalk 35,36 65,36", "rule 52,17 ~74,12 75,30", "ink 75,28 80,41 70,41"]
    turban:
      - white half 50,16 ~82,16 ~80,42 73,50 50,40
      - pen 50,40 ~60,26 72,24; 60,43 ~68,34 77,33; 50,40 ~40,26 28,24; 40,43 ~32,34 23,33
      - black 50,32 ~40,16 54,3 ~60,18; half 50,28 57,36 50,45
      - paper dot 50,36,2.4
    tricorn: ["black half 50,18 ~64,17 69,27 88,24 ~84,44 64,43 50,49", "chalk pair 82,29 ~68,38 50,42", "paper dot 50,29,3.4"]
    top-hat: ["black half 69,8 66,39 80,37 78,45", "white 58,34 61,15 73,17 70,36", "paper box 34,32,23,3.4",
              "ink 66,20 69,25.5 65,31 62,25.5"]
    bandana: ["black half 50,26 ~74,26 74,47; 72,42 88,34 86,46; 72,44 88,56 78,60",
              "paper dot 36,40,2 46,33,2 50,42,2 58,34,2 65,41,2"]
    plumed-hat:
      - white 58,32 ~56,6 90,6 84,12 88,15 79,19 82,23 72,26
      - pen 62,28 ~66,14 80,11
      - black 30,38 ~30,18 ~66,18 69,34; 8,48 ~30,32 ~70,30 92,32 ~70,48 ~30,42
      - chalk 31,36 ~50,30 68,32
    goggles: ["black half 50,22 55,27 64,22 66,30 75,30 73,48 66,44", "white pair dot 40,39,7.4", "pen pair 38,41 42,37"]
    jester: ["white 50,44 28,46 ~26,30 12,34 ~20,8 50,32", "black 50,44 72,46 ~74,30 88,34 ~80,8 50,32; 40,34 50,10 60,34",
             "white half 73,39 73,47; pair dot 11,38,3.6; dot 50,9,3.6"]
    quiff: {not: minotaur plumekin, draw: ["black 27,56 ~22,30 36,26 ~44,12 78,16 ~76,24 72,28 ~78,36 73,56 67,42 ~48,46 33,42",
            "chalk 38,35 ~46,22 68,21; 48,37 ~56,29 67,29"]}
    curls: {not: minotaur plumekin, behind: ["black dot 50,24,13 34,27,12 66,27,12 23,40,11 77,40,11"],
            draw: ["ink dot 32,42,7 43,38,7 57,38,7 68,42,7", "chalk 28,30 ~30,22 38,24; 54,20 ~62,16 65,24; 74,34 ~82,36 80,44"]}
    buns: {for: woman, not: minotaur plumekin, draw: ["black pair dot 26,27,11; half 50,28 ~76,28 73,56 ~56,50 50,39",
            "chalk pair 21,28 ~22,20 30,22"]}
    crest: {is: plumekin, hides: hair, draw: ["white pair 46,38 ~22,32 22,12 ~42,16; half 50,3 ~64,20 50,40",
            "ink pair dot 30,21,3; dot 50,17,3.2"]}
    1: {is: plumekin, hides: hair, draw: ["black 42,36 ~34,12 56,4 54,16 72,10 64,24 80,24 62,38", "chalk 48,32 ~48,20 52,14"]}
    2: {is: plumekin minotaur, hides: hair, draw: ["black half 59,18 62,37", "chalk 40,32 60,32", "rule 52,18 ~68,14 68,28"]}
    3: {is: minotaur, draw: ["black half 50,24 56,29 63,26 64,38 57,43 55,40 50,49"]}
    horned-helm: {for: dwarf helm armoured, draw: ["white pair 30,40 ~10,36 14,12 ~20,28 34,28", "black half 50,20 ~73,22 74,44",
            "white half 75,40 75,48 53,48 53,56", "ink pair dot 32,44,1.2 41,44,1.2"]}
    pointed-hat: {for: wizard, draw: ["black half 50,2 68,39 86,43 86,47", "paper dot 50,22,2.2 45,33,2.2 55,33,2.2"]}
  badge:
    1: ["white 72,94 94,94 ~99,94 99,99 99,120 ~99,125 94,125 72,125 ~67,125 67,120 67,99 ~67,94", "stamp MOTIF 83,109.5,25 bare"]
