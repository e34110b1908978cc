"""A bar for each element of a list."""

from typing import TYPE_CHECKING

from generator.formula import number
from generator.load.base import FormulaKey, TextKey
from generator.load.panels import Panel, Spot, View

if TYPE_CHECKING:
    from generator.render.composer import Composer


class ChartPanel(Panel):
    KIND = "chart"
    NEEDS = ("bar",)
    PER_ELEMENT = ("bar", "label", "caption", "solid")

    chart: FormulaKey | None = None
    """A list, with a bar for each element."""
    bar: FormulaKey | None = None
    """A bar's height."""
    label: TextKey | None = None
    """The text below a bar."""
    caption: TextKey | None = None
    """The text above a bar."""
    solid: FormulaKey | None = None
    """Whether a bar is filled."""

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        scopes = composer.each(self.chart, spot.scope)
        if not scopes or not self.bar:
            return None
        heights = [max(0, float(number(self.bar(scope)))) for scope in scopes]
        tallest = max(heights) or 1
        bars = [
            {
                "height": round(height / tallest, 3),
                "label": composer.named(self.label, scope),
                "caption": composer.inline(self.caption, scope),
                "solid": composer.holds(self.solid, scope),
            }
            for height, scope in zip(heights, scopes, strict=True)
        ]
        return {"bars": bars}
