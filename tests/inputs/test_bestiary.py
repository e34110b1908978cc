import json
import textwrap
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from generator import limits
from generator.errors import UserError
from generator.inputs.foes.fields import Fields
from generator.inputs.foes.shelf import read_foes

FIELDS = {"name": "text", "hd": "number", "hp": "number", "av": "number", "boss": "flag", "specials": "text"}
NEEDS = ["name", "hd", "av"]
CLAW, BITE = {"name": "claw", "damage": "1d4", "note": ""}, {"name": "bite", "damage": "2d4", "note": ""}
CAT = {"name": "Gloom Cat", "hd": 3, "bonus": 1, "ac": 5, "attacks": [CLAW, CLAW, BITE], "speed": 15}
LINE = "Gloom Cat: HD 3+1; AC 5[14]; Atk 2 claws (1d4), 1 bite (2d4); Move 15; Save 14; Special: Sees in the dark."


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("foes")

    def read(text, suffix=".txt", ascending=False, encoding="utf-8"):
        (folder / f"foes{suffix}").write_bytes(text.encode(encoding))
        return read_foes(folder / f"foes{suffix}", Fields(FIELDS, NEEDS, ascending))

    return read


def only(file):
    assert not file.errors
    [entry] = file.foes
    return entry


def test_every_value_of_an_old_style_foe(read):
    entry = only(
        read(
            "Mire Imp\nA spiteful thing that lives in drains.\n"
            "AC 7 [12], HD 1-1 (3hp), Att 1 × weapon (1d6), THAC0 19 [0], MV 60' (20'), SV D14 W15 P16 B17 S18 (NH), "
            "ML 7, AL Chaotic, XP 5, NA 2d4 (6d10)\n▶ Stench: felt at 30'.\n",
            encoding="utf-16",
        )
    )
    assert entry.entry.own is None
    assert entry.values == {
        "name": "Mire Imp",
        "hd": 1,
        "bonus": -1,
        "hp": 3,
        "hps": [],
        "ac": 7,
        "attacks": [{"name": "weapon", "damage": "1d6", "note": ""}],
        "move": "60' (20')",
        "speed": 6,
        "moves": [{"name": "", "speed": 6}],
        "morale": 7,
        "appearing": "2d4 (6d10)",
        "special": "Stench: felt at 30'.",
        "kind": "",
        "image": "",
    }


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".txt", LINE),
        (".txt", LINE.replace(": HD", "\nHD")),
        (".md", "- **Gloom Cat:** **HD** 3+1; **AC** 5; **Atk** 2 claws (1d4), 1 bite (2d4); **Move** 15"),
        (".txt", "Gloom Cat: AC 14 (11), HD 3+1* (+3), #At 2 claws/1 bite, Dam 1d4/1d4/2d4, Mv 50', Sv F3"),
        (".txt", 'Here sleeps a Gloom Cat (AC 5; MV 15"; HD 3+1; #AT 2 claws/1 bite; D 1-4/1-4/2-8) on a rug.'),
        (".txt", "Gloom Cat (2) [AL N, MV 150' (50'), AC 5, HD 3+1, #AT 3 (2 claws, bite), DG 1d4/1d4/2d4, SV F3]"),
        (
            ".txt",
            "Gloom Cat\nArmor Class: 5\nHit Dice: 3+1\nSize: L\nMove: 15\nAttacks: 2 claws/1 bite\nDamage: 1-4/2-8",
        ),
        (".txt", "Name\tHD\tAC\tAtk\tMV\nGloom Cat\t3+1\t5\t2 claws (1d4), bite (2d4)\t15"),
        (
            ".csv",
            "Cats\nFoe;Hit Dice;ARMOUR CLASS ;No. of Attacks;Dmg;MV\nGloom Cat;3+1;5;2 claws/1 bite;1-4/2-8;15",
        ),
        (".csv", "Name,HD,AAC,Attacks,Move\nGloom Cat,3+1,14.0,2 claws (1d4) and bite (2d4),50'"),
        (".yaml", "Gloom Cat:\n  HD: 3+1\n  AC: 5\n  attacks: [2 claws (1d4), bite (2d4)]\n  move: 15"),
        (".yaml", f"- '{LINE}'"),
        (".json", json.dumps([{"name": "Gloom Cat", "hd": "3+1", "ac": 5, "attacks": [CLAW, CLAW, BITE], "mv": 15}])),
    ],
)
def test_one_foe_in_every_style(read, suffix, text):
    values = only(read(text, suffix, ascending="AC 14" in text)).values
    assert {name: values[name] for name in CAT} == CAT


