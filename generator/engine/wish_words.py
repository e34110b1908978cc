"""Wishes in plain words, such as "wizard, hp 6+", turned into formulas."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.engine.wish_fields import TYPE, Lexicon, WishField
from generator.errors import UserError
from generator.phrases import Phrases, phrases, plain, section
from generator.wording import listing

_NUMBER = r"(?<![\w.])-?\d+(?:[./]\d+)?"
_RANGE = re.compile(r"(?:between |from )?(\d+) ?(?:-|–|\.\.|to|and) ?(\d+)", re.I)
_SIGN = re.compile("[<>=!]=|=[<>]|[<>=≤≥≠]")
_SIGNS = {"=": "==", "=>": ">=", "=<": "<=", "≥": ">=", "≤": "<=", "≠": "!="}
_QUOTES = "\"'“”‘’"
_LIKENESS = 0.7
_MOST_NAMED = 30


@dataclass(frozen=True)
class _Test:
    """That a field has one of some values, or none of them."""

    field: WishField
    values: tuple[str, ...]
    is_denied: bool = False


def clauses(text: str) -> list[str]:
    """The wishes that commas and "and" join."""
    return _split(text, r"[,;&]|(?<!\d) and |(?<=\d) and (?!\d+\b(?! ?\+| [a-z])|(?:up|above|over|under|below)$)")


def _split(text: str, separator: str) -> list[str]:
    """At the separators that are outside quotes and brackets."""
    parts, start, depth = [], 0, 0
    for found in re.finditer(rf'"[^"]*"|(?P<open>[(\[])|(?P<close>[)\]])|(?P<cut>{separator})', text, re.I):
        if found["open"]:
            depth += 1
        elif found["close"]:
            depth -= 1
        elif found["cut"] and not depth:
            parts.append(text[start : found.start()])
            start = found.end()
    parts.append(text[start:])
    return [part.strip() for part in parts if part.strip()]


def unquoted(text: str) -> str:
    text = text.strip()
    is_quoted = len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES and text[0] not in text[1:-1]
    return text[1:-1].strip() if is_quoted else text


class Translator:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    def formula(self, clause: str) -> str:
        """Raises UserError, with the wish that was probably meant."""
        if test := self._test(clause, None):  # a row's own name may hold an "or"
            return self._written(test)
        endings = "|".join(each.removeprefix("or ") for each in (*section("or_more"), *section("or_less")))
        options = _split(re.sub(r"(?i)\beither ", "", clause), rf" or (?!(?:{endings}|better|worse)\b)|(?<=[a-z])/")
        formulas = []
        field, is_denied = None, False  # "not a wizard or cleric": the second is as the first
        for option in options:
            if test := self._test(option, field):
                field, is_denied = test.field, is_denied or test.is_denied
                formulas.append(self._written(replace(test, is_denied=is_denied)))
            elif compared := self._comparison(option, field):
                field, formula = compared
                formulas.append(formula)
            else:
                formulas.append(self._flag(option) or self._several(option, field))
        return (" and " if is_denied else " or ").join(formulas)

    def choice_in(self, clause: str) -> str:
        """The name of the field of which the clause wants one value, if that is all that it does."""
        test = self._test(clause, None)
        is_choice = test and not test.is_denied and test.field.kind != "list" and test.field.name != TYPE
        return test.field.name if test and is_choice else ""

    def _written(self, test: _Test) -> str:
        name = test.field.name
        if name == TYPE and self.lexicon.game.spec.party.types:
            formula = " or ".join(f"({self.lexicon.game.spec.party.types[each].source})" for each in test.values)
        elif test.field.kind == "list":
            formula = " or ".join(f"{_quoted(each)} in {name}" for each in test.values)
        else:
            formula = " or ".join(f"{name} == {_quoted(each)}" for each in test.values)
        return f"not ({formula})" if test.is_denied else formula

    def _named(self, text: str) -> Iterator[tuple[WishField, str]]:
        """Each way to read the text as a field's name, and the rest."""
        words = re.sub(r"([<>=!≤≥≠:]+)", r" \1 ", text).split()
        for length in range(min(3, len(words)), 0, -1):
            if plain(words[length - 1]) and (field := self.lexicon.field(" ".join(words[:length]))):
                yield field, " ".join(words[length:])

    def _test(self, text: str, implied: WishField | None) -> _Test | None:
        """As in "kind = undead", "not a wizard" and "has rope"."""
        fields = [field for field in self.lexicon.fields.values() if field.values]
        fields.sort(key=lambda field: (field != implied, field.kind != "choice", field.name != "kind"))
        readings = [*self._named(text), *((field, text) for field in fields)]
        for field, rest in readings:
            is_denied = bool(re.search("!=|≠", rest))
            for words in _barer(rest):
                if value := self.lexicon.value(field, words):
                    return _Test(field, (value,), is_denied or _denies(rest, words))
        for field, rest in self._named(text):
            if field.kind == "text" and (said := re.fullmatch(r"(?i)(!=|≠|is not|not)?(?:==?|:|is)? ?([^<>]+)", rest)):
                wanted = unquoted(said[2])
                is_slip = self.lexicon.nearest_value(field, wanted, 0.8)
                if not is_slip and not re.search(r"(?i) or |[a-z]/|^(has|contains|includes) ", wanted):
                    return _Test(field, (wanted,), bool(said[1]))
        return None

    def _comparison(self, text: str, implied: WishField | None) -> tuple[WishField, str] | None:
        """As in "hp 6+", "at least 6 hit points" and "hd 2 to 4"."""
        text = re.sub(r"(?i)(?<=[a-z])(?=\d)", " ", text.replace("½", "1/2"))
        span = _RANGE.search(text)
        found = span or re.search(_NUMBER, text)
        if not found:
            return None
        before, after = text[: found.start()], text[found.end() :]
        words = f"{before} {after}"
        if re.search(r"\d", words):
            return None
        sign, words = _sign(words, after)
        if written := _SIGN.search(after):  # 6 < hp
            sign = _SIGNS.get(written[0], written[0]).translate(str.maketrans("<>", "><"))
        name = phrases("having").removed(phrases("filler").removed(words))
        field = self.lexicon.field(name) if name else implied
        if not field or field.kind not in ("number", "list"):
            return None
        amount = f"count({field.name})" if field.kind == "list" else field.name
        if span:
            return field, f"{span[1]} <= {amount} <= {span[2]}"
        return field, f"{amount} {sign} {found[0]}"

    def _flag(self, text: str) -> str:
        """As in "has spells", "no retainer" and "boss = yes"."""
        for words in _barer(text):
            for field, rest in self._named(words):
                is_no = phrases("no").match(rest)
                if field.kind in ("flag", "list") and (not rest or is_no or phrases("yes").match(rest)):
                    return f"not {field.name}" if is_no or _denies(text, words) else field.name
        for field, rest in self._named(text):
            if field.kind == "text" and phrases("having").begin(rest):
                return f"{_quoted(unquoted(rest.partition(' ')[2]))} in {field.name}"
        return ""

    def _several(self, text: str, implied: WishField | None) -> str:
        """Two wishes with nothing between them, as in "elf wizard" and "wizard with hp 6+"."""
        words = text.split()
        for cut in range(1, min(len(words), 8)):
            first, second = " ".join(words[:cut]), " ".join(words[cut:])
            for named, other in ((first, second), (second, first)):
                test = self._test(named, None)
                if not test or (test.field.kind == "text" and named not in test.field.values):
                    continue
                if other_test := self._test(other, None):
                    return f"({self._written(test)}) and ({self._written(other_test)})"
                if compared := self._comparison(other, None):
                    return f"({self._written(test)}) and {compared[1]}"
        raise self._puzzle(text, implied)

    def _puzzle(self, text: str, implied: WishField | None) -> UserError:
        """Why the text is no wish, and what may have been meant."""
        lexicon = self.lexicon
        field, rest = next(self._named(text), (None, text))
        wanted = unquoted(re.sub(r"(?i)^(?:[=!:≠ ]|is |not )+", "", rest))
        if field and field.kind == "number":
            figure = re.search(r"\d+", rest)
            return UserError(
                f"it is not clear what {field.name} should be", _examples(field, figure[0] if figure else "6")
            )
        if field:
            near = lexicon.nearest_value(field, wanted, 0.6)
            remedy = f"use one of: {listing(field.values, _MOST_NAMED, ', ')}" if field.values else "leave it out"
            if near:
                remedy = f"did you mean '{near}'? Then write: {field.name} = {near}"
            cause = f"no {field.name} is called '{wanted}'" if wanted else f"it does not say which {field.name}"
            return UserError(cause, remedy)
        for each in filter(None, (implied, *lexicon.fields.values())):
            is_likely = each.kind == "list" or not phrases("having").begin(text)
            if is_likely and (near := lexicon.nearest_value(each, list(_barer(text))[-1], _LIKENESS)):
                return UserError(f"'{text}' is not known in this game", f"did you mean '{near}'?")
        for word in re.findall(r"[^\W\d]\w+", text):
            if not _is_grammar(word) and not lexicon.field(word):
                if near_field := lexicon.nearest_field(word):
                    meant = text.replace(word, near_field.name, 1)
                    return UserError(f"unknown name '{word}'", f"did you mean '{meant}'?")
                return UserError(f"unknown name '{word}'", self.advice())
        return UserError("this is not understood as a wish", self.advice())

    def advice(self) -> str:
        fields = self.lexicon.fields.values()
        examples = [f"'{field.values[0]}'" for field in fields if field.kind == "choice" and field.values][:1]
        examples += [f"'{field.name} 3+'" for field in fields if field.kind == "number"][:1]
        return f"write one such as {' or '.join(examples)}, about {listing(self.lexicon.fields, _MOST_NAMED, ' or ')}"


