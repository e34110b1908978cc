"""A text as clean lines: without Markdown's signs, and with the page numbers and running heads of a PDF marked."""

import html
import io
import re
from collections import Counter
from dataclasses import dataclass, replace

from generator.inputs.foes.words import WORDS, is_listed, meaning_of
from generator.inputs.sheets import visible

_LINE_LENGTH = 8_000
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"})
_BULLET = re.compile(r"[-*] |\+ (?![a-z\d])|[•▶►▸·‣●◦▪■➤\uf0a7\uf0b7]\ufe0e? ?|-(?=[A-Z])")
_HEADING = re.compile(r"(#{1,6}) +(?!(?:of |app|enc|at(?:tacks?|[tks])?\b)[^:]{0,12}:)(.*?)[ #]*$", re.I)
_RULE = re.compile(r"[-=_*|:+ ]{3,}|```.*|~~~.*")
_EMPHASIS = re.compile(r"(?<![\w*½\\])(\*{1,3}|_{1,3})(?=[^\s*_])(.{1,300}?)(?<![*\\])\1(?![*_])")
_QUOTED = re.compile(r'^["“](?=[^"“”]*?\b(?:HD|AC|HP)\b)(.*)["”],?$')  # a whole stat line
_BOXES = "[☐□❏]+ ?"
_MARKUP = (
    (_BOXES, ""),
    (r"!\[\[[^\]]*\]\]|!\[[^\]]*\]\([^)]*\)|\{[:%#][^}]*\}|\[\^\w+\]|^\[![\w|-]+\][-+]? ?", ""),
    (r"\[\[(?:[^\]|]*\|)?([^\]]*)\]\]", r"\1"),
    (r"\[([^\[\]]*[^\W\d][^\[\]]*)\]\((?:[^()]|\([^()]*\))*\)", r"\1"),
    (r"`(?:dice: ?)?([^`]*)`", r"\1"),
)
_TAG = re.compile(r"</?(?:a|p|i|em|u|span|div|sup|sub|small|img|ul|ol|li|hr|font|center|t(?:able|head|body))\b[^>]*>")
_PAGE_NUMBER = re.compile(r"(?:page |p\. ?|[-–—] )?\d{1,3}(?: of \d+| [-–—])?", re.I)


@dataclass(frozen=True)
class Line:
    number: int
    raw: str
    text: str  # a tab parts the cells of a table
    gap: bool = False  # an empty line is above it
    heading: int = 0  # its level
    bullet: bool = False
    bold: str = ""  # the words in bold that it starts with
    is_page_number: bool = False
    is_running_head: bool = False
    is_aside: bool = False  # a special with the stats of a leader or a pet, which is no foe of its own


def read_lines(text: str, is_markdown: bool) -> list[Line]:
    """The lines that hold anything."""
    if is_markdown:
        text = _without_html(text)
    lines: list[Line] = []
    gap = False
    for number, raw in enumerate(io.StringIO(text, None), 1):
        raw = raw.rstrip()[:_LINE_LENGTH]
        if re.fullmatch(r"={3,}|-{3,}", raw) and lines and not gap and is_markdown and len(lines[-1].text) < 50:
            lines[-1] = replace(lines[-1], heading=0 if re.search(r"\d", lines[-1].text) else 1 + (raw[0] == "-"))
        if "|" in raw and _RULE.fullmatch(raw.lstrip("> ")):
            continue
        cleaned = [] if _RULE.fullmatch(raw) else [_line(number, raw, part) for part in _parts(raw)]
        filled = [line for line in cleaned if line.text.strip()]
        if filled and lines and not gap and _is_rest_of_name(lines[-1], filled[0]):
            lines[-1] = replace(lines[-1], text=f"{lines[-1].text} {filled[0].text}", raw=f"{lines[-1].raw}\n{raw}")
        elif filled:
            lines += [replace(filled[0], gap=gap), *filled[1:]]
        gap = not filled
    return _with_pages_marked(lines)


def joined(above: str, below: str) -> str:
    """Two lines as one text. A word that was broken between them is whole again."""
    broken = re.search(r"([^\W\d]+|\d)[-–]$", above[-20:])
    if broken and broken[1].isdigit() and below[:1].isdigit():
        return above + below
    if broken and below[:1].islower():
        return above + below if broken[1].lower() in WORDS["hyphened"] or broken[1].isdigit() else above[:-1] + below
    return f"{above}\n{below}"


def _is_rest_of_name(above: Line, line: Line) -> bool:
    """A long name in capitals is set on two lines."""
    name = f"{above.text}\n{line.text}"
    is_broken = re.fullmatch(r"[A-Z' -]+(?:,\n|\n(?:THE|OF) )[A-Z' -]+", name)
    return bool(is_broken) and not is_listed(above.text, "sections")


