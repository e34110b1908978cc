"""A table, with a row for each element of a list."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from math import ceil, inf
from typing import TYPE_CHECKING

from markupsafe import Markup
from pydantic import Field

from generator.errors import Problem
from generator.formula import Row, Text, Value, show
from generator.formula.tree import ColumnOf, Name
from generator.load.base import FormulaKey, TextKey
from generator.load.panels import Panel, Spot, View
from generator.load.tables import even_die

if TYPE_CHECKING:
    from generator.render.composer import Composer

_PICTURE = 14  # mm, for a row's own
_LEAST_DEPTH = 6  # rows, in each part of a long, narrow table that is set side by side with itself
_MOST_ACROSS = 4
_CRAMPED = 45  # mm
_TAG = re.compile("<[^>]*>")


class TablePanel(Panel):
    KIND = "table"
    NEEDS = ("columns",)
    PER_ELEMENT = ("columns", "picture")
    RULES_ITSELF = True

    table: FormulaKey | None = None
    """A list, with a row for each element."""
    columns: dict[str, TextKey] = Field(default_factory=dict)
    """The headings, each with a text of the row, `it`."""
    widths: list[float] = Field(default_factory=list)
    """The shares of the columns."""
    lines: FormulaKey | None = None
    """The least number of rows; the rest are ruled for writing."""
    roll: bool = False
    """Whether the table has a column for its die."""
    across: int = Field(1, ge=1, le=12)
    """How many rows stand side by side."""
    indexed: bool = False
    """Whether the rows' names go in the index."""
    picture: TextKey | None = None
    """A text: the motif or file of the row's own picture."""

    def pictures(self) -> Iterator[Text]:
        if self.picture:
            yield self.picture

    def written(self) -> Iterator[tuple[str, object]]:
        yield from self
        for head in self.columns:
            yield "heading", Text(head, self.place("columns"))

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        for problem in self._width_problems():
            # House rules may give widths for the columns of an earlier edition, and the table can do without.
            yield replace(problem, severity="doubt")

    def _width_problems(self) -> list[Problem]:
        return list(self.width_problems(self.widths, len(self.columns), optional=1 if self.roll else 0))

    @cached_property
    def asked_widths(self) -> list[float]:
        return [] if self._width_problems() else self.widths

    def content_origin(self, composer: "Composer") -> str:
        node = self.table.node if self.table else None
        if isinstance(node, ColumnOf) and node.parts[0] == Name("tables"):
            return composer.game.tables[node.word].spec.origin
        return ""

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        scopes = composer.each(self.table, spot.scope)
        elements = [scope["it"] for scope in scopes]
        heads = [composer.inline(Text(head, self.place("columns")), spot.scope) for head in self.columns]
        rows = []
        for scope in scopes:
            rows.append([composer.inline(text, scope) for text in self.columns.values()])
        if self.picture:
            heads.insert(0, Markup())
            for row, scope in zip(rows, scopes, strict=True):
                picture = composer.picture(self.picture, scope, show(scope["it"]))
                row.insert(0, picture.html if picture else Markup())
        if self.roll:
            die, rolls = _rolls(composer, elements)
            heads.insert(0, Markup.escape(die))
            for row, roll in zip(rows, rolls, strict=True):
                row.insert(0, Markup.escape(roll))

        lines = [self._line(composer, spot, row, element) for row, element in zip(rows, elements, strict=True)]
        ruled = {"cells": [""] * len(heads), "mark": "", "term": "", "anchor": "", "ruled": True}
        lines += [ruled] * (composer.count(self.lines, spot.scope) - len(rows))
        if not lines:
            return None
        view = self.measured(composer, spot, heads, rows)
        return view | {
            "heads": heads,
            "rows": composer.across(lines, view["across"]),
            "rolled": self.roll,
            "named_in": len(heads) - len(self.columns),
            "marks": sorted({line["mark"] for line in lines if line["mark"]}),
        }

    def measured(self, composer: "Composer", spot: Spot, heads: list[Markup], rows: list[list[Markup]]) -> View:
        """In a book it is as wide as its content, unless it has `widths` or lines to write on."""
        across = self.across
        while across > 1 and _is_cramped(composer, [heads, *rows], spot.width / across):
            across -= 1
        room = spot.width / across
        asked = self._shares(heads, rows, room) if self.asked_widths or self.lines else []
        widths = composer.fitted([heads, *rows], room, asked)
        view: View = {"classes": "fitted" if widths else "", "needs": 0}
        if not widths:
            widths = _with_room_for(heads, asked or self._shares(heads, rows, room), room)
        elif not asked:
            if "across" not in self.model_fields_set:
                across = max(1, min(int(spot.width / sum(widths)), len(rows) // _LEAST_DEPTH, _MOST_ACROSS))
            view["needs"] = composer.narrow(across * sum(widths), spot.width)
        shares = [round(100 * width / sum(widths) / across, 2) for width in widths]
        return view | {"across": across, "shares": shares}

    def _shares(self, heads: list[Markup], rows: list[list[Markup]], room: float) -> list[float]:
        own = -len(self.columns)
        shares = self.asked_widths[own:] or _natural_widths(heads[own:], [row[own:] for row in rows])
        if self.picture:
            shares.insert(0, sum(shares) * _PICTURE / max(1, room - _PICTURE))
        if self.roll:
            shares.insert(0, self._die_share([line[0] for line in (heads, *rows)], sum(shares), room))
        return shares

    def _line(self, composer: "Composer", spot: Spot, cells: list[Markup], element: Value) -> View:
        term = show(element) if self.indexed else ""
        return {
            "cells": cells,
            "mark": composer.mark(element, spot),
            "term": term,
            "anchor": composer.anchor("-row", [term]) if term else "",
            "ruled": False,
        }

    def _die_share(self, texts: list[Markup], others: float, width: float) -> float:
        if len(self.asked_widths) > len(self.columns):
            return self.asked_widths[0]
        needed = 3 + 1.7 * max(map(len, texts))
        return others * needed / max(1, width - needed)

    @classmethod
    def height(cls, view: View, width: float) -> float:
        height = 4.0
        for line, *_ in view["rows"]:
            cells = zip(line["cells"], view["shares"], strict=True)
            letters = max(len(_TAG.sub("", cell)) / max(share, 1) for cell, share in cells)
            height += 0.7 + 3.3 * max(1, ceil(110 * letters / width))
        return height


def _is_cramped(composer: "Composer", lines: list[list[Markup]], room: float) -> bool:
    """As one made for a whole page of a book is in a column."""
    return room < _CRAMPED and sum(composer.fitted(lines, inf)) > 1.4 * room


def _rolls(composer: "Composer", elements: list[Value]) -> tuple[str, list[str]]:
    """The die of the table that the rows come from; for a choice of an even table's rows, a die of their own."""
    wanted = {id(element) for element in elements}
    for table in composer.game.tables.values():
        rows = table.rows
        if not wanted or not wanted <= {id(row) for row in rows}:
            continue
        is_ranged = any(entry.spec.roll for entry in table.entries)
        if is_ranged or elements == rows:
            return table.die or "#", [show(row.facts["roll"]) for row in elements if isinstance(row, Row)]
    die, results = even_die(len(elements))
    return die, [str(result) for result in results]


def _with_room_for(heads: Sequence[Markup], shares: Sequence[float], width: float) -> list[float]:
    """The columns' widths in mm. The widest gives up what another needs for its heading's longest word."""
    widths = [width * share / sum(shares) for share in shares]
    for column, head in enumerate(heads):
        lack = 1.8 + 1.6 * _longest_word(head.striptags()) - widths[column]
        widest = max(widths)
        if 0 < lack < widest / 4 and widths[column] < widest:
            widths[widths.index(widest)] -= lack
            widths[column] += lack
    return widths


def _natural_widths(heads: Sequence[Markup], rows: Sequence[Sequence[Markup]]) -> list[float]:
    """Shares that give each column room for its longest word, and long texts the rest."""
    widths = []
    for head, *cells in zip(heads, *rows, strict=True):
        texts = [cell.striptags() for cell in cells]
        longest = max(map(len, texts), default=8)
        word = max(1, 1.15 * _longest_word(head.striptags()), _longest_word(" ".join(texts)))
        widths.append(2 + max(word, min(longest, 16), min(longest * 0.6, 55)))
    return widths


def _longest_word(text: str) -> int:
    return max(map(len, text.split()), default=0)
