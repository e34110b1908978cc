"""How large a card's picture can be. It is guessed from the words' widths, so that most are laid out once."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from markupsafe import Markup

from generator.load.panels import View, guessed_height
from generator.paper import MM
from generator.render.fonts import Fonts
from generator.render.piece import RUNS_ON

# The picture's height in hundredths of the card's, from the largest. Past these it moves beside the text.
_PICTURES = (64, 58, 52, 46, 40, 34, 31, 28, 25, 22, 19, 17, 14)
_ROOMY_PICTURES = (52, 46, 40)
_FOE_PICTURE = 0.54  # its height over its width
_ROOMY = 1.3  # times the usual size of text
_ROOMY_GAPS = 2  # mm
_TEXT_PADDING = 1.2  # mm
_SMALLER = ("beside", "beside tight", f"beside tight {RUNS_ON}")
_WORD_SPACING = 1.3  # as a share of the space's own width
_BOLD = 1.03  # allows for a few bold words


class TypeSizes(NamedTuple):
    """Of type, in points. card.css has the same."""

    text: float
    name: float
    least_name: float


TILE = TypeSizes(7, 8, 7)
USUAL = TypeSizes(8, 13, 9)
LARGE = TypeSizes(9.5, 16, 11)


@dataclass(frozen=True)
class Fitting:
    """Lengths are in mm. `width` and `room` are those within the margins, and `height` is the whole card's."""

    fonts: Fonts
    sizes: TypeSizes
    width: float
    room: float
    height: float

    def name_size(self, view: View) -> float:
        """The largest at which the name keeps to one line, in points."""
        needed = self.fonts.width(self._name(view), "display", 1, bold=True)
        fitting = self._name_room(view) / max(needed, 0.01)
        size = min(self.sizes.name, int(fitting * 2) / 2)
        return max(self.sizes.least_name, size)

    def fits(self, view: View, is_foe: bool) -> list[str]:
        """From the largest picture that is likely to fit. Few words are set larger, if the picture stays large."""
        tallest = self.width * (_FOE_PICTURE if is_foe else 1)
        fits = [f"emblem-{each}" for each in self._pictures(tallest, self.spare(view))]
        if self.sizes is not TILE:
            roomy = replace(self, sizes=self.sizes._replace(text=self.sizes.text * _ROOMY))
            likely = self._pictures(tallest, roomy.spare(view) - _ROOMY_GAPS)
            large = self._pictures(tallest, self.height)[:1] if is_foe else _ROOMY_PICTURES
            classes = "roomy" if is_foe else "roomy centred"
            fits[:0] = [f"emblem-{each} {classes}" for each in likely if each in large][:1]
        return [*fits, *_SMALLER]

    def _pictures(self, tallest: float, spare: float) -> list[int]:
        """A picture gains nothing from more height than `tallest`."""
        return [each for each in _PICTURES if self.height * each / 100 <= min(tallest + 1.5, spare)]

    def spare(self, view: View) -> float:
        """What is left for the picture."""
        is_tile = self.sizes is TILE
        size = self.name_size(view)
        lines = self._lines(self._name(view), self._name_room(view), "display", size)
        name = lines * size / MM + 1.4
        height = name + 0.8 if is_tile else max(name, self.sizes.name / MM + 1.6) + 1.2
        if view["kicker"]:
            height += 1.2 + 2.55 * self._lines(view["kicker"].striptags().upper(), self.width / 1.15, "label", 6)
        height += self._text(view["subtitle"])
        for key, widening in (("notes", 1), ("blurb", 1.12), ("event", 1.1), ("long_foot", 0.8)):
            if view[key]:
                height += 0.9 + self._text(view[key], widening)
        return self.room - height - self._panels(view["panels"])

    def _name(self, view: View) -> str:
        return str(view["title"].striptags())

    def _name_room(self, view: View) -> float:
        padding = 1 if self.sizes is TILE else 3.4
        return self.width - padding - (3 + 2.5 * len(view["copy"]) if view["copy"] else 0)

    def _panels(self, panels: list[View]) -> float:
        height = 0.0
        for panel in panels:
            if panel["kind"] == "text" and not panel["heading"] and panel["across"] == 1:
                height += 0.2 + sum(0.7 + self._text(block) for block in panel["stacks"][0])
            elif panel["kind"] == "grid" and not panel["heading"]:
                height += 3.4 + 3.5 * len(panel["rows"])
            else:
                height += guessed_height([panel], self.width)
        return height

    def _text(self, text: str, widening: float = 1) -> float:
        words = text.striptags() if isinstance(text, Markup) else text
        lines = self._lines(words, (self.width - _TEXT_PADDING) / (_BOLD * widening), "label", self.sizes.text)
        return lines * self.sizes.text * 1.1 / MM

    def _lines(self, text: str, width: float, role: str, size: float) -> int:
        is_bold = role == "display"
        space = self.fonts.width(" ", role, size, is_bold) * _WORD_SPACING
        lines = 0
        filled = width
        for word in re.findall(r"\S+", text):
            length = self.fonts.width(word, role, size, is_bold)
            if filled + space + length <= width:
                filled += space + length
            else:
                lines += 1 + int(length // width)
                filled = length % width
        return lines
