"""Markdown that is being tidied, and that remembers which line of its file each of its lines came from."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from generator.errors import Place, Problem, doubt
from generator.load.reader import Scalar, scalar_at

# Private-use letters stand for what is set aside. Any that were typed are dropped.
_RESERVED = re.compile("[\ue000-\ue004\ufeff\x00-\x08\x0b\x0c\x0e-\x1f]")
_CODE = re.compile("\ue002([0-9]+)\ue003")
FORMULA = re.compile("\ue004([0-9]+)\ue003")

Replacement = str | Callable[[re.Match[str]], str]


class Draft:
    def __init__(self, text: str, start: Place) -> None:
        self.text = _RESERVED.sub("", re.sub(r"\r\n?", "\n", text)) + "\n"
        self.start = start
        self.typed = self.text.split("\n")
        self.doubts: list[Problem] = []
        self._origins = list(range(len(self.typed)))
        self._aside: list[str] = []
        self._line = 0  # of the match that is being replaced

    def place(self, line: int) -> Place:
        """`line` counts from 0 in the text as it now stands."""
        return Place(self.start.file, self.start.line + self._origin(line))

    def scalar(self, text: str, line: int = 0, last: int = 0) -> Scalar:
        scalar = scalar_at(replace(self.place(line), column=1), text)
        scalar.quoted = True
        scalar.typed = self.typed[self._origin(line) : self._origin(max(line, last)) + 1]
        return scalar

    def _origin(self, line: int) -> int:
        return self._origins[min(line, len(self._origins) - 1)]

    def doubt(self, cause: str, remedy: str, kind: str = "markup", line: int | None = None) -> None:
        """Without a line, it is about the match that is being replaced."""
        place = self.place(self._line if line is None else line)
        self.doubts.append(doubt(cause, remedy, place, kind=kind))

    def sub(self, pattern: str, replacement: Replacement) -> None:
        """As re.sub, with ^ and $ at each line."""
        pieces = []
        origins = self._origins[:1]
        line = 0
        done = 0
        for found in re.finditer(pattern, self.text, re.MULTILINE):
            before = self.text[done : found.start()]
            self._line = line + before.count("\n")
            origins += self._origins[line + 1 : self._line + 1]
            new = found.expand(replacement) if isinstance(replacement, str) else replacement(found)
            line = self._line + found[0].count("\n")
            for down in range(1, new.count("\n") + 1):
                origins.append(self._origins[min(self._line + down, line)])
            if new.endswith("\n") or (not new and self.text[found.start() - 1] == "\n"):
                origins[-1] = self._origins[line]  # this line's words are those after the match
            pieces += [before, new]
            done = found.end()
        self.text = "".join(pieces) + self.text[done:]
        self._origins = origins + self._origins[line + 1 :]

    def rewrite(self, lines: Sequence[tuple[int, str]]) -> None:
        """Each new line comes with the number of the line that it is made from."""
        self.text = "\n".join(text for _, text in lines)
        self._origins = [self._origins[line] for line, _ in lines]

    def hide_code(self, code: str) -> str:
        """A stand-in that no tidying will touch."""
        self._aside.append(code)
        return f"\ue002{len(self._aside) - 1}\ue003"

    def hide_formula(self, formula: str) -> str:
        self._aside.append(formula)
        return f"\ue004{len(self._aside) - 1}\ue003"

    def with_code(self, text: str) -> str:
        return _CODE.sub(lambda found: self._hidden(found), text)

    def with_formulas(self, text: str) -> str:
        return FORMULA.sub(lambda found: self._hidden(found), text)

    def _hidden(self, found: re.Match[str]) -> str:
        # A stand-in can also be spelt with character references.
        number = int(found[1][:9])
        return self._aside[number] if number < len(self._aside) else ""
