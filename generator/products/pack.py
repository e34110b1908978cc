"""A pack of pregens."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator import limits
from generator.engine.party import Casting, Seat
from generator.engine.run import Values
from generator.errors import Place, Problem, UserError
from generator.files import slug
from generator.inputs.roster import Roster, read_roster
from generator.inputs.signup import SignUp
from generator.inputs.signup_cells import slot_order, table_order
from generator.inputs.signup_columns import ListColumn
from generator.inputs.signup_games import Shelf
from generator.load.game import Game
from generator.press import Galley, beside
from generator.products.catalogue import (
    COLUMNS,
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
from generator.products.choosing import Chosen, Selection
from generator.products.enrolment import enrol
from generator.products.job import PrintRun, Written
from generator.products.pregens import (
    as_printed,
    exported,
    letters_traced,
    pairs_of,
    seating_for,
    table_size_of,
    with_settings,
)
from generator.products.records import GameLike, Progress, as_game, checked_title, chosen_seed, counter, several
from generator.products.saved import SavedJob, reopen
from generator.products.seating import Member, members_of, number_of, signed_up
from generator.render.page_kind import SHEETS
from generator.saves.keeping import same_save
from generator.saves.save import Save, SaveKind
from generator.wording import Wording

if TYPE_CHECKING:
    from generator.render.piece import Piece
    from generator.render.sheets import SheetMaker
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
    columns: Mapping[str, str] | None = None,
    file: str | Path | None = None,
    only: Chosen | None = None,
    reroll: Chosen | None = None,
    title: str | None = None,
    fillable: bool = False,
    cards: bool = False,
    progress: Progress | None = None,
) -> "Pack":
    """Characters, rolled or read from the save `file`.

    `level` takes texts such as "2-4". `only` and `reroll` take numbers, players and tables: "2-4, Ann Reed, table 3".
    """
    game = as_game(game)
    notices: list[Problem] = []
    asked: Values = {"title": title, "level": level, "table_size": table_size, "where": list(several(where)) or None}
    asked = {name: value for name, value in asked.items() if value is not None}
    _refuse_clashes(asked, count, roster, file, reroll)
    if columns and not roster:
        raise UserError(
            Wording("{columns} is for a sign-up list"), Wording("give one with {roster}"), setting="columns"
        )
    if file:
        game, earlier = reopen(game, Path(file), SAVE, seed, notices)
    else:
        earlier = Save(SAVE, game.id, chosen_seed(seed), game.options, {}, [])
    save = replace(earlier, settings=with_settings(earlier.settings, asked, columns))
    listed = Roster([], [], [], [])
    if roster:
        listed = read_roster(
            Path(roster), Shelf([game], alone=True), columns, pairs_of(earlier.settings.get("columns"))
        )
        notices += listed.notices
    elif not file:
        count = DEFAULT_COUNT if count is None else count
        limits.check_count(count, "count")
        listed.signups.extend([SignUp(game=game.id)] * count)
    rows: dict[int, Place] = {}
    if listed.signups:
        seats = _seats(game, save, listed, notices)
        rows = {number_of(dict(seat.given)): each.place for seat, each in zip(seats, listed.signups, strict=True)}
        save = _cast(game, save, seats, notices, progress)
    if reroll is not None:
        save = _cast(game, save, _seats_again(game, save, reroll, level is not None, notices), notices, progress)
        if not roster:  # the level and the wishes were for these players alone
            kept = {name: value for name, value in asked.items() if name == "title"}
            save = replace(save, settings={**earlier.settings, **kept})
    is_changed = file and (roster or reroll is not None) and not same_save(save, earlier)
    chosen = Selection(only, members_of(game, save.records))
    return Pack(
        game=game,
        seed=save.seed,
        title=checked_title(save.settings.get("title")),
        problems=notices,
        columns=listed.columns,
        _inputs=[Path(each) for each in (roster, file) if each],
        _has_saved_seed=bool(file),
        _save=save,
        _source=Path(file) if file else None,
        _earlier=earlier if is_changed else None,
        _only=chosen.numbers,
        _at_whole_tables=chosen.at_whole_tables,
        _rows=rows if roster else {},
        _fillable=fillable,
        _has_cards=cards,
    )


ROLLING = (
    COUNT.but(help="How many characters.", usual=str(DEFAULT_COUNT)),
    SEED,
    Option("level", "text", "Level", "The characters' level, or levels.", "2-4", usual="1", rolls=True),
    Option("table_size", "whole", "Per table", "The most players at a table.", rolls=True, amends=True),
    WHERE.but(label="Every character has"),
    Option(
        "roster",
        "file",
        "Sign-up list",
        "A sign-up list (CSV or xlsx), one player a row.",
        rolls=True,
        amends=True,
        settles=("count",),
    ),
    COLUMNS.but(amends=True),
)
PRODUCT = Product(
    name="pack",
    label="Characters",
    summary="Filled sheets, and a referee's page for each table.",
    make=pack,
    options=(
        *ROLLING,
        FILLABLE,
        Option("cards", "tick", "Each character's own cards", "Also print each character's own cards, such as spells."),
        Option("file", "file", "Saved pack", "A saved pack to print again.", rolls=True),
        ONLY.but(help="Print only these numbers, players or tables, to a PDF of their own.", example="7,Ann,table 2"),
        REROLL.but(
            label="Players or numbers to roll again",
            help="Give these numbers or players of a saved pack new characters.",
        ),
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


def _seats(game: Game, save: Save, listed: Roster, notices: list[Problem]) -> list[Seat]:
    size = table_size_of(save.settings)
    seating = seating_for(game, save.settings, notices)
    enrolment = enrol(listed.signups, listed.referees, members_of(game, save.records), size, notices)
    return [seating.seat(player) for player in enrolment.players]


def _seats_again(game: Game, save: Save, reroll: Chosen, new_level: bool, notices: list[Problem]) -> list[Seat]:
    again = Selection(reroll, members_of(game, save.records), "reroll").numbers
    seating = seating_for(game, save.settings, notices)
    return [
        seating.again(record, new_level) if record["number"] in again else seating.unchanged(record)
        for record in save.records
    ]


def _cast(game: Game, save: Save, seats: Sequence[Seat], notices: list[Problem], progress: Progress | None) -> Save:
    casting = Casting(game, save.seed, counter(progress, "Rolling", len(seats)), notices)
    return replace(save, records=casting.cast(seats, retired=save.records))


@dataclass(kw_only=True)
class Pack(SavedJob):
    """`columns` tells how each column of the sign-up list was read."""

    _PRODUCT, _KIND = "pack", "sheets"

    columns: Sequence[ListColumn] = ()
    _at_whole_tables: set[int] = field(default_factory=set)
    _rows: Mapping[int, Place] = field(default_factory=dict)  # of the sign-up list, by the characters' numbers
    _fillable: bool = False
    _has_cards: bool = False

    @property
    def records(self) -> list[dict[str, Any]]:
        return [exported(self.game, member) for member in self._members()]

    def _print(self, target: Path, run: PrintRun) -> list[Written]:
        """Each set of the characters' own cards goes in a file beside the sheets."""
        from generator.products.cards import party_cards

        sets = party_cards(self.game, self._chosen(), self.title) if self._has_cards else {}
        written = super()._print(target, run)
        as_cards = run.laid_out("home") if run.printer.layout == "large" else run
        for name, job in sets.items():
            written += job._print(beside(target, f"{slug(name)}-cards"), as_cards)
            self._tell(job.problems)
        return written

    def _members(self) -> list[Member]:
        return members_of(self.game, self._chosen())

    def _maker(self, setter: "Typesetter") -> "SheetMaker":
        from generator.render.sheets import SheetMaker

        return SheetMaker(setter.design, self.seed, self.title, self._fillable)

    def _pieces(self, setter: "Typesetter") -> Iterator["Piece"]:
        maker = self._maker(setter)
        members = self._members()
        if not self._only and any(signed_up(member.record) for member in members):
            yield from maker.seating([as_printed(self.game, member) for member in members])
        members.sort(key=lambda each: (slot_order(each.signup.slot), each.signup.slot, *_table_order(each)))
        printed = [as_printed(self.game, member) for member in members]
        for table, grouped in groupby(printed, lambda record: str(record.get("table") or "")):
            records = list(grouped)
            is_whole = not self._only or number_of(records[0]) in self._at_whole_tables
            if is_whole:
                yield from maker.referee(table, records)
            yield from (maker.sheet(record, under_table=bool(table) and is_whole) for record in records)

    def _galley(self, setter: "Typesetter") -> Galley:
        members = self._members()
        with letters_traced(setter, self._maker(setter), members, self._rows):
            galley = setter.galley(SHEETS, self._pieces(setter), len(members), self._heading(), self._fillable)
        large = {number_of(member.record) for member in members if member.signup.large_print}
        ends = [*(mark.page for mark in galley.bookmarks[1:]), setter.pages]
        enlarged: set[int] = set()
        for mark, end in zip(galley.bookmarks, ends, strict=True):
            if mark.number in large:
                enlarged.update(range(mark.page, end))
        return replace(galley, enlarged=enlarged)

    def _html(self, setter: "Typesetter") -> str:
        return setter.html(SHEETS, self._pieces(setter), self._heading())


def _table_order(member: Member) -> tuple[object, str]:
    return table_order(member.signup.table), member.signup.table
