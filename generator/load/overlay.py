"""One tree laid over another, as house rules are over their game."""

from collections.abc import Iterable
from difflib import get_close_matches

from generator.errors import Problem, doubt, suggest
from generator.load.reader import Map, Node, Scalar, Seq, is_empty, map_at, seq_at
from generator.load.rules import named
from generator.load.steps import Step
from generator.load.uses import HANDOUTS, HOLDERS, PANEL_KINDS

_OWN_NAMES = ("set", "add", "write", "with", "derive", "values")  # under these, `after` is the author's word


def overlay(base: Map, changes: Map, problems: list[Problem], section: str = "") -> Map:
    """`section` is the key that both lie under."""
    entries = dict(base)
    for key, change in changes.items():
        if is_removal(change):
            if entries.pop(key, None) is None:
                problems.append(Problem(f"there is no '{key}' to remove", suggest(key, base), change.place))
            continue
        orders = orders_in(change, key)
        if isinstance(change, Map):
            change = map_at(change.place, {name: node for name, node in change.items() if name not in orders})
        if key not in base and (slip := _misspelt(key, change, base, section)):
            problems.append(slip)
            if slip.severity == "error":
                continue
        entries[key] = _changed(entries.get(key), change, key, section, problems)
        if "after" in orders:
            entries = _placed(entries, key, orders["after"], problems)
    return map_at(changes.place, entries)


def orders_in(change: Node, key: str) -> dict[str, Scalar]:
    """Its `remove` and `after`."""
    if not isinstance(change, Map):
        return {}
    words = ("remove",) if key in _OWN_NAMES else ("remove", "after")
    return {word: order for word in words if isinstance(order := change.get(word), Scalar)}


def is_removal(change: Node) -> bool:
    return orders_in(change, "").get("remove", "").lower() in ("true", "yes")


def kinds_under(section: str) -> tuple[str, ...]:
    """The keys that say what an entry of this section is."""
    if section == "steps":
        return Step.KINDS
    if section in (*HOLDERS, *HANDOUTS):
        return (*PANEL_KINDS, "use")
    return ()


def _misspelt(key: str, change: Node, base: Map, section: str) -> Problem | None:
    """A new step or panel that does nothing was meant to change an old one."""
    kinds = kinds_under(section)
    if not kinds or not isinstance(change, Map) or any(kind in change for kind in kinds):
        return None
    place = key.place if isinstance(key, Scalar) else change.place
    if section == "steps":
        return Problem(f"there is no step '{key}' to change", suggest(key, base), place)
    if not get_close_matches(key, base):
        return None
    cause = f"there is no panel '{key}' to change"
    if "heading" in change:  # which may stand alone
        return doubt(f"{cause}, so this adds a bare heading", suggest(key, base), place, kind="misspelt")
    return Problem(cause, suggest(key, base), place)


def _placed(entries: dict[str, Node], key: str, after: Scalar, problems: list[Problem]) -> dict[str, Node]:
    order = [name for name in entries if name != key]
    if after not in order:
        problems.append(Problem(f"there is no '{after}' to come after", suggest(after, order), after.place))
        return entries
    order.insert(order.index(after) + 1, key)
    return {name: entries[name] for name in order}


def _changed(old: Node | None, change: Node, key: str, section: str, problems: list[Problem]) -> Node:
    if isinstance(old, Map | Seq) and is_empty(change):
        return old
    if isinstance(old, Seq) and isinstance(change, Seq) and key == "rows":
        earlier = _by_name(old)
        rows = overlay(earlier, _by_name(change, earlier), problems, key)
        return seq_at(change.place, rows.values())
    if isinstance(old, Map) and isinstance(change, Map):
        is_new_kind = any(kind in change and kind not in old for kind in kinds_under(section))
        return change if is_new_kind else overlay(old, change, problems, key)
    if isinstance(old, Scalar) and isinstance(change, Map) and not change:
        return old  # it was only moved
    return change


def _by_name(rows: Seq, earlier: Iterable[str] = ()) -> Map:
    """A name in other letter case is the `earlier` row's."""
    keyed = map_at(rows.place)
    spellings = {name.casefold(): name for name in earlier}
    for row in map(named, rows):
        name = row.get("name") if isinstance(row, Map) else None
        key = spellings.get(name.casefold(), name) if isinstance(name, Scalar) else None
        if key is None or key in keyed:
            key = str(row.place)  # it is kept, for the table's own checks to refuse
        keyed[key] = row
    return keyed
