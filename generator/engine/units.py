"""The measures in another book's words, restated in the game's own."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any, TypeAlias

from generator.engine.foes import FoeRecipe
from generator.formula import Row, Value, listed, show
from generator.load.foes import Unit
from generator.load.game import Game

_AMOUNT = r"\b\d*d\d+(?: ?[-+] ?\d+)?|\b\d{1,6}(?:,\d{3})*(?:\.\d+)?(?: ?[-–] ?\d{1,6})?"
_SPELLINGS = {
    "foot": r"['’′](?![a-z])|[ -]?(?:ft\b(?:\.(?= (?-i:[a-z])))?|feet\b|foot\b)",
    "round": r"[ -](?:melee |combat )?(?:rounds?|rds?)\b",
    "turn": r"[ -]turns?\b(?! (?:to|into)\b)",
}
_MEASURE = re.compile(
    rf"(?P<amount>{_AMOUNT})(?:{'|'.join(f'(?P<{unit}>{spelling})' for unit, spelling in _SPELLINGS.items())})"
    r"|(?P<each>\b(?:per|each|every|every other|one|next|following|same|first)\b |/)(?P<period>round|turn)\b",
    re.IGNORECASE,
)
# What a length describes, as in "a 3-pace cone".
_SHAPE = re.compile(
    r"[ -](?:(?:long|wide|deep|high|tall)[ -])?"
    r"(?:cone|line|cloud|radius|diameter|cube|sphere|circle|square|area|range|reach|burst|jet|pit|pole|aura|space)\b",
    re.IGNORECASE,
)

Units: TypeAlias = Mapping[Any, Unit]


def in_own_units(game: Game, recipe: FoeRecipe) -> FoeRecipe:
    """Only an old-style foe is in another game's units."""
    units = game.spec.foes.units
    if not units or recipe.procedure != "convert":
        return recipe
    values = dict(recipe.values)
    for name in ("special", "notes"):
        if values.get(name):
            values[name] = restated(show(values[name]), units)
    values["attacks"] = [_attack(each, units) for each in listed(values["attacks"])]
    return replace(recipe, values=values)


def restated(text: str, units: Units) -> str:
    def measure(found: re.Match[str]) -> str:
        name = found["period"] or next(name for name in _SPELLINGS if found[name])
        unit = units.get(name.lower())
        if unit is None:
            return found[0]
        if found["foot"] and unit.one and _SHAPE.match(text, found.end()):
            return f"{_scaled(found['amount'], unit)}-{unit.one}"
        if not found["period"]:
            return _measured(found["amount"], unit)
        if unit.times == 1:
            return found["each"] + (unit.one or unit.many)
        return ("" if found["each"].lower() == "one " else found["each"]) + _measured("1", unit)

    return _MEASURE.sub(measure, text)


def _attack(attack: Value, units: Units) -> Value:
    assert isinstance(attack, Row)
    return Row({**attack.cells, "note": restated(str(attack.cells.get("note", "")), units)})


def _measured(amount: str, unit: Unit) -> str:
    scaled = _scaled(amount, unit)
    return f"{scaled} {unit.one or unit.many if scaled == '1' else unit.many}"


def _scaled(amount: str, unit: Unit) -> str:
    """Numbers are worked out, to the nearest whole one; dice keep their factor beside them."""
    scale = Fraction(unit.times, unit.per)
    if scale == 1:
        return amount
    if "d" in amount.lower():
        dice = f"({amount})" if re.search("[-+]", amount) else amount
        return f"{dice} × {show(scale)}"
    ends = [Fraction(end.replace(",", "")) * scale for end in re.split(" ?[-–] ?", amount)]
    return "–".join(str(max(1, int(end + Fraction(1, 2)))) for end in ends)
