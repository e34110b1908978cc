"""What rulepress tells a user: errors that stop a job, doubts to check, and routine notes."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Literal, TypeAlias

from generator.wording import Wording, listing

Severity: TypeAlias = Literal["error", "doubt", "note"]
_MOST_CHOICES = 24


@dataclass(frozen=True, order=True)
class Place:
    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)


@dataclass(frozen=True)
class Problem:
    """`cause` and `remedy` are for people. Code goes by `kind`, such as "overflow", and by `subject`: the character,
    foe or column that it is about."""

    cause: str
    remedy: str
    place: Place | None = None
    kind: str = ""
    subject: str = ""
    severity: Severity = "error"

    def __str__(self) -> str:
        text = f"{self.cause}; {self.remedy}" if self.remedy else self.cause
        return f"{self.place}: {text}" if self.place else text


def note(cause: str, remedy: str = "", place: Place | None = None, *, kind: str = "", subject: str = "") -> Problem:
    """Something that was done as a matter of course."""
    return Problem(cause, remedy, place, kind, subject, "note")


def doubt(cause: str, remedy: str = "", place: Place | None = None, *, kind: str = "", subject: str = "") -> Problem:
    """Something that was assumed or left out, and that the user should check before printing."""
    return Problem(cause, remedy, place, kind, subject, "doubt")


class UserError(Exception):
    """Bad input. `setting` names the argument at fault, where there is one."""

    def __init__(
        self,
        cause: str,
        remedy: str,
        place: Place | None = None,
        setting: str = "",
        *,
        kind: str = "",
        subject: str = "",
    ) -> None:
        super().__init__(cause, remedy)
        self.problems = [Problem(cause, remedy, place, kind, subject)]
        self.setting = setting

    @classmethod
    def of(cls, problems: Iterable[Problem], setting: str = "") -> "UserError":
        error = cls("", "", setting=setting)
        error.problems = list(dict.fromkeys(problems))
        return error

    def at(self, place: Place | None) -> "UserError":
        """Give a place to the problems that have none yet."""
        self.problems = [replace(each, place=each.place or place) for each in self.problems]
        return self

    def about(self, record: str) -> "UserError":
        for at, each in enumerate(self.problems):
            cause = Wording("{cause}, for {record}", cause=each.cause, record=record)
            self.problems[at] = replace(each, cause=cause, subject=each.subject or record)
        return self

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def suggest(word: str, known: Iterable[str]) -> str:
    """The remedy for an unknown name: the nearest known one, or else the choices."""
    spellings = {name.casefold(): name for name in sorted(known)}
    if nearest := get_close_matches(word.casefold(), spellings, n=1):
        return f"did you mean '{spellings[nearest[0]]}'?"
    if not spellings:
        return "there are none to choose from, so define it or remove it"
    return "use one of: " + listing(spellings.values(), _MOST_CHOICES, last=", ")
