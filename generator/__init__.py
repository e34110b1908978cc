"""rulepress: character sheets, foe cards and rule booklets from one folder of YAML.

What this module exports is the whole public API; docs/api.md describes it.
"""

from generator.errors import Problem, UserError
from generator.load.game import Game, load
from generator.paper import Printer
from generator.products.calibration import calibrate
from generator.products.check import check
from generator.products.deck import deck
from generator.products.describe import describe, games
from generator.products.job import Job, Written
from generator.products.kit import kit
from generator.products.new import new
from generator.products.pack import pack, sheet
from generator.products.rolls import odds, roll
from generator.products.zine import zine

__all__ = [
    "Game",
    "Job",
    "Printer",
    "Problem",
    "UserError",
    "Written",
    "calibrate",
    "check",
    "deck",
    "describe",
    "games",
    "kit",
    "load",
    "new",
    "odds",
    "pack",
    "roll",
    "sheet",
    "zine",
]
