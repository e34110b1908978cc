"""Lays out one batch of pieces with WeasyPrint, fitting each by itself. This is all that a worker process runs."""

import logging
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import unescape
from pathlib import Path
from typing import Any

from generator import limits
from generator.errors import Problem, UserError, doubt
from generator.render import weasy

_PX_A_MM = 96 / 25.4
# Pieces take turns at two anchors, which shows where each begins and ends. An id for each would do, but WeasyPrint
# shares no computed styles below an element that has one, and computing them anew is slow.
_TURNS = ("piece-even", "piece-odd")
_ANCHORS = "<style>" + "".join(f'.{name} {{ -weasy-anchor: "{name}" }}' for name in _TURNS) + "</style>"
_OUR_ANCHORS = [(name,) for name in _TURNS]  # as the arguments of a warning that one is defined twice
_NUMBERING_ROUNDS = 6
_WHOLE = "whole-"  # an element with such an id, like the back cover, is meant to stay on one page


@dataclass(frozen=True)
class Piece:
    """A sheet, card or book. Each of `fits` is a CSS class, tried in turn until it takes no more than `pages`.

    One that never fits runs on: at its last fit, or its first if `runs_on_loose`. One that `stretches` is laid out
    again, knowing the room left on its last page.
    """

    name: str
    html: str
    fits: Sequence[str] = ("",)
    pages: int | None = 1
    most_pages: int = limits.PIECE_PAGES
    runs_on_loose: bool = False
    must_fit: bool = False
    reports_spill: bool = False
    stretches: bool = False
    bookmark: tuple[int, str] | None = None
    fresh: bool = False
    summary: bool = False  # of records that have pieces of their own, which messages should name


@dataclass(frozen=True)
class Batch:
    """`readable` are the folders and files that pages may use. With no `target`, pieces are only fitted."""

    head: str
    pieces: Sequence[Piece]
    readable: tuple[Path, ...]
    foot_margin: float  # mm
    target: Path | None
    forms: bool = False
    tagged: bool = False


@dataclass
class Laid:
    fits: list[str] = field(default_factory=list)
    pages: list[int] = field(default_factory=list)
    page_numbers: dict[str, int] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)


def wrapped(piece: Piece, number: int, fit: str, room: float = 0) -> str:
    style = f' style="--room: {room:.1f}mm"' * bool(room)
    return f'<div class="piece {_TURNS[number % 2]} {fit}"{style}>{piece.html}</div>\n'


def numbered(html: str, page_numbers: Mapping[str, int]) -> str:
    """Each link within the pages with its target's number; until that is known, one of a likely width."""
    return re.sub(r' href="#([^"]*)"', lambda link: f'{link[0]} data-page="{page_numbers.get(link[1], 10)}"', html)


