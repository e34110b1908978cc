import pytest
from PIL import Image
from pypdf import PdfReader

from generator.paper import Printer
from generator.press import Bookmark
from tests.press.proofs import HALF, MM, PAPER, numbered, read


@pytest.mark.parametrize("paper", PAPER)
def test_two_up_across_batches_with_a_cut_mark(press, tmp_path, paper):
    files = [numbered(tmp_path / f"{first}.pdf", HALF[paper], 3, first=first) for first in (1, 4)]
    sides = read(press("sheets", files, Printer(paper, "home")))
    height, width = PAPER[paper]
    assert [side.names for side in sides] == [["p1", "p2"], ["p3", "p4"], ["p5", "p6"]]
    for side in sides:
        assert side.size == pytest.approx((width, height), abs=0.01)
        for (_, label), x in zip(side.labels, (width / 4, width * 3 / 4), strict=True):
            assert (label.x, label.y, label.scale) == pytest.approx((x, height / 2, 1), abs=0.01)
        assert {(x0, x1) for x0, _, x1, _ in side.solid} == {(round(width / 2, 2),) * 2}
        assert min(line[1] for line in side.solid) == pytest.approx(6.35 * MM)
    assert press.printed.pages == 3
    assert all(words in press.printed.advice for words in (paper.capitalize(), "100%", "one side", "Cut"))


def test_a_table_starts_on_fresh_paper_and_its_bookmarks_follow(press, tmp_path):
    title = "3d6 × 10 — ½ <b> & {{x}} (Źdźbło) \\ 李雷"
    marks = [Bookmark(0, 1, "Table 1"), Bookmark(2, 2, title), Bookmark(3, 1, "Table 2"), Bookmark(5, 3, "Νίκος")]
    files = [numbered(tmp_path / "in.pdf", HALF["a4"], 6)]
    path = press("sheets", files, title=title, fresh={0, 3}, bookmarks=marks)
    assert [side.names for side in read(path)] == [["p1", "p2"], ["p3"], ["p4", "p5"], ["p6"]]
    reader = PdfReader(path)
    one, (first_child,), two, (second_child,) = reader.outline
    found = [(each.title, reader.get_destination_page_number(each)) for each in (one, first_child, two, second_child)]
    assert found == [("Table 1", 0), (title, 1), ("Table 2", 2), ("Νίκος", 3)]
    assert reader.metadata.title == title


@pytest.mark.parametrize(("paper", "scale"), [("a4", 297 / 210), ("letter", 11 / 8.5)])
def test_large_fills_the_paper(press, tmp_path, paper, scale):
    (side,) = read(press("sheets", [numbered(tmp_path / "in.pdf", HALF[paper], 1)], Printer(paper, "large")))
    width, height = PAPER[paper]
    assert side.size == pytest.approx((width, height), abs=0.01)
    assert (side("p1").x, side("p1").y, side("p1").scale) == pytest.approx((width / 2, height / 2, scale), abs=0.01)


@pytest.mark.parametrize(
    ("kind", "layout", "size"), [("sheets", "pages", HALF["a4"]), ("single", "home", PAPER["a4"][::-1])]
)
def test_pages_keep_their_size(press, tmp_path, kind, layout, size):
    sides = read(press(kind, [numbered(tmp_path / "in.pdf", size, 2)], Printer(layout=layout)))
    assert [side.names for side in sides] == [["p1"], ["p2"]]
    assert sides[0].size == pytest.approx(size, abs=0.01)
    assert (sides[0]("p1").x, sides[0]("p1").y) == pytest.approx((size[0] / 2, size[1] / 2), abs=0.01)


def test_a_picture_in_every_batch_is_stored_once(press, tmp_path):
    Image.new("RGB", (8, 8), "red").save(picture := tmp_path / "picture.png")
    files = [numbered(tmp_path / f"{first}.pdf", HALF["a4"], 2, first=first, picture=picture) for first in (1, 3, 5)]
    assert press("sheets", files).read_bytes().count(b"/Subtype /Image") == 1


def test_chosen_pages_with_a_sign_on_paper_of_its_own_over_its_frame(press, tmp_path):
    files = [numbered(tmp_path / "in.pdf", HALF["a4"], 6)]
    sides = read(press("sheets", files, chosen=[4, 2, 1, 3], enlarged={2}, under={2: 5}))
    assert [side.names for side in sides] == [["p5"], ["p6", "p3"], ["p2", "p4"]]
    assert sides[1]("p3") == sides[1]("p6")
    assert sides[1]("p3").scale == pytest.approx(297 / 210, abs=0.001)
