"""What each two-sided operator computes."""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from generator.errors import UserError
from generator.formula.values import (
    Row,
    Value,
    bounded_number,
    bounded_text,
    check_list_length,
    listed,
    number,
    show,
    whole,
)

Operator = Callable[[Value, Value], Value]


def _arithmetic(compute: Callable[[Any, Any], Any]) -> Operator:
    def apply(left: Value, right: Value) -> Value:
        try:
            return bounded_number(compute(number(left), number(right)))
        except ZeroDivisionError:
            raise UserError("this divides by zero", "guard it with max(1, …) or `if`") from None

    return apply


def _comparison(compare: Callable[[Any, Any], bool]) -> Operator:
    return lambda left, right: compare(number(left), number(right))


def _add(left: Value, right: Value) -> Value:
    if isinstance(left, list) and isinstance(right, list):
        check_list_length(len(left) + len(right))
        return left + right
    if isinstance(left, str | Row) or isinstance(right, str | Row):
        return bounded_text(show(left) + show(right))
    return bounded_number(number(left) + number(right))


def _power(base: Any, exponent: Any) -> Any:
    if abs(whole(exponent)) > 1000:
        raise UserError("a power is past the limit of 1,000", "use a smaller one")
    return Fraction(base) ** whole(exponent)


def equal(left: Value, right: Value) -> bool:
    if isinstance(left, str) and isinstance(right, str):
        return left.casefold() == right.casefold()
    return left == right


def _within(part: Value, among: Value) -> bool:
    if isinstance(among, str | Row):
        return show(part).casefold() in show(among).casefold()
    return any(equal(part, each) for each in listed(among))


OPERATORS: dict[str, Operator] = {
    "+": _add,
    "-": _arithmetic(operator.sub),
    "*": _arithmetic(operator.mul),
    "/": _arithmetic(Fraction),
    "//": _arithmetic(operator.floordiv),
    "%": _arithmetic(operator.mod),
    "**": _arithmetic(_power),
    "==": equal,
    "!=": lambda left, right: not equal(left, right),
    "<": _comparison(operator.lt),
    "<=": _comparison(operator.le),
    ">": _comparison(operator.gt),
    ">=": _comparison(operator.ge),
    "in": _within,
    "not in": lambda part, among: not _within(part, among),
}

# How tightly each binds; `not` is 3 and a leading minus 7.
PRECEDENCE = {
    "or": 1,
    "and": 2,
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">=", "in", "not in"), 4),
    **dict.fromkeys("+-", 5),
    **dict.fromkeys(("*", "/", "//", "%"), 6),
    "**": 8,
}
