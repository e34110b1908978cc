"""A foe's picture: a whole figure on a strip of ground, chosen and dressed by a few words."""

from generator.errors import UserError
from generator.render.art.beast_hands import hand_of, inked
from generator.render.art.beast_kit import SHELVES, Stroke, assemble, bounds, moved, recipe
from generator.render.art.canvas import Chance, svg
from generator.render.art.drawings import charges, data, is_motif
from generator.render.art.shapes import Point

WIDTH, HEIGHT = 100, 54
GROUND = 4
MARGIN = 1.5
LARGEST_SCALE = 0.62
# A figure narrower than this leaves room for scenery at the sides.
NARROW = 58
UNKNOWN = "lurker"
# From the edge of the figure to the middle of a thing that stands beside it.
PROP_GAP = 24


def foe_words() -> tuple[str, ...]:
    """Every word that a foe's `picture` may hold."""
    shelves = (*SHELVES, "foes/tempers", "kinds")
    return tuple(sorted({word for shelf in shelves for word in data(shelf)} | set(charges())))


def unknown_foe_words(picture: str) -> list[str]:
    return [word for word in _words(picture) if not (_is_figure(word) or _is_temper(word) or is_motif(word))]


def foe_picture(style: str, picture: str, seed: str, grand: bool = False, title: str = "") -> str:
    """100 wide by 54 high. The first word that names a figure is drawn; tempers and motifs dress it."""
    if style not in data("foes/hands"):
        raise UserError(f"there is no art style called {style!r}", f"use one of {', '.join(data('foes/hands'))}")
    hand = hand_of(style)
    chance = Chance(style, "foe", seed)
    words = _words(picture)
    figure = _fitted(_figure(words, chance))
    left, _, right, _ = bounds(figure)
    scene = moved(assemble(f"{style}-ground", {}), WIDTH / 2, GROUND, chance.pick([1, -1]))
    if grand:
        scene += assemble(f"{style}-glory", {})
    elif right - left < NARROW:
        scene += assemble(f"{style}-flanks", {})
    scene += figure
    upright = [
        Stroke(tone, [[Point(x, HEIGHT - y, pull) for x, y, pull in contour] for contour in shape])
        for tone, shape in scene
    ]
    described = " ".join(words).replace("-", " ").capitalize()
    return svg(inked(upright, hand), WIDTH, HEIGHT, title or described or "A foe")


def _words(picture: str) -> list[str]:
    words = picture.lower().replace(",", " ").replace("’", "").replace("'", "").split()
    name = "-".join(words)
    return [name] if len(words) > 1 and recipe(name) else words


def _is_figure(word: str) -> bool:
    return word in data("kinds") or bool(recipe(word))


def _is_temper(word: str) -> bool:
    return word in data("foes/tempers")


def _figure(words: list[str], chance: Chance) -> list[Stroke]:
    subject = next(filter(_is_figure, words), "") or next(filter(is_motif, words), UNKNOWN)
    slots: dict[str, str] = {}
    props = []
    for word in words:
        if word == subject:
            continue
        if _is_temper(word):
            choice = chance.pick(data("foes/tempers")[word].split(" or "))
            slots.update(setting.split("=") for setting in choice.split())
        elif is_motif(word):
            props.append(f"+{word}")
    if "prop" in slots:
        props.append(slots["prop"])
    if subject in data("kinds") and not recipe(subject):
        subject = chance.pick(data("kinds")[subject])
    marks = assemble(recipe(subject) or f"living-thing thing=+{subject}", slots)
    return _surrounded(marks, slots.get("air", ""), props)


def _surrounded(marks: list[Stroke], air: str, props: list[str]) -> list[Stroke]:
    """The figure, with signs in the air about it and up to two things on the ground beside it."""
    left, _, right, top = bounds(marks)
    behind = []
    if air:
        behind += assemble(f"{air} {left - 6},{top * 0.75},0.8 | {air} {left - 16},{top * 0.4},0.55", {})
        behind += assemble(f"{air} {right + 10},{top * 0.8},0.7 | {air} {right + 18},{top * 0.5},0.5", {})
    for prop, x in zip(props, (right + PROP_GAP, left - PROP_GAP), strict=False):
        behind += assemble(f"{prop} {x},12,1.3", {})
    return behind + marks


def _fitted(marks: list[Stroke]) -> list[Stroke]:
    left, bottom, right, top = bounds(marks)
    bottom = min(bottom + 3, 0)
    across = (WIDTH - 3 * MARGIN) / (right - left)
    up = (HEIGHT - GROUND - MARGIN) / (top - bottom)
    scale = min(across, up, LARGEST_SCALE)
    return moved(marks, (WIDTH - scale * (left + right)) / 2, GROUND - scale * bottom, scale)
