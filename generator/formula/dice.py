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

EXPLOSIONS = 9  # how often one die of `1d6!` may be rolled again
_SELECTING = ("kh", "kl", "dh", "dl")


@dataclass(frozen=True)
class Handful:
    """Like dice, rolled together. `mode` is nothing, or:

    kh, kl, dh, dl  keep or drop the highest or lowest `amount`
    ra              on `amount` or less, roll again and add, once
    !               on the highest face, roll again and add, up to `amount` times
    66              two dice read as tens and units
    F               Fudge dice, which show -1, 0 or 1
    """

    count: int
    sides: int
    mode: str = ""
    amount: int = 0

    def __post_init__(self) -> None:
        if not 0 <= self.count <= limits.DICE:
            remedy = f"roll from 0 to the limit of {limits.DICE:,}"
            raise UserError(f"{self} rolls {self.count} dice", remedy)
        if not 1 <= self.sides <= limits.SIDES:
            remedy = f"use from 1 to the limit of {limits.SIDES:,}"
            raise UserError(f"{self} has {self.sides} sides", remedy)
        if self.mode in _SELECTING and self.amount > self.count:
            verb = "keep" if self.mode.startswith("k") else "drop"
            raise UserError(f"{self} {verb}s more dice than it rolls", f"{verb} {self.count} or fewer")
        if self.mode == "!" and self.amount > limits.NESTING:
            cause = f"{self} explodes deeper than the limit of {limits.NESTING}"
            raise UserError(cause, "state a smaller depth")

    def __str__(self) -> str:
        if self.mode == "66":
            return "d66" if self.count == 1 else f"{self.count}d66"
        if self.mode == "F":
            return f"{self.count}dF"
        plain = f"{self.count}d{self.sides}"
        if not self.mode or (self.mode == "!" and self.amount == EXPLOSIONS):
            return plain + self.mode
        return f"{plain}{self.mode}{self.amount}"

    @property
    def rerolls(self) -> int:
        """How often one die can be rolled again."""
        return {"ra": 1, "!": self.amount}.get(self.mode, 0)

    def rolls_again(self, face: int) -> bool:
        return face == self.sides if self.mode == "!" else face <= self.amount

    def total(self, faces: Sequence[int]) -> int:
        if self.mode not in _SELECTING:
            return sum(faces)
        ordered = sorted(faces, reverse=self.mode.endswith("h"))
        if self.mode.startswith("k"):
            return sum(ordered[: self.amount])
        return sum(ordered[self.amount :])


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
            faces.append(self._face(dice))
            for _ in range(dice.rerolls):
                if not dice.rolls_again(faces[-1]):
                    break
                faces.append(self._face(dice))
        total = dice.total(faces)
        if self.log is not None:
            self.log.append(f"{dice} {faces} = {total}")
        return total

    def _face(self, dice: Handful) -> int:
        if dice.mode == "66":
            return 10 * self.die(6) + self.die(6)
        if dice.mode == "F":
            return self.die(3) - 2
        return self.die(dice.sides)


@lru_cache(maxsize=512)
def handful_odds(dice: Handful) -> dict[int, Fraction]:
    selects = dice.mode in _SELECTING
    if selects:
        work = comb(dice.count + dice.sides - 1, dice.count) * dice.count
    else:
        work = (dice.count * dice.sides * (1 + dice.rerolls)) ** 2 // 2
    if work > limits.WORK and (dice.count > 1 or dice.mode):
        raise UserError(f"the exact odds of {dice} are past the limit of work", "use fewer dice or sides")
    ways = _ways_selecting(dice) if selects else _ways_adding(dice)
    total = sum(ways.values())
    return {result: Fraction(ways[result], total) for result in sorted(ways)}


def _ways_selecting(dice: Handful) -> Counter[int]:
    ways = Counter[int]()
    for faces in combinations_with_replacement(range(1, dice.sides + 1), dice.count):
        repeats = prod(factorial(times) for times in Counter(faces).values())
        ways[dice.total(faces)] += factorial(dice.count) // repeats
    return ways


def _ways_of_one(dice: Handful, rerolls: int) -> Counter[int]:
    """The results of a single die that has so many rerolls left."""
    if dice.mode == "66":
        return Counter(10 * tens + units for tens, units in product(range(1, 7), repeat=2))
    if dice.mode == "F":
        return Counter((-1, 0, 1))
    faces = range(1, dice.sides + 1)
    if not rerolls:
        return Counter(faces)
    later = _ways_of_one(dice, rerolls - 1)
    ways = Counter[int]()
    for face in faces:
        if dice.rolls_again(face):
            ways.update({face + more: times for more, times in later.items()})
        else:
            ways[face] += dice.sides**rerolls
    return ways


def _ways_adding(dice: Handful) -> Counter[int]:
    one = _ways_of_one(dice, dice.rerolls)
    ways = Counter({0: 1})
    for _ in range(dice.count):
        earlier = ways
        ways = Counter()
        for (total, count), (face, times) in product(earlier.items(), one.items()):
            ways[total + face] += count * times
    return ways
