"""What can be found wrong in a game's pages without laying them out."""

import re
from collections.abc import Iterator, Mapping

from generator.errors import Place, Problem, UserError, doubt, suggest
from generator.formula import Text
from generator.load.adventure import ROOM, SITE
from generator.load.card_checks import card_names, card_set_problems
from generator.load.faults import Problems, unknown
from generator.load.game import Game
from generator.load.names import Speller, reach
from generator.load.panels import Panel, all_panels

LINK = re.compile(r"\]\(#([^)\s]*)\)")


def _place_of(fragment: str, text: Text) -> Place | None:
    """A text of several lines starts on the line below its key."""
    if text.place is None or "\n" not in text.source:
        return text.place
    above = text.source.partition(fragment)[0].count("\n")
    return Place(text.place.file, text.place.line + 1 + above)


class PageChecker:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.spec = game.spec
        self.spelling = Speller(game).problems
        self.reach = {name: reach(game, name) for name in {*game.procedures, "character", "stat_block"}}
        self.targets = set(self.spec.chapters)
        for chapter in self.spec.chapters.values():
            self.targets.update(key for key, _ in all_panels(chapter.panels))

    def own_names(self) -> set[str]:
        """Those that panels define for themselves, which a table's cells may read."""
        names: set[str] = set()
        for cards in self.spec.cards.values():
            names.update(cards.with_)
        for panels, _ in self.roots():
            for _, panel in all_panels(panels):
                names.update(panel.with_)
        return names

    def roots(self) -> Iterator[tuple[Mapping[str, Panel], set[str]]]:
        """Each page's panels, with the names in their reach."""
        spec = self.spec
        yield spec.sheet.panels, self.reach["character"] | {"blank"}
        yield spec.card.panels, self.reach["stat_block"] | {"blank"}
        for cards in spec.cards.values():
            yield cards.panels, card_names(self.game, cards)
        yield spec.referee.panels, {"party"}
        yield spec.adventure.back, reach(self.game, SITE) | {"rooms", "foes"}
        for panels in (spec.quick_rules, spec.mini, spec.screen):
            yield panels, set()
        for chapter in spec.chapters.values():
            yield chapter.panels, set()

    def pages(self) -> Problems:
        spec = self.spec
        for piece, procedure in ((spec.sheet, "character"), (spec.card, "stat_block")):
            for _, value in piece:
                yield from self.spelling(value, self.reach[procedure] | {"blank"}, rolls=False)
        for name, cards in spec.cards.items():
            yield from card_set_problems(self.game, name, cards)
        yield from self.spelling(spec.referee.columns, self.reach["character"] | {"party", "it"})
        yield from self.spelling(spec.adventure.intro, reach(self.game, SITE) | {"rooms", "foes"})
        room_texts = [spec.adventure.seen, spec.adventure.met, spec.adventure.hidden]
        yield from self.spelling(room_texts, reach(self.game, ROOM) | {"site"})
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
            try:
                for key, value in panel.written():
                    yield from self.spelling(value, names | panel.passing_names(key), rolls=False)
                    yield from self.links(value)
            except UserError as error:
                yield from error.problems
            yield from panel.problems()
            yield from self.panels(panel.children, names | panel.passing_names(panel.KIND))

    def links(self, value: object) -> Problems:
        if isinstance(value, Text):
            for target in LINK.findall(value.source):
                if target not in self.targets:
                    place = _place_of(f"(#{target})", value)
                    cause = f"this link is broken: there is no chapter or panel '{target}'"
                    yield doubt(cause, suggest(target, self.targets), place, kind="link")
        elif isinstance(value, dict):
            for each in value.values():
                yield from self.links(each)

    def files(self) -> Problems:
        look = self.spec.look
        wanted = [(getattr(look, key), look.place(key)) for key in ("cover", "back_cover", "logo")]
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
