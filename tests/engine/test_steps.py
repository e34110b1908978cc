import textwrap
from collections import Counter
from fractions import Fraction

import pytest

import generator as rp
from tests.scale import sized

TABLES = """
tables:
  goods:
    items: true
    columns: {price: 0, slots: 1, label: text}
    rows:
      - {name: Rope, price: 5, label: "{{ row.count }} for {{ level }}"}
      - {name: Anvil, price: 5, slots: 9}
      - {name: Crown, price: 999}
  moods:
    rows:
      - {roll: 2-5, name: Cross, steps: {sulk: {set: {sulks: true}}}}
      - {roll: 6-11, name: Calm}
      - {roll: 12, name: Odd, table: oddities}
  oddities:
    rows: [Humming, Asleep]
"""


@pytest.fixture
def game_of(folder_of):
    def make(procedure, name="game"):
        text = f"{TABLES}procedures:\n  character:\n{textwrap.indent(textwrap.dedent(procedure), '    ')}"
        return rp.load_game(folder_of(text, name))

    return make


def rolled(game, count=1, **arguments):
    return rp.roll(game, "character", count=count, seed="x", **arguments).records


def test_steps_set_add_swap_write_and_repeat(game_of):
    (record,) = rolled(
        game_of("""
        steps:
          start: {set: {a: 1, b: a + 4, c: 3, _scratch: 2}}
          grow: {add: {c: n * _scratch}, repeat: 3}
          never: {add: {c: 100}, when: a > 1}
          trade: {swap: [a, "highest(b, c)"]}
          word: {write: {name: "{{ a }}/{{ b }}/{{ c }}"}}
        derive: {total: a + b + c, _hidden: 1}
        """)
    )
    assert record == {"number": 1, "name": "15/5/1", "level": 1, "items": [], "a": 15, "b": 5, "c": 1, "total": 21}


def test_items_stack_and_drop_and_their_cells_follow_the_record(game_of):
    game = game_of("""
        steps:
          some: {give: Rope, count: 3}
          more: {give: rope}
          less: {drop: Rope, count: 2}
          heavy: {give: Anvil, count: 2}
          gone: {drop: Anvil}
        """)
    assert rolled(game, level=4)[0]["items"] == [
        {"name": "Rope", "count": 2, "price": 5, "slots": 1, "label": "2 for 4"}
    ]


def test_buying_passes_over_what_is_too_dear_or_would_break_a_requirement(game_of):
    game = game_of("""
        steps:
          purse: {set: {coin: 12}}
          shop: {buy: goods, pay: coin, repeat: 3}
        require: {fits: "sum(items, it.slots) <= 4"}
        """)
    assert {(record["coin"], *(item["name"] for item in record["items"])) for record in rolled(game, 50)} == {
        (7, "Rope")
    }


def test_a_ranged_and_nested_table_is_drawn_at_its_exact_odds(game_of):
    game = game_of("steps: {mood: {draw: moods, as: mood}}")
    odds = {"Cross": Fraction(10, 36), "Calm": Fraction(25, 36), "Humming": Fraction(1, 72), "Asleep": Fraction(1, 72)}
    assert rp.odds(game, "moods") == odds
    count = sized(7200, 1440)
    records = rolled(game, count)
    assert all(record.get("sulks", False) == (record["mood"] == "Cross") for record in records)
    for names in (
        [each["mood"] for each in records],
        [each["name"] for each in rp.roll(game, "moods", count=count, seed="x").records],
    ):
        for name, times in Counter(names).items():
            assert abs(times - count * odds[name]) < 4 * (count * odds[name]) ** 0.5


def test_a_draw_takes_a_given_roll_or_a_weight(game_of):
    game = game_of("""
        steps:
          low: {draw: moods, as: low, at: -4}
          dear: {draw: goods, as: dear, weight: row.price - 5}
        """)
    assert {(record["low"], record["dear"]) for record in rolled(game, 20)} == {("Cross", "Crown")}


def test_a_draw_repeats_no_row_and_too_few_is_an_error_with_its_line(game_of):
    game = game_of("steps: {all: {draw: oddities, into: habits, count: level}}")
    assert all(sorted(record["habits"]) == ["Asleep", "Humming"] for record in rolled(game, 20, level=2))
    with pytest.raises(rp.UserError, match=r"game.yaml:\d+:\d+: 3 of 'oddities' wanted, but 2 can be drawn; add rows"):
        rolled(game, level=3)


def test_a_new_step_leaves_the_dice_of_the_others(game_of):
    before = game_of("steps: {a: {set: {a: 1d1000, b: 1d1000}}, z: {draw: moods, as: z}}")
    after = game_of(
        "steps: {new: {set: {c: 9d6}}, a: {set: {d: 1d6, a: 1d1000, b: 1d1000}}, z: {draw: moods, as: z}}", "b"
    )
    for old, new in zip(rolled(before, 30), rolled(after, 30), strict=True):
        assert old.items() <= new.items()
        assert old["a"] != old["b"]


