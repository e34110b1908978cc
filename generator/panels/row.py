"""Panels side by side."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pydantic import Field

from generator.errors import Problem
from generator.load.panels import Panel, Spot, View, guessed_height

if TYPE_CHECKING:
    from generator.render.composer import Composer

_GUTTER = 4  # mm


class RowPanel(Panel):
    KIND = "row"
    HOLDS_PANELS = True

    row: dict[str, Panel] = Field(default_factory=dict)
    """Panels side by side."""
    widths: list[float] = Field(default_factory=list)
    """The shares of its panels."""

    def problems(self) -> Iterator[Problem]:
        return self.width_problems(self.widths, len(self.row))

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        if not self.row:
            return None
        shares = self.widths or [1] * len(self.row)
        unit = (spot.width - _GUTTER * (len(shares) - 1)) / sum(shares)
        parts = []
        for (key, child), share in zip(self.row.items(), shares, strict=False):
            if views := composer.panels({key: child}, spot.scope, unit * share, spot.origin):
                parts.append((composer.as_one(views), share))
        if not parts:
            return None
        total = sum(share for _, share in parts)
        return {"panels": [view | {"share": round(100 * share / total, 2)} for view, share in parts]}

    @classmethod
    def height(cls, view: View, width: float) -> float:
        return max(guessed_height([part], width * part["share"] / 100) for part in view["panels"])
