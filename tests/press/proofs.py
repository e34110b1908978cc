"""Numbered pages to feed the press, and ways to read what it prints."""

import math
from itertools import groupby
from typing import NamedTuple

import pdfplumber
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

MM = 72 / 25.4
PAPER = {"a4": (595.276, 841.890), "letter": (612, 792)}
HALF = {"a4": (419.528, 595.276), "letter": (396, 612)}
POKER, TAROT, INDEX = (180, 252), (198, 342), (216, 360)


def numbered(path, size, count, prefix="p", first=1, bleed=0, picture=None):
    """Pages whose label, such as [p1], starts at their very centre. Any bleed is red."""
    width, height = size
    canvas = Canvas(str(path), pagesize=(width + 2 * bleed, height + 2 * bleed), invariant=True)
    canvas.setTrimBox((bleed, bleed, width + bleed, height + bleed))
    for number in range(first, first + count):
        canvas.translate(bleed, bleed)
        if bleed:
            canvas.setFillColorRGB(1, 0, 0)
            canvas.rect(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed, stroke=0, fill=1)
            canvas.setFillGray(1)
            canvas.rect(0, 0, width, height, stroke=0, fill=1)
            canvas.setFillGray(0)
        if picture:
            canvas.drawImage(str(picture), 10, 10, 50, 50)
        canvas.drawString(width / 2, height / 2, f"[{prefix}{number}]")
        canvas.showPage()
    canvas.save()
    return path


class Label(NamedTuple):
    x: float
    y: float
    up: tuple[int, int]
    scale: float


class Side(NamedTuple):
    size: tuple[float, float]
    labels: list[tuple[str, Label]]
    solid: set
    dashed: set

    @property
    def names(self):
        return [name for name, _ in self.labels]

    def __call__(self, name):
        return dict(self.labels)[name]


def read(path):
    with pdfplumber.open(path) as pdf:
        return [_side(page) for page in pdf.pages]


def turned_over(label, size, flip):
    """Where a label on the back lies, seen through the paper from the front."""
    width, height = size
    if (flip == "long") == (height > width):  # the hinge is upright
        return label._replace(x=width - label.x, up=(-label.up[0], label.up[1]))
    return label._replace(y=height - label.y, up=(label.up[0], -label.up[1]))


def _side(page):
    labels = []
    text = "".join(char["text"] for char in page.chars)
    for start, char in enumerate(page.chars):
        if char["text"] == "[":
            _, _, c, d, x, y = char["matrix"]
            scale = math.hypot(c, d)
            name = text[start + 1 : text.index("]", start)]
            labels.append((name, Label(x, y, (round(c / scale), round(d / scale)), scale)))
    lines = {False: set(), True: set()}
    for dashed, group in groupby(page.lines, key=lambda line: bool(line["dash"] and line["dash"][0])):
        lines[dashed] |= {tuple(round(line[key], 2) for key in ("x0", "y0", "x1", "y1")) for line in group}
    return Side((page.width, page.height), labels, lines[False], lines[True])


CARD_CSS = "@page {size: 2.5in 3.5in; margin: 7mm; bleed: 0.125in} h1, p {font-size: 10pt; font-weight: 400}"
UNTIDY_BOOK = """<html lang=en><h1>Cover</h1><svg width=9 height=9><title>A square</title><path d="M0 0H9V9z"/></svg>
<svg width=9 height=9><path d="M0 0H9V9z"/></svg>
<h3>Skips a level <span style="display: block">and has two boxes</span></h3>
<table><tr><th>Die</th><th>Result</th></tr><tr><th>1</th><td><a href=#end>Wolves</a></td></tr></table>
<ul><li>One<ol><li>Two</ol></ul><h2 id=end style="break-before: page">End</h2>"""


def painted_cards(weasy, folder):
    """A card for each way of painting: flat colours, a PNG, a JPEG, a see-through PNG, a gradient, and faint text."""
    spectrum = Image.new("RGB", (256, 256))
    spectrum.putdata([(x // 3, y // 8, (x + y) // 5) for x in range(256) for y in range(256)])
    spectrum.save(folder / "dark.png")
    spectrum.save(folder / "dark.jpg")
    Image.new("RGBA", (75, 75), (255, 0, 0, 128)).save(folder / "faint.png")

    def picture(name):
        return f"<img src='{(folder / name).as_uri()}' style='width: 0.75in'>"

    faces = [
        "<p style='background: #00004d; color: #f00; border: 2mm solid device-cmyk(1 1 1 1)'>Flat</p>",
        *(
            f"<p>Picture</p><img src='{(folder / name).as_uri()}' style='width: 0.75in'>"
            for name in ("dark.png", "dark.jpg")
        ),
        f"<p style='background: #00f'>{picture('faint.png')}</p><p>Over blue</p>",
        "<p style='background: linear-gradient(#300, #003); height: 20mm; color: #fff'>Shaded</p>",
        "<p style='color: rgba(0, 0, 0, 0.5); font-size: 40pt; margin: 0'>III</p>",
    ]
    return weasy(CARD_CSS, "".join(f"<section>{face}</section>" for face in faces))
