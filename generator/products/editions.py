"""A book's pages as they were last printed, so that --watch lays out again only what has changed.

A book is cut into stretches, each of which starts a fresh page. One that has changed is laid out alone, and its pages
take the place of the old ones. If it has grown or shrunk by a page, every later page has another number and side, and
the whole book is laid out afresh.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from io import BytesIO
from itertools import pairwise
from pathlib import Path

from generator.errors import Problem, note
from generator.load.game import Game
from generator.load.markdown.web import PICTURES
from generator.press import Bookmark, Galley
from generator.render.fillers import Filler
from generator.render.layout import Laid
from generator.render.page_kind import PageKind
from generator.render.piece import Piece, numbered
from generator.render.typeset import Typesetter
from generator.wording import Wording

_START = re.compile(r'<nav class="contents|<section class="(?:quick|(?:chapter|index) [^"]* new-page[^>]*>\s*<header)')
_QUICK_RULES = '<section class="quick'
_ANCHOR = re.compile(r' id="([^"]*)"')
_ASSETS = (*PICTURES, ".ttf", ".otf")
_ROUNDS = 3  # a chapter, then those that give its page numbers, then any that this moved
_MOST_CHANGED = 0.6  # of the pages; past that, the whole book is as quick


@dataclass(frozen=True)
class _Stretch:
    html: str  # with its page numbers
    first: int  # the number of its first page in the book
    pdf: bytes
    pages: range  # within that file
    fillers: Sequence[Filler]


@dataclass(frozen=True)
class Edition:
    setting: object  # all that its pages depend on, but for their HTML
    fit: str
    numbers: Mapping[str, int]  # the page of each anchor
    stretches: Sequence[_Stretch]
    warnings: Sequence[Problem]

    @property
    def pages(self) -> int:
        return sum(len(stretch.pages) for stretch in self.stretches)

    def galley(self, scratch: Path, title: str, language: str) -> Galley:
        pdfs = list(dict.fromkeys(stretch.pdf for stretch in self.stretches))
        files = [scratch / f"zine-{turn}.pdf" for turn in range(len(pdfs))]
        if len(files) == 1:
            files[0].write_bytes(pdfs[0])
            return Galley(files, title, language)
        starts = {}
        bookmarks: list[Bookmark] = []
        total = 0
        for file, pdf in zip(files, pdfs, strict=True):
            bare, pages, marks = _bare(pdf)
            file.write_bytes(bare)
            starts[pdf] = total
            bookmarks += [mark._replace(page=total + mark.page) for mark in marks]
            total += pages
        chosen = [starts[stretch.pdf] + page for stretch in self.stretches for page in stretch.pages]
        in_order = sorted((mark for mark in bookmarks if mark.page in chosen), key=lambda mark: chosen.index(mark.page))
        return Galley(files, title, language, in_order, chosen=chosen)


@lru_cache(maxsize=32)
def _bare(pdf: bytes) -> tuple[bytes, int, list[Bookmark]]:
    """Its pages without their tags and links, which the press is slow to read past; their count; its bookmarks."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as whole, pypdfium2.PdfDocument.new() as bare:
        bookmarks = [Bookmark(each.get_dest().get_index(), each.level, each.get_title()) for each in whole.get_toc()]
        for page in whole:
            while pypdfium2.raw.FPDFPage_RemoveAnnot(page, 0):
                pass
        bare.import_pages(whole)
        bare.save(file := BytesIO())
        return file.getvalue(), len(whole), bookmarks


_latest: Edition | None = None


def edition_of(setter: Typesetter, kind: PageKind, book: Piece, title: str, may_reuse: bool) -> Edition:
    global _latest
    design = setter.design
    setting = design.head(kind, title), book.rehearsal, _stamps(design.game)
    edition = None
    if may_reuse and _latest and _latest.setting == setting and not _has_own_zine(design.game):
        edition = _revised(_latest, setter, kind, book, title)
    if edition is None:
        pdf, laid = _lay_out(setter, kind, book, title, tagged=True)
        edition = Edition(setting, laid.fits[0], laid.page_numbers, _stretches(book, pdf, laid), laid.warnings)
    elif len({stretch.pdf for stretch in edition.stretches}) > 1:
        remedy = Wording("to share the file, print it without {watch}, which adds its links and tags")
        setter.notices.append(note("only the pages that changed were laid out again", remedy, kind="watch"))
    setter.notices += [warning for warning in edition.warnings if warning not in setter.notices]
    _latest = edition
    return edition


