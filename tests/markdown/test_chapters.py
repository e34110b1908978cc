"""A file as a chapter: its tables, pictures and orders, and what YAML adds to it."""

from fractions import Fraction

import pytest
from pypdf import PdfReader

import generator as rp

pytestmark = pytest.mark.usefixtures("plain_art")
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"/>'
FOUR = [("1", "a"), ("2", "b"), ("3", "c"), ("4", "d")]


@pytest.mark.parametrize(
    "typed",
    [
        "## Sky\n| d4 | X |\n|-|-|\n| 1 | a |\n| 2 | b |\n| 3 | c |\n| 4 | d |",
        "**Sky**\n| **1D4** | X |\n|-|-|\n| **1** | *a* |\n| **2** | b |\n| 3. | c |\n| 4 | d |",
        "## Sky\nRoll | X | Roll | X\n-|-|-|-\n1|a|3|c\n2|b|4|d",
        "## Sky\n|d4|X||d4|X|\n|-|-|-|-|-|\n|1|a||2|b|\n|3|c||4|d|",
        "## Sky\n|d4|X|||\n|-|-|-|-|\n|1|a|3|c|\n|2|b|4|d|",
        "## Sky (d4)\n|||||||\n|-|-|-|-|-|-|\n|1|a|3|c|4|d|\n|2|b|||||",
        "## d4 Sky\n|1|a|\n|-|-|\n|2|b|\n|3|c|\n|4|d|",
        "## Sky\n|1|a|3|c|\n|-|-|-|-|\n|2|b|4|d|",
        "## Sky\n|d4|1|2|3|4|\n|-|-|-|-|-|\n|X|a|b|c|d|",
        "## Sky (d4)\n|||||\n|-|-|-|-|\n|1|2|3|4|\n|a|b|c|d|",
        "## Sky\n<table><tr><th>d4<th>X<tr><td>1<td>a<tr><td>2<td>b<tr><td>3<td>c<tr><td>4<td>d</table>",
    ],
)
def test_a_die_table_is_rolled_and_printed(book_of, typed):
    book = book_of(typed)
    assert book.rolls("sky") == FOUR
    assert book.game.tables["sky"].die in ("d4", "1D4")
    assert set("abcd1234") <= set(book.words.replace(".", "").split())
    assert book.doubts == []


def test_odds_follow_the_die_and_results_may_repeat(book_of):
    book = book_of("## Mood\n|2d6|They|When|\n|-|-|-|\n|2 or less|Fight|now|\n|3–11|Talk||\n|12+|Fight|later|")
    assert rp.odds(book.game, "mood") == {"Fight": Fraction(2, 36), "Talk": Fraction(34, 36)}


def test_percentile_and_d66_tables(book_of):
    book = book_of("## A\n|d%|X|\n|-|-|\n|01–95|a|\n|96–00|b|\n\n## B\n|D66|X|\n|-|-|\n|11-16|a|\n|21-66|b|")
    assert rp.odds(book.game, "a")["b"] == Fraction(5, 100)
    assert rp.odds(book.game, "b")["a"] == Fraction(1, 6)


@pytest.mark.parametrize("second", ["4-6", "2-6", "many"])
def test_a_table_that_cannot_be_rolled_still_prints(book_of, second):
    book = book_of(f"## Sky\n|d6|X|\n|-|-|\n|1-2|a|\n|{second}|b|")
    assert book.doubts == [("one.md", 6, "table")]
    assert book.words.endswith(f"1-2 a {second} b")
    assert not book.game.tables


def test_a_table_of_levels_is_only_printed(book_of):
    book = book_of("|Level|XP|\n|-|-|\n|1|0|\n|2|10|\n|3|30|\n|4|60|")
    assert (book.game.tables, book.doubts) == ({}, [])


def test_columns_of_other_numbers_keep_their_places(book_of):
    assert book_of("|1|Rope|15|feet|\n|2|Pole|10|feet|").words == "T 1 Rope 15 feet 2 Pole 10 feet"


