"""The nodes of a parsed formula. Each evaluates itself in a scope."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from generator.errors import UserError
from generator.formula.dice import Handful
from generator.formula.operators import OPERATORS
from generator.formula.scope import Scope
from generator.formula.values import Value, bounded_list, number, whole


@dataclass(frozen=True, slots=True)
class Node:
    word: str = ""
    parts: tuple["Node", ...] = ()

    def evaluate(self, scope: Scope) -> Value:
        raise NotImplementedError

    def rolls(self) -> bool:
        return any(part.rolls() for part in self.parts)

    def walk(self) -> Iterator["Node"]:
        yield self
        for part in self.parts:
            yield from part.walk()


@dataclass(frozen=True, slots=True)
class Constant(Node):
    value: Value = None

    def evaluate(self, scope: Scope) -> Value:
        return self.value


class Name(Node):
    def evaluate(self, scope: Scope) -> Value:
        return scope.passing[self.word] if self.word in scope.passing else scope.record[self.word]


class ColumnOf(Node):
    def evaluate(self, scope: Scope) -> Value:
        return scope.column(self.parts[0].evaluate(scope), self.word)


class Unary(Node):
    def evaluate(self, scope: Scope) -> Value:
        value = self.parts[0].evaluate(scope)
        if self.word == "not":
            return not value
        return -number(value) if self.word == "-" else number(value)


class Binary(Node):
    def evaluate(self, scope: Scope) -> Value:
        left = self.parts[0].evaluate(scope)
        if self.word == "and":
            return left and self.parts[1].evaluate(scope)
        if self.word == "or":
            return left or self.parts[1].evaluate(scope)
        right = self.parts[1].evaluate(scope)
        if isinstance(right, list):
            scope.record.spend(len(right))
        return OPERATORS[self.word](left, right)


class Choice(Node):
    """Its parts are the test, then the results for true and false."""

    def evaluate(self, scope: Scope) -> Value:
        return self.parts[1 if self.parts[0].evaluate(scope) else 2].evaluate(scope)


class Listing(Node):
    def evaluate(self, scope: Scope) -> Value:
        return bounded_list([part.evaluate(scope) for part in self.parts])


@dataclass(frozen=True, slots=True)
class Dice(Node):
    """Its parts are the count and the sides; its word is the Handful's mode."""

    amount: int = 0

    def handful(self, scope: Scope) -> Handful:
        count, sides = (whole(part.evaluate(scope)) for part in self.parts)
        return Handful(count, sides, self.word, self.amount)

    def evaluate(self, scope: Scope) -> Value:
        if scope.stream is None:
            raise UserError("dice cannot be rolled here", "roll them in a step, or use mean() or chance()")
        handful = self.handful(scope)
        scope.record.spend(handful.count)
        return scope.stream.roll(handful)

    def rolls(self) -> bool:
        return True


@dataclass(frozen=True)
class Function:
    """`apply` gets its arguments unevaluated.

    `each` binds `it` in the second argument, and `quotes` leaves the arguments' dice unrolled. A function that rolls
    the notation in its argument has `unfold`, which gives the dice that stand in the call's place.
    """

    apply: Callable[[Scope, Sequence[Node]], Value]
    least: int = 1
    most: int = 1
    each: bool = False
    quotes: bool = False
    unfold: Callable[[Value], Node] | None = None


@dataclass(frozen=True, slots=True)
class Call(Node):
    function: Function = field(kw_only=True)

    def evaluate(self, scope: Scope) -> Value:
        return self.function.apply(scope, self.parts)

    def rolls(self) -> bool:
        if self.function.unfold:
            return True
        return not self.function.quotes and Node.rolls(self)
