"""Pieces into PDFs of single pages, a batch at a time, or into one HTML file."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

from generator import limits
from generator.errors import Problem
from generator.load.game import Game
from generator.paper import Printer
from generator.press import Bookmark, Galley, preload
from generator.render.design import Design
from generator.render.layout import Batch, Laid
from generator.render.letters import borrowed
from generator.render.page_kind import PageKind
from generator.render.piece import Piece, numbered
from generator.render.workers import lay_out_all


class Typesetter:
    """`counter` takes the number of pieces, and gives the function to call as they are done.

    `pictures` are the files, by their resolved paths, that the user's own save or bestiary named.
    """

    def __init__(
        self,
        game: Game,
        printer: Printer,
        scratch: Path,
        jobs: int,
        notices: list[Problem],
        counter: Callable[[int], Callable[[int], None]],
        pictures: Collection[Path] = (),
    ) -> None:
        limits.check_jobs(jobs)
        self.design = Design(game, printer, pictures)
        self.scratch = scratch
        self.jobs = jobs
        self.notices = notices
        self.counter = counter
        self.pages = 0  # of the last galley
        self._files = (scratch / f"{turn}.pdf" for turn in count())

    def galley(self, kind: PageKind, pieces: Iterable[Piece], about: int, title: str, forms: bool = False) -> Galley:
        """`about` is roughly how many pieces there are."""
        files = []
        bookmarks = []
        fresh = set()
        self.pages = 0
        for batch, laid in self.batches(kind, pieces, about, title, forms=forms):
            assert batch.target
            files.append(batch.target)
            for piece, pages in zip(batch.pieces, laid.pages, strict=True):
                if piece.bookmark:
                    bookmarks.append(Bookmark(self.pages, *piece.bookmark, number=piece.number))
                if piece.fresh:
                    fresh.add(self.pages)
                self.pages += pages
        return Galley(files, title, self.design.game.spec.language, bookmarks, fresh)

    def single(self, kind: PageKind, piece: Piece, title: str = "", tagged: bool = False) -> Path:
        ((batch, laid),) = self.batches(kind, [piece], 1, title, tagged=tagged)
        self.pages = laid.pages[0]
        assert batch.target
        return batch.target

    def html(self, kind: PageKind, pieces: Iterable[Piece], title: str, back: Piece | None = None) -> str:
        """A piece is followed by a `back` for each of its pages."""
        pieces = list(pieces)
        parts: list[str] = []
        for batch, laid in self.batches(kind, pieces, len(pieces), title, only_fit=True):
            for piece, fit, pages in zip(batch.pieces, laid.fits, laid.pages, strict=True):
                parts.append(laid.styles + numbered(piece.wrapped(len(parts), fit), laid.page_numbers))
                if back:
                    for _ in range(pages):
                        parts.append(back.wrapped(len(parts), ""))
        return self.design.head(kind, title) + "".join(parts)

    def batches(
        self,
        kind: PageKind,
        pieces: Iterable[Piece],
        about: int,
        title: str,
        *,
        only_fit: bool = False,
        forms: bool = False,
        tagged: bool = False,
    ) -> Iterator[tuple[Batch, Laid]]:
        """Each batch, whose `target` is its PDF, as soon as it and those before it are done."""
        design = self.design
        empty = Batch(design.head(kind, title), (), design.readable(), None, forms, tagged)
        sent: dict[int, Batch] = {}
        letter_notes: list[Problem] = []

        def to_send() -> Iterator[Batch]:
            for number, group in enumerate(_groups(pieces, kind.batch_size(about))):
                letter_notes.extend(self._borrowed_letters(group))
                batch = replace(empty, pieces=group, target=None if only_fit else next(self._files))
                sent[number] = batch if only_fit else _without_html(batch)
                yield batch
            if not only_fit:
                preload()  # while the workers finish

        advance = self.counter(about)
        advance(0)
        finished: dict[int, Laid] = {}
        warnings: list[Problem] = []
        due = 0
        with closing(lay_out_all(to_send(), self.jobs, lambda: advance(0))) as results:
            for number, laid in results:
                advance(len(laid.pages))
                finished[number] = laid
                while due in finished:
                    warnings += finished[due].warnings
                    yield sent.pop(due), finished.pop(due)
                    due += 1
        known = set(self.notices)
        self.notices += [notice for notice in dict.fromkeys(letter_notes + warnings) if notice not in known]

    def _borrowed_letters(self, pieces: Iterable[Piece]) -> Iterator[Problem]:
        for piece in pieces:
            if not piece.summary and (letters := self.design.fonts.lacking(piece.html)):
                yield borrowed(piece, letters)


def _groups(pieces: Iterable[Piece], size: int) -> Iterator[list[Piece]]:
    waiting = iter(pieces)
    while group := list(islice(waiting, size)):
        yield group


def _without_html(batch: Batch) -> Batch:
    return replace(batch, pieces=[replace(piece, html="", rehearsal="", fillers=()) for piece in batch.pieces])
