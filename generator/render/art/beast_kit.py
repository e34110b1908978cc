"""Puts a foe together from the parts in templates/art/foes, whose notation docs/art.md describes."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from generator.render.art.drawings import data, drawing, parse
from generator.render.art.shapes import Point, Shape, polar

PARTS = "foes/kit"
SHELVES = tuple(f"foes/{name}" for name in data("foes/shelves")["figures"])
COATS = ("body", "fur", "scales", "spots", "stripes", "cloth")
STROKES = ("line", "etch")
TONES = (*COATS, *STROKES, "pale", "ink", "black", "white", "mark")
NOTHING = "none"
MOTIF_SCALE = 0.3

Slots = Mapping[str, str]


class Stroke(NamedTuple):
    tone: str
    shape: Shape


def recipe(name: str, shelves: tuple[str, ...] = SHELVES) -> str:
    for shelf in shelves:
        if name in data(shelf):
            return str(data(shelf)[name])
    return ""


def assemble(text: str, slots: Slots) -> list[Stroke]:
    """The marks of a recipe, from back to front."""
    return [mark for step in text.split("|") if step.strip() for mark in _step(step.split(), slots)]


def moved(marks: list[Stroke], x: float = 0, y: float = 0, scale: float = 1, degrees: float = 0) -> list[Stroke]:
    """Turned about 0,0 and put at x, y. A negative scale faces the other way."""
    cos, sin = polar(0, 0, abs(scale), degrees)
    facing = 1 if scale > 0 else -1

    def move(point: Point) -> Point:
        across = point.x * cos - point.y * sin
        return Point(x + facing * across, y + point.x * sin + point.y * cos, point.pull)

    # A mirrored contour is reversed, so that it still merges with its neighbours.
    return [Stroke(tone, [list(map(move, contour))[::facing] for contour in shape]) for tone, shape in marks]


def bounds(marks: list[Stroke]) -> tuple[float, float, float, float]:
    """Left, bottom, right and top, near enough: a pulling point lies a little outside its curve."""
    points = [point for mark in marks for contour in mark.shape for point in contour]
    across = [point.x for point in points]
    up = [point.y for point in points]
    return min(across), min(up), max(across), max(up)


def _step(words: list[str], slots: Slots) -> list[Stroke]:
    name, *rest = words
    if name == "both":
        right = _step(rest, slots)
        pairs = zip(right, moved(right, scale=-1), strict=True)
        return [Stroke(one.tone, one.shape + other.shape) for one, other in pairs]
    if name.startswith("$"):
        slot, _, default = name[1:].partition("=")
        name = slots.get(slot, default or NOTHING)
        if f"{name}-{slot}" in data(PARTS):
            name = f"{name}-{slot}"
    if name == NOTHING:
        return []
    if name in STROKES:
        return [Stroke(name, [list(_points(line)) for line in " ".join(rest).split(";")])]
    if name in TONES:
        return [Stroke(name, parse(" ".join(rest)))]
    place = [float(number) for word in rest if "=" not in word for number in word.split(",")]
    return moved(_part(name, _filled(rest, slots)), *place)


def _points(line: str) -> Iterator[Point]:
    for word in line.split():
        x, y = word.removeprefix("~").split(",")
        yield Point(float(x), float(y), word.startswith("~"))


def _filled(words: list[str], outer: Slots) -> Slots:
    """The caller's choice beats a recipe's own, so that a temper can change any foe's hat."""
    slots = dict(outer)
    for slot, _, value in (word.partition("=") for word in words if "=" in word):
        if value.startswith("$"):
            slots[slot] = outer.get(value[1:], NOTHING)
        else:
            slots.setdefault(slot, value)
    return slots


def _part(name: str, slots: Slots) -> list[Stroke]:
    if name.startswith("+"):
        return _motif(name[1:])
    text = recipe(name, (PARTS, *SHELVES))
    if not text:
        raise KeyError(name)
    return assemble(text, slots)


def _motif(name: str) -> list[Stroke]:
    marks = []
    for depth, layer in enumerate(drawing(name)):
        upright = [[Point(x - 50, 70 - y, pull) for x, y, pull in contour] for contour in layer]
        tone = "white" if depth % 2 else "black" if depth else "ink"
        marks.append(Stroke(tone, upright))
    return moved(marks, scale=MOTIF_SCALE)
