"""What site builders and Obsidian add to Markdown: spelt plainly, or dropped where it means nothing on paper."""

import re
from collections.abc import Collection, Mapping
from functools import partial

from generator.errors import suggest
from generator.load.markdown.draft import Draft

ORDER = "\ue001"  # starts a paragraph that is an order to us, such as "page"
WIKI = "wiki:"  # starts the address of a [[link]]
PICTURES = (".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp")

_FENCE = re.compile(r"([ \t>]*(?:(?:[-*+]|\d+\.) +)?)(`{3,}|~{3,})([^`]*)$")
_DRAWN_BY_THE_SITE = ("dataview", "dataviewjs", "mermaid", "query", "leaflet", "base")
_OUR_FORMULA = r"\{\{(?![<%#])(?=[^{}]{0,2000}?(?<![\w.])(?:values|tables|options)\.)[^{}]{1,2000}\}\}"
_PAGE_BREAK = r"(?i:page|new[- ]?page|page[- ]?break)"
_ORDERS = rf"{_PAGE_BREAK}|columns: *[12]|(?:panel|table): *[^\n>]+?"
# Kramdown's {: .class}, and the {.class} or { width=50 } of other dialects.
_ATTRIBUTES = r"""\{:[^{}\n]{0,300}\}|\{ *(?:[.#][A-Za-z][\w:.-]*|[a-z-]+=)[^{}\n]{0,300}\}"""
_BACK_TO_TOP = (
    r"^[ *_]*\[[^\w\]\n]*(?i:(?:(?:back|return|go) )?(?:to )?(?:the )?(?:top|index|(?:table of )?contents))"
    r"[^\w\]\n]*\]\(#[^()\n]*\)[ *_]*(?:\{:[^{}\n]*\})?[ \t]*$"
)
_PLAINER = {
    "✅": "✓",
    "❌": "×",
    "❎": "×",
    "⭐": "★",
    "➕": "+",
    "➖": "−",
    "❗": "!",
    "❓": "?",
    "⬜": "□",
    "⬛": "■",
}
_EMOJI = "\U0001f300-\U0001faff\U0001f1e6-\U0001f1ff⌚⌛⏩-⏺⛄-⛿✊✋✨⭕"
_IDLE_TAGS = ("raw", "assign", "highlight", "toc", "seo", "center", "columns", "column", "tabs", "tab", "button")


def hide_code(draft: Draft) -> None:
    lines = []
    fence = ""
    margin = 0
    for number, line in enumerate(draft.text.split("\n")):
        found = _FENCE.match(line)
        if not fence and found:
            fence = found[2]
            margin = len(found[1])
            language = found[3].strip().lower()
            if language in _DRAWN_BY_THE_SITE:
                cause = f"this {language} block is printed as it is typed"
                draft.doubt(cause, "put a table or a picture in its place", line=number)
            is_box = language.startswith("ad-")  # of Obsidian's admonition plug-in
            if is_box:
                line = f":::{language[3:]}"
        elif fence and found and found[2].startswith(fence) and not found[3].strip():
            fence = ""
            if is_box:
                line = ":::"
        elif fence and not is_box:
            indent = min(margin, len(line) - len(line.lstrip(" \t>")))
            line = line[:indent] + draft.hide_code(line[indent:])
        lines.append((number, line))
    draft.rewrite(lines)
    draft.sub(r"(?<![`\\])(`{1,2})([^`\n]+)\1(?!`)", lambda found: found[1] + draft.hide_code(found[2]) + found[1])


def hide_formulas(draft: Draft, every: bool) -> None:
    """In a file, only those that read the game: the rest are a web site's."""
    pattern = r"\{\{(?s:(?!\{\{).){0,2000}?\}\}" if every else _OUR_FORMULA
    draft.sub(pattern, lambda found: draft.hide_formula(found[0]))


def hide_unknown_names(draft: Draft, declared: Mapping[str, Collection[str]]) -> None:
    """A slip in a chapter's formula should not stop a pack."""

    def checked(formula: re.Match[str]) -> str:
        for section, name in re.findall(r"(?<![\w.])(\w+)\.(\w+)", formula[0]):
            if section in declared and name not in declared[section]:
                cause = f"the game has no '{section}.{name}', so the formula is printed as it is typed"
                known = declared[section]
                draft.doubt(cause, suggest(name, known) if known else f"add it under `{section}` in game.yaml")
                return draft.hide_code(formula[0])
        return formula[0]

    draft.sub(_OUR_FORMULA, checked)


