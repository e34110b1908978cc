"""What can be found wrong in a game's pages without laying them out."""

import re
from collections.abc import Iterator, Mapping

from generator.errors import Problem, UserError
from generator.formula import Text
from generator.load.faults import Problems, idle_keys, unknown
from generator.load.game import Game
from generator.load.names import Speller, reach
from generator.load.pages import Panel, all_panels

LINK = re.compile(r"\]\(#([^)\s]*)\)")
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


class PageChecker:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.spec = game.spec
        self.spelling = Speller(game).problems
        self.reach = {name: reach(game, name) for name in {*game.procedures, "character", "stat_block"}}
        chapters = self.spec.chapters
        self.targets = {*chapters, *(key for each in chapters.values() for key, _ in all_panels(each.panels))}

    def own_names(self) -> set[str]:
        """Those that panels define for themselves, which a table's cells may read."""
        return {name for root, _ in self.roots() for _, each in all_panels(root) for name in each.with_}

    def roots(self) -> Iterator[tuple[Mapping[str, Panel], set[str]]]:
        """Each page's panels, with the names in their reach."""
        spec = self.spec
        yield spec.sheet.panels, self.reach["character"] | {"blank"}
        yield spec.card.panels, self.reach["stat_block"] | {"blank"}
        yield spec.referee.panels, {"party"}
        for panels in (spec.quick_rules, spec.mini, spec.screen, *(each.panels for each in spec.chapters.values())):
            yield panels, set()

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
            yield from unknown("procedure", panel.sample, self.game.procedures, panel.place("sample"))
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
                    yield from unknown("chapter or panel", target, self.targets, text.place)
            yield from self.panels(panel.children, names)

    def panel_shape(self, panel: Panel) -> Problems:
        yield from idle_keys(panel, _PANEL_KEYS)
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
