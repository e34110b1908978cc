"""Turns WeasyPrint's pages into CMYK with nothing transparent.

WeasyPrint writes one operator to a line and text as hexadecimal, so operators are found by pattern, without parsing.
Flat colours and opaque pictures are converted where they stand. A page with anything else, such as a gradient or a
see-through picture, becomes one opaque picture with its text set over it.
"""

import re
from collections.abc import Iterator, Mapping
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image
from pypdf.generic import StreamObject

from generator.errors import Problem, doubt, note
from generator.paper import INCH
from generator.press.inks import Cmyk, Inks
from generator.press.objects import Copier, deflated, form, packed, with_greys
from generator.press.survey import resolutions
from generator.wording import Wording, counted

if TYPE_CHECKING:
    from generator.press.shops import Rules

FLATTENING_DPI = 450
RGB = re.compile(rb"(?m)^(\S+ \S+ \S+) (rg|RG)$")
CMYK = re.compile(rb"(?m)^/DeviceCMYK (?:cs|CS)\n(\S+ \S+ \S+ \S+) (scn|SCN)$")
STATE = re.compile(rb"(?m)^(/\S+) gs$")
PLACING = re.compile(rb"(?m)^(/\S+) Do$")
UNUSUAL_PAINT = re.compile(rb"(?m)^.* (?:cs|CS|scn|SCN|sh)$")
UNUSUAL_SPACE = re.compile(rb"(?m)^/(?!Pattern|DeviceCMYK)\S+ (?:cs|CS)$")
PAINTING = re.compile(rb"(?m)^(?:[fBb]\*?|[Ss])$")
MODES = {"/DeviceGray": "L", "/DeviceRGB": "RGB"}


class _Drawing(NamedTuple):
    """A converted page or form. It is stored only once its whole page has converted, or it might lie unused."""

    operators: bytes
    fonts: Any
    placed: Mapping[str, "StreamObject | _Form"]

    def stored_resources(self, copy: Copier) -> dict[str, Any]:
        placed = {}
        for name, item in self.placed.items():
            placed[name] = copy.store.add(item.as_stream(copy) if isinstance(item, _Form) else item)
        return {"/Font": copy(self.fonts) or {}, "/XObject": placed}


class _Form(NamedTuple):
    source: Any
    drawing: _Drawing

    def as_stream(self, copy: Copier) -> StreamObject:
        made = form(self.drawing.operators, self.source["/BBox"], self.drawing.stored_resources(copy))
        made.update({key: value for key, value in self.source.items() if key == "/Matrix"})
        return made


class _NeedsFlatteningError(Exception):
    pass


