"""One small language for dice and formulas. Its tree rolls, explains and gives exact odds."""

from generator.formula.dice import Stream
from generator.formula.formula import Formula, Text
from generator.formula.scope import Record, Scope, UnsetError, World
from generator.formula.values import Row, Value, listed, number, show, whole

__all__ = [
    "Formula",
    "Record",
    "Row",
    "Scope",
    "Stream",
    "Text",
    "UnsetError",
    "Value",
    "World",
    "listed",
    "number",
    "show",
    "whole",
]
