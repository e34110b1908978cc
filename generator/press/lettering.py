"""Draws a field's value in its box.

WeasyPrint leaves that to the viewer, and many then show nothing. pypdf's own drawing neither wraps nor shrinks text
of a given size, knows one font only, and parses that font again for every field.
"""

from collections.abc import Mapping, Sequence
from io import BytesIO
from itertools import groupby
from typing import Any, NamedTuple

from pypdf.generic import IndirectObject

from generator.errors import UserError
from generator.paper import Size
from generator.press.objects import Copier, descriptor, font_file, pdf
from generator.wording import Wording

PADDING = 1.0
SMALLEST = 5.0
STEP = 0.25
LEADING = 1.2  # this and the next two are fractions of the font's size
CAPITAL = 0.66
ASCENT = 0.9
# In thousandths of the size. Viewers fit typed text to its box by these, and a font's own leave it needlessly small.
TYPED_LINE = {"/Ascent": 950, "/Descent": -300}
LONGEST_QUOTE = 40


class FieldFace(NamedTuple):
    name: str
    font: IndirectObject
    glyphs: Mapping[str, tuple[int, float]]  # for each letter, its glyph's number and its width at size 1


class Faces:
    """The fonts that WeasyPrint embedded. It keeps a field's font whole, and the others' glyph numbers."""

    def __init__(self) -> None:
        self._known: dict[int, FieldFace] = {}

    def covering(self, text: str, own: str, fonts: Any, copy: Copier) -> list[FieldFace]:
        """The font named `own`, then as many more of the page's as `text` needs."""
        descriptor(fonts[own]).update(pdf(TYPED_LINE))
        faces: list[FieldFace] = []
        missing = set("".join(text.split()))
        for name in (own, *fonts):
            face = self._face(fonts.raw_get(name), copy)
            if not faces or not missing.isdisjoint(face.glyphs):
                faces.append(face)
            missing = {each for each in missing if each not in face.glyphs}
            if not missing:
                return faces
        raise UserError(
            f"no font of the fillable sheet has the letter '{min(missing)}' of '{text}'",
            Wording("print the sheet without {fillable}, or give the game a font that has it"),
        )

    def _face(self, source: Any, copy: Copier) -> FieldFace:
        font = copy(source)
        if font.idnum not in self._known:
            self._known[font.idnum] = FieldFace(f"/F{font.idnum}", font, _glyphs(source.get_object()))
        return self._known[font.idnum]


def letter(text: str, faces: Sequence[FieldFace], size: float, box: Size, multiline: bool, centred: bool) -> str:
    """The operators that draw the text, at the largest size up to `size` at which it fits."""
    if not text.strip():
        return ""
    room = box.width - 2 * PADDING
    while True:
        lines = _wrap(text, faces, room / size) if multiline else [" ".join(text.split())]
        depth = len(lines) * LEADING * size if multiline else size
        if depth <= box.height and all(_width(line, faces) * size <= room for line in lines):
            break
        size -= STEP
        if size < SMALLEST:
            quoted = text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}..."
            remedy = Wording("shorten it, or print the sheet without {fillable}")
            raise UserError(f"'{quoted}' is too long for its field on the fillable sheet", remedy)
    y = box.height - ASCENT * size if multiline else (box.height - CAPITAL * size) / 2
    operators = []
    for line in lines:
        x = (box.width - _width(line, faces) * size) / 2 if centred else PADDING
        operators.append(f"1 0 0 1 {x:.2f} {y:.2f} Tm")
        for face, run in groupby(line, key=lambda each: _face_for(each, faces)):
            glyphs = "".join(f"{face.glyphs[each][0]:04x}" for each in run)
            operators.append(f"{face.name} {size:.2f} Tf <{glyphs}> Tj")
        y -= LEADING * size
    return f"BT {' '.join(operators)} ET"


def _wrap(text: str, faces: Sequence[FieldFace], room: float) -> list[str]:
    lines = []
    for paragraph in text.splitlines():
        line = ""
        for word in paragraph.split():
            if line and _width(f"{line} {word}", faces) > room:
                lines.append(line)
                line = ""
            line = f"{line} {word}".lstrip()
        lines.append(line)
    return lines


def _face_for(character: str, faces: Sequence[FieldFace]) -> FieldFace:
    return next(face for face in faces if character in face.glyphs)


def _width(text: str, faces: Sequence[FieldFace]) -> float:
    return sum(_face_for(each, faces).glyphs[each][1] for each in text)


def _glyphs(font: Any) -> dict[str, tuple[int, float]]:
    from fontTools.ttLib import TTFont

    if "/DescendantFonts" not in font:  # a bitmap font
        return {}
    file = TTFont(BytesIO(font_file(font).get_data()))
    widths = file["hmtx"]
    em = file["head"].unitsPerEm
    letters = file.getBestCmap() or {}
    return {chr(code): (file.getGlyphID(name), widths[name][0] / em) for code, name in letters.items()}
