import io
import shlex
import zipfile
from pathlib import Path

import pypdf
import pytest
import yaml

from tests.paper import texts

SIGNUPS = ("Sign-ups (final).csv", "Player;Calling;Age\nAnn;thief;31\nŁukasz;;40\n")
BESTIARY = ("Mum's <b>monsters.csv", "name,hd\nImp,1\nOgre,4\n")
MORE_FOES = ("swamp.csv", "name,hd\nNewt,1\n")


def pages(pdf):
    return [list(page.mediabox) for page in pdf.pages], texts(pdf.stream.getvalue())


def run_commands(cli, page, *uploads):
    """The files that the page's commands write, by name."""
    for name, text in uploads:
        Path(name).write_text(text, encoding="utf-8")
    for command in page.commands:
        program, *words = shlex.split(command)
        assert program == "rulepress"
        written = cli(*words).stdout.splitlines()
    return {Path(each).name: Path(each).read_bytes() for each in written}


def assert_same(ours, theirs):
    for name in ours.keys() & theirs.keys():
        if name.endswith(".pdf"):
            assert pages(pypdf.PdfReader(io.BytesIO(ours[name]))) == pages(pypdf.PdfReader(io.BytesIO(theirs[name])))
        else:
            assert ours[name] == theirs[name]


@pytest.mark.parametrize(
    ("product", "typed"),
    [
        ("pack", {"count": " 2 ", "level": "2-3", "title": "-Ann's $HOME", "where": "hp >= 105", "margin": "5,5 mm"}),
        ("pack", {"roster": SIGNUPS, "table_size": "2", "paper": "letter", "sheet_layout": "pages"}),
        ("deck", {"foes": "Rat x2\r\n\r\nWolf", "backs": "on", "size": "tarot", "back_offset": "-1, 2"}),
        ("deck", {"bestiary": [BESTIARY, MORE_FOES], "card_layout": "fold", "seed": "two words"}),
        ("zine", {"chapters.tiny": "secrets", "zine_layout": "large"}),
        ("sheet", {"sheets": "3", "fillable": "on", "margin": "0.3 in"}),
    ],
)
@pytest.mark.sampled(2)
def test_the_command_shown_makes_the_same_files(visitor, cli, product, typed):
    page = visitor.make(product, **typed, **{"options.tiny.grit": "high"})
    theirs = run_commands(cli, page, SIGNUPS, BESTIARY, MORE_FOES)
    assert page.files.keys() == theirs.keys()
    assert_same(page.files, theirs)


def test_a_kit_is_one_zip_of_what_the_command_makes(visitor, cli):
    page = visitor.make("kit", count="1", kit_cards="2", level="1", seed="night")
    with zipfile.ZipFile(io.BytesIO(page.file("tiny-kit-night.zip"))) as archive:
        ours = {name.removeprefix("tiny-kit-night/"): archive.read(name) for name in archive.namelist()}
    theirs = run_commands(cli, page)
    assert ours.keys() == theirs.keys() > {"pack.pdf", "deck.pdf", "zine-booklet.pdf", "how-to-print.txt"}
    assert_same(ours, theirs)
    assert [foe["name"] for foe in yaml.safe_load(ours["deck.yaml"])["foes"]] == ["Rat", "Rat"]  # none else suits


def test_rolling_again_changes_one_character_each_time(visitor, cli):
    first = visitor.make("pack", count="3", seed="s", title="Con", **{"options.tiny.grit": "high"})
    second = visitor.reroll(first, 2)
    third = visitor.reroll(second, 2)
    packs = [page.save["characters"] for page in (first, second, third)]
    assert all((pack[0], pack[2]) == (packs[0][0], packs[0][2]) for pack in packs)
    assert len({(pack[1]["name"], pack[1]["gold"]) for pack in packs}) == 3
    assert packs[2][1]["hp"] > 100
    assert packs[2][1]["name"] in third.pdf().pages[1].extract_text()
    theirs = run_commands(cli, third)
    assert third.files.keys() <= theirs.keys()
    assert_same(third.files, theirs)


def test_kept_records_take_new_paper_and_lose_what_was_cleared(visitor, cli):
    first = visitor.make("deck", cards="2", backs="on", title="Con", size="tarot")
    second = visitor.make("deck", cards="many", paper="letter", **{"keep.tiny.deck": first.id})
    assert second.save["foes"] == first.save["foes"]
    assert second.save["settings"] == {"title": "", "size": "poker", "backs": False}
    assert [sorted(page.mediabox[2:]) for page in second.pdf().pages] == [[612, 792]]
    assert_same(second.files, run_commands(cli, second))


