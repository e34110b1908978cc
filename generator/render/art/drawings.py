"""Reads the drawings in templates/art, whose notation docs/art.md describes."""

from functools import cache
from typing import Any

import yaml

from generator.files import TEMPLATES
from generator.render.art.shapes import Point, Shape, box, clockwise, dot, gouge, limb, mirrored, placed

FOLDER = TEMPLATES / "art"
# The shelves whose drawings a game may name as motifs.
MOTIF_SHELVES = ("things", "creatures", "objects")


@cache
def data(name: str) -> dict[str, Any]:
    """All that is in NAME.yaml and in the files of the folder NAME. Nothing is read until it is asked for."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    entries: dict[str, Any] = {}
    for path in [*FOLDER.glob(f"{name}.yaml"), *sorted(FOLDER.glob(f"{name}/*.yaml"))]:
        entries |= yaml.load(path.read_bytes(), loader)
    return entries


@cache
def charges() -> dict[str, list[str]]:
    return {name: layers for shelf in MOTIF_SHELVES for name, layers in data(shelf).items()}


def is_motif(name: str) -> bool:
    return any(name in data(shelf) for shelf in MOTIF_SHELVES)


@cache
def drawing(name: str) -> list[Shape]:
    """Layers to print in turn: ink, paper, ink and so on. The name is a motif, scenery or SHELF/NAME."""
    named_shelf, _, name = name.rpartition("/")
    for shelf in [named_shelf] if named_shelf else [*MOTIF_SHELVES, "scenery"]:
        if name in data(shelf):
            return [parse(layer) for layer in data(shelf)[name]]
    raise KeyError(name)


def parse(text: str) -> Shape:
    return [contour for figure in text.split(";") if figure.strip() for contour in _figure(figure.split())]


def _figure(words: list[str]) -> Shape:
    match words:
        case ["hole", *rest]:
            return [contour[::-1] for contour in _figure(rest)]
        case ["pair", *rest]:
            return [side for contour in _figure(rest) for side in (contour, mirrored(contour))]
        case ["ring", count, *rest]:
            shape = _figure(rest)
            return [copy for i in range(int(count)) for copy in placed(shape, 50, 50, 100, 360 * i / int(count))]
        case ["repeat", count, step, *rest]:
            shape, (dx, dy) = _figure(rest), _numbers(step)
            return [copy for i in range(int(count)) for copy in placed(shape, 50 + i * dx, 50 + i * dy)]
        case ["dot", *rest]:
            return [dot(*_numbers(word)) for word in rest]
        case ["box", *rest]:
            return [box(*_numbers(word)) for word in rest]
        case ["limb" | "bar" as kind, *rest]:
            return [limb([_numbers(word) for word in rest], smooth=kind == "limb")]
        case ["cut", start, bend, end, *width]:
            return [gouge(_numbers(start), _numbers(bend), _numbers(end), float(width[0]) if width else 3)]
        case ["half", *rest]:
            side = [_point(word) for word in rest]
            return [clockwise(side + mirrored([point for point in side if point.x != 50]))]
        case _:
            return [clockwise([_point(word) for word in words])]


def _numbers(word: str) -> list[float]:
    return [float(number) for number in word.split(",")]


def _point(word: str) -> Point:
    x, y = _numbers(word.removeprefix("~"))
    return Point(x, y, word.startswith("~"))


def die_spots(face: int) -> Shape:
    return parse(data("plans")["spots"][face])
