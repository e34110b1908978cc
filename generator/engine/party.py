"""Characters for tables that can each play."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, cycle

from generator.engine.run import Values
from generator.engine.search import Search, Variety
from generator.engine.wishes import Wish
from generator.formula import Row, Value, show
from generator.load.game import Game

_BALANCING_WORK = 150_000  # for one table, in the search's units: about a hundred characters
_JUDGING_WORK = 20


@dataclass(frozen=True)
class Seat:
    """`given` (number, level, player, table, name) is printed as it stands. A `kept` character is not rolled."""

    given: Mapping[str, Value]
    wishes: Sequence[Wish] = ()
    rerolls: int = 0
    kept: Values | None = None
    notes: Values = field(default_factory=dict)  # stored with the record, unread


def as_row(game: Game, record: Values, procedure: str = "character") -> Row:
    """A finished record as an element of `party`, with its derived values."""
    own = game.scope(record, procedure).record
    return Row({name: (lambda _, name=name: own[name]) for name in own.derive} | record)


class Casting:
    """`shortfalls` lists, for each party rule that could not be kept, the tables where it was not."""

    def __init__(self, game: Game, seed: str, advance: Callable[[int], None]) -> None:
        self.game = game
        self.seed = seed
        self.advance = advance
        self.search = Search(game, "character")
        self.unique = [Variety(name) for name in game.spec.party.unique]
        self.shortfalls: dict[str, list[str]] = {}
        self._least_broken: dict[object, int] = {}

    def cast(self, seats: Sequence[Seat], retired: Sequence[Values] = ()) -> list[Values]:
        """A character for each seat. None takes the name of one of the `retired`."""
        for variety in self.unique:
            variety.note([*retired, *(seat.kept or seat.given for seat in seats)])
        tables: dict[str, list[int]] = {}
        for index, seat in enumerate(seats):
            tables.setdefault(show(seat.given.get("table")), []).append(index)
        records: dict[int, Values] = {}
        for indexes in tables.values():
            records |= zip(indexes, self._table([seats[index] for index in indexes]), strict=True)
        return [records[index] for index in range(len(seats))]

    def _table(self, seats: Sequence[Seat]) -> list[Values]:
        party = [seat.kept or {} for seat in seats]
        # Those with the most wishes go first, so that the others can avoid what they asked for.
        free = sorted((at for at, seat in enumerate(seats) if seat.kept is None), key=lambda at: -len(seats[at].wishes))
        self.advance(len(seats) - len(free))
        spread = self._spread(party)
        for at in free:
            party[at] = self._roll(seats[at], spread, 0)
            self.advance(1)
        return self._balanced(seats, party, free) if free and len(seats) > 1 else party

    def _balanced(self, seats: Sequence[Seat], party: list[Values], free: Sequence[int]) -> list[Values]:
        """One character after another is rolled again, the least wished-for first, until the party's rules hold."""
        # Once a kind of table has fallen short, its like need not search for better.
        kinds = ((tuple(seat.wishes), show(seat.given.get("level")), seat.kept and id(seat)) for seat in seats)
        kind = frozenset(Counter(kinds).items())
        broken, until = self._broken(party), self.search.work + _BALANCING_WORK
        for attempt, at in enumerate(cycle(reversed(free)), 1):
            if len(broken) <= self._least_broken.get(kind, 0):
                break
            if self.search.work > until:
                self._least_broken[kind] = len(broken)
                break
            self.search.work += _JUDGING_WORK * len(party)
            others = party[:at] + party[at + 1 :]
            trial = [*others[:at], self._roll(seats[at], self._spread(others), attempt), *others[at:]]
            spare = trial[at]
            if len(now := self._broken(trial)) <= len(broken):
                spare, party, broken = party[at], trial, now
            for variety in self.unique:
                variety.times[show(spare.get(variety.name)).casefold()] -= variety.name not in seats[at].given
        if len(seats) >= max(3, len(self.game.spec.party.prefer)):  # a smaller table is not expected to have it all
            for rule in broken:
                self.shortfalls.setdefault(rule, []).append(show(seats[0].given.get("table")))
        return party

    def _broken(self, party: Sequence[Values]) -> list[str]:
        scope = self.game.scope({"party": [as_row(self.game, record) for record in party]})
        return [name for name, rule in self.game.spec.party.prefer.items() if not rule(scope)]

    def _spread(self, party: Sequence[Values]) -> list[Variety]:
        return [Variety(name).note(party) for name in self.game.spec.party.spread]

    def _roll(self, seat: Seat, spread: Sequence[Variety], attempt: int) -> Values:
        fixed = {*seat.given, *(wish.tree.word for wish in seat.wishes if wish.setting == "roster")}
        seed = f"{self.seed}/{seat.given['number']}/{seat.rerolls}.{attempt}"
        varieties = [variety for variety in (*spread, *self.unique) if variety.name not in fixed]
        run = self.search.find(seed, seat.given, seat.wishes, varieties)
        for name in seat.given.keys() & {"name", "player", "table"}:
            run.record[name] = seat.given[name]
        for variety in (variety for variety in self.unique if variety.name not in seat.given):
            if isinstance(plain := run.record[variety.name], str):  # where the tables have run out of names: "Ada 2"
                numbered = (f"{plain} {copy}" if copy > 1 else plain for copy in count(1))
                run.record[variety.name] = next(each for each in numbered if not variety.times[each.casefold()])
            variety.note([run.record.values])
        record = run.result() | seat.notes
        for variety in spread:
            variety.note([record])
        return record
