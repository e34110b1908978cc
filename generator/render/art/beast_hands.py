"""The three hands that ink a foe: cut in wood, built in blocks, or penned in a margin."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.render.art.beast_kit import COATS, STROKES, Stroke, bounds, moved
from generator.render.art.canvas import INK, PAPER, fill, haloed, strokes
from generator.render.art.drawings import data, parse
from generator.render.art.shapes import Contour, Point, Shape, edges, flattened

SMALLEST_FACETED = 9
MOST_TUFTS = 45
HALO = 0.42


class Hand(NamedTuple):
    """One entry of templates/art/foes/hands.yaml."""

    pen: float
    dark: list[str]
    textures: dict[str, str]
    spacing: float
    shadow: float = 0
    faceted: bool = False


def hand_of(style: str) -> Hand:
    return Hand(**data("foes/hands")[style])


def inked(marks: list[Stroke], hand: Hand) -> Iterator[str]:
    """SVG for marks that are already in the picture's own units, with y downward."""
    if hand.faceted:
        marks = [Stroke(tone, shape if tone in STROKES else list(map(_faceted, shape))) for tone, shape in marks]
    if hand.shadow:
        solid = [mark for mark in marks if mark.tone in COATS]
        yield fill(contour for mark in moved(solid, -hand.shadow, hand.shadow / 2) for contour in mark.shape)
    detail = PAPER if "body" in hand.dark else INK
    flat = {"black": INK, "white": PAPER, "mark": detail}
    for tone, shape in marks:
        if tone in STROKES:
            yield strokes(shape, hand.pen * 0.85, INK if tone == "line" else detail)
        elif tone in flat:
            yield fill(shape, flat[tone])
        elif tone in hand.dark:
            yield haloed(shape, INK, HALO)
            yield fill(_texture(shape, tone, hand), PAPER)
        else:
            yield fill(shape, PAPER, hand.pen * 0.85) if len(shape) == 1 else haloed(shape, PAPER, hand.pen * 0.85)
            yield fill(_texture(shape, tone, hand), INK)


def _faceted(contour: Contour) -> Contour:
    """Curves become corners, but eyes and other small things stay round."""
    left, top, right, bottom = bounds([Stroke("", [contour])])
    if max(right - left, bottom - top) < SMALLEST_FACETED:
        return contour
    facets = []
    for i, (point, after) in enumerate(edges(contour)):
        before = contour[i - 1]
        share = 0.09 if point.pull else 0
        x = point.x + share * (before.x + after.x - 2 * point.x)
        y = point.y + share * (before.y + after.y - 2 * point.y)
        facets.append(Point(x, y))
    return facets


def _texture(shape: Shape, tone: str, hand: Hand) -> Shape:
    """A tuft repeated in staggered rows, wherever the whole of it fits on the first figure."""
    if tone not in hand.textures:
        return []
    tuft = [Stroke(tone, parse(hand.textures[tone]))]
    tuft_left, tuft_top, tuft_right, tuft_bottom = bounds(tuft)
    outline = flattened(shape[0], 3)
    left, top, right, bottom = bounds([Stroke(tone, [outline])])
    step = max(hand.spacing, ((right - left) * (bottom - top) / MOST_TUFTS / 2) ** 0.5)
    tufts: Shape = []
    for row in range(1, int((bottom - top) / step) + 1):
        y = top + (row - 0.3) * step
        for column in range(int((right - left) / step) + 1):
            x = left + (column + row % 2 / 2) * step
            if _inside(x + tuft_left, y + tuft_top, outline) and _inside(x + tuft_right, y + tuft_bottom, outline):
                tufts += moved(tuft, x, y)[0].shape
    return tufts


def _inside(x: float, y: float, outline: Contour) -> bool:
    crossings = 0
    for a, b in edges(outline):
        if (a.y > y) != (b.y > y) and x < a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y):
            crossings += 1
    return crossings % 2 == 1
