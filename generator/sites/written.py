"""Rooms and links as people type them, in a save or in a game's `map` panel."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import yaml

from generator import limits
from generator.errors import Place, UserError, suggest
from generator.files import TEMPLATES
from generator.formula import Row, Value, show
from generator.sites.plan import DOORS, SHAPES, Link, Room

_SMALLEST, _LARGEST = 3, 15  # a room's side, in squares
_FURTHEST = 60


class TypedRoom(NamedTuple):
    values: Mapping[str, Value]
    place: Place | None = None


@cache
def furniture() -> dict[str, Any]:
    """The features that a map can show, as they are written in their file."""
    text = (TEMPLATES / "maps" / "furniture.yaml").read_bytes()
    return dict(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def read_rooms(typed: Sequence[TypedRoom]) -> tuple[list[Room], list[Link]]:
    if not 1 <= len(typed) <= limits.MAP_ROOMS:
        cause = f"a map cannot have {len(typed):,} rooms"
        raise UserError(cause, f"give it 1 to the limit of {limits.MAP_ROOMS}", typed[-1].place if typed else None)
    rooms: dict[int, Room] = {}
    for values, place in typed:
        try:
            room = _room(values)
            if room.number in rooms:
                raise UserError(f"two rooms have the number {room.number}", "give each its own")
        except UserError as error:
            raise error.at(place) from None
        rooms[room.number] = room
    if 1 not in rooms:
        raise UserError("there is no room 1", "give that number to the way in", typed[0].place)
    links: dict[frozenset[int], Link] = {}
    for number, (values, place) in zip(rooms, typed, strict=True):
        try:
            for link in _links(number, values.get("leads_to"), rooms):
                if links.setdefault(frozenset((link.start, link.end)), link).door != link.door:
                    raise UserError(f"rooms {link.end} and {number} are joined in two ways", "keep one of the two")
        except UserError as error:
            raise error.at(place) from None
    return list(rooms.values()), list(links.values())


def _room(values: Mapping[str, Value]) -> Room:
    number = _whole(values.get("number"))
    if number is None or not 1 <= number <= 99:
        raise UserError("this room has no `number` from 1 to 99", "give it one")
    return Room(
        number,
        _choice("shape", values.get("shape") or "hall", SHAPES),
        _pair("size", values.get("size"), _SMALLEST, _LARGEST),
        _pair("at", values.get("at"), -_FURTHEST, _FURTHEST),
        tuple(_choice("feature", each, furniture()) for each in _several(values.get("features"))),
        tuple(_choice("feature", each, furniture()) for each in _several(values.get("concealed"))),
    )


def _links(start: int, leads_to: Value, rooms: Collection[int]) -> list[Link]:
    """From `{2: door, 3: locked}`, or from bare numbers, whose ways are open."""
    doors = leads_to.cells.items() if isinstance(leads_to, Row) else [(end, "open") for end in _several(leads_to)]
    links = []
    for typed_end, door in doors:
        end = _whole(typed_end)
        if end is None or end == start or end not in rooms:
            raise UserError(f"room {start} cannot lead to '{show(typed_end)}'", "give the number of another room")
        links.append(Link(start, end, _choice("door", "" if callable(door) else door or "open", DOORS)))
    return links


def _several(value: Value) -> list[Value]:
    if isinstance(value, list):
        return value
    return [part.strip() for part in show(value).split(",") if part.strip()]


def _whole(value: Value) -> int | None:
    try:
        return int(show(value))
    except ValueError:
        return None


def _choice(what: str, value: Value, known: Collection[str]) -> str:
    word = show(value).strip().casefold()
    if word not in known:
        raise UserError(f"a map has no {what} '{show(value)[:60]}'", suggest(word, known))
    return word


def _pair(key: str, value: Value, least: int, most: int) -> tuple[int, int] | None:
    if not value:
        return None
    match [_whole(each) for each in _several(value)]:
        case [int(across), int(down)] if least <= min(across, down) and max(across, down) <= most:
            return across, down
    raise UserError(
        f"`{key}` cannot be '{show(value)[:60]}'", f"write two numbers from {least} to {most}, as in [5, 4]"
    )
