"""A foe's name: before its stats, or on a line above them, perhaps under the heading of a group."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from generator.inputs.foes.lines import Line
from generator.inputs.foes.notation import capital
from generator.inputs.foes.words import LABELS, WORDS, is_listed, stems
from generator.inputs.sheets import tidy

NAME_WORDS = 10
_DESCRIPTION_LINES = 6
_LEADS_ON = re.compile(r"[a-z] (?:the|of|an?|and|or|to|by|with|from|in|for|as|at|on)$|[a-z] [a-z]+,$")
_SMALL_WORDS = {"of", "the", "and", "or", "in", "a", "an", "o", "to", "on", "with", "de", "von", "headed", "heads"}


@dataclass
class Group:
    """A heading over several foes, with the specials that they share."""

    name: str
    level: int  # 0 in plain text, where only the names show how far it reaches
    specials: list[str] = field(default_factory=list)

    def is_named_in(self, name: str) -> bool:
        head = stems(self.name.split(",")[0])[-1:]
        if not head:
            return False
        members = tuple(LABELS["families"].get(head[0], ()))
        return any(_holds(stem, head[0]) or stem.startswith(members) for stem in stems(name))


def _holds(word: str, head: str) -> bool:
    return word == head or (len(head) > 3 and word.endswith(head))


def is_title(line: Line) -> bool:
    """Whether a line is surely a heading, and no part of a sentence."""
    text = line.text.strip().rstrip(":")
    if line.heading or (line.bold and line.bold.rstrip(":") == text):
        return True
    words = re.findall(r"[^\W\d][\w'’-]*", re.sub(r"\(.*\)", "", text))
    if not may_be_title(line) or text.endswith("."):
        return False
    is_filed = bool(re.fullmatch(r"[A-Z][\w'’-]*(?: \w+)?, [\w -]+\*?", text)) and len(words) <= 3  # 'Bear, cave'
    return is_filed or all(not word[0].islower() or word in _SMALL_WORDS for word in words)


def may_be_title(line: Line) -> bool:
    text = line.text.strip()
    if line.is_page_number or not re.search(r"[^\W\d]", text) or re.search(r": \S|(?:[a-z]{3}|\))\. |\w\t\d", text):
        return False
    is_sentence = text.endswith((",", ";", "!", "?", "-")) or (text.endswith(".") and len(text.split()) > 3)
    return len(text.split()) <= 7 and not is_sentence and not line.bullet and not text[0].islower()


def title_among(above: list[Line]) -> Line | None:
    """The nearest heading above a stat block; a description may lie between."""
    lines = [line for line in above if not is_listed(line.text, "sections")]
    in_sentences = {line.number for line in _within_sentences(lines)}
    usual = [line for line in lines if not line.is_running_head and line.number not in in_sentences]
    marked = [line for line in usual if line.heading]
    if marked:
        usual = [line for line in usual if line.number >= marked[-1].number]
        usual = [line for line in usual if line.heading or line.bold or line is above[-1]]
    if usual and usual[-1] is above[-1] and _stands_alone(above):
        return usual[-1]
    found = [line for line in usual if is_title(line)] or [line for line in usual[-12:] if may_be_title(line)]
    found = found or [line for line in lines if is_title(line)]
    return found[-1] if found else None


def _within_sentences(lines: list[Line]) -> Iterator[Line]:
    """Lines that may look like titles, but that a description runs into or out of."""
    is_under_title = False
    for line, below in pairwise(lines):
        is_wordy = is_under_title or len(line.text.split()) > 2
        is_under_title = is_title(line)
        if below.number > line.number + 1 or line.heading or below.heading or line.bold or below.bold:
            continue
        if below.text[0].islower() and is_wordy and not (line.text.istitle() or line.text.isupper()):
            yield line
        if _LEADS_ON.search(line.text):
            yield below


def rival_title(above: list[Line], title: Line) -> Line | None:
    """The title over a description that has no full stop, and so may run on into what was taken for the title."""
    if title is not above[-1] or title.gap or title.heading or title.bold or title.text.isupper():
        return None
    description = list(takewhile(lambda line: not is_title(line), reversed(above[:-1])))
    if not 0 < len(description) <= _DESCRIPTION_LINES or len(description) == len(above) - 1:
        return None
    rival = above[-2 - len(description)]
    is_unfinished = re.search(r"(?: [a-z]+){2}$|[a-z] [A-Z][a-z]+$", description[0].text)
    is_its_group = is_sort(title.text) or Group(rival.text, 0).is_named_in(title.text)
    return rival if is_unfinished and not is_its_group and not rival.is_running_head else None


def _stands_alone(above: list[Line]) -> bool:
    """Whether the last line is a name in small letters, such as 'Giant cave toad', and no description."""
    last = above[-1]
    if not may_be_title(last) or last.text.endswith((".", ":")) or len(last.text.split()) > 4:
        return False
    return len(above) == 1 or (not is_title(above[-2]) and (last.gap or above[-2].text.endswith(".")))


def bare_name(text: str) -> str:
    name = re.sub(r"^\d+[.)] ", "", tidy(text).lstrip(",;. ")).strip(" :([,;.|-–—")
    return "" if is_listed(name, "sections") else name


def in_lead(lead: str) -> tuple[str, str]:
    """The name in what comes before the stats, and the words after it."""
    lead = tidy(lead)
    if re.fullmatch(r"[A-Z]{2,3} [-+]?\d[^:]*[,;]", lead):  # a stat whose label is mistyped
        return "", lead.rstrip(",;")
    name, *rest = re.split(r":(?: |$)", lead, maxsplit=1)
    sentences = re.split(r"(?<=[a-z)]{3})[.!?] | [-–—] ", name)
    if (len(name.split()) > 4 and len(sentences) > 1) or re.search(r"[a-z]{4}\. \S", name):
        if rest or len(sentences[0].split()) > 4:
            return bare_name(sentences[-1]), "".join(rest).strip(" ,;.")
        return bare_name(sentences[0]), ". ".join(sentences[1:]).strip(" ,;.")
    return bare_name(name), "".join(rest).strip(" ,;.")


def with_number(name: str) -> tuple[str, str]:
    """The name and the number appearing, from '4 orcs', 'Orcs (4)' or 'Orc x4'."""
    if before := re.fullmatch(r"(\d+) (?![Hh]ead|HD|Hit)([A-Za-z].*)", name):
        return capital(before[2]), before[1]
    number, _, others = name.partition(" ")
    if number.lower() in WORDS["numbers"] and others.islower() and not others.startswith("head"):
        return capital(others), str(WORDS["numbers"].index(number.lower()) + 1)
    if after := re.fullmatch(r"(.+) (?:\([x×]? ?(\d+(?:d\d+)?)\)|[x×] ?(\d+))", name):
        return after[1], after[2] or after[3]
    return name, ""


def is_sort(name: str) -> bool:
    """Whether it is no name alone, as 'Black' and '5 HD' are not."""
    return all(stem in LABELS["sorts"] or stem in ("hd", "head", "headed") for stem in stems(name))


def under(group: str, name: str, others: Collection[str] = ()) -> str:
    """'Bear, Black' for 'Black' under 'Bear'. A heading such as 'Ant, Giant' may name one of the `others` too."""
    family = re.sub(r" \(.*\)", "", group).rstrip("*")
    head, _, sort = family.partition(", ")
    if not head or Group(head, 0).is_named_in(name):
        return name
    return f"{head if sort in (name, *others) else family}, {name}"


def unshouted(name: str) -> str:
    """'Giant, Hill' for 'GIANT, Hill'."""

    def quiet(word: re.Match[str]) -> str:
        if word[0] in WORDS["initials"] or not word[0].isupper():
            return word[0]
        return word[0].lower() if word.start() and word[0].lower() in _SMALL_WORDS else word[0].capitalize()

    is_shouted = re.split(r"[,(]", name)[0].isupper()
    return re.sub(r"\b[^\W\d_]+(?:['’]S)?\b", quiet, name) if is_shouted else name
