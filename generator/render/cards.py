"""Cards of any size, for a foe or for anything else, and their back."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from markupsafe import Markup

from generator.engine.run import Values
from generator.errors import Problem, UserError, doubt
from generator.formula import Scope, show
from generator.load.kinds import likeness
from generator.load.names import reach
from generator.load.panels import View
from generator.load.pieces import CardSet, PieceSpec
from generator.paper import MM, Size
from generator.press import Galley
from generator.render import art
from generator.render.card_fits import LARGE, TILE, USUAL, Fitting
from generator.render.card_tiles import abridge
from generator.render.composer import Composer
from generator.render.design import Design
from generator.render.page_kind import PageKind
from generator.render.pictures import find_picture
from generator.render.piece import Piece
from generator.render.piece_view import foot_parts, piece_view
from generator.render.typeset import Typesetter
from generator.render.words import clean, dotted, unlinked
from generator.wording import Wording, counted, listing

# In mm, as card.css has them.
_MARGIN = 4.5
_SHOP_MARGIN = 5.2  # keeps the border from a blade that drifts
_TILE_MARGIN = 2
_FOOT = 2.3
_TILE_UNDER = 40  # a card with a shorter side is a tile, and has no foot
_LARGE_OVER = 100
_TICK = 2.5


def card_view(
    design: Design, composer: Composer, spec: PieceSpec, procedure: str, record: Values, width: float
) -> View:
    """With no `procedure`, the record is an element of a set, and holds that as `it`."""
    game = design.game
    scope = _scope(design, procedure, record)
    name = show(record.get("name"))

    def draw(words: str) -> str:
        if "." in words:
            return find_picture(game, words, name).html
        is_grand = bool(spec.grand and spec.grand(scope))
        if isinstance(spec, CardSet):
            return _thing(design, words or show(record.get("motif")), name, spec, width < _TILE_UNDER)
        like = likeness(game, record)
        if words.casefold() in ("", like.kind.casefold()):
            words = like.picture
        return art.foe_picture(game.spec.look.style, words, name, is_grand, clean(name))

    return piece_view(design, spec, composer, scope, draw) | {
        "panels": composer.panels(spec.panels, scope, width),
        "notes": clean(show(record.get("notes"))),
        "copy": show(record.get("copy")),
    }


def _scope(design: Design, procedure: str, record: Values) -> Scope:
    game = design.game
    if not procedure:
        scope = game.scope({**game.world.blanks, **record, "blank": False})
        return scope.bind(it=record["it"], n=record["number"])
    unset: Values = dict.fromkeys(reach(game, procedure) - game.procedure(procedure).derive.keys())
    return game.scope(unset | record | {"blank": False}, procedure)


def _thing(design: Design, motif: str, name: str, spec: CardSet, is_small: bool) -> str:
    """The first that we can draw: its motif, its name, a word of that, or its set's motif. A small one has no badge."""
    words = re.findall(r"[^\W\d]+", re.split(r"[(,]| of ", name)[0])  # the last is the thing, as in Large Sack
    for each in (motif, name, *reversed(words), spec.motif):
        word = each.strip().casefold()
        if word in art.motifs():
            return art.picture(word) if is_small else art.device(design.game.spec.look.style, name, word)
    return art.foe_picture(design.game.spec.look.style, motif, name) if motif in art.foe_words() else ""


