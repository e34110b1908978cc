"""Seeded choices, and shapes written out as SVG."""

import math
import random
from collections.abc import Iterable, Sequence
from functools import cache
from html import escape
from typing import TypeVar

from generator.render.art.drawings import drawing
from generator.render.art.shapes import Contour, box, polar, segments

T = TypeVar("T")
INK, PAPER = "#000", "#fff"
# Whole numbers make the shortest paths, so each drawing unit is written as this many.
GRAIN = 9


class Chance:
    def __init__(self, *parts: str) -> None:
        self._next = random.Random("/".join(map(str, parts))).random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._next()

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.between(0, len(choices)))]

    def shuffled(self, choices: Iterable[T]) -> list[T]:
        return sorted(choices, key=lambda _: self._next())


def _whole(length: float) -> int:
    # Just off the half, so that the last bit of a machine's sine cannot tip the rounding.
    return math.floor(length * GRAIN + 0.50013)


def trace(shape: Iterable[Contour]) -> str:
    commands = []
    for contour in shape:
        stretches = list(segments(contour))
        start = stretches[-1][1]
        commands.append(f"M{_whole(start.x)} {_whole(start.y)}")
        for pull, end in stretches:
            if pull:
                commands.append(f"Q{_whole(pull.x)} {_whole(pull.y)} {_whole(end.x)} {_whole(end.y)}")
            elif end is not start:
                commands.append(f"L{_whole(end.x)} {_whole(end.y)}")
        commands.append("Z")
    return "".join(commands)


@cache
def _traced(name: str) -> list[str]:
    return [trace(layer) for layer in drawing(name)]


def fill(shape: Iterable[Contour], colour: str = INK, edge: float = 0) -> str:
    """A filled shape; `edge` is the width of an outline in the other colour."""
    stroke = _stroke(INK if colour == PAPER else PAPER, edge) if edge else ""
    path = trace(shape)
    return f'<path d="{path}" fill="{colour}"{stroke}/>' if path else ""


def line(shape: Iterable[Contour], width: float, colour: str = INK, dash: float = 0, period: float = 0) -> str:
    """An outline; with a `period` it is broken into dashes, or into beads if they have no length."""
    stroke = _stroke(colour, width)
    if period:
        length = dash * GRAIN or 0.01
        stroke += f' stroke-dasharray="{length:.2f} {period * GRAIN - length:.2f}"'
        stroke += "" if dash else ' stroke-linecap="round"'
    return f'<path d="{trace(shape)}" fill="none"{stroke}/>'


def _stroke(colour: str, width: float) -> str:
    return f' stroke="{colour}" stroke-width="{_whole(width)}" stroke-linejoin="round"'


def stamp(name: str, x: float, y: float, size: float, colour: str = INK, halo: float = 0, flip: bool = False) -> str:
    """A drawing centred on x, y. A halo of the other colour lifts it off a patterned ground."""
    colours, layers = (INK, PAPER) if colour == INK else (PAPER, INK), _traced(name)
    across = -size if flip else size
    matrix = f"{across / 100:.3f} 0 0 {size / 100:.3f} {_whole(x - across / 2)} {_whole(y - size / 2)}"
    paths = [f'<path d="{layer}" fill="{colours[i % 2]}"/>' for i, layer in enumerate(layers)]
    if halo:
        paths.insert(0, f'<path d="{layers[0]}" fill="{colours[1]}"{_stroke(colours[1], halo * 200 / size)}/>')
    return f'<g transform="matrix({matrix})">{"".join(paths)}</g>'


def svg(parts: Iterable[str], width: float = 100, height: float = 100, title: str = "") -> str:
    """A whole picture. Its `title` is what a screen reader says."""
    view = f"0 0 {_whole(width)} {_whole(height)}"
    label = f"<title>{escape(title)}</title>" if title else ""
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{label}{"".join(parts)}</svg>'


def cropped(parts: Iterable[str], width: float, height: float, title: str) -> str:
    """A whole picture whose marks run over its edges. The inner picture cuts them off in a box of any shape."""
    size = f'width="{_whole(width)}" height="{_whole(height)}"'
    view = f"0 0 {_whole(width)} {_whole(height)}"
    return svg([f'<svg {size} viewBox="{view}" overflow="hidden">', *parts, "</svg>"], width, height, title)


def moved(picture: str, x: float, y: float, size: float) -> str:
    """A square picture, shrunk to `size` and centred on x, y."""
    scale = f"{size / 100:.3f}"
    return f'<g transform="matrix({scale} 0 0 {scale} {_whole(x - size / 2)} {_whole(y - size / 2)})">{picture}</g>'


def mat(width: float, height: float, margin: float) -> str:
    """Paper laid over a picture's ragged edges."""
    return fill([box(0, 0, width, height), box(margin, margin, width - 2 * margin, height - 2 * margin)[::-1]], PAPER)


def strokes(shape: Iterable[Contour], width: float, colour: str = INK, inside: str = "none") -> str:
    """Lines that run from their first point to their last. One that starts at a pulling point is a loop."""
    commands = []
    for contour in shape:
        if contour[0].pull or contour[-1].pull:
            commands.append(trace([contour]))
            continue
        for i, (pull, end) in enumerate(segments(contour)):
            command = f"Q{_whole(pull.x)} {_whole(pull.y)} " if pull else "L" if i else "M"
            commands.append(f"{command}{_whole(end.x)} {_whole(end.y)}")
    return f'<path d="{"".join(commands)}" fill="{inside}"{_stroke(colour, width)} stroke-linecap="round"/>'


def haloed(shape: Iterable[Contour], colour: str, width: float) -> str:
    """Figures merged into one patch, with a rim of the other colour around it."""
    path, other = trace(shape), INK if colour == PAPER else PAPER
    return f'<path d="{path}" fill="{other}"{_stroke(other, 2 * width)}/><path d="{path}" fill="{colour}"/>'


def posed(picture: str, x: float, y: float, across: float = 1, down: float = 1, degrees: float = 0) -> str:
    """A picture stretched and turned about its point 50,50, which is then put at x, y."""
    cos, sin = polar(0, 0, 1, degrees)
    a, b, c, d = across * cos, across * sin, -down * sin, down * cos
    shift = f"{_whole(x - 50 * (a + c))} {_whole(y - 50 * (b + d))}"
    matrix = " ".join(f"{round(factor, 4) + 0.0:g}" for factor in (a, b, c, d))
    return f'<g transform="matrix({matrix} {shift})">{picture}</g>' if picture else ""
