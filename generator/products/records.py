"""Seeds, levels, and records as JSON."""

import json
import re
import secrets
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any, TypeAlias

from generator import limits
from generator.errors import UserError
from generator.formula import Row, Value, show
from generator.load.game import Game
from generator.load.loading import load_game

# Called with what is being done, how many are done and how many there are.
Progress: TypeAlias = Callable[[str, int, int], None]
GameLike: TypeAlias = Game | str | Path  # or its id, or its folder
JSON_FORMAT = 1


def as_game(game: GameLike) -> Game:
    return game if isinstance(game, Game) else load_game(game)


def counter(progress: Progress | None, doing: str, total: int) -> Callable[[int], None]:
    done = 0

    def advance(more: int) -> None:
        nonlocal done
        done += more
        if progress:
            progress(doing, min(done, total), total)

    return advance


def one_line(text: str, setting: str, most: int) -> str:
    text = unicodedata.normalize("NFC", text.encode(errors="replace").decode())
    if len(text) > most:
        raise UserError(f"the {setting} is longer than the limit of {most} characters", "shorten it", setting=setting)
    return text


def checked_title(title: Value) -> str:
    return one_line(show(title), "title", limits.TITLE_LENGTH)


def chosen_seed(seed: str | int | None) -> str:
    if seed is None or seed == "":
        return "".join(secrets.choice("bdfgklmnprstvz") + secrets.choice("aeiou") for _ in range(4))
    return one_line(str(seed), "seed", limits.SEED_LENGTH)


def numbers(text: str | int, setting: str, most: int) -> list[int]:
    """The numbers that a text such as "7,12-18" names, each from 1 to `most`."""
    found: dict[int, None] = {}
    for part in re.split(r"[,; ]+", re.sub(r" *[-–] *", "-", str(text).strip(", "))):
        ends = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)
        if not ends or not 1 <= int(ends[1]) <= int(ends[2] or ends[1]) <= most:
            remedy = f"give numbers from 1 to {most:,}, such as 1 or 1-{min(most, 4)}"
            raise UserError(f"{setting} cannot be '{part}'", remedy, setting=setting)
        found |= dict.fromkeys(range(int(ends[1]), int(ends[2] or ends[1]) + 1))
    return list(found)


def levels(game: Game, level: str | int | None) -> list[int]:
    return numbers(1 if level is None else level, "level", game.spec.levels)


def several(given: str | Sequence[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(given)


def plain(game: Game, record: Mapping[str, Value]) -> dict[str, Any]:
    """A drawn row appears as its name; a list's rows, and records within records, as objects."""

    def export(value: Any, name: str = "") -> Any:
        if isinstance(value, list):
            return [export(each) for each in value]
        if isinstance(value, Row):
            if name:
                return cells(value.cells) if name in game.nested else value.name
            return value.name if list(value.cells) == ["name"] else cells(value.cells)
        return float(value) if isinstance(value, Fraction) else value

    def cells(values: Mapping[str, Any]) -> dict[str, Any]:
        return {str(name): export(value, name) for name, value in values.items() if not name.startswith("_")}

    return cells(record)


def as_json(game: Game, seed: str, key: str, records: Sequence[Any], **more: Any) -> str:
    data = {"format": JSON_FORMAT, "game": game.id, "seed": seed, key: records, **more}
    return json.dumps(data, indent=2, ensure_ascii=False)
