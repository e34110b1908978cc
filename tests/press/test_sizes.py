import pytest

from generator.errors import UserError
from generator.paper import Printer, parse_size
from tests.press.proofs import numbered, read

MM = 72 / 25.4


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ("poker", (180, 252)),
        (" Tarot ", (198, 342)),
        ("Half Letter", (396, 612)),
        ("A5", (148 * MM, 210 * MM)),
        ("3.5x5.75in", (252, 414)),
        ("6X9IN", (432, 648)),
        ('2.5" x 3.5"', (180, 252)),
        ("25x25mm", (25 * MM, 25 * MM)),
        ("63 × 88 mm", (63 * MM, 88 * MM)),
        ("6,3 by 8,8 cm", (63 * MM, 88 * MM)),
        ("50mm x 3in", (50 * MM, 216)),
    ],
)
def test_a_size_is_read_as_people_type_it(typed, points):
    assert parse_size(typed) == pytest.approx(points)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("pokr", "did you mean 'poker'"),
        ("63x88", "write 63x88mm or 63x88in"),
        ("24x25mm", "from 25 to 500 mm"),
        ("63x88in", "1600.2 × 2235.2 mm"),
        ("-3x4in", "such as 63x88mm"),
        ("", "such as 63x88mm"),
    ],
)
def test_a_bad_size_says_why(typed, said):
    with pytest.raises(UserError, match=said) as caught:
        parse_size(typed)
    assert caught.value.setting == "size"


def test_a_size_is_worded_in_the_units_of_the_paper():
    assert Printer("letter").worded(parse_size("tarot")) == "2.75 × 4.75 in"
    assert Printer("a4").worded(parse_size("poker")) == "63.5 × 88.9 mm"


@pytest.mark.parametrize("layout", ["home", "fold", "pages", "shop"])
@pytest.mark.parametrize("typed", ["25x25mm", "3.5x5.75in", "88x63mm"])
def test_every_card_of_any_size_lies_whole_on_the_paper(press, tmp_path, layout, typed):
    size = parse_size(typed)
    back = numbered(tmp_path / "back.pdf", size, 1, "b")
    sides = read(press("cards", [numbered(tmp_path / "in.pdf", size, 9)], Printer(layout=layout), backs=back))
    assert sorted(name for side in sides for name in side.names) == ["b1"] * 9 + [f"p{n}" for n in range(1, 10)]
    for side in sides:
        for _, label in side.labels:
            width, height = size if label.up[1] else size.turned
            assert min(label.x, side.size[0] - label.x) > width / 2 - 0.01
            assert min(label.y, side.size[1] - label.y) > height / 2 - 0.01
