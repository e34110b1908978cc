"""Writes a PDF with its small objects packed into streams.

pypdf cannot, and without it a tagged book, which has an object for each line of its text, is several times as large.
"""

from io import BytesIO
from struct import Struct
from typing import Any, BinaryIO

from pypdf import PdfWriter
from pypdf.generic import StreamObject

from generator.press.objects import Settled, deflated, serialised

OBJECTS_IN_A_PACK = 200
ENTRY = Struct(">BIH")  # of the cross-reference stream: a type, and two numbers whose meaning depends on it
FREE, IN_THE_FILE, IN_A_PACK = range(3)


def write_packed(writer: PdfWriter, file: BinaryIO) -> None:
    entries = [ENTRY.pack(FREE, 0, 0xFFFF)] * (len(writer._objects) + 1)

    def put(number: int, value: Any) -> None:
        entries[number] = ENTRY.pack(IN_THE_FILE, file.tell(), 0)
        file.write(b"%d 0 obj\n%s\nendobj\n" % (number, serialised(value)))

    def new_number() -> int:
        entries.append(b"")
        return len(entries) - 1

    file.write(f"{writer.pdf_header}\n".encode() + b"%\xe2\xe3\xcf\xd3\n")
    small = []
    for number, value in enumerate(writer._objects, 1):
        if isinstance(value, StreamObject | Settled):
            put(number, value)
        elif value is not None:
            small.append((number, value))

    for start in range(0, len(small), OBJECTS_IN_A_PACK):
        members = small[start : start + OBJECTS_IN_A_PACK]
        pack = new_number()
        put(pack, _pack(members))
        for index, (number, _) in enumerate(members):
            entries[number] = ENTRY.pack(IN_A_PACK, pack, index)

    table = new_number()
    position = file.tell()
    entries[table] = ENTRY.pack(IN_THE_FILE, position, 0)
    trailer = {
        "/Type": "/XRef",
        "/W": (1, 4, 2),
        "/Size": len(entries),
        "/Root": writer.root_object.indirect_reference,
        "/Info": writer._info and writer._info.indirect_reference,
    }
    put(table, deflated(b"".join(entries), trailer))
    file.write(b"startxref\n%d\n%%%%EOF\n" % position)


def _pack(members: list[tuple[int, Any]]) -> StreamObject:
    index = BytesIO()
    body = BytesIO()
    for number, value in members:
        index.write(b"%d %d " % (number, body.tell()))
        body.write(serialised(value) + b"\n")
    entries = {"/Type": "/ObjStm", "/N": len(members), "/First": index.tell()}
    return deflated(index.getvalue() + body.getvalue(), entries)
