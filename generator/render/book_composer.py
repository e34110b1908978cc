"""What only books have: stat blocks, sheets, anchors and an index."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from urllib.parse import quote

from markupsafe import Markup

from generator.engine.foes import from_row
from generator.formula import Scope, Text, Value
from generator.load.panels import Panel, Spot, View
from generator.render import topics
from generator.render.cards import card_view
from generator.render.columns import fitted_columns
from generator.render.composer import Book, Composer
from generator.render.design import Design
from generator.render.pictures import Picture
from generator.render.sheet_view import sheet_view
from generator.render.sheets import UNSEATED
from generator.render.words import clean

_NARROWEST_TABLE = 32  # mm
_NEARLY_FULL = 0.72  # of the room: such a table is stretched to fill it


def anchor_of(key: str) -> str:
    return f"at-{quote(key)}"


@dataclass
class BookComposer(Composer):
    """Only a `chapter` has anchors, marks, topics and narrow tables. The rest are handouts."""

    design: Design = field(kw_only=True)
    chapter: str = field(default="", init=False)
    anchors: set[str] = field(default_factory=set, init=False)
    terms: dict[str, dict[str, str]] = field(default_factory=lambda: defaultdict(dict), init=False)
    marks: set[str] = field(default_factory=set, init=False)  # the origins that have been marked
    pictures: set[str] = field(default_factory=set, init=False)  # the names of those that have been printed

    def chapter_panels(self, key: str, column: float, width: float) -> list[View]:
        """`width` is for the panels that lie across the columns."""
        chapter = self.game.spec.chapters[key]
        self.chapter = key
        views = []
        for is_wide, run in groupby(chapter.panels.items(), key=lambda entry: entry[1].lies_across and column < width):
            views += self.panels(dict(run), self.game.scope(), width if is_wide else column, chapter.origin)
        self.chapter = ""
        return views

    def panels(self, panels: Mapping[str, Panel], scope: Scope, width: float, origin: str = "source") -> list[View]:
        views = super().panels(panels, scope, width, origin)
        if self.chapter:
            views = topics.with_tables_abreast(views, width)
            topics.keep_topics(views, width, self.page_height)
        return views

    def picture(self, name: Text | None, scope: Scope, alt: str = "") -> Picture | None:
        if picture := super().picture(name, scope, alt):
            self.pictures.add(picture.name)
        return picture

    def fitted(self, lines: Sequence[Sequence[Markup]], room: float, shares: Sequence[float] = ()) -> list[float]:
        return fitted_columns(self.design.fonts, lines, room, shares)

    def narrow(self, width: float, room: float) -> float:
        width = max(width, _NARROWEST_TABLE)
        return round(width, 1) if self.chapter and width < _NEARLY_FULL * room else 0

    def mark(self, element: Value, spot: Spot) -> str:
        return self._shown(super().mark(element, spot))

    def _shown(self, mark: str) -> str:
        if not self.chapter or not mark:
            return ""
        self.marks.add(mark)
        return mark

    def book(self, panel: Panel) -> Book:
        return self

    def anchor(self, key: str, terms: Sequence[str]) -> str:
        """A new anchor, named for the key if none has been. A term is indexed once in each chapter."""
        if not self.chapter:
            return ""
        anchor = anchor_of(key)
        if anchor in self.anchors:
            anchor += f"--{len(self.anchors)}"
        self.anchors.add(anchor)
        for term in map(clean, terms):
            if term:
                self.terms[term[0].upper() + term[1:]].setdefault(self.chapter, anchor)
        return anchor

    def panel(self, key: str, panel: Panel, outer: Spot) -> list[View]:
        # A record of its own, so that the limit on work is the panel's and not the whole book's.
        views = super().panel(key, panel, replace(outer, scope=outer.scope.having({})))
        if views:
            views[0]["mark"] = self._shown(views[0]["mark"])
            terms = list(panel.index)
            is_kept_out = "index" in panel.model_fields_set and not panel.index
            if panel.style not in ("example", "aloud") and not is_kept_out:
                terms.append(views[0]["heading"].striptags())
            views[0]["anchor"] = self.anchor(key, terms)
        return views

    def stat_block(self, row: Value, width: float) -> View:
        recipe = from_row(self.game, row)
        record = recipe.make(self.game, f"{self.seed}/{recipe.name}")
        as_on_a_card = Composer(self.game, self.seed)
        view = card_view(self.design, as_on_a_card, self.game.spec.card, "stat_block", record, width)
        for key in ("kicker", "subtitle"):  # so that no figure is parted from its word
            view[key] = Markup(re.sub(r"(?<=\w) (?=\d)", "\u00a0", view[key]))
        return view | {"anchor": self.anchor("-foe", [recipe.name])}

    def sheet(self, scope: Scope) -> View:
        return sheet_view(self.design, scope.having(UNSEATED), self.seed)

    def index(self) -> list[list[View]]:
        """The terms so far, in a list for each initial."""
        terms = sorted(self.terms, key=str.casefold)
        letters = []
        for _, alike in groupby(terms, key=lambda term: term[0].casefold()):
            letters.append([{"term": term, "anchors": list(self.terms[term].values())} for term in alike])
        return letters
