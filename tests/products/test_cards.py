"""Sets of cards that a game declares, and the anatomy that they share with foes' cards."""

import json
import re

import pdfplumber
import pytest
from pypdf import PdfReader

import generator as rp
from tests.paper import MM, faults, squeezed, texts

PAGES = rp.Printer(layout="pages")
DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4"/></svg>'
SHOP = """
title: Shop
tables:
  gear:
    items: true
    columns: {stock: 1, use: text}
    rows:
      - {name: Candle, stock: 3, use: "Burns {{ hours }} hours."}
      - {name: Pike, image: dot.svg, use: Long.}
procedures:
  character:
    steps:
      name: {write: {name: Ada}}
      time: {set: {hours: 7}}
      kit: {give: Candle}
  patron:
    steps:
      purse: {set: {gold: 100 + 1d6}}
      name: {write: {name: "Patron {{ number }}"}}
cards:
  gear:
    each: tables.gear
    copies: it.stock
    own: items
    with: {hours: 2}
    size: 25x25mm
    panels:
      use: {text: "{{ it.use }}"}
  patrons:
    procedure: patron
    count: 2
    panels:
      purse: {text: "Pays {{ gold }}."}
"""


@pytest.fixture
def shop(folder_of):
    return rp.load_game(folder_of(SHOP, **{"dot.svg": DOT}))


def members(html):
    """The numerals of a card's tracks, each with its number of boxes."""
    return [(int(numeral), path.count("z")) for numeral, path in re.findall(r'<b>(\d+)</b>.*?d="([^"]*)"', html, re.S)]


def test_a_table_makes_tiles_with_copies_and_their_own_pictures(shop, tmp_path):
    job = rp.cards(shop, "Gear")
    job.write(path := tmp_path / "gear.pdf", PAGES)
    assert [squeezed(page) for page in texts(path)] == [squeezed("Candle Burns 2 hours.")] * 3 + ["pikelong."]
    assert [float(side) for side in PdfReader(path).pages[0].mediabox[2:]] == pytest.approx([25 * MM] * 2, abs=0.01)
    assert job.notices == [] and faults(path, edge=1.5, smallest=7) == []
    assert "dot.svg" in job.html()
    assert [card["number"] for card in json.loads(job.json())["cards"]] == [1, 2, 3, 4]


def test_a_procedure_makes_as_many_as_are_asked_for_and_the_seed_repeats_them(shop):
    assert [card["name"] for card in rp.cards(shop, "patrons").records] == ["Patron 1", "Patron 2"]
    first, again = (rp.cards(shop, "patrons", count=12, seed="x").records for _ in range(2))
    assert first == again and len(first) == 12
    assert {card["gold"] for card in first} <= set(range(101, 107))


def test_a_pack_brings_each_characters_own_cards_in_their_own_terms(shop, tmp_path):
    written = rp.pack(shop, count=2, seed="x", cards=True).write(tmp_path / "pack.pdf", PAGES)
    assert "pack-gear-cards.pdf" in [each.path.name for each in written]
    assert [squeezed("Burns 7 hours") in squeezed(page) for page in texts(tmp_path / "pack-gear-cards.pdf")] == [
        True
    ] * 2
    assert [card["owner"] for card in rp.cards(shop, "gear", party=tmp_path / "pack.yaml").records] == ["Ada"] * 2


def test_only_takes_numbers_and_names(shop):
    assert [card["number"] for card in rp.cards(shop, "gear", only="2, pike").records] == [2, 4]


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("gaer", {}, "did you mean 'gear'"),
        ("gear", {"count": 3}, "not rolled"),
        ("gear", {"only": "Pyke"}, "did you mean 'Pike'"),
        ("gear", {"only": "9"}, "from 1 to 4"),
        ("gear", {"size": "10x10mm"}, "each side must be"),
    ],
)
def test_a_wrong_request_says_why(shop, name, arguments, message):
    with pytest.raises(rp.UserError, match=message):
        rp.cards(shop, name, **arguments)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("size: poker", "needs one source"),
        ("each: '[1]', size: huge", "neither a size's name"),
        ("each: '[1]', kicker: '{{ nmae }}'", "unknown name 'nmae'"),
        ("procedure: nobody", "procedure 'nobody'"),
        ("each: '[1]', back_picture: ../back.png", "no file"),
        ("each: '[1]', copies: 1000000", "limit of 5,000"),
    ],
)
def test_a_faulty_set_is_reported_at_its_line(folder_of, keys, message):
    with pytest.raises(rp.UserError, match=rf"game.yaml:3:.*{message}"):
        rp.cards(folder_of(f"cards:\n  odd: {{{keys}}}"), "odd")


def test_text_that_a_tile_has_no_room_for_is_left_off_with_a_notice(oldheads, tmp_path):
    job = rp.cards(oldheads, "spells", only="Sit Down", size="25x25mm")
    job.write(path := tmp_path / "tile.pdf", PAGES)
    assert texts(path) == ["Sit Down"]
    assert [("Sit Down" in notice, "--size" in notice) for notice in job.notices] == [(True, True)]


@pytest.mark.parametrize("name", rp.games())
def test_each_shipped_thing_has_a_motif(name):
    game = rp.load_game(name)
    drawn = {row.name for row in game.tables["motifs"].rows}
    for cards in ("spells", "gear", "treasure"):
        records = rp.cards(game, cards).records
        assert len(records) >= 12
        assert [card["name"] for card in records if card["name"] not in drawn and not card.get("motif")] == []


@pytest.mark.parametrize(
    ("foe", "order", "tracks"),
    [
        ({"hp": 2, "appearing": "2d4"}, "Rat", [(1, 2), (2, 2), (3, 2), (4, 2), (5, 2)]),
        ({"hp": 2, "appearing": "2d4"}, "Rat x2", []),
        ({"hp": 2, "appearing": "1"}, "Rat", []),
        ({"hp": 1, "appearing": "10d100"}, "Rat", [(numeral, 1) for numeral in range(1, 13)]),
    ],
)
def test_a_band_has_a_numbered_track_for_each(oldheads, tmp_path, foe, order, tracks):
    numbers = {"name": "Rat", "hd": 1, "body": 5, "will": 5, "av": 12}
    (path := tmp_path / "foes.json").write_text(json.dumps([numbers | foe]), encoding="utf-8")
    assert members(rp.deck(oldheads, file=path, foes=order, seed="x").html()) == tracks


def test_a_band_keeps_the_hit_points_that_its_book_states(tmp_path):
    (path := tmp_path / "rats.txt").write_text(
        "Rat: AC 7, HD 1 (hp 4, 1, 3), Dmg 1d3, ML 6, NA 2d6\n", encoding="utf-8"
    )
    assert members(rp.deck("odnd", file=path, seed="x").html()) == [(1, 4), (2, 1), (3, 3)]


def test_the_name_and_the_numbers_are_in_one_place_however_long_the_text(oldheads, tmp_path):
    numbers = {"hd": 1, "body": 5, "will": 5, "av": 12}
    foes = [numbers | {"name": "Imp"}, numbers | {"name": "Imp of the Very Long Name", "special": "word " * 50}]
    (tmp_path / "foes.json").write_text(json.dumps(foes), encoding="utf-8")
    rp.deck(oldheads, file=tmp_path / "foes.json", seed="x").write(path := tmp_path / "deck.pdf", PAGES)
    with pdfplumber.open(path) as document:
        assert all(page.search("Imp")[0]["bottom"] < 12 * MM for page in document.pages)
        first, second = (page.search("BODY")[0]["top"] for page in document.pages)
    assert first == pytest.approx(second, abs=0.5)
