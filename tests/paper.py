"""Reading finished pages."""

import html
import re
import unicodedata
from unittest.mock import patch

import pypdfium2
from pypdf import PdfReader
from pypdfium2 import raw

from generator.render import workers
from generator.render.layout import Laid

MM = 72 / 25.4


def texts(path):
    with pypdfium2.PdfDocument(path) as document:
        return [page.get_textpage().get_text_range() for page in document]


def unfitted(job):
    """A job's HTML. Fitting it would take ten times as long, and changes no word."""
    with patch.object(workers, "lay_out", lambda batch: Laid([""] * len(batch.pieces), [1] * len(batch.pieces))):
        return job.html()


def words(job):
    page = re.sub(r"(?s)<(style|svg)\b.*?</\1>", " ", unfitted(job))
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", page)).split())


def squeezed(text):
    """For finding words wherever lines broke, whatever their case."""
    return re.sub(r"[\s\u200b\ufffe\x02‐-]", "", unicodedata.normalize("NFKC", str(text))).casefold()


def fonts(path):
    """Each font's name, and whether it is embedded."""
    reader, found = PdfReader(path), {}
    for number in [*reader.xref[0], *reader.xref_objStm]:
        entry = reader.get_object(number)
        if isinstance(entry, dict) and entry.get("/Type") == "/Font" and "/DescendantFonts" not in entry:
            descriptor = entry.get("/FontDescriptor", {})
            descriptor = descriptor.get_object() if descriptor else {}
            found[entry["/BaseFont"].split("+")[-1].lstrip("/")] = any(
                key.startswith("/FontFile") for key in descriptor
            )
    return found


def letters(page, is_loose=False):
    """Each letter with its box, the height of its baseline and its size in points."""
    text, matrix = page.get_textpage(), raw.FS_MATRIX()
    for index in range(text.count_chars()):
        letter = chr(raw.FPDFText_GetUnicode(text, index))
        if letter.strip(" \r\n\u200b\xa0"):
            raw.FPDFText_GetMatrix(text, index, matrix)
            yield (
                letter,
                text.get_charbox(index, is_loose),
                matrix.f,
                raw.FPDFText_GetFontSize(text, index) * abs(matrix.d),
            )


def faults(path, edge, smallest):
    """Letters within `edge` mm of a page's edge, below `smallest` points, or printed over one another."""
    found = []
    with pypdfium2.PdfDocument(path) as document:
        for number, page in enumerate(document, 1):
            (width, height), spots = page.get_size(), {}
            for letter, box, line, size in letters(page):
                left, bottom, right, top = box
                x = (left + right) / 2
                if min(left, width - right, line, height - top) < edge * MM - 0.5:
                    found.append((number, "outside", letter, round(x), round(line)))
                if size < smallest - 0.05:
                    found.append((number, "small", letter, round(size, 1)))
                # A ligature's letters share a box. No others share a centre, nor do lines lie half a size apart.
                for other, other_box, other_line in spots.setdefault(round(x / 4), []):
                    is_near = abs(x - (other_box[0] + other_box[2]) / 2) < 0.5 and abs(line - other_line) < size / 2
                    if is_near and box != other_box and bottom < other_box[3] and other_box[1] < top:
                        found.append((number, "overlap", letter, other, round(x), round(line)))
                spots[round(x / 4)].append((letter, box, line))
    return found[:8]
