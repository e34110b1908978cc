"""The JSON Schema of a game's files, for editors. `python -m generator.load.schema` prints it."""

import ast
import inspect
import json
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic.json_schema import models_json_schema

from generator.files import TEMPLATES
from generator.load.base import Model
from generator.load.panels import panel_kinds
from generator.load.reader import read_yaml
from generator.load.spec import GameSpec

Schema = dict[str, Any]
_SCALAR: Schema = {"type": ["string", "number", "boolean"]}
_ORDERS: Schema = {
    "remove": {"type": "boolean", "description": "In house rules: delete this entry."},
    "after": {**_SCALAR, "description": "In house rules: place this entry after the one of that name."},
}
_ORDER: Schema = {"type": "object", "properties": _ORDERS, "additionalProperties": False}


@cache
def schema_text() -> str:
    kinds = list(panel_kinds().values())
    models: list[type[Model]] = [GameSpec, *kinds]
    _, schemas = models_json_schema([(model, "validation") for model in models])
    definitions = schemas["$defs"]
    for model in all_models():
        if model.__name__ in definitions:
            _describe(model, definitions[model.__name__])
    definitions["RowSpec"]["type"] = ["object", *_SCALAR["type"]]  # a bare row is a name
    definitions["Panel"] = {"anyOf": [{"$ref": f"#/$defs/{kind.__name__}"} for kind in kinds]}
    top = definitions.pop("GameSpec")
    definitions["Order"] = _ORDER
    top["properties"]["labels"] |= {"properties": _labels(), "additionalProperties": False}
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A file of a rulepress game"}
    whole = head | top | head | {"definitions": definitions}
    return json.dumps(whole, indent=1, ensure_ascii=False).replace("#/$defs/", "#/definitions/") + "\n"


def all_models(base: type[Model] = Model) -> Iterator[type[Model]]:
    for model in base.__subclasses__():
        yield model
        yield from all_models(model)


def _describe(model: type[Model], schema: Schema) -> None:
    helps: dict[str, str] = {}
    for ancestor in reversed(model.__mro__):
        if issubclass(ancestor, Model):
            helps |= _helps(ancestor)
    properties = schema["properties"]
    for name, field in model.model_fields.items():
        key = field.alias or name
        if key in properties:
            properties[key] = {"description": helps[name], **_as_typed(properties[key])}
    if model is not GameSpec:
        properties |= _ORDERS
    schema["type"] = ["object", "null"]
    schema.pop("description", None)


def _labels() -> Schema:
    labels = read_yaml(TEMPLATES / "labels.yaml")
    assert isinstance(labels, dict)
    return {name: {**_SCALAR, "description": f"In place of “{words}”."} for name, words in labels.items()}


@cache
def _helps(model: type[Model]) -> dict[str, str]:
    """The docstring below each key. pydantic can collect them, but would read the source at every start."""
    (definition,) = ast.parse(inspect.getsource(model)).body
    assert isinstance(definition, ast.ClassDef)
    return {
        ast.unparse(key.target): ast.literal_eval(below.value)
        for key, below in pairwise(definition.body)
        if isinstance(key, ast.AnnAssign) and isinstance(below, ast.Expr)
    }


def _as_typed(schema: Schema) -> Schema:
    """A key's schema as people write it: a section may be left empty, and house rules may remove any entry."""
    schema = {**schema.get("anyOf", [{}])[0], **schema}  # the other choice is None, which stands for "not given"
    schema = {key: value for key, value in schema.items() if key not in ("anyOf", "title", "default")}
    if "$ref" in schema:
        return {"allOf": [schema]}  # beside a bare reference, draft 7 ignores the description
    entry = schema.get("additionalProperties")
    if isinstance(entry, dict) and "$ref" not in entry:
        schema["additionalProperties"] = {"anyOf": [entry, {"$ref": "#/$defs/Order"}]}
    if schema["type"] in ("object", "array"):
        schema["type"] = [schema["type"], "null"]
    return schema


if __name__ == "__main__":
    print(schema_text(), end="")
