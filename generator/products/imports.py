"""A user's bestiary as entries that the game can make into foes."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from generator.engine.foes import FoeRecipe
from generator.engine.run import Values
from generator.errors import Problem, UserError, doubt, note
from generator.formula import Row, Value, listed, show
from generator.inputs.bestiary import read_foes
from generator.inputs.notation import sentence
from generator.load.columns import read_cells
from generator.load.game import Game
from generator.saves.reading import find_picture
from generator.saves.typed import as_kind, drawn_rows


def imported(game: Game, path: Path, ascending_ac: bool, skip_bad: bool, notices: list[Problem]) -> list[FoeRecipe]:
    fields = list(dict.fromkeys([*game.procedure("stat_block").fields, "name", "image"]))
    found = read_foes(path, fields, game.spec.foes.needs or fields[:-1], ascending_ac)
    entries, problems = [], list(found.problems)
    rows = drawn_rows(game, "foe") if "foe" in game.procedures else {}
    for each in found.entries:
        try:
            values = _old_style(each.values) if each.old_style else _own_fields(game, each.values, rows)
            _find_picture(game, values, path.parent)
            entry = FoeRecipe(values, "convert" if each.old_style else "stat_block")
            entry.make(game, "trial")
            entries.append(entry)
            if not each.old_style and (empty := [name for name in game.spec.foes.needs if name not in values]):
                found.notes.append(
                    f"{each.place}: {entry.name[:60]} has no {', '.join(empty)}, so the game fills it in"
                )
        except UserError as error:
            name = str(each.values.get("name", ""))[:60]
            problems += (
                Problem(f"{name}: " * bool(name) + fault.cause, fault.remedy, each.place) for fault in error.problems
            )
    problems.sort(key=lambda problem: problem.place.line if problem.place else 0)
    if problems and not (skip_bad and entries):
        others = f"{len(entries):,} other foe{'s' * (len(entries) > 1)} can be read"
        raise UserError.of(problems + [Problem(others, "--skip-bad prints the rest")] * bool(entries), "file")
    notices += [*map(note, found.notes), *(doubt(f"skipped {problem}") for problem in problems)]
    return entries


def _find_picture(game: Game, values: Values, folder: Path) -> None:
    named = show(values.get("image"))
    find_picture(values, folder)
    if named and not os.path.isfile(show(values["image"])):  # noqa: PTH113, as Path may raise
        try:
            game.file(named)
        except UserError:
            raise UserError(f"there is no picture '{named[:80]}'", "give its path from this file's folder") from None


def _old_style(values: dict[str, Any]) -> Values:
    return values | {"attacks": [Row(attack) for attack in values["attacks"]]}


def _own_fields(game: Game, given: dict[str, Any], rows: dict[str, dict[str, Row]]) -> Values:
    """The fields typed by their columns. What the game derives is worked out anew, and other text becomes notes."""
    if not given.get("name"):
        raise UserError("there is no name", "add it")
    procedure, values, notes = game.procedure("stat_block"), Values(), [_flat(given.get("notes", ""))]
    for name, typed in given.items():
        if name in procedure.fields or name in ("name", "image"):
            values[name] = _field(game, name, typed)
        elif row := rows.get(name, {}).get(_flat(typed).casefold()):  # as `deck --json` names a random foe's parts
            values[name] = game.scope().settle(row)
        elif name not in (*procedure.derive, "number", "copy", "notes"):
            notes.append(sentence(f"{name}: {_flat(typed)}"))
    return values | ({"notes": " ".join(filter(None, notes))} if any(notes) else {})


def _field(game: Game, name: str, typed: Any) -> Value:
    """A list's rows may carry the columns of a table that they were drawn from, besides the field's own."""
    fields = game.procedure("stat_block").fields

    def read(typed: Any) -> Value:
        return game.scope().column(Row(read_cells({name: typed}, fields, literal=True)), name)

    if not (name in fields and isinstance(typed, list) and all(isinstance(each, dict) for each in typed)):
        return read(typed)
    spare = game.world.blanks.keys() - fields[name].columns.keys() - {"name", "count"}
    own = listed(read([{key: cell for key, cell in each.items() if key not in spare} for each in typed]))
    return [
        as_kind(game, Row({**row.cells, **{key: each[key] for key in each if key in spare}}), None)
        for row, each in zip(own, typed, strict=True)
        if isinstance(row, Row)
    ]


def _flat(value: Any) -> str:
    parts = value.values() if isinstance(value, dict) else value
    return str(value) if isinstance(value, str) else ", ".join(map(_flat, parts))


def read_bestiary(
    game: Game, path: Path, *, ascending_ac: bool, skip_bad: bool, columns: Mapping[str, str], notices: list[Problem]
) -> list[FoeRecipe]:
    """The foes of a user's file, in order."""
    return imported(game, path, ascending_ac, skip_bad, notices)
