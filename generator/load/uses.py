"""Panels that `use` a chapter's panel."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from generator.errors import Problem, UserError, doubt, suggest
from generator.load.markdown.document import SUFFIXES
from generator.load.panels import holder_keys, panel_kinds
from generator.load.reader import Map, Scalar, map_at, maps_in, scalar_at, walk

PANEL_KINDS = tuple(panel_kinds())
HOLDERS = tuple(holder_keys())
CUT = "cut"  # where `moved` says that a key has gone
HANDOUTS = ("quick_rules", "mini", "screen")
_PAGE_BREAKS = ("new_page", "starts")  # which belong to a panel's place in its chapter
_MOST_REPEATED = 100_000  # keys and values that `use` may copy
_OF_A_WHOLE_SECTION = ("when", "area")


class _Use(NamedTuple):
    holder: Map
    key: str
    panel: Map
    wanted: Scalar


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
                raise _too_much(wanted)
            copied = {name: value for name, value in found[0].items() if name not in _PAGE_BREAKS}
            holder[key] = map_at(panel.place, {**copied, **panel})
    _bring_whole_sections(uses, in_chapters, _MOST_REPEATED - repeated)


def _bring_whole_sections(uses: Sequence[_Use], in_chapters: Sequence[Map], allowance: int) -> None:
    """A Markdown section with a table or a box in it is several panels, and its heading's key means them all."""
    rests = _rests_of_sections(in_chapters)
    named = {(id(use.holder), use.wanted) for use in uses}
    for holder, key, panel, wanted in uses:
        rest = rests.get(wanted, {})
        if not rest or any((id(holder), part) in named for part in rest):
            continue  # where its parts are named one by one, that is what is wanted
        allowance -= sum(1 for part in rest.values() for _ in walk(part))
        if allowance < 0:
            raise _too_much(wanted)
        shared = {name: value for name, value in panel.items() if name in _OF_A_WHOLE_SECTION}
        later = list(holder)[list(holder).index(key) + 1 :]
        for part_key, part in rest.items():
            copied = {name: value for name, value in part.items() if name not in _PAGE_BREAKS}
            holder.setdefault(scalar_at(panel.place, f"{key}_{part_key}"), map_at(panel.place, copied | shared))
        for each in later:
            holder[each] = holder.pop(each)


def _rests_of_sections(holders: Iterable[Map]) -> dict[str, dict[str, Map]]:
    """By the key of a Markdown heading, the later panels of its section, which are KEY_2, KEY_3 and so on."""
    rests: dict[str, dict[str, Map]] = {}
    for holder in holders:
        for key, panel in holder.items():
            stem, _, number = key.rpartition("_")
            if isinstance(panel, Map) and number.isdecimal() and stem in holder and _carries_on(panel):
                rests.setdefault(stem, {})[key] = panel
    return rests


def _carries_on(panel: Map) -> bool:
    """A second section of the same name has a heading of its own, and is no box."""
    is_markdown = panel.place.file.lower().endswith(SUFFIXES)
    return is_markdown and ("heading" not in panel or "style" in panel)


def _too_much(wanted: Scalar) -> UserError:
    cause = f"`use` repeats more than the limit of {_MOST_REPEATED:,} keys and values"
    return UserError(cause, "repeat less", wanted.place)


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


def _uses(holders: Iterable[Map]) -> Iterator[_Use]:
    for holder in holders:
        for key, panel in holder.items():
            if isinstance(panel, Map) and isinstance(wanted := panel.get("use"), Scalar):
                yield _Use(holder, key, panel, wanted)
