"""What print services ask for, read from templates/shops/ or from the user's own file."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, PlainValidator, ValidationInfo

from generator.errors import Problem, UserError, suggest
from generator.files import TEMPLATES
from generator.load.base import Model, not_one_value
from generator.load.reader import Node, Scalar, read_yaml
from generator.paper import BLEED, Size, parse_length, parse_size
from generator.press.kinds import KINDS

FOLDER = TEMPLATES / "shops"
_ANY_CASE = BeforeValidator(lambda node: node.lower() if isinstance(node, str) else node)  # for CMYK and PDF


def _measure(parse: Callable[[str], object]) -> PlainValidator:
    def validate(node: Node, info: ValidationInfo[list[Problem]]) -> object:
        try:
            if not isinstance(node, Scalar):
                raise not_one_value(node)
            return parse(node)
        except UserError as error:
            info.context.extend(error.at(node.place).problems)
            return None

    return PlainValidator(validate)


class Rules(Model):
    """For one kind of job. The defaults hold when no shop is named. docs/print-services.md explains each key."""

    source: str = ""
    sizes: list[Annotated[Size, _measure(parse_size)]] = Field(default_factory=list)
    bleed: Annotated[float, _measure(parse_length)] = BLEED
    safe: Annotated[float, _measure(parse_length)] = BLEED
    colour: Annotated[Literal["rgb", "cmyk", "either"], _ANY_CASE] = "either"
    ink: int = Field(300, ge=100, le=400)
    condition: str = "CGATS TR 001"
    dpi: int = Field(300, ge=72, le=1200)
    backs: Literal["after", "before", "apart"] = "after"
    cover: Literal["within", "apart", "spread"] = "within"
    bleed_at_spine: bool = True
    last_page_blank: bool = False
    multiple_of: int = Field(4, ge=1, le=32)
    least_pages: int = Field(1, ge=1, le=200)
    most_pages: int | None = Field(None, ge=1)

    def offers(self, size: Size) -> bool:
        return not self.sizes or any(size.is_like(each) for each in self.sizes)


class Shop(Model):
    """It has a key for each kind of job, and prints those that it has rules for."""

    title: str = "the shop"
    takes: Annotated[Literal["pdf", "png"], _ANY_CASE] = "pdf"
    sheets: Rules | None = None
    cards: Rules | None = None
    book: Rules | None = None
    leaf: Rules | None = None
    single: Rules | None = None

    def rules(self, kind: str) -> Rules | None:
        found: Rules | None = getattr(self, kind, None)
        return found


USUAL_RULES = Rules.model_construct()


def names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.yaml"))


def load(name: str | Path) -> Shop:
    """One of ours by its name, or the user's own by its path."""
    path = Path(name)
    if str(name).casefold() in names():
        path = FOLDER / f"{str(name).casefold()}.yaml"
    elif not path.suffix and len(path.parts) <= 1:
        raise UserError(f"there is no shop '{name}'", suggest(str(name), names()), setting="shop")

    problems: list[Problem] = []
    try:
        shop = Shop.model_validate(read_yaml(path), context=problems)
    except UserError as error:
        raise UserError.of(error.problems, "shop") from None
    problems = problems or _contradictions(shop)
    if problems:
        raise UserError.of(problems, "shop")
    return shop


def _contradictions(shop: Shop) -> list[Problem]:
    printed = {kind for kind in KINDS if shop.rules(kind)}
    if not printed:
        return [Problem("this shop prints nothing", "give it rules under `cards:` or `book:`", shop.place())]
    if shop.takes == "png" and printed != {"cards"}:
        return [Problem("only cards can be images", "give the rest a shop file of their own", shop.place("takes"))]
    if shop.takes == "png" and shop.cards and shop.cards.colour == "cmyk":
        return [Problem("a PNG image cannot be CMYK", "write `takes: pdf`, or `colour: rgb`", shop.place("takes"))]
    return []
