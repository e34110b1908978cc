"""The functions of the formula language, which docs/rules.md describes, and the parser that knows them."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache

from generator.errors import UserError, suggest
from generator.formula.odds import Odds, notation, odds
from generator.formula.parser import read_formula
from generator.formula.scope import Scope
from generator.formula.tree import Constant, Function, Name, Node
from generator.formula.values import (
    Number,
    Row,
    Value,
    bounded_list,
    bounded_number,
    bounded_text,
    check_list_length,
    listed,
    number,
    show,
    whole,
)

Pairs = Iterator[tuple[Value, Value]]
_AMOUNT = re.compile(
    r"(?P<dice>\b[0-9]{0,3}[dD](?:[1-9][0-9]{0,2}|%)(?: ?[-+x×*] ?[0-9]{1,4}\b)?)"
    r"|(?P<least>[0-9]{1,9})(?: ?(?:[-–—]|to) ?(?P<most>[0-9]{1,9}))?"
)
_ROOT_SCALE = 10**12


@lru_cache(maxsize=4096)
def parse(text: str) -> Node:
    return read_formula(text, FUNCTIONS)


def as_dice(value: Value) -> Node:
    """Notation held in a value, ready to roll; "" is 0."""
    return parse(value or "0") if isinstance(value, str) else Constant(value=value)


def _pairs(scope: Scope, elements: list[Value], nodes: Sequence[Node]) -> Pairs:
    """Each element, with what the second argument makes of it."""
    scope.record.spend(len(elements))
    inner = scope.bind(it=None)
    for element in elements:
        inner.passing["it"] = element
        yield element, nodes[1].evaluate(inner) if len(nodes) > 1 else element


def _over_list(reduce: Callable[[Pairs], Value], least: int = 2) -> Function:
    def apply(scope: Scope, nodes: Sequence[Node]) -> Value:
        return reduce(_pairs(scope, listed(nodes[0].evaluate(scope)), nodes))

    return Function(apply, least, 2, each=True)


def _plain(compute: Callable[..., Value], least: int = 1, most: int = 0) -> Function:
    def apply(scope: Scope, nodes: Sequence[Node]) -> Value:
        arguments = [node.evaluate(scope) for node in nodes]
        result = compute(*arguments)
        scope.record.spend(sum(len(each) for each in (*arguments, result) if isinstance(each, list)))
        return result

    return Function(apply, least, most or least)


def _extreme(pick: Callable[..., Number]) -> Function:
    def apply(scope: Scope, nodes: Sequence[Node]) -> Value:
        head = nodes[0].evaluate(scope)
        if isinstance(head, list) and len(nodes) <= 2:
            return pick((number(result) for _, result in _pairs(scope, head, nodes)), default=0)
        return pick([number(head), *(number(node.evaluate(scope)) for node in nodes[1:])])

    return Function(apply, 1, 20, each=True)


def _tested(reduce: Callable[[Iterator[Value]], Value]) -> Function:
    """A function of the elements that pass the test, or of all where there is no test."""

    def apply(scope: Scope, nodes: Sequence[Node]) -> Value:
        pairs = _pairs(scope, listed(nodes[0].evaluate(scope)), nodes)
        return reduce(element for element, passed in pairs if passed or len(nodes) == 1)

    return Function(apply, 1, 2, each=True)


def _sort(pairs: Pairs) -> Value:
    def order(pair: tuple[Value, Value]) -> tuple[Number, str]:
        return (pair[1], "") if isinstance(pair[1], int | Fraction) else (0, show(pair[1]).casefold())

    return [element for element, _ in sorted(pairs, key=order)]


def _distinct(elements: Value) -> Value:
    firsts: dict[str, Value] = {}
    for element in listed(elements):
        # Rows that share a name but differ in a number, as two attacks may, are distinct.
        firsts.setdefault(repr(element), element)
    return list(firsts.values())


def _group(pairs: Pairs) -> Value:
    groups: dict[str, list[Value]] = {}
    for element, key in pairs:
        groups.setdefault(repr(key), []).append(element)
    return bounded_list(list(groups.values()))


def _unstack(items: Value) -> Value:
    singles: list[Value] = []
    for item in listed(items):
        count = item.cells.get("count") if isinstance(item, Row) else None
        if isinstance(item, Row) and isinstance(count, int):
            check_list_length(len(singles) + count)
            singles += [item.counted(1)] * count
        else:
            singles.append(item)
    return singles


def _sqrt(value: Value) -> Value:
    square = Fraction(number(value))
    if square < 0:
        raise UserError(f"{show(square)} has no square root", "guard it with max(0, …)")
    scale = square.denominator * _ROOT_SCALE
    below = Fraction(math.isqrt(int(square * scale**2)), scale)
    if below**2 == square:
        return bounded_number(below)
    # Between two steps of the scale, as the true root is, so that floor() and ceil() are exact.
    return bounded_number(below + Fraction(1, 2 * scale))


def _nth(elements: Value, position: Value) -> Value:
    choices = listed(elements)
    return choices[(whole(position) - 1) % len(choices)] if choices else None


def _range(first: Value, last: Value) -> Value:
    check_list_length(whole(last) - whole(first) + 1)
    return list(range(whole(first), whole(last) + 1))


def lookup(table: Value, key: Value) -> Row:
    rows = [row for row in listed(table) if isinstance(row, Row)]
    if isinstance(key, str | Row):
        if found := next((row for row in rows if row == key), None):
            return found
        raise UserError(f"there is no row '{show(key)}'", suggest(show(key), (row.name for row in rows)))
    spans = sorted(((row.span, row) for row in rows if row.span), key=lambda pair: pair[0])
    if not spans:
        raise UserError("lookup() is given no rows of a table", "give it tables.NAME")
    return next((row for (_, highest), row in spans if number(key) <= highest), spans[-1][1])


def _value(scope: Scope, nodes: Sequence[Node]) -> Value:
    name = show(nodes[0].evaluate(scope))
    return scope.checked_column(nodes[1].evaluate(scope), name) if len(nodes) > 1 else scope[name]


def _highest(scope: Scope, nodes: Sequence[Node]) -> Value:
    if not all(isinstance(node, Name) for node in nodes):
        raise UserError("highest() is given something other than names", "use max() for the number itself")
    return max(nodes, key=lambda node: number(node.evaluate(scope))).word


def _round(value: Value, places: Value = 0) -> Number:
    scale = 10 ** max(0, min(whole(places), 9))
    return bounded_number(Fraction(math.floor(number(value) * scale + Fraction(1, 2)), scale))


def _dice_odds(scope: Scope, node: Node) -> Odds:
    return odds(node if node.rolls() else as_dice(node.evaluate(scope)), scope)


def _mean(scope: Scope, nodes: Sequence[Node]) -> Value:
    return bounded_number(sum(number(value) * chance for value, chance in _dice_odds(scope, nodes[0]).items()))


def _usual(scope: Scope, nodes: Sequence[Node]) -> Value:
    """The mean of the first dice, range or number that a text names."""
    value = nodes[0].evaluate(scope)
    if isinstance(value, int | Fraction):
        return value
    found = _AMOUNT.search(re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", show(value)))
    if found is None:
        return 1
    if found["dice"]:
        return _mean(scope, [parse(found["dice"])])
    return bounded_number(Fraction(int(found["least"]) + int(found["most"] or found["least"]), 2))


def _chance(scope: Scope, nodes: Sequence[Node]) -> Value:
    return bounded_number(sum(chance for value, chance in odds(nodes[0], scope).items() if value))


def _odds(scope: Scope, nodes: Sequence[Node]) -> Value:
    outcomes = _dice_odds(scope, nodes[0]).items()
    rows = [Row({"name": show(value), "value": value, "chance": chance}) for value, chance in outcomes]
    return _sort((row, scope.column(row, "value")) for row in rows)


def percent(value: Value) -> str:
    share = number(value) * 100
    # Rounding must not make a long shot look impossible, or a near thing certain.
    if 0 < share < 0.5:
        return "<1%"
    if 99.5 <= share < 100:
        return ">99%"
    return f"{_round(share)}%"


def _join(elements: Value, between: Value = ", ", last: Value = None) -> Value:
    words = list(filter(None, map(show, listed(elements))))
    if last is not None and len(words) > 1:
        words[-2:] = [show(last).join(words[-2:])]
    text = "".join(words[:1])
    for word in words[1:]:
        text = bounded_text(text + show(between) + word)
    return text


def _mentions(text: Value, words: Value) -> Value:
    spaced = " " + _bare_words(text)
    starts = map(_bare_words, words if isinstance(words, list) else [words])
    return any(start and " " + start in spaced for start in starts)


def _bare_words(text: Value) -> str:
    return re.sub(r"\W+", " ", show(text).casefold())


def _plural(count: Value, one: Value, many: Value = None) -> Value:
    if count == 1:
        return f"{show(count)} {show(one)}"
    return f"{show(count)} {show(many) or show(one) + 's'}"


def _likeness(scope: Scope, nodes: Sequence[Node]) -> Value:
    told = [node.evaluate(scope) for node in nodes]
    return scope.record.world.likeness(dict(zip(("name", "clues"), told, strict=False)))


def _roll(scope: Scope, nodes: Sequence[Node]) -> Value:
    return as_dice(nodes[0].evaluate(scope)).evaluate(scope)


FUNCTIONS: dict[str, Function] = {
    "min": _extreme(min),
    "max": _extreme(max),
    "sum": _over_list(lambda pairs: bounded_number(sum(number(result) for _, result in pairs)), least=1),
    "count": _tested(lambda passed: sum(1 for _ in passed)),
    "filter": _tested(list),
    "first": _tested(lambda passed: next(passed, None)),
    "map": _over_list(lambda pairs: bounded_list([result for _, result in pairs])),
    "sort": _over_list(_sort, least=1),
    "group": _over_list(_group, least=1),
    "unstack": _plain(_unstack),
    "distinct": _plain(_distinct),
    "take": _plain(lambda elements, count: listed(elements)[: max(0, whole(count))], 2),
    "nth": _plain(_nth, 2),
    "range": _plain(_range, 2),
    "lookup": _plain(lookup, 2),
    "value": Function(_value, 1, 2),
    "highest": Function(_highest, 1, 20),
    "floor": _plain(lambda value: math.floor(number(value))),
    "ceil": _plain(lambda value: math.ceil(number(value))),
    "round": _plain(_round, 1, 2),
    "abs": _plain(lambda value: abs(number(value))),
    "sqrt": _plain(_sqrt),
    "roll": Function(_roll, unfold=as_dice),
    "dice": Function(lambda scope, nodes: notation(nodes[0], scope), quotes=True),
    "mean": Function(_mean, quotes=True),
    "usual": Function(_usual),
    "chance": Function(_chance, quotes=True),
    "odds": Function(_odds, quotes=True),
    "percent": _plain(percent),
    "signed": _plain(lambda value: ("−" if number(value) < 0 else "+") + show(abs(number(value)))),
    "plural": _plain(_plural, 2, 3),
    "text": _plain(lambda *values: _join(list(values), ""), 1, 50),
    "join": _plain(_join, 1, 3),
    "upper": _plain(lambda text: show(text).upper()),
    "lower": _plain(lambda text: show(text).lower()),
    "capital": _plain(lambda text: show(text)[:1].upper() + show(text)[1:]),
    "likeness": Function(_likeness, 1, 2),
    "mentions": _plain(_mentions, 2),
}
