# Where keys that house rules may name now lie.
moved:
  procedures.stat_block.steps.look: cut
  chapters.welcome.panels.marks: chapters.credits.panels.marks
  chapters.delvers.panels.levels: chapters.advancement.panels.levels
  chapters.delvers.panels.level_rulings: chapters.advancement.panels.level_rulings
  chapters.delvers.panels.ranks: chapters.advancement.panels.ranks
  chapters.gear.panels.money: chapters.delvers.panels.money
  chapters.magic.panels.borrowing: chapters.conversion.panels.borrowing
  chapters.running.panels.morale: chapters.fights.panels.morale
  chapters.conversion.panels.trading.panels.old_ac_table: chapters.conversion.panels.old_ac_table
  chapters.conversion.panels.trading.panels.damage_table: chapters.conversion.panels.damage_table
  chapters.conversion.panels.quick_npcs: chapters.foes_to_order.panels.quick_npcs
  chapters.conversion.panels.npc_example: chapters.foes_to_order.panels.npc_example
  chapters.bestiary.panels.threat: chapters.running.panels.threat
  chapters.credits.panels.words: chapters.your_sheet.panels.words
