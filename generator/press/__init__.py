"""The press: takes PDFs of single pages and places them on paper.

pypdf, ReportLab and PDFium are imported only by the job that needs them, so that `check` costs nothing.
"""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from generator.errors import UserError
from generator.paper import Printer, Size
from generator.press import books, cards, sheets
from generator.press.galley import Bookmark, Galley, Printed
from generator.press.plan import Plan, Stock

__all__ = ["Bookmark", "Galley", "Printed", "calibration", "check", "impose", "preload"]

PLANNERS: dict[str, dict[str, Callable[[Stock, Printer], Plan]]] = {
    "sheets": {"pages": sheets.pages, "home": sheets.two_up, "shop": sheets.shop, "large": sheets.large},
    "cards": {"pages": cards.pages, "home": cards.home, "shop": cards.shop, "fold": cards.fold, "png": cards.images},
    "book": {"pages": books.pages, "home": books.booklet, "shop": books.shop, "large": books.large, "mini": books.mini},
    "single": {"pages": sheets.whole, "home": sheets.whole, "shop": sheets.shop, "large": sheets.whole},
}
NOUNS = {"sheets": "character sheets", "cards": "cards", "book": "a zine", "single": "a single page"}


def check(kind: str, printer: Printer, piece: Size) -> None:
    """Refuse, before anything is rendered, a job that cannot be laid out."""
    layout = printer.layout or "home"
    if layout not in PLANNERS[kind]:
        choices = ", ".join(PLANNERS[kind])
        raise UserError(f"the '{layout}' layout is not for {NOUNS[kind]}", f"use one of: {choices}", setting="layout")
    if kind == "cards" and layout in ("home", "fold"):
        cards.best_grid(printer, piece)


def preload() -> None:
    """Import now what `impose` needs, for a caller that has time to spare."""
    import_module("generator.press.writer")


def impose(kind: str, galley: Galley, printer: Printer, target: Path) -> Printed:
    """Write the galley to `target`: a PDF, or for the `png` layout a folder."""
    from generator.press import images
    from generator.press.writer import Document

    layout = printer.layout or "home"
    bleed = layout in ("shop", "png")
    if kind == "book" and layout in ("pages", "shop"):
        (book,) = galley.files
        document = Document(bleed, original=book)
    else:
        document = Document(bleed)
        for file in galley.files:
            document.read(file)
    pages = range(len(document.sizes))
    check(kind, printer, document.sizes[0])

    backs = document.read(galley.backs) if galley.backs else range(0)
    if len(backs) not in (0, 1, len(pages)):
        raise ValueError(f"{len(backs)} backs for {len(pages)} cards")
    needs_padding = kind == "book" and layout in ("home", "shop") and len(pages) % 4
    filler = document.read(galley.filler)[0] if galley.filler and needs_padding else None
    stock = Stock(document.sizes, pages, galley.fresh, [*backs] * len(pages) if len(backs) == 1 else backs, filler)

    plan = PLANNERS[kind][layout](stock, printer)
    document.lay(plan.sides)
    if layout == "png":
        images.write(document.writer, images.names(len(pages), len(backs)), target)
    else:
        document.finish(galley, pages, plan.flip)
        document.writer.write(target)
    bookmarks = plan.moved(document.bookmarks(galley, pages))
    return Printed(len(plan.sides), plan.advice, bookmarks, two_sided=plan.flip is not None)


def calibration(printer: Printer, target: Path) -> Printed:
    """Write the duplex page from which a user reads the back offset."""
    from generator.press.scales import write

    return write(printer, target)
