"""A folder to start from: a small game, house rules for a shipped one, or a game round a folder of Markdown."""

import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from generator import limits
from generator.errors import Place, Problem, UserError, doubt, note, suggest
from generator.files import TEMPLATES, is_save, read_text
from generator.load.markdown.front import unprinted
from generator.load.markdown.names import Names
from generator.load.markdown.writing import escaped
from generator.load.merge import shipped_games, yaml_files
from generator.products.copies import copy_of
from generator.products.manuscripts import FoundChapter, Manuscript, files_in, read_manuscript
from generator.products.records import several
from generator.wording import Wording, counted, listing

_STARTER = TEMPLATES / "starter"
_COPIES = "rules"  # the folder for Markdown that lay outside the game's
_GAME = """\
# yaml-language-server: $schema=schema.json
format: 1
{about}
look:
  style: woodcut   # or pips, or manuscript
  colour: "#7a2418"
  spots: true      # our pictures, in the room left on a page
  # cover: cover.png
{ignore}
# The book, in order. Move, remove or add a line to change it.
chapters:
{chapters}
"""


@dataclass
class Start:
    """What is to be written, by its path within the folder, and what the user should be told."""

    files: dict[str, str | Path] = field(default_factory=dict)  # a text, or a file to copy
    problems: list[Problem] = field(default_factory=list)


def new(
    path: str | Path, extends: str | None = None, *, file: str | Path | None = None, copy: str | Sequence[str] = ()
) -> list[Path]:
    """Fill a new or empty folder, and give the files written. No file is ever replaced.

    `file` is a folder of Markdown to make the game round. `copy` names what to copy out into a game's folder.
    """
    return write(Path(path), plan(Path(path), extends, file, several(copy)))


def plan(folder: Path, extends: str | None, markdown: str | Path | None, copies: Sequence[str]) -> Start:
    from generator.load.schema import schema_text

    if extends is not None and extends not in shipped_games():
        raise UserError(f"there is no shipped game '{extends}'", suggest(extends, shipped_games()), setting="extends")
    start = Start(dict(map(copy_of, copies)))
    if copies and not (extends or markdown) and folder.is_dir() and any(yaml_files(folder)):
        return start
    if markdown:
        _round_markdown(start, folder, Path(markdown), extends)
    else:
        _refuse_unless_empty(folder)
        if extends:
            start.files["game.yaml"] = _STARTER / "house-rules" / f"{extends}.yaml"
        else:
            start.files |= {file.name: file for file in sorted((_STARTER / "game").iterdir())}
    if not (folder / "schema.json").exists():
        start.files["schema.json"] = schema_text()
    return start


def write(folder: Path, start: Start) -> list[Path]:
    paths = {folder / name: content for name, content in start.files.items()}
    for path in paths:
        if os.path.lexists(path):
            raise UserError("is there already", "move it away first; nothing was changed", Place(str(path)))
    try:
        for path, content in paths.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            data = content.read_bytes() if isinstance(content, Path) else content.encode()
            with path.open("xb") as file:
                file.write(data)
    except OSError as error:
        raise UserError(f"cannot be written ({error.strerror})", "choose another path", Place(str(folder))) from None
    return list(paths)


def _refuse_unless_empty(folder: Path) -> None:
    try:
        is_taken = folder.exists() and (not folder.is_dir() or any(folder.iterdir()))
    except OSError as error:
        raise UserError(f"cannot be read ({error.strerror})", "choose another path", Place(str(folder))) from None
    if is_taken:
        raise UserError("is not an empty folder", "choose a new name; nothing was changed", Place(str(folder)))


