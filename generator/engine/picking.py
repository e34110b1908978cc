"""The order in which a draw tries a table's rows."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from generator import limits
from generator.errors import UserError
from generator.formula import Formula, Row, Scope, Stream, Value, number, show, whole
from generator.formula.functions import parse
from generator.load.game import Game
from generator.load.rules import RowSpec, TableSpec
from generator.load.steps import Step
from generator.load.tables import Table, TableRow


def table_of(elements: list[Value], game: Game) -> Table:
    """A list as a table of equally likely rows. A name stands for the item of that name, if there is one."""
    entries = []
    for roll, element in enumerate(elements, 1):
        row = element if isinstance(element, Row) else game.item(show(element), or_plain=True)
        spec = RowSpec.model_construct(name=row.name)
        entries.append(TableRow(Row(row.cells, (roll, roll), row.facts), spec, 1))
    return Table(TableSpec.model_construct(), {}, tuple(entries), die="")


@dataclass(frozen=True)
class Picker:
    """`held` counts the rows in the step's list by name; `barred` may not come again."""

    tables: Mapping[str, Table]
    step: Step
    scope: Scope
    stream: Stream
    held: Mapping[str, int]
    barred: Collection[str]

    def offers(self, table: Table, depth: int = 0) -> Iterator[list[TableRow]]:
        """Each eligible row, after any rows that sent the draw to it. The first comes at the table's own odds."""
        if not table.entries:
            return
        for entry in self._shuffled(table, None if depth else self.step.at):
            name = entry.spec.table
            if not name:
                yield [entry]
                continue
            if depth >= limits.NESTING:
                raise UserError(f"'{name}' sends a draw round in a circle", "give it rows that end the draw")
            for rest in self.offers(self.tables[name], depth + 1):
                yield [entry, *rest]

    def _shuffled(self, table: Table, at: Formula | None) -> Iterator[TableRow]:
        rolled = None
        if at or (table.die and not self.step.weight):
            roll = at(self.scope) if at else parse(table.die).evaluate(self.scope)
            rolled = table.at(whole(roll))
            if self._eligible(rolled):
                yield rolled
            if at:
                return
        self.scope.record.spend(len(table.entries))
        left = [entry for entry in table.entries if entry is not rolled and self._eligible(entry)]
        weights = [entry.chance * self._weight(entry) for entry in left]
        left = [entry for entry, weight in zip(left, weights, strict=True) if weight > 0]
        weights = [weight for weight in weights if weight > 0]
        while left:
            index = self.stream.weighted(weights)
            if self.stream.log is not None:
                self.stream.log.append(f"one of {len(left)} eligible")
            del weights[index]
            yield left.pop(index)

    def _with(self, entry: TableRow) -> Scope:
        row = entry.row
        candidate = Row(row.cells, row.span, {**row.facts, "count": self.held.get(entry.spec.name, 0)})
        return Scope(self.scope.record, self.scope.passing | {"row": candidate})

    def _eligible(self, entry: TableRow) -> bool:
        where = None if entry.spec.table else self.step.where
        when = entry.spec.when
        if entry.spec.name in self.barred:
            return False
        if not (where or when):
            return True
        scope = self._with(entry)
        return bool((not where or where(scope)) and (not when or when(scope)))

    def _weight(self, entry: TableRow) -> float:
        return float(number(self.step.weight(self._with(entry)))) if self.step.weight else 1
