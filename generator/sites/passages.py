"""Passages dug between placed rooms. None touches another, or any room but its own two."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from generator.sites.plan import STEPS, Box, FloorPlan, Link, Passage, Room, Square, around

_BEND = 2.5  # as a length
_DETOUR = 3  # squares beyond the outermost rooms
_PORCH = 2  # squares of the way in


def dig(rooms: Sequence[Room], links: Sequence[Link], longest: float) -> FloorPlan | None:
    """Nothing, if some passage or the way in has no room. Bends count towards `longest`."""
    ground = _Ground(rooms)
    by_number = {room.number: room for room in rooms}
    passages = {}
    for link in sorted(links, key=lambda link: by_number[link.start].box.apart(by_number[link.end].box)):
        squares = ground.route(by_number[link.start], by_number[link.end], longest)
        if not squares:
            return None
        ground.take(squares[1:-1])
        passages[link] = Passage(link, squares)
    way_in = ground.way_in(by_number[1])
    if not way_in:
        return None
    return FloorPlan(tuple(rooms), tuple(passages[link] for link in links), way_in)


def _doorways(room: Room) -> Iterator[tuple[Square, Square, float]]:
    """Each square where a passage may leave, the step outwards, and how far it is from the middle of its wall."""
    box = room.box
    middle_x, middle_y = box.middle
    walls = [((x, box.y - 1), (0, -1)) for x in range(box.x, box.right)]
    walls += [((x, box.bottom), (0, 1)) for x in range(box.x, box.right)]
    walls += [((box.x - 1, y), (-1, 0)) for y in range(box.y, box.bottom)]
    walls += [((box.right, y), (1, 0)) for y in range(box.y, box.bottom)]
    for (x, y), step in walls:
        offset = abs(y + 0.5 - middle_y) if step[0] else abs(x + 0.5 - middle_x)
        length = box.height if step[0] else box.width
        if room.shape == "hall":
            yield (x, y), step, offset * 0.6
        elif offset <= max(0.5, length / 2 - 1.5):
            yield (x, y), step, offset * 1.5


class _Ground:
    def __init__(self, rooms: Sequence[Room]) -> None:
        self.whole = around(room.box for room in rooms)
        self.walls = Counter(square for room in rooms for square in room.box.grown(1).squares())
        self.taken: set[Square] = set()

    def take(self, squares: Sequence[Square]) -> None:
        for x, y in squares:
            self.taken.update(Box(x, y, 1, 1).grown(1).squares())

    def _is_free(self, square: Square, walls: int = 0) -> bool:
        return square not in self.taken and self.walls.get(square, 0) <= walls

    def route(self, start: Room, end: Room, longest: float) -> tuple[Square, ...]:
        """The cheapest way from a doorway of one to a doorway of the other (A*)."""
        ends = {square: (step, cost) for square, step, cost in _doorways(end)}
        target = end.box.grown(1)
        last_column, last_row = target.right - 1, target.bottom - 1
        left, top, width, height = self.whole.grown(_DETOUR)
        queue: list[tuple[float, float, tuple[Square, ...], bool]] = []

        def offer(cost: float, path: tuple[Square, ...]) -> None:
            x, y = path[-1]
            to_go = max(target.x - x, x - last_column, 0) + max(target.y - y, y - last_row, 0)
            if cost + to_go <= longest:
                heappush(queue, (cost + to_go, cost, path, False))

        for (x, y), (dx, dy), cost in _doorways(start):
            if self._is_free((x, y), walls=2 if (x, y) in ends else 1):
                offer(cost, ((x - dx, y - dy), (x, y)))
        seen = set()
        while queue:
            _, cost, path, arrived = heappop(queue)
            if arrived:
                return path
            (last_x, last_y), (x, y) = path[-2:]
            heading = (x - last_x, y - last_y)
            if (x, y, heading) in seen:
                continue
            seen.add((x, y, heading))
            if (x, y) in ends and ends[x, y][0] == (-heading[0], -heading[1]):
                cost += ends[x, y][1]
                if cost <= longest:
                    heappush(queue, (cost, cost, (*path, (x + heading[0], y + heading[1])), True))
                continue
            for step in STEPS:
                ahead = (x + step[0], y + step[1])
                is_doorway = ahead in ends and ends[ahead][0] == (-step[0], -step[1])
                inside = left <= ahead[0] < left + width and top <= ahead[1] < top + height
                if inside and self._is_free(ahead, walls=1 if is_doorway else 0) and ahead not in path:
                    offer(cost + 1 + (0 if step == heading else _BEND), (*path, ahead))
        return ()

    def way_in(self, room: Room) -> tuple[Square, ...]:
        """A short porch with nothing between it and the edge of the map, where it can be had."""
        offers = []
        for (x, y), (dx, dy), cost in _doorways(room):
            line = [(x + dx * step, y + dy * step) for step in range(-1, 14)]
            blocked = [step for step, square in enumerate(line[2:], 2) if not self._is_free(square)]
            if self._is_free((x, y), walls=1) and min(blocked, default=99) > _PORCH + 1:
                porch = tuple(line[: _PORCH + 1])
                taller = around((self.whole, Box(*line[_PORCH + 1], 1, 1))).height - self.whole.height
                offers.append((cost + taller + (8 if blocked else 0), porch))
        return min(offers)[1] if offers else ()
