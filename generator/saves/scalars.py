"""Which plain words of a save are numbers and flags. Reading and writing must agree on it."""

import re
import sys
from fractions import Fraction

from generator import limits
from generator.formula import Value

_WHOLE = r"-?(0|[1-9][0-9]{0,15})"
_FRACTION = r"-?[0-9]{1,1300}/[1-9][0-9]{0,1300}"
_DECIMAL = r"-?[0-9]{1,15}\.[0-9]{0,9}[1-9]"
_NUMBER = re.compile(f"{_WHOLE}|{_FRACTION}|{_DECIMAL}")
_WORDS: dict[str, Value] = {"true": True, "false": False, "null": None, "~": None}


def needs_quotes(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text)) or text.lower() in _WORDS


def unquoted(text: str) -> Value:
    if _NUMBER.fullmatch(text):
        number = Fraction(text)
        if abs(number) <= limits.NUMBER:
            return number.numerator if number.denominator == 1 else number
    return _WORDS.get(text.lower(), shared(text))


def shared(text: str) -> str:
    """One copy of a text, however many records hold it."""
    return sys.intern(str(text))
