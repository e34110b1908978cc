"""Many files into one tree: a folder's own, the files that they name, then house rules over their game."""

from collections.abc import Callable, Collection, Iterator
from itertools import islice
from pathlib import Path

from generator import limits
from generator.errors import Place, Problem, UserError, suggest
from generator.files import CONTENT, is_save, read_text
from generator.load.markdown.chapters import read_chapter_files
from generator.load.moves import check_moves, follow_moves
from generator.load.overlay import overlay
from generator.load.reader import Map, Node, Scalar, Seq, is_empty, map_at, salvage_yaml
from generator.load.sources import Sources
from generator.load.spec import FORMAT
from generator.load.table_files import read_table_files

_SPLIT = ("labels", "options", "values", "tables", "procedures", "chapters", "moved")
# Each fills in a folder's tree from the files that it names, before it is laid over the game that it extends (or None).
_FILE_READERS: tuple[Callable[[Map, Map | None, Sources, list[Problem]], None], ...] = (
    read_table_files,
    read_chapter_files,
)


def shipped_games() -> list[str]:
    return sorted(folder.name for folder in CONTENT.iterdir() if (folder / "game.yaml").is_file())


def read_game(folder: Path, problems: list[Problem], above: tuple[Path, ...] = ()) -> tuple[Map, list[Path]]:
    """The merged tree, and the folders that it came from, the game's own first. `above` are those that extend it."""
    tree = _read_folder(folder, problems)
    below = None
    folders: list[Path] = []
    if isinstance(base := tree.get("extends"), Scalar) and base:
        if len(above) >= limits.NESTING:
            raise UserError(f"`extends` goes deeper than the limit of {limits.NESTING}", "flatten it", base.place)
        below, folders = read_game(_base_folder(folder, base), problems, (*above, folder))
        tree = follow_moves(below, tree, problems)
    sources = Sources(folder, above[0] if above else folder)
    for read_files in _FILE_READERS:
        read_files(tree, below, sources, problems)
    merged = tree if below is None else overlay(below, tree, problems)
    check_moves(merged, tree, problems)
    return merged, [folder, *folders]


def _base_folder(folder: Path, base: Scalar) -> Path:
    known = {str(each.relative_to(folder)): each for each in _folders(folder) if each != folder}
    known |= {name: CONTENT / name for name in shipped_games()}
    if str(Path(base)) not in known:
        raise UserError(f"there is no game or subfolder '{base}'", suggest(base, known), base.place)
    return known[str(Path(base))]


def _entries(folder: Path) -> list[Path]:
    return sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))


def _folders(folder: Path, ignored: Collection[Path] = (), depth: int = 0) -> Iterator[Path]:
    """A folder comes before those within it, since one of its files may name a subfolder to leave out."""
    if depth > limits.NESTING:
        raise UserError(f"lies deeper than the limit of {limits.NESTING} folders", "move it up", Place(str(folder)))
    yield folder
    for entry in _entries(folder):
        if entry.name in ("templates", "output") or entry in ignored:
            continue
        if entry.is_dir() and not entry.is_symlink():
            yield from _folders(entry, ignored, depth + 1)


def yaml_files(folder: Path, ignored: Collection[Path] = ()) -> Iterator[Path]:
    for each in _folders(folder, ignored):
        for entry in _entries(each):
            if entry.suffix.lower() in (".yaml", ".yml") and entry.is_file() and entry not in ignored:
                yield entry


def _ignored(folder: Path) -> set[Path]:
    """What game.yaml says is no part of the game, such as the settings of a web site in the same folder."""
    path = folder / "game.yaml"
    if not path.is_file() or not path.resolve().is_relative_to(folder.resolve()):
        return set()
    text = read_text(path)
    tree = salvage_yaml(text, str(path))[0] if "ignore" in text else None
    names = tree.get("ignore") if isinstance(tree, Map) else None
    if not isinstance(names, Seq):
        return set()
    return {folder / name for name in names if isinstance(name, Scalar)}


def game_files(folder: Path) -> list[Path]:
    found = (path for path in yaml_files(folder, _ignored(folder)) if not is_save(path))
    paths = list(islice(found, limits.GAME_FILES + 1))
    if len(paths) > limits.GAME_FILES or sum(path.stat().st_size for path in paths) > limits.FILE_BYTES:
        cause = f"holds more than the limit of {limits.GAME_FILES} YAML files or 10 MB of them"
        raise UserError(cause, "give the game a folder of its own", Place(str(folder)))
    return paths


def _read_folder(folder: Path, problems: list[Problem]) -> Map:
    paths = game_files(folder)
    tree = map_at(Place(str(paths[0]), 1, 1) if paths else Place(str(folder)))
    is_whole = True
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
            place = key.place if isinstance(key, Scalar) else node.place
            problems.append(Problem(cause, "rename or remove one", place))
