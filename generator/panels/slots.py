"""A list on numbered lines or in named boxes, where an element may fill several."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup
from pydantic import Field

from generator.errors import Problem
from generator.formula import Scope
from generator.load.base import FormulaKey, Model, TextKey
from generator.load.panels import Panel, Spot, View

if TYPE_CHECKING:
    from generator.render.composer import Composer

_LINE = 5.1  # mm high
_BOX = 10.5


class SlotPlace(Model):
    label: TextKey | None = None
    """A text in the corner of each of its boxes, in which `n` is the box's number."""
    takes: FormulaKey | None = None
    """A formula: whether an element goes here. One place has none, and takes the rest."""
    lines: FormulaKey | None = None
    """How many slots it has. Without it, as many as its elements fill."""
    free: bool = False
    """Whether it is beside the panel's `lines`, with one box for each element whatever its size."""


class _Thing(NamedTuple):
    scope: Scope
    entry: Markup
    size: int
    picture: str


@dataclass
class _Holder:
    """A place as it fills. With no `room` it holds any number."""

    key: str
    place: SlotPlace
    room: int | None
    things: list[_Thing] = field(default_factory=list)

    def filled(self) -> int:
        return sum(thing.size for thing in self.things)

    def slots(self) -> int:
        return max(self.room or 0, self.filled())

    def has_room(self, thing: _Thing) -> bool:
        return self.room is None or self.filled() + thing.size <= self.room


class SlotsPanel(Panel):
    KIND = "slots"
    NEEDS = ("lines",)
    PER_ELEMENT = ("entry", "size", "copies", "motif", "takes", "label")
    RULES_ITSELF = True

    slots: FormulaKey | None = None
    """A list, on numbered lines."""
    lines: FormulaKey | None = None
    """The least number of slots; the rest are ruled for writing."""
    across: int = Field(1, ge=1, le=12)
    """How many columns."""
    entry: TextKey | None = None
    """The text of an element in its slot."""
    size: FormulaKey | None = None
    """How many slots an element fills."""
    copies: FormulaKey | None = None
    """How many times an element is there, each with slots of its own."""
    places: dict[str, SlotPlace] = Field(default_factory=dict)
    """Where things are carried. With these, the slots are named boxes."""
    motif: TextKey | None = None
    """A text: the drawing in an element's box."""

    def written(self) -> Iterator[tuple[str, object]]:
        yield from self
        for place in self.places.values():
            yield from place

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if self.places and sum(place.takes is None for place in self.places.values()) != 1:
            yield Problem("one of the places must take the rest", "leave `takes` out of one only", self.place("places"))
        if self.motif and not self.places:
            yield Problem("`motif` needs boxes to be drawn in", "add `places`", self.place("motif"))

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        things = list(self._things(composer, spot.scope))
        least = composer.count(self.lines, spot.scope)
        if self.places:
            lines, loose = self._in_places(composer, spot.scope, things, least)
        else:
            lines = _lines(things, least)
            loose = [thing.entry for thing in things if not thing.size]
        if not lines and not loose:
            return None
        for turn, line in enumerate(lines, 1):
            line["number"] = turn
        rows = _rows_of_boxes(lines, self.across) if self.places else composer.across(lines, self.across)
        return {"rows": rows, "loose": loose, "boxed": bool(self.places), "across": self.across}

    def _things(self, composer: "Composer", outer: Scope) -> Iterator[_Thing]:
        for scope in composer.each(self.slots, outer):
            size = composer.count(self.size, scope, default=1)
            picture = _drawing(composer.value(self.motif, scope))
            for _ in range(composer.count(self.copies, scope, default=1)):
                yield _Thing(scope, composer.named(self.entry, scope), size, picture)

    def _in_places(
        self, composer: "Composer", scope: Scope, things: list[_Thing], least: int
    ) -> tuple[list[View], list[Markup]]:
        """The boxes, and the entries that need none."""
        holders = []
        for key, place in self.places.items():
            holders.append(_Holder(key, place, composer.count(place.lines, scope) if place.lines else None))
        choosy = [holder for holder in holders if holder.place.takes]
        counted = [holder for holder in choosy if not holder.place.free]
        rest = next(holder for holder in holders if not holder.place.takes)

        left = [thing for thing in things if not _stow(composer, thing, choosy)]
        rest.room = max(rest.room or 0, least - sum(holder.slots() for holder in counted))
        for thing in left:
            # What is too much for the rest goes into an empty slot elsewhere, so that no slot is gained.
            spare = [holder for holder in (rest, *counted) if holder.room and holder.has_room(thing)]
            if thing.size:
                (spare[0] if spare else rest).things.append(thing)

        boxes = []
        for holder in holders:
            for turn, line in enumerate(_lines(holder.things, holder.slots()), 1):
                label = composer.inline(holder.place.label, scope.bind(n=turn))
                boxes.append(line | {"place": holder.key, "label": label})
        return boxes, [thing.entry for thing in left if not thing.size]

    @classmethod
    def height(cls, view: View, width: float) -> float:
        return (_BOX if view["boxed"] else _LINE) * len(view["rows"]) + (4 if view["loose"] else 0)


def _drawing(motif: str) -> str:
    from generator.render import art, drawings  # loading a game should not pay for the art

    motif = motif.strip().casefold()
    return drawings.motif_address(motif) if motif and motif in art.motifs() else ""


def _stow(composer: "Composer", thing: _Thing, holders: list[_Holder]) -> bool:
    """Put it in the first place that takes it and has room."""
    for holder in holders:
        held = thing._replace(size=1) if holder.place.free else thing
        has_room = holder.place.free or holder.has_room(held)
        if held.size and has_room and composer.holds(holder.place.takes, thing.scope):
            holder.things.append(held)
            return True
    return False


def _lines(things: list[_Thing], least: int) -> list[View]:
    lines: list[View] = []
    for thing in things:
        for part in range(thing.size):
            lines.append({"entry": thing.entry, "more": part > 0, "picture": "" if part else thing.picture})
    for _ in range(len(lines), least):
        lines.append({"entry": "", "more": False, "picture": ""})
    return lines


def _rows_of_boxes(boxes: list[View], across: int) -> list[tuple[View | None, ...]]:
    """Read along each row. An element's first box there has the `span` of them all, and the others none."""
    rows: list[tuple[View | None, ...]] = []
    for start in range(0, len(boxes), across):
        row = boxes[start : start + across]
        first = row[0]
        for box in row:
            if not box["more"]:
                first = box
            box["span"] = 0
            first["span"] += 1
        rows.append(tuple(row))
    return rows
