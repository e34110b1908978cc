# yaml-language-server: $schema=schema.json
##
## House rules for ODND House Rules. This file holds only the differences; the sheets, cards, odds and zine follow it.
## Lines that start with a single # are examples: take the "# " away to try one.
##
##   rulepress games .     the tables, procedures and options that you can change
##   rulepress check .     what is wrong, with file and line
##   rulepress kit .       everything, under output/
##
## The game's own files, under content/odnd in rulepress, name every value, step and passage.
## docs/reference.md lists every key.

format: 1
extends: odnd
# title: Our House Rules
# look: {colour: "#7a1f1f"}

values:
  ## Change a number or a roll. Every rule, chart and sentence that reads it changes too.
  # save: 9
  # capacity: 8

tables:
  callings:
    rows:
      ## Rows are matched by name. Remove one:
      # - {name: Cellarer, remove: true}
      ## Change one, and keep the rest of it:
      # - {name: Bell-founder, knows: every peal}
      ## Add one:
      # - {name: Lamplighter, knows: dark streets, motif: lantern}

procedures:
  character:
    steps:
      ## Steps are matched by their keys. Add one, and say where it goes:
      # blessing: {add: {hp: 2}, after: hit_points}
      ## Remove one:
      # veteran_relic: {remove: true}

chapters:
  prologue:
    panels:
      ## Passages are matched by their keys too. Give `text` to an old one to reword it, or add your own:
      # our_table:
      #   after: opening
      #   heading: At our table
      #   origin: added
      #   text: Every character starts with 2 more hit points, and nobody starts with a relic.
