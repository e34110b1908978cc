"""Pictures for the room left at the foot of a book's pages, each used once."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

CHAPTER = "opens-"  # the start of the anchor that a chapter's head has
_CLEARANCE = 5  # mm, below the text
_WORTH_FILLING = 30  # mm
_WORTH_FILLING_A_BARE_SPREAD = 21
_MOST_EMPTY = 0.25  # of a page
_TALLEST = 0.8  # of the text's width, unless that leaves too much empty


class Filler(NamedTuple):
    url: str
    proportion: float  # width over height
    chapter: str = ""  # the anchor of the chapter that has first claim on it
    is_spare: bool = False  # for when the others have run out


class Leaf(NamedTuple):
    """A page that has been laid out. Sizes are those within its margins, in mm."""

    width: float
    height: float
    room: float
    has_picture: bool
    anchors: Collection[str]


def filler_styles(leaves: Sequence[Leaf], chosen: Mapping[int, Filler]) -> str:
    rules = []
    for index, filler in sorted(chosen.items()):
        leaf = leaves[index]
        width, height = _size(filler, leaf)
        top = leaf.height - (leaf.room - _CLEARANCE + height) / 2
        picture = f'url("{filler.url}") 50% {top:.1f}mm / {width:.1f}mm {height:.1f}mm no-repeat'
        rules.append(f"@page :nth({index + 1}) {{ background: {picture} }}")
    return f"<style>{''.join(rules)}</style>" if rules else ""


def chosen_fillers(leaves: Sequence[Leaf], fillers: Sequence[Filler]) -> dict[int, Filler]:
    """By the index of their page. Chapters take their own first; then the emptiest pages choose from the rest."""
    gaps = sorted(_gaps(leaves), key=lambda index: -leaves[index].room)
    chapters = _chapters(leaves)
    unused = list(fillers)
    chosen: dict[int, Filler] = {}

    def choose(index: int, choices: list[Filler]) -> None:
        if choices and index not in chosen:
            chosen[index] = min(choices, key=lambda filler: _rank(filler, leaves[index]))
            unused.remove(chosen[index])

    for index in gaps:
        own = [filler for filler in unused if filler.chapter == chapters[index]]
        choose(index, [filler for filler in own if _fills(filler, leaves[index])])
    for index in gaps:
        leaf = leaves[index]
        facing = index + 1 if index % 2 else index - 1
        is_on_a_spread = 0 < index < len(leaves) - 1
        is_bare = is_on_a_spread and not (leaf.has_picture or leaves[facing].has_picture or facing in chosen)
        needs_one = is_bare or leaf.room > _MOST_EMPTY * leaf.height
        choose(index, [filler for filler in unused if needs_one or not filler.is_spare])
    return chosen


def _gaps(leaves: Sequence[Leaf]) -> list[int]:
    gaps = [index for index, leaf in enumerate(leaves) if leaf.room >= _WORTH_FILLING]
    for left in range(1, len(leaves) - 1, 2):
        spread = (left, left + 1)
        if not any(leaves[index].has_picture or index in gaps for index in spread):
            emptier = max(spread, key=lambda index: leaves[index].room)
            if leaves[emptier].room >= _WORTH_FILLING_A_BARE_SPREAD:
                gaps.append(emptier)
    return gaps


def _chapters(leaves: Sequence[Leaf]) -> list[str | None]:
    """For each page, the anchor of the chapter at its foot."""
    chapters = []
    chapter = None
    for leaf in leaves:
        for anchor in leaf.anchors:
            if anchor.startswith(CHAPTER):
                chapter = anchor
        chapters.append(chapter)
    return chapters


def _size(filler: Filler, leaf: Leaf) -> tuple[float, float]:
    enough = max(leaf.width * _TALLEST, leaf.room - _MOST_EMPTY * leaf.height + 1)
    height = min(leaf.room - _CLEARANCE, enough, leaf.width / filler.proportion)
    return height * filler.proportion, height


def _fills(filler: Filler, leaf: Leaf) -> bool:
    """Whether it leaves little of the page empty, and is no postage stamp."""
    width, height = _size(filler, leaf)
    is_largest = height >= leaf.width * _TALLEST
    return width >= leaf.width / 4 and (is_largest or leaf.room - height <= _MOST_EMPTY * leaf.height)


def _rank(filler: Filler, leaf: Leaf) -> tuple[bool, bool, float]:
    width, height = _size(filler, leaf)
    return not _fills(filler, leaf), filler.is_spare, -width * height
