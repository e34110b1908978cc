"""The keys of a sheet, a card, a set of cards and the referee's page."""

from typing import Literal

from pydantic import Field

from generator.formula import Text
from generator.load.base import FormulaKey, Model, Plain, TextKey
from generator.load.panels import Panel


class PieceSpec(Model):
    kicker: TextKey | None = None
    """A text above the name."""
    title: TextKey = Field(default_factory=lambda: Text("{{ name }}"))
    """A text: the name."""
    subtitle: TextKey | None = None
    """A text below the name."""
    blurb: TextKey | None = None
    """A line of colour."""
    art: TextKey | None = None
    """The motif or kind to draw."""
    portrait: TextKey | None = None
    """The traits of a face to draw, such as "old woman". It wears `art` as a badge."""
    frame: bool = True
    """Whether it has an illustrated border."""
    grand: FormulaKey | None = None
    """Whether it has a boss's emblem."""
    panels: dict[str, Panel] = {}
    """Named panels, in order."""


class SheetSpec(PieceSpec):
    art_at: Literal["left", "centre", "right"] = "right"
    """Where the portrait stands."""


class CardSet(PieceSpec):
    each: FormulaKey | None = None
    """A list, such as a table: a card for each element, `it`."""
    procedure: str = ""
    """A procedure, in place of `each`: a card for each record that it rolls."""
    count: int = Field(9, ge=1, le=1000)
    """How many records to roll, unless a count is asked for."""
    copies: FormulaKey | None = None
    """How many of each card."""
    own: FormulaKey | None = None
    """A list of a character's: the things for which they get a card in a pack."""
    size: Plain = ""
    """Such as poker, tarot or 25x25mm."""
    back: Plain = ""
    """The word on the backs. Without it, the set's name."""
    back_picture: str = ""
    """A picture in the game's folder, which fills the backs."""
    motif: Plain = ""
    """The drawing on the backs, and on any card that has none of its own."""
    with_: dict[str, FormulaKey] = Field({}, alias="with")
    """Values for the cards' formulas, and for the cells of their rows."""

    def label(self, name: str) -> str:
        return self.back or name.replace("_", " ").capitalize()


class Referee(Model):
    columns: dict[str, TextKey] = {}
    """Headings, each with a text for every character."""
    panels: dict[str, Panel] = {}
    """Named panels, which can read `party`."""
