"""The kinds of field. Each reads its value from a request, and makes of it an argument of the API.

A value is what the field shows, and is empty if the field was left alone. templates/web/controls.html has a macro
for each kind.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any, ClassVar, TypeAlias

from werkzeug.datastructures import FileStorage, MultiDict

from generator.errors import UserError, suggest
from generator.formula import show
from generator.load.merge import shipped_games
from generator.paper import MM, parse_length
from generator.products.catalogue import SEED, Option
from generator.products.pregens import texts_of
from generator.web.shelf import Shelved
from generator.web.uploads import Upload
from generator.wording import listing

Values: TypeAlias = dict[str, Any]  # by the options' names
PASTED = "Pasted text.txt"


@dataclass(frozen=True)
class Sent:
    """A request. A browser cannot be handed a file back, so `kept` finds those of the job that a form names."""

    form: MultiDict[str, str]
    files: MultiDict[str, FileStorage]
    kept: Callable[[str, str], list[Upload]]

    def lines(self, key: str) -> list[str]:
        lines = "\n".join(self.form.getlist(key)).splitlines()
        return [line.strip() for line in lines if line.strip()]


@dataclass(frozen=True)
class Field:
    """A line of text. `key` is its id on the page."""

    MACRO: ClassVar[str] = "line"
    IS_OF_GAME: ClassVar[bool] = False  # its value means nothing in another game

    option: Option
    key: str
    game: Shelved
    choices: Mapping[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """In a request."""
        return self.key

    def take(self, sent: Sent) -> Any:
        return sent.form.get(self.name, "").strip()

    def from_save(self, setting: Any) -> Any:
        return show(setting)

    def argument(self, value: Any) -> Any:
        """None if it asks for nothing, as the words in an empty field do."""
        if self.option.rolls and self.option.name != SEED.name:
            is_usual = value == self.option.usual and not value.isdigit()
            if is_usual or value.casefold() in ("any", "all"):
                return None
        try:
            return self._parsed(value)
        except ValueError:
            wanted, example = _NUMBERS[self.option.kind]
            raise UserError(f"'{value}' is not {wanted}", f"write it like {example}") from None

    @property
    def cleared(self) -> Any:
        """The argument that undoes what a save remembers."""
        return self.option.usual

    def told(self, value: Any) -> str:
        """In a few words, by which one job is told from another."""
        return f"{self.option.label}: {self.choices.get(value, value) or 'as usual'}"

    def _parsed(self, text: str) -> Any:
        match self.option.kind:
            case "whole":
                return int(re.sub(r"(?<=\d),(?=\d{3}$)", "", text))
            case "decimal":
                if text.endswith(("in", "inch", "inches", '"', "cm")):
                    return round(parse_length(text) / MM, 2)
                return float(text.removesuffix("mm").replace(",", "."))
            case "offset":
                right, up = map(float, text.replace("−", "-").removesuffix("mm").split(","))
                return right, up
        return text


_NUMBERS = {"whole": ("a whole number", "12"), "decimal": ("a number", "6.35"), "offset": ("two numbers", "1.5,-0.5")}


class Tick(Field):
    MACRO = "tick"

    def from_save(self, setting: Any) -> Any:
        return "on" if setting else ""

    def argument(self, value: Any) -> Any:
        return True

    @property
    def cleared(self) -> Any:
        return False

    def told(self, value: Any) -> str:
        return self.option.label if value else f"{self.option.label}: no"


class OneOf(Field):
    """The choice that leaves it to the product has the value ""."""

    MACRO = "choice"

    def take(self, sent: Sent) -> Any:
        return self.from_save(super().take(sent))

    def from_save(self, setting: Any) -> Any:
        text = show(setting)
        return "" if text == self.option.usual and text not in self.choices else text

    def argument(self, value: Any) -> Any:
        if value not in self.choices:
            raise UserError(f"'{value}' is not on offer", "choose from the list")
        return value


class OpenChoice(OneOf):
    """A list, and a line for whatever it lacks."""

    MACRO = "open_choice"

    def take(self, sent: Sent) -> Any:
        return sent.form.get(f"{self.key}.other", "").strip() or super().take(sent)

    def argument(self, value: Any) -> Any:
        return value


class GameChoice(OneOf):
    IS_OF_GAME = True


class Lines(Field):
    MACRO = "lines"

    def take(self, sent: Sent) -> Any:
        return sent.lines(self.name)

    def from_save(self, setting: Any) -> Any:
        return texts_of(setting)

    def argument(self, value: Any) -> Any:
        return value

    @property
    def cleared(self) -> Any:
        return ["none"]

    def told(self, value: Any) -> str:
        names = [self.choices.get(each, each) for each in value or ()]
        return f"{self.option.label}: {listing(names, 3) or 'none'}"


class Ticks(Lines):
    MACRO = "ticks"

    def from_save(self, setting: Any) -> Any:
        return [name.strip() for name in ",".join(texts_of(setting)).split(",") if name.strip()]


class PickedNames(Lines):
    """Picked from the `choices`, each so many times, or typed."""

    MACRO = "names"
    IS_OF_GAME = True


class Wishes(Lines):
    MACRO = "wishes"
    IS_OF_GAME = True


class LeftOut(Lines):
    MACRO = "ticks"
    IS_OF_GAME = True

    @property
    def name(self) -> str:
        return f"{self.key}.{self.game.key}"

    def argument(self, value: Any) -> Any:
        return [f"-{name}" for name in value]


class GameWords(Lines):
    """Lines such as "The Sunken Mill = Oldheads". The API takes a folder too, but a request may not name one."""

    def from_save(self, setting: Any) -> Any:
        pairs = (each.rpartition("=") for each in texts_of(setting))
        return [f"{words} = {PurePath(game).name}" for words, _, game in pairs if words]

    def argument(self, value: Any) -> Any:
        shelf = self.game.shelf
        sources = [self.game.source]
        sources += [game.source for game in shelf.values() if game.source not in (*sources, *shipped_games())]
        for line in value:
            words, _, name = line.rpartition("=")
            if not words.strip():
                raise UserError(f"'{line}' names no game", f"write it like {line.strip('= ')} = {self.game.title}")
            game = shelf.called(name)
            if game is None:
                titles = [each.title for each in shelf.values()]
                raise UserError(f"there is no game '{name.strip()}'", suggest(name.strip(), titles))
            sources.append(f"{words.strip()}={game.source}")
        return sources


class RuleLists(Field):
    """A list for each of the game's optional rules. The value has those that are not as usual."""

    MACRO = "rules"
    IS_OF_GAME = True

    def take(self, sent: Sent) -> Any:
        return self._unusual(sent.form, f"{self.key}.{self.game.key}.")

    def from_save(self, setting: Any) -> Any:
        return self._unusual(setting, "") or self._unusual(setting, f"{self.game.id}.")

    def argument(self, value: Any) -> Any:
        return value

    def told(self, value: Any) -> str:
        pairs = [f"{name.replace('_', ' ')} = {choice}" for name, choice in (value or {}).items()]
        return f"{self.option.label}: {listing(pairs, 3) or 'as usual'}"

    def _unusual(self, given: Mapping[str, str], prefix: str) -> dict[str, str]:
        usual = self.game.defaults
        chosen = {name: given.get(prefix + name, usual[name]) for name in usual}
        return {name: choice for name, choice in chosen.items() if choice != usual[name]}


