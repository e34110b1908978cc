"""What was asked for, as a call of the API and as the matching command."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import generator as rp
from generator.products.catalogue import REROLL, RULES, take_printer
from generator.products.records import Progress
from generator.saves.save import SOURCE
from generator.web.controls import Values
from generator.web.form import PRINTER_NAMES, SAVE, Form
from generator.web.uploads import Upload
from generator.wording import flag


@dataclass(frozen=True)
class Order:
    """`change` says how it differs from the job that it goes on from. `notes` tell what the page decided.

    `save` is the one among the arguments that it takes up, and `earlier` the commands that made that.
    """

    form: Form
    arguments: Values
    change: str = ""
    save: Upload | None = None
    earlier: Sequence[str] = ()
    notes: Sequence[rp.Problem] = ()

    def but(self, **arguments: Any) -> "Order":
        return replace(self, arguments=self.arguments | arguments)

    def uploads(self, folder: Path) -> Iterator[tuple[str, Upload, Path]]:
        """Each with its argument's name, and where it is stored."""
        for name, value in self.arguments.items():
            for number, each in enumerate(value if isinstance(value, list) else [value], 1):
                if isinstance(each, Upload):
                    stem = f"uploaded-{name}" if number == 1 else f"uploaded-{number}-{name}"
                    yield name, each, folder / each.stored_as(stem)

    def output(self, folder: Path) -> Path:
        return folder / self.form.product.name

    def make(self, folder: Path, progress: Progress) -> tuple[Any, rp.Printer]:
        """Roll it. Uploads are put in `folder`."""
        product = self.form.product
        given = self._stored(folder)
        printer = take_printer(given)
        if product.takes_game:
            given["game"] = rp.load_game(self.form.game.source, given.pop(RULES.name, None))
        if product.takes_output:
            given["output"] = self.output(folder)
        if product.rolls:
            given["progress"] = progress
        job = product.make(**given)
        _refuse_pictures(job)
        self._name_sources(job, folder)
        return job, printer

    @property
    def reads_files(self) -> bool:
        """Other than its save, and the printer's."""
        return any(each is not self.save and name not in PRINTER_NAMES for name, each, _ in self.uploads(Path()))

    def commands(self) -> list[str]:
        product = self.form.product
        leading = [self.form.game.source] if product.takes_game else []
        flags = ["-o", product.name] if product.takes_output else []
        for name, value in self.arguments.items():
            if name != REROLL.name and self.form.fields[name].option.positional:
                leading += _texts(value)
            elif isinstance(value, bool):
                flags.append(flag(name) if value else flag(f"no_{name}"))
            else:
                for text in _texts(value):
                    flags += [flag(name), text]
        return [*self.earlier, shlex.join(["rulepress", product.name, *leading, *flags])]

    def _name_sources(self, job: Any, folder: Path) -> None:
        """A foe's save cites the file that it was read from, which its owner knows by another name."""
        names = {path.name: upload.name for _, upload, path in self.uploads(folder)}
        for record in saved_records(job):
            file, colon, rest = str(record.get(SOURCE, "")).partition(":")
            if file in names:
                record[SOURCE] = names[file] + colon + rest

    def _stored(self, folder: Path) -> Values:
        paths: dict[str, list[Path]] = {}
        for name, upload, path in self.uploads(folder):
            path.write_bytes(upload.data)
            paths.setdefault(name, []).append(path)
        given = dict(self.arguments)
        for name, stored in paths.items():
            given[name] = stored if isinstance(given[name], list) else stored[0]
        return given


def _texts(value: Any) -> list[str]:
    match value:
        case list():
            return [text for each in value for text in _texts(each)]
        case dict():
            return [f"{name}={choice}" for name, choice in value.items()]
        case tuple():
            return [",".join(map(str, value))]
        case Upload():
            return [value.name]
    return [str(value)]


def saved_records(job: Any) -> list[dict[str, Any]]:
    return job._save.records if hasattr(job, "_save") else []


def _refuse_pictures(job: Any) -> None:
    """A file may name pictures anywhere on the machine, but a request may not. The API gives those as full paths."""
    named = job._save.pictures if saved_records(job) else ()
    images = [*named, *(Path(str(record.get("image") or "")) for record in saved_records(job))]
    for image in images:
        if image.is_absolute():
            cause = f"the picture '{image.name}' is a file on this computer, which this page does not read"
            raise rp.UserError(cause, "remove that `image`, or print the file with the command", setting=SAVE)
