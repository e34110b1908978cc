"""A whole page of a book with the character sheet."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from generator.errors import UserError, suggest
from generator.formula import Text
from generator.load.base import TextKey
from generator.load.panels import Panel, Spot, View, all_panels

if TYPE_CHECKING:
    from generator.load.game import Game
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
        callouts = self._callouts(composer.game)
        page = {"sheet": book.sheet(scope), "called": list(callouts), "bare": True, "alone": True}
        if not callouts:
            return page
        texts = [composer.inline(text, scope) for text in callouts.values()]
        return {"kind": "callouts", "texts": texts, "sequel": page}

    def _callouts(self, game: "Game") -> dict[str, Text]:
        """House rules may have removed a panel that the game which they extend explains."""
        known = {"title"}
        for key, panel in all_panels(game.spec.sheet.panels):
            known.update([key], getattr(panel, "numbers", ()))
        for key, text in self.callouts.items():
            file = Path(text.place.file if text.place else "").resolve()
            is_inherited = any(file.is_relative_to(folder.resolve()) for folder in game.folders[1:])
            if key not in known and not is_inherited:
                raise UserError(f"the sheet has no panel or cell '{key}'", suggest(key, known), text.place)
        return {key: text for key, text in self.callouts.items() if key in known}
