"""An order's files, and pictures of their pages."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path, PurePath
from threading import Lock
from zipfile import ZIP_DEFLATED, ZipFile

import pypdfium2

from generator.web.form import Upload
from generator.web.order import Order, Progress

_PDFIUM = Lock()  # it is not thread-safe
_STEM = "printed"
_ZINE_NAMES = {"pages": "", "mini": "-mini", "large": "-large", "shop": "-shop"}


@dataclass(frozen=True)
class Page:
    width: int
    height: int
    bookmarks: Sequence[str]

    @property
    def records(self) -> list[tuple[int, str]]:
        """The number and name of each character or foe that begins here."""
        found = (re.fullmatch(r"(\d+)\. (.*)", title, re.DOTALL) for title in self.bookmarks)
        return [(int(each[1]), each[2]) for each in found if each]


@dataclass(frozen=True)
class File:
    """`name` is the one that it is downloaded under."""

    path: Path
    name: str
    advice: str
    pages: Sequence[Page] = ()


@dataclass(frozen=True)
class Result:
    """`save` is where the commands leave the records, and our own copy of them."""

    files: Sequence[File]
    notices: Sequence[str]
    commands: tuple[str, ...]
    seed: str
    save: tuple[str, Path] | None

    @property
    def pdfs(self) -> Mapping[int, File]:
        return {number: file for number, file in enumerate(self.files) if file.pages}

    def saved(self) -> Upload | None:
        return Upload(self.save[0], self.save[1].read_bytes()) if self.save else None


def produce(order: Order, folder: Path, jobs: int, progress: Progress) -> Result:
    printer, job, out = order.printer(), order.job(folder, progress), folder / "out"
    is_kit, usual = order.product == "kit", job.default_path()
    progress("Laying out", 0, 0)
    written = job.write(out if is_kit else out / f"{_STEM}.pdf", printer, jobs=jobs, progress=progress)

    is_reprint = usual.parent == folder  # which the command puts beside the save, under its name
    save_name = order.arguments["file"].name if is_reprint else usual.with_suffix(".yaml").as_posix()
    stem = PurePath(save_name).stem + (_ZINE_NAMES.get(printer.layout or "", "") if order.product == "zine" else "")
    files = [
        File(
            each.path,
            each.path.name.replace(_STEM, stem),
            order.reword(each.advice, folder),
            _pages(each.path) if each.pages else (),
        )
        for each in written
        if each.path.parent == out
    ]
    if is_kit:
        files.insert(0, _zipped(files, folder / "kit.zip", usual.name))
    save = out / f"{_STEM}.yaml"
    return Result(
        files,
        [order.reword(notice, folder) for notice in job.notices],
        order.commands("" if is_reprint else job.seed),
        job.seed if order.product in ("pack", "deck", "kit") else "",
        (save_name, save) if save.exists() else None,
    )


def _zipped(files: Sequence[File], path: Path, name: str) -> File:
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for file in files:
            archive.write(file.path, f"{name}/{file.name}")
    return File(path, f"{name}.zip", "Every file below, in one folder.")


def _pages(path: Path) -> list[Page]:
    with _PDFIUM, pypdfium2.PdfDocument(path) as pdf:
        titles = defaultdict(list)
        for bookmark in pdf.get_toc():
            if target := bookmark.get_dest():
                titles[target.get_index()].append(bookmark.get_title())
        sizes = (map(round, pdf.get_page_size(index)) for index in range(len(pdf)))
        return [Page(width, height, titles[index]) for index, (width, height) in enumerate(sizes)]


def picture(path: Path, index: int, pixels: int) -> bytes:
    """A page as a PNG, `pixels` along its longer side."""
    with _PDFIUM, pypdfium2.PdfDocument(path) as pdf:
        pdf.init_forms()  # or fillable sheets would look empty
        page = pdf[index]
        bitmap = page.render(scale=pixels / max(page.get_size()))
        image = bitmap.to_pil().copy()
        bitmap.close()  # here, not by the collector in some other thread
    image.save(buffer := BytesIO(), "PNG", compress_level=2)
    return buffer.getvalue()
