"""Books as they are copied and kept: pages, columns, Markdown, folders, and a game's own stat lines."""

import pytest

from generator.errors import UserError
from generator.inputs.foes.fields import Fields
from generator.inputs.foes.shelf import read_foes

TYPES = dict.fromkeys(["hp", "armor", "str", "dex", "wil"], "number") | {"attack": "text", "special": "text"}
IMP = "AC 7 [12], HD 2 (9hp), Att 1 × bite (1d4), MV 60' (20'), ML 7"


@pytest.fixture
def read(tmp_path):
    def read(text, name="book.txt", **columns):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return read_foes(tmp_path / name, Fields(TYPES, ["hp", "armor", "str"], columns=columns))

    return read


def table(book, *keys):
    assert not book.errors
    return [tuple(foe.values.get(key) for key in keys) for foe in book.foes]


def damages(book):
    return [[attack["damage"] for attack in foe.values["attacks"]] for foe in book.foes]


def doubts(book):
    return [str(notice) for notice in book.notices if notice.severity == "doubt"]


def test_a_pdf_with_page_numbers_running_heads_and_broken_words(read):
    book = read(
        "PART 6: FEN BEASTS\n12\nReed Imp\n2nd level thieves, or so they say.\n"
        "AC 7 [12], HD 2 (9hp), Att 1 × bite (1d4 + poi-\nson), MV 30’ (10’) / 180’ (60’)\n13\nPART 6: FEN BEASTS\n"
        "ﬂying, ML\n7, NA 1d6\n▶ Sly: Hides in\nreeds.\n▶ Attacks: Only at dusk.\n"
        f"Weir Imp\nIt lives below the weir.\n{IMP}\n"
    )
    assert table(book, "name", "morale", "appearing", "special") == [
        ("Reed Imp", 7, "1d6", "Sly: Hides in reeds. Attacks: Only at dusk."),
        ("Weir Imp", 7, "", ""),
    ]
    assert book.foes[0].values["attacks"][0]["note"] == "poison"
    assert book.foes[0].values["move"] == "30’ (10’) / 180’ (60’) flying"
    assert not doubts(book)


def test_sentences_that_start_with_a_label_join_no_blocks(read):
    book = read(
        f"Ant\n{IMP}\n▶ Morale: Attack without fear.\nBee\nIt hums.\n{IMP}\n\n"
        "Ape\nArmour Class: 6\nHit Dice: 5\nDamage: 1d8\nThe ape is strong, and it\nknows it.\nTreasure: None\n\n"
        "Ooze: Init (always last); Atk limb +4 melee (1d6); AC 10; HD 1d8; Act 1d20"
    )
    assert table(book, "name", "special") == [
        ("Ant", "Morale: Attack without fear."),
        ("Bee", ""),
        ("Ape", ""),
        ("Ooze", ""),
    ]
    assert damages(book) == [["1d4"], ["1d4"], ["1d8"], ["1d6"]]


def test_a_stat_that_prose_parts_from_its_block_is_a_doubt(read):
    book = read("Ape\nArmour Class: 6\nHit Dice: 5\nAttacks: 1 bite (1d4)\nHere is a picture of it.\nMorale: 7")
    assert ["line 6 may hold its 'Morale'" in each for each in doubts(book)] == [True]


def test_values_on_the_lines_below_their_labels(read):
    book = read("Imp\nSmall.\n\nArmour Class\n7 [12]\nHit Dice\n2\nAttacks\nBite (1d4)\nMorale\n9\nXP\n\nElk\n" + IMP)
    assert table(book, "name", "ac", "hd", "morale") == [("Imp", 7, 2, 9), ("Elk", 7, 2, 7)]


def test_a_group_gives_its_name_and_specials_to_its_sorts(read):
    plain = f"Toad\nWarty.\nLeap: Ten feet.\nBlack\n{IMP}\nLeap: See main entry.\nCave Toad\n{IMP}\nNewt\n{IMP}"
    marked = f"# Toad\n- **Leap:** Ten feet.\n## Black\n{IMP}\n## Cave Toad\n{IMP}\n# Newt\n{IMP}"
    expected = [("Toad, Black", "Leap: Ten feet."), ("Cave Toad", "Leap: Ten feet."), ("Newt", "")]
    assert table(read(plain), "name", "special") == table(read(marked, "book.md"), "name", "special") == expected


ROWS = [
    ["", "Small", "Giant"],
    ["Armor Class:", "7", "4 (6)"],
    ["Hit Dice:", "1 Hit Point", "3 + 1"],
    ["No. of Attacks:", "1 special", "2 claws/1 bite"],
    ["Damage:", "0", "1d4/1d4/1d8"],
    ["Save As:", "Fighter: 1", "Fighter: 3"],
    ["Morale:", "8", ""],
]


@pytest.mark.parametrize("row", ["{} {} {}", "{}\t{}\t{}", "{:20}{:20}{}", "| {} | {} | {} |"])
def test_foes_side_by_side(read, row):
    book = read("Toad\n" + "\n".join(row.format(*cells) for cells in ROWS))
    assert table(book, "name", "ac", "hd", "morale") == [("Toad, Small", 7, 1 / 8, 8), ("Toad, Giant", 4, 3, 8)]
    assert damages(book) == [[""], ["1d4", "1d4", "1d8"]]
    assert not doubts(book)


