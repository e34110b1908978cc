"""The keys that state a game's rules."""

from functools import cached_property
from typing import Any, Literal, TypeAlias

from pydantic import ConfigDict, Field

from generator.load.base import FormulaKey, Model, Plain, TextKey
from generator.load.reader import Node, Scalar, map_at

Origin: TypeAlias = Literal["source", "ruling", "added"]


class Step(Model):
    KINDS = ("set", "write", "add", "swap", "draw", "give", "drop", "buy", "run", "steps")

    when: FormulaKey | None = None
    """A formula: the step is taken only if it holds."""
    repeat: FormulaKey | None = None
    """How many times; `n` counts from 1."""
    set: dict[str, FormulaKey] = {}
    """Assign formulas, in order."""
    write: dict[str, TextKey] = {}
    """Assign texts."""
    add: dict[str, FormulaKey] = {}
    """Add to values that are set already."""
    swap: list[FormulaKey] = Field([], min_length=2, max_length=2)
    """Exchange two values."""
    draw: str = ""
    """Pick rows from this table."""
    give: TextKey | None = None
    """Add this item."""
    drop: TextKey | None = None
    """Remove this item."""
    buy: str = ""
    """Pick an item from this table, and pay its price."""
    run: str = ""
    """Make a fresh record by this procedure."""
    steps: dict[str, "Step"] = {}
    """A group of named steps."""
    count: FormulaKey | None = None
    """How many rows or items (default 1)."""
    where: FormulaKey | None = None
    """Which rows may be picked; the candidate is `row`."""
    weight: FormulaKey | None = None
    """A formula that makes some rows likelier; the candidate is `row`."""
    at: FormulaKey | None = None
    """The roll to look up, in place of the table's own die."""
    repeats: bool = False
    """Whether a row may come twice."""
    as_: str = Field("", alias="as")
    """The name that takes the result."""
    into: str = ""
    """The list that takes the result."""
    pay: str = ""
    """The value that the price is taken from."""
    with_: dict[str, FormulaKey] = Field({}, alias="with")
    """Values that the procedure starts with."""

    @cached_property
    def table(self) -> str:
        return self.draw or self.buy

    @cached_property
    def destination(self) -> str:
        """The list that this step changes, if any."""
        return self.into or ("items" if self.kind in ("give", "drop", "buy") else "")


class RowSpec(Model):
    """Any other key is one of the table's columns."""

    model_config = ConfigDict(extra="allow")

    name: Plain = ""
    """Plain text, unique in its table."""
    roll: Plain = ""
    """Such as 3 or 3-5."""
    when: FormulaKey | None = None
    """A formula: the row can be drawn only if it holds."""
    steps: dict[str, Step] = {}
    """Run when the row is drawn or bought."""
    table: str = ""
    """Draw from that table in this row's place."""
    origin: Origin | None = None
    """Where it differs from the table's."""
    image: str = ""
    """A picture in the game's folder."""

    @classmethod
    def shorthand(cls, node: Node) -> Node:
        return named(node)


class TableSpec(Model):
    title: Plain = ""
    """Its name in the terminal."""
    origin: Origin = "source"
    """Whether it is the source's, a ruling or an addition."""
    die: FormulaKey | None = None
    """Such as 2d6; without it, the die follows from the rows."""
    items: bool = False
    """Whether `give` finds its rows."""
    columns: dict[str, Any] = {}
    """Each column's type (text, number, flag, dice, formula, list) or default."""
    rows: list[RowSpec] = []
    """Each is a name, or a name with its columns."""


class ProcedureSpec(Model):
    about: Plain = ""
    """One line for `rulepress games`."""
    fields: dict[str, Any] = {}
    """Values that it starts with, declared like columns."""
    steps: dict[str, Step] = {}
    """Named steps, in order."""
    derive: dict[str, FormulaKey] = {}
    """Values that are always current."""
    require: dict[str, FormulaKey] = {}
    """What must hold of every record."""
    finish: str = ""
    """The procedure that runs next on the same record."""
    says: TextKey | None = None
    """A text: how `rulepress roll` shows the result."""


class Option(Model):
    choices: list[Plain] = []
    """The first is the default."""
    about: Plain = ""
    """What it changes."""


def named(node: Node) -> Node:
    """A bare row is its name."""
    return map_at(node.place, {"name": node}) if isinstance(node, Scalar) else node
