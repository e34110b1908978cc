"""Layouts for the zine."""

from generator.errors import UserError
from generator.paper import BLEED, MM, Printer
from generator.press.plan import Mark, Plan, Side, Slot, Stock, alone, enlarged, for_the_shop, how_to_print

MINI_ROWS = ((6, 7, 8, 1), (5, 4, 3, 2))  # from the bottom; the top row is upside down
FOLD_MARK = 8 * MM


def padded(stock: Stock) -> list[int | None]:
    """The pages in reading order, made up to a multiple of 4 before the back cover. None is a blank page."""
    order: list[int | None] = list(stock.pages)
    place = max(len(order) - 1, 1)
    order[place:place] = [stock.filler] * (-len(order) % 4)
    return order


def pages(stock: Stock, printer: Printer) -> Plan:
    advice = (
        f"This copy is in reading order, for the screen or for single leaves. {how_to_print(stock.sizes[0], 'long')}"
    )
    return Plan([alone(stock, page) for page in stock.pages], advice, "long")


def shop(stock: Stock, printer: Printer) -> Plan:
    blank = Side(stock.sizes[0], [], bleed=BLEED)
    sides = [blank if page is None else alone(stock, page, BLEED) for page in padded(stock)]
    binding = f"on both sides, as a stapled booklet of {len(sides)} pages with its covers"
    return Plan(sides, for_the_shop(stock.sizes[0], binding), "long")


def large(stock: Stock, printer: Printer) -> Plan:
    flip = printer.flip or "long"
    sides = [enlarged(stock, page, printer.sheet) for page in stock.pages]
    if flip == "short":
        sides[1::2] = map(_upended, sides[1::2])
    return Plan(sides, f"{how_to_print(printer, flip)} Staple or bind the left edge.", flip)


def booklet(stock: Stock, printer: Printer) -> Plan:
    flip, paper, order = printer.flip or "short", printer.sheet.turned, padded(stock)

    def spread(left: int | None, right: int | None) -> Side:
        # Pages meet at the spine, as two of A5 are a millimetre narrower than A4.
        slots = [
            Slot(page, (paper.width + way * stock.sizes[page].width) / 2, paper.height / 2)
            for page, way in ((left, -1), (right, 1))
            if page is not None
        ]
        return Side(paper, slots)

    sides = []
    for outer in range(0, len(order) // 2, 2):
        back = spread(order[outer + 1], order[-outer - 2])
        sides += [spread(order[-outer - 1], order[outer]), back if flip == "short" else _upended(back)]
    folding = "Keep the paper in order, fold the stack in half with the cover outside, and staple the fold."
    return Plan(sides, f"{how_to_print(printer, flip)} {folding}", flip)


def mini(stock: Stock, printer: Printer) -> Plan:
    if len(stock.pages) != 8:
        raise UserError(f"a mini zine has 8 pages, but this one has {len(stock.pages)}", "make its text fill 8 panels")
    paper, panel, margin = printer.sheet.turned, printer.panel, printer.margin * MM
    slots = [
        Slot(number - 1, (column + 0.5) * panel.width, (row + 0.5) * panel.height, turn=180 * row)
        for row, numbers in enumerate(MINI_ROWS)
        for column, number in enumerate(numbers)
    ]
    marks = [Mark(panel.width, panel.height, 3 * panel.width, panel.height)]
    for left in (margin, paper.width - margin - FOLD_MARK):
        marks.append(Mark(left, panel.height, left + FOLD_MARK, panel.height, fold=True))
    for x in (panel.width, 2 * panel.width, 3 * panel.width):
        for foot in (margin, panel.height - FOLD_MARK / 2, paper.height - margin - FOLD_MARK):
            marks.append(Mark(x, foot, x, foot + FOLD_MARK, fold=True))
    folding = (
        "Crease it into eighths on the dashed marks and slit the solid line; fold it lengthways, print outside, "
        "push the ends together and close it with the cover in front."
    )
    return Plan([Side(paper, slots, tuple(marks))], f"{how_to_print(printer)} {folding}")


def _upended(side: Side) -> Side:
    return side._replace(slots=[slot.upended(side.size) for slot in side.slots])
