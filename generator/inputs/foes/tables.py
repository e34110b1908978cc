"""Foes in a table with a header: a spreadsheet, or a table in a text."""

from typing import Any

from generator.errors import Place, Problem, UserError, note
from generator.inputs.foes.entry import Findings, FoeEntry, Stat
from generator.inputs.foes.fields import IGNORE, Fields
from generator.inputs.foes.names import is_sort, under
from generator.inputs.foes.notation import refuse_date, sentence
from generator.inputs.foes.words import CALLED, LEFT_OFF, meaning_of
from generator.inputs.sheets import Sheet, SheetRow, key, whole
from generator.wording import Wording


class Columns:
    def __init__(self, headings: list[str], fields: Fields) -> None:
        self.headings = headings
        self.fields = fields
        self.meanings = [fields.meaning(heading) for heading in headings]
        if "name" not in self.meanings and not fields.rank(headings[0]) and len(headings[0]) < 2:
            self.meanings[0] = "name"  # the corner of a table is often empty
        self.is_own = fields.is_own([*headings, "name"])
        self.own = fields.own_fields(headings)

    def fault(self, place: Place) -> Problem | None:
        for at, heading in enumerate(self.headings):
            is_single = self.fields.rank(heading) and self.meanings[at] not in ("special", "dropped")
            if is_single and heading in self.headings[:at]:
                return Problem(f"two columns are headed '{heading}'", "rename or remove one of them", place)
        wanted = {"Name": {"name"}, "HD": {"hd", "level"}, "AC": {"ac", "aac"}}
        missing = [label for label, meanings in wanted.items() if not meanings & set(self.meanings)]
        lacking = self.fields.lacking(self.headings)
        if not missing or not lacking:
            return None
        cause = f"the header lacks {', '.join(lacking)} for the game's own fields"
        remedy = Wording('add one or the other, or say what a column is, as in {columns} "Dice=HD"')
        return Problem(f"{cause}, and {', '.join(missing)} for old-style foes", remedy, place)

    def notes(self, place: Place) -> list[Problem]:
        notes = []
        for at, heading in enumerate(self.headings):
            if heading:
                cause = Wording("column '{heading}' is {reading}", heading=heading, reading=self._use(at))
                notes.append(note(cause, "", Place(place.file), kind="column", subject=heading))
        return notes

    def _use(self, at: int) -> str:
        meaning = self.meanings[at]
        if self.fields.read_as(self.headings[at]) == IGNORE or (meaning == "dropped" and not self.is_own):
            return "not used"
        if self.is_own:
            return f"read as {self.own[at]}" if self.own[at] else "kept as text"
        if meaning in LEFT_OFF and meaning != "treasure":
            return "not used"
        if meaning == "level" and "hd" not in self.meanings:
            return "read as HD"
        if meaning in CALLED and meaning != "level" and meaning not in self.meanings[:at]:
            return f"read as {CALLED[meaning]}"
        return "read as special" if meaning == "special" else "kept as text"

    def add(self, cells: list[str], place: Place, source: str, found: Findings, heading: str = "") -> FoeEntry | None:
        """`heading` is the one above a table in a text."""
        cells = [*cells, *[""] * len(self.headings)][: max(len(self.headings), len(cells))]
        name = cells[self.meanings.index("name")] if "name" in self.meanings else heading
        if heading and name and is_sort(name):
            name = under(heading, name)
        entry = FoeEntry(place, name, source)
        labelled = list(zip(self.headings, self.meanings, cells, strict=False))
        labelled += [("", "", text) for text in cells[len(self.headings) :]]
        with found.reading(place, name):
            if self.is_own:
                entry.own = self._own_row(cells) | ({"name": name} if name else {})
            else:
                entry.stats = [Stat(*each) for each in labelled]
            found.entries.append(entry)
            return entry
        return None

    def _own_row(self, cells: list[str]) -> dict[str, Any]:
        values, notes = {}, []
        for field, heading, text in zip(self.own, self.headings, cells, strict=False):
            if not text or self.fields.read_as(heading) == IGNORE:
                continue
            if meaning_of(field) in ("hd", "appearing"):
                refuse_date(heading, text)
            if field and field != "notes" and field not in values:
                values[field] = text if field == "name" else whole(text)
            else:
                notes.append(sentence(text if key(heading) in ("", "notes") else f"{heading.rstrip(':')}: {text}"))
        return values | ({"notes": " ".join(notes)} if notes else {})


def read_tabs(tabs: list[Sheet], fields: Fields, found: Findings) -> None:
    tabs = [_upright(sheet, fields) for sheet in tabs]
    faults = [Columns(sheet.headings() or [""], fields).fault((sheet.header or sheet.rows[0]).place) for sheet in tabs]
    if tabs and all(faults):
        raise UserError.of(filter(None, faults))
    for sheet, fault in zip(tabs, faults, strict=True):
        if not fault:
            _read_tab(sheet, fields, found)
        elif sum(map(fields.rank, sheet.headings())) >= 3:
            found.errors.append(fault)
        else:
            found.notices.append(note(f"sheet '{sheet.name}' has no foes' headings and is passed over"))


def _upright(sheet: Sheet, fields: Fields) -> Sheet:
    """A sheet with its stats down the side, and a foe a column, is turned."""
    rows = [*sheet.above, *filter(None, [sheet.header]), *sheet.rows]
    side = [row[0] for row in rows]
    if sum(map(fields.rank, sheet.headings())) > 2 or not fields.is_header(side):
        return sheet
    width = max(len(row.cells) for row in rows)
    turned = [SheetRow(rows[0].place, [row[column] for row in rows]) for column in range(width)]
    return Sheet(sheet.name, turned[0], [row for row in turned[1:] if any(row.cells)], [])


def _read_tab(sheet: Sheet, fields: Fields, found: Findings) -> None:
    columns = Columns(sheet.headings(), fields)
    place = (sheet.header or sheet.rows[0]).place
    which = f"the foes of sheet {sheet.name!r}" if sheet.name else "the foes"
    style = "in the game's own fields" if columns.is_own else "old-style"
    found.notices += [note(cause, "", Place(place.file)) for cause in [*sheet.notes, f"{which} are {style}"]]
    found.notices += columns.notes(place)
    for row in sheet.rows:
        if overflow := sheet.overflow(row):
            found.errors.append(overflow)
            continue
        cells = zip(columns.headings, row.cells, strict=False)
        columns.add(row.cells, row.place, "; ".join(f"{heading}: {text}" for heading, text in cells if text), found)