def test_a_downloaded_save_prints_again_and_rolls_again(visitor, cli):
    save = ("Friday.yaml", visitor.make("pack", count="2").file(".yaml").decode().replace("name: ", "name: Sir ", 1))
    page = visitor.reroll(visitor.make("pack", saved=save), 2)
    assert list(page.files) == ["Friday.pdf", "Friday.yaml"]
    assert "Sir " in page.pdf().pages[0].extract_text()
    assert_same(page.files, run_commands(cli, page, save))


@pytest.mark.parametrize(
    ("product", "typed", "field", "says"),
    [
        ("pack", {"count": "six"}, "count", "'six' is not a whole number"),
        ("pack", {"count": "5,001"}, "count", "limit of 5,000"),
        ("pack", {"count": "2", "roster": SIGNUPS}, "count", "leave out “How many”"),
        ("pack", {"level": "4"}, "level", "from 1 to 3"),
        ("pack", {"where": "hq > 1"}, "where", "'hq'"),
        ("pack", {"margin": "nan"}, "margin", "0 to 50 mm"),
        ("pack", {"margin": "0.25", "paper": "letter"}, "margin", "write 0.25 in"),
        ("cards", {}, "name", "Tiny has none"),
        ("event", {}, "signups", "is needed"),
        ("event", {"signups": SIGNUPS, "games": "The Mill = Tinny"}, "games", "did you mean 'Tiny'?"),
        ("pack", {"paper": "a0"}, "paper", "not on offer"),
        ("pack", {"options.tiny.grit": "true"}, "options", "high"),
        ("pack", {"title": "x" * 121}, "title", "120"),
        ("deck", {"cards": "0"}, "cards", "1 to"),
        ("deck", {"party_level": "9"}, "party_level", "from 1 to 3"),
        ("deck", {"foes": "Wolv"}, "foes", "did you mean 'Wolf'?"),
        ("deck", {"back_offset": "1"}, "back_offset", "two numbers"),
        ("zine", {"chapters.tiny": ["play", "secrets"]}, "chapters", "no chapters"),
        ("kit", {"kit_cards": "0"}, "kit_cards", "1 to"),
        ("sheet", {"sheets": "0"}, "sheets", "1 to"),
    ],
)
def test_a_mistake_is_shown_beside_its_field(visitor, product, typed, field, says):
    errors = visitor.make(product, **typed).errors
    assert list(errors) == [field]
    assert says in errors[field][0]


@pytest.mark.parametrize(
    ("product", "field", "name", "text"),
    [
        ("pack", "roster", "Łódź list.csv", "player,calling\n"),
        ("pack", "roster", "pack.yaml", "format: 1\ngame: tiny\nseed: s\ncharacters: [{number: 1}]\n"),
        ("pack", "roster", "empty", ""),
        ("pack", "roster", "not really.xlsx", "player\nAnn\n"),
        ("pack", "roster", "huge.csv", "x" * 10_000_001),
        ("pack", "saved", "old <b>.yaml", "format: 1\ngame: tiny\nseed: s\ncharacters: []\n"),
        ("deck", "bestiary", "foes.csv", "name,hd\nImp,1\nOgre,lots\n"),
        ("deck", "bestiary", "foes.json", "{"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_upload_is_named_as_its_owner_named_it(visitor, scratch, product, field, name, text):
    page = visitor.make(product, **{field: (name, text)})
    assert list(page.errors) == [field]
    assert page.errors[field][0].startswith(name)
    assert str(scratch) not in page.html
    assert "uploaded-" not in page.html


def test_an_upload_outlasts_a_mistake(visitor):
    failed = visitor.make("deck", bestiary=("foes.csv", "name,hd\nImp,1\nOgre,lots\n"))
    assert "“Skip unreadable foes”" in failed.errors["bestiary"][-1]
    page = visitor.make("deck", skip_bad="on", **{"bestiary.from": failed.id})
    assert [foe["name"] for foe in page.save["foes"]] == ["Imp"]
    assert "foes.csv" in page.doubts[0]
    assert "Ogre" in page.doubts[0]
