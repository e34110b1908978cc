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
from generator.load.game import Game
from generator.press import Galley
from generator.products.catalogue import (
    COUNT,
    FILLABLE,
    ONLY,
    REROLL,
    SEED,
    SHEET_LAYOUTS,
    TITLE,
    WHERE,
    Option,
    Product,
)
from generator.products.records import GameLike, Progress, as_game, checked_title, chosen_seed, counter, levels, several
from generator.products.saved import Numbers, SavedJob, only_these, reopen
from generator.products.seating import Seating, keep, nobody, read_signups, signed_up, table_order
from generator.render.page_kind import SHEETS
from generator.saves.keeping import same_save
from generator.saves.save import Save, SaveKind
from generator.wording import Wording, listing

if TYPE_CHECKING:
    from generator.render.piece import Piece
    from generator.render.typeset import Typesetter

DEFAULT_COUNT = 6
SAVE = SaveKind("pack", "characters", "character")


def pack(
    game: GameLike,
    *,
    count: int | None = None,
    seed: str | int | None = None,
    level: str | int | None = None,
    table_size: int | None = None,
    where: str | Sequence[str] = (),
    roster: str | Path | None = None,
    file: str | Path | None = None,
    only: Numbers | None = None,
    reroll: Numbers | None = None,
    title: str | None = None,
    fillable: bool = False,
    progress: Progress | None = None,
) -> "Pack":
    """Characters, rolled or read from the save `file`. `level`, `only` and `reroll` take texts such as "2-4,7"."""
    game = as_game(game)
    notices: list[Problem] = []
    asked: Values = {"title": title, "level": level, "table_size": table_size, "where": list(several(where)) or None}
    asked = {name: value for name, value in asked.items() if value is not None}
    _refuse_clashes(asked, count, roster, file, reroll)
    if file:
        game, earlier = reopen(game, Path(file), SAVE, seed, notices)
    else:
        earlier = Save(SAVE, game.id, chosen_seed(seed), game.options, {}, [])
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
    is_changed = file and (roster or again) and not same_save(save, earlier)
    return Pack(
        game=game,
        seed=save.seed,
        title=checked_title(save.settings.get("title")),
        problems=notices,
        _inputs=[Path(each) for each in (roster, file) if each],
        _has_saved_seed=bool(file),
        _save=save,
        _source=Path(file) if file else None,
        _earlier=earlier if is_changed else None,
        _only=only_these(only, save.records),
        _fillable=fillable,
    )


ROLLING = (
    COUNT.but(help="How many characters.", usual=str(DEFAULT_COUNT)),
    SEED,
    Option("level", "text", "Level", "The characters' level, or levels.", "2-4", usual="1", rolls=True),
    Option("table_size", "whole", "Per table", "The most players at a table.", rolls=True),
    WHERE.but(label="Every character has"),
    Option("roster", "file", "Sign-up list", "A sign-up list (CSV or xlsx), one player a row.", rolls=True),
)
PRODUCT = Product(
    name="pack",
    label="Characters",
    summary="Filled sheets, and a referee's page for each table.",
    make=pack,
    options=(
        *ROLLING,
        FILLABLE,
        Option("file", "file", "Saved pack", "A saved pack to print again.", rolls=True),
        ONLY,
        REROLL.but(help="Give these players of a saved pack new characters."),
        TITLE,
    ),
    layouts=SHEET_LAYOUTS,
    save=SAVE,
    has_json=True,
    has_html=True,
)


def _refuse_clashes(asked: Values, count: object, roster: object, file: object, reroll: object) -> None:
    if reroll is not None and not file:
        raise UserError(Wording("{reroll} needs a saved pack"), Wording("give one with {file}"), setting="reroll")
    if count is not None and (roster or file):
        raise UserError("the file sets the number of characters", Wording("leave out {count}"), setting="count")
    idle = [name for name in ("level", "where", "table_size") if name in asked]
    idle = [name for name in idle if reroll is None or name == "table_size"]
    if file and idle and not roster:
        cause = Wording("{" + idle[0] + "} does not change saved characters")
        remedy = Wording("leave it out, or use {roster} or {reroll}")
        if idle[0] == "table_size":
            remedy = Wording("leave it out, or use {roster}")
        raise UserError(cause, remedy, setting=idle[0])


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
        where = "in this party"
        if any(tables):
            where = f"at {'tables' if len(tables) > 1 else 'table'} {listing(table or '?' for table in tables)}"
        notices.append(note(f"the party rule '{rule}' is not met {where}", "the wishes or the dice did not allow it"))
    return replace(save, records=records)


@dataclass(kw_only=True)
class Pack(SavedJob):
    _PRODUCT, _KIND = "pack", "sheets"

    _fillable: bool = False

    def _pieces(self, setter: "Typesetter") -> Iterator["Piece"]:
        from generator.render.sheets import SheetMaker

        maker = SheetMaker(setter.design, self.seed, self.title, self._fillable)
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
        return setter.galley(SHEETS, self._pieces(setter), len(self._chosen()), self._heading(), self._fillable)

    def _html(self, setter: "Typesetter") -> str:
        return setter.html(SHEETS, self._pieces(setter), self._heading())
