"""The tables' pages, laid out in shared batches and then gathered into files."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from zlib import crc32

from generator.errors import Place
from generator.press import Bookmark, Galley
from generator.products.event.tables import EventTable, Where
from generator.products.pregens import as_printed, letters_traced, slot_name
from generator.products.seating import Member, number_of
from generator.render.event_pages import TABLES, EventPages, Sign
from generator.render.piece import Piece
from generator.render.sheets import SheetMaker
from generator.render.typeset import Typesetter
from generator.render.words import dotted

_TO_WRITE_ON = "_" * 14


@dataclass(frozen=True)
class Handout:
    """A sign, a referee's page or a sheet, and where it lies in its batch's file.

    `number` is that of a sheet's character. The `checksum` changes with anything that is printed on it.
    """

    where: Where
    number: int | None
    is_large: bool
    checksum: str
    bookmark: tuple[int, str] | None
    file: Path = Path()
    pages: range = range(0)
    pages_in_file: int = 0
    frame: Path | None = None  # a file of one page, to go beneath a sign

    @property
    def is_sign(self) -> bool:
        return self.number is None and self.is_large


@dataclass(frozen=True)
class Leaves:
    """Lays out one game's tables. With `only`, those characters alone, and the tables that were chosen whole."""

    setter: Typesetter
    seed: str
    title: str
    fillable: bool
    rows: Mapping[int, Place]
    only: Collection[int] = ()
    at_whole_tables: Collection[int] = ()

    def of(self, tables: Sequence[EventTable]) -> list[Handout]:
        members = [member for table in tables for member in self._chosen(table)]
        if not members:
            return []
        waiting: list[Handout] = []

        def pieces() -> Iterator[Piece]:
            for table in tables:
                for piece, number, is_large in self._pieces(table):
                    checksum = crc32(f"{is_large}{piece.html}".encode())
                    waiting.append(Handout(table.where, number, is_large, f"c{checksum:08x}", piece.bookmark))
                    yield piece

        leaves: list[Handout] = []
        about = len(members) + (0 if self.only else 2 * len(tables))
        with letters_traced(self.setter, self._maker(), members, self.rows):
            for batch, laid in self.setter.batches(TABLES, pieces(), about, self.title, forms=self.fillable):
                assert batch.target
                start = 0
                for length in laid.pages:
                    pages = range(start, start + length)
                    leaves.append(
                        replace(waiting[len(leaves)], file=batch.target, pages=pages, pages_in_file=sum(laid.pages))
                    )
                    start += length
        return self._framed(leaves)

    def _framed(self, leaves: list[Handout]) -> list[Handout]:
        if not any(leaf.is_sign for leaf in leaves):
            return leaves
        frame = self.setter.single(TABLES, EventPages(self.setter.design, self.title).sign_frame())
        return [replace(leaf, frame=frame) if leaf.is_sign else leaf for leaf in leaves]

    def _maker(self, *more: str) -> SheetMaker:
        return SheetMaker(self.setter.design, self.seed, dotted(self.title, *more), self.fillable)

    def _chosen(self, table: EventTable) -> list[Member]:
        """The large sheets come together, since each takes a whole piece of paper."""
        members = [*sorted(table.players, key=lambda member: member.signup.large_print), *table.spares]
        return [member for member in members if not self.only or number_of(member.record) in self.only]

    def _pieces(self, table: EventTable) -> Iterator[tuple[Piece, int | None, bool]]:
        """Each with its character's number, and whether it is to be enlarged."""
        labels = table.game.labels
        members = self._chosen(table)
        is_whole = not self.only or any(number_of(member.record) in self.at_whole_tables for member in members)
        if is_whole:
            sign = Sign(table.name, slot_name(table.game, table.slot), table.scenario, table.referee, table.levels)
            yield EventPages(self.setter.design, self.title).sign(sign), None, True
        if is_whole and table.players:
            party = [as_printed(table.game, member) for member in table.players]
            for piece in self._maker(table.referee).referee(str(party[0].get("table", "")), party):
                yield replace(piece, bookmark=piece.bookmark and (2, labels["referee"])), None, False
        for member in members:
            record = as_printed(table.game, member)
            if member.signup.is_spare:
                record["player"] = f"{_TO_WRITE_ON} ({labels['spare']})"
            yield self._maker().sheet(record, under_table=is_whole), number_of(record), member.signup.large_print


def gathered(leaves: Sequence[Handout], title: str, language: str) -> Galley:
    """These leaves alone, in this order."""
    first_page: dict[Path, int] = {}
    total = 0
    for leaf in leaves:
        for file, length in ((leaf.file, leaf.pages_in_file), (leaf.frame, 1)):
            if file and file not in first_page:
                first_page[file] = total
                total += length
    under = {}
    chosen: list[int] = []
    enlarged: set[int] = set()
    bookmarks = []
    for leaf in leaves:
        pages = [first_page[leaf.file] + page for page in leaf.pages]
        chosen += pages
        if leaf.is_large:
            enlarged.update(pages)
        if leaf.frame:
            under[pages[0]] = first_page[leaf.frame]
        if leaf.bookmark:
            bookmarks.append(Bookmark(pages[0], *leaf.bookmark, number=leaf.number))
    return Galley(list(first_page), title, language, bookmarks, chosen=chosen, enlarged=enlarged, under=under)
