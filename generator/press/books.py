"""Layouts for the zine and other books. The first page is the front cover, and the last the back cover."""

from dataclasses import replace

from generator.errors import UserError, note
from generator.paper import MM, Printer, Size
from generator.press.plan import Bleed, Mark, Plan, Side, Slot, Stock, alone, enlarged, for_the_shop, how_to_print
from generator.wording import Wording

MINI_ROWS = ((6, 7, 8, 1), (5, 4, 3, 2))  # from the bottom; the top row is upside down
FOLD_MARK = 8 * MM
NOT_WORTH_A_CUT = 2 * MM  # two pages of A5 are a millimetre narrower than A4


def pages_wanted(count: int, printer: Printer, page: Size) -> int:
    """The number of a book's last page, once padding has gone in before it. Its contents must give this number."""
    if printer.layout == "shop":
        rules = printer.rules("book")
        if rules.cover != "within":
            return count  # the padding follows the last page
        return _next_multiple(max(count + rules.last_page_blank, rules.least_pages), rules.multiple_of)
    if printer.layout in ("home", None) and _folds(page, printer):
        return _next_multiple(count, 4)
    return count


def check_fit(printer: Printer, page: Size) -> None:
    if not page.fits(printer.sheet) and not _folds(page, printer):
        cause = f"a page of {printer.worded(page)} does not fit on {printer.paper.capitalize()} paper"
        remedy = Wording("choose another {paper}, or scale the pages to the paper with {layout} large")
        raise UserError(cause, remedy, setting="paper")


def pages(stock: Stock, printer: Printer) -> Plan:
    purpose = "This copy is in reading order, for the screen or for single leaves."
    sides = [alone(stock, page) for page in stock.pages]
    return Plan(sides, f"{purpose} {how_to_print(printer, 'long', stock.size)}", "long")


def shop(stock: Stock, printer: Printer) -> Plan:
    rules = printer.rules("book")
    if rules.cover == "within":
        order = _padded(stock, printer)
        blank_at = -2  # the inside of the back cover
        binding = f"on both sides, as a stapled booklet of {len(order)} pages with its covers"
        covers = []
    else:
        # Both covers stay, as the title page and the last page of text, so that every page keeps its number and side.
        total = _next_multiple(max(len(stock.pages) + rules.last_page_blank, rules.least_pages), rules.multiple_of)
        order = [*stock.pages, *[stock.filler] * (total - len(stock.pages))]
        blank_at = -1
        binding = f"on both sides, as the {total} pages inside a stapled cover"
        covers = [_cover(stock, printer)]
    if rules.last_page_blank and len(stock.pages) > 1:
        order[blank_at] = None

    sides = [alone(stock, page, rules.bleed) for page in order]
    if not rules.bleed_at_spine:
        sides[::2] = [side._replace(bleed=side.bleed._replace(left=0)) for side in sides[::2]]
        sides[1::2] = [side._replace(bleed=side.bleed._replace(right=0)) for side in sides[1::2]]
    return Plan(sides, for_the_shop(stock, printer, binding), "long", others=covers)


def large(stock: Stock, printer: Printer) -> Plan:
    return _leaves([enlarged(stock, page, printer.sheet) for page in stock.pages], printer)


def home(stock: Stock, printer: Printer) -> Plan:
    """A booklet if two pages fit the paper, and otherwise single leaves."""
    if _folds(stock.size, printer):
        return _booklet(stock, printer)
    paper = printer.sheet
    marks = _trim_marks(stock.size, paper)
    sides = [Side(paper, [Slot(page, paper.width / 2, paper.height / 2)]) for page in stock.pages]
    sides[::2] = [side._replace(marks=marks) for side in sides[::2]]
    cause = f"two pages of {printer.worded(stock.size)} do not fit on {printer.paper.capitalize()} paper"
    unfolded = note(cause, "the book is printed as single leaves, not as a booklet to fold", kind="leaves")
    return _leaves(sides, printer)._replace(problems=[unfolded])


