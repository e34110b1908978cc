"""The keys that state how a pack's characters go together."""

from generator.load.base import FormulaKey, Model, Plain
from generator.load.rules import Step


class Party(Model):
    wishes: list[str] = []
    """Names that a sign-up list may ask for."""
    types: dict[str, FormulaKey] = {}
    """Sorts of character that can be wished for though no table lists them, each with its test."""
    words: dict[str, list[Plain]] = {}
    """What else people call a value, a row or a type, such as `Magic User: [wizard, mage]`."""
    unique: list[str] = []
    """Values that no two characters of a pack share."""
    spread: list[str] = []
    """Values that nobody at a table shares while others remain."""
    prefer: dict[str, FormulaKey] = {}
    """Rules about `party`, the characters at one table."""
    steps: dict[str, Step] = {}
    """Steps for each table once it is rolled; `to` says whose they are."""
