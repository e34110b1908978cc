"""The form: its games and fields, and what a user has entered in them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import yaml
from werkzeug.datastructures import MultiDict

import generator as rp
from generator.web.assets import TEMPLATES

UPLOAD_BYTES = 10_000_000


@dataclass(frozen=True)
class Shelved:
    """A game on offer. Requests name it by `key`; `source` is what the server was started with."""

    key: str
    source: str
    about: Mapping[str, Any]
    defaults: Mapping[str, str]


def shelve(sources: Sequence[str]) -> dict[str, Shelved]:
    shelf: dict[str, Shelved] = {}
    for source in dict.fromkeys(sources):
        game = rp.load_game(source)
        key = re.sub("[^A-Za-z0-9]+", "-", game.id)
        while key in shelf:
            key += "-too"
        shelf[key] = Shelved(key, source, rp.describe(game), game.options)
    return shelf


@dataclass(frozen=True)
class Upload:
    """`name` is only ever shown: the file is stored under a name of ours."""

    name: str
    data: bytes


@dataclass(frozen=True)
class Entered:
    """The form as it was sent, to be shown again."""

    game: Shelved
    product: str
    typed: MultiDict[str, str] = field(default_factory=MultiDict)
    uploads: Mapping[str, Upload] = field(default_factory=dict)


@dataclass(frozen=True)
class Field:
    """templates/web/fields.yaml explains these."""

    key: str
    argument: str
    option: str
    label: str
    products: Sequence[str]
    kind: str = "text"
    choices: Mapping[str, str] = field(default_factory=dict)
    example: str = ""
    hint: str = ""
    accept: str = ""
    unset: str | bool | None = None
    rolls: bool = False
    more: bool = False
    wide: bool = False

    def read(self, entered: Entered) -> Any:
        """The argument for the API, or None if the field was left alone."""
        game, typed = entered.game, entered.typed
        text = typed.get(self.key, "").strip()
        match self.kind:
            case "file":
                upload = entered.uploads.get(self.key)
                if upload and len(upload.data) > UPLOAD_BYTES:
                    raise rp.UserError(f"{upload.name} is larger than the limit of 10 MB", "split it")
                return upload
            case "chapters":
                return [f"-{chapter}" for chapter in typed.getlist(f"{self.key}.{game.key}")] or None
            case "rules":
                chosen = {name: typed.get(f"{self.key}.{game.key}.{name}") for name in game.defaults}
                return {name: each for name, each in chosen.items() if each not in (None, game.defaults[name])} or None
            case "choice":
                if text and text not in self.choices:
                    raise rp.UserError(f"'{text}' is not on offer", "choose from the list")
                return text or next(iter(self.choices)) or None
        return self._parse(text) if text else None

    def _parse(self, text: str) -> Any:
        try:
            match self.kind:
                case "whole":
                    return int(re.sub(r"(?<=\d),(?=\d{3}$)", "", text))
                case "decimal":
                    return float(text.removesuffix("mm").replace(",", "."))
                case "pair":
                    right, up = map(float, text.replace("−", "-").removesuffix("mm").split(","))
                    return right, up
                case "lines":
                    return [line.strip() for line in text.splitlines() if line.strip()]
        except ValueError:
            wanted, example = _NUMBERS[self.kind]
            raise rp.UserError(f"'{text}' is not {wanted}", f"write it like {example}") from None
        return True if self.kind == "tick" else text

    def words(self, value: Any) -> list[str]:
        """The same argument on the command line."""
        match value:
            case bool():
                return [self.option if value else self.option.replace("--", "--no-")]
            case Upload():
                value = [value.name]
            case dict():
                value = [f"{name}={choice}" for name, choice in value.items()]
            case tuple():
                value = [",".join(map(str, value))]
        return [word for each in (value if isinstance(value, list) else [value]) for word in (self.option, str(each))]


_NUMBERS = {"whole": ("a whole number", "12"), "decimal": ("a number", "6.35"), "pair": ("two numbers", "1.5,-0.5")}


def _field(key: str, details: dict[str, Any]) -> Field:
    argument = details.get("argument", key)
    return Field(key, **{"argument": argument, "option": "--" + argument.replace("_", "-")} | details)


_FORM = yaml.safe_load((TEMPLATES / "fields.yaml").read_bytes())
PRODUCTS: dict[str, dict[str, str]] = _FORM["products"]
FIELDS = [_field(key, details) for key, details in _FORM["fields"].items()]
# Not in the form: each character has a button for it.
REROLL = _field("reroll", {"label": "Roll again", "products": ["pack"], "kind": "whole", "rolls": True})


def fields_of(product: str) -> dict[str, Field]:
    """By the API's argument."""
    return {each.argument: each for each in (*FIELDS, REROLL) if product in each.products}
