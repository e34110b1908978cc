"""The commands for those who write games, and the page in the browser."""

import click

import generator as rp
from generator.cli import options
from generator.cli.building import progress_bar, say


@click.command()
@options.game
def check(game: str, options: dict[str, str]) -> None:
    """Report every problem in a game: its YAML, its rules and its pages."""
    with progress_bar() as progress:
        problems = rp.check(game, options, progress=progress)
    if problems:
        say(rp.UserError.of(problems))
        say(f"{len(problems)} problem{'s' * (len(problems) > 1)}.")
        raise SystemExit(1)
    click.echo(f"{game}: no problems found.")


COMMANDS = (check,)
