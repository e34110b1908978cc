"""Rock, walls and the grid, in each style.

Rock and walls are drawn round every outline, and the floor is then laid over them in white. What is left is the edge of
their union, with no need to work that out.
"""

import math
from collections.abc import Iterator
from itertools import pairwise

from generator.render.art.canvas import INK, PAPER, Chance
from generator.render.maps.floors import Floor, spans
from generator.render.maps.pen import Bounds, Line, Spot, circle, shapes, strokes, turned
from generator.sites.plan import Square

_TUFT = 0.56  # the side of one patch of hatching
_COURSE = 0.36  # the thickness of masonry


def draw(floor: Floor, style: str, seed: str) -> str:
    rock, grid = _STYLES[style]
    doorstep = turned(Bounds(-0.05, -0.5, 0.6, 0.5).corners(), floor.threshold, floor.outwards)
    outside = turned(Bounds(0, -1, 0.6, 1).corners(), floor.threshold, floor.outwards)
    return rock(floor, seed) + shapes([*floor.outlines, doorstep, outside], PAPER) + grid(floor) + _litter(floor, seed)


def _patches(floor: Floor, side: float, depths: tuple[float, ...]) -> list[Square]:
    """The cells of a lattice that lie at those depths in the rock."""
    cells = set()
    for (x, y), (dx, dy) in floor.walls(floor.outlines, side / 2):
        for depth in depths:
            for slant in (-0.7, 0, 0.7):  # so as to turn corners
                reach = depth / math.hypot(1, slant)
                spot = (x + (dx - dy * slant) * reach, y + (dy + dx * slant) * reach)
                cells.add((math.floor(spot[0] / side), math.floor(spot[1] / side)))
    return [cell for cell in sorted(cells) if not floor.is_outdoors((cell[0] + 0.5) * side, (cell[1] + 0.5) * side)]


def _noise(x: int, y: int, salt: int) -> float:
    """From 0 to 1, by place alone, so that the players' map has no scar where a secret was left out."""
    mixed = (x * 374761393 + y * 668265263 + salt * 1274126177) % 2**32
    mixed = (mixed ^ (mixed >> 13)) * 1103515245 % 2**32
    return (mixed ^ (mixed >> 16)) % 4096 / 4096


def _hatch(patch: Line, angle: float, spacing: float) -> Iterator[Line]:
    """Parallel strokes that fill a patch."""
    cos, sin = math.cos(angle), math.sin(angle)
    level = turned(patch, (0, 0), (cos, -sin))
    top, bottom = min(y for _, y in level), max(y for _, y in level)
    count = max(1, round((bottom - top) / spacing))
    for step in range(count):
        y = top + (bottom - top) * (step + 0.5) / count
        for left, right in spans(level, y):
            if right - left > spacing:
                yield turned([(left, y), (right, y)], (0, 0), (cos, sin))


def _tufts(floor: Floor, seed: str) -> str:
    """Woodcut: patches of strokes, each across its neighbours, behind a heavy wall."""

    def knot(x: int, y: int) -> Spot:
        return (x + _noise(x, y, 1) * 0.54 - 0.27) * _TUFT, (y + _noise(x, y, 2) * 0.54 - 0.27) * _TUFT

    lines: list[Line] = []
    for x, y in _patches(floor, _TUFT, (0.15, 0.47)):
        patch = [knot(x, y), knot(x + 1, y), knot(x + 1, y + 1), knot(x, y + 1)]
        if not all(floor.holds(*corner) for corner in patch):
            lines += _hatch(patch, ((x + y) % 2 / 2 + _noise(x, y, 3) * 0.44) * math.pi, 0.165)
    return strokes(lines, 0.042) + _boulders(floor, seed) + shapes(floor.outlines, INK, 0.34, join="miter")


def _boulders(floor: Floor, seed: str) -> str:
    stones = []
    for (x, y), (dx, dy) in floor.walls(floor.outlines, 0.9):
        luck = _noise(round(x * 4), round(y * 4), 4)
        if luck < 0.13:
            stones.append(_stone(x + dx * 0.42, y + dy * 0.42, 0.12 + luck, Chance(seed, f"{x:.1f} {y:.1f}")))
    return shapes(stones, PAPER, 0.05)


def _blocks(floor: Floor, seed: str) -> str:
    """Pips: ruled hatching in a stepped band that breaks up into spots, and a wall with a shadow."""
    side = 0.5
    band = _patches(floor, side, (0.1, 0.45))
    band = [(x, y) for x, y in band if not floor.holds((x + 0.5) * side, (y + 0.5) * side) or _is_edge(floor, x, y)]
    lines: list[Line] = []
    for x, y in band:
        for start, end in (((0, 0.5), (0.5, 0)), ((0, 1), (1, 0)), ((0.5, 1), (1, 0.5))):
            lines.append([((x + dx) * side, (y + dy) * side) for dx, dy in (start, end)])
    spots: list[Line] = []
    hatched = set(band)
    for x, y in _patches(floor, side, (0.9,)):
        if (x, y) not in hatched and not floor.holds((x + 0.5) * side, (y + 0.5) * side):
            faces = ((), ((0.5, 0.5),), ((0.5, 0.5),), ((0.25, 0.75), (0.75, 0.25)))
            for dx, dy in faces[int(_noise(x, y, 5) * len(faces))]:
                spot = ((x + dx) * side, (y + dy) * side)
                spots.append([spot, (spot[0] + 0.02, spot[1])])
    shadow = [turned(outline, (0.1, 0.1), (1, 0)) for outline in floor.outlines]
    walls = shapes([*floor.outlines, *shadow], INK, 0.24, join="miter")
    return strokes(_joined(lines), 0.05, cap="butt") + strokes(spots, 0.1) + walls


