"""What can be found wrong in a game without rolling it: unknown names, broken references, circles."""

from collections.abc import Callable, Collection, Mapping
from graphlib import CycleError, TopologicalSorter

from generator.errors import Problem, suggest
from generator.formula import Formula
from generator.formula.tree import Node
from generator.load.base import Model
from generator.load.faults import Problems, idle_keys, unknown
from generator.load.game import Game
from generator.load.names import GIVEN, Speller, reach
from generator.load.page_checks import PageChecker
from generator.load.procedures import names_in, reachable, values_in
from generator.load.rules import ProcedureSpec, RowSpec, Step, TableSpec

_PICKING = ("count", "where", "weight", "repeats", "as", "into")
_STEP_KEYS = {
    "draw": (*_PICKING, "at"),
    "buy": (*_PICKING, "pay"),
    "give": ("count", "into"),
    "drop": ("count", "into"),
    "run": ("with", "as", "into"),
}


def check_game(game: Game) -> list[Problem]:
    rules, pages = _Checker(game), PageChecker(game)
    return [*rules.rules(pages.own_names()), *rules.casts(), *pages.pages(), *pages.files()]


def _circles(formulas: Mapping[str, Formula], reads: Callable[[Node], set[str]]) -> Problems:
    try:
        TopologicalSorter({name: sorted(reads(each.node)) for name, each in formulas.items()}).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        yield Problem(f"these go in a circle: {' → '.join(circle)}", "break it", formulas[circle[0]].place)


def _endless(tables: Mapping[str, TableSpec]) -> Problems:
    """Tables whose rows only send a draw on to each other. A row that says "roll again" is no such circle."""
    endless = {name for name, table in tables.items() if table.rows}
    while ending := {name for name in endless if any(row.table not in endless for row in tables[name].rows)}:
        endless -= ending
    for name in sorted(endless):
        cause = f"the rows of '{name}' only send a draw round in a circle"
        yield Problem(cause, "give it a row that ends the draw", tables[name].rows[0].place("table"))


class _Checker:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.spec = game.spec
        self.spelling = Speller(game).problems
        self.reach = {name: reach(game, name) for name in {*game.procedures, "character", "stat_block"}}
        owners: list[ProcedureSpec | RowSpec] = [
            *self.spec.procedures.values(),
            *(row for each in self.spec.tables.values() for row in each.rows),
        ]
        steps = reachable([step for owner in owners for step in owner.steps.values()], {})
        self.settable = {name for step in steps for name in (*step.set, *step.write, *step.with_, step.as_, step.into)}
        self.settable |= GIVEN | {name for each in game.procedures.values() for name in (*each.fields, *each.derive)}

    def rules(self, panel_names: set[str]) -> Problems:
        yield from self.spelling(self.spec.values, ())
        yield from _circles(self.spec.values, values_in)
        for name, option in self.spec.options.items():
            if not option.choices:
                yield Problem(f"the option '{name}' has no choices", "list them under `choices`", option.place())
        # A table cannot know which record or panel will read it.
        anywhere = {"row", "n"}.union(panel_names, *self.reach.values())
        yield from _endless(self.spec.tables)
        for table in self.game.tables.values():
            for entry in table.entries:
                yield from self.spelling(entry.row, anywhere)
                yield from self.spelling(entry.spec.when, anywhere, rolls=False)
                yield from unknown("table", entry.spec.table, self.game.tables, entry.spec.place("table"))
                yield from self.steps(entry.spec.steps, anywhere)
        for name, procedure in self.game.procedures.items():
            names, spec = self.reach[name], procedure.spec
            yield from self.steps(spec.steps, names)
            yield from self.spelling(spec.says, names)
            yield from _circles(procedure.derive, names_in)
            for formula in (*spec.derive.values(), *spec.require.values()):
                yield from self.spelling(formula, names, rolls=False)
            assigned = {key for step in procedure.steps for key in (*step.set, *step.write, *step.add)}
            for key in procedure.derive.keys() & assigned - procedure.fields.keys():
                yield Problem(f"'{key}' is both set and derived", "rename one", procedure.derive[key].place)

    def steps(self, steps: Mapping[str, Step], names: set[str]) -> Problems:
        for step in steps.values():
            if not step.kind:
                yield Problem("this step does nothing", f"give it one of: {', '.join(Step.KINDS)}", step.place())
            yield from self.step_references(step)
            inner = names | ({"n"} if step.repeat else set())
            for key, value in step:
                picks = key in ("where", "weight")
                yield from self.spelling(value, inner | {"row"} if picks else inner, rolls=not picks)
            yield from self.steps(step.steps, inner)

    def step_references(self, step: Step) -> Problems:
        if step.kind:
            yield from idle_keys(step, _STEP_KEYS)
        for name, place in [*((name, each.place) for name, each in step.add.items()), (step.pay, step.place("pay"))]:
            yield from unknown("value", name, self.settable, place)
        yield from unknown("table", step.table, self.game.tables, step.place(step.kind))
        yield from unknown("procedure", step.run, self.game.procedures, step.place("run"))
        if (item := step.give) and not item.formulas and item.source.casefold() not in self.game.goods:
            remedy = suggest(item.source, (row.name for row in self.game.goods.values()))
            yield Problem(f"no table with `items: true` has a row '{item.source}'", remedy, item.place)
        if step.buy in self.game.tables and not (step.pay and "price" in self.game.tables[step.buy].columns):
            yield Problem("this has nothing to pay", "give the step `pay`, and its table a `price`", step.place())

    def casts(self) -> Problems:
        party, foes = self.spec.party, self.spec.foes
        drawn = {step.as_ for each in self.game.procedures.values() for step in each.steps if step.draw}
        lists: list[tuple[Model, str, str, Collection[str]]] = [
            (party, "wishes", "drawn value", drawn & self.reach["character"]),
            (party, "unique", "value", self.reach["character"]),
            (party, "spread", "value", self.reach["character"]),
            (foes, "spread", "value", self.reach["stat_block"]),
            (foes, "needs", "field", self.reach["stat_block"]),
        ]
        for model, key, what, known in lists:
            for name in getattr(model, key):
                yield from unknown(what, name, known, model.place(key))
        for formula in party.prefer.values():
            yield from self.spelling(formula, {"party"}, rolls=False)
        for test in (foes.suits, foes.named_only):
            yield from self.spelling(test, self.reach["stat_block"], rolls=False)
