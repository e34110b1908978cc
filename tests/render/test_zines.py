"""The zine's pages, pictures and covers, read from the finished PDF."""

import os
import re

import pypdfium2
import pytest
import yaml
from PIL import Image, ImageChops
from pypdf import PdfReader

import generator as rp
from generator.files import FONTS
from generator.load.look import Look
from generator.render import weasy
from generator.render.art_checks import unknown_art
from generator.render.emphasis import emphasised
from generator.render.fillers import Filler, Leaf, chosen_fillers
from generator.render.fonts import Fonts
from generator.render.words import unlinked
from tests.paper import MM, faults, fonts, squeezed, texts

PAGES = rp.Printer(layout="pages")
PROSE = "The road is long and the inn is shut. " * 12
BOOK = f"""
title: Lamps
credit: After a friend's game
author: Ada Writer
publisher: Small Press
licence: Share alike
blurb: A game of lamps.
quick_rules: {{a: {{origin: ruling, text: Roll low.}}}}
chapters:
  one:
    title: First
    panels:
      opening: {{text: "Fight (see [the round](#round)). Then [rest](#rest), or not."}}
      filling: {{each: "range(1, 4)", text: "{PROSE}"}}
      rest: {{heading: Resting, text: "{PROSE}"}}
      more: {{origin: ruling, text: "{PROSE} Lastword."}}
  two:
    title: Second
    starts: left
    panels:
      coins: {{table: "range(1, 2)", columns: {{Coins: "{{{{ it }}}}"}}}}
      gems: {{table: "range(1, 2)", columns: {{Gems: "{{{{ it }}}}"}}}}
      why: {{style: sidebar, text: Sidewords.}}
      what: {{heading: What, text: "Mainwords. {PROSE}"}}
      round: {{flow: {{a: {{label: Declare}}, b: {{label: Strike}}}}, again: Onceagain}}
"""


def printed(game, folder, printer=PAGES, **choices):
    job = rp.zine(game, **choices)
    return job, job.write(folder / "zine.pdf", printer, force=True)[0].path


def corner(path, number, word):
    """The left and top of a word, in mm from the page's."""
    with pypdfium2.PdfDocument(path) as document:
        page = document[number - 1]
        text = page.get_textpage()
        index, _ = text.search(word).get_next()
        left, _, _, top = text.get_charbox(index)
        return left / MM, (page.get_height() - top) / MM


def photograph(path, width, height):
    Image.frombytes("L", (width, height), os.urandom(width * height)).save(path)


