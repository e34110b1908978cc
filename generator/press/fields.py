"""Carries the text fields and tick boxes of fillable sheets on to the imposed pages."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from pypdf import PageObject, Transformation
from pypdf.generic import IndirectObject, TextStringObject

from generator.paper import Size
from generator.press.lettering import Face, Faces, letter
from generator.press.objects import Copier, Store, form, pdf

CENTRED = "|centre"  # ends the name of a field whose text is centred, since WeasyPrint passes on no alignment
PRINT_FLAG = 4
MULTILINE_FLAG = 1 << 12
FONT_AND_SIZE = re.compile(r"(/\S+) ([\d.]+) Tf")
COLOUR = re.compile(r"(?:[\d.]+ ){3}rg")


class Style(NamedTuple):
    size: float
    colour: str
    multiline: bool
    centred: bool
    faces: Sequence[Face]  # the field's own, then any that its value needs besides


class Field(NamedTuple):
    name: str
    tip: str
    corners: tuple[tuple[float, float], ...]
    value: str
    style: Style | None  # None for a tick box


class Form:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._faces = Faces()
        self._fonts: dict[str, IndirectObject] = {}
        self._widgets: list[IndirectObject] = []
        self._uses: dict[str, int] = {}

    def read(self, page: PageObject, copy: Copier) -> list[Field]:
        annotations = [each.get_object() for each in page.annotations or ()]
        return [self._field(each, page, copy) for each in annotations if each["/Subtype"] == "/Widget"]

    def place(self, fields: Sequence[Field], page: PageObject, matrix: Transformation) -> None:
        """Sheets are moved and scaled but never turned, so a field's corners stay its corners."""
        for field in fields:
            (x1, y1), (x2, y2) = (matrix.apply_on(corner) for corner in field.corners)
            box = Size(round(abs(x2 - x1), 2), round(abs(y2 - y1), 2))
            widget = {
                "/Type": "/Annot",
                "/Subtype": "/Widget",
                "/F": PRINT_FLAG,
                "/P": page.indirect_reference,
                "/Rect": (min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)),
                "/T": TextStringObject(self._unique(field.name)),
                "/TU": TextStringObject(field.tip),
            }
            if field.style:
                widget |= self._text(field, field.style, box, scale=matrix.ctm[0])
            else:
                widget |= self._tick_box(field, box)
            self._widgets.append(self._store.add(widget))
            page.setdefault(pdf("/Annots"), pdf([])).append(self._widgets[-1])

    def finish(self) -> None:
        if self._widgets:
            fields = self._store.add({"/Fields": self._widgets, "/DR": {"/Font": self._fonts}})
            self._store.writer.root_object.update(pdf({"/AcroForm": fields}))

    def _field(self, widget: Any, page: Any, copy: Copier) -> Field:
        name, tip, value = str(widget["/T"]), str(widget["/TU"]).removesuffix(CENTRED), str(widget["/V"])
        style = None
        if widget["/FT"] == "/Tx":
            font, size = FONT_AND_SIZE.findall(widget["/DA"])[-1]
            colour = [*COLOUR.findall(widget["/DA"]), "0 g"][0]
            faces = self._faces.covering(value, font, page["/Resources"]["/Font"], copy)
            multiline = bool(widget.get("/Ff", 0) & MULTILINE_FLAG)
            style = Style(float(size), colour, multiline, name.endswith(CENTRED), faces)
        x1, y1, x2, y2 = map(float, widget["/Rect"])
        return Field(name.removesuffix(CENTRED), tip, ((x1, y1), (x2, y2)), value, style)

    def _unique(self, name: str) -> str:
        """Fields of one name share one value, and a full stop in a name means a field within a field."""
        name = name.replace(".", "-")
        self._uses[name] = uses = self._uses.get(name, 0) + 1
        return name if uses == 1 else self._unique(f"{name}~{uses}")

    def _text(self, field: Field, style: Style, box: Size, scale: float) -> dict[str, Any]:
        own = style.faces[0]
        self._fonts[own.name] = own.font
        size, operators = letter(field.value, style.faces, style.size * scale, box, style.multiline, style.centred)
        resources = {"/Font": {face.name: face.font for face in style.faces}}
        drawing = form(f"/Tx BMC q {style.colour} {operators} Q EMC".encode(), (0, 0, *box), resources)
        return {
            "/FT": "/Tx",
            "/Ff": MULTILINE_FLAG * style.multiline,
            "/Q": int(style.centred),
            "/V": TextStringObject(field.value),
            "/DA": TextStringObject(f"{own.name} {size:.2f} Tf {style.colour}"),
            "/AP": {"/N": self._store.add(drawing)},
        }

    def _tick_box(self, field: Field, box: Size) -> dict[str, Any]:
        tick = f"{box.width} 0 0 {box.height} 0 0 cm 0 G 0.14 w 1 J 1 j 0.2 0.5 m 0.42 0.22 l 0.82 0.8 l S"
        looks = {
            state: self._store.add(form(operators.encode(), (0, 0, *box), {}))
            for state, operators in (("/Yes", tick), ("/Off", ""))
        }
        state = "/Off" if field.value == "/Off" else "/Yes"
        return {"/FT": "/Btn", "/V": state, "/AS": state, "/AP": {"/N": looks}}
