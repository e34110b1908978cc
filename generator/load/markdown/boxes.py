"""Each dialect's boxed text, as a callout: a quotation that starts with [!kind] and a title."""

import re

from generator.load.markdown.draft import Draft

_KINDS = "note|warning|important|tip|info|hint|highlight|new|example|sidebar|callout|caution|danger|notice"
_SHORTCODES = "hint|notice|alert|callout|admonition|note|tip|warning|details|expand"
_CLASS = rf"\{{: *\.({_KINDS})[\w-]*[^{{}}\n]*\}}[ \t]*"
_COLONS = re.compile(r"[ \t]*(?::{3,}|/{3}) *\{?\.?([\w-]*)\}?[ |]*(.*)")
_MOST_NESTED = 3


def read_boxes(draft: Draft) -> None:
    draft.sub(rf"\{{\{{[<%] *({_SHORTCODES})\b([^{{}}\n]*?)[>%]\}}\}}\n?", _shortcode)
    draft.sub(rf"\{{\{{[<%] */(?:{_SHORTCODES}) *[>%]\}}\}}", "\n:::\n")
    draft.sub(r"<aside\b[^<>]*>\s*", "\n:::sidebar\n")
    draft.sub(r"<blockquote\b[^<>]*>\s*", "\n:::quote\n")
    draft.sub(r"</(?:aside|blockquote)>", "\n:::\n")
    draft.sub(rf"^\{{: *\.({_KINDS})-title *\}}[ \t]*\n> *", r"> [!\1] ")
    # Kramdown's class may stand above its paragraph or below it.
    draft.sub(rf"(?<=\n\n){_CLASS}\n(?=[^\s#|])", r"> [!\1]\n")
    draft.sub(rf"(?<=\n\n)((?:[^\s#|{{].*\n){{1,20}}){_CLASS}\n", r"> [!\2]\n\1")
    for _ in range(_MOST_NESTED):
        opening = r"""^([ >]*)(?:!!!|\?\?\?\+?|===(?= "))(?: +([\w-]+)[\w -]*)?(?: +["'](.*)["'])?[ \t]*\n"""
        draft.sub(opening + r"((?:\1(?:    |\t).*\n|[ >]*\n)*)", _admonition)
    _read_colons(draft)


def _shortcode(found: re.Match[str]) -> str:
    title = re.search(r'title="([^"]*)"', found[2])
    if not title and found[1] in ("details", "expand"):
        title = re.search('"([^"]*)"', found[2])
    kind = re.search(_KINDS, found[2]) or re.search(_KINDS, found[1])
    return f"\n:::{kind[0] if kind else 'box'} {title[1] if title else ''}\n"


def _admonition(found: re.Match[str]) -> str:
    margin = found[1]
    kind = found[2] or "box"
    if " inline" in found[0].partition("\n")[0].partition('"')[0]:
        kind = "sidebar"
    lines = [f"[!{kind}] {found[3] or ''}"]
    for line in found[4].splitlines():
        lines.append(re.sub(r"^(    |\t)", "", line[len(margin) :]))
    return "".join(f"{margin}> {line}\n" for line in lines) + f"{margin}\n"


def _read_colons(draft: Draft) -> None:
    """A box between :::kind and :::."""
    lines = []
    opened: list[int] = []
    for number, line in enumerate(draft.text.split("\n")):
        found = _COLONS.fullmatch(line)
        if found and found[1] and len(opened) < _MOST_NESTED:
            lines.append((number, "> " * len(opened)))
            opened.append(number)
            line = f"[!{found[1]}] {found[2].strip('[] ')}"
        elif found and not found[1] and not found[2]:
            opened = opened[:-1]
            line = ""
        elif opened and line.startswith("title:") and number == opened[-1] + 1:
            lines[-1] = (number, lines[-1][1] + line.removeprefix("title:"))
            continue
        lines.append((number, "> " * len(opened) + line))
    for number in opened:
        draft.doubt("this box is never closed, so it holds the rest of the file", "close it", line=number)
    draft.rewrite(lines)
