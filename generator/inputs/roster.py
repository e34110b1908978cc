"""A sign-up list: who plays what, where they sit and what they wish for."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from generator import limits
from generator.engine.wish_fields import Lexicon
from generator.errors import Place, Problem, UserError, doubt, note, suggest
from generator.files import is_save
from generator.inputs import signup_cells as cell
from generator.inputs.sheets import WORKBOOKS, Sheet, read_sheets, refuse_foreign, too_many
from generator.inputs.signup import EntryReader, SignUp
from generator.inputs.signup_columns import ColumnReader, ListColumn
from generator.inputs.signup_games import Shelf
from generator.inputs.signup_headings import heading_rank, names_column
from generator.inputs.signup_naming import column_notices, settled, without_false_header
from generator.inputs.signup_people import each_once, left_out, standing, unannotated, who
from generator.inputs.signup_playing import game_named, with_games
from generator.inputs.signup_rows import Entry, RowReader
from generator.inputs.signup_tables import with_tables_settled
from generator.inputs.signup_titles import said_in_title
from generator.wording import Wording, counted, listing

_LEFT_OUT = {
    "cancelled": "as cancelled",
    "waitlisted": "as waitlisted",
    "not_playing": "as not playing",
    "referee": "as referees, who need no character",
}


@dataclass(frozen=True)
class Roster:
    """`referees` are the rows that say who runs a table, or what is played at it."""

    signups: list[SignUp]
    referees: list[SignUp]
    columns: list[ListColumn]
    notices: list[Problem]


def read_roster(
    path: Path, shelf: Shelf, columns: Mapping[str, str] | None = None, saved: Mapping[str, str] | None = None
) -> Roster:
    """`columns` has the user's own meaning for some headings. So has `saved`, for a list that may have had others."""
    refuse_foreign(path, "CSV or .xlsx")
    if is_save(path):
        remedy = Wording("give it as {file}, and a spreadsheet as the list")
        raise UserError("is a save, not a sign-up list", remedy, Place(str(path)), "roster")
    return _Reader(path, shelf, columns or {}, saved or {}).roster()


