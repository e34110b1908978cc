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
from generator.load.merge import is_save
from generator.load.reader import Map, Node, Scalar, Seq, read_yaml

FORMAT = 1
KEYS = {"characters": "pack", "foes": "deck"}
_ALWAYS_TEXT = ("name", "player", "image")
_TYPED = re.compile(r"-?(0|[1-9][0-9]{0,15})|-?[0-9]{1,1300}/[1-9][0-9]{0,1300}|-?[0-9]{1,15}\.[0-9]{0,9}[1-9]")
_WORDS: dict[str, Value] = {"true": True, "false": False, "null": None}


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
    return path.suffix.lower() in (".yaml", ".yml") and path.is_file() and is_save(path)


def read_save(path: Path, key: str) -> Save:
    root = read_yaml(path, limits.SAVE_BYTES)
    if not isinstance(root, Map) or not {"format", "game", "seed"} <= root.keys():
        raise UserError(f"is not a saved {KEYS[key]}", "give the .yaml file beside its PDF", root.place)
    if root["format"] != str(FORMAT):
        cause = f"this save has format {root['format']}, and we read {FORMAT}"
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
        if (image := show(record.get("image"))) and os.path.isfile(path.parent / image):  # noqa: PTH113
            record["image"] = str((path.parent / image).resolve())
    options = {name: str(choice) for name, choice in _keyed(root.get("options", Map())).items()}
    settings = _mapping(root.get("settings", Map()))
    return Save(key, str(root["game"]), str(root["seed"]), options, settings, records, list(entries))


def _keyed(node: Node) -> Map:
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
        return number.numerator if number.denominator == 1 else number
    return str(node) if node.quoted else _WORDS.get(node, str(node))


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: Any, text: str) -> Any:
    return dumper.represent_scalar("tag:yaml.org,2002:str", str(text), "'" if _TYPED.fullmatch(text) else None)


_Dumper.add_multi_representer(str, _text)
_Dumper.add_representer(str, _text)
_Dumper.add_representer(Fraction, lambda dumper, value: dumper.represent_scalar("tag:yaml.org,2002:str", str(value)))
_Dumper.add_representer(Row, lambda dumper, row: dumper.represent_dict(row.cells))


def save_text(save: Save, folder: Path) -> str:
    """Pictures are named from `folder`, so that they can travel with the save."""

    def dump(data: Any, flow: bool | None) -> str:
        return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=116, default_flow_style=flow)

    def portable(record: dict[str, Value]) -> dict[str, Value]:
        image = Path(show(record.get("image")))
        return record | {"image": os.path.relpath(image, folder)} if image.is_absolute() else record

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
