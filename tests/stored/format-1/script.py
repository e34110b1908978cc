"""A program written against the first release's API. It prints into the current folder."""

import json
from fractions import Fraction
from pathlib import Path

import generator as rp

HERE = Path(__file__).parent
PAGES = rp.Printer(paper="letter", layout="pages", flip="long", margin=6.35, back_offset=(0, 0))

assert {"boons", "odnd", "oldheads"} <= set(rp.games())
game = rp.load_game("oldheads", options={"roll_under": "inclusive"})
assert (game.id, game.title, game.options["roll_under"]) == ("oldheads", "Oldheads", "inclusive")
about = rp.describe(game)
assert {"id", "title", "tagline", "credit", "levels", "suits", "options", "procedures", "tables"} <= about.keys()
assert "Beastling" in about["foes"] and "Magic User" in about["wishes"]["class"]
assert "battle" in about["chapters"] and "hp" in about["where"]["pack"]

steps = []
pack = rp.pack(
    game,
    count=2,
    seed="winter",
    level="2",
    table_size=2,
    where=["hp >= 3"],
    title="Con",
    fillable=False,
    progress=lambda doing, done, total: steps.append((doing, done, total)),
)
assert steps and pack.seed == "winter" and pack.default_path() == Path("output/oldheads-pack-winter.pdf")
assert [(each["number"], each["level"], each["hp"] >= 3) for each in pack.records] == [(1, 2, True), (2, 2, True)]
assert json.loads(pack.json()) == {"format": 1, "game": "oldheads", "seed": "winter", "characters": pack.records}
pdf, save = pack.write("winter.pdf", PAGES, jobs=1, force=False, progress=None)
assert (pdf.path, save.path, save.pages) == (Path("winter.pdf"), Path("winter.yaml"), 0) and pdf.pages >= 3
assert isinstance(pdf.advice, str)

again = rp.pack(game, file="winter.yaml", reroll=2, only="2", seed="other")
assert "--seed" in "\n".join(again.notices)
assert [each.path.name for each in again.update_save()] == ["winter.yaml", "winter.earlier-1.yaml"]
assert [each["player"] for each in rp.pack(game, roster=HERE / "saves/list.csv").records][:1] == ["Zoë Okafor"]

deck = rp.deck(game, seed=7, foes=["Beastling x2"], size="tarot", backs=True, title="Con")
assert [each["name"] for each in json.loads(deck.json())["foes"]] == ["Beastling"] * 2
assert len(rp.deck(game, count=3, source="bestiary", level=1, where="hd <= 3").records) == 3
Path("fen.txt").write_text("Bog Hound: AC 13, HD 2, #At 1 bite, Dam 1d6, Mv 40', ML 8\n", encoding="utf-8")
assert rp.deck(game, file="fen.txt", ascending_ac=True, skip_bad=True).records[0]["name"] == "Bog Hound"
assert "<html" in rp.sheet(game, count=1, title="Con", fillable=False).html(PAGES)

rolls = rp.roll(game, "encounter", count=2, seed="x", given={"threat": "high"}, explain=True)
assert (rolls.seed, len(rolls.records), len(rolls.texts)) == ("x", 2, 2) and "results" in json.loads(rolls.json())
assert rp.odds(game, "2d6")[7] == Fraction(1, 6)
assert rp.calibrate("scales.pdf", rp.Printer()).pages == 2

assert Path("mine/game.yaml") in rp.new("mine", extends="odnd")
starter = rp.load_game(HERE / "starter")
assert rp.zine(starter, chapters=(), seed="rules", title="Con").default_path().suffix == ".pdf"
kit = rp.kit(rp.pack(starter, count=1, seed="k"), rp.deck(starter, count=1, seed="k"))
assert (kit.seed, kit.notices, kit.default_path()) == ("k", [], Path("output/starter-kit-k"))
names = {each.path.name for each in kit.write("kit", rp.Printer())}
assert names >= {f"{name}.pdf" for name in ("pack", "sheet", "deck", "zine", "zine-booklet", "mini", "screen")}
assert names >= {"pack.yaml", "deck.yaml", "how-to-print.txt"}

Path("broken").mkdir()
Path("broken/game.yaml").write_text("format: 1\ntitel: Broken\n", encoding="utf-8")
[problem] = rp.check("broken", options={})
assert isinstance(problem, rp.Problem) and "titel" in problem.cause and "title" in problem.remedy
assert (Path(problem.place.file).name, problem.place.line) == ("game.yaml", 2) and problem.place.column
try:
    rp.pack(game, count=0)
except rp.UserError as error:
    assert error.setting == "count" and error.problems[0].place is None
else:
    raise AssertionError("no characters were asked for, and no error came")
