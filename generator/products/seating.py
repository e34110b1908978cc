"""Who sits where: seats for a pack, from a count or a sign-up list, beside any characters that are kept."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from pathlib import Path

from generator.engine.party import Seat
from generator.engine.run import Values
from generator.engine.wishes import Wish, being, choices
from generator.errors import Place, Problem, UserError, doubt, note
from generator.formula import Row, Value, show, whole
from generator.inputs.roster import SignUp, read_roster
from generator.load.game import Game
from generator.products.records import levels
from generator.wording import Wording

SIGNUP = "_signup"  # in a save: what the player asked for, and how often the character was rolled again


def asked(record: Values) -> Values:
    signup = record.get(SIGNUP)
    return (
        {name: value for name, value in signup.cells.items() if not callable(value)} if isinstance(signup, Row) else {}
    )


def signed_up(record: Values) -> bool:
    return "player" in record or (SIGNUP in record and list(asked(record)) != ["rerolls"])


def read_signups(game: Game, path: Path, notices: list[Problem]) -> list[SignUp]:
    roster = read_roster(path, {name: choices(game, "character", name) for name in game.spec.party.wishes})
    notices += map(note, roster.notes)
    if problems := [
        Problem(f"there is no level {signup.level}", f"use 1 to {game.spec.levels}", signup.place)
        for signup in roster.signups
        if signup.level is not None and not 1 <= signup.level <= game.spec.levels
    ]:
        raise UserError.of(problems, "roster")
    return roster.signups


def nobody(count: int) -> list[SignUp]:
    return [SignUp(Place(""), "", "", "", None, {})] * count


@dataclass(frozen=True)
class Seating:
    game: Game
    levels: Sequence[int]
    wishes: Sequence[Wish]
    table_size: int | None
    notices: list[Problem]

    def seats(self, signups: Sequence[SignUp], earlier: Sequence[Values] = ()) -> list[Seat]:
        """One seat a sign-up. Those of `earlier` who are still on the list keep their characters and numbers."""
        matched = _matched(signups, earlier)
        number = max((whole(record["number"]) for record in earlier), default=0)
        seats = []
        for at, signup in enumerate(signups):
            if at in matched:
                seats.append(self._kept(matched[at], signup))
            else:
                number += 1
                seats.append(self._new(number, signup))
                if earlier:
                    self.notices.append(
                        note(f"{signup.player or signup.character or signup.place} joins as no. {number}")
                    )
        staying = {record["number"] for record in matched.values()}
        for record in (record for record in earlier if record["number"] not in staying):
            who = show(record.get("player") or record.get("name"))
            self.notices.append(note(f"{who} (no. {record['number']}) is no longer on the list, and leaves the pack"))
        return self._at_tables(seats)

    def again(self, record: Values, new_level: bool) -> Seat:
        """The seat of a saved character, for another with the same player and wishes."""
        given, wants = dict(keep(record).given), asked(record)
        rerolls = wants.get("rerolls", 0)
        wants["rerolls"] = rerolls = rerolls + 1 if isinstance(rerolls, int) else 1
        level = self._level(whole(record["number"])) if new_level else wants.get("level", record.get("level", 1))
        wants.pop("level", None)
        given["level"] = levels(self.game, show(level))[0]
        given |= {"name": show(wants["character"])} if wants.get("character") else {}
        wishes = [being(name, show(wants[name])) for name in self.game.spec.party.wishes if wants.get(name)]
        return Seat(given, [*wishes, *self.wishes], rerolls, notes={SIGNUP: Row(wants)})

    def _level(self, number: int) -> int:
        return self.levels[(number - 1) % len(self.levels)]

    def _new(self, number: int, signup: SignUp) -> Seat:
        wishes = [being(name, value, signup.place) for name, value in signup.wishes.items()]
        given: Values = {"number": number, "level": signup.level or self._level(number)}
        return Seat(given | _as_given(signup), [*wishes, *self.wishes], notes=_notes(signup, {}))

    def _kept(self, record: Values, signup: SignUp) -> Seat:
        wanted: Values = {**signup.wishes, "level": signup.level or record.get("level")}
        for name in (name for name, value in wanted.items() if _plain(value) != _plain(record.get(name))):
            cause = f"this row now asks for {name} {wanted[name]}, but keeps its character"
            remedy = Wording("{reroll} {number} gives a new one", number=record["number"])
            self.notices.append(doubt(cause, remedy, signup.place))
        given = _as_given(signup)
        if signup.character == asked(record).get("character"):
            given.pop("name", None)  # it may have been edited in the save since
        notes = _notes(signup, asked(record) | {"level": signup.level if wanted["level"] != record.get("level") else 0})
        return keep(record | given | notes)

    def _at_tables(self, seats: list[Seat]) -> list[Seat]:
        """Seat the unseated: first in the gaps of the tables there are, then at new and even ones."""
        sizes = Counter(seat.given["table"] for seat in seats if show(seat.given.get("table")))
        unseated = len(seats) - sizes.total()
        if not unseated or not (self.table_size or sizes):
            return seats
        most = self.table_size or max(sizes.values())
        gaps = sum(max(0, most - size) for size in sizes.values())
        last = max((number for table in sizes for number, _ in table_order(show(table))), default=0)
        more = ceil(max(0, unseated - gaps) / most)
        sizes.update(dict.fromkeys(range(last + 1, last + 1 + more), 0))
        order, dealt = list(sizes), []
        for _ in range(unseated):
            dealt.append(table := min(sizes, key=sizes.__getitem__))
            sizes[table] += 1
        # Neighbours on the list sit together.
        tables = iter(sorted(dealt, key={table: at for at, table in enumerate(order)}.__getitem__))

        def seated(seat: Seat, table: Values) -> Seat:
            return replace(seat, given={**seat.given, **table}, kept=seat.kept and seat.kept | table)

        return [seat if show(seat.given.get("table")) else seated(seat, {"table": next(tables)}) for seat in seats]


def keep(record: Values) -> Seat:
    return Seat({name: record[name] for name in ("number", "level", "player", "table") if name in record}, kept=record)


def _matched(signups: Sequence[SignUp], earlier: Sequence[Values]) -> dict[int, Values]:
    """The earlier character of each sign-up that has one, by its place in the list.

    The closest likeness goes first, so that namesakes keep their own, and a player's name can be put right.
    """

    def traits(player: Value, character: Value, table: Value, wishes: Mapping[str, Value]) -> list[object]:
        player, character = _plain(player), _plain(character)
        who = (player or character, character, frozenset((name, _plain(each)) for name, each in wishes.items()))
        return [(who, _plain(table)), who, (who[0], _plain(table)), who[:1], character]

    def saved(record: Values) -> list[object]:
        wishes = {name: each for name, each in asked(record).items() if name not in ("level", "rerolls")}
        return traits(record.get("player"), wishes.pop("character", ""), record.get("table"), wishes)

    new = [traits(each.player, each.character, each.table, each.wishes) for each in signups]
    old, matched = dict(enumerate(map(saved, earlier))), {}
    for likeness in range(len(new[0])):
        waiting = defaultdict(list)
        for index, each in old.items():
            waiting[each[likeness]].append(index)
        for at, each in enumerate(new):
            if at not in matched and each[likeness] and (same := waiting[each[likeness]]):
                matched[at] = earlier[same[0]]
                del old[same.pop(0)]
    return matched


def _plain(value: Value) -> str:
    return " ".join(show(value).casefold().split())


def _as_given(signup: SignUp) -> Values:
    table: Value = int(signup.table) if re.fullmatch("[1-9][0-9]{0,8}", signup.table) else signup.table
    cells: Values = {"player": signup.player, "name": signup.character, "table": table}
    return {name: value for name, value in cells.items() if value}


def _notes(signup: SignUp, before: Values) -> Values:
    wants: Values = {"character": signup.character, **signup.wishes}
    wants |= {name: before.get(name) for name in ("level", "rerolls")}
    wants = {name: value for name, value in wants.items() if value}
    return {SIGNUP: Row(wants)} if signup.place.file else {}


def table_order(table: str) -> list[tuple[int, str]]:
    """Table 2 comes before table 10."""
    return [(int(part), "") if part.isdecimal() else (0, part) for part in re.findall(r"\d{1,9}|\D+", table.casefold())]
