"""The keys that state a game's rules."""

from typing import Any, Literal, TypeAlias

from pydantic import ConfigDict

from generator.load.base import FormulaKey, Model, Plain, TextKey
from generator.load.reader import Node, Scalar, map_at
from generator.load.steps import Step as Step

Origin: TypeAlias = Literal["source", "ruling", "added"]


class RowSpec(Model):
    """Any other key is one of the table's columns."""

    model_config = ConfigDict(extra="allow")

    name: Plain = ""
    """Plain text, unique in its table."""
    roll: Plain = ""
    """Such as 3, 3-5, 12+, 2 or less, or 96-00."""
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
    file: str = ""
    """A CSV or Excel file in the game's folder that holds the rows."""
    tab: Plain = ""
    """Which tab of that workbook."""
    origin: Origin = "source"
    """Whether it is the source's, a ruling or an addition."""
    die: FormulaKey | None = None
    """Such as 2d6; without it, the die follows from the rows."""
    repeats: bool = False
    """Whether rows may share a name."""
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


class RuleOption(Model):
    choices: list[Plain] = []
    """The first is the default."""
    about: Plain = ""
    """What it changes."""
    says: dict[str, Plain] = {}
    """Each choice in words, for the foot of a sheet."""


def named(node: Node) -> Node:
    """A bare row is its name."""
    return map_at(node.place, {"name": node}) if isinstance(node, Scalar) else node
