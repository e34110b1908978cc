"""A game's templates over ours, in a sandbox."""

import traceback
from collections.abc import Callable, Mapping
from types import CodeType
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from generator import limits
from generator.errors import Place, UserError
from generator.files import FONTS, TEMPLATES, read_text
from generator.load.game import Game, find_file


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        sizes = [abs(each) if isinstance(each, int | float) else len(each) for each in (left, right)]
        if (operator == "**" and sizes[1] > 100) or sizes[0] * sizes[1] > limits.FILE_BYTES:
            raise OverflowError("a product is too large")
        return super().call_binop(context, operator, left, right)


class _Compiled(jinja2.BytecodeCache):
    """Each job has templates of its own, but need not compile again any that is unchanged."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[str, CodeType | None]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._last.get(bucket.key, ("", None))
        if checksum == bucket.checksum:
            bucket.code = code

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._last[bucket.key] = bucket.checksum, bucket.code


_COMPILED = _Compiled()


class Templates:
    """`shared` are the values that every template and macro can read."""

    def __init__(self, game: Game, shared: Mapping[str, Any]) -> None:
        self._game = game
        self._files: set[str] = set()
        self._jinja = _Sandbox(
            loader=jinja2.FunctionLoader(self._source),
            autoescape=lambda name: not (name or "").endswith(".css"),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_COMPILED,
        )
        self._jinja.globals |= shared

    def own_styles(self) -> list[str]:
        """`game.css` of a game and of those that it extends are all used, so each has a name of its own."""
        return [f"{depth}/game.css" for depth in reversed(range(len(self._game.folders)))]

    def render(self, template: str, values: Mapping[str, Any]) -> Markup:
        try:
            return Markup(self._jinja.get_template(template).render(values))
        except UserError:
            raise
        except Exception as error:  # a game's own template can fail in any way
            raise self._explained(error, template) from None

    def _source(self, name: str) -> tuple[str, str, Callable[[], bool]] | None:
        folders = [folder / "templates" for folder in self._game.folders] + [TEMPLATES, FONTS]
        depth = name.removesuffix("/game.css")
        if depth.isdecimal():
            folders = folders[int(depth) : int(depth) + 1]
            name = "game.css"
        try:
            path = find_file(name, tuple(folders))
        except UserError:
            return None
        if path.is_relative_to(TEMPLATES) or path.is_relative_to(FONTS):
            source = path.read_text(encoding="utf-8")
        elif any(path.is_relative_to(folder.resolve()) for folder in self._game.folders):
            source = read_text(path)
            if name == "panels.html":
                source += "\n" + read_text(TEMPLATES / "later-kinds.html")
        else:
            return None
        self._files.add(str(path))
        return source, str(path), lambda: True

    def _explained(self, error: Exception, template: str) -> UserError:
        place = Place(template)
        for frame in traceback.extract_tb(error.__traceback__):
            if frame.filename in self._files:
                place = Place(frame.filename, frame.lineno or 0, 1)
        cause = getattr(error, "message", None) or str(error) or type(error).__name__
        if isinstance(error, jinja2.TemplateNotFound):
            cause = f"there is no template '{error.name}' in the game's folder or ours"
        return UserError(cause, "mend the template; docs/templates.md lists what it is given", place)