def test_a_sheet_with_a_foe_a_column(read):
    book = read("Name,Imp,Elk\nHD,1,3\nAC,7,6\nDamage,1d4,1d8\n", "book.csv")
    assert table(book, "name", "hd", "ac") == [("Imp", 1, 7), ("Elk", 3, 6)]


@pytest.mark.parametrize(
    "text",
    [
        "---\ntitle: Bog Imp\n---\nSmall.\n\n| | |\n|--|--|\n| **AC** | 7 [12] |\n| **Hit Dice** | 2\\* |\n"
        "| **Attacks** | [bite](rules.md) (1d4) |\n\n* **Sly:** Hides.",
        "# Bog Imp\n## Stats\n| AC | HD | Att |\n|--|--|--|\n| 7 | 2 | bite (1d4) |\n\n- **Sly:** Hides.",
        "# Bog Imp\n_Small._\n\n- **AC** 7\n- **HD** 2**\n- **Attacks** bite (1d4)\n- **Sly:** [[Stealth|Hides]].",
        "# Bog Imp\n**AC:** 7<br>**HD:** 2<br>**Atk:** bite (1d4)\n\nIt is small.\n\n- *Sly:* Hides.",
        "---\nname: Bog Imp\nac: 7\nhd: 2\nattacks: bite (1d4)\ntags: [fen]\n---\n- **Sly:** Hides.",
        "```statblock\nname: Bog Imp\nac: 7\nhit_dice: 2\nactions:\n  - {name: bite, desc: 1d4}\n"
        "traits:\n  - {name: Sly, desc: Hides.}\n```",
        "AC 7, HD 2, Att bite (1d4)\n\n**Sly** Hides.",
    ],
)
def test_markdown_as_it_is_kept(read, text):
    book = read(text, "bog-imp.md")
    assert table(book, "name", "ac", "hd", "special") == [("Bog Imp", 7, 2, "Sly: Hides.")]
    assert damages(book) == [["1d4"]]


def test_a_folder_passes_over_what_holds_no_foes(tmp_path):
    (tmp_path / "deep").mkdir()
    files = {"index.md": "# Foes\n- [Imp](imp.md)", "_config.yml": "theme: plain", "imp.md": IMP, "deep/elk.md": IMP}
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    book = read_foes(tmp_path, Fields(TYPES, ["str"]))
    assert table(book, "name") == [("Elk",), ("Imp",)]
    assert [notice.cause for notice in book.notices] == ["no foes were found in _config.yml and index.md"]


@pytest.mark.parametrize(
    "line",
    [
        "3 HP, 1 Armor, 6 STR, 12 DEX, 4 WIL, peck (d4)",
        "3hp, STR 6, DEX 12, WIL 4, Armour 1\nAttacks: peck (d4)",
        "STR 6, DEX 12, WIL 4, 3 Hit Points, Armor: 1; peck (d4)",
    ],
)
def test_stat_lines_in_a_games_own_fields(read, line):
    [foe] = read(f"# Fen Hen\n\n{line}\n\n- Lays stones.", "book.md").foes
    numbers = {"hp": "3", "armor": "1", "str": "6", "dex": "12", "wil": "4"}
    assert foe.values == {"name": "Fen Hen", **numbers, "attack": "peck (d4)", "special": "Lays stones."}


def test_which_way_ac_runs_is_told_from_the_whole_book(read):
    def book(*classes):
        return read("".join(f"Imp {ac}: HD 1; AC {ac}; Atk bite (1d4)\n" for ac in classes))

    assert table(book(10, 12, 13, 14, 15, 16), "ac") == [(9,), (7,), (6,), (5,), (4,), (3,)]
    assert not doubts(book(10, 12, 13, 14, 15, 16))
    mixed = book(10, 7, 6, 15)
    assert table(mixed, "ac") == [(10,), (7,), (6,), (4,)]
    assert ["Imp 15: the AC 15 is above 10" in each for each in doubts(mixed)] == [True]


def test_the_user_says_what_a_column_means(read):
    text = "Beast,Dice,Hide,Damage,Page\nImp,2,7,1d4,31\n"
    book = read(text, "book.csv", Dice="HD", hide="ac", Page="ignore", Pgae="ignore")
    assert table(book, "name", "hd", "ac", "special") == [("Imp", 2, 7, "")]
    said = {notice.subject: notice.cause for notice in book.notices if notice.kind == "column"}
    assert (said["Dice"], said["Page"]) == ("column 'Dice' is read as HD", "column 'Page' is not used")
    assert "no column is headed 'Pgae'" in doubts(book)[0]
    with pytest.raises(UserError, match="did you mean 'morale'"):
        read(text, "book.csv", Dice="moral")


def test_a_foe_keeps_the_lines_that_it_came_from(read):
    [foe] = read(f"Fen beasts are many.\n\n## Imp\nIt is small.\n{IMP}\n- Sly: Hides.\n", "book.md").foes
    assert (foe.entry.place.line, foe.entry.source) == (3, f"## Imp\n{IMP}\n- Sly: Hides.")


@pytest.mark.parametrize("below", ["Peck (d4)", "It hates the light\nAttacks: Peck (d4)"])
def test_an_attack_on_a_line_below_a_games_own_stats(read, below):
    assert table(read(f"## Rook\n3 HP, 1 Armor, 6 STR\n{below}\n", "rook.md"), "attack") == [("Peck (d4)",)]
