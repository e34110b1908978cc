"""Plane geometry. As in a TrueType glyph, a contour's points are corners or else pull the line towards them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float
    pull: bool = False


Contour = list[Point]
Shape = list[Contour]


def corners(*points: tuple[float, float]) -> Contour:
    return [Point(x, y) for x, y in points]


def box(x: float, y: float, width: float, height: float) -> Contour:
    return corners((x, y), (x + width, y), (x + width, y + height), (x, y + height))


def polar(x: float, y: float, radius: float, degrees: float) -> tuple[float, float]:
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))


def dot(x: float, y: float, radius: float, height: float = 0) -> Contour:
    count = 5 if radius < 2.6 else 6 if radius < 9 else 10
    rim = (polar(0, 0, 1 / math.cos(math.pi / count), 360 * step / count) for step in range(count))
    return [Point(x + across * radius, y + down * (height or radius), True) for across, down in rim]


def edges(contour: Contour) -> Iterator[tuple[Point, Point]]:
    return zip(contour, contour[1:] + contour[:1], strict=True)


def clockwise(contour: Contour) -> Contour:
    """Contours that run one way merge when filled; one that runs the other way makes a hole."""
    return contour if sum(a.x * b.y - b.x * a.y for a, b in edges(contour)) >= 0 else contour[::-1]


def mirrored(contour: Contour) -> Contour:
    return [Point(100 - x, y, pull) for x, y, pull in reversed(contour)]


def placed(shape: Iterable[Contour], x: float, y: float, size: float = 100, degrees: float = 0) -> Shape:
    """Move a shape drawn in the 100-unit square so that its middle is at x, y."""
    cos, sin = polar(0, 0, size / 100, degrees)
    return [
        [
            Point(x + (a - 50) * cos - (b - 50) * sin, y + (a - 50) * sin + (b - 50) * cos, pull)
            for a, b, pull in contour
        ]
        for contour in shape
    ]


def _direction(a: Point, b: Point) -> tuple[float, float]:
    length = math.hypot(b.x - a.x, b.y - a.y) or 1
    return (b.x - a.x) / length, (b.y - a.y) / length


def _aside(before: Point, point: Point, after: Point, distance: float) -> Point:
    """The mitred point at `distance` to the right of a bend."""
    (ax, ay), (bx, by) = _direction(before, point), _direction(point, after)
    reach = distance / max(1 + ax * bx + ay * by, 0.3)
    return Point(point.x - (ay + by) * reach, point.y + (ax + bx) * reach, point.pull)


def inset(contour: Contour, distance: float) -> Contour:
    return [_aside(contour[i - 1], point, after, distance) for i, (point, after) in enumerate(edges(contour))]


def limb(joints: Sequence[Sequence[float]], smooth: bool = True) -> Contour:
    """A stroke whose width changes along the way, from (x, y, width) joints."""
    spine = [Point(x, y, smooth and 0 < i < len(joints) - 1) for i, (x, y, _) in enumerate(joints)]
    sides: Shape = []
    for sign in (-0.5, 0.5):
        sides.append(
            [
                _aside(spine[max(i - 1, 0)], point, spine[min(i + 1, len(spine) - 1)], sign * joint[2])
                for i, (point, joint) in enumerate(zip(spine, joints, strict=True))
            ]
        )
    for side, end, inner in ((sides[0], -1, -2), (sides[1], 0, 1)):
        if smooth and joints[end][2] > 2:
            (dx, dy), tip = _direction(spine[inner], spine[end]), spine[end]
            cap = Point(tip.x + dx * joints[end][2] * 0.8, tip.y + dy * joints[end][2] * 0.8, True)
            side.insert(len(side) if end else 0, cap)
    return clockwise(list(dict.fromkeys(sides[0] + sides[1][::-1])))


def gouge(start: Sequence[float], bend: Sequence[float], end: Sequence[float], width: float) -> Contour:
    """The mark of a woodcutter's gouge: pointed at both ends."""
    return limb([(*start, 0), (*bend, 2 * width), (*end, 0)])


def segments(contour: Contour) -> Iterator[tuple[Point | None, Point]]:
    """Each stretch as its pulling point, if curved, and its end. The last ends where the first starts."""
    for i, (point, after) in enumerate(edges(contour)):
        if point.pull:
            yield point, Point((point.x + after.x) / 2, (point.y + after.y) / 2) if after.pull else after
        elif not contour[i - 1].pull:
            yield None, point


def flattened(contour: Contour, steps: int = 4) -> Contour:
    stretches = list(segments(contour))
    points = []
    for i, (pull, end) in enumerate(stretches):
        if pull:
            start = stretches[i - 1][1]
            for t in (step / steps for step in range(1, steps)):
                a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t * t
                points.append(Point(a * start.x + b * pull.x + c * end.x, a * start.y + b * pull.y + c * end.y))
        points.append(end)
    return points


def perimeter(contour: Contour) -> float:
    return sum(math.hypot(b.x - a.x, b.y - a.y) for a, b in edges(flattened(contour, 8)))


def clipped(contour: Contour, windows: Iterable[Contour]) -> Shape:
    """The parts of a contour seen through convex windows (Sutherland and Hodgman's method)."""
    parts, whole = [], flattened(contour)
    for window in windows:
        part = whole
        for a, b in edges(clockwise(window)):
            kept = []
            for p, q in edges(part):
                here = (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x)
                there = (b.x - a.x) * (q.y - a.y) - (b.y - a.y) * (q.x - a.x)
                if here >= 0:
                    kept.append(p)
                if (here >= 0) != (there >= 0):
                    share = here / (here - there)
                    kept.append(Point(p.x + (q.x - p.x) * share, p.y + (q.y - p.y) * share))
            part = kept
        if len(part) > 2:
            parts.append(part)
    return parts
