from itertools import product

import pdfplumber
import pytest

from generator.paper import Printer
from generator.press import calibration
from tests.press.proofs import MM, PAPER, POKER, Label, numbered, read, turned_over


def read_against_the_light(path, flip, drift):
    """X and Y as a user finds them, from a printer that puts the back `drift` points out of place."""
    front, back = read(path)
    (x,) = (x0 for x0, y0, x1, y1 in front.solid if x0 == x1 and y1 - y0 > 155 * MM)
    (y,) = (y0 for x0, y0, x1, y1 in front.solid if y0 == y1 and x1 - x0 > 155 * MM)
    cross = turned_over(Label(x, y, (0, 1), 1), front.size, flip)
    (upright,) = (line for line in back.solid if line[0] == line[2] and abs(line[0] + drift[0] - cross.x) < 0.1)
    (level,) = (line for line in back.solid if line[1] == line[3] and abs(line[1] + drift[1] - cross.y) < 0.1)
    with pdfplumber.open(path) as pdf:
        words = pdf.pages[1].extract_words(use_text_flow=True)

    def number_beside(line):
        middle = complex(line[0] + line[2], 2 * back.size[1] - line[1] - line[3]) / 2
        if line[0] == line[2]:
            word = min(words, key=lambda it: abs(complex(it["x0"], (it["top"] + it["bottom"]) / 2) - middle))
        else:
            word = min(words, key=lambda it: abs(complex(it["x0"] + it["x1"], it["top"] + it["bottom"]) / 2 - middle))
        return float(word["text"].replace("−", "-"))

    return number_beside(upright), number_beside(level)


@pytest.mark.parametrize(("paper", "flip", "drift"), list(product(PAPER, ("long", "short"), [(2, -3.5), (-0.5, 10)])))
@pytest.mark.sampled(3)
def test_the_offset_that_is_read_lines_up_a_drifting_printer(press, tmp_path, paper, flip, drift):
    right, up = (part * MM for part in drift)
    calibration(Printer(paper, flip=flip, back_offset=(1, 1)), page := tmp_path / "calibration.pdf")
    offset = read_against_the_light(page, flip, (right, up))

    fronts, backs = (numbered(tmp_path / f"{face}.pdf", POKER, 1, face) for face in "fb")
    front, back = read(press("cards", [fronts], Printer(paper, "home", flip, back_offset=offset), backs=backs))
    printed = back("b1")._replace(x=back("b1").x + right, y=back("b1").y + up)
    assert turned_over(printed, back.size, flip)[:2] == pytest.approx(front("f1")[:2], abs=0.01)


def test_the_rulers_are_true(tmp_path):
    calibration(Printer(), page := tmp_path / "calibration.pdf")
    lengths = {round(x1 - x0) for x0, _, x1, _ in read(page)[0].solid}
    assert {round(150 * MM), 6 * 72} <= lengths
