"""What every product can do: give its records, its HTML and its files."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count, groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, ClassVar
from zlib import crc32

from generator import press
from generator.errors import Place, Problem, UserError
from generator.files import replacing, slug
from generator.inputs.saves import Save, lists_last, looks_saved, same_records, save_text
from generator.load.game import Game
from generator.paper import Printer, Size
from generator.products.records import Progress, as_json, counter, plain

if TYPE_CHECKING:
    from generator.render.typeset import Typesetter


@dataclass(frozen=True)
class Written:
    """A file that a job wrote, and how to print it."""

    path: Path
    pages: int
    advice: str


@dataclass(kw_only=True)
class Job:
    """Programs may use `seed`, `notices`, `records` and the methods without a leading underscore."""

    _PRODUCT: ClassVar[str]
    _KIND: ClassVar[str]  # as the press knows it

    game: Game
    seed: str
    title: str = ""
    problems: list[Problem] = field(default_factory=list)
    _inputs: Sequence[Path] = ()

    @property
    def notices(self) -> list[str]:
        return [str(problem) for problem in self.problems]

    @property
    def records(self) -> list[dict[str, Any]]:
        return []

    def json(self) -> str:
        raise UserError(f"a {self._PRODUCT} has no records", "use --json with pack, deck or roll", setting="json")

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
        """Print to `path`, or under output/. A failed job leaves earlier files whole. It uses `jobs` cores."""
        printer = printer or Printer()
        return [self._print(self._target(path, printer), printer, jobs, progress)]

    def update_save(self) -> list[Written]:
        return []

    def default_path(self) -> Path:
        return Path("output") / f"{slug(self.game.id)}-{self._PRODUCT}-{slug(self.seed)}.pdf"

    def _target(self, path: str | Path | None, printer: Printer) -> Path:
        is_folder = printer.layout == "png"
        default = self.default_path().with_suffix("" if is_folder else ".pdf")
        target = default if path is None else Path(path)
        if not is_folder and (target.is_dir() or str(path).endswith(("/", os.sep))):
            target /= default.name
        self._refuse_input(target)
        if target.suffix.lower() in (".yaml", ".yml"):
            raise UserError("is the name for a save", "end the name with .pdf", Place(str(target)), "output")
        return target

    def _is_input(self, path: Path) -> bool:
        return path.exists() and any(each.exists() and path.samefile(each) for each in self._inputs)

    def _refuse_input(self, path: Path) -> None:
        if self._is_input(path):
            raise UserError("is an input of this job", "choose another output path", Place(str(path)), "output")

    def _typesetter(self, printer: Printer, scratch: Path, jobs: int, progress: Progress | None) -> "Typesetter":
        from generator.render.typeset import Typesetter  # rolling alone should not pay for Jinja

        return Typesetter(
            self.game, printer, scratch, jobs, self.problems, lambda total: counter(progress, "Laying out", total)
        )

    def _print(self, target: Path, printer: Printer, jobs: int, progress: Progress | None) -> Written:
        printer = replace(printer, layout=printer.layout or "home")
        press.check(self._KIND, printer, self._size(printer))
        with replacing(target) as draft, TemporaryDirectory() as scratch:
            galley = self._galley(self._typesetter(printer, Path(scratch), jobs, progress))
            printed = press.impose(self._KIND, galley, printer, draft)
            if draft.is_dir():
                for stale in [*target.glob("[0-9]*-front.png"), *target.glob("[0-9]*-back.png"), target / "back.png"]:
                    stale.unlink(missing_ok=True)
        return Written(target, printed.pages, printed.advice)

    def _size(self, printer: Printer) -> Size:
        return printer.half

    def _heading(self, label: str = "") -> str:
        return " · ".join(filter(None, (self.game.title, self.title, label)))

    def _galley(self, setter: "Typesetter") -> press.Galley:
        raise NotImplementedError

    def _html(self, setter: "Typesetter") -> str:
        raise NotImplementedError


@dataclass(kw_only=True)
class SavedJob(Job):
    """A pack or deck. `_source` is the save that it was read from, and `_earlier` what that held, if it has changed."""

    _save: Save
    _source: Path | None = None
    _earlier: Save | None = None
    _only: Sequence[int] = ()

    @property
    def records(self) -> list[dict[str, Any]]:
        return [plain(self.game, lists_last(record)) for record in self._chosen()]

    def json(self) -> str:
        return as_json(self.game, self.seed, self._save.key, self.records)

    def _chosen(self) -> list[Any]:
        only = set(self._only)
        return [record for record in self._save.records if not only or record["number"] in only]

    def default_path(self) -> Path:
        whole = self._source.with_suffix(".pdf") if self._source else super().default_path()
        return whole.with_name(f"{whole.stem}-only-{_ranges(self._only)}.pdf") if self._only else whole

    def write(
        self,
        path: str | Path | None = None,
        printer: Printer | None = None,
        *,
        jobs: int = 1,
        force: bool = False,
        progress: Progress | None = None,
    ) -> list[Written]:
        """As for any job; the records are saved beside the PDF, over a save of others only with `force`."""
        printer = printer or Printer()
        target = self._target(path, printer)
        beside = self._save_path(target, force)
        written = [self._print(target, printer, jobs, progress), *self.update_save()]
        return [*written, self._store(beside)] if beside else written

    def update_save(self) -> list[Written]:
        """After a new roll or a changed roster, rewrite the save that was read, and keep the earlier one beside it."""
        if not (self._source and self._earlier):
            return []
        names = (self._source.with_name(f"{self._source.stem}.earlier-{turn}.yaml") for turn in count(1))
        earlier = next(name for name in names if not name.exists())
        with replacing(earlier) as draft:
            draft.write_bytes(self._source.read_bytes())
        self._earlier = None
        return [self._store(self._source), Written(earlier, 0, "The save as it was before.")]

    def _save_path(self, target: Path, force: bool) -> Path | None:
        """Where to save beside the PDF; None if it is a reprint, or the save is there already."""
        path = target.with_name((target.stem if target.suffix.lower() == ".pdf" else target.name) + ".yaml")
        if self._only or (self._source and path.exists() and path.samefile(self._source)):
            return None
        if self._is_input(path) or self._is_game_file(path):
            path = path.with_suffix(f".{self._PRODUCT}.yaml")
            self._refuse_input(path)
        ours = filter(None, (self._save, self._earlier))
        if path.exists() and not force and not any(same_records(path, save) for save in ours):
            remedy = "print that again with --from, choose another output path, or replace it with --force"
            if not looks_saved(path):
                remedy = "choose another output path, or replace it with --force"
                raise UserError("is where the save would go, and is not a save", remedy, Place(str(path)), "force")
            raise UserError("holds other records", remedy, Place(str(path)), "force")
        return path

    def _is_game_file(self, path: Path) -> bool:
        inside = any(path.resolve().is_relative_to(folder.resolve()) for folder in self.game.folders)
        return inside and path.exists() and not looks_saved(path)

    def _store(self, path: Path) -> Written:
        with replacing(path) as draft:
            draft.write_text(save_text(self._save, path.parent), encoding="utf-8")
        return Written(path, 0, f"The save: edit it if you like, and print it again with `{self._PRODUCT} --from`.")


def _ranges(numbers: Sequence[int]) -> str:
    """As 7,12-18. A long list is cut short and summed up, so that each choice still has a file of its own."""
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    text = ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return text if len(text) <= 40 else f"{text[:30].rpartition(',')[0]},etc-{crc32(text.encode()):08x}"
