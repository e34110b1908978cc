"""Validation that notes each problem and goes on, so that one run reports them all."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self, cast, get_origin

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
from generator.load.reader import Map, Node, Scalar, is_empty, map_at

_WANTED = {
    "dict_type": "names with their values (name: value)",
    "list_type": "a list",
    "string_type": "a text",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "float_parsing": "a number",
    "float_type": "a number",
}
_EXAMPLES = {"colour": '"#203040", in quotes', "language": "en-GB"}


def not_one_value(node: Node) -> UserError:
    cause = "a list" if isinstance(node, list) else "a mapping"
    remedy = "if it is a text or formula that holds ': ' or starts with [ or {, put it in quotes"
    return UserError(f"YAML reads this as {cause}, but one value is wanted", remedy, node.place)


def text_of(node: Scalar) -> Text:
    return Text(node, node.place, node.places_of("{{"))


def parsed(parse: Callable[[Scalar], object], stand_in: object) -> PlainValidator:
    def validate(node: Node, info: ValidationInfo[list[Problem]]) -> object:
        try:
            if not isinstance(node, Scalar):
                raise not_one_value(node)
            return parse(node)
        except UserError as error:
            info.context.extend(error.problems)
            return stand_in

    return PlainValidator(validate)


_SCALAR = WithJsonSchema({"type": ["string", "number", "boolean"]})
FormulaKey = Annotated[Formula, parsed(lambda node: Formula(node, node.place), Formula("none")), _SCALAR]
TextKey = Annotated[Text, parsed(text_of, Text("")), _SCALAR]
Plain = Annotated[str, _SCALAR]


class Model(BaseModel):
    """Every key has a default, which stands in for a faulty value. `KINDS` are keys of which one may be given.

    The docstring below each key is the help that editors show; schema.py collects them.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    KINDS: ClassVar[tuple[str, ...]] = ()

    node: SkipJsonSchema[Any] = None  # none if it was left out, or stands in for something that has no keys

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
        if is_empty(node):
            node = map_at(node.place)
        if not isinstance(node, Map):
            remedy = f"write `key: value` below it; {suggest('', cls.keys())}"
            problems.append(Problem("keys are wanted here", remedy, node.place))
            return validate({})
        # A faulty parent is validated twice, which would double the work at each depth.
        if isinstance(node.model, cls):
            return node.model
        given = {}
        for key, value in node.items():
            if not (is_empty(value) and cls._holds_many(key)):
                given[str(key)] = value
        if cls.model_config["extra"] == "forbid":
            known = cls.keys()
            problems += (unknown_key(key, node, known) for key in node if key not in known)
            given = {key: value for key, value in given.items() if key in known}
        if len(kinds := [kind for kind in cls.KINDS if kind in given]) > 1:
            problems.append(Problem(f"this has both '{kinds[0]}' and '{kinds[1]}'", "make two of it", node.place))
        try:
            node.model = validate(given | {"node": node})
        except ValidationError as error:
            for fault in error.errors():
                problems.append(_wrong_value(fault, node))
                given.pop(str(fault["loc"][0]), None)
            node.model = validate(given | {"node": node})
        return cast(Self, node.model)

    @classmethod
    def _holds_many(cls, key: str) -> bool:
        fields = (field for name, field in cls.model_fields.items() if (field.alias or name) == key)
        return any(get_origin(field.annotation) in (dict, list) for field in fields)

    @classmethod
    def keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items() if name != "node"]


def _wrong_value(fault: Mapping[str, Any], node: Map) -> Problem:
    key, value = str(fault["loc"][0]), fault["input"]
    remedy = fault["msg"].lower().replace("input", "it").replace(" after validation", "")
    if fault["type"] in _WANTED:
        remedy = f"write {_WANTED[fault['type']]}"
    elif fault["type"] == "literal_error":
        remedy = suggest(value if isinstance(value, str) else "", re.findall("'(.*?)'", fault["ctx"]["expected"]))
    elif fault["type"] == "string_pattern_mismatch":
        remedy = f"write one such as {_EXAMPLES[key]}"
    if fault["type"] == "string_type" and isinstance(value, Map):
        remedy += ", in quotes if it holds ': '"
    shown = "this mapping"
    if isinstance(value, str):
        shown = f"'{value[:60]}'"
    elif isinstance(value, list):
        shown = "this list"
    return Problem(f"'{key}' cannot take {shown}", remedy, getattr(value, "place", node[key].place))


def unknown_key(key: str, node: Map, known: list[str]) -> Problem:
    place = key.place if isinstance(key, Scalar) else node.place
    if is_empty(node[key]) and not key.isidentifier():
        return Problem(f"'{key}' was cut off at a comma", "inside { } put quotes round a text that holds one", place)
    return Problem(f"unknown key '{key}'", suggest(key, known), place)
