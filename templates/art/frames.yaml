# What a device or an emblem is set in. docs/art.md describes the notation.
#   frames   an outline, any trim outside it, and the drawing's seat, where it is made as large as will fit
#   borders  a band's width; a white inlay, broken into `count` beads or, with `dash`, blocks
#   grounds  convex pieces, which are cut to fit the frame
#   foes, bosses   which of these leave room enough for a foe at 10 mm
woodcut:
  frames:
    roundel: {outline: "dot 50,50,48", seat: [50, 50]}
    seal:
      outline: dot 50,50,44
      trim: ring 11 38,8 ~50,-5 62,8 50,8
      seat: [50, 50]
    sawn:
      outline: dot 50,50,43
      trim: ring 20 43.3,8.4 52,0 56.7,8.4
      seat: [50, 50]
    block: {outline: "4,5 ~50,2 95,3 ~98,50 96,96 ~50,98 3,95 ~3,50", seat: [50, 50]}
    barrel: {outline: "half 83,3 ~110,50 83,97", seat: [50, 50]}
    plaque: {outline: "half 84,3 ~85,15 97,16 97,84 ~85,85 84,97", seat: [50, 50]}
    inn:
      outline: half 91,19 91,86 ~70,86 50,99
      trim: bar 1,7,4 92,7,4; 88,7 93,2 100,7 93,12; box 1,0,4,22; pair box 24,7,3,12.5; pair dot 25.5,7,4.5
      seat: [50, 54]
    hanging:
      outline: dot 52,59,44,40
      trim: bar 2,9,3.5 84,9,3.5; limb 84,9,3.5 98,9,3 98,1,3 89,1,2; box 0,1,4,42 33,9,3,14 68,9,3,14;
        limb 3,34,3 6,14,2.5 24,10,2
      seat: [52, 59]
    cottage:
      outline: half 50,9 90,35 90,97
      trim: bar 1,39,5 50,6,6 99,39,5; box 72,5,9,20; box 4,96,92,4
      seat: [50, 61]
    pennant:
      outline: 13,12 87,12 87,98 68,86 50,98 32,86 13,98
      trim: bar 5,7,4 95,7,4; pair dot 5,7,4.5; repeat 4 21,0 box 16,3,5,10
      seat: [50, 49]
  borders:
    heavy: {width: 4.5}
    double: {width: 6, inlay: 1.7}
    beads: {width: 7.5, inlay: 3.4, count: 30}
    notches: {width: 7, inlay: 4, count: 56, dash: 0.35}
    stitches: {width: 6, inlay: 1.8, count: 22, dash: 0.65}
  grounds:
    plain: ""
    rays: ring 18 50,22 47,-20 53,-20
    sky: repeat 6 0,7 0,11 50,10 100,11 50,12.4
    furrows: repeat 5 0,6 0,68 100,65 100,68 0,69.5
    rain: repeat 12 12,0 -40,100 5,0 7,0 -39.5,100
    dawn: ring 10 50,35 41,-20 59,-20
  foes:
    frames: [roundel, block, barrel, plaque, seal]
    borders: [heavy, double, notches, stitches]
    grounds: [plain, plain, furrows, sky]
  bosses:
    frames: [roundel]
    borders: [heavy, double]
    grounds: [plain]
    trappings:
      - ring 16 44,11 ~43,4 53,0 ~51,6 57,11
      - ring 12 44,10.5 50,0 56,10.5; ring 4 81,16 99,1 84,19; ring 12 58.5,11 62.2,4.6 62.2,12
pips:
  frames:
    die: {outline: "half 81,3 ~97,3 97,19 97,81 ~97,97 81,97", seat: [50, 50]}
    cube: {outline: "half 50,0 94,25 94,75 50,100", seat: [50, 50]}
    octagon: {outline: "half 74,3 97,26 97,74 74,97", seat: [50, 50]}
    room: {outline: "half 83,3 83,17 97,17 97,83 83,83 83,97", seat: [50, 50]}
    diamond:
      outline: half 58,0 100,42 100,58 58,100
      trim: ring 4 dot 13,13,8
      seat: [50, 50]
    keep:
      outline: box 10,10,80,80
      trim: ring 4 0,0 22,0 22,7 7,7 7,22 0,22; ring 4 box 42,2,16,8.5
      seat: [50, 50]
    block:
      outline: box 2,15,83,83
      trim: 4,12.5 16,1 96,1 84,12.5; 87.5,15 99,3 99,84 87.5,96; hole dot 32,6.7,5,2.6 68,6.7,5,2.6;
        hole dot 93.3,28,2.6,5 93.3,50,2.6,5 93.3,72,2.6,5
      seat: [43.5, 56.5]
    ziggurat: {outline: "half 66,2 66,13 81,13 81,26 96,26 96,98", seat: [50, 57]}
    pit: {outline: "half 96,2 96,72 81,72 81,86 66,86 66,98", seat: [50, 43]}
    square: {outline: "box 3,3,94,94", seat: [50, 50]}
  borders:
    slab: {width: 6}
    rule: {width: 3}
    tiles: {width: 7.5, inlay: 3.4, count: 44, dash: 0.5}
    wall: {width: 7, inlay: 1.8}
  grounds:
    plain: ""
    grid: repeat 5 16,0 box 17.5,0,1,100; repeat 5 0,16 box 0,17.5,100,1
    floor: repeat 4 0,7 box 0,68,100,3.4
    stripes: repeat 11 16,0 -76,100 24,0 28,0 -72,100
    bars: repeat 7 12,0 box 13,0,2,100
    corners: ring 4 0,0 44,0 0,44
  foes:
    frames: [die, cube, octagon, room, square, block]
    borders: [slab, rule, wall]
    grounds: [plain, plain, grid]
  bosses:
    frames: [square, die]
    borders: [rule, wall]
    grounds: [plain]
    trappings:
      - ring 4 0,0 24,4 24,10 10,10 10,24 4,24; ring 4 repeat 3 16,0 26,10 34,0 42,10
      - ring 4 0,0 19,0 19,10 10,10 10,19 0,19; ring 4 24,10 24,6 33,6 33,3 42,3 42,0 58,0 58,3 67,3 67,6 76,6 76,10
