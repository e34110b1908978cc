"""The tutorial and the page on house rules, followed as a reader would."""

import json
import re
import shlex
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

import generator as rp
from tests.paper import texts
from tests.scale import sized

pytestmark = pytest.mark.usefixtures("plain_art")
DOCS = Path(__file__).parents[1] / "docs"
BERTHS = {
    ("New", "Ebb"): "Smuggler",
    ("New", "Flood"): "Wrecker",
    ("Half", "Ebb"): "Cockler",
    ("Half", "Flood"): "Netmender",
    ("Full", "Ebb"): "Bell-keeper",
    ("Full", "Flood"): "Seal’s child",
}


def follow(page, folder, cli=None):
    """Write each file that the page names, and run each command, in the page's order."""
    for language, block in re.findall(r"```(yaml|markdown|sh)\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL):
        if named := re.match(r"(?:#|<!--) (\S+\.(?:yaml|md))(?: -->)?\n", block):
            (folder / named[1]).parent.mkdir(exist_ok=True)
            (folder / named[1]).write_text(block, encoding="utf-8")
        for line in block.splitlines() if cli and language == "sh" else ():
            cli(*shlex.split(line)[1:])


def words(path):
    return " ".join(" ".join(texts(path)).split())


@pytest.fixture(scope="module")
def wrack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tutorial")
    follow("tutorial.md", folder)
    return rp.load_game(folder / "wrack")


@pytest.fixture(scope="module")
def wrackers(wrack):
    return json.loads(rp.roll(wrack, "character", count=sized(2000, 1000), seed="tide").json())["results"]


def test_every_step_runs_and_prints(cli, tmp_path):
    follow("tutorial.md", tmp_path, cli)
    assert "You can swim" in words("pack.pdf")
    assert "The Purser" in words("deck.pdf")
    zine = words("zine.pdf")
    assert "New Smuggler Wrecker Half Cockler Netmender" in zine
    assert f"{round(100 * 91 / 216)}%" in zine
    assert "the weather (p. 3)" in zine.replace("\xa0", " ")
    cards = words("finds.pdf")
    assert "Drowned compass" in cards
    assert "A marvel" not in cards


def test_the_weather_of_the_markdown_chapter_is_rolled_on_two_dice(wrack):
    assert rp.odds(wrack, "weather") == {
        "Fog": Fraction(6, 36),
        "Drizzle": Fraction(24, 36),
        "Low sun": Fraction(6, 36),
    }
    assert not wrack.doubts


def test_scores_are_the_lowest_of_three_dice_with_the_best_swapped_into_eyes(wrackers):
    scores = Counter(each[score] for each in wrackers for score in ("eyes", "hands", "lungs"))
    for face in range(1, 7):
        exact = Fraction((7 - face) ** 3 - (6 - face) ** 3, 216)
        assert scores[face] / scores.total() == pytest.approx(float(exact), abs=0.025)
    assert all(each["eyes"] >= max(each["hands"], each["lungs"]) for each in wrackers)


def test_the_berth_follows_from_moon_and_tide(wrackers):
    assert {((each["moon"], each["tide"]), each["berth"]) for each in wrackers} == set(BERTHS.items())


def test_finds_never_repeat_and_a_six_gives_a_marvel(wrackers):
    assert all([item["count"] for item in each["items"]] == [1, 1, 1] for each in wrackers)
    firsts = Counter(each["items"][0]["name"] for each in wrackers)
    assert "A marvel" not in firsts
    assert (firsts["Bottled calm"] + firsts["Drowned compass"]) / len(wrackers) == pytest.approx(1 / 6, abs=0.03)


def test_names_come_from_three_tables(wrackers):
    assert len({each["name"] for each in wrackers}) == 6 * 4 * 4
    assert all(re.fullmatch(r"\w+ (Salt|Gull|Kelp|Spray)(foot|wick|combe|marsh)", each["name"]) for each in wrackers)


def test_every_table_has_a_swimmer(wrack):
    records = rp.pack(wrack, count=30, table_size=3, seed="tide").records
    assert len({each["table"] for each in records if each["berth"] == "Seal’s child"}) == 10


def test_the_page_on_house_rules_runs(cli, tmp_path):
    follow("house-rules.md", tmp_path, cli)
    backgrounds = {row.name for row in rp.load_game(tmp_path / "our-table").tables["backgrounds"].rows}
    assert "Lamplighter" in backgrounds
    assert "Cobbler" not in backgrounds
