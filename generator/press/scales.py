"""The calibration page: two lines on the front, and on the back two scales that they cross.

Each step of a scale is drawn where the front's line would be met by a back with that offset, so the step that lies on
the line names the offset that lines the printer up.
"""

from dataclasses import replace
from importlib.resources import files
from io import BytesIO
from pathlib import Path

from pypdf import PdfWriter
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from generator.paper import FURTHEST_OFFSET, INCH, MM, Printer
from generator.press.cards import DEFAULT_FLIP, behind
from generator.press.galley import Galley, Printed
from generator.press.metadata import describe
from generator.press.plan import Slot, how_to_print
from generator.wording import Wording

TEXT, BOLD = "Spectral-Regular", "Spectral-Bold"
EDGE = 18 * MM
OFFSETS = [half / 2 for half in range(-2 * FURTHEST_OFFSET, 2 * FURTHEST_OFFSET + 1)]
ROW, COLUMN = 2.7 * MM, 4 * MM  # from step to step on the X scale and on the Y scale
X_SCALE_ABOVE, Y_SCALE_BELOW = 22 * MM, 55 * MM  # from the middle of the paper


def write(printer: Printer, target: Path) -> Printed:
    flip = printer.flip or DEFAULT_FLIP
    for name in (TEXT, BOLD):
        registerFont(TTFont(name, str(files("fontpkg_spectral") / "files" / f"{name}.ttf")))
    buffer = BytesIO()
    # Without a first font of ours, ReportLab lists Helvetica, unembedded.
    canvas = Canvas(buffer, pagesize=printer.sheet, initialFontName=TEXT, invariant=True)  # type: ignore[arg-type]
    # Turning the paper twice undoes the turn, so the place behind the scales' zero is where the front's lines cross.
    zero = Slot(0, printer.sheet.width / 2, printer.sheet.height / 2 - Y_SCALE_BELOW)
    _front(canvas, printer, flip, behind(zero, 0, replace(printer, back_offset=(0, 0))))
    _back(canvas, printer, flip, zero)
    canvas.save()

    writer = PdfWriter(clone_from=buffer)
    writer.pdf_header = "%PDF-1.7"
    describe(writer, Galley([], "Duplex calibration", "en"), flip)
    writer.write(target)
    reading = "{printing} Hold it to the light, scales towards you, and read X and Y for {back_offset} X,Y."
    return Printed(2, Wording(reading, printing=how_to_print(printer, flip)), two_sided=True)


def _front(canvas: Canvas, printer: Printer, flip: str, cross: Slot) -> None:
    width, height = printer.sheet
    _words(
        canvas,
        printer,
        "Line up the backs of your cards",
        f"{how_to_print(printer, flip)} Use the tray and the settings that you will use for cards.",
        "Lay a ruler along one of those below. If the two differ, the page was scaled: print it again at 100%.",
        "Then turn over.",
    )
    canvas.setLineWidth(0.9)  # bold enough to show through the paper
    canvas.line(cross.x, height / 2 - 80 * MM, cross.x, height / 2 + 80 * MM)
    canvas.line(EDGE, cross.y, width - EDGE, cross.y)
    _ruler(canvas, EDGE + 18 * MM, unit=10 * MM, units=15, parts=10, name="cm")
    _ruler(canvas, EDGE + 2 * MM, unit=INCH, units=6, parts=8, name="in")
    canvas.showPage()


def _back(canvas: Canvas, printer: Printer, flip: str, zero: Slot) -> None:
    _words(
        canvas,
        printer,
        "Read X and Y",
        "Hold the paper to a light, this side towards you and these words upright. Two lines show through. On each "
        "scale, find the step that lies on its line and read the number; between two steps, take the number between.",
        "If the line across is nowhere near the Y scale, the paper was flipped on the wrong edge.",
    )
    middle = printer.sheet.height / 2 + X_SCALE_ABOVE
    canvas.setLineWidth(0.5)
    for offset in OFFSETS:
        label = f"{offset:g}".replace("-", "−")
        step = offset * 2
        canvas.setFont(BOLD if offset.is_integer() else TEXT, 7)
        x = zero.x + offset * MM
        y = middle + step * ROW
        canvas.line(x, y - 0.4 * ROW, x, y + 0.4 * ROW)
        canvas.drawString(x + 2.5 * MM, y - 2, label)
        x = zero.x + step * COLUMN
        y = zero.y + offset * MM
        canvas.line(x - 0.4 * COLUMN, y, x + 0.4 * COLUMN, y)
        canvas.drawCentredString(x, y + 2 * MM if offset.is_integer() else y - 3.5 * MM, label)
    canvas.setFont(BOLD, 20)
    canvas.drawString(zero.x - 16 * MM, middle - 6, "X")
    canvas.drawString(EDGE + 4 * MM, zero.y + 4 * MM, "Y")
    canvas.setFont(TEXT, 11)
    command = f"rulepress deck GAME --backs --paper {printer.paper} --flip {flip} --back-offset"
    canvas.drawString(EDGE, EDGE + 14 * MM, f"{command}  ________ , ________")
    canvas.setFont(TEXT, 10)
    canvas.drawString(EDGE, EDGE + 7 * MM, "Write X, a comma and Y, with no space. They are millimetres, right and up.")
    canvas.showPage()


def _words(canvas: Canvas, printer: Printer, heading: str, *paragraphs: str) -> None:
    y = printer.sheet.height - EDGE - 16
    canvas.setFont(BOLD, 20)
    canvas.drawString(EDGE, y, heading)
    canvas.setFont(TEXT, 10)
    y -= 6
    for paragraph in paragraphs:
        for line in simpleSplit(paragraph, TEXT, 10, printer.sheet.width - 2 * EDGE):
            y -= 14
            canvas.drawString(EDGE, y, line)
        y -= 4


def _ruler(canvas: Canvas, y: float, unit: float, units: int, parts: int, name: str) -> None:
    canvas.setLineWidth(0.4)
    canvas.setFont(TEXT, 9)
    canvas.line(EDGE, y, EDGE + units * unit, y)
    for tick in range(units * parts + 1):
        x = EDGE + tick * unit / parts
        length = 3.5 if tick % (parts // 2) == 0 else 2
        if tick % parts == 0:
            length = 5
            canvas.drawCentredString(x, y + 6.5 * MM, str(tick // parts))
        canvas.line(x, y, x, y + length * MM)
    canvas.drawString(EDGE + units * unit + 3 * MM, y, name)