class ColumnLists(RuleLists):
    """Chosen beside the result, where each column has a list; or typed, for a file that gave no result."""

    MACRO = "columns"

    def take(self, sent: Sent) -> Any:
        chosen = {}
        for name, meaning in sent.form.items():
            if name.startswith(f"{self.key}.") and meaning:
                chosen[name.removeprefix(f"{self.key}.")] = meaning
        for line in sent.lines(self.key):
            heading, sign, meaning = line.rpartition("=")
            chosen[heading.strip() if sign else line] = meaning.strip() if sign else ""
        return chosen

    def from_save(self, setting: Any) -> Any:
        return {}  # the save applies them itself, to whichever list has such columns

    def argument(self, value: Any) -> Any:
        for heading, meaning in value.items():
            if not meaning:
                raise UserError(f"'{heading}' is given no meaning", f"write it like {heading} = ignore")
        return value


class Files(Field):
    """One file; or, for an option that takes several, those and any text that is pasted."""

    MACRO = "files"

    def take(self, sent: Sent) -> Any:
        uploads = []
        for reference in sent.form.getlist(f"{self.key}.from"):
            uploads += sent.kept(reference, self.option.name)
        uploads += [Upload.of(each) for each in sent.files.getlist(self.key) if each]
        if self.option.kind == "file":
            return uploads[-1:]
        if pasted := sent.form.get(f"{self.key}.pasted", "").strip():
            uploads.append(Upload(PASTED, pasted.replace("\r\n", "\n").encode()))
        return list({upload.name: upload for upload in uploads}.values())  # a newer copy replaces the older

    def from_save(self, setting: Any) -> Any:
        return []

    def argument(self, value: Any) -> Any:
        for upload in value:
            upload.check()
        return value[0] if self.option.kind == "file" else value

    def told(self, value: Any) -> str:
        return f"{self.option.label}: {listing((upload.short_name for upload in value or ()), 3) or 'none'}"
