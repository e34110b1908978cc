title: The Game Crafter
takes: png
cards:
  source: Second-hand, from publishers' and other tools' pages. Poker images are 825 x 1125 px.
  sizes: [poker]
  colour: rgb
  bleed: 1/8 in
  dpi: 300
