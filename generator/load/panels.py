"""What every panel has. Each kind is a subclass in a module of generator/panels/, and is found there."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeAlias

from pydantic import Field, ValidationInfo, model_validator

import generator.panels
from generator.errors import Problem
from generator.formula import Scope, Text
from generator.load.base import FormulaKey, Model, Plain, TextKey, unknown_key
from generator.load.reader import Map, Node, is_empty, map_at
from generator.load.rules import Origin

if TYPE_CHECKING:
    from generator.render.composer import Composer

View: TypeAlias = dict[str, Any]  # plain data for a template
Side: TypeAlias = Literal["left", "right"]
ELEMENT = frozenset({"it", "n", "outer"})  # the names that a formula has for each element of a list


@dataclass(frozen=True)
class Spot:
    """Where a panel is printed. `origin` is what its content counts as, so only what differs is marked."""

    scope: Scope
    width: float  # mm
    origin: str


class Panel(Model):
    """A panel of no kind shows only its heading, its note and its lines."""

    KIND: ClassVar[str] = ""  # the key that makes a panel this kind, and the name of its template
    NEEDS: ClassVar[tuple[str, ...]] = ()  # the keys that it cannot do without
    PER_ELEMENT: ClassVar[tuple[str, ...]] = ()  # the keys that can read `it`
    HOLDS_PANELS: ClassVar[bool] = False  # whether its KIND key holds named panels
    RULES_ITSELF: ClassVar[bool] = False  # whether its view makes use of `lines`
    WIDTH_BESIDE: ClassVar[int] = 45  # the percentage that it takes beside the text, unless it is given one

    heading: TextKey | None = None
    """A text above the panel."""
    level: int = Field(1, ge=1, le=3)
    """In a book: 2 or 3 makes its heading a lesser one, which the contents leave out."""
    note: TextKey | None = None
    """A small text beside the heading."""
    when: FormulaKey | None = None
    """A formula: the panel is printed only if it holds."""
    with_: dict[str, FormulaKey] = Field({}, alias="with")
    """Values for the panel's own formulas."""
    sample: str = ""
    """A procedure, rolled with a fixed seed, whose values the panel can use."""
    origin: Origin | None = None
    """A ruling or an addition is marked so."""
    style: Literal["example", "box", "sidebar", "aloud", "small", "big"] | None = None
    """How it is set off."""
    index: list[Plain] = []
    """Terms for the zine's index."""
    area: Literal["left", "right"] | None = None
    """On a sheet: the column at the top in which it stands, beside the portrait or below it."""
    use: str = ""
    """The key of a chapter's panel to repeat here."""
    lines: FormulaKey | None = None
    """How many lines to write on, on a blank sheet or where the panel has nothing to show."""
    beside: Side | None = None
    """The side on which it stands, with the panels that follow running round it."""
    width: int | None = Field(None, ge=10, le=100)
    """The percentage of the text's width that it takes."""
    new_page: bool = False
    """In a book: whether it starts a fresh page."""
    starts: Side | None = None
    """In a book: the side of the fresh page that it starts."""
    keep: bool | None = None
    """In a book: whether its topic stays on one page. Without it, a short one does."""
    wide: bool = False
    """In a chapter of two columns: whether it lies across both."""

    @model_validator(mode="wrap")  # type: ignore[arg-type]
    @classmethod
    def _as_its_kind(
        cls, node: Node, validate: Callable[[Any], "Panel"], info: ValidationInfo[list[Problem]]
    ) -> "Panel":
        if cls is not Panel or not isinstance(node, Map):
            return validate(node)
        if not isinstance(node.model, Panel):
            kind = _kind_of(node, info.context)
            own = _own_keys(kind, node, info.context)
            node.model = validate(own) if kind is Panel else kind.model_validate(own, context=info.context)
        panel: Panel = node.model
        return panel

    @property
    def children(self) -> Mapping[str, "Panel"]:
        return getattr(self, self.KIND) if self.HOLDS_PANELS else {}

    @property
    def floats(self) -> Side | None:
        return self.beside or ("right" if self.style == "sidebar" else None)

    @property
    def lies_across(self) -> bool:
        """Whether a chapter's columns stop for it."""
        return self.wide

    def pictures(self) -> Iterator[Text]:
        """Its texts that name a picture."""
        yield from ()

    def passing_names(self, key: str) -> frozenset[str]:
        """The names that this key can read, beside those of the page."""
        return ELEMENT if key in self.PER_ELEMENT else frozenset()

    def written(self) -> Iterator[tuple[str, object]]:
        """Each key with its value, whose formulas and links the loader checks."""
        yield from self

    def problems(self) -> Iterator[Problem]:
        """What is wrong with it, apart from the names in its formulas."""
        for key in self.NEEDS:
            if not getattr(self, key):
                yield Problem(f"a `{self.KIND}` panel needs `{key}`", "add it", self.place())

    def width_problems(self, widths: list[float], parts: int, optional: int = 0) -> Iterator[Problem]:
        """For a kind whose `widths` are the shares of its parts."""
        is_counted = parts <= len(widths) <= parts + optional
        is_in_range = all(0.01 <= width <= 1000 for width in widths)
        if parts and widths and not (is_counted and is_in_range):
            yield Problem("`widths` does not fit", f"give {parts} numbers from 0.01 to 1000", self.place("widths"))

    def repeats(self, composer: "Composer", scope: Scope) -> list[Scope]:
        """A scope for each time that the whole panel is printed."""
        return [scope]

    def content_origin(self, composer: "Composer") -> str:
        """The origin that it has when it states none."""
        return ""

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        """What its macro is given, or None where there is nothing to print.

        Some keys have a meaning to the page: `classes` are added to the panel's, `bare` leaves out its heading,
        `sequel` is a second view to print below it, `needs` is its width in mm if narrow, and `alone` gives it a page.
        """
        return None if self.lines else {}

    @classmethod
    def height(cls, view: View, width: float) -> float:
        """A guess at the view's height on a card, in mm. A good one saves a layout; a bad one does no harm."""
        return 0


