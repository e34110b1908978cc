"""What can be found wrong in a game without rolling it: unknown names, broken references, circles."""

from collections.abc import Callable, Collection, Mapping
from graphlib import CycleError, TopologicalSorter

from generator.errors import Place, Problem, UserError
from generator.formula import Formula, Row
from generator.formula.tree import Node
from generator.load.base import Model
from generator.load.faults import Problems, unknown
from generator.load.fight_checks import check_fight
from generator.load.game import Game
from generator.load.names import GIVEN, Speller, reach
from generator.load.page_checks import PageChecker
from generator.load.procedures import all_steps, names_in, values_in
from generator.load.rules import TableSpec
from generator.load.steps import Step


def check_game(game: Game) -> list[Problem]:
    rules, pages = _Checker(game), PageChecker(game)
    return [*rules.rules(pages.own_names()), *rules.casts(), *pages.pages(), *pages.files(), *check_fight(game)]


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
        self.settable = set(GIVEN)
        for step in all_steps(self.spec):
            self.settable.update(step.set, step.write, step.with_, (step.as_, step.into))
        for procedure in game.procedures.values():
            self.settable.update(procedure.fields, procedure.derive)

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
        for gift, row in self.game.described.items():
            yield from self.spelling(row, anywhere)
            yield from self.picture(row, gift.name.place)
        yield from self.steps(self.spec.party.steps, self.reach["character"] | {"party"}, of_party=True)
        for name, procedure in self.game.procedures.items():
            names = self.reach[name]
            spec = procedure.spec
            yield from self.steps(spec.steps, names)
            yield from self.spelling(spec.says, names)
            yield from _circles(procedure.derive, names_in)
            for formula in (*spec.derive.values(), *spec.require.values()):
                yield from self.spelling(formula, names, rolls=False)
            assigned = {key for step in procedure.steps for key in (*step.set, *step.write, *step.add)}
            for key in procedure.derive.keys() & assigned - procedure.fields.keys():
                yield Problem(f"'{key}' is both set and derived", "rename one", procedure.derive[key].place)

    def picture(self, row: Row, place: Place | None) -> Problems:
        try:
            if name := row.cells.get("image"):
                self.game.file(str(name), place)
        except UserError as error:
            yield from error.problems

    def steps(self, steps: Mapping[str, Step], names: set[str], of_party: bool = False) -> Problems:
        for step in steps.values():
            yield from self.step_shape(step, of_party)
            yield from self.step_references(step)
            inner = set(names)
            if step.repeat:
                inner.add("n")
            if step.each:
                inner |= {"it", "outer", "n"}
            reaches = {"each": names, "to": {"party"}, "where": inner | {"row"}, "weight": inner | {"row"}}
            for key, value in step:
                is_table = key in ("draw", "table") and value in self.game.tables
                if key != "node" and not is_table:
                    yield from self.spelling(value, reaches.get(key, inner), rolls=key not in ("where", "weight"))
            yield from self.steps(step.steps, inner)

    def step_shape(self, step: Step, of_party: bool) -> Problems:
        if not step.kind:
            yield Problem("this step does nothing", f"give it one of: {', '.join(Step.KINDS)}", step.place())
            return
        for key in step.idle_keys():
            yield Problem(f"'{key}' does nothing in a `{step.kind}` step", "remove it", step.place(key))
        if step.to and not of_party:
            remedy = "remove it, or move the step under `party.steps`"
            yield Problem("'to' is only for the party's own steps", remedy, step.place("to"))

    def step_references(self, step: Step) -> Problems:
        for target, formula in step.add.items():
            if not target.formula:
                yield from unknown("value", target, self.settable, formula.place)
        yield from unknown("value", step.pay, self.settable, step.place("pay"))
        yield from unknown("procedure", step.run, self.game.procedures, step.place("run"))
        if not step.draw.formula:
            yield from unknown("table", step.table, self.game.tables, step.place(step.kind))
        for gift in step.give:
            if gift.cells is None and not gift.name.formulas:
                try:
                    self.game.item(gift.name.source)
                except UserError as error:
                    yield from error.at(gift.name.place).problems
        table = self.game.tables.get(step.table)
        if table and step.buy and not (step.pay and "price" in table.columns):
            yield Problem("this has nothing to pay", "give the step `pay`, and its table a `price`", step.place())
        if table and table.is_open and not (table.die or step.at):
            cause = f"the rolls of '{step.table}' are open-ended, and do not show which die to roll"
            yield Problem(cause, "give the table a `die`, or this step `at`", step.place(step.kind))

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
