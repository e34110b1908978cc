import json

import openpyxl
import pytest
from PIL import Image
from pypdf import PdfReader

import generator as rp
from tests.inn import GAMES, INN, edit, saved, written
from tests.paper import squeezed, texts

OLD = (
    "Newt: HD 1; AC 7[12]; Atk 1 bite (1d4)\nThe fen is wide.\nHag: HD 6; AC 2[17]; Atk 2 claws (1d6); Special: Lies.\n"
)


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def dealt(name, text, game=INN, **asked):
    return rp.deck(game, seed=1, file=written(name, text), **asked)


def columns(job, *names):
    return [tuple(each.get(name) for name in names) for each in job.records]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("own.csv", "Name,HD,Guard,Special\nNewt,1,12,\nHag,6,17,Lies.\n"),
        (
            "own.json",
            '[{"name": "Newt", "hd": 1, "guard": 12}, {"name": "Hag", "hd": 6, "guard": 17, "special": "Lies."}]',
        ),
        ("own.yaml", "Newt: {hd: 1, guard: 12}\nHag: {hd: 6, guard: 17, special: Lies.}\n"),
        ("old.txt", OLD),
        ("old.csv", "Monster;Hit Dice;Armour Class;Damage;Special\nNewt;1;7;1d4;\nHag;6;2;1d6;Lies.\n"),
        ("both.yaml", "- {name: Newt, hd: 1, guard: 12}\n- {name: Hag, hd: 6, ac: 2, special: Lies.}\n"),
    ],
)
def test_every_format_gives_every_foe_in_order(name, text):
    expected = [("Newt", 1, 4, 12, ""), ("Hag", 6, 24, 17, "Lies.")]
    assert columns(dealt(name, text), "name", "hd", "hp", "guard", "special") == expected


def test_a_workbook_is_read():
    book = openpyxl.Workbook()
    for row in (["Fen beasts"], [], ["Name", "HD", "AC"], ["Newt", 1.0, 7]):
        book.active.append(row)
    book.save("fen.xlsx")
    assert columns(rp.deck(INN, file="fen.xlsx"), "name", "hd", "guard") == [("Newt", 1, 12)]


def test_foes_in_the_games_own_fields_are_printed_as_they_are(oldheads):
    text = "name,hd,hp,body,will,av,dv,mv,attack,special,Lair\nBog Knight,4,1,19,2,7,5,33,Eel 1d8,Never sinks,Weir\n"
    job = dealt("own.csv", text, oldheads)
    assert columns(job, "hd", "hp", "body", "will", "av", "dv", "mv") == [(4, 1, 19, 2, 7, 5, 33)]
    job.write("own.pdf")
    page = squeezed(texts("own.pdf")[0])
    assert all(squeezed(words) in page for words in ("Bog Knight", "Eel 1d8", "Never sinks", "Lair: Weir"))


def test_an_old_book_that_lists_all_that_the_game_needs_is_still_converted():
    odnd, header = rp.load_game("odnd"), "Name,HD,hp,AC,Morale"
    [orc] = dealt("f.csv", f"{header},Attacks,Damage\nOrc,1+1,5,6,8,2 spears,1d6\n", odnd).records
    assert (orc["hd"], orc["bonus"], orc["hp"], orc["ac"], orc["blows"][0]["times"]) == (1, 1, 5, 6, 2)
    assert columns(dealt("f.csv", f"{header}\nOrc,1,5,13,8\n", odnd, ascending_ac=True), "ac") == [(6,)]
    assert columns(dealt("f.csv", f"{header}\nOrc,1,5,0,8\n", odnd), "ac") == [(0,)]


def test_a_value_that_fits_no_field_is_kept_as_text():
    job = dealt("own.json", '[{"name": "Newt", "hd": 1, "guard": 9, "level": 2, "loot": ["pearl", "key"]}]')
    assert job.records[0]["notes"].lower() == "level: 2. loot: pearl, key."


@pytest.mark.parametrize("name", GAMES)
def test_a_decks_own_json_gives_the_same_cards(name):
    game = rp.load_game(name)
    first = rp.deck(game, seed=1, count=24)
    assert dealt("deck.json", first.json(), game).records == first.records


def test_a_file_is_drawn_from_with_a_count_or_by_name_or_by_wish():
    five = [each["name"] for each in dealt("old.txt", OLD, count=5).records]
    assert sorted(five[:2]) == sorted(five[2:4]) == ["Hag", "Newt"]
    assert columns(dealt("old.txt", OLD, foes="hag x2"), "name", "copy") == [("Hag", 1), ("Hag", 2)]
    assert columns(dealt("old.txt", OLD, level=1), "name") == [("Newt",)]


def test_all_bad_entries_are_listed_and_skip_bad_prints_the_rest():
    text = "name,hd,guard\nNewt,many,9\nHag,6,17\nEel,1,wet\n"
    with pytest.raises(rp.UserError, match=r"f.csv:2: Newt: 'many'.*\nf.csv:4: Eel: 'wet'.*\n.*--skip-bad"):
        dealt("f.csv", text)
    job = dealt("f.csv", text, skip_bad=True)
    assert columns(job, "name") == [("Hag",)]
    assert sum(notice.startswith("skipped f.csv:") for notice in job.notices) == 2


def test_an_empty_cell_is_never_filled_in_silence():
    job = dealt("f.csv", "name,hd,guard\n,1,9\nHag,,17\n", skip_bad=True)
    assert job.notices[-2:] == [
        "f.csv:3: Hag has no hd, so the game fills it in",
        "skipped f.csv:2: there is no name; add it",
    ]


