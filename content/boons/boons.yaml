# The table of boons. The source showed it as a picture that we do not have, so this is a reconstruction and none of
# its thresholds is the author's. Replace this file and the characters, sheets, odds and zine all follow.
#
# A character gets every row whose `at` is no higher than their `score` (str, int, wis, dex, con or cha). The columns
# add up, except `spell_level`, of which the highest counts. `kits` is "+ Items". Names are free, but must differ.
values:
  base_hits: 1
  base_attacks: 1

tables:
  boons:
    title: Boons
    origin: added
    columns: {score: text, at: 0, hits: 0, attacks: 0, ac: 0, force: 0, stealth: 0, find: 0, will: 0, kits: 0, spell_level: 0}
    rows:
      - {name: STR 10, score: str, at: 10, force: 1}
      - {name: STR 13, score: str, at: 13, force: 1}
      - {name: STR 16, score: str, at: 16, force: 1}

      - {name: INT 11, score: int, at: 11, spell_level: 1}
      - {name: INT 13, score: int, at: 13, spell_level: 2}
      - {name: INT 15, score: int, at: 15, spell_level: 3}
      - {name: INT 17, score: int, at: 17, spell_level: 4}

      - {name: WIS 9, score: wis, at: 9, kits: 1}
      - {name: WIS 10, score: wis, at: 10, find: 1}
      - {name: WIS 11, score: wis, at: 11, kits: 1}
      - {name: WIS 13, score: wis, at: 13, find: 1}
      - {name: WIS 14, score: wis, at: 14, kits: 1}
      - {name: WIS 16, score: wis, at: 16, find: 1}
      - {name: WIS 17, score: wis, at: 17, kits: 1}

      - {name: DEX 10, score: dex, at: 10, stealth: 1}
      - {name: DEX 12, score: dex, at: 12, ac: 1}
      - {name: DEX 13, score: dex, at: 13, stealth: 1}
      - {name: DEX 15, score: dex, at: 15, ac: 1}
      - {name: DEX 16, score: dex, at: 16, stealth: 1}

      - {name: CON 8, score: con, at: 8, hits: 1}
      - {name: CON 10, score: con, at: 10, hits: 1}
      - {name: CON 12, score: con, at: 12, hits: 1, attacks: 1}
      - {name: CON 13, score: con, at: 13, hits: 1}
      - {name: CON 14, score: con, at: 14, hits: 1}
      - {name: CON 15, score: con, at: 15, hits: 1, attacks: 1}
      - {name: CON 16, score: con, at: 16, hits: 1}
      - {name: CON 17, score: con, at: 17, hits: 1}
      - {name: CON 18, score: con, at: 18, hits: 1, attacks: 1}

      - {name: CHA 10, score: cha, at: 10, will: 1}
      - {name: CHA 13, score: cha, at: 13, will: 1}
      - {name: CHA 16, score: cha, at: 16, will: 1}
