"""Lines and shapes, measured in squares, written out as SVG."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from markupsafe import escape

from generator.render.art.canvas import INK

Spot: TypeAlias = tuple[float, float]
Line: TypeAlias = Sequence[Spot]

_GRAIN = 60  # whole numbers to a square
_RUN = 120  # WeasyPrint copies the rest of a path at each number, so long paths of strokes are cut up


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def about(cls, x: float, y: float, width: float, height: float) -> "Bounds":
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def middle(self) -> Spot:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def corners(self) -> list[Spot]:
        return [(self.left, self.top), (self.right, self.top), (self.right, self.bottom), (self.left, self.bottom)]

    def meets(self, other: "Bounds") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


def whole(length: float) -> int:
    # Just off the half, so that the last bit of a machine's sine cannot tip the rounding.
    return math.floor(length * _GRAIN + 0.50013)


def circle(x: float, y: float, radius: float, sides: int = 20, height: float = 0) -> list[Spot]:
    angles = (math.tau * side / sides for side in range(sides))
    return [(x + radius * math.cos(angle), y + (height or radius) * math.sin(angle)) for angle in angles]


def turned(line: Line, origin: Spot, heading: Spot) -> list[Spot]:
    """A line drawn about 0,0 and facing east, moved to `origin` and turned to face `heading`."""
    cos, sin = heading
    return [(origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos) for x, y in line]


def _path(lines: Iterable[Line], end: str) -> str:
    return "".join("M" + "L".join(f"{whole(x)} {whole(y)}" for x, y in line) + end for line in lines)


def strokes(lines: Sequence[Line], width: float, cap: str = "round", dashes: Sequence[float] = ()) -> str:
    style = f'fill="none" stroke="{INK}" stroke-width="{width * _GRAIN:.1f}" stroke-linecap="{cap}"'
    if dashes:
        pattern = " ".join(f"{dash * _GRAIN:.1f}" for dash in dashes)
        style += f' stroke-dasharray="{pattern}"'
    runs = (lines[start : start + _RUN] for start in range(0, len(lines), _RUN))
    return "".join(f'<path d="{_path(run, "")}" {style} stroke-linejoin="round"/>' for run in runs)


def shapes(outlines: Sequence[Line], fill: str = INK, edge: float = 0, colour: str = INK, join: str = "round") -> str:
    """Closed outlines, with an `edge` of that width and `colour`."""
    style = f'fill="{fill}"'
    if edge:
        style += f' stroke="{colour}" stroke-width="{edge * _GRAIN:.1f}" stroke-linejoin="{join}" stroke-miterlimit="2"'
    runs = (outlines[start : start + _RUN] for start in range(0, len(outlines), _RUN))
    return "".join(f'<path d="{_path(run, "Z")}" {style}/>' for run in runs)


def text(words: str, x: float, y: float, size: float, font: str, colour: str = INK, anchor: str = "middle") -> str:
    """y is its baseline."""
    face = f'font-family="{escape(font)}" font-weight="700" font-size="{whole(size)}"'
    return f'<text x="{whole(x)}" y="{whole(y)}" {face} text-anchor="{anchor}" fill="{colour}">{escape(words)}</text>'


def picture(parts: Iterable[str], bounds: Bounds, title: str = "") -> str:
    left, top, right, bottom = map(whole, bounds)
    named = f"<title>{escape(title)}</title>" if title else ""
    view = f"{left} {top} {right - left} {bottom - top}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{named}{"".join(parts)}</svg>'
