"""A pack of pregens, and the blank sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from generator import limits
from generator.engine.party import Casting, Seat
from generator.engine.run import Values
from generator.engine.wishes import wished
from generator.errors import Problem, UserError, note
from generator.formula import show
from generator.inputs.saves import Save, save_text
from generator.load.game import Game
from generator.press import Galley
from generator.products.job import Job, SavedJob
from generator.products.records import Progress, chosen_seed, counter, levels, one_line, several
from generator.products.reprints import only_these, reopen
from generator.products.seating import Seating, keep, nobody, read_signups, signed_up, table_order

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
    notices: list[Problem] = []
    asked: Values = {"title": title, "level": level, "table_size": table_size, "where": list(several(where)) or None}
    asked = {name: value for name, value in asked.items() if value is not None}
    _refuse_clashes(asked, count, roster, file, reroll)
    if file:
        game, earlier = reopen(game, Path(file), "characters", seed, notices)
    else:
        earlier = Save("characters", game.id, chosen_seed(seed), game.options, {}, [])
    save = replace(earlier, settings={**earlier.settings, **asked})
    if roster or not file:
        limits.check_count(count := DEFAULT_COUNT if count is None else count, "count")
        seating = _seating(game, save, notices)
        seats = seating.seats(read_signups(game, Path(roster), notices) if roster else nobody(count), save.records)
        save = _cast(game, save, seats, notices, progress)
    if again := only_these(reroll, save.records, "reroll"):
        seating = _seating(game, save, notices)
        seats = [
            seating.again(record, new_level=level is not None) if record["number"] in again else keep(record)
            for record in save.records
        ]
        save = _cast(game, save, seats, notices, progress)
        if not roster:  # --level and --where were for these players alone
            save = replace(save, settings={**earlier.settings, **({} if title is None else {"title": title})})
    is_changed = file and (roster or again) and save_text(save, Path()) != save_text(earlier, Path())
    return Pack(
        game=game,
        seed=save.seed,
        title=one_line(show(save.settings.get("title")), "title", limits.TITLE_LENGTH),
        problems=notices,
        _inputs=[Path(each) for each in (roster, file) if each],
        _save=save,
        _source=Path(file) if file else None,
        _earlier=earlier if is_changed else None,
        _only=only_these(only, save.records),
        _fillable=fillable,
    )


def _refuse_clashes(asked: Values, count: object, roster: object, file: object, reroll: object) -> None:
    if reroll is not None and not file:
        raise UserError("--reroll needs a saved pack", "add --from FILE", setting="reroll")
    if count is not None and (roster or file):
        raise UserError("the file sets the number of characters", "leave out -n", setting="count")
    idle = [name for name in ("level", "where", "table_size") if name in asked]
    idle = [name for name in idle if reroll is None or name == "table_size"]
    if file and idle and not roster:
        remedy = "leave it out, or add --roster" + " or --reroll" * (idle[0] != "table_size")
        raise UserError(f"--{idle[0].replace('_', '-')} does not change saved characters", remedy, setting=idle[0])


def _seating(game: Game, save: Save, notices: list[Problem]) -> Seating:
    size, where = save.settings.get("table_size"), save.settings.get("where")
    if size is not None and not (isinstance(size, int) and size >= 1):
        raise UserError(f"a table cannot seat {show(size)}", "give 1 or more", setting="table_size")
    formulas = [show(each) for each in (where if isinstance(where, list) else [where]) if each is not None]
    wishes = wished(game, "character", formulas)
    return Seating(game, levels(game, show(save.settings.get("level", 1))), wishes, size, notices)


def _cast(game: Game, save: Save, seats: Sequence[Seat], notices: list[Problem], progress: Progress | None) -> Save:
    casting = Casting(game, save.seed, counter(progress, "Rolling", len(seats)))
    records = casting.cast(seats, retired=save.records)
    for rule, tables in casting.shortfalls.items():
        names = ", ".join(table or "?" for table in tables[:12]) + f" and {len(tables) - 12} more" * (len(tables) > 12)
        where = f"at table{'s' * (len(tables) > 1)} {names}" if any(tables) else "in this party"
        notices.append(note(f"the party rule '{rule}' is not met {where}", "the wishes or the dice did not allow it"))
    return replace(save, records=records)


@dataclass(kw_only=True)
class Pack(SavedJob):
    _PRODUCT, _KIND = "pack", "sheets"

    _fillable: bool = False

    def _pieces(self, setter: "Typesetter") -> Iterator["Piece"]:
        from generator.render.sheets import SheetMaker

        maker = SheetMaker(setter.design, self.seed, self.title, self._fillable, own_pictures=bool(self._source))
        records = self._chosen()
        if not self._only and any(map(signed_up, records)):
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

        return [SheetMaker(setter.design, self.seed, self.title, self._fillable).blank()]

    def _galley(self, setter: "Typesetter") -> Galley:
        heading = self._heading(self.game.labels["sheet"])
        galley = setter.galley("sheets", self._pieces(setter), 1, heading, self._fillable)
        # Two-up, an odd number would leave half of the paper empty.
        copies = self._count + self._count % 2 * (setter.design.printer.layout == "home")
        return replace(galley, files=[*galley.files] * copies)

    def _html(self, setter: "Typesetter") -> str:
        return setter.html("sheets", self._pieces(setter) * self._count, self._heading(self.game.labels["sheet"]))
