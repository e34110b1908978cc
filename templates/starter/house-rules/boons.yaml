# yaml-language-server: $schema=schema.json
##
## House rules for Boons and Hits. This file holds only the differences; the sheets, cards, odds and zine follow it.
## Lines that start with a single # are examples: take the "# " away to try one.
##
##   rulepress games .     the tables, procedures and options that you can change
##   rulepress check .     what is wrong, with file and line
##   rulepress kit .       everything, under output/
##
## The game's own files, under content/boons in rulepress, name every value, step and passage.
## docs/reference.md lists every key.

format: 1
extends: boons
# title: More Boons
# look: {colour: "#7a1f1f"}

values:
  ## Change a number or a roll. Every rule, chart and sentence that reads it changes too.
  # score_dice: 3d6
  # gold_per_level: 60

tables:
  pasts:
    rows:
      ## Rows are matched by name. Remove one:
      # - {name: Canal dredger, remove: true}
      ## Change one, and keep the rest of it:
      # - {name: Silk smuggler, motif: purse}
      ## Add one:
      # - {name: Lamplighter, motif: lantern}

procedures:
  character:
    steps:
      ## Steps are matched by their keys. Add one, and say where it goes:
      # loan: {add: {gold: 20}, after: purse}
      ## Remove one:
      # magic_sword: {remove: true}

chapters:
  welcome:
    panels:
      ## Passages are matched by their keys too. Give `text` to an old one to reword it, or add your own:
      # our_table:
      #   after: pitch
      #   heading: At our table
      #   origin: added
      #   text: Every delver starts with a loan of 20 gold, and nobody starts with a magic sword.
