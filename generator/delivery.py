"""How a job's files reach the user's folders: all together or not at all, and at the cost of nobody's work.

We replace or delete only what we wrote and the user has not changed. Any other file in the way is kept as a copy if
it is of the same format, and otherwise stops the job, unless it is forced.
"""

import errno
import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from generator import seals
from generator.errors import Place, UserError
from generator.wording import Wording

_LOCK = ".rulepress-lock"
_LOCK_SECONDS = 30


class Delivery:
    """Files are written as drafts. They take their places when the `with` block ends well."""

    def __init__(self, force: bool = False, inputs: Sequence[Path] = ()) -> None:
        self.force = force
        self.copies: dict[Path, Path] = {}  # each file that was in the way, and where it is now
        self._inputs = inputs
        self._drafts: dict[Path, Path] = {}  # each folder, and the one that holds its drafts
        self._checks: list[Callable[[], None]] = []
        self._stale: list[tuple[Path, str]] = []
        self._precious: set[Path] = set()
        self._cleanup = ExitStack()

    def __enter__(self) -> "Delivery":
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        with self._cleanup:
            if error is None:
                self._deliver()
            elif isinstance(error, OSError):
                raise _unwritable(next(iter(self._drafts), Path()), error) from None

    def pdf(self, target: Path) -> Path:
        """Where to write the PDF that is to become `target`. Any file written beside the draft goes along."""
        self._refuse_other(target, seals.PDF)
        return self.folder(target.parent) / target.name

    def folder(self, folder: Path) -> Path:
        """Where to write the files that are to go into `folder`."""
        if folder not in self._drafts:
            if folder.is_file():
                cause = "is a file, and a folder is needed here"
                raise UserError(cause, "choose another path", Place(str(folder)), "output")
            with _writing(folder):
                folder.mkdir(parents=True, exist_ok=True)
                self._drafts[folder] = self._scratch(folder)
        return self._drafts[folder]

    def text(self, target: Path, text: str, keep_earlier: bool = False) -> None:
        """With `keep_earlier`, the file in its place is kept as a copy even if it is ours or an input."""
        data = text.encode()
        if keep_earlier:
            self._precious.add(target)
        self._refuse_other(target, seals.format_of(data))
        with _writing(target):
            (self.folder(target.parent) / target.name).write_bytes(data)

    def require(self, check: Callable[[], None]) -> None:
        """Run a check now, and again at the end, in case another job or an editor has been there since."""
        check()
        self._checks.append(check)

    def retire(self, folder: Path, pattern: str) -> None:
        """Delete what an earlier run left under such names, where it is unchanged and not written anew."""
        self._stale.append((folder, pattern))

    def is_input(self, path: Path) -> bool:
        return path.exists() and any(each.exists() and path.samefile(each) for each in self._inputs)

    def _scratch(self, folder: Path) -> Path:
        return Path(self._cleanup.enter_context(TemporaryDirectory(dir=folder, prefix=".rulepress-")))

    def _refuse_other(self, target: Path, form: seals.Format) -> None:
        place = Place(str(target))
        with _writing(target):
            if not target.exists() or target in self._precious:
                return
            if self.is_input(target):
                raise UserError("is an input of this job", "choose another output path", place, "output")
            if not target.is_file():
                raise UserError("is not a file", "give the path of one", place, "output")
            is_alike = target.suffix.lower() == form.suffix or seals.format_of_file(target) is form
            is_in_the_way = not self.force and not is_alike and _holds_work(target)
        if is_in_the_way:
            remedy = Wording("choose another output path, or replace it with {force}")
            raise UserError(f"is a file of yours, which would be replaced by {form.name}", remedy, place, "force")

    def _deliver(self) -> None:
        drafts = {folder / each.name: each for folder, scratch in self._drafts.items() for each in scratch.iterdir()}
        formats = {}
        for target, draft in drafts.items():
            with _writing(target):
                formats[target] = seals.format_of_file(draft)
                seals.seal(draft)
        bins = {folder: self._scratch(folder) for folder in self._drafts}
        with _locked(list(self._drafts)), ExitStack() as undo:
            for check in self._checks:
                check()
            for target, draft in sorted(drafts.items()):
                self._refuse_other(target, formats[target])
                with _writing(target):
                    self._move_in(draft, target, bins[target.parent], undo)
            for stale in self._stale_files():
                if stale not in drafts:
                    with _writing(stale):
                        _move(stale, self._scratch(stale.parent) / stale.name, undo)
            undo.pop_all()

    def _move_in(self, draft: Path, target: Path, bin_: Path, undo: ExitStack) -> None:
        real = target.resolve()  # a link stays a link
        if real.exists():
            if not os.access(real, os.W_OK):
                raise PermissionError(errno.EACCES, "")
            shutil.copymode(real, draft)
            aside = bin_ / target.name
            if self._needs_copy(target):
                names = (target.with_name(f"{target.stem}.earlier-{turn}{target.suffix}") for turn in count(1))
                aside = self.copies[target] = next(name for name in names if not os.path.lexists(name))
            _move(real, aside, undo)
        _move(draft, real, undo)

    def _needs_copy(self, target: Path) -> bool:
        if target in self._precious:
            return True
        if self.force:
            return False
        return _holds_work(target)

    def _stale_files(self) -> list[Path]:
        found = {path for folder, pattern in self._stale for path in folder.glob(pattern) if path.is_file()}
        return [path for path in sorted(found) if not self.is_input(path) and seals.is_sealed(path)]


def _holds_work(path: Path) -> bool:
    return path.stat().st_size > 0 and not seals.is_sealed(path)


def _move(source: Path, target: Path, undo: ExitStack) -> None:
    shutil.move(source, target)
    undo.callback(shutil.move, target, source)


@contextmanager
def _locked(folders: Sequence[Path]) -> Iterator[None]:
    """Two jobs take turns at a folder, so that the second sees what the first has left."""
    from filelock import SoftFileLock, Timeout

    with ExitStack() as held:
        for folder in sorted({each.resolve() for each in folders}):
            try:
                held.enter_context(SoftFileLock(folder / _LOCK, timeout=_LOCK_SECONDS))
            except Timeout:
                remedy = f"wait for it to end; if none is running, delete {folder / _LOCK}"
                raise UserError("another job is writing here", remedy, Place(str(folder)), "output") from None
        yield


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _unwritable(path, error) from None


def _unwritable(path: Path, error: OSError) -> UserError:
    cause = f"cannot be written ({os.strerror(error.errno or 0)}), so nothing was changed"
    return UserError(cause, "close it if it is open, or choose another path", Place(str(path)), "output")
