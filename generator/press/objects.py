"""Making PDF objects, and copying them between files so that equal ones are stored once."""

import re
import zlib
from collections.abc import Callable, Mapping
from hashlib import sha256
from io import SEEK_END, BytesIO
from string import ascii_uppercase
from typing import IO, Any

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
)

QUICK = 2  # zlib's level: a third of the time of its usual one, for files a tenth larger
RGB_GREY = re.compile(rb"\n([\d.]+) \1 \1 (?:r(g)|R(G))(?=\s)")


def pdf(value: Any) -> Any:
    """Plain Python as PDF objects. A string is a name; text must come as a TextStringObject."""
    match value:
        case PdfObject():
            return value
        case dict():
            return DictionaryObject({NameObject(key): pdf(each) for key, each in value.items()})
        case list() | tuple():
            return ArrayObject(map(pdf, value))
        case str():
            return NameObject(value)
        case bool():
            return BooleanObject(value)
        case int():
            return NumberObject(value)
    return FloatObject(round(value, 4))


def stream(data: bytes, entries: Mapping[str, Any]) -> StreamObject:
    made = StreamObject()
    made.update(pdf(dict(entries)))
    made.set_data(data)
    return made


def deflated(data: bytes, entries: Mapping[str, Any]) -> StreamObject:
    return stream(zlib.compress(data, QUICK), {**entries, "/Filter": "/FlateDecode"})


def form(operators: bytes, box: tuple[float, ...], resources: Any) -> StreamObject:
    return deflated(operators, {"/Type": "/XObject", "/Subtype": "/Form", "/BBox": box, "/Resources": resources})


def packed(source: StreamObject) -> bytes:
    """A stream's bytes as the file holds them."""
    return StreamObject.get_data(source)


def inflated(source: StreamObject) -> bytes:
    """A stream's data. pypdf's own way keeps a copy, and refuses one as large as a page of pixels."""
    if source.get("/Filter") == "/FlateDecode":
        return zlib.decompress(packed(source))
    return source.get_data()


def serialised(value: Any) -> bytes:
    buffer = BytesIO()
    pdf(value).write_to_stream(buffer)
    return buffer.getvalue()


def is_drawing(value: Any) -> bool:
    """Whether it is a form or a tiling pattern, which hold operators as a page does."""
    return isinstance(value, dict) and "/BBox" in value and isinstance(value, StreamObject)


def redraw(drawing: Any, change: Callable[[bytes], bytes]) -> None:
    """Change a stream's operators where it stands."""
    StreamObject.set_data(drawing, zlib.compress(change(inflated(drawing)), QUICK))
    drawing[NameObject("/Filter")] = NameObject("/FlateDecode")


def with_greys(operators: bytes) -> bytes:
    """Black and grey as DeviceGray, which prints in black ink alone. As RGB they would take all four inks."""
    return RGB_GREY.sub(rb"\n\1 \2\3", b"\n" + operators)[1:]


def descriptor(font: Any) -> Any:
    outlines = font["/DescendantFonts"][0].get_object() if "/DescendantFonts" in font else font
    return outlines["/FontDescriptor"]


def font_file(font: Any) -> Any:
    """The embedded file of one of WeasyPrint's outline fonts."""
    facts = descriptor(font)
    return facts["/FontFile2" if "/FontFile2" in facts else "/FontFile3"]


def _name_subset(font: Any) -> None:
    """Every batch's subset comes with the same tag, and a printer that knows fonts by name would keep only one."""
    tag = "".join(ascii_uppercase[byte % 26] for byte in sha256(packed(font_file(font))).digest()[:6])
    name = NameObject(f"/{tag}+{font['/BaseFont'].partition('+')[2]}")
    descendant = font["/DescendantFonts"][0].get_object()
    for holder, key in ((font, "/BaseFont"), (descendant, "/BaseFont"), (descriptor(font), "/FontName")):
        holder[NameObject(key)] = name


class Settled(PdfObject):
    """An object that will not change again. Its bytes wait in a file, so a long pack needs little more memory."""

    def __init__(self, data: bytes, spool: IO[bytes]) -> None:
        self._spool = spool
        self._start = spool.seek(0, SEEK_END)
        self._length = spool.write(data)

    def write_to_stream(self, stream: Any, encryption_key: Any = None) -> None:
        self._spool.seek(self._start)
        stream.write(self._spool.read(self._length))


class Store:
    """Adds finished objects to a PDF. It does the work of `compress_identical_objects`, which inflates all streams."""

    def __init__(self, writer: PdfWriter, spool: IO[bytes]) -> None:
        self.writer = writer
        self._spool = spool
        self._known: dict[bytes, IndirectObject] = {}

    def add(self, value: Any) -> IndirectObject:
        data = serialised(value)
        key = sha256(data).digest()
        if key not in self._known:
            self._known[key] = self.writer._add_object(Settled(data, self._spool))
        return self._known[key]

    def checksum(self) -> bytes:
        return sha256(b"".join(self._known)).digest()[:16]


class Copier:
    """Copies objects out of one file. They must not refer back to themselves, as pages and annotations do."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._copies: dict[int, IndirectObject] = {}

    def __call__(self, value: Any) -> Any:
        # Exact types, since isinstance is slow on pypdf's classes and a font's widths run to thousands.
        kind = type(value)
        if kind is IndirectObject:
            if value.idnum not in self._copies:
                self._copies[value.idnum] = self.store.add(self(value.get_object()))
            return self._copies[value.idnum]
        if kind is ArrayObject:
            return ArrayObject(map(self, value))
        if isinstance(value, dict):
            if "/DescendantFonts" in value:
                _name_subset(value)
            entries = {key: self(each) for key, each in value.items()}
            if not isinstance(value, StreamObject):
                return DictionaryObject(entries)
            if is_drawing(value):
                return deflated(with_greys(inflated(value)), entries)
            return stream(packed(value), entries)
        return value
