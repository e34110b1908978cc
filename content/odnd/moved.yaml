# Where the keys of earlier editions now lie, for house rules that name them.
moved:
  procedures.stat_block.steps.likeness: cut
  procedures.convert.steps.nature: cut
  chapters.prologue.panels.marks: cut
  chapters.prologue.panels.mark_ruling: cut
  chapters.prologue.panels.mark_added: cut
  chapters.characters.panels.score_odds: cut
  chapters.encounters.panels.distances: cut
  chapters.encounters.panels.morale_odds: cut
  chapters.refereeing.panels.first_night: chapters.osyth.panels.first_night
  chapters.refereeing.panels.threat: chapters.bestiary.panels.threat
  chapters.refereeing.panels.conversion: chapters.bestiary.panels.conversion
  chapters.refereeing.panels.old_damage: chapters.bestiary.panels.old_damage
  chapters.refereeing.panels.options: chapters.credits.panels.options
  mini.credit: cut
  quick_rules.to_hit: quick_rules.fighting.row.to_hit
  quick_rules.round: quick_rules.fighting.row.round
