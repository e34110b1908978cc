"""An adventure's two sides, and the players' map.

The front holds all that is used in play at once: the map and every room. WeasyPrint is slow to balance columns, so
the rooms are shared out here by their guessed heights, and the map takes the height that is left.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise
from math import ceil

from markupsafe import Markup

from generator.engine.run import Values
from generator.errors import UserError, doubt
from generator.formula import Row, Scope, Text, show
from generator.load.adventure import ROOM, SITE
from generator.load.game import Game
from generator.load.names import reach
from generator.load.panels import View
from generator.paper import MM
from generator.render.composer import Composer
from generator.render.design import Design
from generator.render.maps import MapView
from generator.render.page_kind import PageKind
from generator.render.piece import Piece
from generator.render.words import clean, dotted, unlinked
from generator.sites.site import RoomFight, Site
from generator.wording import Wording

ADVENTURE = PageKind("adventure", lambda printer: printer.sheet, 9, ("adventure.css",))
PLAYERS = PageKind("players", lambda printer: printer.sheet.turned, 12, ("adventure.css",))

_COLUMNS = 3
_GUTTER = 4  # mm
_HEADER = 17  # mm, with the gaps between the parts of the front
_ROOM_HEADING = 6.5  # mm, likewise
_LEGEND_ENTRY = 17  # mm across
_LEGEND_LINE = 4.3  # mm
_TAG = re.compile("<[^>]*>")
_LETTER = 0.405  # the mean width of a letter, as a share of the type's size
_LEADING = 1.14
# Sizes of type in points, each with the least side of a map's square, in mm, that makes it worth its space.
_SIZES = ((10.5, 6.5), (10, 6.0), (9.5, 5.6), (9, 4.7), (8.5, 3.9))
_FITS = ("", "tight", "tight map-90", "tight map-75")  # should the guesses prove short


def referee(design: Design, site: Site, seed: str, event: str) -> Piece:
    game = design.game
    composer = Composer(game, seed)
    area = ADVENTURE.area(design.printer)
    width = ADVENTURE.width(design.printer)
    lists: Values = {"rooms": [Row(room) for room in site.rooms], "foes": [Row(foe) for foe in site.foes]}
    scope = game.scope(_blanks(game, SITE, site) | site.story | lists)
    intro = _texts(composer, game.spec.adventure.intro, scope)
    rooms = [room_view(composer, site, room) for room in site.rooms]
    plan = MapView(game, site.plan, seed)
    setting, on_front, map_height = _arrangement(plan, intro, rooms, width, area["height"])
    party = _filled(game.labels["adventure_for"], count=str(site.party_size), level=str(site.level))
    added = game.labels["adventure_added"] if game.spec.adventure.origin == "added" else ""
    html = design.render(
        ADVENTURE,
        "adventure.html",
        title=clean(show(site.story.get("title"))),
        kicker=dotted(game.title, clean(event), f"{game.labels['adventure']} {party}"),
        size=setting.size,
        runs_in=setting.runs_in,
        intro=intro,
        map=plan.within(width, map_height),
        front=setting.columns(rooms[:on_front]),
        overleaf=setting.columns(rooms[on_front:]),
        panels=composer.panels(game.spec.adventure.back, scope, width),
        caveat=_caveat(game, site),
        foot=dotted(game.spec.credit, added, f"{game.labels['seed']} {clean(seed)}"),
    )
    remedy = Wording("shorten its texts in the save, or ask for fewer {rooms}")
    too_long = doubt("the adventure does not fit one piece of paper, and runs on", remedy, kind="overflow")
    return Piece("the adventure", unlinked(html), _FITS, pages=2, runs_on_loose=True, if_runs_on=too_long)


def players(design: Design, site: Site, seed: str) -> Piece:
    area = PLAYERS.area(design.printer)
    view = MapView(design.game, site.plan, seed, secrets=False).within(area["width"], area["height"] - 34)
    title = clean(show(site.story.get("place") or site.story.get("title")))
    return Piece("the players' map", design.render(PLAYERS, "players-map.html", title=title, map=view))


def _blanks(game: Game, procedure: str, site: Site) -> Values:
    """So that a line deleted from the save prints as nothing."""
    return dict.fromkeys(reach(game, procedure)) | {"level": site.level}


def _texts(composer: Composer, texts: Mapping[str, Text], scope: Scope) -> list[Markup]:
    return [composer.inline(text, scope) for name, text in texts.items() if scope.record.values.get(name)]


def room_view(composer: Composer, site: Site, room: Values) -> View:
    game = composer.game
    spec = game.spec.adventure
    number = int(show(room["number"]))
    scope = game.scope(_blanks(game, ROOM, site) | room | {"site": Row(site.story)})
    try:
        seen, met, hidden = (_texts(composer, texts, scope) for texts in (spec.seen, spec.met, spec.hidden))
    except UserError as error:
        raise error.about(f"room {number}") from None
    if fight := site.fights.get(number):
        met = [_foes(fight, site.killers), *met, _odds(fight, game.labels)]
    return {
        "number": number,
        "name": clean(show(room.get("name"))),
        "seen": Markup(" ").join(seen),
        "met": Markup(" ").join(met),
        "hidden": hidden,
    }


def _foes(fight: RoomFight, killers: Sequence[str]) -> Markup:
    names = []
    for name, count in fight.foes.items():
        marked = f"{name}†" if name in killers else name
        names.append(f"{marked}\u00a0×{count}" if count > 1 else marked)
    return Markup("<b>{}.</b>").format(clean(", ".join(names)))


def _odds(fight: RoomFight, labels: Mapping[str, str]) -> Markup:
    if not fight.odds:
        return Markup()
    odds = _filled(labels["odds"], win=_percent(fight.odds.win), death=_percent(fight.odds.any_death))
    return Markup("<i>{}: {}.</i>").format(labels[fight.odds.grade], odds)


def _caveat(game: Game, site: Site) -> str:
    sentences = [game.labels["adventure_reading"]]
    if game.spec.fight.leaves_out:
        sentences.append(_filled(game.labels["adventure_odds"], things=game.spec.fight.leaves_out))
    if site.killers:
        sentences.append(_filled(game.labels["adventure_killers"], foes=", ".join(site.killers)))
    return clean(" ".join(sentences))


def _percent(chance: float) -> str:
    """To the nearest 5, which is as much as the samples show, and never a certainty."""
    rounded = 5 * round(chance * 20)
    return {0: "<5%", 100: ">95%"}.get(rounded, f"{rounded}%")


def _filled(label: str, **values: str) -> str:
    for name, value in values.items():
        label = label.replace(f"{{{name}}}", value)
    return label


def _arrangement(
    plan: MapView, intro: Sequence[Markup], rooms: Sequence[View], width: float, height: float
) -> tuple["_Type", int, float]:
    """The type, how many rooms go on the front, and the map's height."""
    legend = ceil(len(plan.drawing.key) * _LEGEND_ENTRY / width) * _LEGEND_LINE
    choices = [(size, square, len(rooms)) for size, square in _SIZES]
    choices += [(*_SIZES[-1], count) for count in range(len(rooms) - 1, -1, -1)]
    for size, least_square, count in choices:
        setting = _Type(size, width)
        above = max((setting.height(text, width / len(intro) - _GUTTER) for text in intro), default=0)
        below = max(map(setting.column_height, setting.columns(rooms[:count])), default=0)
        left = height - _HEADER - legend - above - below
        if plan.square(width, left) >= min(least_square, plan.square(width, height / 2)):
            return setting, count, left
    return _Type(_SIZES[-1][0], width), 0, height / 2


