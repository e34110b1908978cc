"""The commands for those who write games."""

import shlex
from pathlib import Path

import click

import generator as rp
from generator.cli.options import GAME, parameters
from generator.cli.reporting import progress_bar, say
from generator.products.catalogue import RULES
from generator.wording import counted


@click.command(params=parameters(GAME, RULES))
def check(game: str, options: dict[str, str]) -> None:
    """Report every problem in a game: its YAML, its rules and its pages."""
    with progress_bar() as progress:
        problems = rp.check(game, options, progress=progress)
    if problems:
        say(rp.UserError.of(problems))
        say(f"{counted(len(problems), 'problem')}.")
        raise SystemExit(1)
    click.echo(f"{game}: no problems found.")


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--extends", metavar="GAME", help="Start house rules for this shipped game, in place of a whole game.")
def new(folder: Path, extends: str | None) -> None:
    """Start a game of your own, or house rules, in a new or empty folder."""
    for path in rp.new(folder, extends):
        click.echo(path)
    say(f"Next: `cd {shlex.quote(str(folder))}`, edit game.yaml, then `rulepress check .` and `rulepress kit .`")


COMMANDS = (check, new)