def read_comments(draft: Draft) -> None:
    """Orders to us become paragraphs of their own, and other comments go."""
    draft.sub(rf"^[ \t]*<!-- *({_ORDERS}) *-->[ \t]*$", _order)
    draft.sub(rf"^[ \t]*\\({_PAGE_BREAK})(?:\{{\}})?[ \t]*$", _order)
    draft.sub(r"<(div|p|hr)\b[^<>]{0,200}(?:page-?break|break-(?:after|before))[^<>]{0,200}>", f"\n\n{ORDER}page\n\n")
    draft.sub(r"^[ \t]*<!-- *sidebar(?:: *(.*?))? *-->[ \t]*$", r":::sidebar \1")
    draft.sub(r"^[ \t]*<!-- *(?:/|end ?)sidebar *-->[ \t]*$", ":::")
    pairs = [("<!--", "-->"), ("%%", "%%"), ("{::comment}", "{:/comment}"), ("{% comment %}", "{% endcomment %}")]
    draft.sub(r"\{%-? *((?:end)?comment) *-?%\}", r"{% \1 %}")
    for start, end in pairs:
        within = f"(?s:(?:(?!{re.escape(start)}|{re.escape(end)}).)*+)"
        comment = f"(?<![0-9]){re.escape(start)}{within}{re.escape(end)}"
        draft.sub(rf"^[ \t]*{comment}[ \t]*\n|{comment}", "")


def _order(found: re.Match[str]) -> str:
    order = "page" if re.fullmatch(_PAGE_BREAK, found[1]) else found[1]
    return f"\n{ORDER}{order}\n"


def read_templates(draft: Draft, known: Mapping[str, str]) -> None:
    """Liquid, Hugo's shortcodes and mdBook's helpers. `known` are values such as page.title."""
    draft.sub(r"""\{%-? *(?:link|post_url) +["']?([^%"'\n]+?)["']? *-?%\}""", r"/\1")
    draft.sub(r"""\{\{[<%] *(?:rel)?ref +(?:path=)?["']?([^"'\n]+?)["']? *[>%]\}\}""", r"\1")
    draft.sub(r"""\{\{-? *["']([^"'\n]*)["'] *(?:\|[^{}\n]*)?\}\}""", r"\1")
    draft.sub(r"\{\{-? *site\.(?:github\.)?(?:base)?url *-?\}\}", "")
    included = r"""["']?([^\s"'{}]+\.md)[^\n{}]*?"""
    draft.sub(rf"\{{%-? *include\S* +{included}%\}}", r"[[\1]]")
    draft.sub(rf"\{{\{{ *#include +{included}\}}\}}", r"[[\1]]")
    draft.sub(rf"^--8<-- +{included}$", r"[[\1]]")
    draft.sub(r"\{\{[<%] *figure\b([^{}]*?)[>%]\}\}", r"<img\1>")
    draft.sub(r"\{\{(?:[<%] *|-? *)(.{0,300}?) *[->%]?\}\}|\{%-? *(.{0,300}?) *-?%\}", partial(_tag, draft, known))


def _tag(draft: Draft, known: Mapping[str, str], found: re.Match[str]) -> str:
    words = found[1] or found[2] or ""
    name = re.split(r"[\s|]", words)[0]
    if name in known:
        return known[name]
    is_end = name.startswith("/") or (found[2] and name.startswith("end"))
    if not is_end and name not in _IDLE_TAGS:
        remedy = "type here what it should say; the game's own values are written as {{ values.NAME }}"
        draft.doubt(f"{found[0][:60]} is for a web site to work out, so it is left out", remedy)
    return ""


def read_attributes(draft: Draft) -> None:
    """They place a picture or name a heading. A site's own table of contents goes, since the book has one."""
    draft.sub(_BACK_TO_TOP, "")
    draft.sub(r"^[ \t]*(?:[-*+]|\d+\.) .*\n[ \t]*\{: *toc *\}[ \t]*$", "")
    draft.sub(r"^[ \t]*(?i:\[toc\]|\[\[_?toc_?\]\])[ \t]*$", "")
    draft.sub(rf"(!\[[^\[\]\n]*\]\([^()\s]+)([^()\n]*\))[ \n]?({_ATTRIBUTES})", _hinted_picture)
    draft.sub(r"^(#+ .*?)[ \n]?\{:? *#([\w:.-]+)[^{}\n]*\}", r'\1<a id="\2"></a>')
    draft.sub(rf"^[ \t>]*(?:(?:{_ATTRIBUTES})[ \t]*)+\n|(?<!\\)(?:{_ATTRIBUTES})", "")


