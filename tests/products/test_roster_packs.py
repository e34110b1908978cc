import pytest

import generator as rp
from tests.inn import FOLDER, INN, edit, saved, tables, written


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def packed(text, **asked):
    return rp.pack(INN, roster=written("r.csv", text), **({} if "file" in asked else {"seed": 1}) | asked)


def columns(job, *names):
    return [tuple(each.get(name) for name in names) for each in job.records]


def test_each_row_makes_the_character_that_it_asks_for():
    job = packed("Player,Name,Table,Level,CLASS ,Age\nZoë,Old Bran,Blue,3, witch ,61\nJo,,Blue,,,19\n", level=2)
    assert columns(job, "player", "table", "level") == [("Zoë", "Blue", 3), ("Jo", "Blue", 2)]
    assert columns(job, "name", "class")[0] == ("Old Bran", "Witch")
    assert len(job.records[1]["name"].split()) == 2
    assert "column 'Age' is ignored" in job.notices


def test_those_without_a_table_fill_the_gaps_and_then_new_tables():
    job = packed("player,table\na,Table 1\nb,Table 1\nc,\nd,\ne,\nf,\n", table_size=3)
    assert [each["table"] for each in job.records] == ["Table 1"] * 3 + [2] * 3


def test_every_level_out_of_range_is_listed():
    with pytest.raises(rp.UserError, match=r"r.csv:2: there is no level 9.*\n.*r.csv:3: there is no level 0"):
        packed("player,level\na,9\nb,0\n")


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
