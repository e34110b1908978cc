"""What a sheet and a card both show of their record, apart from their panels."""

from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup

from generator.formula import Scope, show
from generator.load.panels import View
from generator.load.pieces import PieceSpec
from generator.render import art
from generator.render.composer import Composer
from generator.render.design import Design
from generator.render.words import clean


def piece_view(design: Design, spec: PieceSpec, composer: Composer, scope: Scope, draw: Callable[[str], str]) -> View:
    """`draw` makes the art from its words, unless the record has an `image` or the piece asks for a portrait."""
    record = scope.record.values
    name = show(record.get("name"))
    words = composer.value(spec.art, scope).striptags()
    if composer.blank:
        picture = Markup()
    elif image := show(record.get("image")):
        picture = design.picture(image, name)
    elif spec.portrait:
        traits = f"{composer.value(spec.portrait, scope).striptags()} {words}"
        number = record.get("number")
        turn = number if isinstance(number, int) else 1
        picture = Markup(art.portrait(design.game.spec.look.style, composer.seed, traits, turn, clean(name)))
    else:
        picture = Markup(draw(words))
    return {
        "kicker": composer.inline(spec.kicker, scope),
        "title": composer.value(spec.title, scope),
        "subtitle": composer.inline(spec.subtitle, scope),
        "blurb": composer.value(spec.blurb, scope),
        "art": picture,
        "portrait": spec.portrait is not None,
        "framed": spec.frame,
        "record": _plain(record),
    }


def foot_parts(design: Design, seed: str) -> list[str]:
    """What it takes to print a piece again: the game, the options that were changed, and the seed."""
    game = design.game
    parts = [game.title]
    for name, option in game.spec.options.items():
        choice = game.options[name]
        if choice != option.choices[0]:
            parts.append(option.says.get(choice) or f"{name}: {choice}".replace("_", " "))
    if seed and not (design.printer.shop or design.printer.layout == "shop"):
        parts.append(f"{game.labels['seed']} {seed}")
    return parts


def _plain(value: Any) -> Any:
    """A record for a game's own templates: data alone, with nothing to call."""
    value = getattr(value, "cells", value)
    if isinstance(value, Mapping):
        return {str(name): _plain(each) for name, each in value.items()}
    if isinstance(value, list):
        return [_plain(each) for each in value]
    return value if isinstance(value, int) else clean(show(value))
