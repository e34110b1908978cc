"""No text is clipped, overlapped or dropped: it is fitted, runs on, or stops the build with the record's name."""

import json
import re
import subprocess
import sys

import pdfplumber
import pypdfium2
import pytest
import weasyprint
from PIL import Image, ImageChops
from pypdf import PdfReader

import generator as rp
from tests.paper import MM, faults, fonts, squeezed, texts
from tests.scale import sized

PAGES = rp.Printer(layout="pages")
AWKWARD = "3d6 × 10 — ½ <b> & {{x}} *Wight*"
PLAIN_GAME = """
title: Plain
tables:
  things:
    rows: [{rows}]
procedures:
  character:
    steps:
      name: {{write: {{name: Ada}}}}
      things: {{draw: things, into: items, count: {count}}}
sheet:
  panels:
    carried: {{slots: items, lines: 4}}
    more: {more}
"""


def plain_game(folder_of, count=1, more="{}", **files):
    rows = ", ".join(f"thing{number}x" for number in range(count))
    return rp.load_game(folder_of(PLAIN_GAME.format(rows=rows, count=count, more=more), **files))


def deck_of(game, path, *foes, **arguments):
    numbers = {"hd": 1, "body": 5, "will": 5, "av": 12}
    path.write_text(json.dumps([numbers | foe for foe in foes]), encoding="utf-8")
    return rp.deck(game, file=path, seed="x", **arguments)


def named_pack(game, folder, *names, **arguments):
    rows = "".join(f'Pat,"{name}"\n' for name in names)
    (folder / "list.csv").write_text(f"player,character\n{rows}", encoding="utf-8")
    return rp.pack(game, roster=folder / "list.csv", seed="x", **arguments)


@pytest.mark.usefixtures("plain_art")
def test_a_short_foe_and_a_long_one_are_each_fitted_by_themselves(oldheads, tmp_path):
    words = [f"word{number}" for number in range(640)]
    foes = {"name": "Brief", "special": "Short and sweet."}, {"name": "Windy", "special": " ".join(words)}
    deck_of(oldheads, tmp_path / "foes.json", *foes).write(path := tmp_path / "deck.pdf", PAGES)
    pages = texts(path)
    assert len(pages) > 2
    assert re.findall(r"word\d+", " ".join(pages[1:])) == words
    assert ["continued" in page for page in pages] == [False, False] + [True] * (len(pages) - 2)
    assert faults(path, edge=3.175, smallest=6) == []
    with pdfplumber.open(path) as document:
        sizes = [document.pages[at].search(word)[0]["chars"][0]["size"] for at, word in ((0, "sweet"), (1, "word1"))]
    assert sizes[0] > 7.5 and sizes[1] == pytest.approx(7, abs=0.01)


def test_one_endless_word_and_a_thousand_hit_points_stay_on_the_cards(oldheads, tmp_path):
    job = deck_of(oldheads, tmp_path / "foes.json", {"name": "Z" * 300, "hp": 1000, "mv": 123456789})
    job.write(path := tmp_path / "deck.pdf", PAGES)
    assert re.sub("z+…", "", "".join(texts(path)).lower()).count("z") == 300  # later parts repeat the name's start
    assert faults(path, edge=3.175, smallest=6) == []


@pytest.mark.usefixtures("plain_art")
def test_a_record_past_the_page_limit_stops_the_build_with_its_name(oldheads, tmp_path):
    size, text = sized(("poker", "W " * 9900), ("40x40mm", "W " * 1200))
    job = deck_of(oldheads, tmp_path / "foes.json", {"name": "Bore", "special": text, "notes": text}, size=size)
    with pytest.raises(rp.UserError, match=r"Bore \(no. 1\).* limit"):
        job.write(tmp_path / "deck.pdf")
    assert not (tmp_path / "deck.pdf").exists()


@pytest.mark.parametrize(("count", "pages"), [(5, 1), (60, 2)])
@pytest.mark.usefixtures("plain_art")
def test_more_items_than_lines_are_all_printed(folder_of, tmp_path, count, pages):
    rp.pack(plain_game(folder_of, count), count=1, seed="x").write(path := tmp_path / "pack.pdf", PAGES)
    sheet = texts(path)[1:]
    assert len(sheet) == pages
    assert len(set(re.findall(r"thing\d+x", " ".join(sheet)))) == count


@pytest.mark.usefixtures("plain_art")
def test_a_long_table_repeats_its_head_and_no_heading_is_stranded(folder_of, tmp_path):
    panels = "".join(
        f"""
          p{turn}:
            heading: Heading{turn}
            table: range(1, {7 + turn})
            columns: {{Head: "r{turn}-{{{{ it }}}}a", Tail: "{"long " * 30} r{turn}-{{{{ it }}}}z"}}"""
        for turn in range(8)
    )
    rp.zine(rp.load_game(folder_of(f"chapters:\n  one:\n        title: One\n        panels:{panels}"))).write(
        tmp_path / "z.pdf", PAGES
    )
    body = [page for page in texts(tmp_path / "z.pdf") if "long long" in page]
    assert len(body) >= 3
    for page in body:
        assert page.index("HEAD") < page.index("long")
        assert re.findall(r"r(\d+-\d+)a", page) == re.findall(r"r(\d+.\d+)z", page)
        assert all(f"r{turn}-1a" in page for turn in re.findall(r"Heading(\d)", page.partition("Index")[0]))


