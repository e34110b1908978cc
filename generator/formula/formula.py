"""Formulas and texts as a game holds them: parsed once, and aware of where they were written."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from generator.errors import Place, UserError
from generator.formula.functions import parse
from generator.formula.odds import Odds, notation, odds
from generator.formula.scope import Scope
from generator.formula.values import Value, bounded_text, listed, show, whole

T = TypeVar("T")


class Formula:
    def __init__(self, source: str, place: Place | None = None) -> None:
        self.source = str(source).strip()
        self.place = place
        try:
            self.node = parse(self.source)
        except UserError as error:
            raise error.at(place) from None
        self.rolls = self.node.rolls()

    def __call__(self, scope: Scope) -> Value:
        return self._located(self.node.evaluate, scope)

    def whole(self, scope: Scope) -> int:
        return self._located(whole, self(scope))

    def listed(self, scope: Scope) -> list[Value]:
        return self._located(listed, self(scope))

    def unrolled(self, scope: Scope) -> Value:
        """Its value, or its notation if it holds dice."""
        return self._located(notation, self.node, scope) if self.rolls else self(scope)

    def odds(self, scope: Scope) -> Odds:
        return self._located(odds, self.node, scope)

    def _located(self, compute: Callable[..., T], *arguments: object) -> T:
        try:
            return compute(*arguments)
        except UserError as error:
            raise error.at(self.place) from None
        except RecursionError:
            raise UserError("this formula depends on itself", "break the circle", self.place) from None


class Text:
    """Words with formulas between {{ and }}. `words` has one more element than `formulas`.

    `places` are the formulas' own, where they are known.
    """

    def __init__(self, source: str, place: Place | None = None, places: Iterable[Place] = ()) -> None:
        self.source = str(source)
        self.place = place
        pieces = re.split(r"\{\{((?:(?!\{\{).)*?)\}\}", self.source, flags=re.DOTALL)
        self.words = pieces[::2]
        if any("{{" in words for words in self.words):
            raise UserError("a {{ is never closed", "end the formula with }}", place)
        own = iter(places)
        self.formulas = [Formula(piece, next(own, place)) for piece in pieces[1::2]]

    def __call__(self, scope: Scope) -> str:
        text = self.words[0]
        for formula, words in zip(self.formulas, self.words[1:], strict=True):
            text = bounded_text(text + show(formula.unrolled(scope)) + words)
        return text

    def __bool__(self) -> bool:
        return bool(self.source)
