values: [base_hits, base_attacks, poison_words, weapon_words, score_dice, base_ac, max_ac, base_save, best_chance, death_penalty,
  belt, pack, kit_chance, ready_top, ready_lower, surprise_dice, people_bonus, bonus_attack_hd, damage_die, max_score,
  gold_dice, gold_per_level, move, slow_move, poison_hits, spell_range, surprise_chance, wander_chance, distance_dice,
  reaction_dice, morale_dice, usual_morale, typical_hits, typical_ac, typical_attacks, two_handed_bonus, missile_hits,
  fireball_hits_per_level, magic_loot_chance, sting_save, cast_save, neutral_from, friendly_from]
options:
  saves: [four, unified]
  extra_attacks: [auto, dice, damage]
  turning: [save, subtract]
tables: [floors, bestiary, boons, abilities, peoples, single_save, ranks, old_ac, bodies, strains, motives, sizes, weapons,
  swords, armours, gear, kits, looks, spells, wonders, given_names, family_names, pasts, needs, crews, reactions, doings,
  rooms, traps, loot, jobs, hirelings, old_damage]
keys:
  procedures.character.steps: [past, need, scores, people, heritage, levels, name, boons, kits, spells, purse, magic_sword,
    weapon, light, armour, shield, wonders, missile, gear]
  procedures.character.steps.heritage.steps: [swap, adjust]
  procedures.character.steps.levels.steps: [rolled, chosen]
  procedures.character.steps.name.steps: [given, family, whole]
  procedures.convert.steps: [copy, sort, strong, weak, bonus, attacks, armour]
  procedures.convert.steps.weak.steps: [pair, merge]
  procedures.stat_block.steps: [size, attacks, habits, look]
  procedures.old_monster.steps: [size, numbers, attacks]
  procedures.npc.steps: [person, numbers, attacks, words]
  procedures.foe.steps: [body, strain, monster, rival, motive, copy]
  procedures.foe.steps.monster.steps: [old, convert]
  procedures.encounter.steps: [where, who, convert, meet, doing, surprise, reaction]
  procedures.surprise.steps: [sides, result]
  procedures.reaction.steps: [total, reaction]
  procedures.morale.steps: [check]
  procedures.turning.steps: [show]
  procedures.treasure.steps: [loot, magic]
  procedures.treasure.steps.magic.steps: [sort, sword, wonder]
  procedures.job.steps: [client, task, catch, words]
  procedures.worked_monster.steps: [convert]
  chapters: [welcome, delvers, gear, saves, fights, magic, sparks, running, conversion, foes_to_order, bestiary, credits]
  chapters.welcome.panels: [pitch, needs, core, first_minute, marks]
  chapters.delvers.panels: [making, boon_table, baseline, lost_table, first_delver, score_odds, peoples, people_table,
    people_rulings, levels, level_rulings, ranks]
  chapters.gear.panels: [carrying, carrying_rulings, money, armour_table, armour_sum, weapon_table, gear_table, specialists,
    kit_table]
  chapters.saves.panels: [four_saves, one_save, other_save, save_table, save_rulings, poison]
  chapters.fights.panels: [attacking, hit_odds, surprise, blades, fight_rulings, brawl, order, healing, turning, turning_rulings,
    turning_odds]
  chapters.magic.panels: [casting, ready_table, casting_rulings, learning, spells_1, spells_2, spells_3, spells_4, borrowing,
    magic_items, item_rulings]
  chapters.sparks.panels: [sparking, past_table, crew_table, given_names, family_names]
  chapters.running.panels: [advice, job_table, exploring, meeting, floor_table, reaction_table, morale, hireling_table,
    stocking, room_table, trap_table, hoards, loot_table, wonder_table]
  chapters.conversion.panels: [converting, trading, worked, mismatch, quick_npcs, npc_example]
  chapters.conversion.panels.trading.panels: [dice_or_damage, old_ac_table, damage_table, conversion_rulings]
  chapters.foes_to_order.panels: [ordering, size_table, body_table, wild_foes, wily_foes, dead_foes, made_foes, rivals,
    finishing, ordered]
  chapters.bestiary.panels: [reading, threat, floor_1, floor_2, floor_3, floor_4, floor_5, floor_6]
  chapters.credits.panels: [options, words, thanks, blank]
  sheet.panels: [scores, fight, saves, weapons, gear, load, blank_load, tricks, spells, how]
  sheet.panels.spells.panels: [armoured, ready, unwritten]
  card.panels: [numbers, track, attacks, special, poison, turning, habits]
  referee.panels: [reminders, talk]
  quick_rules: [rolls, odds, saves, turn, load, magic, talk, level]
  mini: [start, fight, weapons, hurt, saves, gear, talk]
  mini.weapons.panels: [odds, tricks]
  mini.hurt.panels: [hits, armour]
  mini.talk.panels: [roll, reactions, turning]
  screen: [rolls, order, saves, meeting, reactions, turning, morale, exploring, rooms, floors, old_ac, loot, traps]
