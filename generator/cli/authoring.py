"""The commands for those who write games."""

import shlex
from pathlib import Path

import click

import generator as rp
from generator.cli.options import GAME, JOBS, cores_for, parameters
from generator.cli.reporting import progress_bar, say, tell
from generator.products.catalogue import RULES
from generator.wording import counted


@click.command(params=parameters(GAME, RULES, JOBS))
def check(game: str, options: dict[str, str], jobs: int | None) -> None:
    """Report every problem in a game: its YAML, its rules and its pages."""
    with progress_bar() as progress:
        problems = rp.check(game, options, progress=progress, jobs=cores_for(jobs))
    errors = [problem for problem in problems if problem.severity == "error"]
    doubts = [problem for problem in problems if problem.severity != "error"]
    tell(doubts)
    if errors:
        say(rp.UserError.of(errors))
        say(f"{counted(len(problems), 'problem')}.")
        raise SystemExit(1)
    if doubts:
        click.echo(f"{game}: it prints, with {counted(len(doubts), 'warning')}.")
    else:
        click.echo(f"{game}: no problems found.")


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--extends", metavar="GAME", help="Start house rules for this shipped game, in place of a whole game.")
@click.option(
    "--from", "file", metavar="FOLDER", help="Make a book of this folder of Markdown. DIR may be that folder."
)
@click.option(
    "--copy", metavar="WHAT", multiple=True, help="Copy out labels, classes, or a template such as card.html."
)
def new(folder: Path, extends: str | None, file: str | None, copy: tuple[str, ...]) -> None:
    """Start a game of your own, house rules, or a book of Markdown that you have."""
    from generator.products.new import plan, write

    start = plan(folder, extends, file, copy)
    for path in write(folder, start):
        click.echo(path)
    tell(start.problems)
    typed = shlex.quote(str(folder))
    if file:
        say(f"Next: `rulepress zine {typed}`. Its title, look and order are in {folder / 'game.yaml'}.")
    elif "game.yaml" in start.files:
        say(f"Next: `cd {typed}`, edit game.yaml, then `rulepress check .` and `rulepress kit .`")
    else:
        say("Next: edit the copy, which the game now uses.")


COMMANDS = (check, new)
