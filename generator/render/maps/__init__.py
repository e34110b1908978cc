"""A site's plan drawn in plain black: a few long paths, with no filters, masks or transparency."""

from dataclasses import dataclass

from generator.render.maps import doors, walls
from generator.render.maps.floors import Floor
from generator.render.maps.furniture import catalogue, furnish, sample
from generator.render.maps.lettering import Manner, compass, numbers, scale_bar
from generator.render.maps.pen import picture
from generator.sites.plan import DOORS, Plan

__all__ = ["Drawing", "Manner", "draw", "features"]


@dataclass(frozen=True)
class Drawing:
    """`width` and `height` are in squares. `key` has a small picture for each door and feature that is shown."""

    svg: str
    width: float
    height: float
    key: dict[str, str]


def features() -> list[str]:
    return list(catalogue())


def draw(plan: Plan, manner: Manner, seed: str, *, secrets: bool = True, title: str = "") -> Drawing:
    """Without `secrets` it is the players' copy: no numbers, locks, hidden features, or rooms behind secret doors."""
    shown = plan if secrets else plan.without_secrets()
    floor = Floor(shown, seed)
    furnished = [furnish(room, plan, floor, seed, secrets) for room in shown.rooms]
    kinds = [doors.as_seen(passage.link.door, secrets) for passage in shown.passages]
    bounds, (scale_at, compass_at) = floor.with_space_for([(5.4, 1.6), (2.4, 3)])
    parts = [
        walls.draw(floor, manner.style, seed),
        *(each.water for each in furnished),
        doors.draw(shown, kinds),
        *(each.drawn for each in furnished),
        scale_bar(scale_at, manner),
        compass(compass_at, manner),
    ]
    if secrets:
        parts.append(numbers({each.number: each.label for each in furnished}, manner))
    key = {door: doors.sample(door) for door in DOORS if door in kinds and door != "open"}
    present = {name for each in furnished for name in each.names}
    key |= {name: sample(name) for name in catalogue() if name in present}
    return Drawing(picture(parts, bounds, title), bounds.right - bounds.left, bounds.bottom - bounds.top, key)
