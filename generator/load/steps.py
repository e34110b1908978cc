"""The keys of a step."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from pydantic import Field, PlainValidator, ValidationInfo, WithJsonSchema

from generator.errors import Problem, UserError
from generator.formula import Formula, Text
from generator.load.base import FormulaKey, Model, TextKey, not_one_value, parsed, text_of
from generator.load.reader import Map, Node, Scalar, Seq, map_at


class Reference(str):
    """The name of a value or table, as typed. Where it is worked out instead, `formula` does that."""

    formula: Formula | None = None


def _target(node: Scalar) -> Reference:
    target = Reference(node)
    if found := re.fullmatch(r"value\((.*)\)", node, re.DOTALL):
        target.formula = Formula(found[1], node.place)
    return target


def _source(node: Scalar) -> Reference:
    source = Reference(node)
    if re.search(r"[.(\[]", node):
        try:
            source.formula = Formula(node, node.place)
        except UserError:
            return source  # it may yet be a table's name; the checks say if it is neither
    return source


@dataclass(frozen=True, eq=False)
class Gift:
    """An item that a step names. One that is described in place has `cells`."""

    name: Text
    count: Formula | None = None
    cells: Map | None = None


def _gift(node: Node) -> Gift:
    if isinstance(node, Scalar):
        return Gift(text_of(node))
    if not isinstance(node, Map) or "name" not in node:
        remedy = "write its name, or describe it as in {name: Lucky coin, slots: 0}"
        raise UserError("this item has no name", remedy, node.place)
    count = Formula(_scalar(node["count"]), node["count"].place) if "count" in node else None
    cells = {key: cell for key, cell in node.items() if key not in ("name", "count")}
    return Gift(text_of(_scalar(node["name"])), count, map_at(node.place, cells))


def _scalar(node: Node) -> Scalar:
    if not isinstance(node, Scalar):
        raise not_one_value(node)
    return node


def _gifts(node: Node, info: ValidationInfo[list[Problem]]) -> list[Gift]:
    gifts = []
    for each in node if isinstance(node, Seq) else [node]:
        try:
            gifts.append(_gift(each))
        except UserError as error:
            info.context.extend(error.problems)
    return gifts


_WORD = WithJsonSchema({"type": "string"})
_ITEMS = WithJsonSchema({"type": ["string", "number", "boolean", "array", "object"]})
Target = Annotated[Reference, parsed(_target, Reference()), _WORD]
Source = Annotated[Reference, parsed(_source, Reference()), _WORD]
Gifts = Annotated[list[Gift], PlainValidator(_gifts), _ITEMS]


class For:
    """Marks a key that only these kinds of step read."""

    def __init__(self, *kinds: str) -> None:
        self.kinds = kinds


class Step(Model):
    KINDS = ("set", "write", "add", "swap", "draw", "give", "drop", "buy", "run", "steps")

    when: FormulaKey | None = None
    """A formula: the step is taken only if it holds."""
    repeat: FormulaKey | None = None
    """How many times; `n` counts from 1."""
    each: FormulaKey | None = None
    """A list: the step is taken for each element, `it`."""
    to: FormulaKey | None = None
    """In `party.steps`: the character or characters that take the step (default: all)."""
    set: dict[Target, FormulaKey] = {}
    """Assign formulas, in order."""
    write: dict[Target, TextKey] = {}
    """Assign texts."""
    add: dict[Target, FormulaKey] = {}
    """Add to values that are set already."""
    swap: list[FormulaKey] = Field([], min_length=2, max_length=2)
    """Exchange two values."""
    draw: Source = Field(default_factory=Reference)
    """Pick rows from this table, or from a list such as class.weapons."""
    give: Gifts = []
    """Add this item, or these: each is a name, or is described in place."""
    drop: Gifts = []
    """Remove this item, or these."""
    buy: str = ""
    """Pick an item from this table, and pay its price."""
    run: str = ""
    """Make a fresh record by this procedure."""
    steps: dict[str, "Step"] = {}
    """A group of named steps."""
    count: Annotated[FormulaKey | None, For("draw", "buy", "give", "drop")] = None
    """How many rows or items (default 1)."""
    where: Annotated[FormulaKey | None, For("draw", "buy")] = None
    """Which rows may be picked; the candidate is `row`."""
    weight: Annotated[FormulaKey | None, For("draw", "buy")] = None
    """A formula that makes some rows likelier; the candidate is `row`."""
    at: Annotated[FormulaKey | None, For("draw")] = None
    """The roll to look up, in place of the table's own die."""
    repeats: Annotated[bool, For("draw", "buy")] = False
    """Whether a row may come twice."""
    as_: Annotated[str, For("draw", "buy", "run")] = Field("", alias="as")
    """The name that takes the result."""
    into: Annotated[str, For("draw", "buy", "give", "drop", "run")] = ""
    """The list that takes the result."""
    pay: Annotated[str, For("buy")] = ""
    """The value that the price is taken from."""
    with_: Annotated[dict[str, FormulaKey], For("run")] = Field({}, alias="with")
    """Values that the procedure starts with."""

    @cached_property
    def table(self) -> str:
        return self.draw or self.buy

    @cached_property
    def destination(self) -> str:
        """The list that this step changes, if any."""
        return self.into or ("items" if self.kind in ("give", "drop", "buy") else "")

    def idle_keys(self) -> Iterator[str]:
        """Those that were typed, but that only another kind of step reads."""
        for name, field in type(self).model_fields.items():
            key = field.alias or name
            for mark in field.metadata:
                if isinstance(mark, For) and self.kind not in mark.kinds and key in self.node:
                    yield key
