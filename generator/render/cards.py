"""Cards of any size, for the records of any procedure, and their back."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil

from markupsafe import Markup

from generator.engine.run import Values
from generator.errors import UserError, doubt
from generator.formula import show
from generator.load.names import reach
from generator.load.panels import View, guessed_height
from generator.load.pieces import PieceSpec
from generator.paper import MM, Size
from generator.render import art
from generator.render.composer import Composer
from generator.render.design import Design
from generator.render.page_kind import PageKind
from generator.render.piece import RUNS_ON, Piece
from generator.render.words import clean, dotted, unlinked
from generator.wording import Wording

_TICK = 2.5  # mm
_MARGIN = 4  # mm, or less on a small card
# The emblem's height in hundredths of the card's, from the largest. Past these it moves beside the name.
_EMBLEMS = (40, 34, 28, 22, 17)
_ROOM_FOR_LARGE = 8
_SMALLER = ("beside", "beside tight", f"beside tight {RUNS_ON}")


def card_view(
    design: Design, composer: Composer, spec: PieceSpec, procedure: str, record: Values, width: float
) -> View:
    """With no `procedure`, the record has only its own values, as a table's row does."""
    game = design.game
    unset: Values = {}
    if procedure:
        unset = dict.fromkeys(reach(game, procedure) - game.procedure(procedure).derive.keys())
    scope = game.scope(unset | record | {"blank": False}, procedure)

    def draw(kind: str) -> str:
        grand = bool(spec.grand and spec.grand(scope))
        return art.emblem(game.spec.look.style, kind.casefold(), show(record.get("name")), grand)

    view = design.view(spec, composer, scope, width, draw)
    return view | {"notes": clean(show(record.get("notes"))), "copy": show(record.get("copy"))}


@dataclass(frozen=True)
class CardMaker:
    design: Design
    size: Size
    spec: PieceSpec
    procedure: str
    seed: str
    title: str

    @cached_property
    def kind(self) -> PageKind:
        margin = min(_MARGIN, round(min(self.size) / MM / 12, 1))
        return PageKind(
            "cards", lambda _: self.size, margin, ("card.css",), largest_batch=63, is_cut_out=True, printed_as="cards"
        )

    def card(self, record: Values) -> Piece:
        game = self.design.game
        name = show(record.get("name"))
        number = record["number"]
        numbered = f"{game.labels['number']} {number}"
        called = f"{name[:60]} ({numbered})"
        width = self.kind.width(self.design.printer)
        composer = Composer(game, self.seed, tick_size=_TICK, cell_padding=1)
        try:
            view = card_view(self.design, composer, self.spec, self.procedure, record, width)
        except UserError as error:
            raise error.about(called) from None
        view["foot"] = dotted(game.title, f"{game.labels['seed']} {self.seed}", numbered)
        view["event"] = clean(self.title)
        remedy = Wording("shorten its text, or choose a larger {size}")
        return Piece(
            called,
            unlinked(self.design.render(self.kind, "card.html", card=view)),
            self._fits(view, width),
            if_runs_on=doubt(f"{called} does not fit one card, and runs on", remedy, kind="overflow", subject=name),
            bookmark=(1, f"{number}. {name}"),
            number=number if isinstance(number, int) else None,
            subject=name,
            running_head=f"{_cut_short(clean(name), width)} {view['copy']}".strip(),
        )

    def back(self) -> Piece:
        game = self.design.game
        picture = Markup(art.back(game.spec.look.style, game.title))
        html = self.design.render(self.kind, "back.html", art=picture)
        return Piece(game.labels["back"], html, ("", "tight"), must_fit=True)

    def _fits(self, view: View, width: float) -> list[str]:
        """From the largest emblem that is likely to fit, so that most cards need only one layout."""
        room = 100 * (1 - _guessed_height(view, width) / (self.size.height / MM))
        fits = [f"emblem-{size}" for size in _EMBLEMS if size <= room]
        if room >= _ROOM_FOR_LARGE:
            fits.append("beside large")
        return [*fits, *_SMALLER]


def _cut_short(name: str, width: float) -> str:
    """To one line above a card's later parts."""
    letters = int(width / 2)
    return name if len(name) <= letters else name[: letters - 1].rstrip() + "…"


def _guessed_height(view: View, width: float) -> float:
    """Of a card without its emblem, in mm."""

    def lines(key: str, letter_width: float = 1.2) -> int:
        return ceil(len(Markup(view[key]).striptags()) * letter_width / width)

    head = 3 * lines("kicker", 1.4) + 5 * lines("title", 2.4) + 3.3 * lines("subtitle")
    tail = 3.3 * (lines("blurb") + lines("notes") + min(1, lines("event")))
    return 12.5 + head + tail + guessed_height(view["panels"], width)
