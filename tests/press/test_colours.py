import re
import zlib

import pypdfium2
import pytest
from PIL import ImageCms
from pypdf import PdfReader, PdfWriter
from pypdf.generic import ContentStream, NumberObject, StreamObject

from generator.errors import UserError
from generator.paper import Printer
from generator.press import check
from tests.press.proofs import CARD_CSS, POKER, painted_cards


def every_object(path):
    reader = PdfReader(path, strict=True)
    return [reader.get_object(number) for number in range(1, reader.trailer["/Size"])]


def colours(path):
    """Each colour that is set anywhere, as its operator and its numbers."""
    reader = PdfReader(path)
    streams = [page["/Contents"] for page in reader.pages]
    streams += [each for each in every_object(path) if isinstance(each, StreamObject) and "/BBox" in each]
    found = set()
    for stream in streams:
        for numbers, operator in ContentStream(stream, reader).operations:
            if operator.lower() in (b"g", b"rg", b"k", b"scn"):
                found.add((operator.decode().lower(), *(round(float(number), 2) for number in numbers)))
    return found


@pytest.mark.parametrize(("kind", "layout"), [("cards", "pages"), ("book", "pages"), ("book", "shop")])
def test_black_and_grey_are_device_gray_and_colours_stay(press, weasy, kind, layout):
    body = """<p>0 0 0 rg</p><p style='color: #666'>Grey</p><p style='color: #660'>Olive</p>
    <svg width=9 height=9><path d='M0 0H9' stroke='#333'/></svg><p style='opacity: .5; color: #ccc'>In a group</p>"""
    path = press(kind, [weasy(CARD_CSS, body)], Printer(layout=layout))
    assert colours(path) == {("g", 0), ("g", 0.4), ("g", 0.2), ("g", 0.8), ("rg", 0.4, 0.4, 0)}
    assert "0 0 0 rg" in PdfReader(path).pages[0].extract_text()


@pytest.fixture(scope="module")
def painted(weasy, tmp_path_factory):
    return painted_cards(weasy, tmp_path_factory.mktemp("pictures"))


def test_a_cmyk_file_has_no_rgb_no_transparency_and_no_more_ink_than_the_limit(press, painted):
    path = press("cards", [painted], Printer(shop="drivethru"))
    assert not re.search(rb"RGB|/SMask|/Group|/ca |/CA |/BM |/Shading|/Pattern|/Annots", path.read_bytes())
    used = colours(path)
    assert {operator for operator, *_ in used} == {"g", "k"}
    assert ("k", 0, 1, 1, 0) in used
    assert 2.3 < max(sum(inks) for _, *inks in used) <= 2.4
    pictures = [each for each in every_object(path) if isinstance(each, StreamObject) and "/Width" in each]
    assert [each["/ColorSpace"] for each in pictures] == [*["/DeviceCMYK"] * 4, "/DeviceGray"]
    samples = zlib.decompress(StreamObject.get_data(pictures[0]))
    assert 2 * 255 < max(map(sum, zip(*[iter(samples)] * 4, strict=True))) <= 2.4 * 255

    notes = {problem.kind: problem.cause for problem in press.printed.problems}
    assert notes["flattened"].startswith("3 pages")
    assert any(each.subject == "pictures" and "100 dpi" in each.cause for each in press.printed.problems)
    texts = [page.extract_text().strip() for page in PdfReader(path).pages]
    assert texts == ["Flat", "Picture", "Picture", "Over blue", "Shaded", "III"]

    before, after = (pypdfium2.PdfDocument(each) for each in (painted, path))
    for page in range(6):
        old, new = (document[page].render().to_pil().convert("L").reduce(9).tobytes() for document in (before, after))
        assert max(abs(a - b) for a, b in zip(old, new, strict=True)) < 64, (
            page
        )  # inks are lighter than a screen's black
        assert new[0] == 255


def test_a_cmyk_file_has_the_keys_of_pdf_x(press, weasy):
    page = weasy(CARD_CSS, "<p style='color: teal'><a href='https://example.com'>Link</a>")
    path, again = (press("book", [page] * 2, Printer(shop="drivethru"), name) for name in ("1.pdf", "2.pdf"))
    assert path.read_bytes() == again.read_bytes()
    for file in (path, path.with_name("1-cover.pdf")):
        reader = PdfReader(file, strict=True)
        assert reader.pdf_header == "%PDF-1.4"
        information = reader.trailer["/Info"]
        assert (information["/GTS_PDFXVersion"], information["/Trapped"]) == ("PDF/X-1a:2003", "/False")
        assert {"/Title", "/CreationDate", "/ModDate"} <= information.keys()
        assert len(reader.trailer["/ID"]) == 2
        (intent,) = reader.root_object["/OutputIntents"]
        assert (intent["/S"], intent["/OutputConditionIdentifier"]) == ("/GTS_PDFX", "CGATS TR 001")
        assert all("/TrimBox" in page and "/Annots" not in page for page in reader.pages)


def test_a_group_that_is_opaque_stays_a_drawing(press, weasy):
    svg = "<svg width=20 height=20><path d='M0 0H9V9z' fill='#0ff'/></svg>"
    source = PdfWriter(clone_from=weasy(CARD_CSS, f"<div style='opacity: 0.5'>{svg}</div>"))
    for state in source.pages[0]["/Resources"]["/ExtGState"].values():
        state.get_object().update({key: NumberObject(1) for key in state.get_object()})
    source.write(opaque := weasy(CARD_CSS, ""))
    path = press("cards", [opaque], Printer(shop="drivethru"))
    assert ("k", 1, 0, 0, 0) in colours(path)
    assert not re.search(rb"/Group|/Image", path.read_bytes())


def test_a_cmyk_file_takes_no_fields(press, weasy):
    with pytest.raises(UserError, match="leave out --fillable"):
        press("cards", [weasy(CARD_CSS, "<input name=a>", pdf_forms=True)], Printer(shop="drivethru"))


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (None, "cannot be read"),
        (b"", "not an ICC"),
        (b"<html>Not found</html>", "not an ICC"),
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "for RGB, not for CMYK"),
    ],
    ids=["missing", "empty", "web page", "sRGB"],
)
def test_a_bad_profile_is_refused_before_any_layout(tmp_path, content, said):
    if content is not None:
        (tmp_path / "press.icc").write_bytes(content)
    with pytest.raises(UserError, match=f"press.icc: .*{said}") as caught:
        check("cards", Printer(icc=tmp_path / "press.icc"), POKER)
    assert caught.value.setting == "icc"
