"""The books' spellings, from templates/bestiaries/."""

import re
from functools import lru_cache
from typing import Any

import yaml

from generator.files import TEMPLATES
from generator.inputs.sheets import key


def _load(name: str) -> dict[str, Any]:
    text = (TEMPLATES / "bestiaries" / name).read_text(encoding="utf-8")
    return dict(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


LABELS = _load("labels.yaml")
WORDS = _load("words.yaml")
CALLED = {
    "name": "name",
    "hd": "HD",
    "level": "level",
    "hp": "hit points",
    "ac": "AC",
    "aac": "ascending AC",
    "attacks": "attacks",
    "damage": "damage",
    "actions": "action dice",
    "move": "move",
    "morale": "morale",
    "appearing": "number appearing",
    "kind": "kind",
    "image": "image",
}
"""The stats that a foe has one of, as messages call them."""
LEFT_OFF = ("alignment", "treasure", "intelligence", "terrain")
"""What a card has no room for, and no conversion reads."""


def spellings(group: str) -> dict[str, str]:
    """The meaning of each spelling in one group of labels."""
    return {spelling: meaning for meaning, known in LABELS[group].items() for spelling in known}


_MEANINGS = {
    key(spelling): meaning
    for group in ("labels", "terse", "lines", "headings")
    for spelling, meaning in spellings(group).items()
}


@lru_cache(maxsize=1024)
def meaning_of(heading: str) -> str:
    """The stat that a label or heading names, or else an empty text."""
    before_brackets = re.split(r"[(\[]", heading[:100])[0]
    return _MEANINGS.get(key(heading[:100])) or _MEANINGS.get(key(before_brackets), "")


def is_label(text: str) -> bool:
    """Whether the text is a label and no more."""
    return key(text[:100]) in _MEANINGS and "(" not in text


def is_listed(text: str, group: str) -> bool:
    return key(text) in _keys(group)


@lru_cache
def _keys(group: str) -> frozenset[str]:
    return frozenset(map(key, LABELS[group]))


@lru_cache(maxsize=4096)
def singular(word: str) -> str:
    if word.lower() in WORDS["plurals"]:
        return str(WORDS["plurals"][word.lower()])
    return re.sub(r"(?:(?<=ch|sh|ss)es|(?<=\w[^sui])s)$", "", word)


def stems(text: str) -> list[str]:
    """The words of a text, small and singular."""
    return [singular(word) for word in re.findall(r"[^\W\d_]+", text.lower())]


def mentions(text: str, group: str) -> bool:
    return any(stem in WORDS[group] for stem in stems(text))
