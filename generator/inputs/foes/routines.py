"""The grammar of a line of attacks.

    line    = attack { joint attack }
    joint   = "," | ";" | "/" | "&" | "and" | "or" | "+" | "plus"
    attack  = "[" line "]"                          [2 × claw (1d4), 1 × bite (1d8)]
            | [ count ] dice name                   d6 bite
            | [ count ] name [ times ] [ harm ]     2 claws (1d4); claw x2 1d4; bite +3 melee (1d6)
    count   = [ "up to" ] amount [ ("to" | "or") number ] [ "×" ]
    amount  = number | dice
    name    = { word | bonus }
    times   = "×" number | "(×" number ")"
    harm    = ( brackets | dice | number ) { anything }

What the attacks mean together is for `attacks` to say.
"""

import re
from dataclasses import dataclass, replace
from itertools import takewhile

from generator.inputs.foes.entry import Ledger
from generator.inputs.foes.notation import DICE, PER_ROUND, ROLL, dice, masked
from generator.inputs.foes.words import WORDS, mentions, singular

_TOKEN = re.compile(
    rf"""(?P<brackets>[(\[]\0*[)\]])
    |(?P<dice>{ROLL.replace(" ", "[ ]")})
    |(?P<bonus>[+-]\d{{1,2}}(?![\dd]))
    |(?P<number>\d+)
    |(?P<times>×|(?<![a-z])x(?![a-z]{{2}})|(?<=\d[ ])\*)
    |(?P<joint>(?:,[ ]?)?\b(?:and/or|or|and)\b|plus\b|(?!{PER_ROUND.replace(" ", "[ ]")})[,;/&+])
    |(?P<word>[^\W\d][\w'-]*|\S)""",
    re.I | re.X,
)
_JOINTS = {"and/or": "or", ", and/or": ", or", ", and": "and", "&": "and", ";": ",", "plus": "+"}


@dataclass(frozen=True)
class Attack:
    """Like attacks, as the book lists them."""

    joint: str  # what comes before it
    words: str  # all of it as typed, but for a bonus to hit
    name: str = ""
    harm: str = ""  # all that is said of its damage
    count: int = 1
    counted: bool = False
    varies: bool = False  # the book says more than one number can


@dataclass(frozen=True)
class _Token:
    kind: str
    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Grammar:
    ledger: Ledger
    damage_apart: bool = False  # the book has a line for damage, so dice here are a count
    bonus_to_hit: bool = False  # the book puts each attack's bonus to hit after its name

    def line(self, text: str) -> list[Attack]:
        attacks = []
        for joint, tokens in _pieces(text):
            if len(tokens) == 1 and tokens[0].text.startswith("["):
                inner = self.line(tokens[0].text[1:-1])
                attacks += [replace(first, joint=joint) for first in inner[:1]] + inner[1:]
            else:
                attacks.append(_AttackParser(self, text, tokens).attack(joint))
        return attacks


def _pieces(text: str) -> list[tuple[str, list[_Token]]]:
    """The tokens of each attack, with the joint before them."""
    tokens = [
        _Token(str(found.lastgroup), text[found.start() : found.end()], *found.span())
        for found in _TOKEN.finditer(masked(text))
    ]
    pieces: list[tuple[str, list[_Token]]] = [("", [])]
    for at, (token, after) in enumerate(zip(tokens, [*tokens[1:], None], strict=False)):
        piece = pieces[-1][1]
        if token.kind == "joint" and not _is_inner(piece, token, after):
            joint = re.sub(", ?", ", ", token.text.lower()).strip()
            pieces.append((_JOINTS.get(joint, joint), []))
        elif _adds_attacks(piece, token, after):
            pieces.append(("+", [_Token("number", token.text[1:], token.start + 1, token.end)]))
        elif _starts_another(piece, tokens[at : at + 6]):
            pieces.append((",", [token]))
        else:
            piece.append(token)
    return [(joint, piece) for joint, piece in pieces if piece]


def _is_inner(piece: list[_Token], joint: _Token, after: _Token | None) -> bool:
    """Whether a joint lies within one attack, as in '2 or 4 fists' and 'claws 1d6/1d6'."""
    if not piece or not after:
        return False
    if joint.text.lower() == "or":
        return piece[-1].kind == after.kind == "number"
    return joint.text == "/" and piece[-1].kind == after.kind == "dice"


def _adds_attacks(piece: list[_Token], token: _Token, after: _Token | None) -> bool:
    """As '+2' does in 'bite (1d8) +2 claws (1d4)'."""
    if token.kind != "bonus" or not piece or not after or after.text.lower() in WORDS["to_hit"]:
        return False
    return piece[-1].kind == "brackets" and after.kind in ("word", "times")


def _starts_another(piece: list[_Token], ahead: list[_Token]) -> bool:
    """Where no comma parts two attacks, as in '2 claws (1d4) 1 bite (1d8)'."""
    if not piece or not _holds_dice(piece[-1]) or ahead[0].text.lower() in WORDS["remarks"]:
        return False
    name = list(takewhile(lambda token: token.kind in ("number", "times", "word", "bonus"), ahead))
    return any(token.kind == "word" for token in name) and any(map(_holds_dice, ahead[len(name) :][:1]))


def _holds_dice(token: _Token) -> bool:
    return token.kind == "brackets" and bool(re.search(DICE, token.text))


