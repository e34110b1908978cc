"""A list's rows as entries of one person in one slot, however the sheet is laid out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from generator.errors import Place, Problem, note
from generator.inputs import signup_cells as cell
from generator.inputs.sheets import Sheet, SheetRow
from generator.inputs.signup_columns import ListColumn
from generator.inputs.signup_games import Shelf
from generator.inputs.signup_headings import (
    IGNORE,
    MEANINGS,
    NAMING,
    WISH,
    particular_named,
    slot_of_heading,
    unnumbered,
)
from generator.inputs.signup_naming import has_caption
from generator.inputs.signup_titles import STANDING, said_in_title, said_on_ticket
from generator.phrases import phrases
from generator.wording import listing

_OF_A_TABLE = ("day", "slot", "table", "game", "scenario", "referee", "level")
_BUYERS_RANK = 7  # in phrases.yaml


@dataclass(frozen=True)
class Entry:
    """`cells` has a text for each meaning. `asked` has the cells about the character, which only its game can read."""

    place: Place
    name: str
    cells: dict[str, str]
    asked: list[tuple[ListColumn, str]] = field(default_factory=list)
    is_buyers_name: bool = False

    def __getitem__(self, meaning: str) -> str:
        return self.cells.get(meaning, "")

    def having(self, **cells: str) -> "Entry":
        """With these cells where it has none of its own."""
        own = {meaning: text for meaning, text in self.cells.items() if text}
        return replace(self, cells=cells | own)


class RowReader:
    def __init__(self, sheet: Sheet, columns: Sequence[ListColumn], shelf: Shelf, notices: list[Problem]) -> None:
        self.sheet = sheet
        self.columns = sorted(columns, key=lambda column: column.rank)
        self.shelf = shelf
        self.notices = notices
        self.particulars: dict[int, dict[str, str]] = {}  # of the table that each column lists

    def entries(self, tab: dict[str, str]) -> Iterator[Entry]:
        """`tab` is what the name of the workbook's tab says of all its rows."""
        titled = list(self._under_titles(tab))
        entries = self._filled_down([self._entry(row) for row, _ in titled])
        for entry, (row, title) in zip(entries, titled, strict=True):
            entry = entry.having(**title).having(**said_on_ticket(entry["ticket"], self.shelf))
            for person in self._people(entry, row):
                yield from self._in_each_slot(person, row)

    def _meaning(self, meaning: str) -> list[ListColumn]:
        return [column for column in self.columns if column.meaning == meaning]

    def _under_titles(self, tab: dict[str, str]) -> Iterator[tuple[SheetRow, dict[str, str]]]:
        """Each row that is not a title or a total, with what the titles above it say."""
        titles = {row.place: {} if self._particular(row) else self._title(row) for row in self.sheet.rows}
        above: dict[str, str] = {}
        if any(titles.values()):  # the first of them may stand above the header
            for row in self.sheet.above:
                above |= self._title(row)
        for row in self.sheet.rows:
            if said := titles[row.place]:
                kept = {name: text for name, text in above.items() if name == "slot" or STANDING in said}
                above = kept | said if "slot" not in said else said
                self.notices.append(note(f"'{_text(row)}' is taken as the title of the rows below it", "", row.place))
            elif meaning := self._particular(row):
                for column in self._meaning("players"):
                    self.particulars.setdefault(column.index, {}).setdefault(meaning, row[column.index])
                self.notices.append(note(f"'{row[0]}' is taken as {MEANINGS[meaning]} of each table", "", row.place))
            elif row is self.sheet.rows[0] and has_caption(self.sheet):
                self.notices.append(note(f"'{_text(row)}' is taken as the list's title", "", row.place))
            elif self._is_total(row):
                self.notices.append(note(f"'{_text(row)}' is a total, and is passed over", "", row.place))
            else:
                yield row, tab | above

    def _title(self, row: SheetRow) -> dict[str, str]:
        """What the row says of those below it, if it is a title: one cell, or "Table 2" and its particulars."""
        filled = [index for index, text in enumerate(row.cells) if text]
        first = row[filled[0]]
        meanings = {column.meaning for column in self.columns if column.index in filled}
        if len(filled) > 1:
            is_title = cell.starts_as_table(first) and not self._meaning("table") and self._name(row)[0] in ("", first)
        else:
            is_title = filled[0] == 0 or "table" not in meanings  # further along, it is an empty chair at that table
        if not is_title:
            return {}
        said = said_in_title(" - ".join(row[index] for index in filled), self.shelf)
        if meanings & set(NAMING):
            is_annotated = said.keys() <= {STANDING, "level"} and len(cell.title_parts(first)) > 1  # "Ann (GM)"
            is_short_name = said.keys() == {"slot"} and re.fullmatch(r"(\d+\W )?[^\W\d]{1,4}", first)  # Eve, Sun
            if is_annotated or is_short_name:
                return {}
        return said

    def _particular(self, row: SheetRow) -> str:
        tables = [
            column for column in self._meaning("players") if column.index and cell.starts_as_table(column.heading)
        ]
        return particular_named(row[0]) if tables else ""

    def _is_total(self, row: SheetRow) -> bool:
        filled = [text for text in row.cells if text]
        labels = [text for text in filled if any(map(str.isalpha, text)) and not text.startswith("=")]
        if not labels:
            return False
        rest = phrases("totals").removed(labels[0])
        is_bare = not phrases("counted").removed(re.sub(r"[\d]", " ", rest))
        if any(phrases("totals").match(text) for text in labels[:2]) and not (self._name(row)[0] and len(labels) > 2):
            return True
        is_count = bool(re.match(r"\d+ ", labels[0])) and len(labels) == 1
        return is_bare and (phrases("totals").occur(labels[0]) or is_count)

    def _entry(self, row: SheetRow) -> Entry:
        cells: dict[str, str] = {}
        asked = []
        for column in self.columns:
            text = row[column.index]
            if column.meaning == WISH or column.meaning not in MEANINGS:
                asked.append((column, text))
            elif column.meaning in ("notes", "status", "ticket") and text:  # each of several may tell something
                cells[column.meaning] = f"{cells[column.meaning]}; {text}" if column.meaning in cells else text
            elif column.meaning == "character" and "?" in column.heading and cell.is_blank(text):
                continue  # "No" answers the question
            elif column.meaning == "contact" and cell.is_blank(text):
                continue  # "anonymous"
            elif not column.heading and column.meaning == IGNORE and cell.standing_named(text):
                cells[STANDING] = text  # "GM" in the margin
            elif column.meaning != IGNORE and text:
                cells.setdefault(column.meaning, text)
        if any(column.index in row.struck for column in self.columns if column.meaning in NAMING):
            cells["is struck"] = "yes"
        name, is_buyers = self._name(row)
        return Entry(row.place, name, cells, asked, is_buyers)

    def _name(self, row: SheetRow) -> tuple[str, bool]:
        """The best name that the row has, and whether it is only that of whoever paid."""
        naming = [column for column in self.columns if column.meaning in NAMING and column.meaning != "players"]
        for rank, grouped in groupby(naming, lambda column: column.rank):
            texts: dict[str, str] = {}
            for column in grouped:
                if not _is_nobody(row[column.index]):
                    texts.setdefault(column.meaning, row[column.index])
            name = texts.get("player") or f"{texts.get('first name', '')} {texts.get('last name', '')}".strip()
            if name and "player" not in texts and "first name" not in texts:  # "Name" beside "Surname"
                given = (row[column.index] for column in self._meaning("player") if column.rank > rank)
                name = f"{next(given, '')} {name}".strip()
            if name:
                return name, rank == _BUYERS_RANK and naming[0].rank < rank
        return "", False

    def _filled_down(self, entries: list[Entry]) -> list[Entry]:
        """Cells that were merged, or typed once for a group, come in a CSV file as one cell and then blanks."""
        if not entries or self._meaning("timestamp") or self._meaning("order"):
            return entries  # nobody merges the cells of a form
        merged: list[str] = []
        for meaning in _OF_A_TABLE:
            is_row_a_table = len(self._meaning("players")) > 1 and meaning not in ("day", "slot")
            if not is_row_a_table and _is_typed_once(entries, meaning, "table" in merged):
                merged.append(meaning)
        done = entries[:1]
        filled: dict[str, None] = {}
        for entry in entries[1:]:
            is_new_table = entry["table"] and (entry["table"] != done[-1]["table"] or "table" in merged)
            above = {}
            for meaning in merged:
                is_its_own = is_new_table and meaning in ("scenario", "referee", "level")
                if done[-1][meaning] and not entry[meaning] and not is_its_own:
                    above[meaning] = done[-1][meaning]
                    filled[self._meaning(meaning)[0].label] = None
            done.append(entry.having(**above))
        if filled:
            cause = f"an empty cell under {listing(map(repr, filled))} is taken to be the same as the cell above it"
            place = Place(entries[0].place.file)
            self.notices.append(note(cause, "write TBD where that is not meant", place, kind="merged"))
        return done

    def _people(self, entry: Entry, row: SheetRow) -> Iterator[Entry]:
        """A row may be a whole table, with its players side by side or in one cell."""
        chairs = self._meaning("players")
        is_one_cell = sum(not cell.standing_named(unnumbered(column.heading)) for column in chairs) == 1
        is_a_table = any(entry[meaning] for meaning in ("table", "game", "referee"))
        people = [entry] if entry.name else []
        for column in chairs:
            text = row[column.index]
            names = re.split(r"[,;](?![^()]*\))| & | and ", text) if is_one_cell and is_a_table else [text]
            heading = said_in_title(column.heading, self.shelf) | self.particulars.get(column.index, {})
            if cell.standing_named(unnumbered(column.heading)):
                heading[STANDING] = unnumbered(column.heading)
            for name in map(str.strip, names):
                if not _is_nobody(name):
                    cells = entry.cells | {"is struck": "yes" if column.index in row.struck else ""}
                    people.append(replace(entry, name=name, cells=cells).having(**heading))
        yield from people or [entry]

    def _in_each_slot(self, entry: Entry, row: SheetRow) -> Iterator[Entry]:
        choices = self._meaning("choice for slot")
        chosen = [column for column in choices if _is_choice(row[column.index])]
        for column in chosen:
            text = row[column.index]
            said = {} if cell.is_yes(text) and text != "1" else said_in_title(text, self.shelf)
            if cell.table_number(text):
                said["table"] = text
            elif not said and not cell.is_yes(text):
                said["game"] = text
            yield replace(entry, cells=entry.cells | said | {"slot": slot_of_heading(column.heading) or column.heading})
        if choices and not chosen:
            yield entry.having(**{STANDING: "not playing"})
        if not choices:
            for slot in cell.slots_in(entry["slot"]):
                yield replace(entry, cells=entry.cells | {"slot": slot})