def _without_html(text: str) -> str:
    """With as many lines as before."""

    def row(found: re.Match[str]) -> str:
        cells = re.findall(r"<t[dh]\b[^>]*>(.*?)</t[dh]>", found[0], re.S)
        return "| " + " | ".join(" ".join(cell.split()) for cell in cells) + " |" + "\n|---|" * found[0].count("\n")

    text = re.sub(r"<!--.{0,5000}?-->", lambda found: "\n" * found[0].count("\n"), text, flags=re.S)
    text = re.sub(r"<tr\b.{0,5000}?</tr>\n?", lambda found: row(found) + "\n", text, flags=re.S)
    text = re.sub(r"<h([1-6])\b[^>]*>(.*?)</h\1>", lambda found: f"{'#' * int(found[1])} {found[2]}", text)
    return html.unescape(_TAG.sub("", re.sub(r"</?(?:b|strong)>", "**", text)))


def _parts(raw: str) -> list[str]:
    """One line may hold several: after <br>, or where a second stat block starts."""
    text = visible(re.sub("\xad$", "-", raw).translate(_LIGATURES))
    if text.lstrip("> ").startswith("|"):
        return [re.sub(r"<br ?/?>", " ", text)]
    if _BULLET.match(text) and not re.search(r"\b(?:HD|AC)\b", text.partition(". ")[0]):
        return re.split(r"<br ?/?>", text)  # a special
    return re.split(r"<br ?/?>|(?<=\.)(?<!\b[A-Z][a-z]\.) (?=[A-Z][^.;:]{1,40}: (?:HD|AC|Init) [-+\d])", text)


def _line(number: int, raw: str, text: str) -> Line:
    text = re.sub(r"^(?:[ \f]*> ?)+|^: |\\$", "", text).strip(" \f\xa0")
    text = _QUOTED.sub(r"\1", text)
    for pattern, plain in _MARKUP:
        text = re.sub(pattern, plain, text)
    heading = _HEADING.match(text)
    bullet = _BULLET.match(text.lstrip())
    if heading:
        text = heading[2]
    elif bullet:
        text = text.lstrip()[bullet.end() :].lstrip()
    bold = _EMPHASIS.match(text)
    words_in_bold = bold[2].strip() if bold and len(bold[1]) > 1 else ""
    for _ in range(2):  # one may lie within another
        text = _EMPHASIS.sub(_unemphasised, text)
    text = re.sub(r"\\([^\w\s])", r"\1", text)
    if text.startswith("|") or text.count(" | ") == 1:
        text = "\t".join(cell.strip() for cell in text.removeprefix("|").removesuffix("|").split("|"))
    text = re.sub(r"[^\S\t]{3,}", "\t", text)
    text = "\t".join(" ".join(cell.split()) for cell in text.split("\t"))
    level = len(heading[1]) if heading else 0
    return Line(number, raw, text, heading=level, bullet=bool(bullet), bold=words_in_bold)


def _unemphasised(found: re.Match[str]) -> str:
    """A label in bold needs no colon, so it is given one."""
    if found[1] == "*" and found[2][-1] == " ":  # two stars that stand for footnotes
        return found[0]
    before, after = found.string[: found.start()], found.string[found.end() :]
    is_label = len(found[1]) > 1 and len(found[2]) > 2 and found[2][-1].isalpha() and meaning_of(found[2])
    if is_label and not before.strip() and re.match(r" +[^\s:|]", after) and not re.search(r"\b(?:HD|AC)\b", after):
        return f"{found[2]}:"
    return found[2]


def _with_pages_marked(lines: list[Line]) -> list[Line]:
    """A running head is a short line that comes again and again, with a page number in it or beside it."""
    numbers = {at for at, line in enumerate(lines) if _is_page_number(line)}
    heads = [_head(line) for line in lines]
    beside_numbers = Counter[str]()
    for at, line in enumerate(lines):
        if {at - 1, at + 1} & numbers or "\f" in line.raw or re.search(r"^\d+\s|\s\d+$", line.text):
            beside_numbers[heads[at]] += 1
    everywhere = Counter(heads)
    running = {head for head, count in beside_numbers.items() if head and count > 1 and 2 * count >= everywhere[head]}
    return [
        replace(line, is_page_number=at in numbers, is_running_head=heads[at] in running)
        if at in numbers or heads[at] in running
        else line
        for at, line in enumerate(lines)
    ]


def _is_page_number(line: Line) -> bool:
    """A number with boxes to tick after it is one foe's hit points."""
    return bool(_PAGE_NUMBER.fullmatch(line.text.strip())) and not re.search(_BOXES, line.raw)


def _head(line: Line) -> str:
    words = re.sub(r"^\d+\s|\s\d+$", "", line.text).strip()
    is_plain = re.fullmatch(r"[A-Z][^;(),+]{3,70}[^\d.,:;)'’]", words) and not (line.heading or line.bullet)
    starts = (" ".join(words.split()[:count]) for count in (1, 2, 3))
    return words if is_plain and (words.lower() == "monsters" or not any(map(_is_label, starts))) else ""


def _is_label(words: str) -> bool:
    return meaning_of(words) not in ("", "name")
