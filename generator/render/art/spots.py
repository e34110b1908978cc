"""Small scenes for the pages of a book, staged from the people, props and motifs in templates/art/spots."""

from collections.abc import Sequence

from generator.render.art import manuscript, pips, portraits, woodcut
from generator.render.art.canvas import Chance, posed
from generator.render.art.drawings import data, is_motif
from generator.render.art.marks import Nib, mark

HEIGHT = 100
WIDTHS = {"strips": 300, "squares": 100}
# The scenes that are drawn by code.
SCENES = {"landscape": woodcut.landscape, "dungeon": pips.dungeon, "arcade": manuscript.arcade, "ivy": manuscript.ivy}


def shapes(style: str) -> dict[str, str]:
    """Each spot's name, and whether it is one of the strips or the squares."""
    return {name: shape for shape in WIDTHS for name in data(f"spots/{style}")[shape]}


class Easel:
    """Draws marks in one style's hand, with the tools that place props, people and dice."""

    def __init__(self, style: str, chance: Chance) -> None:
        self.style = style
        self.chance = chance
        self.book = data(f"spots/{style}")
        self.nib = Nib(**self.book["nib"])

    def draw(self, marks: Sequence[str | list[str]], nib: Nib | None = None) -> str:
        """Where there is a list in place of a mark, the seed picks from it."""
        chosen = [entry if isinstance(entry, str) else self.chance.pick(entry) for entry in marks]
        return "".join(self._mark(text, nib or self.nib) for text in chosen)

    def _mark(self, text: str, nib: Nib) -> str:
        tool, rest = text.split(maxsplit=1)
        placers = {"prop": self._prop, "person": self._person, "cube": self._cube, "scene": self._scene}
        if tool not in placers:
            return mark(text, nib)
        pictures = []
        for entry in rest.split(";"):
            name, place, *words = entry.split()
            x, y, size, *degrees = map(float, place.split(","))
            across = -size if "flip" in words else size
            pictures.append(posed(placers[tool](name, words), x, y, across / 100, size / 100, *degrees))
        return "".join(pictures)

    def _prop(self, name: str, words: list[str]) -> str:
        return self.draw(self.book["props"][name])

    def _person(self, pose: str, words: list[str]) -> str:
        """A portrait's head on a body. The words are a number, traits and perhaps a motif to hold."""
        body = self.book["poses"][pose]
        number, traits = int(words[0]), [word for word in words[1:] if word != "flip"]
        x, y, size = body["head"]
        head = portraits.head(self.style, "spots", traits, number, Nib(**self.book["head nib"]))
        behind, front = (posed(layer, x, y, size / 100, size / 100) for layer in head)
        held = ""
        if traits and is_motif(traits[-1]):
            held = mark(f"stamp {traits[-1]} {body['holds']}", self.nib)
        return behind + self.draw(body["draw"]) + front + held + self.draw(body["hand"])

    def _scene(self, name: str, words: list[str]) -> str:
        return "".join(SCENES[name](self.chance))

    def _cube(self, kind: str, words: list[str]) -> str:
        view = pips.Projection(50, 50, 50)
        return view.die((0, 0, 0), self.chance) if kind == "die" else view.masonry((0, 0, 0), kind)
