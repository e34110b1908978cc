import shutil
import subprocess

import pypdfium2
import pypdfium2.raw as pdfium
import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

from generator.errors import UserError
from generator.paper import Printer
from tests.press.proofs import MM

CSS = """@page {size: A5; margin: 10mm; bleed: 0.125in}
input, textarea {display: block; visibility: hidden; font: 12pt Serif1; width: 60mm; height: 8mm; margin: 0 0 2mm;
                 padding: 0; border: 0}
textarea {height: 20mm} [type=checkbox] {width: 4mm; height: 4mm} .sans {font-family: Sans1}"""
NOTES = "A wall of words that must wrap at least once (or twice)\nand a new line"
BODY = f"""<input name=name value="Źdźbło 12′"><input name="hp|centre" value=7><input name=empty class=sans>
<input name=greek value="Νίκος Ярослав"><input name=long value="{"Wide " * 10}end">
<textarea name=notes>{NOTES}</textarea>
<input type=checkbox name=on checked><input type=checkbox name=off>"""


@pytest.fixture(scope="module")
def sheet(weasy):
    return weasy(CSS, BODY, pdf_forms=True)


def widgets(path):
    found = [each.get_object() for page in PdfReader(path).pages for each in page.annotations]
    return {each["/T"]: each for each in found}


def by_pdfium(path):
    document = pypdfium2.PdfDocument(path)
    document.init_forms()
    pdfium.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
    return document[0].render(scale=2).to_pil()


def by_poppler(path):
    if not shutil.which("pdftoppm"):
        pytest.skip("Poppler is not installed")
    run = subprocess.run(["pdftoppm", "-r", "144", "-singlefile", "-png", path, path], capture_output=True, check=True)
    assert not run.stderr
    return Image.open(f"{path}.png")


def ink(image, widget):
    """The box round what is drawn in a field, in points from its top left corner."""
    left, bottom, right, top = (2 * part for part in widget["/Rect"])
    box = ImageChops.invert(image.convert("L").crop((left, image.height - top, right, image.height - bottom))).getbbox()
    return box and [part / 2 for part in box]


@pytest.mark.parametrize(
    ("layout", "left", "top", "scale"),
    [("pages", 10, 200, 1), ("home", 158.75, 200, 1), ("shop", 13.175, 203.175, 1), ("large", 14.486, 282.857, 1.4143)],
)
def test_fields_move_with_their_sheet_and_keep_apart(press, sheet, layout, left, top, scale):
    path = press("sheets", [sheet, sheet], Printer(layout=layout))
    found = widgets(path)
    assert len(found) == len(PdfReader(path).get_fields()) == 16
    expected = [left * MM, (top - 8 * scale) * MM, (left + 60 * scale) * MM, top * MM]
    assert found["name~2"]["/Rect"] == pytest.approx(expected, abs=0.02)
    assert [found[name]["/V"] for name in ("name", "notes", "on", "off")] == ["Źdźbło 12′", NOTES, "/Yes", "/Off"]
    assert all(each["/F"] & 4 for each in found.values())
    assert path.read_bytes().count(b"/FontFile2") == 2


@pytest.mark.parametrize("render", [by_pdfium, by_poppler])
def test_values_show_whole(press, sheet, weasy, render):
    path = press("sheets", [sheet, sheet])
    image, found = render(path), widgets(path)
    flat = weasy("@page {margin: 10mm} p {font: 12pt Serif1; font-kerning: none}", "<p>Źdźbło 12′")
    left, top, right, bottom = ImageChops.invert(render(flat).convert("L")).getbbox()
    for name in ("name", "name~2"):
        x0, y0, x1, y1 = ink(image, found[name])
        assert (x1 - x0, y1 - y0) == pytest.approx(((right - left) / 2, (bottom - top) / 2), abs=1)
    assert sum(ink(image, found["hp"])[::2]) / 2 == pytest.approx(30 * MM, abs=1)
    assert 55 * MM < ink(image, found["long"])[2] < 60 * MM - 0.5
    assert ink(image, found["notes"])[3] > 2 * 12 * 1.2
    shown = {name: bool(ink(image, found[name])) for name in ("greek", "on", "off", "empty")}
    assert shown == {"greek": True, "on": True, "off": False, "empty": False}