class _Reader:
    def __init__(self, path: Path, shelf: Shelf, typed: Mapping[str, str], saved: Mapping[str, str]) -> None:
        self.path = path
        self.place = Place(str(path))
        self.shelf = shelf
        self.typed = typed
        self.chosen = {**typed, **saved, **typed}  # the first that names a column counts
        self.notices: list[Problem] = []
        self.rank = cache(self._rank)

    def roster(self) -> Roster:
        entries: list[Entry] = []
        columns: dict[str, ListColumn] = {}
        sheets = self._sheets()
        self._refuse_unknown_headings(sheets)
        for sheet in sheets:
            read = self._columns(sheet)
            columns = {column.label: column for column in read} | columns
            tab = said_in_title(sheet.name, self.shelf) if len(sheets) > 1 else {}
            for entry in RowReader(sheet, read, self.shelf, self.notices).entries(tab):
                entries.append(unannotated(entry, self._lexicons()))
        if len(entries) > limits.PIECES:
            raise too_many(self.place, "sign-ups")
        entries = with_tables_settled(entries, self.shelf)
        self._check_encoding(entries)
        has_names = any(entry.name for entry in entries)
        players, referees = self._sorted_out(
            each_once(with_games(entries, self.shelf, self.place, self.notices), self.notices), has_names
        )
        signups = [self._signup(entry, self.notices) for entry in players]
        if not signups:
            nobody = Problem("has nobody left to play", "add a row for each player", self.place)
            raise UserError.of([*(each for each in self.notices if each.kind == "left out"), nobody], "roster")
        notices = list(dict.fromkeys(self.notices))
        return Roster(signups, [self._signup(entry, []) for entry in referees], list(columns.values()), notices)

    def _rank(self, text: str) -> int:
        if any(names_column(label, text, -1) for label in self.chosen):
            return 4
        return heading_rank(text, list(self.shelf.lexicons.values()))

    def _sheets(self) -> list[Sheet]:
        """The one with the best header; or all that are named for a slot, a table or a game."""
        sheets = [without_false_header(sheet, self.chosen) for sheet in read_sheets(self.path, self.rank)]
        if not sheets:
            raise UserError("is empty", "give it a header such as 'Player', then a row for each", self.place)
        if not any(sheet.rows for sheet in sheets):
            raise UserError("has a header but no sign-ups", "add a row for each player", self.place)
        filled = [sheet for sheet in sheets if sheet.rows]
        titled = [sheet for sheet in filled if said_in_title(sheet.name, self.shelf)]
        read = [sheet for sheet in titled if "standing" not in said_in_title(sheet.name, self.shelf)]
        if len(read) < 2:
            others = [sheet for sheet in filled if sheet not in titled or sheet in read] or filled
            read = [max(others, key=lambda sheet: sum(map(self.rank, sheet.headings())))]
        for sheet in sheets:
            if sheet not in read:
                is_alike = sheet.rows and sheet.headings() == read[0].headings() and sheet not in titled
                cause = f"sheet '{sheet.name}' is not read, only {listing(repr(each.name) for each in read)}"
                remedy = "name each sheet for its slot or its table to have them all read"
                self.notices.append(doubt(cause, remedy, kind="sheet") if is_alike else note(cause, kind="sheet"))
        return read

    def _refuse_unknown_headings(self, sheets: Sequence[Sheet]) -> None:
        headings: list[tuple[int, str]] = []
        for sheet in sheets:
            headings += enumerate(sheet.headings() or [""] * max(len(row.cells) for row in sheet.rows))
        for label in self.typed:
            if not any(names_column(label, heading, index) for index, heading in headings):
                known = [heading or str(index + 1) for index, heading in headings]
                raise UserError(f"has no column '{label}'", suggest(label, known), self.place, "columns")

    def _columns(self, sheet: Sheet) -> list[ListColumn]:
        """They are read twice, as the games that the list names say which headings are wishes and values."""
        if overflows := [problem for row in sheet.rows if (problem := sheet.overflow(row))]:
            raise UserError.of(overflows)
        columns = settled(sheet, ColumnReader(sheet, self.shelf, self._lexicons(), self.chosen).columns())
        if not self.shelf.alone:
            tab = said_in_title(sheet.name, self.shelf)
            for entry in RowReader(sheet, columns, self.shelf, []).entries(tab):
                if game := game_named(entry, self.shelf):
                    self.shelf.lexicon(game)
        reader = ColumnReader(sheet, self.shelf, self._lexicons(), self.chosen)
        reader.refuse_unknown_meanings()
        columns = settled(sheet, reader.columns())
        self.notices += (note(text) for text in sheet.notes)
        self.notices += column_notices(sheet, columns)
        return columns

    def _lexicons(self) -> list[Lexicon]:
        return list(self.shelf.lexicons.values())

    def _sorted_out(self, entries: list[Entry], has_names: bool) -> tuple[list[Entry], list[Entry]]:
        """The players, and the entries that tell of a table's referee. All that is left out is named."""
        players, referees, empty = [], [], []
        apart: dict[str, list[Entry]] = {why: [] for why in _LEFT_OUT}
        orders = Counter(entry["order"] for entry in entries if entry["order"])
        for entry in entries:
            if (why := standing(entry)) in apart:
                apart[why].append(entry)
            elif entry.name or _is_for_someone(entry, has_names):
                players.append(entry)
                self._check_player(entry, why == "unsure", has_names)
                self._check_guests(entry, orders[entry["order"]])
            else:
                empty.append(entry)
        for reason, its_entries in apart.items():
            self.notices += left_out(its_entries, _LEFT_OUT[reason])
        if empty:
            lines = ", ".join(dict.fromkeys(str(entry.place.line) for entry in empty))
            cause = f"nobody is named on {'line' if len(empty) == 1 else 'lines'} {lines}, so no sheet is made there"
            self.notices.append(note(cause, "", self.place, kind="left out"))
        referees = [replace(entry, cells=entry.cells | {"referee": entry.name}) for entry in apart["referee"]]
        referees += (entry for entry in empty if entry["referee"] and entry["table"])
        return players, [entry for entry in referees if entry["plays"]]

    def _check_player(self, entry: Entry, is_unsure: bool, has_names: bool) -> None:
        def tell(cause: str, remedy: str) -> None:
            self.notices.append(doubt(cause, remedy, entry.place, kind="player", subject=entry.name))

        if is_unsure:
            tell(f"{who(entry)} may not be coming, but gets a sheet", "write 'cancelled' to leave them out")
        if entry.is_buyers_name:
            tell(f"this ticket names only its buyer, {entry.name[:60]}, whose name is printed", "write the player's in")
        if has_names and not entry.name and not entry["character"]:
            tell("this row has no player's name, so its sheet has none", "write one in, or delete the row")
        if re.search(r"\w (?:&|and|\+) \w", entry.name):
            tell(f"'{entry.name[:60]}' may be two people, but gets one sheet", "give each a row")

    def _check_guests(self, entry: Entry, rows_of_order: int) -> None:
        """Some services give a row for each ticket, and some one for each order."""
        more_tickets = (cell.number_in(entry["quantity"]) or 1) - 1 if rows_of_order < 2 else 0
        guests = cell.number_in(entry["guests"]) or more_tickets
        if guests > 0:
            cause = f"{entry.name[:60]} brings {counted(guests, 'guest')}, for whom no sheet is made"
            self.notices.append(
                note(cause, "add a row for each who plays", entry.place, kind="guest", subject=entry.name)
            )

    def _signup(self, entry: Entry, notices: list[Problem]) -> SignUp:
        return EntryReader(entry, self.shelf.lexicon(entry["plays"]), notices).signup()

    def _check_encoding(self, entries: Sequence[Entry]) -> None:
        """Such a file does not say which alphabet it uses, so only its owner can tell whether it was read right."""
        accented = [entry for entry in entries if not entry.name.isascii()]
        if not accented or self.path.suffix.lower() in WORKBOOKS or not _is_windows_text(self.path):
            return
        odd = [
            entry
            for entry in accented
            if any(not (each.isascii() or each.isalpha() or each in "’–") for each in entry.name)
        ]
        shown = (odd or accented)[0]
        cause = f"the file is not UTF-8, so it is read as Western European text, and this name as '{shown.name[:60]}'"
        remedy = "if that is wrong, save the list again as 'CSV UTF-8' or as .xlsx"
        self.notices.append((doubt if odd else note)(cause, remedy, shown.place, kind="encoding", subject=shown.name))


def _is_windows_text(path: Path) -> bool:
    data = limits.read_bytes(path)
    return b"\0" not in data and data.decode(errors="ignore").encode() != data


def _is_for_someone(entry: Entry, has_names: bool) -> bool:
    """A row with no name still wants a sheet if it says anything of a person. Otherwise it is an empty chair."""
    personal = [entry["character"], entry["contact"], *(text for _, text in entry.asked)]
    if not has_names:
        personal += (entry["table"], entry["level"], entry["timestamp"], entry["order"])
    return not all(map(cell.is_blank, personal))
