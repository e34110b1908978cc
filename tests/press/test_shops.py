import re

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader

from generator.errors import UserError
from generator.paper import CARD_SIZES, Printer, Size
from generator.press import check, pages_wanted, shops
from generator.press.kinds import KINDS
from tests.press.proofs import CARD_CSS, HALF, MM, POKER, numbered, read

A5 = Size(*HALF["a4"])


def names(path):
    return [" ".join(side.names) for side in read(path)]


def bleeds(page):
    return [round(abs(media - trim), 2) for media, trim in zip(page.mediabox, page.trimbox, strict=True)]


def doubts(press):
    return {each.subject: each.cause for each in press.printed.problems if each.severity == "doubt"}


@pytest.fixture
def own_shop(tmp_path):
    def make(text):
        (tmp_path / "shop.yaml").write_text(text, encoding="utf-8")
        return Printer(shop=tmp_path / "shop.yaml")

    return make


@pytest.fixture
def pages(weasy):
    """Labelled like `numbered`, but by WeasyPrint, whose pages the press can turn into CMYK."""

    def make(count, prefix="p", css=""):
        return weasy(CARD_CSS + css, "".join(f"<section>[{prefix}{n + 1}]</section>" for n in range(count)))

    return make


def test_every_shipped_rule_has_its_source_and_every_kind_can_have_rules():
    assert shops.names() == ["drivethru", "gamecrafter", "lulu", "makeplayingcards", "mixam"]
    for shop in map(shops.load, shops.names()):
        assert all(rules.source for rules in map(shop.rules, KINDS) if rules)
    assert set(shops.Shop.keys()) == {"title", "takes", *KINDS}


@pytest.mark.parametrize(
    ("shop", "kind", "inches"),
    [("drivethru", "cards", 1 / 8), ("DriveThru", "book", 1 / 2), ("lulu", "sheets", 1 / 2), ("mixam", "cards", 1 / 4)],
)
def test_the_safe_margin_is_the_published_one(shop, kind, inches):
    assert Printer(shop=shop).safe_margin(kind) == 72 * inches


def test_drivethru_has_each_back_before_its_front(press, pages):
    assert names(press("cards", [pages(2)], Printer(shop="drivethru"), backs=pages(1, "b"))) == ["b1", "p1", "b1", "p2"]
    assert not doubts(press)
    press("cards", [pages(1)], Printer(shop="drivethru"))
    assert list(doubts(press)) == ["backs"]


@pytest.mark.parametrize(
    ("layout", "fronts", "backs"), [("shop", ["p1", "p2"], ["b1", "b2"]), ("home", ["p1 p2"], ["b1 b2"])]
)
def test_backs_go_to_a_file_of_their_own(press, tmp_path, layout, fronts, backs):
    cards = [numbered(tmp_path / "in.pdf", POKER, 2, bleed=9)]
    path = press("cards", cards, Printer(layout=layout, split=True), backs=numbered(tmp_path / "b.pdf", POKER, 2, "b"))
    assert (names(path), names(tmp_path / "out-backs.pdf")) == (fronts, backs)
    assert [(each.name, each.pages) for each in press.printed.others] == [("backs", len(backs))]


@pytest.mark.parametrize(("count", "padding"), [(3, [""]), (4, ["n1", "n1", "n1", ""]), (6, ["n1", ""])])
def test_a_drivethru_book_keeps_its_numbers_and_ends_blank(press, pages, tmp_path, count, padding):
    path = press("book", [pages(count)], Printer(shop="drivethru"), filler=pages(1, "n"))
    assert names(path) == [*(f"p{n + 1}" for n in range(count)), *padding]
    assert [bleeds(page) for page in PdfReader(path).pages[:2]] == [[0, 9, 9, 9], [9, 9, 0, 9]]
    assert names(tmp_path / "out-cover.pdf") == ["p1", f"p{count}"]
    assert bleeds(PdfReader(tmp_path / "out-cover.pdf").pages[0]) == [9] * 4