class _Type:
    """Type of `size` points, in columns across `width` mm."""

    def __init__(self, size: float, width: float) -> None:
        self.size = size
        self.runs_in = size == _SIZES[-1][0]  # whether a room's secrets share a paragraph
        self.column = (width - _GUTTER * (_COLUMNS - 1)) / _COLUMNS

    def height(self, text: Markup, width: float) -> float:
        letters = len(_TAG.sub("", text))
        in_a_line = width * MM / (self.size * _LETTER)
        return ceil(letters / in_a_line) * self.size * _LEADING / MM

    def column_height(self, rooms: Sequence[View]) -> float:
        height = 0.0
        for room in rooms:
            height += _ROOM_HEADING + sum(self.height(room[part], self.column) for part in ("seen", "met"))
            hidden = [Markup(" ").join(room["hidden"])] if self.runs_in else room["hidden"]
            height += sum(self.height(text, self.column - 2) for text in hidden)
        return height

    def columns(self, rooms: Sequence[View]) -> list[Sequence[View]]:
        """In order, cut where the tallest column is shortest."""
        if len(rooms) <= _COLUMNS:
            return [[room] for room in rooms]
        ways = []
        for cuts in combinations(range(1, len(rooms)), _COLUMNS - 1):
            ways.append([rooms[start:end] for start, end in pairwise((0, *cuts, len(rooms)))])
        return min(ways, key=lambda columns: max(map(self.column_height, columns)))