class _AttackParser:
    def __init__(self, grammar: Grammar, text: str, tokens: list[_Token]) -> None:
        self.grammar = grammar
        self.text = text
        self.tokens = list(tokens)
        self.to_hit: list[str] = []  # the bonuses that were dropped, as typed

    def attack(self, joint: str) -> Attack:
        attack = self.parts(Attack(joint, self.rest()))
        words = attack.words
        for bonus in self.to_hit:
            words = words.replace(bonus, "", 1)
        return replace(attack, words=words)

    def parts(self, attack: Attack) -> Attack:
        attack = self.count(attack)
        if self.sees("dice", "word") and len(self.tokens) <= 3 and self.tokens[-1].kind == "word":
            harm = self.take().text
            return replace(attack, harm=harm, name=self.name())
        attack = self.times(replace(attack, name=self.name()))
        if attack.name and self.sees("number") and any(map(_holds_dice, self.tokens)):
            self.grammar.ledger.doubt(f"the number in '{attack.words[:60]}' is not taken as a count")
        return replace(attack, harm=self.harm())

    def count(self, attack: Attack) -> Attack:
        varies = self.rest().lower().startswith("up to ") and len(self.tokens) > 2
        if varies:
            del self.tokens[:2]
        first = self.tokens[0].text.lower()
        if first in WORDS["numbers"] and not self.rest().lower().startswith("two handed"):
            count = WORDS["numbers"].index(first) + 1
        elif self.sees("number") and not re.match(r"\d+ ?(?:hp|points?|damage)\b", self.rest(), re.I):
            count = int(first[:9])
        elif self.sees("dice") and self.dice_are_a_count():
            count, varies = _usual(first), True
        else:
            return attack
        self.spend()
        if re.match(r"(?:to|or) \d", self.rest(), re.I):
            self.spend(2)
            varies = True
        if self.sees("times"):
            self.spend()
        return replace(attack, count=count, counted=True, varies=varies)

    def dice_are_a_count(self) -> bool:
        if self.sees("dice", "times") and not self.sees("dice", "times", "number"):
            return True
        if self.grammar.damage_apart:
            return True
        if not self.sees("dice", "word"):
            return False
        is_range = "d" not in self.tokens[0].text.lower()
        name = self.tokens[-1].text
        is_plural = self.tokens[-1].kind == "word" and singular(name) != name
        if is_range and is_plural and not mentions(name, "joining"):  # '5-12 bites', but not '1-6 points'
            return True
        return bool(re.search(rf"\({DICE}", self.rest()))

    def name(self) -> str:
        name, bonus = "", ""
        last_end = 0
        while self.sees("word") or self.sees("bonus") or self.sees_aside():
            if self.sees("brackets"):
                self.tokens.append(self.take())  # the range in 'bow (far) +1 (1d6)' goes with the harm
            elif self.sees("bonus"):
                bonus = self.bonus()
            else:
                token = self.take()
                name += token.text if token.start == last_end else f" {token.text}"
                last_end = token.end
        name = re.sub(r"^(?:attacks? (?:from|with|by)|by|an?) ", "", name.strip(" -:"), flags=re.I)
        name = re.sub(r"(?: attacks?)? (?:for|doing|dealing)$", "", name, flags=re.I)
        return f"{name} {bonus}".strip()

    def sees_aside(self) -> bool:
        return self.sees("brackets", "bonus") and not re.search(rf"{DICE}|[×x] ?\d", self.tokens[0].text)

    def bonus(self) -> str:
        """A bonus to hit is dropped, as THAC0 is. That of a magic weapon stays in its name."""
        bonus = last = self.take()
        while self.tokens and self.tokens[0].text.lower() in WORDS["to_hit"]:
            last = self.take()
        typed = self.text[bonus.start : last.end]
        self.grammar.ledger.spend(typed)
        if last is bonus and not self.grammar.bonus_to_hit:
            return typed
        self.to_hit.append(f" {typed}")
        return ""

    def times(self, attack: Attack) -> Attack:
        times = re.match(r"\( ?[×x] ?(\d{1,9})\)|[×x] ?(\d{1,9})\b", self.rest(), re.I)
        if not times or attack.counted:
            return attack
        self.spend(1 if times[1] else 2)
        name = f"{attack.name} {self.name()}".strip()
        return replace(attack, name=name, count=int(times[1] or times[2]), counted=True)

    def harm(self) -> str:
        """Without its brackets; the part with dice comes first."""
        parts: list[str] = []
        run: list[_Token] = []
        for token in [*self.tokens, None]:
            if token and token.kind != "brackets":
                run.append(token)
                continue
            if run:
                parts.append(self.text[run[0].start : run[-1].end])
                run = []
            if token:
                parts.append(token.text[1:-1].strip())
        parts.sort(key=lambda part: not re.search(DICE, part))
        return ", ".join(filter(None, parts))

    def sees(self, *kinds: str) -> bool:
        return tuple(token.kind for token in self.tokens[: len(kinds)]) == kinds

    def rest(self) -> str:
        return self.text[self.tokens[0].start : max(token.end for token in self.tokens)] if self.tokens else ""

    def take(self) -> _Token:
        return self.tokens.pop(0)

    def spend(self, count: int = 1) -> None:
        self.grammar.ledger.spend(*(token.text for token in self.tokens[:count]))
        del self.tokens[:count]


def _usual(roll: str) -> int:
    """The mean of dice, rounded down, or the least of a range."""
    if "d" not in roll:
        return max(int(roll.split("-")[0]), 1)
    count, sides, _ = dice(re.findall(DICE, roll)[0])
    return count * (sides + 1) // 2
