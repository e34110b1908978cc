# Scenes from the foot of a page, and pictures in quatrefoil-cornered panels. A spot is its title, then its marks.
nib: {outline: 0.95, line: 0.7}
head nib: {outline: 1.9, line: 1.4}
edges:
  strips: ["white box 14,93,272,3.4", "ink repeat 8 34,0 box 14,93,17,3.4", "prop spray 12,52,92; spray 288,52,92 flip"]
  squares:
    - paper box -2,-2,104,104; hole box 5,5,90,90
    - rule 5,5 95,5 95,95 5,95 5,5
    - fine 2.6,2.6 97.4,2.6 97.4,97.4 2.6,97.4 2.6,2.6
    - stamp tiles/quatrefoil 5,5,9; tiles/quatrefoil 95,5,9; tiles/quatrefoil 5,95,9; tiles/quatrefoil 95,95,9
poses:
  stand:
    head: [47, 21, 42]
    holds: 76,37,32
    draw:
      - ink 38,96 48,96 46,100 30,100; 52,96 60,96 72,100 52,100
      - white 42,34 ~30,38 32,56 ~34,78 26,97 ~46,100 66,96 ~58,72 62,52 ~62,38 52,34
      - ink 42,35 ~28,38 29,58 ~30,76 22,92 ~40,84 42,62 ~46,46
      - pen 48,64 ~50,82 44,96; 54,64 ~54,82 58,95; 42,76 ~40,88 35,96
      - white 46,44 ~50,58 72,50 73,57 ~58,72 44,58
    hand: ["white dot 76,53,3.6,3"]
  robed:
    head: [47, 21, 42]
    holds: 77,40,26
    draw:
      - black 42,34 ~28,38 31,58 ~32,80 24,99 70,99 ~60,74 63,52 ~62,38 52,34
      - chalk 38,56 ~40,80 32,95; 47,68 46,95; 56,70 ~56,84 62,95
      - white 42,44 ~50,56 72,51 68,72 ~48,66 40,54
    hand: ["white dot 76,53,3.6,3"]
  strike:
    head: [44, 23, 42]
    holds: 83,20,40,22
    draw:
      - black bar 52,72,7 64,82,6 62,97,4; 60,95 76,100 60,100; bar 36,72,7 28,86,6 18,96,4; 17,93 30,100 15,100
      - white limb 52,46,8 70,54,7 76,38,6
      - white 38,36 ~28,42 33,58 26,78 ~44,82 62,76 55,58 ~58,42 50,36
      - pen 33,59 55,59; 40,62 36,78; 50,62 53,77
      - white 16,46 42,46 ~42,68 29,76 ~16,68
      - ink 17,62 29,50 41,62 38,68 29,59 20,68
    hand: ["white dot 77,35,3.4"]
  sit:
    head: [42, 30, 42]
    holds: 73,50,24
    draw:
      - black box 18,78,32,22 16,44,4,56; dot 18,42,3.4
      - paper repeat 3 9,0 22,97 22,87 25,83 28,87 28,97
      - white 38,43 ~24,48 26,78 48,80 50,99 72,99 ~64,88 66,72 54,68 ~56,48 47,43
      - pen 54,80 56,97; 60,78 64,96
      - black limb 38,54,8 46,68,9 66,62,6
    hand: ["white dot 70,61,3.4,3"]
