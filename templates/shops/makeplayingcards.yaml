title: MakePlayingCards
takes: png
cards:
  source: Second-hand, from publishers' and other tools' pages. Poker images are 822 x 1122 px, with 36 px of bleed.
  sizes: [poker]
  colour: rgb
  bleed: 0.12 in
  dpi: 300
