"""Exact odds, in a form that is quick to draw from."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from typing import Generic, TypeVar

from generator.formula import Formula, Scope, number

T = TypeVar("T")


class Chances(Generic[T]):
    """To draw one: `results[bisect(bounds, random())]`."""

    __slots__ = ("bounds", "results")

    def __init__(self, odds: Mapping[T, float]) -> None:
        self.results = list(odds)
        self.bounds = list(accumulate(odds.values()))[:-1]  # so that rounding cannot leave a draw past the last


def amounts(dice: Formula | None, scope: Scope) -> dict[float, float]:
    """The odds of each number that the dice can give; without any, of 0."""
    if dice is None:
        return {0: 1.0}
    return {_quick(number(value)): float(chance) for value, chance in dice.odds(scope).items()}


def likelihood(test: Formula | None, scope: Scope) -> float:
    if test is None:
        return 0.0
    return float(sum(chance for passed, chance in test.odds(scope).items() if passed))


def _quick(value: int | Fraction) -> float:
    return int(value) if value.denominator == 1 else float(value)
