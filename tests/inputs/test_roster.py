import zipfile

import pytest
from openpyxl import Workbook

from generator import limits
from generator.errors import UserError
from generator.inputs.roster import read_roster

WISHES = {"class": ["Weapon User", "Magic User"], "background": ["Blacksmith", "Rat-catcher"]}
CLEAN = 'Player,Class,Table,Level\n"Okafor, Zoë",Magic User,1,3\nJosé Núñez,,2,\n'
SIGNUPS = [("Okafor, Zoë", "", "1", 3, {"class": "Magic User"}), ("José Núñez", "", "2", None, {})]


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", name="list.csv"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_roster(tmp_path / name, WISHES)

    return read


def rows(roster):
    return [(each.player, each.character, each.table, each.level, each.wishes) for each in roster.signups]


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
    assert rows(roster) == [("Ann", "Wren", "", None, {"class": "Weapon User"})]
    assert roster.notes == [
        "column 'Timestamp' is ignored",
        "column 'What is your name?' is the player",
        "column 'Character's name (optional)' is the character's name",
        "column 'Which class would you like to play?' is a wish for the class",
        "column 'Age' is ignored",
        "column 'Experience level' is ignored",
        "column 'Class (second choice)' is ignored, as another column gives the class",
    ]


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("Name,Email", ("Ann", "")),
        ("Name,Player", ("Lee", "Ann")),
        ("Name,Character", ("Ann", "Lee")),
        ("Player name,Name", ("Ann", "Lee")),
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


def test_every_bad_cell_is_listed(read):
    with pytest.raises(UserError) as error:
        read("Name,Class,Level\nAnn,Magik User,2\nBob,,high\nLee, Cy,Magic User,1\n")
    assert [(each.place.line, each.place.column) for each in error.value.problems] == [(2, 2), (3, 3), (4, 0)]
    assert error.value.problems[0].remedy == "did you mean 'Magic User'?"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("Name,Class\n", "no sign-ups"),
        ("Ann,Magic User\nBob,Weapon User\n", "no heading is known"),
        ('Name,Table\n"Ann,1\nBob,2\n', "2: a quote is opened"),
        ("Name,name\nAnn,Bob\n", "two columns"),
        pytest.param("Name\n" + "Ann\n" * (limits.PIECES + 1), "5,000 sign-ups", id="rows"),
        pytest.param("Name\n" + "a" * 200_000, "20,000 characters", id="cell"),
        pytest.param("a" * (limits.FILE_BYTES + 1), "10 MB", id="bytes"),
    ],
)
def test_refusals(read, text, message):
    with pytest.raises(UserError, match=message):
        read(text)


def test_the_limit_itself_is_allowed(read):
    assert len(read("Name\n" + "Ann\n" * limits.PIECES).signups) == limits.PIECES


def test_a_workbook(tmp_path):
    book = Workbook()
    book.active.append(["Thank you for running a table"])
    tab = book.create_sheet("Friday")
    for row in (["Friday night"], [], ["Table", "Name", "Level"], [3.0, "Ann", 2.0], [None, "=1+1"], [None, 1984]):
        tab.append(row)
    tab.merge_cells("A4:A5")
    book.save(tmp_path / "list.xlsx")
    roster = read_roster(tmp_path / "list.xlsx", WISHES)
    assert rows(roster) == [("Ann", "", "3", 2, {}), ("=1+1", "", "3", None, {}), ("1984", "", "", None, {})]
    assert [each.place.line for each in roster.signups] == [4, 5, 6]
    assert roster.notes[0] == "sheet 'Sheet' is not read, only 'Friday'"


def test_workbooks_that_are_refused(read, tmp_path):
    with pytest.raises(UserError, match="not an Excel workbook"):
        read(CLEAN, name="list.xlsx")
    with pytest.raises(UserError, match="save it as CSV"):
        read(CLEAN, name="list.ods")
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(51 * limits.MEGABYTE))
    with pytest.raises(UserError, match="unpacks to more"):
        read_roster(tmp_path / "big.xlsx", WISHES)
