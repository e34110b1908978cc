"""What goes into the press, and what it says when it is done."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path
from typing import NamedTuple

from generator.errors import Problem


class Bookmark(NamedTuple):
    """It nests under the nearest earlier bookmark of a lower level."""

    page: int
    level: int
    title: str
    number: int | None = None  # of the character or foe that it marks


@dataclass(frozen=True)
class Galley:
    """Single pages in reading order, counted from 0 across `files`."""

    files: Sequence[Path]
    title: str
    language: str
    bookmarks: Sequence[Bookmark] = ()
    fresh: Collection[int] = ()  # pages that start a new piece of paper
    chosen: Sequence[int] | None = None  # the pages to print, in their order, if not all
    enlarged: Collection[int] = ()  # sheets that get a whole piece of paper where the others go two-up
    under: Mapping[int, int] = field(default_factory=dict)  # for some pages, another to draw beneath, such as a frame
    backs: Path | None = None  # one page for all cards, or one for each
    filler: Path | None = None  # pads a booklet in place of a blank page
    shares_files: bool = False  # with the next galley, so they are kept open; reading fields would alter them
    author: str = ""
    publisher: str = ""
    licence: str = ""
    subject: str = ""


class Printed(NamedTuple):
    pages: int
    advice: str
    bookmarks: Sequence[Bookmark] = ()  # their pages count from 0 in the finished file
    two_sided: bool = False
    name: str = ""  # of a second file: "cover" or "backs"
    others: Sequence["Printed"] = ()  # second files, each written `beside` the first
    problems: Sequence[Problem] = ()  # notes and doubts about them all

    @property
    def pieces_of_paper(self) -> int:
        return ceil(self.pages / 2) if self.two_sided else self.pages


def beside(target: Path, name: str) -> Path:
    """Where a job's second file goes."""
    stem = target.stem if target.suffix.lower() == ".pdf" else target.name
    return target.with_name(f"{stem}-{name}.pdf")
