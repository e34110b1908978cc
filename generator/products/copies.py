"""What `new` can copy out for a game to change: a template, the labels, or the list of CSS classes."""

import re
from pathlib import Path

from generator.errors import UserError, suggest
from generator.files import TEMPLATES

_NOT_FOR_GAMES = ("web", "starter")
_CLASSES_INTRO = """\
/* The classes of each kind of page. Rules that you write here come after ours, as in

     .chapter-head h1 { font-size: 28pt }

   A panel also has the class panel-KEY, and a chapter has chapter-KEY. */
"""


def copy_of(name: str) -> tuple[str, str | Path]:
    """Its path in a game's folder, and its text or the file that has it."""
    if name == "labels":
        return "labels.yaml", _labels()
    if name in ("classes", "css", "game.css"):
        return "templates/game.css", _classes()
    templates = _templates(".html") | _templates(".css")
    for each in (name, f"{name}.html"):
        if each in templates:
            return f"templates/{each}", templates[each]
    raise UserError(f"there is no '{name}' to copy", suggest(name, ["labels", "classes", *templates]), setting="copy")


def _templates(suffix: str) -> dict[str, Path]:
    found = {path.relative_to(TEMPLATES).as_posix(): path for path in sorted(TEMPLATES.rglob(f"*{suffix}"))}
    return {name: path for name, path in found.items() if not name.startswith(_NOT_FOR_GAMES)}


def _labels() -> str:
    lines = (TEMPLATES / "labels.yaml").read_text(encoding="utf-8").splitlines()
    return "labels:\n" + "".join(f"  {line}".rstrip() + "\n" for line in lines)


def _classes() -> str:
    text = _CLASSES_INTRO
    for name, path in _templates(".css").items():
        css = re.sub(r"(?s)\{#.*?#\}|\{%.*?%\}|\{\{.*?\}\}", "", path.read_text(encoding="utf-8"))
        selectors = re.sub(r"\{[^{}]*\}", "", css)
        if classes := sorted(set(re.findall(r"\.[a-z][a-z0-9-]*[a-z0-9](?![\w-])", selectors))):
            text += f"\n/* {name} */\n" + "".join(f"/* {each} {{ }} */\n" for each in classes)
    return text
