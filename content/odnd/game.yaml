format: 1
title: ODND House Rules
tagline: Of war, worship and wizardry, and what lives in the margins
credit: After Sean F. Smith, “My ODND houserules” (2021)
author: Sean F. Smith’s rules, retold by rulepress
licence: We found no licence for Smith’s rules. Our words and art are under the MIT licence.
blurb: |
  Forty abbeys stand empty, and what lived in their margins has come down off the page.

  A whole game for two dice: 30 spells, 38 creatures, and a drowned abbey for tonight.
language: en-GB
levels: 10
look: {style: manuscript, colour: "#7a1f1a"}

options:
  roll_under:
    choices: [strict, inclusive]
    about: Whether an attack or morale roll that equals its target fails (strict) or succeeds (inclusive)
    says: {strict: an equal roll misses, inclusive: an equal roll hits}

values:
  # Characters
  high: 9                  # a score from here up earns its benefit
  hit_die: 1d6
  con_hp: 1
  capacity: 6
  knack: 1                 # what high STR or DEX adds to a warrior's c-mod
  ward: 1                  # what Worship adds to saves against undead and aberrants
  sense_yards: 20
  first_spells: 2
  spare_pulses: 1
  blood_price: 1           # hp for casting with no pulse, and again for casting above your level
  # Saves
  save: 10
  prepared: 8
  death: 10
  # Experience
  xp_per_gp: 10
  xp_per_milestone: 100
  xp_per_hd: 100
  # Combat
  bare_ac: 9
  acs: "[9, 8, 7, 6, 5, 4, 3, 2]"
  damage: 1d6
  two_hands: 1
  two_weapons: 1
  # The highest roll that succeeds is the target less `short`.
  short: 1 if options.roll_under == "strict" else 0
  under: '"under" if options.roll_under == "strict" else "at or under"'
  # Encounters
  lead: 3
  distance: 10
  # Ours
  move: 12
  fist: 1d3
  spell_yards: 20
  foe_cmod_cap: 5
  hoard_gp: 5
  load_gp: 100             # so many coins are one thing to carry
  savings_xp: 100          # a veteran has kept 1d6 gp for every so many xp
  light_yards: 10
  dark: -2                 # to c-mod, against a foe who is unseen or behind cover
  typical_hp: 6            # of a new character, allowing for the wound at 0 hp
  typical_ac: 5
  typical_cmod: 1
  typical_damage: 4        # a hit, allowing for those who use both hands

party:
  wishes: [estate]
  words:
    estate: [class]
    War: [fighter, warrior, fighting man, weapon user, soldier, knight, barbarian, ranger, martial, tank]
    Worship: [cleric, priest, priestess, healer, holy]
    Wizardry: [wizard, magic user, mage, magic, magician, MU, caster, spellcaster, sorcerer, sorceress, witch, warlock]
  unique: [name]
  spread: [calling, errand]
  prefer:
    war: count(party, it.estate == "War") >= 1 or count(party) < 3
    worship: count(party, it.estate == "Worship") >= 1 or count(party) < 3
    wizardry: count(party, it.estate == "Wizardry") >= 1 or count(party) < 3
    mixed: max(tables.estates, count(party, it.estate == outer.name)) <= ceil(count(party) / 2) or count(party) < 5
    light: count(party, count(it.items, it.light) > 0) >= 1 or count(party) < 2
    mail: count(party, "Leather" in it.items) <= ceil(count(party) / 3)