def mini(stock: Stock, printer: Printer) -> Plan:
    if len(stock.pages) != 8:
        raise UserError(f"a mini zine has 8 pages, but this one has {len(stock.pages)}", "make its text fill 8 panels")
    paper = printer.sheet.turned
    panel = printer.panel
    margin = printer.margin * MM
    slots = []
    for row, numbers in enumerate(MINI_ROWS):
        for column, number in enumerate(numbers):
            slots.append(Slot(number - 1, (column + 0.5) * panel.width, (row + 0.5) * panel.height, turn=180 * row))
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


def _booklet(stock: Stock, printer: Printer) -> Plan:
    flip = printer.flip or "short"
    paper = printer.sheet.turned
    order = _padded(stock, printer)
    sides = []
    for outer in range(0, len(order) // 2, 2):
        front = _spread(stock, paper, order[-outer - 1], order[outer])
        back = _spread(stock, paper, order[outer + 1], order[-outer - 2])
        sides.append(front)
        sides.append(back if flip == "short" else _upended(back))

    advice = how_to_print(printer, flip)
    advice += " Keep the paper in order, fold the stack in half with the cover outside, and staple the fold."
    if marks := _trim_marks(_opened(stock.size), paper):
        sides[0] = sides[0]._replace(marks=marks)
        advice += " Trim it along the lines round the cover."
    return Plan(sides, advice, flip)


def _leaves(sides: list[Side], printer: Printer) -> Plan:
    flip = printer.flip or "long"
    if flip == "short":
        sides[1::2] = map(_upended, sides[1::2])
    trimming = " Trim along the lines." if sides[0].marks else ""
    return Plan(sides, f"{how_to_print(printer, flip)}{trimming} Staple or bind the left edge.", flip)


def _cover(stock: Stock, printer: Printer) -> Plan:
    rules = printer.rules("book")
    front, back = stock.pages[0], stock.pages[-1]
    if rules.cover == "apart":
        sides = [alone(stock, page, rules.bleed) for page in (front, back)]
        return Plan(sides, "The cover: its front, then its back.", name="cover")

    width, height = stock.size
    bleed = Bleed.all_round(rules.bleed)
    spread = _spread(stock, _opened(stock.size), back, front)
    # Each stops at the spine, where its bleed would lie on the other.
    left = replace(spread.slots[0], window=bleed._replace(right=0).around((0, 0, width, height)))
    right = replace(spread.slots[1], window=bleed._replace(left=0).around((width, 0, 2 * width, height)))
    advice = "The cover as one spread, with the back on the left. It has no spine, so choose a stapled binding."
    return Plan([Side(spread.size, [left, right], bleed=bleed)], advice, name="cover")


def _padded(stock: Stock, printer: Printer) -> list[int | None]:
    """The pages in reading order, with the padding before the back cover. None is a blank page."""
    order: list[int | None] = list(stock.pages)
    place = max(len(order) - 1, 1)
    order[place:place] = [stock.filler] * (pages_wanted(len(order), printer, stock.size) - len(order))
    return order


def _spread(stock: Stock, paper: Size, left: int | None, right: int | None) -> Side:
    """Two pages that meet in the middle of the paper."""
    slots = []
    for page, way in ((left, -1), (right, 1)):
        if page is not None:
            slots.append(Slot(page, (paper.width + way * stock.sizes[page].width) / 2, paper.height / 2))
    return Side(paper, slots)


def _trim_marks(trim: Size, paper: Size) -> tuple[Mark, ...]:
    """Lines along those edges of a centred page that lie well inside the paper."""
    left = (paper.width - trim.width) / 2
    bottom = (paper.height - trim.height) / 2
    right = paper.width - left
    top = paper.height - bottom
    marks = []
    if left > NOT_WORTH_A_CUT:
        marks += [Mark(x, bottom, x, top) for x in (left, right)]
    if bottom > NOT_WORTH_A_CUT:
        marks += [Mark(left, y, right, y) for y in (bottom, top)]
    return tuple(marks)


def _folds(page: Size, printer: Printer) -> bool:
    return _opened(page).fits(printer.sheet.turned)


def _opened(page: Size) -> Size:
    return Size(2 * page.width, page.height)


def _next_multiple(count: int, of: int) -> int:
    return count + -count % of


def _upended(side: Side) -> Side:
    return side._replace(slots=[slot.upended(side.size) for slot in side.slots])
