"""What the command says. Results go to standard output, and all else to standard error."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import click

import generator as rp
from generator.wording import counted

_MOST_RUNNING_ON = 3  # sheets that are named, of a pack of veterans


def say(message: object) -> None:
    click.echo(message, err=True)


def tell(problems: Sequence[rp.Problem]) -> None:
    """The doubts come last, where the eye falls."""
    doubts = [problem for problem in problems if problem.severity != "note"]
    notes = [problem for problem in problems if problem.severity == "note"]
    running_on = [problem for problem in notes if problem.kind == "overflow"]
    unsaid = set(running_on[_MOST_RUNNING_ON:])
    for problem in notes:
        if problem not in unsaid:
            say(f"note: {problem}")
    if unsaid:
        say(f"note: {counted(len(unsaid), 'more sheet runs', 'more sheets run')} on in the same way")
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
