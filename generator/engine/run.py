"""One procedure's steps, carried out on one record."""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeAlias

from generator import limits
from generator.engine.picking import Picker, table_of
from generator.engine.stacks import held, items_of, stacked
from generator.errors import Problem, UserError, suggest
from generator.formula import Formula, Record, Row, Scope, Stream, UnsetError, Value, listed, number, show
from generator.formula.operators import OPERATORS
from generator.formula.tree import Name
from generator.formula.values import check_list_length
from generator.load.game import Game
from generator.load.procedures import Stage
from generator.load.steps import Gift, Reference, Step
from generator.load.tables import Table, TableRow

Values: TypeAlias = dict[str, Value]
Passing: TypeAlias = dict[str, Value]
_FIRST = ("number", "name", "player", "table", "level")


class Run:
    """Each step rolls from a stream named by `seed` and its own path. `trace` collects an account of every die."""

    def __init__(
        self, game: Game, procedure: str, seed: str, given: Mapping[str, Value], trace: list[str] | None = None
    ) -> None:
        self.game = game
        self.procedure = game.procedure(procedure)
        self.seed = seed
        self.given = given
        self.trace = trace
        self.steps_taken = 0
        self.depth = 0
        self.salts: Mapping[str, int] = {}  # with which `complete` would make this record again
        self._dice: list[str] | None = None if trace is None else []
        self.record = Record(game.world, self.procedure.empty, self.procedure.derive)
        for name, column in self.procedure.fields.items():
            if name not in self.procedure.derive:
                default = column.default
                self.record[name] = default(Scope(self.record)) if callable(default) else default
        self.record.values |= given

    def complete(self, salts: Mapping[str, int] | None = None) -> "Run":
        """Take every step. A stage whose path is in `salts` gets other dice, and the rest keep theirs."""
        for stage in self.procedure.stages:
            self.take(stage, (salts or {}).get(stage.path, 0))
        return self

    def take(self, stage: Stage, salt: int = 0, passing: Passing | None = None) -> None:
        path = f"{stage.path}~{salt}" if salt else stage.path
        self._step(stage.step, path, passing or {})

    def broken(self) -> list[Problem]:
        who = show(self.record.values.get("name")) or "a record"
        return [
            Problem(
                f"{who} breaks the requirement '{name}'",
                f"change the steps so that `{rule.source}` holds",
                rule.place,
                kind="requirement",
                subject=who,
            )
            for name, rule in self.procedure.require.items()
            if not rule(Scope(self.record))
        ]

    def result(self) -> Values:
        """The finished record as plain values that stand without the tables."""
        if broken := self.broken():
            raise UserError.of(broken)
        return self.values()

    def values(self) -> Values:
        """As `result`, whether or not the requirements hold."""
        scope = Scope(self.record)
        names = [name for name in _FIRST if name in self.record.values]
        names += [*self.record.values, *self.procedure.derive]
        kept = (name for name in dict.fromkeys(names) if not name.startswith("_") and name != "old")
        return {name: scope.settle(self.record[name]) for name in kept}

    def _note(self, path: str, outcome: str) -> None:
        if self.trace is not None and self._dice is not None:
            dice = f"   ({'; '.join(self._dice)})" if self._dice else ""
            self.trace.append(f"{'  ' * (self.depth - 1)}{path.rpartition('.')[2]}: {outcome}{dice}")
            self._dice.clear()

    def _scope(self, path: str, passing: Passing) -> Scope:
        return Scope(self.record, passing, Stream(f"{self.seed}/{path}", self._dice))

    def _step(self, step: Step, path: str, passing: Passing) -> None:
        self.depth += 1
        try:
            if self.depth > limits.NESTING:
                raise UserError(f"steps nest deeper than the limit of {limits.NESTING}", "end the circle with `when`")
            for turn_path, turn_passing in self._turns(step, path, passing):
                self._count_step()
                _ACTIONS[step.kind or "steps"](self, step, turn_path, turn_passing)
        except UserError as error:
            raise error.at(step.place()) from None
        finally:
            self.depth -= 1

    def _count_step(self) -> None:
        self.steps_taken += 1
        if self.steps_taken > limits.STEPS:
            raise UserError(f"this takes more than the limit of {limits.STEPS:,} steps", "repeat less")

    def _turns(self, step: Step, path: str, passing: Passing) -> Iterator[tuple[str, Passing]]:
        """The path and the passing names of each time that the step is taken."""
        if step.each is None:
            yield from self._repeats(step, path, passing)
            return
        elements = step.each.listed(self._scope(path + "@", passing))
        self._note(path, f"for each of {len(elements)}")
        for turn, element in enumerate(elements, 1):
            self.record.spend(1)
            own = {"it": element, "outer": passing.get("it"), "n": turn}
            yield from self._repeats(step, f"{path} {turn}", passing | own)

    def _repeats(self, step: Step, path: str, passing: Passing) -> Iterator[tuple[str, Passing]]:
        if step.when and not step.when(self._scope(path + "?", passing)):
            self._note(path, f"skipped, as `{step.when.source}` does not hold")
        elif step.repeat is None:
            yield path, passing
        else:
            times = step.repeat.whole(self._scope(path + "*", passing))
            self._note(path, f"{max(0, times)} times")
            for turn in range(1, times + 1):
                yield f"{path} {turn}", passing | {"n": turn}

    def _assign(self, path: str, name: str, value: Value) -> None:
        self.record[name] = value
        if self.trace is not None:
            self._note(path, f"{name} = {show(value)}")

    def _set(self, step: Step, path: str, passing: Passing) -> None:
        for target, formula in (step.set or step.write).items():
            name = self._name(target, path, passing)
            self._assign(path, name, formula(self._scope(f"{path}={name}", passing)))

    def _add(self, step: Step, path: str, passing: Passing) -> None:
        for target, formula in step.add.items():
            name = self._name(target, path, passing)
            more = formula(self._scope(f"{path}={name}", passing))
            self._assign(path, name, OPERATORS["+"](self._stored(name), more))

    def _name(self, target: Reference, path: str, passing: Passing) -> str:
        if target.formula is None:
            return str(target)
        name = show(target.formula(self._scope(f"{path}>{target}", passing)))
        self._stored(name)  # a new name could not be checked when the game loads
        return name

    def _stored(self, name: str) -> Value:
        if name not in self.record.values:
            what = "is derived, so no step can change it" if name in self.record.derive else "has not been set"
            raise UserError(f"'{name}' {what}", suggest(name, self.record.values))
        return self.record.values[name]

    def _swap(self, step: Step, path: str, passing: Passing) -> None:
        def named(formula: Formula) -> str:
            is_name = isinstance(formula.node, Name) and not isinstance(formula(scope), str)
            return formula.node.word if is_name else show(formula(scope))

        scope = self._scope(path, passing)
        first, second = map(named, step.swap)
        earlier = self._stored(first)
        self._assign(path, first, self._stored(second))
        self._assign(path, second, earlier)

    def _group(self, step: Step, path: str, passing: Passing) -> None:
        self._note(path, "")
        self._steps(step.steps, path, passing)

    def _steps(self, steps: Mapping[str, Step], path: str, passing: Passing) -> None:
        for name, step in steps.items():
            self._step(step, f"{path}.{name}", passing)

    def _count(self, step: Step, path: str, passing: Passing) -> int:
        return step.count.whole(self._scope(path + "#", passing)) if step.count else 1

    def _stack(self, name: str, item: Row, change: int) -> None:
        self.record[name] = stacked(self.record.values.get(name), item, change, Scope(self.record))

    def _give(self, step: Step, path: str, passing: Passing) -> None:
        for item, count in self._items(step, step.give, path, passing):
            count = 1 if count is None else count
            self._stack(step.destination, item, count)
            self._note(path, f"{item.name} ×{count}")

    def _drop(self, step: Step, path: str, passing: Passing) -> None:
        for item, count in self._items(step, step.drop, path, passing):
            self._stack(step.destination, item, -limits.NUMBER if count is None else -count)
            self._note(path, f"drops {item.name}")

    def _items(self, step: Step, gifts: list[Gift], path: str, passing: Passing) -> Iterator[tuple[Row, int | None]]:
        """Each item that the step names, and how many if it says."""
        dice = self._scope(path + "#", passing)
        for gift in gifts:
            count = gift.count or step.count
            for item in items_of(gift, self.game, Scope(self.record, passing), or_plain=step.kind == "drop"):
                yield item, count.whole(dice) if count else None

    def _keep(self, step: Step, row: Row) -> None:
        if step.as_:
            self.record[step.as_] = row
        if step.destination == "items" or step.buy:
            self._stack(step.destination, row, 1)
        elif step.into:
            earlier = listed(self.record[step.into])
            check_list_length(len(earlier) + 1)
            self.record[step.into] = [*earlier, row]

    def _draw(self, step: Step, path: str, passing: Passing) -> None:
        scope = self._scope(path, passing)
        assert scope.stream
        table = self._table(step, scope)
        take = self._buy if step.buy else self._accept
        count = self._count(step, path, passing)
        drawn = set[str]()
        for turn in range(count):
            self._count_step()
            counts = held(self.record.values.get(step.destination))
            barred = () if step.repeats else {*counts, *drawn}
            picker = Picker(self.game.tables, step, scope, scope.stream, counts, barred)
            for entries in picker.offers(table):
                if take(step, entries, f"{path}+{turn}" if turn else path, passing):
                    drawn.add(entries[-1].spec.name)
                    break
            else:
                if step.buy:
                    self._note(path, "nothing to buy")
                    return
                cause = f"{count} of '{step.table}' wanted, but {turn} can be drawn"
                raise UserError(cause, "add rows, loosen `where` or `when`, or allow `repeats: true`")

    def _table(self, step: Step, scope: Scope) -> Table:
        if step.draw.formula and step.table not in self.game.tables:
            return table_of(step.draw.formula.listed(scope), self.game)
        return self.game.tables[step.table]

    def _accept(self, step: Step, entries: list[TableRow], path: str, passing: Passing) -> bool:
        self._keep(step, entries[-1].row)
        if self.trace is not None:
            self._note(path, " → ".join(entry.spec.name for entry in entries))
        for entry in entries:
            self._steps(entry.spec.steps, path, passing | {"row": entry.row})
        return True

    def _buy(self, step: Step, entries: list[TableRow], path: str, passing: Passing) -> bool:
        scope = Scope(self.record)
        left = number(self._stored(step.pay)) - number(scope.column(entries[-1].row, "price"))
        if left < 0:
            return False
        before = Record(self.game.world, self.record.values, self.record.derive)
        lines = len(self.trace or ())
        self.record[step.pay] = left
        self._accept(step, entries, path, passing)
        for name, rule in self.procedure.require.items():
            if not self._holds(rule, self.record) and self._holds(rule, before):
                self.record.restore(before.values)
                if self.trace is not None:
                    del self.trace[lines:]
                    self._note(path, f"not {entries[-1].spec.name}, which would break '{name}'")
                return False
        self._note(path, f"{step.pay} = {show(left)}")
        return True

    @staticmethod
    def _holds(rule: Formula, record: Record) -> bool:
        try:
            return bool(rule(Scope(record)))
        except UnsetError:
            return False  # it speaks of what later steps will set

    def _run(self, step: Step, path: str, passing: Passing) -> None:
        given = {name: each(self._scope(f"{path}={name}", passing)) for name, each in step.with_.items()}
        given = {name: Scope(self.record).settle(value) for name, value in given.items()}
        self._note(path, step.run)
        inner = Run(self.game, step.run, f"{self.seed}/{path}", given, self.trace)
        inner.depth = self.depth
        inner.steps_taken = self.steps_taken
        inner.record.work = self.record.work
        self._keep(step, Row(inner.complete().result()))
        self.steps_taken = inner.steps_taken
        self.record.work = inner.record.work


_ACTIONS: dict[str, Callable[[Run, Step, str, Passing], None]] = {
    "set": Run._set,
    "write": Run._set,
    "add": Run._add,
    "swap": Run._swap,
    "draw": Run._draw,
    "buy": Run._draw,
    "give": Run._give,
    "drop": Run._drop,
    "run": Run._run,
    "steps": Run._group,
}