def test_tables_under_one_heading_get_names_of_their_own(book_of):
    table = "|d2|{}|\n|-|-|\n|1|a|\n|2|b|\n\n"
    book = book_of("## Folk\n" + table.format("Look") + table.format("Voice") + table.format("Voice"))
    assert list(book.game.tables) == ["folk", "folk_voice", "folk_t"]


def test_yaml_adds_to_a_table_and_rules_draw_from_it(book_of):
    yaml = "tables: {loot: {items: true}}\nprocedures: {p: {steps: {a: {give: Rope}, b: {set: {n: items}}}}}"
    book = book_of("## Loot\n|d2|Thing|Cost|\n|-|-|-|\n|1|Rope|1,200|\n|2|Net|5|", yaml)
    assert book.game.item("Rope").cells["cost"] == 1200


def test_values_panels_and_tables_are_placed_in_the_prose(book_of):
    yaml = """\
    panels:
      last: {text: End.}
      aside: {text: Aside.}
  two: {title: Two, panels: {far: {text: Far.}}}
values: {pace: 3 * 2}
tables: {gear: {file: gear.csv}}"""
    typed = "Go {{ values.pace * 2 }}.\n<!-- panel: aside -->\n<!-- panel: far -->\n<!-- table: gear -->\nOn."
    book = book_of(typed, yaml, **{"gear.csv": "Name,Cost\nRope,5"})
    assert book.words == "T Go 12. Aside. Far. Name Cost Rope 5 On. End. Two Far."


@pytest.mark.parametrize(
    ("used", "words"),
    [
        ("a: {use: odds}, z: {text: Last.}", "Odds Roll. Top Is 6 Win Mind Care. Done. Last."),
        ("a: {use: odds, when: false}, z: {text: Last.}", "Last."),
        ("a: {use: odds_2}, b: {use: odds}", "Top Is 6 Win Odds Roll."),
    ],
)
def test_use_brings_a_whole_section_unless_its_parts_are_named(book_of, used, words):
    typed = "## Odds\nRoll.\n\n|Top|Is|\n|-|-|\n|6|Win|\n\n> [!tip] Mind\n> Care.\n\nDone.\n\n## Next\nOther."
    book = book_of(typed, f"  two: {{title: Two, panels: {{{used}}}}}")
    assert book.words.partition("Two ")[2] == words


def test_a_misspelt_value_is_a_warning_at_its_line(book_of):
    book = book_of("A\nlong\ngo {{ values.pcae }}", "values: {pace: 6}")
    assert book.doubts == [("one.md", 4, "markup")]
    assert "did you mean 'pace'" in book.game.doubts[0].remedy
    assert book.words == "T A long go {{ values.pcae }}"


def test_an_order_for_no_panel_is_a_warning_at_its_line(book_of):
    book = book_of("## Odds\nEven.\n\n<!-- panel: ods -->\n\nOn.")
    assert book.doubts == [("one.md", 5, "link")]
    assert book.words == "T Odds Even. On."


def test_orders_for_the_page(book_of):
    book = book_of("a\n<!-- columns: 2 -->\nb\n<!-- columns: 1 -->\n<!-- page -->\nc\n\n> d\n\n<aside>e</aside>\n\nf")
    keys = [(each.text.source, each.wide, each.new_page, each.style) for each in book.panels.values()]
    assert keys[:3] == [("a", True, False, None), ("b", False, False, None), ("c", True, True, None)]
    assert [style for *_, style in keys[3:]] == ["aloud", "sidebar", None]
    assert book.game.spec.chapters["one"].columns == 2


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ('![A dog](art/a%20dog.svg "Rex")', {"beside": None, "width": None}),
        ("![A dog](/site/art/a dog.svg#left)\n\nb", {"beside": "left"}),
        ("![A dog](<art/a dog.svg#page>)", {"full_page": True}),
        ('![A dog](a%20dog.svg){: .float-right width="40%" }\nb', {"beside": "right", "width": 40}),
        ('<img\n  src="art/a dog.svg" alt="A dog" align="left" width=350>\nb', {"beside": "left", "width": 50}),
        ("![[a dog.svg|A dog|right]]\nb", {"beside": "right"}),
        ('{{< figure src="/art/a dog.svg" alt="A dog" caption="Rex" >}}', {}),
    ],
)
def test_pictures(book_of, typed, keys):
    book = book_of(typed, **{"art/a dog.svg": SVG})
    (panel,) = [each for each in book.panels.values() if each.KIND == "picture"]
    assert {key: getattr(panel, key) for key in keys} == keys
    assert 'a%20dog.svg" alt="A dog"' in book.html
    assert ("Rex" in book.words) == ("Rex" in typed)


