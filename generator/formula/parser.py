"""From a formula's text to its tree."""

import re
from collections.abc import Mapping
from fractions import Fraction

from generator import limits
from generator.errors import UserError, suggest
from generator.formula.dice import EXPLOSIONS
from generator.formula.operators import PRECEDENCE
from generator.formula.tree import Binary, Call, Choice, ColumnOf, Constant, Dice, Function, Listing, Name, Node, Unary
from generator.formula.values import Value, bounded_number

_DICE = r"""
    [dD](?P<sides>[0-9]+|%|(?=\()|(?<=[0-9)][dD])[fF])  # without a count, dF is a name
    (?:(?P<mode>(?i:kh|kl|dh|dl|ra(?=[0-9]))|!(?!=(?!=)))(?P<amount>[0-9]{0,9}))?
    (?=\W|$|[xX](?:[0-9]|\b))
"""
_TIMES = re.compile(r"[xX](?:[0-9]\w*)?")  # as in 3d6 x 10 and 3d6x10
_TOKEN = re.compile(
    rf"""\s*(?:(?P<dice>{_DICE})
    |(?P<number>[0-9]+(?:\.[0-9]+)?)
    |(?P<text>"[^"]*"|'[^']*'|“[^”]*”)
    |(?P<sign>not\s+in\b|\*\*|//|[<>=!]=|[-+*/%<>()\[\],.]|(?:and|or|not|in|if|else)\b)
    |(?P<name>[^\W\d]\w*)
    |(?P<stray>\S))""",
    re.VERBOSE,
)
_SIGNS = {"×": "*", "−": "-", "–": "-", "≤": "<=", "≥": ">=", "≠": "!="}
_CONSTANTS: dict[str, Value] = {"true": True, "false": False, "none": None}
_ODD_DICE = {"66": 66, "F": 3}
_USUAL_AMOUNTS = {"": 0, "!": EXPLOSIONS}
_LONGEST_CHAIN = 100


def read_formula(text: str, functions: Mapping[str, Function]) -> Node:
    if len(text) > limits.FORMULA_LENGTH:
        raise UserError(f"a formula is longer than the limit of {limits.FORMULA_LENGTH:,} characters", "split it")
    parser = _Parser(text, functions)
    node = parser.formula()
    if parser.kind != "end":
        raise parser.unexpected("an operator")
    level = [node]
    for _ in range(2 * _LONGEST_CHAIN):  # chains within brackets add up, and the tree is walked by recursion
        level = list({id(part): part for each in level for part in each.parts}.values())
        if not level:
            return node
    raise UserError(f"a formula is more than the limit of {2 * _LONGEST_CHAIN} operations deep", "split it")


