"""What all of a job's pages share: the game's templates, fonts and pictures."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from markupsafe import Markup

from generator.files import FONTS, TEMPLATES
from generator.load.game import Game
from generator.paper import Printer
from generator.render.drawings import Drawings
from generator.render.fonts import Fonts
from generator.render.page_kind import SHEETS, PageKind
from generator.render.templates import Templates
from generator.render.words import clean

_TINT = 0.08


class Design:
    """`pictures` are the files that the user's own save or bestiary named. No other outside the game is read."""

    def __init__(self, game: Game, printer: Printer, pictures: Collection[Path] = ()) -> None:
        self.game = game
        self.printer = printer
        self.pictures = frozenset(pictures)
        self.fonts = Fonts(game)
        self._templates: dict[PageKind, Templates] = {}

    def readable(self) -> frozenset[Path]:
        """The folders and files that pages may use."""
        folders = [folder.resolve() for folder in self.game.folders]
        faces = [face.path for face in self.fonts.faces]
        return self.pictures.union(folders, faces, [TEMPLATES, FONTS])

    def render(self, kind: PageKind, template: str, /, **values: Any) -> Markup:
        return self._templates_of(kind).render(template, values)

    def _templates_of(self, kind: PageKind) -> Templates:
        if kind not in self._templates:
            spec = self.game.spec
            about = {
                "title": self.game.title,
                "tagline": spec.tagline,
                "credit": spec.credit,
                "language": spec.language,
                "author": spec.author,
                "publisher": spec.publisher,
                "licence": spec.licence,
                "style": spec.look.style,
            }
            areas = {each.name: each.area(self.printer) for each in (SHEETS, kind)}
            shared = {"labels": dict(self.game.labels), "game": about, "areas": areas}
            self._templates[kind] = Templates(self.game, shared)
        return self._templates[kind]

    def head(self, kind: PageKind, title: str) -> str:
        """The start of a document, up to its first piece."""
        values = {
            "kind": kind.name,
            "stylesheets": kind.stylesheets,
            "faces": [{**vars(face), "path": "", "url": face.path.as_uri()} for face in self.fonts.faces],
            "fonts": self.fonts.stacks,
            "colour": self.game.spec.look.colour,
            "tint": _tint(self.game.spec.look.colour),
            "style": self.game.spec.look.style,
            "page": kind.measures(self.printer),
            "sheet": SHEETS.measures(self.printer),
            "edge": kind.edge(self.printer),
            "bleed": kind.bleed(self.printer),
            "draw": Drawings(self.game.spec.look.style),
            "own": self._templates_of(kind).own_styles(),
        }
        names = [f"panels/{path.name}" for path in sorted((TEMPLATES / "panels").glob("*.css"))]
        css = Markup("\n").join(self.render(kind, name, **values) for name in [*names, "pages.css"])
        base = self.game.folders[0].resolve().as_uri() + "/"
        return str(self.render(kind, "head.html", title=clean(title), css=css, base=base, kind=kind.name))

    def picture(self, name: str, of: str) -> Markup:
        """One of the user's `pictures`, by its full path, or else a file of the game's."""
        path = Path(name)
        if path not in self.pictures:
            path = self.game.file(name)
        return Markup('<img src="{}" alt="{}">').format(path.as_uri(), clean(of) or path.stem)


def _tint(colour: str) -> str:
    """A pale shade of it. It is mixed here, since a print shop takes nothing transparent."""
    parts = (round(255 - (255 - part) * _TINT) for part in bytes.fromhex(colour[1:]))
    return "#" + bytes(parts).hex()
