"""What a player wrote under "Class", and the like."""

import re
from dataclasses import dataclass, field

from generator.engine.wish_fields import Lexicon, WishField
from generator.inputs.signup_cells import is_blank
from generator.phrases import phrases, plain

_MOST_WORDS = 4  # in the name of a row
_SLIP = 0.85  # how like a known word a misspelt one is
_HARD_STOPS = r"[.;!?()]|\bbut (?=i\b|would|happy|any)"


@dataclass
class Wanted:
    """`values` has the rows that would do, for each of the game's wishes that the text speaks of."""

    values: dict[str, tuple[str, ...]] = field(default_factory=dict)
    is_unknown: bool = False
    is_guessed: bool = False


def wanted_in(text: str, lexicon: Lexicon, heading: WishField | None) -> Wanted:
    """It is looked for among all of the game's wishes, since to a player "Elf" is a class."""
    fields = sorted(lexicon.wishes, key=lambda each: each != heading)
    liked: dict[WishField, list[str]] = {}
    shunned: dict[WishField, list[str]] = {}
    for sentence in re.split(_HARD_STOPS, text):
        for wish, value, is_shunned in _mentions(sentence, lexicon, fields):
            (shunned if is_shunned else liked).setdefault(wish, []).append(value)
    if liked or shunned:
        return Wanted(_allowed(liked, shunned))
    if is_blank(text) or phrases("open").occur(text):
        return Wanted()
    for wish in fields:
        if near := lexicon.nearest_value(wish, text, _SLIP):
            return Wanted({wish.name: (near,)}, is_guessed=True)
    return Wanted(is_unknown=True)


def is_only_a_wish(text: str, lexicon: Lexicon) -> bool:
    """As "elf wizard" is, and "the wizard's brother" is not."""
    choices = [phrases("filler").removed(choice) for choice in re.split(r"[,/]| or ", text)]

    def is_known(words: str) -> bool:
        return phrases("classes").match(words) or any(lexicon.value(wish, words) for wish in lexicon.wishes)

    return all(is_known(choice) or all(map(is_known, choice.split() or [""])) for choice in choices)


def _mentions(sentence: str, lexicon: Lexicon, fields: list[WishField]) -> list[tuple[WishField, str, bool]]:
    """Each row that the sentence names, the longest name first, and whether a "not" comes before it."""
    words = plain(sentence).split()
    mentions = []
    start = since = 0
    is_shunned = False
    while start < len(words):
        for length in range(min(_MOST_WORDS, len(words) - start), 0, -1):
            name = " ".join(words[start : start + length])
            if found := next(((wish, value) for wish in fields if (value := lexicon.value(wish, name))), None):
                is_shunned = is_shunned or _says_not(" ".join(words[since:start]))
                mentions.append((*found, is_shunned))
                since = start + length
                break
        start += length
    return mentions


def _says_not(words: str) -> bool:
    """As "anything but" does, and "not fussed, but" does not."""
    words = phrases("filler").removed(words)
    if words.endswith("but"):
        return phrases("everything").occur(words)
    return phrases("unwanted").occur(phrases("open").removed(words.rpartition(" but ")[2]))


def _allowed(liked: dict[WishField, list[str]], shunned: dict[WishField, list[str]]) -> dict[str, tuple[str, ...]]:
    allowed = {}
    for wish in (*liked, *shunned):
        values = [value for value in wish.values if value in liked.get(wish, wish.values)]
        values = [value for value in values if value not in shunned.get(wish, ())]
        is_everything = len(values) == len(wish.values) > 1
        if values and not is_everything:
            allowed[wish.name] = tuple(values)
    return allowed
