"""A game, loaded and checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from generator.errors import Place, Problem, UserError, suggest
from generator.formula import Record, Row, Scope, Value, World
from generator.load.procedures import Procedure
from generator.load.spec import GameSpec
from generator.load.steps import Gift
from generator.load.tables import Table


@dataclass(frozen=True, repr=False)
class Game:
    """Programs may use `id`, `title` and `options`; the rest belongs to the stages."""

    id: str
    options: Mapping[str, str]
    asked: Mapping[str, str]  # the options that the user chose
    folders: tuple[Path, ...]
    spec: GameSpec
    tables: Mapping[str, Table]
    procedures: Mapping[str, Procedure]
    labels: Mapping[str, str]
    world: World
    described: Mapping[Gift, Row]  # the items that steps describe in place
    doubts: tuple[Problem, ...] = ()  # what its author should check, though it loads

    @property
    def title(self) -> str:
        return self.spec.title or self.id

    def __repr__(self) -> str:
        return f"Game({self.id!r})"

    def scope(self, values: Mapping[str, Value] | None = None, procedure: str = "") -> Scope:
        """The values in reach of formulas, with what the procedure derives from them."""
        return Scope(Record(self.world, values or {}, self.procedure(procedure).derive if procedure else None))

    def procedure(self, name: str) -> Procedure:
        if name not in self.procedures:
            raise UserError(f"{self.title} has no procedure '{name}'", "add one, as docs/reference.md shows")
        return self.procedures[name]

    @cached_property
    def goods(self) -> dict[str, Row]:
        """What `give` can find, by name."""
        tables = [table for table in self.tables.values() if table.spec.items]
        return {entry.row.name.casefold(): entry.row for table in reversed(tables) for entry in table.entries}

    def item(self, name: str, or_plain: bool = False) -> Row:
        """The row of that name among the goods; `or_plain` makes do with one that has only its name."""
        if row := self.goods.get(name.casefold()):
            return row
        if or_plain:
            return Row({"name": name})
        remedy = suggest(name, (row.name for row in self.goods.values()))
        raise UserError(f"no table with `items: true` has a row '{name}'", remedy)

    @cached_property
    def nested(self) -> set[str]:
        """The names that hold a record within a record."""
        return {step.as_ for procedure in self.procedures.values() for step in procedure.steps if step.run}

    def file(self, name: str, place: Place | None = None) -> Path:
        """A picture or font of the game's own, or of the game that it extends."""
        return find_file(name, self.folders, place)


def find_file(name: str, folders: tuple[Path, ...], place: Place | None = None) -> Path:
    for folder in folders:
        try:
            if not (folder / name).is_file():
                continue
            path = (folder / name).resolve()
            if path.is_relative_to(folder.resolve()):
                return path
        except (OSError, ValueError):
            break
    raise UserError(f"there is no file '{name}' in {folders[0]}", "put it there, and give its path from there", place)
