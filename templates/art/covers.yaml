# Whole pages, 100 wide, drawn 8 past each edge for bleed. The `top` marks are measured from the page's top, and the `foot` marks
# from its foot. `lettering` is the side margin, top and bottom of the bare area; a negative figure is measured from the foot.
woodcut:
  front:
    title: Two old villagers take the road to a tower, under a great sun
    mirrors: true
    lettering: [16, 19, 46]
    top:
      - ["ink ring 60 50,8 48.2,-45 51.8,-45", "ink ring 36 49.6,8 46,-45 52,-45", "ink ring 44 cut 50,8 56,-14 48,-46 2.4"]
      - white dot 50,47,46
      - fine dot 50,47,44
      - ["stamp cloud 11,9,30; cloud 92,14,22 flip", "stamp cloud 88,8,30 flip; cloud 4,54,20", "stamp cloud 10,10,26; cloud 95,56,20"]
    foot:
      - ink box -8,-8,116,16
      - stamp gull 30,-82,6 bare; gull 38,-86,4 bare; gull 24,-76,4 bare
      - scene landscape 50,-59,110
      - ["stamp crow 88,-25,10", "stamp bee 90,-27,6", "stamp moth 88,-28,7"]
  back:
    title: An inn sign hangs over two old travellers at their fire
    lettering: [17, 22, -58]
    top:
      - pen repeat 30 0,4.4 -12,-3 ~20,-5 56,-2; repeat 30 0,4.4 44,-1 ~80,1 112,-3
      - black box -8,8,104,3.4; dot 95,9.7,3.4; pair box 24,8,2,10
      - ink box 10,16,80,60
      - paper box 12,18,76,60
    foot:
      - ink box 10,-90,80,38
      - paper box 12,-91,76,37
      - stamp pine 4,-34,34; pine 95,-36,38; moon 50,-41,12
      - prop field -10,-28,60
      - ink box -8,-5,116,14
      - prop fire 50,-11,15
      - person sit 27,-24,40 9 man nightcap tankard; sit 73,-23,38 10 woman kerchief kettle flip
pips:
  front:
    title: A delver enters a dungeon built of dice, with a dragon behind it
    mirrors: true
    lettering: [9, 115, -7]
    top:
      - ink repeat 20 6,0 box -7,-8,0.16,100; repeat 16 0,6 box -8,-5,116,0.16
      - ["stamp dragon 80,23,38", "stamp wyvern 80,24,38"]
      - ink -8,58 50,84 108,58 108,100 -8,100; 78,38 94,38 108,52 108,64 70,62 ~72,44; half 108,99 108,104 92,104 92,107 76,107
        76,110 60,110 60,113
      - ["cube die 17,18,21,-10; die 35,9,8,16; die 8,38,10,20", "cube die 15,24,19,14; die 30,10,11,-20; die 6,6,9,8"]
      - paper dot 11,93,8.4 89,93,8.4
      - cube die 11,93,14,12; die 89,93,14,-16
      - scene dungeon 50,53,104
    foot: ["ink repeat 20 6,0 box -8,-4.5,3,3 -5,-1.5,3,3 -8,1.5,3,3"]
  back:
    title: Delvers run off with their loot along a row of dice
    lettering: [15, 20, -54]
    top:
      - ink repeat 20 6,0 box -7,-8,0.16,170; repeat 28 0,6 box -8,-5,116,0.16
      - white box 11,13,78,60
      - cube die 12,11,15,-12; die 89,10,11,18
    foot:
      - open 11,-90 11,-50 89,-50 89,-90
      - ink box -8,-8,116,16
      - cube die 6,-9,18; door 28,-9,18; die 50,-9,18; bricks 72,-9,18; die 94,-9,18
      - person run 24,-30,34 5 goblin top-hat gem; run 54,-31,36 2 woman elf plumed-hat crown; run 82,-30,34 3 man dwarf bandana purse
manuscript:
  front:
    title: A knight, a bishop and a wizard stand in an arcade, above a fight with a beast
    lettering: [15, 90, -29]
    top:
      - scene arcade 50,47,112
      - prop spray 6,103,36; spray 94,103,36 flip
    foot:
      - scene ivy 50,-5,100
      - ink box -8,-9.6,116,0.8
      - ["stamp snail 64,-17,21 pale", "stamp wyvern 64,-18,17 pale"]
      - ["person strike 38,-18.4,18 7 man warrior plumed-helm sword", "person strike 38,-18.4,18 4 woman warrior axe"]
      - prop tree 22,-17,15; tree 80,-17,15
  back:
    title: Ivy grows round the page, and a hare blows a horn for a scribe
    lettering: [16, 19, -52]
    top:
      - scene ivy 50,7,100; ivy 7,80,110,90; ivy 93,80,110,-90
      - paper box 13,13,74,70
      - rule 13,80 13,13 87,13 87,80
      - stamp tiles/quatrefoil 7,7,12; tiles/quatrefoil 93,7,12
    foot:
      - paper box -8,-7,116,16
      - scene ivy 50,-7,100
      - rule 13,-80 13,-13 87,-13 87,-80
      - stamp tiles/quatrefoil 7,-7,12; tiles/quatrefoil 93,-7,12; trumpet 61,-34.4,11,-20 flip
      - prop desk 44,-23,20; hare 73,-28,30 flip
      - person sit 30,-30,34 18 man skullcap quill
