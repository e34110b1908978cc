import re
from xml.etree import ElementTree

import pytest

import generator as rp
from generator.errors import UserError
from generator.render.maps import MapView
from generator.sites.layout import lay_out
from generator.sites.plan import DOORS, Link, Room
from generator.sites.written import furniture
from tests.paper import squeezed, texts

ROOMS = [
    Room(1, "hall", (4, 3), (0, 0), ("altar",), ("trap",)),
    Room(2, "round", (5, 5), (7, -1), ("well",)),
    Room(3, "cave", (5, 4), (7, 7), ("water",)),
    Room(4, "hall", (3, 3), (0, 7), ("tomb",)),
]
LINKS = [Link(1, 2, "locked"), Link(2, 3, "bars"), Link(3, 4, "secret")]
ZINE = """
title: Moles
chapters:
  hill:
    title: The hill
    panels:
      plan:
        map:
          1: {features: [barrels], leads_to: {2: door, 3: arch}}
          2: {shape: cave, features: [water], leads_to: {3: open}}
          3: {shape: round, concealed: [trap]}
"""


@pytest.mark.parametrize("game", ["oldheads", "boons", "odnd"])
def test_a_map_is_plain_black_and_its_key_has_what_it_shows(game):
    drawing = MapView(rp.load_game(game), lay_out(ROOMS, LINKS, "a"), "a").drawing
    elements = list(ElementTree.fromstring(drawing.svg).iter())
    assert {element.tag.partition("}")[2] for element in elements} == {"svg", "title", "path", "text"}
    assert len(elements) < 100
    assert set(re.findall(r'(?:fill|stroke)="([^"]*)"', drawing.svg)) == {"#000", "#fff", "none"}
    assert "opacity" not in drawing.svg
    assert [element.text for element in elements if element.get("fill") == "#fff" and element.text] == [*"1234"]
    doors = {"way_in", "stairs", "locked", "bars", "secret"}
    assert set(drawing.key) == doors | {"altar", "trap", "well", "water", "tomb"}


def test_the_players_copy_is_the_map_of_a_site_that_has_no_secrets(oldheads):
    players = MapView(oldheads, lay_out(ROOMS, LINKS, "a"), "a", secrets=False).drawing
    innocent = [Room(1, "hall", (4, 3), (0, 0), ("altar",)), *ROOMS[1:3]]
    plain = lay_out(innocent, [Link(1, 2, "door"), LINKS[1]], "a")
    assert players == MapView(oldheads, plain, "a", secrets=False).drawing
    assert re.findall(r">([^<]+)</text>", players.svg) == ["0", "10", "30", "ft", "N"]


def test_every_feature_and_door_has_a_word_for_the_key(oldheads):
    assert {f"map_{name}" for name in (*furniture(), *DOORS[1:])} <= oldheads.labels.keys()


def test_a_written_map_prints_in_a_zine(folder_of, tmp_path):
    rp.zine(folder_of(ZINE)).write(tmp_path / "zine.pdf", rp.Printer(layout="pages"))
    printed = squeezed("".join(texts(tmp_path / "zine.pdf")))
    assert "wayinarchdoorstepsdownwaterbarrelstrap" in printed


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("[barrels]", "[barels]", "game.yaml:9:.*did you mean 'barrels'"),
        ("2: door", "2: dor", "did you mean 'door'"),
        ("{3: open}", "{7: open}", "room 2 cannot lead to '7'"),
        ("{3: open}", "{1: bars}", "joined in two ways"),
        ("{2: door, 3: arch}", "{}", "no way leads from room 1 to room 2 and 3"),
        ("shape: round", "size: [2, 90]", "two numbers from 3 to 15"),
    ],
)
def test_a_fault_in_a_written_map_is_found_when_the_game_loads(folder_of, right, wrong, message):
    with pytest.raises(UserError, match=message):
        rp.load_game(folder_of(ZINE.replace(right, wrong)))


def test_rooms_that_touch_are_refused():
    with pytest.raises(UserError, match="rooms 1 and 2 touch or overlap"):
        lay_out([ROOMS[0], Room(2, "hall", (3, 3), (4, 0))], [Link(1, 2)], "a")