def _text(row: SheetRow) -> str:
    return " ".join(filter(None, row.cells))[:60]


def _is_nobody(name: str) -> bool:
    if re.fullmatch(r"\d{1,3}[.)]", name):  # a place on a numbered list
        return True
    return cell.names_nobody(name) or cell.is_email(name) or phrases("empty_chair").match(name)


def _is_choice(text: str) -> bool:
    return (
        bool(text)
        and not cell.is_no(text)
        and (cell.is_yes(text) or not cell.is_blank(text) or phrases("open").occur(text))
    )


def _is_typed_once(entries: list[Entry], meaning: str, tables_are: bool) -> bool:
    """Whether the column is filled only where its value changes, with blanks below."""
    starts = [at for at, entry in enumerate(entries) if entry[meaning]]
    if not starts or len(starts) == len(entries):
        return False
    if meaning not in ("day", "slot", "table") and tables_are:
        return all(entries[at]["table"] for at in starts)
    if meaning == "level" or starts[0] != 0 or (len(starts) == 1 and meaning == "table"):
        return False
    whose = ("day", "slot", meaning) if meaning == "table" else (meaning,)
    for first, second in pairwise(starts):
        is_same = all(entries[second][each] in ("", entries[first][each]) for each in whose)
        if second == first + 1 or (is_same and meaning == "table"):
            return False
    return True
