"""The keys that state how a deck's foes are chosen."""

from generator.load.base import FormulaKey, Model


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