def test_a_broken_requirement_is_an_error_and_no_reason_to_roll_again(game_of):
    with pytest.raises(rp.UserError, match="breaks the requirement 'lucky'"):
        rolled(game_of("steps: {a: {set: {a: 1d2}}}\nrequire: {lucky: a == 2}"), 30)


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("{a: {run: character, as: twin}}", "nest deeper"),
        ("{a: {set: {a: 1}, repeat: 999999999}}", "limit of 20,000 steps"),
        ("{a: {draw: oddities, count: 999999999, repeats: true}}", "limit"),
        ('{a: {write: {a: xx}}, b: {write: {a: "{{ a }}{{ a }}"}, repeat: 99}}', "limit"),
        ('{a: {set: {a: "[1]"}}, b: {set: {a: "[a, a]"}, repeat: 99}}', "limit"),
        ('{a: {set: {a: "[1]"}}, b: {set: {a: "[a]"}, repeat: 9999}}', "limit"),
    ],
)
def test_endless_work_is_refused(game_of, steps, message):
    with pytest.raises(rp.UserError, match=message):
        rolled(game_of(f"steps: {steps}"))


def test_explain_shows_every_die_and_changes_nothing(oldheads):
    plain, explained = (rp.roll(oldheads, "character", seed="x", level=3, explain=flag) for flag in (False, True))
    assert plain.records == explained.records
    record, account = plain.records[0], explained.texts[0]
    for name, dice, keep in (("luck", "4d6kh3", slice(1, 4)), ("hp", "3d6", slice(3))):
        line = next(line for line in account.splitlines() if f"{name} = " in line)
        faces = sorted(map(int, line.split(f"{dice} [")[1].split("]")[0].split(",")))
        assert sum(faces[keep]) == record[name]
    assert f"background: {record['background']}" in account


def test_each_takes_a_step_for_the_elements_that_pass_and_a_target_can_be_computed(game_of):
    (record,) = rolled(
        game_of("""
        fields: {a: 1, b: 2, c: 3}
        steps:
          raise:
            each: '["a", "b", "c"]'
            when: it != "b"
            add: {value(it): 10 * n}
          cap: {set: {"value(highest(a, b, c))": 18}}
        """)
    )
    assert [record[name] for name in "abc"] == [11, 2, 18]


def test_give_takes_lists_and_items_described_in_place(game_of):
    (record,) = rolled(
        game_of("""
        fields: {kit: [Rope, Crown]}
        steps:
          kit: {give: "{{ kit }}"}
          more:
            give:
              - {name: Rope, count: 2}
              - {name: Anvil, price: 1}
              - {name: "Letter {{ level }}", slots: 0, sealed: true}
          lose: {drop: [Crown, Moon]}
        derive: {sealed: "count(items, it.sealed)", singles: count(unstack(items))}
        """)
    )
    items = [(item["name"], item["count"], item["slots"], item["price"]) for item in record["items"]]
    assert items == [("Rope", 3, 1, 5), ("Anvil", 1, 9, 1), ("Letter 1", 1, 0, 0)]
    assert (record["sealed"], record["singles"]) == (1, 5)


def test_draw_from_a_rows_own_list(folder_of):
    text = """
    tables:
      goods: {items: true, columns: {slots: 1}, rows: [Net, {name: Pike, slots: 2}, Sling]}
      trades: {columns: {arms: list}, rows: [{name: Fisher, arms: [Net, Pike]}]}
    procedures:
      character:
        steps:
          trade: {draw: trades, as: trade}
          arm: {draw: trade.arms, into: items}
    """
    records = rolled(rp.load_game(folder_of(text)), count=40)
    assert {(item["name"], item["slots"]) for each in records for item in each["items"]} == {("Net", 1), ("Pike", 2)}


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("{give: {name: Coin, slotz: 0}}", "did you mean 'slots'"),
        ("{give: [Rope, Anvl]}", "did you mean 'Anvil'"),
        ("{give: {slots: 1}}", "no name"),
        ("{give: {name: Coin, image: nowhere.png}}", "no file 'nowhere.png'"),
        ("{draw: level.arms}", "unknown column 'arms'"),
        ("{add: {value(levl): 1}}", "unknown name 'levl'"),
        ("{set: {a: 1}, to: first(party)}", "only for the party"),
        ("{set: {a: 1}, pay: a}", "'pay' does nothing in a `set` step"),
    ],
)
def test_a_faulty_step_is_refused_at_its_line(game_of, step, words):
    with pytest.raises(rp.UserError, match=rf"game.yaml:\d+:\d+: .*{words}"):
        game_of(f"steps:\n  one: {step}")
