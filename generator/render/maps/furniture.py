"""What stands in a room. The pieces are drawn in templates/maps/furniture.yaml."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property

from generator.render.art.canvas import INK, PAPER, Chance
from generator.render.art.drawings import parse
from generator.render.art.shapes import flattened
from generator.render.maps import water
from generator.render.maps.floors import Floor, spans
from generator.render.maps.pen import Bounds, Line, Spot, picture, shapes, strokes, turned
from generator.sites.plan import STEPS, Plan, Room
from generator.sites.written import furniture

_Stance = tuple[Spot, Spot]  # the middle of a piece, and the way that its east side faces
_PLACES = ("middle", "rows", "wall", "corner", "scatter", "floor")
_EDGE = 0.048


@dataclass(frozen=True)
class Piece:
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
        return Bounds.about(*middle, width - 0.02, height - 0.02)

    def drawn(self, stances: list[_Stance]) -> str:
        parts = []
        for kind, outlines in self.layers:
            lines = [turned(outline, *stance) for stance in stances for outline in outlines]
            if kind == "lines":
                parts.append(strokes(lines, _EDGE * 0.8))
            else:
                parts.append(shapes(lines, PAPER, _EDGE) if kind == "paper" else shapes(lines, INK))
        return "".join(parts)


@dataclass
class Furnished:
    """`label` is the middle of the room's number, and `names` are the features that were drawn."""

    number: int
    label: Spot = (0, 0)
    names: list[str] = field(default_factory=list)
    footprints: list[Bounds] = field(default_factory=list)
    water: str = ""
    drawn: str = ""


@cache
def catalogue() -> dict[str, Piece]:
    pieces = {}
    for name, entry in furniture().items():
        layers = [(kind, _outlines(figures)) for layer in entry["draw"] for kind, figures in layer.items()]
        pieces[name] = Piece(entry["place"], tuple(entry.get("size", (1, 1))), entry.get("count", 1), layers)
    return pieces


def _outlines(figures: str) -> list[Line]:
    return [[(point.x / 100 - 0.5, point.y / 100 - 0.5) for point in flattened(each, 2)] for each in parse(figures)]


def sample(name: str) -> str:
    piece = catalogue()[name]
    width, height = piece.size
    return picture([piece.drawn([((0, 0), (1, 0))])], Bounds.about(0, 0, max(width, 1.1), max(height, 1.1)))


def furnish(room: Room, plan: Plan, floor: Floor, seed: str, secrets: bool) -> Furnished:
    """What is hidden is placed last, so that leaving it out moves nothing."""
    space = _Space(room, plan, floor.rooms[room.number], Chance(seed, "furniture", str(room.number)))
    furnished = Furnished(room.number, footprints=space.taken)
    pieces = catalogue()
    features = sorted(dict.fromkeys(room.features), key=lambda name: _PLACES.index(pieces[name].place))
    placed = {}
    if features and pieces[features[0]].place == "middle":
        placed[features[0]] = space.place(pieces[features[0]], spare=True)
    furnished.label = space.label()
    for name in [*features, *(room.hidden if secrets else ())]:
        if pieces[name].place == "floor":
            furnished.water = water.flood(space.outline, space.chance)
            furnished.names.append(name)
        elif not placed.get(name):
            placed[name] = space.place(pieces[name], most=1 + room.box.width * room.box.height // 7)
    furnished.names += [name for name, stances in placed.items() if stances]
    furnished.drawn = "".join(pieces[name].drawn(stances) for name, stances in placed.items())
    return furnished


class _Space:
    def __init__(self, room: Room, plan: Plan, outline: Line, chance: Chance) -> None:
        self.box = room.box
        self.is_cave = room.shape == "cave"
        self.outline = outline
        self.chance = chance
        self.taken: list[Bounds] = []
        self._spans: dict[float, list[tuple[float, float]]] = {}
        ends = [plan.way_in[0]]
        for passage in plan.passages:
            ends += [passage.squares[0], passage.squares[-1]]
        self.doorways = [Bounds.about(x + 0.5, y + 0.5, 0.9, 0.9) for x, y in ends if (x, y) in self.box.squares()]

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

    def _label_spot(self) -> Spot | None:
        for size, doorways in ((1.4, True), (0.98, True), (0.98, False)):
            for spot in self.spots:
                if self._fits(Bounds.about(*spot, size, size), doorways):
                    return spot
        return None

    def label(self) -> Spot:
        spot = self._label_spot() or self.box.middle
        self.taken.append(Bounds.about(*spot, 1.1, 1.1))
        return spot

    def place(self, piece: Piece, most: int = 1, spare: bool = False) -> list[_Stance]:
        """As many as fit where they belong, or else one wherever it can stand. `spare` leaves space for the label."""
        stances: list[_Stance] = []
        wanted = piece.count if piece.place == "rows" else min(piece.count, most)
        for stance in self._stances(piece):
            if len(stances) < wanted and self._fits(piece.footprint(stance), doorways=not piece.is_slender):
                self.taken.append(piece.footprint(stance))
                stances.append(stance)
        for doorways in (True, False):
            for spot in [] if stances else self.spots:
                for heading in ((1, 0), (0, 1)):
                    if not stances and self._fits(piece.footprint((spot, heading)), doorways):
                        self.taken.append(piece.footprint((spot, heading)))
                        stances.append((spot, heading))
        if spare and stances and not self._label_spot():
            self.taken.pop()
            return []
        return stances

    def _stances(self, piece: Piece) -> Iterator[_Stance]:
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

    def _rows(self, piece: Piece) -> Iterator[_Stance]:
        """Two ranks down the length of the room, or a ring in a room with no length."""
        long, short = max(self.box[2:]), min(self.box[2:])
        along = (1, 0) if self.box.width >= self.box.height else (0, 1)
        aside = max(short / 2 - 1, piece.size[1] / 2 + 0.5) if short > 3 else 1.5 - piece.size[1] / 2 - 0.1
        steps = [step - long / 2 for step in range(1, long)]
        for x in sorted(steps, key=abs):
            for spot in turned([(x, -aside), (x, aside)], self.box.middle, along):
                yield spot, along

    def _against_walls(self, piece: Piece) -> list[_Stance]:
        """Backs to the wall: the middle of a wall first for one piece, and side by side from a corner for several."""
        width, depth = piece.size
        stances = []
        for rank, (dx, dy) in enumerate(self.chance.shuffled(STEPS)):
            for x, y in self.spots:
                behind = turned([(0.95, -width / 3), (0.95, width / 3)], (x, y), (dx, dy))
                if not any(self._encloses(*spot) for spot in behind):
                    back = 0.5 if not self.is_cave else 0.4
                    middle = (x + dx * (back - depth / 2), y + dy * (back - depth / 2))
                    aside = (x - self.box.middle[0]) * dy - (y - self.box.middle[1]) * dx
                    order = (abs(aside), rank) if piece.count == 1 and piece.place == "wall" else (rank, aside)
                    stances.append((order, middle, (-dy, dx)))
        return [(middle, heading) for _, middle, heading in sorted(stances)]


def _shrunk(bounds: Bounds) -> Bounds:
    return Bounds(bounds.left + 0.08, bounds.top + 0.08, bounds.right - 0.08, bounds.bottom - 0.08)
