"""The rules on paper: the zine, the pocket book and the referee's screen."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import TYPE_CHECKING
from urllib.parse import quote

from markupsafe import Markup

from generator import limits
from generator.engine.foes import from_row
from generator.errors import UserError
from generator.formula import Row, Scope, show
from generator.load.pages import Panel
from generator.press import Galley
from generator.render import art
from generator.render.cards import card_view
from generator.render.design import Design
from generator.render.layout import Piece
from generator.render.panels import Composer, View
from generator.render.sheets import sheet_view
from generator.render.words import clean, unlinked

if TYPE_CHECKING:
    from generator.render.typeset import Typesetter

_POCKET_PAGES = 8
_POCKET_FITS = ("roomy", "whole-panels", "", "tight")
_SCREEN_COLUMNS = 3


@dataclass
class _BookComposer(Composer):
    """Adds what only books have: stat blocks, sheets, anchors and an index. Only a `chapter` has anchors."""

    design: Design = field(kw_only=True)
    chapter: str = field(default="", init=False)
    anchors: set[str] = field(default_factory=set, init=False)
    terms: dict[str, dict[str, str]] = field(default_factory=lambda: defaultdict(dict), init=False)

    def anchor(self, key: str, terms: Sequence[str]) -> str:
        """A new anchor, named for the key if none has been. A term is indexed once in each chapter."""
        if not self.chapter:
            return ""
        anchor = f"at-{quote(key)}"
        anchor = f"{anchor}--{len(self.anchors)}" if anchor in self.anchors else anchor
        self.anchors.add(anchor)
        for term in filter(None, map(clean, terms)):
            self.terms[term[0].upper() + term[1:]].setdefault(self.chapter, anchor)
        return anchor

    def panel(self, key: str, panel: Panel, scope: Scope, width: float, outer_origin: str) -> View | None:
        view = super().panel(key, panel, scope.having({}), width, outer_origin)
        if view:
            is_topic = view["style"] != "example" and bool(panel.index or "index" not in panel.model_fields_set)
            view["anchor"] = self.anchor(key, [view["heading"].striptags() * is_topic, *panel.index])
            for line in (line for row in view["rows"] for line in row if line) if view["kind"] == "table" else ():
                if line["term"]:
                    line["anchor"] = self.anchor("-row", [line["term"]])
        return view

    def _foes(self, panel: Panel, scope: Scope, width: float, origin: str) -> View | None:
        blocks = []
        for row in (inner["it"] for inner in self.each(panel.foes, scope)):
            entry = from_row(self.game, row)
            view = card_view(self.design, self, entry.make(self.game, f"{self.seed}/{entry.name}"), width - 18)
            own = show(row.facts.get("origin", origin)) if isinstance(row, Row) else origin
            blocks.append(view | {"mark": own if own != origin else "", "anchor": self.anchor("-foe", [entry.name])})
        return {"foes": blocks}

    def _sheet(self, panel: Panel, scope: Scope, width: float, origin: str) -> View | None:
        if not self.chapter:
            raise UserError("a `sheet` panel belongs in a chapter", "move it there")
        if panel.sheet == "blank":
            scope = self.game.scope({"blank": True}, "character")
        elif "level" not in scope.record.values:
            scope = self.sample("character", "sheet")
        return {"sheet": sheet_view(self.design, scope.having({"player": "", "table": ""}), self.seed)}


def zine(design: Design, keys: Sequence[str], seed: str, title: str) -> Piece:
    game, width = design.game, design.width("zine")
    look = game.spec.look
    composer = _BookComposer(game, seed, pages=limits.ZINE_PAGES, design=design)
    composer.anchors = {f"at-{quote(key)}" for key in game.spec.chapters}
    chapters = []
    for key in keys:
        chapter, composer.chapter = game.spec.chapters[key], key
        panels = composer.panels(chapter.panels, game.scope(), width, chapter.origin)
        chapters.append(
            {
                "key": key,
                "anchor": f"at-{quote(key)}",
                "title": composer.inline(chapter.title, game.scope()),
                "mark": chapter.origin * (chapter.origin != "source"),
                "new_page": chapter.new_page,
                "panels": panels,
                "sections": [each for each in panels if each["heading"] and each["style"] != "example"],
                "ornament": Markup(art.ornament(look.style, f"{seed}/{key}")),
            }
        )
    composer.chapter = ""
    terms = sorted(composer.terms.items(), key=lambda entry: entry[0].casefold())
    html = design.render(
        "zine.html",
        event=clean(title),
        cover=design.picture(look.cover, game.title) if look.cover else Markup(art.cover(look.style, seed)),
        chapters=chapters,
        index=[
            [{"term": term, "anchors": list(anchors.values())} for term, anchors in entries]
            for _, entries in groupby(terms, key=lambda entry: entry[0][0].casefold())
        ],
        quick_rules=composer.panels(game.spec.quick_rules, game.scope(), width),
        ornament=Markup(art.ornament(look.style, seed)),
    )
    return Piece("the zine", unlinked(html), ("", "tight"), pages=None, most_pages=limits.ZINE_PAGES)


def notes(design: Design, kind: str) -> Piece:
    return Piece(design.game.labels["notes"], design.render("notes.html", kind=kind))


def pocket(setter: "Typesetter", seed: str, title: str, heading: str) -> Galley:
    design = setter.design
    game = design.game
    composer = _BookComposer(game, seed, tick_size=2.6, design=design)
    panels = composer.panels(game.spec.mini or game.spec.quick_rules, game.scope(), design.width("mini"))
    picture = Markup(art.back(game.spec.look.style, game.title))
    html = unlinked(design.render("mini.html", panels=panels, art=picture, event=clean(title)))
    book = Piece("the pocket book (`mini`)", html, _POCKET_FITS, pages=_POCKET_PAGES, must_fit=True)
    galley = setter.galley("mini", [book], 1, heading)
    padding = _POCKET_PAGES - setter.pages
    return replace(
        galley, files=[*galley.files, *([setter.single("mini", notes(design, "mini"))] * padding if padding else [])]
    )


def screen(design: Design, seed: str, title: str) -> Piece:
    game = design.game
    composer = _BookComposer(game, seed, design=design)
    width = design.width("screen") / _SCREEN_COLUMNS - 4
    panels = composer.panels(game.spec.screen or game.spec.quick_rules, game.scope(), width)
    html = unlinked(design.render("screen.html", panels=panels, event=clean(title)))
    return Piece("the referee's screen (`screen`)", html, ("", "tight"), reports_spill=True)
