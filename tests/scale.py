"""How much the tests try. With CI set they try everything; without, the same checks are made of smaller jobs."""

import os
from copy import deepcopy
from dataclasses import replace

import pytest

from generator.load import loading
from generator.load.pieces import Referee, SheetSpec
from generator.products import fight
from generator.render import art, workers
from generator.render.art.covers import Area, Cover
from generator.render.drawings import Drawings, address
from generator.render.layout import lay_out

IS_THOROUGH = bool(os.environ.get("CI"))
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><title>Dot</title><path d="M4 4H5V5H4Z"/></svg>'
_LAID = {}


def sized(thorough, quick):
    return thorough if IS_THOROUGH else quick


def pytest_collection_modifyitems(config, items):
    if IS_THOROUGH:
        return
    cases = {}
    for item in items:
        if item.get_closest_marker("sampled"):
            cases.setdefault(item.function, []).append(item)
    left_out = []
    for turn, alike in enumerate(cases.values()):  # so that tests of the same games do not all take the first
        every = len(alike) // min(len(alike), *alike[0].get_closest_marker("sampled").args)
        left_out += [item for at, item in enumerate(alike) if at % every != turn % every]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]


@pytest.fixture
def plain_art(monkeypatch):
    """Unless CI is set, each of our pictures is a small square. For tests that look at no picture.

    Many of their batches are then the same to the letter, and those are laid out once.
    """
    if IS_THOROUGH:
        return

    def cover(style, seed, width, height, bleed=0):
        return Cover(SQUARE, Area(15, 20, width - 30, 60))

    for name in ("portrait", "frame", "spot", "device", "emblem", "foe_picture", "cover", "back", "ornament"):
        monkeypatch.setattr(art, name, lambda *_, **__: SQUARE)
    for name in ("full_cover", "back_cover"):
        monkeypatch.setattr(art, name, cover)
    monkeypatch.setattr(Drawings, "frame", lambda *_: f'url("{address(SQUARE)}")')
    monkeypatch.setattr(workers, "lay_out", lay_out_once)


def lay_out_once(batch):
    if not batch.target or any("<img" in piece.html for piece in batch.pieces):  # a picture's file may have changed
        return lay_out(batch)
    key = hash(repr(replace(batch, target=None)))
    if key not in _LAID:
        _LAID[key] = lay_out(batch), batch.target.read_bytes()
    laid, pdf = _LAID[key]
    batch.target.write_bytes(pdf)
    return deepcopy(laid)


@pytest.fixture
def bare_sheets(monkeypatch, plain_art):
    """Unless CI is set, a sheet has only its name, player and foot. For tests of who gets which page."""
    assemble = loading.assemble

    def assemble_bare(*arguments):
        game = assemble(*arguments)
        bare = {"sheet": SheetSpec.model_construct(), "referee": Referee.model_construct()}
        return replace(game, spec=game.spec.model_copy(update=bare))

    monkeypatch.setattr(loading, "assemble", sized(assemble, assemble_bare))


@pytest.fixture
def fewer_fights(monkeypatch):
    """Unless CI is set, `fight` is good to 3 points, not 1."""
    monkeypatch.setattr(fight, "_FIGHTS", sized(fight._FIGHTS, 1000))
