# Layouts and patterns for covers, card backs and ornaments.
spots:
  1: dot 50,50,16
  2: dot 28,28,12 72,72,12
  3: dot 25,25,11 50,50,11 75,75,11
  4: dot 28,28,12 72,28,12 28,72,12 72,72,12
  5: dot 25,25,11 75,25,11 50,50,11 25,75,11 75,75,11
  6: dot 29,22,10.5 29,50,10.5 29,78,10.5 71,22,10.5 71,50,10.5 71,78,10.5
# The pips cover. Each square has a height, and may be a die, a door, a pit, or stairs that go down east or south.
dungeon:
  rows:
    - 6die  5die   4      4east  3      3door 3die
    - 5die  4      4door  2      3south 2     2die
    - 4     4door  2      2      2      2east 1
    - 5die  4south 2      2door  2south 1     1
    - 3     3      3south 2east  1      1     1pit
    - 4die  3door  2      1      1      1     1
    - 2die  2die   2east  1      1pit   1     1die
  # The dark below, the white edge that parts the dungeon from it, and tumbling dice: x, y and edge.
  dark: 2,60 50,84 98,60 98,108 2,108; 76.6,36 91.6,36 96,43 92.5,43 98,50 98,62 70,62 ~72,44
  footing: [[0, 7.15, 2], [0, 7.15, -0.07], [7, 7, -0.16], [7.15, 0, -0.07], [7.15, 0, 3]]
  dice: [[17, 17, 9.5], [34, 10, 4], [10.5, 35, 4.6], [13, 97, 7], [87, 97, 7], [28, 101.5, 3.4], [72, 101.5, 3.4]]
  # name, east, south, height, size
  figures:
    - [chest, 1, 1, 4, 7]
    - [flame, 0, 0, 6, 7]
    - [bones, 3, 2, 2, 8.5]
    - [imp, 5, 1, 2, 10]
    - [slime, 6, 3, 1, 7.5]
    - [spider, 1.2, 5.2, 3, 7]
    - [delver, 5, 5, 1, 16]
marks:
  bricks: box 0,31,100,4 0,65,100,4 48,0,4,31 22,35,4,30 74,35,4,30 48,69,4,31
  door: half 50,14 ~78,16 78,48 78,100
  pit: repeat 4 20,0 box 14,14,12,72
  border: ring 4 repeat 11 8,0 box 8,2.4,4,2.4; ring 4 8,8 25,8 25,13 19,13 19,19 13,19 13,25 8,25
  stairs: 0,17 0,15 8,15 8,12.5 16,12.5 16,10 24,10 24,7.5 32,7.5 32,5 40,5 40,3 47,3 47,17; hole box 39,9,4,8 30,12,3,5
  maze: repeat 4 12,0 bar 0,16.2,1.6 9.2,16.2,1.6 9.2,8,1.6 5,8,1.6 5,12,1.6 0.8,12,1.6 0.8,3.8,1.6 12,3.8,1.6
# The manuscript cover. One bay is drawn in the middle and repeated to either side.
arcade:
  diaper: repeat 26 4.5,0 -25,11 -24.7,11 11.3,47 11,47; repeat 26 4.5,0 11,11 11.3,11 -24.7,47 -25,47
  gable: half 50,17.5 62.25,40 62.25,82; dot 50,14.4,1.3; pair dot 48.2,16.4,1.2; box 49.5,14,1,6;
    pair repeat 5 -2.1,3.9 dot 47.3,20.6,1.15
  tracery: dot 50,29.5,4; half 50,21 51.6,24.2; pair cut 44.6,33 42.4,36.4 40.6,40 1.2
  niche: half 50,35.4 ~54.4,37.6 53.6,41.4 ~58.6,41.4 57.6,46.6 ~60.4,48 60,52 60,80.4
  piers: repeat 4 24.5,0 box 12.2,48,2.1,31 11.4,46.4,3.7,1.8 11.4,78.6,3.7,2 12.1,33,2.3,13.4;
    repeat 4 24.5,0 11.6,33 13.25,24 14.9,33
  plinth: box 11,80.4,78,18.6
  tiles: repeat 26 3,0 12.5,81.2 13.7,82.4 12.5,83.6 11.3,82.4; repeat 2 32,0 dot 34,89.6,0.9 32.6,92,0.9 35.4,92,0.9
wide arcade:
  diaper: repeat 36 4.5,0 -50,0 -49.7,0 -2.7,47 -3,47; repeat 36 4.5,0 -5,0 -4.7,0 -51.7,47 -52,47
  plinth: box -10,80.4,120,4; hole repeat 40 3,0 -8.5,81.2 -7.3,82.4 -8.5,83.6 -9.7,82.4