def test_a_bare_ac_above_ten_asks_for_the_flag():
    job = dealt("f.txt", "Newt: HD 1; AC 14; Atk 1 bite (1d4)")
    assert columns(job, "guard") == [(14,)]
    assert any("--ascending-ac" in notice for notice in job.notices)
    assert columns(dealt("f.txt", "Newt: HD 1; AC 14; Atk 1 bite (1d4)", ascending_ac=True), "guard") == [(14,)]


def test_a_picture_is_found_from_the_file_and_then_from_the_save(tmp_path):
    (tmp_path / "shelf").mkdir()
    Image.new("RGB", (40, 40), "green").save("shelf/newt.png")
    dealt("shelf/f.csv", "name,hd,ac,image\nNewt,1,7,newt.png\n").write("out/d.pdf")
    assert "image: ../shelf/newt.png" in (tmp_path / "out/d.yaml").read_text()
    rp.deck(INN, file="out/d.yaml").write("again.pdf", rp.Printer(layout="pages"))
    assert [each.image.size for each in PdfReader("again.pdf").pages[0].images] == [(40, 40)]
    with pytest.raises(rp.UserError, match=r"f.csv:2: Newt: there is no picture 'nwet.png'"):
        dealt("shelf/f.csv", "name,hd,ac,image\nNewt,1,7,nwet.png\n")


def test_a_saved_deck_prints_as_edited_and_can_be_dealt_from():
    path = edit(saved(rp.deck(INN, seed="a", foes=["Bear", "Rat x2"], size="tarot"), "d.yaml"), name="007", hd=7)
    job = rp.deck(INN, file=path)
    assert (job.seed, columns(job, "name", "hd", "threat")[0]) == ("a", ("007", 7, 5))
    assert "007's threat is 5, but the rules now give 7" in job.notices[0]
    assert json.loads(rp.deck(INN, file=path, only="2-3").json())["foes"] == job.records[1:]
    assert columns(rp.deck(INN, file=path, foes="007 x2"), "number", "hd") == [(1, 7), (2, 7)]
    job.write("d.pdf", rp.Printer(layout="pages"))
    assert PdfReader("d.pdf").pages[0].mediabox.height == pytest.approx(4.75 * 72, abs=3)


def book(path, *names):
    return written(path, "".join(f"{name}: AC 7, HD {hd}, #AT 1 bite, D 1d6\n\n" for name, hd in names))


def test_several_files_and_the_games_own_foes_make_one_deck(oldheads, tmp_path):
    files = [book(tmp_path / "a.txt", ("Bear, Black", 4), ("Wolf", 2)), book(tmp_path / "b.txt", ("Ghoul", 2))]

    def names(**asked):
        return [foe["name"] for foe in rp.deck(oldheads, file=files, **asked).records]

    assert names() == ["Bear, Black", "Wolf", "Ghoul"]
    assert names(foes="Beastling x2") == ["Bear, Black", "Wolf", "Ghoul", "Beastling", "Beastling"]
    assert names(foes="2 wolves, Bear, Black, Beastling") == ["Wolf", "Wolf", "Bear, Black", "Beastling"]
    assert names(foes="black bear") == ["Bear, Black"]


def test_every_misspelt_foe_is_reported_at_once(oldheads):
    with pytest.raises(rp.UserError) as caught:
        rp.deck(oldheads, foes=["Beastlnig x2, Beastman", "Beasthluk"])
    assert [each.remedy for each in caught.value.problems] == ["did you mean 'Beastling'?", "did you mean 'Beasthulk'?"]


def test_a_filter_names_the_foes_that_it_leaves_out_and_repeats_are_told(oldheads, tmp_path):
    file = book(tmp_path / "a.txt", ("Wolf", 2), ("Ghoul", 2), ("Zombie Ox", 3), ("Giant Rat", 1))
    job = rp.deck(oldheads, file=file, kinds="Undead")
    assert [foe["name"] for foe in job.records] == ["Ghoul", "Zombie Ox"]
    assert [each.cause.split(": ")[1] for each in job.problems if each.kind == "left out"] == ["Wolf and Giant Rat"]
    assert "repeated" in [each.kind for each in rp.deck(oldheads, file=file, count=9).problems]
    with pytest.raises(rp.UserError, match="did you mean 'undead'"):
        rp.deck(oldheads, kinds="undaed")


@pytest.mark.parametrize("game", rp.games())
def test_a_deck_of_two_kinds(game):
    assert {foe["kind"] for foe in rp.deck(game, count=8, seed=1, kinds="undead, beasts").records} == {
        "undead",
        "beast",
    }


def test_a_new_roll_replaces_one_card_as_the_deck_was_asked_for(oldheads, tmp_path):
    first = rp.deck(oldheads, count=4, seed=1, where="hd <= 2")
    path, seen = saved(first, tmp_path / "d.yaml"), [first.records[1]["name"]]
    for _ in range(3):
        again = rp.deck(oldheads, file=path, reroll=[2])
        again.update_save()
        new = rp.deck(oldheads, file=path).records
        assert [new[0], *new[2:]] == [first.records[0], *first.records[2:]]
        assert (new[1]["number"], new[1]["hd"] <= 2) == (2, True)
        assert new[1]["name"] not in (seen[-1], new[0]["name"], new[2]["name"], new[3]["name"])
        seen.append(new[1]["name"])
    assert (tmp_path / "d.earlier-3.yaml").exists()


def test_a_new_roll_can_come_from_a_book(oldheads, tmp_path):
    path = saved(rp.deck(oldheads, foes="Beastling x2"), tmp_path / "d.yaml")
    again = rp.deck(oldheads, file=[path, book(tmp_path / "a.txt", ("Ghoul", 2))], reroll=1)
    assert [foe["name"] for foe in again.records] == ["Ghoul", "Beastling"]
