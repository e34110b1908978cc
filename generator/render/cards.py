"""Foe cards and their back."""

from markupsafe import Markup

from generator.engine.run import Values
from generator.errors import UserError
from generator.formula import show
from generator.load.names import reach
from generator.paper import MM
from generator.render import art
from generator.render.design import Design
from generator.render.layout import Piece
from generator.render.panels import Composer, View
from generator.render.words import clean, unlinked

_TICK = 2.5  # mm
# The emblem's height in hundredths of the card's, from the largest. Past these it moves beside the name.
_EMBLEMS = (40, 34, 28, 22, 17)
_ROOM_FOR_LARGE = 8
_SMALLER = ("beside", "beside tight")


def card_view(design: Design, composer: Composer, record: Values, width: float, own_pictures: bool = False) -> View:
    game = design.game
    unset: Values = dict.fromkeys(reach(game, "stat_block") - game.procedure("stat_block").derive.keys())
    scope = game.scope(unset | record | {"blank": False}, "stat_block")
    name = show(record.get("name"))

    def draw(kind: str) -> str:
        grand = bool(game.spec.card.grand and game.spec.card.grand(scope))
        return art.emblem(game.spec.look.style, kind.casefold(), name, grand)

    view = design.view(game.spec.card, composer, scope, width, draw, own_pictures)
    return view | {"notes": clean(show(record.get("notes"))), "copy": show(record.get("copy"))}


def card(design: Design, record: Values, seed: str, title: str, own_pictures: bool) -> Piece:
    game, name = design.game, show(record.get("name"))
    number = f"{game.labels['number']} {record['number']}"
    composer = Composer(game, seed, tick_size=_TICK, cell_padding=1)
    try:
        view = card_view(design, composer, record, design.width("cards"), own_pictures)
    except UserError as error:
        raise error.about(f"{name[:60]} ({number})") from None
    foot = f"{game.title} · {game.labels['seed']} {seed} · {number}"
    html = design.render("card.html", card=view | {"foot": clean(foot), "event": clean(title)})
    room = 100 * (1 - _height(view, design.width("cards"), bool(title)) / (design.size("cards").height / MM))
    fits = [f"emblem-{size}" for size in _EMBLEMS if size <= room] + ["beside large"] * (room >= _ROOM_FOR_LARGE)
    return Piece(
        f"{name[:60]} ({number})", unlinked(html), (*fits, *_SMALLER), bookmark=(1, f"{record['number']}. {name}")
    )


def _height(view: View, width: float, has_event: bool) -> float:
    """A guess at a card's height without its emblem, in mm, so that most cards need only one layout."""

    def lines(html: str, letter: float) -> int:
        return -int(-len(Markup(html).striptags()) * letter // width)

    def panel(each: View) -> float:
        height = 1 + 4 * bool(each["heading"]) + sum(map(panel, each.get("panels", ())))
        height += sum(0.8 + 3.3 * lines(block, 1.2) for stack in each.get("stacks", ()) for block in stack)
        height += 4 * (len(each["rows"]) + 1) if "rows" in each else 0
        for cells in filter(None, [each.get("cells")]):
            height += max(max(7.8, 2 + sum(track["height"] for track in cell["tracks"])) for cell in cells)
        return float(height)

    head = 3 * lines(view["kicker"], 1.4) + 5 * lines(view["title"], 2.4) + 3.3 * lines(view["subtitle"], 1.2)
    rest = 3.3 * (lines(view["blurb"], 1.2) + lines(view["notes"], 1.2) + has_event)
    return 12.5 + head + rest + sum(map(panel, view["panels"]))


def back(design: Design) -> Piece:
    picture = Markup(art.back(design.game.spec.look.style, design.game.title))
    return Piece(design.game.labels["back"], design.render("back.html", art=picture), ("", "tight"), must_fit=True)
