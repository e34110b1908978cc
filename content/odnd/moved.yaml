# Where the keys of earlier editions now lie, for house rules that name them.
moved:
  procedures.stat_block.steps.likeness: cut
  procedures.convert.steps.nature: cut
