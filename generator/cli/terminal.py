"""The commands that answer in the terminal."""

import json
import textwrap
from collections.abc import Iterable
from typing import Any

import click

import generator as rp
from generator.cli import options
from generator.cli.building import say


@click.command()
@options.game
@click.argument("what")
@click.option("-n", "--count", type=int, default=1, help="How many times.")
@options.seed
@click.option("--level", help="The character's level, or the party's for a foe.")
@options.where
@click.option(
    "--with", "given", multiple=True, callback=options.pairs, metavar="NAME=VALUE", help="A procedure's field."
)
@click.option("--explain", is_flag=True, help="Show every die and step.")
@click.option("--odds", is_flag=True, help="Show the exact odds of dice or a table.")
@options.as_json
def roll(game: str, options: dict[str, str], what: str, odds: bool, as_json: bool, **arguments: Any) -> None:
    """Roll a procedure (character, foe, encounter ...), a table or dice."""
    loaded = rp.load_game(game, options)
    if odds:
        _print_odds(loaded, what, as_json)
        return
    rolls = rp.roll(loaded, what, **arguments)
    if arguments["seed"] is None:
        say(f"seed: {rolls.seed}")
    text = ("\n\n" if arguments["explain"] else "\n").join(rolls.texts)
    if as_json and arguments["explain"]:
        say(text)
    click.echo(rolls.json() if as_json else text)


def _print_odds(game: "rp.Game", what: str, as_json: bool) -> None:
    from generator.formula import show

    chances = rp.odds(game, what)
    if as_json:
        results = [
            {
                "value": value if isinstance(value, int | str) else show(value),
                "chance": float(chance),
                "exact": str(chance),
            }
            for value, chance in chances.items()
        ]
        click.echo(json.dumps({"format": 1, "game": game.id, "seed": None, "results": results}, indent=2))
        return
    names, exact = (
        max(len(text(each)) for each in column) for text, column in ((show, chances), (str, chances.values()))
    )
    for value, chance in chances.items():
        bar = "#" * round(30 * chance / max(chances.values()))
        click.echo(f"{show(value):>{names}}  {chance!s:>{exact}}  {float(chance):7.2%}  {bar}")


@click.command()
@click.argument("game", required=False)
@options.as_json
def games(game: str | None, as_json: bool) -> None:
    """List the shipped games; or one game's options, tables, foes and names for --where."""
    found = [rp.describe(rp.load_game(each)) for each in ([game] if game else rp.games())]
    if as_json:
        click.echo(json.dumps(found[0] if game else found, indent=2, ensure_ascii=False))
        return
    for about in found:
        click.echo(f"{about['id']:<10} {about['title']}" + f": {about['tagline']}" * bool(about["tagline"]))
    if not game:
        return
    about = found[0]
    click.echo(about["credit"])
    _section(
        "Options (--option)",
        (f"{name}={'|'.join(each['choices'])}: {each['about']}" for name, each in about["options"].items()),
    )
    _section(
        "Procedures (roll)",
        (
            f"{name}: {each['about']}" + f" (--with {', '.join(each['fields'])})" * bool(each["fields"])
            for name, each in about["procedures"].items()
        ),
    )
    _section("Tables (roll)", [", ".join(about["tables"])])
    _section("Chapters (zine --chapters)", [", ".join(about["chapters"])])
    _section("Foes (deck --foe)", [", ".join(about["foes"])])
    _section("Wishes (columns of a --roster)", (f"{name}: {', '.join(rows)}" for name, rows in about["wishes"].items()))
    _section("Names for --where", (f"{product}: {', '.join(names)}" for product, names in about["where"].items()))


def _section(heading: str, lines: Iterable[str]) -> None:
    if wrapped := [textwrap.fill(line, 100, initial_indent="  ", subsequent_indent="    ") for line in lines if line]:
        click.echo("\n".join(["", heading, *wrapped]))


COMMANDS = (roll, games)
