"""What users and games ask of a record."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial

from generator.errors import Place, UserError, suggest
from generator.formula import Formula, Scope, show
from generator.formula.tree import Binary, Constant, Name, Node
from generator.formula.values import Number
from generator.load.game import Game
from generator.load.names import Speller, reach
from generator.load.procedures import tables_behind

_COMPARISONS = ("==", "<", "<=", ">", ">=")


@dataclass(frozen=True)
class Wish:
    """`miss` tells how far a record is from meeting it: 0 or false if it does."""

    label: str
    miss: Callable[[Scope], Number] = field(compare=False)
    tree: Node  # what `miss` reads
    setting: str = "where"
    place: Place | None = field(default=None, compare=False)

    def gap(self, scope: Scope) -> Number:
        try:
            return self.miss(scope)
        except UserError as error:
            raise UserError.of(error.at(Place(f'the wish "{self.label}"')).problems, self.setting) from None


def _miss(node: Node, scope: Scope) -> Number:
    if node.evaluate(scope):
        return 0
    if isinstance(node, Binary) and node.word in _COMPARISONS:
        left, right = (part.evaluate(scope) for part in node.parts)
        if isinstance(left, int | Fraction) and isinstance(right, int | Fraction):
            return 1 + max(left - right, right - left)
    return 1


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
        wishes += [Wish(source, partial(_miss, side), side) for side in sides(formula.node)]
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
    wanted = value.casefold()
    return Wish(f"{name} = {value}", lambda scope: show(scope[name]).casefold() != wanted, Name(name), "roster", place)
