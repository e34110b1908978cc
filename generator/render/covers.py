"""A book's covers: our picture with the lettering set in it, or a finished one of the game's."""

from math import ceil

from markupsafe import Markup

from generator.errors import Problem, note
from generator.load.game import Game
from generator.load.panels import View
from generator.render import art
from generator.render.design import Design
from generator.render.page_kind import PageKind
from generator.render.pictures import Picture, drawn, find_picture
from generator.render.words import clean

_PAGE_LIKE = (0.6, 0.8)  # the proportions of a finished cover, from half Letter's to Letter's with some play
_LARGEST_TITLE, _SMALLEST_TITLE = 64, 15  # pt
_TITLE_LINE = 1.04 * 25.4 / 72  # mm, for each point
_TAGLINE = 10.5  # pt
_SMALL_LINE = 4.6  # mm, for a line of the tagline, the author or the event
_SLACK = 1.05  # for what measuring by the letter misses


def front(design: Design, kind: PageKind, seed: str, event: str) -> View | None:
    """None where the game has a picture of its own that is no finished cover, which is set in a frame."""
    game = design.game
    look = game.spec.look
    if look.cover:
        is_finished = look.cover_fills or assumed_finished(game)
        return _finished(design, kind, find_picture(game, look.cover, game.title)) if is_finished else None
    view = _drawn(design, kind, seed, is_front=True)
    area = view["lettering"]
    small_lines = ceil(_SLACK * design.fonts.width(game.spec.tagline, "text", _TAGLINE) / area.width)
    small_lines += len([words for words in (event, game.spec.author) if words])
    return view | {"title_size": title_size(design, area.width, area.height - _SMALL_LINE * small_lines - 1)}


def assumed_finished(game: Game) -> list[Problem]:
    """A note, if the game's cover is taken for a finished one by its shape alone."""
    look = game.spec.look
    if not look.cover or look.cover_fills is not None:
        return []
    if not _PAGE_LIKE[0] <= find_picture(game, look.cover).proportion <= _PAGE_LIKE[1]:
        return []
    cause = f"{look.cover} is shaped like a page, so it is the whole cover, with no title printed on it"
    remedy = "add `cover_fills: false` to `look` to frame it below the title, or `true` to keep it so"
    return [note(cause, remedy, look.place("cover"), kind="cover")]


def back(design: Design, kind: PageKind, seed: str) -> View:
    game = design.game
    if name := game.spec.look.back_cover:
        return _finished(design, kind, find_picture(game, name, game.spec.blurb or game.labels["back_cover"]))
    view = _drawn(design, kind, seed, is_front=False)
    return view | {"title_size": title_size(design, view["lettering"].width * 0.8, 11)}


def title_size(design: Design, width: float, height: float) -> int:
    """The largest at which the game's title fits that room with no word broken, in points."""
    words = [_SLACK * design.fonts.width(word, "display", 1, bold=True) for word in design.game.title.split()]
    space = design.fonts.width(" ", "display", 1, bold=True)
    for size in range(_LARGEST_TITLE, _SMALLEST_TITLE, -1):
        lines = 1
        used = -space
        for word in words:
            used += space + word
            if used * size > width:
                lines += 1
                used = word
        if max(words, default=0) * size <= width and lines * size * _TITLE_LINE <= height:
            return size
    return _SMALLEST_TITLE


def paragraphs(text: str) -> list[str]:
    return [clean(part.strip()) for part in text.split("\n\n") if part.strip()]


def _finished(design: Design, kind: PageKind, picture: Picture) -> View:
    return {"picture": _inset(design, kind, picture, -kind.bleed(design.printer)), "lettering": None}


def _drawn(design: Design, kind: PageKind, seed: str, is_front: bool) -> View:
    """It runs off the edge where there is bleed, and otherwise stops where the printer does."""
    page = kind.measures(design.printer)
    bleed = kind.bleed(design.printer)
    border = 0 if bleed else kind.edge(design.printer) + 0.5
    draw = art.full_cover if is_front else art.back_cover
    cover = draw(design.game.spec.look.style, seed, page["width"] - 2 * border, page["height"] - 2 * border, bleed)
    area = cover.lettering._replace(left=cover.lettering.left + border, top=cover.lettering.top + border)
    safe = kind.edge(design.printer) + 0.5
    left = max(area.left, safe)
    area = area._replace(
        left=left, width=page["width"] - 2 * left, height=min(area.height, page["height"] - safe - area.top)
    )
    return {"picture": _inset(design, kind, drawn("cover", cover.svg, 1), border - bleed), "lettering": area}


def _inset(design: Design, kind: PageKind, picture: Picture, inset: float) -> Markup:
    page = kind.measures(design.printer)
    size = f"width:{page['width'] - 2 * inset:.2f}mm;height:{page['height'] - 2 * inset:.2f}mm"
    return picture.styled(f"left:{inset:.2f}mm;top:{inset:.2f}mm;{size}")
