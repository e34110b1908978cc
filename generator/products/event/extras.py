"""What a table can be given beside its sheets. To offer another thing, add it to EXTRAS."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from zlib import crc32

from generator import limits
from generator.errors import UserError, suggest
from generator.load.game import Game
from generator.products.adventure import for_characters, has_adventures
from generator.products.deck import deck
from generator.products.event.tables import EventTable
from generator.products.job import Job
from generator.products.zine import FIXED_SEED, Screen, zine

_CARDS = 9  # one piece of paper


@dataclass(frozen=True)
class Extra:
    """`make` takes the table, a seed of the table's own and the event's title.

    One that `is_shared` is the same for all tables of a game, so it is one file, to be printed many times.
    """

    label: str
    make: Callable[[EventTable, str, str], Job]
    finish: str  # what the copy room does with the paper
    layout: str | None = None  # if it has one of its own
    is_shared: bool = False
    copies: Callable[[EventTable], int] = lambda table: 1
    on_card: bool = False
    suits: Callable[[Game], bool] = lambda game: True


def _deck(table: EventTable, seed: str, title: str) -> Job:
    level = ",".join(map(str, table.levels)) if table.game.spec.foes.suits else None
    return deck(table.game, count=_CARDS, seed=seed, level=level, title=title)


def _adventure(table: EventTable, seed: str, title: str) -> Job:
    """Its seed ends in the table's name, since seeds that count up get different plots."""
    characters = [member.record for member in table.players or table.spares]
    slot = f"{seed.rpartition('-')[0][:20]}-{crc32(table.slot.encode()):08x}"
    return for_characters(table.game, characters[: limits.FIGHTERS], f"{slot}-{table.name[-10:]}", title=title)


def _screen(table: EventTable, seed: str, title: str) -> Job:
    return Screen(game=table.game, seed=FIXED_SEED, title=title)


def _pocket(table: EventTable, seed: str, title: str) -> Job:
    return zine(table.game, title=title)


EXTRAS = {
    "deck": Extra("Foe cards for its level", _deck, "Cut along the guides", on_card=True),
    "adventure": Extra("An adventure for its party", _adventure, "Cut only the cards", suits=has_adventures),
    "screen": Extra("A referee's screen", _screen, "", is_shared=True),
    "pocket": Extra(
        "A pocket book for each player",
        _pocket,
        "Fold and slit",
        layout="mini",
        is_shared=True,
        copies=lambda table: len(table.players),
    ),
}


def chosen_extras(typed: Sequence[str]) -> list[str]:
    names = {name.strip().casefold() for text in typed for name in text.split(",")} - {"", "none"}
    for name in sorted(names - {"all", *EXTRAS}):
        raise UserError(f"there is no extra '{name}'", suggest(name, ["all", "none", *EXTRAS]), setting="extras")
    return [name for name in EXTRAS if name in names or "all" in names]


def table_seed(seed: str, table: EventTable) -> str:
    """It stays the same when other tables come and go."""
    return f"{seed[:30]}-{crc32('/'.join(table.where).encode()):08x}"
