from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest
from icepool import d

from generator.formula import Formula, Record, Scope, Stream, World

DICE = {
    "3d6": 3 @ d(6),
    "2d6 * 50": (2 @ d(6)) * 50,
    "4d6kh3": d(6).highest(4, 3),
    "4D6KL3": d(6).lowest(4, 3),
    "3d6kl1": d(6).lowest(3),
    "4d6dl1": d(6).highest(4, 3),
    "5D4DH2": d(4).lowest(5, 3),
    "2d20kh": d(20).highest(2),
    "1d6!": d(6).explode(depth=9),
    "2d4!2 + 1": 2 @ d(4).explode(depth=2) + 1,
    "1d6!=6": d(6) != 6,
    "3D6 x 10": (3 @ d(6)) * 10,
    "1 + 2d4x10": 1 + (2 @ d(4)) * 10,
    "2x1d4": 2 * d(4),
    "d00": d(100),
    "4dF": 4 @ (d(3) - 2),
    "d%": d(100),
    "d66": 10 * d(6) + d(6),
    "1d8ra4": d(8).map(lambda face: face + d(8) if face <= 4 else face),
    "(1d4)d6": d(4) @ d(6),
    "1d(1d4) - 1": d(4).map(lambda sides: d(sides)) - 1,
    "max(0, 1d6 - 1d6)": icepool.highest(0, d(6) - d(6)),
    "sum([4, 6], 1d(it))": d(4) + d(6),
    'roll("1d4+1") if 1d2 == 1 else 0': icepool.Die([d(4) + 1, 0]),
}


def scope(stream=None):
    return Scope(Record(World(), {}), None, stream)


@pytest.mark.parametrize("source", DICE)
def test_exact_odds_agree_with_icepool(source):
    die = DICE[source]
    assert Formula(source).odds(scope()) == {face: Fraction(ways, die.denominator()) for face, ways in die.items()}


@pytest.mark.parametrize("source", ["4d6dl1", "1d6!", "2d6!3", "4dF", "3d6 × 10"])
def test_notation_prints_as_it_was_written(source):
    assert Formula(source).unrolled(scope()) == source


def test_the_words_of_dice_and_functions_are_still_free_as_names():
    names = {"x": 2, "X": 3, "x10": 5, "dF": 7, "text": 11, "group": 13, "sqrt": 17}
    assert Formula("x x X * x10 + dF + text + group + sqrt")(Scope(Record(World(), names))) == 78


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("sqrt(49) + sqrt(1/9)", Fraction(22, 3)),
        ("[floor(sqrt(50)), ceil(sqrt(49 + 1/10**14)), round(sqrt(2), 3)]", [7, 8, Fraction("1.414")]),
        (
            'map(["1d6 (2d4)", "2–8", "3", "Wild 2d4+1, Lair 2d6", "1d3 x 10", "", "a few"], 2 * usual(it))',
            [7, 10, 6, 12, 40, 2, 2],
        ),
        ("group([1, 2, 3, 4, 5], it % 2)", [[1, 3, 5], [2, 4]]),
        ('text(12, "′", none, 1/2)', "12′½"),
    ],
)
def test_roots_groups_and_texts(source, value):
    assert Formula(source)(scope()) == value


def test_keeping_agrees_with_brute_force():
    ways = Counter(sum(sorted(faces)[-2:]) for faces in product(range(1, 5), repeat=5))
    assert Formula("5d4kh2").odds(scope()) == {total: Fraction(count, 4**5) for total, count in ways.items()}


@pytest.mark.parametrize("source", DICE)
def test_rolls_follow_the_odds(source):
    die, stream, formula, rolls = DICE[source], Stream(source), Formula(source), 2000
    seen = Counter(formula(scope(stream)) for _ in range(rolls))
    assert seen.keys() <= set(die.outcomes())
    for face in die.outcomes():
        chance = float(die.probability(face))
        assert abs(seen[face] - rolls * chance) <= 2 + 4.5 * (rolls * chance * (1 - chance)) ** 0.5


def test_dice_rest_only_on_the_stream_that_python_keeps_stable():
    source, log = Random("a seed"), []
    faces = [int(source.random() * 6) + 1 for _ in range(4)]
    assert Formula("4d6kl3")(scope(Stream("a seed", log))) == sum(faces) - max(faces)
    assert log == [f"4d6kl3 {faces} = {sum(faces) - max(faces)}"]
