import json

import pytest

import generator as rp
from generator.engine import search
from generator.engine.wishes import wished
from generator.formula import Row
from tests.inn import FOLDER, INN
from tests.scale import sized


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(search, "_FRESH_WORK", 20_000)
    monkeypatch.setattr(search, "_PATIENCE", 100_000)


def test_wishes_hold_of_every_character():
    records = rp.pack(INN, count=30, seed=1, where=["hp >= 3", 'class == "witch" and load == 1']).records
    assert {each["hp"] for each in records} == {3, 4, 5, 6}
    assert all(each["class"] == "Witch" and each["wits"] >= each["might"] for each in records)


def test_a_wish_leaves_the_odds_of_what_it_allows_alone():
    # Of 2d6 hit points of 10 or more, 3 ways in 6 are 10. The standard error is 0.5 over the root of the count.
    count = sized(600, 200)
    records = rp.pack(INN, count=count, seed=1, level=2, where="hp >= 10", table_size=count).records
    assert sum(each["hp"] == 10 for each in records) / count == pytest.approx(1 / 2, abs=1.7 / count**0.5)


def test_a_rare_wish_is_met_by_the_rules(oldheads):
    # Three sixes kept from 4d6 is 1 in 1,296, and only a background's best roll adds the other 4.
    [hero] = rp.pack(oldheads, count=1, seed=sized("rare", "a"), where="body == 22").records
    assert (hero["body"], hero["class"]) == (22, "Weapon User")


def test_explain_shows_the_dice_that_met_a_rare_wish(cli, impatient):
    arguments = ("roll", FOLDER, "character", "--where", "might == 22", "--seed", 1)
    assert json.loads(cli(*arguments, "--json").stdout)["results"][0]["might"] == 22
    output = cli(*arguments, "--explain").output
    assert "might = 18" in output
    assert "might = 22" in output


def test_an_impossible_wish_is_refused_by_name_and_its_innocent_fellow_is_not(impatient):
    with pytest.raises(rp.UserError, match=r'"might == 23" was not met at level 1') as caught:
        rp.pack(INN, seed=1, where=["wits > 5", "might == 23"])
    assert "wits" not in str(caught.value)
    assert caught.value.setting == "where"


def test_wishes_that_exclude_each_other_are_named_together(impatient):
    with pytest.raises(rp.UserError, match=r'"hp > 4" together with "hp < 3"'):
        rp.pack(INN, seed=1, where=["hp > 4", "hp < 3"])


def test_a_wish_that_no_dice_bear_on_is_refused(impatient):
    with pytest.raises(rp.UserError, match='"level == 3" was not met at level 1'):
        rp.pack(INN, seed=1, where="level == 3")


@pytest.mark.parametrize(
    ("wish", "message"),
    [
        ("mihgt > 3", "unknown name 'mihgt'; did you mean 'might > 3'"),
        ('trade == "Smtih"', "did you mean 'Smith'"),
        ("hp > 1d6", "dice cannot be rolled here"),
        ("hp >", 'the wish "hp >": it is not clear what hp should be'),
        ("mihgt 12+", r"did you mean 'might 12\+'"),
        ("wich", "did you mean 'Witch'"),
        ("trade = smtih", "Then write: trade = Smith"),
        ("guard 5 or better", "did you mean 'guard at least 5' or 'guard at most 5'"),
        ("count(itmes) > 1", "did you mean 'items'"),
        ("name > 3", 'the wish "name > 3"'),
    ],
)
def test_a_faulty_wish_is_explained(wish, message):
    with pytest.raises(rp.UserError, match=message):
        rp.pack(INN, seed=1, where=wish)


def test_a_message_names_nothing_internal():
    for wish in ("zzz", "qqq > 3", "count(qqq) > 3", "given == 3"):
        with pytest.raises(rp.UserError) as caught:
            rp.pack(INN, seed=1, where=wish)
        assert "_" not in str(caught.value)
        assert "quote" not in str(caught.value)


PEOPLE = [
    {"hp": hp, "class": Row({"name": kind}), "trade": Row({"name": trade}), "items": items, "laden": hp == 7}
    for hp, kind, trade, items in [(5, "Witch", "Cook", []), (6, "Guard", "Smith", ["Rope"]), (7, "Witch", "Groom", [])]
]


@pytest.mark.parametrize(
    ("wishes", "met"),
    [
        (
            [
                "hp 6+",
                "HP6+",
                "6+ hp",
                "hp at least 6",
                "at least 6 hit points",
                "hp 6 or more",
                "hp over 5",
                "hp => 6",
            ],
            [6, 7],
        ),
        (["hp no more than 6", "hp under 7", "hp 6 or less", "hp 5-6", "hp between 5 and 6", "hp == 5 or 6"], [5, 6]),
        (["hp 6", "hp = 6", "hp is 6", "a guard", "not a witch", "has rope", "with a rope", "class != witch"], [6]),
        (
            ["witch", "Witches", "class = witch", "class: witch", "class == Witch", '"witch"', "'class is witch'"],
            [5, 7],
        ),
        (["witch, hp 6+", "witch and hp >= 6", '"hp > 6"', "witch with hp 6+", "witch groom", "laden = yes"], [7]),
        (["cook or smith", "cook, smith", "trade = cook/smith", 'trade == "Cook" or "Smith"', "no groom"], [5, 6]),
        (["any", "don't mind"], [5, 6, 7]),
    ],
)
def test_wishes_in_plain_words(wishes, met):
    for wish in wishes:
        read = wished(INN, "character", [wish])
        passed = [each["hp"] for each in PEOPLE if not any(one.gap(INN.scope(each)) for one in read)]
        assert (wish, passed) == (wish, met)


def test_a_games_own_words_and_its_foes(oldheads):
    assert {each["class"] for each in rp.pack(oldheads, count=3, seed=1, where="wizard").records} == {"Magic User"}
    for wish in ("kind = undead", "undead", "undead, hd 1+"):
        assert {each["kind"] for each in rp.deck(oldheads, count=2, seed=1, where=wish, source="bestiary").records} == {
            "undead"
        }


@pytest.mark.parametrize(
    ("wish", "report"),
    [
        ("hp >= 1", "is always true"),
        ("might < 30", "is always true"),
        ("hp", "is not a test"),
        ("hp + 6", "hp at least 6"),
    ],
)
def test_a_wish_that_asks_for_nothing_is_reported(wish, report):
    [notice] = rp.pack(INN, count=1, seed=1, where=wish).problems
    assert notice.severity == "doubt"
    assert report in str(notice)


def test_a_wish_that_seldom_fails_is_not_reported():
    assert rp.pack(INN, count=1, seed=1, where="wits > 3").problems == []


def test_the_fields_from_which_a_wish_can_be_built():
    fields = {each["name"]: each for each in rp.describe(INN)["fields"]["pack"]}
    assert fields["class"] == {"name": "class", "kind": "choice", "values": ["Guard", "Witch"]}
    assert [fields[name]["kind"] for name in ("hp", "laden", "items")] == ["number", "flag", "list"]
    assert not [name for name in fields if name.startswith("_")]
