"""The names that a formula can reach."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from generator import limits
from generator.errors import UserError, suggest
from generator.formula.dice import Stream
from generator.formula.values import Row, Value, show

Rule: TypeAlias = Callable[["Scope"], Value]


class UnsetError(UserError):
    """A formula read a value that the record does not have."""


@dataclass(frozen=True)
class World:
    """What all records of a game share: `tables`, `values` and `options`, and each column's empty value."""

    names: Mapping[str, Row] = field(default_factory=dict)
    blanks: Mapping[str, Value] = field(default_factory=dict)
    likeness: Callable[[Mapping[str, Value]], Value] = lambda foe: None  # its kind and picture


class Record:
    """Named values, and those derived from them. A stored value outranks a derived one of its name."""

    __slots__ = ("_derived", "derive", "values", "work", "world")

    def __init__(self, world: World, values: Mapping[str, Value], derive: Mapping[str, Rule] | None = None) -> None:
        self.world = world
        self.values = dict(values)
        self.derive = derive or {}
        self.work = 0
        self._derived: dict[str, Value] = {}

    def __getitem__(self, name: str) -> Value:
        if name in self.values:
            return self.values[name]
        if name in self._derived:
            return self._derived[name]
        if name in self.derive:
            value = self._derived[name] = self.derive[name](Scope(self))
            return value
        if name in self.world.names:
            return self.world.names[name]
        raise UnsetError(f"'{name}' has no value here", "set it in an earlier step, or check its spelling")

    def __setitem__(self, name: str, value: Value) -> None:
        self.values[name] = value
        self._derived.clear()

    def restore(self, values: dict[str, Value]) -> None:
        self.values = values
        self._derived.clear()

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > limits.WORK:
            raise UserError(f"this takes more than the limit of {limits.WORK:,} operations", "simplify it")


class Scope:
    """A record, the passing names (`it`, `row`, `n`), and dice where they may be rolled."""

    __slots__ = ("passing", "record", "stream")

    def __init__(self, record: Record, passing: dict[str, Value] | None = None, stream: Stream | None = None) -> None:
        self.record = record
        self.passing = passing or {}
        self.stream = stream

    def __getitem__(self, name: str) -> Value:
        return self.passing[name] if name in self.passing else self.record[name]

    def bind(self, **names: Value) -> "Scope":
        if "it" in names:
            names["outer"] = self.passing.get("it")
        return Scope(self.record, self.passing | names, self.stream)

    def having(self, values: Mapping[str, Value]) -> "Scope":
        """This scope with more values, which derived values and rows' cells see too."""
        record = Record(self.record.world, self.record.values | dict(values), self.record.derive)
        return Scope(record, self.passing)

    def column(self, row: Value, name: str) -> Value:
        if isinstance(row, Row):
            if name in row.cells:
                cell = row.cells[name]
                if not callable(cell):
                    return cell
                self.record.spend(5)  # cells that read each other can double the work with each column
                return cell(Scope(self.record, {"row": row}))
            if name in row.facts:
                return row.facts[name]
        elif name == "name":
            return show(row)
        elif row:
            raise UserError(f"'{show(row)[:60]}' is not a row, so it has no '{name}'", "read columns from one row")
        return self.record.world.blanks.get(name)

    def checked_column(self, row: Value, name: str) -> Value:
        """For a name that could not be checked when the game was loaded."""
        if isinstance(row, Row) and name not in row.cells and name not in self.record.world.blanks:
            raise UserError(f"'{row.name}' has no column '{name}'", suggest(name, row.cells))
        return self.column(row, name)

    def settle(self, value: Value, depth: int = 0) -> Value:
        """The value with every cell worked out, so that it stands without its tables."""
        if depth > limits.NESTING:
            raise UserError(f"rows nest deeper than the limit of {limits.NESTING}", "flatten them")
        if isinstance(value, list):
            self.record.spend(len(value))
            return [self.settle(each, depth + 1) for each in value]
        if isinstance(value, Row):
            self.record.spend(len(value.cells))
            return Row({name: self.settle(self.column(value, name), depth + 1) for name in value.cells})
        return value
