import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from generator.formula.functions import FUNCTIONS
from generator.load.base import Model
from generator.load.pages import Panel
from generator.load.rules import Step
from generator.load.schema import schema_text

ROOT = Path(__file__).parents[2]
TEXT = (ROOT / "docs/schema.json").read_text("utf-8")
SCHEMA = json.loads(TEXT)
REFERENCE = "\n".join(page.read_text("utf-8") for page in sorted(ROOT.glob("docs/*.md")))


def faults(text):
    return [error.message for error in Draft7Validator(SCHEMA).iter_errors(yaml.load(text, yaml.CSafeLoader))]


def test_the_schema_is_fresh():
    assert schema_text() == TEXT, "run: python -m generator.load.schema > docs/schema.json"
    Draft7Validator.check_schema(SCHEMA)


def test_every_key_has_help():
    for model in (SCHEMA, *SCHEMA["definitions"].values()):
        assert all(key["description"] for key in model["properties"].values())


@pytest.mark.parametrize("folder", [*(ROOT / "content").iterdir(), ROOT / "templates/starter"], ids=lambda at: at.name)
def test_our_own_files_are_valid(folder):
    found = {path.name: faults(path.read_text("utf-8")) for path in folder.rglob("*.yaml")}
    assert found
    assert not any(found.values()), found


def test_house_rules_are_valid():
    for path in (ROOT / "templates/starter/house-rules").iterdir():
        assert not faults(re.sub(r"(?m)^( *)# (?!yaml-language)", r"\1", path.read_text("utf-8")))
    assert not faults("values: {a: {remove: true}}\ntables: {t: {rows: [Ada, 7, {name: B, after: Ada}]}}")


@pytest.mark.parametrize(
    "text", ["titel: X", "look: {style: oil}", "procedures: {p: {steps: {a: {drwa: t}}}}", "values: {a: [1]}"]
)
def test_mistakes_are_not(text):
    assert faults(text)


def test_the_reference_lists_every_key():
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", REFERENCE, re.DOTALL))
    assert {key for model in Model.__subclasses__() for key in model.keys()} <= set(re.findall(r"\w+", code))  # noqa: SIM118


@pytest.mark.parametrize(("heading", "names"), [("Step", Step.KINDS), ("Panel", Panel.KINDS), ("Function", FUNCTIONS)])
def test_the_reference_has_a_row_for_each_and_no_other(heading, names):
    table = REFERENCE.partition(f"\n| {heading} |")[2].partition("\n\n")[0]
    firsts = " ".join(re.findall(r"(?m)^\| (.*?) \|", table))
    assert set(re.findall(r"`(\w+)[:(]", firsts)) == set(names)
