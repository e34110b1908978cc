"""An old-style foe's stats, from text to the numbers that a game's conversion takes."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from generator.errors import UserError
from generator.inputs.attacks import read_attacks
from generator.inputs.notation import BONUS, DICE, dice, is_nothing, plain, refuse_date, sentence, stat_of
from generator.inputs.sheets import whole

_HIT_DIE = 8
_MOST_HD = 1_000
_STAT_LENGTH = 500
_LABELS = {
    "hd": "HD",
    "ac": "AC",
    "aac": "AC",
    "attacks": "attacks",
    "damage": "damage",
    "appearing": "number appearing",
}
_TEXTS = ("alignment", "treasure", "special", "")
_POINTS = r" ?(?:hps?|hit ?points?|points?|pts?)\b"
_MODE = r"(?:fl[yi]|fl\b|sw[ia]m|sw\b|burrow|br\b|climb|glid|leap|hop|jump|web|tunnel|dig|water|air)[a-z]*+"
_SPEED = re.compile(
    rf"(?P<mode>{_MODE}[ :.]*)?(?P<open>\()?(?P<far>\d{{1,4}}) ?(?P<unit>''|\"|'|ft\b|feet|m\b)?"
    rf"(?:\.? ?[(/](?P<near>\d{{1,4}}) ?(?:'|ft\.?|m)?(?![\d\"]| ?{_MODE}\))\)?)?(?P<after> ?\(?{_MODE}(?![ :.]*\d))?",
    re.I,
)


def old_style(stats: Iterable[tuple[str, str]], ascending_ac: bool) -> dict[str, Any]:
    """The typed values of one foe, from its (label, text) pairs."""
    given: dict[str, str] = {}
    special, kept = [], []
    for label, text in stats:
        stat = stat_of(label)
        if not text or stat == "unused" or (stat in _TEXTS and is_nothing(text)):
            continue
        if stat == "special" or not label:
            special.append(text)
        elif stat in _TEXTS or stat in given:
            kept.append(f"{stat.capitalize() if stat in _TEXTS[:2] else label}: {text}")
        elif len(text) > _STAT_LENGTH:
            raise UserError(f"the {label} is longer than the limit of {_STAT_LENGTH} characters", "shorten it")
        else:
            given[stat] = text if stat == "name" else whole(text)
            if stat in _LABELS:
                refuse_date(_LABELS[stat], text)
    for label, found in (("name", {"name"}), ("HD", {"hd"}), ("AC", {"ac", "aac"})):
        if not found & given.keys():
            raise UserError(f"there is no {label}", "add it")

    listed: list[str] = []
    hd, bonus, hp = _hit_dice(given["hd"], listed)
    if total := re.fullmatch(rf"(\d{{1,6}})(?:{_POINTS})?(?: each| ea)?", given.get("hp", ""), re.I):
        hp = int(total[1])
    elif not is_nothing(given.get("hp", "")):
        listed.append(f"Listed hp: {given['hp']}")
    only_ascending = "aac" in given and ("ac" not in given or is_nothing(given["ac"]))
    ac, ascends = _armour(
        given["aac" if only_ascending else "ac"], only_ascending or (ascending_ac and "aac" not in given), listed
    )
    attacks, routines = read_attacks(given.get("attacks", ""), given.get("damage", ""))
    morale = _morale(given.get("morale", ""), listed)
    texts = [*special, *routines, *listed, *kept]
    move, appearing = ("" if is_nothing(text := given.get(stat, "")) else text for stat in ("move", "appearing"))
    return {
        "name": given["name"],
        "hd": hd,
        "bonus": bonus,
        "hp": hp,
        "ac": ac,
        "attacks": attacks,
        "move": move,
        "speed": _speed(move, ascends),
        "morale": morale,
        "appearing": appearing,
        "special": " ".join(sentence(text[0].upper() + text[1:]) for text in texts),
        "kind": given.get("kind", ""),
        "image": given.get("image", ""),
    }


def _hit_dice(printed: str, listed: list[str]) -> tuple[int | Fraction, int, int]:
    """Hit dice, the bonus to their roll, and a fixed total of hit points or else 0."""
    text = re.sub("[¼½¾⅛⅓]", lambda glyph: " " + unicodedata.normalize("NFKC", glyph[0]), printed)
    text = re.sub(r"[*†]|\(\+\d+\)|\bhd\b|^['=]|\"", "", plain(text).lower())  # marks of powers; the attack bonus
    text = " ".join(text.split())
    unreadable = UserError(f"the HD '{printed[:60]}' cannot be read", "write it as 3, 3+1, 1-1, 1/2 or 1d4 hp")
    hd, bonus, hp, varies = Fraction(), 0, 0, False
    if match := re.match(rf"(\d{{1,4}}){_POINTS}", text):
        hp = int(match[1])
        hd = Fraction(hp, _HIT_DIE) if hp < _HIT_DIE else Fraction(round(hp * 2 / (_HIT_DIE + 1)))
    elif match := re.match(
        rf"(?:({DICE})(?=(?:{BONUS})?{_POINTS})|(\d{{0,4}}d\d{{1,4}}))({BONUS})?(?:{_POINTS})?", text
    ):
        count, sides, bonus = dice(match[1] or match[2])
        bonus += int((match[3] or "0").replace(" ", ""))
        hd = Fraction(count)
        if count * sides + bonus < _HIT_DIE:
            hd, bonus = Fraction(count * sides + bonus, _HIT_DIE), 0
    elif match := re.match(r"(?:(\d{1,3}) )?([13]) ?/ ?([2348])(?![\d/])", text):
        hd = int(match[1] or 0) + Fraction(int(match[2]), int(match[3]))
    elif match := re.match(r"\d{0,3}(?:\.\d{1,3}|,(?:5|25)$)", text):
        hd = Fraction(match[0].replace(",", "."))
    elif match := re.match(rf"(\d{{1,4}})(?: ?\+ ?({DICE})| ?([+-]) ?(\d{{1,4}}))?(?:{_POINTS})?", text):
        hd = Fraction(match[1])
        if match[2]:
            count, sides, bonus = dice(match[2])
            bonus, varies = bonus + count * (sides + 1) // 2, True
        elif match[3] == "-" and int(match[4]) > hd:
            if hd == 1:
                raise UserError(f"the HD '{printed[:60]}' may be dice or hit points", "add 'hp', or give one number")
            varies = True
        elif match[3]:
            bonus = int(match[3] + match[4])
    rest = text[match.end() :].strip() if match else ""
    if not match or not 0 < hd <= _MOST_HD or re.match(r"[\w.+?-]|/0", text[match.end() :]) or rest in ("+", "-"):
        raise unreadable
    if total := re.fullmatch(rf"[(\[]?(?:(\d{{1,6}}){_POINTS}|hp:? ?(\d{{1,6}}))(?: each)?[)\]]?", rest.lstrip(", ")):
        hp, rest = int(total[1] or total[2]), ""
    if rest or varies:
        listed.append(f"Listed HD: {printed}")
    return int(hd) if hd.denominator == 1 else hd, bonus, hp


def _armour(printed: str, ascending: bool, listed: list[str]) -> tuple[int, bool]:
    """Descending AC, and whether the book gives ascending AC alone."""
    text = re.sub(r"(?<=[-+]) |^'|\*", "", plain(printed))
    match = re.match(
        r"(\[)?([-+]?\d{1,2})(?!\w|[.,]\d|-(?! ?[a-z]))(?(1)\]|(?: ?([\[(/]) ?(-?\d{1,2})(?!\d) ?[\])]?)?)", text
    )
    if not match:
        raise UserError(f"the AC '{printed[:60]}' cannot be read", "write it as 5, or as 5 [14]")
    first, second = int(match[2]), int(match[4] or 0)
    # A bracketed number is the same armour on the other scale only if the two add up.
    paired = bool(match[4]) and first + second in (19, 20) and (match[3] == "[" or abs(first - second) > 2)
    if text[match.end() :].strip() or (match[4] and not paired):
        listed.append(f"Listed AC: {printed}")
    if paired:
        return (first if first <= 10 else second), False
    if match[1] or (ascending and match[3] != "["):
        return 19 - first, True
    if first > 10:
        cause = f"the AC {first} is above 10, so it is not an old descending AC"
        raise UserError(cause, "if this book's AC rises with better armour, add --ascending-ac")
    return first, False


def _morale(printed: str, listed: list[str]) -> int:
    if is_nothing(printed):
        return 0
    match = re.search(r"(?<![-+\d])(\d{1,3}) ?(%|-\d+\))?", plain(printed))
    score = int(match[1]) if match else 0
    if not (match and match[0] == printed and 2 <= score <= 12 and not match[2]):
        listed.append(f"Listed morale: {printed}")
    if not match or not score:
        return 0
    # Later books rate it out of 20, as in 'Steady (11-12)', or in hundredths.
    scale = 100 if match[2] == "%" or score > 20 else 20 if match[2] or score > 12 else 12
    return min(max(round(score * 12 / scale), 2), 12)


def _speed(move: str, by_the_round: bool) -> int:
    """In old inches. Books with ascending AC alone count feet a round (40' is 12); others feet a turn (120' is 12)."""
    speeds = []
    for match in _SPEED.finditer(plain(move)):
        far, unit = int(match["far"]), (match["unit"] or "").lower()
        both = far == 3 * int(match["near"] or -1) and unit not in ('"', "''") and (far >= 30 or bool(unit))
        if unit == "m":
            inches = far / 3 if both or far > 18 else far
        elif unit in ('"', "''") or not (unit or both or far > 48):
            inches = far
        elif both and not (by_the_round and far == 30):
            inches = far / 10
        else:
            inches = far * 0.3 if (by_the_round and (unit or far < 90)) or match["open"] or far < 60 else far / 10
        speeds.append((not (match["mode"] or match["after"]), max(round(inches), 1) if far else 0))
        if match["near"] and not far:
            speeds.append((False, int(match["near"])))
    ground = next((speed for on_foot, speed in speeds if on_foot), 0)
    return ground or max((speed for _, speed in speeds), default=0)
