"""What all of a job's pages share: the game's templates, fonts, pictures and page sizes."""

import traceback
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from generator import limits
from generator.errors import Place, UserError
from generator.files import FONTS, TEMPLATES, read_text
from generator.formula import Scope, show
from generator.load.game import Game, find_file
from generator.load.pages import PieceSpec
from generator.paper import CARD_SIZES, MM, Printer, Size
from generator.render.fonts import Fonts
from generator.render.panels import Composer, View
from generator.render.words import clean

# The least margin of each kind of page, in mm. A printer that needs more gets more, except on cards, which are cut out.
_MARGINS = {"sheets": 8.5, "zine": 12, "mini": 5, "screen": 9}
_CARD_MARGIN = 4


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        sizes = [abs(each) if isinstance(each, int | float) else len(each) for each in (left, right)]
        if (operator == "**" and sizes[1] > 100) or sizes[0] * sizes[1] > limits.FILE_BYTES:
            raise OverflowError("a product is too large")
        return super().call_binop(context, operator, left, right)


class Design:
    def __init__(self, game: Game, printer: Printer) -> None:
        self.game = game
        self.printer = printer
        self.card = "poker"
        self.fonts = Fonts(game)
        self.pictures: set[Path] = set()  # those that the user's own files name
        self._files: set[str] = set()
        self._jinja = _Sandbox(
            loader=jinja2.FunctionLoader(self._source),
            autoescape=lambda name: not (name or "").endswith(".css"),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        about = {"title": game.title, "tagline": game.spec.tagline, "credit": game.spec.credit}
        self._jinja.globals |= {"labels": dict(game.labels), "game": about | {"language": game.spec.language}}
        self._jinja.globals["areas"] = {
            kind: {
                side: round(length / MM - 2 * self.margin(kind), 1)
                for side, length in self.size(kind)._asdict().items()
            }
            for kind in _MARGINS
        }

    def _source(self, name: str) -> tuple[str, str, Callable[[], bool]] | None:
        """`game.css` of a game and of those that it extends are all used, so each has a name of its own."""
        folders = [*(folder / "templates" for folder in self.game.folders), TEMPLATES, FONTS]
        if (depth := name.removesuffix("/game.css")).isdecimal():
            folders, name = folders[int(depth) : int(depth) + 1], "game.css"
        try:
            path = find_file(name, tuple(folders))
        except UserError:
            return None
        if not any(path.is_relative_to(folder.resolve()) for folder in (*self.game.folders, TEMPLATES, FONTS)):
            return None
        self._files.add(str(path))
        return read_text(path), str(path), lambda: True

    def render(self, template: str, **values: Any) -> Markup:
        try:
            return Markup(self._jinja.get_template(template).render(**values))
        except UserError:
            raise
        except Exception as error:  # a game's own template can fail in any way
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in self._files]
            place = Place(frames[-1].filename, frames[-1].lineno or 0, 1) if frames else Place(template)
            cause = getattr(error, "message", None) or str(error) or type(error).__name__
            if isinstance(error, jinja2.TemplateNotFound):
                cause = f"there is no template '{error.name}' in the game's folder or ours"
            raise UserError(cause, "mend the template; docs/templates.md lists what it is given", place) from None

    def size(self, kind: str) -> Size:
        printer = self.printer
        return {"cards": CARD_SIZES[self.card], "mini": printer.panel, "screen": printer.sheet.turned}.get(
            kind, printer.half
        )

    def margin(self, kind: str) -> float:
        return _CARD_MARGIN if kind == "cards" else max(_MARGINS[kind], self.printer.margin + 0.5)

    def width(self, kind: str) -> float:
        """Of the text on such a page, in mm."""
        width = self.size(kind).width / MM - 2 * self.margin(kind)
        if width < 40:
            cause = f"a margin of {self.printer.margin:g} mm leaves only {width:.0f} mm of this page"
            raise UserError(cause, "use a smaller margin", setting="margin")
        return width

    def head(self, kind: str, title: str) -> str:
        """The start of a document, up to its first piece."""
        size, half = self.size(kind), self.printer.half
        css = self.render(
            "pages.css",
            kind=kind,
            faces=[{**vars(face), "path": "", "url": face.path.as_uri()} for face in self.fonts.faces],
            fonts=self.fonts.stacks,
            colour=self.game.spec.look.colour,
            page={"width": size.width / MM, "height": size.height / MM, "margin": self.margin(kind)},
            sheet={"width": half.width / MM, "height": half.height / MM, "margin": self.margin("sheets")},
            edge=0 if kind == "cards" else self.printer.margin,
            bleed=self.printer.layout in ("shop", "png"),
            own=[f"{depth}/game.css" for depth in reversed(range(len(self.game.folders)))],
        )
        base = self.game.folders[0].resolve().as_uri() + "/"
        return str(self.render("head.html", title=clean(title), css=css, base=base, kind=kind))

    def picture(self, name: str, of: str, own: bool = False) -> Markup:
        """A picture of the game's; or, if the record is from the user's `own` file, one that it names by full path."""
        path = Path(name)
        if own and path.is_absolute() and path.is_file():
            self.pictures.add(path := path.resolve())
        else:
            path = self.game.file(name)
        return Markup('<img src="{}" alt="{}">').format(path.as_uri(), clean(of) or path.stem)

    def view(
        self,
        spec: PieceSpec,
        composer: Composer,
        scope: Scope,
        width: float,
        draw: Callable[[str], str],
        own: bool = False,
    ) -> View:
        """A sheet or card for one record. `draw` makes its art from the motif, unless the record has an `image`."""
        image = show(scope.record.values.get("image"))
        motif = composer.value(spec.art, scope).striptags()
        return {
            "kicker": composer.inline(spec.kicker, scope),
            "title": composer.value(spec.title, scope),
            "subtitle": composer.inline(spec.subtitle, scope),
            "blurb": composer.value(spec.blurb, scope),
            "art": self.picture(image, show(scope.record.values.get("name")), own) if image else Markup(draw(motif)),
            "panels": composer.panels(spec.panels, scope, width),
            "record": _plain(scope.record.values),
        }


def _plain(value: Any) -> Any:
    """A record for a game's own templates: data alone, with nothing to call."""
    value = getattr(value, "cells", value)
    if isinstance(value, Mapping):
        return {str(name): _plain(each) for name, each in value.items()}
    if isinstance(value, list):
        return [_plain(each) for each in value]
    return value if isinstance(value, int) else clean(show(value))
