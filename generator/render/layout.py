"""Lays out one batch of pieces with WeasyPrint, fitting each by itself. This is all that a worker process runs."""

import logging
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from generator.errors import Problem, UserError, doubt
from generator.render import boxes, weasy
from generator.render.fillers import Filler, chosen_fillers, filler_styles
from generator.render.letters import undrawn
from generator.render.piece import TURNS, Piece, numbered
from generator.wording import Wording

_ANCHORS = "<style>" + "".join(f'.{name} {{ -weasy-anchor: "{name}" }}' for name in TURNS) + "</style>"
_OUR_ANCHORS = [(name,) for name in TURNS]  # as the arguments of a warning that one is defined twice
_NUMBERING_ROUNDS = 6
_WHOLE = "whole-"  # an element with such an id, like the back cover, is meant to stay on one page
_TOLERANCE = 0.5  # mm past the foot of the page
_WORTH_STRETCHING = 4  # mm


@dataclass(frozen=True)
class Batch:
    """`readable` are the folders and files that pages may use. With no `target`, pieces are only fitted."""

    head: str
    pieces: Sequence[Piece]
    readable: frozenset[Path]
    target: Path | None
    forms: bool = False
    tagged: bool = False


@dataclass
class Laid:
    fits: list[str] = field(default_factory=list)
    pages: list[int] = field(default_factory=list)
    page_numbers: dict[str, int] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)
    fillers: dict[int, Filler] = field(default_factory=dict)  # by the index of their page
    styles: str = ""  # that place them


class _Trial(NamedTuple):
    fit: str
    room: float = 0


class _Fitter:
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.renderer = weasy.Renderer(batch.head, batch.readable, pdf_forms=batch.forms, pdf_tags=batch.tagged)
        self.document: Any = None
        self.page_numbers: dict[str, int] = {}

    def render(self, body: str) -> None:
        """With true page numbers. target-counter() leaves some wrong where one rewraps a line.

        Each has room for two digits, and is put in afterwards. Only where it has too little, or where the HTML is to
        be printed by another program, are the pages laid out again.
        """
        for _ in range(_NUMBERING_ROUNDS):
            source = numbered(body, self.page_numbers)
            self.document = None  # so that two layouts are not held at once
            self.document = self.renderer.render(source)
            self.page_numbers = self._anchored_pages()
            if source == numbered(body, self.page_numbers):
                return
            if self.batch.target and boxes.renumber(self.document, self.page_numbers):
                return
        raise UserError("the page numbers do not settle", "add or remove a few words near a page reference")

    def _anchored_pages(self) -> dict[str, int]:
        numbers = list(range(1, len(self.document.pages) + 1))
        if padded := self.batch.pieces[0].padded:
            numbers[-1] = padded(len(numbers))
        anchored: dict[str, int] = {}
        for number, page in zip(numbers, self.document.pages, strict=True):
            for name in page.anchors:
                anchored.setdefault(name, number)
        return anchored

    def rehearsed(self, piece: Piece) -> Piece:
        """With only the first fit that suits its rehearsal, or else its last."""
        if not piece.rehearsal:
            return piece
        rehearsal = replace(piece, html=piece.rehearsal)
        for fit in piece.fits[:-1]:
            pages = self.renderer.render(_ANCHORS + numbered(rehearsal.wrapped(0, fit), {})).pages
            if self.fits(piece, pages):
                return replace(piece, fits=(fit,))
        return replace(piece, fits=piece.fits[-1:])

    def fill(self, pages: list[Any], laid: Laid) -> None:
        """Put a book's fillers on its pages, as their backgrounds. `laid` gets styles that do the same for its HTML."""
        fillers = self.batch.pieces[0].fillers
        if not fillers:
            return
        leaves = [boxes.leaf(page) for page in pages]
        laid.fillers = chosen_fillers(leaves, fillers)
        laid.styles = filler_styles(leaves, laid.fillers)
        if laid.styles and self.batch.target:
            boxes.copy_backgrounds(self.renderer.render_bare(boxes.empty_twins(pages) + laid.styles).pages, pages)

    def pages(self, trials: Mapping[int, _Trial]) -> dict[int, list[Any]]:
        """The pages of each of these pieces, by its index in the batch."""
        pieces = self.batch.pieces
        order = list(trials)
        body = "".join(pieces[index].wrapped(turn, *trials[index]) for turn, index in enumerate(order))
        self.render(_ANCHORS + body)
        pages: dict[int, list[Any]] = {index: [] for index in trials}
        turn = 0
        for page in self.document.pages:
            if TURNS[(turn + 1) % 2] in page.anchors:
                turn += 1
            pages[order[turn]].append(page)
        for index, own in pages.items():
            piece = pieces[index]
            if not 0 < len(own) <= piece.most_pages:
                cause = f"{piece.name} takes {len(own)} pages, and the limit is {piece.most_pages}"
                raise UserError(cause, "shorten its text", kind="overflow", subject=piece.subject)
        return pages

    def room(self, pages: list[Any]) -> float:
        """What is left above the foot of its last page, in mm; negative where it overflows."""
        last = pages[-1]
        bottom = max((box[3] for name, box in last.anchors.items() if name in TURNS), default=0)
        area = last._page_box  # a page with a frame has margins of its own
        return float((area.content_box_y() + area.height - bottom) / boxes.PX_A_MM)

    def fits(self, piece: Piece, pages: list[Any]) -> bool:
        if piece.pages is not None and len(pages) > piece.pages:
            return False
        return not _broken_wholes(pages) and self.room(pages) > -_TOLERANCE

    def fit_all(self, laid: Laid) -> list[Any]:
        pieces = [self.rehearsed(piece) for piece in self.batch.pieces]
        fits: dict[int, str] = {}
        best: dict[int, list[Any]] = {}
        waiting = list(range(len(pieces)))
        turn = 0
        while waiting:
            tried = self.pages({index: _Trial(pieces[index].fits[turn]) for index in waiting})
            waiting = []
            for index, pages in tried.items():
                piece = pieces[index]
                is_fitted = self.fits(piece, pages)
                stays_loose = turn > 0 and piece.runs_on_loose and len(pages) >= len(best[index])
                if is_fitted or not stays_loose:
                    fits[index] = piece.fits[turn]
                    best[index] = pages
                if is_fitted:
                    continue
                if turn + 1 < len(piece.fits):
                    waiting.append(index)
                else:
                    laid.warnings += self.ran_on(piece, best[index])
            turn += 1
        best |= self.stretched(fits, best)
        laid.page_numbers = self.page_numbers
        laid.fits = list(fits.values())
        laid.pages = [len(pages) for pages in best.values()]
        return [page for pages in best.values() for page in pages]

    def stretched(self, fits: Mapping[int, str], best: Mapping[int, list[Any]]) -> dict[int, list[Any]]:
        trials = {}
        for index, pages in best.items():
            if self.batch.pieces[index].stretches and self.room(pages) > _WORTH_STRETCHING:
                trials[index] = _Trial(fits[index], self.room(pages))
        return self.pages(trials) if trials else {}

    def ran_on(self, piece: Piece, pages: list[Any]) -> Iterator[Problem]:
        if self.room(pages) <= -_TOLERANCE:
            cause = f"{piece.name} has a part that is taller than its page"
            raise UserError(cause, "shorten it, or split it", kind="overflow", subject=piece.subject)
        if piece.must_fit:
            cause = f"{piece.name} takes {len(pages)} pages, and has room for {piece.pages}"
            remedy = Wording("shorten its text, or use a smaller {margin}")
            raise UserError(cause, remedy, kind="overflow", subject=piece.subject)
        if piece.if_runs_on and len(pages) > 1:
            yield piece.if_runs_on
        for key in _broken_wholes(pages):
            cause = f"`{key}` does not fit one page of {piece.name}, and runs on"
            yield doubt(cause, "shorten it", kind="overflow", subject=key)


