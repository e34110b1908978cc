"""A finished site, as it is printed and saved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.engine.run import Values
from generator.sites.judge import Odds
from generator.sites.plan import FloorPlan


class RoomFight(NamedTuple):
    """`foes` has a count for each name. A game with no `fight` gives no `odds`."""

    foes: Mapping[str, int]
    odds: Odds | None


@dataclass(frozen=True)
class Site:
    """`story` holds the values of the whole site, and `foes` a record for each creature in its rooms."""

    story: Values
    rooms: Sequence[Values]
    plan: FloorPlan
    fights: Mapping[int, RoomFight]
    foes: Sequence[Values]
    party_size: int
    level: int
    killers: Sequence[str]  # the foes with a special power that can kill, which no odds count
