# Printing blocks of village life. A spot is its title, then its marks.
nib: {outline: 1.4, line: 1.2, tapers: true}
head nib: {outline: 2.3, line: 1.7, tapers: true}
edges:
  strips: ["ink box -1,-1,302,102; hole 2.4,2.6 ~150,1.2 297.6,2.4 297.4,96.6 ~150,98 2.6,96.4"]
  squares: ["ink box -1,-1,102,102; hole 2.2,2.4 ~50,1.2 97.8,2.2 97.6,97 ~50,98 2.4,96.8"]
poses:
  stand:
    head: [48, 25, 48]
    holds: 80,43,34
    draw:
      - black 38,36 ~20,44 25,85 ~46,90 66,85 ~66,56 58,42; bar 39,84,7 38,97,6; bar 54,84,7 55,97,6; 35,94 ~48,94 49,100 35,100;
        52,94 ~66,94 68,100 52,100
      - chalk 32,52 ~28,68 31,83; 39,68 38,85; 48,74 48,86; 58,74 59,84
      - black limb 43,53,10 54,73,9 75,61,7
    hand: ["white dot 79,59,3.8"]
  walk:
    head: [54, 28, 48]
    holds: 20,46,36,14
    draw:
      - ink limb 86,99,2 84,70,2.6 86,44,2.6
      - black 46,38 ~22,34 20,82 30,80 36,85 46,81 62,82 ~60,60 64,46; bar 52,80,7 60,88,6 60,97,5; 57,94 ~70,94 72,100 57,100;
        bar 34,80,7 30,89,6 22,94,5; 20,90 ~30,96 32,100 25,100 18,94
      - chalk 34,48 ~26,62 26,77; 38,62 35,80; 46,72 44,79
      - black limb 46,54,10 60,74,9 80,63,7
    hand: ["white dot 84,62,3.8"]
  sit:
    head: [44, 34, 48]
    holds: 74,55,26
    draw:
      - ink box 16,84,34,4; bar 22,86,3.4 17,100,3; bar 42,86,3.4 46,100,3
      - black 34,46 ~14,52 19,83 56,85 58,97 ~58,100 76,100 ~76,94 66,94 ~70,72 56,72 54,52
      - chalk 27,58 ~22,70 26,80; 34,80 ~48,76 60,80
      - black limb 38,61,9 50,74,8 68,68,6
    hand: ["white dot 72,67,3.6"]
  strike:
    head: [44, 28, 48]
    holds: 89,25,42,24
    draw:
      - black 34,40 ~20,50 20,80 ~42,86 64,78 ~58,60 56,46; bar 54,78,8 68,84,7 68,97,6; 65,94 ~78,94 80,100 65,100;
        bar 30,80,8 14,95,6; 10,92 24,100 8,100; limb 52,58,10 72,62,9 80,44,7; limb 32,54,9 12,56,8 12,68,6
      - chalk 32,58 ~26,68 27,79; 40,60 38,81; 48,64 50,80
      - white dot 12,70,3.6
    hand: ["white dot 82,41,3.8"]
props:
  field:
    - white -5,74 ~50,54 ~130,80 ~220,56 305,72 305,105 -5,105
    - pen repeat 4 0,5 0,77 ~40,63 86,73; repeat 4 0,5 84,74 ~130,81 176,72; repeat 4 0,5 176,73 ~230,63 300,77
    - ink -5,94 ~80,90 ~200,96 305,92 305,105 -5,105
  sky: ["pen repeat 5 0,6 0,7 ~40,5 96,7; repeat 3 0,6 90,9 ~150,11 204,8; repeat 5 0,6 200,7 ~250,9 300,6"]
  sun: ["ink ring 24 cut 50,24 50,-14 50,-60 3.6", "white dot 50,50,22"]
  room: ["pen repeat 15 20,0 10,2 ~12,40 10,84", "rule 0,84 300,84", "pen repeat 3 0,4 0,88 150,89; repeat 3 0,4 140,87 300,88"]
  board: ["white box -5,82,310,6", "ink box -5,88,310,14", "chalk repeat 6 52,0 4,93 ~24,91 46,93"]
  night: ["pen repeat 14 0,4 -10,4 ~50,2 110,4; repeat 7 0,8 -10,6 ~50,4 110,6"]
  window: ["black box 20,14,60,72", "paper repeat 2 27,0 repeat 2 0,33 box 25,19,23,29"]
  fire: ["stamp flame 50,50,70", "black limb 14,94,9 86,82,9; limb 14,82,9 86,94,9"]
  stone: ["white half 50,14 ~80,14 80,44 82,100", "ink box 47,28,6,30 38,36,24,6", "pen repeat 3 0,9 32,68 68,68"]
  brute:
    - black 28,36 ~6,44 6,78 18,80 24,62 28,80 30,92 ~18,92 18,99 42,99 44,84 56,84 58,99 82,99 ~82,92 70,92 72,80 76,60 90,62 ~98,40 72,36
    - chalk 32,56 ~50,66 68,56; 30,78 ~50,84 70,78; 18,50 13,68; repeat 4 7,0 40,66 39,75
    - stamp ogre 50,26,48; club 84,30,50,-20
