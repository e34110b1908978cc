"""Sketches: lists of marks, each a tool and the figures that it draws. docs/art.md lists the tools."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from generator.render.art.canvas import INK, PAPER, fill, haloed, posed, stamp, strokes
from generator.render.art.drawings import parse
from generator.render.art.shapes import Contour, Point, Shape, limb


@dataclass(frozen=True)
class Nib:
    """How wide a hand's lines are, and whether they taper as a gouge's do."""

    outline: float
    line: float
    tapers: bool = False


def sketch(marks: Iterable[str], nib: Nib) -> str:
    return "".join(mark(text, nib) for text in marks)


@cache
def mark(text: str, nib: Nib) -> str:
    tool, figures = text.split(maxsplit=1)
    if tool == "stamp":
        return "".join(_stamped(entry, nib) for entry in figures.split(";"))
    shape = parse(figures)
    match tool:
        case "ink":
            return fill(shape)
        case "paper":
            return fill(shape, PAPER)
        case "white":
            return fill(shape, PAPER, edge=nib.outline)
        case "puff":
            return haloed(shape, PAPER, nib.outline)
        case "black":
            return haloed(shape, INK, nib.line * 0.8)
        case "open":
            return strokes(shape, nib.outline, inside=PAPER)
        case "rule":
            return strokes(shape, nib.outline)
        case "fine":
            return strokes(shape, nib.line / 2)
        case "pen":
            return _lines(shape, nib, INK)
        case "chalk":
            return _lines(shape, nib, PAPER)
    raise ValueError(f"no such tool: {tool}")


def _stamped(entry: str, nib: Nib) -> str:
    name, place, *options = entry.split()
    x, y, size, *degrees = map(float, place.split(","))
    colour = PAPER if "pale" in options else INK
    halo = 0 if "bare" in options else nib.outline * 0.8
    if degrees:
        return posed(stamp(name, 50, 50, size, colour, halo, "flip" in options), x, y, degrees=degrees[0])
    return stamp(name, x, y, size, colour, halo, "flip" in options)


def _lines(shape: Shape, nib: Nib, colour: str) -> str:
    if nib.tapers:
        return fill([_tapered(contour, nib.line) for contour in shape], colour)
    return strokes(shape, nib.line, colour)


def _tapered(contour: Contour, width: float) -> Contour:
    first, *bends, last = contour
    bends = bends or [Point((first.x + last.x) / 2, (first.y + last.y) / 2)]
    # A curve comes only half way to a lone pulling point.
    swell = width * 2 if len(bends) == 1 else width * 1.2
    return limb([(first.x, first.y, 0), *((x, y, swell) for x, y, _ in bends), (last.x, last.y, 0)])
