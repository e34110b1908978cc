"""A foe's name: before its stats, or on a line above them, perhaps under the heading of a group."""

import re
from dataclasses import dataclass, field

from generator.inputs.foes.lines import Line
from generator.inputs.foes.notation import capital
from generator.inputs.foes.words import LABELS, is_listed, stems
from generator.inputs.sheets import tidy

NAME_WORDS = 10
_SMALL_WORDS = {"of", "the", "and", "or", "in", "a", "an", "to", "on", "with", "de", "von", "headed", "heads"}


@dataclass
class Group:
    """A heading over several foes, with the specials that they share."""

    name: str
    level: int  # 0 in plain text, where only the names show how far it reaches
    specials: list[str] = field(default_factory=list)

    def is_named_in(self, name: str) -> bool:
        head = stems(self.name.split(",")[0])[-1:]
        return any(stem == word or (len(word) > 3 and stem.endswith(word)) for word in head for stem in stems(name))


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
    if line.is_page_number or not re.search(r"[^\W\d]", text) or re.search(r": \S|[a-z]{3}\. |\w\t\d", text):
        return False
    is_sentence = text.endswith((",", ";", "!", "?", "-")) or (text.endswith(".") and len(text.split()) > 3)
    return len(text.split()) <= 7 and not is_sentence and not line.bullet and not text[0].islower()


def title_among(above: list[Line]) -> Line | None:
    """The nearest heading above a stat block; a description may lie between."""
    lines = [line for line in above if not is_listed(line.text, "sections")]
    usual = [line for line in lines if not line.is_running_head]
    marked = [line for line in usual if line.heading]
    if marked:
        usual = [line for line in usual if line.number >= marked[-1].number]
        usual = [line for line in usual if line.heading or line.bold or line is above[-1]]
    if usual and usual[-1] is above[-1] and _stands_alone(above):
        return usual[-1]
    found = [line for line in usual if is_title(line)] or [line for line in usual[-12:] if may_be_title(line)]
    found = found or [line for line in lines if is_title(line)]
    return found[-1] if found else None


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
    """The name and the number appearing, from '4 orcs' or 'Orcs (4)'."""
    if before := re.fullmatch(r"(\d+) (?![Hh]ead|HD|Hit)([A-Za-z].*)", name):
        return capital(before[2]), before[1]
    if after := re.fullmatch(r"(.+) \((\d+(?:d\d+)?)\)", name):
        return after[1], after[2]
    return name, ""


def is_sort(name: str) -> bool:
    """Whether it is no name alone, as 'Black' and '5 HD' are not."""
    return all(stem in LABELS["sorts"] or stem in ("hd", "head", "headed") for stem in stems(name))


def under(group: str, name: str) -> str:
    """'Bear, Black' for 'Black' under 'Bear'."""
    family = re.sub(r" \(.*\)", "", group)
    head, _, sort = family.partition(", ")
    if not head or Group(head, 0).is_named_in(name):
        return name
    return f"{head if is_sort(sort) else family}, {name}"
