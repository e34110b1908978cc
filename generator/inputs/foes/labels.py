"""The text of a stat block, cut at its labels."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from generator.inputs.foes.entry import LOOSE, Stat
from generator.inputs.foes.notation import DICE, masked, plain, split
from generator.inputs.foes.words import LEFT_OFF, WORDS, spellings
from generator.inputs.sheets import key

OWN = "own "  # starts the meaning of a label that only the game has
REPEATABLE = ("special", "dropped", "kept", "", LOOSE)
_MOST_LABELS = 200  # looked at in one block; any later ones stay in its last stat's text
_VALUE = re.compile(r"\s?[-+(\[]? ?(?:d?\d|[½¼¾])")
_NUMBER_BEFORE = re.compile(r"(?<![^\s,;.:|(])(?:\d+/\d|½|\d+(?:[+-]\d+)?)\**\s?$")
_LEVEL_BEFORE = re.compile(r"(?<![^\s,;.:])(\d+)(?:st|nd|rd|th)?[ -](level)\b", re.I)
_ONE_CELL = r"(?<=[a-z]{3})(?=\t[^\t\n]+(?:\n|$))"  # follows, as in a table of two columns
_OTHER_LABEL = re.compile(rf"(?:(?<=\n)|(?<=; ))([A-Z%][A-Za-z %./'-]{{1,30}})(?::|{_ONE_CELL})[ \t]*")
_FULL_STOP = r"(?<!\bft)(?<!\bvs)\.\s(?=[A-Z])"
_STRAY = r"\s(?=#?[A-Z]{2,3}\s[-+]?\d)"  # what may be a mistyped label
_DICED = rf"[A-Za-z][A-Za-z'\s-]{{0,40}}(?: ?\+\d)?[\s:]\(?{DICE}"
_ARMED = rf"(?:[A-Za-z'-]+\s){{0,2}}(?i:{'|'.join(WORDS['weapons'])})s?(?: ?\+\d)?\s?\("  # its dice are masked
_BLOW = rf"(?:\d\s(?:[x×]\s)?)?(?:{_DICED}|{_ARMED})"
_WAY = r"(?i:fly|flies|swim|swims|climb|climbs|burrow|burrows)\s\d"
_SMALL_WORD = rf"\s(?!(?:or|and|but|if|lair|wild)\b|{DICE})[a-z]{{3}}"
_ANOTHER_MOVE = r"\s?(?:\d+ ?(?:ft|'|\")|(?i:fly|swim|climb|burrow))"
_MORE_OF_IT = r"\s?(?:[A-Z]\b|[Ll]air\b|\d+ HD \d)"  # 'Treasure: P; C in lair' and 'XP: 1 HD 25; 2 HD 75'
_ENDS = {
    "attacks": rf";(?!\s?(?:\d|or\b|[^;]*\())|{_FULL_STOP}|,?{_STRAY}(?!DC)|,\s(?=[A-Z]{{2}}\s[a-z])",
    "measure": rf";(?!{_ANOTHER_MOVE})|{_FULL_STOP}|,?{_STRAY}|,\s(?={_BLOW})|(?<=[\w'])\s(?=[A-Z][a-z]+ {DICE})",
    "other": rf";(?!{_MORE_OF_IT})|{_FULL_STOP}|,{_STRAY}|,(?={_SMALL_WORD})",
}


@dataclass(frozen=True)
class Cut:
    lead: str  # what comes before the first label
    stats: list[Stat]

    @property
    def meanings(self) -> set[str]:
        return {stat.meaning for stat in self.stats} - {"", LOOSE}


@dataclass(frozen=True)
class _Mark:
    start: int
    end: int
    label: str
    meaning: str
    value: str = ""  # where it came before the label


@dataclass(frozen=True)
class _Sighting:
    """A word that may be a label, and what is around it."""

    word: str
    meaning: str
    group: str
    before: str  # the last sign before it; a line break at the start
    has_colon: bool
    after: str

    @property
    def is_parted(self) -> bool:
        return self.before in "\n\t;|"

    @property
    def is_after_stop(self) -> bool:
        return self.before in "\n\t;|,.:(-•"

    @property
    def has_number(self) -> bool:
        return bool(_VALUE.match(self.after))

    @property
    def is_shouted(self) -> bool:
        return self.word.isupper()

    @property
    def starts_sentence(self) -> bool:
        """As in 'Damage from fire is doubled.'"""
        words = re.match(r"(?!as |by )[a-z]+ (?:[a-z']+,? ){2}[^\n]*", self.after)
        return bool(words) and not (self.has_colon or self.is_shouted or re.search(DICE, self.after[:40]))


class Labels:
    def __init__(self, more: Mapping[str, str]) -> None:
        """`more` gives the meanings of further labels: the game's own fields, and those that the user has named."""
        groups = {group: spellings(group) for group in ("lines", "terse", "labels")}
        groups["labels"] |= more
        self._known = {
            key(spelling): (group, spelling, meaning)
            for group, known in groups.items()
            for spelling, meaning in known.items()
        }
        every = sorted({spelling for known in groups.values() for spelling in known}, key=lambda s: (-len(s), s))
        choices = "|".join("[ ._-]{0,2}\n?".join(map(re.escape, re.split("[ _]", each))) for each in every)
        self.cut = lru_cache(maxsize=256)(self._cut)  # a line is asked about several times
        self._pattern = re.compile(
            rf"(?<![^\W\d])(?<![#/'-])(?P<word>{choices})(?![^\W\d]|['/]|-[a-z])\.?(?P<colon> ?(?:::?|=)|\t)?[ \t]*",
            re.I,
        )

    def _cut(self, text: str, within: bool = False) -> Cut:
        """`within` is for a line below the start of a block, whose first label needs no colon or number."""
        marks = self._marks(plain(text), within)
        if not marks:
            return Cut(text, [])
        stats = []
        for mark, end in zip(marks, [*(mark.start for mark in marks[1:]), len(text)], strict=True):
            stats += _stats(mark, text[mark.end : end])
        return Cut(text[: marks[0].start], stats)

    def _marks(self, text: str, within: bool) -> list[_Mark]:
        outside = masked(text)
        others = {found.start(): found for found in _OTHER_LABEL.finditer(outside)}
        others = {at: found for at, found in others.items() if self._is_other(found, outside)}
        starts = sorted({*others, *(found.start() for found in islice(self._pattern.finditer(outside), _MOST_LABELS))})
        marks: list[_Mark] = []
        for start in starts:
            if marks and start < marks[-1].end:
                continue
            if start in others and marks:
                marks.append(_Mark(start, others[start].end(), others[start][1], ""))
            elif (found := self._pattern.match(outside, start)) and (mark := self._mark(found, text, marks, within)):
                marks.append(mark)
        return marks

    def _is_other(self, found: re.Match[str], text: str) -> bool:
        """A label that is not known, although it may start or end as a known one does: 'Breath Damage:'."""
        if key(found[1]) in self._known or (":" not in found[0] and text[found.start() - 1] != "\n"):
            return False
        starts_line = text[found.start() - 1] == "\n" and len(found[1].split()) <= 3
        return (starts_line and not found[1].split()[-1].isupper()) or not self._pattern.search(found[1])

    def _mark(self, found: re.Match[str], text: str, marks: list[_Mark], within: bool) -> _Mark | None:
        word = " ".join(found["word"].split())
        group, spelling, meaning = self._known.get(key(word), ("", "", ""))
        before = text[: found.start()].rstrip(" ")[-1:] or "\n"
        seen = _Sighting(
            word, meaning, group, before, bool(found["colon"]), text[found.end() : found.end() + 200].lstrip()
        )
        if "\t" in found[0] or before == "\t":
            seen = _in_table(seen, found, marks)
        if number := _number_before(seen, text[: found.start()], marks):
            label = text[number[0] + len(number[1]) : found.end("word")].strip()  # 'nd level' with its ending
            return _Mark(number[0], found.end("word"), label, meaning, number[1])
        if not group or not seen.group or text[found.start() - 1 : found.start()].isdigit():
            return None
        if seen.after.startswith(",") and not seen.has_colon:  # as in 'AC, HD and morale are a wolf's'
            return None
        if group == "terse" and word != spelling and not (seen.has_colon and seen.is_parted):
            return None
        is_label = _goes_on(seen, marks) if marks or within else _opens(seen)
        return _Mark(found.start(), found.end(), word, meaning) if is_label else None


