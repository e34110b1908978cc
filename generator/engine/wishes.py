"""Wishes are met by rolling again, so no record breaks the rules."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count

from generator.engine.run import Run, Values
from generator.errors import Place, UserError, suggest
from generator.formula import Formula, Scope, Value, show
from generator.formula.tree import Binary, Column, Constant, Name, Node
from generator.load.game import Game
from generator.load.names import Speller, formulas_in, reach
from generator.load.procedures import ANYTHING, names_in, tables_behind

# Patience is counted in work, not time, so that a seed gives one result on any machine. It lasts a few seconds.
_PATIENCE = 5_000_000
_STEP_WORK = 20
_TRIES_AT_A_HOPE = 500


@dataclass(frozen=True)
class Wish:
    label: str
    test: Callable[[Scope], Value] = field(compare=False)
    tree: Node  # what the test reads
    setting: str = "where"
    place: Place | None = field(default=None, compare=False)


def wished(game: Game, procedure: str, where: Sequence[str]) -> list[Wish]:
    """The wishes in users' formulas. Each side of an `and` is one, since it may be judged sooner."""

    def sides(node: Node) -> Iterator[Node]:
        if isinstance(node, Binary) and node.word == "and":
            for part in node.parts:
                yield from sides(part)
        else:
            yield node

    wishes = []
    for source in where:
        try:
            formula = Formula(source)
            names = reach(game, procedure)
            if problems := list(Speller(game).problems(formula, names, rolls=False)):
                raise UserError.of(problems)
            _check_row_names(game, procedure, formula.node)
        except UserError as error:
            raise UserError.of(error.at(Place(f'--where "{source}"')).problems, "where") from None
        wishes += [Wish(source, side.evaluate, side) for side in sides(formula.node)]
    return wishes


def _check_row_names(game: Game, procedure: str, tree: Node) -> None:
    for node in tree.walk():
        if isinstance(node, Binary) and node.word in ("==", "!=") and isinstance(node.parts[1], Constant):
            name, wanted = node.parts[0].word, node.parts[1].value
            known = choices(game, procedure, name) if isinstance(node.parts[0], Name) else []
            if known and isinstance(wanted, str) and wanted.casefold() not in map(str.casefold, known):
                raise UserError(f"no {name} is called '{wanted}'", suggest(wanted, known))


def choices(game: Game, procedure: str, name: str) -> list[str]:
    """The rows that the procedure can draw as `name`."""
    steps = game.procedure(procedure).steps
    tables = [table for step in steps if step.as_ == name for table in tables_behind(step.table, game.tables)]
    return list(dict.fromkeys(row.name for table in tables for row in game.tables[table].spec.rows if not row.table))


def being(name: str, value: str, place: Place | None = None) -> Wish:
    return Wish(f"{name} = {value}", lambda scope: show(scope[name]) == value, Name(name), "roster", place)


def unlike(name: str, others: Collection[str]) -> Wish:
    return Wish(f"{name} not in {sorted(others)}", lambda scope: show(scope[name]) not in others, Name(name))


def spreading(game: Game, procedure: str, names: Sequence[str], earlier: Sequence[Values]) -> list[Wish]:
    """For each name, the hope of a value that has come no more often than any other."""
    hopes = []
    for name in names:
        times = Counter(show(record.get(name)) for record in earlier)
        fewest = min((times[each] for each in choices(game, procedure, name)), default=0)
        hopes.append(unlike(name, {value for value, often in times.items() if often > fewest}))
    return hopes


