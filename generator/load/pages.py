"""The keys that state what a game prints."""

from collections.abc import Iterator, Mapping
from typing import Literal

from pydantic import Field

from generator.formula import Text
from generator.load.base import FormulaKey, Model, Plain, TextKey
from generator.load.rules import Origin

_NO_TEXT = Text("")


class Cell(Model):
    label: TextKey = Field(default_factory=lambda: _NO_TEXT)
    """A text: what the cell is."""
    value: TextKey | None = None
    """A text, printed large."""
    note: TextKey | None = None
    """A text, printed small."""
    boxes: FormulaKey | None = None
    """How many squares to tick."""
    bubbles: FormulaKey | None = None
    """How many circles to tick."""
    width: float = Field(1, ge=0.01, le=1000)
    """Its share of the row."""
    when: FormulaKey | None = None
    """A formula: the cell is printed only if it holds."""


class Panel(Model):
    KINDS = ("text", "numbers", "table", "grid", "slots", "chart", "foes", "sheet", "row", "panels")

    heading: TextKey | None = None
    """A text above the panel."""
    note: TextKey | None = None
    """A small text beside the heading."""
    when: FormulaKey | None = None
    """A formula: the panel is printed only if it holds."""
    with_: dict[str, FormulaKey] = Field({}, alias="with")
    """Values for the panel's own formulas."""
    sample: str = ""
    """A procedure, rolled with a fixed seed, whose values the panel can use."""
    origin: Origin | None = None
    """A ruling or an addition is marked so."""
    style: Literal["example", "box", "small", "big"] | None = None
    """How it is set off."""
    index: list[Plain] = []
    """Terms for the zine's index."""
    use: str = ""
    """The key of a chapter's panel to repeat here."""
    text: TextKey | None = None
    """Markdown."""
    each: FormulaKey | None = None
    """A list: the text is printed for each element, `it`."""
    across: int = Field(1, ge=1, le=12)
    """How many columns."""
    numbers: dict[str, Cell] = {}
    """A row of cells."""
    table: FormulaKey | None = None
    """A list, with a row for each element."""
    columns: dict[str, TextKey] = {}
    """A table's headings, each with a text of the row, `it`."""
    widths: list[float] = []
    """The shares of a table's columns, or of a row's panels."""
    lines: FormulaKey | None = None
    """The least number of rows or slots; the rest are ruled for writing."""
    roll: bool = False
    """Whether the table has a column for its die."""
    indexed: bool = False
    """Whether the rows' names go in the index."""
    grid: FormulaKey | None = None
    """A list, with a row of the grid for each element."""
    over: FormulaKey | None = None
    """A list, with a column of the grid for each element."""
    corner: TextKey | None = None
    """The heading in the grid's corner."""
    side: TextKey | None = None
    """The heading of a grid's row, `it`."""
    top: TextKey | None = None
    """The heading of a grid's column, `it`."""
    cell: TextKey | None = None
    """The text where `row` meets the column, `it`."""
    slots: FormulaKey | None = None
    """A list, on numbered lines."""
    entry: TextKey | None = None
    """The text of an element in its slot."""
    size: FormulaKey | None = None
    """How many slots an element fills."""
    chart: FormulaKey | None = None
    """A list, with a bar for each element."""
    bar: FormulaKey | None = None
    """A bar's height."""
    label: TextKey | None = None
    """The text below a bar."""
    caption: TextKey | None = None
    """The text above a bar."""
    solid: FormulaKey | None = None
    """Whether a bar is filled."""
    foes: FormulaKey | None = None
    """Rows of the bestiary, to print as stat blocks."""
    sheet: Literal["blank", "sample"] | None = None
    """A whole page with the character sheet."""
    row: dict[str, "Panel"] = {}
    """Panels side by side."""
    panels: dict[str, "Panel"] = {}
    """A group of panels."""

    @property
    def children(self) -> dict[str, "Panel"]:
        return self.row or self.panels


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


class Chapter(Model):
    title: TextKey = Field(default_factory=lambda: _NO_TEXT)
    """A text: the chapter's name."""
    origin: Origin = "source"
    """Whether it is the source's, a ruling or an addition."""
    new_page: bool = False
    """Whether it starts on a fresh page."""
    panels: dict[str, Panel] = {}
    """Named panels, in order."""


class Family(Model):
    regular: str = ""
    """A .ttf or .otf file in the game's folder."""
    bold: str = ""
    """The file of its bold face."""
    italic: str = ""
    """The file of its italic face."""


class Look(Model):
    style: Literal["woodcut", "pips", "manuscript"] = "woodcut"
    """The style of the art."""
    colour: str = Field("#000000", pattern=r"^#[0-9a-fA-F]{6}$")
    """Such as "#203040", in quotes."""
    cover: str = ""
    """A PNG, JPEG or SVG file in the game's folder."""
    fonts: dict[Literal["display", "text", "label", "extra"], Family] = {}
    """The game's own fonts, by role."""


def all_panels(panels: Mapping[str, Panel]) -> Iterator[tuple[str, Panel]]:
    for key, panel in panels.items():
        yield key, panel
        yield from all_panels(panel.children)
