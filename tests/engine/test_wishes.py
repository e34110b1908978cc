import json

import pytest

import generator as rp
from generator.engine import search
from tests.inn import FOLDER, INN


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(search, "_FRESH_WORK", 20_000)
    monkeypatch.setattr(search, "_PATIENCE", 100_000)


def test_wishes_hold_of_every_character():
    records = rp.pack(INN, count=30, seed=1, where=["hp >= 3", 'class == "witch" and load == 1']).records
    assert {each["hp"] for each in records} == {3, 4, 5, 6}
    assert all(each["class"] == "Witch" and each["wits"] >= each["might"] for each in records)


def test_a_wish_leaves_the_odds_of_what_it_allows_alone():
    # Of 2d6 hit points of 10 or more, 3 ways in 6 are 10. The standard error is 0.02.
    records = rp.pack(INN, count=600, seed=1, level=2, where="hp >= 10", table_size=600).records
    assert sum(each["hp"] == 10 for each in records) / 600 == pytest.approx(1 / 2, abs=0.07)


def test_a_rare_wish_is_met_by_the_rules(oldheads):
    # Three sixes kept from 4d6 is 1 in 1,296, and only a background's best roll adds the other 4.
    [hero] = rp.pack(oldheads, count=1, seed="rare", where="body == 22").records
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
        ("mihgt > 3", "unknown name 'mihgt'; did you mean 'might'"),
        ('trade == "Smtih"', "did you mean 'Smith'"),
        ("hp > 1d6", "dice cannot be rolled here"),
        ("hp >", '--where "hp >"'),
        ("name > 3", 'the wish "name > 3"'),
    ],
)
def test_a_faulty_wish_is_explained(wish, message):
    with pytest.raises(rp.UserError, match=message):
        rp.pack(INN, seed=1, where=wish)
