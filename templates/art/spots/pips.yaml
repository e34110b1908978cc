# Delvers on a stage of squares and dice. A spot is its title, then its marks.
nib: {outline: 1.5, line: 1.2}
head nib: {outline: 2.8, line: 2.3}
edges:
  strips: ["white box 1,93,298,6", "ink repeat 25 12,0 box 1,93,6,6"]
  squares: ["white box 1,93,98,6", "ink repeat 8 12.25,0 box 1,93,6.1,6"]
poses:
  stand:
    head: [50, 26, 50]
    holds: 82,40,34
    draw:
      - black pair bar 44,74,7 42,97,6; pair 46,94 46,100 32,100 36,94
      - rule 38,52 24,62 36,70; 62,52 72,64 82,58
      - white half 62,46 67,78
      - ink half 64,66 65,71; 50,50 55,57 50,64 45,57
    hand: ["white dot 82,57,4"]
  run:
    head: [52, 27, 50]
    holds: 85,32,36,16
    draw:
      - black 44,48 14,50 22,58 12,68 40,68; bar 52,74,7 68,80,7 64,96,6; 61,94 74,94 77,100 61,100; bar 42,74,7 32,88,7 16,82,6;
        18,78 18,88 10,96 10,78
      - rule 62,54 74,60 81,50
      - white 42,47 64,47 60,78 34,76
      - ink 40,54 63,54 62,59 39,59; 37,65 61,65 61,70 36,70
    hand: ["white dot 81,49,4"]
  cheer:
    head: [50, 30, 50]
    holds: 86,18,30
    draw:
      - rule 38,56 20,52 14,38; 62,56 80,52 86,36
      - black half 62,50 70,82; pair bar 43,80,7 34,97,6; pair 38,94 38,100 24,100 28,94
      - paper dot 50,58,2.4 50,66,2.4 50,74,2.4
    hand: ["white pair dot 14,35,4"]
  sit:
    head: [50, 42, 50]
    holds: 82,60,26
    draw:
      - black pair bar 46,90,8 24,88,8 44,97,6
      - rule 38,68 28,78 26,86; 62,68 72,80 82,74
      - white half 62,62 65,90
      - ink half 63,70 63.6,75; half 64,80 64.6,85
    hand: ["white dot 82,73,4"]
props:
  grid: ["fine repeat 19 16,0 6,4 6,93; repeat 6 0,16 0,10 300,10"]
  burst: ["fine ring 24 50,14 50,-4", "rule dot 50,50,32"]
  arch: ["white half 50,2 ~90,2 90,44 90,100", "black half 50,13 ~79,13 79,46 79,100",
         "pen pair 10,50 21,50; pair 10,68 21,68; pair 10,84 21,84; pair 14,26 24,32; pair 30,6 35,16"]
  stairs: ["white 0,20 20,20 20,36 40,36 40,52 60,52 60,68 80,68 80,84 100,84 100,100 0,100",
           "ink repeat 5 20,16 box 0,20,20,4", "fine 0,52 40,52; 0,68 60,68; 0,84 80,84; 20,52 20,68; 40,68 40,84; 20,84 20,100"]
  table: ["black box 4,66,92,6; pair box 14,72,6,28"]
  sparks: ["ink ring 5 50,0 52.4,7 59,9 52.4,11 50,18 47.6,11 41,9 47.6,7"]
  mimic:
    - black box 14,36,72,36
    - white box 8,66,84,34; half 72,6 ~92,8 92,36
    - white repeat 6 12,0 14,36 26,36 20,50; repeat 5 12,0 20,66 32,66 26,54
    - ink pair box 16,66,7,34; box 8,94,84,6; pair 22,15 44,23 ~34,34 ~22,28
    - paper pair dot 33,24,2.6
    - black limb 50,62,12 48,78,16 64,88,12
    - chalk 50,66 ~50,78 60,84
