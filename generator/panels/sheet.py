"""A whole page of a book with the character sheet."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from generator.errors import UserError, suggest
from generator.load.base import TextKey
from generator.load.panels import Panel, Spot, View, all_panels

if TYPE_CHECKING:
    from generator.render.composer import Composer


class SheetPanel(Panel):
    KIND = "sheet"

    sheet: Literal["blank", "sample"] = "blank"
    """A whole page with the character sheet."""
    callouts: dict[str, TextKey] = Field(default_factory=dict, max_length=20)
    """Keys of the sheet's panels or cells, or `title`, each with a text that explains it."""

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        book = composer.book(self)
        if not book.chapter:
            raise UserError("a `sheet` panel belongs in a chapter", "move it there")
        scope = spot.scope
        if self.sheet == "blank":
            scope = composer.game.scope({"blank": True}, "character")
        elif "level" not in scope.record.values:
            scope = composer.sample("character", "sheet")
        page = {"sheet": book.sheet(scope), "called": list(self.callouts), "bare": True, "alone": True}
        if not self.callouts:
            return page
        self._check_callouts(composer.game.spec.sheet.panels)
        texts = [composer.inline(text, scope) for text in self.callouts.values()]
        return {"kind": "callouts", "texts": texts, "sequel": page}

    def _check_callouts(self, panels: Mapping[str, Panel]) -> None:
        known = {"title"}
        for key, panel in all_panels(panels):
            known.update([key], getattr(panel, "numbers", ()))
        for key in self.callouts:
            if key not in known:
                raise UserError(f"the sheet has no panel or cell '{key}'", suggest(key, known), self.place("callouts"))