strips:
  setting-out:
    - Two old villagers leave their cottage, with a sheep behind them
    - prop sun 256,56,100; field 50,50,100
    - stamp tree 16,50,40; cottage 48,54,52; gull 112,14,16 bare; gull 96,24,11 bare; sheep 80,80,34 flip
    - person walk 138,52,90 1 woman kerchief sack; walk 220,50,94 2 man felt-hat long-beard backpack
  company:
    - Four old villagers stand in a row with their tools
    - prop sky 50,50,100; field 50,50,100
    - person stand 38,52,92 3 man straw-hat shovel; stand 110,54,88 4 woman bun spectacles kettle;
      stand 190,52,92 5 man bald bushy-beard axe flip; stand 262,54,88 6 woman bonnet lantern flip
  fight:
    - An old woman and an old soldier set about an ogre
    - prop sky 50,50,100; field 50,50,100; brute 154,50,92
    - person strike 56,52,90 7 woman flower-hat shovel; strike 250,52,90 8 man soldier moustache sword flip
  rest:
    - Two travellers take tea by a camp fire
    - prop sky 50,50,100; field 50,50,100
    - stamp pine 16,58,60; pine 284,56,64; moon 206,20,24
    - prop fire 150,74,44
    - rule 124,96 146,14; 176,96 142,14
    - stamp kettle 148,42,28
    - person sit 78,48,96 9 man nightcap tankard; sit 226,50,92 10 woman plait bread flip
  market:
    - A stallholder haggles over cheese and turnips
    - pen repeat 12 14,0 12,20 12,76
    - person stand 54,58,88 11 woman sun-hat
    - white box 4,74,170,6; box 8,80,162,20; box -2,-2,184,14
    - ink repeat 8 24,0 -2,0 10,0 10,13 ~4,20 -2,13; box 168,12,4,62
    - pen repeat 16 10,0 14,82 13,98
    - stamp cheese 108,62,28; jar 134,62,25; turnip 156,61,26; fish 116,30,28,90; boot 146,30,22; barrel 282,80,34; sack 282,50,28
    - person stand 226,52,92 12 man tall-hat purse flip
  beasts:
    - An owl, a boar, a toad and a snake wait in a wood
    - prop field 50,50,100
    - ink limb 88,38,2 110,38,3 130,42,4
    - stamp pine 20,48,80; pine 62,36,54; tree 150,40,72; pine 286,44,80; moon 206,20,26; owl 104,24,28; boar 70,72,66 flip;
      toad 140,80,34; mushroom 176,84,22; snake 228,68,50
  journey:
    - A road winds over the hills to a far tower
    - prop sun 236,44,110
    - stamp cloud 50,20,56; cloud 130,26,40 flip; spire 236,38,52
    - prop field 50,50,100
    - white 120,100 ~210,84 ~170,76 234,63 238,63 ~196,76 ~250,86 190,100
    - stamp pine 278,60,26; pine 264,60,20; cottage 24,58,22; gammer 62,72,46; gaffer 108,68,56
  talk:
    - Neighbours gossip over their ale
    - prop room 50,50,100; window 150,30,50
    - person sit 84,48,98 13 woman bonnet tankard; sit 216,48,98 14 man flat-cap whiskers trumpet flip
    - black box 122,72,56,5; bar 130,76,4 126,98,4; bar 170,76,4 174,98,4
    - stamp candle 150,61,22; speech 28,24,34 flip; barrel 278,76,40; jar 278,46,22; sack 22,80,32
  weapons:
    - Weapons hang on a plank wall
    - prop room 50,50,100
    - black box 0,30,300,5
    - stamp polearm 30,52,76; sword 70,52,72,180; axe 106,54,60; flail 156,50,58; hammer 204,54,56; crossbow 258,48,68
  dungeon:
    - An old man holds up a lantern in a vault full of bats and bones
    - pen repeat 8 0,11 0,8 300,8; repeat 4 0,22 repeat 10 30,0 12,8 12,19
    - black 166,100 166,46 ~168,8 216,8 ~264,8 266,46 266,100
    - paper dot 104,42,30
    - stamp bat 200,30,30 pale bare; bat 238,40,20 pale bare; bones 282,82,26; rat 144,84,30; web 288,12,50 bare
    - paper cut 202,66 208,60 214,68 5; cut 222,68 228,60 234,66 5
    - ink box 0,94,300,8
    - person stand 74,50,92 15 man wool-cap moustache lantern
  experience:
    - The same old woman with a turnip, then a sword, then a crown
    - prop sun 250,44,100
    - white -5,96 100,96 100,88 200,88 200,80 305,80 305,105 -5,105
    - pen repeat 25 8,0 104,90 100,98; repeat 12 8,0 208,82 204,90
    - person walk 52,58,76 16 woman kerchief turnip; stand 148,48,80 16 woman kerchief sword; strike 246,42,76 16 woman kerchief crown
