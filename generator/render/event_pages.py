"""The pages that only an event has: table signs, the master lists and the page for the copy room."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from markupsafe import Markup

from generator.render import art
from generator.render.design import Design
from generator.render.page_kind import SHEETS, PageKind
from generator.render.piece import Piece
from generator.render.words import clean, dotted

# A sign is drawn at a sheet's size and enlarged by the press, so that it can share the sheets' batches.
TABLES = replace(SHEETS, stylesheets=(*SHEETS.stylesheets, "event/sign.css"))
LISTS = PageKind("lists", lambda printer: printer.sheet, 14, ("event/lists.css",), largest_batch=8)

_NAMES_A_PAGE = 40
_TABLES_A_PAGE = 16
_SIGN_EDGE = 6  # mm around a sign's frame, before it is enlarged
_LEAST_ENLARGEMENT = 1.29  # from half of Letter
_EM_A_LETTER = 0.62  # a generous width for a letter of a display face
_NARROWER_TEXT = 1.2  # how many more letters of the text face go in a line
_POINTS_A_MM = 72 / 25.4


class Sign(NamedTuple):
    table: str
    slot: str
    scenario: str
    referee: str
    levels: Sequence[int]


class Listed(NamedTuple):
    """A line of the list by name."""

    player: str
    slot: str
    table: str
    game: str
    character: str
    number: int


class Seated(NamedTuple):
    """A line of the list by slot."""

    slot: str
    table: str
    game: str
    referee: str
    players: Sequence[str]
    spares: int


class ToCopy(NamedTuple):
    """A line of the copy room's page. `sheets` are the pieces of paper for all its copies."""

    file: str
    paper: str
    sides: str
    finish: str
    copies: int
    sheets: int


@dataclass(frozen=True)
class EventPages:
    design: Design
    title: str

    def sign(self, sign: Sign) -> Piece:
        """A tent: folded across the middle, it shows a face to each side of the room."""
        game = self.design.game
        face = self._face()
        room = face["width"] - 2 * art.frame_margin("sheet") - 8
        name = self._bare(sign.table)
        is_short = len(name) <= 3
        about = dotted(sign.slot, self._levels(sign.levels))
        facts = dotted(sign.scenario, f"{game.labels['run_by']}: {sign.referee}" if sign.referee else "")
        html = self.design.render(
            TABLES,
            "event/sign.html",
            face=face,
            frame="",
            title=_fitted(dotted(self.title), room, 9),
            heading=_fitted(clean(game.title), room, 25),
            table=_fitted(clean(name), room * 0.6, 140) if is_short else _fitted(clean(name), room, 80),
            is_short=is_short,
            about=_fitted(about, room, 21),
            facts=_fitted(facts, room * _NARROWER_TEXT, 13),
        )
        called = dotted(f"{game.labels['table']} {name}", sign.slot)
        return Piece(f"the sign of {called[:60]}", html, bookmark=(1, called), fresh=True, summary=True)

    def sign_frame(self) -> Piece:
        """It takes longer to draw than a sheet, so it is drawn once, and the press lays it beneath each sign."""
        face = self._face()
        frame = Markup(art.frame(self.design.game.spec.look.style, face["width"], face["height"]))
        return Piece("the signs' frame", self.design.render(TABLES, "event/sign.html", face=face, frame=frame))

    def _face(self) -> dict[str, float]:
        page = TABLES.measures(self.design.printer)
        edge = max(_SIGN_EDGE, self.design.printer.margin / _LEAST_ENLARGEMENT + 0.5)
        fold = page["height"] / 2
        return {"edge": edge, "width": page["width"] - 2 * edge, "height": fold - 2 * edge, "fold": fold}

    def by_name(self, lines: Sequence[Listed]) -> Iterator[Piece]:
        labels = self.design.game.labels
        shown = {"slot": any(line.slot for line in lines), "game": len({line.game for line in lines}) > 1}
        for start in range(0, len(lines), _NAMES_A_PAGE):
            rows = [
                _cleaned(line._replace(table=self._bare(line.table))) for line in lines[start : start + _NAMES_A_PAGE]
            ]
            yield self._list("names", labels["by_name"], is_first=not start, rows=rows, shown=shown)

    def by_slot(self, slots: Sequence[Sequence[Seated]]) -> Iterator[Piece]:
        """Each slot starts a page, to be put up by itself."""
        label = self.design.game.labels["by_slot"]
        for lines in slots:
            for start in range(0, len(lines), _TABLES_A_PAGE):
                rows = [
                    _cleaned(line._replace(table=self._bare(line.table)))
                    for line in lines[start : start + _TABLES_A_PAGE]
                ]
                yield self._list("slots", dotted(label, lines[0].slot), is_first=not start, rows=rows)

    def copy_room(self, lines: Sequence[ToCopy], totals: Sequence[tuple[str, int]], changes: ToCopy | None) -> Piece:
        values = {"rows": [_cleaned(line) for line in lines], "totals": totals, "changes": changes}
        return self._list("copy-room", self.design.game.labels["copy_room"], is_first=True, **values)

    def _list(self, template: str, heading: str, is_first: bool, **values: object) -> Piece:
        html = self.design.render(LISTS, f"event/{template}.html", heading=heading, kicker=clean(self.title), **values)
        bookmark = (1, heading) if is_first else None
        return Piece(heading[:60], html, ("", "tight"), bookmark=bookmark, summary=True, subject=heading)

    def _bare(self, table: str) -> str:
        """Without the word "Table", which the page supplies."""
        word, _, rest = table.partition(" ")
        return rest if rest and word.casefold() in ("table", self.design.game.labels["table"].casefold()) else table

    def _levels(self, levels: Sequence[int]) -> str:
        span = str(levels[0]) if len(levels) == 1 else f"{levels[0]}–{levels[-1]}"
        return f"{self.design.game.labels['level']} {span}"


def _fitted(text: str, width: float, largest: float) -> dict[str, object]:
    """The text, and the size in points at which it goes on one line of this many mm."""
    size = width * _POINTS_A_MM / (_EM_A_LETTER * max(1, len(text)))
    return {"text": text, "size": round(min(largest, size), 1)}


def _cleaned(line: Listed | Seated | ToCopy) -> dict[str, object]:
    cells: dict[str, object] = {}
    for name, value in line._asdict().items():
        if isinstance(value, list):
            value = ", ".join(value)
        cells[name] = clean(value) if isinstance(value, str) else value
    return cells
