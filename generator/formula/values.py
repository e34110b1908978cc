"""What formulas compute with, and how it prints."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, TypeAlias

from generator import limits
from generator.errors import UserError

Number: TypeAlias = int | Fraction
Value: TypeAlias = "int | Fraction | str | Row | list[Value] | None"
# A cell is a Value, or a function of the scope for one that is worked out when read.
Cell: TypeAlias = "Value | Callable[[Any], Value]"

_VULGAR = {
    Fraction(1, 2): "½",
    Fraction(1, 3): "⅓",
    Fraction(2, 3): "⅔",
    Fraction(1, 4): "¼",
    Fraction(3, 4): "¾",
    Fraction(1, 6): "1/6",
    Fraction(1, 8): "1/8",
}


class Row:
    """A table's row, an item in hand or a finished record.

    `span` (its lowest and highest roll) and `facts` (roll, chance, origin) tell its place in a table; no save has them.
    """

    __slots__ = ("cells", "facts", "span")

    def __init__(
        self, cells: Mapping[str, Cell], span: tuple[int, int] | None = None, facts: Mapping[str, Value] | None = None
    ) -> None:
        self.cells = cells
        self.span = span
        self.facts = facts or {}

    def counted(self, count: int) -> "Row":
        return Row({**self.cells, "count": count}, self.span, self.facts)

    @property
    def name(self) -> str:
        name = self.cells.get("name")
        if isinstance(name, str):
            return name
        return "" if callable(name) else show(name)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Row):
            return self.name == other.name and bool(self.name or self.cells == other.cells)
        return isinstance(other, str) and self.name.casefold() == other.casefold()

    def __hash__(self) -> int:
        return hash(self.name.casefold())

    def __repr__(self) -> str:
        return f"Row({self.cells!r})"


def show(value: Value) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Row):
        return value.name
    if isinstance(value, list):
        return bounded_text(", ".join(filter(None, map(show, value))))
    if isinstance(value, Fraction):
        return _VULGAR.get(value) or f"{float(value):.2f}".rstrip("0").rstrip(".")
    return "" if value is None else str(value)


def number(value: Value) -> Number:
    if isinstance(value, (int, Fraction)):
        return value
    if value is None:
        return 0
    what = "a list" if isinstance(value, list) else f"'{show(value)[:60]}'"
    raise UserError(f"{what} is used as a number", "use a number here, or roll() or mean() if it is dice")


def whole(value: Value) -> int:
    result = number(value)
    if result.denominator != 1:
        raise UserError(f"{show(result)} is not a whole number", "round it with //, floor() or ceil()")
    return int(result)


def listed(value: Value) -> list[Value]:
    if isinstance(value, list):
        return value
    if not value:
        return []
    raise UserError(f"'{show(value)[:60]}' is used as a list", "give a list, such as items or tables.NAME")


def bounded_number(value: Number) -> Number:
    if not -limits.NUMBER <= value <= limits.NUMBER or value.denominator.bit_length() > 4096:
        raise UserError(f"a number is past the limit of {limits.NUMBER:,}", "use smaller numbers")
    return value.numerator if value.denominator == 1 else value


def bounded_text(text: str) -> str:
    if len(text) > limits.TEXT_LENGTH:
        raise UserError(f"a text is longer than the limit of {limits.TEXT_LENGTH:,} characters", "shorten it")
    return text


def bounded_list(elements: list[Value]) -> list[Value]:
    """Lists within lists count too, or doubling one a few times would fill the memory."""
    level = elements
    total = 0
    for _ in range(limits.NESTING):
        total += len(level)
        inner = [each for each in level if isinstance(each, list)]
        check_list_length(total + sum(map(len, inner)))
        if not inner:
            return elements
        level = [element for each in inner for element in each]
    raise UserError(f"lists nest deeper than the limit of {limits.NESTING}", "flatten them")


def check_list_length(length: int) -> None:
    if length > limits.LIST_LENGTH:
        raise UserError(f"a list is longer than the limit of {limits.LIST_LENGTH:,}", "shorten it")
