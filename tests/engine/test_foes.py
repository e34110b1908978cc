import pytest

import generator as rp
from generator.engine import search
from tests.inn import GAMES, INN

WILD = {"Rat", "Miller’s Dog", "Bandit", "Bear", "Troll"}


def names(**asked):
    return [each["name"] for each in rp.deck(INN, seed=1, **asked).records]


def test_no_entry_repeats_until_all_are_drawn_and_livestock_stays_home():
    drawn = names(source="bestiary", count=12)
    assert set(drawn[:5]) == set(drawn[5:10]) == WILD
    assert drawn[10] != drawn[11]


def test_a_mixed_deck_is_half_bestiary_while_that_lasts():
    assert [name in WILD for name in names(count=6)] == [True] * 3 + [False] * 3
    assert sum(name in WILD for name in names(count=16)) == 5


def test_random_foes_share_no_name_and_take_turns_at_shapes():
    foes = rp.deck(INN, seed=1, source="random", count=6).records
    assert len({each["name"] for each in foes}) == 6
    assert {each["shape"] for each in foes[:3]} == {"Toad", "Owl", "Boar"}


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ({"level": 1}, {"Rat", "Miller’s Dog"}),
        ({"level": "1-2"}, {"Rat", "Miller’s Dog", "Bandit"}),
        ({"where": "hd >= 5"}, {"Bear", "Troll"}),
        ({"level": 3, "where": "hd >= 5"}, {"Bear"}),
    ],
)
def test_level_and_wishes_choose_among_the_bestiary(asked, expected):
    assert set(names(source="bestiary", **asked)) == expected


def test_a_wish_that_only_the_bestiary_meets_fills_a_mixed_deck_and_one_that_none_meets_is_refused(monkeypatch):
    monkeypatch.setattr(search, "_FRESH_WORK", 2_000)
    monkeypatch.setattr(search, "_PATIENCE", 10_000)
    assert names(count=4, where="hd == 8") == ["Troll"] * 4
    for source in ("mixed", "bestiary", "random"):
        with pytest.raises(rp.UserError, match="hd == 9"):
            names(source=source, where="hd == 9")


def test_named_foes_come_in_order_with_their_copies_numbered():
    foes = rp.deck(INN, seed=1, foes=["hen x3", " miller's  dog", "2 × Rat", "Hen"]).records
    assert [(each["name"], each.get("copy")) for each in foes] == [
        *(("Hen", copy) for copy in (1, 2, 3)),
        ("Miller’s Dog", None),
        ("Rat", 1),
        ("Rat", 2),
        ("Hen", 4),
    ]
    assert [each["number"] for each in foes] == [1, 2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"foes": "Trol x2"}, "no foe 'Trol'; did you mean 'Troll'"),
        ({"foes": "Rat x5001"}, "limit of 5,000"),
        ({"foes": ["Rat x0", "Hen"]}, "0 cannot be made"),
        ({"foes": "Troll", "level": 1}, "'Troll' does not meet \"suits level 1\""),
        ({"where": 'kind == "livestock"', "source": "bestiary"}, 'only when named; name them, as in --foe "Hen"'),
        ({"foes": "Rat", "count": 3}, "leave out -n"),
        ({"foes": "Rat", "source": "random"}, "leave out --source"),
        ({"count": 5001}, "limit of 5,000"),
        ({"level": 5}, "from 1 to 4"),
    ],
)
def test_what_cannot_be_dealt_is_refused(asked, message):
    with pytest.raises(rp.UserError, match=message):
        names(**asked)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.sampled(1)
def test_each_game_has_foes_for_every_level_and_they_grow_with_it(name):
    game = rp.load_game(name)
    decks = [rp.deck(game, seed=1, level=level, count=6).records for level in range(1, 11)]
    assert all(len({each["name"] for each in deck}) == 6 for deck in decks)
    assert sum(each["threat"] for each in decks[9]) > sum(each["threat"] for each in decks[0])
