"""The keys that state a game's rules. Their docstrings are the help that editors show."""

from functools import cached_property
from typing import Any, Literal, TypeAlias

from pydantic import ConfigDict, Field

from generator.load.base import FormulaKey, Model, Plain, TextKey
from generator.load.reader import Map, Node, Scalar

Origin: TypeAlias = Literal["source", "ruling", "added"]


class Step(Model):
    KINDS = ("set", "write", "add", "swap", "draw", "give", "drop", "buy", "run", "steps")

    when: FormulaKey | None = None
    repeat: FormulaKey | None = None
    """How many times; `n` counts from 1."""
    set: dict[str, FormulaKey] = {}
    """Assign formulas, in order."""
    write: dict[str, TextKey] = {}
    """Assign texts."""
    add: dict[str, FormulaKey] = {}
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
    count: FormulaKey | None = None
    where: FormulaKey | None = None
    """Which rows may be picked; the candidate is `row`."""
    weight: FormulaKey | None = None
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
    roll: Plain = ""
    """Such as 3 or 3-5."""
    when: FormulaKey | None = None
    steps: dict[str, Step] = {}
    table: str = ""
    """Draw from that table in this row's place."""
    origin: Origin | None = None

    @classmethod
    def shorthand(cls, node: Node) -> Node:
        return named(node)


class TableSpec(Model):
    title: Plain = ""
    origin: Origin = "source"
    die: FormulaKey | None = None
    items: bool = False
    """Whether `give` finds its rows."""
    columns: dict[str, Any] = {}
    """Each column's type (text, number, flag, dice, formula, list) or default."""
    rows: list[RowSpec] = []


class ProcedureSpec(Model):
    about: Plain = ""
    fields: dict[str, Any] = {}
    """Values that it starts with, declared like columns."""
    steps: dict[str, Step] = {}
    derive: dict[str, FormulaKey] = {}
    """Values that are always current."""
    require: dict[str, FormulaKey] = {}
    """What must hold of every record."""
    finish: str = ""
    """The procedure that runs next on the same record."""
    says: TextKey | None = None


class Option(Model):
    choices: list[Plain] = []
    """The first is the default."""
    about: Plain = ""


class Party(Model):
    wishes: list[str] = []
    """Names that a sign-up list may ask for."""
    unique: list[str] = []
    spread: list[str] = []
    prefer: dict[str, FormulaKey] = {}
    """Rules about `party`, the characters at one table."""


class Foes(Model):
    old_style: bool = False
    """Whether the bestiary goes through `convert`."""
    needs: list[str] = []
    """The fields that show an entry to be in the game's own terms."""
    suits: FormulaKey | None = None
    """Whether a foe suits a party of `level`."""
    named_only: FormulaKey | None = None
    spread: list[str] = []


def named(node: Node) -> Node:
    """A bare row is its name."""
    if not isinstance(node, Scalar):
        return node
    row = Map(name=node)
    row.place = node.place
    return row
