"""What users stored with a release, and the programs that they wrote against it. Files under stored/ never change."""

import json
import runpy
from functools import reduce
from pathlib import Path

import pytest

import generator as rp
from tests.inn import parsed
from tests.paper import squeezed, texts, words
from tests.scale import sized

pytestmark = pytest.mark.usefixtures("plain_art")
STORED = Path(__file__).parent / "stored" / "format-1"
GAMES = ("oldheads", "boons", "odnd")
PAGES = rp.Printer(layout="pages")


def printed(job, folder, printer=PAGES):
    written = job.write(folder / f"{len(list(folder.iterdir()))}.pdf", printer)
    return squeezed(" ".join(texts(written[0].path)))


@pytest.mark.parametrize("path", sorted(STORED.glob("saves/*.yaml")), ids=lambda path: path.stem)
@pytest.mark.sampled(3)
def test_a_save_prints_whole(path, tmp_path):
    save = parsed(path)
    make, records = (rp.pack, save["characters"]) if "characters" in save else (rp.deck, save["foes"])
    job = make(rp.load_game(STORED / "starter" if save["game"] == "starter" else save["game"]), file=path)
    page = printed(job, tmp_path)
    # That release overrated big foes. Their cards print as they were saved, and say what the rating is now.
    assert [notice for notice in job.notices if "'s threat is " not in notice] == []
    for stored, record in zip(records, job.records, strict=True):
        assert all(record[key] == value for key, value in stored.items() if isinstance(value, int))
        rows = [row["name"] for key in ("items", "spells") for row in stored.get(key, ())]
        for text in (stored["name"], stored.get("player", ""), stored.get("special", ""), *rows):
            assert squeezed(text) in page


@pytest.mark.parametrize(
    ("game", "chapter", "rule"),
    [
        ("oldheads", "welcome", "a pension of 50 silver"),
        ("boons", "welcome", "a loan of 20 gold"),
        ("odnd", "prologue", "2 more hit points"),
    ],
)
@pytest.mark.sampled(1)
def test_house_rules_roll_and_print(game, chapter, rule, tmp_path):
    rules = rp.load_game(STORED / "house-rules" / game)
    assert "Lamplighter" in rp.roll(rules, "character", count=sized(400, 100), seed="stored").json()
    assert squeezed(rule) in printed(rp.zine(rules, chapters=chapter), tmp_path)


@pytest.mark.parametrize("game", GAMES)
def test_house_rules_can_name_all_that_a_game_had(game, tmp_path):
    """`after` refuses a key that is not there, so an entry is placed after each."""
    names = parsed(STORED / "names" / f"{game}.yaml")
    rules = {"format": 1, "extends": game, "values": {}}
    rules["values"] |= {f"table_{name}": f"count(tables.{name})" for name in names["tables"]}
    rules["values"] |= {f"value_{name}": f"values.{name}" for name in names["values"]}
    for turn, (path, keys) in enumerate(names["keys"].items()):
        parent = reduce(lambda mapping, key: mapping.setdefault(key, {}), path.split("."), rules)
        entry = {"text": "Ours."}
        if path.startswith("procedures"):
            entry = {"set": {"_ours": 1}}
        elif path == "chapters":
            entry = {"title": "Ours"}
        for key in keys:
            if path.endswith(".row"):  # one more would upset the row's widths
                parent.setdefault(key, {})["when"] = "true"
            else:
                parent[f"after_{turn}_{key}"] = {**entry, "after": key}
    (tmp_path / "game.yaml").write_text(json.dumps(rules, indent=1), encoding="utf-8")
    options = rp.describe(rp.load_game(tmp_path))["options"]
    for name, choices in names["options"].items():
        assert set(choices) <= set(options[name]["choices"])


def test_a_games_own_page_templates(tmp_path):
    game = rp.load_game(STORED / "own-pages")
    chapters = "welcome,characters,bestiary"
    assert "tuesday" in squeezed(words(rp.zine(game, chapters=chapters)))
    rules = rp.zine(game, chapters=sized(chapters, "welcome"))
    (one := tmp_path / "one.csv").write_text("Player\nAnn\n")
    roster = sized(STORED / "saves/list.csv", one)
    assert "tuesday" in printed(rp.pack(game, roster=roster, seed=1, fillable=True), tmp_path)
    assert "tuesday" in printed(rp.deck(game, count=2, seed=1, backs=True), tmp_path)
    assert "tuesday" in printed(rules, tmp_path)
    assert "tuesday" in printed(rules, tmp_path, rp.Printer(layout="mini"))


def test_a_games_own_macros(tmp_path):
    game = rp.load_game(STORED / "own-macros")
    assert "¶" in printed(rp.pack(game, count=1, seed=1), tmp_path)
    assert "¶" in printed(rp.deck(game, count=2, seed=1), tmp_path)
    chapters = "characters,battle,bestiary,adventure"
    assert "Beastling" in words(rp.zine(game, chapters=chapters))
    assert sized("beastling", "battle") in printed(rp.zine(game, chapters=sized(chapters, "battle")), tmp_path)


def test_a_program_that_uses_the_api(tmp_path, monkeypatch, bare_sheets):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(STORED / "script.py"))
    assert (tmp_path / "kit" / "zine.pdf").is_file()


@pytest.mark.parametrize(("command", "flags"), parsed(STORED / "names" / "commands.yaml").items())
def test_a_command_keeps_its_flags(command, flags, cli):
    offered = cli(command, "--help").output.replace(",", " ").split()
    assert [flag for flag in flags if flag not in offered] == []
