from collections import Counter

import pytest

import generator as rp
from generator.formula import show
from tests.inn import FOLDER, GAMES, INN, TRADES, tables, written
from tests.scale import sized


def test_a_halls_tables_of_oldheads_can_each_play(oldheads):
    hall = sized(40, 10)
    job = rp.pack(oldheads, count=6 * hall, table_size=6, seed="con")
    assert len({each["name"] for each in job.records}) == 6 * hall
    assert list(tables(job.records)) == list(range(1, hall + 1))
    for party in tables(job.records).values():
        assert len({each["background"] for each in party}) == len(party) == 6
        assert {each["class"] for each in party} == {"Magic User", "Weapon User"}
    assert job.notices == []


@pytest.mark.parametrize("name", GAMES)
def test_each_game_keeps_its_own_party_rules(name):
    game = rp.load_game(name)
    job = rp.pack(game, count=sized(40, 16), table_size=4, seed="con")
    for party in tables(job.records).values():
        for spread in game.spec.party.spread:
            assert len({show(each[spread]) for each in party}) == 4
    assert job.notices == []


def test_no_trade_comes_again_until_all_have_come():
    for party in tables(rp.pack(INN, count=56, table_size=14, seed=1).records).values():
        times = Counter(each["trade"] for each in party)
        assert sorted(times.values()) == [2, 2, 2, 2, 3, 3]


def test_a_list_is_spread_as_if_dealt_from_one_deck(folder_of):
    folder = folder_of("""
    tables: {gifts: {rows: [A, B, C, D, E, F, G, H, I]}}
    procedures: {character: {steps: {name: {write: {name: Ann}}, gifts: {draw: gifts, into: gifts, count: 2}}}}
    party: {spread: [gifts]}
    """)
    for party in tables(rp.pack(folder, count=20, table_size=4, seed=1).records).values():
        assert len({show(gift) for each in party for gift in each["gifts"]}) == 8


def test_the_trades_that_a_wish_leaves_are_spread():
    job = rp.pack(INN, count=40, table_size=4, seed=1, where='trade in ["Cook", "Groom"]')
    for party in tables(job.records).values():
        assert Counter(each["trade"] for each in party) == {"Cook": 2, "Groom": 2}


def test_even_tables_of_two_get_both_classes():
    for party in tables(rp.pack(INN, count=60, table_size=2, seed=1).records).values():
        assert {each["class"] for each in party} == {"Guard", "Witch"}


def test_a_lone_character_is_not_rolled_again_for_the_party(tmp_path):
    rules = (FOLDER / "game.yaml").read_text(encoding="utf-8")
    written(tmp_path / "game.yaml", rules.replace("    fighter: count(party, not it.class.casts) >= 1\n", ""))
    records = rp.pack(rp.load_game(tmp_path), count=20, table_size=1, seed=1).records
    assert {each["class"] for each in records} == {"Guard", "Witch"}


def test_all_names_are_used_before_any_is_repeated():
    job = rp.pack(INN, count=110, seed=1)
    names = Counter(each["name"] for each in job.records)
    assert len(names) in range(98, 101)  # of 100 names, the last may be missed
    assert not any(name[-1].isdigit() for name in names)
    assert [each.subject for each in job.problems if each.kind == "repeat"] == ["name"]


def test_wishes_outrank_the_party_rules_and_the_organiser_is_told(tmp_path):
    rows = [f"P{n},1,Guard,Smith" for n in range(4)] + [f"Q{n},2,Guard," for n in range(3)] + ["R,2,,"]
    job = rp.pack(INN, seed=1, roster=written(tmp_path / "r.csv", "\n".join(["player,table,class,trade", *rows])))
    first, second = tables(job.records).values()
    assert [(each["class"], each["trade"]) for each in first] == [("Guard", "Smith")] * 4
    assert [each["class"] for each in second] == ["Guard", "Guard", "Guard", "Witch"]
    assert job.notices[-1] == "the party rule 'caster' is not met at table 1; the wishes or the dice did not allow it"


def test_the_dice_avoid_what_later_players_wished_for(tmp_path):
    wished = sorted(TRADES - {"Potboy"})
    roster = written(tmp_path / "r.csv", "\n".join(["player,trade", "First,", *(f"{each},{each}" for each in wished)]))
    for seed in range(5):
        assert [each["trade"] for each in rp.pack(INN, seed=seed, roster=roster).records] == ["Potboy", *wished]


def test_a_new_step_leaves_a_balanced_pack_as_it_was(tmp_path):
    rules = (FOLDER / "game.yaml").read_text(encoding="utf-8")
    written(
        tmp_path / "game.yaml", rules.replace("      health: {set", "      age: {set: {age: 1d20}}\n      health: {set")
    )
    before, after = (rp.pack(game, count=24, table_size=4, seed=1).records for game in (INN, rp.load_game(tmp_path)))
    assert [{key: each[key] for key in each if key != "age"} for each in after] == before
