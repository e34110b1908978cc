"""One character sheet as data: its heading, its portrait, and its panels in their columns."""

from generator.formula import Scope, show
from generator.load.panels import Panel, View
from generator.load.pieces import SheetSpec
from generator.render import art
from generator.render.composer import Composer
from generator.render.design import Design
from generator.render.page_kind import SHEETS
from generator.render.piece_view import piece_view

# In mm, as sheet.css has them.
_LEAST_EDGE = 6
_FRAME = 6.3
_PORTRAIT = 33
_DEVICE = 22
_GUTTER = 2.5


def sheet_view(design: Design, scope: Scope, seed: str) -> View:
    game = design.game
    spec = game.spec.sheet
    values = scope.record.values
    is_blank = bool(values.get("blank"))
    composer = Composer(game, seed, is_blank)

    def draw(motif: str) -> str:
        return art.device(
            game.spec.look.style, f"{seed}/{show(values.get('number'))}/{show(values.get('name'))}", motif
        )

    view = piece_view(design, spec, composer, scope, draw)
    widths = _widths(design, spec)
    areas: dict[str, list[View]] = {}
    for area, width in widths.items():
        panels: dict[str, Panel] = {key: panel for key, panel in spec.panels.items() if (panel.area or "below") == area}
        areas[area] = composer.panels(panels, scope, width)
    return view | {
        "panels": [*areas["left"], *areas["right"], *areas["below"]],
        "areas": areas,
        "art_at": spec.art_at,
        "blank": is_blank,
        "seat": [],
        "foot": game.title,
        "fillable": False,
        "prefix": "",
    }


def _widths(design: Design, spec: SheetSpec) -> dict[str, float]:
    printer = design.printer
    whole = SHEETS.width(printer)
    if spec.frame:
        whole = SHEETS.measures(printer)["width"] - 2 * (max(SHEETS.edge(printer), _LEAST_EDGE) + _FRAME)
    picture = _PORTRAIT if spec.portrait else _DEVICE
    if spec.art_at == "centre":
        flank = (whole - picture) / 2 - _GUTTER
        return {"left": flank, "right": flank, "below": whole}
    widths = dict.fromkeys(("left", "right"), whole - picture - _GUTTER)
    return widths | {spec.art_at: picture, "below": whole}
