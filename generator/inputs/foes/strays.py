"""Words of a stat block that follow no known label: a mistyped stat, unlabelled attacks, or a special."""

import re
from dataclasses import replace
from difflib import SequenceMatcher

from generator.inputs.foes.entry import LOOSE, Ledger, Stat
from generator.inputs.foes.moves import MODES
from generator.inputs.foes.notation import DICE, plain
from generator.inputs.foes.words import CALLED, LABELS, WORDS, mentions
from generator.inputs.sheets import key, tidy

_MAY_BE_MISTYPED = ("hd", "ac", "level", "move", "morale", "hp", "damage", "attacks", "appearing", "actions")
_LIKE_A_STAT = re.compile(r"(#?[A-Z][A-Za-z.]*(?: [A-Za-z]+){0,2}):? ([-+]?[\d½].*|(?<=\b[A-Z]{2} ).*)")
_ALIKE = 0.8


def with_strays_placed(stats: list[Stat], ledger: Ledger) -> list[Stat]:
    present = {stat.meaning for stat in stats}
    if present & {"hd", "level"}:
        present |= {"hd", "level"}
    placed: list[Stat] = []
    attacks = []
    for stat in stats:
        text = tidy(stat.text)
        stray = _as_labelled(stat) if ledger.entry.block else None
        move = next((at for at, each in enumerate(placed) if each.meaning == "move"), None)
        if stray and move is not None and stray.label.lower() in MODES and stray.text[:1].isdigit():
            placed[move] = replace(placed[move], text=f"{placed[move].text}, {stray.label} {stray.text}")
        elif stat.meaning == LOOSE and "move" not in present and (way := _way_to_move(text)):
            placed.append(Stat("", "move", way))
            present.add("move")
            if rest := text.removeprefix(way).strip(", "):
                placed.append(Stat("", "special", rest))
        elif stray and (meaning := _mistyped(stray.label, present)):
            ledger.doubt(f"'{stray.label} {stray.text[:40]}' is taken for its {CALLED[meaning]}", "mend the label")
            placed.append(replace(stray, meaning=meaning))
            present.add(meaning)
        elif stat.meaning != LOOSE:
            placed.append(stat)
        elif text.lower() == "each":  # after '3hp'
            ledger.spend(text)
        elif not present & {"ac", "aac"} and text.lower() in WORDS["armour"]:
            placed.append(Stat("", "ac", text))
        elif not present & {"attacks", "damage"} and _is_attack(text):
            attacks.append(text.rstrip("."))
        else:
            if stray and len(text.split()) <= 3 and stray.label not in WORDS["classes"]:
                ledger.doubt(f"'{text[:60]}' is no stat that is known, and stays as text", "mend its label")
            placed.append(replace(stat, meaning="special"))
    return [*placed, Stat("", "attacks", ", ".join(attacks))] if attacks else placed


def _as_labelled(stat: Stat) -> Stat | None:
    if not stat.meaning:
        return replace(stat, text=tidy(stat.text))
    found = _LIKE_A_STAT.fullmatch(plain(tidy(stat.text))) if stat.meaning == LOOSE else None
    return Stat(found[1], "", found[2]) if found else None


def _way_to_move(text: str) -> str:
    """A move with no label, such as "fly 150'", if the text starts with one."""
    found = re.match(r"([A-Za-z]+) \d[^,]*", text)
    return found[0] if found and found[1].lower() in MODES and len(found[1]) > 2 else ""


def _is_attack(text: str) -> bool:
    if re.match(r"[A-Z]{2,3} ", text):
        return False
    words = len(text.split())
    return (words <= 16 and bool(re.search(rf"\b{DICE}", plain(text)))) or (words <= 3 and mentions(text, "weapons"))


def _mistyped(label: str, present: set[str]) -> str:
    """The one missing stat whose label is a slip away. HD and AC, which every foe has, are the likeliest."""
    near = []
    for meaning in _MAY_BE_MISTYPED:
        if meaning not in present and any(_is_slip(key(label), key(known)) for known in LABELS["labels"][meaning]):
            near.append(meaning)
    likeliest = [meaning for meaning in near if meaning != "actions"] or near
    likeliest = [meaning for meaning in likeliest if meaning in ("hd", "ac")] or likeliest
    return likeliest[0] if len(likeliest) == 1 else ""


def _is_slip(typed: str, known: str) -> bool:
    if len(typed) == len(known):
        wrong = sum(a != b for a, b in zip(typed, known, strict=True))
        if wrong == 1 or (wrong == 2 and sorted(typed) == sorted(known)):
            return True
    return len(known) > 4 and SequenceMatcher(None, typed, known).ratio() >= _ALIKE
