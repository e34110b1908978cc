"""Room numbers, the scale and the compass."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from generator.render.art.canvas import INK, PAPER
from generator.render.maps.pen import Bounds, Line, Spot, circle, shapes, strokes, text, turned

_SHIELD = [(-0.52, -0.52), (0.52, -0.52), (0.52, 0.08), (0.44, 0.3), (0.26, 0.47), (0, 0.58)]


@dataclass(frozen=True)
class Manner:
    """How a game draws its maps. One square is `square` of `unit`."""

    style: str
    font: str = "serif"
    square: int = 10
    unit: str = "ft"
    north: str = "N"


def numbers(labels: Mapping[int, Spot], manner: Manner) -> str:
    """White on a disc, a die or a shield, so that the eye finds them among the furniture."""
    style, font = manner.style, manner.font
    plates = [turned(_plate(style), spot, (1, 0)) for spot in labels.values()]
    parts = [shapes(plates, PAPER, 0.12, PAPER), shapes(plates, INK)]
    for number, (x, y) in labels.items():
        size = 0.86 if number < 10 else 0.72
        parts.append(text(str(number), x, y + size * (0.27 if style == "manuscript" else 0.32), size, font, PAPER))
    return "".join(parts)


def _plate(style: str) -> Line:
    if style == "manuscript":
        return _SHIELD + [(-x, y) for x, y in reversed(_SHIELD[2:-1])]
    if style == "pips":
        return [(x + math.copysign(0.32, x), y + math.copysign(0.32, y)) for x, y in _rounding()]
    return circle(0, 0, 0.54, 24)


def _rounding() -> list[Spot]:
    return turned(circle(0, 0, 0.18, 16), (0, 0), (math.cos(math.pi / 16), math.sin(math.pi / 16)))


def scale_bar(middle: Spot, manner: Manner) -> str:
    """Three squares long."""
    x, y = middle[0] - 1.7, middle[1] + 0.3
    solid = [Bounds(x + step, y, x + step + 1, y + 0.22).corners() for step in (0, 2)]
    bar = shapes([Bounds(x, y, x + 3, y + 0.22).corners()], PAPER, 0.05, join="miter") + shapes(solid)
    words = {0: "0", 1: str(manner.square), 3: f"{3 * manner.square} {manner.unit}"}
    return bar + "".join(text(label, x + step, y - 0.2, 0.62, manner.font) for step, label in words.items())


def compass(middle: Spot, manner: Manner) -> str:
    style = manner.style
    x, y = middle[0], middle[1] + 0.35
    ring: Line = circle(x, y, 0.55, 28)
    if style == "pips":
        ring = Bounds.about(x, y, 0.9, 0.9).corners()
    headings = [(math.cos(math.pi * step / 4), math.sin(math.pi * step / 4)) for step in range(8)]
    parts = [shapes([ring], PAPER, 0.05)]
    if style == "manuscript":
        parts.append(strokes([turned([(0, 0), (0.78, 0)], (x, y), heading) for heading in headings[1::2]], 0.05))
    dark = [turned([(0, 0), (0.95, 0), (0.2, 0.2)], (x, y), heading) for heading in headings[::2]]
    light = [turned([(0, 0), (0.2, -0.2), (0.95, 0)], (x, y), heading) for heading in headings[::2]]
    parts += [shapes(light, PAPER, 0.04), shapes(dark, INK, 0.04), text(manner.north, x, y - 1.08, 0.66, manner.font)]
    return "".join(parts)
