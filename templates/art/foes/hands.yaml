# How each style inks a foe. Lengths are hundredths of the picture's width.
woodcut:
  pen: 0.75
  dark: [body, fur, scales, spots, stripes, cloth, ink]
  spacing: 3.3
  textures:
    fur: 1.3,-1.4 ~0,1 -1.3,1.5 ~-0.4,-0.2
    scales: -1.3,-0.5 ~0,2 1.3,-0.5 ~0,0.7
    spots: dot 0,0,0.8
    stripes: 0.2,-2.2 ~1.2,0 0,2.2 ~-0.5,0
    cloth: 0.3,-2.2 ~0.6,0 -0.3,2.2 ~-0.6,0
pips:
  pen: 1.1
  dark: [cloth, ink]
  spacing: 4.2
  shadow: 1.5
  faceted: true
  textures:
    fur: -1.1,-1 1.1,-1 -0.6,1.3
    scales: 0,-1.2 1.2,0 0,1.2 -1.2,0
    spots: dot 0,0,1.1
    stripes: -1,-2.4 1.2,-2.4 0,2.6
    cloth: box -0.6,-0.6,1.2,1.2
manuscript:
  pen: 0.62
  dark: [ink]
  spacing: 2.6
  textures:
    fur: 0.8,-1 ~0.5,0.8 -0.9,1.1 ~0,0.1
    scales: -1.2,-0.4 ~0,1.9 1.2,-0.4 ~0,0.9
    spots: dot 0,0,0.6
    stripes: 0.2,-1.8 ~0.9,0 0,1.8 ~-0.3,0
    cloth: 0,-1.1 0.85,0 0,1.1 -0.85,0
