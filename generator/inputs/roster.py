"""A sign-up list: who plays, where they sit and what they wish for."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from generator import limits
from generator.errors import Place, Problem, UserError, suggest
from generator.inputs.sheets import Row, Sheet, key, read_sheets, refuse_foreign, too_many, whole


@dataclass(frozen=True)
class SignUp:
    place: Place
    player: str
    character: str
    table: str
    level: int | None
    wishes: dict[str, str]


@dataclass(frozen=True)
class Roster:
    signups: list[SignUp]
    notes: list[str]


_GROUPS = "players|names|attendees|participants|guests|signups"  # as often a title as a heading
_HEADINGS = {
    "player": rf"(players?|attendees?|participants?|real|full|badge|your(full)?)name|player|attendee|participant"
    rf"|{_GROUPS}",
    "name": "name",
    "first name": "(players?)?(first|given|fore)name",
    "last name": "(players?)?(last|family|sur)name",
    "character": "(characters?|char|pc|hero)(name)?|name(character|pc)",
    "table": "tables?(name|id|assignment|assigned)?|assignedtable|tbl",
    "level": "(character|char|pc)?(level|lvl|lv)",
}
_ASKING = re.compile(
    r"\b(what|which|is|s|are|the|a|an|of|for|your|you|do|would|like|want|prefer|preferred|preference|desired|requested"
    r"|wish|wanted|favou?rite|to|be|play|playing|as|at|please|enter|choose|select|pick|(first |1st )?choice|starting"
    r"|optional|required|number|no|nr|num)\b"
)
_OPEN = re.compile(
    "any(thing|one)?|either|random|nopreference|(i)?dont(mind|care|know)|surpriseme|whatever|none|na|tbd|tbc|"
)
_LEVEL = re.compile(r"(?:level|lvl|lv|l)?\.? ?\+?(\d{1,4})(?:[.,]0+|st|nd|rd|th)?(?:[ -]level)?", re.I)
_MEANINGS = {
    "player": "the player",
    "first name": "the player's first name",
    "last name": "the player's last name",
    "character": "the character's name",
    "table": "the table",
    "level": "the level",
}


def read_roster(path: Path, wishes: Mapping[str, Sequence[str]]) -> Roster:
    """One sign-up a row. `wishes` maps each of the game's wish columns to its allowed values."""
    refuse_foreign(path, "CSV or .xlsx")

    def rank(cell: str) -> int:
        return 0 if not _role(cell, wishes) else 1 if re.fullmatch(_GROUPS, key(cell)) else 2

    sheets = read_sheets(path, rank)
    if not sheets:
        raise UserError("is empty", "give it a header such as 'Player', then a row for each", Place(str(path)))
    sheet = max(sheets, key=lambda sheet: sum(map(rank, sheet.headings())))
    notes = [f"sheet '{other.name}' is not read, only '{sheet.name}'" for other in sheets if other is not sheet]
    columns, reading = _columns(sheet, wishes) if sheet.header else _plain_list(sheet)
    notes += sheet.notes + reading

    signups: list[SignUp] = []
    problems: list[Problem] = []
    for row in sheet.rows:
        if overflow := sheet.overflow(row):
            problems.append(overflow)
        elif any(row[column] for column in columns.values()):
            signups.append(_signup(row, columns, wishes, problems))
        else:
            notes.append(f"line {row.place.line} has nothing in the columns that are read, and is passed over")
    if len(signups) > limits.PIECES:
        raise too_many(Place(str(path)), "sign-ups")
    if problems:
        raise UserError.of(problems)
    if not signups:
        raise UserError("has a header but no sign-ups", "add a row for each player", Place(str(path)))
    return Roster(signups, notes)


