"""Sizes of paper and cards, in points, and the user's printer."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from generator.errors import UserError, suggest

INCH = 72.0
MM = INCH / 25.4
BLEED = INCH / 8


class Size(NamedTuple):
    width: float
    height: float

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def __str__(self) -> str:
        return f"{round(self.width / MM, 1):g} × {round(self.height / MM, 1):g} mm"


PAPERS = {"a4": Size(210 * MM, 297 * MM), "letter": Size(8.5 * INCH, 11 * INCH)}
HALVES = {"a4": Size(148 * MM, 210 * MM), "letter": Size(5.5 * INCH, 8.5 * INCH)}
CARD_SIZES = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "index": Size(3 * INCH, 5 * INCH),
}
NAMED_SIZES = {
    **CARD_SIZES,
    **PAPERS,
    "a5": HALVES["a4"],
    "a6": Size(105 * MM, 148 * MM),
    "a7": Size(74 * MM, 105 * MM),
    "half-letter": HALVES["letter"],
}
SHORTEST_SIDE, LONGEST_SIDE = 25, 500  # mm
LAYOUTS = ("pages", "home", "shop", "large", "fold", "png", "mini")
FLIPS = ("long", "short")

WIDEST_MARGIN = 50  # mm
FURTHEST_OFFSET = 10  # mm, the ends of the calibration page's scales

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "″": INCH, "”": INCH}
_LENGTH = rf"(\d+(?:[.,]\d+)?|\.\d+)\s*({'|'.join(_UNITS)})?\.?"
_TYPED_SIZE = re.compile(rf"{_LENGTH}\s*(?:x|×|\*|by)\s*{_LENGTH}")


def parse_size(text: str, setting: str = "size") -> Size:
    """A size by its name, such as "poker" or "A5", or as width and height, such as "63 x 88 mm"."""
    typed = str(text).strip().lower()
    name = "-".join(typed.split())
    if name in NAMED_SIZES:
        return NAMED_SIZES[name]
    match = _TYPED_SIZE.fullmatch(typed)
    if not match:
        cause = f"'{text}' is neither a size's name nor a width and height such as 63x88mm or 3.5x5.75in"
        raise UserError(cause, suggest(name, NAMED_SIZES), setting=setting)

    width, width_unit, height, height_unit = match.groups()
    if not width_unit and not height_unit:
        remedy = f"write {width}x{height}mm or {width}x{height}in"
        raise UserError(f"the size '{text}' has no unit", remedy, setting=setting)
    size = Size(_points(width, width_unit or height_unit), _points(height, height_unit or width_unit))
    if not all(SHORTEST_SIDE <= round(side / MM, 2) <= LONGEST_SIDE for side in size):
        raise UserError(
            f"the size '{text}' is {size}, and each side must be from {SHORTEST_SIDE} to {LONGEST_SIDE} mm",
            "check the numbers and the unit",
            setting=setting,
        )
    return size


def _points(number: str, unit: str) -> float:
    return float(number.replace(",", ".")) * _UNITS[unit]


@dataclass(frozen=True)
class Printer:
    """How a job goes on paper. A `layout` or `flip` of None leaves it to the product.

    `margin` is the edge that the printer cannot reach. `back_offset` moves the backs of cards right and up on their
    page of the PDF. Both are in millimetres.
    """

    paper: str = "a4"
    layout: str | None = None
    flip: str | None = None
    margin: float = 6.35
    back_offset: tuple[float, float] = (0, 0)

    def __post_init__(self) -> None:
        _check_choice("paper", self.paper, PAPERS)
        if self.layout is not None:
            _check_choice("layout", self.layout, LAYOUTS)
        if self.flip is not None:
            _check_choice("flip", self.flip, FLIPS)
        if not _is_between(self.margin, 0, WIDEST_MARGIN):
            raise UserError(
                f"a margin of {self.margin!r} is not from 0 to {WIDEST_MARGIN} mm",
                "give the edge that your printer cannot reach, in millimetres, such as 6.35",
                setting="margin",
            )
        offset = self.back_offset
        is_pair = isinstance(offset, tuple | list) and len(offset) == 2
        if not is_pair or not all(_is_between(part, -FURTHEST_OFFSET, FURTHEST_OFFSET) for part in offset):
            raise UserError(
                f"a back offset of {offset!r} is not two numbers from -{FURTHEST_OFFSET} to {FURTHEST_OFFSET} mm",
                "read X and Y from the page that `rulepress calibrate` prints, such as 1.5,-0.5",
                setting="back_offset",
            )

    @property
    def sheet(self) -> Size:
        """The paper, upright."""
        return PAPERS[self.paper]

    @property
    def half(self) -> Size:
        """A character sheet or a zine's page."""
        return HALVES[self.paper]

    @property
    def panel(self) -> Size:
        """A mini zine's page: an eighth of the paper."""
        return Size(self.sheet.height / 4, self.sheet.width / 2)

    def worded(self, size: Size) -> str:
        """A size in the user's units: inches for those who print on Letter."""
        if self.paper == "letter":
            return f"{round(size.width / INCH, 2):g} × {round(size.height / INCH, 2):g} in"
        return str(size)


def _check_choice(setting: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise UserError(f"there is no {setting} '{value}'", suggest(str(value), choices), setting=setting)


def _is_between(value: object, least: float, most: float) -> bool:
    return isinstance(value, int | float) and least <= value <= most
