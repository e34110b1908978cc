"""Cards as pictures, for printers that take no PDF."""

from io import BytesIO
from pathlib import Path

import pypdfium2

from generator.paper import INCH
from generator.press.plan import Stock

# PDFium rounds sizes up, which would make 825.0000001 pixels into 826.
A_HAIR_UNDER = 1 - 1e-6


def write(pdf: BytesIO, stock: Stock, dpi: int, folder: Path) -> list[Path]:
    files = [folder / name for name in _names(len(stock.pages), len(set(stock.backs)))]
    folder.mkdir(parents=True, exist_ok=True)
    with pypdfium2.PdfDocument(pdf.getvalue()) as document:
        for page, file in zip(document, files, strict=True):
            page.render(scale=dpi / INCH * A_HAIR_UNDER).to_pil().save(file, dpi=(dpi, dpi))
            page.close()
    return files


def _names(cards: int, backs: int) -> list[str]:
    """For the fronts and then the backs. They sort in the deck's order."""
    digits = max(len(str(cards)), 3)
    numbers = [f"{number:0{digits}}" for number in range(1, cards + 1)]
    fronts = [f"{number}-front.png" for number in numbers]
    if backs == 1:
        return [*fronts, "back.png"]
    return fronts + [f"{number}-back.png" for number in numbers[:backs]]
