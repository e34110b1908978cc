"""From a formula's text to its tree."""

import re
from fractions import Fraction
from functools import lru_cache

from generator import limits
from generator.errors import UserError, suggest
from generator.formula.operators import PRECEDENCE
from generator.formula.tree import Binary, Call, Choice, Column, Constant, Dice, Listing, Name, Node, Unary
from generator.formula.values import Value, bounded_number

_TOKEN = re.compile(
    r"""\s*(?:(?P<dice>[dD](?:[0-9]+|%|(?=\())(?:(?i:kh|kl|ra)[0-9]+)?(?!\w))
    |(?P<number>[0-9]+(?:\.[0-9]+)?)
    |(?P<text>"[^"]*"|'[^']*'|“[^”]*”)
    |(?P<sign>not\s+in\b|\*\*|//|[<>=!]=|[-+*/%<>()\[\],.]|(?:and|or|not|in|if|else)\b)
    |(?P<name>[^\W\d]\w*)
    |(?P<stray>\S))""",
    re.VERBOSE,
)
_SIGNS = {"×": "*", "−": "-", "–": "-", "≤": "<=", "≥": ">=", "≠": "!="}
_CONSTANTS: dict[str, Value] = {"true": True, "false": False, "none": None}
_LONGEST_CHAIN = 100


@lru_cache(maxsize=4096)
def parse(text: str) -> Node:
    if len(text) > limits.FORMULA_LENGTH:
        raise UserError(f"a formula is longer than the limit of {limits.FORMULA_LENGTH:,} characters", "split it")
    parser = _Parser(text)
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
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = _TOKEN.finditer(text)
        self.depth = 0
        self.kind = self.word = ""
        self.advance()

    def advance(self) -> str:
        taken, token = self.word, next(self.tokens, None)
        self.kind, self.word = (str(token.lastgroup), token[0].strip()) if token else ("end", "")
        if self.word in _SIGNS or self.kind == "sign":
            self.kind, self.word = "sign", _SIGNS.get(self.word) or " ".join(self.word.split())
        return taken

    def take(self, sign: str) -> bool:
        return self.kind == "sign" and self.word == sign and bool(self.advance())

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
        compared, length = None, 0
        while self.kind == "sign" and (level := PRECEDENCE.get(self.word, 0)) >= least:
            sign = self.advance()
            right = self.operation(level if sign == "**" else level + 1)
            if level == 4 and compared:
                node = Binary("and", (node, Binary(sign, (compared, right))))  # 1 <= hd <= 3
            else:
                node = Binary(sign, (node, right))
            compared, length = right if level == 4 else None, length + 1
            self.check_chain(length)
        self.depth -= 1
        return node

    def check_chain(self, length: int) -> None:
        if length > _LONGEST_CHAIN:
            raise UserError(f"a formula has more than the limit of {_LONGEST_CHAIN} terms in a row", "split it")

    def operand(self) -> Node:
        if self.kind == "dice":
            return self.dice(Constant(value=1))
        node, length = self.atom(), 0
        if self.kind == "dice":
            return self.dice(node)
        while self.take("."):
            if self.kind not in ("name", "dice"):
                raise self.unexpected("a column's name")
            node, length = Column(self.advance(), (node,)), length + 1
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
            return _call(name, self.arguments(")"))
        return Constant(value=_CONSTANTS[name]) if name in _CONSTANTS else Name(name)

    def arguments(self, closer: str) -> tuple[Node, ...]:
        nodes = []
        while not self.take(closer):
            nodes.append(self.formula())
            if not self.take(",") and self.word != closer:
                raise self.unexpected(f"',' or '{closer}'")
        return tuple(nodes)

    def dice(self, count: Node) -> Node:
        sides, mode, amount = (*re.split("(kh|kl|ra)", self.advance().lower()[1:]), "", "0")[:3]
        if not sides:
            return Dice("", (count, self.atom()))
        if sides == "66" and mode:
            raise UserError(f"d66 cannot take '{mode}'", "roll it plain")
        faces = Constant(value=100 if sides == "%" else int(sides))
        return Dice("66" if sides == "66" else mode, (count, faces), int(amount))


def _call(name: str, arguments: tuple[Node, ...]) -> Node:
    from generator.formula.functions import FUNCTIONS  # they parse dice notation in their turn

    if name not in FUNCTIONS:
        raise UserError(f"there is no function '{name}'", suggest(name, FUNCTIONS))
    function = FUNCTIONS[name]
    if not function.least <= len(arguments) <= function.most:
        wanted = function.least if function.least == function.most else f"{function.least} to {function.most}"
        raise UserError(f"{name}() is given {len(arguments)} arguments", f"give it {wanted}")
    return Call(name, arguments, function=function)