def _role(heading: str, wishes: Mapping[str, Sequence[str]]) -> str:
    """What a heading stands for, as it is or without the words of a form's question."""
    plain = re.sub(r"\([^()]*\)|\[[^\[\]]*\]", " ", heading[:300].casefold()).replace("_", " ")
    for word in (key(heading), key(plain), key(_ASKING.sub("", plain))):
        for wish in wishes:
            if re.fullmatch(f"(character|char|pc)?{re.escape(key(wish))}", word):
                return wish
        for role, pattern in _HEADINGS.items():
            if re.fullmatch(pattern, word):
                return "player" if role == "name" and "your" in plain else role
    return ""


def _plain_list(sheet: Sheet) -> tuple[dict[str, int], list[str]]:
    filled = {column for row in sheet.rows for column, cell in enumerate(row.cells) if cell}
    if len(filled) > 1 or any(re.search("[;\t]", row[min(filled)]) for row in sheet.rows):
        remedy = "put a header above the rows, with headings such as Player, Character, Table and Level"
        raise UserError("no heading is known, so the columns cannot be told apart", remedy, sheet.rows[0].place)
    [column] = filled
    return {"player": column}, [f"there is no header, so every line from '{sheet.rows[0][column]}' on is a player"]


def _columns(sheet: Sheet, wishes: Mapping[str, Sequence[str]]) -> tuple[dict[str, int], list[str]]:
    """The column that plays each role, and a note on every column."""
    assert sheet.header
    headings = sheet.headings()
    roles = [_role(heading, wishes) for heading in headings]
    columns: dict[str, int] = {}
    for column, role in enumerate(roles):
        if role in columns and headings[column].casefold() == headings[columns[role]].casefold():
            cause = f"two columns are headed '{headings[column]}'"
            raise UserError(cause, "rename or remove one of them", sheet.header.place)
        if role and (role not in columns or key(headings[column]) == key(role) != key(headings[columns[role]])):
            columns[role] = column
    if "player" in columns:
        columns = {role: column for role, column in columns.items() if role not in ("first name", "last name")}
    if "name" in columns:
        spare = "character" if {"player", "first name"} & columns.keys() else "player"
        columns.setdefault("first name" if spare == "player" and "last name" in columns else spare, columns.pop("name"))

    read = {column: role for role, column in columns.items()}
    notes = []
    for column, heading in enumerate(headings):
        if role := read.get(column, ""):
            notes.append(f"column '{heading}' is {_MEANINGS.get(role, f'a wish for the {role}')}")
        elif roles[column]:
            notes.append(f"column '{heading}' is ignored, as another column gives the {roles[column]}")
        elif heading:
            notes.append(f"column '{heading}' is ignored")
        elif any(row[column] for row in sheet.rows):
            notes.append(f"column {column + 1} has no heading and is ignored")
    if not {"player", "first name", "last name", "character"} & columns.keys():
        notes.append("no column gives the players' names; head one 'Player' to have them printed")
    return columns, notes


def _signup(
    row: Row, columns: Mapping[str, int], wishes: Mapping[str, Sequence[str]], problems: list[Problem]
) -> SignUp:
    def cell(role: str) -> str:
        return row[columns[role]] if role in columns else ""

    def refuse(role: str, cause: str, remedy: str) -> None:
        problems.append(Problem(cause, remedy, Place(row.place.file, row.place.line, columns[role] + 1)))

    level = _LEVEL.fullmatch(cell("level"))
    if not level and not _OPEN.fullmatch(key(cell("level"))):
        refuse("level", f"the level '{cell('level')[:60]}' is not a whole number", "write one, or leave the cell empty")
    wished = {}
    for wish, allowed in wishes.items():
        typed = cell(wish)
        if known := [value for value in allowed if key(value) == key(typed)]:
            wished[wish] = typed if typed in known else known[0]
        elif not _OPEN.fullmatch(key(typed).removesuffix(key(wish))):
            refuse(wish, f"this game has no {wish} '{typed[:60]}'", suggest(typed[:60], allowed))
    player = cell("player") or f"{cell('first name')} {cell('last name')}".strip()
    return SignUp(row.place, player, cell("character"), whole(cell("table")), int(level[1]) if level else None, wished)
