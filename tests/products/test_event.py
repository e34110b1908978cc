import json
from pathlib import Path

import pytest
from pypdf import PdfReader

import generator as rp
from generator.products.event import printing
from generator.products.parties import read_party
from tests.inn import FOLDER, INN, written
from tests.paper import squeezed, texts

pytestmark = pytest.mark.usefixtures("plain_art")
LIST = """Name,Pronouns,Slot,Table,Role,Level,Large print?
Gus Hale,,Sat PM,1,Referee,3,
Ida Marsh,she/her,Sat PM,1,Player,,
Émile Roux,,Sat AM,1,Player,,yes
Olu Bankole,,Saturday morning,Table 1,Player,,
Wen Li,,Sat AM,2,Player,,no
Kit Ash,,Sat AM,2,Player,,
"""


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def event(text=LIST, **asked):
    return rp.event(written("list.csv", text), **{"game": INN, "seed": "fen", "output": "con"} | asked)


def seated(job):
    return [(each["slot"], each["table"], [one["player"] for one in each["characters"]]) for each in job.records]


def characters(job):
    return {one["player"]: one for table in job.records for one in table["characters"]}


def has(page, *words):
    return [squeezed(each) in squeezed(page) for each in words]


def test_tables_come_by_slot_with_their_referees_levels_and_spares():
    job = event(spares=2)
    assert seated(job) == [
        ("Sat AM", 1, ["Émile Roux", "Olu Bankole"]),
        ("Sat AM", 2, ["Wen Li", "Kit Ash"]),
        ("Sat PM", 1, ["Ida Marsh"]),
    ]
    last = job.records[-1]
    assert (last["game"], last["referee"]) == ("inn", "Gus Hale")
    assert [each["level"] for each in (*last["characters"], *last["spares"])] == [3, 3, 3]
    numbers = [one["number"] for table in job.records for one in (*table["characters"], *table["spares"])]
    assert sorted(numbers) == list(range(1, 5 + 3 * 2 + 1))


def test_games_are_found_by_name_and_the_unseated_get_tables_of_their_game():
    rows = ["Ann,Oldheads,", "Ben,The Tavern Job,", "Cy,inn,", "Di,Old Heads,", "Ed,Star Barge,", "Gus,Oldheads,GM"]
    job = event("\n".join(["Name,Game,Role", *rows]), game=f"The Tavern Job={FOLDER}")
    assert [(each["table"], each["game"], each["referee"]) for each in job.records] == [
        (1, "oldheads", "Gus"),
        (2, "inn", ""),
    ]
    assert [players for _, _, players in seated(job)] == [["Ann", "Di"], ["Ben", "Cy"]]
    assert [each.kind for each in job.problems if each.severity == "doubt"] == ["left out"]


def test_a_list_with_no_game_asks_for_one():
    with pytest.raises(
        rp.UserError, match="does not say which game is played; give the game or its folder with --game"
    ):
        event(game=())


def test_the_command_gives_json_and_keeps_characters_in_its_folder(cli):
    written("list.csv", LIST)
    first = json.loads(cli("event", "list.csv", "--game", FOLDER, "-o", "con", "--json").stdout)
    assert set(first) == {"format", "seed", "tables"}
    assert json.loads(cli("event", "list.csv", "-o", "con", "--json").stdout) == first
    assert json.loads(cli("event", "con/event.yaml", "--json").stdout) == first
    assert [path.name for path in Path("con").iterdir()] == ["event.yaml"]


def test_the_mornings_list_says_who_came_left_and_moved():
    first = event()
    first.update_save()
    spare = first.records[2]["spares"][0]
    text = (
        LIST.replace("Wen Li,,Sat AM,2", "Wen Li,,Sat AM,1")
        .replace("Kit Ash", "Bo Ek")
        .replace("Ida Marsh", "Ida March")
    )
    text = text.replace("print?", "print?,Character") + f"Al Fry,,Sat PM,1,Player,,,{spare['name']}\n"
    second = event(text)
    news = sorted((each.kind, each.subject) for each in second.problems if each.kind in ("came", "left", "moved"))
    assert news == [("came", "Al Fry"), ("came", "Bo Ek"), ("left", "Kit Ash"), ("moved", "Wen Li")]
    before, after = characters(first), characters(second)
    assert after["Wen Li"] == before["Wen Li"] | {"table": 1}
    assert after["Ida March"] == before["Ida Marsh"] | {"player": "Ida March"}
    assert after["Al Fry"] == spare | {"player": "Al Fry"}
    assert second.records[0]["spares"] == first.records[0]["spares"]
    assert second.records[2]["spares"][0]["number"] == 10


