"""Rows of the bestiary as a book's stat blocks."""

from typing import TYPE_CHECKING

from generator.load.base import FormulaKey
from generator.load.panels import Panel, Spot, View

if TYPE_CHECKING:
    from generator.render.composer import Composer

_EMBLEM = 18  # mm, with its gap


class FoesPanel(Panel):
    KIND = "foes"

    foes: FormulaKey | None = None
    """Rows of the bestiary, to print as stat blocks."""

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        book = composer.book(self)
        blocks = []
        for scope in composer.each(self.foes, spot.scope):
            block = book.stat_block(scope["it"], spot.width - _EMBLEM)
            blocks.append(block | {"mark": composer.mark(scope["it"], spot)})
        return {"foes": blocks}
