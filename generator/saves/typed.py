"""Values as people type them into a file, read as what belongs in their place."""

from fractions import Fraction

from generator.formula import Row, Value
from generator.load.columns import read_number
from generator.load.game import Game
from generator.load.procedures import tables_behind

_FLAGS = {"yes": True, "no": False}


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
        return _FLAGS.get(value.lower(), value)
    if isinstance(value, str) and is_number(usual) and (number := read_number(value)) is not None:
        return number
    return value


def is_number(value: Value) -> bool:
    """Lists of numbers count."""
    if isinstance(value, list):
        return bool(value) and all(map(is_number, value))
    return isinstance(value, int | Fraction)


def drawn_rows(game: Game, procedure: str) -> dict[str, dict[str, Row]]:
    """For each value that the procedure draws, the rows that it can be, by their names in lower case."""
    rows: dict[str, dict[str, Row]] = {}
    for step in game.procedure(procedure).steps:
        for table in tables_behind(step.table, game.tables):
            named = {row.name.casefold(): row for row in (entry.row for entry in game.tables[table].entries)}
            for key in filter(None, (step.as_, step.destination)):
                rows.setdefault(key, {}).update(named)
    return rows
