"""The foes of a file, or of every file in a folder, ready for a game."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator import limits
from generator.errors import Place, UserError, doubt, note
from generator.files import is_save
from generator.inputs.foes.armour import scale_of
from generator.inputs.foes.book import SUFFIXES, TEXTS, read_book
from generator.inputs.foes.entry import Findings, FoeEntry
from generator.inputs.foes.fields import Fields
from generator.inputs.foes.names import unshouted
from generator.inputs.foes.oldstyle import old_style
from generator.inputs.sheets import too_many
from generator.wording import Wording, counted, listing

_FOLDER_FILES = 2 * limits.PIECES
_FOLDER_BYTES = 5 * limits.FILE_BYTES
_A_BOOK = 5  # a file with fewer foes counts AC as the other small files in its folder do


@dataclass(frozen=True)
class ReadFoe:
    entry: FoeEntry
    folder: Path  # that its picture is named from
    values: dict[str, Any]


@dataclass
class Bestiary(Findings):
    foes: list[ReadFoe] = field(default_factory=list)


def read_foes(path: Path, fields: Fields) -> Bestiary:
    bestiary = Bestiary()
    books = _read_folder(path, fields, bestiary) if path.is_dir() else {path: read_book(path, fields)}
    if sum(len(book.entries) + len(book.errors) for book in books.values()) > limits.PIECES:
        raise too_many(Place(str(path)), "foes")
    small = [entry for book in books.values() if len(book.entries) < _A_BOOK for entry in book.entries]
    usual = scale_of(small, fields.ascending_ac, Place(str(path)), bestiary.notices)
    for file, book in books.items():
        bestiary.errors += book.errors
        bestiary.notices += book.notices
        scale = usual
        if len(book.entries) >= _A_BOOK:
            scale = scale_of(book.entries, fields.ascending_ac, Place(str(file)), bestiary.notices)
        for entry in book.entries:
            entry.name = unshouted(entry.name)
            if entry.own and entry.name:
                entry.own["name"] = entry.name
            with bestiary.reading(entry.place, entry.name):
                values = entry.own if entry.own is not None else old_style(entry, scale, bestiary.notices)
                bestiary.foes.append(ReadFoe(entry, file.parent, values))
    if not bestiary.foes and not bestiary.errors:
        remedy = "give each a row, or a stat block such as 'Orc: HD 1; AC 6; Atk 1 spear (1d6); Move 9'"
        raise UserError("holds no foes", remedy, Place(str(path)))
    _tell_of_prose(books, path, bestiary)
    _tell_what_is_left_off(path, bestiary)
    for heading in fields.unmet.values():
        remedy = Wording("check its spelling in {columns}")
        bestiary.notices.append(doubt(f"no column is headed '{heading}'", remedy, Place(str(path)), kind="column"))
    return bestiary


def _read_folder(folder: Path, fields: Fields, bestiary: Bestiary) -> dict[Path, Findings]:
    """A folder also holds indexes and settings, so a file with no foes is no error."""
    books: dict[Path, Findings] = {}
    empty = []
    count = 0
    for file in _files_in(folder):
        try:
            book = read_book(file, fields)
        except UserError as error:
            bestiary.notices.append(doubt(f"passed over {error.problems[0]}", kind="skipped", subject=file.name))
            continue
        if book.entries or (book.errors and file.suffix.lower() in TEXTS):
            books[file] = book
        else:
            empty.append(file.relative_to(folder))
        count += len(book.entries)
        if count > limits.PIECES:
            raise too_many(Place(str(folder)), "foes")
    if empty:
        bestiary.notices.append(note(f"no foes were found in {listing(empty)}", "", Place(str(folder)), kind="prose"))
    return books


def _files_in(folder: Path) -> list[Path]:
    files = []
    size = 0
    for file in folder.rglob("*"):
        is_hidden = any(part.startswith(".") or part == "node_modules" for part in file.relative_to(folder).parts)
        if is_hidden or file.suffix.lower() not in SUFFIXES or not file.is_file():
            continue
        files.append(file)
        size += file.stat().st_size
        if len(files) > _FOLDER_FILES or size > _FOLDER_BYTES:
            most = f"{_FOLDER_FILES:,} files or {_FOLDER_BYTES // limits.MEGABYTE} MB"
            raise UserError(f"holds more than the limit of {most}", "name a folder within it", Place(str(folder)))
    return sorted((file for file in files if not is_save(file)), key=lambda file: str(file).casefold())


def _tell_what_is_left_off(path: Path, bestiary: Bestiary) -> None:
    labels = {meaning: label for foe in bestiary.foes for meaning, label in foe.entry.left_off.items()}
    if labels:
        cause = f"left off the cards, and kept in the save: {listing(labels)}"
        remedy = Wording('{columns} "{label}=text" prints one', label=next(iter(labels.values())))
        bestiary.notices.append(note(cause, remedy, Place(str(path)), kind="left off"))


def _tell_of_prose(books: dict[Path, Findings], path: Path, bestiary: Bestiary) -> None:
    wordy = {file: book.prose for file, book in books.items() if book.prose}
    if not path.is_dir():
        places = [", ".join(map(str, lines[:12])) for lines in wordy.values()]
    else:
        places = [f"{file.name} from line {lines[0]}" for file, lines in wordy.items()]
    count = sum(map(len, wordy.values()))
    if count:
        more = ", …" if count > 12 and not path.is_dir() else ""
        cause = f"passed over as prose: {counted(count, 'line')} ({listing(places)}{more})"
        bestiary.notices.append(note(cause, "", Place(str(path)), kind="prose"))
