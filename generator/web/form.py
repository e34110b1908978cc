"""The form of one product and one game, made from the product's declaration."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any

from generator import products
from generator.errors import UserError
from generator.paper import CARD_SIZES, INCH, MM, Printer
from generator.press import shops
from generator.products.catalogue import (
    COLUMNS,
    FOR_A_SHOP,
    LAYOUT,
    ONLY,
    PRINTER,
    REROLL,
    RULES,
    SEED,
    SIZE,
    WHERE,
    Option,
    Product,
)
from generator.products.parties import PARTY
from generator.web import controls
from generator.web.controls import Field, Sent, Values
from generator.web.shelf import Shelved
from generator.web.uploads import Upload

SAVE = "file"  # the option by which a product that has a save takes one up
OPEN = Option("open", "file", "Open a save", "The .yaml file that came with an earlier PDF.")

# Where the first release's form had a name of its own for an option, requests go on using that.
_RELEASED_KEYS = {
    "pack": {"file": "saved", "layout": "sheet_layout"},
    "deck": {
        "count": "cards",
        "level": "party_level",
        "where": "foe_where",
        "file": "bestiary",
        "layout": "card_layout",
    },
    "zine": {"layout": "zine_layout"},
    "sheet": {"count": "sheets", "layout": "sheet_layout"},
    "kit": {"cards": "kit_cards", "layout": "kit_layout"},
}
_USUAL_KINDS: dict[str, type[Field]] = {
    "tick": controls.Tick,
    "switch": controls.Tick,
    "texts": controls.Lines,
    "file": controls.Files,
    "files": controls.Files,
}
_SELDOM_USED = (SEED.name, RULES.name, ONLY.name, COLUMNS.name, "game")
_ALWAYS_SHOWN = ("paper", LAYOUT.name)
PRINTER_NAMES = [option.name for option in (*PRINTER, *FOR_A_SHOP, LAYOUT)]


@dataclass(frozen=True)
class Opened:
    """A save to take up, the key of the field that it came in, and the values that it has for the form."""

    upload: Upload
    key: str
    values: Values = field(default_factory=dict)


@dataclass(frozen=True)
class Form:
    """`values` has those of the fields that were not left alone."""

    game: Shelved
    product: Product
    values: Values = field(default_factory=dict)
    opened: Opened | None = None

    @cached_property
    def fields(self) -> dict[str, Field]:
        """By their options' names. Rolling again is not among them: it is done beside the pages."""
        options = [*self.product.options, RULES]
        if self.product.layouts:
            options += self.product.printer_options
        return {option.name: self._field(option) for option in options if option.name != REROLL.name}

    @property
    def groups(self) -> dict[str, list[Field]]:
        groups: dict[str, list[Field]] = {"what": [], "paper": [], "more": [], "printer": []}
        for each in sorted(self.fields.values(), key=lambda each: not self._leads(each)):
            groups[self._group(each.option)].append(each)
        return groups

    def is_like(self, other: "Form") -> bool:
        return self.game is other.game and self.product is other.product

    def filled(self, sent: Sent) -> "Form":
        return self.with_values({name: each.take(sent) for name, each in self.fields.items()})

    def with_values(self, values: Mapping[str, Any]) -> "Form":
        return replace(self, values={name: values[name] for name in self.fields if values.get(name)})

    def changed_from(self, values: Values) -> list[str]:
        return [name for name in self.fields if self.values.get(name) != values.get(name)]

    def turned_to(self, game: Shelved, product: Product) -> "Form":
        """Another form, with those of these values that mean the same there."""
        kept = {}
        for name, value in self.values.items():
            suits_game = game is self.game or not self.fields[name].IS_OF_GAME
            if suits_game and (product is self.product or self.is_shared(name)):
                kept[name] = value
        return Form(game, product).with_values(kept)

    def is_shared(self, name: str) -> bool:
        """Whether the option means the same for every product that has it."""
        return name in ("title", RULES.name, *PRINTER_NAMES) and name != LAYOUT.name

    def arguments(self) -> tuple[Values, list[UserError]]:
        """For the API, and the mistakes in the rest."""
        arguments = {}
        mistakes = []
        for name, each in self.fields.items():
            try:
                if name in self.values or isinstance(each, controls.GameWords):
                    arguments[name] = each.argument(self.values.get(name, ()))
            except UserError as error:
                mistakes.append(UserError.of(error.problems, name))
        mistakes += self._margin_in_doubt()
        return {name: value for name, value in arguments.items() if value is not None}, mistakes

    def _margin_in_doubt(self) -> Iterator[UserError]:
        margin = self.values.get("margin", "")
        if self.values.get("paper") == "letter" and margin.startswith(("0.", ".")) and margin[-1].isdigit():
            yield UserError(f"'{margin}' has no unit", f"write {margin} in, or {margin} mm", setting="margin")

    def _leads(self, each: Field) -> bool:
        """A file of what is to be printed comes before the options that it makes needless."""
        name = each.option.name
        if name in PRINTER_NAMES:
            return name in _ALWAYS_SHOWN
        return isinstance(each, controls.Files) and name != PARTY.name and bool(self.product.layouts)

    def _group(self, option: Option) -> str:
        if option.name in PRINTER_NAMES:
            return "paper" if option.name in _ALWAYS_SHOWN else "printer"
        is_a_save = option.name == SAVE and option.kind == "file" and self.product.save  # OPEN does as much
        if option.name in _SELDOM_USED or is_a_save:
            return "more"
        return "what" if option.rolls or option.kind in ("texts", "whole") or option.positional else "paper"

    def _field(self, option: Option) -> Field:
        key = _RELEASED_KEYS.get(self.product.name, {}).get(option.name, option.name)
        return _shared_field(option, key, self.game) or _usual_field(option, key, self.game)


