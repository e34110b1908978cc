"""The order in which a draw tries a table's rows."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from generator import limits
from generator.errors import UserError
from generator.formula import Formula, Row, Scope, Stream, number, whole
from generator.formula.functions import parse
from generator.load.rules import Step
from generator.load.tables import Table, TableRow


@dataclass(frozen=True)
class Picker:
    """`held` counts the rows in the step's list by name; `barred` may not come again."""

    tables: Mapping[str, Table]
    step: Step
    scope: Scope
    stream: Stream
    held: Mapping[str, int]
    barred: Collection[str]

    def offers(self, name: str, depth: int = 0) -> Iterator[list[TableRow]]:
        """Each eligible row, after any rows that sent the draw to it. The first comes at the table's own odds."""
        if depth > limits.NESTING:
            raise UserError(f"'{name}' sends a draw round in a circle", "give it rows that end the draw")
        for entry in self._shuffled(self.tables[name], None if depth else self.step.at):
            if entry.spec.table:
                yield from ([entry, *rest] for rest in self.offers(entry.spec.table, depth + 1))
            else:
                yield [entry]

    def _shuffled(self, table: Table, at: Formula | None) -> Iterator[TableRow]:
        rolled = None
        if at or (table.die and not self.step.weight):
            rolled = table.at(whole((at or parse(table.die).evaluate)(self.scope)))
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
        where, when = None if entry.spec.table else self.step.where, entry.spec.when
        if entry.spec.name in self.barred:
            return False
        if not (where or when):
            return True
        scope = self._with(entry)
        return bool((not where or where(scope)) and (not when or when(scope)))

    def _weight(self, entry: TableRow) -> float:
        return float(number(self.step.weight(self._with(entry)))) if self.step.weight else 1
