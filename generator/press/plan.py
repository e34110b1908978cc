"""Where pages lie on paper, as pure data. Lengths are points from the bottom left corner."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.paper import Printer, Size
from generator.press.galley import Bookmark


class Stock(NamedTuple):
    """The pages to place. Each is known by its index in `sizes`: first the galley's own, then backs and filler."""

    sizes: Sequence[Size]
    pages: range
    fresh: Collection[int] = ()
    backs: Sequence[int] = ()  # the back of each page
    filler: int | None = None

    def runs(self, most: int) -> Iterator[list[int]]:
        """The pages of each piece of paper."""
        fresh = set(self.fresh)
        run: list[int] = []
        for page in self.pages:
            if run and (len(run) == most or page in fresh):
                yield run
                run = []
            run.append(page)
        yield run


@dataclass(frozen=True)
class Slot:
    """A page with its centre at x, y, turned anticlockwise by `turn` degrees."""

    page: int
    x: float
    y: float
    turn: int = 0
    scale: float = 1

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


class Side(NamedTuple):
    """One page of the finished PDF. `size` is that of the trimmed paper; `bleed` lies outside it."""

    size: Size
    slots: Sequence[Slot]
    marks: tuple[Mark, ...] = ()
    bleed: float = 0


class Plan(NamedTuple):
    sides: Sequence[Side]
    advice: str
    flip: str | None = None  # None is one-sided

    def moved(self, bookmarks: Sequence[Bookmark]) -> list[Bookmark]:
        """The bookmarks, each at the first side that shows its page."""
        side_of: dict[int, int] = {}
        for number, side in enumerate(self.sides):
            for slot in side.slots:
                side_of.setdefault(slot.page, number)
        return [mark._replace(page=side_of[mark.page]) for mark in bookmarks if mark.page in side_of]


def alone(stock: Stock, page: int, bleed: float = 0) -> Side:
    """A page on paper of its own size."""
    size = stock.sizes[page]
    return Side(size, [Slot(page, size.width / 2, size.height / 2)], bleed=bleed)


def enlarged(stock: Stock, page: int, paper: Size) -> Side:
    size = stock.sizes[page]
    scale = min(paper.width / size.width, paper.height / size.height)
    return Side(paper, [Slot(page, paper.width / 2, paper.height / 2, scale=scale)])


def how_to_print(paper: Printer | Size, flip: str | None = None) -> str:
    name = paper.paper.capitalize() if isinstance(paper, Printer) else paper
    sides = f"on both sides, flipping on the {flip} edge" if flip else "on one side"
    return f"Print on {name} paper at 100% scale (not 'fit to page'), {sides}."


def for_the_shop(size: Size, sides: str) -> str:
    return f"Ask the shop to print at 100% scale, {sides}, and trim to {size}; the file has 1/8 in (3.2 mm) of bleed."
