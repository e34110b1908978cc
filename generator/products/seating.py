"""Seats for a pack or an event: from a count or a sign-up list, beside any characters that are kept."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.engine.party import Seat
from generator.engine.run import Values
from generator.engine.wish_fields import TYPE
from generator.engine.wishes import Wish, being
from generator.errors import Problem, doubt
from generator.formula import Row, Value, show, whole
from generator.inputs.signup import SignUp
from generator.load.game import Game
from generator.products.records import levels
from generator.saves.save import SIGNUP
from generator.wording import Wording

# What a save keeps of a sign-up as text, beside the wishes and the record's own player and table.
_TEXTS = ("character", "slot", "scenario", "pronouns", "contact")


def asked(record: Values) -> Values:
    """What the record keeps of its sign-up."""
    signup = record.get(SIGNUP)
    if not isinstance(signup, Row):
        return {}
    return {name: value for name, value in signup.cells.items() if not callable(value)}


def signed_up(record: Values) -> bool:
    return "player" in record or (SIGNUP in record and list(asked(record)) != ["rerolls"])


def number_of(record: Values) -> int:
    return whole(record["number"])


def signup_of(game: Game, record: Values) -> SignUp:
    """The sign-up that a saved character was made for, at the table where it now sits."""
    wants = asked(record)
    wishes = {}
    for name in (*game.spec.party.wishes, TYPE):
        if wanted := wants.get(name):
            wishes[name] = tuple(map(show, wanted)) if isinstance(wanted, list) else (show(wanted),)
    values = wants.get("values")
    numbers = values.cells if isinstance(values, Row) else {}
    level = wants.get("level")
    texts = {name: show(wants.get(name)) for name in _TEXTS}
    return SignUp(
        player=show(record.get("player")),
        character=texts["character"],
        table=show(record.get("table")),
        level=level if isinstance(level, int) else None,
        wishes=wishes,
        values={name: number for name, number in numbers.items() if isinstance(number, int)},
        slot=texts["slot"],
        game=game.id,
        scenario=texts["scenario"],
        pronouns=texts["pronouns"],
        large_print=wants.get("large_print") in (True, "yes"),
        contact=texts["contact"],
        is_spare=wants.get("spare") in (True, "yes"),
    )


def _notes(signup: SignUp, rerolls: Value = None) -> Values:
    """The inverse of `signup_of`. `level` is kept only while the character is of another."""
    wants: Values = {name: getattr(signup, name) for name in _TEXTS}
    for name, values in signup.wishes.items():
        wants[name] = list(values) if len(values) > 1 else values[0]
    wants |= {"level": signup.level, "large_print": signup.large_print, "spare": signup.is_spare, "rerolls": rerolls}
    wants["values"] = Row(dict(signup.values)) if signup.values else None
    wants = {name: value for name, value in wants.items() if value}
    return {SIGNUP: Row(wants)} if signup.place.file or wants else {}


def _as_given(signup: SignUp) -> Values:
    table: Value = int(signup.table) if re.fullmatch("[1-9][0-9]{0,8}", signup.table) else signup.table
    cells: Values = {"player": signup.player, "name": signup.character, "table": table}
    return {name: value for name, value in cells.items() if value}


@dataclass(frozen=True)
class Seating:
    """Makes the seats of one game."""

    game: Game
    levels: Sequence[int]
    wishes: Sequence[Wish]
    notices: list[Problem]

    def seat(self, player: "Player") -> Seat:
        if player.record is None:
            return self.new(player.number, player.signup)
        return self.kept(player.record, player.signup)

    def new(self, number: int, signup: SignUp, rerolls: int = 0) -> Seat:
        wishes = [being(self.game, name, values, signup.place) for name, values in signup.wishes.items()]
        given: Values = {"number": number, "level": signup.level or self._level(number)}
        return Seat(
            given | _as_given(signup),
            [*wishes, *self.wishes],
            rerolls,
            notes=_notes(replace(signup, level=None), rerolls),
            values=signup.values,
            slot=signup.slot,
            is_spare=signup.is_spare,
            place=signup.place if signup.place.file else None,
        )

    def unchanged(self, record: Values) -> Seat:
        given: Values = {name: record[name] for name in ("number", "level", "player", "table") if name in record}
        signup = signup_of(self.game, record)
        return Seat(given, kept=record, slot=signup.slot, is_spare=signup.is_spare)

    def again(self, record: Values, new_level: bool) -> Seat:
        """The seat of a saved character, for another with the same player and wishes."""
        signup = signup_of(self.game, record)
        level = levels(self.game, show(signup.level or record.get("level", 1)))[0]
        rerolls = asked(record).get("rerolls")
        turn = rerolls + 1 if isinstance(rerolls, int) else 1
        return self.new(number_of(record), replace(signup, level=None if new_level else level), turn)

    def kept(self, record: Values, signup: SignUp) -> Seat:
        """The saved character, with what the new list says of its player."""
        before = signup_of(self.game, record)
        self._check_wishes(record, signup)
        given = _as_given(signup)
        if signup.character == before.character:
            given.pop("name", None)  # it may have been edited in the save since
        level = None if signup.level == record.get("level") else signup.level
        notes = _notes(replace(signup, level=level), asked(record).get("rerolls"))
        changed: Values = {name: value for name, value in signup.values.items() if before.values.get(name) != value}
        return self.unchanged(self._with_values(record, changed) | given | notes)

    def _with_values(self, record: Values, changed: Values) -> Values:
        """Numbers that were mended on the list are mended on the sheet, with whatever follows from them."""
        if not changed:
            return record
        derive = self.game.procedure("character").derive
        stored = {name: value for name, value in record.items() if name not in derive}
        old, new = (self.game.scope(values, "character") for values in (stored, stored | changed))
        followed = [name for name in derive if name in record and old.settle(old[name]) == record[name]]
        return record | {name: new.settle(new[name]) for name in followed} | changed

    def _check_wishes(self, record: Values, signup: SignUp) -> None:
        scope = self.game.scope(dict.fromkeys(signup.wishes) | record, "character")
        wishes = (being(self.game, name, values) for name, values in signup.wishes.items())
        unmet = [wish.label.replace(" = ", " ", 1) for wish in wishes if wish.gap(scope)]
        if signup.level and signup.level != record.get("level"):
            unmet.append(f"level {signup.level}")
        for wish in unmet:
            cause = f"{signup.who} now asks for {wish}, but keeps the character"
            remedy = Wording("{reroll} {number} gives a new one", number=record["number"])
            self.notices.append(doubt(cause, remedy, signup.place, kind="wish", subject=signup.who))

    def _level(self, number: int) -> int:
        return self.levels[(number - 1) % len(self.levels)]


@dataclass(frozen=True)
class Member:
    """A saved character, and the sign-up that it was made for."""

    signup: SignUp
    record: Values


def members_of(game: Game, records: Sequence[Values]) -> list[Member]:
    return [Member(signup_of(game, record), record) for record in records]


@dataclass(frozen=True)
class Player:
    """A sign-up at its table, with the character that it had before, if any."""

    signup: SignUp
    number: int
    record: Values | None = None