@pytest.mark.parametrize(
    "line",
    [
        LINE,
        "Imp: AC 7 [12], HD 1-1 (3hp), Att 1 × club (1d6), MV 60' (20'), SV D14 W15 P16 B17 S18 (NH), ML 7, AL Chaotic",
        'Bear (AC 6; MV 12"; HD 5+5; hp 30; #AT 3; D 1-4/1-4/2-8; SA hug; AL N)',
    ],
)
def test_wrapped_blocks(read, line):
    whole = only(read(line)).values
    for width in range(20, 100, 3):
        file = read("\n".join([textwrap.fill(line, width, break_on_hyphens=False)] * 2))
        assert [entry.values for entry in file.foes] == [whole] * 2, width


def test_prose_is_passed_over(read):
    file = read(
        f"Cats\nThe chief has HD 3 and AC 4.\n{LINE[:-1]}\nAnyone in plate (AC 3) sinks at once.\n"
        "A potion gives AC 2 for 6 turns, Move 18, and no thirst.\n"
    )
    assert (only(file).entry.place.line, only(file).values["special"]) == (3, "Sees in the dark.")
    assert [each.cause for each in file.notices] == ["passed over as prose: 4 lines (1, 2, 4, 5)"]


def test_two_blocks_in_running_text(read):
    file = read("Inside are 4 orcs (AC 7, HD 1, #AT 1, D 1-6) and an ogre (AC 5, HD 4+1, hp 22, #AT 1, D 1-10).")
    assert [(e.values["name"], e.values["appearing"], e.values["hp"]) for e in file.foes] == [
        ("Orcs", "4", 0),
        ("Ogre", "", 22),
    ]


@pytest.mark.parametrize("name", ["Attack Dog", "Hydra (5 HD)", "Worm (HD 3)", "St. Elmo's Fire", "Treasure", "Cow/Ox"])
def test_names_that_look_like_stats(read, name):
    assert only(read(LINE.replace("Gloom Cat", name))).values["name"] == name


def test_broken_blocks_are_listed_and_the_rest_is_read(read):
    broken = {
        "HD 2; AC 5; Atk bite (1d6)": "there is no name",
        "Two: AC 5; Atk 1 bite (1d6); Move 12": "Two: there is no HD",
        "Three: HD lots; AC tough; Atk bite": "Three: the HD 'lots'",
        LINE + " and so on" * 9_000: "this stat block is longer",
    }
    file = read("\n".join([*broken, LINE]))
    assert [entry.entry.place.line for entry in file.foes] == [5]
    for line, (problem, cause) in enumerate(
        zip(sorted(file.errors, key=lambda error: error.place), broken.values(), strict=True), 1
    ):
        assert problem.place.line == line
        assert problem.cause.startswith(cause)


def test_own_fields_in_a_spreadsheet(read):
    entry = only(read("Name, H D ,AV,hp,Special,Habitat\n007,2.0,11,,Roars,Fens\n", ".csv"))
    assert entry.entry.own
    assert entry.values == {"name": "007", "hd": "2", "av": "11", "specials": "Roars", "notes": "Habitat: Fens."}


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".json", '[\n{"name": "No", "HD": 2, "av": 11, "boss": false, "hp": null, "lair": [{"depth": 1.5}]}]'),
        (
            ".json",
            '{"format": 1, "foes":\n\t[{"name": "No", "hd": 2, "av": 11.0, "boss": false, "lair": [{"depth": 1.5}]}]}',
        ),
        (".json", '{\n"No": {"hd": 2, "av": 11, "boss": false, "lair": [{"depth": 1.5}]}}'),
        (".yaml", "foes:\n- {name: No, hd: 2, av: 11, boss: false, hp: null, lair: [{depth: 1.5}]}"),
        (".yml", "\nNo: {hd: 2, av: 11, boss: false, hp: , lair: [{depth: 1.5}]}"),
    ],
)
def test_own_fields_in_a_document(read, suffix, text):
    entry = only(read(text, suffix))
    assert entry.entry.place.line == 2
    assert entry.values == {"name": "No", "hd": "2", "av": "11", "boss": "false", "lair": [{"depth": "1.5"}]}


