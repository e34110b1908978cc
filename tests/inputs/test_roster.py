import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from generator import limits
from generator.errors import UserError
from generator.inputs.roster import read_roster
from generator.inputs.signup_games import Shelf
from tests.scale import sized

CLEAN = 'Player,Class,Table,Level\n"Okafor, Zoë",Magic User,1,3\nJosé Núñez,,2,\n'
SIGNUPS = [("Okafor, Zoë", "", "1", 3, {"class": ("Magic User",)}), ("José Núñez", "", "2", None, {})]


@pytest.fixture
def shelf(oldheads):
    return Shelf([oldheads], alone=True)


@pytest.fixture
def read(tmp_path, shelf):
    def read(text, encoding="utf-8", name="list.csv", **columns):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_roster(tmp_path / name, shelf, columns)

    return read


def rows(roster):
    return [(each.player, each.character, each.table, each.level, each.wishes) for each in roster.signups]


def told(roster, kind):
    return [each for each in roster.notices if each.kind == kind]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(read, encoding):
    assert rows(read(CLEAN, encoding)) == SIGNUPS


@pytest.mark.parametrize(
    "text",
    [
        "Player;Class;Table;Level\r\nOkafor, Zoë;Magic User;1;3\r\nJosé Núñez;;2;\r\n",
        "Player\tClass\tTable\tLevel\rOkafor, Zoë\tMagic User\t1\t3\rJosé Núñez\t\t2",
        "sep=;\nPlayer;Class;Table;Level\nOkafor, Zoë;Magic User;1;3\nJosé Núñez;;2;\n",
        "Players,,,\nFriday; hall B\n\n" + CLEAN + ",,,\n\nTotal,2\n",
        ' PLAYER , class ,Table #,LEVEL\n"Okafor, Zoë" ,magic-user,1.0,3rd\n\nJosé  Núñez ,Any,2,any\n',
        CLEAN.replace("José", "Player,Class,Table,Level\nJosé"),
        "|Player|Class|Table|Level|\n|-|-|-|-|\n|Okafor, Zoë|Magic User|1|3|\n|José Núñez||2||\n",
    ],
)
def test_files_as_people_save_them(read, text):
    assert rows(read(text)) == SIGNUPS


def test_a_sign_up_form(read):
    roster = read(
        "Timestamp,What is your name?,Character's name (optional),Which class would you like to play?,Age,"
        "Experience level,Class (second choice)\n2026-03-01,Ann,Wren,weapon user,34,Novice,Magic User\n"
    )
    assert rows(roster) == [("Ann", "Wren", "", None, {"class": ("Weapon User",)})]
    meanings = ["timestamp", "player", "character", "class", "ignore", "ignore", "ignore"]
    assert [column.meaning for column in roster.columns] == meanings
    assert [each.subject for each in told(roster, "column")] == [column.heading for column in roster.columns]
    assert {"player", "background", "hp", "ignore"} <= roster.columns[0].offered.keys()


def test_the_user_can_say_what_any_column_means(read):
    text = "Name,Hero,Age,Zone\nAnn,Tom Reed,61,3\n"
    roster = read(text, **{"NAME": "character", "Hero": "Player", "Age": "age", "4": "table"})
    assert rows(roster) == [("Tom Reed", "Ann", "3", None, {})]
    assert roster.signups[0].values == {"age": 61}
    assert rows(read(text, Hero="ignore"))[0][:2] == ("Ann", "")
    assert rows(read("Ann,3\nTom,4\n", **{"1": "player", "2": "table"}))[1][:3] == ("Tom", "", "4")
    with pytest.raises(UserError, match="has no column 'Zome'; did you mean 'Zone'"):
        read(text, Zome="table")
    with pytest.raises(UserError, match="cannot mean 'tabel'; did you mean 'table'"):
        read(text, Zone="tabel")


def test_a_file_that_is_not_utf8_shows_a_name_as_it_was_read(read):
    [notice] = told(read("Player\nZoë\nWładek\n", "cp1250"), "encoding")
    assert (notice.severity, notice.subject, notice.place.line) == ("doubt", "W³adek", 3)
    assert [each.severity for each in told(read(CLEAN, "cp1252"), "encoding")] == ["note"]
    assert told(read(CLEAN), "encoding") == told(read(CLEAN, "utf-16"), "encoding") == []


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("Name,Email", ("Ann", "")),
        ("Name,Player", ("Lee", "")),
        ("Name,Character", ("Ann", "Lee")),
        ("Player name,Name", ("Ann", "")),
        ("First name,Surname", ("Ann Lee", "")),
        ("Name,Last name", ("Ann Lee", "")),
    ],
)
def test_whose_name_it_is(read, header, names):
    assert rows(read(f"{header}\nAnn,Lee\n"))[0][:2] == names


