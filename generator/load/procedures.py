"""Procedures ready to run: joined to those that finish them, and knowing what each step can change."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from generator import limits
from generator.errors import Problem, UserError, suggest
from generator.formula import Formula, Value
from generator.formula.tree import Call, ColumnOf, Name, Node
from generator.load.columns import Column, declare
from generator.load.rules import ProcedureSpec
from generator.load.spec import GameSpec
from generator.load.steps import Step
from generator.load.tables import Table

ANYTHING = "*"
TAKEN = "party_steps"  # the value in which a character lists those that it has taken


@dataclass(frozen=True)
class Stage:
    """A top-level step. `inner` is it and every step that it can lead to on the same record."""

    path: str
    step: Step
    inner: tuple[Step, ...]
    writes: frozenset[str]


@dataclass(frozen=True)
class Procedure:
    name: str
    spec: ProcedureSpec
    chain: tuple[str, ...]
    fields: Mapping[str, Column]
    stages: tuple[Stage, ...]
    derive: Mapping[str, Formula]
    require: Mapping[str, Formula]
    party_stages: tuple[Stage, ...] = ()  # taken once all of a table's characters are rolled

    @property
    def steps(self) -> Iterator[Step]:
        return (step for stage in self.stages + self.party_stages for step in stage.inner)

    @cached_property
    def empty(self) -> dict[str, Value]:
        """What a record holds before its first step."""
        values: dict[str, Value] = {"level": 1, "items": []} if self.name == "character" else {}
        values |= {step.as_: None for step in self.steps if step.as_}
        values |= {step.destination: [] for step in self.steps if step.destination}
        # What only the party's steps set must be there to read on everyone's sheet.
        for name in sorted(_written(self.party_stages) - self._own_names):
            values.setdefault(name, None)
        return values

    @cached_property
    def names(self) -> set[str]:
        """All that its records can hold."""
        if not self.party_stages:
            return self._own_names
        return self._own_names | _written(self.party_stages) | {TAKEN}

    @property
    def _own_names(self) -> set[str]:
        return _written(self.stages) | self.fields.keys() | self.derive.keys()


def _written(stages: Iterable[Stage]) -> set[str]:
    return {name for stage in stages for name in stage.writes} - {ANYTHING}


def build_procedure(name: str, game: GameSpec, tables: Mapping[str, Table], problems: list[Problem]) -> Procedure:
    chain = _chain(name, game.procedures, problems)
    stages: list[Stage] = []
    fields: dict[str, Column] = {}
    derive: dict[str, Formula] = {}
    require: dict[str, Formula] = {}
    for owner, spec in chain.items():
        stages += _stages(owner, spec.steps, tables)
        fields |= declare(spec.fields, problems)
        derive = spec.derive | derive
        require |= spec.require
    party_stages = _stages("party", game.party.steps, tables) if name == "character" else ()
    return Procedure(name, chain[name], tuple(chain), fields, tuple(stages), derive, require, tuple(party_stages))


def _stages(owner: str, steps: Mapping[str, Step], tables: Mapping[str, Table]) -> Iterator[Stage]:
    for key, step in steps.items():
        inner = tuple(reachable([step], tables))
        yield Stage(f"{owner}.{key}", step, inner, frozenset().union(*map(_writes, inner)))


def _chain(name: str, specs: Mapping[str, ProcedureSpec], problems: list[Problem]) -> dict[str, ProcedureSpec]:
    """The procedure, and those that finish it."""
    chain = {name: specs[name]}
    last = specs[name]
    while last.finish:
        if last.finish in chain:
            circle = " → ".join([*chain, last.finish])
            problems.append(Problem(f"`finish` goes in a circle: {circle}", "break it", last.place("finish")))
            break
        if len(chain) > limits.NESTING:
            cause = f"`finish` goes deeper than the limit of {limits.NESTING}"
            raise UserError(cause, "join some of the procedures", last.place("finish"))
        if last.finish not in specs:
            cause = f"there is no procedure '{last.finish}'"
            problems.append(Problem(cause, suggest(last.finish, specs), last.place("finish")))
            break
        chain[last.finish] = last = specs[last.finish]
    return chain


def reachable(steps: Iterable[Step], tables: Mapping[str, Table]) -> Iterator[Step]:
    """The steps, those that they group, and those of the rows that they can draw."""
    waiting = list(steps)
    seen = set[str]()
    for step in waiting:
        yield step
        waiting += step.steps.values()
        for name in tables_behind(step.table, tables):
            if name not in seen:
                seen.add(name)
                waiting += (inner for row in tables[name].spec.rows for inner in row.steps.values())


def tables_behind(name: str, tables: Mapping[str, Table]) -> list[str]:
    """The table, and those that its rows send one to."""
    found = [name] if name in tables else []
    for table in found:
        found += sorted({row.table for row in tables[table].spec.rows} & tables.keys() - set(found))
    return found


def _writes(step: Step) -> set[str]:
    names = {step.as_, step.destination, step.pay} - {""}
    for target in (*step.set, *step.write, *step.add):
        names.add(ANYTHING if target.formula else str(target))
    for formula in step.swap:
        names |= names_in(formula.node) if isinstance(formula.node, Name) else {ANYTHING}
    return names


def all_steps(game: GameSpec) -> list[Step]:
    """Those of the procedures, the rows and the party, however deep."""
    steps = list(game.party.steps.values())
    for procedure in game.procedures.values():
        steps += procedure.steps.values()
    for table in game.tables.values():
        for row in table.rows:
            steps += row.steps.values()
    return list(reachable(steps, {}))


def values_in(tree: Node) -> set[str]:
    """Those of the game's `values` that a formula reads."""
    return {node.word for node in tree.walk() if isinstance(node, ColumnOf) and node.parts[0] == Name("values")}


def names_in(tree: Node) -> set[str]:
    """The names that a formula reads; value() can read any."""
    names = set()
    for node in tree.walk():
        if isinstance(node, Name):
            names.add(node.word)
        elif isinstance(node, Call) and node.word == "value":
            names.add(ANYTHING)
    return names
