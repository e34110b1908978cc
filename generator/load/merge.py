"""Many files into one tree: a folder's own, then house rules over their game, then panels that `use` others."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from generator import limits
from generator.errors import Place, Problem, UserError, suggest
from generator.files import CONTENT, is_save, read_text
from generator.load.pages import Panel
from generator.load.reader import Map, Node, Scalar, Seq, is_empty, map_at, salvage_yaml, walk
from generator.load.rules import Step, named
from generator.load.spec import FORMAT

__all__ = ["expand_uses", "game_files", "is_save", "read_game", "shipped_games"]
_SPLIT = ("labels", "options", "values", "tables", "procedures", "chapters")
_HANDOUTS = ("quick_rules", "mini", "screen")
_KINDS = {"steps": Step.KINDS, **dict.fromkeys(("panels", "row", *_HANDOUTS), (*Panel.KINDS, "use"))}
_MOST_REPEATED = 100_000  # keys and values that `use` may copy


def shipped_games() -> list[str]:
    return sorted(folder.name for folder in CONTENT.iterdir() if (folder / "game.yaml").is_file())


def read_game(folder: Path, problems: list[Problem], depth: int = 0) -> tuple[Map, list[Path]]:
    """The merged tree, and the folders that it came from, the game's own first."""
    tree = _read_folder(folder, problems)
    base = tree.get("extends")
    if not isinstance(base, Scalar) or not base:
        return tree, [folder]
    subfolders = {str(each.relative_to(folder)): each for each in _folders(folder) if each != folder}
    known = subfolders | {name: CONTENT / name for name in shipped_games()}
    if (base_folder := known.get(str(Path(base)))) is None:
        raise UserError(f"there is no game or subfolder '{base}'", suggest(base, known), base.place)
    if depth >= limits.NESTING:
        raise UserError(f"`extends` goes deeper than the limit of {limits.NESTING}", "flatten it", base.place)
    below, folders = read_game(base_folder, problems, depth + 1)
    return _overlay(below, tree, "", problems), [folder, *folders]


def _entries(folder: Path) -> list[Path]:
    return sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))


def _folders(folder: Path, depth: int = 0) -> Iterator[Path]:
    """A folder comes before those within it, since one of its files may name a subfolder to leave out."""
    if depth > limits.NESTING:
        raise UserError(f"lies deeper than the limit of {limits.NESTING} folders", "move it up", Place(str(folder)))
    yield folder
    for entry in _entries(folder):
        if entry.is_dir() and not entry.is_symlink() and entry.name not in ("templates", "output"):
            yield from _folders(entry, depth + 1)


def _yaml_files(folder: Path) -> Iterator[Path]:
    entries = (entry for each in _folders(folder) for entry in _entries(each))
    return (entry for entry in entries if entry.suffix.lower() in (".yaml", ".yml") and entry.is_file())


def game_files(folder: Path) -> list[Path]:
    paths = list(islice((path for path in _yaml_files(folder) if not is_save(path)), limits.GAME_FILES + 1))
    if len(paths) > limits.GAME_FILES or sum(path.stat().st_size for path in paths) > limits.FILE_BYTES:
        cause = f"holds more than the limit of {limits.GAME_FILES} YAML files or 10 MB of them"
        raise UserError(cause, "give the game a folder of its own", Place(str(folder)))
    return paths


def _read_folder(folder: Path, problems: list[Problem]) -> Map:
    paths = game_files(folder)
    tree, is_whole = map_at(Place(str(paths[0]), 1, 1) if paths else Place(str(folder))), True
    for path in paths:
        if isinstance(base := tree.get("extends"), Scalar) and base and folder / base in path.parents:
            continue
        try:
            if not path.resolve().is_relative_to(folder.resolve()):
                raise UserError("is a link out of the game's folder", "copy the file in", Place(str(path)))
            file, slips = salvage_yaml(read_text(path), str(path))
            if file is None:
                raise UserError.of(slips)
            problems += slips
            _join(tree, file, problems)
        except UserError as error:
            problems += error.problems
            is_whole = False
    if not is_whole:
        raise UserError.of(problems)  # checking the rest would only report what these files define
    version = tree.get("format")
    if version is None:
        remedy = f"add `format: {FORMAT}` to one file, or start a game with `rulepress new`"
        raise UserError("no file of this folder says that it is a game", remedy, tree.place)
    if isinstance(version, Scalar) and version.isdecimal() and version != str(FORMAT):
        raise UserError(f"this game has format {version}, and we read {FORMAT}", "upgrade rulepress", version.place)
    return tree


def _join(tree: Map, file: Node, problems: list[Problem], top: bool = True) -> None:
    if not isinstance(file, Map):
        raise UserError("this file holds no keys", "start it with one such as `tables:`", file.place)
    for key, node in file.items():
        earlier = tree.get(key)
        if is_empty(node) and earlier is not None:
            continue
        if earlier is None or is_empty(earlier):
            tree[key] = node
        elif top and key in _SPLIT and isinstance(earlier, Map) and isinstance(node, Map):
            _join(earlier, node, problems, top=False)
        elif not (top and key == "format" and node == earlier):
            cause = f"'{key}' is defined twice, first at {earlier.place}"
            problems.append(Problem(cause, "rename or remove one", _place(key, node)))


