"""How to set a zine's contents so that they take one page, and its chapters start on the same pages on any paper."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from generator.load.panels import View
from generator.render.fonts import Fonts

# As zine.css sets them, in mm.
_HEAD = 20
_ENTRY, _CLOSE_ENTRY = 6.4, 5.1
_LINE = 3.5
_INDENTS = 16
_LEGEND = 10
_SMALL = 8.5  # pt
_SLACK = 1.09  # for spaces, and the ragged ends of lines
_WORTH_CUTTING = 1.4  # pages; longer contents run on whole


class Contents(NamedTuple):
    is_close: bool  # with less space between entries
    has_imprint: bool  # which is otherwise at the end of the book
    sections: list[Sequence[View]]  # those that each chapter lists


def contents(fonts: Fonts, chapters: Sequence[View], imprint: Sequence[str], width: float, height: float) -> Contents:
    """If closing them up is not enough, the longest chapters list only their first topics. The index has them all."""

    def lines(text: str, room: float) -> int:
        return ceil(_SLACK * fonts.width(text, "label", _SMALL) / room)

    def section_lines(sections: Sequence[View]) -> int:
        return lines("".join(f"{section['heading'].striptags()} 00 · " for section in sections), width - _INDENTS)

    def length(listed: list[Sequence[View]], entry: float) -> float:
        return _HEAD + entry * (len(chapters) + 2) + _LINE * sum(map(section_lines, listed)) + _LEGEND

    whole: list[Sequence[View]] = [chapter["sections"] for chapter in chapters]
    beside_imprint = height - sum(1 + _LINE * lines(words, width) for words in imprint if words)
    if length(whole, _ENTRY) <= beside_imprint:
        return Contents(False, True, whole)
    if length(whole, _CLOSE_ENTRY) <= beside_imprint:
        return Contents(True, True, whole)
    if length(whole, _CLOSE_ENTRY) > _WORTH_CUTTING * height or length([], _CLOSE_ENTRY) > height:
        return Contents(False, True, whole)
    listed = list(whole)
    while length(listed, _CLOSE_ENTRY) > height:
        longest = max(range(len(listed)), key=lambda turn: len(listed[turn]))
        listed[longest] = listed[longest][:-1]
    return Contents(True, False, listed)
