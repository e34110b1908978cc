"""What stands in a room. The pieces are drawn in templates/maps/furniture.yaml."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain, islice
from typing import NamedTuple

from generator.render.art.canvas import INK, PAPER, Chance
from generator.render.art.drawings import parse
from generator.render.art.shapes import flattened
from generator.render.maps import water
from generator.render.maps.floors import Floor, spans
from generator.render.maps.pen import Bounds, Line, Spot, picture, shapes, strokes, turned
from generator.sites.plan import STEPS, FloorPlan, Room
from generator.sites.written import furniture

_Stance = tuple[Spot, Spot]  # the middle of a piece, and the way that its east side faces (as long as its scale)
_PLACES = ("middle", "rows", "wall", "corner", "scatter", "floor")
_SQUARES_A_COPY = 7
_GRAND = 1.25  # the scale of what stands in the middle of a large room
_EDGE = 0.048


@dataclass(frozen=True)
class Furnishing:
    """`layers` are printed in turn: each is paper (outlined), ink or lines, and its outlines."""

    place: str
    size: Spot
    count: int
    layers: list[tuple[str, list[Line]]]

    @property
    def is_slender(self) -> bool:
        """Whether it can stand before a door without blocking it."""
        return max(self.size) < 0.7

    def footprint(self, stance: _Stance) -> Bounds:
        middle, heading = stance
        width, height = self.size if abs(heading[0]) > abs(heading[1]) else self.size[::-1]
        scale = math.hypot(*heading)
        return Bounds.about(*middle, width * scale - 0.02, height * scale - 0.02)

    def drawn(self, stances: list[_Stance]) -> str:
        parts = []
        for kind, outlines in self.layers:
            lines = [turned(outline, *stance) for stance in stances for outline in outlines]
            if kind == "lines":
                parts.append(strokes(lines, _EDGE * 0.8))
            else:
                parts.append(shapes(lines, PAPER, _EDGE) if kind == "paper" else shapes(lines, INK))
        return "".join(parts)


class Furnished(NamedTuple):
    """`label` is the middle of the room's number, and `names` are the features that are shown."""

    number: int
    label: Spot
    names: list[str]
    footprints: list[Bounds]
    pools: list[str]
    things: list[tuple[Furnishing, list[_Stance]]]

    def drawn(self) -> str:
        return "".join(self.pools) + "".join(piece.drawn(stances) for piece, stances in self.things)


@cache
def catalogue() -> dict[str, Furnishing]:
    pieces = {}
    for name, entry in furniture().items():
        layers = [(kind, _outlines(figures)) for layer in entry["draw"] for kind, figures in layer.items()]
        pieces[name] = Furnishing(entry["place"], tuple(entry.get("size", (1, 1))), entry.get("count", 1), layers)
    return pieces


def _outlines(figures: str) -> list[Line]:
    return [[(point.x / 100 - 0.5, point.y / 100 - 0.5) for point in flattened(each, 2)] for each in parse(figures)]


def sample(name: str) -> str:
    piece = catalogue()[name]
    width, height = piece.size
    return picture([piece.drawn([((0, 0), (1, 0))])], Bounds.about(0, 0, max(width, 1.1), max(height, 1.1)))


def furnish(room: Room, plan: FloorPlan, floor: Floor, seed: str, secrets: bool) -> Furnished:
    """One of each feature is placed before a second of any. The players' copy has everything in the same place."""
    space = _Space(room, plan, floor.rooms[room.number], Chance(seed, "furniture", str(room.number)))
    pieces = catalogue()
    names = sorted(dict.fromkeys(room.features + room.hidden), key=lambda name: _PLACES.index(pieces[name].place))
    standing = [name for name in names if pieces[name].place != "floor"]
    placed: dict[str, list[_Stance]] = {}
    if standing and pieces[standing[0]].place == "middle":
        placed[standing[0]] = space.place_one(pieces[standing[0]])
    label = space.label()
    for name in standing:
        if name not in placed:
            placed[name] = space.place_one(pieces[name])
    for name in standing:
        placed[name] += space.place_more(pieces[name])
    shown = [name for name in names if placed.get(name, True) and (secrets or name in room.features)]
    pools = [water.flood(space.outline, space.chance) for name in shown if name not in placed]
    things = [(pieces[name], placed[name]) for name in shown if name in placed]
    return Furnished(room.number, label, shown, space.taken, pools, things)


