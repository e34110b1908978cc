"""Characters for tables that can each play."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle

from generator.engine.party_steps import take_party_steps
from generator.engine.run import Run, Values
from generator.engine.search import UNMET, Search, Variety
from generator.engine.wishes import Wish
from generator.errors import Place, Problem, UserError, doubt, note
from generator.formula import Row, Value, show
from generator.load.game import Game
from generator.wording import listing

_BALANCING_WORK = 150_000  # for one table, in the search's units: about a hundred characters
_JUDGING_WORK = 20
_HAND_MADE_EFFORT = 0.2  # of the search's patience: with its numbers given, a character has few dice left to roll
_SMALLEST_WHOLE_PARTY = 3  # a smaller table is not expected to have it all


@dataclass(frozen=True)
class Seat:
    """`given` (number, level, player, table, name) is printed as it stands. A `kept` character is not rolled.

    `values` are the numbers of a hand-made character. A spare does not count towards its party's rules.
    """

    given: Mapping[str, Value]
    wishes: Sequence[Wish] = ()
    rerolls: int = 0
    kept: Values | None = None
    notes: Values = field(default_factory=dict)  # stored with the record, unread
    values: Mapping[str, Value] = field(default_factory=dict)
    slot: str = ""
    is_spare: bool = False
    place: Place | None = None

    @property
    def table(self) -> str:
        """With its slot, since each slot has tables of its own."""
        table = show(self.given.get("table"))
        return f"{table} ({self.slot})".strip() if self.slot else table


def as_row(game: Game, record: Values, procedure: str = "character") -> Row:
    """A finished record as an element of `party`, with its derived values."""
    own = game.scope(record, procedure).record
    return Row({name: (lambda _, name=name: own[name]) for name in own.derive} | record)


class Casting:
    def __init__(self, game: Game, seed: str, advance: Callable[[int], None], notices: list[Problem]) -> None:
        self.game = game
        self.seed = seed
        self.advance = advance
        self.notices = notices
        self.search = Search(game, "character")
        self.unique = [Variety(name) for name in game.spec.party.unique]
        self._shortfalls: dict[str, list[str]] = {}  # each party rule that could not be kept, and at which tables
        self._least_broken: dict[object, int] = {}

    def cast(self, seats: Sequence[Seat], retired: Sequence[Values] = ()) -> list[Values]:
        """A character for each seat. While there are other names, none takes that of one of the `retired`."""
        for variety in self.unique:
            variety.note([*retired, *(seat.kept or seat.given for seat in seats)])
        tables: dict[str, list[int]] = {}
        for index, seat in enumerate(seats):
            tables.setdefault(seat.table, []).append(index)
        cast: dict[int, Values] = {}
        for indexes in tables.values():
            indexes.sort(key=lambda index: seats[index].is_spare)
            cast |= zip(indexes, self._table([seats[index] for index in indexes]), strict=True)
        records = [cast[index] for index in range(len(seats))]
        self._report_shortfalls()
        self._report_repeats(seats, records)
        return records

    def _table(self, everyone: Sequence[Seat]) -> list[Values]:
        """The players' characters, and then the spares."""
        seats = [seat for seat in everyone if not seat.is_spare]
        party = [seat.kept or {} for seat in seats]
        free = [at for at, seat in enumerate(seats) if seat.kept is None]
        free.sort(key=lambda at: -len(seats[at].wishes))  # so that the others can avoid what these asked for
        spread = self._spread([*party, *(seat.kept or {} for seat in everyone if seat.is_spare)])
        for at in free:
            party[at] = self._roll(seats[at], spread, 0)
            self.advance(1)
        if free and len(seats) > 1:
            party = self._balanced(seats, party, free)
        if party:
            kept = set(range(len(seats))) - set(free)
            party = take_party_steps(self.game, self.seed, party, kept, self.notices)
        for spare in everyone[len(seats) :]:
            party.append(spare.kept or self._roll(spare, self._spread(party), 0))
        self.advance(len(everyone) - len(free))
        return party

    def _balanced(self, seats: Sequence[Seat], party: list[Values], free: Sequence[int]) -> list[Values]:
        """One character after another is rolled again, the least wished-for first, until the party's rules hold."""
        kind = frozenset(Counter(map(_kind_of, seats)).items())
        broken = self._broken(party)
        until = self.search.work + _BALANCING_WORK
        for attempt, at in enumerate(cycle(reversed(free)), 1):
            if len(broken) <= self._least_broken.get(kind, 0):
                break
            if self.search.work > until:
                self._least_broken[kind] = len(broken)  # so that tables like this one need not search for better
                break
            self.search.work += _JUDGING_WORK * len(party)
            trial = list(party)
            trial[at] = self._roll(seats[at], self._spread(party[:at] + party[at + 1 :]), attempt)
            broken_now = self._broken(trial)
            if len(broken_now) <= len(broken):
                self._discard(seats[at], party[at])
                party = trial
                broken = broken_now
            else:
                self._discard(seats[at], trial[at])
        if len(seats) >= max(_SMALLEST_WHOLE_PARTY, len(self.game.spec.party.prefer)):
            for rule in broken:
                self._shortfalls.setdefault(rule, []).append(seats[0].table)
        return party

    def _discard(self, seat: Seat, record: Values) -> None:
        """Its name is free again."""
        for variety in self.unique:
            if variety.name not in seat.given:
                variety.times[show(record.get(variety.name)).casefold()] -= 1

    def _broken(self, party: Sequence[Values]) -> list[str]:
        scope = self.game.scope({"party": [as_row(self.game, record) for record in party]})
        return [name for name, rule in self.game.spec.party.prefer.items() if not rule(scope)]

    def _spread(self, party: Sequence[Values]) -> list[Variety]:
        return [Variety(name).note(party) for name in self.game.spec.party.spread]

    def _roll(self, seat: Seat, spread: Sequence[Variety], attempt: int) -> Values:
        fixed = {*seat.given, *(wish.tree.word for wish in seat.wishes if wish.setting == "roster")}
        seed = f"{self.seed}/{seat.given['number']}/{seat.rerolls}.{attempt}"
        varieties = [variety for variety in (*spread, *self.unique) if variety.name not in fixed]
        if seat.values:
            run = self._hand_made(seed, seat, varieties)
        else:
            run = self.search.find(seed, seat.given, seat.wishes, varieties)
        for name in seat.given.keys() & {"name", "player", "table"}:
            run.record[name] = seat.given[name]
        record = (run.values() if seat.values else run.result()) | seat.notes
        for variety in (*spread, *(each for each in self.unique if each.name not in seat.given)):
            variety.note([record])
        return record

    def _hand_made(self, seed: str, seat: Seat, varieties: Sequence[Variety]) -> Run:
        """The rest is rolled around the numbers. Where the rules allow no such character, they are laid over one."""
        faults = []
        try:
            run = self.search.find(seed, seat.given, seat.wishes, varieties, held=seat.values, effort=_HAND_MADE_EFFORT)
        except UserError as error:
            asked = [wish for wish in seat.wishes if wish.setting == "roster"]
            run = self.search.find(seed, seat.given, asked, varieties)
            for name, value in seat.values.items():
                run.record[name] = value
            is_unmet = error.problems[0].kind == UNMET
            wishes = listing(f'"{wish.label}"' for wish in seat.wishes)
            faults.append(
                f"do not go with {wishes} by the rules" if is_unmet else "are not ones that the rules can give"
            )
        if run.broken():
            faults.append("break one of the game's rules, such as how much can be carried")
        who = show(seat.given.get("player") or seat.given.get("name")) or f"no. {seat.given['number']}"
        for fault in faults:
            numbers = listing(f"{name} {show(value)}" for name, value in seat.values.items())
            cause = f"the numbers given for {who[:60]} ({numbers}) {fault}"
            notice = doubt(cause, "they are printed as typed", seat.place, kind="value", subject=who)
            if notice not in self.notices:
                self.notices.append(notice)
        return run

    def _report_shortfalls(self) -> None:
        for rule, tables in self._shortfalls.items():
            where = "in this party"
            if any(tables):
                where = f"at {'tables' if len(tables) > 1 else 'table'} {listing(table or '?' for table in tables)}"
            cause = f"the party rule '{rule}' is not met {where}"
            self.notices.append(note(cause, "the wishes or the dice did not allow it", kind="party", subject=rule))

    def _report_repeats(self, seats: Sequence[Seat], records: Sequence[Values]) -> None:
        for name in self.game.spec.party.unique:
            times = Counter(show(record.get(name)) for record in records)
            rolled = [
                record for seat, record in zip(seats, records, strict=True) if not (seat.kept or name in seat.given)
            ]
            values = dict.fromkeys(show(record.get(name)) for record in rolled)
            if repeated := [value for value in values if value and times[value] > 1]:
                cause = f"the game has run out of {name}s, so these come more than once: {listing(repeated, 5)}"
                self.notices.append(note(cause, "add rows to its tables to avoid that", kind="repeat", subject=name))


def _kind_of(seat: Seat) -> object:
    """Seats of one kind have the same chances. One that is kept or hand-made is a kind of its own."""
    is_unlike = seat.kept or seat.values
    return tuple(seat.wishes), show(seat.given.get("level")), id(seat) if is_unlike else None
