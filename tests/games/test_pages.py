"""The page checks that every shipped game must pass."""

import re

import pytest
from pypdf import PdfReader

import generator as rp
from generator.products.zine import Screen
from tests.paper import faults, fonts, squeezed, texts
from tests.scale import sized

pytestmark = [pytest.mark.parametrize("name", rp.games()), pytest.mark.sampled(1)]
PAPERS = ("a4", "letter")
# Values that steer the dice or the art, and that the page gives in other words or not at all.
UNPRINTED = {"image", "picture", "slots_used", "silver", "haunt", "to_hit"}


def written(job, path, paper, layout="pages", edge=6.35, may_run_on=False):
    job.write(path, rp.Printer(paper, layout))
    # WeasyPrint's warnings are notices too.
    assert [each for each in job.problems if not (may_run_on and each.kind == "overflow")] == []
    used = fonts(path)
    assert used and all(used.values())
    assert all(re.match("Spectral|Alegreya-?Sans|Alfa-?Slab|Lilita|Cardo", name) for name in used), used
    assert layout != "pages" or faults(path, edge, smallest=6) == []
    return texts(path)


def pages_of(record, pages):
    return [page for page in pages if re.search(rf"seed\s\S+\s·\sno\.\s{record['number']}\b", page)]


def missing(record, pages):
    text = squeezed(" ".join(pages))
    wanted = []
    for key, value in record.items():
        for each in value if isinstance(value, list) else [value]:
            each = each.get("name", "") if isinstance(each, dict) else each
            if key not in UNPRINTED and each and not isinstance(each, bool | float):
                wanted.append((key, each))
    return [(key, value) for key, value in wanted if squeezed(value) not in text]


@pytest.mark.parametrize("paper", PAPERS)
def test_sheets_hold_every_value_at_every_level(name, paper, tmp_path):
    job = rp.pack(rp.load_game(name), count=sized(10, 3), level=sized("1-10", "1,5,10"), seed=paper, title="Winter Con")
    pages = written(job, tmp_path / "pack.pdf", paper, may_run_on=True)
    for record in job.records:
        own = pages_of(record, pages)
        assert 1 <= len(own) <= 2
        assert missing(record, own) == []


def test_new_characters_take_one_page_each(name, tmp_path):
    tables, seats = sized((3, 6), (1, 3))
    job = rp.pack(rp.load_game(name), count=seats * tables, table_size=seats, seed="new", title="Winter Con")
    assert len(written(job, tmp_path / "pack.pdf", "a4")) == (seats + 1) * tables


@pytest.mark.parametrize("paper", PAPERS)
def test_the_blank_sheet_is_one_page(name, paper, tmp_path):
    assert len(written(rp.sheet(rp.load_game(name)), tmp_path / "sheet.pdf", paper)) == 1


@pytest.mark.parametrize("source", ["bestiary", "random"])
def test_each_foe_fits_one_card_that_holds_its_values(name, source, tmp_path):
    game = rp.load_game(name)
    names = rp.describe(game)["foes"][:: sized(1, 3)]
    foes = {"foes": names} if source == "bestiary" else {"source": source, "count": sized(24, 8)}
    job = rp.deck(game, seed="cards", **foes)
    pages = written(job, tmp_path / "deck.pdf", "a4", edge=3.175)
    assert len(pages) == len(job.records)
    for record, page in zip(job.records, pages, strict=True):
        assert missing(record, [page]) == []


@pytest.mark.parametrize("paper", PAPERS)
def test_the_zine_is_whole_and_its_contents_are_true(name, paper, tmp_path):
    game, path = rp.load_game(name), tmp_path / "zine.pdf"
    about = rp.describe(game)
    keys = list(about["chapters"])
    keys = sized(keys, [keys[0], "bestiary"])
    titles = [about["chapters"][key] for key in keys]
    pages = written(rp.zine(game, chapters=keys), path, paper)
    reader = PdfReader(path)
    starts = {
        each.title: reader.get_destination_page_number(each) for each in reader.outline if not isinstance(each, list)
    }
    contents = squeezed(" ".join(pages[1 : min(starts[title] for title in titles)])).replace(".", "")
    for title in titles:
        assert squeezed(title) in squeezed(pages[starts[title]])
        assert squeezed(f"{title}{starts[title] + 1}").replace(".", "") in contents
    index = squeezed(" ".join(pages[starts["Index"] : -1]))
    for foe in about["foes"]:
        numbers = re.findall(re.escape(squeezed(foe)) + r"(\d+)", index)
        assert any(squeezed(foe) in squeezed(pages[int(number) - 1]) for number in numbers), foe
    assert starts["Quick rules"] == len(pages) - 1
    assert all(len(page) > 200 for page in pages[1:])
    assert "/StructTreeRoot" in reader.root_object
    assert len(reader.pages[1]["/Annots"]) >= len(titles)


@pytest.mark.parametrize("paper", PAPERS)
def test_the_pocket_book_and_the_screen_take_one_side_each(name, paper, tmp_path):
    game = rp.load_game(name)
    assert len(written(rp.zine(game), tmp_path / "mini.pdf", paper, "mini")) == 1
    assert len(written(Screen(game=game, seed="rules"), tmp_path / "screen.pdf", paper)) == 1
