import zlib

import pytest

from generator.render import art
from generator.render.art.portraits import features, likeness

every_style = pytest.mark.parametrize("style", art.STYLES)
COMPANY = ["old man", "old woman", "wizard woman", "cleric man", "warrior", "", "elf man", "woman warrior"]


def worn(style, traits, feature):
    """Every part that this feature takes for such a character."""
    faces = [likeness(style, seed, traits.split(), number) for seed in "abc" for number in range(12)]
    return {face[feature] for face in faces if feature in face}


@every_style
def test_any_six_in_a_row_differ_in_eyes_nose_mouth_and_ground_whoever_they_are(style):
    for seed in "abc":
        faces = [likeness(style, seed, COMPANY[number % 8].split(), number) for number in range(20)]
        for first in range(15):
            for feature in ("eyes", "nose", "mouth", "ground"):
                assert len({face[feature] for face in faces[first : first + 6]}) == 6


@every_style
@pytest.mark.parametrize("traits", ["", "old man", "old woman", "warrior", "wizard man", "cleric woman"])
def test_six_of_one_sort_have_six_kinds_of_headgear(style, traits):
    assert len({likeness(style, "x", traits.split(), number)["hat"] for number in range(1, 7)}) == 6


@every_style
@pytest.mark.parametrize("traits", ["woman", "dwarf woman", "old"])
def test_nobody_is_given_a_beard_on_a_guess(style, traits):
    assert not any(part.draw for part in worn(style, traits, "beard"))


@every_style
def test_a_dwarf_man_has_a_beard_an_elf_has_long_ears_and_the_old_have_lines(style):
    assert all(part.draw for part in worn(style, "dwarf man", "beard"))
    ears = "pointed ears" if style == "woodcut" else "ears"
    assert worn(style, "elf", ears) - worn(style, "human", ears)
    assert worn(style, "old", "age")
    assert not worn(style, "old", "age") & worn(style, "young", "age")


def test_a_part_that_is_named_is_worn():
    assert {part.name for part in worn("manuscript", "woman mitre", "hat")} == {"mitre"}


def test_traits_are_read_as_people_type_them_and_the_motif_shows():
    tidy = art.portrait("pips", "1", "elf bee")
    assert art.portrait("pips", "1", " Elf,BEE ") == tidy != art.portrait("pips", "1", "elf anvil")


def test_a_title_stays_text():
    assert "<title>&lt;b&gt; &amp; Co</title>" in art.portrait("pips", "1", title="<b> & Co")


@every_style
def test_every_trait_can_be_drawn_and_portraits_stay_cheap_to_print(style):
    pictures = [art.portrait(style, "1", f"man {trait} bee", number) for number, trait in enumerate(art.traits())]
    assert max(picture.count("<path") for picture in pictures) <= 40
    assert max(len(zlib.compress(picture.encode())) for picture in pictures) < 4500


@every_style
def test_a_part_hides_only_features_behind_it(style):
    order = list(features(style))
    for place, parts in enumerate(features(style).values()):
        assert all(part.hides <= set(order[:place]) for part in parts)
