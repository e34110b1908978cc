"""How many of a foe make an easy, a hard or a deadly fight for a party."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.fights.fighters import Fighter
from generator.fights.sampling import Sampler, Tally

LARGEST_BAND = 40
# templates/labels.yaml words these for the page.
EASY_DEATH = 0.2  # the chance of a death, at most
HARD_WIN = 0.75  # the chance of winning, at least
DEADLY_WIN = 0.5  # the chance of winning, at most

_BATCH = 40  # fights
_MOST_FIGHTS = 800
_SURE = 2.5  # standard errors


class FightSizes(NamedTuple):
    """The most foes of an easy and of a hard fight, and the fewest of a deadly one. 0 is for no such number."""

    easy: int
    hard: int
    deadly: int


def sizes(party: Sequence[Fighter], foe: Fighter, seed: str) -> FightSizes:
    samplers: dict[int, Sampler] = {}

    def is_over(band: int, total: Callable[[Tally], int], share: float) -> bool:
        """Sampling stops as soon as the answer is clear, which for most numbers is at once."""
        if band not in samplers:
            samplers[band] = Sampler(party, [foe] * band, f"{seed}/{band}")
            samplers[band].sample(_BATCH)
        tally = samplers[band].tally
        while tally.fights < _MOST_FIGHTS and abs(tally.share(total(tally)) - share) < _SURE * tally.error(
            total(tally)
        ):
            samplers[band].sample(_BATCH)
        return tally.share(total(tally)) > share

    winnable = _most(lambda band: is_over(band, lambda tally: tally.wins, DEADLY_WIN), LARGEST_BAND)
    hard = _most(lambda band: is_over(band, lambda tally: tally.wins, HARD_WIN), winnable)
    easy = _most(lambda band: not is_over(band, lambda tally: tally.with_a_death, EASY_DEATH), hard)
    return FightSizes(easy, hard if hard > easy else 0, winnable + 1 if winnable < LARGEST_BAND else 0)


def _most(holds: Callable[[int], bool], limit: int) -> int:
    """The largest number up to `limit` for which it holds, or 0. Small bands, which are quick, are tried first."""
    low, high = 0, 1
    while high <= limit and holds(high):
        low, high = high, 2 * high
    high = min(high, limit + 1)
    while high - low > 1:
        middle = (low + high) // 2
        if holds(middle):
            low = middle
        else:
            high = middle
    return low
