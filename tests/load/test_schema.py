import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from generator.formula.functions import FUNCTIONS
from generator.load.panels import panel_kinds
from generator.load.rules import Step
from generator.load.schema import all_models, schema_text

ROOT = Path(__file__).parents[2]
TEXT = schema_text()
SCHEMA = json.loads(TEXT)
REFERENCE = "\n".join(page.read_text("utf-8") for page in sorted(ROOT.glob("docs/*.md")))
PAGES = (ROOT / "docs/pages.md").read_text("utf-8")


def faults(text):
    return [error.message for error in Draft7Validator(SCHEMA).iter_errors(yaml.load(text, yaml.CSafeLoader))]


def test_the_schema_is_fresh():
    stored = (ROOT / "docs/schema.json").read_text("utf-8")
    assert stored == TEXT, "run: python -m generator.load.schema > docs/schema.json"
    Draft7Validator.check_schema(SCHEMA)


def test_every_key_has_help():
    for model in (SCHEMA, *SCHEMA["definitions"].values()):
        assert all(key["description"] for key in model.get("properties", {}).values())


@pytest.mark.parametrize("folder", [*ROOT.glob("content/*/"), ROOT / "templates/starter"], ids=lambda at: at.name)
def test_our_own_files_are_valid(folder):
    found = {path.name: faults(path.read_text("utf-8")) for path in folder.rglob("*.yaml")}
    assert found
    assert not any(found.values()), found


def test_house_rules_are_valid():
    for path in (ROOT / "templates/starter/house-rules").iterdir():
        assert not faults(re.sub(r"(?m)^( *)# (?!yaml-language)", r"\1", path.read_text("utf-8")))
    assert not faults("values: {a: {remove: true}}\ntables: {t: {rows: [Ada, 7, {name: B, after: Ada}]}}")


@pytest.mark.parametrize(
    "text",
    [
        "titel: X",
        "look: {style: oil}",
        "procedures: {p: {steps: {a: {drwa: t}}}}",
        "values: {a: [1]}",
        "mini: {a: {text: b, columns: {c: d}}}",
    ],
)
def test_mistakes_are_not(text):
    assert faults(text)


def test_the_reference_lists_every_key():
    code = " ".join(re.findall(r"```.*?```|`[^`\n]+`", REFERENCE, re.DOTALL))
    assert {key for model in all_models() for key in model.keys()} <= set(re.findall(r"\w+", code))  # noqa: SIM118


@pytest.mark.parametrize(
    ("page", "heading", "names"), [("steps.md", "Step", Step.KINDS), ("rules.md", "Function", FUNCTIONS)]
)
def test_the_reference_has_a_row_for_each_and_no_other(page, heading, names):
    table = (ROOT / "docs" / page).read_text("utf-8").partition(f"\n| {heading} |")[2].partition("\n\n")[0]
    firsts = " ".join(re.findall(r"(?m)^\| (.*?) \|", table))
    assert set(re.findall(r"`(\w+)[:(]", firsts)) == set(names)


def test_each_kind_of_panel_has_a_section_and_no_other():
    assert set(re.findall(r"(?m)^### `(\w+)`", PAGES)) == set(panel_kinds())
