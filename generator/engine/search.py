"""Wishes are met by rolling again, so no record breaks the rules.

A record is rolled afresh until its wishes hold. For a rare wish, and for variety, single steps are rolled again and
the better result is kept. Either way every step has had real dice.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count
from math import inf

from generator.engine.run import Run, Values
from generator.engine.wish_fields import choices, elements
from generator.engine.wishes import Wish
from generator.errors import UserError
from generator.formula import Scope, Value, show
from generator.formula.tree import ColumnOf, Name, Node
from generator.formula.values import Number
from generator.load.game import Game
from generator.load.names import formulas_in
from generator.load.procedures import ANYTHING, Stage, names_in, tables_behind

# Patience is counted in work, not time, so that a seed gives one result on any machine. A million is about 2 s.
_STEP_WORK = 20
_FRESH_WORK = 200_000
_PATIENCE = 1_700_000
_VARIETY_WORK = 500_000
_THOROUGH = 400  # tries: enough to find the last of 30 rows
_FRESH_STARTS = 8
UNMET = "unmet wish"  # the kind of the refusal


@dataclass(frozen=True)
class Variety:
    """For a value of `name` that has come no more often than any other. Unlike a wish, it may go unmet."""

    name: str
    times: Counter[str] = field(default_factory=Counter)

    def note(self, records: Iterable[Mapping[str, Value]]) -> "Variety":
        for record in records:
            if self.name in record:
                self.times.update(_spellings(record[self.name]))
        return self


def _spellings(value: Value) -> list[str]:
    """A list is varied element by element, as if dealt from one deck."""
    return [show(each).casefold() for each in (value if isinstance(value, list) else [value])]


@dataclass(frozen=True)
class _Draft:
    """`states` are its values before each stage, as far as it has been taken. No step changes what is `held`."""

    seed: str
    given: Mapping[str, Value]
    held: Mapping[str, Value]
    salts: Mapping[str, int] = field(default_factory=dict)
    states: Sequence[Values] = ()
    gaps: Sequence[Number | float] = ()


@dataclass(frozen=True)
class _Goal:
    """`levers` are the stages whose dice bear on the wish; nothing that it reads changes after `settled` stages."""

    wish: Wish
    levers: Sequence[int]
    settled: int


class Search:
    def __init__(self, game: Game, procedure: str) -> None:
        self.game = game
        self.procedure = game.procedure(procedure)
        self.work = 0
        self._possible: set[object] = set()
        self._rare: set[object] = set()
        self._out_of_reach: dict[object, set[str]] = defaultdict(set)
        self._bearing = cache(self._find_bearing)
        self._choices = cache(self._find_choices)

    def find(
        self,
        seed: str,
        given: Mapping[str, Value],
        wishes: Sequence[Wish],
        varieties: Sequence[Variety] = (),
        tries: int = _THOROUGH,
        *,
        held: Mapping[str, Value] | None = None,
        effort: float = 1,
    ) -> Run:
        """A finished run that meets the wishes. Each variety gets `tries` rounds; the earlier outranks the later.

        The steps see the `held` values, and cannot change them. `effort` scales the patience with rare wishes.
        """
        held = held or {}
        case = (tuple(wishes), show(given.get("level")), tuple(held.items()))
        until = self.work + _VARIETY_WORK
        goals = [_Goal(wish, *self._bearing(wish.tree)) for wish in wishes]
        varied = [self._varied(variety, self._out_of_reach[case, variety.name]) for variety in varieties]
        drafts = []
        for start in range(_FRESH_STARTS if wishes and tries == _THOROUGH else 1):
            draft = self._meet(_Draft(f"{seed}/{start}", given, held), goals, case, effort)
            for taken in range(1, len(varied) + 1):
                draft = self._improve(draft, goals + varied[:taken], tries)
            drafts.append(draft)
            if not any(draft.gaps) or self.work > until:
                break
        best = min(drafts, key=lambda draft: list(draft.gaps))
        run, states = self._resume(best)
        self._advance(run, best, states, len(self.procedure.stages))
        self.work += _cost(run)
        if tries == _THOROUGH:
            for variety in varieties:
                if found := _spellings(run.record[variety.name]):
                    self._note_reach(variety, min(found, key=lambda each: variety.times[each]), case)
        return run

    def _note_reach(self, variety: Variety, found: str, case: object) -> None:
        """Rarer values that a thorough search has missed are out of reach, so the next need not look for them."""
        beyond = self._out_of_reach[case, variety.name]
        beyond.discard(found)
        beyond.update(each for each in self._choices(variety.name) if variety.times[each] < variety.times[found])

    def _varied(self, variety: Variety, beyond: set[str]) -> _Goal:
        within_reach = [each for each in self._choices(variety.name) if each not in beyond]
        fewest = min((variety.times[each] for each in within_reach), default=10**9)

        def excess(scope: Scope) -> int:
            return sum(max(0, variety.times[each] - fewest) for each in _spellings(scope[variety.name]))

        tree = Name(variety.name)
        return _Goal(Wish(variety.name, excess, tree), *self._bearing(tree))

    def _meet(self, blank: _Draft, goals: Sequence[_Goal], case: object, effort: float) -> _Draft:
        if case not in self._rare and (draft := self._afresh(blank, goals, effort)):
            self._possible.add(case)
            return draft
        self._rare.add(case)
        draft = self._measure(blank, goals)
        until = self.work + _PATIENCE * effort * (10 if case in self._possible else 1)
        for lever, salt in _turns({lever for goal in goals for lever in goal.levers}):
            if not any(draft.gaps) or self.work > until:
                break
            draft = self._judge(self._again(draft, lever, salt), goals, draft.gaps) or draft
        if unmet := [goal for goal, gap in zip(goals, draft.gaps, strict=True) if gap]:
            alone = [goal for goal in unmet[:2] if len(goals) == 1 or not self._afresh(blank, [goal], effort)]
            raise _refusal([goal.wish for goal in alone[:1] or goals], blank.given.get("level"))
        self._possible.add(case)
        return draft

    def _afresh(self, blank: _Draft, goals: Sequence[_Goal], effort: float) -> _Draft | None:
        until = self.work + _FRESH_WORK * effort
        for attempt in count(1):
            draft = self._judge(replace(blank, seed=f"{blank.seed}.{attempt}"), goals, [0] * len(goals))
            if draft or self.work > until:
                break
        return draft

    def _improve(self, draft: _Draft, goals: Sequence[_Goal], tries: int) -> _Draft:
        """Closer to the last goal, and no further from the others."""
        draft = self._measure(draft, goals)
        until = self.work + _VARIETY_WORK
        for lever, salt in _turns(goals[-1].levers):
            if not draft.gaps[-1] or salt > tries or self.work > until:
                break
            bounds = [*draft.gaps[:-1], draft.gaps[-1] - 1]
            draft = self._judge(self._again(draft, lever, len(goals) * 10**7 + salt), goals, bounds) or draft
        return draft

    def _again(self, draft: _Draft, lever: int, salt: int) -> _Draft:
        salts = {**draft.salts, self.procedure.stages[lever].path: salt}
        return replace(draft, salts=salts, states=draft.states[: lever + 1], gaps=())

    def _measure(self, draft: _Draft, goals: Sequence[_Goal]) -> _Draft:
        return self._judge(draft, goals, [inf] * len(goals)) or draft

    def _judge(self, draft: _Draft, goals: Sequence[_Goal], bounds: Sequence[Number | float]) -> _Draft | None:
        """The draft taken far enough to know its gaps; None as soon as one is past its bound."""
        run, states = self._resume(draft)
        gaps = list(bounds)
        for at in sorted(range(len(goals)), key=lambda at: goals[at].settled):
            self._advance(run, draft, states, goals[at].settled)
            gaps[at] = goals[at].wish.gap(Scope(run.record))
            if gaps[at] > bounds[at]:
                break
        self.work += _cost(run)
        is_within = all(gap <= bound for gap, bound in zip(gaps, bounds, strict=True))
        return replace(draft, states=states, gaps=gaps) if is_within else None

    def _resume(self, draft: _Draft) -> tuple[Run, list[Values]]:
        run = Run(self.game, self.procedure.name, draft.seed, {**draft.given, **draft.held})
        run.salts = draft.salts
        states = list(draft.states) or [run.record.values]
        run.record.restore(dict(states[-1]))
        return run, states

    def _advance(self, run: Run, draft: _Draft, states: list[Values], stages: int) -> None:
        for stage in self.procedure.stages[len(states) - 1 : stages]:
            run.take(stage, draft.salts.get(stage.path, 0))
            for name, value in draft.held.items():
                run.record[name] = value
            states.append(dict(run.record.values))

    def _find_choices(self, name: str) -> list[str]:
        drawn = choices(self.game, self.procedure.name, name) or elements(self.game, self.procedure.name, name)
        return [each.casefold() for each in drawn] or [""]

    def _find_bearing(self, tree: Node) -> tuple[list[int], int]:
        read = self._reads([tree])
        levers = []
        settled = 0
        for at, stage in reversed(list(enumerate(self.procedure.stages))):
            if ANYTHING in read or ANYTHING in stage.writes or stage.writes & read:
                trees = self._trees(stage)
                settled = settled or at + 1
                read |= self._reads(trees)
                if any(step.table or step.run for step in stage.inner) or any(each.rolls() for each in trees):
                    levers.append(at)
        return levers, settled

    def _trees(self, stage: Stage) -> list[Node]:
        tables = [name for step in stage.inner for name in tables_behind(step.table, self.game.tables)]
        conditions = [row.when for name in tables for row in self.game.tables[name].spec.rows]
        own = [value for step in stage.inner for key, value in step if key != "node"]
        return [formula.node for formula in formulas_in(own + conditions)]

    def _reads(self, start: Sequence[Node]) -> set[str]:
        trees = list(start)
        names: set[str] = set()
        columns: set[str] = set()
        rows = [entry.row for table in self.game.tables.values() for entry in table.entries]
        for each in trees:
            for name in names_in(each) - names:
                names.add(name)
                trees += (formula.node for formula in formulas_in(self.procedure.derive.get(name)))
            for name in {node.word for node in each.walk() if isinstance(node, ColumnOf)} - columns:
                columns.add(name)
                cells = [row.cells[name] for row in rows if name in row.cells]
                trees += (formula.node for formula in formulas_in(cells))
        return names


def _turns(levers: Iterable[int]) -> Iterator[tuple[int, int]]:
    """Each lever in turn, the latest first, with the number of the round."""
    order = sorted(levers, reverse=True)
    if not order:
        return
    for turn in count(1):
        for lever in order:
            yield lever, turn


def _cost(run: Run) -> int:
    return run.record.work + _STEP_WORK * (run.steps_taken + 1)


def _refusal(failed: Sequence[Wish], level: Value) -> UserError:
    labels = " together with ".join(f'"{label}"' for label in dict.fromkeys(wish.label for wish in failed))
    at_level = f" at level {show(level)}" if level else ""
    cause = f"the wish {labels} was not met{at_level} after much rolling, so it is impossible or very rare"
    place = next((wish.place for wish in failed if wish.place), None)
    remedy = "loosen it, or change the level" if level else "loosen it"
    return UserError(cause, remedy, place, failed[0].setting, kind=UNMET)
