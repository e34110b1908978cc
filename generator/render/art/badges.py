"""Devices and emblems: a drawing set in a frame, with a border and a ground, all from frames.yaml."""

import math
from functools import cache

from generator.render.art.canvas import INK, PAPER, Chance, fill, line, stamp
from generator.render.art.drawings import data, drawing, parse
from generator.render.art.shapes import clipped, edges, flattened, inset, perimeter, placed, polar

HALO = 2.2
# Between a drawing and its border.
CLEARANCE = 3.3
# The white line between a border and its ground.
RIM = 1.8
# What is left of a frame when a boss's trappings surround it.
BOSS_SCALE = 0.8


def device(style: str, charge: str, chance: Chance) -> str:
    parts = data("frames")[style]
    frame, border, ground = (chance.pick(list(parts[part])) for part in ("frames", "borders", "grounds"))
    return badge(style, charge, frame, border, ground, dark=chance.pick((True, False)))


def emblem(style: str, charge: str, chance: Chance, boss: bool) -> str:
    parts = data("frames")[style]
    choices = parts["bosses" if boss else "foes"]
    frame, border, ground = (chance.pick(choices[part]) for part in ("frames", "borders", "grounds"))
    dark, flip = boss or chance.pick((True, False, False)), chance.pick((True, False))
    return badge(style, charge, frame, border, ground, dark, flip, chance.pick(choices["trappings"]) if boss else "")


def badge(
    style: str, charge: str, frame: str, border: str, ground: str, dark: bool, flip: bool = False, trappings: str = ""
) -> str:
    parts = data("frames")[style]
    x, y = parts["frames"][frame]["seat"]
    room, clearance = _room(style, frame, border), CLEARANCE + (RIM if dark else 0)
    size = 100 * min(
        (room[(180 - angle) % 360 if flip else angle] - clearance) / reach for angle, reach in _reach(charge)
    )
    scale = BOSS_SCALE if trappings else 1
    seat = 50 + (x - 50) * scale, 50 + (y - 50) * scale, size * scale
    halo = HALO if parts["grounds"][ground] else 0
    return _setting(style, frame, border, ground, dark, trappings) + stamp(
        charge, *seat, PAPER if dark else INK, halo, flip
    )


@cache
def _reach(charge: str) -> list[tuple[int, float]]:
    """How far a drawing reaches from its middle, by the angle in degrees."""
    points = [(x - 50, y - 50) for contour in drawing(charge)[0] for x, y, _ in flattened(contour, 2)]
    return [(round(math.degrees(math.atan2(y, x))) % 360, math.hypot(x, y)) for x, y in points if math.hypot(x, y) > 30]


@cache
def _room(style: str, frame: str, border: str) -> list[float]:
    """How far the border lies from the seat, for each degree."""
    parts = data("frames")[style]
    x, y = parts["frames"][frame]["seat"]
    (outline,) = parse(parts["frames"][frame]["outline"])
    room = [100.0] * 360
    for a, b in edges(flattened(inset(outline, parts["borders"][border]["width"]))):
        first, last = (math.degrees(math.atan2(point.y - y, point.x - x)) for point in (a, b))
        sweep = (last - first) % 360
        for angle in range(math.floor(first), math.ceil(first + sweep) + 1) if sweep < 180 else ():
            dx, dy = polar(0, 0, 1, angle)
            distance = ((a.x - x) * (b.y - a.y) - (a.y - y) * (b.x - a.x)) / (dx * (b.y - a.y) - dy * (b.x - a.x))
            room[angle % 360] = min(room[angle % 360], abs(distance))
    return room


@cache
def _setting(style: str, frame: str, border: str, ground: str, dark: bool, trappings: str) -> str:
    parts = data("frames")[style]
    shapes, band = parts["frames"][frame], parts["borders"][border]
    (outline,) = parse(shapes["outline"])
    field = inset(outline, band["width"])
    core = inset(field, RIM)
    pattern = clipped(inset(core, 1.2) if dark else core, parse(parts["grounds"][ground]))
    # One path holds the whole frame: a contour that runs backwards takes ink away.
    ink = [outline, field[::-1], *parse(shapes.get("trim", ""))]
    ink += [core, *(part[::-1] for part in pattern)] if dark else pattern
    scale = BOSS_SCALE if trappings else 1
    result = fill(placed(ink, 50, 50, 100 * scale) + parse(trappings))
    if "inlay" in band:
        (track,) = placed([inset(outline, band["width"] / 2)], 50, 50, 100 * scale)
        period = perimeter(track) / band["count"] if "count" in band else 0
        result += line([track], band["inlay"] * scale, PAPER, period * band.get("dash", 0), period)
    return result