@pytest.mark.parametrize(
    "text", ["Name\nLee, Ann\n007\n", 'Players\nName\n"Lee, Ann"\n007\n', '"Lee, Ann"\n007', 'Name,\n"Lee, Ann",\n007,']
)
def test_one_column(read, text):
    assert [each.player for each in read(text).signups] == ["Lee, Ann", "007"]


def test_a_cell_that_cannot_be_read_costs_only_itself(read):
    roster = read("Name,Class,Level,Body\nAnn,Bard,2,12\nBob,Magik User,high,strong\nCy,,2-4,9 (+0)\n")
    assert rows(roster) == [
        ("Ann", "", "", 2, {}),
        ("Bob", "", "", None, {"class": ("Magic User",)}),
        ("Cy", "", "", 2, {}),
    ]
    assert [each.values for each in roster.signups] == [{"body": 12}, {}, {"body": 9}]
    doubts = sorted((each.place.line, each.kind) for each in roster.notices if each.severity == "doubt")
    assert doubts == [(2, "wish"), (3, "level"), (3, "value"), (3, "wish"), (4, "level")]


def test_a_save_is_not_a_list(read):
    with pytest.raises(UserError, match="is a save, not a sign-up list"):
        read("format: 1\ngame: oldheads\nseed: x\n", name="pack.yaml")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("Name,Class\n", "no sign-ups"),
        ("Ann,Magic User\nBob,Weapon User\n", "no heading is known"),
        ('Name,Table\n"Ann,1\nBob,2\n', "2: a quote is opened"),
        ("Name,Status\nAnn,Cancelled\n", r"as cancelled: Ann.*\n.*nobody left"),
        ("Name,Class,Level\nLee, Cy,Magic User,1\n", "2: this row has 4 cells"),
        pytest.param("Name\n" + "Ann\n" * (limits.PIECES + 1), "5,000 sign-ups", id="rows"),
        pytest.param("Name\n" + "a" * 200_000, "20,000 characters", id="cell"),
        pytest.param("a" * (limits.FILE_BYTES + 1), "10 MB", id="bytes"),
    ],
)
def test_refusals(read, text, message):
    with pytest.raises(UserError, match=message):
        read(text)


def test_the_limit_itself_is_allowed(read, monkeypatch):
    monkeypatch.setattr(limits, "PIECES", sized(limits.PIECES, 200))
    assert len(read("Name\n" + "Ann\n" * limits.PIECES).signups) == limits.PIECES


def test_a_workbook(tmp_path, shelf):
    book = Workbook()
    book.active.append(["Thank you for running a table"])
    tab = book.create_sheet("Friday")
    for row in (["Friday night"], [], ["Table", "Name", "Level"], [3.0, "Ann", 2.0], [None, "=1+1"], [None, 1984]):
        tab.append(row)
    tab.merge_cells("A4:A5")
    book.save(tmp_path / "list.xlsx")
    roster = read_roster(tmp_path / "list.xlsx", shelf)
    assert rows(roster) == [("Ann", "", "3", 2, {}), ("=1+1", "", "3", None, {}), ("1984", "", "", None, {})]
    assert [each.place.line for each in roster.signups] == [4, 5, 6]
    assert str(roster.notices[0]) == "sheet 'Sheet' is not read, only 'Friday'"


def test_a_workbook_with_a_tab_for_each_slot_and_a_name_struck_out(tmp_path, shelf):
    book = Workbook()
    book.active.title = "Sat AM"
    for tab, names in ((book.active, ["Ann", "Ben"]), (book.create_sheet("Sunday"), ["Cy", "Ann"])):
        for row in (["Name"], *([name] for name in names)):
            tab.append(row)
    book.active["A3"].font = Font(strike=True)
    book.save(tmp_path / "list.xlsx")
    roster = read_roster(tmp_path / "list.xlsx", shelf)
    assert [(each.player, each.slot) for each in roster.signups] == [
        ("Ann", "Sat AM"),
        ("Cy", "Sunday"),
        ("Ann", "Sunday"),
    ]
    assert "as cancelled: Ben (line 3)" in told(roster, "left out")[0].cause


def test_workbooks_that_are_refused(read, tmp_path, shelf):
    with pytest.raises(UserError, match="not an Excel workbook"):
        read(CLEAN, name="list.xlsx")
    with pytest.raises(UserError, match="save it as CSV"):
        read(CLEAN, name="list.ods")
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(51 * limits.MEGABYTE))
    with pytest.raises(UserError, match="unpacks to more"):
        read_roster(tmp_path / "big.xlsx", shelf)
