from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import UserError
from generator.formula import Formula, Record, Row, Scope, Stream, Text, World, show
from generator.formula.functions import FUNCTIONS
from tests.scale import sized

SWORD = Row({"name": "Sword", "slots": 1, "damage": "1d6+1"}, (1, 2))
MAUL = Row({"name": "Maul", "slots": 2, "damage": "2d6"}, (3, 6))


def scope(stream=None):
    values = {"hd": 3, "dex": 9, "con": 12, "items": [SWORD, MAUL], "weapon": MAUL, "armour": None}
    return Scope(Record(World({}, {"slots": 0, "bulky": False}), values), None, stream)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("2 + 3 * 4 - 1", 13),
        ("2 ** 3 ** 2", 512),
        ("-2 ** 2", -4),
        ("-7 // 2", -4),
        ("1 / 3 + 1 / 6", Fraction(1, 2)),
        ("0.1 + 0.2 == 0.3", True),
        ("2 × 50 − 1", 99),
        ("1 <= hd <= 2", False),
        ("not hd > 5 and dex", 9),
        ("1 if hd > 5 else 2 if hd > 2 else 3", 2),
        ("armour or weapon.name", "Maul"),
        ("armour.slots", 0),
        ("weapon.bulky", False),
        ('weapon == "maul"', True),
        ('"sword" in items', True),
        ('"Axe" not in items', True),
        ('"a" + 1 + weapon', "a1Maul"),
        ("sum(items, it.slots)", 3),
        ("max(items, it.slots)", 2),
        ("max([])", 0),
        ("min(dex, con, 10)", 9),
        ("count([4, 7, 10], 7 >= it)", 2),
        ("count([0, 0])", 2),
        ("map([1, 2], sum([10, 20], it * outer))", [30, 60]),
        ("first(items, it.slots > 5)", None),
        ("sort(items, -it.slots)", [MAUL, SWORD]),
        ("distinct([1, 2, 1])", [1, 2]),
        ("take(range(1, 6), 2) + [nth([7, 8], 3)]", [1, 2, 7]),
        ("lookup(items, 2)", SWORD),
        ("lookup(items, 99)", MAUL),
        ("lookup(items, -5)", SWORD),
        ("value(highest(hd, con, dex))", 12),
        ("highest(dex, dex, hd)", "dex"),
        ('value("slots", weapon)', 2),
        ("[round(2.5), round(3.5), round(1.25, 1), ceil(1 / 3), floor(-1 / 3)]", [3, 4, Fraction(13, 10), 1, -1]),
        ("mean(weapon.damage)", 7),
        ('mean("")', 0),
        ("chance(1d20 < dex)", Fraction(8, 20)),
        ("dice((hd)d6 + 0)", "3d6"),
        ("dice((2d6 + hd - 3) * 50)", "(2d6+3-3) × 50"),
        ("dice(roll(first(items).damage) * 2)", "(1d6+1) × 2"),
        ("[percent(1 / 36), percent(1 / 1000), percent(999 / 1000), percent(0)]", ["3%", "<1%", ">99%", "0%"]),
        ('[signed(0), signed(-2), plural(1, "hit"), plural(2, "die", "dice")]', ["+0", "−2", "1 hit", "2 dice"]),
        ('join(["a", "", "b", "c"], ", ", " and ")', "a, b and c"),
        ('[mentions("Giant Rats", "rat"), mentions("Pirate", ["rat", "bat"])]', [True, False]),
    ],
)
def test_a_formula_gives_its_value(source, expected):
    assert Formula(source)(scope()) == expected


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("hd = 3", "compare with =="),
        ("max(1, 2", "ends where"),
        ("mxa(1, 2)", "did you mean 'max'"),
        ("ceil(1, 2)", "is given 2 arguments"),
        ("1 / (hd - 3)", "divides by zero"),
        ("weapon * 2", "'Maul' is used as a number"),
        ("(1 / 2)d6", "not a whole number"),
        ("2d6kh3", "keeps more dice than it rolls"),
        ("1d0", "has 0 sides"),
        ("1001d6", "limit of 1,000"),
        ("9 ** 9 ** 9", "limit"),
        ("range(1, 99999999)", "limit"),
        ("sum(range(1, 9999), sum(range(1, 9999)))", "operations"),
        ("mean(900d900)", "limit"),
        ("(" * 40 + "1" + ")" * 40, "nested deeper"),
        ("1" + "+1" * 500, "terms in a row"),
        ("__import__('os')", "no function"),
    ],
)
def test_a_faulty_formula_says_why(source, message):
    with pytest.raises(UserError, match=message):
        Formula(source)(scope(Stream("x")))


def test_a_formula_cannot_reach_python():
    assert Formula("weapon.__class__")(scope()) is None
    with pytest.raises(UserError, match="is not a row"):
        Formula("hd.real")(scope())


def test_a_text_prints_dice_unrolled_and_reads_no_value_twice():
    inner = scope().having({"name": "{{ hd }}"})
    assert Text("{{ name }} heals {{ (hd)d6 + 1 }}, or {{ 1 / 2 }}.")(inner) == "{{ hd }} heals 3d6+1, or ½."


_WORDS = [*FUNCTIONS, *"hd items weapon it .slots ( ( ) ) [ ] , , + - * / // ** % < == in not and if else".split()]  # noqa: SIM905
_WORDS += ["1d6", "d66", "d%", "4d6kl3", "1d8ra4", "0", "2", "1.5", "99999", '"a"', '"2d6"', "none", "[1, 2]", "d"]
_TERMS = st.recursive(
    st.sampled_from(["hd", "items", "weapon", "it", "2d6", "1d8ra4", "0", "-3", "1/2", '"a"', '"2d6"', "none", "[]"]),
    lambda terms: (
        st.builds("({} {} {})".format, terms, st.sampled_from("+ - * / % ** < == in or".split()), terms)  # noqa: SIM905
        | st.builds("{}({})".format, st.sampled_from(list(FUNCTIONS)), st.lists(terms, max_size=3).map(", ".join))
        | st.builds("({})d({})".format, terms, terms)
        | st.builds("[{}, {}].slots".format, terms, terms)
    ),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=sized(1500, 150), deadline=None, database=None)
@given(_TERMS | st.lists(st.sampled_from(_WORDS), max_size=9).map(" ".join) | st.text(max_size=30))
def test_any_text_gives_a_value_or_a_users_error(source):
    for use in (Formula.__call__, Formula.unrolled, lambda *given: list(Formula.odds(*given))):
        try:
            assert isinstance(show(use(Formula(source), scope(Stream("x")))), str)
        except UserError as error:
            assert error.problems[0].remedy
