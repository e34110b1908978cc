"""The command itself, for a print shop."""

import re

import pypdfium2
import pytest
from pypdf import PdfReader

from tests.paper import letters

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
    with pypdfium2.PdfDocument(path) as document:
        for page in document:
            left, bottom, right, top = page.get_trimbox()
            for _, (start, _, end, _), baseline, size in letters(page, is_loose=True):
                gaps += [start - left, right - end, baseline - bottom, top - baseline - 0.7 * size]
    return min(gaps)


def tiny_zine(cli, folder_of, layout):
    path, *_ = cli("zine", folder_of(TINY_BOOK), "--layout", layout).stdout.splitlines()
    assert path.endswith({"home": "-booklet.pdf", "shop": "-shop.pdf"}[layout])
    return [page.extract_text() for page in PdfReader(path).pages]


@pytest.mark.usefixtures("plain_art")
def test_padding_does_not_move_the_quick_rules_from_their_listed_page(cli, folder_of):
    pages = tiny_zine(cli, folder_of, "shop")
    listed = re.search(r"Quick rules[ .]+(\d+)", pages[1])
    assert len(pages) == 8
    assert "Roll high" in pages[int(listed[1]) - 1]


@pytest.mark.usefixtures("plain_art")
def test_at_home_the_quick_rules_are_listed_as_the_back_cover(cli, folder_of):
    outside, inside, *_ = tiny_zine(cli, folder_of, "home")
    assert re.search(r"Quick rules[ .]+back cover", inside)
    assert "Roll high" in outside


def test_a_zine_for_lulu(cli, folder_of):
    result = cli("zine", folder_of(TINY_BOOK), "--shop", "lulu", "-o", "zine.pdf")
    assert "preflight of zine-cover.pdf" in result.output
    assert min(map(nearest_text, ("zine.pdf", "zine-cover.pdf"))) >= 36


def test_cards_for_mixam(cli):
    result = cli("deck", "oldheads", "-n", 1, "--seed", "a", "--backs", "--shop", "mixam", "--split", "-o", "deck.pdf")
    assert "preflight of deck-backs.pdf" in result.output
    assert min(map(nearest_text, ("deck.pdf", "deck-backs.pdf"))) >= 18
