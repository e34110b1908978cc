"""The usual slips in YAML: what each is, its fix, and a line that stands in for it so that reading can go on."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from generator.errors import Place, Problem

_QUOTE = "put the whole text in quotes"
_OTHER_QUOTES = "put the whole text in quotes of the other kind, or below a `>-`"
_VALUE = r"(?:^\s*(?:- +)*|: +)"
_LONGEST_LINE = 5_000


class SlipProblem(Problem):
    """A problem whose line was replaced by a stand-in."""


@dataclass(frozen=True)
class Slip:
    """`line` keeps every column where it was. If its indenting is a guess, what follows cannot be trusted."""

    problem: Problem
    line: str
    is_guess: bool = False


def find_slip(lines: Sequence[str], places: Sequence[Place]) -> Slip | None:
    """`places` are where YAML stopped, and where the thing that it was reading began."""
    short = [(line, at) for at in places for line in lines[at.line - 1 : at.line] if len(line) <= _LONGEST_LINE]
    slips = [_at_place(line, at, within=len(places) > 1) for line, at in reversed(short)]
    slips += [_in_line(line, at) for line, at in short]
    return next(filter(None, slips), None)


def _at_place(line: str, place: Place, within: bool) -> Slip | None:
    before, rest = line[: place.column - 1], line[place.column - 1 :]
    if rest.startswith("\t") and not before.strip(" -\t"):
        return Slip(
            SlipProblem("a tab is used to indent", "indent with spaces", place), line.expandtabs(2), is_guess=True
        )
    if line.startswith("```"):
        return Slip(SlipProblem("this fence is Markdown, not YAML", "delete the line", place), "")
    if rest.startswith("{{"):
        cause = "YAML reads a leading {{ as a mapping"
        return Slip(SlipProblem(cause, _QUOTE, place), before + re.sub(r"\{\{.*?\}\}|\{\{", _crossed_out, rest))
    if rest.startswith(tuple("*&!%@`")):
        cause = f"YAML gives a leading {rest[0]} a meaning of its own"
        return Slip(SlipProblem(cause, _QUOTE, place), f"{before}x{rest[1:]}")
    if rest.startswith(":") and re.fullmatch(r"[ {-]*[\w-]+", before):
        if within:
            return None  # a key like any other, after a bracket that was never closed
        cause = f"'{before.strip()}' is indented as if it were part of the value above"
        return Slip(SlipProblem(cause, "line it up with the keys beside it", place), "", is_guess=True)
    if rest.startswith(":"):
        return Slip(
            SlipProblem("YAML reads the colon in this text as a new key", _QUOTE, place), f"{before};{rest[1:]}"
        )
    return None


def _in_line(line: str, place: Place) -> Slip | None:
    for pattern, cause, remedy, stand_in in (
        (_VALUE + r"""(["'])(?:(?!\1).)*\1 *[^ #:,}\]]""", "text goes on after the closing quote", _OTHER_QUOTES, "x"),
        (_VALUE + r"(\[)[^\[\]]*\] *[^ #:,}\]]", "YAML reads a leading [ as a list", _QUOTE, "x"),
        (r"^[ -]*\w+:(\S)(?!.*: )", "there is no space after the colon", "add one", " "),
    ):
        if found := re.search(pattern, line):
            problem = SlipProblem(cause, remedy, Place(place.file, place.line, found.start(1) + 1))
            return Slip(problem, line[: found.start(1)] + stand_in + line[found.end(1) :], is_guess=stand_in == " ")
    return None


def _crossed_out(found: re.Match[str]) -> str:
    return "x" * len(found[0])
