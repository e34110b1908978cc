"""Kinds of panel: their keys, groups for each element, lines to write on, and templates older than a kind."""

import re
import shutil
from pathlib import Path

import pytest

import generator as rp
from generator.files import TEMPLATES
from generator.load.panels import panel_kinds
from generator.paper import MM, Size
from generator.render.book_composer import BookComposer
from generator.render.cards import CardMaker
from generator.render.design import Design
from generator.render.sheets import SheetMaker
from generator.render.typeset import Typesetter
from tests.paper import texts

ROOT = Path(__file__).parents[2]
RULES = """
tables:
  jobs:
    columns: {past: [{words: text}]}
    rows:
      - {name: Baker, past: [{words: Burnt}, {words: Sold}]}
      - {name: Smith, past: [{words: Bent}]}
procedures:
  character:
    steps:
      name: {write: {name: Ada, oath: Never yield}}
"""
ADA = {"number": 1, "name": "Ada", "oath": "Never yield"}


def maker(folder, fillable=False):
    return SheetMaker(Design(rp.load_game(folder), rp.Printer()), "x", "", fillable)


def with_panel(folder_of, panel):
    return folder_of(f"{RULES}sheet:\n  panels:\n    a: {panel}\n")


def words(piece):
    return re.sub(r"<title>.*?</title>|<[^>]*>", " ", piece.html).split()


def test_every_kind_has_its_macro():
    macros = {path.stem for path in (TEMPLATES / "panels").glob("*.html")}
    assert set(panel_kinds()) - macros == {"cells"}  # which is drawn as a table


@pytest.mark.parametrize(
    ("panel", "message"),
    [
        ("{text: b, columns: {c: d}}", "'columns' does nothing in a `text` panel"),
        ("{across: 2}", "'across' does nothing in a panel that shows nothing"),
        ("{table: items}", "a `table` panel needs `columns`"),
        ("{tabel: items}", "did you mean 'table'"),
        ("{text: b, slots: items}", "has both 'text' and 'slots'"),
        ("{panels: {b: {text: '{{ it }}'}}}", "unknown name 'it'"),
    ],
)
def test_a_wrong_key_is_explained(folder_of, panel, message):
    with pytest.raises(rp.UserError, match=message):
        rp.load_game(with_panel(folder_of, panel))


def test_a_group_is_printed_for_each_element(folder_of):
    inner = "{b: {each: it.past, text: '{{ outer.name }}-{{ it.words }}'}}"
    folder = with_panel(folder_of, "{each: tables.jobs, heading: '{{ it.name }}', panels: " + inner + "}")
    printed = words(maker(folder).sheet(ADA, False))
    assert printed == ["Ada", "Baker", "Baker-Burnt", "Baker-Sold", "Smith", "Smith-Bent", "Notes"]


@pytest.mark.parametrize("kind", ["text: '{{ oath }}'", "panels: {b: {text: '{{ oath }}'}}"])
def test_lines_are_ruled_on_a_blank_sheet_only(folder_of, kind):
    sheets = maker(with_panel(folder_of, f"{{heading: Oath, lines: 3, {kind}}}"), fillable=True)
    assert len(re.findall('class="writing-line"><input', sheets.blank().html)) == 3
    filled = sheets.sheet(ADA, False).html
    assert "Never yield" in filled and "writing-line" not in filled


def test_an_older_panels_template_prints_what_it_does_not_know(folder_of):
    folder = with_panel(folder_of, "{row: {b: {heading: Oath, lines: 2}, c: {numbers: {d: {label: Luck}}}}}")
    shutil.copytree(ROOT / "tests/stored/format-1/own-macros/templates", folder / "templates")
    html = maker(folder).blank().html
    assert html.count('class="writing-line"') == 2
    assert "Luck¶" in html


def test_the_manuals_examples_print(folder_of):
    manual = (ROOT / "docs/pages.md").read_text("utf-8")
    examples = re.findall(r"(?s)### `\w+`.*?```yaml\n(.*?)```", manual)
    panels = "".join(f"      {line}\n" for line in "".join(examples).splitlines())
    rules = "extends: oldheads\ntables:\n  moods: {rows: [Calm, Cross]}\n"
    rules += "chapters:\n  tour:\n    title: Tour\n    panels:\n     all:\n      sample: character\n      panels:\n"
    game = rp.load_game(folder_of(rules + panels.replace("      ", "        ").replace("blank else", "false else")))
    composer = BookComposer(game, "x", design=Design(game, rp.Printer()), pages=200)
    composer.chapter = "tour"
    (group,) = composer.panels(game.spec.chapters["tour"].panels, game.scope(), 120)
    assert set(re.findall(r"'kind': '(\w+)'", repr(group))) >= set(panel_kinds()) - {
        "text",
        "cells",
    }  # viewed as a table


def test_cards_of_any_size_and_procedure(folder_of, tmp_path):
    game = rp.load_game(with_panel(folder_of, "{text: '{{ oath }}'}"))
    setter = Typesetter(game, rp.Printer(), tmp_path, 1, [], lambda total: lambda done: None)
    cards = CardMaker(setter.design, Size(25 * MM, 25 * MM), game.spec.sheet, "character", "x", "")
    (page,) = texts(setter.single(cards.kind, cards.card(ADA)))
    assert page.split() == ["Ada", "Never", "yield"]


def test_widths_that_no_longer_fit_a_table_are_passed_over_with_a_doubt(folder_of):
    folder = with_panel(folder_of, "{table: tables.jobs, widths: [1, 2, 3], columns: {Job: '{{ it.name }}'}}")
    assert [problem.cause for problem in rp.load_game(folder).doubts] == ["`widths` does not fit"]
    assert "Baker" in words(maker(folder).sheet(ADA, False))
