"""The zine: covers, contents, chapters and index, as one piece."""

import re
from collections.abc import Collection, Sequence
from functools import partial

from markupsafe import Markup

from generator import limits
from generator.errors import UserError
from generator.load.game import Game
from generator.load.panels import View
from generator.paper import MM, Size
from generator.press import pages_wanted
from generator.render import art, books, covers, topics
from generator.render.book_composer import BookComposer, anchor_of
from generator.render.contents import contents
from generator.render.design import Design
from generator.render.fillers import CHAPTER, Filler
from generator.render.page_kind import PageKind
from generator.render.pictures import drawn, find_picture
from generator.render.piece import Piece
from generator.render.words import clean, unlinked

_MARGIN = 0.08  # of the page's width
_LEAST_MARGIN = 12  # mm
_SIGN = 3.5  # mm, that the sign of a ruling reaches into the margin
_FOLIO = 4  # mm more at the foot
_WIDEST_COLUMN = 160  # mm
_GUTTER = 7  # mm, between columns
_SPARE_PORTRAITS = 12
_GUESS_MAY_EXCEED = 1.15  # times the true length
_SHAPE_OF_A_PORTRAIT = 100 / 126
_USUAL_PLACES = {"company": "contents", "referee": "contents", "ending": "index"}
_FITS = ("", "tight", "tight full")  # of its covers, sheets and quick rules


def page_kind(size: Size) -> PageKind:
    margin = max(_LEAST_MARGIN, round(size.width / MM * _MARGIN))
    stylesheets = ("sheet.css", "book.css", "zine.css", "covers.css")
    return PageKind("zine", lambda _: size, margin, stylesheets, printed_as="book", overhang=_SIGN)


def zine(design: Design, kind: PageKind, keys: Sequence[str], seed: str, title: str) -> Piece:
    game = design.game
    look = game.spec.look
    width = kind.width(design.printer)
    height = kind.area(design.printer)["height"] - _FOLIO
    composer = BookComposer(game, seed, pages=limits.ZINE_PAGES, page_height=height, design=design)
    composer.anchors = {anchor_of(key) for key in game.spec.chapters}
    chapters = [_chapter(composer, key, number, width) for number, key in enumerate(keys, 1)]
    _refuse_endless(chapters, height)

    has_back = design.printer.layout == "shop" or bool(look.back_cover) or not game.spec.quick_rules
    blurb = covers.paragraphs(game.spec.blurb)
    imprint = [*blurb, game.spec.author, game.spec.credit, game.spec.licence]
    listing = contents(design.fonts, chapters, imprint, width, height)
    for chapter, sections in zip(chapters, listing.sections, strict=True):
        chapter["has_more"] = len(sections) < len(chapter["sections"])
        chapter["sections"] = sections
    render = partial(
        design.render,
        kind,
        "zine.html",
        event=clean(title),
        cover=design.picture(look.cover, game.title) if look.cover else Markup(art.cover(look.style, seed)),
        front=covers.front(design, kind, seed, title),
        back=covers.back(design, kind, seed) if has_back else None,
        blurb=blurb,
        close_contents=listing.is_close,
        imprint_last=not listing.has_imprint,
        logo=design.picture(look.logo, game.spec.publisher) if look.logo else "",
        marks=sorted(composer.marks),
        quick_rules=books.handout(design, kind, game.spec.quick_rules, seed, width),
        credit=books.credit(game),
        ornament=Markup(art.ornament(look.style, seed)),
    )
    return Piece(
        "the zine",
        unlinked(render(chapters=chapters, index=composer.index() if look.index else []), game.labels["see"]),
        _FITS,
        pages=None,
        most_pages=limits.ZINE_PAGES,
        padded=partial(pages_wanted, printer=design.printer, page=kind.size(design.printer)),
        rehearsal=render(chapters=_sheets_alone(chapters), index=[]),
        fillers=_fillers(game, keys, seed, composer.pictures),
    )


