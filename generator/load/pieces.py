"""The keys of a sheet, a card and the referee's page."""

from pydantic import Field

from generator.formula import Text
from generator.load.base import FormulaKey, Model, TextKey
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
    grand: FormulaKey | None = None
    """Whether it has a boss's emblem."""
    panels: dict[str, Panel] = {}
    """Named panels, in order."""


class Referee(Model):
    columns: dict[str, TextKey] = {}
    """Headings, each with a text for every character."""
    panels: dict[str, Panel] = {}
    """Named panels, which can read `party`."""
