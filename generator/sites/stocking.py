"""A graph's roles, filled by the game's two procedures."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from zlib import crc32

from generator.engine.run import Run, Values
from generator.formula import Row, Stream, Value
from generator.load.adventure import ROOM, SITE
from generator.load.game import Game
from generator.sites.graph import Graph, roll_graph, shuffled
from generator.sites.layout import lay_out, size_of
from generator.sites.plan import Link, neighbours
from generator.sites.written import TypedRoom, read_rooms

WALLS = ("shape", "size", "at", "leads_to")  # what a new roll of a room leaves as it is
_GRAND = ("lair", "peril", "goal")
_DOORS = ("door", "arch", "stairs", "door", "bars", "open", "door", "open")


class Stocker:
    def __init__(self, game: Game, seed: str, level: int, party_size: int) -> None:
        self.game = game
        self.seed = seed
        self.party: Values = {"level": level, "party_size": party_size}

    def roll(self, count: int) -> tuple[Values, list[Values]]:
        """The site's own values, and its rooms."""
        graph = roll_graph(f"{self.game.id}/{self.seed}", count)
        given: Values = {"level": self.party["level"], "deal": _deal(self.seed), **_whereabouts(graph)}
        site = _without(
            Run(self.game, SITE, f"{self.seed}/site", given).complete().result(), ("deal", "level", "items")
        )
        rooms: list[Values] = []
        for number, role in graph.roles.items():
            rooms.append(self._room(site, {"number": number, "role": role, "marks": _marks(graph, number)}, rooms, 0))
        return site, self._placed(rooms, graph.links)

    def again(self, site: Values, rooms: Sequence[Values], old: Values) -> Values:
        """Other contents for a room, between the same walls and for the same purpose."""
        rolls = old.get("_rolls")
        rolls = rolls + 1 if isinstance(rolls, int) else 1
        purpose: Values = {key: old[key] for key in ("number", "role", "marks") if key in old}
        walls = {key: old[key] for key in WALLS if key in old}
        return self._room(site, purpose, rooms, rolls) | walls | {"_rolls": rolls}

    def _room(self, site: Values, purpose: Values, others: Sequence[Values], rolls: int) -> Values:
        context: Values = {**self.party, "site": Row(site), "others": [Row(room) for room in others]}
        seed = f"{self.seed}/room {purpose['number']}/{rolls}"
        room = Run(self.game, ROOM, seed, purpose | context).complete().result()
        return {key: value for key, value in _without(room, [*context, "items"]).items() if value not in (None, [])}

    def _placed(self, records: list[Values], links: Sequence[Link]) -> list[Values]:
        rooms, _ = read_rooms([TypedRoom(record) for record in records])
        for index, (room, record) in enumerate(zip(rooms, records, strict=True)):
            rooms[index] = replace(room, size=size_of(room, self.seed, grand=record["role"] in _GRAND))
        links = _with_doors(
            links, {room.number for room in rooms if room.shape == "cave"}, Stream(f"{self.seed}/doors")
        )
        for room, record in zip(lay_out(rooms, links, self.seed, _aspect(len(rooms))).rooms, records, strict=True):
            record["size"] = [room.box.width, room.box.height]
            record["at"] = [room.box.x, room.box.y]
            if doors := {str(link.end): link.door for link in links if link.start == room.number}:
                record["leads_to"] = Row(doors)
        return records


def _aspect(rooms: int) -> float:
    """Of the space that the page has for the map: the more rooms to describe, the less height is left."""
    return rooms / 6 + 0.2


def _without(values: Mapping[str, Value], names: Sequence[str]) -> Values:
    return {name: value for name, value in values.items() if name not in names}


def _deal(seed: str) -> int:
    """A number that goes up by one from seed "fen7" to "fen8", so that a game can deal its plots in turn."""
    counted = re.fullmatch(r"(.*?)([0-9]{1,9})", seed, re.DOTALL)
    stem, turn = (counted[1], int(counted[2])) if counted else (seed, 0)
    return 1 + crc32(stem.encode()) + turn


def _whereabouts(graph: Graph) -> Values:
    rooms = {role: graph.having(role)[0] for role in ("talk", "lair", "peril", "goal", "secret")}
    rooms |= {mark: graph.marks[mark][0] for mark in ("key", "rival")}
    rooms["catch"] = next(link.start for link in graph.links if link.door == "secret")
    return {f"{name}_room": number for name, number in rooms.items()}


def _marks(graph: Graph, number: int) -> list[Value]:
    marks: list[Value] = [mark for mark, rooms in graph.marks.items() if number in rooms]
    doors = {link.door for link in graph.links if link.start == number}
    if "locked" in doors:
        marks.append("lock")
    if "secret" in doors:
        marks.append("secret door")
    if number in neighbours(graph.links, graph.having("peril")[0]):
        marks.append("warning")
    return marks


def _with_doors(links: Sequence[Link], caves: set[int], stream: Stream) -> list[Link]:
    """Dealt rather than rolled, so that every site has several sorts. Nobody hangs a door in a cave."""
    doors = shuffled(stream, _DOORS[:4]) + shuffled(stream, _DOORS[4:]) * len(links)
    hung = []
    for link in links:
        is_built = link.door == "open" and link.start not in caves
        hung.append(replace(link, door=doors.pop(0)) if is_built else link)
    return hung