props:
  spray:
    - pen 54,96 ~36,90 ~60,66 ~38,44 ~60,22 50,10; 47,80 58,78; 49,56 42,60; 48,34 58,38
    - stamp ivy 50,8,13 bare; ivy 62,78,12,80 bare; ivy 43,62,11,-110 bare; ivy 61,40,12,110 bare; ivy 44,24,10,-60 bare
  diaper: ["fine repeat 17 12,0 -96,100 4,0; repeat 17 12,0 -96,0 4,100"]
  stars: ["ink repeat 5 0,19 repeat 5 19,0 12,9 12.8,11.6 15.4,12.4 12.8,13.2 12,16 11.2,13.2 8.6,12.4 11.2,11.6"]
  tiles: ["white box 0,82,100,14", "ink repeat 2 7,7 repeat 7 14,0 box 0,82,7,7"]
  herbs: ["pen repeat 9 30,0 28,93 25,87; repeat 9 30,0 28,93 29,84; repeat 9 30,0 28,93 33,88", "ink repeat 9 30,0 dot 29,83,1.3"]
  tree: ["white 46,100 ~50,70 47,46 53,46 ~52,70 56,100", "black dot 50,30,24,28",
         "paper repeat 3 0,14 cut 50,22 50,14 50,8 5; pair repeat 2 0,16 cut 46,32 38,26 33,20 5"]
  castle:
    - white 20,40 28,40 28,46 36,46 36,40 46,40 46,46 54,46 54,40 64,40 64,46 72,46 72,40 80,40 80,100 20,100
    - white pair box 6,28,18,72
    - ink pair 3,28 15,2 27,28; half 50,64 ~62,68 62,80 62,100; pair box 13,40,4,11 13,66,4,11
    - fine repeat 2 0,8 24,54 76,54; pair 24,72 38,72; pair 24,84 38,84
  hare:
    - puff cut 48,26 34,14 34,-2 8; cut 52,24 48,10 54,-3 8; 44,28 ~50,16 ~66,24 72,34 ~62,42 56,42 ~64,62 58,82 ~44,94 ~22,84 ~32,54 45,40;
      dot 25,80,6; limb 48,84,9 40,96,6 66,97,4; limb 54,50,7 66,58,6 76,50,5
    - ink dot 59,29,1.8 71,33.4,1.6; cut 46,22 38,13 36,4 2
    - pen 38,70 ~56,64 52,86; 68,38 63,37
  desk: ["white 20,52 76,30 78,36 22,58", "ink box 48,46,5,50; 36,100 50,90 64,100"]
  ribbon: ["white 4,46 ~26,22 ~66,62 96,34 90,46 98,52 ~66,80 ~26,40 8,62 12,52", "pen repeat 6 10,1.8 24,43 24,50"]
strips:
  setting-out:
    - A warrior, a cleric and a wizard leave a castle
    - prop castle 64,52,82; herbs 50,50,100
    - person stand 128,49,88 1 man wizard pointed-hat staff; robed 184,49,88 2 woman cleric veil bell; strike 244,51,84 3 man warrior sword
  company:
    - The three estates stand between trees
    - prop herbs 50,50,100; tree 110,58,70; tree 194,58,70
    - person strike 62,49,88 4 woman warrior axe; robed 148,49,88 5 man cleric mitre chalice; stand 242,49,88 6 woman wizard star-hood orb flip
  fight:
    - A knight does battle with a great snail
    - prop herbs 50,50,100; tree 44,58,70
    - stamp snail 218,56,104 pale
    - person strike 112,48,90 7 man warrior plumed-helm sword
  rest:
    - Two pilgrims sit at a fire under the moon
    - prop herbs 50,50,100; tree 42,56,74; tree 258,56,74
    - stamp flame 150,76,32; moon 150,22,28 pale; star 120,14,9; star 182,20,9
    - person sit 96,47,92 8 man pilgrim-hat bread; sit 204,47,92 9 woman wimple chalice flip
  market:
    - A merchant weighs goods for a hare
    - person stand 62,49,88 10 man chaperon scales
    - white box 106,66,92,12
    - ink repeat 8 11.5,0 106,78 112,70 117.5,78; bar 116,78,3 110,93,3; bar 188,78,3 194,93,3
    - stamp flask 120,54,24 pale; bread 148,58,26 pale; candle 180,53,26; purse 208,40,20
    - prop hare 238,52,82 flip
  beasts:
    - A wyvern, a hare and a boar go in procession
    - prop herbs 50,50,100; hare 156,54,78 flip
    - stamp wyvern 70,54,80 pale; boar 234,68,70 pale; trumpet 123,40,30,-30 flip; crow 240,34,26
  journey:
    - A pilgrim walks through a wood towards a castle
    - prop herbs 50,50,100; tree 44,54,78; tree 146,60,66; tree 180,66,54; castle 238,58,70
    - stamp sun 176,18,26 pale; gull 206,12,12 bare
    - person stand 94,49,88 11 woman pilgrim-hat staff
  talk:
    - A lady and a hare dispute, with scrolls for their words
    - prop herbs 50,50,100; ribbon 126,22,56; ribbon 178,46,52 flip; hare 232,52,82 flip
    - stamp mushroom 150,82,20 pale
    - person robed 66,49,88 12 woman horned-veil
  weapons:
    - Arms hang in a row
    - pen 20,22 280,22
    - stamp polearm 42,56,68; sword 78,52,74,180 pale; mace 108,56,62; shield 152,48,52 pale; flail 206,52,50; bow 254,52,52,-90
  dungeon:
    - A monk carries a candle through a crypt
    - white box 24,6,252,87
    - ink repeat 4 62,0 31,93 31,44 ~33,20 57,11 ~81,20 83,44 83,93
    - stamp bones 120,72,34 pale bare; bat 120,36,28 pale bare; ghost 182,56,48 pale bare; coffer 243,78,34 pale bare; spider 243,34,20 pale bare
    - paper 34,93 34,44 ~36,23 57,14 ~78,23 80,44 80,93
    - person robed 54,56,74 13 man cleric tonsure candle
  experience:
    - A queen holds out a crown to a knight, while a hare blows a horn
    - prop herbs 50,50,100; hare 52,58,70
    - stamp trumpet 81,43,28,20; coffer 262,80,30 pale
    - person strike 130,50,86 14 woman warrior sword; sit 212,46,94 15 woman circlet tresses crown flip