def _round_markdown(start: Start, folder: Path, source: Path, extends: str | None) -> None:
    """A game reads only its own folder, so Markdown that lies elsewhere is copied in."""
    if not source.is_dir():
        raise UserError("is not a folder", "give the folder that holds the Markdown", Place(str(source)), "file")
    is_within = source.resolve().is_relative_to(folder.resolve())
    if not is_within:
        _refuse_unless_empty(folder)
    manuscript = read_manuscript(source)
    within = source.resolve().relative_to(folder.resolve()) if is_within else Path(_COPIES)
    names = {path: (within / path.relative_to(source)).as_posix() for path in files_in(source)}
    ignored = _other_yaml(folder) if is_within else []
    start.files["game.yaml"] = _game_yaml(manuscript, names, ignored, extends)
    if not is_within:
        start.files |= {names[path]: path for path in _wanted(manuscript, names)}
        cause = f"a game reads only its own folder, so the Markdown is copied to {folder / _COPIES}"
        remedy = Wording("edit it there, or to print it where it is, run `rulepress new {at} {file} {at}`", at=source)
        start.problems.append(doubt(cause, remedy, kind="copy"))
    for path, reason in manuscript.left_out.items():
        start.problems.append(note(f"left out, as {reason}", "game.yaml has a line for it", Place(str(path))))
    start.problems += _front_matter_doubts(manuscript)
    titles = listing(chapter.title for chapter in manuscript.chapters)
    start.problems.append(note(f"{counted(len(manuscript.chapters), 'chapter')}: {titles}"))


def _front_matter_doubts(manuscript: Manuscript) -> list[Problem]:
    """One for the whole folder, since a site gives all its pages the same keys."""
    first_with: dict[str, Path | None] = {}
    for chapter in manuscript.chapters:
        for page in chapter.documents:
            for key in unprinted(page.front, "\n".join(page.draft.typed)):
                first_with.setdefault(key, page.path)
    if not first_with:
        return []
    key, path = next(iter(first_with.items()))
    cause = f"front matter is not printed, here or in other files: {listing(first_with)}"
    remedy = f"where the reader needs one, write {{{{ page.{key} }}}} in that file's text"
    return [doubt(cause, remedy, Place(str(path)), kind="markup")]


def _other_yaml(folder: Path) -> list[str]:
    """The files and folders that hold a site's YAML, which the game would take for its own."""
    found = [path for path in yaml_files(folder) if not is_save(path)]
    for path in found:
        if path.name == "game.yaml" or (path.parent == folder and re.search(r"(?m)^format: *1\b", read_text(path))):
            remedy = "name the Markdown in its `chapters`, as in `core: {file: core.md}`; nothing was changed"
            raise UserError("is a game already", remedy, Place(str(folder)))
    return sorted({path.relative_to(folder).parts[0] for path in found})


def _wanted(manuscript: Manuscript, files: Mapping[Path, str]) -> Iterator[Path]:
    """The Markdown, and the pictures and downloads that it names."""
    pages = {page.path for chapter in manuscript.chapters for page in chapter.documents} | manuscript.left_out.keys()
    text = unquote(" ".join(read_text(path) for path in files if path in pages)).casefold()
    for path in files:
        is_named = path.name.casefold() in text and path.suffix.lower() not in ("", ".yaml", ".yml")
        if path in pages or (is_named and path.stat().st_size <= limits.FILE_BYTES):
            yield path


def _game_yaml(manuscript: Manuscript, names: Mapping[Path, str], ignored: list[str], extends: str | None) -> str:
    about = {"extends": extends, **manuscript.about} if extends else manuscript.about
    keys = Names((), ())
    lines = []
    for turn, chapter in enumerate(manuscript.chapters):
        runs_on = turn > 0 and chapter.is_short
        lines += _chapter_lines(keys, chapter, names, runs_on)
    for path, reason in manuscript.left_out.items():
        lines.append(f"  # {keys.panel(path.stem)}: {{file: {_quoted(names[path])}}}   # left out, as {reason}")
    ignore = ""
    if ignored:
        ignore = f"\n# Their YAML is not the game's.\nignore: [{', '.join(map(_quoted, ignored))}]\n"
    return _GAME.format(
        about="\n".join(f"{key}: {_quoted(words)}" for key, words in about.items()),
        ignore=ignore,
        chapters="\n".join(lines),
    )


def _chapter_lines(keys: Names, chapter: FoundChapter, names: Mapping[Path, str], runs_on: bool) -> list[str]:
    files = [_quoted(names[page.path]) for page in chapter.documents if page.path]
    key = keys.panel(chapter.title)
    if len(files) == 1:
        more = ", new_page: false" if runs_on else ""
        return [f"  {key}: {{file: {files[0]}{more}}}"]
    title = _quoted(escaped(chapter.title))
    return [f"  {key}:", f"    title: {title}", "    file:", *(f"      - {file}" for file in files)]


def _quoted(words: str) -> str:
    is_plain = re.fullmatch(r"\w[\w ./-]*(?<! )", words)
    return words if is_plain else json.dumps(words, ensure_ascii=False)
