"""Foes asked for by name, as in "Beastling x6, 2 wolves"."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from generator import limits
from generator.engine.foes import FoeRecipe
from generator.errors import Problem, UserError, suggest

_COUNT_LAST = re.compile(r"(?P<name>.+?) ?[x×*] ?(?P<copies>\d{1,9})", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"(?P<copies>\d{1,9}) ?[x×*]? (?P<name>.+)", re.IGNORECASE)
_MOST_COMMAS = 3  # in one name, as in "Beetle, Giant, Fire"


class FoeOrder(NamedTuple):
    recipe: FoeRecipe
    copies: int


def read_orders(recipes: Sequence[FoeRecipe], typed: Sequence[str]) -> list[FoeOrder]:
    """Where two recipes share a name, the earlier is meant. Every unknown name is reported at once."""
    known = {spelling: recipe for recipe in reversed(recipes) for spelling in _variants(recipe.name)}
    known |= {_spelling(recipe.name): recipe for recipe in reversed(recipes)}
    orders, problems = [], []
    for text in typed:
        for name, copies in _parts(text, known):
            if recipe := known.get(_spelling(name)):
                limits.check_count(copies, "foes")
                orders.append(FoeOrder(recipe, copies))
            else:
                remedy = suggest(name, (recipe.name for recipe in recipes))
                problems.append(Problem(f"there is no foe '{name}'", remedy, subject=name))
    if problems:
        raise UserError.of(problems, "foes")
    limits.check_count(sum(order.copies for order in orders), "foes")
    return orders


def _parts(text: str, known: Mapping[str, FoeRecipe]) -> Iterator[tuple[str, int]]:
    """Commas part the names, except where a known name holds one."""
    pieces = [piece for piece in re.split("[,;]", text) if piece.strip()]
    while pieces:
        for length in range(min(len(pieces), _MOST_COMMAS + 1), 0, -1):
            name, copies = _counted(",".join(pieces[:length]), known)
            if length == 1 or _spelling(name) in known:
                break
        yield name, copies
        pieces = pieces[length:]


def _counted(text: str, known: Mapping[str, FoeRecipe]) -> tuple[str, int]:
    text = " ".join(text.split())
    found = _COUNT_LAST.fullmatch(text) or _COUNT_FIRST.fullmatch(text)
    if found and _spelling(text) not in known:
        return found["name"], int(found["copies"])
    return text, 1


def _variants(name: str) -> Iterator[str]:
    """Its plurals, and "Black Bear" for "Bear, Black"."""
    head, *rest = name.split(",")
    for spelling in (_spelling(name), _spelling(" ".join([*rest, head]))):
        yield from (spelling, f"{spelling}s", f"{spelling}es")
        for one, many in (("f", "ves"), ("y", "ies"), ("man", "men")):
            if spelling.endswith(one):
                yield spelling.removesuffix(one) + many


def _spelling(name: str) -> str:
    """A name as anyone would type it."""
    text = unicodedata.normalize("NFC", name).casefold().replace("’", "'")
    return " ".join(text.replace("-", " ").replace(",", ", ").split())
