"""Finding known phrases in what people type. The phrases themselves are data, in phrases.yaml."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
_LONGEST = 400  # letters: a phrase is not looked for in the rest of an essay


def unaccented(text: str) -> str:
    """In lower case and plain letters, for comparing names and for sorting them."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN_LETTERS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=8192)
def plain(text: str) -> str:
    """Its words alone, with a space between: "Player’s  Name?" is "player name"."""
    text = re.sub(r"['’]s\b|['’]", "", unaccented(text[:_LONGEST]))
    return " ".join(re.findall(r"[^\W_]+", text))


def squashed(text: str) -> str:
    """The same for "Magic-User", "magic user" and "magicuser"."""
    return plain(text).replace(" ", "")


class Phrases:
    """Phrases that mean one thing."""

    def __init__(self, phrases: Iterable[str]) -> None:
        spellings = sorted({plain(phrase) for phrase in phrases} - {""}, key=lambda each: (-len(each), each))
        self._whole = {spelling.replace(" ", "") for spelling in spellings}
        either = "|".join(spelling.replace(" ", " ?") for spelling in spellings) or "(?!)"
        self._pattern = re.compile(rf"\b(?:{either})\b")

    def match(self, text: str) -> bool:
        """Whether the text is one of them, and no more."""
        return squashed(text) in self._whole

    def begin(self, text: str) -> bool:
        return bool(self._pattern.match(plain(text)))

    def occur(self, text: str) -> bool:
        return bool(self._pattern.search(plain(text)))

    def before(self, text: str) -> str:
        """The words up to the first of them."""
        return self._pattern.split(plain(text))[0]

    def removed(self, text: str) -> str:
        return " ".join(self._pattern.sub(" ", plain(text)).split())


@cache
def section(name: str) -> Any:
    """One part of phrases.yaml, as texts, lists and mappings."""
    return _data()[name]


@cache
def phrases(name: str) -> Phrases:
    return Phrases(section(name))


@cache
def _data() -> Any:
    text = Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))  # so that `no` stays a word