def _stamps(game: Game) -> list[tuple[Path, int]]:
    """A picture or a font can change under the same name."""
    paths = (path for folder in game.folders for path in folder.rglob("*") if path.suffix.lower() in _ASSETS)
    return sorted((path, path.stat().st_mtime_ns) for path in paths if path.is_file())


def _has_own_zine(game: Game) -> bool:
    return any((folder / "templates" / "zine.html").exists() for folder in game.folders)


def _lay_out(setter: Typesetter, kind: PageKind, piece: Piece, title: str, tagged: bool = False) -> tuple[bytes, Laid]:
    ((batch, laid),) = setter.batches(kind, [piece], 1, title, tagged=tagged)
    assert batch.target
    return batch.target.read_bytes(), laid


def _cut(html: str) -> list[str]:
    cuts = [0, *(found.start() for found in _START.finditer(html)), len(html)]
    return [html[start:end] for start, end in pairwise(cuts)]


def _stretches(book: Piece, pdf: bytes, laid: Laid) -> list[_Stretch]:
    """One stretch of it all, if a game's own styles have moved the page breaks."""
    parts = _cut(book.html)
    firsts = [1, 2]  # the cover and the contents
    for part in parts[2:]:
        anchor = _ANCHOR.search(part)
        firsts.append(laid.page_numbers.get(anchor[1], 0) if anchor else 0)
    bounds = [*firsts, laid.pages[0] + 1]
    if len(parts) != len(firsts) or any(first >= following for first, following in pairwise(bounds)):
        parts = [book.html]
        bounds = [1, laid.pages[0] + 1]
    stretches = []
    for part, (first, following) in zip(parts, pairwise(bounds), strict=True):
        pages = range(first - 1, following - 1)
        fillers = [filler for page, filler in laid.fillers.items() if page in pages]
        stretches.append(_Stretch(numbered(part, laid.page_numbers), first, pdf, pages, fillers))
    return stretches


def _revised(old: Edition, setter: Typesetter, kind: PageKind, book: Piece, title: str) -> Edition | None:
    """None if the whole book must be laid out."""
    parts = _cut(book.html)
    if len(parts) != len(old.stretches):
        return None
    stretches = list(old.stretches)
    numbers = dict(old.numbers)
    for _ in range(_ROUNDS + 1):
        changed = [at for at, part in enumerate(parts) if numbered(part, numbers) != stretches[at].html]
        if not changed:
            return replace(old, numbers=numbers, stretches=stretches)
        if sum(len(stretches[at].pages) for at in changed) > _MOST_CHANGED * old.pages:
            return None
        if changed[0] == 0 or any(parts[at].startswith(_QUICK_RULES) for at in changed):
            return None  # the cover starts the book, and the quick rules decide its fit
        # The contents wait for the page numbers of the chapters.
        for at in sorted(changed, key=lambda at: at == 1):
            others = [filler for each in stretches if each is not stretches[at] for filler in each.fillers]
            fillers = [filler for filler in book.fillers if filler not in others]
            alone = replace(book, html=numbered(parts[at], numbers), fits=(old.fit,), fillers=fillers)
            stretch = _again(stretches[at], alone, numbers, setter, kind, title)
            if stretch is None:
                return None
            stretches[at] = stretch
    return None


def _again(
    old: _Stretch, piece: Piece, numbers: dict[str, int], setter: Typesetter, kind: PageKind, title: str
) -> _Stretch | None:
    """The stretch laid out alone, if it takes as many pages as before. Its anchors' pages go into `numbers`."""
    lead = 1 if old.first % 2 == 0 else 2  # pages before it, so that it starts on its own side
    opening = setter.design.render(kind, "reprint.html", lead=lead, first=old.first)
    html = str(opening) + re.sub(r' href="#[^"]*"', "", piece.html)
    pdf, laid = _lay_out(setter, kind, replace(piece, html=html, rehearsal="", padded=None), title)
    if laid.pages[0] != lead + len(old.pages):
        return None
    for anchor, page in laid.page_numbers.items():
        if f' id="{anchor}"' in piece.html:
            numbers[anchor] = old.first + page - lead - 1
    return _Stretch(piece.html, old.first, pdf, range(lead, laid.pages[0]), list(laid.fillers.values()))
