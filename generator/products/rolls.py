"""Rolls for the terminal: a procedure, a table or dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from generator import limits
from generator.engine.foes import suiting
from generator.engine.run import Run, Values
from generator.engine.search import Search
from generator.engine.wish_checks import idle_when_rolled
from generator.engine.wishes import wished
from generator.errors import Problem, UserError, suggest
from generator.formula import Formula, Row, Scope, Stream, Value, show
from generator.load.game import Game
from generator.load.names import Speller
from generator.load.procedures import tables_behind
from generator.load.table_trees import column_key, die_in
from generator.products.records import GameLike, as_game, as_json, chosen_seed, levels, plain, several
from generator.wording import Wording


@dataclass(frozen=True)
class Rolls:
    """`records` are the results as in JSON; `texts` say the same in words, after the account if one was asked for."""

    game: Game
    seed: str
    records: list[Any]
    texts: list[str]
    problems: list[Problem] = field(default_factory=list)

    def json(self) -> str:
        return as_json(self.game, self.seed, "results", self.records)


def roll(
    game: GameLike,
    what: str,
    *,
    count: int = 1,
    seed: str | int | None = None,
    level: str | int | None = None,
    where: str | Sequence[str] = (),
    given: Mapping[str, str | int] | None = None,
    explain: bool = False,
) -> Rolls:
    """Roll a procedure, a table or dice. No party rules apply."""
    game = as_game(game)
    what = _spelled(game, what)
    limits.check_count(count, "count", limits.ROLLS)
    seed = chosen_seed(seed)
    roller = _Roller(game, what, level, several(where), given or {})
    records = []
    texts = []
    for number in range(1, count + 1):
        trace: list[str] | None = [] if explain else None
        record, text = roller.roll(f"{seed}/{number}", number, trace)
        records.append(record)
        texts.append("\n".join([*(trace or ()), text]))
    return Rolls(game, seed, records, texts, roller.problems)


def odds(game: GameLike, what: str) -> dict[Any, Fraction]:
    """The exact chance of each row of a table, or of each result of a formula."""
    game = as_game(game)
    what = _spelled(game, what)
    if what in game.tables:
        return _table_odds(game, what, ())
    if what in game.procedures:
        raise UserError(f"'{what}' is a procedure, which has no exact odds", "give dice or a table", setting="what")
    outcomes = _formula(game, what).odds(game.scope())
    order = sorted(outcomes, key=lambda value: (value, "") if isinstance(value, int | Fraction) else (0, show(value)))
    return {value.name if isinstance(value, Row) else value: outcomes[value] for value in order}


def _spelled(game: Game, what: str) -> str:
    """A table may be asked for as its heading is printed: "First Names" for first_names."""
    name = column_key(what.replace("'", "").replace("’", ""))
    is_known = what in game.tables or what in game.procedures
    return name if name in game.tables and not is_known and not die_in(what) else what


def _table_odds(game: Game, name: str, via: tuple[str, ...]) -> dict[Any, Fraction]:
    if name in via or len(via) > limits.NESTING:
        raise UserError(f"'{name}' leads back to itself, so it has no exact odds", "roll it instead", setting="what")
    chances: dict[Any, Fraction] = {}
    for entry in game.tables[name].entries:
        inner = _table_odds(game, entry.spec.table, (*via, name)) if entry.spec.table else {entry.row.name: Fraction(1)}
        for row, share in inner.items():
            chances[row] = chances.get(row, 0) + share * Fraction(str(entry.row.facts["chance"]))
    return chances


def _formula(game: Game, what: str) -> Formula:
    try:
        if what.strip().replace("-", "_").isidentifier() and not Formula(what).rolls:
            remedy = suggest(what, [*game.procedures, *game.tables])
            raise UserError(f"there is no procedure or table '{what}'", remedy)
        formula = Formula(what)
        if problems := list(Speller(game).problems(formula, ())):
            raise UserError.of(problems)
    except UserError as error:
        raise UserError.of(error.problems, "what") from None
    return formula


class _Roller:
    def __init__(
        self, game: Game, what: str, level: str | int | None, where: list[str], given: Mapping[str, str | int]
    ) -> None:
        self.game = game
        self.what = what
        self.levels = levels(game, level)
        self.problems: list[Problem] = []
        if what not in game.procedures:
            if where or given:
                raise UserError(
                    f"'{what}' is not a procedure", Wording("leave out {where} and {given}"), setting="what"
                )
            self.formula = None if what in game.tables else _formula(game, what)
            return
        procedure = game.procedures[what]
        if what == "convert":
            raise UserError("`convert` needs an old-style foe", Wording("make a deck with {file}"), setting="what")
        self.search = Search(game, what)
        self.wishes = wished(game, what, where)
        self.is_foe = "stat_block" in procedure.chain
        if self.is_foe and level is not None:
            self.wishes.append(suiting(game, self.levels))
        self.takes_level = what == "character" or (
            not self.is_foe and (level is not None or "level" not in procedure.fields)
        )
        if not given:
            self.problems = idle_when_rolled(game, what, self.wishes, self.levels if self.takes_level else ())
        self.given: Values = {}
        for name, text in given.items():
            if name not in procedure.fields:
                raise UserError(f"'{what}' has no field '{name}'", suggest(name, procedure.fields), setting="given")
            cell = procedure.fields[name].read(str(text), literal=True)
            self.given[name] = game.scope().column(Row({name: cell}), name)

    def roll(self, seed: str, number: int, trace: list[str] | None) -> tuple[Any, str]:
        if self.what in self.game.procedures:
            return self._procedure(seed, number, trace)
        scope = Scope(self.game.scope().record, None, Stream(seed, trace))
        if self.formula is None:
            return self._table(scope)
        value = scope.settle(self.formula(scope))
        return plain(self.game, {"value": value})["value"], show(value)

    def _procedure(self, seed: str, number: int, trace: list[str] | None) -> tuple[Any, str]:
        level = self.levels[(number - 1) % len(self.levels)]
        given: Values = {"number": number}
        if self.takes_level:
            given["level"] = level
        given |= self.given
        run = self.search.find(seed, given, self.wishes)
        if trace is not None:
            run = Run(self.game, self.what, run.seed, given, trace).complete(run.salts)
            trace += (
                f"{name} = {show(run.record[name])}   ({' '.join(formula.source.split())})"
                for name, formula in run.procedure.derive.items()
            )
        record = run.result()
        says = next(filter(None, (self.game.procedures[name].spec.says for name in run.procedure.chain)), None)
        text = says(Scope(run.record)).strip() if says else _listing(record)
        return plain(self.game, record), text

    def _table(self, scope: Scope) -> tuple[Any, str]:
        name = self.what
        for _ in range(limits.NESTING * len(tables_behind(name, self.game.tables))):
            table = self.game.tables[name]
            die = table.die or f"d({len(table.by_roll)}) + {min(table.by_roll) - 1}"
            entry = table.at(result := Formula(die).whole(scope))
            if not (name := entry.spec.table):
                break
        else:
            raise UserError(f"'{self.what}' sends a roll round in a circle", "give it rows that end the roll")
        cells: dict[str, Value] = {}
        for column in entry.row.cells:
            try:
                cells[column] = scope.settle(scope.column(entry.row, column))
            except UserError:
                continue  # it depends on a character, and there is none here
        rest = _listing({column: value for column, value in cells.items() if column != "name" and value})
        text = f"{result}: {entry.row.name}"
        if rest:
            text += f" ({rest})"
        return plain(self.game, {"roll": result} | cells), text


def _listing(values: Mapping[str, Value]) -> str:
    return "; ".join(f"{name}: {show(value)}" for name, value in values.items() if name != "number" and show(value))
