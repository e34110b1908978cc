"""The floor as overlapping outlines. All run clockwise, so that filling them together gives their union."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from generator.render.art.canvas import Chance
from generator.render.maps.pen import Bounds, Line, Spot, circle, turned
from generator.sites.plan import FloorPlan, Room, Square

_FINE = 4  # samples to a square
_MARGIN = 1.15  # for hatching


class Floor:
    def __init__(self, plan: FloorPlan, seed: str) -> None:
        self.plan = plan
        self.rooms = {room.number: _outline(room, Chance(seed, "room", str(room.number))) for room in plan.rooms}
        self.built: list[Line] = [self.rooms[room.number] for room in plan.rooms if room.shape != "cave"]
        self.rough: list[Line] = [self.rooms[room.number] for room in plan.rooms if room.shape == "cave"]
        for passage in plan.passages:
            link = passage.link
            start, end = plan.room(link.start), plan.room(link.end)
            squares = [*_reach(passage.squares[1::-1], start), *passage.squares[1:-1]]
            squares += _reach(passage.squares[-2:], end)[::-1]
            if "cave" in (start.shape, end.shape) and link.door == "open":
                self.rough += _tunnel(squares, Chance(seed, "tunnel", str(link.start), str(link.end)))
            else:
                self.built += _corridor(squares)
        self.built += _corridor([*_reach(plan.way_in[1::-1], plan.room(1)), *plan.way_in[1:]])
        self.outlines = self.built + self.rough
        (x, y), (last_x, last_y) = plan.way_in[-1], plan.way_in[-2]
        self.outwards = (x - last_x, y - last_y)
        self.threshold = (x + 0.5 + self.outwards[0] / 2, y + 0.5 + self.outwards[1] / 2)

    @cached_property
    def _samples(self) -> set[Square]:
        inside: set[Square] = set()
        for outline in self.outlines:
            heights = [y for _, y in outline]
            for row in range(math.floor(min(heights) * _FINE), math.ceil(max(heights) * _FINE)):
                for left, right in spans(outline, (row + 0.5) / _FINE):
                    inside.update((column, row) for column in range(round(left * _FINE), round(right * _FINE)))
        return inside

    def holds(self, x: float, y: float) -> bool:
        return (math.floor(x * _FINE), math.floor(y * _FINE)) in self._samples

    def is_outdoors(self, x: float, y: float) -> bool:
        """Whether this is just beyond the way in, where there is no rock."""
        dx, dy = x - self.threshold[0], y - self.threshold[1]
        ahead = dx * self.outwards[0] + dy * self.outwards[1]
        aside = dx * self.outwards[1] - dy * self.outwards[0]
        return -0.1 < ahead < 1.7 and abs(aside) < 1.6

    def walls(self, outlines: Sequence[Line], spacing: float) -> Iterator[tuple[Spot, Spot]]:
        """Spots along the outlines where there is rock outside, each with the direction of the rock."""
        for outline in outlines:
            ahead = spacing / 2
            for index, ((ax, ay), (bx, by)) in enumerate(pairwise([*outline, outline[0]])):
                length = math.hypot(bx - ax, by - ay)
                while ahead < length:
                    dx, dy = (bx - ax) / length, (by - ay) / length
                    x, y = ax + dx * ahead, ay + dy * ahead
                    if not self.holds(x + dy * 0.2, y - dx * 0.2) and not self.is_outdoors(x, y):
                        yield (x, y), (dy, -dx) if length > 0.9 or len(outline) < 9 else _outwards(outline, index)
                    ahead += spacing
                ahead -= length

    @cached_property
    def bounds(self) -> Bounds:
        spots = [spot for outline in self.outlines for spot in outline]
        xs, ys = zip(*spots, strict=True)
        return Bounds(min(xs) - _MARGIN, min(ys) - _MARGIN, max(xs) + _MARGIN, max(ys) + _MARGIN)

    def with_space_for(self, sizes: Sequence[Spot]) -> tuple[Bounds, list[Spot]]:
        """The middle of a clear patch for each size, and the bounds, widened if they had no such patch."""
        bounds = self.bounds
        taken = [Bounds.about(*self.threshold, 3, 3)]
        for outline in self.outlines:
            xs, ys = zip(*outline, strict=True)
            taken.append(Bounds(min(xs) - 1, min(ys) - 1, max(xs) + 1, max(ys) + 1))
        middles = []
        for width, height in sizes:
            while not (patch := _clear_patch(bounds, width, height, taken)):
                bounds = bounds._replace(right=bounds.right + 1)
            taken.append(patch)
            middles.append(patch.middle)
        return bounds, middles


def _outwards(outline: Line, index: int) -> Spot:
    """Square to the run of a curved or broken wall, rather than to one short edge of it."""
    (ax, ay), (bx, by) = outline[index - 2], outline[(index + 3) % len(outline)]
    length = math.hypot(bx - ax, by - ay)
    return (by - ay) / length, (ax - bx) / length


def _clear_patch(bounds: Bounds, width: float, height: float, taken: list[Bounds]) -> Bounds | None:
    """As near to a corner as may be."""
    left, top, right, bottom = bounds
    for inset in range(int((right - left) / 2)):
        for y in (bottom - height / 2, top + height / 2):
            for x in (right - width / 2 - inset, left + width / 2 + inset):
                patch = Bounds.about(x, y, width, height)
                if not any(patch.meets(other) for other in taken):
                    return patch
    return None


def spans(outline: Line, y: float) -> list[tuple[float, float]]:
    """Where a level line is inside the outline."""
    crossings = []
    for (ax, ay), (bx, by) in pairwise([*outline, outline[0]]):
        if (ay <= y) != (by <= y):
            crossings.append(ax + (y - ay) * (bx - ax) / (by - ay))
    crossings.sort()
    return list(zip(crossings[::2], crossings[1::2], strict=True))


def _outline(room: Room, chance: Chance) -> list[Spot]:
    box = room.box
    across, down = box.width / 2, box.height / 2
    match room.shape:
        case "round":
            outline = circle(0, 0, across, 48, down)
        case "octagon":
            cut = 1 if min(across, down) < 3 else 2
            outline = _four_times([(across, down - cut), (across - cut, down)])
        case "cross":
            cut = 1 if min(across, down) < 3.5 else 2
            outline = _four_times([(across, down - cut), (across - cut, down - cut), (across - cut, down)])
        case "apse":
            outline = _apse(across, down, chance.pick((1, -1)))
        case "cave":
            outline = _cave(across, down, chance)
        case _:
            outline = _four_times([(across, down)])
    return turned(outline, box.middle, (1, 0))


def _four_times(corner: list[Spot]) -> list[Spot]:
    """A whole outline from its south-east corner."""
    south = corner + [(-x, y) for x, y in reversed(corner)]
    return south + [(-x, -y) for x, y in south]


def _apse(across: float, down: float, way: int) -> list[Spot]:
    long, short = max(across, down), min(across, down)
    radius = short if short < 2.5 else short - 0.5
    angles = [math.pi * (step / 20 - 0.5) for step in range(21)]
    curve = [(long - radius + radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]
    nave = [(long - radius, short), (-long, short), (-long, -short), (long - radius, -short)]
    return turned(curve + nave, (0, 0), (way, 0) if across >= down else (0, way))


def _cave(across: float, down: float, chance: Chance) -> list[Spot]:
    """A rounded box with bays and buttresses, and a broken edge."""
    waves = [(lobes, chance.between(0, math.tau)) for lobes in (3, 5, 8)]
    count = round((across + down) * 9)
    outline = []
    for step in range(count):
        angle = math.tau * step / count
        cos, sin = math.cos(angle), math.sin(angle)
        reach = (abs(cos) ** 2.8 + abs(sin) ** 2.8) ** (-1 / 2.8)
        dent = 0.2 + sum(math.sin(lobes * angle + phase) for lobes, phase in waves) * 0.17
        dent = max(dent, -0.08) + chance.between(-0.09, 0.09)
        outline.append(((across * reach - dent) * cos, (down * reach - dent) * sin))
    return outline


def _reach(doorway: Sequence[Square], room: Room) -> list[Square]:
    """From within the room out to its edge. A wall that is not square stands back from the edge."""
    (outer_x, outer_y), (x, y) = doorway
    if room.shape == "hall":
        return [(x, y)]
    return [(2 * x - outer_x, 2 * y - outer_y), (x, y)]


def _corridor(squares: Sequence[Square]) -> list[Line]:
    bends = [squares[0]]
    for before, square, after in zip(squares, squares[1:], squares[2:], strict=False):
        if before[0] != after[0] and before[1] != after[1]:
            bends.append(square)
    stretches: list[Line] = []
    for (ax, ay), (bx, by) in pairwise([*bends, squares[-1]]):
        stretches.append(Bounds(min(ax, bx), min(ay, by), max(ax, bx) + 1, max(ay, by) + 1).corners())
    return stretches


def _tunnel(squares: Sequence[Square], chance: Chance) -> list[Line]:
    """A ragged patch over each step of the way."""
    spine = [(x + 0.5 + chance.between(-0.13, 0.13), y + 0.5 + chance.between(-0.13, 0.13)) for x, y in squares]
    patches: list[Line] = []
    for (ax, ay), (bx, by) in pairwise(spine):
        rim = circle(0, 0, 0.9, 12, chance.between(0.46, 0.62))
        rim = [(x + chance.between(-0.07, 0.07), y + chance.between(-0.07, 0.07)) for x, y in rim]
        length = math.hypot(bx - ax, by - ay)
        patches.append(turned(rim, ((ax + bx) / 2, (ay + by) / 2), ((bx - ax) / length, (by - ay) / length)))
    return patches
