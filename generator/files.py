"""Where our own data lies, and how users' files are read and written."""

import re
import unicodedata
from pathlib import Path

from generator import limits
from generator.errors import Place, UserError

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds the data folders inside the package; a checkout holds them beside it.
_DATA = _PACKAGE if (_PACKAGE / "content").is_dir() else _PACKAGE.parent
CONTENT, TEMPLATES, FONTS = ((_DATA / name).resolve() for name in ("content", "templates", "fonts"))
_SAVE_KEYS = [re.compile(rb"(?:^|[\r\n])(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?%s *:" % key) for key in (b"game", b"seed")]


def read_text(path: Path, most: int = limits.FILE_BYTES) -> str:
    from charset_normalizer import from_bytes

    matches = from_bytes(limits.read_bytes(path, most), cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0)
    # The library's own ranking takes some valid UTF-8 for Windows text.
    match = min(
        matches, key=lambda m: ("utf_8" not in m.could_be_from_charset, not m.bom, m.encoding != "cp1252"), default=None
    )
    if match is None:
        raise UserError("is not a text file", "save it as UTF-8 text", Place(str(path)))
    return unicodedata.normalize("NFC", str(match))


def is_save(path: Path) -> bool:
    """Whether it has a save's keys, which may come in any order: a program that edits it may sort them."""
    if path.suffix.lower() not in (".yaml", ".yml") or not path.is_file():
        return False
    data = limits.read_bytes(path, limits.SAVE_BYTES).replace(b"\0", b"")  # UTF-16 has one beside each letter
    return all(key.search(data) for key in _SAVE_KEYS)


def slug(text: str) -> str:
    """Users' text as one harmless part of a file name."""
    return re.sub(r"[^\w]+", "-", text).strip("-")[:40] or "x"
