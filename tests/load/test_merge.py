"""House rules over a game in a subfolder."""

import pytest

import generator as rp

BASE = """
    format: 1
    title: Base
    values: {purse: 5, spare: 1}
    tables:
      trades:
        columns: {pay: 0, tool: text}
        rows: [{name: Smith, pay: 3, tool: Hammer}, Cook, Scribe]
    procedures:
      character:
        steps:
          scores: {set: {body: 1d1000, will: 1d1000}}
          money: {set: {coins: values.purse}}
          trade: {draw: trades, as: trade}
    chapters:
      rules: {title: Rules, panels: {one: {heading: One, text: First}, two: {text: Second}}}
    quick_rules: {again: {use: one}}
"""


@pytest.fixture
def house(folder_of):
    return lambda text: rp.load_game(folder_of(f"extends: base\n{text}", **{"base/game.yaml": BASE}))


def character(game):
    return rp.pack(game, count=1, seed="same").records[0]


def test_rows_are_added_changed_moved_and_removed_by_name(house):
    rows = "[{name: smith, pay: 4}, {name: Cook, remove: true}, Thief, {name: Monk, after: Smith}, Bard]"
    table = house(f"tables: {{trades: {{rows: {rows}}}}}").tables["trades"]
    assert [row.name for row in table.rows] == ["smith", "Monk", "Scribe", "Thief", "Bard"]
    assert table.rows[0].cells == {"name": "smith", "pay": 4, "tool": "Hammer"}
    assert table.die == "d5"


def test_changed_steps_leave_the_others_dice_alone(house):
    before = character(house(""))
    steps = "{scores: {set: {will: 0}}, luck: {set: {luck: 1d6}, after: scores}, tip: {add: {coins: 2}}}"
    after = character(house(f"values: {{purse: 10}}\nprocedures: {{character: {{steps: {steps}}}}}"))
    assert after == before | {"will": 0, "coins": 12, "luck": after["luck"]}


def test_a_step_of_another_kind_replaces_the_old(house):
    game = house("procedures: {character: {steps: {trade: {write: {trade: Idler}}, money: {remove: true}}}}")
    assert character(game)["trade"] == "Idler"
    assert "coins" not in character(game)


def test_a_changed_passage_changes_wherever_it_is_used(house):
    spec = house("chapters: {rules: {panels: {one: {text: Ours}, two: {remove: true}}}}").spec
    assert list(spec.chapters["rules"].panels) == ["one"]
    assert (spec.quick_rules["again"].heading.source, spec.quick_rules["again"].text.source) == ("One", "Ours")


def test_a_value_is_moved_or_removed(house):
    assert list(house("values: {purse: {after: spare}}").spec.values) == ["spare", "purse"]
    assert list(house("values: {spare: {remove: true}}").spec.values) == ["purse"]


def test_a_value_or_step_may_be_called_after(house):
    assert character(house("procedures: {character: {steps: {after: {set: {after: 7}}}}}"))["after"] == 7


def test_empty_sections_change_nothing(house):
    game = house("values:\ntables:\n  trades:\n    rows:\nprocedures:")
    assert character(game) == character(house(""))


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("tables: {trades: {rows: [{name: Smyth, remove: true}]}}", "game/game.yaml:3:.*did you mean 'Smith'"),
        ("procedures: {character: {steps: {money: {after: score}}}}", "game/game.yaml:3:.*did you mean 'scores'"),
        ("values: {purse: {remove: true}}", "base/game.yaml:13:.*there is no values.purse"),
    ],
)
def test_a_change_that_misses_is_reported(house, text, says):
    with pytest.raises(rp.UserError, match=says):
        house(text)
