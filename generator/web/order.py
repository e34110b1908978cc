"""What was asked for, as a call of the API and as the matching command."""

import re
import shlex
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import Any

import generator as rp
from generator import products
from generator.web.assets import DATA
from generator.web.form import FIELDS, Entered, Shelved, Upload, fields_of

Progress = Callable[[str, int, int], None]
# Messages by the key of the field that they belong beside; "" for those of the whole job.
Errors = dict[str, list[str]]

_PRINTER = ("paper", "layout", "flip", "margin", "back_offset")
_OPTION = re.compile(r"`(?:pack|deck) (--from)`|(?<!\S)(?:add )?(--[a-z-]+|-n)\b")


@dataclass(frozen=True)
class Order:
    """`earlier` are the commands that made the save which this order takes up."""

    game: Shelved
    product: str
    arguments: Mapping[str, Any]
    earlier: tuple[str, ...] = ()

    def printer(self) -> rp.Printer:
        return rp.Printer(**{name: self.arguments[name] for name in _PRINTER if name in self.arguments})

    def job(self, folder: Path, progress: Progress) -> Any:
        """Roll it. Uploads are put in `folder`."""
        given = {name: value for name, value in self.arguments.items() if name not in _PRINTER}
        game = rp.load_game(self.game.source, given.pop("options", None))
        for name, path in self._stored(folder).items():
            path.write_bytes(given[name].data)
            given[name] = path
        product = products.product(self.product)
        if product.rolls:
            given["progress"] = progress
        job = product.make(game, **given)
        if "file" in given:
            _refuse_pictures(job)
        return job

    def _stored(self, folder: Path) -> dict[str, Path]:
        """The readers go by a file's ending, so that much of its name is kept, if it is plain."""
        names = {name: value.name for name, value in self.arguments.items() if isinstance(value, Upload)}
        endings = {name: "".join(re.findall(r"\.[A-Za-z0-9]{1,8}\Z", typed)) for name, typed in names.items()}
        return {name: folder / f"uploaded-{name}{ending}" for name, ending in endings.items()}

    def commands(self, seed: str) -> tuple[str, ...]:
        """`seed` is the one that the job rolled with, or "" if it has its own."""
        fields, arguments = fields_of(self.product), dict(self.arguments)
        if seed and "seed" in fields:
            arguments["seed"] = seed
        words = [word for name, value in arguments.items() for word in fields[name].words(value)]
        return (*self.earlier, shlex.join(["rulepress", self.product, self.game.source, *words]))

    def again(self, save: Upload, commands: tuple[str, ...], arguments: Mapping[str, Any]) -> "Order":
        """The records that this order made, on paper as `arguments` say."""
        fields = fields_of(self.product)
        undone = {name: fields[name].unset for name in self.arguments if fields[name].unset is not None}
        kept = {name: value for name, value in arguments.items() if not fields[name].rolls}
        return replace(self, arguments={"file": save} | undone | kept, earlier=commands)

    def errors(self, error: rp.UserError, folder: Path) -> Errors:
        """Beside the field that the error names, or else that of the upload in which it lies."""
        fields, places = fields_of(self.product), {each.place.file for each in error.problems if each.place}
        within = [name for name, path in self._stored(folder).items() if str(path) in places]
        key = next((fields[name].key for name in (error.setting, *within) if name in fields), "")
        messages = []
        for problem in error.problems:
            place = problem.place
            if place and place.line:
                where = f"{place.file}, line {place.line}: "
            else:  # a place that is an option is the field itself
                where = f"{place.file}: " if place and not place.file.startswith("-") else ""
            text = f"{where}{problem.cause}; {problem.remedy}"
            messages.append(self.reword(text if where else sentence(text), folder))
        return {key if any(each.key == key for each in FIELDS) else "": messages}

    def reword(self, message: str, folder: Path) -> str:
        """Name fields for options, and uploads as their owner did, and leave out the server's folders."""
        fields = {each.option: each for each in fields_of(self.product).values()}

        def label(found: re.Match[str]) -> str:
            field = fields.get(found[1] or found[2])
            return f"{'use ' * found[0].startswith('add')}“{field.label}”" if field else found[0]

        message = _OPTION.sub(label, message)
        for ours in (folder.resolve(), folder, DATA):
            message = message.replace(str(ours / "x")[:-1], "")
        for name, path in self._stored(folder).items():
            message = message.replace(path.name, self.arguments[name].name)
        return message


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + "." * (text[-1:] not in ".?")


def read(entered: Entered) -> tuple[Order, Errors]:
    arguments, errors = {}, {}
    for field in (each for each in FIELDS if entered.product in each.products):
        try:
            if (value := field.read(entered)) is not None:
                arguments[field.argument] = value
        except rp.UserError as error:
            errors[field.key] = [str(error) if field.kind == "file" else sentence(str(error))]
    return Order(entered.game, entered.product, arguments), errors


def _refuse_pictures(job: rp.Job) -> None:
    """A file may name pictures anywhere on the machine, but a request may not. The API gives those as full paths."""
    for record in job.records:
        if PurePath(str(record.get("image") or "")).is_absolute():
            cause = f"the picture for {record.get('name')} is a file on this computer, which this page does not read"
            raise rp.UserError(cause, "remove its `image`, or print the file with the command", setting="file")
