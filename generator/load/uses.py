"""Panels that `use` a chapter's panel."""

from collections.abc import Iterable, Iterator, Sequence

from generator.errors import Problem, UserError, doubt, suggest
from generator.load.panels import holder_keys, panel_kinds
from generator.load.reader import Map, Scalar, map_at, maps_in, scalar_at, walk

PANEL_KINDS = tuple(panel_kinds())
HOLDERS = tuple(holder_keys())
CUT = "cut"  # where `moved` says that a key has gone
HANDOUTS = ("quick_rules", "mini", "screen")
_PAGE_BREAKS = ("new_page", "starts")  # which belong to a panel's place in its chapter
_MOST_REPEATED = 100_000  # keys and values that `use` may copy


def expand_uses(tree: Map, problems: list[Problem]) -> None:
    """Replace each panel that says `use: KEY` by the chapters' panel of that key."""
    in_chapters = list(_holders(maps_in(tree.get("chapters"))))
    elsewhere = [*_holders(maps_in(tree, "sheet", "card", "referee")), *_holders([tree], HANDOUTS)]
    originals = _originals(in_chapters, tree)
    uses = list(_uses([*in_chapters, *elsewhere]))
    containers = {id(holder) for holder, *_ in uses}
    cut = {old.rpartition(".")[2] for moved in maps_in(tree, "moved") for old, new in moved.items() if new == CUT}
    repeated = 0
    for holder, key, panel, wanted in uses:
        found = originals.get(wanted, [])
        if not found and wanted in cut:
            cause = f"the game no longer has the panel '{wanted}', so it is left out here"
            problems.append(doubt(cause, "remove it", wanted.place, kind="cut"))
            holder[key] = map_at(panel.place, {"when": scalar_at(panel.place, "false")})
        elif not found:
            problems.append(Problem(f"no chapter has a panel '{wanted}'", suggest(wanted, originals), wanted.place))
        elif len(found) > 1:
            problems.append(Problem(f"{len(found)} panels have the key '{wanted}'", "rename one", wanted.place))
        elif any(id(inner) in containers for inner in _holders(found)):
            problems.append(Problem(f"'{wanted}' holds a `use` itself", "use its panels one by one", wanted.place))
        else:
            repeated += sum(1 for _ in walk(found[0]))
            if repeated > _MOST_REPEATED:
                cause = f"`use` repeats more than the limit of {_MOST_REPEATED:,} keys and values"
                raise UserError(cause, "repeat less", wanted.place)
            copied = {name: value for name, value in found[0].items() if name not in _PAGE_BREAKS}
            holder[key] = map_at(panel.place, {**copied, **panel})


def _holders(owners: Iterable[Map], keys: Sequence[str] = HOLDERS) -> Iterator[Map]:
    """Each mapping of panels within the owners, outermost first."""
    for owner in owners:
        for holder in maps_in(owner, *keys):
            yield holder
            yield from _holders(maps_in(holder))


def _originals(holders: Iterable[Map], tree: Map) -> dict[str, list[Map]]:
    """The chapters' panels by key. One that was renamed answers to its old key too."""
    originals: dict[str, list[Map]] = {}
    for holder in holders:
        for key, panel in holder.items():
            if isinstance(panel, Map) and "use" not in panel:
                originals.setdefault(key, []).append(panel)
    for moved in maps_in(tree, "moved"):
        for old, new in moved.items():
            if found := originals.get(str(new).rpartition(".")[2]):
                originals.setdefault(old.rpartition(".")[2], found)
    return originals


def _uses(holders: Iterable[Map]) -> Iterator[tuple[Map, str, Map, Scalar]]:
    for holder in holders:
        for key, panel in holder.items():
            if isinstance(panel, Map) and isinstance(wanted := panel.get("use"), Scalar):
                yield holder, key, panel, wanted