@pytest.mark.usefixtures("bare_sheets")
def test_names_in_other_alphabets_are_drawn_in_our_fonts_and_markup_stays_text(tmp_path):
    names = "Źdźbło Čech", "Ярослав", "Νίκος", AWKWARD
    job = named_pack("oldheads", tmp_path, *names, title=AWKWARD)
    job.write(path := tmp_path / "pack.pdf", PAGES)
    for name, page in zip(names, texts(path)[-4:], strict=True):
        assert squeezed(name) in squeezed(page)
    assert all(re.match("Spectral|Alegreya|Alfa", name) for name in fonts(path))
    assert not any("fonts lack" in notice for notice in job.notices)
    assert AWKWARD in PdfReader(path).metadata.title


@pytest.mark.parametrize("letter", ["★", "\u2011"])
@pytest.mark.usefixtures("plain_art")
def test_a_letter_that_we_lack_is_borrowed_with_a_notice(oldheads, tmp_path, letter):
    job = deck_of(oldheads, tmp_path / "foes.json", {"name": f"Ann{letter}Marie"})
    job.write(path := tmp_path / "deck.pdf", PAGES)
    assert any(f"U+{ord(letter):04X}" in notice and "Ann" in notice for notice in job.notices)
    assert all(fonts(path).values())
    assert squeezed(f"Ann{letter}Marie") in squeezed(texts(path)[0])


@pytest.mark.usefixtures("plain_art")
def test_a_letter_that_no_font_has_names_the_record(oldheads, tmp_path):
    job = deck_of(oldheads, tmp_path / "foes.json", {"name": "Plain"}, {"name": "Odd", "special": "\U0010fffd"})
    with pytest.raises(rp.UserError, match=r"U\+10FFFD\), in Odd \(no. 2\); install a font"):
        job.write(tmp_path / "deck.pdf")
    job = named_pack(oldheads, tmp_path, "Ann \U0010fffd")
    with pytest.raises(rp.UserError, match=r"in Ann . \(no. 1\)"):
        job.write(tmp_path / "pack.pdf")
    assert not any("is used" in notice for notice in job.notices)


@pytest.mark.parametrize(("paper", "half"), [("a4", (419.53, 595.28)), ("letter", (396, 612))])
def test_pages_have_their_own_size_and_a_wide_margin_is_kept(oldheads, tmp_path, paper, half):
    printer = rp.Printer(paper, "pages", margin=12.7)
    rp.pack(oldheads, count=1, seed="x").write(tmp_path / "pack.pdf", printer)
    rp.deck(oldheads, count=1, seed="x", backs=True).write(tmp_path / "deck.pdf", printer)
    for name, size in (("pack", half), ("deck", (180, 252))):
        for page in PdfReader(tmp_path / f"{name}.pdf").pages:
            assert (page.mediabox.width, page.mediabox.height) == pytest.approx(size, abs=0.01)
    assert faults(tmp_path / "pack.pdf", edge=12.7, smallest=6) == []


@pytest.mark.parametrize(("size", "pixels"), [("poker", (825, 1125)), ("tarot", (900, 1500)), ("index", (975, 1575))])
@pytest.mark.usefixtures("plain_art")
def test_images_have_bleed_and_the_backs_ink_runs_off_the_edge(oldheads, tmp_path, size, pixels):
    rp.deck(oldheads, count=1, seed="x", size=size, backs=True).write(tmp_path / "cards", rp.Printer(layout="png"))
    front, back = (Image.open(tmp_path / "cards" / name).convert("L") for name in ("001-front.png", "back.png"))
    assert front.size == back.size == pixels
    assert (front.getpixel((2, 2)), back.getpixel((2, 2))) == (255, 0)


@pytest.mark.usefixtures("plain_art")
def test_an_image_replaces_the_art_and_is_stored_once(oldheads, tmp_path):
    Image.new("RGB", (40, 40), "red").save(tmp_path / "red.png")
    job = deck_of(oldheads, tmp_path / "foes.json", {"name": "Red", "image": "red.png"}, foes="Red x34")  # two batches
    job.write(path := tmp_path / "deck.pdf", PAGES)
    assert path.read_bytes().count(b"/Subtype /Image") == 1
    with pypdfium2.PdfDocument(path) as document:
        assert document[33].render().to_pil().convert("RGB").getpixel((90, 100)) == (255, 0, 0)


@pytest.mark.usefixtures("plain_art")
def test_fillable_sheets_hold_the_values_in_fields_of_their_own(oldheads, tmp_path):
    job = named_pack(oldheads, tmp_path, "Νίκος", "Źdźbło", fillable=True)
    job.write(path := tmp_path / "pack.pdf")
    fields = {name: field.get("/V") for name, field in PdfReader(path).get_fields().items()}
    for record in job.records:
        own = {
            name.partition("-")[2]: value for name, value in fields.items() if name.startswith(f"c{record['number']}-")
        }
        assert (own["name"], own["hp"], own["mv"]) == (record["name"], str(record["hp"]), f"{record['mv']}′")
    assert len(texts(path)) == 3  # who sits where; the referee and a sheet; a sheet


