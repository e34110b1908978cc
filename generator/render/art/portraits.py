"""Heads and shoulders, put together from the features in templates/art/portraits."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from generator.render.art.canvas import Chance, posed
from generator.render.art.drawings import data, is_motif
from generator.render.art.marks import Nib, sketch

WIDTH, HEIGHT = 100, 126
# This many characters in a row differ in every feature that has as many parts open to all.
TABLE = 6
# The features that do not turn with the head.
STILL = ("ground", "garb", "badge")
# Traits that are known, and that the plainest parts already show.
PLAIN = ("human", "adult")


@dataclass(frozen=True)
class Part:
    """One way to draw a feature. docs/art.md says what its words mean."""

    name: str
    means: frozenset[str]
    suits: frozenset[str]
    shuns: frozenset[str]
    hides: frozenset[str]
    draw: tuple[str, ...]
    behind: tuple[str, ...]


@cache
def features(style: str) -> dict[str, list[Part]]:
    """From the back of the picture to the front."""
    found: dict[str, list[Part]] = {}
    for feature, parts in data(f"portraits/{style}")["features"].items():
        found[feature] = []
        for name, entry in parts.items():
            entry = entry if isinstance(entry, dict) else {"draw": entry}
            means, suits, shuns, hides = (
                frozenset(entry.get(key, "").split()) for key in ("is", "for", "not", "hides")
            )
            draw, behind = tuple(entry.get("draw", ())), tuple(entry.get("behind", ()))
            found[feature].append(Part(str(name), means, suits, shuns, hides, draw, behind))
    return found


def words_of(style: str) -> set[str]:
    """The traits that change a portrait in this style. A numbered part cannot be asked for."""
    words = set(PLAIN)
    for parts in features(style).values():
        for part in parts:
            words |= {part.name, *part.means, *part.suits, *part.shuns}
    return {word for word in words if not word.isdigit()}


def likeness(style: str, seed: str, traits: Sequence[str], number: int) -> dict[str, Part]:
    """The part for each feature that can be seen. Those in front are chosen first, as they may hide others."""
    chosen: dict[str, Part] = {}
    hidden: set[str] = set()
    for feature, parts in reversed(features(style).items()):
        if feature in hidden:
            continue
        share = _share(parts, Chance(style, seed, feature), number)
        choices = _choices(parts, share, set(traits))
        if choices:
            chosen[feature] = Chance(style, seed, feature, str(number)).pick(choices)
            hidden |= chosen[feature].hides
    return dict(reversed(chosen.items()))


def _share(parts: list[Part], chance: Chance, number: int) -> list[Part]:
    """Each kind of part is dealt round the table like cards, so that neighbours in number hold none in common."""
    kinds: dict[object, list[Part]] = {}
    for part in chance.shuffled(parts):
        kinds.setdefault((part.means, part.suits), []).append(part)
    share = []
    for pack in kinds.values():
        seats = max(TABLE, len(pack))
        seat = (number + chance.pick(range(seats))) % seats
        share += pack[seat : seat + 1]
    return share


def _choices(parts: list[Part], share: list[Part], traits: set[str]) -> list[Part]:
    if named := [part for part in parts if part.name in traits]:
        return named
    allowed = [part for part in parts if not part.shuns & traits and (part.suits & traits or not part.suits)]
    fitting = [part for part in allowed if part.means & traits] or [part for part in allowed if not part.means]
    dealt = [part for part in fitting if part in share]
    # What suits only a few says more about them, so it comes first.
    return [part for part in dealt if part.suits] or dealt or fitting


def head(style: str, seed: str, traits: Sequence[str], number: int, nib: Nib) -> tuple[str, str]:
    """What lies behind the shoulders, and what lies in front of them."""
    parts = [part for feature, part in likeness(style, seed, traits, number).items() if feature not in STILL]
    return "".join(sketch(part.behind, nib) for part in parts), "".join(sketch(part.draw, nib) for part in parts)


def bust(style: str, seed: str, traits: Sequence[str], number: int) -> list[str]:
    hand, chance = data(f"portraits/{style}"), Chance(style, seed, str(number))
    nib, parts = Nib(**hand["nib"]), likeness(style, seed, traits, number)
    pose = [chance.between(*hand["pose"][key]) for key in ("across", "down", "tilt")]
    behind, front = (posed(layer, 50, hand["pose"]["level"], *pose) for layer in head(style, seed, traits, number, nib))
    layers = [sketch(parts["ground"].draw, nib), behind, sketch(parts["garb"].draw, nib), front]
    if motif := next(filter(is_motif, reversed(traits)), ""):
        layers.append(sketch([text.replace("MOTIF", motif) for text in parts["badge"].draw], nib))
    return layers
