"""A list on numbered lines, where an element may fill several."""

from typing import TYPE_CHECKING

from pydantic import Field

from generator.load.base import FormulaKey, TextKey
from generator.load.panels import Panel, Spot, View

if TYPE_CHECKING:
    from generator.render.composer import Composer


class SlotsPanel(Panel):
    KIND = "slots"
    NEEDS = ("lines",)
    PER_ELEMENT = ("entry", "size")
    RULES_ITSELF = True

    slots: FormulaKey | None = None
    """A list, on numbered lines."""
    lines: FormulaKey | None = None
    """The least number of slots; the rest are ruled for writing."""
    across: int = Field(1, ge=1, le=12)
    """How many columns."""
    entry: TextKey | None = None
    """The text of an element in its slot."""
    size: FormulaKey | None = None
    """How many slots an element fills."""

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        lines: list[View] = []
        loose = []
        for scope in composer.each(self.slots, spot.scope):
            entry = composer.named(self.entry, scope)
            size = composer.count(self.size, scope, default=1)
            if size == 0:
                loose.append(entry)
            for part in range(size):
                lines.append({"entry": entry, "more": part > 0})
        for _ in range(len(lines), composer.count(self.lines, spot.scope)):
            lines.append({"entry": "", "more": False})
        if not lines and not loose:
            return None
        for turn, line in enumerate(lines, 1):
            line["number"] = turn
        return {"rows": composer.across(lines, self.across), "loose": loose}

    @classmethod
    def height(cls, view: View, width: float) -> float:
        return 4 * (len(view["rows"]) + 1)
