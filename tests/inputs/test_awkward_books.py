"""What printed books do that a tidy stat block does not."""

import pytest

import generator as rp
from generator.inputs.foes.fields import Fields
from generator.inputs.foes.names import unshouted
from generator.inputs.foes.shelf import read_foes

IMP = "AC 7 [12], HD 2 (9hp), Att 1 × bite (1d4), MV 60' (20'), ML 7"
MOTH = "AC 12, HP 9, ATK 1 bite +2 (1d6) or 1 spit (near) +4 (2d4), MV near, S +1, D +0, AL N, LV 2"


@pytest.fixture
def read(tmp_path):
    def read(text, name="book.txt", **columns):
        (tmp_path / name).write_text(text, encoding="utf-8")
        book = read_foes(tmp_path / name, Fields({"grit": "number"}, ["grit"], columns=columns))
        assert not book.errors
        return book

    return read


def each(book, key):
    return [foe.values[key] for foe in book.foes]


def blows(book):
    return [(attack["name"], attack["damage"]) for attack in book.foes[0].values["attacks"]]


def doubts(book):
    return [notice.cause for notice in book.notices if notice.severity == "doubt"]


def listed(attacks, damage, hd="4"):
    return f"Fen Thing\nArmor Class: 14\nHit Dice: {hd}\nNo. of Attacks: {attacks}\nDamage: {damage}\nMorale: 8\n"


@pytest.mark.parametrize(
    ("attacks", "damage", "expected"),
    [
        ("– 2 hooves, 1 horn –", "1d4 hoof, 1d8 horn", [("hoof", "1d4"), ("hoof", "1d4"), ("horn", "1d8")]),
        ("1 bite or 1 breath, 1 tail", "2d6 bite 9d8 breath 1d6 tail", [("bite", "2d6"), ("tail", "1d6")]),
        ("1 bite (1 hug)", "1d8 bite, 2d8 hug", [("bite", "1d8")]),
        ("2 claws", "1d4 claw, more legs if a claw hits", [("claw", "1d4"), ("claw", "1d4")]),
    ],
)
def test_lists_of_damage(read, attacks, damage, expected):
    assert blows(read(listed(attacks, damage))) == expected


def test_a_damage_for_each_size_is_not_one_for_each_blow(read):
    book = read(listed("3 slams", "1d4, 1d6, or 1d8", hd="2, 4, or 6"))
    assert blows(book) == [("slam", "1d4")] * 3


def test_a_description_that_gives_a_leaders_numbers_is_prose(read):
    prose = (
        "In a lair of thirty or more there will be a headman of\n"
        "6+1 HD (400 XP) with AC 16 (11) and a +2 bonus to damage.\n"
        "One in ten of the others is a corporal (AC 15, 3 HD, Sv F3, XP 90).\n"
        "At 0 HP the headman falls, and his folk will flee from\nanyone with 4 HD or more.\n"
        "The headman keeps a few hounds at the door of his hall\n(each with 2 HD+2 and +2 to attack and damage).\n"
    )
    book = read(listed("1 spear", "1d6") + prose + listed("1 bite", "1d4").replace("Fen", "Weir"))
    assert each(book, "name") == ["Fen Thing", "Weir Thing"]


@pytest.mark.parametrize(
    ("description", "is_doubted"),
    [
        ("Sly, damp creatures\nthat live under weirs.", False),
        ("They swim up from the caves of the\nUnderworld", False),
        ("They are often seen in haunted\nMirkmere", True),
    ],
)
def test_a_line_of_a_description_is_not_the_name(read, description, is_doubted):
    book = read(f"Reed Imp\n{description}\n{IMP}\n")
    assert each(book, "name") == ["Reed Imp"]
    assert bool(doubts(book)) == is_doubted


def test_wrapped_cells_side_by_side(read):
    book = read(
        "Elemental, Mud\nLesser Greater\nArmor Class: 14 16\nHit Dice: 4 8\nNo. of Attacks: 1 slam 1 slam\n"
        "Damage: 1d6 2d6\nNo. Appearing: 2d6, Lair 1d4, Lair\n4d6 1d8\nSpecial: Mires 1-4 Mires 2-8\n"
    )
    assert each(book, "name") == ["Elemental, Mud, Lesser", "Elemental, Mud, Greater"]
    assert each(book, "appearing") == ["2d6, Lair 4d6", "1d4, Lair 1d8"]
    assert each(book, "special") == ["Mires 1-4.", "Mires 2-8."]


def test_a_family_shares_its_specials_and_a_web_pages_footer_is_none(read):
    book = read(
        f"Lycanthrope\n▶ Silver: Nothing else harms it.\nWereotter\n{IMP}\n"
        f'Retrieved from "https://example.org/otter"\nMoth\n{IMP}\nCategory: Foes\n'
    )
    assert each(book, "special") == ["Silver: Nothing else harms it.", ""]


