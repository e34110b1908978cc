"""The commands that print."""

from typing import Any

import click

import generator as rp
from generator.cli import options
from generator.cli.building import Build, report
from generator.paper import CARD_SIZES

_fillable = click.option("--fillable", is_flag=True, help="Make sheets that can be typed into.")
_only = click.option("--only", metavar="7,12-18", help="Print only these numbers, to a PDF of their own.")
_party = options.together(
    click.option("-n", "--count", type=int, help="How many characters.  [default: 6]"),
    options.seed,
    click.option("--level", metavar="2-4", help="The characters' level, or levels.  [default: 1]"),
    click.option("--table-size", type=int, help="The most players at a table."),
    options.where,
    click.option("--roster", type=options.FILE, help="A sign-up list (CSV or xlsx), one character a row."),
    _fillable,
)
_cards = options.together(
    click.option(
        "--source", type=click.Choice(["mixed", "bestiary", "random"]), help="Where foes come from.  [default: mixed]"
    ),
    click.option("--foe", "foes", multiple=True, metavar='"NAME x6"', help="Print only the foes named so."),
    click.option("--size", type=click.Choice(list(CARD_SIZES)), help="The cards' size.  [default: poker]"),
    click.option("--backs/--no-backs", default=None, help="Print backs, for duplex."),
)


@click.command()
@options.game
@_party
@click.option("--cards", type=int, help="How many foe cards.  [default: 18]")
@_cards
@options.job
def kit(**arguments: Any) -> None:
    """All that one game night needs, into a folder."""

    def make(game: rp.Game, cards: int | None, **given: Any) -> Any:
        for_deck = {key: given.pop(key) for key in ("source", "foes", "size", "backs")}
        for_deck |= {key: given[key] for key in ("title", "progress")}
        level = given["level"] if rp.describe(game)["suits"] and not for_deck["foes"] else None
        pregens = rp.pack(game, **given)
        return rp.kit(pregens, rp.deck(game, count=cards, seed=pregens.seed, level=level, **for_deck))

    Build(make, arguments, rolls=True).run()


@click.command()
@options.game
@_party
@click.option("--from", "file", type=options.FILE, help="A saved pack to print again.")
@_only
@click.option("--reroll", metavar="7", help="Give these players of a saved pack new characters.")
@options.job
@options.as_json
@options.html
def pack(**arguments: Any) -> None:
    """Pregens, and a referee's page for each table."""
    Build("pack", arguments, rolls=True).run()


@click.command()
@options.game
@click.option("-n", "--count", type=int, default=1, help="How many sheets.")
@_fillable
@options.job
@options.html
def sheet(**arguments: Any) -> None:
    """A blank character sheet."""
    Build("sheet", arguments).run()


@click.command()
@options.game
@click.option("-n", "--count", type=int, help="How many cards.  [default: 18, or all of a file]")
@options.seed
@click.option("--level", metavar="2", help="Only foes that suit a party of this level.")
@options.where
@_cards
@click.option("--from", "file", type=options.FILE, help="A saved deck, or a bestiary: CSV, xlsx, JSON, YAML or text.")
@_only
@click.option("--ascending-ac", is_flag=True, help="The file's bare ACs are ascending.")
@click.option("--skip-bad", is_flag=True, help="Print the rest of a file that has unreadable entries.")
@options.job
@options.as_json
@options.html
def deck(**arguments: Any) -> None:
    """Foe cards."""
    Build("deck", arguments, rolls=True).run()


@click.command()
@options.game
@click.option("--chapters", multiple=True, metavar="A,B", help="Only these; or, as -bestiary, all but these.")
@options.seed
@options.job
@options.html
def zine(**arguments: Any) -> None:
    """The rules, in reading order and as a booklet."""
    Build("zine", arguments).run()


@click.command()
@options.printer
@options.output
def calibrate(output: str | None, **arguments: Any) -> None:
    """One duplex page from which to read --back-offset."""
    report([rp.calibrate(output, options.take_printer(arguments))])


COMMANDS = (kit, pack, sheet, deck, zine, calibrate)
