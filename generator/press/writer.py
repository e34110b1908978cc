"""Reads single pages and writes them on paper, as a plan says."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, BinaryIO, NamedTuple

from pypdf import PageObject, PdfReader, PdfWriter, Transformation
from pypdf.generic import IndirectObject, RectangleObject

from generator.press import marks, metadata, tags
from generator.press.fields import AcroForm, FormField
from generator.press.galley import Bookmark, Galley
from generator.press.objects import Copier, Store, deflated, form, inflated, is_drawing, pdf, redraw, with_greys
from generator.press.packing import write_packed
from generator.press.plan import Bleed, Box, Mark, Side, Slot

if TYPE_CHECKING:
    from generator.press.separation import Separator


class SourcePage(NamedTuple):
    """A single page, ready to be placed any number of times."""

    drawing: IndirectObject
    trim: Box
    fields: Sequence[FormField]

    def matrix(self, slot: Slot, bleed: Bleed) -> Transformation:
        left, bottom, right, top = self.trim
        centred = Transformation().translate(-(left + right) / 2, -(bottom + top) / 2)
        return centred.scale(slot.scale).rotate(slot.turn).translate(slot.x + bleed.left, slot.y + bleed.bottom)


class PdfInMaking:
    """The PDF being made. Pages are Form XObjects in it, so their contents are never parsed."""

    def __init__(self, spool: IO[bytes], bleed: float, separator: "Separator | None", original: Path | None) -> None:
        """`separator` makes it CMYK. `original` is a book to carry over whole, with its links, bookmarks and tags."""
        self._writer = PdfWriter(clone_from=original)
        self._writer.pdf_header = "%PDF-1.7"
        self._bleed = Bleed.all_round(bleed)
        self._separator = separator
        self._store = Store(self._writer, spool)
        self._form = AcroForm(self._store)
        self._sources: dict[int, SourcePage] = {}
        self._marks: dict[tuple[Mark, ...], str] = {}
        self._originals = range(len(self._writer.pages))
        if original:
            self._adopt_original()

    def read(self, path: Path, reader: PdfReader, numbers: range, wanted: Collection[int]) -> None:
        """Take in the `wanted` pages of a file, whose pages have these `numbers`."""
        copy = Copier(self._store)
        pages = {number: page for number, page in zip(numbers, reader.pages, strict=True) if number in wanted}
        # Fields are read first, since that adjusts their fonts, which all pages share.
        fields = {number: self._form.read(page, copy) for number, page in pages.items()}
        for number, page in pages.items():
            trim = _box(page.trimbox)
            box = self._bleed.around(trim)
            if self._separator:
                operators, resources = self._separator.page(path, number - numbers.start, page, copy)
            else:
                contents: Any = page["/Contents"]
                operators = with_greys(inflated(contents))
                resources = copy(page.raw_get("/Resources"))
            drawing = self._store.add(form(operators, box, resources))
            self._sources[number] = SourcePage(drawing, trim, fields[number])

    def lay(self, sides: Sequence[Side]) -> None:
        for number, side in enumerate(sides):
            if not self._originals:
                self._draw(self._writer.add_page(_blank(side)), side)
            elif not any(slot.page in self._originals for slot in side.slots):
                self._draw(self._writer.insert_page(_blank(side), number), side)
        self._form.finish()

    def finish(self, galley: Galley, bookmarks: Sequence[Bookmark], flip: str | None) -> None:
        if "/Outlines" not in self._writer.root_object:
            self._outline(bookmarks)
        metadata.describe(self._writer, galley, flip)
        if self._separator:
            metadata.declare_pdf_x(self._writer, self._separator.inks, self._store.checksum())
        elif "/StructTreeRoot" in self._writer.root_object:
            tags.mend(self._writer)
            metadata.declare_pdf_ua(self._writer, galley)

    def write(self, file: BinaryIO) -> None:
        if self._originals:
            write_packed(self._writer, file)
        else:
            self._writer.write(file)

    def _adopt_original(self) -> None:
        drawings: list[Any] = [page["/Contents"] for page in self._writer.pages]
        drawings += filter(is_drawing, self._writer._objects)
        for drawing in drawings:
            redraw(drawing, with_greys)
        if any(self._bleed):
            for page in self._writer.pages:
                page.mediabox = page.cropbox = page.bleedbox = RectangleObject(self._bleed.around(_box(page.trimbox)))

    def _draw(self, page: PageObject, side: Side) -> None:
        drawings = {}
        operators = []
        for slot in side.slots:
            source = self._sources[slot.page]
            matrix = source.matrix(slot, side.bleed)
            drawings[f"/P{slot.page}"] = source.drawing
            placing = " ".join(f"{part:z.5f}" for part in matrix.ctm)
            operators.append(f"q {_clip(slot, side.bleed)}{placing} cm /P{slot.page} Do Q")
            self._form.place(source.fields, page, matrix)
        if side.marks:
            if side.marks not in self._marks:
                self._marks[side.marks] = marks.draw(side.marks)
            operators.append(self._marks[side.marks])
        if self._originals:
            operators = ["/Artifact BMC", *operators, "EMC"]  # padding is no part of a tagged book's text
        contents = self._store.add(deflated("\n".join(operators).encode(), {}))
        page.update(pdf({"/Contents": contents, "/Resources": {"/XObject": drawings}}))

    def _outline(self, bookmarks: Sequence[Bookmark]) -> None:
        pages = list(self._writer.pages)
        parents: list[tuple[int, IndirectObject]] = []
        for mark in bookmarks:
            while parents and parents[-1][0] >= mark.level:
                parents.pop()
            parent = parents[-1][1] if parents else None
            item = self._writer.add_outline_item(title=mark.title, page_number=pages[mark.page], parent=parent)
            parents.append((mark.level, item))


def _blank(side: Side) -> PageObject:
    bleed = side.bleed
    trim = (bleed.left, bleed.bottom, bleed.left + side.size.width, bleed.bottom + side.size.height)
    _, _, width, height = bleed.around(trim)
    page = PageObject.create_blank_page(width=width, height=height)
    page.update(pdf({"/MediaBox": (0, 0, width, height), "/BleedBox": (0, 0, width, height), "/TrimBox": trim}))
    return page


def _clip(slot: Slot, bleed: Bleed) -> str:
    if not slot.window:
        return ""
    left, bottom, right, top = slot.window
    return f"{left + bleed.left:z.4f} {bottom + bleed.bottom:z.4f} {right - left:.4f} {top - bottom:.4f} re W n "


def _box(rectangle: RectangleObject) -> Box:
    return (float(rectangle.left), float(rectangle.bottom), float(rectangle.right), float(rectangle.top))
