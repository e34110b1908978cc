import json
import re
from pathlib import Path

import click
import pytest
from pypdf import PdfReader

import generator as rp
from generator.cli import rulepress
from tests.scale import IS_THOROUGH

pytestmark = pytest.mark.usefixtures("plain_art")
DOCS = Path(__file__).parents[2] / "docs"
SHORT_ZINE = """
chapters: {rules: {title: Rules, panels: {tests: {text: Roll.}, fights: {text: Roll again.}}}}
quick_rules: {brief: {text: Roll.}}
"""


def test_json_goes_to_standard_output_and_the_new_seed_to_standard_error(cli):
    first = cli("pack", "oldheads", "--json")
    data = json.loads(first.stdout)
    assert (data["format"], data["game"], len(data["characters"])) == (1, "oldheads", 6)
    assert f"seed: {data['seed']}" in first.stderr
    assert cli("pack", "oldheads", "--json", "--seed", data["seed"]).stdout == first.stdout
    assert list(Path().iterdir()) == []


def test_roll_takes_dice_tables_and_procedures(cli):
    def results(*arguments):
        return json.loads(cli("roll", "oldheads", *arguments, "--json").stdout)["results"]

    assert set(results("1d2 + 10", "-n", 60)) == {11, 12}
    assert 1 <= results("backgrounds")[0]["roll"] <= 20
    assert results("character", "--level", 7)[0]["hd"] == 7
    assert results("2d6", "--odds")[5] == {"value": 7, "chance": pytest.approx(1 / 6), "exact": "1/6"}
    assert re.search(r"\b7 +1/6 +16.67%", cli("roll", "oldheads", "2d6", "--odds").stdout)


@pytest.mark.parametrize("game", rp.games())
@pytest.mark.sampled(1)
def test_every_procedure_and_table_that_games_lists_can_be_rolled(cli, game):
    loaded = rp.load_game(game)
    about = json.loads(cli("games", game, "--json").stdout)
    assert "encounter" in about["procedures"] and about["foes"][0] in cli("games", game).stdout
    for what in [*about["procedures"], *about["tables"]]:
        assert all(rp.roll(loaded, what, count=3, seed="x").texts), what


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("pack oldhead", 1, "did you mean 'oldheads'"),
        ("roll oldheads encouter", 1, "did you mean 'encounter'"),
        ("roll oldheads 2d", 1, "the formula '2d'"),
        ("pack oldheads --option roll_under=loose", 1, "use one of: inclusive, strict"),
        ("pack oldheads --level 11", 1, "from 1 to 10"),
        ("pack oldheads -n 5001", 1, "limit of 5,000"),
        ("pack oldheads --layout fold", 1, "not for character sheets"),
        ("deck oldheads --margin 50 --size index --layout fold", 1, "mm"),
        ("zine oldheads --chapters bestairy", 1, "did you mean 'bestiary'"),
        ("pack oldheads --paper a3", 2, "a3"),
        ("pack oldheads --option strict", 2, "NAME=VALUE"),
        ("deck oldheads --back-offset 3", 2, "two numbers"),
    ],
)
def test_bad_input_exits_1_and_bad_usage_2(cli, arguments, code, message):
    result = cli(*arguments.split(), code=code)
    assert message in result.stderr and result.stdout == ""
    assert not list(Path().rglob("*.pdf"))


def test_a_job_says_what_it_wrote_and_how_to_print_it(cli, monkeypatch):
    monkeypatch.setenv("RULEPRESS_PAPER", "letter")
    result = cli("deck", "oldheads", "-n", 2, "--backs", "--flip", "short", "--seed", "../a b")
    assert result.stdout.split() == ["output/oldheads-deck-a-b.pdf", "output/oldheads-deck-a-b.yaml"]
    assert all(words in result.stderr for words in ("Letter", "100%", "short edge", "Cut"))
    reader = PdfReader(result.stdout.split()[0])
    assert reader.viewer_preferences["/Duplex"] == "/DuplexFlipShortEdge"
    assert reader.root_object["/Lang"] == "en-GB"


def test_a_kit_gathers_a_nights_play_and_a_failed_one_changes_nothing(cli):
    cli("new", "mine")
    if not IS_THOROUGH:
        Path("mine/zine.yaml").write_text(SHORT_ZINE)
    cli("kit", "mine", "-n", 2, "--cards", 2, "--seed", "a", "-o", "kit")
    before = {path.name: path.read_bytes() for path in Path("kit").iterdir()}
    pdfs = ("pack", "sheet", "deck", "zine", "zine-booklet", "mini", "screen")
    pdfs += ("adventure", "adventure-players", "adventure-cards")
    saves = {"pack.yaml", "deck.yaml", "adventure.yaml"}
    assert before.keys() == {*saves, "how-to-print.txt", *(f"{name}.pdf" for name in pdfs)}
    assert len(PdfReader("kit/zine-booklet.pdf").pages) == -(-len(PdfReader("kit/zine.pdf").pages) // 4) * 2
    assert "--force" in cli("kit", "mine", "--seed", "b", "-o", "kit", code=1).stderr
    Path("mine/templates").mkdir(exist_ok=True)
    Path("mine/templates/card.html").write_text("{{ nothing }}")
    cli("kit", "mine", "-n", 1, "--seed", "b", "-o", "kit", "--force", code=1)
    assert {path.name: path.read_bytes() for path in Path("kit").iterdir()} == before
    assert sorted(path.name for path in Path().iterdir()) == ["kit", "mine"]


def test_the_manual_lists_the_real_commands_options_and_api():
    page = (DOCS / "commands.md").read_text(encoding="utf-8")
    flags = {"--help", "--version"}
    for name in rulepress.list_commands(None):
        command = rulepress.get_command(None, name)
        assert f"`{name}" in page
        flags |= {
            flag
            for each in command.params
            if isinstance(each, click.Option)
            for flag in each.opts + each.secondary_opts
        }
    assert set(re.findall(r"--[a-z][a-z-]+", page)) == {flag for flag in flags if flag.startswith("--")}
    api = (DOCS / "api.md").read_text(encoding="utf-8")
    assert [name for name in rp.__all__ if f"`{name}" not in api] == []


def test_the_api_exports_the_types_that_it_returns():
    for name in rp.__all__:
        returned = getattr(getattr(rp, name), "__annotations__", {}).get("return", "")
        ours = re.findall(r"generator[\w.]*\.(\w+)", str(returned)) or re.findall(r"^[A-Z]\w+$", str(returned))
        assert set(ours) <= set(rp.__all__), name


def test_the_manuals_links_lead_somewhere():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    broken = []
    for page in [DOCS.parent / "README.md", *DOCS.glob("*.md")]:
        prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []
