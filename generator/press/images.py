"""Cards as pictures, for printers that take no PDF."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from pypdf import PdfWriter

from generator.paper import INCH

DPI = 300
# PDFium rounds sizes up, which would make 825.0000001 pixels into 826.
SCALE = DPI / INCH * (1 - 1e-6)


def names(cards: int, backs: int) -> Sequence[str]:
    """File names for the fronts and then the backs, which sort in the deck's order."""
    numbers = [f"{number:0{max(len(str(cards)), 3)}}" for number in range(1, cards + 1)]
    rest = ["back.png"] if backs == 1 else [f"{number}-back.png" for number in numbers[:backs]]
    return [f"{number}-front.png" for number in numbers] + rest


def write(writer: PdfWriter, file_names: Sequence[str], folder: Path) -> None:
    import pypdfium2

    buffer = BytesIO()
    writer.write(buffer)
    folder.mkdir(parents=True, exist_ok=True)
    with pypdfium2.PdfDocument(buffer) as document:
        for page, name in zip(document, file_names, strict=True):
            page.render(scale=SCALE).to_pil().save(folder / name, dpi=(DPI, DPI))
            page.close()
