"""A site's plan drawn in plain black: a few long paths, with no filters, masks or transparency."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from generator.load.game import Game
from generator.load.panels import View
from generator.render.fonts import Fonts
from generator.render.maps import doors, walls
from generator.render.maps.floors import Floor
from generator.render.maps.furniture import furnish, sample
from generator.render.maps.lettering import COMPASS_SIZE, Manner, compass, numbers, scale_bar, scale_size
from generator.render.maps.pen import Bounds, picture
from generator.sites.plan import DOORS, FloorPlan
from generator.sites.written import furniture

LARGEST_SQUARE = 10  # mm


class Drawing(NamedTuple):
    """`key` has a small picture for each door and feature that is shown."""

    svg: str
    bounds: Bounds
    key: dict[str, str]


@dataclass(frozen=True)
class MapView:
    """Without `secrets` it is the players' copy: no numbers, locks, concealed features or rooms behind secret doors."""

    game: Game
    plan: FloorPlan
    seed: str
    secrets: bool = True

    @cached_property
    def drawing(self) -> Drawing:
        spec = self.game.spec
        font = Fonts(self.game).stacks["label"]
        manner = Manner(spec.look.style, font, spec.adventure.square, spec.adventure.unit, self.game.labels["north"])
        return _draw(self.plan, manner, self.seed, self.secrets, self.game.labels["map"])

    def square(self, width: float, height: float) -> float:
        """The side of one square, in a space of that size."""
        bounds = self.drawing.bounds
        return min(width / bounds.width, height / bounds.height, LARGEST_SQUARE)

    def within(self, width: float, height: float) -> View:
        """What panels/map.html shows."""
        svg, bounds, key = self.drawing
        legend = [{"svg": Markup(mark), "label": self.game.labels[f"map_{name}"]} for name, mark in key.items()]
        return {"svg": Markup(svg), "width": round(bounds.width * self.square(width, height), 1), "legend": legend}


def _draw(plan: FloorPlan, manner: Manner, seed: str, secrets: bool, title: str) -> Drawing:
    shown = plan if secrets else plan.without_secrets()
    floor = Floor(shown, seed)
    furnished = [furnish(room, plan, floor, seed, secrets) for room in shown.rooms]
    kinds = [doors.as_seen(passage.link.door, secrets) for passage in shown.passages]
    bounds, (scale_at, compass_at) = floor.with_space_for([scale_size(manner), COMPASS_SIZE])
    parts = [
        walls.draw(floor, manner.style, seed),
        *(each.drawn() for each in furnished),
        doors.draw(shown, kinds),
        scale_bar(scale_at, manner),
        compass(compass_at, manner),
    ]
    if secrets:
        parts.append(numbers({each.number: each.label for each in furnished}, manner))
    key = {"way_in": doors.way_in_sample()}
    key |= {door: doors.sample(door) for door in DOORS if door == "stairs" or (door in kinds and door != "open")}
    present = {name for each in furnished for name in each.names}
    key |= {name: sample(name) for name in furniture() if name in present}
    return Drawing(picture(parts, bounds, title), bounds, key)
