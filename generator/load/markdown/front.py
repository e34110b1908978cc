"""The settings that a web site keeps at the top of a page."""

import re
from collections.abc import Mapping

_FRONT = re.compile(r"\A\s{0,9}(---|\+\+\+)[ \t]*\n((?:.*\n){0,300}?)(?:\1|\.\.\.)[ \t]*$", re.MULTILINE)
_SETTING = re.compile(r"^([\w-]+)[ \t]*[:=][ \t]*(.*(?:\n[ \t]*- .*)*)", re.MULTILINE)
_OTHER_LINE = re.compile(r"""[ \t#\[\]-]|["']?[\w .-]+["']?[ \t]*[:=]|$""")
# The starts of the keys that only steer a site, or that we read.
_FOR_THE_SITE = (
    *("title", "layout", "nav", "parent", "grand", "has_", "permalink", "redirect", "url", "slug", "alias", "weight"),
    *("order", "sidebar", "position", "draft", "publish", "tag", "categor", "date", "last", "created", "updated"),
    *("modified", "css", "hide", "search", "toc", "template", "menu", "book", "id", "lang", "keywords", "icon"),
)


def split_front(text: str) -> tuple[dict[str, str], str]:
    """The settings, and the text with empty lines in their place. A page may also open with a rule."""
    text = re.sub(r"\r\n?", "\n", text).removeprefix("\ufeff")
    found = _FRONT.match(text)
    if not found or not all(_OTHER_LINE.match(line) for line in found[2].split("\n")):
        return {}, text
    front = settings(found[2])
    if found[2].strip() and not front:
        return {}, text
    return front, "\n" * found[0].count("\n") + text[found.end() :]


def settings(text: str) -> dict[str, str]:
    """The outermost keys of YAML or TOML, by the line, since sites accept much that is neither."""
    found: dict[str, str] = {}
    for key, value in _SETTING.findall(text):
        found.setdefault(key.lower(), _unquoted(value.strip()))
    return found


def unprinted(front: Mapping[str, str], text: str) -> list[str]:
    """The keys that may hold words for the reader, and that the page's `text` does not ask for."""
    keys = [key for key, value in front.items() if value and not key.startswith(_FOR_THE_SITE)]
    return [key for key in keys if f"page.{key}" not in text]


def listed(value: str) -> list[str]:
    """The elements of a setting that is a list."""
    parts = re.split(r",|(?:^|\n)\s*- ", value.strip("[]"))
    return [_unquoted(part.strip()) for part in parts if part.strip()]


def _unquoted(value: str) -> str:
    if quoted := re.fullmatch(r"""(["'])(.*)\1\s*(?:#.*)?""", value):
        return quoted[2].replace('\\"', '"').replace("''", "'")
    if re.match(r"[|>][-+]?(\s|$)", value):  # its text is on the lines below
        return ""
    return value.partition(" #")[0].strip()
