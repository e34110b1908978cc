import json
import re
from pathlib import Path

import pytest
import reportlab
from PIL import Image
from pypdf import PdfReader

import generator as rp
from generator.load.merge import shipped_games
from generator.products import check
from tests.paper import words
from tests.scale import sized

pytestmark = pytest.mark.usefixtures("plain_art")


def test_the_starter_passes_check_and_points_editors_at_its_schema(cli, monkeypatch):
    monkeypatch.setattr(check, "_SAMPLES", sized(check._SAMPLES, 30))
    cli("new", "our games/post")
    folder = Path("our games/post")
    assert rp.check(folder) == []
    assert "tables" in json.loads((folder / "schema.json").read_text("utf-8"))["properties"]
    for path in folder.glob("*.yaml"):
        assert path.read_text("utf-8").startswith("# yaml-language-server: $schema=schema.json\n")


def test_an_empty_folder_is_filled_and_any_other_is_left_alone(cli, tmp_path):
    cli("new", ".")
    (tmp_path / "game.yaml").write_text("mine")
    before = sorted(tmp_path.iterdir())
    for path in (".", "game.yaml"):
        assert "not an empty folder" in cli("new", path, code=1).stderr
    assert (tmp_path / "game.yaml").read_text() == "mine"
    assert sorted(tmp_path.iterdir()) == before


def test_an_unknown_game_makes_no_folder(cli):
    assert "did you mean 'oldheads'" in cli("new", "ours", "--extends", "oldhead", code=1).stderr
    assert not Path("ours").exists()


@pytest.mark.parametrize("name", shipped_games())
@pytest.mark.sampled(1)
def test_house_rules_change_nothing_until_their_examples_are_uncommented(name, tmp_path):
    path, _ = rp.new(tmp_path / "ours", extends=name)
    base = rp.load_game(name)
    assert rp.pack(rp.load_game(path.parent), seed="a").records == rp.pack(base, seed="a").records

    text = path.read_text("utf-8")
    path.write_text(re.sub(r"(?m)^( *)# (?!yaml-language)", r"\1", text), encoding="utf-8")
    ours = rp.load_game(path.parent)
    table, removed = re.search(r"tables:\n  (\w+):.*?name: ([^,]*), remove", text, re.DOTALL).groups()
    old, new = ([row.name for row in game.tables[table].rows] for game in (base, ours))
    assert new == [each for each in old if each != removed] + ["Lamplighter"]
    for key in ("values", "chapters"):  # a misspelt example would add an entry
        assert list(getattr(ours.spec, key)) == list(getattr(base.spec, key))
    assert "Lamplighter" in rp.roll(ours, "character", count=150, level="1-10", seed="a").json()


def test_sheets_cards_odds_and_zine_follow_house_rules(folder_of):
    folder = folder_of("""
        extends: base
        values: {target: 10}
        tables:
          bestiary: {rows: [{name: Footpad, remove: true}, {name: Farm Dog, special: Only wants to play.}]}
        procedures: {character: {steps: {tip: {set: {pence: 77}}}}}
        chapters: {rules: {panels: {fights: {text: Nobody fights.}}}}
    """)
    rp.new(folder / "base")
    game = rp.load_game(folder)
    sheet = words(rp.pack(game, count=1, seed="a"))
    card = words(rp.deck(game, foes="Farm Dog", seed="a"))
    zine = words(rp.zine(game))
    assert all(each in sheet for each in ("10 or more", "Pence 77", "Nobody fights."))
    assert all(each in card for each in ("10+", f"{round(100 * 10 / 36)}%", "Only wants to play."))
    assert all(each in zine for each in ("10 or more", "Nobody fights.", "Only wants to play."))
    assert "Footpad" not in zine


def test_a_games_own_pictures_fonts_colour_credit_language_and_labels(folder_of, tmp_path):
    folder = folder_of("""
        credit: Von uns
        language: de
        labels: {contents: Inhalt}
        look: {colour: "#ff0000", cover: art/cover.png, fonts: {display: {regular: Own.ttf}}}
        tables: {bestiary: {rows: [{name: Ratte, image: art/rat.png}]}}
        procedures: {stat_block: {}}
        chapters: {one: {title: Regeln, panels: {foes: {foes: tables.bestiary}}}}
    """)
    (folder / "art").mkdir()
    Image.new("L", (30, 33)).save(folder / "art/cover.png")
    Image.new("L", (20, 20)).save(folder / "art/rat.png")
    (folder / "Own.ttf").write_bytes((Path(reportlab.__file__).parent / "fonts/Vera.ttf").read_bytes())
    job = rp.zine(rp.load_game(folder))
    job.write(tmp_path / "zine.pdf", rp.Printer(layout="pages"))
    pdf = PdfReader(tmp_path / "zine.pdf")
    cover = pdf.pages[0]
    assert [problem.kind for problem in job.problems] == ["picture"] * 2  # too coarse to print
    assert pdf.root_object["/Lang"] == "de"
    assert "Von uns" in cover.extract_text()
    assert "Inhalt" in pdf.pages[1].extract_text()
    assert b"1 0 0 rg" in cover.get_contents().get_data()
    assert any("Own-display" in font["/BaseFont"] for font in cover["/Resources"]["/Font"].values())
    assert {picture.image.size for page in pdf.pages for picture in page.images} == {(30, 33), (20, 20)}


def test_copies_change_nothing_until_they_are_edited(cli, folder_of):
    folder = folder_of("extends: oldheads")
    before = words(rp.sheet(rp.load_game(folder)))
    cli("new", folder, "--copy", "labels", "--copy", "classes", "--copy", "sheet")
    assert words(rp.sheet(rp.load_game(folder))) == before
    assert "/* .chapter-head { } */" in (folder / "templates/game.css").read_text("utf-8")

    labels = folder / "labels.yaml"
    labels.write_text(labels.read_text("utf-8").replace("contents: Contents", "contents: Inhalt"), "utf-8")
    assert "is there already" in cli("new", folder, "--copy", "labels", code=1).stderr
    assert rp.load_game(folder).labels["contents"] == "Inhalt"
    assert "did you mean 'card.html'" in cli("new", folder, "--copy", "crad.html", code=1).stderr
