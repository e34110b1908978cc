"""A file of foes, either in a game's own fields or old-style."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator import limits
from generator.errors import Place, Problem, UserError
from generator.files import read_text
from generator.inputs import sheets
from generator.inputs.documents import read_entries
from generator.inputs.notation import refuse_date, sentence, stat_of
from generator.inputs.oldstyle import old_style
from generator.inputs.sheets import Sheet, key, tidy, whole
from generator.inputs.statblocks import Block, find_blocks, whole_lines

_LINES = 40 * limits.PIECES
_SAME_IN_ANY_GAME = ("name", "attacks", "special", "appearing", "morale")  # so any usual heading will do
_IN_OLD_BOOKS = {"name", "hd", "hp", "ac", "morale", "move"}
_READ_AS = {
    "hd": "HD",
    "ac": "AC",
    "aac": "ascending AC",
    "hp": "hit points",
    "appearing": "number appearing",
    "unused": "",
}


@dataclass(frozen=True)
class ReadFoe:
    place: Place
    old_style: bool
    values: dict[str, Any]


@dataclass(frozen=True)
class FoeFile:
    entries: list[ReadFoe]
    problems: list[Problem]
    notes: list[str]


def read_foes(path: Path, fields: Collection[str], needs: Collection[str], ascending_ac: bool) -> FoeFile:
    """Every foe in the file, in order. One with all of `needs` is in the game's own `fields`; others are old-style."""
    sheets.refuse_foreign(path, "CSV, .xlsx or plain text")
    reader = _Reader(str(path), fields, needs, ascending_ac)
    suffix = path.suffix.lower()
    if suffix in (*sheets.WORKBOOKS, ".csv", ".tsv"):
        reader.sheets(sheets.read_sheets(path, reader.rank))
    elif suffix in (".json", ".yaml", ".yml"):
        reader.document(read_text(path), suffix == ".json")
    else:
        reader.text(read_text(path))
    if not reader.found.entries and not reader.found.problems:
        remedy = "give each a row, or a stat block such as 'Orc: HD 1; AC 6; Atk 1 spear (1d6); Move 9'"
        raise UserError("holds no foes", remedy, Place(str(path)))
    return reader.found


