"""Seats for a pack or an event: from a count or a sign-up list, beside any characters that are kept."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.engine.party import Seat
from generator.engine.run import Values
from generator.engine.wish_fields import TYPE
from generator.engine.wishes import Wish, being
from generator.errors import Problem, doubt, note
from generator.formula import Row, Value, show, whole
from generator.inputs.signup import SignUp
from generator.inputs.signup_cells import slot_key, table_key
from generator.load.game import Game
from generator.products.matching import matched
from generator.products.records import levels
from generator.products.tables import at_tables, spelt_alike, table_name
from generator.saves.save import SIGNUP
from generator.wording import Wording, listing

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


@dataclass(frozen=True)
class Enrolment:
    players: list[Player]
    referees: list[SignUp]


def enrol(
    signups: Sequence[SignUp],
    referees: Sequence[SignUp],
    earlier: Sequence[Member],
    size: int | None,
    notices: list[Problem],
    *,
    always_seated: bool = False,
) -> Enrolment:
    """Those of `earlier` who are still on the list keep their characters and numbers, and unless moved their tables."""
    known = [_as_known(member) for member in earlier]
    pairs = matched(signups, known, notices)
    signups = [_staying(signup, known[pairs[at]]) if at in pairs else signup for at, signup in enumerate(signups)]
    everyone = spelt_alike([*signups, *referees], notices)
    referees = everyone[len(signups) :]
    seated = at_tables(everyone[: len(signups)], referees, size, notices, always=always_seated)
    players = []
    number = max((number_of(member.record) for member in earlier), default=0)
    slots = list(dict.fromkeys(signup.slot for signup in seated if signup.slot))
    if len(slots) > 1:
        notices.append(note(f"each slot has tables of its own: {listing(slots)}", kind="slot"))
    for at, signup in enumerate(seated):
        if at in pairs:
            member = earlier[pairs[at]]
            players.append(Player(signup, number_of(member.record), member.record))
            notices += _changes(member, signup)
            continue
        number += 1
        players.append(Player(signup, number))
        if earlier:
            where = f", at {table_name(signup.slot, signup.table)}" if signup.table else ""
            notices.append(note(f"{signup.who} joins as no. {number}{where}", kind="came", subject=signup.who))
    staying = set(pairs.values())
    notices += (
        _leaving(member) for at, member in enumerate(earlier) if at not in staying and not member.signup.is_spare
    )
    return Enrolment(players, referees)


def _as_known(member: Member) -> SignUp:
    """A walk-in who was handed a spare is put on the list with that character's name."""
    return (
        replace(member.signup, character=show(member.record.get("name"))) if member.signup.is_spare else member.signup
    )


def _staying(signup: SignUp, before: SignUp) -> SignUp:
    is_unmoved = not signup.table and slot_key(signup.slot) == slot_key(before.slot)
    is_same_adventure = not (signup.scenario and before.scenario) or signup.scenario == before.scenario
    return replace(signup, table=before.table) if is_unmoved and is_same_adventure else signup


def _changes(member: Member, now: SignUp) -> list[Problem]:
    before = member.signup
    who = f"{now.who} (no. {member.record['number']})"
    if before.is_spare:
        return [
            note(
                f"{who} joins, and takes the spare {before.character or member.record.get('name')}",
                kind="came",
                subject=now.who,
            )
        ]
    changes = []
    if before.player and now.player != before.player:
        changes.append(note(f"{who} was '{before.player[:60]}' on the list before", kind="renamed", subject=now.who))
    places = [(slot_key(each.slot), table_key(each.table)) for each in (before, now)]
    if places[0] != places[1] and (before.table or before.slot):
        cause = f"{who} moves from {table_name(before.slot, before.table)} to {table_name(now.slot, now.table)}"
        changes.append(note(cause, kind="moved", subject=now.who))
    return changes


def _leaving(member: Member) -> Problem:
    who = member.signup.player[:60] or show(member.record.get("name"))
    where = table_name(member.signup.slot, member.signup.table) if member.signup.slot else "the pack"
    return note(
        f"{who} (no. {member.record['number']}) is no longer on the list, and leaves {where}", kind="left", subject=who
    )
