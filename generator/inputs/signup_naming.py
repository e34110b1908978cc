"""A list's columns taken together: which of them name the players, and what the user is told."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.errors import Problem, UserError, doubt, note
from generator.inputs import signup_cells as cell
from generator.inputs.sheets import Sheet
from generator.inputs.signup_columns import GUESSED, ListColumn
from generator.inputs.signup_headings import IGNORE, NAMING, names_people, particular_named
from generator.phrases import phrases, plain
from generator.wording import Wording

# One column is read for each of these. For the others, a second column fills the gaps of the first.
_SINGLE = ("table", "slot", "day", "game", "scenario", "level", "role")
_NAMES_ALIKE = 0.8  # the share of a column's cells that must look like names, and differ


def without_false_header(sheet: Sheet, chosen: Mapping[str, str]) -> Sheet:
    """In a plain list of names, "Table 1" and "Waiting list" are titles, and Will is a player.

    Under tables that stand side by side, a row such as "Time, 10am, 2pm" is no header either.
    """
    for at, row in enumerate(sheet.above):
        if sheet.header and sum(map(cell.starts_as_table, row.cells)) > 1 and particular_named(sheet.header[0]):
            rows = [*sheet.above[at + 1 :], sheet.header, *sheet.rows]
            return replace(sheet, header=row, rows=rows, above=sheet.above[:at], notes=sheet.notes[:at])
    filled = [text for text in sheet.header.cells if text] if sheet.header else []
    if not sheet.header or len(filled) != 1 or any(plain(label) == plain(filled[0]) for label in chosen):
        return sheet
    is_title = any(cell.is_table(part) or cell.is_slot(part) for part in cell.title_parts(filled[0]))
    if is_title or (sheet.above and not names_people(filled[0])):
        return replace(sheet, header=None, rows=[*sheet.above, sheet.header, *sheet.rows], above=[], notes=[])
    return sheet


def has_caption(sheet: Sheet) -> bool:
    """Whether a list with no header starts with a line that names nobody, as one pasted from a chat does."""
    first, *others = (" ".join(row.cells).strip() for row in sheet.rows[:3])
    if sheet.header or not others or cell.LIST_MARK.match(first):
        return False
    return all(map(cell.LIST_MARK.match, others)) or first.endswith(":") or phrases("caption").occur(first)


def settled(sheet: Sheet, columns: list[ListColumn]) -> list[ListColumn]:
    """With rivals for one meaning set aside, and the players found by their cells if no heading has told."""
    ranked = sorted(columns, key=lambda column: (not _cells(sheet, column), column.rank))
    best = {column.meaning: column for column in reversed(ranked)}
    columns = [
        replace(column, meaning=IGNORE) if column.meaning in _SINGLE and column != best[column.meaning] else column
        for column in columns
    ]
    if any(column.meaning in NAMING for column in columns):
        return columns
    found = _names_by_cells(sheet, columns)
    return [replace(column, meaning="player", rank=GUESSED) if column == found else column for column in columns]


def _cells(sheet: Sheet, column: ListColumn) -> list[str]:
    return [row[column.index] for row in sheet.rows if row[column.index]]


def _twins(sheet: Sheet, columns: Sequence[ListColumn]) -> list[ListColumn]:
    """Those headed as an earlier one for players is, where some row has a different name in each."""
    first: dict[str, ListColumn] = {}
    twins = []
    for column in columns:
        if column.meaning == "player" and column.rank and column.heading:
            earlier = first.setdefault(column.heading.casefold(), column).index
            if any(row[earlier] and row[column.index] not in ("", row[earlier]) for row in sheet.rows):
                twins.append(column)
    return twins


def _names_by_cells(sheet: Sheet, columns: Sequence[ListColumn]) -> ListColumn | None:
    def has_names(column: ListColumn) -> bool:
        cells = _cells(sheet, column)
        names = {text for text in cells if cell.is_name(text) and len(text.split()) <= 5}
        return bool(cells) and len(names) >= _NAMES_ALIKE * len(cells)

    if not sheet.header:
        return _plain_list(sheet, columns)
    unread = (column for column in columns if column.meaning == IGNORE and column.rank == GUESSED)
    return next(filter(has_names, unread), None)


def _plain_list(sheet: Sheet, columns: Sequence[ListColumn]) -> ListColumn | None:
    """With no header, there may be only the names, their addresses and a running number."""
    running = [str(number) for number in range(1, len(sheet.rows) + 1)]
    telling = [column for column in columns if column.rank and column.meaning != "contact"]
    telling = [column for column in telling if len(running) < 3 or _cells(sheet, column) != running]
    if len(telling) == 1 and not any(";" in text or "\t" in text for text in _cells(sheet, telling[0])):
        return telling[0]
    if any(not column.rank for column in columns):
        return None
    remedy = Wording("put headings such as Player, Table and Level above the rows, or use {columns} 1=player")
    raise UserError("no heading is known, so the columns cannot be told apart", remedy, sheet.rows[0].place)


def column_notices(sheet: Sheet, columns: Sequence[ListColumn]) -> list[Problem]:
    """How each column is read."""
    naming = sorted((column for column in columns if column.meaning in NAMING), key=lambda column: column.rank)
    notices = [_notice(sheet, column, naming) for column in columns]
    for twin in _twins(sheet, columns):
        cause = f"two columns are headed '{twin.heading}', and the first is taken for the player"
        remedy = Wording("if the second names the character, use {columns} {number}=character", number=twin.index + 1)
        notices.append(doubt(cause, remedy, kind="column", subject=twin.label))
    if not naming and not any(column.meaning == "character" for column in columns):
        remedy = Wording('to have them printed, say which it is with {columns} "HEADING=player"')
        notices.append(doubt("no column gives the players' names", remedy, kind="no names"))
    return notices


def _notice(sheet: Sheet, column: ListColumn, naming: Sequence[ListColumn]) -> Problem:
    name = f"column '{column.heading}'" if column.heading else f"column {column.label}, which has no heading,"
    cause = f"{name} is {column.offered[column.meaning]}"
    if column in naming and not sheet.header and column.rank:
        first = sheet.rows[1 if has_caption(sheet) else 0][column.index]
        cause = f"there is no header, so every line from '{first[:60]}' on is a player"
    elif column in naming and column.rank == GUESSED:
        remedy = Wording('if it is not, use {columns} "{label}=ignore"', label=column.label)
        return doubt(f"{cause}, to judge by its cells", remedy, kind="column", subject=column.label)
    elif column.rank == GUESSED and column.meaning != IGNORE:
        cause += ", to judge by its cells"
    elif column in naming and column.rank > naming[0].rank and column.meaning != "players":
        cause += f", where '{naming[0].label}' is empty"
        if plain(column.heading) == "name" and plain(naming[0].heading) in ("player", "player name"):
            remedy = Wording('if it names the character, use {columns} "{label}=character"', label=column.label)
            return doubt(cause, remedy, kind="column", subject=column.label)
    return note(cause, kind="column", subject=column.label)
