"""The kinds of job that the press takes, each with its layouts, and what it refuses before anything is rendered."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from generator.errors import UserError
from generator.paper import Printer, Size
from generator.press import books, cards, sheets
from generator.press.plan import Plan, Stock
from generator.wording import Wording, listing


class Layout(NamedTuple):
    plan: Callable[[Stock, Printer], Plan]
    check_fit: Callable[[Printer, Size], object] | None = None
    keeps_tags: bool = False  # and links, which needs one whole page on each side


class Kind(NamedTuple):
    noun: str
    layouts: Mapping[str, Layout]


KINDS = {
    "sheets": Kind(
        "character sheets",
        {
            "pages": Layout(sheets.pages),
            "home": Layout(sheets.two_up),
            "shop": Layout(sheets.shop),
            "large": Layout(sheets.large),
        },
    ),
    "cards": Kind(
        "cards",
        {
            "pages": Layout(cards.pages),
            "home": Layout(cards.home, cards.best_grid),
            "shop": Layout(cards.shop, cards.check_offered),
            "fold": Layout(cards.fold, cards.best_grid),
            "png": Layout(cards.images, cards.check_offered),
        },
    ),
    "book": Kind(
        "a zine",
        {
            "pages": Layout(books.pages, keeps_tags=True),
            "home": Layout(books.home, books.check_fit),
            "shop": Layout(books.shop, keeps_tags=True),
            "large": Layout(books.large),
            "mini": Layout(books.mini),
        },
    ),
    "leaf": Kind(
        "a page with two sides",
        {
            "pages": Layout(sheets.both_sides),
            "home": Layout(sheets.both_sides),
            "shop": Layout(sheets.shop_both_sides),
        },
    ),
    "single": Kind(
        "a single page",
        {
            "pages": Layout(sheets.whole),
            "home": Layout(sheets.whole),
            "shop": Layout(sheets.shop),
            "large": Layout(sheets.whole),
        },
    ),
}


def check(kind: str, printer: Printer, piece: Size) -> Layout:
    """Refuse a job that cannot be laid out, or give its layout."""
    _check_shop(kind, printer)
    _check_profile(kind, printer)
    name = printer.layout or "home"
    noun, layouts = KINDS[kind]
    if name not in layouts:
        raise UserError(f"the '{name}' layout is not for {noun}", f"use one of: {', '.join(layouts)}", setting="layout")
    layout = layouts[name]
    if layout.check_fit:
        layout.check_fit(printer, piece)
    return layout


def _check_shop(kind: str, printer: Printer) -> None:
    shop = printer.service
    if not shop:
        return
    if not shop.rules(kind):
        printed = listing(KINDS[each].noun for each in KINDS if shop.rules(each))
        cause = f"we have rules for {printed} at {shop.title}, but none for {KINDS[kind].noun}"
        remedy = Wording("leave out {shop}: {layout} shop makes a file for any print shop")
        raise UserError(cause, remedy, setting="shop")
    if printer.layout != printer.shop_layout:
        cause = f"{shop.title} does not take the '{printer.layout}' layout"
        raise UserError(cause, Wording("leave out either {layout} or {shop}"), setting="layout")


def _check_profile(kind: str, printer: Printer) -> None:
    if not printer.icc:
        return
    if printer.service and printer.rules(kind).colour == "rgb":
        cause = f"{printer.service.title} asks for RGB, and a profile would make the file CMYK"
        raise UserError(cause, Wording("leave out {icc}"), setting="icc")
    if printer.layout != "shop":
        cause = f"a colour profile is for a print shop's PDF, not for the '{printer.layout}' layout"
        raise UserError(cause, Wording("leave out either {layout} or {icc}"), setting="icc")
    from generator.press.inks import read_profile

    read_profile(Path(printer.icc))
