values: [old_body, old_morale, old_best, edge, under, stat_dice, luck_dice, stat_words, luck_words, hp_die, purse_dice,
  purse_times, body_per_dv, will_per_language, years_per_luck, shield_dv, shield_block, cover_dv, both_hands, heavy_damage,
  knocked_out, silver_per_gold, coins_per_slot, bubbles, bubble_price, xp_per_hd, foe_hp, boss_hp, surprise_in_6, distance_inside,
  distance_outside, distance_times, typical_hd, typical_hp, typical_av, typical_dv, typical_damage, hoard_dice, hoard_times]
options:
  roll_under: [strict, inclusive]
  shield_dv: [after-cap, within-cap]
tables: [awards, blows, gossip, dead_letters, classes, backgrounds, bestiary, old_armour, kind_words, hefts, weapons,
  armours, gear, belongings, expenses, given_names, family_names, languages, gods, quirks, reasons, news, sizes, shapes,
  tempers, boss_tricks, motives, lights, threats, reactions, encounters, doings, fumbles, treasures, spells, corruption]
keys:
  procedures.character.steps: [scores, start, background, quirk, reason, class, spells, mother_tongue, other_tongues,
    name, make_room, weapon, bag, light, food, armour, shield, second_weapon, tool, treat, god]
  procedures.character.steps.name.steps: [given, family, whole]
  procedures.stat_block.steps: [health, arm, guess_kind, company]
  procedures.foe.steps: [shape, temper, motive, size, numbers, trick, words]
  procedures.convert.steps: [numbers, armour, words]
  procedures.encounter.steps: [danger, check, who, foe, doing, distance, surprise, reaction]
  procedures.distance.steps: [distance]
  procedures.surprise.steps: [each_side]
  procedures.reaction.steps: [mood]
  procedures.light.steps: [kind, burn]
  procedures.morale.steps: [check]
  procedures.treasure.steps: [coin, find]
  chapters: [welcome, characters, road, battle, weapons, magic, goods, refereeing, foes, bestiary, adventure, lives, credits]
  chapters.welcome.panels: [opening, rolling, under_ruling, marks, mark_ruling, mark_added]
  chapters.characters.panels: [making, stats, stat_charts, luck_ruling, luck_example, backgrounds, classes, class_ruling,
    making_example, experience, awards, funerals, experience_ruling]
  chapters.characters.panels.stat_charts.row: [body_chart, luck_chart]
  chapters.road.panels: [time, movement, scale_ruling, rest, ailments]
  chapters.battle.panels: [rounds, attacks, attack_ruling, attack_example, hit_odds, armour, armour_table, shields, shield_ruling,
    shield_odds, grappling, grapple_ruling, scuffles, fumbles, death, death_ruling]
  chapters.weapons.panels: [light_weapons, medium_weapons, heavy_weapons, weapon_ruling, missiles, missile_table, missile_ruling]
  chapters.magic.panels: [casting, casting_ruling, casting_example, keep_odds, spell_list, corruption]
  chapters.magic.panels.spell_list.panels: [spell_notes, spell_table]
  chapters.goods.panels: [carrying, slot_ruling, bubbles, gear, symbols, gear_ruling, sundries]
  chapters.refereeing.panels: [advice, light, light_table, measuring, encounters, threat_table, reaction, reaction_odds,
    morale, referee_ruling, encounter_example, doings, encounter_table, hoards]
  chapters.refereeing.panels.reaction_odds.row: [reaction_table, reaction_chart]
  chapters.refereeing.panels.hoards.panels: [treasure, treasure_table]
  chapters.foes.panels: [reading_foes, threat_rating, own_foes, conversion]
  chapters.foes.panels.own_foes.panels: [inventing, size_table]
  chapters.foes.panels.conversion.panels: [converting, old_armour]
  chapters.bestiary.panels: [beastfolk, menaces, company]
  chapters.adventure.panels: [hook, gossip, tower, ending, dead_letters]
  chapters.lives.panels: [reasons, quirks, names, tongues, gods, news, blank_sheet]
  chapters.credits.panels: [options, thanks]
  sheet.panels: [stats, defence, attacks, spells, casting, carried, uses, purse, play]
  card.panels: [stats, health, attack, flurry, traits, special, move, wants]
  referee.panels: [pace, reasons]
  quick_rules: [quick_rolls, quick_battle, quick_armour, quick_weapons, quick_magic, quick_road, quick_referee]
  mini: [mini_rolls, mini_battle, mini_weapons, mini_cover, mini_traits, mini_armour, mini_shield, mini_magic, mini_death,
    mini_goods, mini_gear, mini_time, mini_awards, mini_levels, mini_making]
  screen: [screen_rolls, screen_armour, screen_fumbles, screen_time, screen_threats, screen_meeting, screen_who, screen_reaction,
    screen_light, screen_awards, screen_spells, screen_corruption]