manuscript:
  frames:
    heater: {outline: "half 94,3 94,42 ~93,82 50,99", seat: [50, 44]}
    eared: {outline: "half 50,1 ~68,12 86,2 97,15 ~88,26 92,50 ~94,84 50,99", seat: [50, 49]}
    quatrefoil: {outline: "half ~64,0 ~78,12 78,22 ~88,22 ~100,36 ~100,64 ~88,78 78,78 ~78,88 ~64,100", seat: [50, 50]}
    arch: {outline: "half 50,1 ~92,16 92,54 92,98", seat: [50, 58]}
    ogee:
      outline: half 50,1 ~55,13 ~86,20 86,50 86,98
      trim: pair 2,98 2,34 6.5,10 11,34 11,98; pair hole box 5.3,40,2.4,22 5.3,68,2.4,22
      seat: [50, 59]
    vesica:
      outline: half 50,0 ~90,18 ~90,82 50,100
      trim: pair dot 12,9,4.5 6,15,4.5 14,17,4.5 12,91,4.5 6,85,4.5 14,83,4.5; pair bar 12,15,2 22,24,2;
        pair bar 12,85,2 22,76,2
      seat: [50, 50]
    barbed:
      outline: half ~62,0 72,12 88,12 88,28 ~100,38 ~100,62 88,72 88,88 72,88 ~62,100
      seat: [50, 50]
    gonfalon:
      outline: half 87,11 87,78 50,99
      trim: bar 8,6,3 92,6,3; pair 0,6 7,1 12,6 7,11; repeat 4 22,0 box 14.5,3,5,9; pair limb 7,8,1.5 3,30,1.5 7,50,1.5;
        pair 7,47 11,63 3,63
      seat: [50, 48]
    crowned:
      outline: half 88,21 88,52 ~87,86 50,100
      trim: half 50,0 58,11 66,3 71,11 83,4 78,18.5
      seat: [50, 55]
  borders:
    fillet: {width: 2.6}
    orle: {width: 5.4, inlay: 2.6}
    compony: {width: 7, inlay: 4.4, count: 11, dash: 0.5}
    bezants: {width: 7.5, inlay: 4, count: 16}
  grounds:
    plain: ""
    pale: box 50,0,50,100
    quarterly: repeat 6 0,7 box 0,13,50,1.6; repeat 6 7,0 box 49.2,49.6,1.6,50; box 49.2,0,1.6,49.6 50.8,48,50,1.6
    bend: repeat 9 0,8 0,0 100,100 100,102 0,2
    flaunches: pair dot -12,48,40,50
    chevron: pair repeat 3 0,9 50,36 50,39 0,79 0,76
    chief: box 0,0,100,30
    barry: repeat 4 0,20 box 0,18,100,1.4 0,22,100,1.4
    diaper: repeat 9 18,0 -72,0 -71,0 29,100 28,100; repeat 9 18,0 27,0 28,0 -72,100 -73,100
  foes:
    frames: [heater, quatrefoil, arch, barbed, eared]
    borders: [fillet, fillet, orle]
    grounds: [plain, plain, diaper]
  bosses:
    frames: [heater]
    borders: [fillet, orle]
    grounds: [plain]
    trappings:
      - half 50,-0.5 57,7 66,1 71,7 84,1 80,10.5; pair limb 47,97,2 14,90,2.4 4,56,2 7,22,1;
        pair cut 7,30 0,22 3,10 5; pair cut 6,46 -2,40 0,28 4; pair cut 7,62 -1,58 0,47 4; pair cut 13,78 2,76 0,65 6;
        pair cut 24,89 10,92 3,83 6; pair cut 38,95 26,101 15,97 5
      - half 50,-0.5 57,7 66,1 71,7 84,1 80,10.5;
        pair 13,14 ~4,12 1,4 ~-1,20 7,28 0,27 ~1,40 8,45 1,46 ~4,58 11,61 4,64 ~9,74 17,74 11,80 ~19,87 27,84 24,92
        ~36,97 47,91 ~13,76 13,44
