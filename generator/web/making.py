"""From an order to its result."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import generator as rp
from generator.files import is_save
from generator.formula import show
from generator.inputs.foes.words import CALLED
from generator.press import Bookmark
from generator.products.catalogue import COUNT, ONLY
from generator.products.records import Progress
from generator.web.form import OPEN
from generator.web.messages import Message, Speaker, speaker_for
from generator.web.order import Order, saved_records
from generator.web.pictures import pages_of
from generator.web.results import ColumnReading, File, Result, SaveFile
from generator.wording import Wording

_MANY = 24  # records, past which a job is worth a glimpse
_GLIMPSED = 2
_PRINTED = "printed"  # a save's setting
_SAVE_ADVICE = f"The save. Keep it: “{OPEN.label}” brings all of this back another day."
_FOR_ANY_COLUMN = {"special": "a special ability", "text": "text to keep", "ignore": "ignored"}


@dataclass(frozen=True)
class Maker:
    """`show` is given a PDF of a long job's first pieces, well before the rest. `before` is what it goes on from."""

    order: Order
    folder: Path
    jobs: int
    progress: Progress
    show: Callable[[Path], None]
    before: Result | None = None

    def result(self) -> Result:
        order = self.order
        has_glimpse = self._glimpse_before_rolling()
        job, printer = order.make(self.folder, self.progress)
        speaker = speaker_for(order, self.folder)
        result = self._as_read(job, speaker)
        if not order.form.product.layouts:
            return replace(result, notices=self._notices(job, result, speaker), answer=job)
        if not has_glimpse and len(saved_records(job)) > _MANY and ONLY.name not in order.arguments:
            self._glimpse(job, printer)
        self.progress("Laying out", 0, 0)
        result = replace(result, printed_before=self._settle_what_is_printed(job))
        files, save = self._write(job, printer, speaker)
        remembered = set(job._save.settings) if save else set()
        notices = self._notices(job, result, speaker)
        return replace(result, notices=notices, files=files, save=save, remembered=remembered)

    def _glimpse_before_rolling(self) -> bool:
        """Rolling hundreds takes longer than laying out two, and with one seed the first come out alike."""
        order = self.order
        if not order.form.product.save or order.save or order.reads_files or ONLY.name in order.arguments:
            return False
        if ONLY.name not in order.form.fields or order.arguments.get(COUNT.name, 0) <= _MANY:
            return False
        with suppress(rp.UserError):  # the job itself will report it
            self._glimpse(*order.but(count=_GLIMPSED).make(self.folder, self._quietly))
        return True

    def _glimpse(self, job: Any, printer: rp.Printer) -> None:
        first = sorted(record["number"] for record in saved_records(job)[:_GLIMPSED])
        few = replace(job, _only=first, _source=None, problems=[])
        plain = rp.Printer(printer.paper, margin=printer.margin)
        with suppress(rp.UserError):
            written = few.write(self.folder / "glimpse", plain, jobs=self.jobs, progress=self._quietly)
            self.show(written[0].path)

    def _quietly(self, doing: str, done: int, total: int) -> None:
        self.progress("Making a first page", 0, 0)

    def _settle_what_is_printed(self, job: Any) -> Any:
        """An event's changes are reckoned from the pages that were last printed. One never downloaded was not."""
        settings = job._save.settings if saved_records(job) else {}
        if _PRINTED not in settings or not self.before or self.before.may_be_on_paper:
            return settings.get(_PRINTED)
        job._save = replace(job._save, settings={**settings, _PRINTED: self.before.printed_before or ""})
        return self.before.printed_before

    def _as_read(self, job: Any, speaker: Speaker) -> Result:
        """What was said of the user's files still holds when a job takes up only their save."""
        result = Result(self.order, job.seed, ())
        if self.before and self.order.save and not self.order.reads_files:
            return replace(result, doubts_of_files=self.before.doubts_of_files, columns=self.before.columns)
        doubts = [each for each in job.problems if each.severity != "note" and self.order.reads_files]
        return replace(result, doubts_of_files=[*map(speaker.message, doubts)], columns=_columns(job))

    def _notices(self, job: Any, result: Result, speaker: Speaker) -> list[Message]:
        """The page has its own way to show how columns were read, and that a save was taken up."""
        problems = [*self.order.notes, *job.problems]
        problems = [each for each in problems if each.severity != "note" or each.kind not in ("column", "save")]
        return list(dict.fromkeys([*map(speaker.message, problems), *result.doubts_of_files]))

    def _write(self, job: Any, printer: rp.Printer, speaker: Speaker) -> tuple[list[File], SaveFile | None]:
        output = self.order.output(self.folder)
        usual: Path = job.default_path()
        is_folder = usual.suffix != ".pdf"
        target = output if is_folder else output / _file_name(job, printer)
        written: list[rp.Written] = job.write(target, printer, jobs=self.jobs, progress=self.progress)
        written = [each for each in written if each.path.is_relative_to(output)]
        files = [self._file(each, _bookmarks(each, job), speaker) for each in written]
        saves = [each.path for each in written if is_save(each.path)]
        if is_folder:
            archive = _zipped([each.path for each in written], output, self.folder / "all.zip", usual.name)
            files.insert(0, File(archive, f"{usual.name}.zip", "All of these files, in one folder."))
        return files, self._save(saves, usual) if self.order.form.product.save else None

    def _file(self, written: rp.Written, bookmarks: Sequence[Bookmark], speaker: Speaker) -> File:
        path = written.path
        name = speaker.say(str(path))
        advice = _SAVE_ADVICE if is_save(path) else speaker.say(written.advice)
        pages = pages_of(path, bookmarks) if written.pages else ()
        if path.is_dir():
            archive = _zipped(sorted(path.iterdir()), path, path.with_name(f"{path.name}.zip"), name)
            return File(archive, f"{name}.zip", advice, pages, drawn_from=path)
        return File(path, name, advice, pages)

    def _save(self, written: Sequence[Path], usual: Path) -> SaveFile | None:
        """A job that prints only some of its records writes none, but keeps the one that it read up to date."""
        order = self.order
        read = [path for _, upload, path in order.uploads(self.folder) if upload is order.save]
        paths = [*written, *read]
        if not paths:
            return None
        if order.form.product.takes_output:
            return SaveFile(paths[0].relative_to(self.folder).as_posix(), paths[0])
        return SaveFile(order.save.name if order.save else usual.with_suffix(".yaml").as_posix(), paths[0])


