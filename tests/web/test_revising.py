"""What a form does to the document on screen."""

import io
import zipfile

EVENING = ("list.csv", "Player,Table\nAnn,1\nBob,2\n")
MORNING = ("list.csv", "Player,Table\nAnn,1\nBob,2\nCy,2\n")


def gold(page, key="characters"):
    return {each.get("player", each["number"]): each["gold"] for each in page.save[key]}


def text_of(pdf):
    return " ".join(page.extract_text() for page in pdf.pages)


def test_the_released_tick_keeps_characters_and_seats_newcomers(visitor):
    first = visitor.make("pack", roster=EVENING)
    second = visitor.make("pack", roster=MORNING, level="3", **{"keep.tiny.pack": first.id})
    assert gold(first).items() < gold(second).items()
    assert [each["level"] for each in second.save["characters"]] == [1, 1, 1]


def test_the_released_name_for_a_kept_save_gives_it_as_it_now_is(visitor):
    save = ("pack.yaml", visitor.make("pack", count="1").file(".yaml").decode())
    rolled = visitor.reroll(visitor.make("pack", saved=save), 1)
    page = visitor.make("pack", paper="letter", **{"saved.from": rolled.id})
    assert page.save["characters"] == rolled.save["characters"]


def test_an_opened_save_outlasts_a_mistake(visitor):
    deck = visitor.make("deck", cards="1")
    failed = visitor.make("pack", open=("foes.yaml", deck.file(".yaml").decode()), margin="wide")
    assert f'name="open.from" value="{failed.id}" checked' in failed.html
    assert visitor.make("deck", **{"open.from": failed.id}).save["foes"] == deck.save["foes"]


def test_a_change_that_loses_a_new_roll_is_a_doubt(visitor):
    rolled = visitor.reroll(visitor.make("pack", count="1"), 1)
    page = visitor.update(rolled, "pack", count="1", level="2")
    assert page.save["characters"][0]["level"] == 2
    assert page.doubts[0].startswith("“Level” cannot change what is rolled already")
    anew = visitor.update(page, "pack", count="1", level="2", anew="on")
    assert anew.save["seed"] != page.save["seed"] == rolled.save["seed"]


def test_a_new_file_says_what_it_sets_aside(visitor):
    first = visitor.make("deck", cards="2", party_level="1")
    page = visitor.update(first, "deck", cards="2", party_level="1", bestiary=("foes.csv", "name,hd\nOgre,4\n"))
    assert [foe["name"] for foe in page.save["foes"]] == ["Ogre"]
    assert "foes.csv takes the place of “How many” and “Party's level”" in page.text


def test_a_document_lost_to_a_restart_is_a_doubt_and_no_refusal(visitor):
    page = visitor.make("deck", cards="1", **{"on": "gone", "on.save": "tiny.deck"})
    assert "no longer had the pages" in page.doubts[0]


def test_a_doubt_about_the_list_outlasts_a_new_roll(visitor):
    first = visitor.make("pack", roster=("list.csv", "Player,Calling\nAnn,Astronaut\n"))
    assert "Astronaut" in first.doubts[0]
    assert visitor.reroll(first, 1).doubts == first.doubts


def test_an_events_changes_are_those_since_it_was_downloaded(visitor):
    evening = visitor.make("event", signups=EVENING, spares="0")
    with zipfile.ZipFile(io.BytesIO(evening.file("event.zip"))) as archive:
        assert {"event/event.yaml", "event/tables/table-02.pdf"} < set(archive.namelist())
    morning = visitor.update(evening, "event", signups=MORNING, spares="0")
    assert gold(evening, "seats").items() < gold(morning, "seats").items()
    rolled = visitor.reroll(morning, "Ann")
    changes = text_of(rolled.pdf("changes.pdf"))
    assert "Cy" in changes
    assert "Ann" in changes
    assert gold(rolled, "seats")["Bob"] == gold(evening, "seats")["Bob"]


def test_only_an_events_characters_can_be_rolled_again(visitor):
    page = visitor.make("event", signups=("list.csv", "Player\nAnn\n"), spares="0", extras="deck")
    has_button = {
        name: 'id="reroll-1"' in visitor.get(f"{page.url}?file={url.rpartition('/')[2]}").html
        for name, url in page.links.items()
    }
    assert has_button["tables/table-01.pdf"]
    assert not has_button["extras/table-01-deck.pdf"]


def test_a_bestiarys_column_is_read_another_way(visitor):
    foes = ("foes.csv", "name,hd,Pelt\nOgre,4,7\n")
    first = visitor.make("deck", bestiary=foes)
    assert 'name="columns.Pelt"' in first.html
    page = visitor.update(first, "deck", **{"bestiary.from": f"{first.id}/0", "columns.Pelt": "fur"})
    assert [first.save["foes"][0]["fur"], page.save["foes"][0]["fur"]] == [0, 7]


def test_cards_can_be_had_as_pictures(visitor):
    page = visitor.make("deck", cards="1", card_layout="png", seed="s")
    with zipfile.ZipFile(io.BytesIO(page.file("tiny-deck-s.zip"))) as archive:
        assert any(name.endswith("-front.png") for name in archive.namelist())
    assert visitor.client.get(f"{page.url}/files/0/1-small.png").data.startswith(b"\x89PNG")
