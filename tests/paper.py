"""Reading finished PDFs."""

import re
import unicodedata

import pdfplumber
import pypdfium2
from pypdf import PdfReader

MM = 72 / 25.4


def texts(path):
    with pypdfium2.PdfDocument(path) as document:
        return [page.get_textpage().get_text_range() for page in document]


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


def faults(path, edge, smallest):
    """Letters within `edge` mm of a page's edge, below `smallest` points, or printed over one another."""
    found = []
    with pdfplumber.open(path) as document:
        for page in document.pages:
            spots = {}
            for letter in (each for each in page.chars if each["text"].strip(" \u200b\xa0")):
                size, x, y = letter["size"], (letter["x0"] + letter["x1"]) / 2, letter["matrix"][5]
                gaps = letter["x0"], page.width - letter["x1"], y, page.height - y - 0.7 * size
                if min(gaps) < edge * MM - 0.5:
                    found.append((page.page_number, "outside", letter["text"], round(x), round(y)))
                if size < smallest - 0.05:
                    found.append((page.page_number, "small", letter["text"], round(size, 1)))
                # Two letters of one line never share a centre; nor do lines lie closer than half their size.
                for other_x, other_y, other in spots.setdefault(round(x / 4), []):
                    if abs(x - other_x) < 0.8 and abs(y - other_y) < size / 2:
                        found.append((page.page_number, "overlap", letter["text"], other, round(x), round(y)))
                spots[round(x / 4)].append((x, y, letter["text"]))
    return found[:8]
