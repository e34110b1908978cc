"""A row of cells, each with a value, a note, or boxes to tick."""

from collections.abc import Iterator
from math import ceil
from typing import TYPE_CHECKING

from markupsafe import Markup
from pydantic import Field

from generator import limits
from generator.formula import Scope, Text, number
from generator.load.base import FormulaKey, Model, TextKey
from generator.load.panels import Panel, Spot, View

if TYPE_CHECKING:
    from generator.render.composer import Composer

_GAP = 1.4  # mm, between cells
_WIDE = 6  # ticks that must have room beside a value, unless there are fewer
_PITCH = 1.25  # from one tick to the next, at most
# A word wider than its cell is set smaller. These are generous widths of one letter.
_LABEL_LETTER = 1.65  # mm
_DIGIT = 0.85  # ticks
_LARGEST_BAND = 12
_TALLEST_BAND = 14  # mm, unless its members are listed
_LEAST_FOR_A_BAND = 12  # mm wide
_NUMERAL = 3.6  # mm, before a member's track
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
    band: FormulaKey | None = None
    """How many numbered tracks of `boxes`, for a band of foes; or a list, with the boxes of each."""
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
    across: float | None = Field(None, ge=0.01, le=1000)
    """The shares that a row has room for. The cells after that start another."""

    def written(self) -> Iterator[tuple[str, object]]:
        yield from self
        for cell in self.numbers.values():
            yield from cell

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        cells = {key: cell for key, cell in self.numbers.items() if composer.holds(cell.when, spot.scope)}
        if not cells:
            return None
        rows = self._rows(cells)
        if len(rows) > 1:
            panels = {f"row-{turn}": NumbersPanel.model_construct(numbers=row) for turn, row in enumerate(rows, 1)}
            views = composer.panels(panels, spot.scope, spot.width, spot.origin)
            return {"kind": "panels", "classes": "stacked", "panels": views}
        return self._one_row(composer, spot, cells)

    def _rows(self, cells: dict[str, Cell]) -> list[dict[str, Cell]]:
        rows: list[dict[str, Cell]] = [{}]
        for key, cell in cells.items():
            taken = sum(earlier.width for earlier in rows[-1].values())
            if self.across and taken and round(taken + cell.width, 3) > self.across:
                rows.append({})
            rows[-1][key] = cell
        return rows

    def _one_row(self, composer: "Composer", spot: Spot, cells: dict[str, Cell]) -> View:
        total = sum(cell.width for cell in cells.values())
        views = []
        crowded = []
        for key, cell in cells.items():
            view = _cell_view(composer, spot, key, cell, _usable(spot, len(cells)) * cell.width / total)
            if len(view["tracks"]) > _MOST_TRACKS and len(cells) > 1 and not view["band_width"]:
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
        return max(map(_cell_height, view["cells"]))


def _cell_height(cell: View) -> float:
    """On a card, in mm."""
    words = (2.5 if cell["label"] else 0) + (0 if cell["value"] is None else 4.1)
    if cell["band_width"]:
        tracks = _flowed_height(cell["tracks"], cell["band_width"])
    else:
        tracks = _height(cell["tracks"]) + 0.6 * len(cell["tracks"])
    content = max(words, tracks + 0.6) if cell["beside"] else words + tracks
    return 1.3 + content + (2.7 if cell["note"] else 0)


def _usable(spot: Spot, cells: int) -> float:
    """The share of the row that the gaps leave to its cells."""
    return 1 - _GAP * (cells + 1) / (spot.width + 2 * _GAP)


def _cell_view(composer: "Composer", spot: Spot, key: str, cell: Cell, share: float) -> View:
    label = composer.inline(cell.label, spot.scope)
    value = composer.value(cell.value, spot.scope)
    boxes = composer.count(cell.boxes, spot.scope)
    bubbles = composer.count(cell.bubbles, spot.scope)
    width = (spot.width + 2 * _GAP) * share
    room = width - composer.cell_padding
    digits = max(len(value), 3 if composer.blank else 2)
    value_width = composer.tick_size * (1.1 + 1.1 * digits)

    # Tracks stand beside the value where that is no taller, unless they are so many that a page may break among them.
    tracks = composer.tracks(boxes, bubbles, room)
    beside = []
    if cell.value is not None and room - value_width >= composer.tick_size * min(_WIDE, _PITCH * (boxes + bubbles)):
        beside = composer.tracks(boxes, bubbles, room - value_width)
    is_beside = 0 < len(beside) <= _MOST_TRACKS and _height(beside) <= _height(tracks) + 2 * composer.tick_size
    if band := _band(composer, spot.scope, cell, boxes, room - value_width):
        beside = band
        is_beside = True
    return {
        "key": key,
        "share": round(share * 100, 2),
        "label": label,
        "value": None if cell.value is None else value,
        "note": composer.inline(cell.note, spot.scope),
        "tracks": beside if is_beside else tracks,
        "beside": round(value_width, 1) if is_beside else 0,
        "band_width": round(room - value_width, 1) if band else 0,
        "long_label": _longest_word(label) * _LABEL_LETTER > width - 1,
        "long_value": _longest_word(value) * composer.tick_size * _DIGIT > width,
    }


def _band(composer: "Composer", scope: Scope, cell: Cell, boxes: int, room: float) -> list[View]:
    """The tracks of all, the first of each with its `member`. A foe that has a card for each copy needs none."""
    if cell.band is None or composer.blank or "copy" in scope.record.values or room < _LEAST_FOR_A_BAND:
        return []
    asked = cell.band(scope)
    if isinstance(asked, list):
        members = [max(1, ceil(number(each))) for each in asked]
        if sum(members) > limits.BOXES:
            return []
    else:
        members = [boxes] * min(ceil(number(asked)), _LARGEST_BAND) if boxes else []
    tracks: list[View] = []
    for member, count in enumerate(members, 1):
        first, *rest = composer.tracks(count, 0, room - _NUMERAL)
        grown = [*tracks, first | {"member": member}, *rest]
        if not isinstance(asked, list) and _flowed_height(grown, room) > _TALLEST_BAND:
            break
        tracks = grown
    return tracks if any(track.get("member") == 2 for track in tracks) else []


def _flowed_height(tracks: list[View], room: float) -> float:
    """Of numbered tracks that follow each other like words."""
    rows: list[float] = []
    filled = room
    for track in tracks:
        width = _NUMERAL + track["width"]
        if filled + width > room:
            rows.append(0)
            filled = 0
        filled += width
        rows[-1] = max(rows[-1], track["height"] + 0.6)
    return sum(rows)


def _height(tracks: list[View]) -> float:
    return float(sum(track["height"] for track in tracks))


def _longest_word(text: Markup) -> int:
    return max(map(len, text.striptags().split()), default=0)
