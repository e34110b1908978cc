"""rulepress: character sheets, foe cards and rule booklets from one folder of YAML.

What this module exports is the whole public API; docs/api.md describes it. Each name is imported when it is first
used, so that the command and its workers, which all pass through here, start at once.
"""

from importlib import import_module
from typing import TYPE_CHECKING

_HOMES = {
    "Adventure": "products.adventure",
    "Cards": "products.cards",
    "Deck": "products.deck",
    "Event": "products.event",
    "Fight": "products.fight",
    "Game": "load.game",
    "Job": "products.job",
    "Pack": "products.pack",
    "Place": "errors",
    "Printer": "paper",
    "Problem": "errors",
    "Rolls": "products.rolls",
    "UserError": "errors",
    "Written": "products.job",
    "Zine": "products.zine",
    "adventure": "products.adventure",
    "calibrate": "products.calibration",
    "cards": "products.cards",
    "check": "products.check",
    "deck": "products.deck",
    "describe": "products.describe",
    "event": "products.event",
    "fight": "products.fight",
    "games": "products.describe",
    "kit": "products.kit",
    "load_game": "load.loading",
    "new": "products.new",
    "odds": "products.rolls",
    "pack": "products.pack",
    "roll": "products.rolls",
    "sheet": "products.sheet",
    "zine": "products.zine",
}

if TYPE_CHECKING:
    from generator.errors import Place as Place
    from generator.errors import Problem as Problem
    from generator.errors import UserError as UserError
    from generator.load.game import Game as Game
    from generator.load.loading import load_game as load_game
    from generator.paper import Printer as Printer
    from generator.products.adventure import Adventure as Adventure
    from generator.products.adventure import adventure as adventure
    from generator.products.calibration import calibrate as calibrate
    from generator.products.cards import Cards as Cards
    from generator.products.cards import cards as cards
    from generator.products.check import check as check
    from generator.products.deck import Deck as Deck
    from generator.products.deck import deck as deck
    from generator.products.describe import describe as describe
    from generator.products.describe import games as games
    from generator.products.event import Event as Event
    from generator.products.event import event as event
    from generator.products.fight import Fight as Fight
    from generator.products.fight import fight as fight
    from generator.products.job import Job as Job
    from generator.products.job import Written as Written
    from generator.products.kit import kit as kit
    from generator.products.new import new as new
    from generator.products.pack import Pack as Pack
    from generator.products.pack import pack as pack
    from generator.products.rolls import Rolls as Rolls
    from generator.products.rolls import odds as odds
    from generator.products.rolls import roll as roll
    from generator.products.sheet import sheet as sheet
    from generator.products.zine import Zine as Zine
    from generator.products.zine import zine as zine
else:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
