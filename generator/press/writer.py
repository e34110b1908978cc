"""Reads single pages and writes them on paper, as a plan says."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pypdf import PageObject, PdfReader, PdfWriter, Transformation
from pypdf.generic import IndirectObject, RectangleObject, TextStringObject

from generator.paper import BLEED, Size
from generator.press import marks
from generator.press.fields import Field, Form
from generator.press.galley import Bookmark, Galley
from generator.press.objects import Copier, Store, form, packed, pdf, stream
from generator.press.plan import Mark, Side, Slot

DUPLEX = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


class SourcePage(NamedTuple):
    """A single page, ready to be placed any number of times."""

    drawing: IndirectObject
    left: float
    bottom: float
    size: Size
    fields: Sequence[Field]

    def matrix(self, slot: Slot, bleed: float) -> Transformation:
        centred = Transformation().translate(-self.left - self.size.width / 2, -self.bottom - self.size.height / 2)
        return centred.scale(slot.scale).rotate(slot.turn).translate(slot.x + bleed, slot.y + bleed)


class Document:
    """The PDF being made. Pages are Form XObjects in it, so their contents are never parsed."""

    def __init__(self, bleed: bool, original: Path | None = None) -> None:
        """`original` is a book to carry over whole, with its links, bookmarks and tags."""
        # Appending to the original keeps its packed objects: rewritten, a tagged book is several times as large.
        self.writer = PdfWriter(original, incremental=True) if original else PdfWriter()
        self.writer.pdf_header = "%PDF-1.7"
        self.sizes: list[Size] = []
        self._bookmarks: list[Bookmark] = []
        self._bleed = BLEED * bleed
        self._store = Store(self.writer)
        self._form = Form(self._store)
        self._sources: dict[int, SourcePage] = {}
        self._marks: dict[tuple[Mark, ...], str] = {}
        self._page_of: dict[int, PageObject] = {}
        for number, page in enumerate(self.writer.pages):
            self.sizes.append(_size(page.trimbox))
            self._page_of[number] = page
            if bleed:
                page.mediabox = page.cropbox = page.bleedbox = RectangleObject(_grown(page.trimbox, BLEED))
        self._originals = range(len(self.sizes))
        if original:
            with PdfReader(original) as reader:
                self._bookmarks += _own_bookmarks(reader, reader.outline, 0)

    def read(self, path: Path) -> range:
        """Take in a file's pages, and give their numbers."""
        first, copy = len(self.sizes), Copier(self._store)
        with PdfReader(path) as reader:
            for page, fields in zip(reader.pages, self._form.read(reader, copy), strict=True):
                contents: Any = page["/Contents"]
                entries = {key: copy(value) for key, value in contents.items()}
                entries["/Resources"] = copy(page.raw_get("/Resources"))
                trim = page.trimbox
                drawing = self._store.add(form(packed(contents), _grown(trim, self._bleed), entries))
                self._sources[len(self.sizes)] = SourcePage(drawing, trim.left, trim.bottom, _size(trim), fields)
                self.sizes.append(_size(trim))
            self._bookmarks += _own_bookmarks(reader, reader.outline, first)
        return range(first, len(self.sizes))

    def lay(self, sides: Sequence[Side]) -> None:
        for number, side in enumerate(sides):
            if not self._originals:
                self._draw(self.writer.add_page(_blank(side)), side)
            elif not any(slot.page in self._originals for slot in side.slots):
                self._draw(self.writer.insert_page(_blank(side), number), side)
        self._form.finish()

    def bookmarks(self, galley: Galley, pages: range) -> Sequence[Bookmark]:
        return galley.bookmarks or [mark for mark in self._bookmarks if mark.page in pages]

    def finish(self, galley: Galley, pages: range, flip: str | None) -> None:
        if "/Outlines" not in self.writer.root_object:
            self._outline(self.bookmarks(galley, pages))
        describe(self.writer, galley.title, galley.language, flip)

    def _draw(self, page: PageObject, side: Side) -> None:
        drawings, operators = {}, []
        for slot in side.slots:
            piece = self._sources[slot.page]
            matrix = piece.matrix(slot, side.bleed)
            drawings[f"/P{slot.page}"] = piece.drawing
            operators.append(f"q {' '.join(f'{part:z.5f}' for part in matrix.ctm)} cm /P{slot.page} Do Q")
            self._form.place(piece.fields, page, matrix)
            self._page_of.setdefault(slot.page, page)
        if side.marks:
            if side.marks not in self._marks:
                self._marks[side.marks] = marks.draw(side.marks)
            operators.append(self._marks[side.marks])
        if self._originals:
            operators = ["/Artifact BMC", *operators, "EMC"]  # padding is no part of a tagged book's text
        contents = self._store.add(stream("\n".join(operators).encode(), {}).flate_encode())
        page.update(pdf({"/Contents": contents, "/Resources": {"/XObject": drawings}}))

    def _outline(self, bookmarks: Sequence[Bookmark]) -> None:
        parents: list[tuple[int, IndirectObject]] = []
        for page, level, title, _ in bookmarks:
            while parents and parents[-1][0] >= level:
                parents.pop()
            parent = parents[-1][1] if parents else None
            item = self.writer.add_outline_item(title=title, page_number=self._page_of[page], parent=parent)
            parents.append((level, item))


def describe(writer: PdfWriter, title: str, language: str, flip: str | None) -> None:
    """Name the PDF and preset the print dialogue. Dates are left out, so that the same job gives the same bytes."""
    writer.metadata = {"/Title": title, "/Producer": "rulepress"}
    preferences = {"/PrintScaling": "/None", "/Duplex": DUPLEX[flip], "/DisplayDocTitle": True}
    writer.root_object.update(pdf({"/Lang": TextStringObject(language), "/ViewerPreferences": preferences}))


def _blank(side: Side) -> PageObject:
    (width, height), bleed = side.size, side.bleed
    page = PageObject.create_blank_page(width=width + 2 * bleed, height=height + 2 * bleed)
    if bleed:
        page.update(pdf({"/BleedBox": list(page.mediabox), "/TrimBox": (bleed, bleed, width + bleed, height + bleed)}))
    return page


def _size(box: RectangleObject) -> Size:
    return Size(float(box.width), float(box.height))


def _grown(box: RectangleObject, by: float) -> tuple[float, float, float, float]:
    return (box.left - by, box.bottom - by, box.right + by, box.top + by)


def _own_bookmarks(reader: PdfReader, items: Sequence[Any], first: int, level: int = 1) -> Iterator[Bookmark]:
    for item in items:
        if isinstance(item, list):
            yield from _own_bookmarks(reader, item, first, level + 1)
        else:
            yield Bookmark(first + (reader.get_destination_page_number(item) or 0), level, item.title)
