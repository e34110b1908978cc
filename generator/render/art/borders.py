"""Frames of any size, laid from the tiles that templates/art/borders.yaml names."""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import Any, NamedTuple

from generator.render.art.canvas import INK, PAPER, fill
from generator.render.art.drawings import data, drawing
from generator.render.art.shapes import Point, Shape, box, placed

# How far in from its edge a frame of each weight reaches, in mm.
MARGINS = {"sheet": 7.0, "card": 3.0, "picture": 1.5}
# Drawing units to the millimetre.
UNIT = 4


class Tile(NamedTuple):
    name: str
    x: float
    y: float
    stretch: float = 1
    degrees: float = 0


def border(style: str, weight: str, width: float, height: float) -> list[str]:
    """Three paths, however many tiles there are, because each element is slow to print."""
    plan = data("borders")[style][weight]
    band = plan["band"] * UNIT
    layers: list[Shape] = [[], [], []]
    for inset, thickness in plan["rules"]:
        layers[0] += _rule(width, height, inset * UNIT, thickness * UNIT)
    tiles = list(_tiles(plan, width, height, band))
    for x in (band / 2, width - band / 2):
        tiles += [Tile(plan["corner"], x, y) for y in (band / 2, height - band / 2)]
    if "foot" in plan:
        layers[2].append(box(band, height - band / 12, width - 2 * band, band / 12))
    for tile in tiles:
        for layer, shape in zip(layers, drawing(tile.name), strict=False):
            layer += placed(_stretched(shape, tile.stretch), tile.x, tile.y, band, tile.degrees)
    return [fill(layer, colour) for layer, colour in zip(layers, (INK, PAPER, INK), strict=True)]


def _rule(width: float, height: float, inset: float, thickness: float) -> Shape:
    outer, inner = (
        box(gap, gap, width - 2 * gap, height - 2 * gap) for gap in (inset - thickness / 2, inset + thickness / 2)
    )
    return [outer, inner[::-1]]


def _tiles(plan: dict[str, Any], width: float, height: float, band: float) -> Iterator[Tile]:
    run, foot, pitch = plan["run"], plan.get("foot"), plan.get("pitch", 1)
    for name, along, stretch in _row(run, width, band, pitch):
        yield Tile(name, along, band / 2, stretch)
    for name, along, stretch in _row(run, height, band, pitch):
        yield Tile(name, width - band / 2, along, stretch, 90)
        yield Tile(name, band / 2, height - along, stretch, 270)
    for name, along, stretch in _row(foot or run, width, band, pitch):
        if foot:
            yield Tile(name, along, height - band / 2, stretch)
        else:
            yield Tile(name, width - along, height - band / 2, stretch, 180)


def _row(names: list[str], length: float, band: float, pitch: float) -> Iterator[tuple[str, float, float]]:
    """The tiles between two corners: each one's name, middle and stretch."""
    room = length - 2 * band
    count = max(round(room / band / pitch), 0)
    for i, name in enumerate(islice(cycle(names), count)):
        yield name, band + (i + 0.5) * room / count, room / count / band


def _stretched(shape: Shape, factor: float) -> Shape:
    return [[Point(50 + (x - 50) * factor, y, pull) for x, y, pull in contour] for contour in shape]
