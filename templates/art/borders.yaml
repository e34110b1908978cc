# Frames of any size, in mm. A `band` of tiles runs round the edge, turned to face outwards, and stretched a little to fit.
# A `pitch` makes the tiles longer. The `foot`, if there is one, stands upright.
# `rules` are lines: how far in, and how wide.
woodcut:
  sheet:
    band: 6
    corner: tiles/block
    run: [tiles/wheat]
    foot: [tree, cottage, sheep, gammer, gaffer, pine, spire]
    rules: [[6.75, 0.4]]
  card: {band: 2.4, corner: tiles/block, run: [tiles/twist], rules: [[0.15, 0.3], [2.5, 0.3]]}
  picture: {band: 1.5, corner: tiles/block, run: [tiles/notch], pitch: 5, rules: []}
pips:
  sheet:
    band: 6
    corner: tiles/five
    run: [tiles/room, tiles/two, tiles/room, tiles/stair, tiles/room, tiles/three, tiles/room, tiles/gate, tiles/room, tiles/four]
    rules: []
  card: {band: 2.6, corner: tiles/five, run: [tiles/checks], pitch: 1.5, rules: [[0.1, 0.2], [2.6, 0.2]]}
  picture: {band: 1.5, corner: tiles/one, run: [tiles/battlement], pitch: 3, rules: []}
manuscript:
  sheet:
    band: 6
    corner: tiles/quatrefoil
    run: [tiles/ivy-out, tiles/ivy-in]
    rules: [[6.3, 0.15], [6.85, 0.3]]
  card: {band: 2.3, corner: tiles/quatrefoil, run: [tiles/lozenge], pitch: 1.8, rules: [[2.45, 0.15], [2.85, 0.25]]}
  picture: {band: 1.4, corner: tiles/quatrefoil, run: [tiles/cusp], pitch: 3, rules: [[0.15, 0.3]]}
