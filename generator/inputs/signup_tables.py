"""What a table's cell says beside its number, and which tables of one number are two."""

import re
from dataclasses import replace

from generator.inputs import signup_cells as cell
from generator.inputs.signup_games import Shelf
from generator.inputs.signup_rows import Entry
from generator.inputs.signup_titles import parts_of, said_in_title
from generator.phrases import phrases, plain

_CHOICES = ("table", "ticket", "scenario", "game", "slot")
_RUN_BY = re.compile(
    r"(?P<rest>.+?)(?: ?[(\[]| [-–—|] |, |(?= with ))(?P<with> ?with )?"
    r"(?P<title>\w+(?: [Mm]aster)?)(?(with):? |: )(?P<name>[^()\[\];,]+)[)\]]?"
)


def with_tables_settled(entries: list[Entry], shelf: Shelf) -> list[Entry]:
    """If only the tables' cells tell the time, and all the same one, it is also that of people who chose no table."""
    parted = [_with_referee_lifted(_parted(entry, shelf), shelf) for entry in entries]
    slots = {entry["slot"] for entry in parted if entry["slot"]}
    if len(slots) == 1 and not any(entry["slot"] for entry in entries):
        parted = [entry.having(slot=min(slots)) for entry in parted]
    return _with_rooms(parted)


def _parted(entry: Entry, shelf: Shelf) -> Entry:
    """A form's choice of table may tell all about it: "Table 1 - The Pit (GM: Gus) - 10am"."""
    parts = parts_of(entry["table"], shelf)
    said = said_in_title(entry["table"], shelf) if len(parts) > 1 else {}
    if "table" not in said or not said.keys() & {"referee", "slot", "game", "level"}:
        return entry
    for part in parts:
        is_read = any(part in text for text in said.values()) or phrases("referee").begin(part)
        if not is_read and not re.search(r"\d|^[Rr]un by", part):
            said.setdefault("scenario", part)
    return replace(entry, cells=entry.cells | {"table": ""}).having(**said)


def _with_referee_lifted(entry: Entry, shelf: Shelf) -> Entry:
    """Whoever chose "The Pit (GM: Gus)" or "The Pit with DM Gus" is no referee: Gus is theirs."""
    for meaning in _CHOICES:
        found = _RUN_BY.fullmatch(entry[meaning][:300])
        if not found or not phrases("referee").match(found["title"]):
            continue
        name = found["name"]
        if name[0].isupper() and cell.is_name(name) and not said_in_title(name, shelf):
            entry = replace(entry, cells=entry.cells | {meaning: found["rest"]}).having(referee=name)
            if meaning == "ticket" and not said_in_title(found["rest"], shelf):
                entry = entry.having(scenario=found["rest"])
    return entry


def _with_rooms(entries: list[Entry]) -> list[Entry]:
    """Where two rooms have a table of one number at one time, each table is called by its room too."""
    rooms: dict[tuple[str, str, str], set[str]] = {}
    for entry in filter(_is_in_a_room, entries):
        table = (entry["day"], entry["slot"], cell.table_key(entry["table"]))
        rooms.setdefault(table, set()).add(plain(entry["room"]))
    if all(len(names) == 1 for names in rooms.values()):
        return entries
    return [_called_by_room(entry) if _is_in_a_room(entry) else entry for entry in entries]


def _is_in_a_room(entry: Entry) -> bool:
    return not cell.is_blank(entry["room"]) and not cell.is_blank(entry["table"])


def _called_by_room(entry: Entry) -> Entry:
    return replace(entry, cells=entry.cells | {"table": f"{entry['room']} {entry['table']}"})
