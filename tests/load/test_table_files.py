from fractions import Fraction

import pytest
from openpyxl import Workbook

import generator as rp

GEAR = "Item,Cost (gp),Damage,Bulky,Notes\nRope,5,,no,Fifty feet\nÉpée,1/2,1d6+1,Yes,Sharp\nNet,—,1,,-\n"
ROWS = [
    {"name": "Rope", "cost_gp": 5, "damage": "", "bulky": False, "notes": "Fifty feet"},
    {"name": "Épée", "cost_gp": Fraction(1, 2), "damage": "1d6+1", "bulky": True, "notes": "Sharp"},
    {"name": "Net", "cost_gp": 0, "damage": "1", "bulky": False, "notes": "-"},
]
TABLE = "tables: {gear: {file: gear.csv}}"


def cells(folder):
    return [row.cells for row in rp.load_game(folder).tables["gear"].rows]


@pytest.mark.parametrize(
    "data",
    [
        GEAR.encode(),
        GEAR.replace("\n", "\r\n").encode("utf-8-sig"),
        GEAR.replace(",", ";").encode("cp1252"),
        GEAR.replace(",", "\t").encode("utf-16"),
        f"Our gear\nSecond edition\n\n{GEAR},,,,\n".encode(),
        "".join(f",{line},\n" for line in GEAR.splitlines()).encode(),
    ],
)
def test_a_csv_file_as_people_save_it(folder_of, data):
    folder = folder_of(TABLE)
    (folder / "gear.csv").write_bytes(data)
    assert cells(folder) == ROWS


def test_a_workbook_gives_the_tab_of_the_tables_name(folder_of):
    folder = folder_of("tables: {gear: {file: game.xlsx}}")
    book = Workbook()
    book.active.append(["Read me"])
    tab = book.create_sheet("Gear")
    for line in GEAR.splitlines():
        tab.append([int(cell) if cell.isdigit() else cell for cell in line.split(",")])
    book.save(folder / "game.xlsx")
    assert cells(folder) == ROWS


@pytest.mark.parametrize(
    ("text", "chances"),
    [
        ("2D6,Mood\n2 or less,A\n3–9,B\n10+,C", [Fraction(1, 36), Fraction(29, 36), Fraction(6, 36)]),
        ("Roll (d00),Find\n01-05,A\n06 to 95,B\n96–00,C", [Fraction(5, 100), Fraction(90, 100), Fraction(5, 100)]),
        ("Roll,Find\n01-99,A\n00,B", [Fraction(99, 100), Fraction(1, 100)]),
        ("4dF,Luck\n−1 or less,A\n0,B\n≥1,C", [Fraction(31, 81), Fraction(19, 81), Fraction(31, 81)]),
        ("Name\nOgg, the Elder\nOgg", [Fraction(1, 2), Fraction(1, 2)]),
    ],
)
def test_a_first_column_headed_by_a_die_gives_the_rolls(folder_of, text, chances):
    game = rp.load_game(folder_of(TABLE, **{"gear.csv": text}))
    assert list(rp.odds(game, "gear").values()) == chances


def test_open_rolls_print_as_typed_and_need_a_die_to_be_drawn(folder_of):
    table = "tables: {move: {rows: [{roll: 6 or less, name: A}, {roll: 7-9, name: B}, {roll: 10+, name: C}]}}\n"
    rows = rp.load_game(folder_of(table)).tables["move"].rows
    assert [row.facts["roll"] for row in rows] == ["6 or less", "7–9", "10+"]
    with pytest.raises(rp.UserError, match="give the table a `die`"):
        rp.load_game(folder_of(table + "procedures: {act: {steps: {try: {draw: move}}}}"))


def test_house_rules_merge_with_the_rows_of_a_file(folder_of):
    files = {
        "base/game.yaml": "format: 1\ntables: {gear: {file: gear.csv, columns: {slots: 1}}}",
        "base/gear.csv": "Name,Slots\nRope,\nPike,2\nNet,3",
        "more.csv": "Name,Slots\npike,4\nOar,",
    }
    folder = folder_of("extends: base\ntables: {gear: {rows: [{name: Net, remove: true}]}}", **files)
    assert [row["slots"] for row in cells(folder)] == [1, 2]
    folder = folder_of("extends: base\ntables: {gear: {file: more.csv}}", **files)
    assert [row["slots"] for row in cells(folder)] == [1, 4, 3, 1]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Name,Price\nRope,5\nNet,dear", "gear.csv:3:2: 'dear' is not a number"),
        ("Name,Price\nRope,5,long", "gear.csv:2:3: 'long' is in a column without a heading"),
        ("Name,Price,price\nRope,5,6", "gear.csv:1:3: .* name the same column"),
        ("d4,Name\n1,Rope\n3-4,Net", "gear.csv:3:1: no row has the roll 2"),
        ("Name,Price\n", "gear.csv: holds no table"),
    ],
)
def test_a_fault_names_its_file_line_and_column(folder_of, text, words):
    with pytest.raises(rp.UserError, match=words):
        rp.load_game(folder_of("tables: {gear: {file: gear.csv, columns: {price: 0}}}", **{"gear.csv": text}))


def test_the_file_must_lie_in_the_games_folder(folder_of, tmp_path):
    (tmp_path / "gear.csv").write_text(GEAR, encoding="utf-8")
    with pytest.raises(rp.UserError, match="there is no file"):
        rp.load_game(folder_of("tables: {gear: {file: ../gear.csv}}"))


def test_grouped_digits_are_numbers_and_a_total_and_units_are_pointed_out(folder_of):
    text = 'Name,Cost,Weight\nBoat,"1,200",90 lb\nOar,5,4 lb\nTotal,"1,205",94 lb\n'
    game = rp.load_game(folder_of("tables: {gear: {file: gear.csv}}", **{"gear.csv": text}))
    assert [(row.name, row.cells["cost"]) for row in game.tables["gear"].rows] == [("Boat", 1200), ("Oar", 5)]
    assert sorted((each.place.line, each.place.column) for each in game.doubts) == [(2, 3), (4, 1)]
