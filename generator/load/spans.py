"""A row's roll as books write it: 3, 3-5, 01–05, 96–00, 12+, 2 or less."""

import re
from dataclasses import dataclass

_END = r"(-?[0-9]{1,9})"
_RANGE = re.compile(rf"{_END}(?: ?(?:-|to|\.\.) ?{_END})?")
_UPWARDS = re.compile(rf"{_END} ?(?:\+|(?:or|and) (?:more|higher|above|over|up|greater))|(?:≥|>=) ?{_END}")
_DOWNWARDS = re.compile(rf"{_END} ?(?:-|(?:or|and) (?:less|lower|below|under|fewer))|(?:≤|<=|up to) ?{_END}")
_DASHES = str.maketrans("–—−‑", "----")


@dataclass(frozen=True)
class Span:
    """An open end reaches as far as the table's die does."""

    low: int
    high: int
    label: str
    open_below: bool = False
    open_above: bool = False

    def within(self, least: int, most: int) -> tuple[int, int]:
        low = min(least, self.low) if self.open_below else self.low
        high = max(most, self.high) if self.open_above else self.high
        return low, high


def read_span(typed: str) -> Span | None:
    label = " ".join(typed.split())
    text = label.lower().translate(_DASHES)
    if found := _UPWARDS.fullmatch(text):
        end = _face(found[1] or found[2])
        return Span(end, end, label, open_above=True)
    if found := _DOWNWARDS.fullmatch(text):
        end = _face(found[1] or found[2])
        return Span(end, end, label, open_below=True)
    found = _RANGE.fullmatch(text)
    if not found:
        return None
    first, last = found[1], found[2] or found[1]
    if first == last:
        return Span(_face(first), _face(first), first)
    if int(first) > _face(last):
        return None
    return Span(int(first), _face(last), f"{first}–{last}")


def _face(digits: str) -> int:
    """Percentile dice show their highest result as 00."""
    return {"00": 100, "000": 1000}.get(digits, int(digits))