def test_people_in_an_adventure(read):
    book = read(
        '3. GATE HOUSE: Four lookouts (AC 7; MV 12"; HD 1; hp 5x2, 4, 3; #AT 1; D 1-6) doze here.\n\n'
        'Reeve: AC 4; F3; hp 16; #AT 1; D 1-8; MV 9"\n'
    )
    assert each(book, "name") == ["Lookouts", "Reeve"]
    assert each(book, "hd") == [1, 3]
    assert (each(book, "appearing")[0], each(book, "hps")[0]) == ("4", [5, 5, 4, 3])


def test_an_attack_with_no_label_after_the_move(read):
    book = read("Wax Monk: Unarmored, 2 Hit Dice, Move 90' ground, 1 censer attack for 1d6 damage, Morale 12.\n")
    assert (each(book, "ac"), each(book, "speed"), blows(book)) == ([9], [9], [("censer", "1d6")])
    assert not doubts(book)


def test_strips_of_stats_in_a_callout(read):
    book = read(
        "> [!monster] Bog Moth\n>\n> | AC | HP | MV | LV |\n> |:-:|:-:|:-:|:-:|\n> | 11 | 9 | near | 2 |\n>\n"
        "> | STR | DEX | CON |\n> |---|---|---|\n> | +1 | +0 | +2 |\n>\n> **Attacks:** 2 claw +4 (1d8)\n",
        "Bog Moth.md",
    )
    assert (each(book, "hd"), each(book, "ac"), blows(book)) == ([2], [8], [("claw", "1d8")] * 2)


def test_a_card_has_no_bonus_to_hit_and_no_shouting(read):
    book = read(f"MOTH OF THE FENS\n{MOTH}\n")
    assert each(book, "name") == ["Moth of the Fens"]
    assert each(book, "special") == ["Or attacks with: 1 spit (near) (2d4)."]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [("GIANT, Hill", "Giant, Hill"), ("HAG'S CAT (3 HD)", "Hag's Cat (3 HD)"), ("Ogre MK II", "Ogre MK II")],
)
def test_capitals(typed, printed):
    assert unshouted(typed) == printed


def test_what_is_left_off_is_told_once_and_can_be_had(read):
    text = f"Imp: {IMP}, AL Chaotic, TT B\nRich Imp: {IMP}, AL Lawful, TT a garnet ring\n"
    book = read(text)
    assert each(book, "special") == ["", "Treasure: a garnet ring."]
    told = [notice.cause for notice in book.notices if notice.kind == "left off"]
    assert told == ["left off the cards, and kept in the save: alignment and treasure"]
    assert each(read(f"Imp: {IMP}, AL Lawful evil"), "special") == ["Alignment: Lawful evil."]
    assert each(read(text, AL="text"), "special")[0] == "AL: Chaotic."


def test_a_refusal_shows_the_other_foes_doubts(tmp_path, oldheads):
    (tmp_path / "foes.txt").write_text("Imp: HD x; AC 7; Atk bite (1d4)\nMoth: HD 1; AC 7; Atk bite (110)\n")
    with pytest.raises(rp.UserError) as refusal:
        rp.deck(oldheads, file=tmp_path / "foes.txt")
    assert [(each.subject, each.severity) for each in refusal.value.problems[:2]] == [
        ("Imp", "error"),
        ("Moth", "doubt"),
    ]


@pytest.mark.parametrize("link", ['---\nimage: "[[moth.png]]"\n---\n', "![[moth.png|200]]\n"])
def test_a_notebooks_picture_is_found_by_its_name(tmp_path, oldheads, link):
    from PIL import Image

    for folder in (".obsidian", "foes", "pictures"):
        (tmp_path / folder).mkdir()
    Image.new("L", (600, 600)).save(tmp_path / "pictures/moth.png")
    (tmp_path / "foes/Moth.md").write_text(f"{link}# Moth\n{MOTH}\n")
    deck = rp.deck(oldheads, file=tmp_path / "foes/Moth.md")
    assert deck.records[0]["image"].endswith("moth.png")
    assert not [each for each in deck.problems if each.severity == "doubt"]


def test_hit_points_with_boxes_to_tick(read):
    book = read(
        "3 Imps: AC 13, HD 1d4 HP, #At 1 spear, Dam 1d4, Mv 20', Sv NM, Ml 6\nHP 4 ☐☐☐☐\n3 ☐☐☐\n2 ☐☐\n\n"
        "1 Bog Ape: AC 14, HD 4, #At 2 claws, Dam 1d4/1d4, Mv 40', Sv F4, Ml 7\n"
    )
    assert each(book, "name") == ["Imps", "Bog Ape"]
    assert each(book, "hps") == [[4, 3, 2], []]


