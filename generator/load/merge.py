"""Many files into one tree: a folder's own, then house rules over their game, then panels that `use` others."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from generator import limits
from generator.errors import Place, Problem, UserError, suggest
from generator.files import CONTENT
from generator.load.pages import FORMAT, Panel
from generator.load.reader import Map, Node, Scalar, Seq, read_yaml
from generator.load.rules import Step, named

_SPLIT = ("labels", "options", "values", "tables", "procedures", "chapters")
_PANEL_HOLDERS = ("panels", "row", "quick_rules", "mini", "screen")
_KINDS = {"steps": Step.KINDS, **dict.fromkeys(_PANEL_HOLDERS, (*Panel.KINDS, "use"))}


def shipped_games() -> list[str]:
    return sorted(folder.name for folder in CONTENT.iterdir() if (folder / "game.yaml").is_file())


def read_game(folder: Path, problems: list[Problem], depth: int = 0) -> tuple[Map, list[Path]]:
    """The merged tree, and the folders that it came from, the game's own first."""
    tree = _read_folder(folder, problems)
    base = tree.get("extends")
    if not isinstance(base, Scalar):
        return tree, [folder]
    base_folder = CONTENT / base if base in shipped_games() else folder / base
    if (
        folder.resolve() not in base_folder.resolve().parents and base not in shipped_games()
    ) or not base_folder.is_dir():
        raise UserError(f"there is no game or subfolder '{base}'", suggest(base, shipped_games()), base.place)
    if depth >= limits.NESTING:
        raise UserError(f"`extends` goes deeper than the limit of {limits.NESTING}", "flatten it", base.place)
    below, folders = read_game(base_folder, problems, depth + 1)
    return _overlay(below, tree, "", problems), [folder, *folders]


def _yaml_files(folder: Path) -> Iterator[Path]:
    """The folder's own files first, since one of them may name a subfolder to leave out."""
    entries = sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))
    yield from (entry for entry in entries if entry.suffix.lower() in (".yaml", ".yml") and entry.is_file())
    for entry in entries:
        if entry.is_dir() and not entry.is_symlink() and entry.name not in ("templates", "output"):
            yield from _yaml_files(entry)


def is_save(path: Path) -> bool:
    with path.open("rb") as file:
        return b"\nseed:" in b"\n" + file.read(2000).replace(b"\0", b"")


def game_files(folder: Path) -> list[Path]:
    paths = list(islice((path for path in _yaml_files(folder) if not is_save(path)), limits.GAME_FILES + 1))
    if len(paths) > limits.GAME_FILES or sum(path.stat().st_size for path in paths) > limits.FILE_BYTES:
        cause = f"holds more than the limit of {limits.GAME_FILES} YAML files or 10 MB of them"
        raise UserError(cause, "give the game a folder of its own", Place(str(folder)))
    return paths


def _read_folder(folder: Path, problems: list[Problem]) -> Map:
    paths = game_files(folder)
    tree, unread = Map(), list[Problem]()
    tree.place = Place(str(paths[0]), 1, 1) if paths else Place(str(folder))
    for path in paths:
        if isinstance(base := tree.get("extends"), Scalar) and base and folder / base in path.parents:
            continue
        try:
            if not path.resolve().is_relative_to(folder.resolve()):
                raise UserError("is a link out of the game's folder", "copy the file in", Place(str(path)))
            _join(tree, read_yaml(path), problems)
        except UserError as error:
            unread += error.problems
    if unread:
        raise UserError.of(problems + unread)  # checking the rest would only report what these files define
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
        if earlier is None:
            tree[key] = node
        elif top and key in _SPLIT and isinstance(earlier, Map) and isinstance(node, Map):
            _join(earlier, node, problems, top=False)
        elif not (top and key == "format" and node == earlier):
            cause = f"'{key}' is defined twice, first at {earlier.place}"
            problems.append(Problem(cause, "rename or remove one", _place(key, node)))


def _place(key: str, node: Node) -> Place:
    return key.place if isinstance(key, Scalar) else node.place


def _like(node: Map, entries: dict[str, Node]) -> Map:
    copy = Map(entries)
    copy.place = node.place
    return copy


def _overlay(base: Map, changes: Map, section: str, problems: list[Problem]) -> Map:
    entries = dict(base)
    for key, change in changes.items():
        after = None
        if isinstance(change, Map):
            after = change.get("after")
            if str(change.get("remove", "")).lower() in ("true", "yes"):
                if entries.pop(key, None) is None:
                    problems.append(Problem(f"there is no '{key}' to remove", suggest(key, base), change.place))
                continue
            change = _like(change, {name: node for name, node in change.items() if name not in ("after", "remove")})
        entries[key] = _changed(entries.get(key), change, key, section, problems)
        if isinstance(after, Scalar) and after in entries.keys() - {key}:
            order = [name for name in entries if name != key]
            order.insert(order.index(after) + 1, key)
            entries = {name: entries[name] for name in order}
        elif after is not None:
            problems.append(Problem(f"there is no '{after}' to come after", suggest(str(after), base), after.place))
    return _like(changes, entries)


def _changed(old: Node | None, change: Node, key: str, section: str, problems: list[Problem]) -> Node:
    if isinstance(old, Seq) and isinstance(change, Seq) and key == "rows":
        rows = Seq(_overlay(_by_name(old), _by_name(change), key, problems).values())
        rows.place = change.place
        return rows
    if isinstance(old, Map) and isinstance(change, Map):
        new_kind = any(kind in change and kind not in old for kind in _KINDS.get(section, ()))
        return change if new_kind else _overlay(old, change, key, problems)
    return change


def _by_name(rows: Seq) -> Map:
    keyed = Map()
    keyed.place = rows.place
    for row in map(named, rows):
        name = row.get("name") if isinstance(row, Map) else None
        keyed[name if isinstance(name, Scalar) and name not in keyed else str(row.place)] = row
    return keyed


def _panel_holders(node: Node | None, key: str = "") -> Iterator[Map]:
    """Each mapping of panels below the node, outermost first."""
    if isinstance(node, Map):
        if key in _PANEL_HOLDERS:
            yield node
        for name, child in list(node.items()):
            if name not in ("tables", "procedures"):
                yield from _panel_holders(child, "" if key in _PANEL_HOLDERS else name)


def expand_uses(tree: Map, problems: list[Problem]) -> None:
    """Replace each panel that says `use: KEY` by the chapters' panel of that key."""
    originals: dict[str, list[Map]] = {}
    for holder in _panel_holders(tree.get("chapters")):
        for key, panel in holder.items():
            if isinstance(panel, Map) and "use" not in panel:
                originals.setdefault(key, []).append(panel)
    uses = [
        (holder, key, panel, wanted)
        for holder in _panel_holders(tree)
        for key, panel in holder.items()
        if isinstance(panel, Map) and isinstance(wanted := panel.get("use"), Scalar)
    ]
    containers = {id(holder) for holder, *_ in uses}
    for holder, key, panel, wanted in uses:
        found = originals.get(wanted, [])
        if not found:
            problems.append(Problem(f"no chapter has a panel '{wanted}'", suggest(wanted, originals), wanted.place))
        elif len(found) > 1:
            problems.append(Problem(f"{len(found)} panels have the key '{wanted}'", "rename one", wanted.place))
        elif any(id(inner) in containers for inner in _panel_holders(found[0])):
            problems.append(Problem(f"'{wanted}' holds a `use` itself", "use its panels one by one", wanted.place))
        else:
            holder[key] = _like(panel, {**found[0], **panel})
