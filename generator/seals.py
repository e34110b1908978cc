"""A checksum inside each file that we write, by which we know it later as ours and unchanged."""

import struct
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

_TAIL = 1024  # bytes at a file's end, among which its checksum lies
_CHUNK = 2**20
_DIGITS = 16


@dataclass(frozen=True)
class Format:
    """`mark` wraps a checksum in what the format's readers pass over, and `place` says where in the tail that goes."""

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


def format_of_file(path: Path) -> Format:
    with path.open("rb") as file:
        return format_of(file.read(_TAIL))


def seal(path: Path) -> None:
    form = format_of_file(path)
    length, tail = _parted(path)
    at = form.place(tail)
    mark = form.mark(_checksum(path, length, tail))
    with path.open("r+b") as file:
        file.seek(length + at)
        file.write(mark + tail[at:])


def is_sealed(path: Path) -> bool:
    form = format_of_file(path)
    length, tail = _parted(path)
    end = form.place(tail)
    start = end - len(form.mark(b"0" * _DIGITS))
    return start >= 0 and tail[start:end] == form.mark(_checksum(path, length, tail[:start] + tail[end:]))


def _parted(path: Path) -> tuple[int, bytes]:
    """How much comes before its tail, and the tail. A long pack's PDF is too large to hold whole."""
    length = max(0, path.stat().st_size - _TAIL)
    with path.open("rb") as file:
        file.seek(length)
        return length, file.read()


def _checksum(path: Path, length: int, tail: bytes) -> bytes:
    """Of the file's first `length` bytes, and then `tail`."""
    digest = sha256()
    with path.open("rb") as file:
        for start in range(0, length, _CHUNK):
            digest.update(file.read(min(_CHUNK, length - start)))
    digest.update(tail)
    return digest.hexdigest()[:_DIGITS].encode()
