"""Problems and advice in the page's words: labels for flags, and files as their owner named them."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from generator.errors import Place, Problem, UserError
from generator.files import TEMPLATES, read_text
from generator.products.catalogue import REROLL
from generator.web.form import SAVE, Form
from generator.web.order import Order
from generator.wording import flag, worded

_LONGEST_QUOTE = 160


@dataclass(frozen=True)
class Message:
    """`quote` is the line of the game's file that it is about."""

    text: str
    severity: str = "error"
    quote: str = ""


Errors: TypeAlias = dict[str, list[Message]]  # by the key of the field that they go beside; "" for the whole job


class Speaker:
    """`names` has what to say for each of the server's own paths, in the order in which they are replaced."""

    def __init__(self, form: Form, names: Mapping[str, str] | None = None) -> None:
        self.form = form
        self.names = dict(names or {})
        for folder in form.game.folders:
            if folder.is_absolute():
                self.names[f"{folder}{os.sep}"] = f"{folder.name}/"
        self.names[f"{TEMPLATES.parent}{os.sep}"] = ""

    def say(self, text: str) -> str:
        text = worded(text, self._label)
        for ours, theirs in self.names.items():
            text = text.replace(ours, theirs)
        return text

    def message(self, problem: Problem) -> Message:
        text = "; ".join(self.say(part) for part in (problem.cause, problem.remedy) if part)
        if not text.endswith((".", "?")):
            text += "."
        place = problem.place
        if place and not place.file.startswith("-"):  # a place that is a flag is the field itself
            line = f", line {place.line}" if place.line else ""
            return Message(f"{self.say(place.file)}{line}: {text}", problem.severity, self._quote(place))
        first_word = text.partition(" ")[0]
        is_a_name = "." in first_word.rstrip(".")
        return Message(text if is_a_name else text[0].upper() + text[1:], problem.severity)

    def _label(self, setting: str) -> str:
        if setting == REROLL.name:
            return f"“{REROLL.label}”"
        field = self.form.fields.get(setting)
        return f"“{field.option.label}”" if field else flag(setting)

    def _quote(self, place: Place) -> str:
        path = Path(place.file)
        with suppress(UserError, IndexError, OSError, ValueError):
            is_of_game = any(path.resolve().is_relative_to(folder.resolve()) for folder in self.form.game.folders)
            if place.line and is_of_game and path.suffix != ".xlsx":
                return read_text(path).split("\n")[place.line - 1].strip()[:_LONGEST_QUOTE]
        return ""


def speaker_for(order: Order, folder: Path) -> Speaker:
    names = {}
    for ours in (order.output(folder), folder):
        names[f"{ours.resolve()}{os.sep}"] = names[f"{ours}{os.sep}"] = ""
    for _, upload, path in order.uploads(folder):
        names[path.name] = upload.short_name
    for _, upload, path in order.uploads(folder):
        names.setdefault(path.stem, Path(upload.name).stem)  # as in a PDF that is named after its save
    return Speaker(order.form, names)


def errors_of(mistakes: Iterable[UserError], order: Order, folder: Path) -> Errors:
    speaker = speaker_for(order, folder)
    errors: Errors = {}
    for error in mistakes:
        errors.setdefault(_key_for(error, order, folder), []).extend(map(speaker.message, error.problems))
    return errors


def _key_for(error: UserError, order: Order, folder: Path) -> str:
    """That of the field which the error names, or else of the upload in which it lies."""
    form = order.form
    places = {problem.place.file for problem in error.problems if problem.place}
    within = [name for name, _, path in order.uploads(folder) if str(path) in places]
    for name in (error.setting, *within):
        if order.save and (name == SAVE or order.arguments.get(name) is order.save):
            return form.opened.key if form.opened else ""
        if name in form.fields:
            return form.fields[name].key
    return ""
