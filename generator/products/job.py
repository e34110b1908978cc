"""What every product can do: give its records, its HTML and its files."""

import os
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, ClassVar

from generator import press
from generator.delivery import Delivery
from generator.errors import Place, Problem, UserError, doubt
from generator.files import slug
from generator.load.game import Game
from generator.paper import Printer, Size
from generator.products.records import Progress, counter
from generator.wording import Wording

if TYPE_CHECKING:
    from generator.render.typeset import Typesetter

_CARD_PICTURES = ("[0-9]*-front.png", "[0-9]*-back.png", "back.png")


@dataclass(frozen=True)
class Written:
    """A file that a job wrote, and how to print it."""

    path: Path
    pages: int
    advice: str
    _printed: press.Printed | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class PrintRun:
    """One call of `write`. With `renew`, a save that we wrote gives way to other records, as under --watch."""

    delivery: Delivery
    printer: Printer
    jobs: int = 1
    progress: Progress | None = None
    renew: bool = False

    def laid_out(self, layout: str | None) -> "PrintRun":
        return replace(self, printer=replace(self.printer, layout=layout))


@dataclass(kw_only=True)
class Job:
    """Programs may use `seed`, `problems`, `notices`, `records` and the methods without a leading underscore."""

    _PRODUCT: ClassVar[str]
    _KIND: ClassVar[str]  # as the press knows it

    game: Game
    seed: str
    title: str = ""
    problems: list[Problem] = field(default_factory=list)
    _inputs: Sequence[Path] = ()
    _has_saved_seed: bool = False

    @property
    def notices(self) -> list[str]:
        return [str(problem) for problem in self.problems]

    @property
    def records(self) -> list[dict[str, Any]]:
        return []

    def json(self) -> str:
        raise UserError(f"a {self._PRODUCT} has no records", Wording("leave out {json}"), setting="json")

    def html(self, printer: Printer | None = None, *, jobs: int = 1) -> str:
        """One file that the plain `weasyprint` command prints as the `pages` layout."""
        with TemporaryDirectory() as scratch:
            setter = self._typesetter(replace(printer or Printer(), layout="pages"), Path(scratch), jobs, None)
            return self._html(setter)

    def write(
        self,
        path: str | Path | None = None,
        printer: Printer | None = None,
        *,
        jobs: int = 1,
        force: bool = False,
        progress: Progress | None = None,
    ) -> list[Written]:
        """Print to `path`, or under output/, on `jobs` cores. A job that fails changes no file."""
        return self._deliver(path, PrintRun(Delivery(force, self._inputs), printer or Printer(), jobs, progress))

    def update_save(self) -> list[Written]:
        """After a new roll or a changed list, rewrite the save that was read, without printing."""
        with Delivery(inputs=self._inputs) as delivery:
            written = self._stage_update(delivery)
        return self._delivered(delivery, written)

    def default_path(self) -> Path:
        return Path("output") / f"{slug(self.game.id)}-{self._PRODUCT}-{slug(self.seed)}.pdf"

    def _deliver(self, path: str | Path | None, run: PrintRun) -> list[Written]:
        with run.delivery:
            written = self._stage(path, run)
        return self._delivered(run.delivery, written)

    def _deliver_text(self, path: Path, text: str, force: bool) -> list[Written]:
        """For the JSON or the HTML."""
        _refuse_save_name(path)
        with Delivery(force, self._inputs) as delivery:
            delivery.text(path, text + "\n")
            written = [Written(path, 0, ""), *self._stage_update(delivery)]
        return self._delivered(delivery, written)

    def _stage(self, path: str | Path | None, run: PrintRun) -> list[Written]:
        """Draft all of the job's files."""
        return self._print(self._target(path, run.printer), run)

    def _stage_update(self, delivery: Delivery) -> list[Written]:
        return []

    def _delivered(self, delivery: Delivery, written: list[Written]) -> list[Written]:
        for path, copy in delivery.copies.items():
            if delivery.is_input(path):
                written.append(Written(copy, 0, "The save as it was before."))
            else:
                cause = f"was changed or made by someone else, so it is kept as {copy.name}"
                self._tell([doubt(cause, "delete that if you do not need it", Place(str(path)), kind="copy")])
        return written

    def _tell(self, problems: Iterable[Problem]) -> None:
        self.problems[:] = dict.fromkeys([*self.problems, *problems])

    def _target(self, path: str | Path | None, printer: Printer) -> Path:
        is_folder = printer.layout == "png"
        default = self.default_path().with_suffix("" if is_folder else ".pdf")
        target = default if path is None else Path(path)
        if not is_folder and (target.is_dir() or str(path).endswith(("/", os.sep))):
            target /= default.name
        _refuse_save_name(target)
        return target

    def _print(self, target: Path, run: PrintRun) -> list[Written]:
        printer = replace(run.printer, layout=run.printer.layout or "home")
        press.check(self._KIND, printer, self._size(printer))
        if printer.layout == "png":
            draft = run.delivery.folder(target)
            for pattern in _CARD_PICTURES:
                run.delivery.retire(target, pattern)
        else:
            draft = run.delivery.pdf(target)
        with TemporaryDirectory() as scratch:
            galley = self._galley(self._typesetter(printer, Path(scratch), run.jobs, run.progress))
            printed = press.impose(self._KIND, galley, printer, draft)
        self._tell(printed.problems)
        others = [Written(press.beside(target, each.name), each.pages, each.advice, each) for each in printed.others]
        return [Written(target, printed.pages, printed.advice, printed), *others]

    def _typesetter(self, printer: Printer, scratch: Path, jobs: int, progress: Progress | None) -> "Typesetter":
        from generator.render.typeset import Typesetter  # rolling alone should not pay for Jinja

        return Typesetter(
            self.game,
            printer,
            scratch,
            jobs,
            self.problems,
            lambda total: counter(progress, "Laying out", total),
            self._pictures(),
        )

    def _pictures(self) -> Collection[Path]:
        """Those that the user's own files named."""
        return ()

    def _size(self, printer: Printer) -> Size:
        return printer.half

    def _heading(self, label: str = "") -> str:
        return " · ".join(filter(None, (self.game.title, self.title, label)))

    def _galley(self, setter: "Typesetter") -> press.Galley:
        raise NotImplementedError

    def _html(self, setter: "Typesetter") -> str:
        raise UserError(f"a {self._PRODUCT} is not one page of HTML", Wording("leave out {html}"), setting="html")


def _refuse_save_name(path: Path) -> None:
    if path.suffix.lower() in (".yaml", ".yml"):
        raise UserError("is the name for a save", "choose a name with another ending", Place(str(path)), "output")
