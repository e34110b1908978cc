"""A game's panels worked out for one record, as plain data for the templates."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from math import ceil
from typing import Any, TypeAlias

from markupsafe import Markup

from generator import limits
from generator.engine.run import Run
from generator.errors import UserError
from generator.formula import Formula, Row, Scope, Text, UnsetError, Value, number, show
from generator.formula.tree import Column, Name
from generator.load.game import Game
from generator.load.pages import Cell, Panel
from generator.load.tables import even_die
from generator.render.ticks import ticks
from generator.render.words import GAP, clean, filled

View: TypeAlias = dict[str, Any]
_LETTERS_A_PAGE = 6000
_CELL_GAP = 1.4  # mm
_GUTTER = 4  # mm
_PLAIN_LINE: View = {"anchor": "", "ruled": False}


@dataclass
class Composer:
    """Widths are in millimetres. `pages` bounds the text, so that an endless page is refused before it is laid out."""

    game: Game
    seed: str
    blank: bool = False
    tick_size: float = 3.0
    cell_padding: float = 2.6
    pages: int = limits.PIECE_PAGES
    letters: int = field(default=0, init=False)

    def inline(self, text: Text | None, scope: Scope) -> Markup:
        return Markup("").join(self.blocks(text, scope, inline=True))

    def blocks(self, text: Text | None, scope: Scope, inline: bool = False) -> list[Markup]:
        if text is None:
            return []
        blocks = filled(text, scope, inline, self.blank)
        self.letters += 5 + sum(map(len, blocks))
        if self.letters > self.pages * _LETTERS_A_PAGE:
            raise UserError(f"this is more than fits the limit of {self.pages} pages", "shorten it", text.place)
        return blocks

    def value(self, text: Text | None, scope: Scope) -> Markup:
        """A value that is wholly left out where any of it needs a character."""
        html = self.inline(text, scope)
        return Markup("") if GAP in html else html

    def _or(self, compute: Callable[[Scope], Any], scope: Scope, on_blank: Value) -> Any:
        try:
            return compute(scope)
        except UnsetError:
            if not self.blank:
                raise
            return on_blank

    def holds(self, when: Formula | None, scope: Scope) -> bool:
        return when is None or bool(self._or(when, scope, True))

    def count(self, formula: Formula | None, scope: Scope, default: int = 0) -> int:
        count = max(0, ceil(number(self._or(formula, scope, default)))) if formula else default
        if count > limits.BOXES:
            cause = f"{count:,} boxes or lines are past the limit of {limits.BOXES:,}"
            raise UserError(cause, "use fewer", formula.place if formula else None)
        return count

    def each(self, formula: Formula | None, scope: Scope) -> list[Scope]:
        elements = self._or(formula.listed, scope, []) if formula else []
        return [scope.bind(it=element, n=turn) for turn, element in enumerate(elements, 1)]

    def panels(self, panels: Mapping[str, Panel], scope: Scope, width: float, origin: str = "source") -> list[View]:
        return [view for key, panel in panels.items() if (view := self.panel(key, panel, scope, width, origin))]

    def panel(self, key: str, panel: Panel, scope: Scope, width: float, outer_origin: str) -> View | None:
        try:
            scope = self._own_scope(key, panel, scope)
            if not self.holds(panel.when, scope):
                return None
            origin = panel.origin or self._origin_of_table(panel) or outer_origin
            heading, note = self.inline(panel.heading, scope), self.inline(panel.note, scope)
            view: View = {"key": key, "kind": panel.kind, "style": panel.style or "", "heading": heading, "note": note}
            view |= {"mark": origin if origin != outer_origin else "", "anchor": ""}
            inset = _GUTTER * bool(view["mark"] or panel.style in ("box", "example"))
            body = getattr(self, f"_{panel.kind}")(panel, scope, width - inset, origin) if panel.kind else {}
            return None if body is None else view | body
        except UserError as error:
            raise error.at(panel.place()) from None

    def _own_scope(self, key: str, panel: Panel, scope: Scope) -> Scope:
        if panel.sample:
            scope = self.sample(panel.sample, key)
        for name, formula in panel.with_.items():
            try:
                scope = scope.having({name: formula.unrolled(scope)})
            except UnsetError:
                if not self.blank:
                    raise
        return scope

    def sample(self, procedure: str, key: str) -> Scope:
        record = Run(self.game, procedure, f"{self.seed}/{key}", {"number": 1}).complete().result()
        return self.game.scope(record | {"blank": False}, procedure)

    def _whole_table(self, panel: Panel) -> str:
        node = panel.table.node if panel.table else None
        return node.word if isinstance(node, Column) and node.parts[0] == Name("tables") else ""

    def _origin_of_table(self, panel: Panel) -> str:
        return self.game.tables[name].spec.origin if (name := self._whole_table(panel)) else ""

    def _text(self, panel: Panel, scope: Scope, width: float, origin: str) -> View | None:
        scopes = self.each(panel.each, scope) if panel.each else [scope]
        blocks = [block for inner in scopes for block in self.blocks(panel.text, inner)]
        if not blocks and not (self.blank and panel.heading):
            return None
        return {"stacks": _balanced(blocks, panel.across), "across": panel.across}

    def _numbers(self, panel: Panel, scope: Scope, width: float, origin: str) -> View | None:
        cells = {key: cell for key, cell in panel.numbers.items() if self.holds(cell.when, scope)}
        total = sum(cell.width for cell in cells.values())
        usable = 1 - _CELL_GAP * (len(cells) + 1) / (width + 2 * _CELL_GAP)
        views = [self._cell(key, cell, scope, usable * cell.width / total, width) for key, cell in cells.items()]
        return {"cells": views} if views else None

    def _cell(self, key: str, cell: Cell, scope: Scope, share: float, width: float) -> View:
        value = self.value(cell.value, scope)
        counts = (self.count(cell.boxes, scope), False), (self.count(cell.bubbles, scope), True)
        room = (width + 2 * _CELL_GAP) * share - self.cell_padding
        # A track stands beside its value where the cell is wide, and below it elsewhere.
        value_width = self.tick_size * (1.1 + 1.1 * max(len(value), 3 if self.blank else 2))
        beside = (
            cell.value is not None and any(count for count, _ in counts) and room - value_width >= 6 * self.tick_size
        )
        room -= value_width * beside
        return {
            "key": key,
            "share": round(share * 100, 2),
            "label": self.inline(cell.label, scope),
            "value": None if cell.value is None else value,
            "note": self.inline(cell.note, scope),
            "tracks": [track for count, round_ in counts for track in ticks(count, round_, room, self.tick_size)],
            "beside": round(value_width, 1) * beside,
        }

    def _table(self, panel: Panel, scope: Scope, width: float, origin: str) -> View | None:
        scopes = self.each(panel.table, scope)
        heads = [self.inline(Text(head, panel.place("columns")), scope) for head in panel.columns]
        rows = [[self.inline(text, inner) for text in panel.columns.values()] for inner in scopes]
        elements = [inner["it"] for inner in scopes]
        marks = [show(each.facts.get("origin", origin)) if isinstance(each, Row) else origin for each in elements]
        widths = panel.widths[-len(heads) :] or _natural_widths(heads, rows)
        if panel.roll:
            die, rolls = self._rolls(panel, elements)
            heads, rows = (
                [Markup("{}").format(die), *heads],
                [[Markup(roll), *row] for roll, row in zip(rolls, rows, strict=True)],
            )
            room = (width / panel.across, 3 + 1.7 * max(map(len, [die, *rolls])))
            widths = [
                panel.widths[0]
                if len(panel.widths) == len(heads)
                else sum(widths) * room[1] / max(1, room[0] - room[1]),
                *widths,
            ]
        lines = [
            {"cells": row, "mark": mark if mark != origin else "", "term": show(element) * panel.indexed} | _PLAIN_LINE
            for row, mark, element in zip(rows, marks, elements, strict=True)
        ]
        lines += [_PLAIN_LINE | {"cells": [""] * len(heads), "mark": "", "term": "", "ruled": True}] * (
            self.count(panel.lines, scope) - len(rows)
        )
        if not lines:
            return None
        shares = [round(100 * each / width, 2) for each in _with_room_for(heads, widths, width / panel.across)]
        return {
            "heads": heads,
            "shares": shares,
            "rows": _across(lines, panel.across),
            "across": panel.across,
            "rolled": panel.roll,
            "marks": sorted(set(marks) - {origin}),
        }

    def _rolls(self, panel: Panel, elements: Sequence[Value]) -> tuple[str, list[str]]:
        """The die of the table that the rows come from; for a choice of an even table's rows, a die of their own."""
        for table in self.game.tables.values():
            rows = table.rows
            ranged = any(entry.spec.roll for entry in table.entries)
            known = {id(row) for row in rows}
            if elements and all(id(each) in known for each in elements) and (ranged or elements == rows):
                return table.die or "#", [show(each.facts["roll"]) for each in elements if isinstance(each, Row)]
        die, results = even_die(len(elements))
        return die, list(map(str, results))

    def _grid(self, panel: Panel, scope: Scope, width: float, origin: str) -> View | None:
        tops = self.each(panel.over, scope)
        rows = [
            [self._named(panel.side, side)] + [self.value(panel.cell, top.bind(row=side["it"])) for top in tops]
            for side in self.each(panel.grid, scope)
        ]
        heads = [self.inline(panel.corner, scope), *(self._named(panel.top, top) for top in tops)]
        longest = max(len(row[0].striptags()) for row in [heads, *rows])
        first = round(min(45, max(100 / len(heads), 100 * (2 + 1.75 * longest) / width)), 2)
        return {"heads": heads, "rows": rows, "first": first}

    def _named(self, text: Text | None, scope: Scope) -> Markup:
        return self.inline(text, scope) if text is not None else Markup("{}").format(clean(show(scope["it"])))

    def _slots(self, panel: Panel, scope: Scope, width: float, origin: str) -> View | None:
        lines: list[View] = []
        loose = []
        for inner in self.each(panel.slots, scope):
            entry, size = self._named(panel.entry, inner), self.count(panel.size, inner, 1)
            lines += [{"entry": entry, "more": False}, *[{"entry": entry, "more": True}] * (size - 1)] if size else []
            loose += [] if size else [entry]
        lines += [{"entry": "", "more": False}] * (self.count(panel.lines, scope) - len(lines))
        numbered = [line | {"number": turn} for turn, line in enumerate(lines, 1)]
        return {"rows": _across(numbered, panel.across), "loose": loose} if lines or loose else None

    def _chart(self, panel: Panel, scope: Scope, width: float, origin: str) -> View | None:
        scopes = self.each(panel.chart, scope)
        heights = [max(0, float(number(panel.bar(inner) if panel.bar else 0))) for inner in scopes]
        bars = [
            {
                "height": round(height / (max(heights) or 1), 3),
                "label": self._named(panel.label, inner),
                "caption": self.inline(panel.caption, inner),
                "solid": self.holds(panel.solid, inner),
            }
            for height, inner in zip(heights, scopes, strict=True)
        ]
        return {"bars": bars} if bars else None

    def _row(self, panel: Panel, scope: Scope, width: float, origin: str) -> View | None:
        shares = panel.widths or [1] * len(panel.row)
        room = (width - _GUTTER * (len(shares) - 1)) / sum(shares)
        views = [
            (self.panel(key, child, scope, room * share, origin), share)
            for (key, child), share in zip(panel.row.items(), shares, strict=False)
        ]
        total = sum(share for view, share in views if view)
        parts = [view | {"share": round(100 * share / total, 2)} for view, share in views if view]
        return {"panels": parts} if parts else None

    def _panels(self, panel: Panel, scope: Scope, width: float, origin: str) -> View | None:
        return {"panels": parts} if (parts := self.panels(panel.panels, scope, width, origin)) else None

    def _foes(self, panel: Panel, scope: Scope, width: float, origin: str) -> View | None:
        raise UserError(f"a `{panel.kind}` panel belongs in a book", "move it to a chapter")

    _sheet = _foes


