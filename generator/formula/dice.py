"""Seeded dice, and the exact odds of one handful."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement, product
from math import comb, factorial, prod
from random import Random

from generator import limits
from generator.errors import UserError


@dataclass(frozen=True)
class Handful:
    """`mode` is kh or kl (keep `amount`), ra (roll again on `amount` or less), 66 or nothing."""

    count: int
    sides: int
    mode: str = ""
    amount: int = 0

    def __post_init__(self) -> None:
        if not 0 <= self.count <= limits.DICE:
            raise UserError(f"{self} rolls {self.count} dice", f"roll from 0 to the limit of {limits.DICE:,}")
        if not 1 <= self.sides <= limits.SIDES:
            raise UserError(f"{self} has {self.sides} sides", f"use from 1 to the limit of {limits.SIDES:,}")
        if self.mode in ("kh", "kl") and self.amount > self.count:
            raise UserError(f"{self} keeps more dice than it rolls", f"keep {self.count} or fewer")

    def __str__(self) -> str:
        if self.mode == "66":
            return "d66" if self.count == 1 else f"{self.count}d66"
        return f"{self.count}d{self.sides}" + f"{self.mode}{self.amount}" * bool(self.mode)

    def total(self, faces: Sequence[int]) -> int:
        if self.mode in ("kh", "kl"):
            return sum(sorted(faces, reverse=self.mode == "kh")[: self.amount])
        return sum(faces)


class Stream:
    """The dice of one named step. It uses `Random(text).random()` alone, which Python promises to keep stable."""

    def __init__(self, name: str, log: list[str] | None = None) -> None:
        self.name = name
        self.log = log
        self._random: Random | None = None

    def random(self) -> float:
        self._random = self._random or Random(self.name)
        return self._random.random()

    def die(self, sides: int) -> int:
        return int(self.random() * sides) + 1

    def weighted(self, weights: Sequence[float]) -> int:
        totals = list(accumulate(weights))
        mark = self.random() * totals[-1]
        return next((index for index, total in enumerate(totals) if mark < total), len(totals) - 1)

    def roll(self, dice: Handful) -> int:
        faces = []
        for _ in range(dice.count):
            faces.append(10 * self.die(6) + self.die(6) if dice.mode == "66" else self.die(dice.sides))
            if dice.mode == "ra" and faces[-1] <= dice.amount:
                faces.append(self.die(dice.sides))
        total = dice.total(faces)
        if self.log is not None:
            self.log.append(f"{dice} {faces} = {total}")
        return total


@lru_cache(maxsize=512)
def handful_odds(dice: Handful) -> dict[int, Fraction]:
    keeps = dice.mode in ("kh", "kl")
    spread = dice.sides * (2 if dice.mode == "ra" else 1)
    work = comb(dice.count + dice.sides - 1, dice.count) * dice.count if keeps else (dice.count * spread) ** 2 // 2
    if work > limits.WORK and (dice.count > 1 or dice.mode):
        raise UserError(f"the exact odds of {dice} are past the limit of work", "use fewer dice or sides")
    ways = _ways_keeping(dice) if keeps else _ways_adding(dice)
    total = sum(ways.values())
    return {result: Fraction(ways[result], total) for result in sorted(ways)}


def _ways_keeping(dice: Handful) -> Counter[int]:
    ways = Counter[int]()
    for faces in combinations_with_replacement(range(1, dice.sides + 1), dice.count):
        ways[dice.total(faces)] += factorial(dice.count) // prod(map(factorial, Counter(faces).values()))
    return ways


def _ways_adding(dice: Handful) -> Counter[int]:
    faces = range(1, dice.sides + 1)
    if dice.mode == "66":
        one = Counter(10 * tens + units for tens, units in product(range(1, 7), repeat=2))
    elif dice.mode == "ra":
        one = Counter(first + again * (first <= dice.amount) for first, again in product(faces, faces))
    else:
        one = Counter(faces)
    ways = Counter({0: 1})
    for _ in range(dice.count):
        earlier, ways = ways, Counter()
        for (total, count), (face, times) in product(earlier.items(), one.items()):
            ways[total + face] += count * times
    return ways
