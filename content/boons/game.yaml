format: 1
title: Boons and Hits
tagline: Grab a fistful of d6. The money is downstairs.
credit: After an untitled blog post on OD&D with d6s and hits, author unknown
author: The rulepress project, after an unknown author
licence: We found no licence for the post. Our words and art are under the MIT licence.
blurb: |
  When a street in Ormolu goes bankrupt, the city roofs it over and builds a louder one on top. The stock is still on
  the shelves. So are some of the staff.

  A whole dungeon game for six-sided dice: no classes, no hit points, and a job for tonight.
language: en-GB
look: {style: pips, colour: "#17508c"}

options:
  saves:
    choices: [four, unified]
    says: {four: four saves, unified: one save by level}
    about: Save with Force, Stealth, Find and Will, or with one number set by level.
  extra_attacks:
    choices: [auto, dice, damage]
    says:
      auto: bonus attacks to suit each monster
      dice: monsters’ bonus attacks as dice
      damage: monsters’ bonus attacks as damage
    about: A big monster’s bonus attacks come as more dice or as more damage; auto gives damage to poisoners alone.
  turning:
    choices: [save, subtract]
    says: {save: undead save against turning, subtract: undead saves come off turning rolls}
    about: The undead leader rolls a save against turning, or takes its save off your roll.

values:
  # From the source
  score_dice: 2d6 + 2
  base_ac: 2
  max_ac: 5
  base_save: 1
  best_chance: 5
  death_penalty: 1
  belt: 2
  pack: 6
  kit_chance: 2
  ready_top: 1
  ready_lower: 3
  surprise_dice: 3
  people_bonus: 1
  bonus_attack_hd: "[4, 7, 10]"
  damage_die: 1d6
  # Our rulings and additions
  max_score: 18
  gold_dice: 3d6 * 10
  gold_per_level: 40
  xp_per_gold_saved: 10  # a veteran has spent the rest
  mercy_chance: 3
  move: 12
  slow_move: 9
  poison_hits: 2
  spell_range: 20
  surprise_chance: 2
  wander_chance: 1
  distance_dice: 2d6 * 3
  reaction_dice: 2d6
  morale_dice: 2d6
  usual_morale: 7
  # The new delver against whom threat is measured. The attacks allow for Force.
  typical_hits: 3
  typical_ac: 4
  typical_attacks: 1.25

party:
  wishes: [people]
  types:  # there are no classes, but these are what players mean by them
    Caster: spell_level > 0
    Bruiser: hits >= 4
    Specialist: count(items, it.picked) > 0
  words:
    people: [race, ancestry, species, kin, folk]
    hits: [hp, hit points]
    Caster: [wizard, magic user, mage, magic, magician, MU, spellcaster, sorcerer, sorceress, witch, warlock]
    Bruiser: [fighter, warrior, fighting man, weapon user, soldier, knight, barbarian, martial, tank]
    Specialist: [thief, rogue, expert, burglar, scout]
    Dwarf: [dwarves, dwarven]
    Elf: [elves, elven, elvish]
    Hobbit: [halfling]
  unique: [name]
  spread: [past, need]
  prefer:
    caster: count(party, it.spell_level > 0) >= 1
    bruiser: count(party, it.hits >= 4) >= 1
    specialist: count(party, count(it.items, it.picked) > 0) >= 1