def _chapter(composer: BookComposer, key: str, number: int, width: float) -> View:
    game = composer.game
    chapter = game.spec.chapters[key]
    columns = chapter.columns or (2 if width > _WIDEST_COLUMN else 1)
    column = (width - _GUTTER * (columns - 1)) / columns
    panels = composer.chapter_panels(key, column, width)
    if panels and chapter.new_page:  # where it has nowhere better to go
        panels[0]["placing"] = tuple(name for name in panels[0]["placing"] if name != "kept")
    mark = "" if chapter.origin == "source" else chapter.origin
    composer.marks.update(filter(None, [mark]))
    return {
        "key": key,
        "number": number,
        "anchor": anchor_of(key),
        "opening": f"{CHAPTER}{anchor_of(key)}",
        "title": composer.inline(chapter.title, game.scope()),
        "mark": mark,
        "new_page": chapter.new_page,
        "starts": chapter.starts or "",
        "panels": panels,
        "sections": topics.listed(panels),
        "runs": topics.runs(panels, columns),
        "length": topics.height_in_a_book(panels, column) / columns,
        "ornament": Markup(art.ornament(game.spec.look.style, f"{composer.seed}/{key}")),
    }


def _refuse_endless(chapters: Sequence[View], page_height: float) -> None:
    """At once, where laying it out to find the same would take minutes."""
    pages = 0.0
    for chapter in chapters:
        fresh_pages = chapter["new_page"] + sum(bool(run["placing"]) or not run["columns"] for run in chapter["runs"])
        pages += max(fresh_pages, chapter["length"] / page_height / _GUESS_MAY_EXCEED)
    if pages > limits.ZINE_PAGES:
        cause = f"the zine would take {pages:,.0f} pages or more, and the limit is {limits.ZINE_PAGES}"
        raise UserError(cause, "shorten its text, or print some of its chapters at a time", kind="overflow")


def _sheets_alone(chapters: Sequence[View]) -> list[View]:
    """The chapters that hold a character sheet, with nothing else in them."""
    kept = []
    for chapter in chapters:
        if sheets := [panel for panel in chapter["panels"] if panel["kind"] == "sheet"]:
            kept.append(chapter | {"panels": sheets, "sections": [], "runs": topics.runs(sheets, 1)})
    return kept


def _fillers(game: Game, keys: Sequence[str], seed: str, used: Collection[str]) -> list[Filler]:
    fillers = []
    for name, chapter in _claims(game, keys).items():
        if name not in used:
            picture = find_picture(game, name)
            fillers.append(Filler(picture.url, picture.proportion, chapter and CHAPTER + chapter))
    if game.spec.look.spots:
        for number in range(1, _SPARE_PORTRAITS + 1):
            portrait = drawn("", art.portrait(game.spec.look.style, seed, number=number), _SHAPE_OF_A_PORTRAIT)
            fillers.append(Filler(portrait.url, portrait.proportion, is_spare=True))
    return fillers


def _claims(game: Game, keys: Sequence[str]) -> dict[str, str]:
    """Each picture, with the chapter that lists it, or else whose name or topics speak of it."""
    chapters = {anchor_of(key): game.spec.chapters[key] for key in keys}
    claims: dict[str, str] = {}
    for anchor, chapter in chapters.items():
        for name in chapter.spots:
            claims.setdefault(name if "." in name else name.casefold(), anchor)
    if not game.spec.look.spots:
        return claims
    subjects = [(anchor, f"{anchor} {chapter.title.source}") for anchor, chapter in chapters.items()]
    subjects += [(anchor, " ".join(chapter.panels)) for anchor, chapter in chapters.items()]
    for name in art.spot_names():
        stem = re.compile(rf"\b{name.removesuffix('s')}", re.IGNORECASE)
        speakers = (anchor for anchor, words in subjects if stem.search(words))
        claims.setdefault(name, next(speakers, _USUAL_PLACES.get(name, "")))
    return claims
