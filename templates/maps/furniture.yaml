# What stands in rooms, seen from above, in the notation of docs/art.md. A square is 100 wide, and each piece is centred
# on 50,50 with its back to the top. `size` is in squares. `place` is middle, wall, corner, rows, scatter or floor.
water:
  place: floor
  draw:
    - lines: repeat 3 0,28 bar 0,22,1 12,16,1 25,22,1 37,28,1 50,22,1 62,16,1 75,22,1 87,28,1 100,22,1
pool:
  place: middle
  size: [2, 1.4]
  draw:
    - paper: -25,-15 125,-15 145,5 145,95 125,115 -25,115 -45,95 -45,5
    - paper: -18,0 118,0 130,12 130,88 118,100 -18,100 -30,88 -30,12
    - ink: repeat 3 10,24 limb -16,26,2 -2,16,5 12,32,5 26,18,5 40,26,2; repeat 3 -6,24 limb 66,24,2 78,14,5 92,30,5 104,16,5 116,24,2
well:
  place: middle
  draw:
    - paper: dot 50,50,46
    - lines: ring 10 50,5 50,22
    - ink: dot 50,50,29
fountain:
  place: middle
  size: [1.5, 1.5]
  draw:
    - paper: dot 50,50,72
    - paper: dot 50,50,58
    - ink: ring 8 cut 50,30 58,16 50,0 4
    - paper: dot 50,50,13
stairwell:
  place: corner
  size: [1.4, 1.4]
  draw:
    - paper: dot 50,50,66
    - lines: ring 12 50,50 50,-15
    - ink: dot 50,50,12; 50,50 50,-16 67,-14 83,-7
pit:
  place: middle
  size: [1.4, 1.4]
  draw:
    - paper: -14,-10 46,-16 112,-12 116,52 110,114 52,110 -12,115 -16,48
    - lines: ring 4 -12,-11 16,16; ring 4 repeat 4 20,0 20,-11 20,8
    - ink: 14,14 52,10 87,15 90,50 85,88 48,85 15,88 11,52
pillars:
  place: rows
  size: [0.6, 0.6]
  count: 14
  draw:
    - paper: box 27,27,46,46
    - ink: dot 50,50,17
benches:
  place: rows
  size: [0.5, 1]
  count: 10
  draw:
    - paper: box 34,4,32,92
    - ink: box 34,4,9,92
altar:
  place: wall
  size: [1.6, 1]
  draw:
    - paper: box -26,4,152,90
    - paper: box -8,16,116,54
    - ink: box 46,24,8,38 36,34,28,8; dot 10,43,7 90,43,7
statue:
  place: wall
  draw:
    - paper: dot 50,52,40
    - ink: ring 5 50,17 59,40 50,52 41,40
throne:
  place: wall
  size: [1.4, 1.2]
  draw:
    - paper: -18,-8 118,-8 118,70 84,106 16,106 -18,70
    - paper: box 22,12,56,60
    - ink: box 18,6,64,17 16,12,13,54 71,12,13,54
tomb:
  place: middle
  size: [1.9, 1]
  draw:
    - paper: box -42,4,184,92
    - paper: -28,34 8,16 128,32 128,68 8,84 -28,66
    - ink: box -6,46,96,8 14,30,8,40
coffins:
  place: wall
  size: [0.7, 1.2]
  count: 4
  draw:
    - paper: 38,-2 62,-2 76,28 63,104 37,104 24,28
    - lines: 50,16 50,66; 38,32 62,32
table:
  place: middle
  size: [1.9, 1.2]
  draw:
    - paper: repeat 3 52,0 dot -2,6,13 -2,94,13
    - paper: box -38,18,176,64
    - lines: -38,39 138,39; -38,61 138,61
    - paper: dot 4,50,13 84,46,10
desks:
  place: wall
  count: 3
  draw:
    - paper: dot 50,74,15
    - paper: box 8,8,84,48
    - lines: box 30,19,40,26; 50,19 50,45
counter:
  place: wall
  size: [2, 1]
  draw:
    - paper: -42,2 -12,2 -12,56 142,56 142,90 -42,90
    - ink: dot 20,73,7 38,73,7; box 92,63,28,20
    - paper: dot 70,26,15
beds:
  place: wall
  size: [0.8, 1.3]
  count: 3
  draw:
    - paper: box 19,-9,62,118
    - paper: box 30,0,40,20
    - lines: 19,32 81,32; 19,44 81,44; 81,84 58,109
shelves:
  place: wall
  size: [1.5, 0.5]
  count: 3
  draw:
    - paper: box -22,29,144,40
    - ink: repeat 3 46,0 box -15,31,7,28 -4,31,5,22 5,31,8,30 17,31,5,25
hearth:
  place: wall
  size: [1.5, 0.9]
  draw:
    - paper: box -20,6,140,84
    - ink: -20,5 120,5 120,66 98,66 90,22 10,22 2,66 -20,66; 50,28 58,46 68,38 ~78,78 50,80 ~22,78 32,42 42,52
fire:
  place: middle
  draw:
    - paper: ring 9 dot 50,13,11,9
    - ink: 50,26 57,44 66,36 ~74,72 50,72 ~26,72 35,40 43,48