def _in_table(seen: _Sighting, found: re.Match[str], marks: list[_Mark]) -> _Sighting:
    """A word that ends a cell, or that is the value of the label before it, is no label, and so has no group."""
    if re.search("[:=]", found["colon"] or ""):
        return seen
    ends_cell = "\t" in found[0] and not seen.is_parted
    is_value = seen.before == "\t" and bool(marks) and (marks[-1].end == found.start() or seen.meaning == "special")
    return replace(seen, group="", has_colon=False) if ends_cell or is_value else seen


def _number_before(seen: _Sighting, before: str, marks: list[_Mark]) -> tuple[int, str] | None:
    """The start and the value of a stat such as '3 Hit Dice', '14hp' or '2nd level'."""
    if seen.has_colon or any(mark.meaning in (seen.meaning, "special") for mark in marks):
        return None
    offset = max(len(before) - 12, 0)
    if seen.word.lower() == "level":
        number = _LEVEL_BEFORE.search(before + seen.word, offset)
        value = number[1] if number and not any(mark.meaning == "hd" for mark in marks) else ""
    elif seen.meaning in ("hd", "hp", "ac") or seen.meaning.startswith(OWN):
        number = _NUMBER_BEFORE.search(before, offset)
        value = number[0].strip() if number else ""
    else:
        return None
    if not number or not value:
        return None
    between = before[marks[-1].end if marks else 0 : number.start()]
    follows_its_like = not marks or bool(marks[-1].value)
    if follows_its_like and not between.strip():
        return number.start(), value
    is_parted = between.rstrip(" ")[-1:] in tuple("\n,;.:|") and between.strip(" \n\t:")
    return (number.start(), value) if is_parted and not (seen.has_number and not follows_its_like) else None