class _Fitter:
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.renderer = weasy.Renderer(batch.head, batch.readable, pdf_forms=batch.forms, pdf_tags=batch.tagged)
        self.document: Any = None
        self.page_numbers: dict[str, int] = {}

    def render(self, body: str) -> None:
        """Again until its page numbers are true. target-counter() leaves some wrong where one rewraps a line."""
        for _ in range(_NUMBERING_ROUNDS):
            source, self.document = numbered(body, self.page_numbers), None
            self.document = self.renderer.render(source)
            pages = list(enumerate(self.document.pages, 1))
            self.page_numbers = {name: number for number, page in reversed(pages) for name in page.anchors}
            if source == numbered(body, self.page_numbers):
                return
        raise UserError("the page numbers do not settle", "add or remove a few words near a page reference")

    def pages(self, trials: dict[int, tuple[str, float]]) -> dict[int, list[Any]]:
        """The pages of each of these pieces, at its fit and room."""
        order, turn = list(trials), 0
        body = "".join(wrapped(self.batch.pieces[index], at, *trials[index]) for at, index in enumerate(order))
        self.render(_ANCHORS + body)
        pages: dict[int, list[Any]] = {index: [] for index in trials}
        for page in self.document.pages:
            turn += _TURNS[(turn + 1) % 2] in page.anchors
            pages[order[turn]].append(page)
        for index, own in pages.items():
            piece = self.batch.pieces[index]
            if not 0 < len(own) <= piece.most_pages:
                cause = f"{piece.name} takes {len(own)} pages, and the limit is {piece.most_pages}"
                raise UserError(cause, "shorten its text")
        return pages

    def room(self, pages: list[Any]) -> float:
        """What is left above the foot of its last page, in mm; negative where it overflows."""
        bottom = max((box[3] for name, box in pages[-1].anchors.items() if name in _TURNS), default=0)
        return float((pages[-1].height - bottom) / _PX_A_MM - self.batch.foot_margin)

    def fits(self, index: int, pages: list[Any]) -> bool:
        most = self.batch.pieces[index].pages
        wholes = [name for page in pages for name in page.anchors if name.startswith(_WHOLE)]
        return (most is None or len(pages) <= most) and len(wholes) == len(set(wholes)) and self.room(pages) > -0.5

    def fit_all(self, laid: Laid) -> list[Any]:
        pieces = self.batch.pieces
        best: dict[int, tuple[str, list[Any]]] = {}
        waiting, turn = list(range(len(pieces))), 0
        while waiting:
            trials = self.pages({index: (pieces[index].fits[turn], 0) for index in waiting})
            waiting = []
            for index, pages in trials.items():
                piece, fitted = pieces[index], self.fits(index, pages)
                if fitted or not (turn and piece.runs_on_loose) or len(pages) < len(best[index][1]):
                    best[index] = piece.fits[turn], pages
                if not fitted and turn + 1 < len(piece.fits):
                    waiting.append(index)
                elif not fitted:
                    self.ran_on(index, best[index][1], laid)
            turn += 1
        stretched = {index: (fit, self.room(pages)) for index, (fit, pages) in best.items() if pieces[index].stretches}
        if stretched := {index: trial for index, trial in stretched.items() if trial[1] > 4}:
            best |= {index: (best[index][0], pages) for index, pages in self.pages(stretched).items()}
        laid.page_numbers = self.page_numbers
        laid.fits = [best[index][0] for index in range(len(pieces))]
        laid.pages = [len(best[index][1]) for index in range(len(pieces))]
        return [page for index in range(len(pieces)) for page in best[index][1]]

    def ran_on(self, index: int, pages: list[Any], laid: Laid) -> None:
        piece = self.batch.pieces[index]
        if self.room(pages) <= -0.5:
            raise UserError(
                f"{piece.name} has a part that is taller than its page", "shorten it, or split it", kind="overflow"
            )
        if piece.must_fit:
            cause = f"{piece.name} takes {len(pages)} pages, and has room for {piece.pages}"
            raise UserError(cause, "shorten its text, or use a smaller --margin", kind="overflow")
        if piece.reports_spill:
            laid.warnings.append(
                doubt(
                    f"{piece.name} does not fit one page, and runs on",
                    "shorten it",
                    kind="overflow",
                    subject=piece.name,
                )
            )
        wholes = [name for page in pages for name in page.anchors if name.startswith(_WHOLE)]
        for name in sorted({name for name in wholes if wholes.count(name) > 1}):
            key = name.removeprefix(_WHOLE)
            cause = f"`{key}` does not fit one page of {piece.name}, and runs on"
            laid.warnings.append(doubt(cause, "shorten it", kind="overflow", subject=key))


def lay_out(batch: Batch) -> Laid:
    with weasy.collector_paused():  # it resumes once the pages are garbage, and so passes over them only once
        return _lay_out(batch)


def _lay_out(batch: Batch) -> Laid:
    laid = Laid()
    with weasy.listening() as heard:
        fitter = _Fitter(batch)
        pages = fitter.fit_all(laid)
        if batch.target and not fitter.renderer.refused:
            whole = fitter.document if pages == fitter.document.pages else fitter.document.copy(pages)
            whole.write_pdf(batch.target, **fitter.renderer.options)
    if fitter.renderer.refused:
        remedy = "a game may use only files in its own folder, so put it there"
        raise UserError.of(Problem(f"the pages ask for {url[:200]}", remedy) for url in fitter.renderer.refused)
    if problems := [problem for record in heard if (problem := _fault(record, batch))]:
        raise UserError.of(problems)
    laid.warnings += (
        doubt(f"WeasyPrint: {record.getMessage()[:300]}", kind="style")
        for record in heard
        if record.args not in _OUR_ANCHORS
    )
    return laid


def _fault(record: logging.LogRecord, batch: Batch) -> Problem | None:
    """What must stop the job: a letter drawn as an empty box, or a picture left out."""
    message = record.getMessage()
    if found := re.search(r"notdef.*\(U\+([0-9A-F]+)\)", message, re.DOTALL):
        letter = chr(int(found[1], 16))
        holders = sorted((piece for piece in batch.pieces if letter in piece.html), key=lambda piece: piece.summary)
        where = holders[0].name if holders else "these pages"
        if holders and holders[0].summary:
            words = re.findall(f"[^<>]{{0,40}}{re.escape(letter)}[^<>]{{0,40}}", holders[0].html)[0]
            where = f'"{unescape(words)}" ({where})'
        remedy = (
            "install a font that has it (such as Noto), or put one in the game's folder and name it in look.fonts.extra"
        )
        return Problem(f"no font on this machine has '{letter}' (U+{found[1]}), in {where}", remedy, kind="letter")
    if message.startswith(("Failed to load image", "Failed to render SVG")):
        return Problem(message[:300], "use a PNG, JPEG or SVG file")
    return None
