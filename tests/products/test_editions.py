"""Under --watch, a book that is partly laid out again has the pages of one that is printed afresh."""

import re

import pytest
from pypdf import PdfReader

import generator as rp
from generator.delivery import Delivery
from generator.products.job import PrintRun
from tests.paper import texts

pytestmark = pytest.mark.usefixtures("plain_art")
GAME = """
title: Ford
look: {spots: false}
chapters: {a: {file: a.md}, b: {file: b.md}, c: {file: c.md}, d: {file: d.md, starts: right}}
"""
FILES = {
    "a.md": "# Wading\nSee [eels](c.md#eels).",
    "b.md": "# Boats\n## Oars\nTwo each.",
    "c.md": "# Beasts\n## Rats\nMany.\n\n## Eels\nLong.\n\n<!-- page -->\n## Pike\nLonger.",
    "d.md": "# Home\nDry off.",
}


def printed(folder, path, is_watched):
    job = rp.zine(rp.load_game(folder))
    job._deliver(path, PrintRun(Delivery(True, ()), rp.Printer(layout="pages"), renew=is_watched))
    reader = PdfReader(path)

    def marks(items):
        return [
            marks(each) if isinstance(each, list) else (each.title, reader.get_page_number(each.page)) for each in items
        ]

    pages = [re.sub(r"[\s.]", "", page) for page in texts(path)]
    return pages, marks(reader.outline), [problem.kind for problem in job.problems]


@pytest.mark.parametrize(
    ("name", "text", "is_partial"),
    [
        ("c.md", "# Beasts\n## Rats\nMany.\n\n<!-- page -->\n## Eels\nLong.\n\n## Pike\nLonger.", True),
        ("b.md", "# Boats\n## Oars\nTwo each.\n\n<!-- page -->\nAnd a spare.", False),
    ],
)
def test_a_changed_chapter_gives_the_pages_and_bookmarks_of_a_fresh_book(folder_of, tmp_path, name, text, is_partial):
    padding = {f"{letter}.md": f"# Tale {letter}\nOnce." for letter in "wxyz"}
    chapters = "".join(f"{letter}: {{file: {letter}.md}}, " for letter in "wxyz")
    folder = folder_of(GAME.replace("{a:", "{" + chapters + "a:"), **FILES, **padding)
    printed(folder, tmp_path / "first.pdf", False)
    (folder / name).write_text(text)
    *watched, kinds = printed(folder, tmp_path / "watched.pdf", True)
    *fresh, _ = printed(folder, tmp_path / "fresh.pdf", False)
    assert watched == fresh
    assert ("watch" in kinds) == is_partial
