"""Seeded black-and-white pictures. Each function returns one inline SVG that has a viewBox and no size."""

from generator.errors import UserError
from generator.render.art import badges, manuscript, pips, woodcut
from generator.render.art.canvas import Chance, svg
from generator.render.art.drawings import charges, data

STYLES = ("woodcut", "pips", "manuscript")
_ARTISTS = dict(zip(STYLES, (woodcut, pips, manuscript), strict=True))


def kinds() -> tuple[str, ...]:
    return tuple(data("kinds"))


def motifs() -> tuple[str, ...]:
    return tuple(charges())


def device(style: str, seed: str, motif: str = "") -> str:
    """A character's square badge. The seed picks the charge unless `motif` names one."""
    chance, motif = _chance(style, "device", seed), motif.strip().lower()
    picked = chance.pick(list(data("things")))
    return svg([badges.device(style, motif if motif in charges() else picked, chance)])


def emblem(style: str, kind: str, seed: str, boss: bool = False) -> str:
    """A foe's square badge. `kind` is a kind or a motif; anything else gives a neutral one."""
    chance, kind = _chance(style, "emblem", seed), kind.strip().lower()
    charge = chance.pick(data("kinds").get(kind) or [kind if kind in charges() else "star"])
    return svg([badges.emblem(style, charge, chance, boss)])


def cover(style: str, seed: str) -> str:
    """A picture 100 wide by 110 high."""
    chance = _chance(style, "cover", seed)
    return svg(_ARTISTS[style].cover(chance), 100, 110)


def back(style: str, seed: str) -> str:
    """A square design for the backs of cards."""
    chance = _chance(style, "back", seed)
    return svg(_ARTISTS[style].back(chance))


def ornament(style: str, seed: str) -> str:
    """A strip ten times as wide as it is high."""
    chance = _chance(style, "ornament", seed)
    return svg(_ARTISTS[style].ornament(chance), 200, 20)


def _chance(style: str, piece: str, seed: str) -> Chance:
    if style not in STYLES:
        raise UserError(f"there is no art style called {style!r}", f"use one of {', '.join(STYLES)}")
    return Chance(style, piece, seed)