def _broken_wholes(pages: list[Any]) -> list[str]:
    """The keys of what was meant for one page, and lies on several."""
    anchors = Counter(name for page in pages for name in page.anchors)
    repeated = [name for name, count in anchors.items() if count > 1]
    return sorted(name.removeprefix(_WHOLE) for name in repeated if name.startswith(_WHOLE))


def lay_out(batch: Batch) -> Laid:
    # The collector resumes once the pages are garbage, and so passes over them only once.
    with weasy.collector_paused(), weasy.fixed_date():
        return _lay_out(batch)


def _lay_out(batch: Batch) -> Laid:
    laid = Laid()
    with weasy.listening() as heard:
        fitter = _Fitter(batch)
        pages = fitter.fit_all(laid)
        fitter.fill(pages, laid)
        if any("<img" in piece.html for piece in batch.pieces):
            laid.warnings += boxes.coarse_pictures(pages)
        if batch.target and not fitter.renderer.refused:
            whole = fitter.document if pages == fitter.document.pages else fitter.document.copy(pages)
            fitter.renderer.write(whole, batch.target)
    if fitter.renderer.refused:
        remedy = "a game may use only files in its own folder, so put it there"
        raise UserError.of(Problem(f"the pages ask for {url[:200]}", remedy) for url in fitter.renderer.refused)
    if problems := _faults(heard, batch):
        raise UserError.of(problems)
    for record in heard:
        if record.args not in _OUR_ANCHORS:
            laid.warnings.append(doubt(f"WeasyPrint: {record.getMessage()[:300]}", kind="style"))
    return laid


def _faults(heard: Sequence[logging.LogRecord], batch: Batch) -> list[Problem]:
    """What must stop the job: a letter drawn as an empty box, or a picture left out."""
    letters = []
    problems = []
    for record in heard:
        message = record.getMessage()
        if found := re.search(r"notdef.*\(U\+([0-9A-F]+)\)", message, re.DOTALL):
            letters.append(chr(int(found[1], 16)))
        elif message.startswith(("Failed to load image", "Failed to render SVG")):
            problems.append(Problem(message[:300], "use a PNG, JPEG or SVG file"))
    return [*undrawn(batch.pieces, list(dict.fromkeys(letters))), *problems]
