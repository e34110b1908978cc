import json
import re
from collections import Counter

import pytest
import yaml

import generator as rp
from generator.errors import UserError
from generator.sites import judge
from tests import inn
from tests.paper import faults, squeezed, texts, unfitted
from tests.scale import sized
from tests.sites.printed_census import lost_words

pytestmark = pytest.mark.usefixtures("plain_art")
ROOM_FIGHTS = judge._MOST_FIGHTS
FEN = {"seed": "fen", "rooms": 7, "count": sized(4, 2)}
GAMES = ["oldheads", "boons", "odnd"]
PRINTED = [(game, paper) for game in GAMES for paper in ("a4", "letter")]


def data(job):
    return json.loads(job.json())


@pytest.fixture(scope="module", autouse=True)
def _rough_odds():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(judge, "_MOST_FIGHTS", sized(ROOM_FIGHTS, 30))
        yield


@pytest.fixture(scope="module")
def saved(tmp_path_factory, oldheads):
    folder = tmp_path_factory.mktemp("adventure")
    rp.adventure(oldheads, **FEN).write(folder / "fen.pdf")
    return folder / "fen.yaml"


@pytest.fixture
def edited(saved, tmp_path):
    def edit(change):
        save = inn.parsed(saved)
        change(save)
        text = yaml.dump(save, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)
        return inn.written(tmp_path / "mine.yaml", text)

    return edit


@pytest.mark.parametrize(("game", "paper"), PRINTED)
@pytest.mark.sampled(1)
def test_the_largest_site_fits_one_piece_of_paper_and_loses_no_word(game, paper, tmp_path):
    job = rp.adventure(game, seed=paper, rooms=12, level=3)
    job._save.records.clear()  # the cards are the deck's business
    job.write(tmp_path / "a.pdf", rp.Printer(paper))
    assert lost_words(job, tmp_path / "a.pdf") == []
    front, back = map(squeezed, texts(tmp_path / "a.pdf"))
    assert all(squeezed(room["name"]) in front for room in data(job)["rooms"])
    assert squeezed(job.game.spec.fight.leaves_out) in back
    assert "ourownaddition" in back
    assert not faults(tmp_path / "a.pdf", edge=6.35, smallest=6)
    assert not job.problems


def test_a_lone_creature_has_one_track_though_its_sort_comes_in_bands(edited, oldheads, tmp_path):
    def leave_one_wolf(save):
        for room in save["rooms"]:
            room.pop("foes", None)
        save["rooms"][1]["foes"] = ["Grey Wolf"]

    rp.adventure(oldheads, file=edited(leave_one_wolf)).write(tmp_path / "a.pdf", rp.Printer(layout="pages"))
    rp.deck(oldheads, foes=["Grey Wolf"]).write(tmp_path / "deck.pdf", rp.Printer(layout="pages"))
    [lone], [band] = (texts(tmp_path / name) for name in ("a-cards.pdf", "deck.pdf"))
    tracks = re.compile(r"HP\d+1234")
    assert tracks.search(squeezed(band).upper())
    assert not tracks.search(squeezed(lone).upper())


def test_the_cards_are_exactly_the_foes_and_the_players_get_no_secrets(saved, oldheads):
    whole = data(rp.adventure(oldheads, file=saved))
    wanted = Counter()
    for room in whole["rooms"]:
        wanted.update({foe["name"]: foe["count"] for foe in room["foes"]})
        assert all(room["number"] in whole["rooms"][other - 1]["exits"] for other in room["exits"])
    assert Counter(foe["name"] for foe in whole["foes"]) == wanted
    cards = squeezed("".join(texts(saved.with_name("fen-cards.pdf"))))
    assert all(cards.count(squeezed(name)) >= count for name, count in wanted.items())
    [players] = texts(saved.with_name("fen-players.pdf"))
    assert not re.search("secret|trap|locked|treasure|key", players)


def test_a_save_gives_the_same_adventure(saved, oldheads):
    again = rp.adventure(oldheads, file=saved)
    assert data(again) == data(rp.adventure(oldheads, **FEN))
    assert not again.problems


def test_the_odds_are_those_of_fight(oldheads, tmp_path, monkeypatch, fewer_fights):
    monkeypatch.setattr(judge, "_MOST_FIGHTS", ROOM_FIGHTS)
    inn.saved(rp.pack(oldheads, count=3, seed="few"), tmp_path / "party.yaml")
    rooms = data(rp.adventure(oldheads, party=tmp_path / "party.yaml", seed="fen", rooms=6))["rooms"]
    for room in rooms:
        if room["role"] in ("lair", "peril"):
            orders = [f"{foe['name']} x{foe['count']}" for foe in room["foes"]]
            odds = data(rp.fight(oldheads, party=tmp_path / "party.yaml", foes=orders, seed=1))
            assert room["fight"]["win"] == pytest.approx(odds["win"], abs=0.07)
            assert room["fight"]["any_death"] == pytest.approx(odds["any_death"], abs=0.07)
            assert odds["win"] < 0.56 if room["role"] == "peril" else odds["win"] > 0.7