def test_stats_that_a_special_mentions_make_no_foe(read):
    book = read(
        f"# Shifter\n{IMP}\n\n- **Forms:**\n  1. **Wolf:** Att 1 × bite (2d4), MV 150'. AC, HD, morale as above.\n",
        "a.md",
    )
    assert each(book, "name") == ["Shifter"]
    assert "Wolf: Att 1 × bite (2d4)" in each(book, "special")[0]


def test_a_name_on_two_lines_over_a_description_that_looks_filed(read):
    book = read(f"OLD MOTH\nOF THE FENS\nDusty, grey-winged\nand slow.\n{MOTH}\n")
    assert each(book, "name") == ["Old Moth of the Fens"]


def test_a_definition_list_and_a_way_to_move_on_its_own_line(read):
    book = read(
        "# Imp\nArmour Class\n: 5\n\nHit Dice\n: 2\n\nMove: 60' (20')\nMorale: 7\nFlying: 150' (50')\nXP: 9\n", "a.md"
    )
    assert each(book, "moves") == [[{"name": "", "speed": 6}, {"name": "fly", "speed": 15}]]


def test_dice_outrank_by_weapon(read):
    assert blows(read(listed("1", "By weapon or 1-10"))) == [("attack", "1d10")]


def test_a_wrapped_plus_is_no_bullet(read):
    book = read("Adder\nAC 8 [11], HD 1, Att 1 × bite (1d6\n+ poison), MV 90' (30'), ML 8\n")
    assert (blows(book), each(book, "morale")) == ([("bite", "1d6")], [8])


def test_a_special_named_as_a_stat_does_not_swallow_the_next_name(read):
    hoard = "▶ Hoard: It has treasure only when it is\nfound at home."
    book = read(f"Imp\n{IMP}\n▶ Sly: It hides.\n{hoard}\nGold Moth\nIt glitters by night and\nby day.\n{IMP}\n")
    assert each(book, "name") == ["Imp", "Gold Moth"]
    assert each(book, "special")[0].endswith("found at home.")


def test_a_list_beside_its_licence(read):
    book = read('{"meta": {"licence": "CC0"}, "data": [{"name": "Imp", "hd": 1, "ac": 7}]}', "foes.json")
    assert each(book, "name") == ["Imp"]


@pytest.mark.parametrize(
    "point", [f"Chief: {IMP}", f"Pet: One has a toad. Toad: {IMP}", f"Pet: One has a toad ({IMP})."]
)
def test_a_special_that_holds_stats_is_no_foe(read, point):
    book = read(f"Imp\n{IMP}\n▶ {point}\n▶ Blind: Hunts by smell.\n")
    assert each(book, "name") == ["Imp"]
    assert "HD 2 (9hp)" in each(book, "special")[0]
    assert each(book, "special")[0].endswith("Blind: Hunts by smell.")
    assert any("stay among its specials" in notice.cause for notice in book.notices)


def test_a_special_that_holds_stats_on_several_lines(read):
    points = (
        "▶ Led: By one with\n8hp. It is cruel.\n▶ Guard: AC 4, HD 3, Att 1 ×\naxe (1d8),\nML 9, XP 35\n▶ Shy: Hides."
    )
    book = read(f"Imp\n{IMP}\n{points}\nToad\n{IMP}\n")
    assert each(book, "name") == ["Imp", "Toad"]
    assert each(book, "special")[0].endswith("axe (1d8), ML 9, XP 35. Shy: Hides.")


def test_points_that_all_hold_stats_are_foes(read):
    assert each(read(f"Imp: {IMP}\n- Toad: {IMP}\n- Newt: {IMP}\n"), "name") == ["Imp", "Toad", "Newt"]


@pytest.mark.parametrize("quotes", ['""', "“”"])
def test_quotes_round_a_stat_line_are_no_part_of_it(read, quotes):
    book = read(f"{quotes[0]}Imp: {IMP}{quotes[1]}\n")
    assert (each(book, "name"), each(book, "special")) == (["Imp"], [""])


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ('{"count": 4, "die": 8, "modifier": 1, "average_hp": 19}', (4, 1, 19)),
        ('{"number": 2, "modifier": -1, "asterisks": 1}', (2, -1, 0)),
        ('{"dice": "1d4", "hp": 2}', (0.5, 0, 2)),
    ],
)
def test_hit_dice_in_parts(read, parts, expected):
    book = read(f'[{{"name": "Imp", "hd": {parts}, "ac": 7, "attacks": "bite (1d4)"}}]', "book.json")
    assert tuple(book.foes[0].values[name] for name in ("hd", "bonus", "hp")) == expected


