# yaml-language-server: $schema=schema.json
##
## House rules for Oldheads. This file holds only the differences; the sheets, cards, odds and zine follow it.
## Lines that start with a single # are examples: take the "# " away to try one.
##
##   rulepress games .     the tables, procedures and options that you can change
##   rulepress check .     what is wrong, with file and line
##   rulepress kit .       everything, under output/
##
## The game's own files, under content/oldheads in rulepress, name every value, step and passage.
## docs/reference.md lists every key.

format: 1
extends: oldheads
# title: Older Heads
# look: {colour: "#7a1f1f"}

values:
  ## Change a number or a roll. Every rule, chart and sentence that reads it changes too.
  # luck_dice: 3d6
  # foe_hp: 4

tables:
  backgrounds:
    rows:
      ## Rows are matched by name. Remove one:
      # - {name: Cobbler, remove: true}
      ## Change one, and keep the rest of it:
      # - {name: Herder, brings: Two sheep, steps: {kit: {count: 2}}}
      ## Add one:
      # - {name: Lamplighter, origin: added, brings: A lantern, motif: lantern, steps: {kit: {give: Lantern and oil}}}

procedures:
  character:
    steps:
      ## Steps are matched by their keys. Add one, and say where it goes:
      # pension: {add: {silver: 50}, after: start}
      ## Remove one:
      # treat: {remove: true}

chapters:
  welcome:
    panels:
      ## Passages are matched by their keys too. Give `text` to an old one to reword it, or add your own:
      # our_table:
      #   after: opening
      #   heading: At our table
      #   origin: added
      #   text: Every oldhead draws a pension of 50 silver before setting out.
