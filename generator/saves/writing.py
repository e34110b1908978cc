"""A save as YAML that people can edit."""

import os
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path
from typing import Any

import yaml

from generator.formula import Row, Value, show
from generator.saves.events import EVENT
from generator.saves.save import FORMAT, Save
from generator.saves.scalars import needs_quotes

_TEXT = "tag:yaml.org,2002:str"


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: Any, text: str) -> Any:
    return dumper.represent_scalar(_TEXT, str(text), "'" if needs_quotes(text) else None)


_Dumper.add_multi_representer(str, _text)
_Dumper.add_representer(str, _text)
_Dumper.add_representer(Fraction, lambda dumper, value: dumper.represent_scalar(_TEXT, str(value)))
_Dumper.add_representer(Row, lambda dumper, row: dumper.represent_dict(row.cells))


def save_text(save: Save, folder: Path) -> str:
    """Pictures are named from `folder`, so that they can travel with the save."""
    head = {
        "format": FORMAT,
        "game": save.game,
        "seed": save.seed,
        "options": dict(save.options),
        "settings": dict(save.settings),
    }
    arguments = "FILE" if save.kind == EVENT else "GAME --from FILE"
    about = f"# Edit this as you like, and print it with `rulepress {save.kind.product} {arguments}`.\n"
    records = "\n".join(dump([_portable(record, folder)]) for record in save.records)
    parts = "".join(_part_text(name, part) for name, part in save.parts.items())
    return f"{about}{dump(head, compact=False)}{parts}{save.kind.key}:\n{records}"


def _part_text(name: str, part: Value) -> str:
    if isinstance(part, list):
        return f"{name}:\n" + "".join(dump([record]) + "\n" for record in part)
    return dump({name: part}) + "\n"


def dump(data: Any, compact: bool = True) -> str:
    flow = None if compact else False
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=116, default_flow_style=flow)


def lists_last(record: Mapping[str, Value]) -> dict[str, Value]:
    """So that a reader finds the numbers next to the name."""
    return dict(sorted(record.items(), key=lambda pair: isinstance(pair[1], list)))


def _portable(record: Mapping[str, Value], folder: Path) -> dict[str, Value]:
    portable = lists_last(record)
    image = Path(show(record.get("image")))
    if image.is_absolute():
        portable["image"] = os.path.relpath(image, folder.resolve())
    return portable
