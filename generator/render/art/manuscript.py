"""The illuminator's style: arcades, shields and ivy."""

import math

from generator.render.art.badges import badge
from generator.render.art.canvas import PAPER, Chance, fill, line, moved, stamp
from generator.render.art.drawings import data, die_spots, drawing, parse
from generator.render.art.shapes import Shape, box, clipped, dot, gouge, limb, placed, polar

ESTATES = (("knight", "sword"), ("bishop", "chalice"), ("wizard", "star"))
BAYS = (25.5, 50, 74.5)


def cover(chance: Chance) -> list[str]:
    marks = {name: parse(text) for name, text in data("plans")["arcade"].items()}
    sky = box(11, 11, 78, 36)
    parts = [fill(clipped(sky, marks["diaper"]))]
    parts += [stamp("sun", 38, 17.5, 10.5, halo=0.8), stamp("moon", 62.5, 17.5, 9, halo=0.8)]
    for x, (figure, charge) in zip(BAYS, ESTATES, strict=True):
        parts += _bay(marks, x, figure, charge)
    parts += [fill(marks["piers"], PAPER, edge=0.5), fill(marks["plinth"]), fill(marks["tiles"], PAPER)]
    parts += [stamp("wyvern", 22, 91.6, 13.5, PAPER, flip=True), stamp("snail", 78, 91, 14, PAPER)]
    parts += [*_die(chance, 43.5, 91.6, 9.5, -12), *_die(chance, 56.5, 91.6, 9.5, 14)]
    vines = []
    for x, y, length, turn in ((10, 5, 80, 0), (95, 10, 90, 90), (90, 105, 80, 180), (5, 100, 90, 270)):
        vines += placed(_vine(chance, length, 10, 4.6), x, y, 100, turn)
    parts += [fill(vines), line([box(11, 11, 78, 88)], 1)]
    for x, y in ((5, 5), (95, 5), (5, 105), (95, 105)):
        parts += _quatrefoil(x, y, 10)
    return parts


def arcade(chance: Chance) -> list[str]:
    """The three estates in any order, between two bays that run off the page."""
    marks = {name: parse(text) for name, text in data("plans")["arcade"].items()}
    parts = [fill(parse(data("plans")["wide arcade"]["diaper"]))]
    left, right = chance.shuffled(("sun", "moon"))
    parts += [stamp(left, 38, 17.5, 10.5, halo=0.8), stamp(right, 62.5, 17.5, 10, halo=0.8)]
    estates = [("sprig", "star"), *chance.shuffled(ESTATES), ("sprig", "star")]
    for x, (figure, charge) in zip((1, *BAYS, 99), estates, strict=True):
        parts += _bay(marks, x, figure, charge)
    plinth = parse(data("plans")["wide arcade"]["plinth"])
    return [*parts, fill(marks["piers"], PAPER, edge=0.5), fill(plinth)]


def ivy(chance: Chance) -> list[str]:
    """A vine longer than a page is wide, through the middle of the square."""
    return [fill(placed(_vine(chance, 128, 16, 4.2), -14, 50))]


def _bay(marks: dict[str, Shape], x: float, figure: str, charge: str) -> list[str]:
    gable, tracery, niche = (placed(marks[name], x, 50) for name in ("gable", "tracery", "niche"))
    stonework = [line(gable, 1.4, PAPER), fill(gable), fill(tracery + niche, PAPER)]
    return [*stonework, stamp(charge, x, 29.5, 6.4), stamp(figure, x, 62, 37, halo=0.6)]


def back(chance: Chance) -> list[str]:
    rim = [dot(50, 50, 49.5), dot(50, 50, 43.5)[::-1]]
    sprays = []
    for turn in (-30, 90, 210):
        sprays += placed(_vine(chance, 33, 3, 9), *polar(50, 50, 8, turn), 100, turn)
    parts = [fill(rim + sprays), line([dot(50, 50, 46.5)], 2.6, PAPER, period=math.tau * 46.5 / 48)]
    for turn, (_, charge) in zip((270, 150, 30), ESTATES, strict=True):
        shield = badge("manuscript", charge, "heater", "fillet", "plain", dark=True)
        parts.append(moved(shield, *polar(50, 51, 24.5, turn), 29))
    return parts + _quatrefoil(50, 50, 14)


def ornament(chance: Chance) -> list[str]:
    vine = _vine(chance, 88, chance.pick((6, 7)), 8.6)
    ivy = placed(vine, 109, 10) + placed(vine, 91, 10, 100, 180)
    heart = badge(
        "manuscript",
        chance.pick(("crown", "sun", "tower", "chalice", "star")),
        "quatrefoil",
        "fillet",
        "plain",
        dark=True,
    )
    return [fill(ivy), moved(heart, 100, 10, 20)]


def _vine(chance: Chance, length: float, bends: int, reach: float) -> Shape:
    """Ivy that grows rightwards from the middle of the 100-unit square, `reach` to either side."""
    step, stem = length / bends, reach / 9
    joints = [(50 + (i + 0.5) * step, 50 + reach * 0.95 * (-1) ** i, stem) for i in range(bends)]
    shape = [limb([(50, 50, stem), *joints, (50 + length, 50, stem / 2)])]
    for i, (x, _, _) in enumerate(joints):
        side = (-1) ** i
        stalk = [
            (x - step / 2, 50, stem),
            (x - step * 0.3, 50 - side * reach * 0.1, stem * 0.7),
            (x, 50 - side * reach * 0.35, stem * 0.6),
        ]
        shape += [
            limb(stalk),
            dot(x + step * 0.42, 50 + side * reach * 0.72, reach * 0.11),
            dot(x - step * 0.42, 50 + side * reach * 0.72, reach * 0.08),
        ]
        shape += placed(
            drawing("ivy")[0],
            x + step * 0.08,
            50 - side * reach * 0.42,
            reach * 1.05,
            90 - side * chance.between(25, 45),
        )
    return shape


def _quatrefoil(x: float, y: float, size: float) -> list[str]:
    lobes = [dot(*polar(x, y, size * 0.24, turn), size * 0.25) for turn in range(0, 360, 90)]
    petals = [
        gouge((x, y), polar(x, y, size * 0.25, turn), polar(x, y, size * 0.42, turn), size * 0.16)
        for turn in range(0, 360, 90)
    ]
    return [fill([*lobes, box(x - size * 0.33, y - size * 0.33, size * 0.66, size * 0.66)]), fill(petals, PAPER)]


def _die(chance: Chance, x: float, y: float, size: float, turn: float) -> list[str]:
    spots = die_spots(chance.pick(range(2, 7)))
    return [fill(placed([box(0, 0, 100, 100)], x, y, size, turn), PAPER), fill(placed(spots, x, y, size, turn))]
