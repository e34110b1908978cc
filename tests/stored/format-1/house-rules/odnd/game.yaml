format: 1
extends: odnd
title: Our House Rules
look: {colour: "#7a1f1f"}

values:
  save: 9
  capacity: 8

tables:
  callings:
    rows:
      - {name: Cellarer, remove: true}
      - {name: Bell-founder, knows: every peal}
      - {name: Lamplighter, knows: dark streets, motif: lantern}

procedures:
  character:
    steps:
      blessing: {add: {hp: 2}, after: hit_points}
      veteran_relic: {remove: true}

chapters:
  prologue:
    panels:
      our_table:
        after: opening
        heading: At our table
        origin: added
        text: Every character starts with 2 more hit points, and nobody starts with a relic.
