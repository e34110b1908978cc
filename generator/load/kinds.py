"""One guess for all games at what a foe is, and which drawing suits it. content/kinds.yaml holds the words."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from generator.files import CONTENT
from generator.formula import Row, Value, listed, show
from generator.load.game import Game
from generator.load.reader import read_our_yaml

_KINDS_FILE = CONTENT / "kinds.yaml"
_LONGEST_PHRASE = 4  # words
_SHORTEST_ENDING = 4  # letters, as the hawk of Bloodhawk
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man"))


class Likeness(NamedTuple):
    kind: str
    picture: str


Vocabulary = Mapping[str, Likeness]


def likeness(game: Game, foe: Mapping[str, Value]) -> Likeness:
    """The foe's own `kind` and `picture`, with a guess for whichever it lacks."""
    kind, picture = show(foe.get("kind")), show(foe.get("picture"))
    if kind and picture:
        return Likeness(kind, picture)
    guess = _by_name(game, show(foe.get("name")))
    if kind:
        return Likeness(kind, _picture_for(game, kind, guess))
    guess = guess or _by_clues(foe) or Likeness(**read_our_yaml(_KINDS_FILE)["otherwise"])
    return Likeness(guess.kind, picture or guess.picture)


def kinds_of(game: Game, foe: Mapping[str, Value]) -> set[str]:
    """Its kind as written, and as we would call it: a "wolf" is a beast too."""
    kind = likeness(game, foe).kind
    usual = None if kind in our_kinds() else _by_name(game, kind)
    return {kind.casefold(), usual.kind} if usual else {kind.casefold()}


def our_kinds() -> list[str]:
    return [str(kind) for kind in read_our_yaml(_KINDS_FILE)["creatures"]]


def _picture_for(game: Game, kind: str, by_name: Likeness | None) -> str:
    """The name's drawing, unless it belies the stated kind."""
    by_kind = Likeness(kind.casefold(), kind.casefold()) if kind.casefold() in our_kinds() else _by_name(game, kind)
    if by_name and (by_kind is None or by_kind.kind == by_name.kind):
        return by_name.picture
    return by_kind.picture if by_kind else kind.casefold()


def _by_name(game: Game, name: str) -> Likeness | None:
    """Bestiaries write "Beetle, Giant Fire", and put asides in brackets."""
    outside = re.sub(r"\(.*?\)", " ", name)
    head, *rest = outside.split(",")
    words = _words(" ".join([*reversed(rest), head]))
    ranked = (_own(game), _ours("natures"), _ours("creatures"))
    return (
        _phrase(words, ranked)
        or _last_word(words, ranked)
        or _last_word(_words(name), ranked)
        or _phrase(words, [_ours("hints")])
        or _last_word(words, [_ours("hints")])
        or _ending(words, [*ranked, _ours("hints")])
        or _last_word(words[-1:], [_ours("sizes")])
    )


def _by_clues(foe: Mapping[str, Value]) -> Likeness | None:
    told = " ".join(show(value) for key, value in foe.items() if key != "name" and not key.startswith("_"))
    words = _words(told)
    phrases = {" ".join(words[at : at + 2]) for at in range(len(words))}
    phrases.update(form for word in words for form in _forms(word))
    return next((found for clue, found in _ours("clues").items() if clue in phrases), None)


def _phrase(words: list[str], vocabularies: Iterable[Vocabulary]) -> Likeness | None:
    """A phrase must end the name: a Hill Giant is one, and a Hill Giant Skeleton is not."""
    endings = [" ".join(words[-length:]) for length in range(min(len(words), _LONGEST_PHRASE), 1, -1)]
    return _first(endings, vocabularies)


def _last_word(words: list[str], vocabularies: Iterable[Vocabulary]) -> Likeness | None:
    return _first(words[::-1], vocabularies)


def _ending(words: list[str], vocabularies: Iterable[Vocabulary]) -> Likeness | None:
    endings = [word[start:] for word in reversed(words) for start in range(2, len(word) - _SHORTEST_ENDING + 1)]
    return _first(endings, vocabularies)


def _first(candidates: list[str], vocabularies: Iterable[Vocabulary]) -> Likeness | None:
    forms = [form for candidate in candidates for form in _forms(candidate)]
    for vocabulary in vocabularies:
        for form in forms:
            if form in vocabulary:
                return vocabulary[form]
    return None


def _forms(word: str) -> list[str]:
    return [word, *(word.removesuffix(many) + one for many, one in _PLURALS if word.endswith(many))]


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()
    return re.findall("[a-z]+", plain)


def _own(game: Game) -> Vocabulary:
    """The rows of the table that `foes.kinds` names. Each is known by its `words`, or else by its name."""
    table = game.tables.get(game.spec.foes.kinds)
    vocabulary: dict[str, Likeness] = {}
    for row in table.rows if table else ():
        settled = game.scope().settle(row)
        cells: Mapping[str, Any] = settled.cells if isinstance(settled, Row) else {}
        if kind := show(cells.get("kind")):
            for word in listed(cells.get("words") or [cells["name"]]):
                vocabulary.setdefault(" ".join(_words(show(word))), Likeness(kind, show(cells.get("picture")) or kind))
    return vocabulary


@cache
def _ours(section: str) -> Vocabulary:
    vocabulary = {}
    for kind, pictures in read_our_yaml(_KINDS_FILE)[section].items():
        for picture, words in pictures.items():
            for word in words.split(", "):
                vocabulary[word] = Likeness(str(kind), str(picture))
    return vocabulary
