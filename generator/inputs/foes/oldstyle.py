"""An old-style foe's stats, from text to the values that a game's conversion takes."""

import re
from typing import Any

from generator.errors import Problem, UserError
from generator.inputs.foes.armour import Scale, read_armour, style_of
from generator.inputs.foes.attacks import read_attacks
from generator.inputs.foes.entry import FoeEntry, Ledger, Stat
from generator.inputs.foes.moves import read_moves
from generator.inputs.foes.notation import DICE, capital, garbled, is_nothing, refuse_date, sentence, without_rules
from generator.inputs.foes.stats import read_hit_dice, read_hit_points, read_morale
from generator.inputs.foes.strays import with_strays_placed
from generator.inputs.foes.words import CALLED, LEFT_OFF, WORDS, mentions, stems
from generator.inputs.sheets import tidy, whole

_STAT_LENGTH = 500
_CLASS_LEVEL = re.compile(rf"(?:^|; |\()(?:{'|'.join(WORDS['classes'])}) ?(\d{{1,2}})(?=$|[;)/])")
_MAY_BECOME_DATES = ("hd", "ac", "aac", "attacks", "damage", "appearing")


def old_style(entry: FoeEntry, scale: Scale, notices: list[Problem]) -> dict[str, Any]:
    """The values of `old`. Only the lack of a name or of usable HD is an error."""
    ledger = Ledger(entry)
    for cause, remedy in entry.doubts:
        ledger.doubt(cause, remedy)
    given, specials, texts = _sorted(with_strays_placed(entry.stats, ledger), ledger)
    if "level" in given and "hd" in given:
        texts.append(f"Level: {given['level']}")
    if not entry.name:
        raise UserError("there is no name", "add it before the stats, or on a line above them")
    if not {"hd", "level"} & given.keys():
        given["level"] = _class_level([entry.name, *specials], ledger)

    style = style_of(entry)
    printed = given.get("hd") or given["level"]
    hit_dice, in_brackets = read_hit_dice(printed, ledger, any_die=style == "DCC")
    hps = read_hit_points(given.get("hp") or in_brackets, hit_dice, ledger)
    ac, ascends = read_armour(given, style, scale, ledger)
    if not {"attacks", "damage"} & given.keys():
        tell = ledger.doubt if re.search(DICE, " ".join([*specials, *texts])) else ledger.note
        tell("no attacks are given, so it has none")
    attacks = read_attacks(given, ledger, bonus_to_hit=style in ("DCC", "Shadowdark"), sizes_vary=hit_dice.varies)
    move, appearing = (_unless_nothing(given.get(stat, ""), ledger) for stat in ("move", "appearing"))
    moves = read_moves(move, ledger, by_the_round=ascends and style != "Lamentations")
    if garbled(appearing):
        ledger.doubt(f"the number appearing '{appearing[:60]}' cannot be read", "write dice such as 1d6")
    values = {
        "name": entry.name,
        "hd": int(hit_dice.dice) if hit_dice.dice.denominator == 1 else hit_dice.dice,
        "bonus": hit_dice.bonus,
        "hp": hps[0] if hps else hit_dice.hp,
        "hps": hps if len(hps) > 1 else [],
        "ac": ac,
        "attacks": attacks,
        "move": move,
        "speed": moves.speed,
        "moves": [{"name": name, "speed": speed} for name, speed in moves.ways] if moves.is_whole else [],
        "morale": read_morale(given.get("morale", ""), ledger),
        "appearing": appearing,
        "kind": given.get("kind", ""),
        "image": given.get("image", ""),
    }
    _audit(entry, values, [*specials, *texts], ledger)
    notices += ledger.notices
    return values | {"special": " ".join(sentence(capital(text)) for text in [*specials, *ledger.kept, *texts])}


def _class_level(texts: list[str], ledger: Ledger) -> str:
    """An adventure gives its people a class and level, such as 'F2', in place of HD."""
    found = _CLASS_LEVEL.search("; ".join(texts))
    if not found:
        raise UserError("there is no HD", "add it")
    ledger.note(f"its level, {found[1]}, is taken as its HD")
    return found[1]


def _is_loot(treasure: str) -> bool:
    """Whether it says what is found, and is no letter to look up in the book."""
    words = stems(re.sub(r"\b[A-Z]+\b", "", treasure))
    is_coins = bool(re.match(r"[\dd,]+ ?[gscep]p\b", treasure))
    return is_coins or any(len(word) > 3 and word not in WORDS["treasure"] for word in words)


def _unless_nothing(text: str, ledger: Ledger) -> str:
    ledger.spend(text)
    return "" if is_nothing(text) and text.lower() not in WORDS["paces"] else text


def _sorted(stats: list[Stat], ledger: Ledger) -> tuple[dict[str, str], list[str], list[str]]:
    """The stats by their meanings, the specials, and the other texts that the card keeps."""
    given: dict[str, str] = {}
    specials, texts = [], []
    for stat in stats:
        text = without_rules(tidy(stat.text))
        ledger.spend(stat.label)
        if stat.meaning in ("dropped", "name") or not text or (stat.meaning not in CALLED and is_nothing(text)):
            ledger.spend(text)
        elif stat.meaning == "special":
            is_pointer = stat.label and text.lower().startswith("see ")  # which says nothing without its label
            specials.append(f"{stat.label.capitalize()}: {text}" if is_pointer and len(stat.label) > 7 else text)
        elif (stat.meaning == "treasure" and _is_loot(text)) or (
            stat.meaning == "alignment" and mentions(text, "telling")
        ):
            texts.append(f"{stat.meaning}: {text}")
        elif stat.meaning in LEFT_OFF:
            ledger.spend(text)
            ledger.entry.left_off[stat.meaning] = stat.label
        elif stat.meaning not in CALLED or stat.meaning in given:
            label = stat.label.capitalize() if stat.label.isupper() and len(stat.label) > 3 else stat.label
            texts.append(f"{label}: {text}" if label else text)
            if stat.meaning in given and given[stat.meaning] != text and ledger.entry.block:
                ledger.doubt(f"'{stat.label}' is given twice, and the first is taken")
        elif len(text) > _STAT_LENGTH and stat.meaning == "hd":
            raise UserError(f"the HD is longer than the limit of {_STAT_LENGTH} characters", "shorten it")
        elif len(text) > _STAT_LENGTH:
            ledger.doubt(
                f"its {CALLED[stat.meaning]} is past the limit of {_STAT_LENGTH} characters, and stays as text"
            )
            texts.append(f"{stat.label}: {text}")
        else:
            given[stat.meaning] = whole(text)
            ledger.spend(text.removeprefix(whole(text)))
            if stat.meaning in _MAY_BECOME_DATES:
                refuse_date(CALLED[stat.meaning], text)
    return given, specials, texts


def _audit(entry: FoeEntry, values: dict[str, Any], texts: list[str], ledger: Ledger) -> None:
    """Whatever no reader has accounted for goes on the card, with a doubt."""
    card = [*texts, *ledger.kept, *(value for value in values.values() if isinstance(value, str))]
    card += [part for attack in values["attacks"] for part in attack.values()]
    for text in [*(stat.text for stat in entry.stats), entry.block]:
        if left := ledger.left_over(text, card):
            words = " ".join(left) if text is entry.block else tidy(text)
            ledger.doubt(f"'{' '.join(left)[:60]}' was not understood, so the card has the book's words")
            ledger.keep(f"Also listed: {words}")
            ledger.spend(text)