@pytest.mark.parametrize("product", ["pack", "deck"])
@pytest.mark.sampled(1)
def test_plain_weasyprint_prints_the_html_as_the_pages_layout(oldheads, tmp_path, product):
    job = (
        rp.pack(oldheads, count=2, level="1,10", seed="x")
        if product == "pack"
        else rp.deck(oldheads, count=3, seed="x", backs=True)
    )
    job.write(tmp_path / "ours.pdf", PAGES)
    (tmp_path / "same.html").write_text(job.html(), encoding="utf-8")
    # In a process of its own, which has none of our shortcuts.
    subprocess.run([sys.executable, "-m", "weasyprint", "same.html", "plain.pdf"], cwd=tmp_path, check=True)
    plain, ours = ([squeezed(page) for page in texts(tmp_path / name)] for name in ("plain.pdf", "ours.pdf"))
    assert plain == ours
    with pypdfium2.PdfDocument(tmp_path / "plain.pdf") as plain, pypdfium2.PdfDocument(tmp_path / "ours.pdf") as ours:
        for pages in zip(plain, ours, strict=True):
            difference = ImageChops.difference(*(page.render(2, grayscale=True).to_pil() for page in pages))
            assert sum(difference.histogram()[128:]) == 0


@pytest.mark.usefixtures("plain_art")
def test_the_notes_field_fills_what_is_left_of_the_page(folder_of, tmp_path):
    rp.sheet(plain_game(folder_of), fillable=True).write(tmp_path / "sheet.pdf", PAGES)
    (page,) = PdfReader(tmp_path / "sheet.pdf").pages
    (notes,) = (each.get_object() for each in page["/Annots"] if each.get_object()["/T"] == "c0-notes")
    bottom, top = sorted(notes["/Rect"][1::2])
    assert 10 * MM < bottom < 19 * MM and top > 130 * MM


@pytest.mark.usefixtures("plain_art")
def test_a_players_edition_drops_the_bestiary_and_the_references_to_it(folder_of, tmp_path):
    game = rp.load_game(
        folder_of("""
        chapters:
          play: {title: Play, panels: {a: {text: "See [the beasts](#bestiary)."}}}
          bestiary: {title: Bestiary, new_page: true, panels: {b: {text: A secret.}}}
        """)
    )
    rp.zine(game).write(tmp_path / "all.pdf", PAGES)
    rp.zine(game, chapters="-bestiary").write(tmp_path / "some.pdf", PAGES)
    whole, part = (squeezed(" ".join(texts(tmp_path / name))) for name in ("all.pdf", "some.pdf"))
    assert "seethebeasts(p.4)." in whole and "asecret" in whole
    assert "beasts" not in part and "asecret" not in part and "bestiary" not in part


@pytest.mark.usefixtures("plain_art")
def test_page_references_are_true_where_they_rewrap_their_lines(folder_of, tmp_path):
    chapters = "".join(
        f"  c{turn}:\n    title: Title{turn}x\n    panels:\n      p{turn}:\n        each: range(1, {sized(13, 5)})\n"
        f'        text: "{"i" * (88 + turn)} [see{(turn + 7) % 24}](#c{(turn + 7) % 24})"\n'
        for turn in range(24)
    )
    rp.zine(rp.load_game(folder_of(f"chapters:\n{chapters}"))).write(tmp_path / "zine.pdf", PAGES)
    pages = texts(tmp_path / "zine.pdf")
    references = set(re.findall(r"see(\d+)\s+\(p\.\s(\d+)\)", " ".join(pages)))
    assert len(references) == 24
    assert all(f"Title{turn}x" in pages[int(number) - 1] for turn, number in references)


def test_the_page_check_sees_each_kind_of_fault(tmp_path):
    html = "<style>@page { margin: 0 }</style>E<p style='margin: 30mm; font-size: 5pt'>S</p>"
    html += "".join(f"<p style='position: absolute; top: {top}mm; left: 50mm'>{top % 2}</p>" for top in (90, 91))
    weasyprint.HTML(string=html).write_pdf(tmp_path / "bad.pdf")
    assert {fault[1] for fault in faults(tmp_path / "bad.pdf", 6.35, 6)} == {"outside", "small", "overlap"}


def test_ctrl_c_while_a_picture_is_drawn_is_not_swallowed(oldheads, tmp_path, monkeypatch):
    def interrupt(*arguments, **keywords):
        raise KeyboardInterrupt

    monkeypatch.setattr("weasyprint.svg.SVG.draw", interrupt)
    with pytest.raises(KeyboardInterrupt):
        rp.deck(oldheads, count=1, seed="x").write(tmp_path / "deck.pdf")
    assert list(tmp_path.iterdir()) == []
