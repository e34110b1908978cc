"""Holds a finished file against a shop's rules: one note of what was measured, and a doubt for each rule broken."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image

from generator.errors import Problem, doubt, note
from generator.paper import Printer
from generator.press import survey
from generator.press.survey import Finding, Geometry, Materials
from generator.wording import Wording, counted, listing

TOLERANCE = 0.05  # points, and dots an inch
MOST_PAGES_NAMED = 6


def of_pdf(path: Path, kind: str, printer: Printer, part: str = "") -> list[Problem]:
    """`part` is the name of a second file, such as "cover"."""
    report = _Report(path.name, kind, printer)
    geometry = survey.geometry(path)
    materials = survey.materials(path, with_colours=printer.is_cmyk(kind))
    report.page_count(len(geometry.trims), is_book=kind == "book" and not part)
    report.boxes(geometry, any_size=part == "cover")
    report.fonts(materials)
    report.text(geometry.texts)
    report.ink(materials)
    report.pictures(geometry.pictures)
    return report.problems()


def of_images(files: Sequence[Path], drawn_from: BytesIO, printer: Printer) -> list[Problem]:
    """Text and pictures are measured on the pages that the images were drawn from."""
    report = _Report("the deck", "cards", printer, page="image")
    geometry = survey.geometry(drawn_from.getvalue())
    sizes = set()
    for file in files:
        with Image.open(file) as image:
            sizes.add(f"{image.width} × {image.height} px")
    report.facts.append(f"{counted(len(files), 'RGB image')} of {listing(sorted(sizes))}")
    report.boxes(geometry)
    report.text(geometry.texts)
    report.pictures(geometry.pictures)
    return report.problems()


class _Report:
    def __init__(self, name: str, kind: str, printer: Printer, page: str = "page") -> None:
        self.facts: list[str] = []
        self._doubts: list[Problem] = []
        self._name = name
        self._page = page
        self._printer = printer
        self._rules = printer.rules(kind)
        self._is_cmyk = printer.is_cmyk(kind)
        self._length = printer.worded_length

    def problems(self) -> list[Problem]:
        summary = note(f"preflight of {self._name}: {'; '.join(self.facts)}", kind="preflight", subject=self._name)
        return [summary, *self._doubts]

    def page_count(self, count: int, is_book: bool) -> None:
        rules = self._rules
        pages = counted(count, "page")
        self.facts.append(pages)
        if rules.most_pages and count > rules.most_pages:
            cause = f"has {pages}, and the shop takes at most {rules.most_pages}"
            self._doubt("pages", cause, "print less in one job")
        if is_book and count % rules.multiple_of:
            self._doubt("pages", f"has {pages}, which is no multiple of {rules.multiple_of}", "ask the shop to pad it")

    def boxes(self, geometry: Geometry, any_size: bool = False) -> None:
        trims = listing(dict.fromkeys(map(self._printer.worded, geometry.trims)))
        bleed = min(max(edges) for edges in geometry.bleeds)
        edges = min(sum(edge > TOLERANCE for edge in edges) for edges in geometry.bleeds)
        self.facts.append(f"trim {trims}, with {self._length(bleed)} of bleed on {edges} edges")
        remedy = "if the game has styles of its own, remove the size that they set for a page"
        if not all(trim.is_like(geometry.trims[0]) for trim in geometry.trims):
            self._doubt("boxes", f"has pages of different sizes: {trims}", remedy)
        elif not any_size and not self._rules.offers(geometry.trims[0]):
            offered = listing(map(self._printer.worded, self._rules.sizes))
            self._doubt("boxes", f"is {trims}, and the shop prints {offered}", "ask the shop whether it can print this")

    def fonts(self, materials: Materials) -> None:
        absent = sorted(name for name, format in materials.fonts.items() if not format)
        self.facts.append(f"{len(materials.fonts) - len(absent)} of {counted(len(materials.fonts), 'font')} embedded")
        remedy = "give the game a TrueType (.ttf) font with the same letters"
        if absent:
            self._doubt("fonts", f"does not embed {listing(absent)}", remedy)
        too_new = sorted(name for name, format in materials.fonts.items() if format == "/OpenType")
        if too_new and self._is_cmyk:
            self._doubt("fonts", f"embeds {listing(too_new)} as OpenType, which PDF/X-1a does not allow", remedy)

    def text(self, texts: Sequence[Finding]) -> None:
        if not texts:
            self.facts.append("no text")
            return
        nearest = min(texts)
        self.facts.append(f"nearest text {self._length(nearest.amount)} from the trim")
        if too_near := [text for text in texts if text.amount < self._rules.safe - TOLERANCE]:
            cause = (
                f"has text within {self._length(self._rules.safe)} of the trim on {self._where(too_near)}: "
                f"'{nearest.words}' is {self._length(nearest.amount)} from it"
            )
            self._doubt("text", cause, "it may be cut off, so widen the margin in the game's styles, or see a proof")

    def ink(self, materials: Materials) -> None:
        if not self._is_cmyk:
            self.facts.append("colours in RGB, and black and grey in black ink alone")
            return
        self.facts.append(f"CMYK with at most {materials.ink:.0f}% ink, of {self._rules.ink}% allowed")
        remedy = Wording("ask the shop to convert the file that {layout} shop makes")
        if materials.ink > self._rules.ink:
            self._doubt("ink", f"has {materials.ink:.0f}% ink, and the limit is {self._rules.ink}%", remedy)
        if materials.has_rgb or materials.has_transparency:
            self._doubt("ink", "still has RGB or something transparent", remedy)

    def pictures(self, pictures: Sequence[Finding]) -> None:
        if not pictures:
            self.facts.append("no pictures made of pixels")
            return
        coarsest = min(pictures).amount
        self.facts.append(f"pictures of {coarsest:.0f} dpi or more")
        if coarse := [picture for picture in pictures if round(picture.amount) < self._rules.dpi]:
            cause = f"has pictures of under {self._rules.dpi} dpi on {self._where(coarse)}, down to {coarsest:.0f}"
            self._doubt("pictures", cause, "they may look blurred, so use files with more pixels")

    def _where(self, findings: Sequence[Finding]) -> str:
        pages = sorted({finding.page for finding in findings})
        noun = self._page if len(pages) == 1 else f"{self._page}s"
        return f"{noun} {listing(pages, MOST_PAGES_NAMED)}"

    def _doubt(self, subject: str, cause: str, remedy: str) -> None:
        self._doubts.append(doubt(f"{self._name} {cause}", remedy, kind="preflight", subject=subject))
