"""What users and games ask of a record."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial

from generator import limits
from generator.engine.wish_fields import TYPE, Lexicon, choices
from generator.engine.wish_words import Translator, clauses, unquoted
from generator.errors import Place, UserError, suggest
from generator.formula import Formula, Scope, show
from generator.formula.tree import Binary, Call, ColumnOf, Constant, Listing, Name, Node
from generator.formula.values import Number
from generator.load.game import Game
from generator.load.names import Speller, reach
from generator.phrases import phrases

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
            raise _about(error, self.label, self.setting) from None


def wished(game: Game, procedure: str, where: Sequence[str]) -> list[Wish]:
    """Users' wishes, as formulas or in plain words. Each side of an `and` is one, since it may be judged sooner."""
    reader = _Reader(game, procedure)
    wishes: list[Wish] = []
    for source in where:
        try:
            for label, tree in reader.read(source):
                wishes += (Wish(label, partial(_miss, side), side) for side in _sides(tree))
        except UserError as error:
            raise _about(error, source, "where") from None
    return wishes


def being(game: Game, name: str, values: Sequence[str], place: Place | None = None) -> Wish:
    """A sign-up's wish: that `name` is one of the rows, or that the character is of one of the game's types."""
    label = f"{name} = {' or '.join(values)}"
    types = game.spec.party.types
    if name == TYPE and types:
        tests = [types[value] for value in values if value in types]
        read = Listing("", tuple(test.node for test in tests))
        return Wish(label, lambda scope: bool(tests) and not any(test(scope) for test in tests), read, "roster", place)
    wanted = {value.casefold() for value in values}
    return Wish(label, lambda scope: show(scope[name]).casefold() not in wanted, Name(name), "roster", place)


def _about(error: UserError, wish: str, setting: str) -> UserError:
    return UserError.of(error.at(Place(f'the wish "{wish[:80]}"')).problems, setting)


def _sides(node: Node) -> Iterator[Node]:
    if isinstance(node, Binary) and node.word == "and":
        for part in node.parts:
            yield from _sides(part)
    else:
        yield node


def _miss(node: Node, scope: Scope) -> Number:
    if node.evaluate(scope):
        return 0
    if isinstance(node, Binary) and node.word in _COMPARISONS:
        left, right = (part.evaluate(scope) for part in node.parts)
        if isinstance(left, int | Fraction) and isinstance(right, int | Fraction):
            return 1 + max(left - right, right - left)
    return 1


class _Reader:
    """What is a sound formula is taken as one. Anything else is read as plain words."""

    def __init__(self, game: Game, procedure: str) -> None:
        self.game = game
        self.procedure = procedure
        self.translator = Translator(Lexicon(game, procedure))

    def read(self, source: str) -> list[tuple[str, Node]]:
        """Each wish that the text holds, as typed and as a tree."""
        if len(source) > limits.FORMULA_LENGTH:
            raise UserError(f"it is longer than the limit of {limits.FORMULA_LENGTH:,} characters", "split it")
        text = unquoted(source)
        if tree := self._sound(text):
            return [(source, tree)]
        if not text or phrases("blank").match(text) or phrases("open").match(text):
            return []
        return [(clause, self._clause(unquoted(clause))) for clause in self._alternatives_joined(clauses(text))]

    def _alternatives_joined(self, listed: list[str]) -> list[str]:
        """Nobody is both, so "wizard, cleric" means either."""
        joined: list[str] = []
        last_choice = ""
        for clause in listed:
            choice = self.translator.choice_in(clause.partition(" or ")[0])
            if choice and choice == last_choice:
                joined[-1] += f" or {clause}"
            else:
                joined.append(clause)
            last_choice = choice
        return joined

    def _clause(self, text: str) -> Node:
        if tree := self._sound(text):
            return tree
        try:
            return self._checked(self.translator.formula(text))
        except UserError:
            if _is_meant_as_formula(text):
                self._checked(text)  # its own fault tells more
            raise

    def _sound(self, text: str) -> Node | None:
        try:
            tree = self._checked(text)
        except UserError:
            return None
        return None if _has_loose_value(tree) else tree

    def _checked(self, text: str) -> Node:
        formula = Formula(text)
        names = reach(self.game, self.procedure)
        used = {node.word for node in formula.node.walk()}
        offered = {name for name in names if name in used or not name.startswith("_")}
        if problems := list(Speller(self.game).problems(formula, offered, rolls=False)):
            raise UserError.of(problems)
        for node in formula.node.walk():
            if isinstance(node, Binary) and node.word in ("==", "!="):
                self._check_row_name(*node.parts)
        return formula.node

    def _check_row_name(self, left: Node, right: Node) -> None:
        if isinstance(left, Name) and isinstance(right, Constant) and isinstance(right.value, str):
            known = choices(self.game, self.procedure, left.word)
            if known and right.value.casefold() not in map(str.casefold, known):
                raise UserError(f"no {left.word} is called '{right.value}'", suggest(right.value, known))


def _has_loose_value(tree: Node) -> bool:
    """As in `hd == 1 or 2` and `6+ hp`, which as formulas would hold of everything."""
    if isinstance(tree, Binary) and tree.word == "+":
        return isinstance(tree.parts[0], Constant)
    if isinstance(tree, Binary) and tree.word in ("and", "or"):
        return any(_has_loose_value(part) for part in tree.parts)
    return isinstance(tree, Constant) and not isinstance(tree.value, bool)


def _is_meant_as_formula(text: str) -> bool:
    try:
        formula = Formula(text)
    except UserError:
        return "(" in text or "[" in text
    return formula.rolls or any(isinstance(node, Call | ColumnOf | Listing) for node in formula.node.walk())
