"""Characters for tables that can each play."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from generator.engine.run import Run, Values
from generator.engine.wishes import Search, Wish, meets, spreading
from generator.formula import Row, Scope, Value, show
from generator.load.game import Game

_ROLLS_FOR_A_TABLE = 400  # characters rolled, at most, in search of a table that meets every preference
_NAME_TRIES = 200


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
    def __init__(self, game: Game, seed: str, advance: Callable[[int], None]) -> None:
        self.game = game
        self.seed = seed
        self.advance = advance
        self.search = Search(game, "character")
        self.taken: dict[str, set[str]] = {name: set() for name in game.spec.party.unique}
        self.names_ran_out = False
        self._best_possible: dict[object, int] = {}

    def cast(self, seats: Sequence[Seat]) -> list[Values]:
        tables: dict[str, list[int]] = {}
        for index, seat in enumerate(seats):
            tables.setdefault(show(seat.given.get("table")), []).append(index)
            self.reserve(seat.kept or seat.given)
        records: dict[int, Values] = {}
        for indexes in tables.values():
            records |= zip(indexes, self._table([seats[index] for index in indexes]), strict=True)
            self.advance(len(indexes))
        return [records[index] for index in range(len(seats))]

    def reserve(self, record: Mapping[str, Value]) -> None:
        for name, taken in self.taken.items():
            if name in record:
                taken.add(show(record[name]).casefold())

    def _table(self, seats: Sequence[Seat]) -> list[Values]:
        rules = self.game.spec.party.prefer.values()
        free = [seat for seat in seats if seat.kept is None]
        # Once a kind of table has fallen short, its like need not search for better.
        kind = tuple((tuple(seat.wishes), seat.given.get("level"), seat.kept and id(seat)) for seat in seats)
        best: list[tuple[Run | None, Values]] = []
        best_score = -1
        for attempt in range(max(2, _ROLLS_FOR_A_TABLE // len(free)) if free else 1):
            rolled = self._roll(seats, attempt)
            scope = self.game.scope({"party": [as_row(self.game, record) for _, record in rolled]})
            if (score := sum(bool(rule(scope)) for rule in rules)) > best_score:
                best, best_score = rolled, score
            if score >= self._best_possible.get(kind, len(rules)):
                break
        else:
            self._best_possible[kind] = best_score
        return [
            self._unique(run, record, seat) if run else record for (run, record), seat in zip(best, seats, strict=True)
        ]

    def _roll(self, seats: Sequence[Seat], attempt: int) -> list[tuple[Run | None, Values]]:
        rolled: dict[int, tuple[Run | None, Values]] = {
            index: (None, seat.kept) for index, seat in enumerate(seats) if seat.kept is not None
        }
        # Those with the most wishes go first, so that the others can avoid what they asked for.
        for index in sorted(set(range(len(seats))) - rolled.keys(), key=lambda at: (-len(seats[at].wishes), at)):
            seat = seats[index]
            asked = {wish.tree.word for wish in seat.wishes if wish.setting == "roster"}
            spread = [name for name in self.game.spec.party.spread if name not in asked]
            hopes = spreading(self.game, "character", spread, [record for _, record in rolled.values()])
            seed = f"{self.seed}/{seat.given['number']}" + f"/again {seat.rerolls}.{attempt}" * bool(
                seat.rerolls or attempt
            )
            run = self.search.find(seed, seat.given, seat.wishes, hopes)
            rolled[index] = run, _finished(run, seat)
        return [rolled[index] for index in range(len(seats))]

    def _unique(self, run: Run, record: Values, seat: Seat) -> Values:
        salts: dict[str, int] = {}
        for name, taken in self.taken.items():
            paths = [stage.path for stage in run.procedure.stages if name in stage.writes]
            for salt in range(1, 4 if self.names_ran_out else _NAME_TRIES):
                if name in seat.given or show(record.get(name)).casefold() not in taken:
                    break
                trial = salts | dict.fromkeys(paths, salt)
                again = Run(self.game, "character", run.seed, run.given).complete(trial)
                if all(meets(wish, Scope(again.record)) for wish in seat.wishes):
                    record, salts = _finished(again, seat), trial
            else:
                self.names_ran_out = True
                if isinstance(plain := record.get(name), str):
                    numbered = (f"{plain} {copy}" if copy > 1 else plain for copy in range(1, len(taken) + 3))
                    record[name] = next(each for each in numbered if each.casefold() not in taken)
        self.reserve(record)
        return record


def _finished(run: Run, seat: Seat) -> Values:
    for name in seat.given.keys() & {"name", "player", "table"}:
        run.record[name] = seat.given[name]
    return run.result() | seat.notes
