format: 1
extends: boons
title: More Boons
look: {colour: "#7a1f1f"}

values:
  score_dice: 3d6
  gold_per_level: 60

tables:
  pasts:
    rows:
      - {name: Canal dredger, remove: true}
      - {name: Silk smuggler, motif: purse}
      - {name: Lamplighter, motif: lantern}

procedures:
  character:
    steps:
      loan: {add: {gold: 20}, after: purse}
      magic_sword: {remove: true}

chapters:
  welcome:
    panels:
      our_table:
        after: pitch
        heading: At our table
        origin: added
        text: Every delver starts with a loan of 20 gold, and nobody starts with a magic sword.