def test_a_stronger_party_meets_more_and_finds_more():
    novices, veterans = (data(rp.adventure("boons", seed="x", rooms=6, level=level)) for level in (1, 5))
    assert sum(foe["hits"] for foe in veterans["foes"]) > 1.5 * sum(foe["hits"] for foe in novices["foes"])
    # Four delvers need 500 XP each for level 2, and 3,000 more for level 6. A site has about half.
    for whole, needed in ((novices, 4 * 500), (veterans, 4 * 3000)):
        assert 0.3 < sum(room.get("worth", 0) for room in whole["rooms"]) / needed < 0.7


def test_a_room_is_rolled_again_and_the_rest_stay(edited, oldheads):
    path = edited(lambda save: save["rooms"][0].update(seen="My own porch."))
    before = data(rp.adventure(oldheads, file=path))
    lair = before["site"]["lair_room"]
    rp.adventure(oldheads, file=path, reroll=lair).update_save()
    after = data(rp.adventure(oldheads, file=path))
    old, new = before["rooms"].pop(lair - 1), after["rooms"].pop(lair - 1)
    assert (after["rooms"], after["site"]) == (before["rooms"], before["site"])
    assert new["name"] != old["name"]
    assert all(new[key] == old[key] for key in ("role", "at", "size", "shape", "exits"))
    assert path.with_name("mine.earlier-1.yaml").exists()


def test_the_cards_and_the_odds_follow_an_edit(edited, oldheads):
    path = edited(lambda save: save["rooms"][-1].update(foes=[{"name": "grey wolf", "count": 30}]))
    whole = data(rp.adventure(oldheads, file=path))
    assert [foe["name"] for foe in whole["foes"]].count("Grey Wolf") == 30
    assert whole["rooms"][-1]["fight"]["grade"] == "deadly"


def test_foes_can_be_typed_as_they_are_on_the_command_line(edited, oldheads):
    path = edited(lambda save: save["rooms"][-1].update(foes="2 grey wolves, Cow"))
    foes = data(rp.adventure(oldheads, file=path))["rooms"][-1]["foes"]
    assert foes == [{"name": "Grey Wolf", "count": 2}, {"name": "Cow", "count": 1}]


def test_an_edited_save_is_not_overwritten(edited, oldheads):
    path = edited(lambda save: save["site"].update(title="Mine"))
    with pytest.raises(UserError, match="holds other records"):
        rp.adventure(oldheads, **FEN).write(path.with_suffix(".pdf"))


def test_typed_text_stays_text(edited, oldheads):
    path = edited(lambda save: save["rooms"][0].update(name="<b>x</b>", seen="*a* {{ 1 + 1 }} <img src=x>"))
    html = unfitted(rp.adventure(oldheads, file=path))
    assert "&lt;b&gt;x&lt;/b&gt;" in html
    assert "*a* {{ 1 + 1 }} &lt;img src=x&gt;" in html


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"foes": ["Gray Wolf"]}, r"mine.yaml:\d+.*did you mean 'Grey Wolf'"),
        ({"foes": [{"name": "Cow", "count": 9999}]}, "limit of 50"),
        ({"leads_to": {"40": "door"}}, "cannot lead to '40'"),
        ({"number": 2}, "two rooms have the number 2"),
        ({"shape": "blob"}, "no shape 'blob'"),
    ],
)
def test_a_faulty_edit_is_named(edited, oldheads, change, message):
    with pytest.raises(UserError, match=message):
        rp.adventure(oldheads, file=edited(lambda save: save["rooms"][0].update(change)))


def test_a_misspelt_key_is_a_doubt(edited, oldheads):
    job = rp.adventure(oldheads, file=edited(lambda save: save["rooms"][0].update(hiden="A purse.")))
    assert "did you mean 'hidden'" in job.notices[0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rooms": 5}, "6 to 12"),
        ({"rooms": 13}, "6 to 12"),
        ({"reroll": 2}, "needs a saved"),
        ({"table": 2}, "saved pack"),
    ],
)
def test_what_cannot_be_done_is_refused(oldheads, options, message):
    with pytest.raises(UserError, match=message):
        rp.adventure(oldheads, **options)


def test_the_starter_game_has_adventures(cli):
    cli("new", "post")
    whole = json.loads(cli("adventure", "post", "--rooms", 12, "--seed", 1, "--json").stdout)
    assert whole["title"].startswith("A Parcel for")
    assert [room["number"] for room in whole["rooms"]] == list(range(1, 13))
    assert "Toll Troll" in [foe["name"] for foe in whole["foes"]]


def test_each_table_of_an_event_gets_its_own(cli, tmp_path, bare_sheets):
    (tmp_path / "list.csv").write_text("Name,Table,Game\nAnn,1,boons\nBen,2,boons\n", "utf-8")
    cli("event", "list.csv", "--extras", "adventure", "--spares", 0, "--seed", "con", "-o", "con")
    fronts = [texts(tmp_path / "con" / "extras" / f"table-0{table}-adventure.pdf")[0] for table in (1, 2)]
    assert all("partyof1" in squeezed(front) for front in fronts)
    assert len({re.search(r"What went wrong\. (.{20})", front)[1] for front in fronts}) == 2
