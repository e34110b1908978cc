"""Cut and fold marks as PDF drawing operators."""

from collections.abc import Sequence

from generator.press.plan import Mark

# A white line under each black one keeps it visible on dark art.
PENS = ("1 G 1 w", "0 G 0.35 w")
DASHES = {False: "[] 0 d", True: "[2 2.5] 0 d"}


def draw(marks: Sequence[Mark]) -> str:
    # A bare path, because a canvas is slower to import and brings Helvetica with it.
    from reportlab.pdfgen.pathobject import PDFPathObject

    paths = {mark.fold: PDFPathObject() for mark in marks}
    for mark in marks:
        paths[mark.fold].moveTo(mark.x1, mark.y1)
        paths[mark.fold].lineTo(mark.x2, mark.y2)
    return "\n".join(f"q {pen} {DASHES[fold]} {path.getCode()} S Q" for pen in PENS for fold, path in paths.items())