class Separator:
    def __init__(self, rules: "Rules", icc: str | Path | None) -> None:
        self.inks = Inks(rules.ink, rules.condition, icc)
        self._dpi = max(FLATTENING_DPI, rules.dpi)
        self._least_dpi = rules.dpi
        self._coarse: list[float] = []  # pictures that flattening hides from the preflight
        self._flattened: set[tuple[Path, int]] = set()
        self._has_colour = False
        self._colours: dict[bytes, Cmyk] = {}
        self._pictures: dict[bytes, StreamObject] = {}

    def page(self, path: Path, index: int, page: Any, copy: Copier) -> tuple[bytes, dict[str, Any]]:
        """Its operators and resources. It is the page at `index` in the file at `path`."""
        try:
            drawing = self._converted(page["/Contents"].get_data(), page["/Resources"])
        except _NeedsFlatteningError:
            self._flattened.add((path, index))
            drawing = self._flatten(path, index, page)
        return drawing.operators, drawing.stored_resources(copy)

    def notes(self) -> Iterator[Problem]:
        if self._has_colour and not self.inks.profile:
            remedy = Wording("for the closest match, give the shop's colour profile with {icc}")
            yield note("colours were turned into CMYK by a plain formula", remedy, kind="colour")
        if self._flattened:
            cause = f"{counted(len(self._flattened), 'page')} had something transparent or shaded"
            yield note(cause, f"all but the text there is now one picture of {self._dpi} dpi", kind="flattened")
        if self._coarse:
            cause = f"a page with something transparent has a picture of only {min(self._coarse):.0f} dpi"
            yield doubt(
                cause, "it may look blurred, so use a file with more pixels", kind="preflight", subject="pictures"
            )

    def _converted(self, operators: bytes, resources: Any) -> _Drawing:
        operators = self._recoloured(operators)
        states = [resources["/ExtGState"][name.decode()] for name in set(STATE.findall(operators))]
        if UNUSUAL_PAINT.search(operators) or not all(map(_is_opaque, states)):
            raise _NeedsFlatteningError
        placed = {}
        for name in map(bytes.decode, PLACING.findall(operators)):
            placed[name] = self._placed(resources["/XObject"][name])
        return _Drawing(STATE.sub(b"", operators), resources.get("/Font"), placed)

    def _placed(self, source: Any) -> StreamObject | _Form:
        if source["/Subtype"] == "/Form":
            return _Form(source, self._converted(source.get_data(), source["/Resources"]))
        if "/SMask" in source:
            raise _NeedsFlatteningError
        key = sha256(packed(source)).digest()
        if key not in self._pictures:
            self._pictures[key] = self._picture(_decoded(source))
        return self._pictures[key]

    def _picture(self, image: Image.Image, greys_in_black: bool = False) -> StreamObject:
        if image.mode == "RGB":
            image = self.inks.picture(image, greys_in_black)
        self._has_colour |= image.mode == "CMYK"
        entries = {
            "/Type": "/XObject",
            "/Subtype": "/Image",
            "/Width": image.width,
            "/Height": image.height,
            "/BitsPerComponent": 8,
            "/ColorSpace": "/DeviceCMYK" if image.mode == "CMYK" else "/DeviceGray",
        }
        return deflated(image.tobytes(), entries)  # JPEG's errors would pass the limit on ink

    def _recoloured(self, operators: bytes) -> bytes:
        def from_rgb(match: re.Match[bytes]) -> bytes:
            self._has_colour = True
            if match[1] not in self._colours:
                self._colours[match[1]] = self.inks.colour(_numbers(match[1]))
            return _set_ink(self._colours[match[1]], stroke=match[2].isupper())

        def from_cmyk(match: re.Match[bytes]) -> bytes:
            return _set_ink(self.inks.limited(_numbers(match[1])), stroke=match[2].isupper())

        return CMYK.sub(from_cmyk, RGB.sub(from_rgb, with_greys(operators)))

    def _flatten(self, path: Path, index: int, page: Any) -> _Drawing:
        operators = page["/Contents"].get_data()
        resources = page["/Resources"]
        keeps_text = not UNUSUAL_SPACE.search(operators)
        with pypdfium2.PdfDocument(path) as document:
            source = document[index]
            self._coarse += [dpi for dpi in resolutions(source) if round(dpi) < self._least_dpi]
            ground = self._picture(_rendered(source, self._dpi, keeps_text), greys_in_black=True)
        box = page.mediabox
        placing = f"q {box.width:.4f} 0 0 {box.height:.4f} {box.left:.4f} {box.bottom:.4f} cm /Ground Do Q\n"
        text = _only_text(self._recoloured(operators), resources, keeps_text)
        return _Drawing(placing.encode() + text, resources.get("/Font"), {"/Ground": ground})


def _is_opaque(state: Any) -> bool:
    return "/SMask" not in state and state.get("/BM", "/Normal") == "/Normal" and _alpha(state) == 1


def _alpha(state: Any) -> float:
    return float(min(state.get("/ca", 1), state.get("/CA", 1)))


def _decoded(picture: Any) -> Image.Image:
    """WeasyPrint stores a JPEG as it came, and anything else as the data of a PNG."""
    mode = MODES.get(str(picture.get("/ColorSpace")))
    if mode and picture["/Filter"] == "/DCTDecode":
        return Image.open(BytesIO(packed(picture))).convert(mode)
    if mode and picture["/Filter"] == "/FlateDecode" and "/DecodeParms" in picture:
        return Image.frombytes(mode, (picture["/Width"], picture["/Height"]), packed(picture), "zip", mode)
    raise _NeedsFlatteningError


def _rendered(page: Any, dpi: int, without_text: bool) -> Image.Image:
    if without_text:
        for text in page.get_objects([pdfium.FPDF_PAGEOBJ_TEXT], max_depth=1):
            if not pdfium.FPDFPageObj_HasTransparency(text):
                pdfium.FPDFPageObj_SetIsActive(text, False)
    image: Image.Image = page.render(scale=dpi / INCH, draw_annots=False).to_pil().convert("RGB")
    return image


def _only_text(operators: bytes, resources: Any, is_shown: bool) -> bytes:
    """Text that the picture already shows stays too, unseen, so that it can be searched and measured."""

    def text_mode(match: re.Match[bytes]) -> bytes:
        state = resources["/ExtGState"][match[1].decode()]
        if "/ca" not in state:
            return b""
        return b"0 Tr" if is_shown and _is_opaque(state) else b"3 Tr"

    operators = STATE.sub(text_mode, operators)
    operators = PAINTING.sub(b"n", operators)
    return UNUSUAL_PAINT.sub(b"", PLACING.sub(b"", operators))


def _numbers(text: bytes) -> tuple[float, ...]:
    return tuple(min(max(float(number), 0), 1) for number in text.split())


def _set_ink(cmyk: Cmyk, stroke: bool) -> bytes:
    return b"%.4f %.4f %.4f %.4f " % cmyk + (b"K" if stroke else b"k")
