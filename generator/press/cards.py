"""Layouts for cards."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.errors import UserError
from generator.paper import BLEED, MM, Printer, Size
from generator.press.plan import Mark, Plan, Side, Slot, Stock, alone, for_the_shop, how_to_print

DEFAULT_FLIP = "long"
ARM = 2 * MM  # of a corner's cross, along the cards' edges
OUTER_ARM = 6 * MM  # of the same, into the waste
SLACK = 0.01  # points: three poker cards fill Letter exactly, which rounding must not undo


class Grid(NamedTuple):
    """Cells that share their edges, so that one cut serves two cards, centred on the paper."""

    paper: Size
    cell: Size
    margin: float

    @property
    def columns(self) -> int:
        return int((self.paper.width - 2 * self.margin + SLACK) // self.cell.width)

    @property
    def rows(self) -> int:
        return int((self.paper.height - 2 * self.margin + SLACK) // self.cell.height)

    @property
    def places(self) -> int:
        return self.columns * self.rows

    def point(self, column: float, row: float) -> tuple[float, float]:
        """A place given in cells from the grid's top left corner."""
        return (
            self.paper.width / 2 + (column - self.columns / 2) * self.cell.width,
            self.paper.height / 2 - (row - self.rows / 2) * self.cell.height,
        )

    def within(self, place: int, across: float = 0.5, down: float = 0.5) -> tuple[float, float]:
        """A point in a cell, by default its centre."""
        row, column = divmod(place, self.columns)
        return self.point(column + across, row + down)

    def guides(self, filled: int) -> tuple[Mark, ...]:
        """A cross on every corner: marks in the waste alone would fall away with the first cut."""
        cells = [divmod(place, self.columns) for place in range(filled)]
        corners = {(column + right, row + down) for row, column in cells for right in (0, 1) for down in (0, 1)}
        marks = []
        for column, row in sorted(corners):
            x, y = self.point(column, row)
            left, right, below, above = (
                ARM if (column + across, row + down) in corners else OUTER_ARM
                for across, down in ((-1, 0), (1, 0), (0, 1), (0, -1))
            )
            marks += [
                Mark(max(x - left, self.margin), y, min(x + right, self.paper.width - self.margin), y),
                Mark(x, max(y - below, self.margin), x, min(y + above, self.paper.height - self.margin)),
            ]
        return tuple(marks)


def best_grid(printer: Printer, card: Size) -> Grid:
    """The grid that holds most, on upright paper if that holds as many."""
    folded = printer.layout == "fold"
    cell, margin = Size(card.width * (1 + folded), card.height), printer.margin * MM
    grid = max((Grid(paper, cell, margin) for paper in (printer.sheet, printer.sheet.turned)), key=lambda it: it.places)
    if not grid.places:
        room = Size(printer.sheet.width - 2 * margin, printer.sheet.height - 2 * margin)
        raise UserError(
            f"{'an unfolded' if folded else 'a'} card of {cell} does not fit in the {room} that "
            f"{printer.paper.capitalize()} paper has inside a margin of {printer.margin:g} mm",
            "choose a smaller card or margin, or the 'pages' layout",
            setting="margin",
        )
    return grid


def behind(front: Slot, page: int, printer: Printer) -> Slot:
    """The slot on the back of upright paper that lies behind `front` with its head at the same edge."""
    back = Slot(page, printer.sheet.width - front.x, front.y, -front.turn % 360)
    if (printer.flip or DEFAULT_FLIP) == "short":
        back = back.upended(printer.sheet)
    right, up = printer.back_offset
    return replace(back, x=back.x + right * MM, y=back.y + up * MM)


def pages(stock: Stock, printer: Printer) -> Plan:
    flip = "long" if stock.backs else None
    return Plan(_fronts_and_backs(stock, 0), how_to_print(stock.sizes[0], flip), flip)


def shop(stock: Stock, printer: Printer) -> Plan:
    sides = "on both sides (each back follows its front)" if stock.backs else "on one side"
    return Plan(_fronts_and_backs(stock, BLEED), for_the_shop(stock.sizes[0], sides), "long" if stock.backs else None)


def images(stock: Stock, printer: Printer) -> Plan:
    sides = [alone(stock, page, BLEED) for page in range(len(stock.sizes))]
    advice = f"The images are 300 dpi with 1/8 in (3.2 mm) of bleed: print at 100% scale and trim to {stock.sizes[0]}."
    return Plan(sides, advice)


def home(stock: Stock, printer: Printer) -> Plan:
    grid, turn = best_grid(printer, stock.sizes[0]), 0
    if stock.backs and grid.paper != printer.sheet:
        # Drivers turn a landscape page either way, which would leave the back offset's direction to chance.
        grid, turn = Grid(printer.sheet, grid.cell.turned, grid.margin), 90
    sides = []
    for run in stock.runs(grid.places):
        fronts = [Slot(page, *grid.within(place), turn) for place, page in enumerate(run)]
        sides.append(Side(grid.paper, fronts, grid.guides(len(run))))
        if stock.backs:
            sides.append(Side(grid.paper, [behind(front, stock.backs[front.page], printer) for front in fronts]))
    flip = (printer.flip or DEFAULT_FLIP) if stock.backs else None
    return Plan(sides, f"{how_to_print(printer, flip)} Cut through the crosses at the cards' corners.", flip)


def fold(stock: Stock, printer: Printer) -> Plan:
    grid = best_grid(printer, stock.sizes[0])
    sides = []
    for run in stock.runs(grid.places):
        slots, marks = [], list(grid.guides(len(run)))
        for place, page in enumerate(run):
            slots.append(Slot(page, *grid.within(place, 0.25)))
            if stock.backs:
                slots.append(Slot(stock.backs[page], *grid.within(place, 0.75)))
            marks.append(Mark(*grid.within(place, down=0), *grid.within(place, down=1), fold=True))
        sides.append(Side(grid.paper, slots, tuple(marks)))
    folding = "Cut through the crosses, fold each card on its dashed line, print outside, and glue or sleeve it."
    return Plan(sides, f"{how_to_print(printer)} {folding}")


def _fronts_and_backs(stock: Stock, bleed: float) -> Sequence[Side]:
    return [alone(stock, face, bleed) for page in stock.pages for face in (page, *stock.backs[page : page + 1])]
