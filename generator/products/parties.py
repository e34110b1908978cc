"""The characters that a fight, a deck or an adventure is for: those of a save, or new ones of a level."""

from pathlib import Path

from generator import limits
from generator.engine.run import Values
from generator.errors import Place, Problem, UserError
from generator.formula import show
from generator.load.game import Game
from generator.products import pack as packs
from generator.products.catalogue import Option
from generator.products.saved import reopen
from generator.wording import Wording, listing

PARTY = Option(
    "party",
    "file",
    "The party",
    "A saved pack, whose characters it is for.",
    rolls=True,
    amends=True,
    settles=("table", "level", "count"),
)
TABLE = Option("table", "text", "Their table", "One table of that pack.", "2", rolls=True, amends=True)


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
    game, save = reopen(game, Path(party), packs.SAVE, None, notices)
    records = _at_table(save.records, table, Place(str(party)))
    if len(records) > limits.FIGHTERS:
        cause = f"holds {len(records):,} characters, and the limit for a party is {limits.FIGHTERS}"
        raise UserError(cause, "seat them at tables, and choose one", Place(str(party)), "party")
    return game, records


def _at_table(records: list[Values], table: str | int | None, place: Place) -> list[Values]:
    tables: dict[str, list[Values]] = {}
    for record in records:
        tables.setdefault(show(record.get("table")), []).append(record)
    if table is None and len(tables) == 1:
        return records
    for name, seated in tables.items():
        if table is not None and _bare(name) == _bare(str(table)):
            return seated
    if not any(tables):
        raise UserError("has no tables", Wording("leave out {table}"), place, "table")
    cause = "holds several tables" if table is None else f"has no table '{table}'"
    raise UserError(
        cause, Wording("choose one with {table}: {names}", names=listing(tables, last=" or ")), place, "table"
    )


def _bare(table: str) -> str:
    return table.casefold().removeprefix("table").strip().lstrip("0")
