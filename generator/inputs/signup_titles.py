"""What a title, a tab's name or a ticket says of its table."""

import re
from itertools import pairwise

from generator.inputs import signup_cells as cell
from generator.inputs.signup_games import Shelf
from generator.phrases import phrases

STANDING = "standing"  # among an entry's cells: what a title above it says, such as "Waiting list"
_MOST_WORDS = 12


def said_in_title(text: str, shelf: Shelf) -> dict[str, str]:
    """Of a text such as "Table 2 - Sat AM - Oldheads (GM: Ann)"."""
    said: dict[str, str] = {}
    parts = parts_of(text, shelf)
    for before, part in pairwise(["", *parts]):
        run_by = re.match(r"(?i)(run by|\w+) (.+)", part)
        if phrases("referee").match(before) and cell.is_name(part) and said.keys() - {STANDING}:
            said["referee"] = part
            said.pop(STANDING, None)
        elif cell.is_table(part):
            said["table"] = part
        elif cell.is_slot(part):
            said["slot"] = f"{said.get('slot', '')} {part}".strip()
        elif shelf.id_in(part):
            said["game"] = part
        elif cell.standing_named(part):
            said[STANDING] = part
        elif part[0].isalpha() and cell.level_in(part) and " " in part:
            said["level"] = part
        elif run_by and "table" in said and (phrases("referee").match(run_by[1]) or " " in run_by[1]):
            said["referee"] = run_by[2]
        elif before in (said.get("game"), said.get("table")) and f"{before}: {part}" in text and " " in part:
            said["scenario"] = part
    return said


def said_on_ticket(text: str, shelf: Shelf) -> dict[str, str]:
    """A ticket is nobody's name, so a day with a time is its slot, whatever follows: "Saturday Morning Game"."""
    said = said_in_title(text, shelf)
    said.pop(STANDING, None)  # which is judged with the rest of the row
    words = text.split()[:_MOST_WORDS]
    for length in range(len(words), 1, -1):
        if cell.is_slot(start := " ".join(words[:length])):
            said.setdefault("slot", start.strip(" -–—:,|"))
    return said


def parts_of(text: str, shelf: Shelf) -> list[str]:
    return [piece for part in cell.title_parts(text) for piece in _run_together(part, shelf) or [part]]


def _run_together(part: str, shelf: Shelf) -> list[str]:
    """The pieces of "Sat 10am Table 1". Nothing, unless every word is accounted for."""
    spelt_out = re.sub(r"\bT(?=\d{1,3}\b(?!:))", "Table ", part).replace("@", " ")
    words = [word for word in spelt_out.split() if not phrases("joining").match(word)]
    if len(part.split()) == 1 or len(words) > _MOST_WORDS:
        return []
    pieces = []
    while words:
        starts = (" ".join(words[:length]) for length in range(len(words), 0, -1))
        piece = next((start for start in starts if _is_particular(start, shelf)), None)
        if piece is None:
            return []
        pieces.append(piece)
        words = words[len(piece.split()) :]
    names_a_table = any(cell.is_table(piece) or shelf.is_title(piece) for piece in pieces)
    return pieces if names_a_table else []


def _is_particular(text: str, shelf: Shelf) -> bool:
    is_role = bool(cell.standing_named(text)) or phrases("player").match(text)
    return is_role or cell.is_table(text) or cell.is_slot(text) or shelf.is_title(text)
