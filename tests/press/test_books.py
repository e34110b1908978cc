from itertools import product

import pytest
from pypdf import PdfReader

from generator.errors import UserError
from generator.paper import Printer, parse_size
from generator.press import check, pages_wanted
from tests.press.proofs import HALF, PAPER, numbered, read, turned_over


def folded(sides, flip):
    """Stack the paper, fold it down the middle with the fronts outside, and leaf through it."""
    first_half, second_half = [], []
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        middle = front.size[0] / 2
        through = [(name, turned_over(label, back.size, flip)) for name, label in back.labels]
        assert all(label.up == (0, 1) for _, label in front.labels + through)
        faces = (front.labels, through)
        first_half += [next((name for name, label in face if label.x > middle), None) for face in faces]
        second_half += [next((name for name, label in face if label.x < middle), None) for face in faces]
    return first_half + second_half[::-1]


@pytest.mark.parametrize(("paper", "flip", "count"), list(product(PAPER, ("long", "short"), (8, 13))))
def test_a_folded_booklet_reads_in_order(press, tmp_path, paper, flip, count):
    path = press("book", [numbered(tmp_path / "in.pdf", HALF[paper], count)], Printer(paper, "home", flip))
    sides, blanks = read(path), {8: 0, 13: 3}[count]
    assert folded(sides, flip) == [*(f"p{number}" for number in range(1, count)), *[None] * blanks, f"p{count}"]
    assert sides[0].size == pytest.approx(PAPER[paper][::-1], abs=0.01)
    assert sides[0]("p1").x - HALF[paper][0] / 2 == pytest.approx(PAPER[paper][1] / 2, abs=0.01)
    assert PdfReader(path).viewer_preferences["/Duplex"] == f"/DuplexFlip{flip.capitalize()}Edge"


def test_a_booklet_flips_on_the_short_edge_and_is_padded_with_the_filler(press, tmp_path):
    filler = numbered(tmp_path / "filler.pdf", HALF["a4"], 1, "notes")
    sides = read(press("book", [numbered(tmp_path / "in.pdf", HALF["a4"], 6)], filler=filler))
    assert folded(sides, "short") == ["p1", "p2", "p3", "p4", "p5", "notes1", "notes1", "p6"]
    assert "short edge" in press.printed.advice


@pytest.mark.parametrize("flip", ["long", "short"])
def test_large_pages_are_upright_on_both_sides(press, tmp_path, flip):
    front, back = read(press("book", [numbered(tmp_path / "in.pdf", HALF["a4"], 2)], Printer("a4", "large", flip)))
    assert front("p1").up == turned_over(back("p2"), back.size, flip).up == (0, 1)


@pytest.mark.parametrize("paper", PAPER)
def test_mini(press, tmp_path, paper):
    height, width = PAPER[paper]
    (side,) = read(press("book", [numbered(tmp_path / "in.pdf", (width / 4, height / 2), 8)], Printer(paper, "mini")))
    for numbers, y, up in (("5432", height * 3 / 4, (0, -1)), ("6781", height / 4, (0, 1))):
        for number, eighths in zip(numbers, (1, 3, 5, 7), strict=True):
            label = side(f"p{number}")
            assert (label.x, label.y, *label.up) == pytest.approx((width * eighths / 8, y, *up), abs=0.01)
    assert list(side.solid) == [pytest.approx((width / 4, height / 2, width * 3 / 4, height / 2), abs=0.01)]
    folds = sorted({x0 for x0, _, x1, _ in side.dashed if x0 == x1})
    assert folds == pytest.approx([width / 4, width / 2, width * 3 / 4], abs=0.01)


def test_mini_needs_eight_pages(press, tmp_path):
    with pytest.raises(UserError, match="has 9"):
        press("book", [numbered(tmp_path / "in.pdf", Printer().panel, 9)], Printer(layout="mini"))


BOOK_CSS = "@page {size: A5; bleed: 0.125in}"


@pytest.fixture(scope="module")
def book(weasy):
    body = "".join(f"<section><h1 id=c{n}>Chapter {n}</h1><a href=#c6>Last</a></section>" for n in range(1, 7))
    return weasy(BOOK_CSS, body, pdf_tags=True)


@pytest.fixture(scope="module")
def notes(weasy):
    return weasy(BOOK_CSS, "<h1>Notes</h1>")


@pytest.mark.parametrize(("layout", "padding"), [("pages", 0), ("shop", 2)])
def test_reading_order_keeps_links_and_tags(press, book, notes, layout, padding):
    reader = PdfReader(press("book", [book], Printer(layout=layout), filler=notes), strict=True)
    heads = [page.extract_text().splitlines()[0] for page in reader.pages]
    assert heads == [*(f"Chapter {n}" for n in range(1, 6)), *["Notes"] * padding, "Chapter 6"]
    assert press.printed.pages == 6 + padding
    link = reader.pages[0].annotations[0].get_object()
    assert reader.get_destination_page_number(reader.named_destinations[link["/Dest"]]) == 5 + padding
    assert reader.root_object["/MarkInfo"]["/Marked"].value
    assert reader.root_object["/StructTreeRoot"]["/K"]
    assert reader.pages[-1]["/StructParents"] == 5


@pytest.mark.parametrize(
    ("layout", "pages"),
    [("pages", range(6)), ("large", range(6)), ("shop", [0, 1, 2, 3, 4, 7]), ("home", [0, 1, 2, 3, 3, 0])],
)
def test_the_books_own_bookmarks_point_to_the_imposed_pages(press, book, notes, layout, pages):
    reader = PdfReader(press("book", [book], Printer(layout=layout), filler=notes))
    found = [(item.title, reader.get_destination_page_number(item)) for item in reader.outline]
    assert found == [(f"Chapter {number}", page) for number, page in enumerate(pages, 1)]


@pytest.mark.parametrize(("paper", "size"), [("a4", "a4"), ("letter", "letter"), ("letter", "6x9in"), ("a4", "6x9in")])
def test_pages_too_large_to_fold_are_single_leaves_at_full_size(press, tmp_path, paper, size):
    page, printer = parse_size(size), Printer(paper, "home")
    sides = read(press("book", [numbered(tmp_path / "in.pdf", page, 3)], printer))
    assert [side.names for side in sides] == [["p1"], ["p2"], ["p3"]]
    label = sides[0]("p1")
    assert (2 * label.x, 2 * label.y, label.scale) == pytest.approx((*PAPER[paper], 1), abs=0.01)
    assert len(sides[0].solid) == (4 if size == "6x9in" else 0)
    assert [problem.kind for problem in press.printed.problems] == ["leaves"]
    assert (press.printed.pieces_of_paper, pages_wanted(3, printer, page)) == (2, 3)


def test_a_page_larger_than_the_paper_is_refused():
    with pytest.raises(UserError, match=r"does not fit on A4 paper; .*--layout large"):
        check("book", Printer("a4"), parse_size("letter"))


@pytest.mark.parametrize("layout", ["pages", "home", "shop", "large"])
def test_the_layout_is_told_where_the_back_cover_will_be(press, book, notes, layout):
    printer = Printer(layout=layout)
    press("book", [book], printer, filler=notes)
    last = press.printed.bookmarks[-1]
    expected = {"pages": (6, 5), "large": (6, 5), "shop": (8, 7), "home": (8, 0)}[layout]
    assert (pages_wanted(6, printer, printer.half), last.page) == expected
