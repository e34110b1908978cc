"""What to say of letters that the game's fonts lack."""

import re
from collections.abc import Iterator, Sequence
from html import unescape

from generator.errors import Problem, note
from generator.render.piece import Piece
from generator.wording import listing

_MOST_NAMED = 40
_REMEDY = "install a font that has {} (such as Noto), or put one in the game's folder and name it in look.fonts.extra"


def borrowed(piece: Piece, letters: Sequence[str]) -> Problem:
    cause = f"{_holder(piece, letters)} has {_named(letters)}, which our fonts lack"
    return note(cause, "a font of this machine is used and embedded", kind="letter", subject=piece.subject)


def undrawn(pieces: Sequence[Piece], letters: Sequence[str]) -> Iterator[Problem]:
    """One error for each piece. A letter that they share, as in the title, is told once unless it is in a name."""
    told: set[str] = set()
    for piece in sorted(pieces, key=lambda piece: piece.summary):
        names = "" if piece.summary else piece.subject + piece.player
        news = [letter for letter in letters if letter in piece.html and (letter in names or letter not in told)]
        if news:
            told.update(news)
            yield _undrawn(news, _holder(piece, news), piece.subject)
    if rest := [letter for letter in letters if letter not in told]:
        yield _undrawn(rest, "these pages", "")


def _undrawn(letters: Sequence[str], where: str, subject: str) -> Problem:
    remedy = _REMEDY.format("it" if len(letters) == 1 else "them")
    return Problem(f"no font on this machine has {_named(letters)}, in {where}", remedy, kind="letter", subject=subject)


def _named(letters: Sequence[str]) -> str:
    return listing([f"'{letter}' (U+{ord(letter):04X})" for letter in letters], _MOST_NAMED)


def _holder(piece: Piece, letters: Sequence[str]) -> str:
    """Where the user should look for the letters."""
    if piece.summary:
        passages = re.findall(f"[^<>]{{0,40}}[{re.escape(''.join(letters))}][^<>]{{0,40}}", piece.html)
        quoted = dict.fromkeys(f'"{unescape(passage)}"' for passage in passages)
        return f"{listing(quoted)} ({piece.name})"
    if any(letter in piece.player for letter in letters):
        return f"the sheet of the player {piece.player[:60]}, who has {piece.name}"
    return piece.name
