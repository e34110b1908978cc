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


def test_keeping_agrees_with_brute_force():
    ways = Counter(sum(sorted(faces)[-2:]) for faces in product(range(1, 5), repeat=5))
    assert Formula("5d4kh2").odds(scope()) == {total: Fraction(count, 4**5) for total, count in ways.items()}


@pytest.mark.parametrize("source", DICE)
def test_rolls_follow_the_odds(source):
    die, stream, formula, rolls = DICE[source], Stream(source), Formula(source), 6000
    seen = Counter(formula(scope(stream)) for _ in range(rolls))
    assert seen.keys() <= set(die.outcomes())
    for face in die.outcomes():
        chance = float(die.probability(face))
        assert abs(seen[face] - rolls * chance) <= 1 + 4.5 * (rolls * chance * (1 - chance)) ** 0.5


def test_dice_rest_only_on_the_stream_that_python_keeps_stable():
    source, log = Random("a seed"), []
    faces = [int(source.random() * 6) + 1 for _ in range(4)]
    assert Formula("4d6kl3")(scope(Stream("a seed", log))) == sum(faces) - max(faces)
    assert log == [f"4d6kl3 {faces} = {sum(faces) - max(faces)}"]
