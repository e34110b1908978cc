title: Lulu
book:
  source: Lulu's help. The rule for the cover is second-hand.
  colour: rgb
  bleed: 1/8 in
  safe: 1/2 in
  cover: spread
