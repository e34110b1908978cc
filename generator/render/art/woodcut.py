"""The rustic style: everything is a mark that a gouge could make."""

import math
from collections.abc import Callable

from generator.render.art.canvas import PAPER, Chance, fill, line, mat, stamp
from generator.render.art.drawings import drawing
from generator.render.art.shapes import Contour, Shape, box, clipped, corners, dot, gouge, limb, placed, polar

Ridge = Callable[[float], float]


def cover(chance: Chance) -> list[str]:
    return [
        fill(part for ray in _rays(chance, 62, 38, 26, 92, 76) for part in clipped(ray, [box(2, 2, 96, 60)])),
        *_sun(62, 38, 24),
        stamp("cloud", chance.between(18, 24), 17, 32, halo=0.5),
        stamp("cloud", 83, chance.between(9, 12), 22, halo=0.5, flip=True),
        stamp("cloud", 15, chance.between(34, 37), 20, halo=0.5, flip=True),
        *(
            stamp("gull", x + chance.between(-1, 1), y, size)
            for x, y, size in ((50, 27, 5), (55, 22, 3.6), (46, 34, 3.4))
        ),
        *landscape(chance),
        mat(100, 110, 4.4),
        line([box(1.2, 1.2, 97.6, 107.6)], 2),
        line([box(4.2, 4.2, 91.6, 101.6)], 0.7),
    ]


def landscape(chance: Chance) -> list[str]:
    far, middle, near, bank = (
        _ridge(50, 4, 66, 70),
        _ridge(57, 4.5, 14, 95),
        _ridge(69, 4, 92, 120),
        _ridge(98, 2, 20, 150),
    )
    road = [(65, 46.5, 1), (58, 50, 1.5), (80, 54, 2.2), (55, 61, 3.6), (92, 69, 6), (62, 80, 11), (57, 98, 24)]
    return [
        stamp("spire", 65, 34, 26, halo=0.4),
        *_hill(chance, far, 12, 1.3, 1.0),
        *_hill(chance, middle, 10, 1.9, 0.55),
        *(stamp("pine", x, middle(x) - 1, chance.between(7, 10), halo=0.4) for x in (83, 88, 93)),
        stamp("tree", 8, 48.5, 10, halo=0.4),
        *(stamp("cottage", x, middle(x) - 2.4, size, halo=0.4) for x, size in ((17, 9), (26, 7.5))),
        *_hill(chance, near, 13, 2.1, 1.15),
        fill([limb([(x, y, width + 0.8 + width / 12) for x, y, width in road])]),
        fill([limb(road)], PAPER),
        fill(
            gouge((x, y), (x + 2, y + 0.2), (x + 5, y - 1), 0.5)
            for x, y in ((53, 91), (63, 86), (65, 81), (62, 93), (71, 75))
        ),
        *(stamp("sprig", x, y, 9, halo=0.4) for x, y in ((85, 78), (89, 76), (92.5, 79))),
        fill([_below(bank)]),
        stamp("gaffer", 47, 76.5, 42, halo=0.8),
        stamp("gammer", 18.5, 80.5, 32, halo=0.8),
        stamp("sheep", 82, 92, 21, halo=0.7, flip=True),
        fill(_grass(chance), PAPER),
    ]


def back(chance: Chance) -> list[str]:
    ear = placed(drawing("sprig")[0], 50, 10, 13, 90)
    return [
        fill([dot(50, 50, 47.5), *(dot(*polar(50, 50, 45.5, angle), 4.2) for angle in range(0, 360, 10))]),
        fill(
            [part for angle in range(0, 360, 20) for part in placed(ear, 50, 50, 100, angle)] + [dot(50, 50, 33.5)],
            PAPER,
        ),
        fill(_rays(chance, 50, 50, 12, 31, 32)),
        line([dot(50, 50, 31)], 1.2),
        stamp("lantern", 50, 49, 48, halo=2),
    ]


def ornament(chance: Chance) -> list[str]:
    ground = _ridge(16.8, 0.6, chance.between(0, 60), 60)
    sights = ["tree", "cottage", "sheep", "pine", "tree", "sheep", "cottage", "pine", "sprig", "sprig"]
    sizes = {"tree": 14, "cottage": 12, "sheep": 9, "pine": 13, "sprig": 8, "gammer": 15, "gaffer": 16, "spire": 15}
    row = chance.shuffled(sights)
    row = [*row[:4], "gammer", "gaffer", "", "", *row[5:], "spire"]
    places = [(name, 9 + 14 * i) for i, name in enumerate(row) if name]
    return [
        fill(part for ray in _rays(chance, 100, 16, 8.5, 15.5, 22) for part in clipped(ray, [box(80, 0, 40, 16)])),
        fill(clipped(dot(100, 16, 7), [box(80, 0, 40, 17)])),
        *(stamp(name, x, ground(x) - sizes[name] * 0.44, sizes[name], flip=name == "sheep") for name, x in places),
        fill(
            [limb([(x, ground(x), 1.3 if 0 < x < 200 else 0) for x in range(0, 201, 10)])]
            + [gouge((x, 19), (x + 5, chance.between(18.4, 19.6)), (x + 11, 19), 0.7) for x in range(4, 190, 14)]
        ),
    ]


def _ridge(level: float, rise: float, crest: float, length: float) -> Ridge:
    return lambda x: level - rise * math.cos((x - crest) * math.tau / length)


def _below(ridge: Ridge) -> Contour:
    return corners(*((x, ridge(x)) for x in range(2, 99, 3)), (98, 108), (2, 108))


def _hill(chance: Chance, ridge: Ridge, rows: int, spacing: float, weight: float) -> list[str]:
    cuts = []
    for row in range(rows):
        x, depth = chance.between(2, 4), (row + 0.7) * spacing
        while x < 95:
            end = min(x + chance.between(9, 22), 98)
            start, bend, stop = ((at, ridge(at) + depth) for at in (x, (x + end) / 2, end))
            pull = bend[0], 2 * bend[1] - (start[1] + stop[1]) / 2
            cuts.append(gouge(start, pull, stop, weight * (1.15 - row / rows) * chance.between(0.8, 1.2)))
            x = end - chance.between(0, 2.5)
    return [fill([_below(ridge)], PAPER, edge=0.8), fill(cuts)]


def _rays(chance: Chance, x: float, y: float, inner: float, outer: float, count: int) -> Shape:
    rays = []
    for i in range(count):
        angle, spread = 360 * i / count, 180 / count * chance.between(0.5, 0.85)
        start = inner + (outer - inner) * (chance.between(0.06, 0.2) if i % 2 else 0)
        rays.append(
            corners(polar(x, y, start, angle), polar(x, y, outer, angle - spread), polar(x, y, outer, angle + spread))
        )
    return rays


def _sun(x: float, y: float, radius: float) -> list[str]:
    return [fill([dot(x, y, radius)], PAPER, edge=1.1), line([dot(x, y, radius - 1.8)], 0.35, dash=5, period=6.3)]


def _grass(chance: Chance) -> Shape:
    blades = []
    for x in range(6, 96, 5):
        root = x + chance.between(-1, 1), chance.between(104, 105.6)
        for lean in (-1.8, 0.2, 2):
            top = root[1] - chance.between(2.4, 4.2)
            blades.append(gouge(root, (root[0] + lean / 4, top + 1), (root[0] + lean, top), 0.5))
    return blades
