# The words inside stats. A plural counts as its singular.

# Attacks that wound, and so deal 1d6 where the book gives no damage.
weapons: [weapon, attack, sword, longsword, shortsword, broadsword, greatsword, rapier, sabre, saber, cutlass, scimitar,
  falchion, blade, axe, battleaxe, handaxe, greataxe, hatchet, bow, longbow, shortbow, crossbow, spear, dagger, knife,
  club, greatclub, cudgel, mace, hammer, warhammer, maul, flail, morningstar, staff, quarterstaff, lance, pike, halberd,
  glaive, polearm, scythe, sickle, pick, pitchfork, whip, sling, javelin, arrow, dart, trident, harpoon, pistol, musket,
  bite, claw, talon, beak, peck, fist, hoof, kick, horn, gore, tusk, butt, pincer, slam, strike, punch, tail, sting]

# Attacks that a list of damages may pass over.
effects: [gaze, breath, spell, special, magic, spray, spit, web, ray, roar, song, wail, shriek, howl, hug, charm, fear]

plurals: {hooves: hoof, knives: knife, staves: staff, antennae: antenna, teeth: tooth, feet: foot, axes: axe,
  cutlasses: cutlass, wolves: wolf, elves: elf, dwarves: dwarf}

numbers: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]

# Words that start a remark on an attack, and no further attack.
remarks: [see, each, all, both, if, but, save, only, per, when, usually, plus, then, range, reach, dc, "no"]

# After a bonus, these show it to be a bonus to hit.
to_hit: [melee, ranged, missile, fire, to, hit]

# Words that only hold a routine together.
joining: [a, an, and, or, plus, x, by, as, for, from, with, of, doing, dealing, each, all, both, per, up, to, damage, dmg, hp, hit,
  point, pt, attack, weapon, type, usually, typically, often]

# Dice before these are no damage: "1d4 Strength", "2d4 turns".
not_damage: [str, dex, con, int, wis, cha, strength, dexterity, constitution, intelligence, wisdom, charisma, stamina,
  level, round, turn, hour, day, year, ft, feet, hull]

# The dice that books use.
sides: [2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30, 100]

# Descending AC. A shield is one better.
armour: {none: 9, unarmored: 9, unarmoured: 9, padded: 8, leather: 7, hide: 7, studded: 6, scale: 6, ring: 6, chain: 5,
  chainmail: 5, mail: 5, banded: 4, splint: 4, plate: 3, platemail: 3}

# Ways to move, and the books' words for each.
modes:
  walk: [walk, walking, ground, land]
  fly: [fly, flying, flies, flight, fl]
  swim: [swim, swimming, swims, sw, water]
  climb: [climb, climbing, climbs, cl]
  burrow: [burrow, burrowing, burrows, br, tunnel, tunnelling, tunneling, dig, digging]
  glide: [glide, gliding]
  leap: [leap, leaping, hop, hopping, jump, jumping, jp]
  web: [web, webs, wb]
  unarmoured: [unarmored, unarmoured]
  in human form: [human form, as human]

# Moves given in words, where 12 is a man's. The first that fits is taken.
paces: {triple near: 36, double near: 24, near: 12, close: 3, far: 36, half: 6, twice: 24, double: 24, standard: 12,
  normal: 12, unencumbered: 12, human: 12, man: 12}

# Morale given in words, on the scale of 2 to 12.
morale: {unreliable: 2, unsteady: 3, average: 5, steady: 7, elite: 8, champion: 9, fanatic: 10, fearless: 12}

# What stands for a class before its level, as in 'F2' and 'Clr5'.
classes: [F, C, T, M, MU, D, E, H, R, P, Ftr, Clr, Thf, Mag, Wiz, Rgr, Pal, Drd, Asn, Mnk, Fighter, Cleric, Thief,
  Magic-User, Dwarf, Elf, Halfling]

# With these alone beside its letters, treasure is a reference to the book's tables.
treasure: [each, lair, only, special, below, individual, plus, type, incidental, standard, carried, group, none]

# An alignment with one of these stays on the card, as spells and clerics act on it.
telling: [evil]

# Capitals that stay so in a name.
initials: [HD, NPC, AC, II, III, IV, VI, VII, VIII, IX]

# Words that keep their hyphen when a line ends on it.
hyphened: [non, two, one, half, self, magic, spell, to, man, well]
