"""A site as squares of a grid: x runs east and y south."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from generator.errors import UserError
from generator.wording import listing

Square: TypeAlias = tuple[int, int]

SHAPES = ("hall", "round", "octagon", "cross", "apse", "cave")
DOORS = ("open", "arch", "door", "locked", "bars", "stairs", "secret")
STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def squares(self) -> list[Square]:
        return [(x, y) for y in range(self.y, self.bottom) for x in range(self.x, self.right)]

    def grown(self, margin: int) -> "Box":
        return Box(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)

    def gaps(self, other: "Box") -> tuple[int, int]:
        """The squares between the two, across and down; less than 0 where they lie side by side."""
        across = max(self.x - other.right, other.x - self.right)
        down = max(self.y - other.bottom, other.y - self.bottom)
        return across, down

    def apart(self, other: "Box") -> int:
        across, down = self.gaps(other)
        return max(across, 0) + max(down, 0)


def around(boxes: Iterable[Box]) -> Box:
    edges = [(box.x, box.y, box.right, box.bottom) for box in boxes]
    lefts, tops, rights, bottoms = zip(*edges, strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


@dataclass(frozen=True)
class Room:
    """Room 1 is the way in. `hidden` are features that the players' map leaves out."""

    number: int
    shape: str = "hall"
    size: tuple[int, int] | None = None
    at: Square | None = None
    features: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()

    @property
    def box(self) -> Box:
        assert self.at and self.size
        return Box(*self.at, *self.size)


@dataclass(frozen=True)
class Link:
    """The door stands at the `start` end, and stairs go down from it."""

    start: int
    end: int
    door: str = "open"


@dataclass(frozen=True)
class Passage:
    """`squares` run from just inside the link's first room to just inside its second."""

    link: Link
    squares: tuple[Square, ...]


@dataclass(frozen=True)
class FloorPlan:
    """`way_in` runs from just inside room 1 to the open air."""

    rooms: tuple[Room, ...]
    passages: tuple[Passage, ...]
    way_in: tuple[Square, ...]

    def room(self, number: int) -> Room:
        return next(room for room in self.rooms if room.number == number)

    def without_secrets(self) -> "FloorPlan":
        """What can be walked without finding a secret door."""
        plain = [each for each in self.passages if each.link.door != "secret"]
        known = distances([each.link for each in plain], 1)
        rooms = tuple(room for room in self.rooms if room.number in known)
        return FloorPlan(rooms, tuple(each for each in plain if each.link.start in known), self.way_in)


def neighbours(links: Iterable[Link], number: int) -> list[int]:
    ends = [(link.start, link.end) for link in links]
    return [end if start == number else start for start, end in ends if number in (start, end)]


def distances(links: Iterable[Link], start: int) -> dict[int, int]:
    """Each room that can be reached from `start`, nearest first, and by how many links."""
    links = list(links)
    found = {start: 0}
    queue = [start]
    for number in queue:
        for other in neighbours(links, number):
            if other not in found:
                found[other] = found[number] + 1
                queue.append(other)
    return found


def check_joined(rooms: Iterable[Room], links: Iterable[Link]) -> None:
    reached = distances(links, 1)
    if lost := [room.number for room in rooms if room.number not in reached]:
        raise UserError(f"no way leads from room 1 to room {listing(lost)}", "name it in some room's `leads_to`")
