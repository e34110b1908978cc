"""How a product and its options are declared. The command, the browser page and the saves all read this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from generator.paper import PAPERS, Printer

if TYPE_CHECKING:
    from generator.saves.save import SaveKind

# A tick is on or off; a switch may also be left as a save has it. The plurals can be given several times.
Kind: TypeAlias = Literal[
    "text", "texts", "whole", "decimal", "offset", "pairs", "tick", "switch", "choice", "file", "files"
]


@dataclass(frozen=True)
class Option:
    """One keyword argument of the API, one flag of the command and one field of the browser page."""

    name: str
    kind: Kind
    label: str
    help: str
    example: str = ""
    usual: str = ""  # what happens without it, in words
    choices: Mapping[str, str] = field(default_factory=dict)  # each with its label
    rolls: bool = False  # it decides what is rolled, so it has no say in a reprint
    amends: bool = False  # though it rolls, it can be given with a save, whose records stay
    settles: tuple[str, ...] = ()  # of a file: the options that it decides, so that a new one sets them aside
    offered: str = ""  # the key of `describe` that has the game's own choices for it
    positional: bool = False
    from_environment: bool = False

    def but(self, **changes: Any) -> "Option":
        return replace(self, **changes)


@dataclass(frozen=True)
class Product:
    """`make` takes the game and the `options`. `layouts` has a label for each that suits it, the default first.

    It gives a `Job`; or, if there are no layouts, an answer that has `seed`, `problems`, `text` and `json()`.
    """

    name: str
    label: str
    summary: str
    make: Callable[..., Any]
    options: Sequence[Option]
    layouts: Mapping[str, str]
    save: "SaveKind | None" = None
    rolls: bool = True  # it throws dice, so it takes `progress` and has a seed to report
    takes_game: bool = True
    takes_output: bool = False  # `make` is given its folder, to take up the save that is there
    has_json: bool = False
    has_html: bool = False

    @property
    def printer_options(self) -> list[Option]:
        return [*PRINTER, *FOR_A_SHOP, LAYOUT.but(choices=self.layouts)]


RULES = Option("options", "pairs", "Optional rules", "A rule option.", "NAME=VALUE", rolls=True)
SEED = Option("seed", "text", "Seed", "Any word. The same seed gives the same result.", rolls=True)
TITLE = Option("title", "text", "Event", "The event's name, to print on each piece.")
COUNT = Option("count", "whole", "How many", "How many to make.", rolls=True)
WHERE = Option("where", "texts", "Wishes", "What each must be.", "hp 6+", rolls=True)
ONLY = Option("only", "text", "Print only", "Print only these numbers, to a PDF of their own.", "7,12-18")
REROLL = Option("reroll", "text", "Roll again", "Roll these numbers of a save again.", "7", rolls=True)
COLUMNS = Option(
    "columns", "pairs", "Columns", "How to read a column; `ignore` leaves it out.", "HEADING=MEANING", rolls=True
)
FILLABLE = Option("fillable", "tick", "Sheets that can be typed into", "Make sheets that can be typed into.")
SIZE = Option("size", "text", "Card size", "poker, tarot, index, or any size.", "63x88mm", usual="poker")
BACKS = Option("backs", "switch", "Print backs on the cards", "Print backs, for duplex.")

LAYOUT = Option("layout", "choice", "Layout", "How it goes on paper.", usual="home", from_environment=True)
PRINTER = (
    Option(
        "paper",
        "choice",
        "Paper",
        "The paper in your printer.",
        usual=Printer.paper,
        choices={name: name.capitalize() for name in PAPERS},
        from_environment=True,
    ),
    Option(
        "flip",
        "choice",
        "Two-sided flip",
        "The edge on which your printer turns the paper.",
        choices={"long": "On the long edge", "short": "On the short edge"},
        from_environment=True,
    ),
    Option(
        "margin",
        "decimal",
        "Margin",
        "The edge that your printer cannot reach, in mm.",
        usual=str(Printer.margin),
        from_environment=True,
    ),
    Option(
        "back_offset",
        "offset",
        "Move the backs",
        "Right and up, in mm, as read from the calibration page.",
        "1.5,-0.5",
        from_environment=True,
    ),
)
FOR_A_SHOP = (
    Option(
        "shop",
        "text",
        "Print service",
        "Keep to one print service's rules: drivethru, gamecrafter, lulu, makeplayingcards, mixam, or your own file.",
        "lulu",
    ),
    Option("icc", "file", "Colour profile", "The print shop's CMYK profile, with which to make a PDF/X file."),
    Option("split", "tick", "Backs in a file of their own", "Put fronts and backs in separate files."),
)

SHEET_LAYOUTS = {
    "home": "Two to a page",
    "large": "One to a page, enlarged",
    "pages": "Single half-size pages",
    "shop": "For a print shop",
}
CARD_LAYOUTS = {
    "home": "A grid to cut",
    "fold": "Fold-over cards",
    "pages": "One card a page",
    "shop": "For a print shop",
    "png": "Pictures, one for each card",
}


def take_printer(arguments: dict[str, Any]) -> Printer:
    """Remove the printer's options from a face's arguments."""
    given = {option.name: arguments.pop(option.name, None) for option in (*PRINTER, *FOR_A_SHOP, LAYOUT)}
    return Printer(**{name: value for name, value in given.items() if value is not None})
