"""Doors, stairs and the way in. Each is drawn about the middle of one square, for a passage that runs east."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from generator.render.art.canvas import INK, PAPER
from generator.render.maps.pen import Bounds, Line, Spot, circle, picture, shapes, strokes, turned
from generator.sites.plan import FloorPlan, Square

_JAMBS = [Bounds(-0.2, -0.56, 0.2, -0.33).corners(), Bounds(-0.2, 0.33, 0.2, 0.56).corners()]
_LEAF = Bounds(-0.15, -0.34, 0.15, 0.34).corners()
_ARROW = [(0.2, 0), (0.85, -0.36), (0.68, 0), (0.85, 0.36)]


@dataclass
class _Marks:
    paper: list[Line] = field(default_factory=list)
    ink: list[Line] = field(default_factory=list)
    treads: list[Line] = field(default_factory=list)
    letters: list[Line] = field(default_factory=list)

    def door(self, door: str, middle: Spot, heading: Spot) -> None:
        ink: list[Line] = list(_JAMBS)
        if door in ("door", "locked"):
            self.paper.append(turned(_LEAF, middle, heading))
        if door == "locked":
            self.paper.append(circle(*middle, 0.27))
            self.ink += [turned(part, middle, (1, 0)) for part in _keyhole()]
        if door == "bars":
            ink += [circle(0, y, 0.075, 8) for y in (-0.2, 0, 0.2)]
        if door == "secret":
            ink = [Bounds(-0.5, -0.56, -0.33, 0.56).corners()]
            self.letters.append(turned(_letter_s(), turned([(0.08, 0)], middle, heading)[0], (1, 0)))
        self.ink += [turned(part, middle, heading) for part in ink]

    def stairs(self, middle: Spot, heading: Spot, squares: int) -> None:
        """The treads narrow as they go down."""
        count = squares * 4
        for step in range(count + 1):
            x, half = step / 4 - 0.5, 0.5 - 0.33 * step / count
            self.treads.append(turned([(x, -half), (x, half)], middle, heading))

    def drawn(self) -> str:
        leaves = "".join(shapes([outline], PAPER, 0.07, join="miter") for outline in self.paper)
        return leaves + shapes(self.ink, INK) + strokes(self.treads, 0.07, "butt") + strokes(self.letters, 0.1)


def as_seen(door: str, secrets: bool) -> str:
    """Nobody can see that a door is locked."""
    return "door" if door == "locked" and not secrets else door


def draw(plan: FloorPlan, doors: Sequence[str]) -> str:
    marks = _Marks()
    for passage, door in zip(plan.passages, doors, strict=True):
        middle, heading = _stance(passage.squares[0], passage.squares[1])
        if door == "stairs":
            marks.stairs(middle, heading, _straight(passage.squares))
        elif door != "open":
            marks.door(door, middle, heading)
    middle, heading = _stance(plan.way_in[-2], plan.way_in[-1])
    marks.stairs(middle, (-heading[0], -heading[1]), len(plan.way_in) - 1)
    marks.ink.append(turned(_ARROW, turned([(0.5, 0)], middle, heading)[0], heading))
    return marks.drawn()


def sample(door: str) -> str:
    marks = _Marks(ink=[Bounds(-0.8, -0.62, 0.8, -0.5).corners(), Bounds(-0.8, 0.5, 0.8, 0.62).corners()])
    if door == "stairs":
        marks.stairs((0, 0), (1, 0), 1)
    else:
        marks.door(door, (0, 0), (1, 0))
    return picture([marks.drawn()], Bounds(-0.8, -0.65, 0.8, 0.65))


def way_in_sample() -> str:
    return picture([shapes([turned(_ARROW, (0.52, 0), (-1, 0))])], Bounds(-0.5, -0.6, 0.5, 0.6))


def _stance(before: Square, square: Square) -> tuple[Spot, Spot]:
    return (square[0] + 0.5, square[1] + 0.5), (square[0] - before[0], square[1] - before[1])


def _straight(squares: Sequence[Square]) -> int:
    """How many squares of a passage, up to three, run straight on from its start."""
    count = 1
    for ahead in squares[3:5]:
        if ahead[0] != squares[0][0] and ahead[1] != squares[0][1]:
            break
        count += 1
    return count


def _keyhole() -> list[Line]:
    return [circle(0, -0.06, 0.1, 10), [(0, -0.08), (0.09, 0.17), (-0.09, 0.17)]]


def _letter_s() -> list[Spot]:
    angles = [math.radians(degrees) for degrees in range(-25, -271, -35)]
    upper = [(0.17 * math.cos(angle), -0.15 + 0.15 * math.sin(angle)) for angle in angles]
    return upper + [(-x, -y) for x, y in reversed(upper)]
