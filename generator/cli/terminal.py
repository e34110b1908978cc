"""The commands that answer in the terminal."""

import textwrap
from collections.abc import Iterable
from json import dumps
from typing import Any

import click

import generator as rp
from generator.cli.options import GAME, JSON, parameters
from generator.cli.reporting import say, tell
from generator.products.catalogue import COUNT, RULES, SEED, WHERE, Option

_ROLLING = (
    Option("what", "text", "What", "A procedure, a table or dice.", positional=True),
    COUNT.but(help="How many times."),
    SEED,
    Option("level", "text", "Level", "The character's level, or the party's for a foe."),
    WHERE,
    Option("given", "pairs", "With", "A procedure's field.", "NAME=VALUE"),
    Option("explain", "tick", "Explain", "Show every die and step."),
    Option("odds", "tick", "Odds", "Show the exact odds of dice or a table."),
)


@click.command(params=parameters(GAME, RULES, *_ROLLING, JSON))
def roll(game: str, options: dict[str, str], what: str, odds: bool, json: bool, **arguments: Any) -> None:
    """Roll a procedure (character, foe, encounter ...), a table or dice."""
    loaded = rp.load_game(game, options)
    if odds:
        _print_odds(loaded, what, json)
        return
    if arguments["count"] is None:
        del arguments["count"]
    rolls = rp.roll(loaded, what, **arguments)
    tell(rolls.problems)
    if arguments["seed"] is None:
        say(f"seed: {rolls.seed}")
    text = ("\n\n" if arguments["explain"] else "\n").join(rolls.texts)
    if json and arguments["explain"]:
        say(text)
    click.echo(rolls.json() if json else text)


def _print_odds(game: "rp.Game", what: str, json: bool) -> None:
    from generator.formula import show

    chances = rp.odds(game, what)
    if json:
        results = [
            {
                "value": value if isinstance(value, int | str) else show(value),
                "chance": float(chance),
                "exact": str(chance),
            }
            for value, chance in chances.items()
        ]
        click.echo(dumps({"format": 1, "game": game.id, "seed": None, "results": results}, indent=2))
        return
    names = max(len(show(value)) for value in chances)
    exact = max(len(str(chance)) for chance in chances.values())
    for value, chance in chances.items():
        bar = "#" * round(30 * chance / max(chances.values()))
        click.echo(f"{show(value):>{names}}  {chance!s:>{exact}}  {float(chance):7.2%}  {bar}")


@click.command(params=parameters(JSON))
@click.argument("game", required=False)
def games(game: str | None, json: bool) -> None:
    """List the shipped games; or one game's options, tables, foes and names for --where."""
    found = [rp.describe(rp.load_game(each)) for each in ([game] if game else rp.games())]
    if json:
        click.echo(dumps(found[0] if game else found, indent=2, ensure_ascii=False))
        return
    for about in found:
        click.echo(f"{about['id']:<10} " + ": ".join(filter(None, (about["title"], about["tagline"]))))
    if not game:
        return
    about = found[0]
    click.echo(about["credit"])
    _section(
        "Options (--option)",
        (f"{name}={'|'.join(each['choices'])}: {each['about']}" for name, each in about["options"].items()),
    )
    _section("Procedures (roll)", (_procedure(name, **each) for name, each in about["procedures"].items()))
    _section("Tables (roll)", [", ".join(about["tables"])])
    _section("Chapters (zine --chapters)", [", ".join(about["chapters"])])
    _section("Foes (deck --foe)", [", ".join(about["foes"])])
    _section("Kinds (deck --kind)", [", ".join(about["kinds"])])
    _section("Wishes (columns of a --roster)", (f"{name}: {', '.join(rows)}" for name, rows in about["wishes"].items()))
    _section("Names for --where", (f"{product}: {', '.join(names)}" for product, names in about["where"].items()))


def _procedure(name: str, about: str, fields: list[str]) -> str:
    return f"{name}: {about} (--with {', '.join(fields)})" if fields else f"{name}: {about}"


def _section(heading: str, lines: Iterable[str]) -> None:
    if wrapped := [textwrap.fill(line, 100, initial_indent="  ", subsequent_indent="    ") for line in lines if line]:
        click.echo("\n".join(["", heading, *wrapped]))


COMMANDS = (roll, games)
