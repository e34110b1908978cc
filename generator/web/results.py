"""A finished job, as the page shows it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from generator.products.catalogue import REROLL, Option
from generator.web.form import Form
from generator.web.messages import Message
from generator.web.order import Order
from generator.web.pictures import Page
from generator.web.uploads import Upload


@dataclass(frozen=True)
class File:
    """`name` is the one that it is downloaded under. Its pages are those of `drawn_from`, if it is not a PDF."""

    path: Path
    name: str
    advice: str
    pages: Sequence[Page] = ()
    drawn_from: Path | None = None


class SaveFile(NamedTuple):
    """`name` is where the commands leave it."""

    name: str
    path: Path

    def read(self) -> Upload:
        return Upload(self.name, self.path.read_bytes())


class ColumnReading(NamedTuple):
    """How a column of the user's file was read, and what else it could mean."""

    label: str
    reading: str
    offered: Mapping[str, str]


class Rerollable(NamedTuple):
    """A record that can be rolled again."""

    number: int
    name: str


@dataclass(frozen=True)
class Result:
    """A product that prints nothing has an `answer`, and no files. `remembered` names the save's settings.

    `doubts_of_files` are those of the `notices` that came of reading the user's files.
    """

    order: Order
    seed: str
    notices: Sequence[Message]
    doubts_of_files: Sequence[Message] = ()
    columns: Sequence[ColumnReading] = ()
    files: Sequence[File] = ()
    save: SaveFile | None = None
    remembered: Collection[str] = ()
    answer: Any = None
    printed_before: Any = None  # what its save said was on paper when it began
    downloads: set[Path] = field(default_factory=set)

    @property
    def form(self) -> Form:
        """A save that was opened is now the document, and no longer a part of the form."""
        return replace(self.order.form, opened=None)

    @property
    def pictured(self) -> dict[int, File]:
        return {number: file for number, file in enumerate(self.files) if file.pages}

    @property
    def may_be_on_paper(self) -> bool:
        return any(not self.save or path != self.save.path for path in self.downloads)

    @property
    def reroll(self) -> Option | None:
        options = self.form.product.options if self.save else ()
        return next((option for option in options if option.name == REROLL.name), None)

    def marks(self) -> Iterator[Rerollable]:
        for file in self.files:
            for page in file.pages:
                yield from self.marks_on(page)

    def marks_on(self, page: Page) -> list[Rerollable]:
        """Where a save has further parts, the numbers to roll again are theirs, and not its records'."""
        kind = self.order.form.product.save
        if not (kind and self.reroll) or kind.parts:
            return []
        marks = []
        for bookmark in page.bookmarks:
            if bookmark.number is not None:
                marks.append(Rerollable(bookmark.number, bookmark.title.removeprefix(f"{bookmark.number}. ")))
        return marks

    def summary(self) -> str:
        """What tells it from other documents of its game and product."""
        form = self.form
        told = [form.fields[name].told(value) for name, value in form.values.items() if name != "seed"]
        if form.product.rolls:
            told.append(f"Seed: {self.seed}")
        return " · ".join(told)
