"""What can be found wrong in a game without rolling it: unknown names, broken references, circles."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from generator.errors import Place, Problem, UserError, suggest
from generator.formula import Formula, Text
from generator.formula.tree import Node
from generator.load.base import Model
from generator.load.game import Game
from generator.load.names import GIVEN, Speller, reach
from generator.load.pages import Panel, all_panels
from generator.load.procedures import names_in, reachable, values_in
from generator.load.rules import ProcedureSpec, RowSpec, Step, TableSpec

Problems = Iterator[Problem]
LINK = re.compile(r"\]\(#([^)\s]*)\)")

_PICKING = ("count", "where", "weight", "repeats", "as", "into")
_STEP_KEYS = {
    "draw": (*_PICKING, "at"),
    "buy": (*_PICKING, "pay"),
    "give": ("count", "into"),
    "drop": ("count", "into"),
    "run": ("with", "as", "into"),
}
_PANEL_NEEDS = {"table": ("columns",), "grid": ("over", "cell"), "chart": ("bar",), "slots": ("lines",)}
_PANEL_KEYS = {
    "text": ("each", "across"),
    "table": ("columns", "widths", "lines", "roll", "across", "indexed"),
    "grid": ("over", "corner", "side", "top", "cell"),
    "slots": ("lines", "across", "entry", "size"),
    "chart": ("bar", "label", "caption", "solid"),
    "row": ("widths",),
}
_PER_ELEMENT = ("columns", "side", "top", "cell", "entry", "size", "bar", "label", "caption", "solid")


def check_game(game: Game) -> list[Problem]:
    checker = _Checker(game)
    return [*checker.rules(), *checker.casts(), *checker.pages(), *checker.files()]


def _unknown(what: str, name: str, known: Collection[str], place: Place | None) -> Problems:
    if name and name not in known:
        yield Problem(f"there is no {what} '{name}'", suggest(name, known), place)


def _circles(formulas: Mapping[str, Formula], reads: Callable[[Node], set[str]]) -> Problems:
    try:
        TopologicalSorter({name: sorted(reads(each.node)) for name, each in formulas.items()}).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        yield Problem(f"these go in a circle: {' → '.join(circle)}", "break it", formulas[circle[0]].place)


def _idle_keys(model: Step | Panel, keys_of: Mapping[str, Collection[str]]) -> Problems:
    """Keys that only another kind of step or panel reads."""
    idle = {key for keys in keys_of.values() for key in keys} - {*keys_of.get(model.kind, ())}
    what = f"a `{model.kind}` {type(model).__name__.lower()}" if model.kind else "a panel that shows nothing"
    for key in (key for key in model.node or () if key in idle):
        yield Problem(f"'{key}' does nothing in {what}", "remove it", model.place(key))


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
        chapters = self.spec.chapters
        self.targets = {*chapters, *(key for each in chapters.values() for key, _ in all_panels(each.panels))}

    def roots(self) -> Iterator[tuple[Mapping[str, Panel], set[str]]]:
        """Each page's panels, with the names in their reach."""
        spec = self.spec
        yield spec.sheet.panels, self.reach["character"] | {"blank"}
        yield spec.card.panels, self.reach["stat_block"] | {"blank"}
        yield spec.referee.panels, {"party"}
        for panels in (spec.quick_rules, spec.mini, spec.screen, *(each.panels for each in spec.chapters.values())):
            yield panels, set()

    def rules(self) -> Problems:
        yield from self.spelling(self.spec.values, ())
        yield from _circles(self.spec.values, values_in)
        for name, option in self.spec.options.items():
            if not option.choices:
                yield Problem(f"the option '{name}' has no choices", "list them under `choices`", option.place())
        # A table cannot know which record or panel will read it.
        anywhere = {"row", "n"}.union(*self.reach.values())
        anywhere.update(name for root, _ in self.roots() for _, each in all_panels(root) for name in each.with_)
        yield from _endless(self.spec.tables)
        for table in self.game.tables.values():
            for entry in table.entries:
                yield from self.spelling(entry.row, anywhere)
                yield from self.spelling(entry.spec.when, anywhere, rolls=False)
                yield from _unknown("table", entry.spec.table, self.game.tables, entry.spec.place("table"))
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
            yield from _idle_keys(step, _STEP_KEYS)
        for name, place in [*((name, each.place) for name, each in step.add.items()), (step.pay, step.place("pay"))]:
            yield from _unknown("value", name, self.settable, place)
        yield from _unknown("table", step.table, self.game.tables, step.place(step.kind))
        yield from _unknown("procedure", step.run, self.game.procedures, step.place("run"))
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
                yield from _unknown(what, name, known, model.place(key))
        for formula in party.prefer.values():
            yield from self.spelling(formula, {"party"}, rolls=False)
        for test in (foes.suits, foes.named_only):
            yield from self.spelling(test, self.reach["stat_block"], rolls=False)

    def pages(self) -> Problems:
        spec = self.spec
        for piece, procedure in ((spec.sheet, "character"), (spec.card, "stat_block")):
            for _, value in piece:
                yield from self.spelling(value, self.reach[procedure] | {"blank"}, rolls=False)
        yield from self.spelling(spec.referee.columns, self.reach["character"] | {"party", "it"})
        for key, chapter in spec.chapters.items():
            yield from self.spelling(chapter.title, ())
            if not chapter.title:
                yield Problem(f"the chapter '{key}' has no title", "give it one", chapter.place())
        for panels, names in self.roots():
            yield from self.panels(panels, names)

    def panels(self, panels: Mapping[str, Panel], outside: set[str]) -> Problems:
        for panel in panels.values():
            yield from _unknown("procedure", panel.sample, self.game.procedures, panel.place("sample"))
            names = outside | panel.with_.keys() | self.reach.get(panel.sample, set())
            for key, value in panel:
                each = key in _PER_ELEMENT or (key == "text" and panel.each)
                passing = {"it", "n", "outer"} | ({"row"} if key == "cell" else set()) if each else set()
                yield from self.spelling(value, names | passing, rolls=False)
            for cell in panel.numbers.values():
                for _, value in cell:
                    yield from self.spelling(value, names, rolls=False)
            for head in panel.columns:
                try:
                    yield from self.spelling(Text(head, panel.place("columns")), names)
                except UserError as error:
                    yield from error.problems
            yield from self.panel_shape(panel)
            for text in (*panel.columns.values(), *(value for _, value in panel if isinstance(value, Text))):
                for target in LINK.findall(text.source):
                    yield from _unknown("chapter or panel", target, self.targets, text.place)
            yield from self.panels(panel.children, names)

    def panel_shape(self, panel: Panel) -> Problems:
        yield from _idle_keys(panel, _PANEL_KEYS)
        for key in _PANEL_NEEDS.get(panel.kind, ()):
            if not getattr(panel, key):
                yield Problem(f"a `{panel.kind}` panel needs `{key}`", "add it", panel.place())
        parts = len(panel.columns or panel.row)
        is_sized = len(panel.widths) in (parts, parts + panel.roll) and all(
            0.01 <= each <= 1000 for each in panel.widths
        )
        if parts and panel.widths and not is_sized:
            yield Problem("`widths` does not fit", f"give {parts} numbers from 0.01 to 1000", panel.place("widths"))

    def files(self) -> Problems:
        look = self.spec.look
        wanted = [(look.cover, look.place("cover"))]
        for family in look.fonts.values():
            wanted += [(getattr(family, key), family.place(key)) for key in family.keys()]  # noqa: SIM118
            if not family.regular:
                yield Problem("this font has no `regular` file", "name one", family.place())
        for table in self.game.tables.values():
            wanted += [(row.image, row.place("image")) for row in table.spec.rows]
        for name, place in wanted:
            try:
                if name:
                    self.game.file(name, place)
            except UserError as error:
                yield from error.problems
