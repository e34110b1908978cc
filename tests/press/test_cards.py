from itertools import product

import pytest
from PIL import Image
from pypdf import PdfReader

from generator.errors import UserError
from generator.paper import Printer
from tests.press.proofs import INDEX, MM, PAPER, POKER, TAROT, numbered, read, turned_over


@pytest.fixture
def deck(press, tmp_path):
    def run(printer, count=10, backs=0, size=POKER, bleed=0, name="out.pdf"):
        fronts = numbered(tmp_path / "fronts.pdf", size, count, "f", bleed=bleed)
        back_file = numbered(tmp_path / "backs.pdf", size, backs, "b", bleed=bleed) if backs else None
        return press("cards", [fronts], printer, name, backs=back_file)

    return run


def edges(label, size=POKER):
    width, height = size if label.up[1] else size[::-1]
    return label.x - width / 2, label.y - height / 2, label.x + width / 2, label.y + height / 2


@pytest.mark.parametrize(
    ("paper", "size", "margin", "most"),
    [
        ("a4", POKER, 6.35, 9),
        ("letter", POKER, 6.35, 9),
        ("letter", POKER, 6.4, 8),
        ("a4", POKER, 12.7, 8),
        ("a4", TAROT, 6.35, 4),
        ("letter", TAROT, 0, 6),
        ("letter", INDEX, 6.35, 4),
    ],
)
def test_the_grid_holds_the_most_inside_the_margin(deck, paper, size, margin, most):
    side = read(deck(Printer(paper, "home", margin=margin), size=size))[0]
    assert side.names == [f"f{number + 1}" for number in range(most)]
    assert sorted(side.size) == pytest.approx(PAPER[paper], abs=0.01)
    assert side.labels == sorted(side.labels, key=lambda each: (-each[1].y, each[1].x))
    assert (side("f2").x - side("f1").x, side("f1").scale) == pytest.approx((size[0], 1))
    assert side("f1").y - side(f"f{most}").y >= size[1] - 0.01
    for left, bottom, right, top in [*(edges(label, size) for _, label in side.labels), *side.solid]:
        assert min(left, bottom, side.size[0] - right, side.size[1] - top) >= margin * MM - 0.02


@pytest.mark.parametrize(("paper", "flip", "margin"), list(product(PAPER, ("long", "short"), (6.35, 12.7))))
def test_each_back_lies_upright_behind_its_front(deck, press, paper, flip, margin):
    path = deck(Printer(paper, "home", flip, margin), backs=10)
    sides = read(path)
    assert len(sides) == 4
    assert [name for side in sides[::2] for name in side.names] == [f"f{number + 1}" for number in range(10)]
    for front, back in (sides[:2], sides[2:]):
        assert front.size == back.size == pytest.approx(PAPER[paper], abs=0.01)
        assert len(back.labels) == len(front.labels)
        for name, label in front.labels:
            seen = turned_over(back(name.replace("f", "b")), back.size, flip)
            assert (seen.x, seen.y, *seen.up) == pytest.approx((label.x, label.y, *label.up), abs=0.01)
    assert PdfReader(path).viewer_preferences["/Duplex"] == f"/DuplexFlip{flip.capitalize()}Edge"
    assert f"{flip} edge" in press.printed.advice


@pytest.mark.parametrize(("flip", "margin"), list(product(("long", "short"), (6.35, 12.7))))
def test_the_offset_moves_only_backs_by_exactly_that(deck, flip, margin):
    plain, moved = (read(deck(Printer("a4", "home", flip, margin, offset), backs=10)) for offset in ((0, 0), (3, -1)))
    assert moved[::2] == plain[::2]
    for before, after in zip(plain[1::2], moved[1::2], strict=True):
        for name, label in before.labels:
            assert (after(name).x - label.x, after(name).y - label.y) == pytest.approx((3 * MM, -MM), abs=0.001)


