"""Bold and italic in a game's own cells, for a game that asks for them.

A value does not know where it came from, least of all after a save. So what counts is that it holds the whole of a
text that the game's author wrote: a player's or a referee's own words do not.
"""

import re
from dataclasses import dataclass
from weakref import finalize

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from generator.load.game import Game
from generator.load.reader import Scalar, walk

_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "escape"])
_FORMULA = re.compile(r"\{\{.*?\}\}")
_SLOT = "\ue002"  # where a formula stood
_VALUE = "([^*]{0,80}?)"  # what one may have put there


@dataclass(frozen=True)
class _Cell:
    pattern: re.Pattern[str]
    html: list[str]  # before, between and after its formulas


_known: dict[int, list[_Cell]] = {}


def emphasised(game: Game, value: str) -> Markup:
    """The value as HTML."""
    if not game.spec.look.emphasis or not _has_signs(value):
        return escape(value)
    if id(game) not in _known:
        _known[id(game)] = _cells(game)
        finalize(game, _known.pop, id(game))
    matches = []
    for cell in _known[id(game)]:
        matches += [(match, cell) for match in cell.pattern.finditer(value)]

    html = Markup()
    done = 0
    for match, cell in sorted(matches, key=lambda found: (found[0].start(), -found[0].end())):
        if match.start() >= done:
            html += value[done : match.start()]
            for words, filling in zip(cell.html, [*match.groups(), ""], strict=True):
                html += Markup(words) + filling
            done = match.end()
    return html + value[done:]


def _has_signs(text: str) -> bool:
    return "*" in text or "_" in text


def _cells(game: Game) -> list[_Cell]:
    texts: set[str] = set()
    for table in game.tables.values():
        for entry in table.entries:
            texts.update(node for node in walk(entry.spec.node) if isinstance(node, Scalar))
    for procedure in game.spec.procedures.values():
        texts.update(node for node in walk(procedure.node) if isinstance(node, Scalar))

    cells = []
    for text in sorted(filter(_has_signs, texts)):
        source = _FORMULA.sub(_SLOT, " ".join(text.replace(_SLOT, "").split()))
        html = _MARKDOWN.renderInline(source)
        # One that is all formulas would match anybody's words.
        if re.search("<(em|strong)>", html) and any(letter.isalpha() for letter in source):
            parts = [r"\s+".join(map(re.escape, words.split(" "))) for words in source.split(_SLOT)]
            cells.append(_Cell(re.compile(_VALUE.join(parts)), html.split(_SLOT)))
    return cells