@pytest.mark.parametrize(
    ("move", "speeds", "special"),
    [
        ("40' (special)", [12], "Listed move: 40' (special)."),
        ("60' Human Form 40'", [18, 12], ""),
        ("50' (10') [ 40' (10') ]", [15], "Listed move: 50' (10') [ 40' (10') ]."),
        ("standard", [12], ""),
    ],
)
def test_a_move_with_remarks_is_converted(read, move, speeds, special):
    values = read(listed("1 bite", "1d6") + f"Movement: {move}\n").foes[0].values
    assert ([way["speed"] for way in values["moves"]], values["special"]) == (speeds, special)


def test_a_class_and_level_after_the_move(read):
    book = read("Sir Odo: Armor 18, Move 60', Fighter 5, 31hp, mace 1d8, Morale 11.\n")
    assert (each(book, "hd"), doubts(book)) == ([5], [])


def test_a_count_in_brackets_before_the_bonus(read):
    book = read("Cat: Init +3; Atk claw (x2) +8 melee (1d8); AC 15; HD 3d8; MV 50'; Act 2d20.\n")
    assert each(book, "attacks") == [[{"name": "claw", "damage": "1d8", "note": ""}] * 2]


def test_own_fields_by_other_spellings_and_points_below_a_description(tmp_path):
    (tmp_path / "hen.md").write_text("# Hen\n\n3 HP, 6 STR, 4 WILL, peck (d4)\n\nIt lives in bogs.\n\n- Lays stones\n")
    fields = Fields({"hp": "number", "str": "number", "wil": "number", "attack": "text"}, ["name", "hp", "str"])
    values = read_foes(tmp_path, fields).foes[0].values
    assert (values["wil"], values["attack"], values["notes"]) == ("4", "peck (d4)", "Lays stones.")


def test_a_remark_after_a_number_first_stat_stays_with_it(tmp_path):
    (tmp_path / "hen.md").write_text("# Hen\n\n3 HP, 2 Armor (scales), 6 STR, peck (d4)\n")
    fields = Fields({"hp": "number", "armor": "number", "str": "number", "attack": "text"}, ["name", "hp", "str"])
    values = read_foes(tmp_path, fields).foes[0].values
    assert (values["armor"], values["attack"], values["notes"]) == ("2", "peck (d4)", "Armor: 2 (scales).")


def test_a_band_keeps_its_hit_points_in_the_games_own_fields(tmp_path):
    (tmp_path / "rats.txt").write_text("Rats: AC 7, HD 1, hp 4, 3, 6, Att 1 bite (1d3), MV 120' (40')\n")
    (tmp_path / "rats.json").write_text(rp.deck("oldheads", file=tmp_path / "rats.txt").json())
    assert rp.deck("oldheads", file=tmp_path / "rats.json").records[0]["hps"] == [4, 3, 6]


@pytest.mark.parametrize(
    ("stats", "expected"),
    [
        ("AC 6, HD 1, hp 4 each, short bow (1d6), ML 7", [("short bow", "1d6")]),
        ("AC 6, HD 3, 2 claws (1d4), bite (1d8)", [("claw", "1d4"), ("claw", "1d4"), ("bite", "1d8")]),
        ("hd 2  ac 4  dmg: bite 1d8", [("bite", "1d8")]),
        ("AC 5 [14], HD 3-6, Attacks: 3-6 bites", [("bite", "1d6")] * 3),
        ("AC 5 [14], HD 3, Attacks: 2-8 bite", [("bite", "2d4")]),
    ],
)
def test_attacks_as_they_are_jotted_down(read, stats, expected):
    assert blows(read(f"Fen Thing: {stats}\n")) == expected


def test_attacks_that_are_left_to_the_description_are_a_doubt(read):
    book = read("Fen Thing\nArmor Class: 4 [15]\nHit Dice: 9\nAttacks: See below\n")
    assert blows(book) == []
    assert doubts(book) == ["Fen Thing: its attacks are 'See below', so the card has none"]


def test_a_referees_jottings(read):
    book = read(
        "giant moth, hd 1, ac 8, fly 150', dust (save or sleep)\n\n"
        "Tin Hound   (x3)\nhd 2  ac 4\n\n"
        "Bandits x6: AC 6, HD 1, MRL 7.\n"
        "Goblin. HD 1, AC 7, Spear d6\n"
    )
    assert each(book, "name") == ["Giant moth", "Tin Hound", "Bandits", "Goblin"]
    assert each(book, "appearing") == ["", "3", "6", ""]
    assert each(book, "morale") == [0, 0, 7, 0]
    assert (book.foes[0].values["speed"], book.foes[0].values["special"]) == (15, "Dust (save or sleep).")