class Search:
    """Rolls one procedure until wishes are met, giving up on a roll as soon as it has failed one."""

    def __init__(self, game: Game, procedure: str) -> None:
        self.game = game
        self.procedure = game.procedure(procedure)
        self._possible: set[tuple[Wish, ...]] = set()
        self._hopeless: set[tuple[Wish, ...]] = set()
        self._settled: dict[Node, int] = {}

    def find(self, seed: str, given: Mapping[str, Value], wishes: Sequence[Wish], hopes: Sequence[Wish] = ()) -> Run:
        """`hopes` are given up, the last first, where they cannot be met."""
        for kept in range(len(hopes), 0, -1):
            if (asked := (*wishes, *hopes[:kept])) not in self._hopeless:
                if run := self._attempts(seed, given, wishes, hopes[:kept]):
                    return run
                self._hopeless.add(asked)
        run = self._attempts(seed, given, wishes, ())
        assert run
        return run

    def _attempts(
        self, seed: str, given: Mapping[str, Value], wishes: Sequence[Wish], hopes: Sequence[Wish]
    ) -> Run | None:
        # Hopes are judged after all wishes, so that only rolls which meet the wishes count against them.
        last = max(map(self._settled_after, wishes), default=0)
        checks = [(self._settled_after(wish), wish) for wish in wishes]
        checks += [(max(last, self._settled_after(hope)), hope) for hope in hopes]
        checks.sort(key=lambda check: check[0])
        work, dashed, failures = 0, 0, Counter[Wish]()
        for attempt in count():
            run = Run(self.game, self.procedure.name, f"{seed}/{attempt}", given)
            failed = self._first_failure(run, checks)
            if failed is None or failed not in wishes:
                self._possible.add(tuple(wishes))
            if failed is None:
                return run
            failures[failed] += 1
            dashed += failed not in wishes
            work += run.record.work + _STEP_WORK * (run.steps_taken + 2)
            if dashed >= _TRIES_AT_A_HOPE or (dashed and work > _PATIENCE):
                return None
            if work > _PATIENCE * (20 if tuple(wishes) in self._possible else 1):
                break
        raise _refusal([wish for _, wish in checks if failures[wish]], failures.total())

    def _first_failure(self, run: Run, checks: Sequence[tuple[int, Wish]]) -> Wish | None:
        stages, done = self.procedure.stages, 0
        for settled, wish in checks:
            for stage in stages[done:settled]:
                run.take(stage)
            done = settled
            if not meets(wish, Scope(run.record)):
                return wish
        for stage in stages[done:]:
            run.take(stage)
        return None

    def _settled_after(self, wish: Wish) -> int:
        """How many stages must be taken before nothing that the wish reads can change."""
        if wish.tree not in self._settled:
            read = self._reads(wish.tree)
            changing = [
                taken
                for taken, stage in enumerate(self.procedure.stages, 1)
                if ANYTHING in read or ANYTHING in stage.writes or stage.writes & read
            ]
            self._settled[wish.tree] = max(changing, default=0)
        return self._settled[wish.tree]

    def _reads(self, tree: Node) -> set[str]:
        trees, names, columns = [tree], set[str](), set[str]()
        rows = [entry.row for table in self.game.tables.values() for entry in table.entries]
        for each in trees:
            for name in names_in(each) - names:
                names.add(name)
                trees += (formula.node for formula in formulas_in(self.procedure.derive.get(name)))
            for name in {node.word for node in each.walk() if isinstance(node, Column)} - columns:
                columns.add(name)
                trees += (formula.node for row in rows for formula in formulas_in(row.cells.get(name)))
        return names


def meets(wish: Wish, scope: Scope) -> bool:
    try:
        return bool(wish.test(scope))
    except UserError as error:
        raise UserError.of(error.at(Place(f'the wish "{wish.label}"')).problems, wish.setting) from None


def _refusal(failed: Sequence[Wish], attempts: int) -> UserError:
    labels = " together with ".join(f'"{label}"' for label in dict.fromkeys(wish.label for wish in reversed(failed)))
    cause = f"the wish {labels} was not met in {attempts:,} rolls, so it is impossible or very rare"
    place = next((wish.place for wish in failed if wish.place), None)
    return UserError(cause, "loosen it, or change the level", place, failed[-1].setting)