strips:
  setting-out:
    - Three delvers run down the stairs to a dark arch
    - prop grid 50,50,100; stairs 48,46,96; arch 258,48,92
    - person stand 30,18,34 1 hobbit; run 118,52,82 2 woman elf plumed-hat torch; run 192,52,82 3 man dwarf bandana axe
    - paper dot 250,48,3.4 266,48,3.4
  company:
    - A minotaur, a goblin, an elf and a plumekin line up
    - fine repeat 6 0,14 0,12 300,12
    - person stand 38,48,92 4 minotaur hammer; cheer 112,57,74 5 goblin top-hat key; stand 184,48,92 6 woman elf tricorn bow;
      stand 256,50,88 7 plumekin wand
  fight:
    - Two delvers charge a dragon
    - prop grid 50,50,100
    - stamp dragon 252,48,94; flame 188,58,38,-90
    - person run 44,52,84 8 man fez moustache spear; run 116,50,88 9 minotaur sword
  rest:
    - Delvers share a meal by a fire
    - prop arch 150,48,92
    - stamp flame 150,70,36 pale bare; backpack 20,78,30; sleep 270,24,26; blanket 280,82,30
    - paper bar 134,90,3 166,90,3
    - person sit 76,46,96 10 woman hobbit curls bread; sit 226,46,96 11 man dwarf horned-helm tankard flip
  market:
    - A goblin sells potions from a striped stall
    - person cheer 52,54,84 12 goblin turban potion
    - white box 6,72,176,22; box 2,1,184,10
    - ink repeat 8 23,0 2,1 14,1 14,11 8,17 2,11; box 178,11,3,62; repeat 8 22,0 17,74 25,83 17,92 9,83
    - stamp flask 110,59,25; lantern 134,57,28; rope 162,58,27; tag 150,26,20; sack 284,78,30
    - person stand 234,48,92 13 woman buns purse flip
  beasts:
    - Monsters perch on blocks and dice
    - cube bricks 36,70,46; die 112,74,38; door 188,70,46; die 264,74,38
    - stamp spider 36,34,42; imp 112,38,50; slime 188,36,42; wyvern 264,38,54
  journey:
    - A delver leaps from die to die
    - prop grid 50,50,100
    - cube die 26,72,42; die 76,78,30; pit 180,76,34; die 226,70,46; door 272,66,52
    - stamp bat 222,18,26; coffer 272,40,26
    - person run 126,38,72 14 woman goggles map
  talk:
    - A delver bargains with a skull on a pedestal
    - prop burst 214,46,100
    - cube bricks 214,76,36
    - stamp skull 214,42,42; speech 150,24,36; candle 274,76,34; coins 160,80,26
    - person cheer 32,58,72 15 hobbit jester; stand 96,48,92 16 man elf quiff scroll
  weapons:
    - A rack of weapons with price tags
    - prop grid 50,50,100
    - stamp sword 24,52,76; mace 58,52,72; spear 96,48,74,-45; axe 136,50,72; bow 198,48,62; dagger 250,52,50,-45; arrows 280,68,44;
      tag 156,78,20; tag 36,80,16
  dungeon:
    - A corridor with a door, a pit of spikes and a chest
    - fine repeat 8 0,11 0,5 300,5; repeat 4 0,22 repeat 12 26,0 8,5 8,16; repeat 4 0,22 repeat 11 26,0 21,16 21,27
    - prop arch 236,50,88
    - black repeat 6 11,0 112,94 117.5,68 123,94
    - stamp door 26,62,62; torch 176,30,32; coffer 236,78,32 pale bare; spider 140,30,24
    - pen 140,0 140,22
    - person stand 78,56,76 17 woman tricorn lantern
  experience:
    - A delver climbs ever larger dice to a crown
    - prop burst 252,30,70
    - cube die 24,82,22; die 62,78,30; die 112,73,40; die 176,68,50; die 252,66,56
    - stamp crown 252,32,32; coins 62,60,18
    - person run 136,30,56 18 goblin bandana
squares:
  gear:
    - A hobbit balances a pack, among a ladder, a hook and a kettle
    - stamp ladder 18,56,60,-8; grapnel 82,22,32,24; backpack 54,18,34; kettle 86,82,22
    - person stand 54,59,70 19 hobbit bandana lantern
  armour:
    - A dwarf in a horned helmet stands behind a shield
    - prop burst 50,46,96
    - person stand 46,48,92 20 man dwarf horned-helm mace
    - stamp shield 34,72,42
  wounds:
    - A dazed delver sits among stars with a potion
    - prop sparks 46,36,70
    - person sit 46,48,92 21 man bandana potion
  magic:
    - An elf throws lightning
    - prop burst 64,40,80; sparks 64,40,76
    - person cheer 42,50,88 22 woman elf pointed-hat lightning
  spellbook:
    - A book floats open above a die, among sparks
    - prop burst 50,42,84; sparks 50,42,84
    - cube die 50,76,34
    - stamp book 50,38,46; wand 84,76,28; potion 16,80,26
  luck:
    - Three dice tumble
    - fine repeat 5 7,-3 8,40 26,62; repeat 4 6,2 74,4 68,20
    - cube die 58,64,54,10; die 26,24,34,-18; die 82,28,24,28
  treasure:
    - A chest under a great gem, between heaps of coins
    - prop burst 50,36,72
    - stamp gem 50,32,38; coffer 50,74,46; coins 16,80,28; coins 85,80,28 flip
  referee:
    - A plumekin peers over a screen with a die
    - person cheer 48,48,92 23 plumekin dice
    - white 6,56 30,62 30,93 6,90; box 30,62,40,31; 70,62 94,56 94,90 70,93
    - stamp skull 50,78,22 bare; key 18,75,20 bare; flame 82,75,18 bare
  foes:
    - A chest opens a mouth full of teeth
    - prop burst 50,46,96; mimic 52,52,82
  letters:
    - A map, a letter and a lens
    - stamp map 46,40,76,-8; letter 28,76,36,8; lens 72,66,46
  ending:
    - A delver leaves by a door with a sack of loot
    - prop arch 50,47,92
    - paper half 50,20 ~73,20 73,48 73,93
    - stamp sun 50,34,22 bare; sack 30,72,34,-16
    - person run 58,62,62 24 woman plumed-hat
