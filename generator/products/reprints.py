"""A save taken up again, with whatever its owner has typed into it."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from generator.engine.run import Values
from generator.errors import Place, Problem, UserError, suggest
from generator.formula import Row, Value, show
from generator.inputs.saves import Save, read_save
from generator.load.game import Game, load
from generator.load.names import reach
from generator.load.reader import Map, Node
from generator.products.records import numbers

PROCEDURES = {"characters": "character", "foes": "stat_block"}
_MOST_WARNINGS = 30


def reopen(game: Game, path: Path, key: str, notices: list[str]) -> tuple[Game, Save]:
    """The save, and the game under the options that it was rolled with, unless the user has chosen others."""
    save = read_save(path, key)
    offered = {name: option.choices for name, option in game.spec.options.items()}
    options = {name: choice for name, choice in save.options.items() if choice in offered.get(name, ())}
    notices += [f"the saved option {name} is no longer in the game" for name in save.options.keys() - options.keys()]
    if dict(game.options) | options | dict(game.asked) != game.options:
        game = load(game.folders[0], options | dict(game.asked))
    procedure = PROCEDURES[key]
    known = reach(game, procedure) | {"_signup", "copy"}
    if save.game not in (folder.resolve().name for folder in game.folders):
        if len(save.records[0].keys() - known) > 3:
            raise UserError(f"was saved from '{save.game}'", "print it with that game", Place(str(path)), "file")
        notices.append(f"{path} was saved from '{save.game}', and is printed with the pages of '{game.id}'")
    records = [_completed(game, procedure, record) for record in save.records]
    _number(records, save.places)
    warnings = [
        str(problem)
        for record, node in zip(records, save.places, strict=True)
        for problem in _doubts(game, procedure, record, node, known)
    ]
    notices += warnings[:_MOST_WARNINGS]
    notices += [f"and {len(warnings) - _MOST_WARNINGS:,} more like these"] * (len(warnings) > _MOST_WARNINGS)
    return game, replace(save, records=records, options=game.options)


def only_these(only: str | int | None, records: list[Values], setting: str = "only") -> list[int]:
    if only is None:
        return []
    present = {record["number"] for record in records}
    chosen = numbers(only, setting, max(number for number in present if isinstance(number, int)))
    if missing := [number for number in chosen if number not in present]:
        raise UserError(f"there is no number {missing[0]}", "use the numbers printed on the pages", setting=setting)
    return chosen


def _completed(game: Game, procedure: str, record: Values) -> Values:
    """A row typed as a bare name, or a name and a count, gets its columns from the game's tables."""
    steps = list(game.procedure(procedure).steps)
    for name, value in record.items():
        tables = [game.tables[step.table] for step in steps if step.table and name in (step.as_, step.destination)]
        if tables or name == "items":
            rows = [
                *(entry.row for table in tables for entry in table.entries),
                *(game.goods.values() if name == "items" else ()),
            ]
            typed = [_whole_row(game, record, each, rows) for each in (value if isinstance(value, list) else [value])]
            if name == "items":
                typed = [
                    Row({**each.cells, "count": each.cells.get("count", 1)}) if isinstance(each, Row) else each
                    for each in typed
                ]
            record[name] = typed if isinstance(value, list) else typed[0]
    return record


def _whole_row(game: Game, record: Values, value: Value, rows: list[Row]) -> Value:
    typed = Row({"name": value}) if isinstance(value, str) and value else value
    if not isinstance(typed, Row) or typed.cells.keys() - {"name", "count"}:
        return value
    found = next((row for row in rows if row == typed.name), None)
    try:
        settled = game.scope(record).settle(found)
    except UserError:
        return typed  # its cells need values that this record lacks
    return Row({**settled.cells, **typed.cells}) if isinstance(settled, Row) else typed


def _number(records: list[Values], nodes: list[Node]) -> None:
    seen: set[Value] = set()
    for record, node in zip(records, nodes, strict=True):
        number = record.get("number")
        if not isinstance(number, int) or number in seen or not 0 < number < 10**6:
            raise UserError("this record has no `number` of its own", "give it one that no other has", node.place)
        seen.add(number)


def _doubts(game: Game, name: str, record: Values, node: Node, known: set[str]) -> Iterator[Problem]:
    assert isinstance(node, Map)
    procedure, who = game.procedure(name), show(record.get("name"))
    for key in record.keys() - known:
        yield Problem(f"the game does not print '{key}'", suggest(key, known), node[key].place)
    scope = game.scope(record, name)
    for key, formula in procedure.derive.items():
        try:
            follows = formula(scope) if isinstance(record.get(key), int | Fraction) else None
        except UserError as error:
            cause = f"{who}'s {key} cannot be worked out ({error.problems[0].cause})"
            yield Problem(cause, "it is printed as typed", node[key].place)
        else:
            if follows is not None and follows != record[key]:
                cause = f"{who}'s {key} is {show(record[key])}, but the rules now give {show(follows)}"
                yield Problem(cause, "it is printed as typed; delete the line to have it worked out", node[key].place)
    for key in procedure.derive.keys() - record.keys():
        if not key.startswith("_"):
            try:
                record[key] = scope.settle(scope[key])
            except UserError as error:
                cause = f"{who}'s {key} cannot be worked out ({error.problems[0].cause})"
                raise UserError(cause, "restore what was removed from this record", node.place) from None
