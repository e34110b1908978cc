"""The rules: as a zine, a pocket book and a referee's screen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.errors import UserError, suggest
from generator.files import slug
from generator.paper import Printer, Size
from generator.press import Galley, pages_wanted
from generator.products.catalogue import SEED, TITLE, Option, Product
from generator.products.job import Job, PrintRun, Written
from generator.products.records import GameLike, as_game, checked_title, chosen_seed, several

if TYPE_CHECKING:
    from generator.render.typeset import Typesetter

FIXED_SEED = "rules"  # so that a proof and the print agree


def zine(
    game: GameLike, *, chapters: str | Sequence[str] = (), seed: str | int | None = None, title: str | None = None
) -> "Zine":
    """The rule book. `chapters` names those to print, or with a leading minus those to leave out."""
    game = as_game(game)
    keys = list(game.spec.chapters)
    names = [name.strip() for given in several(chapters) for name in given.split(",") if name.strip()]
    spelled = {chapter.title.source.casefold(): key for key, chapter in game.spec.chapters.items()}
    spelled |= {key.casefold(): key for key in keys}
    wanted, shunned = set[str](), set[str]()
    for name in names:
        if (bare := name.removeprefix("-")).casefold() not in spelled:
            raise UserError(f"there is no chapter '{bare}'", suggest(bare, keys), setting="chapters")
        (wanted if bare == name else shunned).add(spelled[bare.casefold()])
    kept = [key for key in keys if (not wanted or key in wanted) and key not in shunned]
    if not kept:
        raise UserError("there are no chapters to print", "give the game some, or leave out fewer", setting="chapters")
    title = checked_title(title)
    return Zine(game=game, seed=chosen_seed(FIXED_SEED if seed is None else seed), title=title, _chapters=kept)


PRODUCT = Product(
    name="zine",
    label="Rule book",
    summary="The rules, in reading order and as a booklet.",
    make=zine,
    options=(
        Option("chapters", "texts", "Chapters", "Only these; or, as -bestiary, all but these.", "A,B"),
        SEED.but(help="Rolls other examples and pictures.", rolls=False),
        TITLE,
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
    pdf: bytes
    pages: int
    last_page: int


@dataclass(kw_only=True)
class Zine(Job):
    _PRODUCT, _KIND = "zine", "book"

    _chapters: Sequence[str]
    _laid: _Laid | None = None

    def default_path(self) -> Path:
        name = f"{slug(self.game.id)}-zine"
        if self.seed != FIXED_SEED:
            name += f"-{slug(self.seed)}"
        if len(self._chapters) < len(self.game.spec.chapters):
            name += f"-{len(self._chapters)}-chapters"
        return Path("output") / f"{name}.pdf"

    def _stage(self, path: str | Path | None, run: PrintRun) -> list[Written]:
        """With no layout, the pages in reading order go to `path`, and the booklet beside it."""
        layout = run.printer.layout
        target = self._target(path, run.printer)
        if layout is None:
            booklet = target.with_name(f"{target.stem}-booklet.pdf")
            return [*self._print(target, run.laid_out("pages")), *self._print(booklet, run.laid_out("home"))]
        if path is None and layout != "pages":
            target = target.with_name(f"{target.stem}-{'booklet' if layout == 'home' else layout}.pdf")
        return self._print(target, run)

    def _galley(self, setter: "Typesetter") -> Galley:
        from generator.render import books

        printer, language = setter.design.printer, self.game.spec.language
        if printer.layout == "mini":
            return books.pocket(setter, self.seed, self.title, self._heading(self.game.labels["pocket"]))
        look = replace(printer, layout="shop" if printer.layout == "shop" else "pages")
        size = books.ZINE.size(printer)
        laid = self._laid
        if not laid or laid.look != look or laid.last_page != pages_wanted(laid.pages, printer, size):
            piece = books.zine(setter.design, self._chapters, self.seed, self.title)
            pdf = setter.single(books.ZINE, piece, self._heading(), tagged=True).read_bytes()
            laid = self._laid = _Laid(look, pdf, setter.pages, pages_wanted(setter.pages, printer, size))
        (file := setter.scratch / "zine.pdf").write_bytes(laid.pdf)
        filler = None
        if printer.layout in ("home", "shop"):
            filler = setter.single(books.ZINE, books.notes(setter.design, books.ZINE))
        return Galley([file], self._heading(), language, filler=filler)

    def _html(self, setter: "Typesetter") -> str:
        from generator.render import books

        return setter.html(
            books.ZINE, [books.zine(setter.design, self._chapters, self.seed, self.title)], self._heading()
        )


@dataclass(kw_only=True)
class Screen(Job):
    _PRODUCT, _KIND = "screen", "single"

    def _size(self, printer: Printer) -> Size:
        return printer.sheet.turned

    def _galley(self, setter: "Typesetter") -> Galley:
        from generator.render import books

        heading = self._heading(self.game.labels["screen"])
        return setter.galley(books.SCREEN, [books.screen(setter.design, self.seed, self.title)], 1, heading)
