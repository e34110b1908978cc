"""The pages of a finished file, and pictures of them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from threading import Lock

import pypdfium2
from PIL import Image

from generator.press import Bookmark

_PDFIUM = Lock()  # it is not thread-safe
_USUAL_DPI = 300


@dataclass(frozen=True)
class Page:
    """Its size is in points."""

    width: int
    height: int
    bookmarks: Sequence[Bookmark] = ()


def pages_of(path: Path, bookmarks: Sequence[Bookmark]) -> list[Page]:
    """Of a PDF, or of a folder of cards' pictures."""
    on_page = defaultdict(list)
    for bookmark in bookmarks:
        on_page[bookmark.page].append(bookmark)
    if path.is_dir():
        sizes = [_size_of(each) for each in _cards_in(path)]
    else:
        with _PDFIUM, pypdfium2.PdfDocument(path) as pdf:
            sizes = [pdf.get_page_size(index) for index in range(len(pdf))]
    return [Page(round(width), round(height), on_page[index]) for index, (width, height) in enumerate(sizes)]


def picture(path: Path, index: int, pixels: int) -> bytes:
    """A page as a PNG. That of a PDF has `pixels` along its longer side."""
    if path.is_dir():
        return _cards_in(path)[index].read_bytes()
    with _PDFIUM, pypdfium2.PdfDocument(path) as pdf:
        pdf.init_forms()  # or fillable sheets would look empty
        page = pdf[index]
        bitmap = page.render(scale=pixels / max(page.get_size()))
        image = bitmap.to_pil().copy()
        bitmap.close()  # here, not by the collector in some other thread
    buffer = BytesIO()
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()


def _cards_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.png"))


def _size_of(path: Path) -> tuple[float, float]:
    with Image.open(path) as image:
        return image.width * 72 / _USUAL_DPI, image.height * 72 / _USUAL_DPI
