"""The rules: as a zine, a pocket book and a referee's screen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.errors import UserError, suggest
from generator.files import slug
from generator.load.game import Game
from generator.paper import MM, Printer, Size, parse_size
from generator.press import Galley, pages_wanted
from generator.products.catalogue import SEED, TITLE, Option, Product
from generator.products.job import Job, PrintRun, Written
from generator.products.records import GameLike, as_game, checked_title, chosen_seed, several

if TYPE_CHECKING:
    from generator.products.editions import Edition
    from generator.render.page_kind import PageKind
    from generator.render.typeset import Typesetter

FIXED_SEED = "rules"  # so that a proof and the print agree
_SMALLEST_PAGE = Size(130 * MM, 195 * MM)


def zine(
    game: GameLike,
    *,
    chapters: str | Sequence[str] = (),
    seed: str | int | None = None,
    title: str | None = None,
    size: str | None = None,
) -> "Zine":
    """The rule book. `chapters` names those to print, or with a leading minus those to leave out."""
    game = as_game(game)
    return Zine(
        game=game,
        seed=chosen_seed(FIXED_SEED if seed is None else seed),
        title=checked_title(title),
        problems=list(game.doubts),
        _chapters=_chosen_chapters(game, chapters),
        _page=_page_size(game, size),
    )


def _chosen_chapters(game: Game, chapters: str | Sequence[str]) -> list[str]:
    keys = list(game.spec.chapters)
    names = [name.strip() for given in several(chapters) for name in given.split(",") if name.strip()]
    spelled = {chapter.title.source.casefold(): key for key, chapter in game.spec.chapters.items()}
    spelled |= {key.casefold(): key for key in keys}
    wanted: set[str] = set()
    shunned: set[str] = set()
    for name in names:
        bare = name.removeprefix("-")
        if bare.casefold() not in spelled:
            raise UserError(f"there is no chapter '{bare}'", suggest(bare, keys), setting="chapters")
        (wanted if bare == name else shunned).add(spelled[bare.casefold()])
    kept = [key for key in keys if (not wanted or key in wanted) and key not in shunned]
    if not kept:
        raise UserError("there are no chapters to print", "give the game some, or leave out fewer", setting="chapters")
    return kept


def _page_size(game: Game, size: str | None) -> Size | None:
    """None for half of whatever paper it is printed on."""
    look = game.spec.look
    typed = size or look.page_size
    if not typed or typed.strip().lower() == "half":
        return None
    try:
        page = parse_size(typed)
        if not _SMALLEST_PAGE.fits(page):
            cause = f"a page of {page} is too small for a zine"
            raise UserError(cause, f"choose one of at least {_SMALLEST_PAGE}", setting="size")
    except UserError as error:
        if size:
            raise
        raise UserError.of(error.problems).at(look.place("page_size")) from None
    return page


PRODUCT = Product(
    name="zine",
    label="Rule book",
    summary="The rules, in reading order and as a booklet.",
    make=zine,
    options=(
        Option("chapters", "texts", "Chapters", "Only these; or, as -bestiary, all but these.", "A,B"),
        SEED.but(help="Rolls other examples and pictures.", rolls=False),
        TITLE,
        Option("size", "text", "Page size", "half (of the paper), A4, Letter, or any size.", "6x9in", usual="half"),
    ),
    layouts={
        "home": "Booklet",
        "pages": "Reading order",
        "mini": "Pocket book, one sheet",
        "large": "Large print",
        "shop": "For a print shop",
    },
    rolls=False,
    has_html=True,
)


class _Laid(NamedTuple):
    """The reading order and the booklet share one layout, unless padding changes a number in the contents."""

    look: Printer
    edition: "Edition"
    last_page: int | None  # its number, if the contents give it


@dataclass(kw_only=True)
class Zine(Job):
    _PRODUCT, _KIND = "zine", "book"

    _chapters: Sequence[str]
    _page: Size | None = None
    _laid: _Laid | None = None
    _is_watched: bool = False

    def _size(self, printer: Printer) -> Size:
        if printer.layout == "mini":
            return printer.panel
        return printer.trim("book", self._page or printer.half)

    def default_path(self) -> Path:
        name = f"{slug(self.game.id)}-zine"
        if self.seed != FIXED_SEED:
            name += f"-{slug(self.seed)}"
        if len(self._chapters) < len(self.game.spec.chapters):
            name += f"-{len(self._chapters)}-chapters"
        if self._page != _page_size(self.game, None):
            name += "-" + ("x".join(f"{side / MM:.0f}" for side in self._page) if self._page else "half")
        return Path("output") / f"{name}.pdf"

    def _stage(self, path: str | Path | None, run: PrintRun) -> list[Written]:
        """With no layout, the pages in reading order go to `path`, and the booklet beside it."""
        self._is_watched = run.renew
        layout = run.printer.layout
        target = self._target(path, run.printer)
        if layout is None:
            booklet = target.with_name(f"{target.stem}-booklet.pdf")
            return [*self._print(target, run.laid_out("pages")), *self._print(booklet, run.laid_out("home"))]
        if path is None and layout != "pages":
            target = target.with_name(f"{target.stem}-{'booklet' if layout == 'home' else layout}.pdf")
        return self._print(target, run)

    def _galley(self, setter: "Typesetter") -> Galley:
        from generator.render import books, covers, zines

        printer = setter.design.printer
        if printer.layout == "mini":
            pocket = books.pocket(setter, self.seed, self.title, self._heading(self.game.labels["pocket"]))
            return _credited(pocket, self.game)
        self._tell(covers.assumed_finished(self.game))
        kind = zines.page_kind(self._size(printer))
        galley = self._edition(setter, kind).galley(setter.scratch, self._heading(), self.game.spec.language)
        if printer.layout in ("home", "shop"):
            galley = replace(galley, filler=setter.single(kind, books.notes(setter.design, kind)))
        return _credited(galley, self.game)

    def _edition(self, setter: "Typesetter", kind: "PageKind") -> "Edition":
        from generator.products.editions import edition_of
        from generator.render import zines

        printer = setter.design.printer
        look = replace(printer, layout="shop" if printer.layout == "shop" else "pages")
        size = self._size(printer)
        laid = self._laid
        if laid and laid.look == look and laid.last_page in (None, pages_wanted(laid.edition.pages, printer, size)):
            return laid.edition
        piece = zines.zine(setter.design, kind, self._chapters, self.seed, self.title)
        edition = edition_of(setter, kind, piece, self._heading(), may_reuse=self._is_watched)
        numbers_last_page = 'href="#whole-quick_rules"' in piece.html and 'id="whole-back_cover"' not in piece.html
        last_page = pages_wanted(edition.pages, printer, size) if numbers_last_page else None
        self._laid = _Laid(look, edition, last_page)
        return edition

    def _html(self, setter: "Typesetter") -> str:
        from generator.render import zines

        kind = zines.page_kind(self._size(setter.design.printer))
        piece = zines.zine(setter.design, kind, self._chapters, self.seed, self.title)
        return setter.html(kind, [piece], self._heading())


@dataclass(kw_only=True)
class Screen(Job):
    _PRODUCT, _KIND = "screen", "single"

    def _size(self, printer: Printer) -> Size:
        return printer.sheet.turned

    def _galley(self, setter: "Typesetter") -> Galley:
        from generator.render import books

        heading = self._heading(self.game.labels["screen"])
        piece = books.screen(setter.design, self.seed, self.title)
        return _credited(setter.galley(books.SCREEN, [piece], 1, heading), self.game)


def _credited(galley: Galley, game: Game) -> Galley:
    spec = game.spec
    subject = " ".join((spec.blurb or spec.tagline).split())
    return replace(galley, author=spec.author, publisher=spec.publisher, licence=spec.licence, subject=subject)
