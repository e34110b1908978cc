"""Rooms placed on the grid, each beside one that it leads from."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from generator.errors import UserError
from generator.formula import Stream
from generator.sites.graph import pick
from generator.sites.passages import dig
from generator.sites.plan import STEPS, Box, FloorPlan, Link, Room, around, check_joined, distances, neighbours

_SIZES = {
    "hall": ((3, 3), (4, 3), (5, 3), (5, 3), (4, 4), (5, 4), (6, 3)),
    "round": ((5, 5), (5, 5), (4, 4)),
    "octagon": ((5, 5), (5, 4), (4, 4)),
    "cross": ((5, 5), (6, 5)),
    "apse": ((5, 3), (6, 3), (6, 4)),
    "cave": ((5, 4), (6, 4), (5, 5), (6, 5)),
}
_GRAND_SIZES = {
    "hall": ((7, 5), (6, 5), (7, 4)),
    "round": ((5, 5), (6, 6), (7, 7)),
    "octagon": ((7, 5), (6, 6)),
    "cross": ((7, 5), (7, 7)),
    "apse": ((7, 5), (8, 5)),
    "cave": ((7, 5), (8, 5), (7, 6)),
}
_SQUARES_A_THING = 6
_GAPS = (1, 1, 1, 2, 2, 3, 3, 4)
_SHIFTS = (0, 0, 0, 0, 0, 1, -1, 2, -2, 4, -4)
_WAYS = list(product(STEPS, _GAPS, _SHIFTS))
_LONGEST_PASSAGE = 16
_ATTEMPTS = 240
_PLACES_TRIED = 40
_PLACES_COMPARED = 7
_SHORTEST, _TALLEST = 13, 17  # squares, of the frame
_FURTHEST = 6  # squares between linked rooms
_RETREATS = 4
_ASPECT = 2.0  # of the space that a page gives a map
_SPREAD = 2.4  # the frame's area, as a multiple of the rooms'


def size_of(room: Room, seed: str, grand: bool = False) -> tuple[int, int]:
    """Its own, or else one with space for its features."""
    if room.size:
        return room.size
    stream = Stream(f"{seed}/size {room.number}")
    things = len(room.features) + len(room.hidden)
    sizes = [size for size in _SIZES[room.shape] if size[0] * size[1] >= _SQUARES_A_THING * things]
    long, short = pick(stream, _GRAND_SIZES[room.shape] if grand or not sizes else sizes)
    return (short, long) if stream.random() < 0.3 else (long, short)


def lay_out(rooms: Sequence[Room], links: Sequence[Link], seed: str, aspect: float = _ASPECT) -> FloorPlan:
    """Rooms keep any `size` and `at` that they have. Each attempt allows a wider frame and longer passages."""
    check_joined(rooms, links)
    sizes = {room.number: size_of(room, seed) for room in rooms}
    fixed = {room.number: Box(*room.at, *sizes[room.number]) for room in rooms if room.at}
    _check_apart(fixed)
    all_fixed = len(fixed) == len(rooms)
    placer = _Placer(sizes, links, fixed, aspect)
    for attempt in range(1 if all_fixed else _ATTEMPTS):
        boxes = placer.place(Stream(f"{seed}/layout {attempt}"), 1 + attempt / 80)
        if not boxes:
            continue
        placed = [replace(room, size=sizes[room.number], at=boxes[room.number][:2]) for room in rooms]
        if plan := dig(placed, links, math.inf if all_fixed else _LONGEST_PASSAGE + attempt / 3):
            return plan
    remedy = "move a room, or take out its `at` to have it placed for you" if fixed else "join fewer of them"
    raise UserError("these rooms cannot be joined without one passage crossing another", remedy)


def _check_apart(boxes: dict[int, Box]) -> None:
    for number, box in boxes.items():
        for other in boxes:
            if other < number and not _is_clear(box, {other: boxes[other]}):
                cause = f"rooms {other} and {number} touch or overlap"
                raise UserError(cause, "leave a square between them, or take out `at` to have one placed for you")


class _Placer:
    def __init__(
        self, sizes: dict[int, tuple[int, int]], links: Sequence[Link], fixed: dict[int, Box], aspect: float
    ) -> None:
        self.aspect = aspect
        self.sizes = sizes
        self.fixed = fixed
        self.linked = {number: neighbours(links, number) for number in sizes}
        self.away = {number: distances(links, number) for number in sizes}
        self.stairs = {frozenset((link.start, link.end)) for link in links if link.door == "stairs"}
        self.area = _SPREAD * sum(width * height for width, height in sizes.values())
        self.order = self._order()

    def _order(self) -> list[int]:
        """Rooms on loops come first, while there is space to close them."""
        core = set(self.sizes)
        while ends := {number for number in core if len(core.intersection(self.linked[number])) < 2}:
            core -= ends
        order = list(self.fixed) or [min(core, default=1)]
        while len(order) < len(self.sizes):
            ties = {number: len(set(order).intersection(self.linked[number])) for number in self.sizes}
            waiting = [number for number in self.sizes if number not in order and ties[number]]
            order.append(max(waiting, key=lambda number: (number in core, ties[number])))
        return order

    def place(self, stream: Stream, slack: float) -> dict[int, Box] | None:
        """A room that finds no place sends the one before it elsewhere, a few times."""
        height = min(max(math.sqrt(self.area / self.aspect), _SHORTEST), _TALLEST) * math.sqrt(slack)
        width = self.area / height * slack**3
        first = self.order[0]
        boxes = dict(self.fixed) or {first: Box(0, 0, *self.sizes[first])}
        settled = len(boxes)
        retreats = 0
        while len(boxes) < len(self.order):
            number = self.order[len(boxes)]
            if box := self._best_place(number, boxes, stream, (width, height), _FURTHEST * slack**3):
                boxes[number] = box
            elif retreats < _RETREATS and len(boxes) > settled:
                boxes.popitem()
                retreats += 1
            else:
                return None
        if self.fixed:
            return boxes
        whole = around(boxes.values())
        return {number: box._replace(x=box.x - whole.x, y=box.y - whole.y) for number, box in boxes.items()}

    def _best_place(
        self, number: int, boxes: dict[int, Box], stream: Stream, frame: tuple[float, float], furthest: float
    ) -> Box | None:
        left, top, width, height = around(boxes.values())
        linked = [boxes[other] for other in self.linked[number] if other in boxes and other not in self.fixed]
        offers = []
        for box in self._places(number, boxes, stream):
            wider = max(left - box.x, box.x + box.width - left - width, 0)
            taller = max(top - box.y, box.y + box.height - top - height, 0)
            if (wider and width + wider > frame[0]) or (taller and height + taller > frame[1]):
                continue
            if _is_clear(box, boxes) and all(box.apart(other) <= furthest for other in linked):
                offers.append((self._strain(number, box, boxes) + taller / 4 + 3 * stream.random(), box))
            if len(offers) == _PLACES_COMPARED:
                break
        return min(offers)[1] if offers else None

    def _places(self, number: int, boxes: dict[int, Box], stream: Stream) -> Iterator[Box]:
        """Beside a linked room, most often on its axis, so that doors come in the middle of walls."""
        width, height = self.sizes[number]
        anchors = [other for other in self.linked[number] if other in boxes]
        for _ in range(_PLACES_TRIED):
            other = pick(stream, anchors)
            anchor = boxes[other]
            side, gap, shift = pick(stream, _WAYS)
            if gap == 1 and {number, other} in self.stairs:
                gap = 2
            x = anchor.x + (anchor.width - width) // 2 + shift
            y = anchor.y + (anchor.height - height) // 2 + shift
            if side[0]:
                x = anchor.right + gap if side[0] > 0 else anchor.x - gap - width
            else:
                y = anchor.bottom + gap if side[1] > 0 else anchor.y - gap - height
            yield Box(x, y, width, height)

    def _is_bridged(self, one: int, other: int, boxes: dict[int, Box]) -> bool:
        """Whether a room that is still to be placed must reach both."""
        return any(between not in boxes and between in self.linked[other] for between in self.linked[one])

    def _strain(self, number: int, box: Box, boxes: dict[int, Box]) -> float:
        """How far this place is from the rooms that it must reach."""
        strain = 0.0
        for other, placed in boxes.items():
            links = self.away[number][other]
            if links > 1 and (links > 2 or not self._is_bridged(number, other, boxes)):
                continue
            strain += max(0, box.apart(placed) - 3 * links) / links
            if links == 1 and min(box.gaps(placed)) > -2:
                strain += 1.5  # the passage must bend
        return strain


def _is_clear(box: Box, boxes: dict[int, Box]) -> bool:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    for x, y, width, height in boxes.values():
        if x <= right and left <= x + width and y <= bottom and top <= y + height:
            return False
    return True
