"""A sheet's border, portrait, columns, boxes and foot."""

import re
import zlib

import pdfplumber
import pytest
from pypdf import PdfReader

import generator as rp
from tests.paper import MM, squeezed, texts, unfitted

PAGES = rp.Printer(layout="pages")
PORTER = """
title: Porter
options:
  grit: {{choices: [mild, harsh], says: {{harsh: no second chances}}}}
tables:
  gear:
    items: true
    columns: {{slots: 1, held: false}}
    rows: [{{name: Pike, slots: 2, held: true}}, {{name: Knife, held: true}}, Candle, {{name: Song, slots: 0}}]
procedures:
  character:
    steps:
      name: {{write: {{name: Ada}}}}
      kit: {{give: "{{{{ {items} }}}}"}}
sheet:
  portrait: old woman
  art_at: {art_at}
  panels:
    west: {{area: left, text: Westward}}
    east: {{area: right, text: Eastward}}
    carried:
      slots: items
      lines: {lines}
      across: 6
      size: it.slots
      copies: it.count
      places:
        hands: {{label: Hand, takes: it.held, lines: 2}}
        sack: {{label: "Sack {{{{ n }}}}"}}
"""


def porter(folder_of, items="['Candle']", lines=4, art_at="left", **options):
    return rp.load_game(folder_of(PORTER.format(items=items, lines=lines, art_at=art_at)), options)


def boxes(game):
    html = unfitted(rp.pack(game, count=1, seed="x"))
    return re.findall(r'<td class="pocket-box[^>]*>\s*<div class="label">([^<]*)</div> ([^<]*)</td>', html)


@pytest.mark.parametrize(
    ("items", "lines", "expected"),
    [
        ("['Candle', 'Candle', 'Knife']", 5, "Hand Knife, Hand, Sack 1 Candle, Sack 2 Candle, Sack 3"),
        ("['Pike', 'Knife', 'Song']", 4, "Hand ×2 Pike, Sack 1 Knife, Sack 2"),
        ("['Candle', 'Candle', 'Knife']", 3, "Hand Knife, Hand Candle, Sack 1 Candle"),
        ("['Candle', 'Candle', 'Pike']", 3, "Hand ×2 Pike, Sack 1 Candle, Sack 2 Candle"),
    ],
)
def test_things_go_to_their_places_and_none_is_lost(folder_of, items, lines, expected):
    assert ", ".join(" ".join(box).strip() for box in boxes(porter(folder_of, items, lines))) == expected


def test_places_need_one_that_takes_the_rest(folder_of):
    with pytest.raises(rp.UserError, match="one of the places must take the rest"):
        rp.load_game(folder_of("sheet: {panels: {a: {slots: '[]', lines: 2, places: {hand: {takes: true}}}}}"))


@pytest.mark.parametrize(("art_at", "below"), [("left", "Westward"), ("centre", None), ("right", "Eastward")])
@pytest.mark.usefixtures("plain_art")
def test_panels_stand_beside_the_portrait_or_below_it(folder_of, tmp_path, art_at, below):
    rp.sheet(porter(folder_of, art_at=art_at)).write(tmp_path / "sheet.pdf", PAGES)
    with pdfplumber.open(tmp_path / "sheet.pdf") as document:
        words = {word: document.pages[0].search(word)[0] for word in ("Westward", "Eastward")}
    assert words["Westward"]["x1"] + 15 * MM < words["Eastward"]["x0"]
    assert [word for word, box in words.items() if box["top"] > 50 * MM] == ([below] if below else [])


@pytest.mark.usefixtures("plain_art")
def test_the_foot_gives_options_in_words_and_a_shops_edition_no_seed(folder_of, tmp_path):
    job = rp.pack(porter(folder_of, grit="harsh"), count=1, seed="acorn")
    job.write(tmp_path / "home.pdf", PAGES)
    job.write(tmp_path / "shop.pdf", rp.Printer(layout="shop"))
    assert squeezed("Porter · no second chances · seed acorn · no. 1") in squeezed(texts(tmp_path / "home.pdf")[-1])
    shop = squeezed(" ".join(texts(tmp_path / "shop.pdf")))
    assert squeezed("Porter · no second chances · no. 1") in shop and "acorn" not in shop


def test_the_border_is_stored_once_however_many_sheets_and_batches(folder_of, tmp_path):
    rp.pack(porter(folder_of), count=14, table_size=14, seed="x").write(path := tmp_path / "pack.pdf", PAGES)
    reader = PdfReader(path)
    streams = [reader.get_object(number) for number in reader.xref[0]]
    drawings = [zlib.decompress(each._data) for each in streams if "/BBox" in getattr(each, "keys", list)()]
    assert sum(drawing.count(b" c\n") > 1500 for drawing in drawings) == 1
    assert path.stat().st_size < 14 * 20_000


def test_a_blank_sheet_has_no_face(folder_of):
    game = porter(folder_of)
    assert re.search(r'class="device"><svg', unfitted(rp.pack(game, count=1, seed="x")))
    assert '<div class="device"></div>' in unfitted(rp.sheet(game))


def test_the_seating_list_is_sorted_without_regard_to_accents(folder_of, tmp_path):
    (tmp_path / "list.csv").write_text("player\nZoe\nÉmile\nEve\nAnn\n", encoding="utf-8")
    html = unfitted(rp.pack(porter(folder_of), roster=tmp_path / "list.csv", seed="x"))
    assert re.findall(r'<tr><td class="lead">([^<]*)', html)[:4] == ["Ann", "Émile", "Eve", "Zoe"]
