"""The JSON Schema of a game's files, for editors. `python -m generator.load.schema` prints it."""

import ast
import inspect
import json
from itertools import pairwise
from typing import Any

from generator.files import TEMPLATES
from generator.load.base import Model
from generator.load.reader import read_yaml
from generator.load.spec import GameSpec

Schema = dict[str, Any]
_SCALAR: Schema = {"type": ["string", "number", "boolean"]}
_ORDERS: Schema = {
    "remove": {"type": "boolean", "description": "In house rules: delete this entry."},
    "after": {**_SCALAR, "description": "In house rules: place this entry after the one of that name."},
}
_ORDER: Schema = {"type": "object", "properties": _ORDERS, "additionalProperties": False}


def schema_text() -> str:
    top = GameSpec.model_json_schema()
    definitions = top.pop("$defs")
    for model in Model.__subclasses__():
        schema = top if model is GameSpec else definitions[model.__name__]
        helps, own = _helps(model), schema["properties"]
        schema.pop("description", None)
        for name, field in model.model_fields.items():
            if (key := field.alias or name) in own:
                own[key] = {"description": helps[name], **_as_typed(own[key])}
        if model is not GameSpec:
            own |= _ORDERS
            schema["type"] = ["object", "null"]
    definitions["RowSpec"]["type"] = ["object", *_SCALAR["type"]]  # a bare row is a name
    labels = read_yaml(TEMPLATES / "labels.yaml")
    assert isinstance(labels, dict)
    top["properties"]["labels"] |= {
        "properties": {name: {**_SCALAR, "description": f"In place of “{words}”."} for name, words in labels.items()},
        "additionalProperties": False,
    }
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A file of a rulepress game"}
    whole = top | head | {"type": ["object", "null"], "definitions": definitions | {"Order": _ORDER}}
    return json.dumps(head | whole, indent=1, ensure_ascii=False).replace("#/$defs/", "#/definitions/") + "\n"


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
