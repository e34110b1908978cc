"""A kind of page, which a product declares and hands to the typesetter."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

from generator.errors import UserError
from generator.paper import MM, Printer, Size

_NARROWEST = 40  # mm of text, that a printer's margin must leave


@dataclass(frozen=True)
class PageKind:
    name: str  # the templates' `kind`
    size: Callable[[Printer], Size]
    least_margin: float  # mm
    stylesheets: tuple[str, ...]  # in templates/, added to those of the panels
    largest_batch: int = 1  # pieces laid out together; more need more memory and gain nothing
    is_cut_out: bool = False  # so that the printer's own margin does not reach it
    printed_as: str = "sheets"  # the press's kind of job, by which a print shop's rules go
    overhang: float = 0  # mm that marks reach into the margin

    def edge(self, printer: Printer) -> float:
        """What must stay free of text, in mm: out of the printer's reach, or too near a shop's blade."""
        unreached = 0 if self.is_cut_out else printer.margin
        return max(unreached, printer.safe_margin(self.printed_as) / MM)

    def bleed(self, printer: Printer) -> float:
        """In mm."""
        return printer.bleed(self.printed_as) / MM

    def margin(self, printer: Printer) -> float:
        return max(self.least_margin, self.edge(printer) + self.overhang + 0.5)

    def measures(self, printer: Printer) -> dict[str, float]:
        """Of the whole page, in mm."""
        size = self.size(printer)
        return {"width": size.width / MM, "height": size.height / MM, "margin": self.margin(printer)}

    def area(self, printer: Printer) -> dict[str, float]:
        """Within the margins, in mm."""
        page = self.measures(printer)
        return {side: round(page[side] - 2 * page["margin"], 1) for side in ("width", "height")}

    def width(self, printer: Printer) -> float:
        """Of the text, in mm."""
        margin = self.margin(printer)
        width = self.size(printer).width / MM - 2 * margin
        if width < _NARROWEST and margin > self.least_margin and not printer.shop:
            cause = f"a margin of {printer.margin:g} mm leaves only {width:.0f} mm of this page"
            raise UserError(cause, "use a smaller margin", setting="margin")
        return width

    def batch_size(self, pieces: int) -> int:
        """For an even number of like batches. It must not depend on the number of workers, or the bytes would."""
        if pieces <= self.largest_batch // 2:
            return self.largest_batch
        batches = 2 * ceil(pieces / self.largest_batch / 2)
        return min(self.largest_batch, ceil(pieces / batches) + 1)


# Declared here since a page of any other kind may hold a sheet.
SHEETS = PageKind("sheets", lambda printer: printer.half, 8.5, ("sheet.css",), largest_batch=25)