def _place(key: str, node: Node) -> Place:
    return key.place if isinstance(key, Scalar) else node.place


def _overlay(base: Map, changes: Map, section: str, problems: list[Problem]) -> Map:
    entries = dict(base)
    for key, change in changes.items():
        orders = _orders(change, key)
        if orders.get("remove", "").lower() in ("true", "yes"):
            if entries.pop(key, None) is None:
                problems.append(Problem(f"there is no '{key}' to remove", suggest(key, base), change.place))
            continue
        if isinstance(change, Map):
            change = map_at(change.place, {name: node for name, node in change.items() if name not in orders})
        entries[key] = _changed(entries.get(key), change, key, section, problems)
        if (after := orders.get("after")) is None:
            continue
        order = [name for name in entries if name != key]
        if after in order:
            order.insert(order.index(after) + 1, key)
            entries = {name: entries[name] for name in order}
        else:
            problems.append(Problem(f"there is no '{after}' to come after", suggest(after, order), after.place))
    return map_at(changes.place, entries)


def _orders(change: Node, key: str) -> dict[str, Scalar]:
    """Its `remove` and `after`, unless the author's own names are due there."""
    if not isinstance(change, Map):
        return {}
    words = ("remove",) if key in ("set", "add", "write", "with", "derive", "values") else ("remove", "after")
    return {word: order for word in words if isinstance(order := change.get(word), Scalar)}


def _changed(old: Node | None, change: Node, key: str, section: str, problems: list[Problem]) -> Node:
    if isinstance(old, Map | Seq) and is_empty(change):
        return old
    if isinstance(old, Seq) and isinstance(change, Seq) and key == "rows":
        earlier = _by_name(old)
        rows = Seq(_overlay(earlier, _by_name(change, earlier), key, problems).values())
        rows.place = change.place
        return rows
    if isinstance(old, Map) and isinstance(change, Map):
        is_new_kind = any(kind in change and kind not in old for kind in _KINDS.get(section, ()))
        return change if is_new_kind else _overlay(old, change, key, problems)
    if isinstance(old, Scalar) and isinstance(change, Map) and not change:
        return old  # it was only moved
    return change


def _by_name(rows: Seq, earlier: Iterable[str] = ()) -> Map:
    """A name in other letter case is the `earlier` row's."""
    keyed, spellings = map_at(rows.place), {name.casefold(): name for name in earlier}
    for row in map(named, rows):
        name = row.get("name") if isinstance(row, Map) else None
        key = spellings.get(name.casefold(), name) if isinstance(name, Scalar) else None
        keyed[str(row.place) if key is None or key in keyed else key] = row
    return keyed


def _inner(node: Node | None, *keys: str) -> list[Map]:
    """The mappings under these keys, or under all."""
    values = [node.get(key) for key in keys or node] if isinstance(node, Map) else []
    return [value for value in values if isinstance(value, Map)]


def _panel_holders(owners: Iterable[Map], keys: Sequence[str] = ("panels", "row")) -> Iterator[Map]:
    """Each mapping of panels within the owners, outermost first."""
    for holder in (holder for owner in owners for holder in _inner(owner, *keys)):
        yield holder
        yield from _panel_holders(_inner(holder))


def expand_uses(tree: Map, problems: list[Problem]) -> None:
    """Replace each panel that says `use: KEY` by the chapters' panel of that key."""
    in_chapters = list(_panel_holders(_inner(tree.get("chapters"))))
    elsewhere = [*_panel_holders(_inner(tree, "sheet", "card", "referee")), *_panel_holders([tree], _HANDOUTS)]
    originals: dict[str, list[Map]] = {}
    for holder in in_chapters:
        for key, panel in holder.items():
            if isinstance(panel, Map) and "use" not in panel:
                originals.setdefault(key, []).append(panel)
    uses = [
        (holder, key, panel, wanted)
        for holder in (*in_chapters, *elsewhere)
        for key, panel in holder.items()
        if isinstance(panel, Map) and isinstance(wanted := panel.get("use"), Scalar)
    ]
    repeated = 0
    containers = {id(holder) for holder, *_ in uses}
    for holder, key, panel, wanted in uses:
        found = originals.get(wanted, [])
        if not found:
            problems.append(Problem(f"no chapter has a panel '{wanted}'", suggest(wanted, originals), wanted.place))
        elif len(found) > 1:
            problems.append(Problem(f"{len(found)} panels have the key '{wanted}'", "rename one", wanted.place))
        elif any(id(inner) in containers for inner in _panel_holders(found)):
            problems.append(Problem(f"'{wanted}' holds a `use` itself", "use its panels one by one", wanted.place))
        elif (repeated := repeated + sum(1 for _ in walk(found[0]))) > _MOST_REPEATED:
            cause = f"`use` repeats more than the limit of {_MOST_REPEATED:,} keys and values"
            raise UserError(cause, "repeat less", wanted.place)
        else:
            holder[key] = map_at(panel.place, {**found[0], **panel})
