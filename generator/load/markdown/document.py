"""One file of Markdown, or one panel's text, parsed: its blocks, its title and what links can point to in it."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Block

from generator import limits
from generator.errors import Place, UserError
from generator.files import read_text
from generator.load.markdown import boxes, grids, html, web
from generator.load.markdown.draft import Draft
from generator.load.markdown.front import split_front

SUFFIXES = (".md", ".markdown", ".mdx", ".mdown", ".txt")
INDEXES = ("index", "_index", "readme")  # the names of a folder's own page
_CONTENTS = ("contents", "tableofcontents", "toc", "index", "onthispage", "inthispage")
_LONGEST_BOLD_HEADING = 60
_BOLD = 7  # the rank of a line that is all bold, below every true heading's


@dataclass
class Heading:
    words: str
    rank: int
    level: int = 1  # how deep it lies in its chapter
    key: str = ""  # of its panel

    @property
    def is_bold_line(self) -> bool:
        return self.rank == _BOLD


@dataclass(eq=False)
class Document:
    """`headings` and `anchors` go by the index of a block."""

    draft: Draft
    blocks: list[Block]
    notes: dict[str, list[Block]]  # footnotes, by their labels
    inline_notes: dict[int, Any]  # what the parser kept of those written ^[in place]
    path: Path | None = None
    front: Mapping[str, str] = field(default_factory=dict)
    title: str = ""
    headings: dict[int, Heading] = field(default_factory=dict)
    anchors: dict[str, int] = field(default_factory=dict)
    key: str = ""  # of the chapter or panel that it starts

    def key_at(self, index: int) -> str:
        above = [at for at in self.headings if at <= index]
        return self.headings[max(above)].key if above else self.key


@cache
def _parser() -> MarkdownIt:
    from mdit_py_plugins.deflist import deflist_plugin
    from mdit_py_plugins.footnote import footnote_plugin

    # Text is indented to lie within HTML or a list far more often than to be code.
    parser = MarkdownIt("commonmark", {"maxNesting": 1000}).enable(["table", "strikethrough"])
    parser.disable(["code", "html_block"])
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # `links` judges them
    return parser.use(deflist_plugin).use(footnote_plugin, move_to_end=False)


def read_document(path: Path, game_title: str = "", declared: Mapping[str, Collection[str]] = {}) -> Document:
    """`declared` has the names of the game's `values` and `options`, where they are known."""
    front, text = split_front(read_text(path))
    draft = Draft(text, Place(str(path), 1))
    web.drop_emoji(draft)
    web.hide_code(draft)
    web.hide_unknown_names(draft, declared)
    web.hide_formulas(draft, every=False)
    known = {f"page.{key}": value for key, value in front.items()} | {"site.title": game_title}
    document = _parsed(draft, known)
    document.path = path
    document.front = front
    _take_title(document, path)
    _set_levels(document)
    return document


def text_document(text: str, start: Place) -> Document:
    draft = Draft(text, start)
    web.hide_formulas(draft, every=True)
    web.hide_code(draft)
    document = _parsed(draft, {})
    _set_levels(document)
    return document


def _parsed(draft: Draft, known: Mapping[str, str]) -> Document:
    web.read_comments(draft)
    boxes.read_boxes(draft)
    web.read_templates(draft, known)
    web.read_attributes(draft)
    web.read_wiki_links(draft)
    html.read_html(draft)
    web.forgive(draft)
    grids.square_tables(draft)
    draft.sub(rf"^(?:[ \t]*>){{{limits.NESTING + 1}}}|^[ ]{{{8 * limits.NESTING}}}[-*+]", lambda _: _too_deep(draft))
    found: dict[str, Any] = {}
    try:
        root = Block(_parser().parse(draft.text, found))
    except RecursionError:
        _too_deep(draft)
    notes = {block.meta["label"]: block.children for block in root.children if block.type == "footnote_reference"}
    blocks = [block for block in root.children if block.type != "footnote_reference"]
    document = Document(draft, blocks, notes, found.get("footnotes", {}).get("list", {}))
    _find_headings(document)
    return document


def _too_deep(draft: Draft) -> str:
    raise UserError(f"is nested deeper than the limit of {limits.NESTING}", "flatten it", Place(draft.start.file))


def words_of(block: Block) -> str:
    """Its words without markup. Code and formulas are still set aside."""
    words = []
    for part in block.walk():
        if part.type in ("text", "code_inline") and not (part.parent and part.parent.type == "image"):
            words.append(part.content)
        elif part.type in ("softbreak", "hardbreak", "inline") or _is_tag(part, "<br"):
            words.append(" ")
    return " ".join("".join(words).split())


