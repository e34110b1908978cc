"""CSV files and Excel workbooks as rows of text, with the header found among them."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime, time
from itertools import islice
from pathlib import Path
from typing import Any

from generator import limits
from generator.errors import Place, Problem, UserError
from generator.files import read_text

WORKBOOKS = (".xlsx", ".xlsm")
_FOREIGN = (".xls", ".xlsb", ".ods", ".numbers", ".pdf", ".doc", ".docx", ".odt", ".rtf")
_HEADER_WITHIN = 50  # rows that hold something
_COLUMNS = 1_000
_CELLS = 2_000_000  # of a workbook, empty ones included
_UNPACKED_BYTES = 5 * limits.FILE_BYTES
_LAST_EXCEL_ROW = 1_048_576
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u2060\ufeff]")

Rank = Callable[[str], int]
"""How surely a cell is a heading; 0 where it is none, and less where no header could hold it."""


@dataclass(frozen=True)
class SheetRow:
    place: Place
    cells: list[str]
    struck: frozenset[int] = frozenset()  # the columns whose text is struck through

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    name: str  # of a workbook's tab
    header: SheetRow | None
    rows: list[SheetRow]
    notes: list[str]
    above: list[SheetRow] = field(default_factory=list)  # the header

    def headings(self) -> list[str]:
        """One for each column; empty where a column has none."""
        if not self.header:
            return []
        width = max(len(row.cells) for row in [self.header, *self.rows])
        return [self.header[column] for column in range(width)]

    def overflow(self, row: SheetRow) -> Problem | None:
        """A CSV row that outruns its header has had its cells shifted by a stray separator."""
        if self.name or not self.header or not any(row.cells[len(self.header.cells) :]):
            return None
        cause = f"this row has {len(row.cells)} cells, but the header has {len(self.header.cells)}"
        return Problem(cause, "put quotes round text that holds a comma, or give each column a heading", row.place)


def tidy(text: str) -> str:
    return " ".join(visible(text).split())


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def key(text: str) -> str:
    """A heading or a wish, whatever its case, spacing and punctuation."""
    return "".join(filter(str.isalnum, text.casefold()))


def whole(text: str) -> str:
    """3.0 as 3, since programs that export tables add the point."""
    return re.sub(r"^(-?\d+)[.,]0{1,2}$", r"\1", text)


def too_many(place: Place, what: str) -> UserError:
    return UserError(f"holds more than the limit of {limits.PIECES:,} {what}", "split it", Place(place.file))


def refuse_foreign(path: Path, formats: str) -> None:
    if path.suffix.lower() in _FOREIGN:
        raise UserError(f"{path.suffix} files cannot be read", f"save it as {formats}", Place(str(path)))


def read_sheets(path: Path, rank: Rank) -> list[Sheet]:
    """The file's sheets that hold anything."""
    if path.suffix.lower() in WORKBOOKS:
        sheets = [_sheet(name, rows, rank) for name, rows in _workbook(path)]
    else:
        text = read_text(path)
        sheets = [csv_sheet(text, str(path), best_separator(text, rank)[0], rank)]
    return [sheet for sheet in sheets if sheet.header or sheet.rows]


def best_separator(text: str, rank: Rank) -> tuple[str, int]:
    """The separator that shows the best header, and that header's rank."""
    lines = list(islice(filter(lambda line: line.strip(",;| \t\n"), io.StringIO(text, None)), _HEADER_WITHIN))

    def merit(separator: str) -> tuple[int, int]:
        rows = [next(csv.reader([line[: limits.TEXT_LENGTH]], delimiter=separator)) for line in lines]
        merits = [(max(0, _score(map(tidy, row), rank)), len(row)) for row in rows]
        return max(merits, default=(0, 0))

    separator = max(",;\t|", key=merit)
    return separator, merit(separator)[0]


def csv_sheet(text: str, file: str, separator: str, rank: Rank) -> Sheet:
    sheet = _sheet("", _filled(_csv_rows(text, file, separator)), rank)
    if sheet.header and len(sheet.header.cells) == 1:  # a plain list, where a comma is part of the name
        return _sheet("", _filled(_csv_rows(text, file, "\t")), rank)
    return sheet


def _score(cells: Iterable[str], rank: Rank) -> int:
    return sum(rank(cell) for cell in dict.fromkeys(islice(cells, _COLUMNS)) if 0 < len(cell) < 300)


def _unrepeated(row: SheetRow, rows: list[SheetRow]) -> list[str]:
    """A word that other rows have in the same column, as "Player" under "Ticket", is no heading.

    Rows that share most of its cells do not count: they are the header again.
    """
    filled = {column for column, cell in enumerate(row.cells) if cell}
    repeated: set[int] = set()
    for other in rows:
        shared = {column for column in filled if other[column] == row[column]}
        if len(shared) <= len(filled) / 2:
            repeated |= shared
    return [row[column] for column in sorted(filled - repeated)]


def _sheet(name: str, rows: list[SheetRow], rank: Rank) -> Sheet:
    top = rows[:_HEADER_WITHIN]
    scores = [_score(_unrepeated(row, top), rank) for row in top]
    if max(scores, default=0) <= 0:
        return Sheet(name, None, rows, [])
    at = scores.index(max(scores))
    header = rows[at]
    body = rows[at + 1 :]
    notes = [f"line {row.place.line} is above the header and is passed over" for row in rows[:at]]
    if body and key(next(filter(None, body[-1].cells))) in ("total", "totals", "grandtotal"):
        notes.append(f"line {body.pop().place.line} is a total and is passed over")
    headings = _keys(header)
    return Sheet(name, header, [row for row in body if _keys(row) != headings], notes, rows[:at])


