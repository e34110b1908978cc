"""A save taken up again, with whatever its owner has typed into it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from generator.engine.run import Run, Values
from generator.errors import Place, Problem, UserError, doubt, suggest
from generator.formula import Row, Value, show
from generator.formula.values import Cell
from generator.load.game import Game
from generator.load.loading import with_options
from generator.load.names import reach
from generator.saves.save import SIGNUP, SOURCE, RecordPlaces, Save
from generator.saves.typed import as_kind, drawn_rows, is_number
from generator.wording import listing

_MOST_DOUBTS = 30
_MOST_NEW_NAMES = 3  # a record that lacks more was typed by hand
_MOST_STRANGE_NAMES = 3  # in a save from a folder of another name, which may be this game renamed


def proofread(game: Game, save: Save, path: Path, notices: list[Problem]) -> tuple[Game, Save]:
    """The save with whole records, and the game under the options that it was rolled with."""
    game = _with_saved_options(game, save, notices)
    reader = Proofreader(game, save.kind.procedure, save.records)
    if save.game not in (folder.resolve().name for folder in game.folders):
        if len(save.records[0].keys() - reader.known) > _MOST_STRANGE_NAMES:
            raise UserError(f"was saved from '{save.game}'", "print it with that game", Place(str(path)), "file")
        notices.append(doubt(f"{path} was saved from '{save.game}', and is printed with the pages of '{game.id}'"))
    faults: list[Problem] = []
    for record, places in zip(save.records, save.places, strict=True):
        try:
            reader.complete(record, places)
        except UserError as error:
            faults += error.problems
    if faults:
        raise UserError.of(faults[:_MOST_DOUBTS])
    notices += reader.doubts[:_MOST_DOUBTS]
    if len(reader.doubts) > _MOST_DOUBTS:
        notices.append(doubt(f"and {len(reader.doubts) - _MOST_DOUBTS:,} more like these"))
    return game, replace(save, options=game.options, places=())


def _with_saved_options(game: Game, save: Save, notices: list[Problem]) -> Game:
    """Those that the user has chosen now outrank them."""
    options = {}
    for name, choice in save.options.items():
        if name in game.spec.options and choice in game.spec.options[name].choices:
            options[name] = choice
        else:
            notices.append(doubt(f"the game does not offer the saved option {name}={choice}"))
    options |= game.asked
    if dict(game.options) | options == game.options:
        return game
    return with_options(game, options)


class Proofreader:
    """Makes whole records of what was typed, and notes in `doubts` whatever may not be what was meant."""

    def __init__(self, game: Game, name: str, records: Sequence[Values]) -> None:
        self.game = game
        self.procedure = game.procedure(name)
        self.known = reach(game, name) | {SIGNUP, SOURCE, "copy"}
        self.doubts: list[Problem] = []
        self.rows = drawn_rows(game, name)
        self.rows["items"] = game.goods | self.rows.get("items", {})
        # A game does not declare all that its records hold, so a new one shows which values are numbers or lists.
        self.usual: Values = {key: column.blank for key, column in self.procedure.fields.items()}
        with suppress(UserError):  # a game that can no longer roll one still prints its saves
            self.usual = Run(game, name, "", {}).complete().result() | self.usual
        # What no record has, the game has probably gained since they were saved.
        self.unheard_of = set(self.usual).difference(*records) if len(records) > 1 else set()
        self.who = ""

    def complete(self, record: Values, places: RecordPlaces) -> None:
        """In place, so that a long save is held only once."""
        for key, value in record.items():
            record[key] = as_kind(self.game, value, self.usual.get(key))
        self.who = show(record.get("name"))[:60]
        for key in record:
            self._read_value(record, key, places.values[key])
        lacking = [key for key in self.usual if key not in record and key not in self.procedure.derive]
        for key in lacking:
            if key in self.procedure.empty:
                record[key] = self.procedure.empty[key]
        # A list may well be empty, and so may what is only sometimes drawn.
        needed = [key for key in lacking if key not in self.procedure.empty or isinstance(self.usual[key], Row)]
        try:
            self._reckon(record, places)
        except UserError as error:
            if not needed:
                raise
            remedy = "add a line for each, as a rolled one has"
            raise UserError(self._lacks(needed), remedy, places.start, kind="edit", subject=self.who) from error
        if len(needed) <= _MOST_NEW_NAMES:
            needed = [key for key in needed if key not in self.procedure.empty and key not in self.unheard_of]
        if needed:
            self._doubt(self._lacks(needed), "add whatever the page needs", places.start)

    def _lacks(self, keys: Sequence[str]) -> str:
        return f"{self.who or 'this record'} has no {listing((repr(key) for key in keys), len(keys), ' or ')}"

    def _doubt(self, cause: str, remedy: str, place: Place) -> None:
        self.doubts.append(doubt(cause, remedy, place, kind="edit", subject=self.who))

    def _read_value(self, record: Values, key: str, place: Place) -> None:
        value = record[key]
        if key not in self.known:
            self._doubt(f"the game does not print '{key}'", suggest(key, self.known), place)
        elif is_number(self.usual.get(key)) and not (is_number(value) or value is None):
            self._doubt(f"{self.who}'s {key} is not a number", "write one, if the page is to reckon with it", place)
        if key in self.rows and isinstance(value, list):
            record[key] = [self._row(key, each, record, place) for each in value]
        elif key in self.rows:
            record[key] = self._row(key, value, record, place)

    def _row(self, key: str, value: Value, record: Values, place: Place) -> Value:
        """A row typed as a bare name, or a name and a count, gets its columns from the game's tables."""
        if not isinstance(value, Row) and (value in (None, "") or isinstance(value, list) or self._holds_texts(key)):
            return value
        cells: dict[str, Cell] = dict(value.cells) if isinstance(value, Row) else {"name": show(value)}
        found = self.rows[key].get(show(value).casefold())
        if found and cells.keys() <= {"name", "count"}:
            with suppress(UserError):  # its cells may need values that this record lacks
                settled = self.game.scope(record).settle(found)
                if isinstance(settled, Row):
                    cells = {**settled.cells, **cells}
        elif not isinstance(value, Row):
            cells = self._blank_columns(key, show(value), place) | cells
        if key == "items":
            cells.setdefault("count", 1)
        return Row(cells)

    def _holds_texts(self, key: str) -> bool:
        usual = self.usual.get(key)
        return any(isinstance(each, str) for each in (usual if isinstance(usual, list) else [usual]))

    def _blank_columns(self, key: str, name: str, place: Place) -> dict[str, Cell]:
        """For a name that the game's tables lack."""
        rows = self.rows[key].values()
        fuller = next((row for row in rows if len(row.cells) > 1), None)
        if fuller is None:
            return {}
        close = get_close_matches(name, [row.name for row in rows], n=1, cutoff=0.75)
        remedy = f"did you mean '{close[0]}'?" if close else "write it with columns, as the others are, to add more"
        self._doubt(f"the game has no '{name[:60]}' for {key}, so it is a name alone", remedy, place)
        if key == "items":
            return {}
        return {column: self.game.world.blanks.get(column) for column in fuller.cells}

    def _reckon(self, record: Values, places: RecordPlaces) -> None:
        """Derived values stay as typed; those that were deleted are worked out."""
        scope = self.game.scope(record, self.procedure.name)
        for key, formula in self.procedure.derive.items():
            if key.startswith("_") or (key in record and not is_number(record[key])):
                continue
            place = places.values.get(key, places.start)
            try:
                follows = scope.settle(formula(scope))
            except UserError as error:
                cause = f"{self.who}'s {key} cannot be worked out ({error.problems[0].cause})"
                if key not in record:
                    raise UserError(cause, "mend this record, or type the value in", place) from None
                self._doubt(cause, "it is printed as typed", place)
                continue
            if record.setdefault(key, follows) != follows:
                cause = f"{self.who}'s {key} is {show(record[key])}, but the rules now give {show(follows)}"
                self._doubt(cause, "it is printed as typed; delete the line to have it worked out", place)
        for name, rule in self.procedure.require.items():
            with suppress(UserError):  # what cannot be worked out has been noted
                if not rule(scope):
                    cause = f"{self.who} breaks the rule '{name}' ({rule.source})"
                    self._doubt(cause, "it is printed as typed", places.start)
