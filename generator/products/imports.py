"""A user's bestiary as recipes that the game can make into foes."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator import limits
from generator.engine.foes import FoeRecipe
from generator.engine.run import Values
from generator.errors import Place, Problem, UserError, doubt, note
from generator.formula import Row, Value, listed, show
from generator.inputs.foes.fields import Fields
from generator.inputs.foes.mappings import flat
from generator.inputs.foes.notation import sentence
from generator.inputs.foes.shelf import ReadFoe, read_foes
from generator.inputs.foes.vault import Vault
from generator.load.columns import read_cells
from generator.load.game import Game
from generator.saves.reading import find_picture
from generator.saves.save import SOURCE
from generator.saves.typed import as_kind, drawn_rows
from generator.wording import Wording, counted, listing


def read_bestiary(
    game: Game, path: Path, *, ascending_ac: bool, skip_bad: bool, columns: Mapping[str, str], notices: list[Problem]
) -> list[FoeRecipe]:
    """The foes of a user's file or folder, in order."""
    types = {name: column.type for name, column in game.procedure("stat_block").fields.items()}
    needs = game.spec.foes.needs or list(dict.fromkeys([*types, "name"]))
    bestiary = read_foes(path, Fields(types, needs, ascending_ac, columns))
    rows = drawn_rows(game, "foe") if "foe" in game.procedures else {}
    recipes = []
    vault = Vault(path)
    for foe in bestiary.foes:
        with bestiary.reading(foe.entry.place, foe.entry.name):
            if foe.entry.is_a_page and foe.values.get("image"):
                foe.values["image"] = vault.picture(flat(foe.values["image"]), foe.folder)
            recipes.append(_recipe(game, foe, rows, bestiary.notices))
    errors = sorted(bestiary.errors, key=lambda error: error.place or Place(""))
    if errors and not (skip_bad and recipes):
        errors += _to_check(bestiary.notices)
        if recipes:
            others = f"{counted(len(recipes), 'other foe')} can be read"
            errors.append(Problem(others, Wording("{skip_bad} prints the rest")))
        raise UserError.of(errors, "file")
    notices += dict.fromkeys(bestiary.notices)
    notices += [doubt(f"skipped {error}", kind="skipped", subject=error.subject) for error in errors]
    return recipes


def _to_check(notices: list[Problem]) -> list[Problem]:
    """The doubts, to show with the errors, so that one visit to the file mends both."""
    doubts = [notice for notice in dict.fromkeys(notices) if notice.severity == "doubt"]
    return [replace(each, cause=Wording("also check: {cause}", cause=each.cause)) for each in doubts]


def _recipe(game: Game, foe: ReadFoe, rows: dict[str, dict[str, Row]], notices: list[Problem]) -> FoeRecipe:
    """It is made once, so that whatever the game refuses is told with the foe's line."""
    place = foe.entry.place
    is_own = foe.entry.own is not None
    if is_own:
        values = _own_fields(game, foe.values, rows)
    else:
        values = foe.values | {name: list(map(Row, foe.values[name])) for name in ("attacks", "moves")}
    values[SOURCE] = f"{Path(place.file).name}:{place.line}\n{foe.entry.source}"[: limits.TEXT_LENGTH]
    _find_picture(game, values, foe, notices)
    recipe = FoeRecipe(values, "stat_block" if is_own else "convert", place)
    recipe.make(game, "trial")
    empty = [name for name in game.spec.foes.needs if name not in values]
    if is_own and empty:
        cause = f"{recipe.name[:60]} has no {listing(empty, last=' or ')}, so the game fills it in"
        notices.append(note(cause, "", place, kind="reading", subject=recipe.name))
    return recipe


def _find_picture(game: Game, values: Values, foe: ReadFoe, notices: list[Problem]) -> None:
    named = show(values.get("image"))
    find_picture(values, foe.folder)
    if not named or os.path.isfile(show(values["image"])):  # noqa: PTH113, as Path may raise
        return
    try:
        game.file(named)
    except UserError:
        cause, remedy = f"there is no picture '{named[:80]}'", "give its path from this file's folder"
        if not foe.entry.is_a_page:
            raise UserError(cause, remedy) from None
        values["image"] = ""
        notices.append(doubt(f"{foe.entry.name[:60]}: {cause}", remedy, foe.entry.place, subject=foe.entry.name))


def _own_fields(game: Game, given: dict[str, Any], rows: dict[str, dict[str, Row]]) -> Values:
    """The fields typed by their columns. What the game derives is worked out anew, and other text becomes notes."""
    if not given.get("name"):
        raise UserError("there is no name", "add it")
    procedure = game.procedure("stat_block")
    values = Values()
    notes = [flat(given["notes"])] if given.get("notes") else []
    for name, typed in given.items():
        if name in procedure.fields or name in ("name", "image"):
            values[name] = _field(game, name, typed)
        elif name == "hps":
            values[name] = _band(typed)
        elif row := rows.get(name, {}).get(flat(typed).casefold()):  # as `deck --json` names a random foe's parts
            values[name] = game.scope().settle(row)
        elif name not in (*procedure.derive, "number", "copy", "notes"):
            notes.append(sentence(f"{name}: {flat(typed)}"))
    if notes:
        values["notes"] = " ".join(notes)
    return values


def _band(typed: Any) -> list[Value]:
    """The hit points of each of a band."""
    totals = flat(typed).replace(",", " ").split()
    if not all(total.isdecimal() and len(total) < 7 for total in totals):
        raise UserError(f"the hps '{flat(typed)[:60]}' cannot be read", "write a number for each, such as 4, 3, 6")
    return [int(total) for total in totals]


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
