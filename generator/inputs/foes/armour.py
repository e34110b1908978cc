"""Armour class: which way a book counts it, and each foe's on the descending scale."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from generator.errors import Place, Problem, doubt, note
from generator.inputs.foes.entry import FoeEntry, Ledger
from generator.inputs.foes.notation import garbled, is_nothing, plain
from generator.inputs.foes.words import LABELS, WORDS, stems
from generator.inputs.sheets import key
from generator.wording import Wording

WORST = 9
_BOTH_SCALES = 19  # an AC and its ascending twin add up to this
_BEST = -10
_UNARMOURED = ("unarmored", "unarmoured")  # which Lamentations writes with no label
_AC = re.compile(
    r"(?P<open>\[)?(?P<first>[-+]?\d{1,2})(?!\w|[.,]\d|-(?! ?[a-z]))"
    r"(?(open)\]|(?: ?(?P<sign>[\[(/]) ?(?:AAC )?(?P<second>-?\d{1,2})(?!\d) ?[\])]?)?)"
)


@dataclass(frozen=True)
class Scale:
    """How a file counts an AC that is given as one number."""

    ascends: bool = False
    is_sure: bool = False  # the user or the book's labels say so


def style_of(entry: FoeEntry) -> str:
    """The name of the style that the entry's labels show, if they show one with ascending AC."""
    labels = {key(stat.label) for stat in entry.stats}
    for style, marks in LABELS["styles"].items():
        if labels.issuperset(marks):
            return str(style)
    if entry.text_of("level") and re.search(r"\b(?:near|close)\b", entry.text_of("move"), re.I):
        return "Shadowdark"
    number = _lone_number(entry)
    has_armour = labels & {"armor", "armour"} or any(key(stat.text) in _UNARMOURED for stat in entry.stats)
    if entry.block and has_armour and (number is None or number >= 12):
        return "Lamentations"
    is_basic = "saveas" in labels or labels >= {"at", "dam", "sv"} or labels >= {"noofattacks", "damage"}
    return "Basic Fantasy" if is_basic and number is not None and number > 10 and "frequency" not in labels else ""


def scale_of(entries: Sequence[FoeEntry], ascending_ac: bool, place: Place, notices: list[Problem]) -> Scale:
    """No descending AC is above 10, and few ascending ones are below it."""
    if any(style_of(entry) == "Lamentations" and _lone_number(entry) for entry in entries):
        cause = "'Armor' is taken to be 12 when unarmoured, as in Lamentations, and not 10"
        notices.append(note(cause, "write 'AAC' for armour that starts at 10", place, kind="armour"))
    if ascending_ac:
        return Scale(ascends=True, is_sure=True)
    numbered = [(entry, number) for entry in entries if (number := _lone_number(entry)) is not None]
    high = [entry for entry, number in numbered if number > 10]
    low = [entry for entry, number in numbered if number < 10 and not style_of(entry)]
    if len(high) <= len(low):
        return Scale()
    if all(map(style_of, high)) or len(high) >= 5 * (len(low) + 1):
        notices.append(note("its AC rises with better armour, and is read so", "", place, kind="armour"))
    elif not low:
        remedy = Wording("{ascending_ac} says that this is right")
        cause = f"{high[0].name[:60]} has an AC above 10, so AC is taken to rise with better armour"
        notices.append(doubt(cause, remedy, high[0].place, kind="armour", subject=high[0].name))
    else:
        return Scale()
    return Scale(ascends=True)


def _lone_number(entry: FoeEntry) -> int | None:
    match = _AC.match(_bare(entry.text_of("ac")))
    if not match or match["open"] or _is_pair(match) or entry.text_of("aac"):
        return None
    return int(match["first"])


def _bare(printed: str) -> str:
    return re.sub(r"(?<=[-+]) (?=\d)|^'|[*†‡]", "", plain(printed)).strip()


def _is_pair(match: re.Match[str]) -> bool:
    """A bracketed number is the same armour on the other scale only if the two add up."""
    if not match["second"]:
        return False
    first, second = int(match["first"]), int(match["second"])
    return first + second in (19, 20) and (match["sign"] == "[" or abs(first - second) > 2)


def read_armour(given: dict[str, str], style: str, scale: Scale, ledger: Ledger) -> tuple[int, bool]:
    """Descending AC, and whether the book gives ascending AC alone."""
    printed = given.get("ac", "")
    if "aac" in given and is_nothing(printed):
        printed, scale = given["aac"], Scale(ascends=True, is_sure=True)
    elif "aac" in given:
        scale = Scale()
    elif style:
        scale = Scale(ascends=True, is_sure=True)
    ledger.spend(given.get("ac", ""), given.get("aac", ""))
    text = _bare(printed)
    match = _AC.match(text) or _after_a_word(text)
    if not match:
        return _in_words(printed, ledger), scale.ascends
    if match.start() or text[match.end() :].strip() or (match["second"] and not _is_pair(match)):
        ledger.keep(f"Listed AC: {printed}")
    first = int(match["first"])
    if _is_pair(match):
        return (first if first <= 10 else int(match["second"])), False
    if match["sign"] == "[" or garbled(text):
        ledger.doubt(f"the numbers in the AC '{printed[:60]}' do not agree, so the first is taken")
        scale = Scale(ascends=first > 10, is_sure=True)
    ascends = bool(match["open"]) or _ascends(first, scale, ledger)
    ac = _BOTH_SCALES - first if ascends else first
    if ascends and style == "Lamentations":
        ac += 2
    if not _BEST <= ac <= 14:
        ledger.keep(f"Listed AC: {printed}")
        ledger.doubt(f"the AC '{printed[:60]}' is not likely")
    return ac, ascends


def _after_a_word(text: str) -> re.Match[str] | None:
    """As in 'Overall 2, underside 4'."""
    word = re.match(r"[A-Za-z]{3,}:? \(?", text)
    return _AC.match(text, word.end()) if word and word[0].strip(": (").lower() not in WORDS["armour"] else None


def _ascends(number: int, scale: Scale, ledger: Ledger) -> bool:
    if scale.is_sure or (scale.ascends and number >= 10) or (not scale.ascends and number <= 10):
        return scale.ascends
    if number > 10:
        cause = f"the AC {number} is above 10, so it is taken to rise with better armour"
        ledger.doubt(cause, Wording("if all of this book's do, add {ascending_ac}"))
        return True
    cause = f"the AC {number} is below 10, so unlike the others it is taken to fall with better armour"
    ledger.doubt(cause, Wording("if it rises, add {ascending_ac}"))
    return False


def _in_words(printed: str, ledger: Ledger) -> int:
    words = stems(printed)
    worn = [int(WORDS["armour"][word]) for word in words if word in WORDS["armour"]]
    if not printed:
        ledger.doubt("there is no AC, so it has the worst", "add it")
        ledger.keep("No AC is listed")
        return WORST
    if not worn and "shield" not in words:
        ledger.doubt(f"the AC '{printed[:60]}' is no number, so it has the worst and the book's words")
        ledger.keep(f"Listed AC: {printed}")
        return WORST
    if set(words) - {*WORDS["armour"], "as", "and", "with", "shield", "armor", "armour"} or re.search(r"\d", printed):
        ledger.keep(f"Listed AC: {printed}")
    ac = worn[0] if worn else WORST
    if better := re.search(r"\+ ?(\d)\b", printed):
        ac -= int(better[1])
    return ac - 1 if "shield" in words else ac
