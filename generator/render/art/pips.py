"""The geometric style: dice, stairs and dungeon squares, seen in isometric view."""

import math
from dataclasses import dataclass

from generator.render.art.canvas import INK, PAPER, Chance, fill, line, stamp
from generator.render.art.drawings import data, die_spots, parse
from generator.render.art.shapes import Point, Shape, box, clockwise, corners, placed

Vector = tuple[float, float, float]
# Top, left and right faces that meet at a corner of a real die, where opposite faces add up to seven.
THROWS = ((1, 2, 3), (5, 4, 1), (6, 3, 2), (4, 5, 6), (3, 6, 5), (2, 4, 6), (5, 1, 3))
STEPS = 4


@dataclass(frozen=True)
class Projection:
    """Where the origin lies on the page, and the length of a cube's edge."""

    x: float
    y: float
    unit: float

    def at(self, east: float, south: float, up: float) -> tuple[float, float]:
        return self.x + (east - south) * self.unit * math.sqrt(0.75), self.y + ((east + south) / 2 - up) * self.unit

    def faces(self, corner: Vector, size: Vector, top: Shape, left: Shape, right: Shape) -> tuple[Shape, Shape, Shape]:
        """Shapes in the 100-unit square, laid on the three faces of a block that can be seen."""
        (e, s, u), (de, ds, du) = corner, size
        return (
            [[Point(*self.at(e + de * x / 100, s + ds * y / 100, u + du), p) for x, y, p in c] for c in top],
            [[Point(*self.at(e + de * x / 100, s + ds, u + du - du * y / 100), p) for x, y, p in c] for c in left],
            [[Point(*self.at(e + de, s + ds * x / 100, u + du - du * y / 100), p) for x, y, p in c] for c in right],
        )

    def block(self, corner: Vector, size: Vector = (1, 1, 1), marks: tuple[Shape, ...] = ([], [], [])) -> str:
        square = [box(0, 0, 100, 100)]
        top, left, right = self.faces(corner, size, square, square, square)
        on_top, on_left, on_right = self.faces(corner, size, *marks)
        return (
            fill(top + left + right, PAPER, edge=self.unit / 16)
            + fill(map(clockwise, on_top + on_left + right))
            + fill(on_right, PAPER)
        )

    def die(self, corner: Vector, chance: Chance) -> str:
        return self.block(corner, marks=tuple(die_spots(face) for face in chance.pick(THROWS)))

    def masonry(self, corner: Vector, feature: str) -> str:
        """A block of bricks, which may have a door in its sides or a pit in its top."""
        marks = data("plans")["marks"]
        wall = parse(marks["door" if feature == "door" else "bricks"])
        return self.block(corner, marks=(parse(marks["pit"]) if feature == "pit" else [], wall, wall))

    def tumbling_die(self, chance: Chance) -> str:
        """A die in the air, with a rim of paper around it."""
        larger = Projection(self.x, self.y, self.unit + 0.9)
        rim = corners(*(larger.at(*corner) for corner in _HEXAGON))
        return fill([rim], PAPER) + self.die((0, 0, 0), chance)


def cover(chance: Chance) -> list[str]:
    plan = data("plans")["dungeon"]
    rule = [box(2, y, 96, 0.16) for y in range(7, 108, 6)] + [box(x, 2, 0.16, 106) for x in range(8, 98, 6)]
    parts = [fill(rule), stamp("dragon", 79, 21.5, 34, halo=1.2)]
    parts += [fill(parse(plan["dark"])), line([box(1.2, 1.2, 97.6, 107.6)], 2.4)]
    parts += [Projection(*place).tumbling_die(chance) for place in plan["dice"]]
    return parts + dungeon(chance)


def dungeon(chance: Chance) -> list[str]:
    plan, view = data("plans")["dungeon"], Projection(50, 52, 7.3)
    cells = [(east, south, cell) for south, row in enumerate(plan["rows"]) for east, cell in enumerate(row.split())]
    parts = [fill([corners(*(view.at(*corner) for corner in plan["footing"]))], PAPER)]
    for east, south, cell in sorted(cells, key=lambda cell: cell[0] + cell[1]):
        parts += _column(view, east, south, int(cell[0]), cell[1:], chance)
    for name, east, south, up, size in plan["figures"]:
        x, y = view.at(east + 0.5, south + 0.5, up)
        parts.append(stamp(name, x, y - size * 0.4, size, halo=0.5))
    return parts


_HEXAGON = ((0, 0, 1), (1, 0, 1), (1, 0, 0), (1, 1, 0), (0, 1, 0), (0, 1, 1))


def _column(view: Projection, east: int, south: int, height: int, feature: str, chance: Chance) -> list[str]:
    parts = []
    for up in range(max(height - 3, 0) if east < 6 and south < 6 else 0, height):
        corner, last = (east, south, up), up == height - 1
        if feature == "die" and (last or chance.pick((True, False))):
            parts.append(view.die(corner, chance))
        elif last and feature in ("east", "south"):
            for step in range(STEPS):
                along, rise = step / STEPS, 1 - step / STEPS
                parts.append(
                    view.block((east + along, south, up), (1 / STEPS, 1, rise))
                    if feature == "east"
                    else view.block((east, south + along, up), (1, 1 / STEPS, rise))
                )
        else:
            parts.append(view.masonry(corner, feature if last else ""))
    return parts


def back(chance: Chance) -> list[str]:
    view = Projection(50, 50, 13)
    cubes = [(e, s, u) for e in range(3) for s in range(3) for u in range(3) if e + s + u in (2, 3)]
    rim = corners(*(view.at(3.1 * e, 3.1 * s, 3.1 * u) for e, s, u in _HEXAGON))
    return [
        fill([box(0, 0, 100, 100)]),
        fill([*parse(data("plans")["marks"]["border"]), rim], PAPER),
        *(view.die(cube, chance) for cube in sorted(cubes, key=sum)),
    ]


def ornament(chance: Chance) -> list[str]:
    stairs = parse(data("plans")["marks"][chance.pick(("stairs", "maze"))])
    dark = chance.pick((0, 1))
    parts = [fill(stairs + [[Point(200 - x, y) for x, y, _ in contour] for contour in stairs])]
    for i, face in enumerate(chance.shuffled(range(1, 7))):
        x, solid = 57.5 + 17 * i, i % 2 == dark
        square = [box(x - 6.5, 3.5, 13, 13)]
        if solid:
            parts.append(fill(square))
        parts += [line(square, 1.4), fill(placed(die_spots(face), x, 10, 13), PAPER if solid else INK)]
    return parts
