import pytest

import generator as rp
from tests.inn import FOLDER, INN, edit, saved, tables, written

pytestmark = pytest.mark.usefixtures("plain_art")


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def packed(text, **asked):
    return rp.pack(INN, roster=written("r.csv", text), **({} if "file" in asked else {"seed": 1}) | asked)


def columns(job, *names):
    return [tuple(each.get(name) for name in names) for each in job.records]


def test_each_row_makes_the_character_that_it_asks_for():
    job = packed("Player,Character,Table,Level,CLASS ,Age\nZoë,Old Bran,Blue,3, witch ,61\nJo,,Blue,,,19\n", level=2)
    assert columns(job, "player", "table", "level") == [("Zoë", "Blue", 3), ("Jo", "Blue", 2)]
    assert columns(job, "name", "class")[0] == ("Old Bran", "Witch")
    assert len(job.records[1]["name"].split()) == 2
    assert "column 'Age' is ignored" in job.notices


def test_those_without_a_table_fill_the_gaps_and_then_new_tables():
    job = packed("player,table\na,Table 1\nb,Table 1\nc,\nd,\ne,\nf,\n", table_size=3)
    assert [each["table"] for each in job.records] == ["Table 1"] * 3 + [2] * 3


def test_a_level_out_of_range_gives_the_nearest_and_a_doubt():
    job = packed("player,level\na,9\nb,0\n")
    assert [each["level"] for each in job.records] == [job.game.spec.levels, 1]
    doubts = [(each.place.line, each.kind) for each in job.problems if each.severity == "doubt"]
    assert doubts == [(2, "level"), (3, "level")]


def test_a_changed_roster_keeps_the_characters_of_those_already_signed_up():
    first = packed("player\nAnn\nBen\nCy\nDi\n", table_size=2)
    saved(first, "p.yaml")
    second = packed("player\nEve\nDi\nCy\nAnn\n", file="p.yaml")
    assert second.records[1:] == [first.records[at] for at in (3, 2, 0)]
    assert columns(second, "player", "number", "table")[0] == ("Eve", 5, 1)  # in Ben's chair
    assert second.records[0]["name"] not in {each["name"] for each in first.records}
    assert {each["class"] for each in tables(second.records)[1]} == {"Guard", "Witch"}
    assert "Ben (no. 2) is no longer on the list, and leaves the pack" in second.notices


def test_namesakes_and_corrected_names_keep_their_own_characters():
    saved(packed("player,character,table\nSam,,1\nSam,,2\nJhon,Bold John,2\n"), "p.yaml")
    second = packed("player,character,table\n sam ,,2\nJohn,Bold John,3\n", file="p.yaml")
    assert columns(second, "number", "player", "table") == [(2, "sam", 2), (3, "John", 3)]


def test_edits_outlive_a_changed_roster():
    edit(saved(packed("player\nAnn\n"), "p.yaml"), name="Annie Oak", hp=6)
    assert columns(packed("player\nAnn\nBen\n", file="p.yaml"), "name", "hp")[0] == ("Annie Oak", 6)


def test_a_changed_wish_keeps_the_character_until_it_is_rolled_again():
    saved(packed("player,trade,level\nAnn,Cook,1\n"), "p.yaml")
    second = packed("player,trade,level\nAnn,Smith,3\n", file="p.yaml")
    assert columns(second, "trade", "level") == [("Cook", 1)]
    assert sum("--reroll 1 gives a new one" in notice for notice in second.notices) == 2
    second.update_save()
    assert columns(rp.pack(INN, file="p.yaml", reroll=1), "trade", "level") == [("Smith", 3)]


def test_a_roster_that_has_not_changed_leaves_the_save_alone():
    saved(packed("player,class\nAnn,Witch\nBen,\n", table_size=2), "p.yaml")
    assert packed("player,class\nAnn,Witch\nBen,\n", file="p.yaml").update_save() == []


def test_reroll_gives_another_character_each_time_and_keeps_each_earlier_save(cli, tmp_path):
    first = packed("player,character,class\nAnn,,Witch\nBen,Big Ben,\nCy,,\n", where="hp >= 3", table_size=3)
    versions, rolled = [saved(first, "p.yaml").read_bytes()], [first.records[0]]
    for turn in (1, 2, 3):
        cli("pack", FOLDER, "--from", "p.yaml", "--reroll", 1, "--json")
        assert (tmp_path / f"p.earlier-{turn}.yaml").read_bytes() == versions[-1]
        versions.append((tmp_path / "p.yaml").read_bytes())
        new, *others = rp.pack(INN, file="p.yaml").records
        assert others == first.records[1:]
        assert (new["player"], new["table"], new["class"], new["hp"] >= 3) == ("Ann", 1, "Witch", True)
        assert new["trade"] not in {each["trade"] for each in others}
        assert new not in rolled
        rolled.append(new)
    assert rp.pack(INN, file="p.yaml", reroll=2).records[1]["name"] == "Big Ben"


