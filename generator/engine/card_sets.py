"""The records of a set of cards: a list's elements, a procedure's rolls, or what characters own."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from generator import limits
from generator.engine.run import Values
from generator.engine.search import Search
from generator.errors import UserError
from generator.formula import Row, Scope, Value, show, whole
from generator.load.game import Game
from generator.load.pieces import CardSet


class Card(NamedTuple):
    """The values of a card from a list are its element's columns, and the element itself as `it`."""

    values: Values
    owner: str = ""


def listed_cards(game: Game, spec: CardSet) -> list[Card]:
    assert spec.each
    scope = game.scope().having(_shared(game.scope(), spec))
    return _numbered(spec, _elements(game, spec, spec.each.listed(scope), scope))


def own_cards(game: Game, spec: CardSet, characters: Sequence[Values]) -> list[Card]:
    """One for each that a character has, whatever the set's `copies`."""
    assert spec.own
    cards = []
    for character in characters:
        scope = game.scope(character, "character")
        for element in spec.own.listed(scope):
            values = _values(game, spec, element, scope)
            cards.append(Card(values, show(character.get("name"))))
    return _numbered(spec, cards)


def rolled_cards(
    game: Game, spec: CardSet, seed: str, count: int, levels: Sequence[int], advance: Callable[[int], None]
) -> list[Card]:
    search = Search(game, spec.procedure)

    def roll() -> Iterator[Card]:
        for turn in range(count):
            given: Values = {"number": turn + 1, "level": levels[turn % len(levels)]}
            values = search.find(f"{seed}/{turn + 1}", given, []).result()
            values = values | _shared(game.scope(values, spec.procedure), spec)
            yield from _copies(spec, values, game.scope(values, spec.procedure))
            advance(1)

    return _numbered(spec, roll())


def _shared(scope: Scope, spec: CardSet) -> Values:
    values: Values = {}
    for name, formula in spec.with_.items():
        values[name] = formula.unrolled(scope.having(values))
    return values


def _elements(game: Game, spec: CardSet, elements: Sequence[Value], scope: Scope) -> Iterator[Card]:
    for element in elements:
        own = scope.having({})  # so that the limit on work is for each card
        values = _values(game, spec, element, own)
        yield from _copies(spec, values, own.having({**game.world.blanks, **values}).bind(it=values["it"]))


def _values(game: Game, spec: CardSet, element: Value, scope: Scope) -> Values:
    try:
        settled = scope.settle(element)
    except UserError as error:
        raise error.about(f"the card {show(element)[:60]}") from None
    values: Values = _shared(game.scope(), spec) | {"name": show(element)}
    if isinstance(settled, Row) and isinstance(element, Row):
        values |= {name: scope.column(settled, name) for name in settled.cells}
        settled = Row(settled.cells, element.span, element.facts)
    return values | {"it": settled}


def _copies(spec: CardSet, values: Values, scope: Scope) -> Iterator[Card]:
    for _ in range(whole(spec.copies(scope)) if spec.copies else 1):
        yield Card(values)


def _numbered(spec: CardSet, cards: Iterable[Card]) -> list[Card]:
    numbered: list[Card] = []
    for number, card in enumerate(cards, 1):
        if number > limits.PIECES:
            raise UserError(f"this makes more than the limit of {limits.PIECES:,} cards", "make fewer", spec.place())
        values = {"number": number} | {name: value for name, value in card.values.items() if name != "number"}
        numbered.append(Card(values, card.owner))
    return numbered