@dataclass(frozen=True)
class CardMaker:
    """`label` names the set on the backs."""

    design: Design
    size: Size
    spec: PieceSpec
    procedure: str
    seed: str
    title: str
    label: str = ""
    _abridged: list[str] = field(default_factory=list)

    @cached_property
    def kind(self) -> PageKind:
        margin = _SHOP_MARGIN if self.design.printer.bleed("cards") else _MARGIN
        if self._is_tile:
            margin = _TILE_MARGIN
        return PageKind(
            "cards", lambda _: self.size, margin, ("card.css",), largest_batch=63, is_cut_out=True, printed_as="cards"
        )

    @cached_property
    def _is_tile(self) -> bool:
        return round(min(self.size) / MM, 1) < _TILE_UNDER

    @cached_property
    def _fitting(self) -> Fitting:
        printer = self.design.printer
        height = self.size.height / MM
        room = self.kind.area(printer)["height"]
        if self._is_tile:
            return Fitting(self.design.fonts, TILE, self.kind.width(printer), room, height)
        sizes = LARGE if height > _LARGE_OVER else USUAL
        return Fitting(self.design.fonts, sizes, self.kind.width(printer), room - _FOOT, height)

    def card(self, record: Values, owner: str = "") -> Piece:
        """`owner` is the character who has the thing."""
        game = self.design.game
        name = show(record.get("name"))
        number = record["number"]
        numbered = f"{game.labels['number']} {number}"
        called = f"{name[:60]} ({numbered})"
        fitting = self._fitting
        composer = Composer(game, self.seed, tick_size=_TICK, cell_padding=2)
        try:
            view = card_view(self.design, composer, self.spec, self.procedure, record, fitting.width)
        except UserError as error:
            raise error.about(called) from None
        view |= self._foot(numbered) | {"event": dotted(owner, self.title), "is_tile": self._is_tile}
        if self._is_tile and abridge(view, fitting):
            self._abridged.append(name)
        view["name_size"] = round(fitting.name_size(view) / MM, 2)
        is_foe = not (isinstance(self.spec, CardSet) or self.spec.portrait or record.get("image"))
        remedy = Wording("shorten its text, or choose a larger {size}")
        return Piece(
            called,
            unlinked(self.design.render(self.kind, "card.html", card=view)),
            fitting.fits(view, is_foe),
            if_runs_on=doubt(f"{called} does not fit one card, and runs on", remedy, kind="overflow", subject=name),
            bookmark=(1, f"{number}. {name}"),
            number=number if isinstance(number, int) else None,
            subject=name,
            running_head=f"{_cut_short(clean(name), fitting.width)} {view['copy']}".strip(),
        )

    def back(self) -> Piece:
        game = self.design.game
        printer = self.design.printer
        style = game.spec.look.style
        picture = art.back(style, game.title)
        word = game.labels["back"]
        whole = ""
        if isinstance(self.spec, CardSet):
            word = self.label
            if self.spec.motif:
                picture = art.emblem(style, self.spec.motif, game.title, boss=True)
            if self.spec.back_picture:
                whole = game.file(self.spec.back_picture, self.spec.place("back_picture")).as_uri()
        values = {"art": Markup(picture), "word": clean(word), "whole": whole, "bleed": self.kind.bleed(printer)}
        html = self.design.render(self.kind, "back.html", **values)
        return Piece(game.labels["back"], html, ("", "tight", "tight wordless"), must_fit=True)

    def galley(self, setter: Typesetter, pieces: Iterable[Piece], about: int, title: str, backs: bool) -> Galley:
        galley = setter.galley(self.kind, pieces, about, title)
        setter.notices += self._notices(setter.notices)
        if backs or self.design.printer.layout == "fold":
            return replace(galley, backs=setter.single(self.kind, self.back()))
        return galley

    def html(self, setter: Typesetter, pieces: Iterable[Piece], title: str, backs: bool) -> str:
        html = setter.html(self.kind, pieces, title, self.back() if backs else None)
        setter.notices += self._notices(setter.notices)
        return html

    def _notices(self, known: list[Problem]) -> list[Problem]:
        if not self._abridged or any(each.kind == "abridged" for each in known):
            return []
        names = listing([name[:40] for name in dict.fromkeys(self._abridged)][:3])
        cause = f"text that has no room was left off {counted(len(self._abridged), 'tile')}, such as {names}"
        return [doubt(cause, Wording("for all of it, choose a larger {size}"), kind="abridged")]

    def _foot(self, numbered: str) -> View:
        """One that is too long for its line loses the game's title, and then goes below the text."""
        title, *rest = foot_parts(self.design, self.seed)
        for foot in (dotted(title, *rest, numbered), dotted(*rest, numbered)):
            with_sequel = f"{foot} {self.design.game.labels['continued']}"
            if self._is_tile or self.design.fonts.width(with_sequel, "label", 6) < self._fitting.width:
                return {"foot": foot, "long_foot": ""}
        return {"foot": numbered, "long_foot": dotted(*rest)}


def _cut_short(name: str, width: float) -> str:
    """To one line above a card's later parts."""
    letters = int(width / 2.2)
    return name if len(name) <= letters else name[: letters - 1].rstrip() + "…"
