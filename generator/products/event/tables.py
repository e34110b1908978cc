"""An event's tables: who plays at each, who referees, and the spares."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple

from generator.engine.party import Seat
from generator.errors import Problem, doubt, note
from generator.inputs.signup import SignUp
from generator.inputs.signup_cells import slot_order, table_order
from generator.load.game import Game
from generator.products.enrolment import Enrolment
from generator.products.seating import Member, Player, Seating, number_of
from generator.products.tables import table_name
from generator.wording import listing


class Where(NamedTuple):
    slot: str
    table: str
    game: str

    @classmethod
    def of(cls, signup: SignUp) -> "Where":
        return cls(signup.slot, signup.table, signup.game)

    def order(self) -> tuple[object, ...]:
        return slot_order(self.slot), self.slot, table_order(self.table), self.table, self.game


@dataclass(frozen=True)
class EventTable:
    slot: str
    name: str
    game: Game
    referee: str = ""
    players: list[Member] = field(default_factory=list)
    spares: list[Member] = field(default_factory=list)

    @property
    def where(self) -> Where:
        return Where(self.slot, self.name, self.game.id)

    @property
    def levels(self) -> list[int]:
        levels = (member.record.get("level") for member in self.players or self.spares)
        return sorted({level for level in levels if isinstance(level, int)}) or [1]

    @property
    def scenario(self) -> str:
        return next((member.signup.scenario for member in self.players if member.signup.scenario), "")


def tables_of(members: Iterable[Member], games: Mapping[str, Game], referees: Mapping[Where, str]) -> list[EventTable]:
    """In the order in which they are handed out."""
    tables: dict[Where, EventTable] = {}
    for member in sorted(members, key=lambda member: number_of(member.record)):
        where = Where.of(member.signup)
        if where not in tables:
            tables[where] = EventTable(where.slot, where.table, games[where.game], referees.get(where, ""))
        table = tables[where]
        (table.spares if member.signup.is_spare else table.players).append(member)
    return [tables[where] for where in sorted(tables, key=Where.order)]


def referees_of(enrolment: Enrolment, notices: list[Problem]) -> dict[Where, str]:
    """One who has offered to referee, but has no table, takes the first of that game and slot that lacks one."""
    tables = sorted({Where.of(player.signup) for player in enrolment.players}, key=Where.order)
    named: dict[Where, dict[str, None]] = defaultdict(dict)
    for signup in (*enrolment.referees, *(player.signup for player in enrolment.players)):
        if signup.referee and signup.table:
            named[Where.of(signup)][signup.referee] = None
    for signup in enrolment.referees:
        if signup.table and Where.of(signup) not in tables:
            cause = f"{signup.referee[:60]} has no players at {table_name(signup.slot, signup.table)}"
            notices.append(
                doubt(cause, "nothing is printed for it", signup.place, kind="referee", subject=signup.referee)
            )
        elif not signup.table:
            notices.append(_give_a_table(signup, tables, named))
    return {where: listing(named[where]) for where in tables if named[where]}


def _give_a_table(referee: SignUp, tables: Sequence[Where], named: dict[Where, dict[str, None]]) -> Problem:
    name = referee.referee
    suitable = [where for where in tables if where.game == referee.game and referee.slot in ("", where.slot)]
    own = next((where for where in suitable if name in named[where]), None)
    where = own or next((where for where in suitable if not named[where]), None)
    if where is None:
        return doubt(
            f"no table is left for {name[:60]} to referee",
            "give one in the list",
            referee.place,
            kind="referee",
            subject=name,
        )
    named[where][name] = None
    return note(
        f"{name[:60]} referees {table_name(where.slot, where.table)}", "", referee.place, kind="referee", subject=name
    )


def seats_for(
    enrolment: Enrolment, earlier: Sequence[Member], seatings: Mapping[str, Seating], spares: int
) -> list[tuple[str, Seat]]:
    """Each seat with the id of its game: the players', then the spares'."""
    players: dict[Where, list[Player]] = defaultdict(list)
    for player in enrolment.players:
        players[Where.of(player.signup)].append(player)
    taken = {player.number for player in enrolment.players}
    unused: dict[Where, list[Member]] = defaultdict(list)
    for member in earlier:
        if member.signup.is_spare and number_of(member.record) not in taken:
            unused[Where.of(member.signup)].append(member)
    numbers = count(max([*taken, *(number_of(member.record) for member in earlier)]) + 1)
    fixed = {Where.of(referee): referee.level for referee in enrolment.referees if referee.level}

    seats = []
    spare_seats = []
    for where in sorted(players, key=Where.order):
        seating = seatings[where.game]
        level = fixed.get(where) or _agreed_level(players[where])
        own = [seating.seat(_at_level(player, level)) for player in players[where]]
        seats += [(where.game, seat) for seat in own]
        kept = [seating.unchanged(member.record) for member in unused[where][:spares]]
        usual, _ = Counter(seat.given.get("level") for seat in own).most_common(1)[0]
        spare = SignUp(
            table=where.table, slot=where.slot, level=usual if isinstance(usual, int) else None, is_spare=True
        )
        new = [seating.new(next(numbers), spare) for _ in range(spares - len(kept))]
        spare_seats += [(where.game, seat) for seat in (*kept, *new)]
    return seats + spare_seats


def _agreed_level(players: Sequence[Player]) -> int | None:
    """A table has a level if two or more of its players have one, and the same."""
    levels = [player.record.get("level") if player.record else player.signup.level for player in players]
    stated = [level for level in levels if isinstance(level, int)]
    return stated[0] if len(stated) > 1 and len(set(stated)) == 1 else None


def _at_level(player: Player, level: int | None) -> Player:
    if player.record or player.signup.level:
        return player
    return replace(player, signup=replace(player.signup, level=level))
