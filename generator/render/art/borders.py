"""Frames of any size, laid from the tiles that templates/art/borders.yaml names."""

import math
from functools import cache

from generator.render.art.canvas import INK, PAPER, fill, posed
from generator.render.art.drawings import data, drawing
from generator.render.art.shapes import Shape, box, placed

# How far in from its edge a frame of each weight reaches, in mm.
MARGINS = {"sheet": 7.0, "card": 3.0, "picture": 1.5}
# Drawing units to the millimetre.
UNIT = 4
# Tiles are laid in rows of about this many. Each element is slow to print, but rows that repeat add little to a PDF.
ROW = 6


def border(style: str, weight: str, width: float, height: float) -> list[str]:
    plan = data("borders")[style][weight]
    band, pitch, run = plan["band"] * UNIT, plan.get("pitch", 1), plan["run"]
    middle_x, middle_y, near = width / 2, height / 2, band / 2
    across, down = _side(run, width, band, pitch), _side(run, height, band, pitch)
    parts = [
        posed(across, middle_x, near),
        posed(down, width - near, middle_y, degrees=90),
        posed(down, near, middle_y, degrees=270),
    ]
    if "foot" in plan:
        ground = fill([box(band, height - band / 12, width - 2 * band, band / 12)])
        parts += [posed(_side(plan["foot"], width, band, pitch), middle_x, height - near), ground]
    else:
        parts.append(posed(across, middle_x, height - near, degrees=180))
    for x in (near, width - near):
        parts += [posed(_row((plan["corner"],)), x, y, band / 100, band / 100) for y in (near, height - near)]
    return parts + [_rule(width, height, inset * UNIT, thickness * UNIT) for inset, thickness in plan["rules"]]


def _side(names: list[str], length: float, band: float, pitch: float) -> str:
    """The tiles between two corners, centred on 50,50 and stretched a little to fit."""
    room = length - 2 * band
    count = round(room / band / pitch)
    row = names * math.ceil(ROW / len(names))
    rows = []
    for first in range(0, count, len(row)):
        step = room / count
        x = 50 - room / 2 + (first + 0.5) * step
        rows.append(posed(_row(tuple(row[: count - first])), x, 50, step / 100, band / 100))
    return "".join(rows)


@cache
def _row(names: tuple[str, ...]) -> str:
    layers: list[Shape] = [[], [], []]
    for i, name in enumerate(names):
        for layer, shape in zip(layers, drawing(name), strict=False):
            layer += placed(shape, 50 + 100 * i, 50)
    return "".join(fill(layer, colour) for layer, colour in zip(layers, (INK, PAPER, INK), strict=True))


def _rule(width: float, height: float, inset: float, thickness: float) -> str:
    gaps = inset - thickness / 2, inset + thickness / 2
    outer, inner = (box(gap, gap, width - 2 * gap, height - 2 * gap) for gap in gaps)
    return fill([outer, inner[::-1]])