def _is_tag(part: Block, start: str) -> bool:
    return part.type == "html_inline" and part.content.lower().startswith(start)


def is_all_bold(block: Block) -> bool:
    parts = [part for part in block.children[0].children if part.type != "text" or part.content.strip(" :")]
    parts = [part for part in parts if not _is_tag(part, "<a ") and not _is_tag(part, "</a")]
    if len(parts) == 3 and (_is_tag(parts[0], "<b>") or _is_tag(parts[0], "<strong>")):
        return parts[2].type == "html_inline"
    return len(parts) == 1 and parts[0].type == "strong"


def squashed(words: str) -> str:
    """What all sites' spellings of a heading or a file's name have in common."""
    return "".join(letter for letter in words.casefold() if letter.isalnum())


def _find_headings(document: Document) -> None:
    blocks = document.blocks
    for index, block in enumerate(blocks):
        words = document.draft.with_code(words_of(block)) if block.type in ("heading", "paragraph") else ""
        if block.type == "heading" and words:
            document.headings[index] = Heading(words, int(block.tag[1]))
        elif words and index + 1 < len(blocks) and _is_bold_heading(block, words, blocks[index + 1]):
            document.headings[index] = Heading(words.rstrip(": "), _BOLD)
        for part in block.walk():
            if part.type == "html_inline":
                named = html.attributes(part.content)
                if name := named.get("id") or named.get("name"):
                    stands_alone = block.type == "paragraph" and not words
                    document.anchors[squashed(name)] = index + 1 if stands_alone else index
    for index, block in enumerate(blocks):
        is_bare = index + 1 == len(blocks) or index + 1 in document.headings or blocks[index + 1].type == "hr"
        if is_bare and block.type in ("heading", "paragraph") and squashed(words_of(block)) in _CONTENTS:
            _drop(document, index)  # it stood over a list that the site would make


def _is_bold_heading(block: Block, words: str, following: Block) -> bool:
    if len(words) > _LONGEST_BOLD_HEADING or words[-1] in ".!,;" or following.type in ("heading", "hr"):
        return False
    return is_all_bold(block) and not any(part.type in ("link", "softbreak") for part in block.walk())


def _drop(document: Document, index: int) -> None:
    document.headings.pop(index, None)
    document.blocks[index] = Block()


def _take_title(document: Document, path: Path) -> None:
    """A heading that opens the page is its title, unless it is one section among its like."""
    stated = document.front.get("title", "")
    document.title = stated or name_as_title(path)
    headings = {at: heading for at, heading in document.headings.items() if not heading.is_bold_line}
    if not headings:
        return
    index, first = next(iter(headings.items()))
    opens = not any(words_of(block) for block in document.blocks[:index])
    peers = [heading for heading in headings.values() if heading.rank <= first.rank and heading is not first]
    own, other = squashed(first.words), squashed(document.title)
    if stated:
        is_title = own == other or (not peers and first.rank == 1 and (own in other or other in own or other == "home"))
    else:
        is_title = own == other or first.rank == 1 or (not peers and len(headings) > 1)
    if is_title and (opens or (first.rank == 1 and not peers)):
        if len(own) >= len(other) or other == "home" or not stated:
            document.title = first.words
        document.anchors.setdefault(own, -1)
        document.headings.pop(index)
        if not any(part.type == "image" or _is_tag(part, "<img") for part in document.blocks[index].walk()):
            _drop(document, index)
    elif opens and not peers and len(headings) > 1 and first.rank == 1:
        first.rank = min(heading.rank for heading in headings.values() if heading is not first)  # a subtitle


def name_as_title(path: Path) -> str:
    name = path.resolve().parent.name if path.stem.lower() in INDEXES else path.stem
    words = " ".join(re.split(r"[-_\s]+", without_number(name))).strip() or name
    if words.isupper() and len(words) > 4:
        words = words.lower()
    return words[:1].upper() + words[1:]


def without_number(name: str) -> str:
    """As in 02-combat."""
    return re.sub(r"^\d[\d.]*[-_.)\s]+(?=\S)", "", name)


def _set_levels(document: Document) -> None:
    """By the headings above each, so that a skipped rank leaves no gap."""
    above: list[int] = []
    for heading in document.headings.values():
        above = [rank for rank in above if rank < heading.rank]
        above.append(heading.rank)
        heading.level = len(above)
