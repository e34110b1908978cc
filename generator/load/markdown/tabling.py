"""A document's tables and numbered lists, as panels and as tables of the game."""

import re
from collections.abc import Sequence

from markdown_it.tree import SyntaxTreeNode as Block

from generator.errors import UserError, doubt
from generator.load.markdown import lists, tables
from generator.load.markdown.document import Heading, is_all_bold, words_of
from generator.load.markdown.names import Names
from generator.load.markdown.tables import Rolled, WrittenCell, WrittenTable
from generator.load.markdown.writing import Writer, line_of, rows_of
from generator.load.reader import Map, Node, seq_at

_MANY_COLUMNS = 7  # of a table that lies across a page of two


class TableMaker:
    """`kept` has the game's tables, by their names."""

    def __init__(self, writer: Writer, names: Names) -> None:
        self.writer = writer
        self.draft = writer.draft
        self.names = names
        self.kept: dict[str, Map] = {}

    def panel(self, table: Block, section: Heading) -> dict[str, Node]:
        self.keep(table, section)
        return self._cells(self._grid(table, is_printed=True), line_of(table))

    def list_panel(self, block: Block) -> dict[str, Node]:
        return self._cells(self._list_grid(block, is_printed=True), line_of(block))

    def keep(self, table: Block, section: Heading) -> None:
        """One without rolls is the game's only if the YAML asks for it, as in `gear: {items: true}`."""
        grid = self._grid(table, is_printed=False)
        if parts := list(tables.rolled_parts(grid, section.words)):
            self._keep_rolled(parts, section.words)
        elif grid.rows and (name := self.names.awaited_table(section.words, section.key)):
            self._keep(name, section.words, tables.plain_table(grid, self.draft))

    def keep_list(self, block: Block, section: Heading, lead_in: str) -> None:
        """Where every entry opens in bold, those words are its name, and the rest its details."""
        grid = self._list_grid(block, is_printed=False)
        labels = [lists.label_of(entry) for _, entry in lists.numbered(block)]
        if all(labels):
            rows = [[number, *_parted(cell, label)] for (number, cell), label in zip(grid.rows, labels, strict=True)]
            grid = WrittenTable(grid.heads[:1] * 3, rows)
        self._keep_rolled(list(tables.rolled_list(grid, f"{section.words} {lead_in}")), section.words)

    def _keep_rolled(self, parts: Sequence[Rolled], heading: str) -> None:
        for part in parts:
            titles = [tables.without_die(self.draft.with_code(heading)), part.grid.heads[1].words]
            if len(parts) > 1:
                titles.reverse()
            try:
                tree = tables.game_table(part, titles[0], self.draft)
            except UserError as error:
                first = error.problems[0]
                if part.is_meant:
                    cause = f"the table '{titles[0]}' is printed, but cannot be rolled: {first.cause}"
                    self.draft.doubts.append(doubt(cause, first.remedy, first.place, kind="table"))
                continue
            name, title = self.names.table([*titles, self.writer.document.title])
            self._keep(name, title, tree)

    def _keep(self, name: str, title: str, tree: Map) -> None:
        tree["title"] = self.draft.scalar(title)
        self.kept[name] = tree

    def _grid(self, table: Block, is_printed: bool) -> WrittenTable:
        return tables.shaped([[self._cell(cell, is_printed) for cell in row.children] for row in rows_of(table)])

    def _list_grid(self, block: Block, is_printed: bool) -> WrittenTable:
        rows = []
        for number, entry in lists.numbered(block):
            rows.append([WrittenCell(number, number, line_of(entry)), self._cell(entry, is_printed)])
        return WrittenTable([WrittenCell(line=line_of(block))] * 2, rows)

    def _cell(self, block: Block, is_printed: bool) -> WrittenCell:
        """Writing it out also gathers its footnotes and warnings, which must happen only once."""
        words = self.draft.with_formulas(self.draft.with_code(words_of(block)))
        text = self.writer.cell(block) if is_printed else words
        align = str(block.attrs.get("style", "left")).removeprefix("text-align:")
        return WrittenCell(text, words, line_of(block), is_all_bold(block), align)

    def _cells(self, grid: WrittenTable, line: int) -> dict[str, Node]:
        place = self.draft.place(line)
        lines = []
        for cells in (grid.heads, *grid.rows):
            lines.append(seq_at(place, [self.draft.scalar(cell.text, cell.line) for cell in cells]))
        keys: dict[str, Node] = {"cells": seq_at(place, lines)}
        if len(grid.heads) >= _MANY_COLUMNS:
            keys["wide"] = self.draft.scalar("true", line)
        sides = [cell.align for cell in (grid.rows or [grid.heads])[0]]
        if any(side != "left" for side in sides):
            keys["align"] = seq_at(place, [self.draft.scalar(side, line) for side in sides])
        return keys


def _parted(cell: WrittenCell, label: str) -> list[WrittenCell]:
    details = re.sub(r"^[:.,]? *(?:[-–—] )?", "", cell.words.removeprefix(label))
    return [cell._replace(words=label.rstrip(":.")), cell._replace(words=details)]
