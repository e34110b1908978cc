"""What the command says. Results go to standard output, and all else to standard error."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import click

import generator as rp
from generator.wording import counted


def say(message: object) -> None:
    click.echo(message, err=True)


def tell(problems: Iterable[rp.Problem]) -> None:
    """The doubts come last, where the eye falls."""
    doubts = []
    for problem in problems:
        if problem.severity == "note":
            say(f"note: {problem}")
        else:
            doubts.append(problem)
    for problem in doubts:
        say(f"{click.style('CHECK:', fg='yellow', bold=True)} {problem}")


def report(written: Iterable[rp.Written]) -> None:
    for each in written:
        click.echo(each.path)
        if each.pages:
            say(f"  {counted(each.pages, 'page')}. {each.advice}")
        elif each.advice:
            say(f"  {each.advice}")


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
