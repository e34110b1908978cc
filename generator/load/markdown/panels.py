"""A document as the panels of a chapter, and as tables of the game."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice

from markdown_it.tree import SyntaxTreeNode as Block

from generator.load.markdown import lists
from generator.load.markdown.document import Document, Heading, is_all_bold, words_of
from generator.load.markdown.library import Library
from generator.load.markdown.names import Names
from generator.load.markdown.tabling import TableMaker
from generator.load.markdown.web import ORDER
from generator.load.markdown.writing import PictureLink, Writer, line_of
from generator.load.reader import Map, Node, map_at, seq_at

DEEPEST = 3  # level of a heading
_CALLOUT = re.compile(r"\[!([\w-]+)[^\]]*\][-+]?\s*")
_STYLES = {
    **dict.fromkeys(("quote", "cite", "aloud", "read-aloud", "readaloud"), "aloud"),
    **dict.fromkeys(("sidebar", "aside", "infobox"), "sidebar"),
    "example": "example",
}
_UNTITLED = (*_STYLES, "box", "highlight", "callout")  # the kinds whose name is no title
_PIXELS = 700  # across a web page's text
_NARROWEST, _WIDEST_BESIDE = 10, 60  # percent of the text's width, for a picture


class PanelMaker:
    """Fills `panels` and `tables`. `in_columns` has the number of columns that was asked for, by a panel's key."""

    def __init__(self, document: Document, library: Library, names: Names) -> None:
        self.document = document
        self.draft = document.draft
        self.names = names
        self.writer = Writer(document, library)
        self.panels = map_at(self.draft.start)
        self.tables = TableMaker(self.writer, names)
        self.in_columns: dict[str, int] = {}
        self._section = Heading(document.title, 0, key=document.key)
        self._waiting: dict[str, Node] = {}  # the heading or page break that the next panel takes
        self._waiting_key = ""
        self._columns = 0

    def make(self, opening: Heading | None = None) -> None:
        """`opening` is the document's title, where it is one of several in a chapter."""
        if opening:
            self._start(opening, 0)
        prose: list[Block] = []
        for index, block in enumerate(self.document.blocks):
            if heading := self.document.headings.get(index):
                self._prose(prose)
                self._end_section()
                self._start(heading, line_of(block))
                self._heading_extras(block)
            elif not block.is_root:
                self._block(block, prose)
        self._prose(prose)
        for label in self.document.notes:
            self.writer.cite(label)  # even one that nothing refers to
        self._end_section()

    def _start(self, heading: Heading, line: int) -> None:
        self._section = heading
        self._waiting_key = heading.key
        self._waiting |= self._keys(line, heading=self.writer.plain(heading.words), level=min(heading.level, DEEPEST))
        if heading.is_bold_line and heading.level > 1:
            self._waiting["index"] = seq_at(self.draft.place(line), [])

    def _heading_extras(self, block: Block) -> None:
        """A heading is plain words, but its links are checked, and its footnotes and pictures kept."""
        marks = re.findall(r"<sup>\d+</sup>", self.writer.inline(block))
        if any(part.type == "footnote_ref" for part in block.walk()):
            self._waiting |= self._keys(line_of(block), note="".join(marks))

    def _end_section(self) -> None:
        notes = self.writer.notes()
        self._pictures()
        if "heading" in self._waiting:
            self._add({})
        self._keep_floats_in_section()
        if notes:
            self._add({"text": self.draft.scalar(notes, 0, len(self.draft.typed))} | self._keys(0, style="small"))

    def _keep_floats_in_section(self) -> None:
        """A panel stands beside the one after it, so one that ends a section moves up by one."""
        keys = list(islice(reversed(self.panels), 2))[::-1]
        if len(keys) == 2 and _floats(self.panels[keys[1]]) and not _floats(self.panels[keys[0]]):
            self.panels[keys[0]] = self.panels.pop(keys[0])

    def _keys(self, line: int, **values: object) -> dict[str, Node]:
        return {key: self.draft.scalar(str(value), line) for key, value in values.items() if value}

    def _add(self, keys: Mapping[str, Node], stands_apart: bool = False, key: str = "") -> None:
        """One that `stands_apart` has a frame of its own, which its section's heading stays out of."""
        if stands_apart and "heading" in self._waiting:
            self._add({})
        keys = {**self._waiting, **keys}
        key = key or self._waiting_key or self.names.panel(self._section.key)
        self._waiting = {}
        self._waiting_key = ""
        self.panels[key] = map_at(next(iter(keys.values())).place, keys)
        self.in_columns[key] = self._columns

    def _block(self, block: Block, prose: list[Block]) -> None:
        """Prose gathers until something comes that needs a panel of its own."""
        is_order = block.type == "paragraph" and block.children[0].content.startswith(ORDER)
        is_folded = lists.is_long_and_narrow(block) and not _holds_picture(block)
        if block.type == "ordered_list" and lists.is_flat(block):
            self.tables.keep_list(block, self._section, lead_in="".join(map(words_of, prose[-1:])))
        if not (is_order or is_folded or block.type in ("table", "blockquote") or _holds_picture(block)):
            prose.append(block)
            return
        self._prose(prose)
        if is_order:
            self._order(block.children[0].content[1:], line_of(block))
        elif block.type == "table":
            self._add(self.tables.panel(block, self._section))
        elif block.type == "blockquote":
            self._box(block)
        elif is_folded and block.type == "ordered_list":
            self._add(self.tables.list_panel(block))
        elif is_folded:
            self._add(self._text([block]) | self._keys(line_of(block), across=2))
        else:
            self._prose([block])

    def _prose(self, blocks: list[Block]) -> None:
        """Empties the list."""
        text = self._text(blocks)
        self._pictures(beside_text=bool(text))
        if text:
            self._add(text)
        blocks.clear()

    def _text(self, blocks: Sequence[Block]) -> dict[str, Node]:
        """A rule next to a heading or a frame would only double it."""
        text = re.sub(r"\A(\*\*\*\s*)+|(\n\n\*\*\*)+\Z", "", self.writer.blocks(blocks))
        if not text:
            return {}
        for block in blocks:
            for part in block.walk():
                if part.type == "table":
                    self.tables.keep(part, self._section)
        last = blocks[-1].map[1] if blocks[-1].map else 0
        return {"text": self.draft.scalar(text, line_of(blocks[0]), last)}

    def _pictures(self, beside_text: bool = False) -> None:
        for picture in self.writer.pictures:
            keys = self._picture(picture, beside_text)
            if "beside" in keys:  # the text that it stands beside takes the heading
                waiting, key = self._waiting, self._waiting_key
                self._waiting, self._waiting_key = {}, ""
                self._add(keys)
                self._waiting, self._waiting_key = waiting, key
            else:
                self._add(keys, stands_apart="full_page" in keys or "width" in keys)
        self.writer.pictures = []

    def _picture(self, picture: PictureLink, beside_text: bool = False) -> dict[str, Node]:
        hints = re.findall(r"[a-z]+|\d+", picture.hints)
        side = next((hint for hint in hints if hint in ("left", "right")), "")
        width = 0
        if size := re.search(r"(\d{2,4})\+?(percent)?", picture.hints):
            width = int(size[1]) if size[2] else 100 * int(size[1]) // _PIXELS
            width = min(max(width, _NARROWEST), 100)
        if "full" in hints or "wide" in hints:
            width = 100
        if beside_text and not side and 0 < width <= 50:
            side = "right"
        path = picture.path.replace("{{", "{{ '{' }}{")
        keys = self._keys(picture.line, picture=path, alt=picture.alt, caption=picture.caption)
        if "page" in hints:
            return keys | self._keys(picture.line, full_page=True)
        return keys | self._keys(picture.line, beside=side, width=min(width, _WIDEST_BESIDE) if side else width)

    def _order(self, order: str, line: int) -> None:
        name, _, value = (part.strip() for part in order.partition(":"))
        if name == "page":
            self._waiting |= self._keys(line, new_page=True)
        elif name == "columns":
            self._columns = int(value)
        elif name == "table":
            self._add(self._keys(line, table=value))
        else:
            self._add(self._keys(line, use=value), stands_apart=True)

    def _box(self, block: Block) -> None:
        line = line_of(block)
        blocks = list(block.children)
        kind, title = self._callout(blocks)
        if not title and len(blocks) > 1 and _is_title(blocks[0]):
            title = self.writer.plain(words_of(blocks.pop(0)))
        if not title and kind not in _UNTITLED:
            title = kind.replace("-", " ").capitalize()
        parts: list[dict[str, Node]] = []
        prose: list[Block] = []
        for inner in blocks:
            if inner.type == "table":
                parts += [self._text(prose), self.tables.panel(inner, Heading(title, 0) if title else self._section)]
                prose = []
            else:
                prose.append(inner)
        parts.append(self._text(prose))
        parts = [*map(self._picture, self.writer.pictures), *filter(None, parts)]
        self.writer.pictures = []
        keys = self._keys(line, style=_STYLES.get(kind, "box"), heading=title, level=DEEPEST)
        keys["index"] = seq_at(self.draft.place(line), [])
        if len(parts) == 1 and "text" in parts[0]:
            keys |= parts[0]
        elif parts:
            place = self.draft.place(line)
            keys["panels"] = map_at(place, {self.names.panel(self._section.key): map_at(place, part) for part in parts})
        if parts or title:
            self._add(keys, stands_apart=True)

    def _callout(self, blocks: list[Block]) -> tuple[str, str]:
        """The kind and title in a quotation's first line, which is taken from it."""
        inline = blocks[0].children[0].token if blocks and blocks[0].type == "paragraph" else None
        tokens = inline.children if inline else None
        if not inline or not inline.map or not tokens or not (found := _CALLOUT.match(tokens[0].content)):
            return "quote", ""
        tokens[0].content = tokens[0].content[found.end() :]
        end = next((at for at, token in enumerate(tokens) if token.type.endswith("break")), len(tokens))
        title = self.writer.tokens(tokens[:end])
        inline.children = tokens[end + 1 :]
        inline.map = [inline.map[0] + 1, inline.map[1]]
        if not inline.children:
            del blocks[0]
        return found[1].lower(), title


def _holds_picture(block: Block) -> bool:
    for part in block.walk():
        if part.type == "image" or (part.type == "html_inline" and part.content.lower().startswith("<img")):
            return True
    return False


def _floats(panel: Node) -> bool:
    return isinstance(panel, Map) and ("beside" in panel or panel.get("style") == "sidebar")


def _is_title(block: Block) -> bool:
    return block.type == "heading" or (block.type == "paragraph" and is_all_bold(block))