@pytest.fixture(scope="module")
def lamps(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lamps")
    (folder / "game.yaml").write_text(f"format: 1{BOOK}", encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def book(lamps, tmp_path_factory):
    return printed(lamps, tmp_path_factory.mktemp("book"))[1]


def test_a_topic_moves_whole_and_a_chapter_can_start_a_spread(book):
    pages = texts(book)
    assert "Resting" not in pages[2] and "Resting" in pages[3] and "Lastword" in pages[3]
    assert [number for number, page in enumerate(pages, 1) if "Declare" in page] == [6]
    assert faults(book, 6.35, 6) == []


def test_page_numbers_are_true_and_their_lines_close_up(book):
    pages = texts(book)
    assert "Fight (see the round, p. 6). Then rest (p. 4), or not." in " ".join(pages[2].split())
    assert re.search(r"Second[ .]+6", pages[1])


def test_tables_stand_abreast_and_a_sidebar_beside_its_text(book):
    coins, gems, side, main = (corner(book, 6, word) for word in ("COINS", "GEMS", "Sidewords", "Mainwords"))
    assert coins[1] == pytest.approx(gems[1], abs=0.5) and 25 < gems[0] - coins[0] < 45
    assert side[0] > 74 > main[0] and abs(side[1] - main[1]) < 5


def test_a_ruling_has_a_sign_in_the_margin_but_none_on_a_handout(book):
    pages = texts(book)
    assert corner(book, 4, "‡")[0] < corner(book, 4, "Resting")[0] - 2
    assert "‡ marks our ruling" in " ".join(pages[1].split())
    assert "‡" not in pages[-1] and "game. Our rulings and additions are folded in." in pages[-1]


def test_an_empty_page_gets_a_picture(book):
    with pypdfium2.PdfDocument(book) as document:
        middle = document[4].render(scale=0.3).to_pil().convert("L").crop((30, 50, 95, 120))
    assert middle.getextrema()[0] < 60


def test_the_makers_are_on_the_pages_and_in_the_properties(book):
    facts = PdfReader(book).metadata
    assert (facts.author, facts["/Publisher"], facts["/Rights"]) == ("Ada Writer", "Small Press", "Share alike")
    assert all(words in texts(book)[1] for words in ("Ada Writer", "Small Press", "Share alike", "A game of lamps."))
    assert any("Alfa" in name for name in fonts(book))


def test_a_shops_edition_is_laid_out_once_with_its_margin_and_back_cover(lamps, tmp_path, monkeypatch):
    bodies = []
    render = weasy.Renderer.render
    monkeypatch.setattr(weasy.Renderer, "render", lambda self, body: bodies.append(body) or render(self, body))
    _, path = printed(lamps, tmp_path, rp.Printer(shop="mixam"), size="6x9in", seed="secretseed")
    pages = texts(path)
    assert sum("Lastword" in body for body in bodies) == 1
    trim = PdfReader(path).pages[0].trimbox
    assert [float(trim.width), float(trim.height)] == pytest.approx([432, 648], abs=0.1)
    assert len(pages) % 4 == 0 and "A game of lamps." in pages[-1] and "secretseed" not in "".join(pages)
    assert "Roll low." in pages[int(re.search(r"Quick rules[ .]+(\d+)", pages[1])[1]) - 1]


@pytest.mark.usefixtures("plain_art")
def test_a_finished_cover_fills_the_page_and_photographs_are_scaled_or_doubted(folder_of, tmp_path):
    panels = "{a: {picture: fine.jpg, width: 20, alt: A lamp}, b: {picture: coarse.png, caption: A moth}}"
    folder = folder_of(f"title: Lamps\nlook: {{cover: c.png}}\nchapters: {{one: {{title: One, panels: {panels}}}}}")
    Image.new("RGB", (1400, 2000), "red").save(folder / "c.png")
    photograph(folder / "fine.jpg", 1500, 1500)
    photograph(folder / "coarse.png", 300, 100)
    job, path = printed(folder, tmp_path)
    told = [(each.kind, each.subject, each.severity) for each in job.problems]
    assert told == [("cover", "", "note"), ("picture", "coarse.png", "doubt")]
    # A fifth of 124 mm, at 300 dots an inch.
    assert sorted(each.image.width for each in PdfReader(path).pages[2].images)[:2] == pytest.approx([293, 300], abs=2)
    with pypdfium2.PdfDocument(path) as document:
        red, green, _ = document[0].render(scale=0.5).to_pil().crop((0, 0, 208, 296)).getextrema()
    assert red[0] > 240 and green[1] < 20 and texts(path)[0] == ""


@pytest.mark.usefixtures("plain_art")
def test_a_games_text_font_is_the_only_one(folder_of, oldheads, tmp_path):
    folder = folder_of(BOOK + "look: {fonts: {text: {regular: own.ttf}}}\n")
    (folder / "own.ttf").write_bytes(
        next(each.path for each in Fonts(oldheads).faces if "Alfa" in each.family).read_bytes()
    )
    assert all(name.startswith("Own-text") for name in fonts(printed(folder, tmp_path, chapters="two")[1]))


def test_the_faces_that_a_game_can_name_are_shipped_and_only_its_own_is_loaded(oldheads):
    shipped = yaml.safe_load((FONTS / "fonts.yaml").read_text("utf-8"))["families"]
    assert set(re.findall("'(.*?)'", str(Look.model_fields["display_face"].annotation))) == set(shipped)
    assert {face.family for face in Fonts(oldheads).faces} == {"Spectral", "Alegreya Sans", "Alfa Slab One"}


def test_an_endless_zine_is_refused_before_it_is_laid_out(folder_of, monkeypatch):
    monkeypatch.setattr(weasy.Renderer, "render", None)
    folder = folder_of(f'chapters: {{a: {{title: A, panels: {{b: {{each: "range(1, 2000)", text: "{PROSE}"}}}}}}}}')
    with pytest.raises(rp.UserError, match="the limit is 200"):
        rp.zine(folder).html()


@pytest.mark.parametrize(("size", "message"), [("A7", "too small for a zine"), ("6x9", "has no unit")])
def test_a_wrong_page_size_is_explained_at_its_line(folder_of, size, message):
    with pytest.raises(rp.UserError, match=f"game.yaml:2:.*{message}"):
        rp.zine(folder_of(f"look: {{page_size: {size}}}\nchapters: {{a: {{title: A}}}}"))


def test_fillers_suit_their_room_and_none_is_used_twice():
    strip, square, own = Filler("strip", 3), Filler("square", 1), Filler("own", 3, "opens-b")
    spare = Filler("spare", 0.8, is_spare=True)
    rooms = [(0, []), (45, ["opens-a"]), (120, []), (10, []), (45, ["opens-b"]), (100, []), (90, [])]
    leaves = [Leaf(124, 180, room, False, anchors) for room, anchors in rooms]
    chosen = chosen_fillers(leaves, [own, strip, square, spare])
    assert chosen == {4: own, 2: square, 5: spare, 6: strip}


@pytest.mark.parametrize(
    ("written", "left"),
    [
        ("Run (see LINK). Hide.", "Run. Hide."),
        ("Run; see LINK. Hide.", "Run. Hide."),
        ("Run. See LINK for more. Hide.", "Run. Hide."),
        ("Run, see LINK and roll twice.", "Run, see foes and roll twice."),
        ("Run from LINK (1d6, or LINK).", "Run from foes (1d6, or foes)."),
    ],
)
def test_a_pointer_to_what_is_left_out_vanishes_whole(written, left):
    html = written.replace("LINK", '<a class="ref" href="#at-foes">foes</a>')
    assert re.sub("<[^>]*>", "", unlinked(f"<p>{html}</p>")) == left


def test_emphasis_is_for_the_games_own_words_alone(folder_of):
    table = 'tables: {t: {columns: {w: text}, rows: [{name: A, w: "A **tin** <spoon>"}, {name: B, w: "_{{ 1 }}_ up"}]}}'
    game = rp.load_game(folder_of(f"look: {{emphasis: true}}\n{table}"))
    assert (
        emphasised(game, "<A **tin** <spoon>, _<_ up") == "&lt;A <strong>tin</strong> &lt;spoon&gt;, <em>&lt;</em> up"
    )
    assert emphasised(game, "Bo **tin** Jones") == "Bo **tin** Jones"
    assert emphasised(rp.load_game(folder_of(table, "plain")), "_1_ up") == "_1_ up"


def test_unknown_art_is_found_where_it_is_spelt_out(folder_of):
    folder = folder_of("""
    tables: {jobs: {columns: {motif: text}, rows: [{name: Smith, motif: anvill}, {name: Cook, motif: kettle}]}}
    procedures: {character: {steps: {job: {draw: jobs, as: job}}}}
    sheet: {title: Ada, art: "{{ job.motif }}"}
    chapters: {a: {title: A, spots: [figt], panels: {b: {when: false, picture: lukc}}}}
    """)
    remedies = squeezed(" ".join(problem.remedy for problem in unknown_art(rp.load_game(folder))))
    assert re.findall("didyoumean'(.*?)'", remedies) == ["fight", "luck", "anvil"]


def test_our_paths_are_drawn_as_weasyprint_draws_them(tmp_path):
    """A space after the last command makes it a path that is left to WeasyPrint."""
    pictures = []
    for end in ("", " "):
        path = f'<path d="M10 10Q90 -20 80 70L20 90ZM40 40L60 40Q50 80 30 60Z{end}" stroke="red"/>'
        pdf = weasy.library().HTML(string=f'<svg viewBox="0 0 100 100">{path}</svg>').write_pdf()
        with pypdfium2.PdfDocument(pdf) as document:
            pictures.append(document[0].render(scale=0.5).to_pil().convert("L"))
    assert pictures[0].getextrema() == (0, 255)
    assert ImageChops.difference(*pictures).getextrema()[1] < 16


@pytest.mark.usefixtures("plain_art")
def test_contents_that_are_a_little_long_keep_to_one_page(folder_of, tmp_path):
    topics = ", ".join(f"t{turn}: {{heading: Topic of the number {turn}}}" for turn in range(5))
    chapters = "".join(
        f"  c{turn}: {{title: Part {turn}, new_page: false, panels: {{{topics}}}}}\n" for turn in range(14)
    )
    pages = texts(printed(folder_of(f"licence: Share alike\nchapters:\n{chapters}"), tmp_path)[1])
    assert re.search(r"Part 0[ .]+3", pages[1]) and "Part 13" in pages[1] and "Share alike" in "".join(pages[-3:-1])


@pytest.mark.usefixtures("plain_art")
def test_callouts_are_numbered_on_the_sheet_unless_house_rules_removed_their_panel(folder_of, tmp_path):
    base = """
    procedures: {character: {steps: {name: {write: {name: Ada}}}}}
    sheet: {panels: {oath: {text: Never yield}, purse: {text: Two pence}}}
    chapters: {a: {title: A, panels: {b: {sheet: sample, callouts: {purse: Money, oath: Promise}}}}}
    """
    folder_of(base, "game/base")
    rules = folder_of("extends: base\nsheet: {panels: {purse: {remove: true}}}")
    _, path = printed(rules, tmp_path)
    assert "1Promise" in "".join(texts(path)[2].split()) and "Money" not in texts(path)[2]
    disc, words = corner(path, 4, "1"), corner(path, 4, "Never")
    assert 0 < words[0] - disc[0] < 6 and abs(words[1] - disc[1]) < 3
    with pytest.raises(rp.UserError, match="did you mean 'oath'"):
        rp.zine(folder_of(base.replace("oath: Promise", "oaths: Promise"), "wrong")).html()
