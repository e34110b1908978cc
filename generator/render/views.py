"""Panels' views as the stages that arrange them handle them."""

from markupsafe import Markup

from generator.load.panels import View

# What the shared template prints round a panel's content.
_FRAME = ("key", "heading", "note", "style", "mark", "anchor", "placing", "keep", "wide")


def bare_view(key: str, kind: str) -> View:
    """What the templates expect of every panel. `placing` are the classes that say where it goes."""
    return {
        "key": key,
        "kind": kind,
        "heading": Markup(),
        "note": Markup(),
        "style": "",
        "classes": "",
        "placing": (),
        "mark": "",
        "anchor": "",
        "bare": False,
        "keep": None,
        "wide": False,
    }


def add_placing(view: View, *classes: str) -> None:
    view["placing"] = (*view["placing"], *classes)


def take_breaks(view: View) -> list[str]:
    """Remove the classes that start a fresh page, for what holds the view to have."""
    breaks = [name for name in view["placing"] if name == "new-page" or name.startswith("starts-")]
    view["placing"] = tuple(name for name in view["placing"] if name not in breaks)
    return breaks


def grouped(host: View, first: View) -> View:
    """The host as a group, with another panel between its heading and its content."""
    content = {key: value for key, value in host.items() if key not in _FRAME}
    group = bare_view(host["key"], "panels") | {key: host[key] for key in _FRAME}
    return group | {"panels": [first, bare_view(f"{host['key']}-body", host["kind"]) | content]}
