from xml.etree import ElementTree

import pytest

from generator.errors import UserError
from generator.render.art import STYLES, kinds
from generator.render.art.drawings import data
from generator.render.art.foes import foe_picture, foe_words, unknown_foe_words
from tests.scale import sized

BESTIARIES = {"oldheads": 33, "boons": 36, "odnd": 38}
EVERY = sized(1, 9)


def drawn(picture, style="woodcut", seed="1", grand=False):
    return foe_picture(style, picture, seed, grand, title="A foe")


def test_no_two_bestiary_foes_share_a_recipe_or_a_name():
    shelves = [data(f"foes/{game}") for game in BESTIARIES]
    assert [len(shelf) for shelf in shelves] == list(BESTIARIES.values())
    assert len({recipe for shelf in shelves for recipe in shelf.values()}) == 107
    assert len({name for shelf in shelves for name in shelf} - set(data("foes/plain"))) == 107


def test_every_word_draws_a_small_picture():
    for i, word in enumerate(foe_words()[::EVERY]):
        picture = drawn(word, STYLES[i % 3])
        assert len(ElementTree.fromstring(picture)) > 3, word
        assert len(picture) < 14_000, word


def test_every_temper_changes_a_commoner():
    plain = drawn("commoner")
    for temper in list(data("foes/tempers"))[::EVERY]:
        assert drawn(f"commoner {temper}") != plain, temper
    assert drawn("commoner tankard") != plain


def test_style_and_grandeur_show():
    assert len({drawn("ogre", style, grand=grand) for style in STYLES for grand in (False, True)}) == 6


def test_a_name_may_be_typed_as_it_is_printed():
    assert drawn("The Reaper’s Clerk") == drawn("the-reapers-clerk")


def test_misspelt_words_are_found():
    assert unknown_foe_words("Serpent, wingd horned anvil") == ["wingd"]
    assert unknown_foe_words(" ".join(kinds())) == []


def test_the_title_stays_text():
    picture = ElementTree.fromstring(foe_picture("pips", "rat", "1", title="<Rat> & co"))
    assert picture[0].text == "<Rat> & co"


def test_an_unknown_style_is_refused():
    with pytest.raises(UserError, match="no art style"):
        drawn("rat", "oils")
