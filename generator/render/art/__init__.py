"""Seeded black-and-white pictures. Each is one inline SVG that has a viewBox, a title and no size."""

from functools import lru_cache

from generator.errors import UserError
from generator.render.art import badges, borders, covers, manuscript, pips, portraits, spots, woodcut
from generator.render.art.canvas import Chance, cropped, stamp, svg
from generator.render.art.drawings import charges, data, is_motif
from generator.render.art.foes import foe_picture as foe_picture
from generator.render.art.foes import foe_words as foe_words

STYLES = ("woodcut", "pips", "manuscript")
_ARTISTS = dict(zip(STYLES, (woodcut, pips, manuscript), strict=True))


def kinds() -> tuple[str, ...]:
    return tuple(data("kinds"))


def motifs() -> tuple[str, ...]:
    return tuple(charges())


def traits() -> tuple[str, ...]:
    """The words, other than motifs, that change a portrait in one style or more."""
    return tuple(sorted({word for style in STYLES for word in portraits.words_of(style)}))


def trait_words(text: str) -> list[str]:
    """Traits as people type them: in any case, with spaces or commas between."""
    return text.lower().replace(",", " ").split()


def portrait(style: str, seed: str, traits: str = "", number: int = 1, title: str = "") -> str:
    """A head and shoulders, 100 wide by 126 high. With one seed, any six numbers in a row are unlike each other."""
    _check(style)
    picture = portraits.bust(style, seed, trait_words(traits), number)
    return cropped(picture, portraits.WIDTH, portraits.HEIGHT, title or "A portrait")


def frame(style: str, width: float, height: float, weight: str = "sheet") -> str:
    """A border with nothing in the middle, for a "sheet", a "card" or a "picture" of this size in mm."""
    _check(style)
    size = width * borders.UNIT, height * borders.UNIT
    return svg(borders.border(style, weight, *size), *size, "A decorated border")


def frame_margin(weight: str) -> float:
    """How many mm to keep clear inside each edge of a frame."""
    return borders.MARGINS[weight]


def picture(motif: str, title: str = "") -> str:
    """A motif by itself, in a square. A word that is no motif gives a star."""
    motif = motif.strip().lower()
    motif = motif if is_motif(motif) else "star"
    return svg([stamp(motif, 50, 50, 96)], title=title or motif.capitalize())


def spot_names() -> tuple[str, ...]:
    """Every style has a spot of each name."""
    return tuple(spots.shapes(STYLES[0]))


def spot_proportion(name: str) -> float:
    """Width over height: 3 for a strip and 1 for a square."""
    return spots.WIDTHS[spots.shapes(STYLES[0])[name]] / spots.HEIGHT


@lru_cache(maxsize=72)
def spot(style: str, name: str) -> str:
    """A small scene or still life for the page of a book."""
    easel = spots.Easel(style, _chance(style, "spot", name))
    shape = spots.shapes(style).get(name)
    if shape is None:
        raise UserError(f"there is no spot picture called {name!r}", f"use one of {', '.join(spot_names())}")
    title, *marks = easel.book[shape][name]
    picture = easel.draw([*marks, *easel.book["edges"][shape]])
    return cropped([picture], spots.WIDTHS[shape], spots.HEIGHT, title)


def device(style: str, seed: str, motif: str = "") -> str:
    """A character's square badge. The seed picks the charge unless `motif` names one."""
    chance, motif = _chance(style, "device", seed), motif.strip().lower()
    picked = chance.pick(list(data("things")))
    charge = motif if is_motif(motif) else picked
    return svg([badges.device(style, charge, chance)], title=f"A badge: {charge}")


def emblem(style: str, kind: str, seed: str, boss: bool = False) -> str:
    """A foe's square badge. `kind` is a kind or a motif; anything else gives a neutral one."""
    chance, kind = _chance(style, "emblem", seed), kind.strip().lower()
    charge = chance.pick(data("kinds").get(kind) or [kind if is_motif(kind) else "star"])
    return svg([badges.emblem(style, charge, chance, boss)], title=f"An emblem: {charge}")


@lru_cache(maxsize=4)
def cover(style: str, seed: str) -> str:
    """A picture 100 wide by 110 high."""
    chance = _chance(style, "cover", seed)
    return svg(_ARTISTS[style].cover(chance), 100, 110, "The cover picture")


@lru_cache(maxsize=4)
def full_cover(style: str, seed: str, width: float, height: float, bleed: float = 0) -> covers.Cover:
    """A picture that fills a front cover of this trimmed size in mm, and the place for its title."""
    return covers.page(style, "front", _chance(style, "front", seed), width, height, bleed)


@lru_cache(maxsize=4)
def back_cover(style: str, seed: str, width: float, height: float, bleed: float = 0) -> covers.Cover:
    """A picture that fills a back cover, and the place for its blurb."""
    return covers.page(style, "back", _chance(style, "back cover", seed), width, height, bleed)


def back(style: str, seed: str) -> str:
    """A square design for the backs of cards."""
    chance = _chance(style, "back", seed)
    return svg(_ARTISTS[style].back(chance), title="The design on the back of a card")


def ornament(style: str, seed: str) -> str:
    """A strip ten times as wide as it is high."""
    chance = _chance(style, "ornament", seed)
    return svg(_ARTISTS[style].ornament(chance), 200, 20, "An ornament")


def _check(style: str) -> None:
    if style not in STYLES:
        raise UserError(f"there is no art style called {style!r}", f"use one of {', '.join(STYLES)}")


def _chance(style: str, piece: str, seed: str) -> Chance:
    _check(style)
    return Chance(style, piece, seed)
