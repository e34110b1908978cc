"""A whole page of a book with the character sheet."""

from typing import TYPE_CHECKING, Literal

from generator.errors import UserError
from generator.load.panels import Panel, Spot, View

if TYPE_CHECKING:
    from generator.render.composer import Composer


class SheetPanel(Panel):
    KIND = "sheet"

    sheet: Literal["blank", "sample"] = "blank"
    """A whole page with the character sheet."""

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        book = composer.book(self)
        if not book.chapter:
            raise UserError("a `sheet` panel belongs in a chapter", "move it there")
        scope = spot.scope
        if self.sheet == "blank":
            scope = composer.game.scope({"blank": True}, "character")
        elif "level" not in scope.record.values:
            scope = composer.sample("character", "sheet")
        return {"sheet": book.sheet(scope), "bare": True}
