"""What the typesetter is given: the HTML of one sheet, card or book, and how to fit it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from html import escape

from generator import limits
from generator.errors import Problem
from generator.render.fillers import Filler

# Pieces take turns at two anchors, which shows where each begins and ends. An id for each would do, but WeasyPrint
# shares no computed styles below an element that has one, and computing them anew is slow.
TURNS = ("piece-even", "piece-odd")
RUNS_ON = "runs-on"  # the class of a fit that leaves room for a running head
LIKELY_PAGE = 10


@dataclass(frozen=True)
class Piece:
    """Each of `fits` is a CSS class, tried in turn until it takes no more than `pages`.

    One that never fits runs on: at its last fit, or its first if `runs_on_loose`. One that `stretches` is laid out
    again, knowing the room left on its last page.
    """

    name: str  # as messages call it
    html: str
    fits: Sequence[str] = ("",)
    pages: int | None = 1
    most_pages: int = limits.PIECE_PAGES
    runs_on_loose: bool = False
    must_fit: bool = False
    if_runs_on: Problem | None = None  # the notice to give
    stretches: bool = False
    bookmark: tuple[int, str] | None = None  # its level and title
    fresh: bool = False  # whether it starts a new piece of paper
    summary: bool = False  # of records that have pieces of their own, which messages should name
    number: int | None = None  # of its record
    subject: str = ""  # its record's name
    player: str = ""
    running_head: str = ""  # for the styles to print on its later pages
    padded: Callable[[int], int] | None = None  # the number of a book's last page, once the press has padded it
    rehearsal: str = ""  # the few pages of a book that decide its fit, so that the whole is laid out only once
    fillers: Sequence[Filler] = ()  # pictures for the room left on its pages

    def wrapped(self, turn: int, fit: str, room: float = 0) -> str:
        attributes = f'class="piece {TURNS[turn % 2]} {fit}"'
        if room:
            attributes += f' style="--room: {room:.1f}mm"'
        head = ""
        if self.running_head and RUNS_ON in fit.split():
            head = f'<div class="running-head" data-head="{escape(self.running_head)}"></div>'
        return f"<div {attributes}>{head}{self.html}</div>\n"


def numbered(html: str, page_numbers: Mapping[str, int]) -> str:
    """Each link within the pages with its target's number; until that is known, one of a likely width."""

    def with_page(link: re.Match[str]) -> str:
        return f'{link[0]} data-page="{page_numbers.get(link[1], LIKELY_PAGE)}"'

    return re.sub(r' href="#([^"]*)"', with_page, html)
