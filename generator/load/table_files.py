"""Tables whose rows are in a CSV or Excel file."""

from pathlib import Path

from generator.errors import Place, Problem, UserError, suggest
from generator.files import read_text
from generator.inputs import sheets
from generator.load.columns import Column, declare
from generator.load.overlay import overlay
from generator.load.reader import Map, Scalar, maps_in, scalar_at
from generator.load.sources import Sources
from generator.load.table_trees import table_tree

_SEPARATORS = ",;\t|"
_TITLE_LINES = 10  # the headings are within so many of the top


def read_table_files(tree: Map, below: Map | None, sources: Sources, problems: list[Problem]) -> None:
    """Fill in each table that names a `file`. What its YAML says is laid over the file's rows."""
    tables = tree.get("tables")
    if not isinstance(tables, Map):
        return
    for name, table in tables.items():
        if not isinstance(table, Map) or not isinstance(file := table.get("file"), Scalar):
            continue
        declared: dict[str, Column] = {}
        for owner in (*maps_in(below and below.get("tables"), name), table):
            for columns in maps_in(owner, "columns"):
                declared |= declare(columns, [])  # their faults are noted when the table is built
        headings, *rows = _lines(sources.find(file), name, table)
        tables[name] = overlay(table_tree(headings, rows, declared, problems), table, problems)


def _lines(path: Path, name: str, table: Map) -> list[list[Scalar]]:
    """The headings, and then each row."""
    sheets.refuse_foreign(path, "CSV or .xlsx")
    if path.suffix.lower() in sheets.WORKBOOKS:
        rows = _tab(sheets.read_sheets(path, _unranked), name, table)
    else:
        text = read_text(path)
        rows = sheets.csv_sheet(text, str(path), _separator(text), _unranked).rows
    # A line of one cell above the headings is a title.
    start = next((at for at, row in enumerate(rows[:_TITLE_LINES]) if sum(map(bool, row.cells)) > 1), 0)
    rows = rows[start:]
    if len(rows) < 2:
        raise UserError("holds no table", "give it a line of headings, and rows below that", Place(str(path)))
    margin = min(next(at for at, cell in enumerate(row.cells) if cell) for row in rows)
    return [_cells(row)[margin:] for row in rows]


def _unranked(cell: str) -> int:
    """A game's table may have any headings, so none is looked for."""
    return 0


def _separator(text: str) -> str:
    """That of the headings, which hold no prose. In a list of one column, a comma is part of the name."""
    lines = [line for line in text.splitlines() if line.strip() and not line.startswith("```")]
    for start, line in enumerate(lines[:_TITLE_LINES]):
        separator = max(_SEPARATORS, key=line.count)
        below = lines[start + 1 :]
        parts_all = below and all(separator in each for each in below)
        if separator in line and (start == 0 or parts_all):
            return separator
    return "\t"


def _tab(tabs: list[sheets.Sheet], name: str, table: Map) -> list[sheets.SheetRow]:
    asked = table.get("tab")
    if len(tabs) <= 1 and asked is None:
        return tabs[0].rows if tabs else []
    for tab in tabs:
        if sheets.key(tab.name) == sheets.key(str(asked or name)):
            return tab.rows
    names = [tab.name for tab in tabs]
    if asked is None:
        remedy = f"add `tab:` to the table; {suggest('', names)}"
        raise UserError("this workbook has several tabs", remedy, table["file"].place)
    raise UserError(f"the workbook has no tab '{asked}'", suggest(str(asked), names), asked.place)


def _cells(row: sheets.SheetRow) -> list[Scalar]:
    file, line = row.place.file, row.place.line
    return [scalar_at(Place(file, line, column), cell) for column, cell in enumerate(row.cells, 1)]
