"""The rules as handouts: the pocket book and the referee's screen."""

from collections.abc import Mapping
from dataclasses import replace

from markupsafe import Markup

from generator.errors import doubt
from generator.load.game import Game
from generator.load.panels import Panel, View, all_panels
from generator.press import Galley
from generator.render import art, covers
from generator.render.book_composer import BookComposer
from generator.render.design import Design
from generator.render.page_kind import PageKind
from generator.render.piece import Piece
from generator.render.typeset import Typesetter
from generator.render.words import clean, unlinked

MINI = PageKind("mini", lambda printer: printer.panel, 5, ("book.css", "handouts.css"))
SCREEN = PageKind("screen", lambda printer: printer.sheet.turned, 9, ("book.css", "handouts.css"), printed_as="single")

_POCKET_PAGES = 8
_POCKET_FITS = ("roomy", "whole-panels", "", "tight")
_POCKET_TITLE = 17  # mm
_SCREEN_COLUMNS = 3


def handout(
    design: Design, kind: PageKind, panels: Mapping[str, Panel], seed: str, width: float, tick_size: float = 3.0
) -> list[View]:
    height = kind.area(design.printer)["height"]
    composer = BookComposer(design.game, seed, tick_size=tick_size, page_height=height, design=design)
    return composer.panels(panels, design.game.scope(), width)


def credit(game: Game) -> str:
    """A handout has no marks, so its one line of credit says that it holds more than the source's rules."""
    origins = {table.spec.origin for table in game.tables.values()}
    for chapter in game.spec.chapters.values():
        origins.add(chapter.origin)
        origins.update(panel.origin or "source" for _, panel in all_panels(chapter.panels))
    for panels in (game.spec.quick_rules, game.spec.mini, game.spec.screen):
        origins.update(panel.origin or "source" for _, panel in all_panels(panels))
    line = clean(game.spec.credit).strip()
    if origins <= {"source"}:
        return line
    if line and line[-1] not in ".!?":
        line += "."
    return f"{line} {game.labels['folded_in']}".strip()


def notes(design: Design, kind: PageKind) -> Piece:
    return Piece(design.game.labels["notes"], design.render(kind, "notes.html", kind=kind.name))


def pocket(setter: Typesetter, seed: str, title: str, heading: str) -> Galley:
    design = setter.design
    game = design.game
    width = MINI.width(design.printer)
    html = design.render(
        MINI,
        "mini.html",
        panels=handout(design, MINI, game.spec.mini or game.spec.quick_rules, seed, width, tick_size=2.6),
        art=Markup(art.cover(game.spec.look.style, seed)),
        event=clean(title),
        credit=credit(game),
        title_size=min(30, covers.title_size(design, width, _POCKET_TITLE)),
    )
    linked = unlinked(html, game.labels["see"])
    book = Piece("the pocket book (`mini`)", linked, _POCKET_FITS, pages=_POCKET_PAGES, must_fit=True, subject="mini")
    galley = setter.galley(MINI, [book], 1, heading)
    files = list(galley.files)
    if spare := _POCKET_PAGES - setter.pages:
        files += [setter.single(MINI, notes(design, MINI))] * spare
    return replace(galley, files=files)


def screen(design: Design, seed: str, title: str) -> Piece:
    game = design.game
    width = SCREEN.width(design.printer) / _SCREEN_COLUMNS - 4
    html = design.render(
        SCREEN,
        "screen.html",
        panels=handout(design, SCREEN, game.spec.screen or game.spec.quick_rules, seed, width),
        event=clean(title),
        credit=credit(game),
        ornament=Markup(art.ornament(game.spec.look.style, seed)),
    )
    name = "the referee's screen (`screen`)"
    too_long = doubt(f"{name} does not fit one page, and runs on", "shorten it", kind="overflow", subject="screen")
    return Piece(name, unlinked(html, game.labels["see"]), ("", "tight"), if_runs_on=too_long, subject="screen")
