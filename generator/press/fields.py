"""Carries the text fields and tick boxes of fillable sheets on to the imposed pages."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from pypdf import PageObject, Transformation
from pypdf.generic import IndirectObject, TextStringObject

from generator.paper import Size
from generator.press.lettering import Faces, FieldFace, letter
from generator.press.objects import Copier, Store, form, pdf, with_greys

CENTRED = "|centre"  # ends the name of a field whose text is centred, since WeasyPrint passes on no alignment
PRINT_FLAG = 4
MULTILINE_FLAG = 1 << 12
FONT_AND_SIZE = re.compile(r"(/\S+) ([\d.]+) Tf")
COLOUR = re.compile(r"(?:[\d.]+ ){3}rg")
NUMBERS_AT_END = re.compile(r"(?:-\d+)*$")
# PDFium types only Western letters in a field's own font. For others it tries the machine's fonts, and last the font of
# this name; without one, a letter such as ễ is dropped. To other viewers it is a name like any other.
FONT_NAME = "/ArialUnicodeMS_01"


class Style(NamedTuple):
    size: float
    colour: str
    multiline: bool
    centred: bool
    faces: Sequence[FieldFace]  # the field's own, then any that its value needs besides


class FormField(NamedTuple):
    name: str
    tip: str
    corners: tuple[tuple[float, float], ...]
    value: str
    style: Style | None  # None for a tick box


class AcroForm:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._faces = Faces()
        self._fonts: dict[str, IndirectObject] = {}
        self._widgets: list[IndirectObject] = []
        self._uses: dict[str, int] = defaultdict(int)

    def read(self, page: PageObject, copy: Copier) -> list[FormField]:
        annotations = [each.get_object() for each in page.annotations or ()]
        return _in_tab_order([self._field(each, page, copy) for each in annotations if each["/Subtype"] == "/Widget"])

    def place(self, fields: Sequence[FormField], page: PageObject, matrix: Transformation) -> None:
        """Sheets are moved and scaled but never turned, so a field's corners stay its corners."""
        for field in fields:
            (x1, y1), (x2, y2) = (matrix.apply_on(corner) for corner in field.corners)
            box = Size(round(abs(x2 - x1), 2), round(abs(y2 - y1), 2))
            widget = {
                "/Type": "/Annot",
                "/Subtype": "/Widget",
                "/F": PRINT_FLAG,
                "/BS": {"/W": 0},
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
            page.update(pdf({"/Tabs": "/S"}))  # by the order of the fields, where by rows would cross to the next sheet

    def finish(self) -> None:
        if self._widgets:
            fields = self._store.add({"/Fields": self._widgets, "/DR": {"/Font": self._fonts}})
            self._store.writer.root_object.update(pdf({"/AcroForm": fields}))

    def _field(self, widget: Any, page: Any, copy: Copier) -> FormField:
        name = str(widget["/T"])
        tip = str(widget["/TU"])
        if tip == name:
            tip = _tip_from(name.removesuffix(CENTRED))
        value = str(widget["/V"])
        style = None
        if widget["/FT"] == "/Tx":
            font, size = FONT_AND_SIZE.findall(widget["/DA"])[-1]
            rgb = COLOUR.search(widget["/DA"])
            colour = with_greys(f"{rgb[0]} ".encode()).decode().strip() if rgb else "0 g"
            faces = self._faces.covering(value, font, page["/Resources"]["/Font"], copy)
            multiline = bool(widget.get("/Ff", 0) & MULTILINE_FLAG)
            style = Style(float(size), colour, multiline, name.endswith(CENTRED), faces)
        x1, y1, x2, y2 = map(float, widget["/Rect"])
        return FormField(name.removesuffix(CENTRED), tip, ((x1, y1), (x2, y2)), value, style)

    def _unique(self, name: str) -> str:
        """Fields of one name share one value, and a full stop in a name means a field within a field."""
        name = name.replace(".", "-")
        self._uses[name] += 1
        uses = self._uses[name]
        return name if uses == 1 else self._unique(f"{name}~{uses}")

    def _text(self, field: FormField, style: Style, box: Size, scale: float) -> dict[str, Any]:
        own = style.faces[0]
        self._fonts.setdefault(FONT_NAME, own.font)
        operators = letter(field.value, style.faces, style.size * scale, box, style.multiline, style.centred)
        fonts = {face.name: face.font for face in style.faces} | {FONT_NAME: own.font}
        drawing = form(f"/Tx BMC q {style.colour} {operators} Q EMC".encode(), (0, 0, *box), {"/Font": fonts})
        return {
            "/FT": "/Tx",
            "/Ff": MULTILINE_FLAG if style.multiline else 0,
            "/Q": 1 if style.centred else 0,
            "/V": TextStringObject(field.value),
            "/DA": TextStringObject(f"{FONT_NAME} 0 Tf {style.colour}"),  # size 0 fits what is typed to the box
            "/AP": {"/N": self._store.add(drawing)},
        }

    def _tick_box(self, field: FormField, box: Size) -> dict[str, Any]:
        tick = f"{box.width} 0 0 {box.height} 0 0 cm 0 G 0.14 w 1 J 1 j 0.2 0.5 m 0.42 0.22 l 0.82 0.8 l S"
        looks = {
            state: self._store.add(form(operators.encode(), (0, 0, *box), {}))
            for state, operators in (("/Yes", tick), ("/Off", ""))
        }
        state = "/Off" if field.value == "/Off" else "/Yes"
        return {"/FT": "/Btn", "/V": state, "/AS": state, "/AP": {"/N": looks}}


def _in_tab_order(fields: Sequence[FormField]) -> list[FormField]:
    """As the page has them, except that numbered lines follow their numbers, and so run down their columns."""
    series: dict[str, list[FormField]] = defaultdict(list)
    for field in fields:
        series[NUMBERS_AT_END.sub("", field.name)].append(field)
    ordered = []
    for members in series.values():
        ordered += sorted(members, key=lambda field: [int(number) for number in re.findall(r"\d+", field.name)])
    return ordered


def _tip_from(name: str) -> str:
    """For a template that gives a field no title: "c1-next_xp" is "Next xp", without the sheet's own prefix."""
    own_name = name.partition("-")[2] or name
    return re.sub("[-_]+", " ", own_name).capitalize()