def _examples(field: WishField, figure: str) -> str:
    return f"did you mean '{field.name} at least {figure}' or '{field.name} at most {figure}'?"


def _quoted(text: str) -> str:
    return f"'{text}'" if '"' in text else f'"{text}"'


def _barer(text: str) -> Iterator[str]:
    """The text, and then without each of the small words that it starts with."""
    words = plain(text).split()
    yield " ".join(words)
    while len(words) > 1 and (_is_grammar(words[0]) or words[0] in ("anything", "any")):
        words.pop(0)
        yield " ".join(words)
    if len(words) > 1 and phrases("filler").match(words[-1]):
        yield " ".join(words[:-1])


def _is_grammar(word: str) -> bool:
    if any(phrases(name).match(word) for name in ("filler", "having", "unwanted")):
        return True
    return any(word.casefold() in phrase.split() for each in section("comparisons").values() for phrase in each)


def _denies(text: str, named: str) -> bool:
    """Whether the words before what is named say "not"."""
    return phrases("unwanted").occur(plain(text).partition(named)[0])


def _sign(words: str, after_number: str) -> tuple[str, str]:
    """The comparison that the words make, and the words without it."""
    if written := _SIGN.search(words):
        return _SIGNS.get(written[0], written[0]), words
    for sign, mark, name in ((">=", "+", "or_more"), ("<=", "-", "or_less")):
        if after_number.lstrip().startswith(mark) or phrases(name).occur(words):
            return sign, phrases(name).removed(words)
    for sign, spellings in section("comparisons").items():
        if (said := Phrases(spellings)).occur(words):
            return sign, said.removed(words)
    return "==", words
