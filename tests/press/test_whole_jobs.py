"""The command itself, for a print shop."""

import re

import pdfplumber
import pytest
from pypdf import PdfReader

TINY_BOOK = """
    title: Tiny
    chapters:
      one: {title: One, panels: {a: {text: First words.}}}
      two: {title: Two, new_page: true, panels: {b: {text: More words.}}}
    quick_rules: {c: {text: Roll high.}}
"""


def nearest_text(path):
    """In points from the trim, by the letters' whole boxes."""
    gaps = []
    trims = [[float(part) for part in page.trimbox] for page in PdfReader(path).pages]
    with pdfplumber.open(path) as pdf:
        for page, (left, bottom, right, top) in zip(pdf.pages, trims, strict=True):
            for char in (char for char in page.chars if char["text"].strip()):
                baseline = char["matrix"][5]
                gaps += [char["x0"] - left, right - char["x1"], baseline - bottom, top - baseline - 0.7 * char["size"]]
    return min(gaps)


@pytest.mark.parametrize("layout", ["shop", "home"])
def test_the_contents_count_the_padding(cli, folder_of, layout):
    cli("zine", folder_of(TINY_BOOK), "--layout", layout, "-o", "zine.pdf")
    pages = [page.extract_text() for page in PdfReader("zine.pdf").pages]
    listed = re.search(r"Quick rules[ .]+(\d+)", "\n".join(pages))
    assert int(listed[1]) == 8 == len(pages) * (2 if layout == "home" else 1)
    assert "Roll high" in pages[-1 if layout == "shop" else 0]


def test_a_zine_for_lulu(cli, folder_of):
    result = cli("zine", folder_of(TINY_BOOK), "--shop", "lulu", "-o", "zine.pdf")
    assert "preflight of zine-cover.pdf" in result.output
    assert min(map(nearest_text, ("zine.pdf", "zine-cover.pdf"))) >= 36


def test_cards_for_mixam(cli):
    result = cli("deck", "oldheads", "-n", 1, "--seed", "a", "--backs", "--shop", "mixam", "--split", "-o", "deck.pdf")
    assert "preflight of deck-backs.pdf" in result.output
    assert min(map(nearest_text, ("deck.pdf", "deck-backs.pdf"))) >= 18
