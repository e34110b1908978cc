"""Validation that notes each problem and goes on, so that one run reports them all."""

from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self, cast

from pydantic import (
    BaseModel,
    ConfigDict,
    PlainValidator,
    ValidationError,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from generator.errors import Place, Problem, UserError, suggest
from generator.formula import Formula, Text
from generator.load.reader import Map, Node, Scalar

_WANTED = {
    "dict_type": "names with their values (name: value)",
    "list_type": "a list",
    "string_type": "a text",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
}


def not_one_value(node: Node) -> UserError:
    cause = "a list" if isinstance(node, list) else "a mapping"
    remedy = "if it is a text or formula that holds ': ' or starts with [ or {, put it in quotes"
    return UserError(f"YAML reads this as {cause}, but one value is wanted", remedy, node.place)


def _parsed(parse: Callable[[str, Place], object], stand_in: str) -> PlainValidator:
    def validate(node: Node, info: ValidationInfo[list[Problem]]) -> object:
        try:
            if not isinstance(node, Scalar):
                raise not_one_value(node)
            return parse(node, node.place)
        except UserError as error:
            info.context.extend(error.problems)
            return parse(stand_in, node.place)

    return PlainValidator(validate)


_SCALAR = WithJsonSchema({"type": ["string", "number", "boolean"]})
FormulaKey = Annotated[Formula, _parsed(Formula, "none"), _SCALAR]
TextKey = Annotated[Text, _parsed(Text, ""), _SCALAR]
Plain = Annotated[str, _SCALAR]


class Model(BaseModel):
    """Every key has a default, which stands in for a faulty value. `KINDS` are keys of which one may be given."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, use_attribute_docstrings=True)
    KINDS: ClassVar[tuple[str, ...]] = ()

    node: SkipJsonSchema[Any] = None

    def place(self, key: str = "") -> Place | None:
        """Where the key's value was written, or else the whole."""
        return None if self.node is None else cast(Place, self.node.get(key, self.node).place)

    @cached_property
    def kind(self) -> str:
        return next((kind for kind in self.KINDS if kind in self.model_fields_set), "")

    @classmethod
    def shorthand(cls, node: Node) -> Node:
        return node

    @model_validator(mode="wrap")  # type: ignore[arg-type]
    @classmethod
    def _note_problems(cls, node: Node, validate: Callable[[Any], Self], info: ValidationInfo[list[Problem]]) -> Self:
        problems = info.context
        node = cls.shorthand(node)
        if not isinstance(node, Map):
            problems.append(
                Problem("keys are wanted here", f"write `key: value`; {suggest('', cls.keys())}", node.place)
            )
            return validate({})
        given = {str(key): value for key, value in node.items()}
        if cls.model_config["extra"] == "forbid":
            for key in node.keys() - cls.keys():
                problems.append(unknown_key(key, node, cls.keys()))
                del given[key]
        if len(kinds := [kind for kind in cls.KINDS if kind in node]) > 1:
            problems.append(Problem(f"this has both '{kinds[0]}' and '{kinds[1]}'", "make two of it", node.place))
        try:
            return validate(given | {"node": node})
        except ValidationError as error:
            for fault in error.errors():
                key = str(fault["loc"][0])
                wanted = f"write {_WANTED[fault['type']]}" if fault["type"] in _WANTED else fault["msg"].lower()
                place = getattr(fault["input"], "place", node[key].place)
                problems.append(Problem(f"'{key}' has the wrong kind of value", wanted.replace("input", "it"), place))
                given.pop(key, None)
            return validate(given | {"node": node})

    @classmethod
    def keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items() if name != "node"]


def unknown_key(key: str, node: Map, known: list[str]) -> Problem:
    place = key.place if isinstance(key, Scalar) else node.place
    if node[key] == "" and key not in known and not key.isidentifier():
        return Problem(f"'{key}' was cut off at a comma", "inside { } put quotes round a text that holds one", place)
    return Problem(f"unknown key '{key}'", suggest(key, known), place)