def _is_edge(floor: Floor, x: int, y: int) -> bool:
    return not all(floor.holds(*corner) for corner in Bounds.about(x / 2 + 0.25, y / 2 + 0.25, 0.4, 0.4).corners())


def _joined(lines: list[Line]) -> list[Line]:
    """Strokes that run on from one another, as one."""
    ends = {line[0]: line[1] for line in lines}
    whole: list[Line] = []
    for start in sorted(ends.keys() - ends.values()):
        end = start
        while end in ends:
            end = ends[end]
        whole.append([start, end])
    return whole


def _masonry(floor: Floor, seed: str) -> str:
    """Manuscript: a course of stones round what was built, and a fringe of pen strokes round everything."""
    fringe: list[Line] = []
    for outlines, start in ((floor.built, _COURSE), (floor.rough, 0.0)):
        for index, ((x, y), (dx, dy)) in enumerate(floor.walls(outlines, 0.135)):
            luck = _noise(round(x * 8), round(y * 8), 6)
            if start:
                length = start + (0.36 if index % 2 else 0.2) + luck * 0.08
            else:
                length = (0.48 if index % 2 else 0.3) + luck * 0.1
            fringe.append([(x + dx * start, y + dy * start), (x + dx * length, y + dy * length)])
    joints = []
    for (x, y), (dx, dy) in floor.walls(floor.built, 0.5):
        joints.append([(x, y), (x + dx * _COURSE, y + dy * _COURSE)])
    course = shapes(floor.built, INK, 2 * _COURSE + 0.06, join="miter")
    course += shapes(floor.built, PAPER, 2 * _COURSE - 0.06, PAPER, join="miter")
    inner = shapes(floor.outlines, INK, 0.22, join="miter")
    return strokes(fringe, 0.034) + course + strokes(joints, 0.045, cap="butt") + inner


def _rules(floor: Floor) -> list[Line]:
    """The grid's lines, wherever there is floor."""
    lines: list[Line] = []
    for upright in (False, True):
        pieces: dict[int, list[tuple[float, float]]] = {}
        for outline in floor.outlines:
            level = [(y, x) for x, y in outline] if upright else outline
            heights = [y for _, y in level]
            for y in range(math.floor(min(heights) + 0.01) + 1, math.ceil(max(heights) - 0.01)):
                pieces.setdefault(y, []).extend(spans(level, y))
        for y in sorted(pieces):
            for left, right in _merged(pieces[y]):
                lines.append([(y, left), (y, right)] if upright else [(left, y), (right, y)])
    return lines


def _merged(pieces: list[tuple[float, float]]) -> list[tuple[float, float]]:
    merged: list[tuple[float, float]] = []
    for left, right in sorted(pieces):
        if merged and left <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(right, merged[-1][1]))
        else:
            merged.append((left, right))
    return merged


def _dashed_grid(floor: Floor) -> str:
    return strokes(_rules(floor), 0.026, cap="butt", dashes=(0.1, 0.1))


def _dotted_grid(floor: Floor) -> str:
    return strokes(_rules(floor), 0.045, dashes=(0.002, 0.198))


def _ruled_grid(floor: Floor) -> str:
    return strokes(_rules(floor), 0.016, cap="butt")


def _stone(x: float, y: float, radius: float, chance: Chance) -> list[Spot]:
    rim = [(dx * chance.between(0.75, 1.15), dy * chance.between(0.75, 1.15)) for dx, dy in circle(0, 0, radius, 6)]
    angle = chance.between(0, math.tau)
    return turned(rim, (x, y), (math.cos(angle), math.sin(angle) * 0.9))


def _litter(floor: Floor, seed: str) -> str:
    """Pebbles at the foot of rough walls, and cracks in built floors."""
    pebbles: list[Line] = []
    cracks: list[Line] = []
    for number, outline in floor.rooms.items():
        chance = Chance(seed, "litter", str(number))
        is_cave = floor.plan.room(number).shape == "cave"
        for (ax, ay), (bx, by) in pairwise(outline):
            length = math.hypot(bx - ax, by - ay)
            if not length or chance.between(0, 1) > length * (0.7 if is_cave else 0.1):
                continue
            share = chance.between(0.15, 0.85)
            foot = (ax + (bx - ax) * share, ay + (by - ay) * share)
            inwards = ((ay - by) / length, (bx - ax) / length)
            if is_cave:
                [spot] = turned([(chance.between(0.16, 0.4), 0)], foot, inwards)
                pebbles.append(_stone(*spot, chance.between(0.04, 0.11), chance))
            elif not floor.holds(foot[0] - inwards[0] * 0.3, foot[1] - inwards[1] * 0.3):
                crack = [(step * 0.15, chance.between(-0.1, 0.1) + step * 0.05) for step in range(5)]
                branch = [crack[2], (crack[2][0] + 0.1, crack[2][1] - 0.2)]
                cracks += [turned(crack, foot, inwards), turned(branch, foot, inwards)]
    return shapes(pebbles, PAPER, 0.03) + strokes(cracks, 0.03)


_STYLES = {
    "woodcut": (_tufts, _dashed_grid),
    "pips": (_blocks, _dotted_grid),
    "manuscript": (_masonry, _ruled_grid),
}
