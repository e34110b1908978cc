"""Standing water: the low side of a room, behind a shore."""

import math

from generator.render.art.canvas import PAPER, Chance
from generator.render.maps.floors import spans
from generator.render.maps.pen import Line, Spot, shapes, strokes

_ROW = 0.07  # between the lines that trace the shore
_SWELL = 0.28  # between ripples


def flood(outline: Line, chance: Chance) -> str:
    heights = [y for _, y in outline]
    widths = [x for x, _ in outline]
    top, bottom = min(heights), max(heights)
    side = chance.pick((-1, 1))
    middle = (min(widths) + max(widths)) / 2 - side * 0.3
    lean = chance.pick((-1, 1)) * chance.between(0.3, 0.8)
    phase = chance.between(0, math.tau)

    def shore(y: float) -> float:
        return middle + lean * (y - (top + bottom) / 2) + 0.3 * math.sin(y * 2.2 + phase) + 0.08 * math.sin(y * 7)

    def wet(y: float) -> list[tuple[float, float]]:
        if side > 0:
            parts = [(max(left, shore(y)), right) for left, right in spans(outline, y)]
        else:
            parts = [(left, min(right, shore(y))) for left, right in spans(outline, y)]
        return [(left, right) for left, right in parts if right > left]

    rows = [top + _ROW * (step + 0.5) for step in range(int((bottom - top) / _ROW))]
    banks = [(y, parts[0][0], parts[-1][1]) for y in rows if len(parts := wet(y)) == 1]
    pool = [(right - 0.02, y) for y, _, right in banks] + [(left + 0.02, y) for y, left, _ in reversed(banks)]
    edges: list[list[Spot]] = [[]]
    for y in rows:
        if any(left < shore(y) < right for left, right in spans(outline, y)):
            edges[-1].append((shore(y), y))
        elif edges[-1]:
            edges.append([])
    ripples: list[Line] = []
    for step in range(int((bottom - top) / _SWELL)):
        y = top + _SWELL * (step + 0.6)
        for left, right in wet(y):
            ripples += _ripples(left + 0.12, right - 0.12, y, chance)
    return shapes([pool], PAPER) + strokes([edge for edge in edges if edge], 0.06) + strokes(ripples, 0.034)


def _ripples(left: float, right: float, y: float, chance: Chance) -> list[Line]:
    ripples: list[Line] = []
    while right - left > 0.25:
        end = min(right, left + chance.between(0.6, 1.6))
        xs = [left + step / 12 for step in range(int((end - left) * 12) + 1)]
        ripples.append([(x, y + 0.04 * math.sin(x * 4 * math.pi)) for x in xs])
        left = end + chance.between(0.15, 0.35)
    return ripples
