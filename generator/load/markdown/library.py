"""Finds what a link or a picture names, however the site that it was written for spelt its address."""

import os
import posixpath
import re
import warnings
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from generator import limits
from generator.errors import UserError, suggest
from generator.load.game import find_file
from generator.load.markdown.document import INDEXES, SUFFIXES, Document, squashed, without_number
from generator.load.markdown.front import listed
from generator.load.markdown.web import PICTURES, WIKI

_PAGES = (*SUFFIXES, ".html", ".htm")
_MOST_SEARCHED = 20_000  # files of the game's folder
NOT_SOURCES = ("_site", "node_modules", "vendor", "output")  # folders that programs fill

Route = tuple[str, ...]


def route(address: str) -> Route:
    """The same for rules/01-Core.md, /rules/core/ and rules/core/index.html."""
    path = PurePosixPath(posixpath.normpath(address))
    if path.suffix.lower() in _PAGES:
        path = path.with_suffix("")
    parts = [part for part in path.parts if part not in ("/", "..")]
    if parts and parts[-1].lower() in INDEXES:
        parts.pop()
    return tuple(squashed(without_number(part)) for part in parts)


def _likeness(wanted: Sequence[str], held: Sequence[str]) -> int:
    """How many parts they share at their ends."""
    shared = 0
    for one, other in zip(reversed(wanted), reversed(held), strict=False):
        if one != other:
            break
        shared += 1
    return shared


