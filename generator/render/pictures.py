"""A picture by its name: one of our spots or motifs, or a file of the game's."""

import re
import warnings
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from generator import limits
from generator.errors import Place, UserError, suggest
from generator.load.game import Game
from generator.render import art
from generator.render.drawings import address
from generator.render.words import clean

_ON_ITS_SIDE = (5, 6, 7, 8)  # values of a photograph's EXIF orientation
_ORIENTATION = 0x0112


class Picture(NamedTuple):
    name: str
    html: Markup
    proportion: float  # width over height
    path: Path | None = None

    @property
    def url(self) -> str:
        return self.path.as_uri() if self.path else address(str(self.html))

    def styled(self, style: str) -> Markup:
        tag, rest = self.html.split(" ", 1)
        return Markup('{} style="{}" {}').format(tag, style, rest)

    def within(self, width: float, height: float) -> tuple[float, float]:
        """Its largest size in that room."""
        width = min(width, height * self.proportion)
        return round(width, 1), round(width / self.proportion, 1)


def find_picture(game: Game, name: str, alt: str = "") -> Picture:
    """A name with a dot in it is a file's."""
    if "." in name:
        path = game.file(name)
        html = Markup('<img src="{}" alt="{}">').format(path.as_uri(), clean(alt) or path.stem)
        return Picture(name, html, _proportion(path), path)
    name = name.casefold()
    if name in art.spot_names():
        return drawn(name, art.spot(game.spec.look.style, name), art.spot_proportion(name), alt)
    if name in art.motifs():
        return drawn(name, art.picture(name), 1, alt)
    remedy = suggest(name, art.spot_names() + art.motifs())
    raise UserError(f"'{name[:60]}' is no spot or motif, nor a file's name with its ending", remedy)


def drawn(name: str, svg: str, proportion: float, alt: str = "") -> Picture:
    if alt:
        title = Markup("<title>{}</title>").format(clean(alt))
        svg = re.sub("<title>.*?</title>", lambda _: title, svg, count=1)
    return Picture(name, Markup(svg), proportion)


def _proportion(path: Path) -> float:
    from PIL import Image

    data = limits.read_bytes(path)
    if path.suffix.lower() == ".svg":
        return _svg_proportion(data)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as image:
            width, height = image.size
            is_turned = image.format == "JPEG" and image.getexif().get(_ORIENTATION) in _ON_ITS_SIDE
    except Image.DecompressionBombError:
        raise UserError("has too many pixels to print", "scale it down", Place(str(path))) from None
    except (OSError, ValueError):
        raise UserError("is not a picture that we can read", "use a PNG, JPEG or SVG file", Place(str(path))) from None
    return height / width if is_turned else width / height


def _svg_proportion(data: bytes) -> float:
    """By its viewBox, or else its size. One that states neither is square."""
    tag = re.search(rb"<svg\b[^>]*", data)
    attributes = dict(re.findall(rb"""\s([\w-]+)\s*=\s*["']([^"']*)""", tag[0] if tag else b""))
    stated = attributes.get(b"viewBox") or attributes.get(b"width", b"") + b" " + attributes.get(b"height", b"")
    sides = [float(number) for number in re.findall(rb"\d*\.?\d+", stated)[-2:]]
    return sides[0] / sides[1] if len(sides) == 2 and all(sides) else 1
