"""A formula's dice left unrolled: as exact odds, or as notation."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod
from typing import TypeAlias

from generator.errors import UserError
from generator.formula.dice import handful_odds
from generator.formula.operators import OPERATORS, PRECEDENCE
from generator.formula.scope import Record, Scope, World
from generator.formula.tree import Binary, Call, Choice, Constant, Dice, Listing, Node, Unary
from generator.formula.values import Value, bounded_text, show

Odds: TypeAlias = dict[Value, Fraction]
_COST = 10  # adding fractions is dearer than visiting a list's element


def odds(node: Node, scope: Scope) -> Odds:
    """Every result that the formula can have, with its probability. Separate dice are independent."""
    scope = Scope(scope.record, scope.passing)
    if closed := _closed(node, scope):
        result, work = _closed_odds(closed)
        scope.record.spend(work)
        return result
    return _gather(_outcomes(node, scope))


def _closed(node: Node, scope: Scope) -> Node | None:
    """Plain arithmetic on dice with its names worked out, as in `1d20 < 12`. Each card of a deck asks the same few."""
    if not node.rolls():
        value = node.evaluate(scope)
        return Constant(value=value) if type(value) in (int, Fraction) else None
    if not isinstance(node, Dice | Binary) or node.word in ("and", "or"):
        return None
    first, second = (_closed(part, scope) for part in node.parts)
    return replace(node, parts=(first, second)) if first and second else None


@lru_cache(maxsize=1024)
def _closed_odds(node: Node) -> tuple[Odds, int]:
    record = Record(World(), {})
    return _gather(_outcomes(node, Scope(record))), record.work


def _gather(outcomes: Iterable[tuple[Value, Fraction]]) -> Odds:
    result: Odds = defaultdict(Fraction)
    for value, chance in outcomes:
        if isinstance(value, list):
            raise UserError("a list has no odds", "reduce it to one value, with sum() or max()")
        result[value] += chance
    return dict(result)


def _outcomes(node: Node, scope: Scope) -> Iterable[tuple[Value, Fraction]]:
    if not node.rolls():
        yield node.evaluate(scope), Fraction(1)
    elif isinstance(node, Choice):
        for test, chance in odds(node.parts[0], scope).items():
            yield from _scaled(odds(node.parts[1 if test else 2], scope), chance)
    elif (elements := _rolled_for_each(node, scope)) is not None:
        total: Odds = {0: Fraction(1)}
        for element in elements:
            term = odds(node.parts[1], scope.bind(it=element))
            scope.record.spend(_COST * len(total) * len(term))
            total = _gather(_sums(total, term))
        yield from total.items()
    else:
        choices = [_settlings(part, scope) for part in node.parts]
        scope.record.spend(_COST * prod(map(len, choices)))
        for choice in product(*choices):
            chance = prod((share for _, share in choice), start=Fraction(1))
            settled = replace(node, parts=tuple(part for part, _ in choice))
            yield from _scaled(_own_odds(settled, scope), chance)


def _scaled(outcomes: Odds, chance: Fraction) -> Iterable[tuple[Value, Fraction]]:
    return ((value, chance * share) for value, share in outcomes.items())


def _sums(first: Odds, second: Odds) -> Iterable[tuple[Value, Fraction]]:
    for (left, chance), (right, share) in product(first.items(), second.items()):
        yield OPERATORS["+"](left, right), chance * share


def _settlings(node: Node, scope: Scope) -> list[tuple[Node, Fraction]]:
    """What can stand in the node's place once its dice have fallen."""
    if not node.rolls():
        return [(node, Fraction(1))]
    return [(Constant(value=value), chance) for value, chance in odds(node, scope).items()]


def _own_odds(node: Node, scope: Scope) -> Odds:
    """The odds of a node whose parts roll nothing."""
    if isinstance(node, Dice):
        handful = node.handful(scope)
        faces = handful.sides * (1 + handful.amount) if handful.mode == "!" else handful.sides
        scope.record.spend((handful.count * faces) ** 2 // 50 if handful.count > 1 else faces)
        return dict(handful_odds(handful).items())
    if isinstance(node, Call) and node.function.unfold:
        return odds(node.function.unfold(node.parts[0].evaluate(scope)), scope)
    return _gather([(node.evaluate(scope), Fraction(1))])


def _rolled_for_each(node: Node, scope: Scope) -> list[Value] | None:
    """The elements of `sum(list, dice)`, for each of which the dice are rolled anew."""
    if not isinstance(node, Call) or not node.function.each:
        return None
    if len(node.parts) != 2 or node.parts[0].rolls():
        return None
    elements = node.parts[0].evaluate(scope)
    if not isinstance(elements, list):
        return None
    if node.word != "sum":
        raise UserError(f"{node.word}() over a list of dice has no exact odds", "use sum(), or write the dice out")
    return elements


def notation(node: Node, scope: Scope, least: int = 0) -> str:
    """The formula as a rule book prints dice, with all else worked out."""
    if not node.rolls():
        return show(node.evaluate(scope))
    if isinstance(node, Dice) and not Node.rolls(node):
        return str(node.handful(scope))
    if isinstance(node, Choice) and not node.parts[0].rolls():
        return notation(node.parts[1 if node.parts[0].evaluate(scope) else 2], scope, least)
    if isinstance(node, Call) and node.function.unfold:
        return notation(node.function.unfold(node.parts[0].evaluate(scope)), scope, least)
    if isinstance(node, Binary):
        text = bounded_text(_binary_notation(node, scope))
        return f"({text})" if PRECEDENCE[node.word] < least else text
    parts = [notation(part, scope, 0 if isinstance(node, Call | Listing) else 9) for part in node.parts]
    if isinstance(node, Unary):
        return f"not {parts[0]}" if node.word == "not" else node.word + parts[0]
    if isinstance(node, Dice):
        return f"({parts[0]})dF" if node.word == "F" else f"({parts[0]})d({parts[1]})"
    if isinstance(node, Choice):
        return f"({parts[1]} if {parts[0]} else {parts[2]})"
    if isinstance(node, Listing):
        return f"[{', '.join(parts)}]"
    return f"{node.word}({', '.join(parts)})"


def _binary_notation(node: Binary, scope: Scope) -> str:
    level = PRECEDENCE[node.word]
    left, right = notation(node.parts[0], scope, level), notation(node.parts[1], scope, level + 1)
    if node.word in ("+", "-"):
        if right == "0":
            return left
        return f"{left}{node.word}{right}".replace("+-", "-").replace("--", "+")
    if node.word == "*":
        return left if right == "1" else f"{left} × {right}"
    return f"{left} {node.word} {right}"
