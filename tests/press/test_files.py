"""What holds for every PDF, with pages from WeasyPrint."""

import subprocess
import sys

import pypdfium2
import pytest
from pypdf import PdfReader

from generator.paper import Printer
from generator.press import calibration
from generator.press.kinds import KINDS

JOBS = [(kind, layout) for kind in KINDS for layout in KINDS[kind].layouts if layout != "png"]


@pytest.fixture(scope="module")
def pages(weasy):
    css = "@page {size: 2.5in 3.5in; margin: 0; bleed: 0.125in; background: red} p {margin: 0; height: 3.5in}"
    body = "".join(f"<section><p style='background: white'>Page {number}</p></section>" for number in range(8))
    return weasy(css, f"<meta name=dcterms.created content=2020-01-01>{body}")


def fonts(resources):
    for font in resources.get("/Font", {}).get_object().values() if "/Font" in resources else ():
        yield font.get_object().get("/DescendantFonts", [font])[0].get_object()
    for drawing in resources["/XObject"].values() if "/XObject" in resources else ():
        yield from fonts(drawing.get_object()["/Resources"])


def assert_ready_to_print(path, title, language, font):
    reader = PdfReader(path, strict=True)
    assert dict(reader.metadata) == {"/Title": title, "/Producer": "rulepress"}
    assert reader.root_object["/Lang"] == language
    assert reader.viewer_preferences["/PrintScaling"] == "/None"
    used = [each for page in reader.pages for each in fonts(page["/Resources"])]
    assert used
    assert all(font in each["/BaseFont"] and "/FontFile2" in each["/FontDescriptor"] for each in used)
    return reader


@pytest.mark.parametrize(("kind", "layout"), JOBS)
def test_every_layout_is_described_embedded_and_repeatable(press, pages, kind, layout):
    first, second = (press(kind, [pages], Printer(layout=layout), name, "Źdźbło <b>") for name in ("1.pdf", "2.pdf"))
    assert first.read_bytes() == second.read_bytes()
    reader = assert_ready_to_print(first, "Źdźbło <b>", "en-GB", "Serif1")
    assert len(reader.pages) == press.printed.pages
    assert "100% scale" in press.printed.advice
    assert (reader.viewer_preferences["/Duplex"] == "/Simplex") == ("on one side" in press.printed.advice)


def test_the_calibration_page_is_too(tmp_path):
    calibration(Printer(), first := tmp_path / "1.pdf")
    code = "import sys, generator.paper as a, generator.press as b; b.calibration(a.Printer(), sys.argv[1])"
    subprocess.run([sys.executable, "-c", code, second := tmp_path / "2.pdf"], check=True)
    assert first.read_bytes() == second.read_bytes()
    assert_ready_to_print(first, "Duplex calibration", "en", "Spectral")


@pytest.mark.parametrize("kind", KINDS)
def test_shop_files_have_real_bleed(press, pages, kind):
    path = press(kind, [pages], Printer(layout="shop"))
    for page in PdfReader(path).pages:
        left, bottom, right, top = page["/TrimBox"]
        assert (right - left, top - bottom) == pytest.approx((180, 252))
        assert page["/BleedBox"] == page["/MediaBox"] == pytest.approx([left - 9, bottom - 9, right + 9, top + 9])
    image = pypdfium2.PdfDocument(path)[0].render().to_pil()
    red, white = (255, 0, 0), (255, 255, 255)
    assert [image.getpixel((x, 135)) for x in (0, 8, 9, 188, 189, 197)] == [red, red, white, white, red, red]
    assert [image.getpixel((150, y)) for y in (0, 8, 9, 260, 261, 269)] == [red, red, white, white, red, red]


def test_bleed_never_runs_on_to_the_next_card(press, pages):
    image = pypdfium2.PdfDocument(press("cards", [pages], Printer("letter", "home")))[0].render().to_pil()
    assert (255, 0, 0) not in {colour for _, colour in image.getcolors(10_000)}


def test_each_subset_of_a_font_has_a_name_of_its_own(press, weasy):
    batches = [weasy("@page {size: A5}", f"<p>{text}") for text in ("abc", "xyz", "abc")]
    reader = PdfReader(press("sheets", batches, Printer(layout="pages")))
    first, second, third = (font["/BaseFont"] for page in reader.pages for font in fonts(page["/Resources"]))
    assert first == third != second