squares:
  gear:
    - A pilgrim's staff, sack, rope and lantern
    - prop diaper 50,50,100; tiles 50,50,100
    - stamp staff 22,48,74; sack 50,64,46 pale; rope 66,26,32; lantern 80,68,32
  armour:
    - A helm above a shield and crossed swords
    - prop stars 50,50,100
    - stamp swords 50,54,80 pale; shield 50,66,46; helm 50,27,32 pale
  wounds:
    - A nun brings a potion, too late, to a skull
    - prop stars 50,50,100; tiles 50,50,100
    - person robed 34,51,80 16 woman cleric veil potion
    - white box 62,66,26,24
    - stamp skull 75,56,22 pale; heart 75,78,14 bare
  magic:
    - A wizard calls down the sun
    - prop stars 50,50,100; tiles 50,50,100
    - stamp sun 74,26,30 pale
    - person robed 38,52,78 17 man wizard moon-hat long-beard wand
  spellbook:
    - An owl sits on an open book
    - prop diaper 50,50,100
    - stamp book 50,68,62; owl 50,30,42 pale; candle 84,34,22; moon 18,24,18
  luck:
    - Fortune's wheel, with a crown on top and a skull below
    - prop stars 50,50,100
    - white dot 50,50,30 50,50,25
    - ink ring 8 cut 50,50 50,36 50,25 3.4; dot 50,50,5
    - stamp crown 50,16,20; skull 50,83,18 pale; dice 17,50,18 pale; purse 83,50,19
  treasure:
    - A wyvern guards a coffer and a cup
    - prop diaper 50,50,100; tiles 50,50,100
    - stamp coffer 46,72,42 pale; wyvern 48,34,50; chalice 80,76,24; coins 17,80,18 pale
  referee:
    - A scribe writes at a desk
    - prop stars 50,50,100; tiles 50,50,100; desk 72,64,54
    - person sit 38,48,86 18 man skullcap quill
  foes:
    - A hare with an axe and a shield
    - prop diaper 50,50,100; tiles 50,50,100; hare 42,52,76
    - stamp axe 70,38,42,14; shield 30,62,24
  letters:
    - A hand points to a sealed scroll
    - prop stars 50,50,100
    - stamp scroll 62,50,58; pointer 24,48,34 pale; amulet 66,78,22; quill 80,24,26 pale
  ending:
    - A snail leaves an hourglass behind
    - prop stars 50,50,100; tiles 50,50,100
    - stamp hourglass 74,56,50; snail 34,68,48 pale; moon 28,24,24
