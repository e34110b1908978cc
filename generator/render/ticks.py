"""Boxes and bubbles to tick. Many are drawn as one path, since every element costs WeasyPrint time."""

from functools import lru_cache
from math import ceil
from typing import Any

_GROUP = 5
_PITCH = 1.18  # from one tick to the next, in ticks
_PAUSE = 0.28  # more between groups
_EDGE = 0.15  # mm, for the width of the line
_SHRINKINGS = (1, 0.93, 0.86)
_MOST_SHRUNK = 100
_ROWS_A_TRACK = 4  # a page can break between tracks


@lru_cache(maxsize=1024)
def ticks(count: int, is_round: bool, room: float, size: float) -> tuple[dict[str, Any], ...]:
    """Tracks no wider than `room`, in groups of five. Each has its `width`, `height`, `path` and `spots`, in mm."""
    size = _size_for_fewest_rows(count, room, size)
    a_row = _ticks_a_row(count, room, size)
    a_track = a_row * _ROWS_A_TRACK
    return tuple(_track(min(count - start, a_track), a_row, is_round, size) for start in range(0, count, a_track))


def _size_for_fewest_rows(count: int, room: float, size: float) -> float:
    """A little smaller, where that lets another group into each row."""

    def rows(size: float) -> int:
        return ceil(count / _ticks_a_row(count, room, size))

    if count > _MOST_SHRUNK:
        return size
    return min((round(size * share, 2) for share in _SHRINKINGS), key=rows)


def _left(column: int, size: float) -> float:
    return column * (size * _PITCH) + column // _GROUP * (size * _PAUSE)


def _ticks_a_row(count: int, room: float, size: float) -> int:
    """All of them if they fit; else whole groups; else as many as there is room for."""
    if _left(count - 1, size) + size <= room:
        return max(1, count)
    pitch = size * _PITCH
    pause = size * _PAUSE
    groups = int((room + pitch - size + pause) / (_GROUP * pitch + pause))
    return max(1, groups * _GROUP or int(room / pitch))


def _track(count: int, a_row: int, is_round: bool, size: float) -> dict[str, Any]:
    spots = []
    for turn in range(count):
        row, column = divmod(turn, a_row)
        spots.append((round(_left(column, size) + _EDGE, 2), round(row * (size * _PITCH) + _EDGE, 2)))
    return {
        "width": round(max(x for x, _ in spots) + size + _EDGE, 2),
        "height": round(max(y for _, y in spots) + size + _EDGE, 2),
        "path": "".join(_outline(x, y, size, is_round) for x, y in spots),
        "spots": spots,
        "size": size,
    }


def _outline(x: float, y: float, size: float, is_round: bool) -> str:
    if not is_round:
        return f"M{x} {y}h{size}v{size}h-{size}z"
    half = size / 2
    return f"M{x} {y + half:g}a{half} {half} 0 1 0 {size} 0a{half} {half} 0 1 0 -{size} 0z"
