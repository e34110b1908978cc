"""Markdown, once or for each element of a list."""

from math import ceil
from typing import TYPE_CHECKING

from markupsafe import Markup
from pydantic import Field

from generator.load.base import FormulaKey, TextKey
from generator.load.panels import ELEMENT, Panel, Spot, View

if TYPE_CHECKING:
    from generator.render.composer import Composer

_BRIEF = 200  # letters, in a text too short to stand alone below a chapter's head
_DEEPEST_STACK = 80  # mm
_LETTERS_A_BREAK = 25  # what the end of a block adds to a column's length


class TextPanel(Panel):
    KIND = "text"

    text: TextKey | None = None
    """Markdown."""
    each: FormulaKey | None = None
    """A list: the text is printed for each element, `it`."""
    across: int = Field(1, ge=1, le=12)
    """How many columns."""

    def passing_names(self, key: str) -> frozenset[str]:
        return ELEMENT if key == "text" and self.each else frozenset()

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        scopes = composer.each(self.each, spot.scope) if self.each else [spot.scope]
        blocks = []
        for scope in scopes:
            blocks += composer.blocks(self.text, scope)
        if composer.blank and self.lines:  # the lines stand in for a text that is all gaps
            blocks = [block for block in blocks if any(letter.isalnum() for letter in block.striptags())]
        keeps_heading = composer.blank and self.heading and not self.lines
        if not blocks and not keeps_heading:
            return None
        stacks = _balanced(blocks, self.across)
        if len(stacks) > 1 and self.height({"stacks": stacks[:1]}, spot.width / self.across) > _DEEPEST_STACK:
            stacks = [blocks]  # they may run on to another page, where only CSS columns keep their order
        is_brief = sum(map(len, stacks[0])) < _BRIEF
        return {"stacks": stacks, "across": self.across, "classes": "brief" if is_brief else ""}

    @classmethod
    def height(cls, view: View, width: float) -> float:
        height = 0.0
        across: int = view.get("across", 1)
        for stack in view["stacks"]:
            for block in stack:
                height += 0.8 + 3.3 * ceil(1.2 * across * len(block.striptags()) / width)
        return height / across


def _balanced(blocks: list[Markup], across: int) -> list[list[Markup]]:
    """Blocks dealt into columns of like length, at a fraction of the cost of CSS columns. Too few stay as one."""
    if len(blocks) < across:
        return [blocks]
    stacks: list[list[Markup]] = [[] for _ in range(across)]
    lengths = [len(block) + _LETTERS_A_BREAK for block in blocks]
    total = sum(lengths)
    done = 0
    for block, length in zip(blocks, lengths, strict=True):
        middle = done + length / 2
        stacks[int(middle * across / total)].append(block)
        done += length
    return stacks
