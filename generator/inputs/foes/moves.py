"""A foe's ways of moving, in old inches: 12 is a man's pace."""

import re
from dataclasses import dataclass, field

from generator.inputs.foes.entry import Ledger
from generator.inputs.foes.notation import garbled, plain
from generator.inputs.foes.words import WORDS, stems

_LIKELY_SPEED = 60
MODES = {word: mode for mode, words in WORDS["modes"].items() for word in words}
_MODE = rf"\b(?:{'|'.join(sorted(MODES, key=len, reverse=True))})\b"
_SPEED = re.compile(
    rf"(?:(?P<mode>{_MODE})[ :.]*)?(?P<open>\()?(?P<far>\d{{1,4}})[ -]?(?P<unit>''|\"|'|ft\b|feet|m\b)?"
    rf"(?:\.? ?\((?P<near>\d{{1,4}}) ?(?:'|ft\.?|m)?(?![\d\"]| ?{_MODE}\))\)?)?"
    rf"(?: ?\(?(?:when |in )?(?P<after>{_MODE})(?![ :.]*\d))?",
    re.I,
)
_MARKS = {"//": "swim", "/": "fly", "(": "burrow", "*": "web"}  # as in 6"/18"//9"
_MANOEUVRES = r"\((?:[A-E]|(?:AA|MC):[^)]*)\)"  # how well it flies


@dataclass
class Moves:
    ways: list[tuple[str, int]] = field(default_factory=list)  # walking has no name
    is_whole: bool = True  # they can stand for what the book says

    @property
    def speed(self) -> int:
        """On foot, or else the fastest."""
        on_foot = next((speed for name, speed in self.ways if not name), 0)
        return on_foot or max((speed for _, speed in self.ways), default=0)


def read_moves(move: str, ledger: Ledger, *, by_the_round: bool) -> Moves:
    """Books with ascending AC alone count feet a round (40' is 12); others feet a turn (120' is 12)."""
    if garbled(move):
        ledger.doubt(f"the move '{move[:60]}' cannot be read", "write it as 12 or 120' (40')")
        return Moves(is_whole=False)
    text = re.sub(_MANOEUVRES, "", plain(move))
    text = re.sub(r"(\d{1,4})'? ?/ ?(\d{1,4})'?", _with_round_in_brackets, text)
    moves = _in_numbers(text, by_the_round) if re.search(r"\d", text) else _in_words(text)
    if moves.speed > _LIKELY_SPEED:
        ledger.doubt(f"the move '{move[:60]}' is not likely")
    if moves.speed and not moves.is_whole and "'" in text:  # feet are no game's unit, so what was read is converted
        ledger.keep(f"Listed move: {move}")
        names = [name for name, _ in moves.ways]
        return Moves([way for at, way in enumerate(moves.ways) if way[0] not in names[:at]])
    return moves


def _with_round_in_brackets(pair: re.Match[str]) -> str:
    is_turn_and_round = int(pair[1]) == 3 * int(pair[2]) >= 30
    return f"{pair[1]}' ({pair[2]}')" if is_turn_and_round else pair[0]


def _in_numbers(text: str, by_the_round: bool) -> Moves:
    moves = Moves(is_whole=set(stems(_SPEED.sub(" ", text))) <= {"or", "and"})
    for match in _SPEED.finditer(text):
        name = MODES.get((match["mode"] or match["after"] or "").lower(), "")
        if not name and match["unit"] == '"':
            before = text[: match.start("far")].rstrip()
            name = next((mode for mark, mode in _MARKS.items() if before.endswith(mark)), "")
        name = "" if name == "walk" else name
        far = int(match["far"])
        near = int(match["near"] or 0)
        if name in dict(moves.ways) or (near and far != 3 * near and not by_the_round):
            moves.is_whole = False
        moves.ways.append((name, max(round(_inches(match, by_the_round)), 1) if far else 0))
        if near and not far:
            moves.ways.append(("", near))
    return moves


def _in_words(text: str) -> Moves:
    """As in 'double near (fly)'."""
    for words, pace in WORDS["paces"].items():
        if re.search(rf"\b{words}\b", text, re.I):
            others = [word for word in re.findall(r"\w+", text.lower()) if word not in words.split()]
            ways = [("", int(pace)), *((MODES[word], int(pace)) for word in others if word in MODES)]
            return Moves(ways, is_whole=len(ways) == len(others) + 1)
    return Moves(is_whole=False)


def _inches(match: re.Match[str], by_the_round: bool) -> float:
    far = int(match["far"])
    unit = (match["unit"] or "").lower()
    if unit in ('"', "''"):
        return far
    with_round = far == 3 * int(match["near"] or -1) and (far >= 30 or bool(unit))  # as in 120' (40')
    if unit == "m":
        return far / 3 if with_round or far > 18 else far
    if not (unit or with_round or far > 48 or (by_the_round and far >= 20 and far % 10 == 0)):
        return far
    if with_round and not (by_the_round and far == 30):
        return far / 10
    if (by_the_round and (unit or far < 90)) or match["open"] or (far < 60 and unit != "ft"):
        return far * 0.3
    return far / 10
