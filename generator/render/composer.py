"""A game's panels worked out for one record, as plain data for the templates."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import zip_longest
from math import ceil
from typing import Any, Protocol

from markupsafe import Markup

from generator import limits
from generator.engine.run import Run
from generator.errors import UserError
from generator.formula import Formula, Row, Scope, Text, UnsetError, Value, number, show
from generator.load.game import Game
from generator.load.panels import Panel, Spot, View
from generator.render.emphasis import emphasised
from generator.render.floats import place, with_floats
from generator.render.pictures import Picture, find_picture
from generator.render.ticks import ticks
from generator.render.views import bare_view
from generator.render.words import GAP, clean, filled

_LETTERS_A_PAGE = 6000
_LETTERS_A_PANEL = 5  # what even an empty text or panel counts as
_BOXED = ("box", "example", "sidebar", "aloud")
_INSET = 5  # mm, taken by a box


class Book(Protocol):
    """What only a book can print."""

    chapter: str

    def stat_block(self, row: Value, width: float) -> View: ...

    def sheet(self, scope: Scope) -> View: ...


@dataclass
class Composer:
    """Widths are in millimetres. `pages` bounds the text, so that an endless page is refused before it is laid out."""

    game: Game
    seed: str
    blank: bool = False
    tick_size: float = 3.0
    cell_padding: float = 2.6
    pages: int = limits.PIECE_PAGES
    page_height: float = 80  # what a picture must fit within
    letters: int = field(default=0, init=False)

    def panels(self, panels: Mapping[str, Panel], scope: Scope, width: float, origin: str = "source") -> list[View]:
        views = []
        for key, panel in panels.items():
            try:
                outer = self._sampled(key, panel, scope)
                for each in panel.repeats(self, outer):
                    views += self.panel(key, panel, Spot(each, width, origin))
            except UserError as error:
                raise error.at(panel.place()) from None
        return with_floats(views)

    def panel(self, key: str, panel: Panel, outer: Spot) -> list[View]:
        """Its view and any sequel; nothing if it is not printed."""
        self._spend(_LETTERS_A_PANEL)
        scope = self._with_values(panel.with_, outer.scope)
        if not self.holds(panel.when, scope):
            return []
        origin = panel.origin or panel.content_origin(self) or outer.origin
        frame = bare_view(key, panel.KIND) | {
            "style": panel.style or "",
            "heading": self.inline(panel.heading, scope),
            "note": self.inline(panel.note, scope),
            "mark": origin if origin != outer.origin else "",
        }
        percent = panel.width or (panel.WIDTH_BESIDE if panel.floats else 100)
        width = outer.width * percent / 100
        if panel.style in _BOXED:
            width -= _INSET
        body = panel.view(self, Spot(scope, width, origin))
        views = self._framed(key, panel, scope, frame, body)
        if views:
            place(views[0], panel, percent, outer.width)
        return views

    def _framed(self, key: str, panel: Panel, scope: Scope, frame: View, body: View | None) -> list[View]:
        bodies = [] if body is None else [body]
        if body and body.get("sequel"):
            bodies.append(body["sequel"])
        if lines := self._lines(panel, scope, is_empty=body is None):
            parts = [bare_view(f"{key}-body", panel.KIND) | each for each in bodies]
            parts.append(bare_view(f"{key}-lines", "writing-lines") | {"lines": lines})
            return [frame | {"kind": "panels", "panels": parts}]
        if body is None:
            return []
        return [frame | body, *(bare_view(f"{key}-sequel", panel.KIND) | each for each in bodies[1:])]

    def _lines(self, panel: Panel, scope: Scope, is_empty: bool) -> int:
        if panel.RULES_ITSELF or not (self.blank or is_empty):
            return 0
        lines = self.count(panel.lines, scope, default=1 if panel.lines else 0)
        self._spend(lines * _LETTERS_A_PANEL)
        return lines

    def _sampled(self, key: str, panel: Panel, scope: Scope) -> Scope:
        if not panel.sample:
            return scope
        if "n" in scope.passing:  # each repeat of a group has a sample of its own
            key = f"{key}/{show(scope['n'])}"
        return Scope(self.sample(panel.sample, key).record, scope.passing)

    def _with_values(self, formulas: Mapping[str, Formula], scope: Scope) -> Scope:
        for name, formula in formulas.items():
            try:
                scope = scope.having({name: formula.unrolled(scope)})
            except UnsetError:
                if not self.blank:
                    raise
        return scope

    def _spend(self, letters: int) -> None:
        self.letters += letters
        if self.letters > self.pages * _LETTERS_A_PAGE:
            raise UserError(f"this is more than fits the limit of {self.pages} pages", "shorten it")

    def _unless_blank(self, compute: Callable[[Scope], Any], scope: Scope, on_blank: Value) -> Any:
        try:
            return compute(scope)
        except UnsetError:
            if not self.blank:
                raise
            return on_blank

    # The rest is what the kinds of panel make their views with.

    def blocks(self, text: Text | None, scope: Scope, inline: bool = False) -> list[Markup]:
        if text is None:
            return []
        blocks = filled(text, scope, inline, self.blank, partial(emphasised, self.game))
        try:
            self._spend(_LETTERS_A_PANEL + sum(map(len, blocks)))
        except UserError as error:
            raise error.at(text.place) from None
        return blocks

    def inline(self, text: Text | None, scope: Scope) -> Markup:
        return Markup("").join(self.blocks(text, scope, inline=True))

    def value(self, text: Text | None, scope: Scope) -> Markup:
        """A value that is wholly left out where any of it needs a character."""
        html = self.inline(text, scope)
        return Markup("") if GAP in html else html

    def named(self, text: Text | None, scope: Scope) -> Markup:
        """The text, or without one the name of the element."""
        if text is None:
            return emphasised(self.game, clean(show(scope["it"])))
        return self.inline(text, scope)

    def holds(self, when: Formula | None, scope: Scope) -> bool:
        return when is None or bool(self._unless_blank(when, scope, True))

    def count(self, formula: Formula | None, scope: Scope, default: int = 0) -> int:
        if formula is None:
            return default
        count = max(0, ceil(number(self._unless_blank(formula, scope, default))))
        if count > limits.BOXES:
            cause = f"{count:,} boxes or lines are past the limit of {limits.BOXES:,}"
            raise UserError(cause, "use fewer", formula.place)
        return count

    def each(self, formula: Formula | None, scope: Scope) -> list[Scope]:
        elements = self._unless_blank(formula.listed, scope, []) if formula else []
        return [scope.bind(it=element, n=turn) for turn, element in enumerate(elements, 1)]

    def sample(self, procedure: str, key: str) -> Scope:
        record = Run(self.game, procedure, f"{self.seed}/{key}", {"number": 1}).complete().result()
        return self.game.scope(record | {"blank": False}, procedure)

    def tracks(self, boxes: int, bubbles: int, room: float) -> list[View]:
        return [*ticks(boxes, False, room, self.tick_size), *ticks(bubbles, True, room, self.tick_size)]

    def mark(self, element: Value, spot: Spot) -> str:
        """A row's origin, where that is not its panel's."""
        origin = show(element.facts.get("origin")) if isinstance(element, Row) else ""
        return "" if origin == spot.origin else origin

    def across(self, lines: Sequence[View], across: int) -> list[tuple[View | None, ...]]:
        """Rows of a table that is read down each column in turn."""
        depth = max(1, ceil(len(lines) / across))
        columns = [lines[column * depth : (column + 1) * depth] for column in range(across)]
        return list(zip_longest(*columns))

    def as_one(self, views: list[View]) -> View:
        if len(views) == 1:
            return views[0]
        return bare_view(f"{views[0]['key']}-all", "panels") | {"panels": views}

    def picture(self, name: Text | None, scope: Scope, alt: str = "") -> Picture | None:
        """A spot, a motif or a file of the game's. There is none where the name comes out empty."""
        if not name:
            return None
        try:
            found = self._unless_blank(name, scope, "").strip()
            return find_picture(self.game, found, alt) if found else None
        except UserError as error:
            raise error.at(name.place) from None

    def fitted(self, lines: Sequence[Sequence[Markup]], room: float, shares: Sequence[float] = ()) -> list[float]:
        """Columns as wide as these lines of a table need, or by their shares, in mm. Only a book's tables have any."""
        return []

    def narrow(self, width: float, room: float) -> float:
        """The width at which to print a table that needs this much, or 0 for all the room."""
        return 0

    def anchor(self, key: str, terms: Sequence[str]) -> str:
        """A place that the index can point to for these terms. Only a book's chapters have any."""
        return ""

    def book(self, panel: Panel) -> Book:
        raise UserError(f"a `{panel.KIND}` panel belongs in a book", "move it to a chapter")
