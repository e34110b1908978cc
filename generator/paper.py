"""Sizes of paper and cards, in points, and the user's printer."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.errors import UserError, suggest

if TYPE_CHECKING:
    from generator.press.shops import Rules, Shop

INCH = 72.0
MM = INCH / 25.4
BLEED = INCH / 8
NEAR_ENOUGH = 0.5 * MM  # for two sizes to count as one


class Size(NamedTuple):
    width: float
    height: float

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def is_like(self, other: "Size") -> bool:
        return self.fits(other) and other.fits(self)

    def fits(self, room: "Size") -> bool:
        return self.width <= room.width + NEAR_ENOUGH and self.height <= room.height + NEAR_ENOUGH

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
_LENGTH = rf"(\d+/[1-9]\d*|\d+(?:[.,]\d+)?|\.\d+)\s*({'|'.join(_UNITS)})?\.?"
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


def parse_length(text: str) -> float:
    """A bleed or a margin, such as "3 mm" or "1/8 in", in points."""
    match = re.fullmatch(_LENGTH, text.strip().lower())
    if match and not match[2] and not _points(match[1], "mm"):
        return 0
    if not match or not match[2]:
        raise UserError(f"'{text}' is not a length with its unit", "write one such as 3 mm or 1/8 in")
    length = _points(match[1], match[2])
    if length > INCH:
        raise UserError(f"'{text}' is more than a bleed or a safe margin can be", "write at most 1 in, or 25 mm")
    return length


def _points(number: str, unit: str) -> float:
    amount, _, parts = number.replace(",", ".").partition("/")
    return float(amount) / float(parts or 1) * _UNITS[unit]


@dataclass(frozen=True)
class Printer:
    """How a job goes on paper. A `layout` or `flip` of None leaves it to the product.

    `margin` is the edge that the printer cannot reach. `back_offset` moves the backs of cards right and up on their
    page of the PDF. Both are in millimetres.

    `shop` is a print service's name, or the path of a file of its rules. `icc` is the path of a CMYK profile. Either
    chooses the layout. `split` puts the backs in a file of their own.
    """

    paper: str = "a4"
    layout: str | None = None
    flip: str | None = None
    margin: float = 6.35
    back_offset: tuple[float, float] = (0, 0)
    shop: str | Path | None = None
    icc: str | Path | None = None
    split: bool = False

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
        for setting, value in (("shop", self.shop), ("icc", self.icc)):
            if not isinstance(value, str | Path | None):
                raise UserError(f"{value!r} is not a name or a path", "give it as text", setting=setting)
        if self.shop or self.icc:
            layout = self.shop_layout
            if self.layout in (None, "shop"):
                object.__setattr__(self, "layout", layout)

    @cached_property
    def service(self) -> "Shop | None":
        """The shop, as its file describes it."""
        if not self.shop:
            return None
        from generator.press import shops  # not above, since the press imports this module

        return shops.load(self.shop)

    @property
    def shop_layout(self) -> str:
        return "png" if self.service and self.service.takes == "png" else "shop"

    def rules(self, kind: str) -> "Rules":
        """The shop's rules for one of the press's kinds of job, or else those that most shops have."""
        from generator.press.shops import USUAL_RULES

        return (self.service and self.service.rules(kind)) or USUAL_RULES

    def bleed(self, kind: str) -> float:
        """How far such pages must be drawn beyond their trim, in points."""
        return self.rules(kind).bleed if self.layout in ("shop", "png") else 0

    def safe_margin(self, kind: str) -> float:
        """How far from the trim a shop wants all text on such pages, running heads too, in points."""
        if not self.service:
            return 0
        if kind == "sheets" and not self.service.sheets:
            kind = "book"  # the only place where such a shop prints a sheet
        return self.rules(kind).safe

    def for_part(self, kind: str, layout: str | None) -> "Printer":
        """For one part of a larger job, such as a kit: without a shop or a profile that does not apply to it."""
        if layout != self.shop_layout:
            return replace(self, layout=layout, shop=None, icc=None)
        if self.service and not self.service.rules(kind):
            return replace(self, layout=layout, shop=None)
        return replace(self, layout=layout)

    def trim(self, kind: str, usual: Size) -> Size:
        """The size to lay pages out at: the usual one, unless the shop prints only others."""
        if not self.shop or self.rules(kind).offers(usual):
            return usual
        return self.rules(kind).sizes[0]

    def is_cmyk(self, kind: str) -> bool:
        return self.layout == "shop" and (bool(self.icc) or self.rules(kind).colour == "cmyk")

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

    def worded_length(self, length: float) -> str:
        if self.paper == "letter":
            return f"{round(length / INCH, 3):g} in"
        return f"{round(length / MM, 1):g} mm"


def _check_choice(setting: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise UserError(f"there is no {setting} '{value}'", suggest(str(value), choices), setting=setting)


def _is_between(value: object, least: float, most: float) -> bool:
    return isinstance(value, int | float) and least <= value <= most
