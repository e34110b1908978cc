"""What each room is for, and how they join, before any has a place or a name.

A loop runs through the site, with the lair on it. The goal lies behind a lock. Its key, the person to talk to and the
goal itself can all be reached without a secret door and without meeting the peril.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from generator.formula import Stream
from generator.sites.plan import Link, distances, neighbours

T = TypeVar("T")

ROLES = ("entrance", "talk", "lair", "guard", "plain", "peril", "goal", "secret")
_EXTRA_ROLES = ("plain", "guard", "plain", "plain", "plain", "plain")
_MOST_LINKS = 3


@dataclass
class Graph:
    """Rooms are numbered from 1. `marks` gives the rooms that hold the key, the rival and each trap."""

    roles: dict[int, str] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)
    marks: dict[str, list[int]] = field(default_factory=dict)

    def add(self, role: str, parent: int = 0, door: str = "open") -> int:
        number = len(self.roles) + 1
        self.roles[number] = role
        if parent:
            self.links.append(Link(parent, number, door))
        return number

    def having(self, *roles: str) -> list[int]:
        return [number for number, role in self.roles.items() if role in roles]

    def hosts(self, *roles: str) -> list[int]:
        """The rooms of those roles with a wall to spare, or else the least crowded."""
        links = {number: len(neighbours(self.links, number)) + (number == 1) for number in self.having(*roles)}
        most = max(_MOST_LINKS - 1, min(links.values()))
        return [number for number in links if links[number] <= most]


def pick(stream: Stream, choices: Sequence[T]) -> T:
    return choices[stream.die(len(choices)) - 1]


def shuffled(stream: Stream, choices: Sequence[T]) -> list[T]:
    return sorted(choices, key=lambda _: stream.random())


def roll_graph(seed: str, rooms: int) -> Graph:
    stream = Stream(f"{seed}/graph")
    graph = Graph()
    spurs = _add_loop(graph, stream, list(_EXTRA_ROLES[: rooms - 6]))
    for role in spurs:
        graph.add(role, pick(stream, graph.hosts("talk", "lair", "guard", "plain")))
    _add_goal(graph, stream)
    _add_secret(graph, stream)
    if rooms >= 9:
        _add_short_cut(graph, stream)
    graph = _renumbered(graph)
    _mark(graph, stream)
    return graph


def _add_loop(graph: Graph, stream: Stream, extras: list[str]) -> list[str]:
    """Returns the roles that are left over, for side rooms."""
    entrance = graph.add("entrance")
    on_loop = min(len(extras), pick(stream, (1, 2, 2, 3)))
    ring = ["talk", "lair", *extras[:on_loop]]
    spurs = extras[on_loop:]
    if len(ring) < 5 and stream.random() < 0.5:
        ring.append("peril")  # the short way round, for the bold
    else:
        spurs.append("peril")
    ring = shuffled(stream, ring)
    first = entrance
    if len(ring) > 3 and ring[0] in ("plain", "guard", "talk") and stream.random() < 0.6:
        first = graph.add(ring.pop(0), entrance)
    last = first
    for role in ring:
        last = graph.add(role, last)
    graph.links.append(Link(first, last))
    return spurs


def _add_goal(graph: Graph, stream: Stream) -> None:
    depth = distances(graph.links, 1)
    hosts = shuffled(stream, graph.hosts("talk", "lair", "guard", "plain"))
    graph.add("goal", max(hosts, key=lambda number: depth[number]), "locked")


def _add_secret(graph: Graph, stream: Stream) -> None:
    """Some secret rooms are also a back way into the goal."""
    [goal] = graph.having("goal")
    host = pick(stream, graph.hosts("entrance", "talk", "lair", "guard", "plain"))
    near = distances(graph.links, goal)[host] in (2, 3)
    secret = graph.add("secret", host, "secret")
    if near and stream.random() < 0.6:
        graph.links.append(Link(goal, secret, "secret"))


def _add_short_cut(graph: Graph, stream: Stream) -> None:
    """A second loop, from a dead end."""
    hosts = graph.hosts("entrance", "talk", "lair", "guard", "plain")
    ends = [number for number in graph.having("plain", "guard", "peril") if len(neighbours(graph.links, number)) == 1]
    for end in shuffled(stream, ends):
        away = distances(graph.links, end)
        if near := [number for number in hosts if away[number] in (2, 3)]:
            graph.links.append(Link(pick(stream, near), end))
            return


def _renumbered(graph: Graph) -> Graph:
    """In the order of a walk from the way in, with the goal and then the secret last."""
    order = list(distances([link for link in graph.links if link.door == "open"], 1))
    order += graph.having("goal") + graph.having("secret")
    new = {old: number for number, old in enumerate(order, 1)}
    links = [Link(new[link.start], new[link.end], link.door) for link in graph.links]
    links.sort(key=lambda link: (link.start, link.end))
    return Graph({new[old]: graph.roles[old] for old in order}, links)


def _mark(graph: Graph, stream: Stream) -> None:
    [goal] = graph.having("goal")
    from_lock = distances([link for link in graph.links if link.door != "secret"], goal)
    keepers = shuffled(stream, graph.having("lair", "guard", "plain")) + graph.having("talk")
    key = next(number for number in keepers if from_lock[number] > 1)
    quiet = [number for number in shuffled(stream, graph.having("plain")) if number != key]
    rival = quiet.pop() if quiet else 1
    spare = [number for number in (*quiet, 1, *graph.having("guard", "lair")) if number != rival]
    traps = spare[: 1 if len(graph.roles) < 10 else 2]
    graph.marks = {"key": [key], "rival": [rival], "trap": traps}
