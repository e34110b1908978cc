# Where the keys of earlier editions lie now, for house rules that name them.
moved:
  procedures.stat_block.steps.guess_kind: cut

  chapters.welcome.panels.marks: cut
  chapters.welcome.panels.mark_ruling: cut
  chapters.welcome.panels.mark_added: cut
  chapters.characters.panels.stat_charts: cut
  chapters.characters.panels.luck_ruling: chapters.welcome.panels.luck_ruling
  chapters.characters.panels.luck_example: chapters.welcome.panels.luck_example
  chapters.characters.panels.awards: chapters.characters.panels.earning.row.awards
  chapters.characters.panels.funerals: chapters.characters.panels.earning.row.funerals
  chapters.battle.panels.hit_odds: cut
  chapters.battle.panels.shield_odds: cut
  chapters.battle.panels.armour: chapters.weapons.panels.armour
  chapters.battle.panels.armour_table: chapters.weapons.panels.armour_table
  chapters.magic.panels.keep_odds: cut
  chapters.magic.panels.spell_list.panels.spell_notes: chapters.magic.panels.spell_notes
  chapters.refereeing.panels.light: chapters.refereeing.panels.lighting.row.light
  chapters.refereeing.panels.light_table: chapters.refereeing.panels.lighting.row.light_table
  chapters.refereeing.panels.reaction_odds: chapters.refereeing.panels.reaction_table
  chapters.refereeing.panels.reaction_odds.row.reaction_table: chapters.refereeing.panels.reaction_table
  chapters.refereeing.panels.reaction_odds.row.reaction_chart: cut
  chapters.lives.panels.news: chapters.road.panels.news
