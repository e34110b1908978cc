"""Where pages lie on paper, as pure data. Lengths are points from the bottom left corner of the trimmed paper."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.errors import Problem
from generator.paper import Printer, Size
from generator.press.galley import Bookmark

Box = tuple[float, float, float, float]  # left, bottom, right, top


class Stock(NamedTuple):
    """The pages to place. Each is known by its index in `sizes`: first the galley's own, then backs and filler."""

    kind: str
    sizes: Sequence[Size]
    pages: Sequence[int]
    fresh: Collection[int] = ()
    backs: Sequence[int] = ()  # the back of each page
    filler: int | None = None
    enlarged: Collection[int] = ()

    @property
    def size(self) -> Size:
        return self.sizes[0]

    def runs(self, most: int) -> Iterator[list[int]]:
        """The pages of each piece of paper."""
        fresh = {*self.fresh, *self.enlarged}
        run: list[int] = []
        for page in self.pages:
            if run and (len(run) == most or page in fresh or run[0] in self.enlarged):
                yield run
                run = []
            run.append(page)
        yield run


@dataclass(frozen=True)
class Slot:
    """A page with its centre at x, y, turned anticlockwise by `turn` degrees. Nothing shows outside `window`."""

    page: int
    x: float
    y: float
    turn: int = 0
    scale: float = 1
    window: Box | None = None

    def upended(self, paper: Size) -> "Slot":
        """Where it lies once the paper is given half a turn."""
        return replace(self, x=paper.width - self.x, y=paper.height - self.y, turn=(self.turn + 180) % 360)


class Mark(NamedTuple):
    """A line to cut on or, dashed, to fold on."""

    x1: float
    y1: float
    x2: float
    y2: float
    fold: bool = False


class Bleed(NamedTuple):
    left: float = 0
    bottom: float = 0
    right: float = 0
    top: float = 0

    @classmethod
    def all_round(cls, width: float) -> "Bleed":
        return cls(width, width, width, width)

    def around(self, box: Box) -> Box:
        left, bottom, right, top = box
        return (left - self.left, bottom - self.bottom, right + self.right, top + self.top)


class Side(NamedTuple):
    """One page of the finished PDF. `size` is that of the trimmed paper; `bleed` lies outside it."""

    size: Size
    slots: Sequence[Slot]
    marks: tuple[Mark, ...] = ()
    bleed: Bleed = Bleed()


class Plan(NamedTuple):
    """One finished file. Those in `others` go beside it, with their `name` added to its own."""

    sides: Sequence[Side]
    advice: str
    flip: str | None = None  # None is one-sided
    name: str = ""
    others: Sequence["Plan"] = ()
    problems: Sequence[Problem] = ()

    @property
    def pages(self) -> set[int]:
        return {slot.page for side in self.sides for slot in side.slots}

    def underlaid(self, under: Mapping[int, int]) -> "Plan":
        """With another page drawn beneath each of those that has one."""
        sides = []
        for side in self.sides:
            beneath = [replace(slot, page=under[slot.page]) for slot in side.slots if slot.page in under]
            sides.append(side._replace(slots=[*beneath, *side.slots]))
        return self._replace(sides=sides)

    def moved(self, bookmarks: Sequence[Bookmark]) -> list[Bookmark]:
        """The bookmarks, each at the first side that shows its page."""
        side_of: dict[int, int] = {}
        for number, side in enumerate(self.sides):
            for slot in side.slots:
                side_of.setdefault(slot.page, number)
        return [mark._replace(page=side_of[mark.page]) for mark in bookmarks if mark.page in side_of]

    def split(self) -> "Plan":
        """With its backs in a file of their own."""
        backs = Plan(self.sides[1::2], "The backs, in the same order as their fronts.", name="backs")
        advice = f"{self.advice} This file has the fronts; the backs are in the file beside it."
        return self._replace(sides=self.sides[::2], advice=advice, flip=None, others=[backs])


def alone(stock: Stock, page: int | None, bleed: float = 0) -> Side:
    """A page on paper of its own size. None is a blank page."""
    if page is None:
        return Side(stock.size, [], bleed=Bleed.all_round(bleed))
    size = stock.sizes[page]
    return Side(size, [Slot(page, size.width / 2, size.height / 2)], bleed=Bleed.all_round(bleed))


def enlarged(stock: Stock, page: int, paper: Size) -> Side:
    size = stock.sizes[page]
    scale = min(paper.width / size.width, paper.height / size.height)
    return Side(paper, [Slot(page, paper.width / 2, paper.height / 2, scale=scale)])


def how_to_print(printer: Printer, flip: str | None = None, size: Size | None = None) -> str:
    """`size` is that of the paper, if it is not the printer's own."""
    name = printer.worded(size) if size else printer.paper.capitalize()
    sides = f"on both sides, flipping on the {flip} edge" if flip else "on one side"
    return f"Print on {name} paper at 100% scale (not 'fit to page'), {sides}."


def for_the_shop(stock: Stock, printer: Printer, sides: str) -> str:
    bleed = printer.worded_length(printer.bleed(stock.kind))
    advice = (
        f"Ask the shop to print at 100% scale, {sides}, and trim to {printer.worded(stock.size)}; "
        f"the file has {bleed} of bleed."
    )
    return advice + made_to_rules(printer)


def made_to_rules(printer: Printer) -> str:
    if not printer.service:
        return ""
    return f" It is made to the rules that we have for {printer.service.title}: check them, and order a proof."
