import pytest
from pypdf import PdfReader

import generator as rp
from tests.inn import FOLDER, INN, saved, tables, written
from tests.paper import squeezed, texts

pytestmark = pytest.mark.usefixtures("plain_art")
PAGES = rp.Printer(layout="pages")


def outline(path):
    reader = PdfReader(path)

    def entries(items):
        for item in items:
            yield from (
                entries(item) if isinstance(item, list) else [(item.title, reader.get_destination_page_number(item))]
            )

    return list(entries(reader.outline))


@pytest.mark.parametrize(
    ("count", "size", "expected"),
    [(25, 6, [5] * 5), (13, 6, [5, 4, 4]), (7, 6, [4, 3]), (12, 6, [6, 6]), (2, 6, [2]), (3, 1, [1, 1, 1])],
)
def test_tables_are_evened_out(count, size, expected):
    records = rp.pack(INN, count=count, table_size=size, seed=1).records
    assert [len(party) for party in tables(records).values()] == expected
    assert [each["number"] for each in records] == list(range(1, count + 1))


def test_a_range_of_levels_is_dealt_round():
    records = rp.pack(INN, level="2-4", seed=1).records
    assert [each["level"] for each in records] == [2, 3, 4, 2, 3, 4]
    assert all(each["level"] <= each["hp"] <= 6 * each["level"] for each in records)


def test_one_seed_gives_one_pack():
    assert rp.pack(INN, seed=7).json() == rp.pack(INN, seed="7").json() != rp.pack(INN, seed=8).json()


@pytest.mark.parametrize(
    ("asked", "setting"),
    [
        ({"count": 0}, "count"),
        ({"count": 5001}, "count"),
        ({"level": "4-2"}, "level"),
        ({"level": 5}, "level"),
        ({"table_size": 0}, "table_size"),
        ({"reroll": 1}, "reroll"),
        ({"only": 7}, "only"),
        ({"count": 3, "roster": "r.csv"}, "count"),
        ({"file": "p.yaml", "level": 2}, "level"),
        ({"file": "p.yaml", "reroll": 1, "table_size": 2}, "table_size"),
    ],
)
def test_a_faulty_setting_is_named(asked, setting):
    with pytest.raises(rp.UserError) as caught:
        rp.pack(INN, **asked)
    assert caught.value.setting == setting


def test_each_table_starts_on_fresh_paper_and_every_sheet_says_where_it_belongs(tmp_path):
    job = rp.pack(INN, count=4, table_size=2, seed="plum", title="FenCon")
    job.write(tmp_path / "home.pdf")
    marks = outline(tmp_path / "home.pdf")
    # A referee's page and two sheets fill a page and a half, so the second table waits for the third.
    assert [(title[:7], page) for title, page in marks if title.startswith("Table")] == [("Table 1", 0), ("Table 2", 2)]
    job.write(tmp_path / "pages.pdf", PAGES)
    pages = list(map(squeezed, texts(tmp_path / "pages.pdf")))
    for each, at, referee in zip(job.records, (1, 2, 4, 5), (0, 0, 3, 3), strict=True):
        for words in (each["name"], "FenCon", f"Table {each['table']}", f"no. {each['number']}", "seed plum"):
            assert squeezed(words) in pages[at]
        assert squeezed(each["name"]) in pages[referee]
        assert f"{each['number']}. {each['name']}" in dict(marks)


def test_only_prints_those_sheets_to_a_pdf_of_their_own(cli, tmp_path):
    job = rp.pack(INN, count=9, table_size=3, seed=1)
    before = saved(job, "con.yaml").read_bytes()
    cli("pack", FOLDER, "--from", "con.yaml", "--only", "2,7-8", "--layout", "pages")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["con-only-2,7-8.pdf", "con.yaml"]
    assert (tmp_path / "con.yaml").read_bytes() == before
    for page, number in zip(texts("con-only-2,7-8.pdf"), (2, 7, 8), strict=True):
        assert squeezed(job.records[number - 1]["name"]) in squeezed(page)


def test_each_choice_of_sheets_has_a_name_of_its_own(tmp_path):
    save = saved(rp.pack(INN, count=40, table_size=4, seed=1), tmp_path / "con.yaml")
    odd = ",".join(map(str, range(1, 38, 2)))
    choices = ("18,7,12-17", "7-18", odd, f"{odd},40")
    names = [rp.pack(INN, file=save, only=only).default_path().name for only in choices]
    assert names[:2] == ["con-only-7,12-18.pdf", "con-only-7-18.pdf"]
    assert names[2] != names[3] and len(names[3]) < 60


def test_a_pack_without_players_has_no_seating_list_even_after_a_reroll(tmp_path):
    job = rp.pack(INN, file=saved(rp.pack(INN, count=2, seed=1), tmp_path / "p.yaml"), reroll=1)
    assert job.write(printer=PAGES)[0].pages == 3


def test_awkward_names_stay_text_on_the_page_and_in_bookmarks_files_and_the_save(cli, tmp_path):
    names = ["007", "no", "null", "=1+1", "../x", "3d6 × 10 — ½ <b> & {{x}} *Wight*", "1:6", "1/2", "~", "True"]
    rows = [f'"{name}","{name}",01' for name in names]
    written("r.csv", "\n".join(["Player,Character,Table", *rows, '"Two\nlines",,01']))
    cli("pack", FOLDER, "--roster", "r.csv", "--seed", "../x", "--title", "1.5", "--layout", "pages")
    assert sorted(path.name for path in (tmp_path / "output").iterdir()) == ["inn-pack-x.pdf", "inn-pack-x.yaml"]
    again = rp.pack(INN, file="output/inn-pack-x.yaml")
    assert (again.seed, again.title) == ("../x", "1.5")
    assert [(each["player"], each["name"], each["table"]) for each in again.records[:-1]] == [
        (n, n, "01") for n in names
    ]
    assert again.records[-1]["player"] == "Two lines"
    marks, pages = dict(outline("output/inn-pack-x.pdf")), texts("output/inn-pack-x.pdf")
    for number, name in enumerate(names, 1):
        assert squeezed(f"Player: {name}") in squeezed(pages[marks[f"{number}. {name} ({name})"]])
        assert squeezed(name) in squeezed(pages[0])  # who sits where


def test_large_print_gets_a_whole_piece_of_paper_and_accents_sort_with_their_letters(tmp_path):
    roster = written(tmp_path / "r.csv", "Player,Access needs\nZed,\nØrn,large print\nÁda,\n")
    path = rp.pack(INN, roster=roster, seed=1).write(tmp_path / "p.pdf")[0].path
    seating, _, large, _ = texts(path)
    assert sorted(["Zed", "Ørn", "Áda"], key=seating.index) == ["Áda", "Ørn", "Zed"]
    assert ["Ørn" in large, "Áda" in large, "Zed" in large] == [True, False, False]


def test_a_letter_that_no_font_has_names_the_player_and_the_line(tmp_path):
    roster = written(tmp_path / "r.csv", "Player\nAnn\nBo \U0010fffd\U0010fffc\n")
    with pytest.raises(rp.UserError) as caught:
        rp.pack(INN, roster=roster, seed=1).write(tmp_path / "p.pdf")
    [problem] = caught.value.problems
    assert (problem.place.line, "player Bo" in problem.cause) == (3, True)
