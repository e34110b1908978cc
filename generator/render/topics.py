"""A chapter's panels arranged by topic: a heading, and the panels without one that follow it."""

from generator.load.panels import View, guessed_height
from generator.render.views import add_placing, bare_view, take_breaks

_SHORT = 0.6  # of a page: a topic that moves whole leaves at most this much empty
_GUTTER = 4  # mm, between tables side by side
_NEARLY_FULL = 0.7  # of the width: such tables are stretched to fill it
_LESSER = {"lesser", "level-2", "level-3"}  # the classes of a lesser heading
_ASIDES = ("example", "sidebar", "aloud")


def height_in_a_book(views: list[View], width: float) -> float:
    """A guess, in mm. A book's type is wider than a card's, and more open."""
    return 1.2 * guessed_height(views, width * 0.8)


def is_topic(view: View) -> bool:
    return bool(view["heading"]) and view["style"] not in _ASIDES


def keep_topics(views: list[View], width: float, page_height: float) -> None:
    for topic in _topics(views):
        keep = topic[0]["keep"]
        if keep is None:
            keep = height_in_a_book(topic, width) <= _SHORT * page_height
        if keep:
            add_placing(topic[0], "kept")
            for view in topic[1:]:
                add_placing(view, "kept", "follows")


def _topics(views: list[View]) -> list[list[View]]:
    topics: list[list[View]] = []
    for view in views:
        holds_topics = view["kind"] in ("row", "panels") and any(map(is_topic, view["panels"]))
        is_fresh = "new-page" in view["placing"] or view.get("alone") or view["keep"] is not None
        if not topics or is_topic(view) or holds_topics or is_fresh or topics[-1][-1].get("alone"):
            topics.append([])
        topics[-1].append(view)
    return topics


def with_tables_abreast(views: list[View], width: float) -> list[View]:
    """Narrow tables that follow one another, side by side."""
    lines: list[list[View]] = []
    for view in views:
        if lines and _is_narrow(view) and _is_narrow(lines[-1][0]) and _needs([*lines[-1], view]) <= width:
            lines[-1].append(view)
        else:
            lines.append([view])
    return [line[0] if len(line) == 1 else _row(line, width) for line in lines]


def _is_narrow(view: View) -> bool:
    return bool(view.get("needs")) and not view["style"] and set(view["placing"]) <= _LESSER


def _needs(tables: list[View]) -> float:
    return float(sum(table["needs"] for table in tables) + _GUTTER * (len(tables) - 1))


def _row(tables: list[View], width: float) -> View:
    needs = _needs(tables)
    for turn, table in enumerate(tables):
        gutter = _GUTTER if turn else 0
        table["share"] = round(100 * (table["needs"] + gutter) / needs, 2)
        if needs >= _NEARLY_FULL * width:
            table["needs"] = 0
    return bare_view(f"{tables[0]['key']}-row", "row") | {"panels": tables, "abreast": True}


def listed(views: list[View]) -> list[View]:
    """The topics that the contents and the bookmarks name."""
    topics = []
    for view in views:
        if is_topic(view) and "lesser" not in view["placing"]:
            add_placing(view, "listed")
            topics.append(view)
        elif view.get("abreast"):
            topics += listed(view["panels"])
    return topics


def runs(views: list[View], columns: int) -> list[View]:
    """The chapter in stretches of one layout. A panel that has a page to itself has no `columns`."""
    stretches: list[View] = []
    for view in views:
        wanted = 1 if view["wide"] else columns
        if view.get("alone"):
            wanted = 0
        breaks = take_breaks(view)  # within columns, WeasyPrint would start only a fresh column
        if not stretches or stretches[-1]["columns"] != wanted or breaks:
            stretches.append({"columns": wanted, "placing": breaks, "panels": []})
        stretches[-1]["panels"].append(view)
    return stretches