def test_one_player_is_rolled_again():
    first = event()
    first.update_save()
    before, after = characters(first), characters(event(reroll="Wen"))
    assert [name for name in before if before[name] != after[name]] == ["Wen Li"]


def test_one_table_is_a_party(oldheads):
    event().update_save()
    assert "`rulepress event FILE`" in Path("con/event.yaml").read_text(encoding="utf-8").splitlines()[0]

    def party(table, game=INN):
        return [each["player"] for each in read_party(game, [], seed="x", party="con", table=table)[1]]

    assert party("Sat AM table 1") == ["Émile Roux", "Olu Bankole"]
    assert party(2) == ["Wen Li", "Kit Ash"]
    assert party("saturday afternoon") == ["Ida Marsh"]
    with pytest.raises(rp.UserError, match=r"several tables; .*: Sat AM table 1 or Sat PM table 1"):
        party(1)
    with pytest.raises(rp.UserError, match="has no table of Oldheads; give a game that it has: inn"):
        party(2, oldheads)


def test_another_events_save_is_not_replaced_and_no_page_is_made_first(monkeypatch):
    event().update_save()
    monkeypatch.setattr(printing, "Folder", None)
    with pytest.raises(rp.UserError, match="holds other records"):
        event(output=None, seed="other").write("con")


def test_the_folder_and_then_its_changes():
    files = {each.path.as_posix(): each for each in event(title="FenCon").write()}
    tables = [f"con/tables/{name}.pdf" for name in ("1-Sat-AM-table-01", "1-Sat-AM-table-02", "2-Sat-PM-table-01")]
    assert list(files) == [*tables, "con/master-list.pdf", "con/copy-room.pdf", "con/event.yaml"]

    sign, pair, large, spare = texts(tables[0])
    assert has(sign, "Table", "Sat AM", "Inn") + has(pair, "Referee’s page", "Player: Olu") == [True] * 5
    assert has(large, "Player: Émile Roux") + has(spare, "(spare)") == [True, True]
    upright = [page.mediabox.height > page.mediabox.width for page in PdfReader(tables[0]).pages]
    assert upright == [True, False, True, False]
    assert has("".join(texts(tables[2])), "Referee: Gus Hale", "Ida Marsh (she/her)", "Level 3") == [True] * 3

    by_name, morning, _ = map(squeezed, texts("con/master-list.pdf"))
    names = [squeezed(name) for name in ("Émile Roux", "Ida Marsh", "Kit Ash", "Olu Bankole", "Wen Li")]
    assert sorted(names, key=by_name.index) == names
    assert has(morning, "Wen Li", "Ida Marsh") == [True, False]
    paper = sum(len(PdfReader(path).pages) for path in [*tables, "con/master-list.pdf"])
    [copy_room] = texts("con/copy-room.pdf")
    assert has(copy_room, f"Sheets in all: {paper} of A4", "2-Sat-PM-table-01.pdf") == [True, True]

    # Kit gives way to Bo, and the afternoon is called off.
    event("\n".join(line for line in LIST.replace("Kit Ash", "Bo Ek").splitlines() if "Sat PM" not in line)).write()
    [changes] = texts("con/changes.pdf")
    assert has(changes, "Referee’s page", "Player: Bo Ek", "Player: Wen", "Olu") == [True, True, False, False]
    assert not Path(tables[2]).exists()

    [reprint, _] = rp.event("con/event.yaml", only="Olu, table 2").write()
    assert has("".join(texts(reprint.path)), "Player: Olu", "Player: Wen", "Émile") == [True, True, False]
    rp.event("con/event.yaml").write()
    assert not Path("con/changes.pdf").exists()


def test_a_deck_for_each_table_suits_its_level_and_the_copy_room_gets_like_files_in_one_line(monkeypatch):
    monkeypatch.setattr(printing, "_MOST_LINES", 3)
    job = event("Name,Table,Level\nAnn,1,1\nBen,2,4\n", extras="deck", spares=0)
    decks = [each.path for each in job.write() if each.path.parent.name == "extras"]
    assert [path.name for path in decks] == ["table-01-deck.pdf", "table-02-deck.pdf"]
    assert has(texts(decks[0])[0], "HD 3", "HD 4", "HD 5", "HD 8") == [False] * 4  # a foe suits up to twice the level
    assert has(texts("con/copy-room.pdf")[0], "2 of A4 card", "deck.pdf (2 files)", "table-01") == [True, True, False]


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"extras": "deks"}, "did you mean 'deck'"),
        ({"spares": -1}, "cannot have -1 spares"),
        ({"reroll": 1}, "needs an event that was made before"),
        ({"options": {"armor": "heavy"}}, "did you mean 'armour'"),
    ],
)
def test_refusals(asked, message):
    with pytest.raises(rp.UserError, match=message):
        event(**asked)
