"""A written adventure's map, from its rooms and how they join."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pydantic import Field

from generator.errors import Problem, UserError
from generator.formula import Row, Value
from generator.load.base import Model, Plain
from generator.load.panels import Panel, Spot, View

if TYPE_CHECKING:
    from generator.render.composer import Composer
    from generator.sites.plan import FloorPlan, Link, Room


class MapRoom(Model):
    name: Plain = ""
    """A reminder for the author; the map shows the room's number."""
    shape: str = "hall"
    """hall, round, octagon, cross, apse or cave."""
    size: list[int] = Field([])
    """Its width and height, in squares."""
    at: list[int] = Field([])
    """Its north-west square, east and south. Without it, the room is placed for you."""
    features: list[str] = Field([])
    """What stands in it, such as altar or water."""
    concealed: list[str] = Field([])
    """Features that the players' map leaves out, such as trap."""
    leads_to: dict[str, str] = Field({})
    """Other rooms by number, each with open, arch, door, locked, bars, stairs or secret."""

    def values(self, number: str) -> dict[str, Value]:
        typed: dict[str, Any] = {key: getattr(self, key) for key in self.keys()}
        return typed | {"number": number, "leads_to": Row(dict(self.leads_to))}


class MapPanel(Panel):
    KIND = "map"

    map: dict[str, MapRoom] = Field({})
    """The rooms, by number. Room 1 is the way in."""
    seed: Plain = ""
    """Any word: another gives another arrangement."""
    players: bool = False
    """Whether it is the players' copy, with no numbers or secrets."""
    tallest: int = Field(110, ge=30, le=400)
    """The most height that the drawing may take, in mm."""

    def problems(self) -> Iterator[Problem]:
        from generator.sites.plan import check_joined

        try:
            check_joined(*self._typed)
        except UserError as error:
            yield from error.at(self.place("map")).problems

    @cached_property
    def _typed(self) -> tuple[list["Room"], list["Link"]]:
        from generator.sites.written import TypedRoom, read_rooms

        return read_rooms([TypedRoom(room.values(number), room.place()) for number, room in self.map.items()])

    @cached_property
    def plan(self) -> "FloorPlan":
        from generator.sites.layout import lay_out

        return lay_out(*self._typed, self.seed, aspect=1.4)

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        from generator.render.maps import MapView  # which a game that prints no map should not pay for

        return MapView(composer.game, self.plan, self.seed, not self.players).within(spot.width, self.tallest)
