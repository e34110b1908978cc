"""What only books have: stat blocks, sheets, anchors and an index."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from urllib.parse import quote

from generator.engine.foes import from_row
from generator.formula import Scope, Value
from generator.load.panels import Panel, Spot, View
from generator.render.cards import card_view
from generator.render.composer import Book, Composer
from generator.render.design import Design
from generator.render.sheets import UNSEATED, sheet_view
from generator.render.words import clean


def anchor_of(key: str) -> str:
    return f"at-{quote(key)}"


@dataclass
class BookComposer(Composer):
    """Only a `chapter` has anchors."""

    design: Design = field(kw_only=True)
    chapter: str = field(default="", init=False)
    anchors: set[str] = field(default_factory=set, init=False)
    terms: dict[str, dict[str, str]] = field(default_factory=lambda: defaultdict(dict), init=False)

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
            terms = list(panel.index)
            is_kept_out = "index" in panel.model_fields_set and not panel.index
            if panel.style != "example" and not is_kept_out:
                terms.append(views[0]["heading"].striptags())
            views[0]["anchor"] = self.anchor(key, terms)
        return views

    def stat_block(self, row: Value, width: float) -> View:
        recipe = from_row(self.game, row)
        record = recipe.make(self.game, f"{self.seed}/{recipe.name}")
        view = card_view(self.design, self, self.game.spec.card, "stat_block", record, width)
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
