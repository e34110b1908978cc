"""The keys of a book's chapter."""

from pydantic import Field

from generator.formula import Text
from generator.load.base import Model, TextKey
from generator.load.panels import Panel
from generator.load.rules import Origin


class Chapter(Model):
    title: TextKey = Field(default_factory=lambda: Text(""))
    """A text: the chapter's name."""
    origin: Origin = "source"
    """Whether it is the source's, a ruling or an addition."""
    new_page: bool = False
    """Whether it starts on a fresh page."""
    panels: dict[str, Panel] = {}
    """Named panels, in order."""