@cache
def panel_kinds() -> Mapping[str, type[Panel]]:
    for module in iter_modules(generator.panels.__path__):
        import_module(f"generator.panels.{module.name}")
    return {kind.KIND: kind for kind in sorted(Panel.__subclasses__(), key=lambda kind: kind.KIND)}


def holder_keys() -> list[str]:
    """The keys under which a panel holds others."""
    return [name for name, kind in panel_kinds().items() if kind.HOLDS_PANELS]


def all_panels(panels: Mapping[str, Panel]) -> Iterator[tuple[str, Panel]]:
    for key, panel in panels.items():
        yield key, panel
        yield from all_panels(panel.children)


def guessed_height(views: list[View], width: float) -> float:
    """Of these panels on a card, in mm."""
    height = 0.0
    for view in views:
        height += 5 if view["heading"] else 1
        height += panel_kinds().get(view["kind"], Panel).height(view, width)
    return height


def _kind_of(node: Map, problems: list[Problem]) -> type[Panel]:
    kinds = panel_kinds()
    named = []
    for key, value in node.items():
        if key in kinds and not (is_empty(value) and kinds[key]._holds_many(key)):
            named.append(key)
    for name in named:
        if set(named) <= set(kinds[name].keys()):  # one kind may have a key that is named like another kind
            return kinds[name]
    if not named:
        return Panel
    problems.append(Problem(f"this has both '{named[0]}' and '{named[1]}'", "make two of it", node.place))
    return kinds[named[0]]


def _own_keys(kind: type[Panel], node: Map, problems: list[Problem]) -> Map:
    """The node without the keys that its kind does not read, which are noted."""
    own = kind.keys()
    strays = [key for key in node if key not in own and key not in panel_kinds()]
    for key in strays:
        known = [name for other in panel_kinds().values() for name in other.keys()]  # noqa: SIM118
        if key in known:
            what = f"a `{kind.KIND}` panel" if kind.KIND else "a panel that shows nothing"
            problems.append(Problem(f"'{key}' does nothing in {what}", "remove it", node[key].place))
        else:
            problems.append(unknown_key(key, node, own if kind.KIND else known))
    return map_at(node.place, {key: value for key, value in node.items() if key in own})
