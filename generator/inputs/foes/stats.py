"""Hit dice, hit points and morale, from the book's words."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from generator.errors import UserError
from generator.inputs.foes.entry import Ledger
from generator.inputs.foes.notation import BONUS, DICE, POINTS, dice, garbled, is_nothing, plain
from generator.inputs.foes.words import WORDS, stems

_HIT_DIE = 8
_MOST_HD = 1_000
_LIKELY_HD = 40
_NUMBERS = r"\d{1,6}(?:(?:, ?| ?/ ?|,? and | )\d{1,6})*"


@dataclass(frozen=True)
class HitDice:
    dice: Fraction
    bonus: int = 0
    hp: int = 0
    varies: bool = False


def read_hit_dice(printed: str, ledger: Ledger, *, any_die: bool) -> tuple[HitDice, str]:
    """With any hit points that follow in brackets. Under `any_die`, a d4 is as much a hit die as a d8."""
    text = re.sub("[¼½¾⅛⅓]", lambda glyph: " " + unicodedata.normalize("NFKC", glyph[0]), printed)
    # Stars mark powers, and (+8) is a bonus to hit.
    text = re.sub(r"[*†‡]|\((?:ab )?\+\d+\)|\(\*+\)|\bhd\b|^['=]|\"", "", plain(text).lower())
    text = " ".join(text.split())
    found, end = _hit_dice(text, printed, any_die)
    rest = text[end:].strip()
    if not 0 < found.dice <= _MOST_HD or re.match(r"[\w.?]|/0", text[end:]) or rest == "-":
        raise _unreadable(printed)
    ledger.spend(printed)
    if found.dice > _LIKELY_HD or abs(found.bonus) > max(2 * int(found.dice), 10):
        ledger.doubt(f"the HD '{printed[:60]}' is not likely")
    stated = re.fullmatch(rf",? ?[(\[]?(?:({_NUMBERS}){POINTS}|hp:? ?({_NUMBERS})|(\d+)(?=\)))(?: each)?[)\]]?", rest)
    same_in_dice = re.fullmatch(rf"\(1d\d{POINTS}\)", rest) and found.dice < 1
    if stated and not found.varies and (not stated[3] or int(stated[3]) >= 2 * found.dice):
        return found, stated[1] or stated[2] or stated[3]
    if same_in_dice or not (rest or found.varies):
        return found, ""
    ledger.keep(f"Listed HD: {printed}")
    if garbled(rest) or re.match(r"\d|\+$", rest):
        ledger.doubt(f"the HD '{printed[:60]}' is taken as {found.dice}")
    elif found.varies or re.match(r"(?:to|or|[,/-]) ?\d", rest):
        ledger.note(f"of the HD '{printed[:60]}', the card has {found.dice}")
        return HitDice(found.dice, found.bonus, found.hp, varies=True), ""
    return found, ""


def _hit_dice(text: str, printed: str, any_die: bool) -> tuple[HitDice, int]:
    """What the text starts with, and where that ends."""
    if match := re.match(rf"(\d{{1,4}}){POINTS}", text):
        return HitDice(_dice_for(int(match[1])), hp=int(match[1])), match.end()
    if match := re.match(rf"({DICE})({BONUS})?({POINTS})|(\d{{0,4}}d\d{{1,4}})({BONUS})?", text):
        count, sides, bonus = dice(match[1] or match[4])
        bonus += int((match[2] or match[5] or "0").replace(" ", ""))
        most = count * sides + bonus
        if most < _HIT_DIE and not any_die:
            return HitDice(Fraction(most, _HIT_DIE)), match.end()
        if match[3] and bonus > 2 * count:  # a span of hit points, such as 45-75
            return HitDice(_dice_for((count + bonus + most) // 2), varies=True), match.end()
        return HitDice(Fraction(count), bonus), match.end()
    if match := re.match(r"(?:(\d{1,3}) )?(1|3(?= ?/ ?[48])) ?/ ?([2348])(?![\d/])", text):
        return HitDice(int(match[1] or 0) + Fraction(int(match[2]), int(match[3]))), match.end()
    if match := re.match(r"\d{0,3}(?:\.\d{1,3}|,(?:5|25)$)", text):
        return HitDice(Fraction(match[0].replace(",", "."))), match.end()
    match = re.match(rf"(\d{{1,4}})(?: ?\+ ?({DICE})| ?([+-]) ?(\d{{1,4}}))?(?:{POINTS})?", text)
    if not match:
        raise _unreadable(printed)
    whole = Fraction(match[1]) or Fraction(1, 2)  # level 0
    if match[2]:
        count, sides, bonus = dice(match[2])
        return HitDice(whole, bonus + count * (sides + 1) // 2, varies=True), match.end()
    if match[3] == "-" and int(match[4]) > whole:
        if whole == 1 and "*" not in printed:
            raise UserError(f"the HD '{printed[:60]}' may be dice or hit points", "add 'hp', or give one number")
        return HitDice(whole, varies=True), match.end()
    return HitDice(whole, int(match[3] + match[4]) if match[3] else 0), match.end()


def _dice_for(hp: int) -> Fraction:
    return Fraction(hp, _HIT_DIE) if hp < _HIT_DIE else Fraction(round(hp * 2 / (_HIT_DIE + 1)))


def _unreadable(printed: str) -> UserError:
    return UserError(f"the HD '{printed[:60]}' cannot be read", "write it as 3, 3+1, 1-1, 1/2 or 1d4 hp")


def read_hit_points(printed: str, hit_dice: HitDice, ledger: Ledger) -> list[int]:
    """One total, or one for each of a band."""
    ledger.spend(printed)
    if is_nothing(printed):
        return []
    text = re.sub(r"(\d+) ?[x×] ?(\d{1,2})\b", lambda same: ", ".join([same[1]] * int(same[2])), printed)  # '5x2'
    stated = re.fullmatch(rf"(?:\d*d\d+(?:{BONUS})? \()?({_NUMBERS})\)?(?:{POINTS})?(?: each| ea\.?)?", text, re.I)
    if not stated:
        ledger.keep(f"Listed hp: {printed}")
        if garbled(printed):
            ledger.doubt(f"the hit points '{printed[:60]}' cannot be read", "write a number")
        return []
    totals = [int(number) for number in re.findall(r"\d+", stated[1])]
    if hit_dice.varies and len(totals) > 1:
        ledger.keep(f"Listed hp: {printed}")
        del totals[1:]
    most = 12 * max(int(hit_dice.dice), 1) + hit_dice.bonus + 4
    if max(totals) > most or min(totals) < hit_dice.dice // 2:
        ledger.doubt(f"{printed[:60]} hit points are not likely for {hit_dice.dice} HD")
    return totals


def read_morale(printed: str, ledger: Ledger) -> int:
    """On the scale of 2 to 12, or 0."""
    ledger.spend(printed)
    if is_nothing(printed):
        return 0
    if printed.isdecimal() and 2 <= int(printed) <= 12:
        return int(printed)
    ledger.keep(f"Listed morale: {printed}")
    match = re.search(r"(?<![-+\d])(\d{1,3})(?!\d) ?(%|-\d+)?", plain(printed))
    score = int(match[1]) if match else 0
    is_on_no_scale = score == 1 or (score > 20 and score % 5) or score > 100
    if garbled(printed) or (printed.isdecimal() and is_on_no_scale):
        ledger.doubt(f"the morale '{printed[:60]}' cannot be read, so it has none", "write a number from 2 to 12")
        return 0
    named = next((WORDS["morale"][word] for word in stems(printed)[:1] if word in WORDS["morale"]), 0)
    if not match or not score:
        return int(named)
    # Later books rate it out of 20, as in 'Steady (11-12)', or in hundredths.
    if match[2] == "%" or score > 20:
        scale = 100
    elif named or score > 12 or (match[2] and "(" in printed):
        scale = 20
    else:
        scale = 12
    return min(max(round(score * 12 / scale), 2), 12)
