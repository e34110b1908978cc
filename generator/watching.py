"""Hearing when a game or an input file is saved."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from threading import Event

import watchfiles

from generator import seals
from generator.files import is_save

_TEXTS = (".yaml", ".yml", ".md", ".markdown", ".txt", ".csv", ".tsv", ".xlsx", ".json", ".html", ".css")
_ASSETS = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".ttf", ".otf")


def changes(folders: Sequence[Path], inputs: Sequence[Path], stop: Event | None = None) -> Iterator[None]:
    """Yields once it is listening, so that a save during the first build is not missed, and after each change."""
    files = {path.resolve() for path in inputs if not path.is_dir()}
    roots = [path.resolve() for path in (*folders, *inputs) if path.is_dir()]

    def matters(change: object, name: str) -> bool:
        return Path(name) in files or any(_belongs(Path(name), root) for root in roots)

    def places() -> set[Path]:
        """Named one by one, since an input may lie in a home folder, or beside one that we may not read."""
        found = {path.parent for path in files} | {folder for root in roots for folder in _folders_in(root)}
        return {folder for folder in found if os.access(folder, os.R_OK | os.X_OK)}

    while watched := places():
        is_due = True
        for changed in watchfiles.watch(
            *watched, watch_filter=matters, recursive=False, yield_on_timeout=True, rust_timeout=200, stop_event=stop
        ):
            if changed or is_due:
                is_due = False
                yield
            if places() != watched:
                break
        else:
            return
    yield  # nothing can be read, which the build will say


def _folders_in(root: Path) -> Iterator[Path]:
    for folder, inner, _ in os.walk(root):
        inner[:] = [name for name in inner if not _is_passed_over(name)]
        yield Path(folder)


def _is_passed_over(name: str) -> bool:
    return name.startswith(".") or name == "output"


def _belongs(path: Path, root: Path) -> bool:
    """Whether it is a file of the user's there, and not something that a build wrote."""
    if not path.is_relative_to(root) or any(map(_is_passed_over, path.relative_to(root).parts)):
        return False
    if path.suffix.lower() not in (*_TEXTS, *_ASSETS):
        return False
    try:
        return not (is_save(path) or seals.is_sealed(path))
    except OSError:
        return True  # it was deleted
