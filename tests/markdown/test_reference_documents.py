"""The shapes in which a game's reference document keeps its tables and lists."""

import re

import pytest

import generator as rp
from generator.products.new import plan

pytestmark = pytest.mark.usefixtures("plain_art")


def test_a_numbered_list_under_its_die_is_rolled(book_of):
    entries = "1. Crows\n1. Frost\n1. Smoke\n1. Tracks\n"
    book = book_of(f"## Omens\nRoll 1d4:\n\n{entries}\n## Steps\n{entries}\n## Fights (d20)\n{entries}")
    assert list(book.game.tables) == ["omens"]
    assert book.rolls("omens") == [("1", "Crows"), ("2", "Frost"), ("3", "Smoke"), ("4", "Tracks")]
    assert book.doubts == []


def test_the_bold_words_that_open_an_entry_are_its_name(book_of):
    game = book_of("## Spells (d3)\n1. **Glue**: It sticks.\n2. **Wire:** It holds.\n3. **Echo** - It repeats.").game
    spells = [(row.name, game.scope().column(row, "details")) for row in game.tables["spells"].rows]
    assert spells == [("Glue", "It sticks."), ("Wire", "It holds."), ("Echo", "It repeats.")]


def test_a_plain_tables_names_are_its_first_words(book_of):
    typed = "## Trades\n| HP | Pips | Trade |\n|-|-|-|\n| 1 | 1 | Cook |\n| 1 | 2 | Scout |"
    game = book_of(typed, "tables: {trades: {items: true}}").game
    trades = [(row.name, game.scope().column(row, "pips")) for row in game.tables["trades"].rows]
    assert trades == [("Cook", 1), ("Scout", 2)]


def test_a_long_list_of_short_entries_is_set_in_columns(book_of):
    numbered = "".join(f"{number}. Charm{number}\n" for number in range(1, 101))
    book = book_of(f"## Charms (d100)\n{numbered}\n## Herbs\n" + "- Rue\n" * 20)
    assert book.rolls("charms")[99] == ("100", "Charm100")
    assert book.html.count("<tr") < 40
    assert len(set(re.findall(r"Charm\d+", book.words))) == 100
    assert book.panels["herbs"].across == 2


def test_rolls_along_the_top_below_empty_headings(book_of):
    book = book_of("## Moods\n| | | |\n|-|-|-|\n| 2-5 | 6-8 | 9-12 |\n| Sour | Wary | Kind |")
    assert book.rolls("moods") == [("2–5", "Sour"), ("6–8", "Wary"), ("9–12", "Kind")]
    assert "headless" not in book.html


def test_a_price_list_is_the_games_when_the_yaml_names_it(book_of):
    typed = "## Gear\n| | |\n|-|-|\n| **Camp** | |\n| Rope | 5 |\n| Tent | 1,200 |"
    assert not book_of(typed).game.tables
    game = book_of(typed, "tables: {gear: {items: true}}").game
    prices = [(row.name, game.scope().column(row, "details")) for row in game.tables["gear"].rows]
    assert prices == [("Rope", 5), ("Tent", 1200)]


def test_columns_keep_their_alignment(book_of):
    book = book_of("| Item | Size | Cost |\n|:-|:-:|-:|\n| Rope | Long | 5 |")
    aligned = re.findall(r'text-align:(\w+)">(\w+)', book.html)
    assert aligned == [("center", "Size"), ("right", "Cost"), ("center", "Long"), ("right", "5")]


def test_a_sites_own_navigation_is_left_out(book_of):
    contents = '<details markdown="block">\n<summary id="index">Index</summary>\n1. TOC\n{:toc}\n</details>\n'
    book = book_of(f"{contents}\n## Saves\nRoll low, and see [the list](#index).\n\n[Back to top](#index)")
    assert book.words == "T Saves Roll low, and see the list."
    assert book.doubts == []


def test_front_matter_that_is_not_printed_is_named_once(tmp_path):
    for name in ("eel", "hag"):
        (tmp_path / f"{name}.md").write_text("---\nlayout: page\nhp: 4\nlair: fen\n---\nIn the {{ page.lair }}.")
    (told,) = [each for each in plan(tmp_path, None, tmp_path, ()).problems if each.severity == "doubt"]
    assert told.cause.endswith(": hp")
    rp.new(tmp_path, file=tmp_path)
    assert not rp.load_game(tmp_path).doubts


def test_typed_dashes_and_raised_letters(book_of):
    book = book_of("Wait -- then go---fast, on the 2^nd^ day, with `a -- b` and --force.")
    assert book.words == "T Wait – then go—fast, on the 2nd day, with a -- b and --force."
    assert "<sup>nd</sup>" in book.html


def test_a_page_and_the_folder_that_it_introduces_are_one_chapter(tmp_path, book_in):
    (tmp_path / "foes").mkdir()
    (tmp_path / "foes.md").write_text("# Foes\nAll that bites.")
    for name in ("Asp", "Eel", "Hag", "Rat"):
        (tmp_path / "foes" / f"{name}.md").write_text(f"# {name}\n4 HP")
    rp.new(tmp_path, file=tmp_path)
    assert book_in(tmp_path).words == "Foes All that bites. Asp 4 HP Eel 4 HP Hag 4 HP Rat 4 HP"
