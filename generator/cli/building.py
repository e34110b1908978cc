"""What the printing commands share: make the job, write it, and say how to print it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

import generator as rp
from generator.cli.options import all_cores, take_printer
from generator.files import replacing
from generator.render import workers

_PIECES_A_WORKER = 50


def say(message: object) -> None:
    click.echo(message, err=True)


def report(written: Iterable[rp.Written]) -> None:
    for each in written:
        click.echo(each.path)
        say(f"  {each.pages} page{'s' * (each.pages > 1)}. {each.advice}" if each.pages else f"  {each.advice}")


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    import rich.console
    import rich.progress

    with rich.progress.Progress(console=rich.console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Reading", total=None)
        yield lambda doing, done, total: bar.update(task, description=doing, completed=done, total=total)


class Build:
    """One command's job. What is left of `arguments` once the shared options are taken goes to the API's function."""

    def __init__(self, product: str | Callable[..., Any], arguments: dict[str, Any], rolls: bool = False) -> None:
        self.product, self.arguments, self.rolls = product, arguments, rolls
        self.printer, self.jobs = take_printer(arguments), arguments.pop("jobs") or all_cores()
        self.game, self.options, self.output = (arguments.pop(key) for key in ("game", "options", "output"))
        self.as_json, self.as_html = arguments.pop("as_json", False), arguments.pop("html", False)
        self.force, self.watches = arguments.pop("force"), arguments.pop("watch")
        self.inputs = [path for key in ("roster", "file") if (path := arguments.get(key))]

    def run(self) -> None:
        if self.as_json and self.as_html:
            raise click.UsageError("give --json or --html, not both")
        if self.watches and (self.arguments.get("reroll") or len(self.inputs) > 1):
            raise click.UsageError("--watch would change the save at each build; update it first, then watch it")
        if self.jobs > 1 and not self.as_json:
            workers.warm_up(min(self.jobs, 1 + (self.arguments.get("count") or 0) // _PIECES_A_WORKER))
        if self.watches:
            from generator.cli.watching import watch

            watch(self._once, self.game, self.inputs)
        else:
            self._once()

    def _once(self) -> None:
        make = getattr(rp, self.product) if isinstance(self.product, str) else self.product
        job = None
        try:
            with progress_bar() as progress:
                game = rp.load_game(self.game, self.options)
                job = make(game, **self.arguments, **({"progress": progress} if self.rolls else {}))
                if self.as_json or self.as_html:
                    text = job.json() if self.as_json else job.html(self.printer, jobs=self.jobs)
                else:
                    written = job.write(self.output, self.printer, jobs=self.jobs, force=self.force, progress=progress)
        finally:
            for notice in job.notices if job else ():
                say(f"note: {notice}")
        if self.rolls and self.arguments["seed"] is None:
            say(f"seed: {job.seed}")
            if not (self.product == "pack" and self.arguments["file"]):  # a saved pack has its own
                self.arguments["seed"] = job.seed
        if self.as_json or self.as_html:
            self._write_text(text, job)
        else:
            report(written)
            self.force = True  # under --watch, the save there is now this command's own

    def _write_text(self, text: str, job: rp.Job) -> None:
        if self.output == "-" or (self.as_json and not self.output):
            click.echo(text)
        else:
            path = Path(self.output or job.default_path().with_suffix(".html"))
            if path.suffix in (".yaml", ".yml") or any(path.exists() and path.samefile(each) for each in self.inputs):
                raise rp.UserError(f"{path} is an input or a save", "choose another output path")
            with replacing(path) as draft:
                draft.write_text(text + "\n", encoding="utf-8")
            click.echo(path)
        for each in job.update_save():
            say(f"{each.path}\n  {each.advice}")
