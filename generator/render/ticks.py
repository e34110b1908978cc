"""Boxes and bubbles to tick. Many are drawn as one path, since every element costs WeasyPrint time."""

from functools import lru_cache
from typing import Any

_GROUP = 5
_ROWS_A_TRACK = 4  # a page can break between tracks


@lru_cache(maxsize=1024)
def ticks(count: int, is_round: bool, room: float, size: float) -> tuple[dict[str, Any], ...]:
    """Tracks no wider than `room`, in groups of five. Each has its `width`, `height`, `path` and `spots`, in mm."""
    pitch, pause = size * 1.18, size * 0.28
    a_row = max(1, int((room + pitch - size + pause) / (_GROUP * pitch + pause)) * _GROUP or int(room / pitch))
    if (count - 1) * pitch + (count - 1) // _GROUP * pause + size <= room:
        a_row = max(1, count)
    tracks = []
    for start in range(0, count, a_row * _ROWS_A_TRACK):
        turns = range(min(count - start, a_row * _ROWS_A_TRACK))
        spots = [
            (
                round(turn % a_row * pitch + turn % a_row // _GROUP * pause + 0.15, 2),
                round(turn // a_row * pitch + 0.15, 2),
            )
            for turn in turns
        ]
        half = size / 2
        path = "".join(
            f"M{x} {y + half:g}a{half} {half} 0 1 0 {size} 0a{half} {half} 0 1 0 -{size} 0z"
            if is_round
            else f"M{x} {y}h{size}v{size}h-{size}z"
            for x, y in spots
        )
        width, height = (round(max(spot[axis] for spot in spots) + size + 0.15, 2) for axis in (0, 1))
        tracks.append({"width": width, "height": height, "path": path, "spots": spots, "size": size})
    return tuple(tracks)
