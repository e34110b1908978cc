"""Pictures that fill a page and leave room for its lettering, as templates/art/covers.yaml lays them out."""

from typing import NamedTuple

from generator.render.art.canvas import Chance, cropped, posed
from generator.render.art.drawings import data
from generator.render.art.marks import Nib
from generator.render.art.spots import Easel

# The plans are drawn for a trimmed page this wide and at least this high.
WIDTH, LEAST_HEIGHT = 100, 141
NIB = Nib(outline=0.7, line=0.5, tapers=True)


class Area(NamedTuple):
    """In mm from the top left corner of the trimmed page."""

    left: float
    top: float
    width: float
    height: float


class Cover(NamedTuple):
    svg: str
    """As large as the page and its bleed."""
    lettering: Area
    """Bare paper, for the title or the blurb."""


def page(style: str, side: str, chance: Chance, width: float, height: float, bleed: float) -> Cover:
    plan, stage = data("covers")[style][side], Easel(style, chance)
    mm = min(width / WIDTH, height / LEAST_HEIGHT)
    spare, foot = (width / mm - WIDTH) / 2, height / mm
    drawn = stage.draw(plan["top"], NIB) + posed(stage.draw(plan["foot"], NIB), 50, 50 + foot)
    facing = chance.pick((1, -1)) if plan.get("mirrors") else 1
    picture = posed(drawn, 50 + spare + bleed / mm, 50 + bleed / mm, facing)
    svg = cropped([picture], (width + 2 * bleed) / mm, (height + 2 * bleed) / mm, plan["title"])
    margin, top, bottom = (edge if edge > 0 else foot + edge for edge in plan["lettering"])
    return Cover(svg, Area((spare + margin) * mm, top * mm, (WIDTH - 2 * margin) * mm, (bottom - top) * mm))
