import pytest
import yaml

import generator as rp
from generator.engine.party_steps import take_party_steps
from generator.engine.run import Run
from tests.inn import saved

GAME = """
tables:
  goods: {items: true, columns: {slots: 1}, rows: [Rope, {name: Sword, slots: 2}]}
procedures:
  character:
    fields: {age: 30}
    steps:
      start: {set: {gold: 10}}
      kit: {give: Rope}
    derive: {load: "sum(items, it.slots * it.count)"}
    require: {can_walk: load < 9}
party:
  steps:
    heirloom:
      to: first(sort(party, it.age))
      steps:
        sword: {give: Sword}
        mark: {set: {is_youngest: true}}
    kitty: {add: {gold: count(party)}}
"""


@pytest.fixture
def game(folder_of):
    return rp.load_game(folder_of(GAME))


def aged(game, number, age):
    given = {"number": number, "name": f"No. {number}", "age": age}
    return Run(game, "character", "x", given).complete().result()


def after_steps(game, party, kept=()):
    notices = []
    return take_party_steps(game, "x", party, kept, notices), [each.subject for each in notices]


def test_the_youngest_gets_the_gift_and_derived_values_follow(game):
    party, notices = after_steps(game, [aged(game, 1, 40), aged(game, 2, 19), aged(game, 3, 25)])
    assert [each["load"] for each in party] == [1, 3, 1]
    assert [each["is_youngest"] for each in party] == [None, True, None]
    assert [each["gold"] for each in party] == [13, 13, 13]
    assert notices == []


def test_kept_characters_take_no_step_twice(game):
    party, _ = after_steps(game, [aged(game, 1, 40), aged(game, 2, 19)])
    later, notices = after_steps(game, [*party, aged(game, 3, 17)], kept={0, 1})
    assert repr(later[:2]) == repr(party)
    assert (later[2]["load"], later[2]["gold"]) == (1, 13)
    assert notices == ["No. 2"]


def test_a_gift_passes_on_when_its_holder_is_rolled_again(game):
    party, _ = after_steps(game, [aged(game, 1, 40), aged(game, 2, 19)])
    later, notices = after_steps(game, [party[0], aged(game, 2, 50)], kept={0})
    assert [(each["load"], each["gold"]) for each in later] == [(3, 12), (1, 12)]
    assert notices == ["No. 1"]


def test_a_step_may_not_break_a_requirement(folder_of):
    game = rp.load_game(folder_of(GAME.replace("give: Sword", "give: Sword, count: 4")))
    with pytest.raises(rp.UserError, match="can_walk"):
        after_steps(game, [aged(game, 1, 40)])


def test_a_save_keeps_the_results_through_a_reroll(game, tmp_path):
    path = tmp_path / "pack.yaml"
    saved(rp.pack(game, count=3, seed="x"), path)
    assert yaml.safe_load(path.read_text("utf-8"))["characters"][0]["is_youngest"]
    again = rp.pack(game, file=path, reroll="3")
    assert [(each["load"], each["gold"]) for each in again.records] == [(3, 13), (1, 13), (1, 13)]