class _Reader:
    def __init__(self, file: str, fields: Collection[str], needs: Collection[str], ascending_ac: bool) -> None:
        self.file, self.needs, self.ascending_ac = file, list(needs), ascending_ac
        self.fields = {key(field): field for field in [*fields, *needs]}
        self.found = FoeFile([], [], [])

    def rank(self, cell: str) -> int:
        return int(bool(key(cell) in self.fields or stat_of(cell)))

    def own_fields(self, headings: list[str]) -> list[str]:
        """The game's field for each heading, or an empty text."""
        own = [self.fields.get(key(heading), "") for heading in headings]
        for field in self.fields.values():
            if field not in own and (stat := stat_of(field)) in _SAME_IN_ANY_GAME:
                for n, heading in enumerate(headings):
                    if not own[n] and stat_of(heading) == stat and key(heading) not in ("notes", "note", "description"):
                        own[n] = field
                        break
        return own

    def lacking(self, headings: list[str]) -> list[str]:
        """What these headings lack to be the game's own; only the name may go by another heading."""
        present = {self.fields.get(key(heading)) or ("name" * (stat_of(heading) == "name")) for heading in headings}
        return [field for field in self.needs if field not in present]

    def is_own(self, headings: list[str]) -> bool:
        """Where a game needs only what old books list too, a heading that just one of the two has decides."""
        if self.lacking(headings):
            return False
        if not _IN_OLD_BOOKS.issuperset(self.needs) or not {"hd", "ac"} <= set(self.needs):
            return True
        own = [self.fields.get(key(heading), "") for heading in headings]
        if any(field and stat_of(field) != field for field in own):
            return True
        strange = {stat_of(heading) for heading, field in zip(headings, own, strict=True) if not field}
        return not (self.ascending_ac or strange & {"attacks", "damage"})

    @contextmanager
    def entry(self, place: Place, name: str) -> Iterator[None]:
        """A fault in one entry is listed, and the reading goes on."""
        if len(self.found.entries) + len(self.found.problems) >= limits.PIECES:
            raise sheets.too_many(Place(self.file), "foes")
        try:
            yield
        except UserError as error:
            prefix = f"{name[:60]}: " * bool(name)
            self.found.problems.extend(Problem(prefix + each.cause, each.remedy, place) for each in error.problems)

    def add_old_style(self, place: Place, stats: list[tuple[str, str]]) -> None:
        values = old_style(stats, self.ascending_ac)
        self.found.entries.append(ReadFoe(place, True, values))
        if not any(text and stat_of(label) in ("attacks", "damage") for label, text in stats):
            self.found.notes.append(f"line {place.line} gives no attacks, so {values['name'][:60]} has none")

    def add_block(self, place: Place, block: Block) -> None:
        with self.entry(place, dict(block.stats[:1]).get("name", "")):
            if block.fault:
                raise UserError(*block.fault)
            self.add_old_style(place, block.stats)

    def refuse_long(self, text: str) -> None:
        if max(text.count("\n"), text.count("\r")) > _LINES:
            raise UserError(f"has more than the limit of {_LINES:,} lines", "split it", Place(self.file))

    def text(self, text: str) -> None:
        separator, headings = sheets.best_separator(
            text, lambda cell: self.rank(cell) * cell.replace(" ", "").isalpha()
        )
        if headings >= 3:  # a spreadsheet saved as text
            return self.sheets([sheets.csv_sheet(text, self.file, separator, self.rank)])
        self.refuse_long(text)
        if whole_lines(text) > limits.PIECES:
            raise sheets.too_many(Place(self.file), "foes")
        prose: list[int] = []
        for block in find_blocks(text, prose):
            self.add_block(Place(self.file, block.line), block)
        if prose:
            lines = ", ".join(map(str, prose[:12])) + f" and {len(prose) - 12:,} more" * (len(prose) > 12)
            self.found.notes.append(f"passed over as prose: line{'s' * (len(prose) > 1)} {lines}")

    def sheets(self, tabs: list[Sheet]) -> None:
        faults = [self.header_fault(sheet) for sheet in tabs]
        if tabs and all(faults):
            raise UserError.of(filter(None, faults))
        for sheet, fault in zip(tabs, faults, strict=True):
            if not fault:
                self.sheet(sheet)
            elif sum(map(self.rank, sheet.headings())) >= 3:
                self.found.problems.append(fault)
            else:
                self.found.notes.append(f"sheet '{sheet.name}' has no foes' headings and is passed over")

    def header_fault(self, sheet: Sheet) -> Problem | None:
        headings = sheet.headings()
        place = (sheet.header or sheet.rows[0]).place
        for n, heading in enumerate(headings):
            if self.rank(heading) and stat_of(heading) not in ("special", "unused") and heading in headings[:n]:
                return Problem(f"two columns are headed '{heading}'", "rename or remove one of them", place)
        stats = {stat_of(heading).replace("aac", "ac") for heading in headings}
        missing = [label for label in ("Name", "HD", "AC") if label.lower() not in stats]
        if not missing or not (lacking := self.lacking(headings)):
            return None
        cause = f"the header lacks {', '.join(lacking)} for the game's own fields"
        return Problem(f"{cause}, and {', '.join(missing)} for old-style foes", "add one or the other", place)

    def sheet(self, sheet: Sheet) -> None:
        headings = sheet.headings()
        is_own = self.is_own(headings)
        own = self.own_fields(headings)
        self.found.notes.extend(sheet.notes)
        style = "in the game's own fields" if is_own else "old-style"
        self.found.notes.append(f"the foes{f' of sheet {sheet.name!r}' * bool(sheet.name)} are {style}")
        for heading, field in zip(headings, own, strict=True):
            stat = stat_of(heading)
            role = field if is_own else _READ_AS.get(stat, stat) * (stat not in ("alignment", "treasure"))
            use = f"read as {role}" if role else "not used" if stat == "unused" and not is_own else "kept as text"
            self.found.notes.extend([f"column '{heading}' is {use}"] * bool(heading))
        for row in sheet.rows:
            cells = [(heading, row[n]) for n, heading in enumerate(headings)]
            with self.entry(row.place, next((text for heading, text in cells if stat_of(heading) == "name"), "")):
                if overflow := sheet.overflow(row):
                    raise UserError.of([overflow])
                if is_own:
                    self.found.entries.append(ReadFoe(row.place, False, _own_row(own, cells)))
                else:
                    self.add_old_style(row.place, cells)

    def document(self, text: str, is_json: bool) -> None:
        if not is_json:
            self.refuse_long(text)
        entries = read_entries(text, self.file, is_json)
        if len(entries) > limits.PIECES:
            raise sheets.too_many(Place(self.file), "foes")
        for place, name, value in entries:
            if isinstance(value, str) and (blocks := list(find_blocks(f"{name}: " * bool(name) + value, []))):
                for block in blocks:
                    self.add_block(place, block)
                continue
            if isinstance(value, dict):
                named = [_flat(text) for heading, text in value.items() if stat_of(heading) == "name"]
                value = {"name": name, **value} if name and not named else value
                name = named[0] if named else name
            with self.entry(place, name):
                self.mapping(place, value)

    def mapping(self, place: Place, value: Any) -> None:
        if not isinstance(value, dict):
            raise UserError("this is neither a foe's fields nor a stat block", "give it a name, HD and AC")
        headings = list(value)
        lacking = self.lacking(headings)
        if self.is_own(headings):
            names = [field or heading for field, heading in zip(self.own_fields(headings), headings, strict=True)]
            if len(set(names)) < len(names):
                raise UserError(f"'{max(names, key=names.count)}' is given twice", "remove one of them")
            self.found.entries.append(ReadFoe(place, False, dict(zip(names, value.values(), strict=True))))
        elif not {"ac", "aac"} & set(map(stat_of, headings)):
            cause = f"this lacks {', '.join(lacking)} for the game's own fields, and AC for an old-style foe"
            raise UserError(cause, "add one or the other")
        else:
            self.add_old_style(place, [(heading, _stat_text(heading, item)) for heading, item in value.items()])


