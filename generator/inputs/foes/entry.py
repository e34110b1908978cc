"""One foe as a file gives it, and the account of what became of its words."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from generator.errors import Place, Problem, UserError, doubt, note
from generator.inputs.foes.notation import plain, sentence
from generator.inputs.foes.words import singular

LOOSE = "loose"  # the meaning of words in a stat block that follow no label


@dataclass(frozen=True)
class Stat:
    label: str
    meaning: str  # a key of labels.yaml, or empty where the label is not known
    text: str


@dataclass
class FoeEntry:
    place: Place
    name: str
    source: str  # the file's own lines
    stats: list[Stat] = field(default_factory=list)
    own: dict[str, Any] | None = None  # in place of `stats`, for a foe in the game's own fields
    block: str = ""  # the text that the stats were cut from, if they were
    doubts: list[tuple[str, str]] = field(default_factory=list)  # causes and remedies
    left_off: dict[str, str] = field(default_factory=dict)  # the labels of what its card has no room for
    is_a_page: bool = False  # of a web site or a notebook, whose pictures may lie anywhere

    def add_specials(self, specials: list[str]) -> None:
        if self.own is None:
            self.stats += [Stat("", "special", each) for each in specials]
        elif specials:
            self.own["notes"] = " ".join([str(self.own.get("notes", "")), *map(sentence, specials)]).strip()

    def add_picture(self, image: str) -> None:
        """Unless it names one itself."""
        if image and self.own is not None:
            self.own.setdefault("image", image)
        elif image and not self.text_of("image"):
            self.stats.append(Stat("", "image", image))

    def text_of(self, meaning: str) -> str:
        return next((stat.text for stat in self.stats if stat.meaning == meaning and stat.text), "")


@dataclass
class Findings:
    """All that has been found in one file."""

    entries: list[FoeEntry] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    notices: list[Problem] = field(default_factory=list)
    prose: list[int] = field(default_factory=list)  # the numbers of the lines passed over

    @contextmanager
    def reading(self, place: Place, name: str) -> Iterator[None]:
        """A fault in one entry is listed, and the reading goes on."""
        try:
            yield
        except UserError as error:
            for fault in error.problems:
                cause = f"{name[:60]}: {fault.cause}" if name else fault.cause
                self.errors.append(replace(fault, cause=cause, place=place, subject=name))


class Ledger:
    """Each reader of a stat says which words it used or dropped, and which the card must keep. Whatever is then neither
    spent nor on the card is left over, so a reader that forgets a word cannot do so in silence."""

    def __init__(self, entry: FoeEntry) -> None:
        self.entry = entry
        self.kept: list[str] = []
        self.notices: list[Problem] = []
        self._spent: set[str] = set()

    def spend(self, *texts: str) -> None:
        """These words became a number, or are knowingly dropped."""
        for text in texts:
            self._spent.update(map(_stem, _words(text)))

    def keep(self, text: str) -> None:
        if text not in self.kept:
            self.kept.append(text)

    def doubt(self, cause: str, remedy: str = "check the card against the book") -> None:
        self._tell(doubt(f"{self._name}: {cause}", remedy, self.entry.place, kind="reading", subject=self.entry.name))

    def note(self, cause: str) -> None:
        self._tell(note(f"{self._name}: {cause}", "", self.entry.place, kind="reading", subject=self.entry.name))

    def left_over(self, source: str, card: Iterable[str]) -> list[str]:
        known = self._spent | {_stem(word) for text in card for word in _words(text)}
        return list(dict.fromkeys(word for word in _words(source) if _stem(word) not in known))

    @property
    def _name(self) -> str:
        return self.entry.name[:60]

    def _tell(self, notice: Problem) -> None:
        if notice not in self.notices:
            self.notices.append(notice)


def _words(text: str) -> list[str]:
    return re.findall(r"[0-9]*[dD][0-9]+|[0-9]+|[^\W0-9_]+", plain(text))


def _stem(word: str) -> str:
    return singular(word.lower())
