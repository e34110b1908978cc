"""Mistakes that a user can mend, each with its place, cause and remedy."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True, order=True)
class Place:
    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)


@dataclass(frozen=True)
class Problem:
    cause: str
    remedy: str
    place: Place | None = None

    def __str__(self) -> str:
        return f"{self.place}: " * bool(self.place) + f"{self.cause}; {self.remedy}"


class UserError(Exception):
    """Bad input. `setting` names the argument at fault, where there is one."""

    def __init__(self, cause: str, remedy: str, place: Place | None = None, setting: str = "") -> None:
        super().__init__(cause, remedy)
        self.problems = [Problem(cause, remedy, place)]
        self.setting = setting

    @classmethod
    def of(cls, problems: Iterable[Problem], setting: str = "") -> "UserError":
        error = cls("", "", setting=setting)
        error.problems = list(dict.fromkeys(problems))
        return error

    def at(self, place: Place | None) -> "UserError":
        """Give a place to the problems that have none yet."""
        self.problems = [Problem(each.cause, each.remedy, each.place or place) for each in self.problems]
        return self

    def about(self, record: str) -> "UserError":
        self.problems = [Problem(f"{each.cause}, for {record}", each.remedy, each.place) for each in self.problems]
        return self

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def suggest(word: str, known: Iterable[str]) -> str:
    """The remedy for an unknown name: the nearest known one, or else the choices."""
    spellings = {name.casefold(): name for name in sorted(known)}
    if nearest := get_close_matches(word.casefold(), spellings, n=1):
        return f"did you mean '{spellings[nearest[0]]}'?"
    names = list(spellings.values())
    if not names:
        return "there are none to choose from, so define it or remove it"
    return "use one of: " + ", ".join(names[:24]) + " ..." * (len(names) > 24)
