"""A JSON or YAML bestiary as entries of plain text, lists and dicts, each with its place."""

import json
import re
import unicodedata
from typing import Any

from generator import limits
from generator.errors import Place, UserError
from generator.inputs.foes.words import meaning_of
from generator.inputs.sheets import key, too_many, visible, whole
from generator.load.reader import Map, Scalar, parse_yaml

_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[{}\[\]\n]')


def read_entries(text: str, file: str, is_json: bool, as_one: bool = False) -> list[tuple[Place, str, Any]]:
    """Each entry's place, the name that it is filed under (if any) and its value. `as_one` takes a mapping whole."""
    root = _parse_json(text, file) if is_json else parse_yaml(text, file)
    if isinstance(root, dict):
        root = [root] if as_one else _unwrapped(root)
    start = getattr(root, "place", Place(file))
    if isinstance(root, dict):
        return [
            (getattr(name, "place", getattr(value, "place", start)), _text(name), _bare(value))
            for name, value in root.items()
        ]
    if isinstance(root, list):
        return [(getattr(value, "place", start), "", _bare(value)) for value in root if _bare(value) is not None]
    remedy = "write a list of foes, or a mapping of names to foes; stat blocks go in a .txt file"
    raise UserError("holds no list of foes", remedy, Place(file))


def _unwrapped(root: dict[str, Any]) -> Any:
    """The list or mapping of foes within a document, which may also be one foe alone."""
    wrappers = [name for name in root if key(name) == "foes"]
    for name, value in root.items():
        if (meaning_of(name) == "name" or key(name) == "bestiary") and isinstance(value, list | dict):
            wrappers.append(name)
    if wrappers:
        return root[wrappers[0]]
    if any(meaning_of(name) in ("name", "hd") and isinstance(value, str) for name, value in root.items()):
        return [root]
    lists = [value for value in root.values() if isinstance(value, list)]
    keys = [meaning_of(name) for value in root.values() if isinstance(value, dict) for name in value]
    if len(lists) == 1 and not {"hd", "level", "hp", "ac"} & set(keys):  # beside a title or a licence
        return lists[0]
    return root


def _bare(node: Any) -> Any:
    """Without places; None for a null or an empty text, which lists and dicts leave out."""
    if isinstance(node, dict):
        return {_text(name): bare for name, value in node.items() if (bare := _bare(value)) is not None}
    if isinstance(node, list):
        return [bare for value in node if (bare := _bare(value)) is not None]
    if isinstance(node, bool):
        return str(node).lower()
    if node is None or (isinstance(node, Scalar) and not node.quoted and node in ("~", "null", "Null", "NULL")):
        return None
    return _text(node) or None


def _text(text: str) -> str:
    # JSON's escapes can spell half a surrogate pair, which no later stage could write.
    return unicodedata.normalize("NFC", visible(text).encode(errors="replace").decode()).strip()


def _parse_json(text: str, file: str) -> Any:
    closed: list[int] = []  # the first line of each object
    opened: list[int] = []
    children = [0]
    line = 1
    for token in _JSON_TOKEN.finditer(text):
        if token[0] == "\n":
            line += 1
        elif token[0] in "{[":
            children[-1] += 1
            if children[-1] > limits.PIECES:
                raise too_many(Place(file), "foes")
            opened.append(line)
            children.append(0)
            if len(opened) > limits.NESTING:
                raise UserError(f"is nested deeper than the limit of {limits.NESTING}", "flatten it", Place(file, line))
        elif token[0] in "}]" and opened:
            children.pop()
            start = opened.pop()
            if token[0] == "}":
                closed.append(start)
    lines = iter(closed)  # json builds each object as it closes

    def mapping(pairs: list[tuple[str, Any]]) -> Map:
        result = Map()
        result.place = Place(file, next(lines, 0))
        for name, value in pairs:
            if name in result:
                raise UserError(f"the key '{name}' is repeated", "rename or remove one of them", result.place)
            result[name] = value
        return result

    try:
        return json.loads(
            text, object_pairs_hook=mapping, parse_int=str, parse_float=whole, parse_constant=str, strict=False
        )
    except json.JSONDecodeError as error:
        place = Place(file, error.lineno, error.colno)
        raise UserError(
            f"this is not valid JSON ({error.msg})", "check the commas, quotes and brackets", place
        ) from None
