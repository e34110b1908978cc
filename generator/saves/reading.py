"""A save's file as records, each with the places where it was typed."""

import os
from pathlib import Path

from generator import limits
from generator.errors import Place, UserError, suggest
from generator.files import read_text
from generator.formula import Row, Value, show
from generator.load.columns import read_number
from generator.load.reader import Map, Node, Scalar, Seq, parse_yaml
from generator.saves.save import FORMAT, SOURCE, RecordPlaces, Save, SaveKind
from generator.saves.scalars import shared, unquoted

_HEAD = ("format", "game", "seed", "options", "settings")
_ALWAYS_TEXT = ("name", "player", "image", "title", "character", "notes", SOURCE)
_NEVER_SAVES = (".pdf", ".csv", ".xlsx", ".json")
_HIGHEST_NUMBER = 999_999


class OtherSaveError(UserError):
    """The file is a save, but its records lie under one of `keys`."""

    def __init__(self, path: Path, kind: SaveKind, keys: list[str], misspelt: UserError) -> None:
        super().__init__(f"is not a saved {kind.product}", "", Place(str(path)), "file")
        self.problems = misspelt.problems
        self.keys = keys


class _Record(Map):
    """Stands in for a record's nodes, which take ten times the memory."""

    def __init__(self, node: Node) -> None:
        self.place = node.place
        self.record = mapping(node)
        self.places = RecordPlaces(node.place, {shared(key): each.place for key, each in _keyed(node).items()})


def read_save(path: Path, kind: SaveKind) -> Save:
    root = read_root(path, kind)
    known = (*_HEAD, kind.key, *kind.parts)
    if unknown := [name for name in root if name not in known]:
        error = UserError(f"unknown key '{unknown[0]}'", suggest(unknown[0], known), root[unknown[0]].place)
        raise OtherSaveError(path, kind, unknown, error)
    if kind.parts and root.keys().isdisjoint(kind.parts):
        raise OtherSaveError(path, kind, list(root), UserError(f"has no '{kind.parts[0]}'", "restore it", root.place))
    entries = root.get(kind.key)
    if not isinstance(entries, Seq) or not 0 < len(entries) <= limits.PIECES:
        cause = f"'{kind.key}' is not a list of 1 to {limits.PIECES:,}"
        raise UserError(cause, "restore it", (entries or root).place)
    read = [entry for entry in entries if isinstance(entry, _Record)]
    _check_numbers(read)
    pictures = [find_picture(entry.record, path.parent) for entry in read]
    return Save(
        kind=kind,
        game=str(root["game"]),
        seed=str(root["seed"]),
        options={str(name): str(choice) for name, choice in _keyed(root.get("options", Map())).items()},
        settings=mapping(root.get("settings", Map())),
        records=[entry.record for entry in read],
        pictures=frozenset(picture for picture in pictures if picture),
        places=[entry.places for entry in read],
        parts={name: _value(root[name]) for name in kind.parts if name in root},
        part_places={name: _places_in(root[name]) for name in kind.parts if name in root},
    )


def _places_in(part: Node) -> list[RecordPlaces]:
    entries = part if isinstance(part, Seq) else [_Record(part)]
    return [entry.places for entry in entries if isinstance(entry, _Record)]


def read_root(path: Path, kind: SaveKind) -> Map:
    """The file's keys, once it is known to be a save in a format that we read."""
    refusal = f"is not a saved {kind.product}", "give the .yaml file beside its PDF"
    if path.suffix.lower() in _NEVER_SAVES:
        raise UserError(*refusal, Place(str(path)), "file", kind="not a save")
    root = parse_yaml(read_text(path, limits.SAVE_BYTES), str(path), _Record)
    if not isinstance(root, Map) or not {"format", "game", "seed"} <= root.keys():
        raise UserError(*refusal, root.place, "file", kind="not a save")
    if root["format"] != str(FORMAT):
        cause = f"this save has format {show(_value(root['format']))}, and this release reads format {FORMAT}"
        raise UserError(cause, "upgrade rulepress", root["format"].place)
    return root


def find_picture(record: dict[str, Value], folder: Path) -> Path | None:
    """Give the record's `image` its full path, if it is named from the folder of the user's file."""
    image = show(record.get("image"))
    if not image or not os.path.isfile(folder / image):  # noqa: PTH113, as Path may raise
        return None
    path = (folder / image).resolve()
    record["image"] = str(path)
    return path


def _check_numbers(entries: list[_Record]) -> None:
    seen: set[int] = set()
    for entry in entries:
        number = read_number(show(entry.record.get("number")))
        if not isinstance(number, int) or number in seen or not 0 < number <= _HIGHEST_NUMBER:
            raise UserError("this record has no `number` of its own", "give it one that no other has", entry.place)
        entry.record["number"] = number
        seen.add(number)


def _keyed(node: Node) -> Map:
    if node == "":
        return Map()
    if not isinstance(node, Map):
        raise UserError("names with their values are wanted here", "write `name: value`", node.place)
    return node


def mapping(node: Node) -> dict[str, Value]:
    values: dict[str, Value] = {}
    for name, each in _keyed(node).items():
        is_text = name in _ALWAYS_TEXT and isinstance(each, Scalar)
        values[shared(name)] = shared(str(each)) if is_text else _value(each)
    return values


def _value(node: Node) -> Value:
    if isinstance(node, _Record):
        return Row(node.record)
    if isinstance(node, Seq):
        return [_value(each) for each in node]
    if isinstance(node, Map):
        return Row(mapping(node))
    if len(node) > limits.TEXT_LENGTH:
        raise UserError(f"a text is longer than the limit of {limits.TEXT_LENGTH:,}", "shorten it", node.place)
    return shared(node) if node.quoted else unquoted(node)