def _keys(row: SheetRow) -> list[str]:
    return [key(cell) for cell in row.cells if cell]


def _filled(rows: Iterable[SheetRow]) -> list[SheetRow]:
    """The rows that hold more than blanks, ruled lines and Markdown's fences."""
    kept: list[SheetRow] = []
    for row in rows:
        if not "".join(row.cells).strip("-=_: ") or row[0].startswith("```"):
            continue
        if any(row.cells[_COLUMNS:]):
            raise UserError(f"has more than the limit of {_COLUMNS:,} columns", "delete some", row.place)
        if max(map(len, row.cells)) > limits.TEXT_LENGTH:
            raise _too_long(row.place)
        kept.append(replace(row, cells=row.cells[:_COLUMNS]))
        if len(kept) > limits.PIECES + 2 * _HEADER_WITHIN:
            raise too_many(row.place, "rows")
    return kept


def _too_long(place: Place) -> UserError:
    cause = f"a cell is longer than the limit of {limits.TEXT_LENGTH:,} characters"
    return UserError(cause, "shorten it, or close its quotes", place)


def _csv_rows(text: str, file: str, separator: str) -> Iterator[SheetRow]:
    lines = io.StringIO(text, None).readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    while (line := reader.line_num + 1) <= len(lines):
        try:
            cells = next(reader)
        except csv.Error as error:
            if "limit" in str(error) or len(lines[line - 1]) > limits.TEXT_LENGTH:
                raise _too_long(Place(file, line)) from None
            if reader.line_num > line or "end of data" in str(error):
                cause = "a quote is opened and not closed"
                raise UserError(cause, "close it or remove it", Place(file, line)) from None
            # Only a space or a word after a closing quote, which shifts nothing.
            cells = next(csv.reader([lines[line - 1]], delimiter=separator, skipinitialspace=True))
        if any(cells):
            yield SheetRow(Place(file, line), [tidy(cell) if cell else "" for cell in cells])


def _workbook(path: Path) -> list[tuple[str, list[SheetRow]]]:
    from openpyxl import load_workbook

    data, place = limits.read_bytes(path), Place(str(path))
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(member.file_size for member in archive.infolist()) > _UNPACKED_BYTES:
            cause = f"unpacks to more than the limit of {_UNPACKED_BYTES // limits.MEGABYTE} MB"
            raise UserError(cause, "save the sheet as CSV", place)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            values, formulas = (load_workbook(io.BytesIO(data), True, data_only=only) for only in (True, False))
            tabs: list[Any] = [tab for tab in values.worksheets if tab.sheet_state == "visible"]
            sheets = []
            for tab in tabs:
                file = f"{path} [{tab.title}]" if len(tabs) > 1 else str(path)
                rows = _filled(_tab_rows(tab, formulas[tab.title], file))
                _fill_merged(rows, archive.read(tab._worksheet_path))
                sheets.append((tab.title, rows))
            return sheets
    except UserError:
        raise
    except Exception:  # openpyxl lets through whatever zipfile, zlib and the XML parser raise
        remedy = "open it and save it again as .xlsx or CSV, with no password"
        raise UserError("is not an Excel workbook, or is damaged", remedy, place) from None


def _tab_rows(values: Any, formulas: Any, file: str) -> Iterator[SheetRow]:
    for tab in (values, formulas):
        tab.reset_dimensions()  # some programs state them wrongly
    pairs = zip(*(tab.iter_rows(max_row=_LAST_EXCEL_ROW) for tab in (values, formulas)), strict=True)
    seen = 0
    for line, (cells, typed) in enumerate(pairs, 1):
        if (seen := seen + len(cells)) > _CELLS:
            raise UserError(f"has more than the limit of {_CELLS:,} cells", "save the sheet as CSV", Place(file))
        if cells:
            # A formula that was never worked out has no value, and stays as it was typed.
            shown = (b if a.value is None and a.data_type == "n" else a for a, b in zip(cells, typed, strict=True))
            struck = frozenset(at for at, cell in enumerate(typed) if cell.value is not None and cell.font.strike)
            yield SheetRow(Place(file, line), [_cell_text(cell) for cell in shown], struck)


def _cell_text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, time):
        return value.isoformat("minutes")
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        style = cell.number_format or ""
        if "%" in style:
            return f"{value * 100:.12g}%"
        digits = len(style) if set(style) == {"0"} else 0  # the format "000" shows 7 as 007
        return f"{value:.15g}".zfill(digits)
    return "" if value is None else tidy(str(value).replace("_x000D_", ""))


def _fill_merged(rows: list[SheetRow], xml: bytes) -> None:
    """A cell merged down a column, such as a table's number, belongs to each of its rows."""
    from openpyxl.utils import column_index_from_string

    index = {row.place.line: n for n, row in enumerate(rows)}
    for letters, top, bottom in re.findall(rb'mergeCell ref="([A-Z]{1,2})(\d{1,7}):\1(\d{1,7})"', xml):
        column, first = column_index_from_string(letters.decode()) - 1, index.get(int(top))
        if first is not None and rows[first][column]:
            for row in islice(rows, first + 1, None):
                if row.place.line > int(bottom) or row[column]:
                    break
                row.cells.extend([""] * (column + 1 - len(row.cells)))
                row.cells[column] = rows[first][column]
