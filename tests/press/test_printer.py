import math
import subprocess
import sys

import pytest

from generator.errors import UserError
from generator.paper import CARD_SIZES, LAYOUTS, Printer
from generator.press import check
from tests.press.proofs import HALF, INDEX, PAPER, POKER, TAROT


@pytest.mark.parametrize("paper", PAPER)
def test_sizes(paper):
    printer, (width, height) = Printer(paper), PAPER[paper]
    assert printer.sheet == pytest.approx((width, height), abs=0.001)
    assert printer.half == pytest.approx(HALF[paper], abs=0.001)
    assert printer.panel == pytest.approx((height / 4, width / 2), abs=0.001)
    assert CARD_SIZES == {"poker": POKER, "tarot": TAROT, "index": INDEX}


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("paper", "a3"),
        ("paper", None),
        ("layout", "hom"),
        ("flip", "side"),
        *(("margin", value) for value in (-1, 51, math.nan, math.inf, "6")),
        *(("back_offset", value) for value in ((math.nan, 0), (0, -11), (1,), (1, 2, 3), "1,2", 3)),
    ],
)
def test_a_bad_setting_is_named(setting, value):
    with pytest.raises(UserError) as caught:
        Printer(**{setting: value})
    assert caught.value.setting == setting


@pytest.mark.parametrize(
    ("kind", "layouts"),
    [
        ("sheets", "pages home shop large"),
        ("cards", "pages home shop fold png"),
        ("book", "pages home shop large mini"),
    ],
)
def test_a_layout_of_another_product_is_refused_with_the_choices(kind, layouts):
    for layout in LAYOUTS:
        if layout in layouts.split():
            check(kind, Printer(layout=layout), CARD_SIZES["poker"])
        else:
            with pytest.raises(UserError, match=f"'{layout}'.*{', '.join(layouts.split())}"):
                check(kind, Printer(layout=layout), CARD_SIZES["poker"])


def test_a_card_too_large_is_refused_with_the_numbers():
    with pytest.raises(UserError, match=r"152\.4 × 127 mm .* 110 × 197 mm .* A4 .* 50 mm"):
        check("cards", Printer(layout="fold", margin=50), CARD_SIZES["index"])


def test_checking_imports_no_pdf_library():
    code = "import sys, generator.press; print({'pypdf', 'reportlab', 'pypdfium2', 'weasyprint'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