def test_house_rules_merge_with_a_file_or_replace_it(folder_of, book_in):
    base = {
        "base/game.yaml": "format: 1\nchapters: {one: {file: one.md}}",
        "base/one.md": "# T\n## Rest\nAn hour.\n## Sky\n|d2|X|\n|-|-|\n|1|a|\n|2|b|",
        "own.md": "# U\n## Sky\n|d3|X|\n|-|-|\n|1-3|c|",
    }
    changed = book_in(folder_of("extends: base\nchapters: {one: {panels: {rest: {text: A day.}}}}", "a", **base))
    assert changed.words == "T Rest A day. Sky d2 X 1 a 2 b"
    replaced = book_in(folder_of("extends: base\nchapters: {one: {file: own.md}}", "b", **base))
    assert replaced.words == "U Sky d3 X 1-3 c"
    assert replaced.rolls("sky") == [("1–3", "c")]


def test_a_panels_text_gets_the_same_headings_and_tables(folder_of, book_in):
    folder = folder_of("""
        values: {miles: 6}
        chapters:
          rules:
            title: Rules
            panels:
              all:
                text: |
                  ## Sky
                  | d2 | X |
                  |---|---|
                  | 1 | a |
                  | 2 | b |

                  ## Travel
                  {{ values.miles }} miles; mind [the sky](#sky) and [the bog](#bog).
              more: {text: "[All](#all) of [it](#nothing)."}
    """)
    book = book_in(folder)
    assert book.rolls("sky") == FOUR[:2]
    assert book.words == "Rules Sky d2 X 1 a 2 b Travel 6 miles; mind the sky and the bog. All of it."
    assert book.references == [("sky", "the sky"), ("all", "All")]
    assert sorted(book.doubts) == [("game.yaml", 16, "link"), ("game.yaml", 17, "link")]


def test_a_book_can_do_without_its_index(folder_of):
    folder = folder_of("look: {index: false}\nchapters: {one: {file: one.md}}", **{"one.md": "# Fen\n## Mud\nSink."})
    html = rp.zine(folder).html()
    assert "Sink." in html and "the-index" not in html


def test_headings_reach_the_contents_bookmarks_and_index_and_a_broken_link_stops_nothing(folder_of, cli):
    text = "# Fen\nSee [below](#deep-mud) and [this](gone.md).\n<!-- page -->\n## Mud\n### Deep mud\nSink."
    folder = folder_of("look: {spots: false}\nchapters: {one: {file: one.md}}", **{"one.md": text})
    assert "one.md:2: this link is broken" in cli("zine", folder, "--layout", "pages", "-o", "zine.pdf").stderr
    reader = PdfReader("zine.pdf")
    contents, first, second = (" ".join(page.extract_text().split()) for page in reader.pages[1:4])
    assert "Mud 4" in contents
    assert "below (p. 4)" in first
    assert "Deep mud 4" in second
    fen = [getattr(each, "title", "") for each in reader.outline].index("Fen")
    mud, (deep,) = reader.outline[fen + 1]
    assert (mud.title, deep.title) == ("Mud", "Deep mud")
