"""The faces of a game's pages, and the letters that they lack."""

import unicodedata
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from generator.errors import Place, UserError
from generator.files import FONTS
from generator.load.game import Game
from generator.load.reader import read_yaml

_STYLES = {"regular": ("400", "normal"), "bold": ("700", "normal"), "italic": ("400", "italic")}


@dataclass(frozen=True)
class Face:
    family: str
    weight: str
    style: str
    path: Path


class Fonts:
    def __init__(self, game: Game) -> None:
        ours: Any = read_yaml(FONTS / "fonts.yaml")
        self.faces: list[Face] = []
        for name, shipped in ours["families"].items():
            folder = _package_files(shipped["package"])
            for face in shipped["faces"]:
                self.faces.append(Face(name, face["weight"], face["style"], folder / face["file"]))
        roles = dict(ours["roles"])
        for role, family in game.spec.look.fonts.items():
            roles[role] = f"Own {role}"
            for style, (weight, slant) in _STYLES.items():
                if file := getattr(family, style):
                    self.faces.append(Face(roles[role], weight, slant, game.file(file)))
                    _letters(self.faces[-1].path)  # refuses a file that is no font
        families = dict.fromkeys(face.family for face in self.faces)
        # Every rule lists every family, since each has letters that another lacks.
        self.stacks: dict[str, str] = {}
        for role, first in roles.items():
            self.stacks[role] = ", ".join(f'"{name}"' for name in dict.fromkeys([first, *families]))

    def lacking(self, text: str) -> list[str]:
        """The letters that none of these faces has."""
        letters = {letter for letter in set(text) if not letter.isascii() and unicodedata.category(letter) != "Cf"}
        for face in self.faces:
            if letters and (face.weight, face.style) == _STYLES["regular"]:
                letters = {letter for letter in letters if ord(letter) not in _letters(face.path)}
        return sorted(letter for letter in letters if not letter.isspace())


def _package_files(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).resolve().parent / "files"


@cache
def _letters(path: Path) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    try:
        with TTFont(path, lazy=True) as font:
            return frozenset(font.getBestCmap())
    except Exception:  # fontTools raises many kinds for a damaged file
        raise UserError("is not a font", "give a .ttf or .otf file", Place(str(path))) from None
