"""A game's texts as HTML. The author's words are Markdown; what formulas put into them stays text."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from urllib.parse import quote, unquote

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from generator.errors import UserError
from generator.formula import Scope, Text, UnsetError, show
from generator.load.markdown.tags import tags_plugin

GAP = Markup('<span class="gap"></span>')
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").use(tags_plugin)
_SLOT = re.compile("\ue000([0-9]+)\ue001")
_PICTURE = re.compile(r'<img src="([^"]*%EE%80%80[^"]*)"([^>]*>)')  # Markdown has percent-encoded the slot
_REFERENCE = re.compile(r' class="ref" href="#([^"]*)"')
_CONTROLS = dict.fromkeys([*range(32), *range(127, 160), 0x2028, 0x2029], " ")


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", text.translate(_CONTROLS))


def dotted(*parts: str) -> str:
    """Those that are not empty, on one line."""
    return clean(" · ".join(part for part in parts if part))


@lru_cache(maxsize=4096)
def _blocks(words: tuple[str, ...], inline: bool) -> tuple[str, ...]:
    """The top-level blocks as HTML, with a numbered slot for each formula."""
    first, *rest = (each.replace("\ue000", "") for each in words)
    source = first + "".join(f"\ue000{index}\ue001{after}" for index, after in enumerate(rest))
    blocks = []
    if inline:
        blocks.append(_MARKDOWN.renderInline(source.strip()))
    else:
        tokens = []
        for token in _MARKDOWN.parse(source):
            tokens.append(token)
            if token.level == 0 and token.nesting <= 0:
                blocks.append(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}).strip())
                tokens = []
    return tuple(block.replace('<a href="#', '<a class="ref" href="#at-') for block in blocks)


def filled(
    text: Text, scope: Scope, inline: bool, blank: bool, as_html: Callable[[str], Markup] = escape
) -> list[Markup]:
    """On a `blank` sheet, a formula that needs a character leaves a gap."""
    values = []
    for formula in text.formulas:
        try:
            values.append(as_html(clean(show(formula.unrolled(scope)))))
        except UserError as error:
            if not (blank and isinstance(error, UnsetError)):
                raise
            values.append(GAP)
    blocks = []
    for pattern in _blocks(tuple(text.words), inline):
        block = _PICTURE.sub(lambda picture: _picture(picture, values), pattern)
        block = _SLOT.sub(lambda slot: values[int(slot[1])], block)
        if not re.fullmatch(r"<p>\s*</p>", block):
            blocks.append(Markup(block.replace(GAP * 2, GAP)))
    return blocks


def _picture(found: re.Match[str], values: list[Markup]) -> str:
    """A picture whose path a formula gives, as a row's `image` does. With no path there is no picture."""
    path = _SLOT.sub(lambda slot: values[int(slot[1])].unescape(), unquote(found[1]))
    if not path or GAP.unescape() in path:
        return ""
    return f'<img src="{quote(path)}"{found[2]}'


def unlinked(html: str, see: str = "see") -> str:
    """References to what these pages do not hold, as plain words. A remark that only points there goes whole."""
    if "<a class=" not in html:
        return html
    held = set(re.findall(r' id="(at-[^"]*)"', html))

    def if_held(remark: re.Match[str]) -> str:
        targets = _REFERENCE.findall(remark[0])
        if targets and held.isdisjoint(targets):
            return ""
        if remark[0].endswith(")"):  # its page number needs no brackets of its own
            return remark[0].replace('<a class="ref"', '<a data-bracketed class="ref"')
        return remark[0]

    html = _pointers(see).sub(if_held, html)
    return _REFERENCE.sub(lambda link: link[0] if link[1] in held else "", html)


def _pointers(see: str) -> re.Pattern[str]:
    """As in "(see Foes)", "; see Foes" and "See Foes for more." """
    word = re.escape(see)
    link = r'<a class="ref"(?:(?!</a>).)*</a>'
    links = rf"\s+(?:[^<>().;!?]{{0,60}}{link})+"
    rest = rf"{links}[^<>().;!?]{{0,80}}"
    in_brackets = rf" ?\((?i:{word}){rest}\)"
    as_a_clause = rf"[,;:] {word}{links}(?=[.)]|</)"
    as_a_sentence = rf"(?:(?<=[.!?])\s|(?<=>)\s?){re.escape(see.capitalize())}{rest}\."
    return re.compile("|".join((in_brackets, as_a_clause, as_a_sentence)), re.DOTALL)