def _opens(seen: _Sighting) -> bool:
    """Whether this is the first label, and no part of a name such as 'Attack Dog' or 'Treasure: HD 2'."""
    if seen.meaning in ("hd", "ac", "aac"):
        in_words = seen.is_after_stop and (seen.is_shouted or " " in seen.word or seen.after.startswith("as "))
        return seen.has_number or (seen.has_colon and seen.is_after_stop) or (in_words and not seen.starts_sentence)
    if not seen.is_after_stop or seen.word in ("D", "S", "At"):
        return False
    if seen.has_colon:
        return not re.match(r"(?:HD|AC|Init|Armou?r)\b", seen.after) or seen.meaning == "name"
    if seen.word == "Init" or (seen.word in ("Atk", "Att") and seen.before in ":;"):
        return True
    if seen.meaning == "alignment":
        return seen.word == "AL"
    is_title = seen.meaning == "level" and not re.match(r"\d+,? [A-Z]{2}\b", seen.after)
    return seen.has_number and seen.group != "lines" and not is_title and (seen.word == "hp" or not seen.word.islower())


def _goes_on(seen: _Sighting, marks: list[_Mark]) -> bool:
    current = marks[-1].meaning if marks else ""
    if seen.group == "lines":
        is_capital = seen.word[0].isupper() or seen.word[0] == "%"
        if seen.has_colon:
            return seen.is_after_stop or is_capital
        return (
            seen.before == "\n"
            and is_capital
            and not seen.starts_sentence
            and seen.meaning in ("kept", "dropped", *LEFT_OFF)
        )
    if seen.meaning == "hp" and current == "hd" and " " in seen.word and seen.before.isdigit() and not seen.has_colon:
        return seen.word.endswith("s") and seen.word.istitle()  # 'Hit Dice: 1 Hit Point' may have a next column
    if seen.meaning == "hp" and current == "hd" and seen.before.isdigit() and not (seen.has_number or seen.has_colon):
        return False  # the unit of 'HD 1d4 HP'
    if seen.word == "S":
        return bool(re.match(r"[-+]?\d" if seen.before == "," else r"[-+]\d", seen.after))
    if seen.word == "D" and not seen.has_colon:
        return bool(re.match(r"\d+[-d]\d", seen.after)) or (current == "attacks" and seen.after[:1] not in "+-")
    if seen.meaning not in REPEATABLE and any(mark.meaning == seen.meaning for mark in marks):
        again = seen.has_number and seen.is_shouted and seen.meaning != "level" and seen.before in ";,"
        return (seen.has_colon and seen.is_parted) or (again and current not in ("special", "dropped"))
    if seen.has_colon:
        return seen.is_parted or current != "special" or seen.word[0].isupper()
    if seen.starts_sentence:
        return False
    if current == "special":
        is_stat = seen.is_shouted or (seen.word[0].isupper() and (seen.has_number or seen.before == "\n"))
        has_hd = any(mark.meaning in ("hd", "level") for mark in marks)
        return seen.is_after_stop and (is_stat or (seen.has_number and not has_hd))
    if seen.meaning == "special" and not seen.is_shouted:
        return bool(seen.after.strip()) and seen.word[0].isupper() and (seen.is_parted or seen.before in ",.")
    if seen.word.islower():
        is_short = seen.word in ("hp", "hd", "ac", "mv", "ml", "dmg", "xp")
        return seen.before in ";|" or (seen.has_number and (seen.is_after_stop or is_short))
    if seen.word.lower() in ("armor", "armour", "level", "attack", "hoard"):  # often words of another stat
        return seen.is_after_stop and (seen.has_number or seen.word.lower() != "level")
    return seen.is_after_stop or seen.has_number or seen.is_shouted or seen.meaning in ("attacks", "move", "dropped")


