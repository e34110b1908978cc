"""A card as small as a tile keeps its name and its picture, and whatever else it has room for."""

from collections.abc import Iterator

from markupsafe import Markup

from generator.load.panels import View
from generator.render.card_fits import Fitting
from generator.render.views import bare_view

_LEAST_PICTURE = 6.5  # mm
_FIRST_TO_GO = ("blurb", "event", "kicker", "subtitle", "notes")


def abridge(view: View, fitting: Fitting) -> bool:
    """Whether anything had to be left out of the view."""
    view["panels"] = [part for panel in view["panels"] for part in _parts(panel)]
    whole = dict(view)
    least = _LEAST_PICTURE if view["art"] else 0
    for key in _FIRST_TO_GO:
        if fitting.spare(view) < least:
            view[key] = Markup()
    while view["panels"] and fitting.spare(view) < least:
        view["panels"] = view["panels"][:-1]
    return view != whole


def _parts(panel: View) -> Iterator[View]:
    """There is no room for numbers side by side, so each has a line."""
    if panel["kind"] != "numbers" or panel["heading"]:
        yield panel
        return
    for cell in panel["cells"]:
        key = f"{panel['key']}-{cell['key']}"
        if cell["tracks"] and len(panel["cells"]) == 1:
            yield panel
        elif cell["tracks"]:
            yield panel | {"key": key, "cells": [cell | {"share": 100}]}
        else:
            line = Markup('<p><span class="label">{}</span> <b>{}</b> {}</p>')
            line = line.format(cell["label"], cell["value"] or "", cell["note"])
            yield bare_view(key, "text") | {"stacks": [[line]], "across": 1}
