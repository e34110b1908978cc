"""What the printing commands share: make the job, write it, say how to print it, and perhaps watch for changes."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

import generator as rp
from generator.cli.options import all_cores, take_printer
from generator.files import replacing
from generator.load.game import game_folder
from generator.load.merge import is_save
from generator.products.records import Progress, chosen_seed
from generator.render import workers


def say(message: object) -> None:
    click.echo(message, err=True)


def report(written: Iterable[rp.Written]) -> None:
    for each in written:
        click.echo(each.path)
        say(f"  {each.pages} page{'s' * (each.pages > 1)}. {each.advice}" if each.pages else f"  {each.advice}")


@contextmanager
def progress_bar() -> Iterator[Progress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    import rich.console
    import rich.progress

    with rich.progress.Progress(console=rich.console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Reading", total=None)
        yield lambda doing, done, total: bar.update(task, description=doing, completed=done, total=total)


def build(make: Callable[..., Any], arguments: dict[str, Any], rolls: bool = False) -> None:
    """`make` takes the game and the command's own arguments; with `rolls`, a function for progress too."""
    printer, jobs = take_printer(arguments), arguments.pop("jobs") or all_cores()
    name, options, output = arguments.pop("game"), arguments.pop("options"), arguments.pop("output")
    as_json, as_html = arguments.pop("as_json", False), arguments.pop("html", False)
    force, watch = arguments.pop("force"), arguments.pop("watch")
    if as_json and as_html:
        raise click.UsageError("give --json or --html, not both")
    inputs = [path for key in ("roster", "file") if (path := arguments.get(key))]
    if watch and (arguments.get("reroll") or len(inputs) > 1):
        raise click.UsageError("--watch would change the save at each build; update it first, then watch it")
    if watch and rolls and not (inputs and arguments.get("file") and inputs[-1].is_file() and is_save(inputs[-1])):
        arguments["seed"] = chosen_seed(arguments["seed"])

    if jobs > 1 and not as_json:
        workers.warm_up()

    def once() -> None:
        nonlocal force
        job = None
        try:
            with progress_bar() as progress:
                job = make(rp.load(name, options), **arguments, **({"progress": progress} if rolls else {}))
                if as_json or as_html:
                    text = job.json() if as_json else job.html(printer, jobs=jobs)
                else:
                    written = job.write(output, printer, jobs=jobs, force=force, progress=progress)
        finally:
            for notice in job.notices if job else ():
                say(f"note: {notice}")
        if rolls and arguments["seed"] is None:
            say(f"seed: {job.seed}")
        if not (as_json or as_html):
            report(written)
            force = force or watch  # the save there is now this command's own
            return
        _write_text(text, output or (job.default_path().with_suffix(".html") if as_html else None), job, inputs)
        for each in job.update_save():
            say(f"{each.path}\n  {each.advice}")

    if watch:
        _watch(once, game_folder(name), inputs)
    else:
        once()


def _write_text(text: str, output: str | Path | None, job: rp.Job, inputs: list[Path]) -> None:
    if output in (None, "-"):
        click.echo(text)
        return
    path = Path(str(output))
    if path.suffix in (".yaml", ".yml") or any(path.exists() and path.samefile(each) for each in inputs):
        raise rp.UserError(f"{path} is an input or a save", "choose another output path")
    with replacing(path) as draft:
        draft.write_text(text + "\n", encoding="utf-8")
    click.echo(path)


def _watch(once: Callable[[], None], folder: Path, inputs: list[Path]) -> None:
    import watchfiles

    files = {path.resolve() for path in inputs}
    folder = folder.resolve()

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
        return path.parent.name == "templates" or path.suffix in (".svg", ".png", ".jpg", ".jpeg", ".ttf", ".otf")

    # Its first, empty, result comes once it is listening, so a save during the first build is not missed.
    roots = {folder, *(path.parent for path in files)}
    built = False
    for changes in watchfiles.watch(*roots, watch_filter=matters, yield_on_timeout=True, rust_timeout=200):
        if changes or not built:
            built = True
            try:
                once()
            except rp.UserError as error:
                say(error)
            say("Watching for changes; Ctrl-C stops.")
