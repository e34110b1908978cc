"""Procedures ready to run: joined to those that finish them, and knowing what each step can change."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from generator import limits
from generator.errors import Problem, UserError, suggest
from generator.formula import Formula, Value
from generator.formula.tree import Call, Name, Node
from generator.formula.tree import Column as Dotted
from generator.load.columns import Column, declare
from generator.load.rules import ProcedureSpec, Step
from generator.load.tables import Table

ANYTHING = "*"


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

    @property
    def steps(self) -> Iterator[Step]:
        return (step for stage in self.stages for step in stage.inner)

    @cached_property
    def empty(self) -> dict[str, Value]:
        """What a record holds before its first step."""
        values: dict[str, Value] = {"level": 1, "items": []} if self.name == "character" else {}
        values |= {step.as_: None for step in self.steps if step.as_}
        return values | {step.destination: [] for step in self.steps if step.destination}

    @cached_property
    def names(self) -> set[str]:
        """All that its records can hold."""
        written = {name for stage in self.stages for name in stage.writes}
        return (written | self.fields.keys() | self.derive.keys()) - {ANYTHING}


def build_procedure(
    name: str, specs: Mapping[str, ProcedureSpec], tables: Mapping[str, Table], problems: list[Problem]
) -> Procedure:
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
    stages = []
    for owner, spec in chain.items():
        for key, step in spec.steps.items():
            inner = tuple(reachable([step], tables))
            stages.append(Stage(f"{owner}.{key}", step, inner, frozenset().union(*map(_writes, inner))))
    return Procedure(
        name,
        specs[name],
        tuple(chain),
        {key: column for spec in chain.values() for key, column in declare(spec.fields, problems).items()},
        tuple(stages),
        {key: formula for spec in reversed(chain.values()) for key, formula in spec.derive.items()},
        {key: formula for spec in chain.values() for key, formula in spec.require.items()},
    )


def reachable(steps: Iterable[Step], tables: Mapping[str, Table]) -> Iterator[Step]:
    """The steps, those that they group, and those of the rows that they can draw."""
    waiting, seen = list(steps), set[str]()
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
    names = {*step.set, *step.write, step.as_, step.destination} - {""}
    changed = {*step.add, step.pay} - {""}
    for formula in step.swap:
        changed |= names_in(formula.node) if isinstance(formula.node, Name) else {ANYTHING}
    return names | changed


def values_in(tree: Node) -> set[str]:
    """Those of the game's `values` that a formula reads."""
    return {node.word for node in tree.walk() if isinstance(node, Dotted) and node.parts[0] == Name("values")}


def names_in(tree: Node) -> set[str]:
    """The names that a formula reads; value() can read any."""
    return {
        node.word if isinstance(node, Name) else ANYTHING
        for node in tree.walk()
        if isinstance(node, Name) or (isinstance(node, Call) and node.word == "value")
    }
