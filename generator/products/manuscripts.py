"""A folder of Markdown as a book: which of its files are chapters, and in what order."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from statistics import median

from generator import limits
from generator.errors import Place, UserError
from generator.files import read_text
from generator.load.markdown.document import (
    INDEXES,
    Document,
    name_as_title,
    read_document,
    squashed,
    words_of,
)
from generator.load.markdown.front import settings
from generator.load.markdown.library import NOT_SOURCES, Library

_MARKDOWN = (".md", ".markdown", ".mdx")
_NOT_PAGES = (*NOT_SOURCES, "_includes", "_layouts", "_sass", "_drafts", "archetypes", "themes", "templates")
_NOT_RULES = ("contributing", "changelog", "codeofconduct", "security", "404", "footer", "navbar", "coverpage", "todo")
_LISTS = ("summary", "sidebar")  # pages that only give the order of the others
_LAST = ("licen", "copying", "credits", "legal", "ogl", "acknowledg", "appendi", "glossary")
_FIRST = ("home", "start", "welcome", "intro", "foreword", "preface", "overview", "about", "basics", "core")
_WEIGHTS = ("nav_order", "weight", "order", "sidebar_position", "position")
_SITE_FILES = ("_config.yml", "mkdocs.yml", "book.toml", "hugo.toml", "hugo.yaml", "config.toml")
_FEWEST_ENTRIES = 4  # short files of one folder, that make one chapter together
_LONGEST_ENTRY = 1500  # letters
_SHORT_CHAPTER = 900  # letters; it does not start a fresh page


@dataclass(frozen=True)
class FoundChapter:
    title: str
    documents: list[Document]

    @property
    def is_short(self) -> bool:
        return sum(map(_length, self.documents)) < _SHORT_CHAPTER


@dataclass
class Manuscript:
    """`left_out` has the reason for each file that is in no chapter."""

    about: dict[str, str]
    chapters: list[FoundChapter] = field(default_factory=list)
    left_out: dict[Path, str] = field(default_factory=dict)


def files_in(folder: Path) -> Iterator[Path]:
    """Not those that are hidden, that a site's builder made, or that are links out of it."""
    for at, inner, names in os.walk(folder):
        inner[:] = sorted(name for name in inner if not name.startswith(".") and name.lower() not in _NOT_PAGES)
        if len(Path(at).relative_to(folder).parts) >= limits.NESTING - 1:
            inner.clear()
        for name in sorted(names):
            path = Path(at, name)
            if not name.startswith(".") and path.is_file() and path.resolve().is_relative_to(folder.resolve()):
                yield path


def read_manuscript(folder: Path) -> Manuscript:
    paths = [path for path in files_in(folder) if _is_page(path)]
    if not any(path.suffix.lower() in _MARKDOWN for path in paths):
        raise UserError("holds no Markdown", "give a folder with files that end in .md", Place(str(folder)))
    if len(paths) > limits.NAMED_FILES or sum(path.stat().st_size for path in paths) > limits.FILE_BYTES:
        cause = f"holds more than the limit of {limits.NAMED_FILES:,} Markdown files or 10 MB of them"
        raise UserError(cause, "give the folder of one book", Place(str(folder)))
    pages = {path: read_document(path) for path in paths}
    site = _site_settings(folder)
    order = _Order(folder, pages, site)
    home = pages[paths[0]] if len(paths) == 1 else order.home
    manuscript = Manuscript(_about(folder, site, home))
    kept = []
    for path in sorted(pages, key=order.rank):
        if reason := _why_left_out(path, pages, order):
            manuscript.left_out[path] = reason
        else:
            kept.append(pages[path])
    if not kept:
        raise UserError("has no page with anything to print", "give another folder", Place(str(folder)))
    for parent, run in groupby(kept, key=lambda page: _path(page).parent):
        chapters = _chapters(parent, list(run), pages, is_top=parent == order.top)
        if manuscript.chapters and _introduces(manuscript.chapters[-1], chapters[0]):
            opening = manuscript.chapters.pop()
            chapters[0] = FoundChapter(opening.title, opening.documents + chapters[0].documents)
        manuscript.chapters += chapters
    return manuscript


def _introduces(page: FoundChapter, entries: FoundChapter) -> bool:
    """As monsters.md does the folder of monsters."""
    if len(page.documents) > 1 or len(entries.documents) == 1:
        return False
    first = entries.documents[0]
    is_beside = _path(page.documents[0]).with_suffix("") == _path(first).parent
    return is_beside or page.title in (entries.title, first.front.get("parent"))


def _is_page(path: Path) -> bool:
    is_licence = path.stem.lower() in ("license", "licence", "copying") and path.suffix.lower() in ("", ".txt")
    return is_licence or path.suffix.lower() in _MARKDOWN


def _path(page: Document) -> Path:
    assert page.path
    return page.path


def _is_index(path: Path) -> bool:
    return path.stem.lower() in INDEXES or squashed(path.stem) == squashed(path.parent.name)


def _length(page: Document) -> int:
    return sum(len(words_of(block)) for block in page.blocks)


def _site_settings(folder: Path) -> str:
    """A site's pages are often one folder down from its settings."""
    for at in (folder, folder.resolve().parent):
        for name in _SITE_FILES:
            if (at / name).is_file() and (at == folder or folder.resolve().name in ("docs", "src", "content")):
                return read_text(at / name)
    return ""


