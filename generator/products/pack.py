"""A pack of pregens, and the blank sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from generator import limits
from generator.engine.party import Casting
from generator.engine.run import Values
from generator.engine.wishes import wished
from generator.errors import UserError
from generator.formula import Value, listed, show
from generator.inputs.saves import Save
from generator.load.game import Game
from generator.press import Galley
from generator.products.job import Job, SavedJob
from generator.products.records import Progress, chosen_seed, counter, levels, one_line, several
from generator.products.reprints import only_these, reopen
from generator.products.seating import SIGNUP, Usher, nobody, read_signups, table_order

if TYPE_CHECKING:
    from generator.render.layout import Piece
    from generator.render.typeset import Typesetter

DEFAULT_COUNT = 6


def pack(
    game: Game,
    *,
    count: int | None = None,
    seed: str | int | None = None,
    level: str | int | None = None,
    table_size: int | None = None,
    where: str | Sequence[str] = (),
    roster: str | Path | None = None,
    file: str | Path | None = None,
    only: str | int | None = None,
    reroll: str | int | None = None,
    title: str | None = None,
    fillable: bool = False,
    progress: Progress | None = None,
) -> "Pack":
    """Characters, rolled or read from the save `file`. `level`, `only` and `reroll` take texts such as "2-4,7"."""
    notices: list[str] = []
    asked: Values = {"title": title, "level": level, "table_size": table_size, "where": list(several(where)) or None}
    asked = {name: value for name, value in asked.items() if value is not None}
    _refuse_clashes(asked, count, seed, roster, file, reroll)
    if file:
        game, earlier = reopen(game, Path(file), "characters", notices)
    else:
        earlier = Save("characters", game.id, chosen_seed(seed), game.options, {}, [])
    save = replace(earlier, settings={**earlier.settings, **asked})
    if roster or reroll is not None or not file:
        usher = _usher(game, save, notices)
        if roster or not file:
            limits.check_count(count := DEFAULT_COUNT if count is None else count, "count")
            seats = usher.seats(read_signups(game, Path(roster), notices) if roster else nobody(count), save.records)
            save = replace(save, records=Casting(game, save.seed, counter(progress, "Rolling", len(seats))).cast(seats))
        if again := only_these(reroll, save.records, "reroll"):
            save = replace(save, records=_rerolled(game, save, usher, again, asked.get("level")))
    return Pack(
        game=game,
        seed=save.seed,
        title=one_line(show(save.settings.get("title")), "title", limits.TITLE_LENGTH),
        notices=notices,
        _inputs=[Path(each) for each in (roster, file) if each],
        _save=save,
        _source=Path(file) if file else None,
        _earlier=earlier if file and (roster or reroll is not None) else None,
        _only=only_these(only, save.records),
        _fillable=fillable,
    )


def _refuse_clashes(asked: Values, count: object, seed: object, roster: object, file: object, reroll: object) -> None:
    if reroll is not None and not file:
        raise UserError("--reroll needs a saved pack", "add --from FILE", setting="reroll")
    if count is not None and (roster or file):
        raise UserError("the file sets the number of characters", "leave out -n", setting="count")
    if seed is not None and file:
        raise UserError("a saved pack has its own seed", "leave out --seed", setting="seed")
    idle = [name for name in ("level", "where", "table_size") if name in asked]
    if file and idle and not roster and reroll is None:
        remedy = "leave it out, or add --reroll or --roster"
        raise UserError(f"--{idle[0].replace('_', '-')} does not change saved characters", remedy, setting=idle[0])


def _usher(game: Game, save: Save, notices: list[str]) -> Usher:
    size, where = save.settings.get("table_size"), save.settings.get("where")
    if size is not None and not (isinstance(size, int) and size >= 1):
        raise UserError(f"a table cannot seat {show(size)}", "give 1 or more", setting="table_size")
    wishes = wished(game, "character", [show(each) for each in listed(where)])
    return Usher(game, levels(game, show(save.settings.get("level", 1))), wishes, size, notices)


def _rerolled(game: Game, save: Save, usher: Usher, again: Sequence[int], level: Value) -> list[Values]:
    seats = [usher.again(record, record["number"] in again) for record in save.records]
    if level is not None:
        new_level = {"level": usher.levels[0]}
        seats = [seat if seat.kept else replace(seat, given={**seat.given, **new_level}) for seat in seats]
    casting = Casting(game, save.seed, lambda _: None)
    for record in save.records:
        casting.reserve(record)  # so that the new character has a new name
    return casting.cast(seats)


@dataclass(kw_only=True)
class Pack(SavedJob):
    _PRODUCT, _KIND = "pack", "sheets"

    _fillable: bool = False

    def _pieces(self, setter: "Typesetter") -> Iterator["Piece"]:
        from generator.render.sheets import SheetMaker

        maker = SheetMaker(setter.studio, self.seed, self.title, self._fillable, own_pictures=bool(self._source))
        records = self._chosen()
        if not self._only and any(SIGNUP in record or "player" in record for record in records):
            yield from maker.seating(records)
        tables: dict[str, list[Values]] = {}
        for record in records:
            tables.setdefault(show(record.get("table")), []).append(record)
        for table in sorted(tables, key=table_order):
            if not self._only:
                yield from maker.referee(table, tables[table])
            yield from (maker.sheet(record, under_table=bool(table and not self._only)) for record in tables[table])

    def _galley(self, setter: "Typesetter") -> Galley:
        return setter.galley("sheets", self._pieces(setter), len(self._chosen()), self._heading(), self._fillable)

    def _html(self, setter: "Typesetter") -> str:
        return setter.html("sheets", self._pieces(setter), self._heading())


def sheet(game: Game, *, count: int = 1, title: str | None = None, fillable: bool = False) -> "Sheet":
    """`count` blank sheets."""
    limits.check_count(count, "count")
    title = one_line(title or "", "title", limits.TITLE_LENGTH)
    return Sheet(game=game, seed="blank", title=title, _count=count, _fillable=fillable)


@dataclass(kw_only=True)
class Sheet(Job):
    _PRODUCT, _KIND = "sheet", "sheets"

    _count: int
    _fillable: bool

    def _pieces(self, setter: "Typesetter") -> list["Piece"]:
        from generator.render.sheets import SheetMaker

        return [SheetMaker(setter.studio, self.seed, self.title, self._fillable).blank()]

    def _galley(self, setter: "Typesetter") -> Galley:
        heading = self._heading(self.game.labels["sheet"])
        galley = setter.galley("sheets", self._pieces(setter), 1, heading, self._fillable)
        # Two-up, an odd number would leave half of the paper empty.
        copies = self._count + self._count % 2 * (setter.studio.printer.layout == "home")
        return replace(galley, files=[*galley.files] * copies)

    def _html(self, setter: "Typesetter") -> str:
        return setter.html("sheets", self._pieces(setter) * self._count, self._heading(self.game.labels["sheet"]))
