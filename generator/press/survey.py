"""Measures a finished PDF, knowing nothing of how it was made."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import hypot
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image
from pypdf import PdfReader

from generator.paper import INCH, Size
from generator.press.objects import inflated
from generator.press.plan import Bleed, Box

INK = re.compile(rb"(?m)^([\d.]+ [\d.]+ [\d.]+ [\d.]+) [kK]$")
RGB = re.compile(rb"(?m) (?:rg|RG)$")
LONGEST_QUOTE = 30
DEEPEST_FORM = 15


class Finding(NamedTuple):
    """A measure, and where it was taken. Pages count from 1."""

    amount: float
    page: int
    words: str = ""


@dataclass
class Geometry:
    trims: list[Size] = field(default_factory=list)
    bleeds: list[Bleed] = field(default_factory=list)
    texts: list[Finding] = field(default_factory=list)  # of each page, that nearest to the trim, in points
    pictures: list[Finding] = field(default_factory=list)  # in dots an inch


@dataclass
class Materials:
    fonts: dict[str, str] = field(default_factory=dict)  # each one's format; "" if it is not embedded
    ink: float = 100  # the most in one place, as a percentage
    has_rgb: bool = False
    has_transparency: bool = False


def geometry(pdf: Path | bytes) -> Geometry:
    found = Geometry()
    with pypdfium2.PdfDocument(pdf) as document:
        for number, page in enumerate(document, 1):
            trim = page.get_trimbox()
            found.trims.append(Size(trim[2] - trim[0], trim[3] - trim[1]))
            found.bleeds.append(Bleed(*_gaps(trim, page.get_bleedbox())))
            found.texts += _nearest_text(page, number)
            found.pictures += [Finding(dpi, number) for dpi in resolutions(page)]
            page.close()
    return found


def resolutions(page: Any) -> list[float]:
    """Of each picture on one of PDFium's pages, in dots an inch."""
    return [_resolution(picture) for picture in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE], DEEPEST_FORM)]


def materials(path: Path, with_colours: bool) -> Materials:
    found = Materials()
    with PdfReader(path) as reader:
        seen: set[int] = set()
        for page in reader.pages:
            for item in _dictionaries([page.raw_get("/Resources"), page.raw_get("/Contents")], seen):
                if item.get("/Type") == "/Font" and item["/Subtype"] not in ("/Type0", "/Type3"):
                    found.fonts[str(item["/BaseFont"])[1:].rpartition("+")[2]] = _format(item)
                if with_colours:
                    _note_colours(item, found)
    return found


def _nearest_text(page: Any, number: int) -> list[Finding]:
    text = page.get_textpage()
    trim = page.get_trimbox()
    boxes = [text.get_rect(index) for index in range(text.count_rects())]
    for box in sorted(boxes, key=lambda box: min(_gaps(box, trim))):
        if words := " ".join(text.get_text_bounded(*box).split()):
            return [Finding(min(_gaps(box, trim)), number, words[:LONGEST_QUOTE])]
    return []


def _gaps(inner: Box, outer: Box) -> Box:
    return (inner[0] - outer[0], inner[1] - outer[1], outer[2] - inner[2], outer[3] - inner[3])


def _resolution(picture: Any) -> float:
    matrix = picture.get_matrix()
    holder = picture.container
    while holder:
        matrix = matrix.multiply(holder.get_matrix())
        holder = holder.container
    across, down = picture.get_px_size()
    inches = (hypot(matrix.a, matrix.b) / INCH, hypot(matrix.c, matrix.d) / INCH)
    return float(min(across / max(inches[0], 1e-6), down / max(inches[1], 1e-6)))


def _dictionaries(value: Any, seen: set[int]) -> Iterator[Any]:
    """Every dictionary and stream that the value leads to, once."""
    if hasattr(value, "idnum"):
        if value.idnum in seen:
            return
        seen.add(value.idnum)
        value = value.get_object()
    if isinstance(value, dict):
        yield value
        value = [each for key, each in value.items() if key != "/W"]  # a font's widths run to thousands
    if isinstance(value, list):
        for each in value:
            yield from _dictionaries(each, seen)


def _format(font: Any) -> str:
    descriptor = font["/FontDescriptor"] if "/FontDescriptor" in font else {}  # noqa: SIM401 (get follows no reference)
    for key in ("/FontFile", "/FontFile2", "/FontFile3"):
        if key in descriptor:
            return str(descriptor[key].get("/Subtype", key))
    return ""


def _note_colours(item: Any, found: Materials) -> None:
    if "/SMask" in item or "/Group" in item or min(item.get("/ca", 1), item.get("/CA", 1)) < 1:
        found.has_transparency = True
    if item.get("/ColorSpace") == "/DeviceRGB":
        found.has_rgb = True
    if item.get("/Subtype") == "/Image" and item.get("/ColorSpace") == "/DeviceCMYK":
        samples = Image.frombytes("L", (4 * item["/Width"], item["/Height"]), inflated(item))
        means = samples.reduce((4, 1)).histogram()  # of each pixel's four inks
        fullest = max(mean for mean, pixels in enumerate(means) if pixels)
        found.ink = max(found.ink, 400 * fullest / 255)
    if item.get("/Subtype") == "/Form":
        operators = inflated(item)
        found.has_rgb |= bool(RGB.search(operators))
        for inks in set(INK.findall(operators)):
            found.ink = max(found.ink, 100 * sum(map(float, inks.split())))
