"""The keys that state how a pack's characters go together."""

from generator.load.base import FormulaKey, Model


class Party(Model):
    wishes: list[str] = []
    """Names that a sign-up list may ask for."""
    unique: list[str] = []
    """Values that no two characters of a pack share."""
    spread: list[str] = []
    """Values that nobody at a table shares while others remain."""
    prefer: dict[str, FormulaKey] = {}
    """Rules about `party`, the characters at one table."""
