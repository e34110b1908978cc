"""Where a panel asks to be: on a fresh page, narrow, or beside the text."""

from math import ceil

from generator.load.panels import Panel, View, guessed_height
from generator.render.views import add_placing, grouped, take_breaks

_STEP = 5  # percent, between the widths that have a class
_TALLEST = 110  # mm, as guessed for a card. What stands beside the text cannot run on to another page.


def place(view: View, panel: Panel, percent: int, room: float) -> None:
    view["keep"] = panel.keep
    view["wide"] = panel.wide
    if panel.level > 1:
        add_placing(view, "lesser", f"level-{panel.level}")
    if panel.starts:
        add_placing(view, "new-page", f"starts-{panel.starts}")
    elif panel.new_page:
        add_placing(view, "new-page")

    if panel.floats:
        if guessed_height([view], room * percent / 100) > _TALLEST:
            return
        view["floats"] = True
        add_placing(view, f"afloat-{panel.floats}")
        if view.get("needs") and not panel.width and not panel.style:
            percent = ceil(100 * view["needs"] / room)
    if percent < 100:
        view["needs"] = 0
        add_placing(view, "narrowed", f"width-{_STEP * ceil(percent / _STEP)}")


def with_floats(views: list[View]) -> list[View]:
    """Each floating panel inside the one that it stands beside, so that no page turn parts them."""
    placed: list[View] = []
    waiting: list[View] = []
    for view in views:
        if view.get("floats"):
            waiting.append(view)
        elif waiting and not _is_fresh(view):
            placed.append(_hosting(view, waiting))
            waiting = []
        else:
            placed = [*_with_last_hosting(placed, waiting), view]
            waiting = []
    return _with_last_hosting(placed, waiting)


def _is_fresh(view: View) -> bool:
    return "new-page" in view["placing"] or bool(view.get("alone"))


def _with_last_hosting(placed: list[View], floats: list[View]) -> list[View]:
    """With nothing after them on their page, they stand beside what is before them."""
    if not floats or not placed or placed[-1].get("alone"):
        return placed + floats
    return [*placed[:-1], _hosting(placed[-1], floats)]


def _hosting(host: View, floats: list[View]) -> View:
    for view in reversed(floats):
        host = grouped(host, view)
        add_placing(host, "host", *take_breaks(view))
    return host