def _across(lines: Sequence[View], across: int) -> list[tuple[View | None, ...]]:
    """Rows of a table that is read down each column in turn."""
    depth = max(1, ceil(len(lines) / across))
    return list(zip_longest(*(lines[start : start + depth] for start in range(0, depth * across, depth))))


def _balanced(blocks: list[Markup], across: int) -> list[list[Markup]]:
    """Blocks dealt into columns of like length, at a fraction of the cost of CSS columns. Too few stay as one."""
    if len(blocks) < across:
        return [blocks]
    stacks: list[list[Markup]] = [[] for _ in range(across)]
    total, done = sum(len(block) + 25 for block in blocks), 0
    for block in blocks:
        stacks[int((done + (len(block) + 25) / 2) * across / total)].append(block)
        done += len(block) + 25
    return stacks


def _with_room_for(heads: Sequence[Markup], shares: Sequence[float], width: float) -> list[float]:
    """The columns' widths in mm. The widest gives up what another needs for its heading's longest word."""
    widths = [width * share / sum(shares) for share in shares]
    for at, head in enumerate(heads):
        lack = 1.8 + 1.6 * max(map(len, head.striptags().split()), default=0) - widths[at]
        if 0 < lack < max(widths) / 4 and widths[at] < max(widths):
            widths[widths.index(max(widths))] -= lack
            widths[at] += lack
    return widths


def _natural_widths(heads: Sequence[Markup], rows: Sequence[Sequence[Markup]]) -> list[float]:
    """Shares that give each column room for its longest word, and long texts the rest."""
    widths = []
    for head, *cells in zip(heads, *rows, strict=True):
        texts = [cell.striptags() for cell in cells]
        longest = max(map(len, texts), default=8)
        word = max(
            [1.15 * len(word) for word in head.striptags().split()]
            + [len(word) for text in texts for word in text.split()],
            default=1,
        )
        widths.append(2 + max(word, min(longest, 16), min(longest * 0.6, 55)))
    return widths
