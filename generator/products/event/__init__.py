"""A whole convention from one sign-up list."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from generator.delivery import Delivery
from generator.engine.run import Values
from generator.errors import Place, Problem, UserError, note
from generator.files import is_save, slug
from generator.formula import show
from generator.inputs.signup_columns import ListColumn
from generator.load.game import Game
from generator.products.catalogue import COLUMNS, FILLABLE, ONLY, REROLL, SEED, TITLE, WHERE, Option, Product
from generator.products.choosing import Chosen, Selection
from generator.products.event.extras import EXTRAS, chosen_extras
from generator.products.event.planning import USUAL_SPARES, Planner
from generator.products.event.saving import game_setting, save_of
from generator.products.event.tables import EventTable
from generator.products.job import Job, PrintRun, Written
from generator.products.pregens import exported, texts_of, with_settings
from generator.products.records import JSON_FORMAT, GameLike, Progress, checked_title, chosen_seed, several
from generator.products.saved import in_ranges, read_own_save
from generator.products.seating import Member, number_of
from generator.products.tables import USUAL_SIZE
from generator.saves import keeping
from generator.saves.events import EVENT, EVENT_FILE
from generator.saves.save import Save
from generator.wording import Wording


def event(
    signups: str | Path,
    *,
    output: str | Path | None = None,
    game: GameLike | Sequence[GameLike] = (),
    options: Mapping[str, str] | None = None,
    columns: Mapping[str, str] | None = None,
    seed: str | int | None = None,
    level: str | int | None = None,
    table_size: int | None = None,
    where: str | Sequence[str] = (),
    spares: int | None = None,
    extras: str | Sequence[str] = (),
    file: str | Path | None = None,
    only: Chosen | None = None,
    reroll: Chosen | None = None,
    title: str | None = None,
    fillable: bool = False,
    progress: Progress | None = None,
) -> "Event":
    """Tables for everyone on the list. `signups` may also be an event's save, to print it as it is.

    Everyone keeps the character that they have in the save `file`, or else in the save in the folder `output`.
    Each `game` is an id or a folder, or "WORDS=GAME" for the rows that say those words.
    """
    listed, source, folder = _files(Path(signups), file, output)
    if reroll is not None and not source:
        remedy = Wording("give the event's folder with {output}, or its save with {file}")
        raise UserError(Wording("{reroll} needs an event that was made before"), remedy, setting="reroll")

    notices: list[Problem] = []
    earlier = read_own_save(source, EVENT, seed, notices) if source else Save(EVENT, "", chosen_seed(seed), {}, {}, [])
    games = [game] if isinstance(game, Game | str | Path) else list(game)
    asked: Values = {
        "title": title,
        "level": level,
        "table_size": table_size,
        "spares": spares,
        "where": [*several(where)] or None,
        "game": [*map(game_setting, games)] or None,
        "extras": [*chosen_extras(several(extras))] if extras else None,
    }
    asked = {name: value for name, value in asked.items() if value is not None}
    settings = with_settings(earlier.settings, asked, columns)

    loaded = [each for each in games if isinstance(each, Game)]
    planner = Planner(earlier, settings, options or {}, loaded, notices, progress)
    if source:
        planner.take_up(source)
        notices.append(note(f"{source} is taken up, so everyone in it keeps their character", kind="save"))
    if listed:
        planner.enrol(listed, columns)
    if reroll is not None:
        planner.roll_again(reroll, is_new_level=level is not None)
        lasting = {name: value for name, value in asked.items() if name not in ("level", "where")}
        settings = with_settings(earlier.settings, lasting, columns)  # those two were for these players alone
    tables = planner.tables()
    chosen = Selection(only, planner.members)
    return Event(
        game=tables[0].game,
        seed=earlier.seed,
        title=checked_title(settings.get("title")),
        problems=notices,
        columns=planner.columns,
        _inputs=[path for path in (listed, source) if path],
        _has_saved_seed=bool(source),
        _tables=tables,
        _save=save_of(earlier, settings, tables),
        _source=source,
        _earlier=earlier,
        _folder=folder,
        _has_own_folder=bool(output or source),
        _extras=chosen_extras(texts_of(settings.get("extras"))),
        _only=chosen.numbers,
        _at_whole_tables=chosen.at_whole_tables,
        _rows=planner.rows,
        _fillable=fillable,
    )


def _files(signups: Path, file: str | Path | None, output: str | Path | None) -> tuple[Path | None, Path | None, Path]:
    """The list, the save to take up, and the folder to write."""
    if is_save(signups):
        return None, signups, Path(output or signups.parent)
    if file:
        return signups, Path(file), Path(output or Path(file).parent)
    folder = Path(output or Path("output") / f"{slug(signups.stem)}-event")
    save = folder / EVENT_FILE
    return signups, save if save.is_file() else None, folder


PRODUCT = Product(
    name="event",
    label="Convention",
    summary="A whole convention from one sign-up list, into a folder.",
    make=event,
    options=(
        Option(
            "signups", "file", "Sign-up list", "A sign-up list (CSV or xlsx).", rolls=True, amends=True, positional=True
        ),
        Option(
            "game",
            "texts",
            "Game",
            "A game or its folder; the first is for rows that name none. WORDS=GAME is for rows that say WORDS.",
            "GAME",
            rolls=True,
            amends=True,
        ),
        COLUMNS.but(amends=True),
        SEED,
        Option("level", "text", "Level", "The level where the list gives none.", "2", usual="1", rolls=True),
        Option(
            "table_size",
            "whole",
            "Per table",
            "The most players at a table.",
            usual=str(USUAL_SIZE),
            rolls=True,
            amends=True,
        ),
        WHERE.but(label="Every character has"),
        Option(
            "spares",
            "whole",
            "Spares",
            "Characters for walk-ins, at each table.",
            usual=str(USUAL_SPARES),
            rolls=True,
            amends=True,
        ),
        Option(
            "extras",
            "texts",
            "Each table also gets",
            f"What else each table gets: {', '.join(EXTRAS)}, all or none.",
            ",".join(EXTRAS),
            choices={name: extra.label for name, extra in EXTRAS.items()},
        ),
        FILLABLE,
        Option("file", "file", "Saved event", "A saved event, if it is not in the folder.", rolls=True),
        ONLY.but(help="Print only these numbers, players, tables or slots, to one PDF.", example="7,Ann,table 2"),
        REROLL.but(label="Players or numbers to roll again", help="Give these numbers or players new characters."),
        TITLE,
    ),
    layouts={"home": "Two to a page", "large": "One to a page, enlarged", "pages": "Single half-size pages"},
    save=EVENT,
    takes_game=False,
    takes_output=True,
    has_json=True,
)


@dataclass(kw_only=True)
class Event(Job):
    """Its `records` are its tables. `columns` tells how each column of the list was read."""

    _PRODUCT = "event"

    columns: Sequence[ListColumn] = ()
    _tables: Sequence[EventTable]
    _save: Save
    _source: Path | None
    _earlier: Save  # as it was read, or empty
    _folder: Path
    _has_own_folder: bool
    _extras: Sequence[str] = ()
    _only: Sequence[int] = ()
    _at_whole_tables: Collection[int] = ()
    _rows: Mapping[int, Place] = field(default_factory=dict)  # of the list, by the characters' numbers
    _fillable: bool = False

    @property
    def records(self) -> list[dict[str, Any]]:
        tables = [self._exported(table) for table in self._tables]
        return [table for table in tables if table["characters"] or table["spares"]]

    def json(self) -> str:
        return json.dumps(
            {"format": JSON_FORMAT, "seed": self.seed, "tables": self.records}, indent=2, ensure_ascii=False
        )

    def default_path(self) -> Path:
        return self._folder

    def _exported(self, table: EventTable) -> dict[str, Any]:
        def chosen(members: Sequence[Member]) -> list[dict[str, Any]]:
            wanted = [each for each in members if not self._only or number_of(each.record) in self._only]
            return [exported(table.game, member) for member in wanted]

        return {
            "slot": table.slot,
            "table": (table.players or table.spares)[0].record.get("table"),
            "game": table.game.id,
            "referee": table.referee,
            "characters": chosen(table.players),
            "spares": chosen(table.spares),
        }

    def _stage(self, path: str | Path | None, run: PrintRun) -> list[Written]:
        from generator.products.event.printing import Folder  # rolling alone should not pay for Jinja

        if run.printer.layout not in (None, *PRODUCT.layouts):
            cause = f"the '{run.printer.layout}' layout is not for an event"
            raise UserError(cause, f"use one of: {', '.join(PRODUCT.layouts)}", setting="layout")
        target = Path(path or self._folder)
        run.delivery.folder(target)
        if not self._was_read_from(target):  # before the pages, which can take minutes
            earlier = self._earlier if self._source else None
            keeping.check_place(run.delivery, self._save, target / EVENT_FILE, earlier, run.renew)
        with TemporaryDirectory() as scratch:
            folder = Folder(self, target, run, Path(scratch))
            if self._only:
                return [
                    folder.reprint(f"only-{in_ranges(self._only)}.pdf"),
                    *self._stage_save(run.delivery, target, run.renew),
                ]
            written = folder.whole(set(show(self._save.settings.get("printed")).split()))
        printed = " ".join(leaf.checksum for leaf in folder.leaves)
        return [*written, *self._stage_save(run.delivery, target, run.renew, printed)]

    def _was_read_from(self, folder: Path) -> bool:
        return self._source is not None and self._source.parent.resolve() == folder.resolve()

    def _stage_update(self, delivery: Delivery) -> list[Written]:
        return self._stage_save(delivery, self._folder, renew=False) if self._has_own_folder else []

    def _stage_save(self, delivery: Delivery, folder: Path, renew: bool, printed: str = "") -> list[Written]:
        """`printed` has a checksum for each page, by which the next run knows what has changed."""
        save = replace(self._save, settings={**self._save.settings, "printed": printed}) if printed else self._save
        path = folder / EVENT_FILE
        if self._source and self._was_read_from(folder):
            path = self._source
            if not keeping.same_save(save, self._earlier):
                keeping.update(delivery, self.game, save, path)
        else:
            keeping.keep(delivery, self.game, save, path, self._earlier if self._source else None, renew)
        return [Written(path, 0, "The save. Run the event again into this folder, and everyone keeps their character.")]