def _own_row(fields: list[str], cells: list[tuple[str, str]]) -> dict[str, Any]:
    values, notes = {}, []
    for field, (heading, text) in zip(fields, cells, strict=True):
        if not text:
            continue
        if stat_of(field) in ("hd", "appearing"):
            refuse_date(heading, text)
        if field and field != "notes" and field not in values:
            values[field] = text if field == "name" else whole(text)
        else:
            notes.append(sentence(text if key(heading) in ("", "notes") else f"{heading.rstrip(':')}: {text}"))
    return values | ({"notes": " ".join(notes)} if notes else {})


def _stat_text(heading: str, value: Any) -> str:
    """A stat given as a list or a mapping, as a book would print it."""
    stat = stat_of(heading)
    if stat == "attacks" and not isinstance(value, str):
        if isinstance(value, dict) and not {"name", "damage"} & set(map(stat_of, value)):
            value = [{"name": name, "damage": damage} for name, damage in value.items()]
        return ", ".join(map(_attack_text, value if isinstance(value, list) else [value]))
    return "/".join(map(_flat, value)) if stat == "damage" and isinstance(value, list) else _flat(value)


def _attack_text(attack: Any) -> str:
    if not isinstance(attack, dict):
        return _flat(attack)
    parts = {"damage" if stat_of(name) == "damage" else key(name): _flat(text) for name, text in attack.items()}
    if len(parts) == 1 and not {"name", "damage"} & parts.keys():
        return f"{next(iter(attack))} ({_flat(list(attack.values()))})"
    count, name = parts.pop("count", "") or parts.pop("number", "1"), parts.pop("name", "")
    harms = [parts.pop("damage", ""), parts.pop("note", ""), *(f"{label} {text}" for label, text in parts.items())]
    return f"{count} {name}" + f" ({', '.join(filter(None, harms))})" * any(harms)


def _flat(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name}: {_flat(item)}" for name, item in value.items())
    items: Iterable[Any] = value
    return tidy(value) if isinstance(value, str) else ", ".join(map(_flat, items))
