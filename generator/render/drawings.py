"""Our pictures as addresses, for those that many pieces share. The PDF holds each once: see `drawn_once`."""

from base64 import b64encode
from dataclasses import dataclass
from functools import lru_cache

from generator.render import art
from generator.render.art.canvas import INK

ADDRESS = "data:image/svg+xml;base64,"
_LONGEST_SIDE = 1000  # mm
_THINNEST = 1  # mm


def address(svg: str, ink: str = INK) -> str:
    return ADDRESS + b64encode(svg.replace(f'"{INK}"', f'"{ink}"').encode()).decode()


@lru_cache(maxsize=512)
def motif_address(name: str, ink: str = INK) -> str:
    return address(art.picture(name), ink)


@lru_cache(maxsize=32)
def frame_address(style: str, width: float, height: float, weight: str, depth: float, ink: str) -> str:
    """A border that reaches `depth` mm in from the edges of that size."""
    scale = art.frame_margin(weight) / depth
    return address(art.frame(style, width * scale, height * scale, weight), ink)


@dataclass(frozen=True)
class Drawings:
    """What a stylesheet knows as `draw`. Each picture is a CSS `url()`, and sizes are in mm."""

    style: str

    def frame(self, width: float, height: float, weight: str, depth: float, ink: str = INK) -> str:
        if depth < _THINNEST or max(width, height) > _LONGEST_SIDE:
            raise ValueError(f"a frame is at least {_THINNEST} mm deep and at most {_LONGEST_SIDE} mm long")
        return f'url("{frame_address(self.style, width, height, weight, depth, ink)}")'

    def motif(self, name: str, ink: str = INK) -> str:
        return f'url("{motif_address(name, ink)}")'