class _Space:
    def __init__(self, room: Room, plan: FloorPlan, outline: Line, chance: Chance) -> None:
        self.box = room.box
        self.is_cave = room.shape == "cave"
        self.outline = outline
        self.chance = chance
        self.walls = chance.shuffled(STEPS)
        self.taken: list[Bounds] = []
        self._spans: dict[float, list[tuple[float, float]]] = {}
        ends = [plan.way_in[0]]
        for passage in plan.passages:
            ends += [passage.squares[0], passage.squares[-1]]
        own = set(self.box.squares()).intersection(ends)
        self.doorways = [Bounds.about(x + 0.5, y + 0.5, 0.9, 0.9) for x, y in own]

    def _encloses(self, x: float, y: float) -> bool:
        if y not in self._spans:
            self._spans[y] = spans(self.outline, y)
        return any(left <= x <= right for left, right in self._spans[y])

    def _is_inside(self, bounds: Bounds) -> bool:
        return all(self._encloses(x, y) for x, y in bounds.corners())

    def _fits(self, bounds: Bounds, doorways: bool = True) -> bool:
        others = self.taken + self.doorways if doorways else self.taken
        return not any(bounds.meets(other) for other in others) and self._is_inside(_shrunk(bounds))

    @cached_property
    def spots(self) -> list[Spot]:
        """Every half square, from the middle outwards."""
        box = self.box
        spots = [(box.x + x / 2, box.y + y / 2) for x in range(1, 2 * box.width) for y in range(1, 2 * box.height)]
        return sorted(spots, key=lambda spot: round(math.dist(spot, box.middle), 3))

    def _take(self, bounds: Bounds, doorways: bool = True) -> bool:
        if fits := self._fits(bounds, doorways):
            self.taken.append(bounds)
        return fits

    def label(self) -> Spot:
        """Clear of the furniture and the doors if it can be, and otherwise as clear as it can."""
        for size, doorways in ((1.4, True), (1.1, True), (1.1, False), (0.7, False)):
            for spot in self.spots:
                if self._take(Bounds.about(*spot, size, size), doorways):
                    return spot
        return self.box.middle

    def place_one(self, piece: Furnishing) -> list[_Stance]:
        """Where it belongs, or else anywhere, or else smaller."""
        full = _GRAND if piece.place == "middle" and min(self.box.width, self.box.height) > 4 else 1
        for scale, doorways in ((full, not piece.is_slender), (0.75, True), (0.75, False), (0.5, False)):
            anywhere = ((spot, heading) for spot in self.spots for heading in ((1, 0), (0, 1)))
            for spot, (cos, sin) in chain(self._stances(piece), anywhere):
                stance = spot, (cos * scale, sin * scale)
                is_central = piece.place == "middle" and spot == self.box.middle
                if self._take(piece.footprint(stance), doorways and not is_central):
                    return [stance]
        return []

    def place_more(self, piece: Furnishing) -> list[_Stance]:
        wanted = piece.count - 1
        if piece.place != "rows":
            wanted = min(wanted, self.box.width * self.box.height // _SQUARES_A_COPY)
        fitting = (each for each in self._stances(piece) if self._take(piece.footprint(each), not piece.is_slender))
        return list(islice(fitting, wanted))

    def _stances(self, piece: Furnishing) -> Iterator[_Stance]:
        along = (1, 0) if self.box.width >= self.box.height or piece.size[0] == piece.size[1] else (0, 1)
        match piece.place:
            case "middle":
                yield self.box.middle, along
            case "rows":
                yield from self._rows(piece)
            case "scatter":
                for spot in self.chance.shuffled(self.spots):
                    angle = self.chance.between(-0.6, 0.6)
                    yield spot, (math.cos(angle), math.sin(angle))
            case _:
                yield from self._against_walls(piece)

    def _rows(self, piece: Furnishing) -> Iterator[_Stance]:
        """Two ranks down the length of the room, or a ring in a room with no length."""
        long, short = max(self.box[2:]), min(self.box[2:])
        along = (1, 0) if self.box.width >= self.box.height else (0, 1)
        aside = max(short / 2 - 1, piece.size[1] / 2 + 0.5) if short > 3 else 1.5 - piece.size[1] / 2 - 0.1
        steps = [step - long / 2 for step in range(1, long)]
        for x in sorted(steps, key=abs):
            for spot in turned([(x, -aside), (x, aside)], self.box.middle, along):
                yield spot, along

    def _against_walls(self, piece: Furnishing) -> Iterator[_Stance]:
        """Backs to the wall: the middle of a wall first for one piece, and side by side from a corner for several."""
        width, depth = piece.size
        back = (0.4 if self.is_cave else 0.5) - depth / 2
        middle_x, middle_y = self.box.middle
        for dx, dy in self.walls:
            offers = []
            for x, y in self.spots:
                if (x - middle_x) * dx + (y - middle_y) * dy > 0 and not self._encloses(x + dx * 0.95, y + dy * 0.95):
                    offers.append(((x - middle_x) * dy - (y - middle_y) * dx, x, y))
            if piece.place == "wall" and piece.count == 1:
                offers = [(abs(aside), x, y) for aside, x, y in offers if abs(aside) < 1]
            for _, x, y in sorted(offers):
                behind = turned([(0.95, -width / 3), (0.95, width / 3)], (x, y), (dx, dy))
                if not any(self._encloses(*spot) for spot in behind):
                    yield (x + dx * back, y + dy * back), (-dy, dx)


def _shrunk(bounds: Bounds) -> Bounds:
    return Bounds(bounds.left + 0.08, bounds.top + 0.08, bounds.right - 0.08, bounds.bottom - 0.08)