class Library:
    """`keys` are those of the game's chapters and panels, which a link may name after a #."""

    def __init__(self, folder: Path, documents: Sequence[Document], keys: Collection[str]) -> None:
        self.folder = folder
        self.keys = keys
        self._documents = documents
        self._paths = {self._address(each.path): each for each in documents if each.path}
        self._routes: dict[str, list[tuple[Route, Document]]] = defaultdict(list)  # by their last part
        self._names: dict[str, Document] = {}
        self._anchors: dict[Document, dict[str, str]] = {}
        for address, document in self._paths.items():
            front = document.front
            for each in filter(None, (address, front.get("permalink"), front.get("url"), front.get("slug"))):
                self._routes["".join(route(each)[-1:])].append((route(each), document))
            for name in (document.title, front.get("title", ""), *listed(front.get("aliases", ""))):
                self._names.setdefault(squashed(name), document)

    def _address(self, path: Path | None) -> str:
        return Path(os.path.relpath(path, self.folder)).as_posix() if path else "game.yaml"

    def target(self, address: str, source: Document) -> str:
        """The key of the chapter or panel. It is empty for a download, which paper cannot lead to."""
        is_wiki = address.startswith(WIKI)
        page, _, anchor = unquote(address.removeprefix(WIKI)).partition("#")
        if not is_wiki:
            page = page.partition("?")[0]
        if not page and source.path is None and anchor in self.keys:
            return anchor
        document = self._document(page.replace("\\", "/"), source, is_wiki) if page else source
        if document is None:
            return self._no_page(page, source)
        anchor = anchor.rpartition("#")[2]
        if squashed(anchor) in ("", "top"):
            return document.key
        if key := self._anchors_of(document).get(squashed(anchor)):
            return key
        if anchor in self.keys:
            return anchor
        if not page:  # as in a long page that has since been split
            for other in self._documents:
                if key := self._anchors_of(other).get(squashed(anchor)):
                    return key
        headings = [heading.words for heading in document.headings.values()]
        remedy = suggest(anchor, headings) if headings else "remove what follows the #"
        raise UserError(f"'{document.title or document.key}' has no heading '{anchor}'", remedy)

    def _no_page(self, page: str, source: Document) -> str:
        found = self._file(page, source) or self._file(f"{page}.md", source)
        if not found:
            nearest = get_close_matches(page, self._paths, n=1)
            remedy = f"did you mean '{nearest[0]}'?" if nearest else "mend it, or leave only its words"
            raise UserError(f"there is no page '{page}'", remedy)
        if found.lower().endswith(".md"):
            raise UserError(f"'{found}' is not in the book", "make it a chapter's `file`, or remove the link")
        return ""

    def _document(self, page: str, source: Document, is_wiki: bool) -> Document | None:
        here = posixpath.dirname(self._address(source.path))
        beside = posixpath.normpath(posixpath.join(here, page))
        for exact in (beside, f"{beside}.md", page.lstrip("/"), f"{page.lstrip('/')}.md"):
            if exact in self._paths:
                return self._paths[exact]
        wanted = route(beside)
        if not wanted and self._paths and not page.lower().endswith(".md"):  # the home page
            return min(self._paths.items(), key=lambda entry: len(route(entry[0])))[1]
        if alike := self._routes.get("".join(wanted[-1:])):
            return max(alike, key=lambda entry: _likeness(wanted, entry[0]))[1]
        if not wanted or (PurePosixPath(page).suffix and not is_wiki and Path(page).stem.lower() not in INDEXES):
            return None
        if wanted[-1] in self._names:
            return self._names[wanted[-1]]
        # A folder's own page is often empty, and then its first page stands for it.
        return next((each for address, each in self._paths.items() if route(address)[-2:-1] == wanted[-1:]), None)

    def _anchors_of(self, document: Document) -> dict[str, str]:
        if document not in self._anchors:
            anchors = {name: document.key_at(index) for name, index in document.anchors.items()}
            seen: Counter[str] = Counter()
            for heading in document.headings.values():
                name = squashed(heading.words)
                anchors.setdefault(f"{name}{seen[name] or ''}", heading.key)  # sites number a repeated heading
                anchors.setdefault(name.lstrip("0123456789"), heading.key)
                seen[name] += 1
            anchors.setdefault(squashed(document.title), document.key)
            self._anchors[document] = anchors
        return self._anchors[document]

    def picture(self, address: str, source: Document) -> str:
        """Its path from the game's folder."""
        from PIL import Image

        if address.startswith("data:"):
            raise UserError("a picture that is written into the text is left out", "save it as a file")
        if re.match(r"[a-zA-Z]{2,}://|//", address):
            cause = f"the picture {address[:80]} is on the web, so it is left out"
            raise UserError(cause, "save it in the game's folder, and give its path")
        name = unquote(address.removeprefix(WIKI)).partition("?")[0].replace("\\", "/")
        found = self._file(name, source)
        if not found:
            raise UserError(f"there is no picture '{name[:80]}' in the game's folder", "put it there")
        path = self.folder / found
        unreadable = UserError(f"'{name}' is not a picture that we can print", "use a PNG, JPEG or SVG of up to 10 MB")
        if path.suffix.lower() not in PICTURES or path.stat().st_size > limits.FILE_BYTES:
            raise unreadable
        if path.suffix.lower() == ".svg":
            if b"<svg" not in limits.read_bytes(path):
                raise unreadable
            return found
        try:
            with warnings.catch_warnings(action="ignore"), Image.open(path):
                return found
        except (OSError, ValueError, Image.DecompressionBombError):
            raise unreadable from None

    def _file(self, name: str, source: Document) -> str:
        """The file beside the page, or else that whose path ends most like this. None lies outside the folder."""
        here = posixpath.dirname(self._address(source.path))
        beside = posixpath.normpath(posixpath.join(here, name))
        parts = beside.casefold().split("/")
        alike = sorted(self._files.get(parts[-1], ()), key=lambda each: -_likeness(parts, each.casefold().split("/")))
        for each in (beside.lstrip("/"), *alike):
            try:
                find_file(each, (self.folder,))
            except UserError:
                continue
            return each
        return ""

    @cached_property
    def _files(self) -> dict[str, list[str]]:
        files = defaultdict(list)
        count = 0
        for folder, inner, names in os.walk(self.folder):
            inner[:] = sorted(name for name in inner if not name.startswith(".") and name not in NOT_SOURCES)
            for name in sorted(names):
                files[name.casefold()].append(self._address(Path(folder, name)))
            count += len(names) + 1
            if count > _MOST_SEARCHED:
                break
        return files
