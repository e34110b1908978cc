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


class Look(Model):
    style: Literal["woodcut", "pips", "manuscript"] = "woodcut"
    """The style of the art."""
    colour: str = Field("#000000", pattern=r"^#[0-9a-fA-F]{6}$")
    """Such as "#203040", in quotes."""
    cover: str = ""
    """A PNG, JPEG or SVG file in the game's folder."""
    fonts: dict[Literal["display", "text", "label", "extra"], Family] = {}
    """The game's own fonts, by role."""
