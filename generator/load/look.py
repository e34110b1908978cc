"""The keys of a game's art, colour and fonts."""

from typing import Literal

from pydantic import Field

from generator.load.base import Model


class Family(Model):
    regular: str = ""
    """A .ttf or .otf file in the game's folder."""
    bold: str = ""
    """The file of its bold face."""
    italic: str = ""
    """The file of its italic face."""
    bold_italic: str = ""
    """The file of its bold italic face."""


class Look(Model):
    style: Literal["woodcut", "pips", "manuscript"] = "woodcut"
    """The style of the art."""
    colour: str = Field("#000000", pattern=r"^#[0-9a-fA-F]{6}$")
    """Such as "#203040", in quotes."""
    cover: str = ""
    """A PNG, JPEG or SVG file in the game's folder."""
    cover_fills: bool | None = None
    """Whether `cover` is a finished cover, title and all. Without it, one shaped like a page is."""
    back_cover: str = ""
    """A finished back cover, which fills the page."""
    logo: str = ""
    """The publisher's logo: a PNG, JPEG or SVG file."""
    page_size: str = ""
    """The zine's page, such as A4, Letter or 6x9in. Without it, half of the paper."""
    spots: bool = True
    """Whether our pictures fill the room left on a zine's pages."""
    index: bool = True
    """Whether the zine has an index."""
    emphasis: bool = False
    """Whether **bold** and *italic* work in the game's own cells and its foes' text."""
    display_face: Literal["Alfa Slab One", "Lilita One", "Cardo", "Marcellus", "Spectral", "Alegreya Sans"] | None = (
        None
    )
    """The shipped face for titles. Each style has its own."""
    text_face: Literal["Spectral", "Alegreya Sans"] | None = None
    """The shipped face for running text."""
    fonts: dict[Literal["display", "text", "label", "extra"], Family] = {}
    """The game's own fonts, by role."""
