format: 1
extends: oldheads
title: Older Heads
look: {colour: "#7a1f1f"}

values:
  luck_dice: 3d6
  foe_hp: 4

tables:
  backgrounds:
    rows:
      - {name: Cobbler, remove: true}
      - {name: Herder, brings: Two sheep, steps: {kit: {count: 2}}}
      - {name: Lamplighter, origin: added, brings: A lantern, motif: lantern, steps: {kit: {give: Lantern and oil}}}

procedures:
  character:
    steps:
      pension: {add: {silver: 50}, after: start}
      treat: {remove: true}

chapters:
  welcome:
    panels:
      our_table:
        after: opening
        heading: At our table
        origin: added
        text: Every oldhead draws a pension of 50 silver before setting out.
