"""Pieces into PDFs of single pages, a batch at a time, or into one HTML file."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import count, islice
from math import ceil
from pathlib import Path

from generator.errors import Problem, UserError, note
from generator.files import FONTS, TEMPLATES
from generator.load.game import Game
from generator.paper import Printer
from generator.press import Bookmark, Galley, preload
from generator.render.design import Design
from generator.render.layout import Batch, Laid, Piece, numbered, wrapped
from generator.render.workers import lay_out_all

_LARGEST_BATCH = {"sheets": 25, "cards": 63}  # larger ones need more memory and gain nothing


def _batch_size(kind: str, pieces: int) -> int:
    """For an even number of like batches. It must not depend on the number of workers, or the bytes would."""
    largest = _LARGEST_BATCH.get(kind, 1)
    if pieces <= largest // 2:
        return largest
    return min(largest, ceil(pieces / (2 * ceil(pieces / largest / 2))) + 1)


class Typesetter:
    """`counter` takes the number of pieces, and gives the function to call as they are done."""

    def __init__(
        self,
        game: Game,
        printer: Printer,
        scratch: Path,
        jobs: int,
        notices: list[Problem],
        counter: Callable[[int], Callable[[int], None]],
    ) -> None:
        if jobs < 1:
            raise UserError(f"{jobs} jobs can do nothing", "give 1 or more", setting="jobs")
        self.design = Design(game, printer)
        self.scratch = scratch
        self.jobs = jobs
        self.notices = notices
        self.counter = counter
        self.pages = 0  # of the last galley
        self._files = (scratch / f"{turn}.pdf" for turn in count())

    def galley(self, kind: str, pieces: Iterable[Piece], about: int, title: str, forms: bool = False) -> Galley:
        """`about` is roughly how many pieces there are."""
        files, bookmarks, fresh, self.pages = [], [], set(), 0
        for batch, laid in self._lay_out(kind, pieces, about, title, forms=forms, keep_html=False):
            files += [batch.target] if batch.target else []
            for piece, pages in zip(batch.pieces, laid.pages, strict=True):
                bookmarks += [Bookmark(self.pages, *piece.bookmark)] if piece.bookmark else []
                fresh |= {self.pages} if piece.fresh else set()
                self.pages += pages
        return Galley(files, title, self.design.game.spec.language, bookmarks, fresh)

    def single(self, kind: str, piece: Piece, title: str = "", tagged: bool = False) -> Path:
        ((batch, _),) = self._lay_out(kind, [piece], 1, title, tagged=tagged, keep_html=False)
        assert batch.target
        return batch.target

    def html(self, kind: str, pieces: Iterable[Piece], title: str, after_each: Piece | None = None) -> str:
        pieces, parts = list(pieces), list[str]()
        for batch, laid in self._lay_out(kind, pieces, len(pieces), title, keep_html=True):
            for piece, fit in zip(batch.pieces, laid.fits, strict=True):
                parts.append(numbered(wrapped(piece, len(parts), fit), laid.page_numbers))
                parts += [wrapped(after_each, len(parts), "")] if after_each else []
        return self.design.head(kind, title) + "".join(parts)

    def _lay_out(
        self,
        kind: str,
        pieces: Iterable[Piece],
        about: int,
        title: str,
        keep_html: bool,
        forms: bool = False,
        tagged: bool = False,
    ) -> list[tuple[Batch, Laid]]:
        design, size = self.design, _batch_size(kind, about)
        head, advance = design.head(kind, title), self.counter(about)
        folders = (*(folder.resolve() for folder in design.game.folders), TEMPLATES, FONTS)
        faces = [face.path for face in design.fonts.faces]
        sent, borrowed = list[Batch](), list[Problem]()

        def batches() -> Iterator[Batch]:
            waiting = iter(pieces)
            while group := list(islice(waiting, size)):
                borrowed.extend(notice for piece in group if (notice := self._borrowed_letters(piece)))
                target = None if keep_html else next(self._files)
                batch = Batch(
                    head, group, (*folders, *faces, *design.pictures), design.margin(kind), target, forms, tagged
                )
                sent.append(batch if keep_html else replace(batch, pieces=[replace(each, html="") for each in group]))
                yield batch
            if not keep_html:
                preload()  # while the workers finish

        results: dict[int, Laid] = {}
        advance(0)
        with closing(lay_out_all(batches(), self.jobs)) as done:
            for number, laid in done:
                results[number] = laid
                advance(len(laid.pages))
        warnings = (warning for number in sorted(results) for warning in results[number].warnings)
        self.notices += [notice for notice in dict.fromkeys([*borrowed, *warnings]) if notice not in self.notices]
        return [(batch, results[number]) for number, batch in enumerate(sent)]

    def _borrowed_letters(self, piece: Piece) -> Problem | None:
        letters = [] if piece.summary else self.design.fonts.lacking(piece.html)
        named = ", ".join(f"'{letter}' (U+{ord(letter):04X})" for letter in letters[:8])
        if not letters:
            return None
        cause = f"{piece.name} has {named}, which our fonts lack"
        return note(cause, "a font of this machine is used and embedded", kind="letter", subject=piece.name)