def _about(folder: Path, site: str, home: Document | None) -> dict[str, str]:
    said = settings(site)
    title = said.get("title") or said.get("site_name")
    if not title and home:
        titles = [home.title, *(heading.words for heading in home.headings.values() if heading.rank == 1)]
        title = next((each for each in titles if not squashed(each).startswith(_FIRST)), "")
    about = {
        "title": title or name_as_title(folder / "index.md"),
        "tagline": said.get("description") or said.get("site_description", ""),
        "author": said.get("author") or said.get("site_author") or said.get("authors", "").strip("[]").replace('"', ""),
    }
    return {key: words[: limits.TITLE_LENGTH] for key, words in about.items() if words and "\n" not in words}


class _Order:
    """As the site's own list of pages has it; or else by weights, numbers, the links of an index, and names."""

    def __init__(self, folder: Path, pages: dict[Path, Document], site: str) -> None:
        self.pages = pages
        self.top = Path(os.path.commonpath([path.parent for path in pages] or [folder]))
        self._folder = folder
        for path, page in pages.items():
            page.key = str(path)
        self._library = Library(folder, list(pages.values()), ())
        indexes = [path for path in pages if _is_index(path) or squashed(path.stem) in ("home", "starthere")]
        indexes.sort(key=lambda path: (len(path.parts), path.stem.lower() == "readme"))
        self._indexes = {path.parent: path for path in reversed(indexes)}
        self.home = pages[indexes[0]] if indexes and indexes[0].parent == self.top else None
        self._titled = defaultdict(list)
        for path, page in pages.items():
            self._titled[page.front.get("title", page.title)].append(path)

        any_page = next(iter(pages.values()))
        self.listed = self._found(re.findall(r"(?m)^ *- +(?:.*: +)?['\"]?([^'\"\n]+\.md)", site), any_page)
        for path, page in pages.items():
            if squashed(path.stem) in _LISTS:
                self.listed = self.listed or self._linked(page)
        self._linked_from_indexes = [path for index in indexes for path in self._linked(pages[index])]

    def _linked(self, page: Document) -> list[Path]:
        links = [part for block in page.blocks for part in block.walk() if part.type == "link"]
        return self._found([str(link.attrs["href"]) for link in links], page)

    def _found(self, addresses: list[str], source: Document) -> list[Path]:
        found = []
        for address in addresses:
            try:
                if key := self._library.target(address.partition("#")[0], source):
                    found.append(Path(key))
            except UserError:
                continue  # the game will report it
        return found

    def rank(self, path: Path) -> tuple[object, ...]:
        if path in self.listed:
            return 0, self.listed.index(path)
        return 1, [self._among_siblings(step) for step in self._way_to(path)]

    def _way_to(self, path: Path, depth: int = 0) -> list[Path]:
        """The pages or folders above it, and itself. Just the Docs names a page's parent by its title."""
        parents = [each for each in self._titled.get(self.pages[path].front.get("parent", ""), ()) if each != path]
        if parents and depth < limits.NESTING:
            parent = max(parents, key=lambda each: len(os.path.commonpath([each.with_suffix(""), path])))
            return [*self._way_to(parent, depth + 1), path]
        folders = [each for each in reversed(path.parents) if self.top in each.parents]
        steps = [self._page_of(each) for each in folders]
        return steps if path in steps else [*steps, path]

    def _page_of(self, folder: Path) -> Path:
        beside = folder.with_name(f"{folder.name}.md")
        return self._indexes.get(folder) or (beside if beside in self.pages else folder)

    def _among_siblings(self, path: Path) -> tuple[object, ...]:
        page = self.pages.get(path)
        is_home = page is not None and page is self.home
        name = path.parent.name if path.stem.lower() in INDEXES else path.stem
        weights = [page.front.get(key, "") for key in _WEIGHTS] if page else []
        number = re.match(r"(?i)(?:ch(?:apter)?|part)?[-_ ]*(\d{1,9}(?:\.\d{1,9})?)", name)
        stated = [each for each in weights if re.fullmatch(r"-?\d{1,9}(\.\d{1,9})?", each)]
        if stated or number:
            place = 0, float(stated[0] if stated else number[1])  # type: ignore[index]
        elif squashed(name).startswith(_LAST):
            place = 3, 0
        else:
            linked = [at for at, each in enumerate(self._linked_from_indexes) if path in (each, *each.parents)]
            place = (1, linked[0]) if linked else (2, 0 if squashed(name).startswith(_FIRST) else 1)
        natural = re.sub(r"\d+", lambda digits: digits[0].zfill(9), name.casefold())
        return not is_home, place, natural, str(path)


def _why_left_out(path: Path, pages: dict[Path, Document], order: _Order) -> str:
    page = pages[path]
    name = squashed(path.stem)
    if name in _LISTS and path not in order.listed and order.listed:
        return "it only lists the pages"
    if not _length(page) and not any(part.type == "image" for block in page.blocks for part in block.walk()):
        return "it has nothing to print"
    if path in order.listed:
        return ""
    if page.front.get("draft") == "true" or "false" in (page.front.get("published"), page.front.get("publish")):
        return "it is a draft"
    if name in _NOT_RULES or path.name.endswith(".excalidraw.md"):
        return "it is no part of the rules"
    has_index = any(path.with_name(index) in pages for index in ("index.md", "_index.md"))
    if name == "readme" and has_index:
        return "the index takes its place"
    return ""


def _chapters(folder: Path, run: list[Document], pages: dict[Path, Document], is_top: bool) -> list[FoundChapter]:
    """A folder with a short file for each foe or spell is one chapter."""
    if is_top or len(run) < _FEWEST_ENTRIES or median(map(_length, run)) > _LONGEST_ENTRY:
        return [FoundChapter(page.title, [page]) for page in run]
    indexes = [page for path, page in pages.items() if path.parent == folder and _is_index(path)]
    return [FoundChapter(indexes[0].title if indexes else name_as_title(folder / "index.md"), run)]