def _bookmarks(written: rp.Written, job: Any) -> list[Bookmark]:
    """Only the save's own records keep their numbers: the cards that come with a pack are counted from 1 too."""
    names = {record["number"]: show(record.get("name")) for record in saved_records(job)}
    bookmarks = []
    for bookmark in written._printed.bookmarks if written._printed else ():
        is_own = bookmark.number in names and names[bookmark.number] in bookmark.title
        bookmarks.append(bookmark if is_own else bookmark._replace(number=None))
    return bookmarks


def _file_name(job: Any, printer: rp.Printer) -> str:
    """As the command names it. A book's editions each have a name of their own."""
    stem: str = job.default_path().stem
    if printer.layout == "png":
        return stem
    if job._KIND == "book" and printer.layout not in (None, "pages"):
        stem += f"-{printer.layout}"
    return f"{stem}.pdf"


def _zipped(paths: Iterable[Path], folder: Path, target: Path, name: str) -> Path:
    with ZipFile(target, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in paths:
            archive.write(path, PurePath(name, path.relative_to(folder)))
    return target


def _columns(job: Any) -> list[ColumnReading]:
    """A sign-up list's are given whole. Those of a bestiary are told in notes."""
    if columns := getattr(job, "columns", ()):
        return [ColumnReading(each.label, each.offered[each.meaning], each.offered) for each in columns]
    notes = {each.subject: each for each in job.problems if each.kind == "column" and each.severity == "note"}
    if not notes or "stat_block" not in job.game.procedures:
        return []
    own = {name: name for name in job.game.procedure("stat_block").fields}
    offered = own | CALLED | _FOR_ANY_COLUMN
    return [ColumnReading(label, _reading(each.cause), offered) for label, each in notes.items() if label]


def _reading(cause: str) -> str:
    return str(cause.values.get("reading", cause)) if isinstance(cause, Wording) else cause
