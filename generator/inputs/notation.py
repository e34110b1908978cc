"""What the old books' stat lines have in common: labels, brackets, dice and ranges."""

import re
from functools import lru_cache

from generator import limits
from generator.errors import UserError
from generator.inputs.sheets import key

# Each stat's spellings, as a label in a stat block or as the heading of a column.
SPELLINGS = {
    "hd": "hd|hit dice|hit die",
    "hp": "hp|hit points|hit pts",
    "ac": "ac|armou?r class",
    "aac": "aac|ascending ac|asc ac|ascending armou?r class",
    "attacks": "(?:(?:no|num|number) (?:of )?|# (?:of )?)?(?:attacks?|atks?|atts?)|# ats?|at",
    "damage": "(?:damage|dmg|dam)(?: / att(?:ack)?s?| per attack)?|dg|d",
    "move": "move|movement(?: rate)?|mv|speed",
    "morale": "morale|ml|mor",
    "appearing": "(?:(?:no|num|number) |# )?appearing|(?:no|number|#) (?:app|enc|encountered)|na",
    "special": "special(?: (?:abilit(?:y|ies)|attacks?|defen[cs]es?|qualities))?|specials|abilities|sa|sd|sp|notes?",
    "alignment": "alignment|align|al",
    "treasure": "treasure(?: type)?|tt|hoard(?: class)?|hc",
    "unused": "saves?(?: as)?|saving throws?|sv|st|thac0|thaco|cl / xp|challenge level(?: / xp)?|cl|xp(?: value)?|exp",
}
_COLUMNS_ONLY = {
    "name": "names?|(?:monster|creature|foe|enemy|beast|npc)s?(?:name)?",
    "ac": "armou?r|dac|descendingac|acdescending|acdesc|acaac",
    "aac": "acascending|acasc",
    "kind": "kind|type|(?:monster|creature)type",
    "image": "image|picture",
    "special": "description",
    "unused": "attackbonus|ab|tohit",
}
_HEADINGS = [
    (stat, re.compile(re.sub("[ #/]", "", pattern))) for stat, pattern in [*SPELLINGS.items(), *_COLUMNS_ONLY.items()]
]
_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys("’′‘´", "'") | dict.fromkeys("”″“", '"') | {"⁄": "/"}
)
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_DATE = re.compile(
    rf"\d{{4}}-\d\d-\d\d.*|\d\d?[-/.]\d\d?[-/.]\d{{4}}.*|\d\d?[-/. ]+{_MONTH}(?:[- ]\d+)?|{_MONTH}[- ]\d+|4\d{{4}}",
    re.I,
)
_NOTHING = re.compile(r"none|nil|n/?a|no|[-?]*", re.I)

DICE = r"(?:\d{1,9}-\d{1,9}(?!d)|(?:\d{1,9} ?)?d\d{1,9})(?!\d)"
BONUS = r" ?[+-] ?\d{1,9}(?!\d|d\d|-\d|%| ?levels?\b)"


@lru_cache(maxsize=1024)
def stat_of(heading: str) -> str:
    """The stat that a label or heading names, or else an empty text."""
    for word in (key(heading[:100]), key(re.split(r"[(\[]", heading[:100])[0])):
        for stat, pattern in _HEADINGS:
            if pattern.fullmatch(word):
                return stat
    return ""


def plain(text: str) -> str:
    """Typesetters' dashes and quotes as a keyboard has them, letter for letter."""
    return text if text.isascii() else text.translate(_PLAIN)


def is_nothing(text: str) -> bool:
    return bool(_NOTHING.fullmatch(plain(text).strip(". ")))


def sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else text + "."


def refuse_date(label: str, text: str) -> None:
    if _DATE.fullmatch(text):
        cause = f"the {label} '{text}' is a date, which is what a spreadsheet makes of 1-1, 1/2 or 2-8"
        raise UserError(cause, "format the column as Text and type the value again")


def masked(text: str) -> str:
    """The text with all that lies inside brackets blanked out, letter for letter."""
    depth, parts = 0, []
    for part in re.split(r"([()\[\]])", text):
        depth -= part in (")", "]") and depth > 0
        parts.append("\0" * len(part) if depth else part)
        depth += part in ("(", "[")
    return "".join(parts)


def split(text: str, separator: str) -> list[tuple[str, str]]:
    """The pieces between separators that lie outside brackets, each with the separator before it."""
    pieces, start, before = [], 0, ""
    for match in re.finditer(separator, masked(text), re.I):
        pieces.append((before, text[start : match.start()].strip()))
        start, before = match.end(), match[0].strip().lower()
    return [*pieces, (before, text[start:].strip())]


def dice(text: str) -> tuple[int, int, int]:
    """The count, sides and bonus of what DICE matched."""
    first, second = re.split("[d-]", text.lower().replace(" ", ""))
    count, sides, bonus = (int(first or 1), int(second), 0) if "d" in text.lower() else _range(int(first), int(second))
    if not (0 < count <= limits.DICE and 1 < sides <= limits.SIDES):
        raise UserError(f"'{text}' cannot be rolled", "write dice such as 2d6, or a range such as 2-12")
    return count, sides, bonus


def _range(low: int, high: int) -> tuple[int, int, int]:
    """Real dice with this lowest and highest roll: with no bonus if that can be, else the fewest."""
    fits = [((high - low) // (n - 1), n) for n in (3, 4, 6, 8, 10, 12, 20) if (high - low) % (n - 1) == 0]
    fits = [(count, sides) for count, sides in fits if 0 < count <= max(low, 1)]
    count, sides = min(fits, key=lambda fit: (fit[0] != low, fit[0]), default=(1, high - low + 1))
    return count, sides, low - count
