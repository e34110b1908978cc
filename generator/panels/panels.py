"""A group of panels, once or for each element of a list."""

from typing import TYPE_CHECKING

from pydantic import Field

from generator.formula import Scope
from generator.load.base import FormulaKey
from generator.load.panels import ELEMENT, Panel, Spot, View, guessed_height

if TYPE_CHECKING:
    from generator.render.composer import Composer

_GUTTER = 7  # mm


class GroupPanel(Panel):
    KIND = "panels"
    HOLDS_PANELS = True

    panels: dict[str, Panel] = Field(default_factory=dict)
    """A group of panels."""
    each: FormulaKey | None = None
    """A list: the group is printed, heading and all, for each element, `it`."""
    across: int = Field(1, ge=1, le=4)
    """How many columns its panels flow down."""

    def passing_names(self, key: str) -> frozenset[str]:
        return ELEMENT if self.each and key != "each" else frozenset()

    def repeats(self, composer: "Composer", scope: Scope) -> list[Scope]:
        if not self.each:
            return [scope]
        scopes = composer.each(self.each, scope)
        if composer.blank and not scopes:
            return [scope]  # once, with gaps to fill in
        return scopes

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        width = (spot.width - _GUTTER * (self.across - 1)) / self.across
        views = composer.panels(self.panels, spot.scope, width, spot.origin)
        return {"panels": views, "columns": self.across} if views else None

    @classmethod
    def height(cls, view: View, width: float) -> float:
        columns: int = view.get("columns", 1)
        return guessed_height(view["panels"], width / columns) / columns
