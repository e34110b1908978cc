"""The example games: playbooks and dice pools, with their rules in Markdown."""

from collections import Counter
from pathlib import Path

import pytest
from pypdf import PdfReader

import generator as rp

pytestmark = pytest.mark.usefixtures("plain_art")
TITHE_NIGHT = Path(__file__).parents[1] / "examples" / "tithe-night"
HUSH = TITHE_NIGHT.with_name("hush")


@pytest.fixture(scope="module")
def game():
    return rp.load_game(TITHE_NIGHT)


def test_each_villager_has_a_playbook_of_their_own_with_two_of_its_moves(game):
    party = rp.pack(game, count=5, table_size=5, seed="goose").records
    assert len({each["playbook"] for each in party}) == 5
    for each in party:
        assert each["hush"] + each["nerve"] + each["patter"] == 7
        assert Counter(move["playbook"] for move in each["moves"]) == {each["playbook"]: 2}
    (bearer,) = [each for each in party if each.get("has_lantern")]
    assert bearer["age"] == min(each["age"] for each in party)


def test_the_zine_fills_two_pieces_of_paper_and_has_the_odds_of_a_pool(game, tmp_path):
    job = rp.zine(game)
    job.write(tmp_path / "zine.pdf", rp.Printer(layout="pages"))
    pages = [" ".join(page.extract_text().split()) for page in PdfReader(tmp_path / "zine.pdf").pages]
    assert (len(pages), job.notices) == (8, [])
    clean, seen = 1 - (5 / 6) ** 2, (3 / 6) ** 2
    assert f"2 {clean:.0%} {1 - clean - seen:.0%} {seen:.0%}" in pages[2]
    assert "6 sacks" in pages[2]


def test_a_table_of_the_markdown_is_a_set_of_cards(game):
    assert [card["name"] for card in rp.cards(game, "monks").records][:2] == ["Brother Odo", "The Prior"]


def test_four_wardens_share_nothing_and_each_owes_another(tmp_path):
    job = rp.pack(HUSH, count=4, table_size=4, seed="giant")
    party = job.records
    assert len({item["name"] for each in party for item in each["items"]}) == 8
    for each in party:
        assert each["tread"] + each["tongue"] + each["wit"] == 7
        assert each["friend"] in {other["name"] for other in party} - {each["name"]}
    job.write(tmp_path / "pack.pdf", rp.Printer(layout="pages"))
    _referee, *sheets = (page.extract_text() for page in PdfReader(tmp_path / "pack.pdf").pages)
    youngest = min(party, key=lambda each: each["age"])
    assert ["youngest carries it" in sheet for sheet in sheets] == [each is youngest for each in party]
