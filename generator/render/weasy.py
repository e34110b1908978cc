"""WeasyPrint, imported late, confined to a game's files, listened to, and spared needless work."""

import atexit
import gc
import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache, lru_cache
from importlib.resources import files
from io import StringIO
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

from generator import limits
from generator.errors import UserError
from generator.render import shortcuts, text_lines
from generator.render.drawn_once import Pictures
from generator.render.initial_values import give_initial_values

_PANGO = {
    "linux": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 (or your system's pango)",
    "darwin": (
        "brew install pango; if it is there already, as on Apple Silicon: "
        'export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"'
    ),
    "win32": (
        "install MSYS2, and in its UCRT64 shell: pacman -S mingw-w64-ucrt-x86_64-pango; "
        r"then set WEASYPRINT_DLL_DIRECTORIES to C:\msys64\ucrt64\bin"
    ),
}
_FIXED_DATE = "946684800"  # in 2000, since another thread may make a zip file, which has no date before 1980
_FINEST = 300  # dots an inch, to which a photograph is scaled down
_NOTHING = re.compile(r"\A(?!)")
_SIZED = re.compile(r'<(?P<name>\w+)(?: class="(?P<classes>[^"]*)")? style="(?P<style>(?:[a-z]+:[0-9.m%]+;?)+)(?<!;)"')


@cache
def library() -> Any:
    try:
        with redirect_stdout(StringIO()):  # without Pango it prints a banner of its own
            import tinyhtml5.inputstream
            import weasyprint
            import weasyprint.svg
            import weasyprint.text.fonts
    except OSError:
        remedy = f"install it: {_PANGO.get(sys.platform, _PANGO['linux'])}"
        raise UserError("a PDF needs the Pango library, which this machine lacks", remedy) from None
    weasyprint.svg.TAGS["path"] = shortcuts.with_plain_paths(weasyprint.svg.TAGS["path"])
    weasyprint.css.CSS = shortcuts.with_kept_styles(weasyprint.css.CSS, listening)
    validation = weasyprint.css.validation
    validation.compile_selector_list = shortcuts.with_kept_selectors(validation.compile_selector_list)
    tinyhtml5.inputstream.characters_until_regex = shortcuts.CharacterRuns()
    tinyhtml5.inputstream.invalid_unicode_re = _NOTHING  # a slow search, for a list of errors that nothing reads
    text_lines.remember_lines(weasyprint)
    give_initial_values(weasyprint.css)
    return weasyprint


def warm_up() -> None:
    """Pay now for what the first page would: the import, and the first call of each of Pango's functions."""
    with collector_paused():
        library().HTML(string="<p>a b").write_pdf()
        _lean_defaults()
        gc.freeze()


class Renderer:
    """Lays out bodies under one head. `refused` collects the addresses that they may not read."""

    def __init__(self, head: str, readable: frozenset[Path], **options: object) -> None:
        self.head = head
        self.refused: list[str] = []
        self.options = {**options, "cache": Pictures(), "dpi": _FINEST}
        self._fetcher = _fetcher(readable, self.refused)
        self._fonts = _font_configuration(tuple(re.findall(r"@font-face[^}]*", head)))

    def write(self, document: Any, target: Path) -> None:
        finisher = shortcuts.ready_for_the_press if self.options.get("pdf_tags") else None
        document.write_pdf(target, finisher=finisher, pdf_version="1.7", **self.options)

    def render_bare(self, source: str) -> Any:
        """Without the head, whose styles take long to read."""
        html = library().HTML(string=source, url_fetcher=self._fetcher)
        return html.render(font_config=self._fonts, **self.options)

    def render(self, body: str) -> Any:
        source = self.head + _with_shared_styles(body)
        html = library().HTML(string=source, url_fetcher=self._fetcher)
        if not any(sign in source for sign in ("footnote", "note(", " dir=", "list-item")):
            usual = html._ua_stylesheets
            html._ua_stylesheets = lambda forms=False: [_lean_defaults(), *usual(forms)[1:]]
        return html.render(font_config=self._fonts, **self.options)


@cache
def _lean_defaults() -> Any:
    """WeasyPrint's default styles, less those for notes and for right-to-left text, which it tries on every element."""
    css = (files("weasyprint") / "css" / "html5_ua.css").read_text(encoding="utf-8")
    css = re.sub(r"(?m)^(::footnote-|::note-|[^{\n]*\[dir).*\}$", "", css).replace("\n::marker", "\nli::marker")
    return library().CSS(string=css, counter_style={})


def _with_shared_styles(html: str) -> str:
    """Inline sizes as classes. WeasyPrint computes one style for like elements, but never for one with `style`."""
    classes: dict[str, str] = {}

    def hoist(tag: re.Match[str]) -> str:
        name = classes.setdefault(tag["style"], f"sized-{len(classes)}")
        return f'<{tag["name"]} class="{tag["classes"] or ""} {name}"'

    body = _SIZED.sub(hoist, html)
    rules = ""
    for style, name in classes.items():
        declarations = style.replace(";", "!important;")
        rules += f".{name}{{{declarations}!important}}"
    return f"<style>{rules}</style>{body}"


@lru_cache(maxsize=4)
def _font_configuration(faces: tuple[str, ...]) -> Any:
    """Loading faces is slow, so a process keeps those of its last few games."""
    return library().text.fonts.FontConfiguration()


# A configuration removes its temporary folder when it is dropped, which it cannot do while Python shuts down.
@atexit.register
def _drop_font_configuration() -> None:
    if _font_configuration.cache_info().currsize:
        _font_configuration.cache_clear()
        gc.collect()


def _fetcher(readable: frozenset[Path], refused: list[str]) -> Any:
    class Fetcher(library().URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if urlsplit(url).scheme == "data":
                return super().fetch(url, headers)
            path = _readable_file(url, readable)
            if path is None:
                refused.append(url)
                raise ValueError("refused")
            if not path.is_file() or path.stat().st_size > limits.FILE_BYTES:
                raise ValueError("there is no such file of 10 MB or less")
            address = path.as_uri()
            if urlsplit(address).netloc:  # urllib opens a Windows share only with its host as part of the path
                address = address.replace("file://", "file:////", 1)
            return super().fetch(address, headers)

    return Fetcher()


def _readable_file(url: str, readable: frozenset[Path]) -> Path | None:
    parts = urlsplit(url)
    if parts.scheme != "file":
        return None
    path = Path(url2pathname(parts.path))
    if parts.netloc:
        path = Path(f"//{parts.netloc}{unquote(parts.path)}")
    # Resolving a path on a Windows share calls its host, so it must be a share that the job's files are on.
    is_share = bool(parts.netloc) or path.drive.startswith("\\\\")
    if is_share and not any(each.drive and each.drive == path.drive for each in readable):
        return None
    path = path.resolve()
    return None if readable.isdisjoint([path, *path.parents]) else path


@contextmanager
def fixed_date() -> Iterator[None]:
    """Or fontTools stamps the time into each font. A program that calls us gets its environment back."""
    if "SOURCE_DATE_EPOCH" in os.environ:
        yield
        return
    os.environ["SOURCE_DATE_EPOCH"] = _FIXED_DATE
    try:
        yield
    finally:
        os.environ.pop("SOURCE_DATE_EPOCH", None)


@contextmanager
def listening() -> Iterator[list[logging.LogRecord]]:
    """WeasyPrint's complaints, which otherwise go to a logger that nobody reads."""
    heard: list[logging.LogRecord] = []

    def hear(record: logging.LogRecord) -> None:
        if isinstance(sys.exception(), KeyboardInterrupt):  # while drawing an SVG, it logs even this and goes on
            raise KeyboardInterrupt
        heard.append(record)

    handler = logging.Handler(logging.WARNING)
    handler.emit = hear  # type: ignore[method-assign]
    handler.addFilter(lambda record: "instead of HarfBuzz-Subset" not in str(record.msg))  # slower, but the same page
    logger = logging.getLogger("weasyprint")
    logger.addHandler(handler)
    try:
        yield heard
    finally:
        logger.removeHandler(handler)


@contextmanager
def collector_paused() -> Iterator[None]:
    """A layout's million objects all live until its end, so looking for garbage among them is time lost."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