def test_lulus_cover_is_one_spread_whose_halves_meet_at_the_spine(press, pages, tmp_path):
    press("book", [pages(4, css="@page {background: blue} @page :first {background: red}")], Printer(shop="lulu"))
    (cover,) = pypdfium2.PdfDocument(tmp_path / "out-cover.pdf")
    assert cover.get_size() == pytest.approx((9 + 180 + 180 + 9, 9 + 252 + 9))
    image = cover.render().to_pil()
    blue, red = (0, 0, 255), (255, 0, 0)
    assert [image.getpixel((x, 0)) for x in (0, 188, 189, 377)] == [blue, blue, red, red]


@pytest.mark.parametrize(("shop", "pixels"), [("gamecrafter", (825, 1125)), ("makeplayingcards", (822, 1122))])
def test_images_have_the_shops_size(press, pages, shop, pixels):
    folder = press("cards", [pages(1)], Printer(shop=shop), "cards")
    with Image.open(folder / "001-front.png") as image:
        assert image.size == pixels
    assert f"{pixels[0]} × {pixels[1]} px" in press.printed.problems[0].cause


def test_a_users_own_shop(press, pages, own_shop):
    printer = own_shop("book: {bleed: 5 mm, safe: 4mm, multiple_of: 2, least_pages: 5, last_page_blank: yes}")
    path = press("book", [pages(3, css="@page {bleed: 5mm}")], printer, filler=pages(1, "n", "@page {bleed: 5mm}"))
    assert names(path) == ["p1", "p2", "n1", "n1", "", "p3"]
    assert pages_wanted(3, printer, A5) == 6
    assert bleeds(PdfReader(path).pages[0]) == [round(5 * MM, 2)] * 4
    assert not doubts(press)
    assert own_shop("book: {sizes: [6x9in]}").trim("book", A5) == (432, 648)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "prints nothing"),
        ("cards:\n  blead: 3mm", "shop.yaml:2:3: unknown key 'blead'; did you mean 'bleed'"),
        ("cards:\n  bleed: 3", "shop.yaml:2:10: '3' is not a length with its unit"),
        ("cards:\n  safe: 5 in", "at most 1 in"),
        ("cards:\n  sizes: [pokr]", "did you mean 'poker'"),
        ("cards:\n  ink: 24", "'ink' cannot take '24'"),
        ("takes: PNG\ncards: {colour: CMYK}", "cannot be CMYK"),
    ],
)
def test_a_fault_in_a_shops_file_is_named(own_shop, text, said):
    with pytest.raises(UserError, match=said) as caught:
        own_shop(text)
    assert caught.value.setting == "shop"


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"shop": "lulo"}, "did you mean 'lulu'"),
        ({"shop": "lulu"}, "none for cards"),
        ({"shop": "mixam", "layout": "home"}, "does not take the 'home' layout"),
        ({"shop": "gamecrafter"}, "cards of 63.5 × 88.9 mm, not of 69"),
        ({"shop": "gamecrafter", "icc": "a.icc"}, "asks for RGB"),
        ({"icc": "a.icc", "layout": "home"}, "not for the 'home' layout"),
    ],
)
def test_what_a_shop_cannot_print_is_refused(settings, said):
    with pytest.raises(UserError, match=said):
        check("cards", Printer(**settings), CARD_SIZES["tarot"])


def test_the_preflight_measures_the_finished_file(press, weasy, own_shop, tmp_path):
    Image.new("RGB", (150, 150), "teal").save(picture := tmp_path / "picture.png")
    body = f"""<section>Safe</section><section><p style="margin-left: -4mm">Near</p></section>
    <img src="{picture.as_uri()}" style="width: 1in">"""
    press("cards", [weasy(CARD_CSS, body)], own_shop("cards: {safe: 5 mm, bleed: 4 mm, most_pages: 2}"))
    found = doubts(press)
    assert re.search(r"within 5 mm of the trim on page 2: 'Near' is 3\.[0-3] mm", found.pop("text"))  # 7 - 4
    assert "on page 3, down to 150" in found.pop("pictures")
    assert "has 3 pages, and the shop takes at most 2" in found.pop("pages")
    assert list(found) == ["bleed"]


def test_the_preflight_finds_a_font_that_is_not_embedded(press, tmp_path):
    press("sheets", [numbered(tmp_path / "in.pdf", A5, 1, bleed=9)], Printer(layout="shop"))
    assert doubts(press) == {"fonts": "out.pdf does not embed Helvetica"}
