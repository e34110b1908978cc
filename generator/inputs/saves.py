"""Saved packs and decks: readable YAML that holds whole rows, so that it prints without the tables."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

import yaml

from generator import limits
from generator.errors import Place, UserError, suggest
from generator.formula import Row, Value, show
from generator.load.reader import Map, Node, Scalar, Seq, read_yaml

FORMAT = 1
KEYS = {"characters": "pack", "foes": "deck"}
_ALWAYS_TEXT = ("name", "player", "image", "title", "character", "notes")
_TYPED = re.compile(r"-?(0|[1-9][0-9]{0,15})|-?[0-9]{1,1300}/[1-9][0-9]{0,1300}|-?[0-9]{1,15}\.[0-9]{0,9}[1-9]")
_WORDS: dict[str, Value] = {"true": True, "false": False, "null": None, "~": None}
_HEAD = [re.compile(rb"(?:^|[\r\n])(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?%s *:" % key) for key in (b"game", b"seed")]


@dataclass(frozen=True)
class Save:
    """`key` is characters or foes. `settings` are the arguments that a reprint or a new roll takes up again."""

    key: str
    game: str
    seed: str
    options: Mapping[str, str]
    settings: Mapping[str, Value]
    records: list[dict[str, Value]]
    places: list[Node] = field(default_factory=list, compare=False)


def looks_saved(path: Path) -> bool:
    """Its keys may come in any order, as a program that has edited it may sort them."""
    if path.suffix.lower() not in (".yaml", ".yml") or not path.is_file():
        return False
    data = limits.read_bytes(path, limits.SAVE_BYTES).replace(b"\0", b"")
    return all(key.search(data) for key in _HEAD)


def read_save(path: Path, key: str) -> Save:
    if path.suffix.lower() in (".pdf", ".csv", ".xlsx", ".json"):
        remedy = "give the .yaml file beside its PDF" + "; a sign-up list goes after --roster" * (key == "characters")
        raise UserError(f"is not a saved {KEYS[key]}", remedy, Place(str(path)), "file")
    root = read_yaml(path, limits.SAVE_BYTES)
    if not isinstance(root, Map) or not {"format", "game", "seed"} <= root.keys():
        raise UserError(f"is not a saved {KEYS[key]}", "give the .yaml file beside its PDF", root.place)
    if root["format"] != str(FORMAT):
        cause = f"this save has format {show(_value(root['format']))}, and this release reads format {FORMAT}"
        raise UserError(cause, "upgrade rulepress", root["format"].place)
    if key not in root and (other := next((each for each in KEYS if each in root), None)):
        raise UserError(f"is a saved {KEYS[other]}", f"print it with `rulepress {KEYS[other]}`", Place(str(path)))
    known = ("format", "game", "seed", "options", "settings", key)
    for unknown in (name for name in root if name not in known):
        raise UserError(f"unknown key '{unknown}'", suggest(unknown, known), root[unknown].place)
    entries = root.get(key)
    if not isinstance(entries, Seq) or not 0 < len(entries) <= limits.PIECES:
        raise UserError(f"'{key}' is not a list of 1 to {limits.PIECES:,}", "restore it", (entries or root).place)
    records = [_mapping(entry) for entry in entries]
    for record in records:
        find_picture(record, path.parent)
    options = {name: str(choice) for name, choice in _keyed(root.get("options", Map())).items()}
    settings = _mapping(root.get("settings", Map()))
    return Save(key, str(root["game"]), str(root["seed"]), options, settings, records, list(entries))


def find_picture(record: dict[str, Value], folder: Path) -> None:
    """Give the record's `image` its full path, if it is named from the folder of the user's file."""
    if (image := show(record.get("image"))) and os.path.isfile(folder / image):  # noqa: PTH113, as Path may raise
        record["image"] = str((folder / image).resolve())


def _keyed(node: Node) -> Map:
    if node == "":
        return Map()
    if not isinstance(node, Map):
        raise UserError("names with their values are wanted here", "write `name: value`", node.place)
    return node


def _mapping(node: Node) -> dict[str, Value]:
    return {
        str(name): str(each) if name in _ALWAYS_TEXT and isinstance(each, Scalar) else _value(each)
        for name, each in _keyed(node).items()
    }


def _value(node: Node) -> Value:
    if isinstance(node, Seq):
        return [_value(each) for each in node]
    if isinstance(node, Map):
        return Row(_mapping(node))
    if len(node) > limits.TEXT_LENGTH:
        raise UserError(f"a text is longer than the limit of {limits.TEXT_LENGTH:,}", "shorten it", node.place)
    if not node.quoted and _TYPED.fullmatch(node):
        number = Fraction(node)
        if abs(number) <= limits.NUMBER:
            return number.numerator if number.denominator == 1 else number
    return str(node) if node.quoted else _WORDS.get(node.lower(), str(node))


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: Any, text: str) -> Any:
    is_typed = _TYPED.fullmatch(text) or text.lower() in _WORDS
    return dumper.represent_scalar("tag:yaml.org,2002:str", str(text), "'" if is_typed else None)


_Dumper.add_multi_representer(str, _text)
_Dumper.add_representer(str, _text)
_Dumper.add_representer(Fraction, lambda dumper, value: dumper.represent_scalar("tag:yaml.org,2002:str", str(value)))
_Dumper.add_representer(Row, lambda dumper, row: dumper.represent_dict(row.cells))


def lists_last(record: Mapping[str, Value]) -> dict[str, Value]:
    """So that a reader finds the numbers next to the name."""
    return dict(sorted(record.items(), key=lambda pair: isinstance(pair[1], list)))


def save_text(save: Save, folder: Path) -> str:
    """Pictures are named from `folder`, so that they can travel with the save."""

    def dump(data: Any, flow: bool | None) -> str:
        return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=116, default_flow_style=flow)

    def portable(record: dict[str, Value]) -> dict[str, Value]:
        image, record = Path(show(record.get("image"))), lists_last(record)
        return record | {"image": os.path.relpath(image, folder.resolve())} if image.is_absolute() else record

    head = {"format": FORMAT, "game": save.game, "seed": save.seed, "options": dict(save.options)}
    about = f"# Edit this as you like, and print it with `rulepress {KEYS[save.key]} GAME --from FILE`.\n"
    records = "\n".join(dump([portable(record)], None) for record in save.records)
    return f"{about}{dump(head | {'settings': dict(save.settings)}, False)}{save.key}:\n{records}"


def same_records(path: Path, save: Save) -> bool:
    """Whether the file holds these records and no others."""
    try:
        return save_text(replace(save, records=read_save(path, save.key).records), Path()) == save_text(save, Path())
    except UserError:
        return False