def _usual_field(option: Option, key: str, game: Shelved) -> Field:
    choices = dict(option.choices)
    if option.offered:
        offered = game.about[option.offered]
        choices = dict(offered) if isinstance(offered, Mapping) else {name: name for name in offered}
    if option.kind == "texts" and (option.choices or option.offered):
        takes_counts = option.offered == "foes"
        return (controls.PickedNames if takes_counts else controls.Ticks)(option, key, game, choices)
    if option.offered:
        return controls.GameChoice(option, key, game, choices)
    if option.kind == "choice":
        usual = choices.pop(option.usual, "As advised")
        return controls.OneOf(option, key, game, {"": usual} | choices)
    return _USUAL_KINDS.get(option.kind, Field)(option, key, game)


def _shared_field(option: Option, key: str, game: Shelved) -> Field | None:
    """The options for which the page has something better than the command's text."""
    match option.name:
        case RULES.name:
            return controls.RuleLists(option, key, game)
        case COLUMNS.name:
            return controls.ColumnLists(option, key, game)
        case WHERE.name:
            return controls.Wishes(option, key, game)
        case SIZE.name:
            return controls.OpenChoice(option, key, game, _card_sizes(option.usual))
        case "chapters":
            option = option.but(label="Chapters to leave out")
            return controls.LeftOut(option, key, game, game.about["chapters"])
        case "game":
            hint = f"If the list names adventures and not games, write a line for each: The Sunken Mill = {game.title}"
            return controls.GameWords(option.but(label="Which game is which", help=hint), "games", game)
        case "shop":  # never a path, as the command allows
            return controls.OneOf(option, key, game, {"": "None"} | _shop_titles())
        case "margin":
            usual = f"{Printer.margin:g} mm or {Printer.margin * MM / INCH:g} in"
            return Field(option.but(usual=usual, help="The edge that your printer cannot reach."), key, game)
    return None


@cache
def _shop_titles() -> dict[str, str]:
    return {name: shops.load(name).title for name in shops.names()}


def _card_sizes(usual: str) -> dict[str, str]:
    sizes = {"": usual.capitalize()}
    for name, size in CARD_SIZES.items():
        inches = f"{size.width / INCH:g} × {size.height / INCH:g} in"
        millimetres = f"{size.width / MM:.0f} × {size.height / MM:.0f} mm"
        sizes["" if name == usual else name] = f"{name.capitalize()}, {inches} ({millimetres})"
    return sizes


def all_products() -> dict[str, Product]:
    return {name: products.product(name) for name in products.NAMES}