@pytest.mark.parametrize(("paper", "count"), list(product(PAPER, (9, 4, 1))))
def test_guides_outlast_any_cuts(deck, paper, count):
    """Each edge of each card is marked at both its ends, on the card's own length, which no other cut removes."""
    (side,) = read(deck(Printer(paper, "home"), count))

    def marked(x, y):
        return any(x0 - 0.02 <= x <= x1 + 0.02 and y0 - 0.02 <= y <= y1 + 0.02 for x0, y0, x1, y1 in side.solid)

    assert len(side.labels) == count
    for _, label in side.labels:
        left, bottom, right, top = edges(label)
        assert all(marked(x, y) for x in (left, right) for y in (bottom + 1.5 * MM, top - 1.5 * MM))
        assert all(marked(x, y) for y in (bottom, top) for x in (left + 1.5 * MM, right - 1.5 * MM))
        assert not any(
            x1 > left + 0.1 and x0 < right - 0.1 and y1 > bottom + 0.1 and y0 < top - 0.1
            for x0, y0, x1, y1 in side.solid
        )


def test_a_card_too_large_writes_nothing(deck, tmp_path):
    with pytest.raises(UserError, match=r"254 × 254 mm .* 197\.3 × 284\.3 mm"):
        deck(Printer(layout="home"), size=(720, 720))
    assert not (tmp_path / "out.pdf").exists()


@pytest.mark.parametrize("paper", PAPER)
def test_pages_put_each_back_after_its_front(deck, paper):
    sides = read(deck(Printer(paper, "pages"), 2, backs=2))
    assert [side.names for side in sides] == [["f1"], ["b1"], ["f2"], ["b2"]]
    assert {side.size for side in sides} == {(180, 252)}


def test_fold_over_cards_meet_at_a_dashed_line(deck):
    sides = read(deck(Printer(layout="fold"), 5, backs=5))
    assert [len(side.labels) for side in sides] == [8, 2]
    for side in sides:
        for (name, front), (back_name, back) in zip(side.labels[::2], side.labels[1::2], strict=True):
            assert back_name == name.replace("f", "b")
            assert (back.x - front.x, back.y - front.y, *back.up) == pytest.approx((180, 0, *front.up))
            _, bottom, right, top = edges(front)
            assert pytest.approx((right, bottom, right, top), abs=0.02) in list(side.dashed)
            assert not any(x0 == x1 == round(right, 2) for x0, _, x1, _ in side.solid)


def test_one_picture_on_100_backs_is_stored_once(press, tmp_path):
    Image.new("RGB", (8, 8), "red").save(picture := tmp_path / "picture.png")
    back = numbered(tmp_path / "back.pdf", POKER, 1, "b", picture=picture)
    path = press("cards", [numbered(tmp_path / "in.pdf", POKER, 100)], backs=back)
    assert sum(side.names.count("b1") for side in read(path)) == 100
    assert path.read_bytes().count(b"/Subtype /Image") == 1


def test_backs_must_match_the_cards(deck):
    with pytest.raises(ValueError, match="2 backs for 10 cards"):
        deck(Printer(), backs=2)


@pytest.mark.parametrize(("size", "pixels"), [(POKER, (825, 1125)), (TAROT, (900, 1500)), (INDEX, (975, 1575))])
def test_images_are_300_dpi_with_bleed(deck, size, pixels):
    folder = deck(Printer(layout="png"), 1, size=size, bleed=9, name="cards")
    with Image.open(folder / "001-front.png") as image:
        assert image.size == pixels
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        red, white, last = (255, 0, 0), (255, 255, 255), (pixels[0] - 1, pixels[1] - 1)
        assert [image.getpixel(point) for point in ((0, 0), (36, 36), (38, 38), last)] == [red, red, white, red]


@pytest.mark.parametrize(("backs", "names"), [(1, ["back.png"]), (2, ["001-back.png", "002-back.png"])])
def test_images_of_backs(deck, backs, names):
    folder = deck(Printer(layout="png"), 2, backs, bleed=9, name="cards")
    assert {file.name for file in folder.iterdir()} == {"001-front.png", "002-front.png", *names}
