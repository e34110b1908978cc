"""A grid, with a cell where each element of one list meets each of another."""

from typing import TYPE_CHECKING

from generator.load.base import FormulaKey, TextKey
from generator.load.panels import ELEMENT, Panel, Spot, View

if TYPE_CHECKING:
    from generator.render.composer import Composer

_WIDEST_SIDE = 45  # percent


class GridPanel(Panel):
    KIND = "grid"
    NEEDS = ("over", "cell")
    PER_ELEMENT = ("side", "top")

    grid: FormulaKey | None = None
    """A list, with a row of the grid for each element."""
    over: FormulaKey | None = None
    """A list, with a column of the grid for each element."""
    corner: TextKey | None = None
    """The heading in the grid's corner."""
    side: TextKey | None = None
    """The heading of a row, `it`."""
    top: TextKey | None = None
    """The heading of a column, `it`."""
    cell: TextKey | None = None
    """The text where `row` meets the column, `it`."""

    def passing_names(self, key: str) -> frozenset[str]:
        return ELEMENT | {"row"} if key == "cell" else super().passing_names(key)

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        tops = composer.each(self.over, spot.scope)
        heads = [composer.inline(self.corner, spot.scope)]
        heads += [composer.named(self.top, top) for top in tops]
        rows = []
        for side in composer.each(self.grid, spot.scope):
            cells = [composer.value(self.cell, top.bind(row=side["it"])) for top in tops]
            rows.append([composer.named(self.side, side), *cells])
        if widths := composer.fitted([heads, *rows], spot.width):
            even = max(widths[1:], default=0) * len(tops)
            needs = composer.narrow(widths[0] + even, spot.width)
            first = 100 * widths[0] / max(sum(widths), min(widths[0] + even, spot.width))
            return {"heads": heads, "rows": rows, "first": round(first, 2), "needs": needs, "classes": "fitted"}
        longest = max(len(row[0].striptags()) for row in [heads, *rows])
        needed = 100 * (2 + 1.75 * longest) / spot.width
        first = min(_WIDEST_SIDE, max(100 / len(heads), needed))
        return {"heads": heads, "rows": rows, "first": round(first, 2)}

    @classmethod
    def height(cls, view: View, width: float) -> float:
        return 4 * (len(view["rows"]) + 1)
