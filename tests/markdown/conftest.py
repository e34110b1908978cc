import re
from html import unescape

import pytest

import generator as rp
from generator.render import zines
from generator.render.design import Design


class Book:
    """A game's chapters as HTML, before any page is laid out."""

    def __init__(self, folder):
        self.game = rp.load_game(folder)
        printer = rp.Printer()
        piece = zines.zine(
            Design(self.game, printer), zines.page_kind(printer.half), list(self.game.spec.chapters), "", ""
        )
        chapters = re.search(r'(?s)</nav>(.*?)(<section class="index|<section class="[^"]*cover|$)', piece.html)[1]
        self.html = re.sub(r"(?s)<svg.*?</svg>", "", chapters)
        inline = re.sub(r"</?(strong|em|s|u|a|sup|sub|mark|small|code|span)\b[^>]*>", "", self.html)
        self.words = " ".join(unescape(re.sub(r"<[^>]*>", " ", inline)).split())
        self.doubts = [(each.place.file.rpartition("/")[2], each.place.line, each.kind) for each in self.game.doubts]
        self.titles = [chapter.title.source for chapter in self.game.spec.chapters.values()]
        self.panels = {key: panel for each in self.game.spec.chapters.values() for key, panel in each.panels.items()}
        self.references = re.findall(r'href="#at-([^"]*)">([^<]*)', self.html)

    def rolls(self, table):
        return [(row.facts["roll"], row.name) for row in self.game.tables[table].rows]


@pytest.fixture
def book_in():
    return Book


@pytest.fixture
def book_of(folder_of):
    """One chapter of this Markdown, below the title T, with any more YAML and files."""

    def make(markdown, yaml="", **files):
        folder = folder_of(f"look: {{spots: false}}\nchapters:\n  one:\n    file: one.md\n{yaml}", **files)
        (folder / "one.md").write_text(markdown if markdown.startswith(("# ", "---")) else f"# T\n{markdown}", "utf-8")
        return Book(folder)

    return make