cauldron:
  place: middle
  draw:
    - ink: ring 3 box 43,0,14,20; dot 50,50,42
    - paper: dot 50,50,30
    - lines: dot 42,42,8 61,55,6 46,64,4
machine:
  place: middle
  size: [1.7, 1.3]
  draw:
    - ink: ring 10 42,-12 58,-12 61,10 39,10; dot 50,50,47; box 90,42,42,16 118,22,14,56 -32,42,42,16 -32,22,14,56
    - paper: dot 50,50,33
    - ink: ring 3 box 47,18,6,64; dot 50,50,11
bell:
  place: middle
  size: [1.2, 1.2]
  draw:
    - paper: dot 50,50,56
    - ink: half 50,14 ~72,14 ~70,56 86,68 86,75; dot 50,81,8
cage:
  place: corner
  size: [1.2, 1.2]
  draw:
    - paper: box 0,0,100,100
    - lines: repeat 4 20,0 20,0 20,100
    - ink: ring 4 dot 0,0,8; box 0,46,100,8
boat:
  place: middle
  size: [1.9, 0.9]
  draw:
    - paper: -40,24 ~70,-8 142,50 ~70,108 -40,76
    - lines: -28,33 ~66,8 122,50 ~66,92 -28,67
    - ink: box 4,24,13,52 56,24,13,52
barrels:
  place: corner
  size: [0.72, 0.72]
  count: 4
  draw:
    - paper: dot 50,50,31
    - lines: dot 50,50,22; 42,30 42,70; 58,30 58,70
crates:
  place: corner
  size: [0.8, 0.8]
  count: 3
  draw:
    - paper: box 18,18,64,64
    - lines: box 28,28,44,44; 28,28 72,72; 72,28 28,72
sacks:
  place: scatter
  size: [0.8, 0.8]
  count: 4
  draw:
    - paper: 38,14 62,14 55,30 ~92,52 ~80,90 ~20,90 ~8,52 45,30
    - ink: box 40,27,20,7
nest:
  place: corner
  size: [1.4, 1.4]
  draw:
    - paper: dot 50,50,54
    - ink: ring 13 cut 14,4 50,-14 88,12 3; ring 7 cut 26,22 50,8 74,24 2
    - paper: dot 40,48,10,13 61,55,10,13
web:
  place: corner
  size: [1.2, 1.2]
  count: 2
  draw:
    - lines: ring 8 50,50 50,-8; ring 8 50,4 ~64,17 82,18 ~64,17; ring 8 50,22 ~58,31 70,30 ~58,31
bones:
  place: scatter
  size: [0.9, 0.9]
  count: 3
  draw:
    - ink: bar 16,84,7 80,62,7; dot 13,80,6 17,90,6 79,56,6 84,66,6
    - paper: 36,56 36,46 ~20,38 ~26,10 ~66,10 ~72,38 56,46 56,56
    - ink: dot 38,32,6 54,32,6
rubble:
  place: scatter
  size: [0.9, 0.9]
  count: 4
  draw:
    - paper: 14,34 34,14 58,24 56,52 26,58; 62,56 84,50 90,72 70,82; 28,72 44,68 46,86 30,88
    - ink: dot 76,28,5 56,90,4 12,68,4; 56,52 26,58 30,48 50,44
stalagmites:
  place: scatter
  size: [0.8, 0.8]
  count: 4
  draw:
    - paper: 12,78 26,44 32,12 42,40 50,78 30,84; 48,82 58,56 64,32 74,58 86,80 68,88
    - ink: 32,12 42,40 50,78 38,82 36,46; 64,32 74,58 86,80 75,85 68,60
plants:
  place: scatter
  size: [0.9, 0.9]
  count: 4
  draw:
    - paper: ring 7 50,50 ~30,24 50,4 ~70,24
    - ink: dot 50,50,8
tree:
  place: middle
  size: [1.7, 1.7]
  draw:
    - paper: 50,-22 ~84,-44 96,-5 ~136,-6 121,38 ~150,66 112,86 ~116,128 75,118 ~50,148 25,118 ~-16,128 -12,86 ~-50,66 -21,38 ~-36,-6 4,-5 ~16,-44
    - ink: ring 5 limb 50,50,13 44,22,8 56,-4,1; ring 5 cut 47,24 34,16 28,4 2
mushrooms:
  place: scatter
  size: [0.85, 0.85]
  count: 4
  draw:
    - paper: box 36,44,14,40 70,68,9,20
    - ink: 10,50 ~12,14 43,14 ~74,14 76,50; 58,72 ~60,54 75,54 ~90,54 91,72
key:
  place: scatter
  size: [0.9, 0.6]
  draw:
    - ink: dot 26,50,20; box 40,45,54,10 70,50,9,22 85,50,9,18
    - paper: dot 26,50,10
treasure:
  place: corner
  size: [0.9, 0.7]
  draw:
    - paper: box 12,24,76,52
    - ink: box 24,24,8,52 68,24,8,52 44,62,12,20
trap:
  place: scatter
  size: [0.9, 0.9]
  draw:
    - paper: 50,8 94,86 6,86
    - ink: 44,36 56,36 53,64 47,64; dot 50,74,5.5