class _Parser:
    def __init__(self, text: str, functions: Mapping[str, Function]) -> None:
        self.text = text
        self.functions = functions
        self.position = 0
        self.depth = 0
        self.kind = ""
        self.word = ""
        self.token: re.Match[str] | None = None
        self.advance()

    def advance(self) -> str:
        """Go on to the next token, and give the one that was passed."""
        taken = self.word
        self.token = _TOKEN.match(self.text, self.position)
        if self.token is None:
            self.kind = "end"
            self.word = ""
            return taken
        self.position = self.token.end()
        self.kind = str(self.token.lastgroup)
        self.word = self.token[0].strip()
        if self.word in _SIGNS or self.kind == "sign":
            self.kind = "sign"
            self.word = _SIGNS.get(self.word) or " ".join(self.word.split())
        return taken

    def binding(self) -> int:
        """How tightly the operator that is next binds, or 0. Only here does x multiply; elsewhere it is a name."""
        if self.kind == "name" and _TIMES.fullmatch(self.word):
            self.position -= len(self.word) - 1
            self.kind = "sign"
            self.word = "*"
        return PRECEDENCE.get(self.word, 0) if self.kind == "sign" else 0

    def take(self, sign: str) -> bool:
        if self.kind != "sign" or self.word != sign:
            return False
        self.advance()
        return True

    def expect(self, sign: str) -> None:
        if not self.take(sign):
            raise self.unexpected(f"'{sign}'")

    def unexpected(self, wanted: str) -> UserError:
        found = "ends" if self.kind == "end" else f"has '{self.word}'"
        remedy = "put quotes round words that are meant as text"
        if self.word == "=":
            remedy = "compare with =="
        elif self.kind == "end":
            remedy = "complete it (inside { } YAML splits at commas, so quote the formula)"
        return UserError(f"the formula '{self.text.strip()[:80]}' {found} where {wanted} should be", remedy)

    def formula(self) -> Node:
        choices = []
        node = self.operation(1)
        while self.take("if"):
            test = self.operation(1)
            self.expect("else")
            choices.append((test, node))
            self.check_chain(len(choices))
            node = self.operation(1)
        for test, result in reversed(choices):
            node = Choice("", (test, result, node))
        return node

    def operation(self, least: int) -> Node:
        self.depth += 1
        if self.depth > limits.NESTING:
            raise UserError(f"a formula is nested deeper than the limit of {limits.NESTING}", "split it")
        if self.kind == "sign" and self.word in ("not", "-", "+"):
            sign = self.advance()
            node: Node = Unary(sign, (self.operation(3 if sign == "not" else 7),))
        else:
            node = self.operand()
        compared = None
        length = 0
        while (level := self.binding()) >= least:
            sign = self.advance()
            right = self.operation(level if sign == "**" else level + 1)
            if level == 4 and compared:
                node = Binary("and", (node, Binary(sign, (compared, right))))  # 1 <= hd <= 3
            else:
                node = Binary(sign, (node, right))
            compared = right if level == 4 else None
            length += 1
            self.check_chain(length)
        self.depth -= 1
        return node

    def check_chain(self, length: int) -> None:
        if length > _LONGEST_CHAIN:
            raise UserError(f"a formula has more than the limit of {_LONGEST_CHAIN} terms in a row", "split it")

    def operand(self) -> Node:
        if self.kind == "dice":
            return self.dice(Constant(value=1))
        node = self.atom()
        length = 0
        if self.kind == "dice":
            return self.dice(node)
        while self.take("."):
            if self.kind not in ("name", "dice"):
                raise self.unexpected("a column's name")
            node = ColumnOf(self.advance(), (node,))
            length += 1
            self.check_chain(length)
        return node

    def atom(self) -> Node:
        if self.kind == "number":
            return Constant(value=bounded_number(Fraction(self.advance())))
        if self.kind == "text":
            return Constant(value=self.advance()[1:-1])
        if self.take("("):
            node = self.formula()
            self.expect(")")
            return node
        if self.take("["):
            return Listing("", self.arguments("]"))
        if self.kind != "name":
            raise self.unexpected("a value")
        name = self.advance()
        if self.take("("):
            return self.call(name, self.arguments(")"))
        return Constant(value=_CONSTANTS[name]) if name in _CONSTANTS else Name(name)

    def arguments(self, closer: str) -> tuple[Node, ...]:
        nodes = []
        while not self.take(closer):
            nodes.append(self.formula())
            if not self.take(",") and self.word != closer:
                raise self.unexpected(f"',' or '{closer}'")
        return tuple(nodes)

    def dice(self, count: Node) -> Node:
        assert self.token
        sides = self.token["sides"].upper()
        mode = (self.token["mode"] or "").lower()
        amount = int(self.token["amount"] or _USUAL_AMOUNTS.get(mode, 1))
        self.advance()
        if not sides:
            return Dice("", (count, self.atom()))
        if sides in _ODD_DICE:
            if mode:
                raise UserError(f"d{sides} cannot take '{mode}'", "roll it plain")
            return Dice(sides, (count, Constant(value=_ODD_DICE[sides])))
        faces = 100 if sides in ("%", "00") else int(sides)
        return Dice(mode, (count, Constant(value=faces)), amount)

    def call(self, name: str, arguments: tuple[Node, ...]) -> Node:
        if name not in self.functions:
            raise UserError(f"there is no function '{name}'", suggest(name, self.functions))
        function = self.functions[name]
        if not function.least <= len(arguments) <= function.most:
            wanted = str(function.least)
            if function.most > function.least:
                wanted += f" to {function.most}"
            raise UserError(f"{name}() is given {len(arguments)} arguments", f"give it {wanted}")
        return Call(name, arguments, function=function)