def _stats(mark: _Mark, text: str) -> list[Stat]:
    """A stat, and apart from it any words that trail after it."""
    text = text.strip(" ,;|•\n").lstrip("\t") if mark.meaning == "special" else text.strip(" ,;|•\n")
    if mark.value:
        pieces = [mark.value, *(piece for _, piece in split(text.lstrip(". "), rf"[,;]|{_FULL_STOP}"))]
        if mark.meaning not in ("hd", "level", "hp") and re.fullmatch(r"\([^()\d]*\)", "".join(pieces[1:2]).strip()):
            pieces[:2] = [f"{mark.value.strip()} {pieces[1].strip()}"]  # as in '3 Armor (scales)'
    elif mark.meaning in ("special", "", "kept", "name", "intelligence", "terrain") or "\t" in text.strip():
        return [Stat(mark.label, mark.meaning, text)]
    else:
        pieces = [piece for _, piece in split(text, _ends(mark.meaning))]
    loose = [Stat("", LOOSE, piece) for piece in pieces[1:] if piece.strip(". ")]
    return [Stat(mark.label, mark.meaning, pieces[0].rstrip(". ")), *loose]


def _ends(meaning: str) -> str:
    if meaning in ("attacks", "damage"):
        return _ENDS["attacks"]
    if meaning == "move":
        return rf"{_ENDS['measure']}|,\s(?=(?:{'|'.join(WORDS['classes'])}) \d)"
    if meaning in ("hd", "level", "hp", "ac", "aac"):
        return rf"{_ENDS['measure']}|,\s(?=[A-Z][a-z]+\s\d|{_WAY})"
    if meaning == "morale" or meaning.startswith(OWN):
        return f"{_ENDS['other']}|{_ENDS['measure']}"
    return _ENDS["other"]
