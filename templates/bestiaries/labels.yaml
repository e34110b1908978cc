# How books spell each stat. Case, full stops and the spaces between words make no difference, except under `terse`.
# A stat is used, or `kept` as text on the card, or `dropped`. Alignment, treasure, intelligence and terrain are dropped
# with a note.

# Labels that may stand anywhere in a stat block.
labels:
  hd: [hd, hit dice, hit die]
  level: [lv, lvl]
  hp: [hp, hps, hit points, hit point, hit pts, hit protection]
  ac: [ac, armor class, armour class, armor, armour, dac]
  aac: [aac, ascending ac, asc ac, ascending armor class, ascending armour class]
  attacks: [attack, attacks, atk, atks, att, atts, attk, "# at", "# ats", "# att", "# atk", "# attacks", "# of attacks",
    no attacks, no of attacks, no of attack, no of att, num attacks, num of attacks, number of attacks, attacks / round]
  damage: [damage, dmg, dam, dg, damage / attack, damage / attacks, damage / att, dmg / att, damage per attack]
  actions: [act, action dice, action die]
  move: [move, movement, movement rate, mv, mov, speed]
  morale: [morale, ml, mor, mrl]
  appearing: [appearing, no appearing, num appearing, number appearing, "# appearing", no app, "# app", no enc, "# enc",
    no encountered, number encountered, "# encountered"]
  special: [special, specials, special ability, special abilities, special attack, special attacks, special defense,
    special defenses, special defence, special defences, special qualities]
  alignment: [alignment, align]
  treasure: [treasure, treasure type, tt, hoard, hoard class, hc]
  dropped: [save, saves, save as, saves as, saving throw, saving throws, sv, thac0, thaco, cl / xp, cl, challenge level,
    challenge level / xp, hde / xp, hde, level / xp, level / xp value, level / x p value, xp, xp value, x p value, exp,
    xpv, init, initiative, attack bonus, bhb]

# Labels that are also words or letters, and so count only as they are typed here.
terse:
  level: [Level]
  attacks: [AT]
  damage: [D]
  appearing: [NA]
  special: [SA, SD, SP]
  alignment: [AL]
  kept: [MR, SZ]
  intelligence: [Int]
  dropped: [ST, AB, S, Crit, STR, DEX, CON, INT, WIS, CHA]

# Labels that count only where they start a line or have a colon.
lines:
  name: [name]
  kind: [kind, type, monster type, creature type]
  special: [abilities, note, notes, traits]
  kept: [size, magic resistance, psionic ability, psionics, attack / defense modes]
  intelligence: [intelligence]
  terrain: [climate / terrain]
  dropped: [frequency, rarity, "% in lair", lair probability, organization, organisation, activity cycle, diet, experience,
    experience points, to hit]

# Headings of columns and keys of JSON or YAML, beside all of the above.
headings:
  name: [names, monster, monsters, monster name, creature, creatures, creature name, foe, foes, foe name, enemy,
    enemy name, beast, beasts, npc, npcs, npc name]
  ac: [descending ac, ac descending, ac desc, ac aac]
  aac: [ac ascending, ac asc]
  appearing: [encountered, num app, number app, number enc]
  move: [moves]
  image: [image, picture]
  special: [description, talents, features, actions]
  dropped: [strength, dexterity, constitution, wisdom, charisma, stats, slug, id, layout, statblock, permalink,
    nav order, nav exclude, parent, grand parent, redirect from, search exclude, has children, cssclass, cssclasses,
    aliases, columns, tags, source, page]

# The keys of a stat that JSON or YAML gives in parts, as in `hd: {count: 4, bonus: 1}`.
parts:
  value: [value, count, number, num, dice, base, amount, hd, hit dice, formula, roll]
  die: [die, sides, size, die size, faces]
  bonus: [bonus, modifier, mod, plus]
  hp: [hp, hit points, average, average hp, avg, avg hp, fixed hp]
  dropped: [asterisks, stars, special, specials]

# Spellings of one field, of which a game may have any.
alike: [[armor, armour], [wil, will, willpower], [str, strength], [dex, dexterity]]

# Labels that together mark a style. All of these have ascending AC.
styles:
  Shadowdark: [lv, atk]
  DCC: [init, act]

# What a book writes where a foe has none of something.
nothing: [none, nil, n/a, na, "no", standard]

# Headings that name no foe.
sections: [stat, value, attribute, stats, statistics, stat block, statblock, game statistics, description, combat, abilities, special, specials,
  special abilities, traits, actions, notes, monsters, monster descriptions, bestiary, creatures, contents, index]

# Labelled paragraphs that are prose, and no rule for the card.
essays: [description, combat, habitat / society, ecology, appearance, history, source, see also, tags, credits,
  general information, physical description, category, categories]

# Foes that belong under a heading although their names do not hold it, by how a word of the name starts.
families:
  lycanthrope: [were, swine]
  cat: [lion, panther, tiger, leopard, jaguar, cheetah, lynx]
  snake: [viper, cobra, python, rattler, adder, asp]
  spider: [widow, tarant]
  lizard: [draco, gecko, chameleon, tuatara]
  fish: [bass, piranha, sturgeon]
  whale: [narwhal, orca]

# Words that tell one sort of a foe from another, and are no name alone: "Black" under "Bear".
sorts: [tiny, small, medium, large, huge, giant, great, greater, intermediate, lesser, major, minor, common, normal, ordinary, dire,
  young, adult, old, elder, ancient, male, female, wild, war, riding, draft, draught, light, heavy, black, white, red,
  green, blue, brown, grey, gray, yellow, gold, silver, bronze, brass, copper, amber, bone, clay, flesh, iron, stone,
  wood, crystal, rock, air, earth, fire, water, ice, frost, cloud, storm, hill, mountain, cave, sea, polar, grizzly,
  freshwater, saltwater, marine, aquatic, poisonous, spitting, flying, worker, soldier, warrior, queen, king, leader]
