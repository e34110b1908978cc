"""HTML that shapes a page, as Markdown. Tags within a line are left to `writing`."""

import re
from functools import partial
from html import unescape
from html.parser import HTMLParser

from generator.load.markdown.draft import Draft

_REST = r"""(?:\s(?:[^<>"]|"[^"<>]*"){0,2000}+)?/?>"""  # of a tag, after its name
_WRAPPERS = "p|div|center|section|article|main|header|footer|nav|details|figure|picture|source|dl|dd|body|html"
_WIDEST_SPAN = 30


def _element(names: str) -> str:
    """Its name is the first group, and its content the second."""
    return rf"(?i:<({names}){_REST}((?s:(?!</?\1\b).)*+)</\1>)"


def attributes(tag: str) -> dict[str, str]:
    pairs = re.findall(r"""([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", tag[:4000])
    return {name.lower(): unescape("".join(values)) for name, *values in pairs}


def read_html(draft: Draft) -> None:
    draft.sub(_element("script|style|head"), "")
    draft.sub(rf"<(?:link|meta){_REST}", "")
    draft.sub(_element("iframe|video|audio|svg|form|object|canvas"), partial(_unprintable, draft))
    draft.sub(rf"(?i:<img{_REST})", lambda found: " ".join(found[0].split()))
    draft.sub(rf"<img({_REST})\s*(?:</\w+>\s*)?<figcaption{_REST}([^<>]*)</figcaption>", _captioned)
    draft.sub(_element("pre"), partial(_preformatted, draft))
    draft.sub(r"^([ >]*)" + r"(?i:(<table\b(?s:(?!</?table\b).)*+</table>))", _table)
    draft.sub(r"()(?i:(<table\b(?s:(?!</?table\b).)*+</table>))", _table)
    draft.sub(_element("h[1-6]"), _heading)
    draft.sub(_element("summary|dt"), _bold_line)
    draft.sub(_element("figcaption"), lambda found: f"\n\n<i>{_one_line(found[2])}</i>\n\n")
    draft.sub(r"^(?!.*\|).*(?i:</?(?:[uo]l|li)\b).*(?:\n(?!.*\|).+)*", _list)
    draft.sub(rf"^(?!.*\|).*(?i:</?(?:{_WRAPPERS}|hr){_REST}).*", _unwrapped)


def _one_line(html: str, bare: bool = False) -> str:
    if bare:
        html = re.sub(r"</?(?:b|strong|h\d)>|\*\*|^\s*#+", "", html)
    return " ".join(html.split())


def _unprintable(draft: Draft, found: re.Match[str]) -> str:
    draft.doubt(f"<{found[1]}> cannot be printed, so it is left out", "put words or a picture's file in its place")
    return ""


def _captioned(found: re.Match[str]) -> str:
    return f'<img caption="{_one_line(found[2]).replace(chr(34), "&quot;")}"{found[1]}'


def _preformatted(draft: Draft, found: re.Match[str]) -> str:
    lines = unescape(draft.with_code(re.sub("</?code[^<>]*>", "", found[2]))).strip("\n").split("\n")
    return "\n```\n" + "".join(f"{draft.hide_code(line)}\n" for line in lines) + "```\n"


def _anchor(element: re.Match[str]) -> str:
    name = attributes(element[0].partition(">")[0]).get("id", "")
    return f'<a id="{name}"></a>' if name else ""


def _heading(found: re.Match[str]) -> str:
    return f"\n\n{'#' * int(found[1][1])} {_one_line(found[2])}{_anchor(found)}\n\n"


def _bold_line(found: re.Match[str]) -> str:
    return f"\n\n**{_one_line(found[2], bare=True)}**{_anchor(found)}\n\n"


def _list(found: re.Match[str]) -> str:
    markers: list[str] = []

    def spelt(tag: re.Match[str]) -> str:
        name = tag[1].lower()
        if name == "li":
            return "\n" + "    " * (len(markers) - 1) + "".join(markers[-1:] or ["- "])
        if name in ("ul", "ol"):
            markers.append("- " if name == "ul" else "1. ")
            return "\n" if len(markers) == 1 else ""
        if name != "/li":
            del markers[-1:]
            return "" if markers else "\n\n"
        return ""

    return re.sub(rf"(?i)\s{{0,200}}<(/?(?:[uo]l|li)){_REST}\s*", spelt, found[0])


def _unwrapped(found: re.Match[str]) -> str:
    """Within a quotation or a list, a new paragraph would end it."""
    line = found[0]
    is_held = re.match(r"\s*(?:>|[-*+] |\d+\. |#)", line)

    def parted(tag: re.Match[str]) -> str:
        if is_held:
            return " "
        if tag[1].lower() == "hr":
            return "\n\n***\n\n"
        name = attributes(tag[0]).get("id")
        return f'\n\n<a id="{name}"></a>\n\n' if name else "\n\n"

    return re.sub(rf"(?i)</?({_WRAPPERS}|hr){_REST}", parted, line)


class _TableReader(HTMLParser):
    """A cell that spans several is followed by empty ones."""

    def __init__(self) -> None:
        super().__init__()
        self.caption = ""
        self.rows: list[dict[int, str]] = []
        self.has_head = False
        self._row = -1
        self._column: int | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "tr":
            self._row += 1
        elif tag in ("td", "th"):
            self._row = max(self._row, 0)
            self.has_head |= tag == "th" and self._row == 0
            self._open_cell(dict(attrs))
        elif tag not in ("table", "thead", "tbody", "tfoot", "caption", "colgroup", "col"):
            self._add(self.get_starttag_text() or "")

    def _open_cell(self, attrs: dict[str, str | None]) -> None:
        down, across = (_span(attrs.get(name)) for name in ("rowspan", "colspan"))
        while len(self.rows) < self._row + down:
            self.rows.append({})
        column = 0
        while column in self.rows[self._row]:
            column += 1
        for row in self.rows[self._row : self._row + down]:
            row.update(dict.fromkeys(range(column, column + across), ""))
        self._column = column

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "tr"):
            self._column = None
        elif self._column is not None and tag != "br":
            self._add(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        self._add(data.replace("<", "&lt;").replace("|", "&#124;"))

    def _add(self, html: str) -> None:
        if self._column is None:
            self.caption += html
        else:
            self.rows[self._row][self._column] += html


def _span(typed: str | None) -> int:
    return min(int(typed), _WIDEST_SPAN) if typed and re.fullmatch("[1-9][0-9]?", typed) else 1


def _table(found: re.Match[str]) -> str:
    margin = found[1] if ">" in found[1] else ""
    reader = _TableReader()
    reader.feed(found[2].replace(f"\n{margin}", "\n"))
    lines = [""]
    if caption := _one_line(reader.caption, bare=True):
        lines += [f"**{caption}**", ""]
    rows = [[_one_line(row[column]) for column in sorted(row)] for row in reader.rows if row]
    if not reader.has_head:
        rows.insert(0, [""])
    rows.insert(1, ["---"])
    lines += [f"| {' | '.join(row)} |" for row in rows]
    return "".join(f"{margin}{line}\n" for line in lines) + f"{margin}\n"