def _hinted_picture(found: re.Match[str]) -> str:
    return f"{found[1]}#{'+'.join(re.findall(r'[a-z]+|[0-9]+', found[3].replace('%', 'percent')))}{found[2]}"


def read_wiki_links(draft: Draft) -> None:
    draft.sub(r"(?<!\\)(!?)\[\[([^\[\]\n]{1,300})\]\](?!\()", _wiki_link)
    draft.sub(r"(?:^| )\^([A-Za-z0-9][A-Za-z0-9-]+)[ \t]*$", r'<a id="\1"></a>')
    draft.sub(r"^(?:#[a-z][\w/-]*[ \t]*)+$", "")  # a line of tags


def _wiki_link(found: re.Match[str]) -> str:
    target, *rest = (part.strip() for part in re.split(r"\\?\|", found[2]))
    address = WIKI + re.sub("[<>]", "", target)
    if found[1] and target.partition("#")[0].lower().endswith(PICTURES):
        hints = [part for part in rest if re.fullmatch(r"left|right|cent(er|re)|page|\d+(x\d+)?", part)]
        alt = " ".join(part for part in rest if part not in hints)
        return f"![{alt}](<{address}#{'+'.join(hints)}>)"
    page, _, heading = target.partition("#")
    words = page.rpartition("/")[2].removesuffix(".md")
    if heading and not (heading.startswith("^") and words):
        words = heading.rpartition("#")[2]
    return f"[{rest[-1] if rest else words}](<{address}>)"


def drop_emoji(draft: Draft) -> None:
    """Few machines that print have a font for them, and one missing letter stops a book."""
    draft.sub("[\ufe0e\ufe0f\u200b\u20e3]", "")
    draft.sub(f"[{''.join(_PLAINER)}]", lambda found: _PLAINER[found[0]])
    told = len(draft.doubts)

    def dropped(found: re.Match[str]) -> str:
        if len(draft.doubts) == told:
            cause = f"emoji such as {found[0].strip()} are left out, here and below"
            draft.doubt(cause, "where one has a meaning, use a word or a picture", "letter")
        return ""

    draft.sub(f"[{_EMOJI}][{_EMOJI}\u200d]* ?", dropped)


def forgive(draft: Draft) -> None:
    """What other readers of Markdown accept, and the standard does not."""
    draft.sub(r"^(#{2,6}|#(?=[A-Z][a-z]))(?=[^\s#])", r"\1 ")
    # Text that was pasted from a web page has hard spaces, which do not indent a line or end its marker.
    draft.sub(r"^[ \xa0>]*(?:(?:#+|[-*+]|\d+\.)\xa0)?", lambda found: found[0].replace("\xa0", " "))
    draft.sub(r"^\*\[([^\]\n]+)\]:(.*)", r"**\1**:\2  ")  # an abbreviation
    draft.sub(r":(?:material|fontawesome|octicons|simple)-[a-z0-9-]+: ?", "")
    draft.sub(r"""\]\((?![<"'])([^()\n"'<>]* [^()\n"'<>]*?)( +"[^"\n]*")?\)""", _spaced_address)
    draft.sub(r"(?<![*\\])\*\*([^*\n|]{1,200})\*\*(?!\*)", _loose_bold)
    draft.sub(r"(?<![=\w])==(?=[^\s=])([^=\n]{1,500})(?<=\S)==(?!=)", r"<mark>\1</mark>")
    draft.sub(r"(?<=\w)\^(\w{1,6})\^", r"<sup>\1</sup>")
    draft.sub(r"(?<=[A-Za-z])~(\d{1,3})~(?!~)", r"<sub>\1</sub>")


def _spaced_address(found: re.Match[str]) -> str:
    return f"](<{found[1].strip()}>{found[2] or ''})"


def _loose_bold(found: re.Match[str]) -> str:
    """As in **Armour: **2 or **Armour:**2, unless these stars are the end of one pair and the start of another."""
    line_start = found.string.rfind("\n", max(0, found.start() - 2000), found.start()) + 1
    is_paired = found.string.count("**", max(line_start, found.start() - 2000), found.start()) % 2 == 0
    words = found[1]
    touches = not words[-1].isalnum() and found.string[found.end()].isalnum()
    if is_paired and not words[0].isspace() and (words[-1].isspace() or touches):
        return f"<b>{words}</b>"
    return found[0]
