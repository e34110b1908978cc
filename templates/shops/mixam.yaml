# In the UK Mixam asks for only 5 mm between text and trim, which these rules also meet.
title: Mixam
cards:
  source: Mixam's support pages. The bleed, and that Mixam converts RGB itself, are second-hand.
  colour: either
  bleed: 1/8 in
  safe: 1/4 in
book:
  source: The same as for cards.
  colour: either
  bleed: 1/8 in
  safe: 1/4 in
