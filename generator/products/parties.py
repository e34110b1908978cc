"""The characters that a fight, a deck or an adventure is for: those of a save, or new ones of a level."""

from pathlib import Path

from generator import limits
from generator.engine.run import Values
from generator.errors import Place, Problem, UserError
from generator.load.game import Game
from generator.products import pack as packs
from generator.products.catalogue import Option
from generator.products.choosing import at_table
from generator.products.saved import reopen
from generator.products.seating import Member, members_of
from generator.products.tables import table_name
from generator.saves.events import EVENT, EVENT_FILE, by_game
from generator.saves.proofreading import proofread
from generator.saves.reading import OtherSaveError, read_save
from generator.saves.save import Save
from generator.wording import Wording, listing

PARTY = Option(
    "party",
    "file",
    "The party",
    "A saved pack or event, whose characters it is for.",
    rolls=True,
    amends=True,
    settles=("table", "level", "count"),
)
TABLE = Option(
    "table", "text", "Their table", "One of its tables, with the slot if need be.", "2", rolls=True, amends=True
)


def read_party(
    game: Game,
    notices: list[Problem],
    *,
    seed: str,
    party: str | Path | None = None,
    table: str | int | None = None,
    level: str | int | None = None,
    count: int | None = None,
) -> tuple[Game, list[Values]]:
    """The game under the save's rule options, and the characters. New ones are those of `pack` with that seed."""
    if party is None:
        if table is not None:
            raise UserError(Wording("{table} needs a saved pack"), Wording("give one with {party}"), setting="table")
        if count is not None:
            limits.check_count(count, "count", limits.FIGHTERS)
        return game, packs.pack(game, count=count, seed=seed, level=level)._save.records
    for name, value in (("level", level), ("count", count)):
        if value is not None:
            raise UserError(Wording("{" + name + "} does not change a saved party"), "leave it out", setting=name)
    path = Path(party) / EVENT_FILE if Path(party).is_dir() else Path(party)
    game, save = _saved_characters(game, path, notices)
    players = [member for member in members_of(game, save.records) if not member.signup.is_spare]
    records = _at_one_table(players, table, Place(str(path)))
    if len(records) > limits.FIGHTERS:
        cause = f"holds {len(records):,} characters, and the limit for a party is {limits.FIGHTERS}"
        raise UserError(cause, "seat them at tables, and choose one", Place(str(party)), "party")
    return game, records


def _saved_characters(game: Game, path: Path, notices: list[Problem]) -> tuple[Game, Save]:
    """Those of a pack, or those of an event that are for this game."""
    try:
        return proofread(game, read_save(path, packs.SAVE), path, notices)
    except OtherSaveError as error:
        if EVENT.key not in error.keys:
            return reopen(game, path, packs.SAVE, None, notices)  # which says whose save it is
    parts = by_game(read_save(path, EVENT))
    for folder in game.folders:  # house rules can take the characters of the game that they extend
        if folder.resolve().name in parts:
            return proofread(game, parts[folder.resolve().name], path, notices)
    remedy = f"give a game that it has: {listing(parts, last=' or ')}"
    raise UserError(f"has no table of {game.title}", remedy, Place(str(path)), "party")


def _at_one_table(members: list[Member], table: str | int | None, place: Place) -> list[Values]:
    chosen = members if table is None else at_table(members, str(table))
    if len(_table_names(chosen)) == 1:
        return [member.record for member in chosen]
    if not any(member.signup.table or member.signup.slot for member in members):
        raise UserError("has no tables", Wording("leave out {table}"), place, "table")
    cause = "holds several tables" if chosen else f"has no table '{table}'"
    names = listing(_table_names(chosen or members), last=" or ")
    raise UserError(cause, Wording("choose one with {table}: {names}", names=names), place, "table")


def _table_names(members: list[Member]) -> list[str]:
    """As they can be typed."""
    names = []
    for member in members:
        slot, table = member.signup.slot, member.signup.table
        names.append(f"{slot} {table_name('', table)}" if slot and table else slot or table)
    return list(dict.fromkeys(names))
