"""Rows of the bestiary as a book's stat blocks."""

from typing import TYPE_CHECKING

from pydantic import Field

from generator.load.base import FormulaKey
from generator.load.panels import Panel, Spot, View, guessed_height

if TYPE_CHECKING:
    from generator.render.composer import Composer

_GUTTER = 5  # mm
_NARROWEST = 50  # mm, of one of two columns
_HEAD = 9  # mm, for the name and the kind


class FoesPanel(Panel):
    KIND = "foes"

    foes: FormulaKey | None = None
    """Rows of the bestiary, to print as stat blocks."""
    across: int | None = Field(None, ge=1, le=3)
    """How many stand side by side. Without it, two do where there is room."""

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        book = composer.book(self)
        scopes = composer.each(self.foes, spot.scope)
        across = self.across or (2 if spot.width >= 2 * _NARROWEST + _GUTTER and len(scopes) > 1 else 1)
        width = (spot.width - _GUTTER * (across - 1)) / across
        blocks = []
        for scope in scopes:
            block = book.stat_block(scope["it"], width)
            blocks.append(block | {"mark": composer.mark(scope["it"], spot)})
        return {"foes": blocks, "across": across}

    @classmethod
    def height(cls, view: View, width: float) -> float:
        across: int = view["across"]
        return sum(_HEAD + guessed_height(foe["panels"], width / across) for foe in view["foes"]) / across
