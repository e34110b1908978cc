"""What the old books' stat lines have in common: brackets, dice and ranges."""

import re

from generator import limits
from generator.errors import UserError
from generator.inputs.foes.words import LABELS

_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys("’′‘´", "'") | dict.fromkeys("”″“", '"') | {"⁄": "/"}
)
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_DATE = re.compile(
    rf"\d{{4}}-\d\d-\d\d.*|\d\d?[-/.]\d\d?[-/.]\d{{4}}.*|\d\d?[-/. ]+{_MONTH}(?:[- ]\d+)?|{_MONTH}[- ]\d+|4\d{{4}}",
    re.I,
)
_MEASURE = re.compile(r"(?:\d*d)?\d+(?:x\d*(?:d\d+)?|hps?|hd|ft|m|st|nd|rd|th|pts?|dmg|[gsc]p|h)?|(?:x|dc)\d+", re.I)

DICE = r"(?:\d{1,9}-\d{1,9}(?!d)|(?:\d{1,9})?d\d{1,9})(?!\d)"
BONUS = r" ?[+-] ?\d{1,9}(?!\d|d\d|-\d|%)"
ROLL = rf"{DICE}(?:{BONUS})?"
POINTS = r" ?(?:hps?|h\.p\.?|hit ?points?|points?|pts?)(?![a-z])"
PER_ROUND = r"/ ?(?:round|rd|rnd|r|turn|day|level|hd|hit|touch)\b"


def plain(text: str) -> str:
    """Typesetters' dashes and quotes as a keyboard has them, letter for letter."""
    return text if text.isascii() else text.translate(_PLAIN)


def is_nothing(text: str) -> bool:
    bare = plain(text).strip(". ").lower()
    return not bare.strip("-?") or bare in LABELS["nothing"]


def without_rules(text: str) -> str:
    """A value that holds for several columns is printed between dashes: '– 2 claws –'."""
    return re.sub(r"^[-–—]+ (.+) [-–—]+$", r"\1", text)


def sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else text.rstrip(":") + "."


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def refuse_date(label: str, text: str) -> None:
    if _DATE.fullmatch(text):
        cause = f"the {label} '{text}' is a date, which is what a spreadsheet makes of 1-1, 1/2 or 2-8"
        raise UserError(cause, "format the column as Text and type the value again")


def garbled(text: str) -> str:
    """The first word that mixes letters and digits as no dice or measure does, such as 1s10, ld10 or 1O."""
    for word in re.findall(r"[A-Za-z0-9]+", text):
        if not (word.isalpha() or _MEASURE.fullmatch(word)):
            return str(word)
    return ""


def masked(text: str) -> str:
    """The text with all that lies inside brackets blanked out, letter for letter. A lone bracket hides nothing."""
    letters, opened = list(text), []
    for bracket in re.finditer(r"[()\[\]]", text):
        if bracket[0] in "([":
            opened.append(bracket.end())
        elif opened:
            start = opened.pop()
            letters[start : bracket.start()] = "\0" * (bracket.start() - start)
    return "".join(letters)


def brackets_pair(text: str) -> bool:
    return not re.search(r"[()\[\]]", re.sub(r"[(\[]\0*[)\]]", "", masked(text)))


def is_left_open(text: str) -> bool:
    return bool(re.search(r"[(\[][^)\]]{0,150}$", text[-150:]))


def split(text: str, separator: str) -> list[tuple[str, str]]:
    """The pieces between separators that lie outside brackets, each with the separator before it."""
    pieces, start, before = [], 0, ""
    for match in re.finditer(separator, masked(plain(text))):
        pieces.append((before, text[start : match.start()].strip()))
        start = match.end()
        before = match[0].strip().lower()
    return [*pieces, (before, text[start:].strip())]


def dice(text: str) -> tuple[int, int, int]:
    """The count, sides and bonus of what DICE matched."""
    first, second = re.split("[d-]", text.lower())
    if "d" in text.lower():
        count, sides, bonus = int(first or 1), int(second), 0
    else:
        count, sides, bonus = _range(int(first), int(second))
    if not (0 < count <= limits.DICE and 1 < sides <= limits.SIDES):
        raise UserError(f"'{text}' cannot be rolled", "write dice such as 2d6, or a range such as 2-12")
    return count, sides, bonus


def _range(low: int, high: int) -> tuple[int, int, int]:
    """Real dice with this lowest and highest roll: with no bonus if that can be, else the fewest."""
    fits = []
    for sides in (3, 4, 6, 8, 10, 12, 20):
        count, spare = divmod(high - low, sides - 1)
        if not spare and 0 < count <= max(low, 1):
            fits.append((count, sides))
    count, sides = min(fits, key=lambda fit: (fit[0] != low, fit[0]), default=(1, high - low + 1))
    return count, sides, low - count
