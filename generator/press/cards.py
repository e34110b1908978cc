"""Layouts for cards."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

from generator.errors import UserError, doubt
from generator.paper import MM, Printer, Size
from generator.press.plan import Mark, Plan, Side, Slot, Stock, alone, for_the_shop, how_to_print, made_to_rules
from generator.wording import Wording, listing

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
        corners: set[tuple[int, int]] = set()
        for place in range(filled):
            row, column = divmod(place, self.columns)
            corners.update(product((column, column + 1), (row, row + 1)))

        def arm(column: int, row: int) -> float:
            return ARM if (column, row) in corners else OUTER_ARM

        marks = []
        for column, row in sorted(corners):
            x, y = self.point(column, row)
            left = max(x - arm(column - 1, row), self.margin)
            right = min(x + arm(column + 1, row), self.paper.width - self.margin)
            bottom = max(y - arm(column, row + 1), self.margin)
            top = min(y + arm(column, row - 1), self.paper.height - self.margin)
            marks += [Mark(left, y, right, y), Mark(x, bottom, x, top)]
        return tuple(marks)


def best_grid(printer: Printer, card: Size) -> Grid:
    """The grid that holds most, on upright paper if that holds as many."""
    is_folded = printer.layout == "fold"
    cell = Size(2 * card.width, card.height) if is_folded else card
    margin = printer.margin * MM
    upright = Grid(printer.sheet, cell, margin)
    sideways = Grid(printer.sheet.turned, cell, margin)
    if not upright.places and not sideways.places:
        room = Size(printer.sheet.width - 2 * margin, printer.sheet.height - 2 * margin)
        what = "an unfolded card" if is_folded else "a card"
        raise UserError(
            f"{what} of {printer.worded(cell)} does not fit in the {printer.worded(room)} that "
            f"{printer.paper.capitalize()} paper has inside a margin of {printer.worded_length(margin)}",
            "choose a smaller card or margin, or the 'pages' layout",
            setting="margin",
        )
    return upright if upright.places >= sideways.places else sideways


def check_offered(printer: Printer, card: Size) -> None:
    rules = printer.rules("cards")
    if printer.service and not rules.offers(card):
        offered = listing(map(printer.worded, rules.sizes), last=" or ")
        cause = f"our rules for {printer.service.title} are for cards of {offered}, not of {printer.worded(card)}"
        remedy = Wording("give such a {size}, or leave out {shop} and use {layout} {name}", name=printer.layout)
        raise UserError(cause, remedy, setting="size")


def behind(front: Slot, page: int, printer: Printer) -> Slot:
    """The slot on the back of upright paper that lies behind `front` with its head at the same edge."""
    back = Slot(page, printer.sheet.width - front.x, front.y, -front.turn % 360)
    if (printer.flip or DEFAULT_FLIP) == "short":
        back = back.upended(printer.sheet)
    right, up = printer.back_offset
    return replace(back, x=back.x + right * MM, y=back.y + up * MM)


def pages(stock: Stock, printer: Printer) -> Plan:
    flip = "long" if stock.backs else None
    return Plan(_fronts_and_backs(stock, 0), how_to_print(printer, flip, stock.size), flip)


def shop(stock: Stock, printer: Printer) -> Plan:
    rules = printer.rules("cards")
    sides = _fronts_and_backs(stock, rules.bleed)
    if not stock.backs:
        problems = []
        if rules.backs != "after":
            cause = "the shop wants a back for each card, and these have none"
            problems.append(doubt(cause, Wording("add {backs}"), kind="preflight", subject="backs"))
        return Plan(sides, for_the_shop(stock, printer, "on one side"), problems=problems)
    if rules.backs == "apart" or printer.split:
        return Plan(sides, for_the_shop(stock, printer, "on both sides")).split()
    order = "each back follows its front"
    if rules.backs == "before":
        order = "each back comes before its front"
        sides[::2], sides[1::2] = sides[1::2], sides[::2]
    return Plan(sides, for_the_shop(stock, printer, f"on both sides ({order})"), "long")


def images(stock: Stock, printer: Printer) -> Plan:
    rules = printer.rules("cards")
    faces = [*stock.pages, *dict.fromkeys(stock.backs)]
    advice = (
        f"The images are {rules.dpi} dpi with {printer.worded_length(rules.bleed)} of bleed: "
        f"print at 100% scale and trim to {printer.worded(stock.size)}."
    )
    return Plan([alone(stock, face, rules.bleed) for face in faces], advice + made_to_rules(printer))


def home(stock: Stock, printer: Printer) -> Plan:
    grid = best_grid(printer, stock.size)
    turn = 0
    if stock.backs and grid.paper != printer.sheet:
        # Drivers turn a landscape page either way, which would leave the back offset's direction to chance.
        grid = Grid(printer.sheet, grid.cell.turned, grid.margin)
        turn = 90
    sides = []
    for run in stock.runs(grid.places):
        fronts = [Slot(page, *grid.within(place), turn) for place, page in enumerate(run)]
        sides.append(Side(grid.paper, fronts, grid.guides(len(run))))
        if stock.backs:
            backs = [behind(front, stock.backs[front.page], printer) for front in fronts]
            sides.append(Side(grid.paper, backs))
    flip = (printer.flip or DEFAULT_FLIP) if stock.backs else None
    return Plan(sides, f"{how_to_print(printer, flip)} Cut through the crosses at the cards' corners.", flip)


def fold(stock: Stock, printer: Printer) -> Plan:
    grid = best_grid(printer, stock.size)
    sides = []
    for run in stock.runs(grid.places):
        slots = []
        marks = list(grid.guides(len(run)))
        for place, page in enumerate(run):
            slots.append(Slot(page, *grid.within(place, 0.25)))
            if stock.backs:
                slots.append(Slot(stock.backs[page], *grid.within(place, 0.75)))
            marks.append(Mark(*grid.within(place, down=0), *grid.within(place, down=1), fold=True))
        sides.append(Side(grid.paper, slots, tuple(marks)))
    folding = "Cut through the crosses, fold each card on its dashed line, print outside, and glue or sleeve it."
    return Plan(sides, f"{how_to_print(printer)} {folding}")


def _fronts_and_backs(stock: Stock, bleed: float) -> list[Side]:
    sides = []
    for page in stock.pages:
        sides.append(alone(stock, page, bleed))
        if stock.backs:
            sides.append(alone(stock, stock.backs[page], bleed))
    return sides
