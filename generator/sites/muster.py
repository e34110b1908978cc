"""The foes in a site's rooms: how many make the fight that a room asks for, and a record for each."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence

from generator import limits
from generator.engine.foes import FoeRecipe, from_row, numbered
from generator.engine.orders import read_orders
from generator.engine.run import Values
from generator.errors import UserError, suggest
from generator.formula import Row, Value, show
from generator.load.game import Game
from generator.sites.judge import GRADES, Judge

_MOST_OF_A_BAND = 6
_MOST_MUSCLE = 3  # of one sort, before a stronger sort is tried
_MOST_OF_THE_STRONGEST = 12


class Muster:
    """`known` are the records of a save, which are used before the bestiary is. With no `judge`, nothing is sized."""

    def __init__(self, game: Game, seed: str, judge: Judge | None, known: Sequence[Values] = ()) -> None:
        self.game = game
        self.seed = seed
        self.judge = judge
        self.entries = {show(row): row for row in game.tables["bestiary"].rows} if "bestiary" in game.tables else {}
        self.made: dict[str, list[Values]] = {}
        for foe in known:
            self.made.setdefault(show(foe.get("name")), []).append(foe)
        self.placed = Counter[str]()

    def size(self, room: Values, muscle: Sequence[Value]) -> Values:
        """The room with its `foes` made up to its `fight`: from its `band`, and then from the site's `muscle`."""
        sized = {key: value for key, value in room.items() if key not in ("band", "fight", "foes")}
        counts = self.counts(room)
        wanted = show(room.get("fight"))
        if wanted and wanted not in GRADES:
            raise UserError(f"a room's `fight` cannot be '{wanted}'", suggest(wanted, GRADES))
        if wanted and self.judge:
            counts = self._made_up(counts, show(room.get("band")), [show(each) for each in muscle], wanted)
        if counts:
            sized["foes"] = [Row({"name": name, "count": count}) for name, count in counts.items()]
        return sized

    def _made_up(self, least: Counter[str], band: str, muscle: list[str], wanted: str) -> Counter[str]:
        """The largest easy fight, or the smallest of a harder grade. If one more leaps past that grade, one fewer."""
        ladders = self._ladders(least, band, [] if wanted == "easy" else muscle)
        target = GRADES.index("hard" if wanted == "easy" else wanted)
        best = least
        for rungs in ladders:
            step = bisect_left(rungs, target, key=lambda counts: GRADES.index(self._grade(counts)))
            if step < len(rungs) and self._grade(rungs[step]) == wanted:
                return rungs[step]
            if step:
                best = rungs[step - 1]
            if step < len(rungs):
                break
        return best

    def _ladders(self, least: Counter[str], band: str, muscle: list[str]) -> list[list[Counter[str]]]:
        """Line-ups, each one creature more than the last: of the band, and then of each sort of muscle in turn."""
        rungs = [least]
        if band:
            band = self._name(band)
            rungs += [least + Counter({band: more}) for more in range(1, _MOST_OF_A_BAND - least[band] + 1)]
        escort = rungs[len(rungs) // 2]
        ladders = [rungs]
        for name in filter(None, muscle):
            most = _MOST_OF_THE_STRONGEST if name == muscle[-1] else _MOST_MUSCLE
            ladders.append([escort + Counter({self._name(name): more}) for more in range(1, most + 1)])
        return [[counts for counts in rungs if counts] for rungs in ladders]

    def _grade(self, counts: Counter[str]) -> str:
        assert self.judge
        return self.judge.grade(self._next(counts))

    def place(self, room: Values) -> list[Values]:
        """The room's creatures, which no later room will have."""
        counts = self.counts(room)
        foes = self._next(counts)
        self.placed += counts
        return foes

    def cards(self) -> list[Values]:
        return numbered([foe for name, count in self.placed.items() for foe in self._first(name, count)])

    def counts(self, room: Values) -> Counter[str]:
        """Each of its `foes` is a name and a count, or a text such as "Wolf x3"."""
        counts = Counter[str]()
        foes = room.get("foes")
        for foe in foes if isinstance(foes, list) else filter(None, [foes]):
            times = foe.cells.get("count", 1) if isinstance(foe, Row) else 1
            for name, copies in self._orders(show(foe)):
                if not isinstance(times, int) or not 0 <= counts[name] + times * copies <= limits.ROOM_FOES:
                    remedy = f"write a number from 0 to the limit of {limits.ROOM_FOES}"
                    raise UserError(f"the count of '{name}' cannot be used", remedy)
                counts[name] += times * copies
        return +counts

    def _orders(self, typed: str) -> list[tuple[str, int]]:
        names = [*self.entries, *self.made]
        if typed in names:
            return [(typed, 1)]
        orders = read_orders([FoeRecipe({"name": name}, "") for name in names], [typed])
        return [(order.recipe.name, order.copies) for order in orders]

    def _name(self, typed: str) -> str:
        return self._orders(typed)[0][0]

    def _first(self, name: str, count: int) -> list[Values]:
        made = self.made.setdefault(name, [])
        while len(made) < count:
            if name in self.entries:
                made.append(from_row(self.game, self.entries[name]).make(self.game, f"{self.seed}/{name}/{len(made)}"))
            else:
                made.append(made[0])
        return made[:count]

    def _next(self, counts: Mapping[str, int]) -> list[Values]:
        """That many of those that no room has yet."""
        foes: list[Values] = []
        for name, count in counts.items():
            foes += self._first(name, self.placed[name] + count)[self.placed[name] :]
        return foes