def test_a_workbook_with_a_date_for_hit_dice(tmp_path):
    book = Workbook()
    for tab, hd in ((book.active, datetime(2026, 1, 1)), (book.create_sheet("Deep"), 0.5)):
        tab.append(["Name", "HD", "AC", "Damage", "Type", "Habitat"])
        tab.append(["Midge", hd, -1, 1, "vermin", "Fens"])
    book.save(tmp_path / "foes.xlsx")
    file = read_foes(tmp_path / "foes.xlsx", Fields(FIELDS, NEEDS))
    [entry], [problem] = file.foes, file.errors
    assert [entry.values[name] for name in ("hd", "ac", "kind", "special")] == [0.5, -1, "vermin", "Habitat: Fens."]
    assert "[Sheet]:2: Midge: the HD '2026-01-01' is a date" in str(problem)


@pytest.mark.parametrize(
    ("suffix", "text", "message"),
    [
        (".txt", "Nothing but prose.", "holds no foes"),
        (".csv", "Name,HD\nImp,1\n", "lacks av for the game's own fields, and AC for old-style"),
        (".json", '[\n{"name": }]', "2:10: this is not valid JSON"),
        (".json", '[{"hd": 1, "hd": 2}]', "repeated"),
        (".json", "[" * 99, "nested deeper"),
        (".yaml", "just words", "no list of foes"),
        (".pdf", "", "plain text"),
        pytest.param(".txt", f"{LINE}\n" * (limits.PIECES + 1), "5,000 foes", id="lines"),
        pytest.param(".csv", "name,hd,av\n" + "Imp,1,9\n" * (limits.PIECES + 1), "5,000 foes", id="rows"),
        pytest.param(".json", json.dumps([{}] * (limits.PIECES + 1)), "5,000 foes", id="objects"),
    ],
)
def test_faults_of_the_whole_file(read, suffix, text, message):
    with pytest.raises(UserError, match=message):
        read(text, suffix)


WORDS = [
    "HD ",
    "AC ",
    "Atk ",
    "#AT ",
    "D ",
    "Move ",
    "ML ",
    "hp",
    "Special: ",
    "Imp",
    " claws",
    " or ",
    " and ",
    "d",
    "x",
]
NOISE = st.lists(st.sampled_from([*WORDS, *"0123 ½²×/-+*()[]{}:;,.'\"\n\t▶"]) | st.text(max_size=2), max_size=14).map(
    "".join
)
SHAPES = [
    (".txt", "{}{}{}{}"),
    (".txt", "Imp: HD {}; AC 5{}; Atk {}; Move {}"),
    (".txt", "Imp (AC 5, HD 1, #AT {}, D {}, MV {}, ML {})"),
    (".csv", "Name,HD,AC,Attacks,Damage\nImp,1,5,{},{}\nImp,{},{}"),
    (".yaml", "- name: Imp\n  hd: 1{}\n  ac: 5\n  attacks: {}\n  {}: {}"),
    (".json", '[{{"name": "{}", "hd": 1, "ac": 5, "attacks": ["{}", {{"{}": "{}"}}]}}]'),
]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.sampled_from(SHAPES), st.tuples(NOISE, NOISE, NOISE, NOISE))
def test_any_text_gives_entries_or_problems(read, shape, noise):
    try:
        file = read(shape[1].format(*noise), shape[0])
    except UserError as error:
        assert error.problems[0].place
        return
    assert file.foes or file.errors
    assert all(entry.values["hd"] > 0 and entry.values["name"] for entry in file.foes if entry.entry.own is None)
