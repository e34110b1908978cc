"""The page that aligns a printer's two sides."""

from pathlib import Path

from generator import press
from generator.files import replacing
from generator.paper import Printer
from generator.products.job import Written


def calibrate(path: str | Path | None = None, printer: Printer | None = None) -> Written:
    """Write one duplex page with a ruler and scales, from which a user reads the back offset."""
    printer = printer or Printer()
    target = Path(path or f"output/calibrate-{printer.paper}.pdf")
    with replacing(target) as draft:
        return Written(target, *press.calibration(printer, draft))
