format: 1
title: Oldheads
tagline: Adventure for those who have left it rather late
credit: After “Oldheads”, author unknown, in our own words.
author: Retold by the rulepress project
licence: We found no licence for the original. Our words and art are MIT-licensed.
blurb: >-
  Your knees are bad, your friends are thinning out, and nobody has written a song about you. There is still time,
  though not a great deal. Bring a d20.
language: en-GB
look: {style: woodcut}

options:
  roll_under:
    choices: [strict, inclusive]
    about: Whether a check or save that equals the stat passes. An attack that equals AV is a clash either way.
    says: {strict: a roll that equals the stat fails, inclusive: a roll that equals the stat passes}
  shield_dv:
    choices: [after-cap, within-cap]
    about: Whether a shield’s DV is added after the armour’s Max DV, or is held to it.
    says: {after-cap: shields add DV in any armour, within-cap: shields are held to Max DV}
  first_hp:
    choices: [rolled, full]
    about: Whether the first HD is rolled or counts in full. Full is ours, and is a kinder start for conventions.
    says: {rolled: all Hp rolled, full: "a kinder start, with the first HD in full"}

values:
  # A check passes when 1d20 < stat + edge.
  edge: 1 if options.roll_under == "inclusive" else 0
  under: ("at or under" if options.roll_under == "inclusive" else "under")

  stat_dice: 4d6kl3
  luck_dice: 4d6kh3
  # House rules that change the dice get notation in place of the words.
  stat_words: ("4d6 and add the lowest three" if text(values.stat_dice) == "4d6kl3" else values.stat_dice)
  luck_words: ("4d6 and add the highest three" if text(values.luck_dice) == "4d6kh3" else values.luck_dice)
  hp_die: 6
  purse_dice: 2d6
  purse_times: 50
  # Ours: the gold that a veteran has put by for each HD after the first, and the HD that bring a keepsake.
  savings_dice: 1d4
  keepsake_hds: "[2, 5]"
  body_per_dv: 4
  will_per_language: 4
  years_per_luck: 5

  shield_dv: 1
  shield_block: 1d6
  cover_dv: 2
  both_hands: 2
  heavy_damage: 1d8ra4
  knocked_out: 1d6

  silver_per_gold: 100
  coins_per_slot: 100
  bubbles: 3
  bubble_price: 25
  xp_per_hd: 10

  foe_hp: 3
  boss_hp: 6
  surprise_in_6: 2
  distance_inside: 1d6
  distance_outside: 2d6
  distance_times: 10

  # The new oldhead against whom a foe’s threat is measured. The Hp allow for shields and the save at 0.
  typical_hd: 1
  typical_hp: 6
  typical_av: 10
  typical_dv: 2
  typical_damage: 1d6 + 1

party:
  wishes: [class, background]
  words:
    background: [trade, job, profession, occupation]
    Weapon User: [fighter, warrior, weapon, weapons, fighting man, soldier, knight, barbarian, ranger, martial, melee, tank]
    Magic User: [wizard, mage, magic, magician, MU, caster, spellcaster, sorcerer, sorceress, witch, warlock]
  unique: [name]
  spread: [background, quirk, reason]
  prefer:
    caster: count(party, it.class.casts) >= max(1, count(party) // 3)
    fighter: count(party, not it.class.casts) >= max(1, count(party) // 3)
    light: count(party, count(it.items, it.light)) >= 1
    own_spell: >-
      count(distinct(map(filter(party, it.spells), first(it.spells).name))) >= min(4, count(party, it.spells))