def test_a_level_or_wish_given_with_reroll_is_for_that_player_alone():
    saved(packed("player\nAnn\nBen\n"), "p.yaml")
    job = rp.pack(INN, file="p.yaml", reroll=1, level=4, where="hp > 12")
    assert (job.records[0]["level"], job.records[0]["hp"] > 12) == (4, True)
    job.update_save()
    assert [each["level"] for each in packed("player\nAnn\nBen\nCy\n", file="p.yaml").records] == [4, 1, 1]


def test_spellings_of_a_table_are_one_and_a_note_says_who_was_seated():
    job = packed("player,table\nAnn,2\nBen,Table 2\nCy,02\nDi,TBD\n")
    assert [each["table"] for each in job.records] == [2] * 4
    assert [each.subject for each in job.problems if each.kind == "seated"] == ["Di"]


def test_empty_chairs_are_filled_before_a_table_is_opened():
    job = packed("player,table\na,1\nb,1\nc,\nd,\ne,\n", table_size=4)
    assert [each["table"] for each in job.records] == [1, 1, 1, 1, 2]


def test_a_pack_takes_its_own_games_rows_and_keeps_slots_apart():
    job = packed("player,slot,game,table\nAnn,Sat,Inn,1\nBen,Sat,Oldheads,1\nAnn,Sun,inn,1\nCy,Sun,Inn,\n")
    assert columns(job, "player", "slot", "table") == [("Ann", "Sat", 1), ("Ann", "Sun", 1), ("Cy", "Sun", 1)]
    assert any("as playing Oldheads: Ben (line 3)" in notice for notice in job.notices)


@pytest.mark.parametrize(
    ("before", "after", "is_kept"),
    [
        ("Jhon Reed", "John Reed", True),
        ("Zoe Okafor", "OKAFOR Zoë", True),
        ("Tom", "Tom Reed", True),
        ("Kathrine Hall", "Catherine Hall", True),
        ("Dan Smith", "Ann Smith", False),
        ("Player 1", "Player 7", False),
    ],
)
def test_mending_a_name_keeps_the_character(before, after, is_kept):
    saved(packed(f"player\n{before}\nWen Li\n"), "p.yaml")
    assert columns(packed(f"player\nWen Li\n{after}\n", file="p.yaml"), "number")[1] == (1 if is_kept else 3,)


def test_an_address_knows_its_owner_by_any_name_and_is_not_saved():
    path = saved(packed("player,email\nAnn,a@example.org\nBen,b@example.org\n"), "p.yaml")
    assert "example.org" not in path.read_text(encoding="utf-8")
    assert columns(packed("player,email\nWren,b@example.org\n", file="p.yaml"), "number", "player") == [(2, "Wren")]


def test_either_of_two_outlives_the_save_and_an_unknown_wish_stops_nothing():
    job = packed("player,trade\nAnn,cook or smith\nBen,astronaut\n")
    assert [each.subject for each in job.problems if each.severity == "doubt"] == ["Ben"]
    saved(job, "p.yaml")
    for _ in range(4):
        job = rp.pack(INN, file="p.yaml", reroll="Ann")
        assert job.records[0]["trade"] in ("Cook", "Smith")
        job.update_save()


def test_a_hand_made_character_is_one_row():
    job = packed("player,trade,Might,Wits score,Hit points\nAnn,Smith,9,15,11\n")
    # A smith's extra might is not added to a number that was given, and the class and the guard follow from it.
    assert columns(job, "might", "wits", "hp", "class", "guard") == [(9, 15, 11, "Witch", 3)]
    saved(job, "p.yaml")
    mended = packed("player,trade,Might,Wits score,Hit points\nAnn,Smith,12,15,11\n", file="p.yaml")
    assert columns(mended, "name", "might", "guard") == [(job.records[0]["name"], 12, 4)]


def test_numbers_that_the_rules_forbid_are_printed_with_a_doubt():
    job = packed("player,class,might,wits\nAnn,Witch,15,9\n")
    assert columns(job, "class", "might", "wits") == [("Witch", 15, 9)]
    assert [each.place.line for each in job.problems if each.severity == "doubt"] == [2]


@pytest.mark.parametrize(
    ("only", "numbers"),
    [
        ("ann reed", [1]),
        ("Ben, 4", [2, 4]),
        ("Sun table 1", [4]),
        ("table 1", [1, 2, 4]),
        ("Saturday", [1, 2, 3]),
        (["Cy", 1], [1, 3]),
    ],
)
def test_only_takes_players_and_tables(only, numbers):
    text = "player,slot,table\nAnn Reed,Sat,1\nBen Reed,Sat,1\nCy,Sat,2\nDi,Sun,1\n"
    assert [each["number"] for each in packed(text, only=only).records] == numbers


@pytest.mark.parametrize(
    ("only", "message"),
    [("Reed", "more than one player"), ("table 9", "there is no 'table 9'"), ("An Red", "'Ann Reed'")],
)
def test_only_refuses_what_it_cannot_tell(only, message):
    with pytest.raises(rp.UserError, match=message):
        packed("player,table\nAnn Reed,1\nBen Reed,1\n", only=only)