squares:
  gear:
    - A pack, a boot, a lantern and a rope
    - prop room 50,50,100; board 50,50,100
    - stamp rope 76,28,38; backpack 36,50,62; lantern 82,64,36; boot 56,72,28
  armour:
    - A shield stuck with arrows, a helmet and a mail shirt
    - prop room 50,50,100
    - stamp mail 36,42,62; shield 70,66,50,10; helm 24,80,28,-12
    - black bar 70,58,1.8 92,26,1.8; bar 78,72,1.8 97,56,1.8; cut 88,32 93,27 95,19 5
  wounds:
    - An old man lies in bed with a candle and a potion beside him
    - prop room 50,50,100
    - white 6,64 ~2,30 ~52,30 54,64
    - person stand 34,66,100 17 man nightcap stubble
    - white 4,68 ~40,58 ~70,54 98,66 98,100 4,100
    - ink repeat 2 12,12 repeat 4 24,0 box 6,72,12,12; box 0,26,6,74; dot 4,24,5
    - stamp potion 66,48,24; candle 85,48,24; sleep 72,18,20
  magic:
    - An old woman raises a flame on her hand
    - prop sun 76,40,70
    - ink box 0,94,100,8
    - person stand 42,52,92 20 woman wizard pointed-hat flame
  spellbook:
    - Spectacles, a candle and a toad around an open book
    - prop sun 80,28,56; board 50,50,100
    - stamp book 42,62,60; candle 82,46,44; toad 26,30,28; glasses 76,78,30
  luck:
    - Dice lie under a lucky horseshoe
    - prop sun 50,36,100; board 50,50,100
    - stamp horseshoe 50,34,40; dice 30,70,32,-12; dice 68,72,28,20
  treasure:
    - A dug-up chest, with coins and a spade
    - prop sun 44,50,90; field 50,50,100
    - stamp shovel 82,48,64,12; coffer 42,62,54; coins 74,82,26; chalice 14,82,22,-24; crow 40,28,28
  referee:
    - A referee in spectacles weighs things up at a table
    - prop room 50,50,100
    - person stand 40,58,104 19 man wild-hair spectacles scales
    - prop board 50,50,100
    - stamp dice 84,76,15; book 22,76,26
  foes:
    - A ghost and a bat come out by a grave, under the moon
    - prop night 50,50,100
    - white dot 26,26,18
    - prop field 50,50,100
    - stamp pine 88,56,52; ghost 54,56,52 pale; bat 76,18,28; grave 20,76,34
  letters:
    - A crow stands on a heap of letters by a quill
    - prop sky 50,50,100; board 50,50,100
    - stamp letter 34,70,44,-8; letter 58,72,36,14; crow 40,34,48; quill 84,46,40,-16; jar 80,74,18
  ending:
    - A pair of boots left by a gravestone at sunset
    - prop sun 70,62,90; field 50,50,100; stone 34,60,66
    - stamp boot 66,82,24; boot 80,84,24; crow 34,25,22
