"""The press: takes PDFs of single pages and places them on paper.

pypdf, Pillow, ReportLab and PDFium are imported only by the job that needs them, so that `check` costs nothing.
"""

from importlib import import_module
from pathlib import Path

from generator.paper import Printer
from generator.press.books import pages_wanted
from generator.press.galley import Bookmark, Galley, Printed, beside
from generator.press.kinds import check

__all__ = ["Bookmark", "Galley", "Printed", "beside", "calibration", "check", "impose", "pages_wanted", "preload"]


def preload() -> None:
    """Import now what `impose` needs, for a caller that has time to spare."""
    import_module("generator.press.run")


def impose(kind: str, galley: Galley, printer: Printer, target: Path) -> Printed:
    """Write the galley to `target`: a PDF, or for the `png` layout a folder. A cover or backs may go beside it."""
    from generator.press.run import PressRun

    return PressRun(kind, galley, printer).write(target)


def calibration(printer: Printer, target: Path) -> Printed:
    """Write the duplex page from which a user reads the back offset."""
    from generator.press.scales import write

    return write(printer, target)