def test_poppler_reads_the_letters_back(press, sheet):
    if not shutil.which("pdftotext"):
        pytest.skip("Poppler is not installed")
    text = subprocess.check_output(["pdftotext", press("sheets", [sheet]), "-"], encoding="utf-8")
    assert all(text.count(value) == 1 for value in ("Źdźbło 12′", "Νίκος Ярослав", "end", "new line"))


def test_a_field_can_be_typed_into_and_saved(press, sheet, tmp_path):
    path = press("sheets", [sheet, sheet])
    document = pypdfium2.PdfDocument(path)
    document.init_forms()
    page, form = document[0], document.formenv
    for name, text in (("empty~2", "Čech 9′"), ("off~2", "")):
        left, bottom, *_ = widgets(path)[name]["/Rect"]
        for action in (pdfium.FORM_OnMouseMove, pdfium.FORM_OnLButtonDown, pdfium.FORM_OnLButtonUp):
            action(form, page, 0, left + 5, bottom + 5)
        for letter in text:
            pdfium.FORM_OnChar(form, page, ord(letter), 0)
        pdfium.FORM_ForceToKillFocus(form)
    document.save(saved := tmp_path / "saved.pdf")
    found = widgets(saved)
    assert [found[name]["/V"] for name in ("empty", "empty~2", "off", "off~2")] == ["", "Čech 9′", "/Off", "/Yes"]
    assert ink(by_pdfium(saved), found["empty~2"])


@pytest.mark.parametrize(("value", "message"), [("李雷", "letter '李'"), ("word " * 60, "too long")])
def test_a_value_that_cannot_be_shown_is_refused(press, weasy, value, message):
    with pytest.raises(UserError, match=message):
        press("sheets", [weasy(CSS, f"<input name=a value='{value}'>", pdf_forms=True)])


def test_a_letter_that_the_fields_font_lacks_comes_from_a_subset_on_the_page(press, weasy):
    body = "<input name=a value='Νίκος'><p style='color: transparent'>Νίκος</p>"
    path = press("sheets", [weasy(CSS, body, pdf_forms=True)])
    left, _, right, _ = ink(by_pdfium(path), widgets(path)["a"])
    assert 20 < right - left < 35


@pytest.mark.parametrize("element", ["<input name=a>", "<textarea name=a></textarea>"])
def test_what_is_typed_is_shown_whole(press, weasy, tmp_path, element):
    text = "Nguyễn two-handed sword"
    path = press("sheets", [weasy(CSS + "input, textarea {width: 30mm; height: 4.7mm}", element, pdf_forms=True)])
    document = pypdfium2.PdfDocument(path)
    document.init_forms()
    page, form = document[0], document.formenv
    left, bottom, right, top = widgets(path)["a"]["/Rect"]
    for action in (pdfium.FORM_OnMouseMove, pdfium.FORM_OnLButtonDown, pdfium.FORM_OnLButtonUp):
        action(form, page, 0, left + 5, bottom + 5)
    for letter in text:
        pdfium.FORM_OnChar(form, page, ord(letter), 0)
    pdfium.FORM_ForceToKillFocus(form)
    document.save(saved := tmp_path / "saved.pdf")

    reopened = pypdfium2.PdfDocument(saved)
    pdfium.FPDFPage_Flatten(reopened[0], pdfium.FLAT_PRINT)
    shown = reopened[0].get_textpage()
    assert shown.get_text_range() == text
    _, low, end, high = shown.get_charbox(len(text) - 1)
    assert end <= right and bottom <= low < high <= top


def test_fields_have_readable_tips_and_follow_their_numbers(press, weasy):
    body = "<input name=c1-name title='Your name'><input name='c1-next_xp|centre'>"
    body += "".join(f"<input name=c1-pack-{number}>" for number in (1, 10, 2, 11))
    found = widgets(press("sheets", [weasy(CSS, body, pdf_forms=True)]))
    assert [each["/TU"] for each in found.values()] == [
        "Your name",
        "Next xp",
        "Pack 1",
        "Pack 2",
        "Pack 10",
        "Pack 11",
    ]
