"""The little that a game's texts have beyond standard Markdown: a few bare tags, and a list's tick boxes."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

TAGS = ("strong", "em", "s", "u", "sup", "sub", "mark", "small", "code", "samp")
SYNONYMS = {"b": "strong", "i": "em", "cite": "em", "del": "s", "strike": "s", "ins": "u", "kbd": "code", "tt": "code"}
_TAG = re.compile(rf"<br ?/?>|<(/?)({'|'.join((*TAGS, *SYNONYMS))})>")
_BREAK = " <br>"  # the space parts its words where tags are stripped
_BOXES = {"[ ] ": '<span class="task"></span>', "[x] ": '<span class="task done"></span>'}


def tags_plugin(parser: MarkdownIt) -> None:
    parser.enable("strikethrough")
    parser.inline.ruler.before("autolink", "tag", _read_tag)
    parser.core.ruler.push("pair_tags", _pair_tags)
    parser.core.ruler.push("tick_boxes", _tick_boxes)


def _read_tag(state: StateInline, silent: bool) -> bool:
    found = _TAG.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        token = state.push("html_inline", "", 0)
        token.content = f"<{found[1]}{SYNONYMS.get(found[2], found[2])}>" if found[2] else _BREAK
    state.pos = found.end()
    return True


def _pair_tags(state: StateCore) -> None:
    """No tag reaches past its own text: one left open is closed, and one never opened is dropped."""
    for block in state.tokens:
        opened: list[str] = []
        for token in block.children or ():
            if token.type != "html_inline" or token.content == _BREAK:
                continue
            name = token.content.strip("</>")
            if not token.content.startswith("</"):
                opened.append(name)
            elif name in opened:
                opened.remove(name)
            else:
                token.content = ""
        if opened and block.children:
            block.children.append(_html("".join(f"</{name}>" for name in reversed(opened))))


def _tick_boxes(state: StateCore) -> None:
    for item, block in zip(state.tokens, state.tokens[2:], strict=False):
        if item.type == "list_item_open" and block.children:
            first = block.children[0]
            if first.type == "text" and (box := _BOXES.get(first.content[:4].lower())):
                first.content = first.content[4:]
                item.attrSet("class", "to-do")
                block.children.insert(0, _html(box))


def _html(html: str) -> Token:
    return Token("html_inline", "", 0, content=html)
