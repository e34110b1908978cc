import subprocess
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageCms
from pypdf import PdfReader

import generator as rp
from generator.paper import Printer
from tests.press.proofs import CARD_CSS, painted_cards

PROFILES = sorted(Path("/usr/share").glob("**/ghostscript/**/default_cmyk.icc"))
needs_profile = pytest.mark.skipif(not PROFILES, reason="Ghostscript's CMYK profile is not where Debian puts it")


def plates(path, page=1):
    """The page as Ghostscript separates it, at one pixel a point."""
    pages = [f"-dFirstPage={page}", f"-dLastPage={page}"]
    target = path.with_suffix(".tif")
    subprocess.run(["gs", "-q", "-sDEVICE=tiff32nc", "-r72", *pages, "-o", target, path], check=True)
    return Image.open(BytesIO(target.read_bytes()))


def most_ink(image):
    return max(sum(inks) for _, inks in image.getcolors(image.width * image.height)) / 2.55


@pytest.mark.parametrize(("kind", "layout"), [("cards", "home"), ("cards", "shop"), ("book", "pages")])
def test_black_and_grey_are_on_the_black_plate_alone(press, weasy, kind, layout):
    body = "<h1>Black</h1><p style='color: #777; border: 2mm solid #000'>Grey</p>"
    cyan, magenta, yellow, black = plates(press(kind, [weasy(CARD_CSS, body)], Printer(layout=layout))).split()
    assert [plate.getbbox() for plate in (cyan, magenta, yellow)] == [None] * 3
    assert black.getextrema() == (0, 255)


@pytest.mark.parametrize("icc", [None, pytest.param(PROFILES and PROFILES[0], marks=needs_profile)])
def test_ink_stays_within_the_limit_and_the_preflight_agrees(press, weasy, tmp_path, icc):
    path = press("cards", [painted_cards(weasy, tmp_path)], Printer(shop="drivethru", icc=icc))
    measured = max(most_ink(plates(path, page)) for page in range(1, press.printed.pages + 1))
    assert 200 < measured <= 240
    (report,) = (each.cause for each in press.printed.problems if each.subject == path.name)
    assert float(report.partition("at most ")[2].partition("%")[0]) == pytest.approx(measured, abs=2)
    subprocess.run(["qpdf", "--check", path], check=True, capture_output=True)


@needs_profile
def test_a_profile_keeps_a_colour_true_and_goes_into_the_file(press, weasy):
    page = weasy(CARD_CSS + "@page {background: rgb(160, 90, 60)}", "")
    path = press("cards", [page], Printer(icc=PROFILES[0]))
    proof = ImageCms.profileToProfile(
        plates(path),
        str(PROFILES[0]),
        ImageCms.createProfile("sRGB"),
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        "RGB",
        flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )
    assert proof.getpixel((50, 50)) == pytest.approx((160, 90, 60), abs=6)
    (intent,) = PdfReader(path).root_object["/OutputIntents"]
    assert intent["/DestOutputProfile"].get_data() == PROFILES[0].read_bytes()


def test_a_real_deck_is_within_the_limit(tmp_path):
    path = tmp_path / "deck.pdf"
    rp.deck("odnd", count=1, backs=True, seed="ink").write(path, Printer(shop="drivethru"))
    assert all(100 < most_ink(plates(path, page)) <= 240 for page in (1, 2))
