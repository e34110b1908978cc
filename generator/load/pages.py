"""The keys that state what a game prints, and the whole folder's."""

from collections.abc import Iterator, Mapping
from typing import Literal

from pydantic import Field

from generator.formula import Text
from generator.load.base import FormulaKey, Model, Plain, TextKey
from generator.load.rules import Foes, Option, Origin, Party, ProcedureSpec, TableSpec

FORMAT = 1
_NO_TEXT = Text("")


class Cell(Model):
    label: TextKey = Field(default_factory=lambda: _NO_TEXT)
    value: TextKey | None = None
    note: TextKey | None = None
    boxes: FormulaKey | None = None
    """How many squares to tick."""
    bubbles: FormulaKey | None = None
    """How many circles to tick."""
    width: float = Field(1, gt=0, le=1000)
    when: FormulaKey | None = None


class Panel(Model):
    KINDS = ("text", "numbers", "table", "grid", "slots", "chart", "foes", "sheet", "row", "panels")

    heading: TextKey | None = None
    note: TextKey | None = None
    when: FormulaKey | None = None
    with_: dict[str, FormulaKey] = Field({}, alias="with")
    sample: str = ""
    """A procedure, rolled with a fixed seed, whose values the panel can use."""
    origin: Origin | None = None
    style: Literal["example", "box", "small", "big"] | None = None
    index: list[Plain] = []
    use: str = ""
    """The key of a chapter's panel to repeat here."""
    text: TextKey | None = None
    """Markdown."""
    each: FormulaKey | None = None
    across: int = Field(1, ge=1, le=12)
    numbers: dict[str, Cell] = {}
    table: FormulaKey | None = None
    """A list, with a row for each element."""
    columns: dict[str, TextKey] = {}
    widths: list[float] = []
    lines: FormulaKey | None = None
    roll: bool = False
    indexed: bool = False
    grid: FormulaKey | None = None
    over: FormulaKey | None = None
    corner: TextKey | None = None
    side: TextKey | None = None
    top: TextKey | None = None
    cell: TextKey | None = None
    slots: FormulaKey | None = None
    entry: TextKey | None = None
    size: FormulaKey | None = None
    chart: FormulaKey | None = None
    bar: FormulaKey | None = None
    label: TextKey | None = None
    caption: TextKey | None = None
    solid: FormulaKey | None = None
    foes: FormulaKey | None = None
    """Rows of the bestiary, to print as stat blocks."""
    sheet: Literal["blank", "sample"] | None = None
    row: dict[str, "Panel"] = {}
    """Panels side by side."""
    panels: dict[str, "Panel"] = {}

    @property
    def children(self) -> dict[str, "Panel"]:
        return self.row or self.panels


class Piece(Model):
    kicker: TextKey | None = None
    title: TextKey = Field(default_factory=lambda: Text("{{ name }}"))
    subtitle: TextKey | None = None
    blurb: TextKey | None = None
    art: TextKey | None = None
    """The motif or kind to draw."""
    grand: FormulaKey | None = None
    panels: dict[str, Panel] = {}


class Referee(Model):
    columns: dict[str, TextKey] = {}
    panels: dict[str, Panel] = {}


class Chapter(Model):
    title: TextKey = Field(default_factory=lambda: _NO_TEXT)
    origin: Origin = "source"
    new_page: bool = False
    panels: dict[str, Panel] = {}


class Family(Model):
    regular: str = ""
    bold: str = ""
    italic: str = ""


class Look(Model):
    style: Literal["woodcut", "pips", "manuscript"] = "woodcut"
    colour: str = Field("#000000", pattern=r"^#[0-9a-fA-F]{6}$")
    """Such as "#203040", in quotes."""
    cover: str = ""
    fonts: dict[Literal["display", "text", "label", "extra"], Family] = {}


class GameSpec(Model):
    format: int = Field(FORMAT, ge=1)
    extends: str = ""
    """The game that these house rules change."""
    title: Plain = ""
    tagline: Plain = ""
    credit: Plain = ""
    language: str = Field("en", pattern=r"^[a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8})*$")
    levels: int = Field(10, ge=1, le=100)
    look: Look = Field(default_factory=Look.model_construct)
    labels: dict[str, Plain] = {}
    options: dict[str, Option] = {}
    values: dict[str, FormulaKey] = {}
    tables: dict[str, TableSpec] = {}
    procedures: dict[str, ProcedureSpec] = {}
    party: Party = Field(default_factory=Party.model_construct)
    foes: Foes = Field(default_factory=Foes.model_construct)
    sheet: Piece = Field(default_factory=Piece.model_construct)
    card: Piece = Field(default_factory=Piece.model_construct)
    referee: Referee = Field(default_factory=Referee.model_construct)
    chapters: dict[str, Chapter] = {}
    quick_rules: dict[str, Panel] = {}
    mini: dict[str, Panel] = {}
    screen: dict[str, Panel] = {}


def all_panels(panels: Mapping[str, Panel]) -> Iterator[tuple[str, Panel]]:
    for key, panel in panels.items():
        yield key, panel
        yield from all_panels(panel.children)
