"""A document's blocks, written out again as the plain Markdown of a panel's text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote, unquote

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode as Block

from generator.errors import UserError
from generator.load.markdown.document import Document
from generator.load.markdown.html import attributes
from generator.load.markdown.library import Library
from generator.load.markdown.tags import SYNONYMS, TAGS
from generator.load.markdown.web import ORDER, WIKI

_SILENT_TAGS = (
    *("span", "font", "abbr", "big", "nobr", "wbr", "time", "label", "button", "input", "q", "center", "div"),
    *("ul", "ol", "details", "summary", "figure", "picture", "source", "table", "tbody", "thead", "tr", "td", "th"),
)
_LEFT_OVER = re.compile(r"\*\*|~~|\]\(|\]\[|\[\[|\[\^|\{[{%:]|<!--|%%|\$\$|\|\s*:?--|^(?:!!!|:::)|<[a-z]+ [a-z-]+=")
_TYPED_DASH = re.compile(r"(?<= )---?(?= )|(?<=\w)---?(?=\w)")  # which Jekyll sets as a true one
_SHORT_LINE = 45  # letters: no editor wraps so early, so the break was meant
_LONGEST_ADDRESS = 60


@dataclass(frozen=True)
class PictureLink:
    """`hints` are words such as right, page and 40percent."""

    path: str
    alt: str
    caption: str
    hints: str
    line: int


def escaped(words: str) -> str:
    """So that Markdown reads them as they are."""
    words = re.sub(r"[\\`*_\[\]<{}~|]|&(?=#?\w+;)|!$|(?<=\])\(", r"\\\g<0>", words)
    return re.sub(r"^([#>+=-])|^(\d+)([.)])", lambda found: f"{found[2] or ''}\\{found[1] or found[3]}", words)


class Writer:
    """Pictures and footnotes are met on the way, and wait in `pictures` and `notes()` for panels of their own."""

    def __init__(self, document: Document, library: Library) -> None:
        self.document = document
        self.draft = document.draft
        self.library = library
        self.pictures: list[PictureLink] = []
        self._numbers: dict[str | int, int] = {}  # of the footnotes so far, by their labels
        self._cited: list[str | int] = []
        self._line = 0
        self._link_ends: list[str] = []

    def plain(self, words: str) -> str:
        return self.draft.with_formulas(escaped(self.draft.with_code(words)))

    def blocks(self, blocks: Sequence[Block], between: str = "\n\n") -> str:
        return between.join(filter(None, map(self.block, blocks)))

    def block(self, block: Block) -> str:
        match block.type:
            case "paragraph":
                return self.inline(block)
            case "heading" | "dt":
                words = self.inline(block)
                return words and f"<b>{words}</b>"
            case "bullet_list" | "ordered_list":
                return self._list(block)
            case "blockquote":
                quoted = re.sub(r"^\\\[!(\w+)\\\][-+]?", _callout_label, self.blocks(block.children))
                return re.sub("(?m)^", "> ", quoted)
            case "fence":
                lines = [self.plain(line) for line in block.content.rstrip("\n").split("\n")]
                return f"<samp>{'<br>'.join(lines)}</samp>"
            case "table":
                rows = [" | ".join(self.cell(cell) for cell in row.children) for row in rows_of(block)]
                rows.insert(1, " | ".join("---" for _ in rows_of(block)[0].children))
                return "\n".join(f"| {row} |" for row in rows)
            case "hr":
                return "***"
        return self.blocks(block.children)

    def _list(self, block: Block) -> str:
        items = []
        for number, item in enumerate(block.children, int(block.attrs.get("start", 1))):
            marker = f"{number}. " if block.type == "ordered_list" else "- "
            kinds = [part.type.endswith("_list") for part in item.children]
            text = self.blocks(item.children, "\n" if all(kinds[1:]) else "\n\n")
            items.append(marker + text.replace("\n", "\n" + " " * len(marker)))
        return "\n".join(items)

    def cell(self, cell: Block) -> str:
        return self.inline(cell, keeps_pictures=True)

    def inline(self, block: Block, keeps_pictures: bool = False) -> str:
        inline = block.children[0]
        self._line = line_of(inline)
        assert inline.token
        return self.tokens(inline.token.children or [], keeps_pictures)

    def tokens(self, tokens: Sequence[Token], keeps_pictures: bool = False) -> str:
        lines: list[list[Token]] = [[]]
        for token in tokens:
            if token.type in ("softbreak", "hardbreak"):
                lines.append([token])
            else:
                lines[-1].append(token)
        parts = []
        for turn, line in enumerate(lines):
            if turn:
                self._line += 1
                parts.append("<br>" if _is_break_meant(lines[turn - 1], line) else " ")
            for at, token in enumerate(line):
                parts.append(self._token(token, line[at + 1 : at + 2], keeps_pictures))
        parts += self._link_ends
        self._link_ends = []
        text = re.sub(r"(?:\s?<br>\s?){2,}", "<br>", "".join(parts).replace("\n", " "))
        text = re.sub(r"\[\s*\]\(<[^<>]*>\)|<(\w+)>\s*</\1>", "", text)  # which held only a picture
        return text.strip().removeprefix("<br>").removesuffix("<br>").strip()

    def _token(self, token: Token, following: Sequence[Token], keeps_pictures: bool) -> str:
        match token.type:
            case "text":
                return self._text(token.content)
            case "code_inline":
                return f"<code>{self.plain(token.content)}</code>"
            case "link_open":
                return self._open_link(str(token.attrs["href"]), following)
            case "link_close":
                return self._close_link()
            case "image":
                alt = "".join(part.content for part in token.children or ())
                return self._picture({"alt": alt, "caption": str(token.attrs.get("title", ""))}, token, keeps_pictures)
            case "footnote_ref":
                return self._footnote(token)
            case "html_inline":
                return self._tag(token, following, keeps_pictures)
        if token.nesting:
            return f"<{token.tag}>" if token.nesting > 0 else f"</{token.tag}>"
        return ""

    def _text(self, words: str) -> str:
        if words.startswith(ORDER):
            cause = f"'{words[1:]}' does nothing within a box or a list"
            self.draft.doubt(cause, "move it out", line=self._line)
            return ""
        if found := _LEFT_OVER.search(words):
            passage = self.draft.with_code(words[max(0, found.start() - 20) : found.end() + 20]).strip()
            cause = f"'{found[0]}' looks like markup, but is printed as it is typed, in \"{passage}\""
            self.draft.doubt(cause, "complete it or remove it", line=self._line)
        return self.plain(_TYPED_DASH.sub(lambda dash: "–" if dash[0] == "--" else "—", words))

    def _tag(self, token: Token, following: Sequence[Token], keeps_pictures: bool) -> str:
        found = re.match(r"<(/?)(\w*)", token.content)
        assert found
        slash, name = found[1], SYNONYMS.get(found[2].lower(), found[2].lower())
        if name == "br" or (name in ("li", "p", "hr") and not slash):
            return "<br>• " if name == "li" else "<br>"
        if name == "img":
            return self._picture(attributes(token.content), token, keeps_pictures)
        if name == "a":
            return self._close_link() if slash else self._open_link(attributes(token.content).get("href"), following)
        if name in TAGS:
            return f"<{slash}{name}>"
        if name in (*_SILENT_TAGS, "li", "p"):
            return " " if name in ("td", "th", "div", "summary") else ""
        if slash or "=" in token.content:  # otherwise it is a blank to fill in, such as <your name>
            self.draft.doubt(f"the tag {token.content[:40]} is left out", "use Markdown for it", line=self._line)
            return ""
        return self.plain(token.content)

    def _open_link(self, address: str | None, following: Sequence[Token]) -> str:
        end = self._link_end(address, following) if address and not self._link_ends else ""
        self._link_ends.append(end)
        return "[" if end else ""

    def _close_link(self) -> str:
        return self._link_ends.pop() if self._link_ends else ""

    def _link_end(self, address: str, following: Sequence[Token]) -> str:
        """Paper cannot be clicked, so an outside address is printed after its words."""
        if found := re.match(r"(?i)(?:https?://|//|mailto:|(?=www\.))(?:www\.)?(.*)", address):
            if any(token.type == "image" or token.content.startswith("<img") for token in following):
                return ""
            shown = unquote(found[1]).rstrip("/")
            whole = quote(address if ":" in address else f"https://{address.lstrip('/')}", safe="%/:?#&=@+,;~")
            if any(shown in token.content for token in following):
                return f"](<{whole}>)"
            if len(shown) > _LONGEST_ADDRESS:
                shown = shown.partition("/")[0]
            return f"](<{whole}>) <small>({escaped(shown)})</small>"
        if re.match(r"[a-zA-Z][\w+.-]+:", address) and not address.startswith(WIKI):
            return ""  # for a program, such as obsidian://
        try:
            key = self.library.target(address, self.document)
        except UserError as error:
            for problem in error.problems:
                self.draft.doubt(f"this link is broken: {problem.cause}", problem.remedy, "link", self._line)
            return ""
        return f"](<#{quote(key)}>)" if key else ""

    def _picture(self, given: dict[str, str], token: Token, is_kept: bool) -> str:
        address, _, hints = str(token.attrs.get("src", given.get("src", ""))).partition("#")
        alt, _, size = given.get("alt", "").partition("|")  # Obsidian's ![alt|200](...)
        caption = given.get("caption") or given.get("title", "")
        try:
            path = self.library.picture(address, self.document)
        except UserError as error:
            for problem in error.problems:
                self.draft.doubt(problem.cause, problem.remedy, "picture", self._line)
            return f"<em>{self.plain(caption or alt)}</em>"
        if is_kept:
            return f"![{self.plain(alt)}](<{quote(path)}>)"
        styled = " ".join(given.get(name, "") for name in ("align", "class", "style", "width", "height"))
        hints = f"{unquote(hints)} {size} {styled}".replace("%", "percent").lower()
        self.pictures.append(PictureLink(path, self.plain(alt), self.plain(caption), hints, self._line))
        return ""

    def _footnote(self, token: Token) -> str:
        return f"<sup>{self.cite(token.meta.get('label') or token.meta['id'])}</sup>"

    def cite(self, label: str | int) -> int:
        """The footnote's number. One that was written in place has a number for its label."""
        if label not in self._numbers:
            self._numbers[label] = len(self._numbers) + 1
            self._cited.append(label)
        return self._numbers[label]

    def notes(self) -> str:
        """The footnotes that were cited since the last call."""
        notes = []
        for label in self._cited:  # it grows, where a note cites another
            if isinstance(label, int):
                text = self.tokens(self.document.inline_notes[label]["tokens"])
            else:
                text = self.blocks(self.document.notes.get(label, ()))
            notes.append(f"<sup>{self._numbers[label]}</sup> {text}")
        self._cited = []
        return "\n\n".join(notes)


def _callout_label(found: re.Match[str]) -> str:
    """Within a list or a box, a callout is a quotation that starts with its kind."""
    return f"<b>{found[1].capitalize()}</b>"


def _is_break_meant(above: Sequence[Token], below: Sequence[Token]) -> bool:
    """Obsidian keeps every line, and a web site none. We keep those of a stat block or a verse."""
    if below[0].type == "hardbreak":
        return True
    before, after = ("".join(each.content for each in line if each.type == "text") for line in (above, below))
    if _is_labelled(below) and (_is_labelled(above) or re.match(r"[^.:]{1,30}:", after)):
        return True
    return 0 < len(before) < _SHORT_LINE and not after[:1].islower()


def _is_labelled(line: Sequence[Token]) -> bool:
    first = next((token for token in line if token.content or token.nesting), None)
    return first is not None and (first.type == "strong_open" or first.content == "<b>")


def rows_of(table: Block) -> list[Block]:
    return [row for part in table.children for row in part.children]


def line_of(block: Block) -> int:
    part: Block | None = block
    while part is not None and not part.is_root:
        if part.map:
            return part.map[0]
        part = part.parent
    return 0
