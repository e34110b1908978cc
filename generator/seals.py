"""A checksum inside each file that we write, by which we know it later as ours and unchanged."""

import struct
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256


@dataclass(frozen=True)
class Format:
    """`mark` wraps a checksum in what the format's readers pass over, and `place` says where that goes."""

    name: str
    suffix: str
    start: bytes
    mark: Callable[[bytes], bytes]
    place: Callable[[bytes], int] = len


def _png_comment(checksum: bytes) -> bytes:
    text = b"Comment\0rulepress " + checksum
    return struct.pack(">I", len(text)) + b"tEXt" + text + struct.pack(">I", zlib.crc32(b"tEXt" + text))


def _blanks(checksum: bytes) -> bytes:
    """JSON has no comments, but it may end in spaces and tabs."""
    bits = f"{int(checksum[:8], 16):032b}"
    return bits.replace("0", " ").replace("1", "\t").encode()


_PNG_END = 12  # bytes in its last chunk
PDF = Format(
    "a PDF", ".pdf", b"%PDF", lambda checksum: b"%% rulepress %s\n" % checksum, lambda data: data.rfind(b"startxref")
)
_FORMATS = (
    PDF,
    Format("a PNG picture", ".png", b"\x89PNG", _png_comment, lambda data: len(data) - _PNG_END),
    Format("JSON", ".json", b"{", _blanks),
    Format("a web page", ".html", b"<", lambda checksum: b"<!-- rulepress %s -->\n" % checksum),
    Format("text", ".txt", b"", lambda checksum: b"# rulepress %s\n" % checksum),
)


def format_of(data: bytes) -> Format:
    return next(each for each in _FORMATS if data.startswith(each.start))


def sealed(data: bytes) -> bytes:
    form = format_of(data)
    at = form.place(data)
    return data[:at] + form.mark(_checksum(data)) + data[at:]


def is_sealed(data: bytes) -> bool:
    form = format_of(data)
    end = form.place(data)
    start = end - len(form.mark(_checksum(b"")))
    return start >= 0 and data[start:end] == form.mark(_checksum(data[:start] + data[end:]))


def _checksum(data: bytes) -> bytes:
    return sha256(data).hexdigest()[:16].encode()
