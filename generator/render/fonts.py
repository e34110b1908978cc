"""The faces of a game's pages, and the letters that they lack."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from generator.errors import Place, UserError
from generator.files import FONTS
from generator.load.game import Game
from generator.load.look import Look
from generator.load.reader import read_our_yaml
from generator.paper import MM

_STYLES = {
    "regular": ("400", "normal"),
    "bold": ("700", "normal"),
    "italic": ("400", "italic"),
    "bold_italic": ("700", "italic"),
}


@dataclass(frozen=True)
class Face:
    family: str
    weight: str
    style: str
    path: Path


class Fonts:
    def __init__(self, game: Game) -> None:
        ours = read_our_yaml(FONTS / "fonts.yaml")
        self._roles = _roles(game.spec.look, ours)
        fallbacks = list(ours["roles"].values())
        self.faces: list[Face] = []
        for name, shipped in ours["families"].items():
            if name in fallbacks or name in self._roles.values():
                folder = _package_files(shipped["package"])
                for face in shipped["faces"]:
                    self.faces.append(Face(name, face["weight"], face["style"], folder / face["file"]))
        for role, family in game.spec.look.fonts.items():
            fallbacks.append(self._roles[role])
            for style, (weight, slant) in _STYLES.items():
                if file := getattr(family, style):
                    self.faces.append(Face(self._roles[role], weight, slant, game.file(file)))
                    _letters(self.faces[-1].path)  # refuses a file that is no font
        # Every rule lists these families, since each has letters that another lacks.
        self.stacks: dict[str, str] = {}
        for use, first in self._roles.items():
            self.stacks[use] = ", ".join(f'"{name}"' for name in dict.fromkeys([first, *fallbacks]))

    def width(self, text: str, role: str, size: float, bold: bool = False) -> float:
        """Of one line at this size in points, without kerning, in mm."""
        upright = [face for face in self.faces if face.family == self._roles[role] and face.style == "normal"]
        face = min(upright, key=lambda face: abs(int(face.weight) - (700 if bold else 400)))
        advances = _letters(face.path)
        return sum(advances.get(ord(letter), 1) for letter in text) * size / MM

    def lacking(self, text: str) -> list[str]:
        """The letters that none of these faces has."""
        letters = {letter for letter in set(text) if not letter.isascii() and unicodedata.category(letter) != "Cf"}
        for face in self.faces:
            if letters and (face.weight, face.style) == _STYLES["regular"]:
                letters = {letter for letter in letters if ord(letter) not in _letters(face.path)}
        return sorted(letter for letter in letters if not letter.isspace())


def _roles(look: Look, ours: Any) -> dict[str, str]:
    """The family for each role. A game's own text font stands in wherever it names no other."""
    own = {role: f"Own {role}" for role in look.fonts}
    usual = {"display": ours["display"][look.style], **ours["roles"]}
    if "text" in own:
        usual = dict.fromkeys(usual, own["text"])
    if look.display_face:
        usual["display"] = look.display_face
    if look.text_face:
        usual["text"] = look.text_face
    return usual | own


def _package_files(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).resolve().parent / "files"


@cache
def _letters(path: Path) -> Mapping[int, float]:
    """Each with its width, in ems."""
    from fontTools.ttLib import TTFont

    try:
        with TTFont(path, lazy=True) as font:
            em = font["head"].unitsPerEm
            metrics = font["hmtx"].metrics
            return {letter: metrics[glyph][0] / em for letter, glyph in font.getBestCmap().items()}
    except Exception:  # fontTools raises many kinds for a damaged file
        raise UserError("is not a font", "give a .ttf or .otf file", Place(str(path))) from None
