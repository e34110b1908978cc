"""The rules on paper: the zine, the pocket book and the referee's screen."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from generator import limits
from generator.errors import doubt
from generator.load.panels import View
from generator.press import Galley, pages_wanted
from generator.render import art
from generator.render.book_composer import BookComposer, anchor_of
from generator.render.design import Design
from generator.render.page_kind import PageKind
from generator.render.piece import Piece
from generator.render.typeset import Typesetter
from generator.render.words import clean, unlinked

ZINE = PageKind(
    "zine", lambda printer: printer.trim("book", printer.half), 12, ("sheet.css", "book.css"), printed_as="book"
)
MINI = PageKind("mini", lambda printer: printer.panel, 5, ("book.css",))
SCREEN = PageKind("screen", lambda printer: printer.sheet.turned, 9, ("book.css",), printed_as="single")

_POCKET_PAGES = 8
_POCKET_FITS = ("roomy", "whole-panels", "", "tight")
_SCREEN_COLUMNS = 3


def zine(design: Design, keys: Sequence[str], seed: str, title: str, kind: PageKind = ZINE) -> Piece:
    game = design.game
    look = game.spec.look
    width = kind.width(design.printer)
    composer = BookComposer(game, seed, pages=limits.ZINE_PAGES, design=design)
    composer.anchors = {anchor_of(key) for key in game.spec.chapters}
    chapters = [_chapter(composer, key, width) for key in keys]
    html = design.render(
        kind,
        "zine.html",
        event=clean(title),
        cover=design.picture(look.cover, game.title) if look.cover else Markup(art.cover(look.style, seed)),
        chapters=chapters,
        index=composer.index(),
        quick_rules=composer.panels(game.spec.quick_rules, game.scope(), width),
        ornament=Markup(art.ornament(look.style, seed)),
    )
    padded = partial(pages_wanted, printer=design.printer, page=ZINE.size(design.printer))
    return Piece("the zine", unlinked(html), ("", "tight"), pages=None, most_pages=limits.ZINE_PAGES, padded=padded)


def _chapter(composer: BookComposer, key: str, width: float) -> View:
    game = composer.game
    chapter = game.spec.chapters[key]
    composer.chapter = key
    panels = composer.panels(chapter.panels, game.scope(), width, chapter.origin)
    composer.chapter = ""
    return {
        "key": key,
        "anchor": anchor_of(key),
        "title": composer.inline(chapter.title, game.scope()),
        "mark": "" if chapter.origin == "source" else chapter.origin,
        "new_page": chapter.new_page,
        "panels": panels,
        "sections": [panel for panel in panels if panel["heading"] and panel["style"] != "example"],
        "ornament": Markup(art.ornament(game.spec.look.style, f"{composer.seed}/{key}")),
    }


def notes(design: Design, kind: PageKind) -> Piece:
    return Piece(design.game.labels["notes"], design.render(kind, "notes.html", kind=kind.name))


def pocket(setter: Typesetter, seed: str, title: str, heading: str) -> Galley:
    design = setter.design
    game = design.game
    composer = BookComposer(game, seed, tick_size=2.6, design=design)
    panels = composer.panels(game.spec.mini or game.spec.quick_rules, game.scope(), MINI.width(design.printer))
    picture = Markup(art.back(game.spec.look.style, game.title))
    html = unlinked(design.render(MINI, "mini.html", panels=panels, art=picture, event=clean(title)))
    book = Piece("the pocket book (`mini`)", html, _POCKET_FITS, pages=_POCKET_PAGES, must_fit=True, subject="mini")
    galley = setter.galley(MINI, [book], 1, heading)
    files = list(galley.files)
    if spare := _POCKET_PAGES - setter.pages:
        files += [setter.single(MINI, notes(design, MINI))] * spare
    return replace(galley, files=files)


def screen(design: Design, seed: str, title: str) -> Piece:
    game = design.game
    composer = BookComposer(game, seed, design=design)
    width = SCREEN.width(design.printer) / _SCREEN_COLUMNS - 4
    panels = composer.panels(game.spec.screen or game.spec.quick_rules, game.scope(), width)
    html = unlinked(design.render(SCREEN, "screen.html", panels=panels, event=clean(title)))
    name = "the referee's screen (`screen`)"
    too_long = doubt(f"{name} does not fit one page, and runs on", "shorten it", kind="overflow", subject="screen")
    return Piece(name, html, ("", "tight"), if_runs_on=too_long, subject="screen")
