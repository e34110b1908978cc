"""One job through the press: measure the galley, plan its sides, write each file, and check those for a shop."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, BinaryIO

from pypdf import PdfReader

from generator.errors import Problem, UserError, doubt, note
from generator.paper import Printer, Size
from generator.press.galley import Bookmark, Galley, Printed, beside
from generator.press.kinds import check
from generator.press.plan import Plan, Stock
from generator.press.writer import PdfInMaking
from generator.wording import Wording

MEASURING_ERROR = 0.01  # points


class PressRun:
    def __init__(self, kind: str, galley: Galley, printer: Printer) -> None:
        self.galley = galley
        self.printer = printer
        self._files: list[tuple[Path, range]] = []
        self._sizes: list[Size] = []
        self._bookmarks: list[Bookmark] = []
        self._bleeds: list[float] = []
        self._has_fields = False
        self.stock = self._take_stock(kind)
        self.layout = check(kind, printer, self.stock.size)
        self._separator = None
        if printer.is_cmyk(kind):
            from generator.press.separation import Separator

            self._separator = Separator(printer.rules(kind), printer.icc)

    def write(self, target: Path) -> Printed:
        if self._separator and self._has_fields:
            remedy = Wording("leave out {fillable}")
            raise UserError("a CMYK file for a print shop cannot have fields to fill in", remedy, setting="fillable")
        plan = self.layout.plan(self.stock, self.printer).underlaid(self.galley.under)
        problems = [*plan.problems, *self._short_bleed()]
        if self.printer.split and self.printer.layout != "png" and not plan.others:
            if plan.flip and not self.layout.keeps_tags:
                plan = plan.split()
            else:
                problems.append(note("this job has no backs to put in a file of their own", kind="split"))

        printed = self._write(plan, target)
        others = [self._write(other, beside(target, other.name)) for other in plan.others]
        if self._separator:
            problems += self._separator.notes()
        for each in (printed, *others):
            problems += each.problems
        return printed._replace(others=[other._replace(problems=()) for other in others], problems=problems)

    def _write(self, plan: Plan, target: Path) -> Printed:
        bookmarks = plan.moved(self.galley.bookmarks or self._bookmarks)
        problems: list[Problem] = []
        if self.printer.layout == "png":
            from generator.press import images, preflight

            self._write_pdf(plan, bookmarks, pdf := BytesIO())
            files = images.write(pdf, self.stock, self.printer.rules("cards").dpi, target)
            problems = preflight.of_images(files, pdf, self.printer)
        else:
            with target.open("wb") as file:
                self._write_pdf(plan, bookmarks, file)
        if self.printer.layout == "shop":
            from generator.press import preflight

            problems = preflight.of_pdf(target, self.stock.kind, self.printer, plan.name)
        two_sided = plan.flip is not None
        return Printed(len(plan.sides), plan.advice, bookmarks, two_sided, plan.name, problems=problems)

    def _write_pdf(self, plan: Plan, bookmarks: Sequence[Bookmark], file: BinaryIO) -> None:
        # A shop's own rules come before links and tags, which PDF/X and a cover of its own would break.
        keeps_tags = self.layout.keeps_tags and not self.printer.shop and not self._separator
        original = self.galley.files[0] if keeps_tags and len(self.galley.files) == 1 else None
        wanted = plan.pages
        with TemporaryFile() as spool:
            document = PdfInMaking(spool, self.printer.bleed(self.stock.kind), self._separator, original)
            for path, pages in self._files[1:] if original else self._files:
                if not wanted.isdisjoint(pages):
                    with self._opened(path) as reader:
                        document.read(path, reader, pages, wanted)
            document.lay(plan.sides)
            document.finish(self.galley, bookmarks, plan.flip)
            document.write(file)

    def _opened(self, path: Path) -> AbstractContextManager[PdfReader]:
        return nullcontext(_kept_open(path)) if self.galley.shares_files else PdfReader(path)

    def _take_stock(self, kind: str) -> Stock:
        galley = self.galley
        for file in galley.files:
            self._measure(file, with_bookmarks=not galley.bookmarks)
        pages = range(len(self._sizes))
        backs = list(self._measure(galley.backs)) if galley.backs else []
        if len(backs) == 1:
            backs *= len(pages)
        if backs and len(backs) != len(pages):
            raise ValueError(f"{len(backs)} backs for {len(pages)} cards")
        filler = self._measure(galley.filler)[0] if galley.filler else None
        return Stock(kind, self._sizes, galley.chosen or pages, galley.fresh, backs, filler, galley.enlarged)

    def _measure(self, path: Path, with_bookmarks: bool = False) -> range:
        """Note a file's pages, and give their numbers."""
        first = len(self._sizes)
        with self._opened(path) as reader:
            for page in reader.pages:
                trim = page.trimbox
                self._sizes.append(Size(float(trim.width), float(trim.height)))
                self._bleeds.append(float(trim.left - page.mediabox.left))
            if with_bookmarks:
                self._bookmarks += _own_bookmarks(reader, reader.outline, first)
            self._has_fields |= "/AcroForm" in reader.root_object
        pages = range(first, len(self._sizes))
        self._files.append((path, pages))
        return pages

    def _short_bleed(self) -> Iterator[Problem]:
        """The finished file's boxes cannot show that a template drew too little beyond the trim."""
        drawn = min(self._bleeds)
        wanted = self.printer.bleed(self.stock.kind)
        if drawn < wanted - MEASURING_ERROR:
            length = self.printer.worded_length
            cause = f"the pages are drawn with {length(drawn)} of bleed, and the rest of the {length(wanted)} is white"
            yield doubt(
                cause, "if the game has styles of its own, raise their `bleed`", kind="preflight", subject="bleed"
            )


@lru_cache(maxsize=4)
def _kept_open(path: Path) -> PdfReader:
    """Opening a batch takes longer than copying a table's pages out of it."""
    return PdfReader(path)


def _own_bookmarks(reader: PdfReader, items: Sequence[Any], first: int, level: int = 1) -> Iterator[Bookmark]:
    for item in items:
        if isinstance(item, list):
            yield from _own_bookmarks(reader, item, first, level + 1)
        else:
            yield Bookmark(first + (reader.get_destination_page_number(item) or 0), level, item.title)
