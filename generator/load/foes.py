"""The keys that state how a deck's foes are chosen."""

from typing import Literal

from pydantic import Field

from generator.load.base import FormulaKey, Model, Plain


class Unit(Model):
    many: Plain = ""
    """What the game measures in, such as paces."""
    one: Plain = ""
    """The word for one of them."""
    times: int = Field(1, ge=1, le=10_000)
    """How many of them make the old unit."""
    per: int = Field(1, ge=1, le=10_000)
    """How many of the old unit make one of them."""


class Foes(Model):
    old_style: bool = False
    """Whether the bestiary goes through `convert`."""
    needs: list[str] = []
    """The fields that show an entry to be in the game's own terms."""
    suits: FormulaKey | None = None
    """Whether a foe suits a party of `level`."""
    named_only: FormulaKey | None = None
    """Whether a foe is never drawn at random."""
    spread: list[str] = []
    """Values that no random foes share while others remain."""
    kinds: str = ""
    """A table whose rows give the `kind` and `picture` of foes with such `words` in their names, before our guess."""
    units: dict[Literal["foot", "round", "turn"], Unit] = {}
    """What an old-style bestiary's feet, rounds and ten-minute turns become on the card."""
