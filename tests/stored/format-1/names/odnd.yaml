values: [high, hit_die, con_hp, capacity, knack, ward, sense_yards, first_spells, spare_pulses, blood_price, save, prepared,
  death, xp_per_gp, xp_per_milestone, xp_per_hd, bare_ac, acs, damage, two_hands, two_weapons, short, under, lead, distance,
  move, fist, spell_yards, foe_cmod_cap, hoard_gp, typical_hp, typical_ac, typical_cmod]
options:
  roll_under: [strict, inclusive]
tables: [bestiary, estates, favours, second_items, orders, growths, statures, bodies, natures, motives, reactions, haunts,
  doings, old_damage, armours, weapons, gear, relics, hoards, kind_words, kind_clues, stances, languages, stations, callings,
  errands, given_names, family_names, sources, spells]
keys:
  procedures.character.steps: [hit_points, scores, hardy, growth, speech, learned, retainer, estate, experience, armour,
    weapon, second_item, veteran_gear, veteran_relic, calling, errand, name]
  procedures.character.steps.learned.steps: [pick, learn]
  procedures.character.steps.weapon.steps: [pick, take]
  procedures.character.steps.name.steps: [given, family, join]
  procedures.retainer.steps: [body, given, station, name]
  procedures.distance.steps: [dice]
  procedures.encounter.steps: [haunt, foe, doing, reaction]
  procedures.reaction.steps: [reaction]
  procedures.morale.steps: [dice, panic]
  procedures.save.steps: [dice]
  procedures.attack.steps: [dice]
  procedures.treasure.steps: [worth, form, relic]
  procedures.stat_block.steps: [hit_points, plain_blow, likeness]
  procedures.stat_block.steps.likeness.steps: [guess, take]
  procedures.convert.steps: [keep, armour, altered_armour, sorts, blows, nature, tags]
  procedures.convert.steps.blows.steps: [gather, convert]
  procedures.foe.steps: [body, nature, motive, growth, numbers, stature, blow, words]
  procedures.likeness.steps: [guess]
  chapters: [prologue, characters, estates, saves, combat, encounters, experience, goods, spells, lives, refereeing, bestiary,
    drolleries, credits]
  chapters.prologue.panels: [opening, marks, mark_ruling, mark_added, taste]
  chapters.characters.panels: [creation, creation_rulings, score_odds, creation_example, languages]
  chapters.estates.panels: [estates_opening, war, war_rulings, gambits, worship, favours, worship_rulings, wizardry, wizardry_rulings,
    wizardry_example, cmods]
  chapters.saves.panels: [saving, save_odds, save_rulings]
  chapters.combat.panels: [attacking, attack_rulings, to_hit, round, wounds, wound_rulings, combat_example]
  chapters.encounters.panels: [surprise, surprise_ruling, distances, reaction, morale, morale_rulings, morale_odds, encounter_example]
  chapters.experience.panels: [earning, levels, level_rulings, milestones]
  chapters.goods.panels: [money, gear, arms]
  chapters.goods.panels.arms.row: [weapons, protection]
  chapters.goods.panels.arms.row.protection.panels: [armours, leather]
  chapters.spells.panels: [spell_rules, gloss, hedge]
  chapters.spells.panels.gloss.panels: [about, list]
  chapters.spells.panels.hedge.panels: [about, list]
  chapters.lives.panels: [callings, names, errands]
  chapters.refereeing.panels: [counsel, first_night, wandering, haunts, treasure, hoards, relics, threat, conversion,
    old_damage, options]
  chapters.bestiary.panels: [reading, road, greenwood, fen, abbey, crypt, edge, stable]
  chapters.drolleries.panels: [drollery_rules, measures, bodies, natures, drollery_example, motives]
  chapters.drolleries.panels.measures.row: [orders, growths, statures]
  chapters.credits.panels: [colophon, blank_sheet]
  sheet.panels: [scores, tracks, ledger, to_hit, war, worship, wizardry, estate, items, retainer, loyalty, play]
  sheet.panels.worship.panels: [favours, gifts]
  sheet.panels.wizardry.panels: [spells, minor]
  card.panels: [numbers, hp, to_hit, blows]
  referee.panels: [errands]
  quick_rules: [rolls, to_hit, round, estates, meetings]
  mini: [begin, kit, credit, fight, round, to_hit, live, war, gambits, war_example, worship, favours, worship_example,
    wizardry, wizardry_example, meet, rise]
  screen: [attacks, to_hit, armours, round, saves, wounds, wound_rulings, surprise, surprise_ruling, reaction, morale,
    morale_rulings, favours, wandering, treasure, hoards, earning]
