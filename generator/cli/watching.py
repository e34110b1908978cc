"""Building again whenever the game or an input file is saved."""

import re
from collections.abc import Callable
from pathlib import Path

import click
import watchfiles

from generator.errors import UserError
from generator.load.game import game_folder
from generator.load.merge import is_save

_ASSETS = (".svg", ".png", ".jpg", ".jpeg", ".ttf", ".otf")


def watch(build: Callable[[], None], game: str, inputs: list[Path]) -> None:
    files = {path.resolve() for path in inputs}
    folder = game_folder(game).resolve()

    def matters(change: object, name: str) -> bool:
        path = Path(name)
        if path in files or not path.is_relative_to(folder):
            return path in files
        if any(part.startswith(".") or part == "output" for part in path.relative_to(folder).parts):
            return False
        if re.fullmatch(r"(\d+-(front|back)|back)\.png", path.name):  # the png layout's own
            return False
        if path.suffix in (".yaml", ".yml"):
            return not (path.is_file() and is_save(path))
        return path.parent.name == "templates" or path.suffix in _ASSETS

    # Its first, empty, result comes once it is listening, so a save during the first build is not missed.
    roots = {folder, *(path.parent for path in files if path.parent.is_dir())}
    built = False
    for changes in watchfiles.watch(*roots, watch_filter=matters, yield_on_timeout=True, rust_timeout=200):
        if changes or not built:
            built = True
            try:
                build()
            except UserError as error:
                click.echo(error, err=True)
            click.echo("Watching for changes; Ctrl-C stops.", err=True)
