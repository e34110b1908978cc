"""What can be wished of a game's records, and the words that people use for it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from fractions import Fraction
from functools import cached_property
from typing import Literal, TypeAlias

from generator.engine.run import Run, Values
from generator.errors import UserError
from generator.formula import Row, Value
from generator.load.game import Game
from generator.load.procedures import tables_behind
from generator.phrases import section, squashed

TYPE = "type"  # stands for the game's `party.types`, as if they were the rows of a table
FieldKind: TypeAlias = Literal["number", "choice", "text", "list", "flag"]
_UNWISHED = ("number", "image", "old", "player", "table")


@dataclass(frozen=True)
class WishField:
    """A choice is always one of its `values`. A text or a list may hold others too."""

    name: str
    kind: FieldKind
    values: tuple[str, ...] = ()


def choices(game: Game, procedure: str, name: str) -> list[str]:
    """The rows that the procedure can draw as `name`."""
    steps = game.procedure(procedure).steps
    return _row_names(game, [step.table for step in steps if step.as_ == name])


def elements(game: Game, procedure: str, name: str) -> list[str]:
    """The rows that the procedure can draw into the list `name`."""
    steps = game.procedure(procedure).steps
    return _row_names(game, [step.table for step in steps if step.table and step.into == name])


def _row_names(game: Game, tables: Iterable[str]) -> list[str]:
    names: list[str] = []
    for table in tables:
        for behind in tables_behind(table, game.tables):
            names += (row.name for row in game.tables[behind].spec.rows if not row.table)
    return list(dict.fromkeys(names))


class Lexicon:
    """The fields of one procedure's records, found by any of their words."""

    def __init__(self, game: Game, procedure: str = "character") -> None:
        self.game = game
        self.procedure = procedure
        self._spellings: dict[str, dict[str, str]] = {}

    @cached_property
    def fields(self) -> dict[str, WishField]:
        """Those that a sign-up list can ask for come first."""
        fields = {field.name: field for field in self.wishes}
        for name, value in self._sample().items():
            if not name.startswith("_") and name not in _UNWISHED:
                fields.setdefault(name, self._field(name, value))
        return fields

    @cached_property
    def wishes(self) -> list[WishField]:
        """What a sign-up list can ask for."""
        if self.procedure != "character":
            return []
        party = self.game.spec.party
        wishes = [WishField(name, "choice", tuple(choices(self.game, "character", name))) for name in party.wishes]
        if party.types:
            wishes.append(WishField(TYPE, "choice", tuple(party.types)))
        return wishes

    def words(self, name: str) -> list[str]:
        """A field's or a row's own name, and its others."""
        return [name, *self.game.spec.party.words.get(name, ()), *section("names").get(name, ())]

    def field(self, text: str) -> WishField | None:
        name = self._spelt("", self.fields).get(squashed(text))
        return self.fields[name] if name else None

    def value(self, field: WishField, text: str) -> str | None:
        """The value that the text names, in the singular or the plural."""
        spellings = self._spelt(field.name, field.values)
        word = squashed(text)
        for form in (word, word.removesuffix("s"), word.removesuffix("es"), word + "s"):
            if word and form in spellings:
                return spellings[form]
        return None

    def nearest_field(self, text: str) -> WishField | None:
        name = _nearest(text, self._spelt("", self.fields), 0.6)
        return self.fields[name] if name else None

    def nearest_value(self, field: WishField, text: str, likeness: float) -> str | None:
        return _nearest(text, self._spelt(field.name, field.values), likeness)

    def _spelt(self, owner: str, names: Iterable[str]) -> dict[str, str]:
        if owner not in self._spellings:
            others = {squashed(word): name for name in names for word in self.words(name)}
            self._spellings[owner] = others | {squashed(name): name for name in names}
        return self._spellings[owner]

    def _sample(self) -> Values:
        """A game does not declare all that its records hold, so one is rolled to see."""
        game = self.game
        procedure = game.procedure(self.procedure)
        rolled = "foe" if self._is_foe and "foe" in game.procedures else self.procedure
        sample: Values = dict.fromkeys(sorted(procedure.names), 0)
        sample |= procedure.empty
        sample |= {name: column.blank for name, column in procedure.fields.items()}
        with suppress(UserError):  # the job itself will report it
            sample |= Run(game, rolled, "", {}).complete().result()
        return sample

    @property
    def _is_foe(self) -> bool:
        return self.procedure == "stat_block"

    def _field(self, name: str, value: Value) -> WishField:
        if drawn := choices(self.game, self.procedure, name):
            return WishField(name, "choice", tuple(drawn))
        if isinstance(value, list):
            steps = self.game.procedure(self.procedure).steps
            rows = _row_names(self.game, [step.table for step in steps if step.destination == name])
            if name == "items":
                rows += (row.name for row in self.game.goods.values())
            return WishField(name, "list", tuple(dict.fromkeys(rows)))
        if isinstance(value, bool) or name in self.game.nested:
            return WishField(name, "flag")
        if isinstance(value, int | Fraction) or value is None:
            return WishField(name, "number")
        return WishField(name, "text", tuple(sorted(set(self._in_bestiary(name)))))

    def _in_bestiary(self, name: str) -> Iterator[str]:
        if "bestiary" not in self.game.tables or "stat_block" not in self.game.procedure(self.procedure).chain:
            return
        for entry in self.game.tables["bestiary"].entries:
            cell = entry.row.cells.get(name)
            text = cell.name if isinstance(cell, Row) else cell
            if isinstance(text, str) and 0 < len(text.split()) <= 3:  # longer ones are prose
                yield text


def _nearest(text: str, spellings: dict[str, str], likeness: float) -> str | None:
    close = get_close_matches(squashed(text), spellings, n=1, cutoff=likeness)
    return spellings[close[0]] if close else None


def wish_fields(game: Game, procedure: str) -> list[dict[str, object]]:
    """For building a wish from lists: "NAME = VALUE", "NAME at least 3", "NAME has VALUE" or, for a flag, "NAME"."""
    if procedure not in game.procedures:
        return []
    fields = Lexicon(game, procedure).fields.values()
    return [{"name": field.name, "kind": field.kind, "values": list(field.values)} for field in fields]
