"""A row of cells, each with a value, a note, or boxes to tick."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pydantic import Field

from generator.formula import Text
from generator.load.base import FormulaKey, Model, TextKey
from generator.load.panels import Panel, Spot, View

if TYPE_CHECKING:
    from generator.render.composer import Composer

_GAP = 1.4  # mm, between cells
_MOST_TRACKS = 3  # in a cell that shares its row; more boxes than that get a row of their own


class Cell(Model):
    label: TextKey = Field(default_factory=lambda: Text(""))
    """A text: what the cell is."""
    value: TextKey | None = None
    """A text, printed large."""
    note: TextKey | None = None
    """A text, printed small."""
    boxes: FormulaKey | None = None
    """How many squares to tick."""
    bubbles: FormulaKey | None = None
    """How many circles to tick."""
    width: float = Field(1, ge=0.01, le=1000)
    """Its share of the row."""
    when: FormulaKey | None = None
    """A formula: the cell is printed only if it holds."""


class NumbersPanel(Panel):
    KIND = "numbers"

    numbers: dict[str, Cell] = Field(default_factory=dict)
    """A row of cells."""

    def written(self) -> Iterator[tuple[str, object]]:
        yield from self
        for cell in self.numbers.values():
            yield from cell

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        cells = {key: cell for key, cell in self.numbers.items() if composer.holds(cell.when, spot.scope)}
        if not cells:
            return None
        total = sum(cell.width for cell in cells.values())
        views = []
        crowded = []
        for key, cell in cells.items():
            view = _cell_view(composer, spot, key, cell, _usable(spot, len(cells)) * cell.width / total)
            if len(view["tracks"]) > _MOST_TRACKS and len(cells) > 1:
                view |= {"tracks": [], "beside": 0}
                crowded.append(key)
            views.append(view)
        return {"cells": views, "sequel": self._boxes_alone(composer, spot, crowded)}

    def _boxes_alone(self, composer: "Composer", spot: Spot, keys: list[str]) -> View | None:
        """The boxes of these cells, across the whole width."""
        views = []
        for key in keys:
            cell = self.numbers[key].model_copy(update={"value": None, "note": None})
            views.append(_cell_view(composer, spot, f"{key}-boxes", cell, _usable(spot, len(keys)) / len(keys)))
        return {"cells": views, "classes": "crowded"} if views else None

    @classmethod
    def height(cls, view: View, width: float) -> float:
        height = 7.8
        for cell in view["cells"]:
            height = max(height, 2 + sum(track["height"] for track in cell["tracks"]))
        return height


def _usable(spot: Spot, cells: int) -> float:
    """The share of the row that the gaps leave to its cells."""
    return 1 - _GAP * (cells + 1) / (spot.width + 2 * _GAP)


def _cell_view(composer: "Composer", spot: Spot, key: str, cell: Cell, share: float) -> View:
    value = composer.value(cell.value, spot.scope)
    boxes = composer.count(cell.boxes, spot.scope)
    bubbles = composer.count(cell.bubbles, spot.scope)
    room = (spot.width + 2 * _GAP) * share - composer.cell_padding
    digits = max(len(value), 3 if composer.blank else 2)
    value_width = composer.tick_size * (1.1 + 1.1 * digits)

    # Tracks stand beside the value where the cell is wide, unless they are so many that a page may break among them.
    tracks = []
    if cell.value is not None and room - value_width >= 6 * composer.tick_size:
        tracks = composer.tracks(boxes, bubbles, room - value_width)
    is_beside = 0 < len(tracks) <= _MOST_TRACKS
    if not is_beside:
        tracks = composer.tracks(boxes, bubbles, room)
    return {
        "key": key,
        "share": round(share * 100, 2),
        "label": composer.inline(cell.label, spot.scope),
        "value": None if cell.value is None else value,
        "note": composer.inline(cell.note, spot.scope),
        "tracks": tracks,
        "beside": round(value_width, 1) if is_beside else 0,
    }
