"""What the user is told, and finds on the paper, when a piece runs on or has letters that cannot be drawn."""

import json
import os

import pytest

import generator as rp
from generator.render.letters import undrawn
from generator.render.piece import Piece
from tests.paper import faults, texts

PAGES = rp.Printer(layout="pages")
GIANT = """
procedures:
  character:
    steps:
      name: {write: {name: Ada}}
sheet:
  panels:
    a:
      numbers:
        hp: {label: HP, value: 1000, boxes: 1000}
        ac: {label: AC, value: 5, width: 3}
"""


@pytest.fixture
def long_deck(oldheads, tmp_path):
    foe = {"name": "Windy", "hd": 1, "body": 5, "will": 5, "av": 12, "special": "word " * 300}
    (tmp_path / "foes.json").write_text(json.dumps([foe]))
    return rp.deck(oldheads, file=tmp_path / "foes.json", seed="x", backs=True)


def test_a_card_that_runs_on_is_named_on_each_part_with_a_doubt_and_a_back(long_deck, tmp_path):
    long_deck.write(tmp_path / "deck.pdf", PAGES)
    fronts = [page for page in texts(tmp_path / "deck.pdf") if "word" in page]
    assert len(fronts) > 1
    assert all(page.count("Windy") == 1 for page in fronts)
    assert [(each.severity, each.subject) for each in long_deck.problems if each.kind == "overflow"] == [
        ("doubt", "Windy")
    ]
    assert long_deck.html().count('class="back"') == len(fronts)


def test_very_many_boxes_stay_on_the_page(folder_of, tmp_path, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    job = rp.pack(rp.load_game(folder_of(GIANT)), count=1, seed="x", only=1)
    job.write(tmp_path / "pack.pdf", PAGES)
    assert faults(tmp_path / "pack.pdf", edge=6.35, smallest=6) == []
    assert job.html().count("h3.0v3.0") == 1000
    assert "SOURCE_DATE_EPOCH" not in os.environ


def test_a_sheet_that_runs_on_gives_a_note(folder_of):
    job = rp.pack(rp.load_game(folder_of(GIANT + "    b: {lines: 30}")), count=1, seed="x", only=1)
    job.html()
    assert [(each.severity, each.kind, each.subject) for each in job.problems] == [("note", "overflow", "Ada")]


def test_a_piece_has_one_error_for_all_its_undrawn_letters():
    seating = Piece("Who sits where", "<td>甲乙</td>", summary=True)
    sheet = Piece("Ada (no. 1)", "<p>Player: 甲乙</p>", subject="Ada", player="甲乙")
    (problem,) = undrawn([seating, sheet], ["甲", "乙"])
    assert "'甲' (U+7532) and '乙' (U+4E59), in the sheet of the player 甲乙" in problem.cause


def test_a_game_cannot_borrow_the_trust_of_the_users_bestiary(folder_of, tmp_path):
    (tmp_path / "private.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    (tmp_path / "foes.json").write_text(json.dumps([{"name": "Rat", "hd": 1, "body": 5, "will": 5, "av": 12}]))
    step = f"pic: {{write: {{image: '{tmp_path / 'private.svg'}'}}}}"
    game = rp.load_game(folder_of(f"extends: oldheads\nprocedures: {{stat_block: {{steps: {{{step}}}}}}}"))
    with pytest.raises(rp.UserError, match="there is no file"):
        rp.deck(game, file=tmp_path / "foes.json").html()
