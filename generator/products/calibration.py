"""The page that aligns a printer's two sides."""

from pathlib import Path

from generator import press
from generator.delivery import Delivery
from generator.paper import Printer
from generator.products.job import Written


def calibrate(path: str | Path | None = None, printer: Printer | None = None, *, force: bool = False) -> Written:
    """Write one duplex page with a ruler and scales, from which a user reads the back offset."""
    printer = printer or Printer()
    target = Path(path or f"output/calibrate-{printer.paper}.pdf")
    with Delivery(force) as delivery:
        printed = press.calibration(printer, delivery.pdf(target))
    advice = printed.advice
    if target in delivery.copies:
        advice += f" The file that had this name is kept as {delivery.copies[target].name}."
    return Written(target, printed.pages, advice)
