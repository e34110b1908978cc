"""The blank character sheet."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from generator import limits
from generator.press import Galley
from generator.products.catalogue import COUNT, FILLABLE, SHEET_LAYOUTS, TITLE, Product
from generator.products.job import Job
from generator.products.records import GameLike, as_game, checked_title
from generator.render.page_kind import SHEETS

if TYPE_CHECKING:
    from generator.render.piece import Piece
    from generator.render.typeset import Typesetter


def sheet(game: GameLike, *, count: int = 1, title: str | None = None, fillable: bool = False) -> Job:
    """`count` blank sheets."""
    limits.check_count(count, "count")
    return BlankSheet(game=as_game(game), seed="blank", title=checked_title(title), _count=count, _fillable=fillable)


PRODUCT = Product(
    name="sheet",
    label="Blank sheet",
    summary="A blank character sheet, for those who roll their own.",
    make=sheet,
    options=(COUNT.but(help="How many sheets.", usual="1", rolls=False), FILLABLE, TITLE),
    layouts=SHEET_LAYOUTS,
    rolls=False,
    has_html=True,
)


@dataclass(kw_only=True)
class BlankSheet(Job):
    _PRODUCT, _KIND = "sheet", "sheets"

    _count: int
    _fillable: bool

    def _pieces(self, setter: "Typesetter") -> list["Piece"]:
        from generator.render.sheets import SheetMaker

        return [SheetMaker(setter.design, self.seed, self.title, self._fillable).blank()]

    def _galley(self, setter: "Typesetter") -> Galley:
        heading = self._heading(self.game.labels["sheet"])
        galley = setter.galley(SHEETS, self._pieces(setter), 1, heading, self._fillable)
        copies = self._count
        if setter.design.printer.layout == "home":
            copies += copies % 2  # or half of the paper would stay empty
        return replace(galley, files=[*galley.files] * copies)

    def _html(self, setter: "Typesetter") -> str:
        return setter.html(SHEETS, self._pieces(setter) * self._count, self._heading(self.game.labels["sheet"]))
