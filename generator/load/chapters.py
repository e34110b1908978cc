"""The keys of a book's chapter."""

from pydantic import Field

from generator.formula import Text
from generator.load.base import Model, Plain, TextKey
from generator.load.panels import Panel, Side
from generator.load.rules import Origin


class Chapter(Model):
    title: TextKey = Field(default_factory=lambda: Text(""))
    """A text: the chapter's name."""
    file: Plain | list[Plain] = ""
    """A Markdown file in the game's folder that holds the chapter, or a list of them."""
    origin: Origin = "source"
    """Whether it is the source's, a ruling or an addition."""
    new_page: bool = True
    """Whether it starts on a fresh page."""
    starts: Side | None = None
    """The side of the book on which it starts; left gives it a whole spread."""
    columns: int | None = Field(None, ge=1, le=2)
    """How many columns of text. Without it, only a page as wide as A4 has two."""
    spots: list[Plain] = []
    """The pictures to try first where its pages have room left."""
    panels: dict[str, Panel] = {}
    """Named panels, in order."""
