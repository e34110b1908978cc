"""A table that is typed out cell by cell, as one in a Markdown chapter is."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from markupsafe import Markup
from pydantic import Field

from generator.errors import Problem
from generator.load.base import TextKey
from generator.load.panels import Panel, Spot, View
from generator.panels.table import TablePanel

if TYPE_CHECKING:
    from generator.render.composer import Composer


class CellsPanel(Panel):
    KIND = "cells"

    cells: list[list[TextKey]] = Field(default_factory=list)
    """A table's lines, each a list of texts. The first has its headings."""
    align: list[Literal["left", "center", "right"]] = Field(default_factory=list)
    """Where the words of each column stand."""

    def written(self) -> Iterator[tuple[str, object]]:
        yield from self
        for line in self.cells:
            for cell in line:
                yield "cell", cell

    def problems(self) -> Iterator[Problem]:
        if len({len(line) for line in self.cells}) > 1:
            yield Problem("these lines differ in length", 'write "" for an empty cell', self.place("cells"))

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        lines = []
        for line in self.cells:
            lines.append([composer.inline(cell, spot.scope) for cell in line])
        if not any(map(any, lines)):
            return None
        heads, *rows = lines
        view = TablePanel.model_construct().measured(composer, spot, heads, rows)
        if not any(heads):
            view["classes"] += " headless"
        elif all(head.striptags()[:1].isdigit() for head in heads):
            view["classes"] += " lengthwise"
        entries = [{"cells": self._aligned(row), "mark": "", "anchor": "", "ruled": False} for row in rows]
        rows_across = composer.across(entries, view["across"]) if rows else []
        view |= {"kind": TablePanel.KIND, "heads": self._aligned(heads), "rows": rows_across}
        return view | {"rolled": False, "named_in": 0, "marks": []}

    def _aligned(self, line: list[Markup]) -> list[Markup]:
        cells = list(line)
        for at, side in enumerate(self.align[: len(cells)]):
            if cells[at] and side != "left":
                cells[at] = Markup('<div style="text-align:{}">{}</div>').format(side, cells[at])
        return cells
