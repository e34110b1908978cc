"""The rules: as a zine, a pocket book and a referee's screen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from generator import limits
from generator.errors import UserError, suggest
from generator.files import slug
from generator.load.game import Game
from generator.paper import Printer, Size
from generator.press import Galley
from generator.products.job import Job, Written
from generator.products.records import Progress, chosen_seed, one_line, several

if TYPE_CHECKING:
    from generator.render.typeset import Typesetter

FIXED_SEED = "rules"  # so that a proof and the print agree


def zine(
    game: Game, *, chapters: str | Sequence[str] = (), seed: str | int | None = None, title: str | None = None
) -> "Zine":
    """The rule book. `chapters` names those to print, or with a leading minus those to leave out."""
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
    title = one_line(title or "", "title", limits.TITLE_LENGTH)
    return Zine(game=game, seed=chosen_seed(FIXED_SEED if seed is None else seed), title=title, _chapters=kept)


@dataclass(kw_only=True)
class Zine(Job):
    _PRODUCT, _KIND = "zine", "book"

    _chapters: Sequence[str]
    _laid: tuple[Printer, bytes] | None = None  # the reading order and the booklet share one layout

    def default_path(self) -> Path:
        seed = f"-{slug(self.seed)}" * (self.seed != FIXED_SEED)
        edition = f"-{len(self._chapters)}-chapters" * (len(self._chapters) < len(self.game.spec.chapters))
        return Path("output") / f"{slug(self.game.id)}-zine{seed}{edition}.pdf"

    def write(
        self,
        path: str | Path | None = None,
        printer: Printer | None = None,
        *,
        jobs: int = 1,
        force: bool = False,
        progress: Progress | None = None,
    ) -> list[Written]:
        """With no layout, the pages in reading order go to `path`, and the booklet beside it."""
        printer = printer or Printer()
        target = self._target(path, printer)
        if printer.layout is None:
            forms = {"pages": target, "home": target.with_name(f"{target.stem}-booklet.pdf")}
        elif path is None and printer.layout != "pages":
            name = "booklet" if printer.layout == "home" else printer.layout
            forms = {printer.layout: target.with_name(f"{target.stem}-{name}.pdf")}
        else:
            forms = {printer.layout: target}
        return [self._print(file, replace(printer, layout=layout), jobs, progress) for layout, file in forms.items()]

    def _galley(self, setter: "Typesetter") -> Galley:
        from generator.render import books

        printer, language = setter.design.printer, self.game.spec.language
        if printer.layout == "mini":
            return books.pocket(setter, self.seed, self.title, self._heading(self.game.labels["pocket"]))
        look = replace(printer, layout="shop" if printer.layout == "shop" else "pages")
        if not self._laid or self._laid[0] != look:
            piece = books.zine(setter.design, self._chapters, self.seed, self.title)
            self._laid = look, setter.single("zine", piece, self._heading(), tagged=True).read_bytes()
        (file := setter.scratch / "zine.pdf").write_bytes(self._laid[1])
        filler = (
            setter.single("zine", books.notes(setter.design, "zine")) if printer.layout in ("home", "shop") else None
        )
        return Galley([file], self._heading(), language, filler=filler)

    def _html(self, setter: "Typesetter") -> str:
        from generator.render import books

        return setter.html("zine", [books.zine(setter.design, self._chapters, self.seed, self.title)], self._heading())


@dataclass(kw_only=True)
class Screen(Job):
    _PRODUCT, _KIND = "screen", "single"

    def _size(self, printer: Printer) -> Size:
        return printer.sheet.turned

    def _galley(self, setter: "Typesetter") -> Galley:
        from generator.render import books

        heading = self._heading(self.game.labels["screen"])
        return setter.galley("screen", [books.screen(setter.design, self.seed, self.title)], 1, heading)
