"""A save taken up again, with whatever its owner has typed into it."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from fractions import Fraction
from pathlib import Path

from generator.engine.run import Run, Values
from generator.errors import Place, Problem, UserError, doubt, note, suggest
from generator.formula import Row, Value, show
from generator.formula.values import Cell
from generator.inputs.saves import Save, read_save
from generator.load.columns import read_number
from generator.load.game import Game, load_game
from generator.load.names import reach
from generator.load.procedures import tables_behind
from generator.load.reader import Map, Node
from generator.products.records import numbers
from generator.products.seating import SIGNUP

PROCEDURES = {"characters": "character", "foes": "stat_block"}
_MOST_WARNINGS = 30
_MOST_STRANGE_NAMES = 3  # in a save from a folder of another name, which may be this game renamed


def reopen(game: Game, path: Path, key: str, seed: str | int | None, notices: list[Problem]) -> tuple[Game, Save]:
    """The save, and the game under the options that it was rolled with, unless the user has chosen others."""
    save = read_save(path, key)
    _check_numbers(save)
    if seed is not None and str(seed) != save.seed:
        notices.append(note(f"--seed is not used: {path} has its own, '{save.seed}'"))
    offered = {name: option.choices for name, option in game.spec.options.items()}
    options = {name: choice for name, choice in save.options.items() if choice in offered.get(name, ())}
    lost = (f"{name}={choice}" for name, choice in save.options.items() if name not in options)
    notices += (doubt(f"the game does not offer the saved option {each}") for each in lost)
    if dict(game.options) | options | dict(game.asked) != game.options:
        game = load_game(game.folders[0], options | dict(game.asked))
    reader = _Proofreader(game, PROCEDURES[key], save.records)
    if save.game not in (folder.resolve().name for folder in game.folders):
        if len(save.records[0].keys() - reader.known) > _MOST_STRANGE_NAMES:
            raise UserError(f"was saved from '{save.game}'", "print it with that game", Place(str(path)), "file")
        notices.append(doubt(f"{path} was saved from '{save.game}', and is printed with the pages of '{game.id}'"))
    records = [reader.read(record, node) for record, node in zip(save.records, save.places, strict=True)]
    notices += reader.doubts[:_MOST_WARNINGS]
    if len(reader.doubts) > _MOST_WARNINGS:
        notices.append(doubt(f"and {len(reader.doubts) - _MOST_WARNINGS:,} more like these"))
    return game, replace(save, records=records, options=game.options)


def only_these(only: str | int | None, records: list[Values], setting: str = "only") -> list[int]:
    if only is None:
        return []
    present = {record["number"] for record in records}
    chosen = numbers(only, setting, max(number for number in present if isinstance(number, int)))
    if missing := [number for number in chosen if number not in present]:
        raise UserError(f"there is no number {missing[0]}", "use the numbers printed on the pages", setting=setting)
    return sorted(chosen)


def drawn_rows(game: Game, procedure: str) -> dict[str, dict[str, Row]]:
    """For each value that the procedure draws, the rows that it can be, by their names in lower case."""
    rows: dict[str, dict[str, Row]] = {}
    for step in game.procedure(procedure).steps:
        entries = [entry for table in tables_behind(step.table, game.tables) for entry in game.tables[table].entries]
        for key in filter(None, (step.as_, step.destination) if entries else ()):
            rows.setdefault(key, {}).update((entry.row.name.casefold(), entry.row) for entry in entries)
    return rows


def _check_numbers(save: Save) -> None:
    seen: set[int] = set()
    for record, node in zip(save.records, save.places, strict=True):
        number = record["number"] = read_number(show(record.get("number")))
        if not isinstance(number, int) or number in seen or not 0 < number < 10**6:
            raise UserError("this record has no `number` of its own", "give it one that no other has", node.place)
        seen.add(number)


class _Proofreader:
    """Makes whole records of what was typed, and notes in `doubts` whatever may not be what was meant."""

    def __init__(self, game: Game, name: str, records: Sequence[Values]) -> None:
        self.game = game
        self.procedure = game.procedure(name)
        self.known = reach(game, name) | {SIGNUP, "copy"}
        self.doubts: list[Problem] = []
        self.rows = drawn_rows(game, name)
        self.rows["items"] = game.goods | self.rows.get("items", {})
        # A game does not declare all that its records hold, so a new one shows which values are numbers or lists.
        self.usual: Values = {key: column.blank for key, column in self.procedure.fields.items()}
        with suppress(UserError):  # a game that can no longer roll one still prints its saves
            self.usual = Run(game, name, "", {}).complete().result() | self.usual
        self.lacking = Counter(key for record in records for key in self.usual.keys() - record.keys())

    def read(self, typed: Values, node: Node) -> Values:
        assert isinstance(node, Map)
        record = {key: as_kind(self.game, value, self.usual.get(key)) for key, value in typed.items()}
        who = show(record.get("name"))[:60]
        for key, value in record.items():
            if key not in self.known:
                self._doubt(f"the game does not print '{key}'", suggest(key, self.known), node[key])
            elif _is_number(self.usual.get(key)) and not (_is_number(value) or value is None):
                self._doubt(f"{who}'s {key} is not a number", "write one, if the page is to reckon with it", node[key])
            if key in self.rows and isinstance(value, list):
                record[key] = [self._row(key, each, record, node[key]) for each in value]
            elif key in self.rows:
                record[key] = self._row(key, value, record, node[key])
        for key in (key for key in self.usual if key not in record and key not in self.procedure.derive):
            if key in self.procedure.empty:
                record[key] = self.procedure.empty[key]
            elif self.lacking[key] == 1:
                self._doubt(f"{who} has no '{key}'", "restore it, if the page needs it", node)
        self._reckon(record, who, node)
        return record

    def _doubt(self, cause: str, remedy: str, node: Node) -> None:
        self.doubts.append(doubt(cause, remedy, node.place))

    def _row(self, key: str, value: Value, record: Values, node: Node) -> Value:
        """A row typed as a bare name, or a name and a count, gets its columns from the game's tables."""
        usual, rows = self.usual.get(key), self.rows[key]
        holds_texts = any(isinstance(each, str) for each in (usual if isinstance(usual, list) else [usual]))
        if (
            value is None
            or (isinstance(value, str) and not value)
            or isinstance(value, list)
            or (holds_texts and not isinstance(value, Row))
        ):
            return value
        cells: dict[str, Cell] = dict(value.cells) if isinstance(value, Row) else {"name": show(value)}
        found = rows.get(show(value).casefold())
        if found and cells.keys() <= {"name", "count"}:
            with suppress(UserError):  # its cells may need values that this record lacks
                settled = self.game.scope(record).settle(found)
                cells = {**settled.cells, **cells} if isinstance(settled, Row) else cells
        elif not isinstance(value, Row) and (
            fuller := next((row for row in rows.values() if len(row.cells) > 1), None)
        ):
            close = get_close_matches(show(value), [row.name for row in rows.values()], n=1, cutoff=0.75)
            remedy = f"did you mean '{close[0]}'?" if close else "write it with columns, as the others are, to add more"
            self._doubt(f"the game has no '{show(value)[:60]}' for {key}, so it is a name alone", remedy, node)
            if key != "items":
                cells = {name: self.game.world.blanks.get(name) for name in fuller.cells} | cells
        return Row(cells | {"count": cells.get("count", 1)} if key == "items" else cells)

    def _reckon(self, record: Values, who: str, node: Map) -> None:
        """Derived values stay as typed; those that were deleted are worked out."""
        scope = self.game.scope(record, self.procedure.name)
        for key, formula in self.procedure.derive.items():
            if key.startswith("_") or not (key not in record or _is_number(record[key])):
                continue
            try:
                follows = scope.settle(formula(scope))
            except UserError as error:
                cause = f"{who}'s {key} cannot be worked out ({error.problems[0].cause})"
                if key not in record:
                    raise UserError(cause, "mend this record, or type the value in", node.place) from None
                self._doubt(cause, "it is printed as typed", node[key])
                continue
            if record.setdefault(key, follows) != follows:
                cause = f"{who}'s {key} is {show(record[key])}, but the rules now give {show(follows)}"
                self._doubt(cause, "it is printed as typed; delete the line to have it worked out", node[key])
        for name, rule in self.procedure.require.items():
            with suppress(UserError):  # what cannot be worked out has been noted
                if not rule(scope):
                    self._doubt(f"{who} breaks the rule '{name}' ({rule.source})", "it is printed as typed", node)


def _is_number(value: Value) -> bool:
    """Lists of numbers count."""
    return bool(value) and all(map(_is_number, value)) if isinstance(value, list) else isinstance(value, int | Fraction)


def as_kind(game: Game, value: Value, usual: Value) -> Value:
    """As the kind that is usual in its place, where it can be read so: +3 or "3" as a number, no as a flag."""
    if isinstance(usual, list) and not isinstance(value, list):
        value = [] if value is None or value == "" else [value]
    if isinstance(value, list):
        return [as_kind(game, each, None) for each in value]
    if isinstance(value, Row):
        blanks = game.world.blanks
        cells = {key: each for key, each in value.cells.items() if not callable(each)}
        return Row({key: as_kind(game, each, blanks.get(key)) for key, each in cells.items()})
    if isinstance(value, str) and isinstance(usual, bool):
        return {"yes": True, "no": False}.get(value.lower(), value)
    if isinstance(value, str) and _is_number(usual) and (number := read_number(value)) is not None:
        return number
    return value
