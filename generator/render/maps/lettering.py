"""Room numbers, the scale and the compass."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from generator.render.art.canvas import INK, PAPER
from generator.render.maps.pen import Bounds, Line, Spot, circle, shapes, strokes, text, turned

COMPASS_SIZE = (2.4, 3)
_SMALL = 0.66  # squares: over 7 points at the smallest that a rolled map is printed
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


def scale_size(manner: Manner) -> Spot:
    return 4 + 0.45 * len(manner.unit), 1.6


def scale_bar(middle: Spot, manner: Manner) -> str:
    """Three squares long, and then the unit."""
    x, y = middle[0] - scale_size(manner)[0] / 2 + 0.4, middle[1] + 0.3
    solid = [Bounds(x + step, y, x + step + 1, y + 0.22).corners() for step in (0, 2)]
    parts = [shapes([Bounds(x, y, x + 3, y + 0.22).corners()], PAPER, 0.05, join="miter"), shapes(solid)]
    parts += [text(str(step * manner.square), x + step, y - 0.2, _SMALL, manner.font) for step in (0, 1, 3)]
    parts.append(text(manner.unit, x + 3.3, y + 0.26, _SMALL, manner.font, anchor="start"))
    return "".join(parts)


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
    parts += [shapes(light, PAPER, 0.04), shapes(dark, INK, 0.04), text(manner.north, x, y - 1.08, _SMALL, manner.font)]
    return "".join(parts)
