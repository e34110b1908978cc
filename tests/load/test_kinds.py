"""What a foe is taken for. The expected kinds are those of the classic bestiaries' own descriptions."""

import pytest
import yaml

import generator as rp
from generator.files import CONTENT
from generator.load.kinds import likeness
from generator.render.art.foes import unknown_foe_words
from tests.inn import INN, written

KINDS = {
    "undead": "Skeleton; Skeleton Warrior; Zombie Wolf; Hill Giant Skeleton; Wights; Shadow; Vampire; Mummy Lord",
    "beast": "Wolf; Dire Wolves; Gorgon; Owlbear; Cat, Great (Lion); Shadow Hound; Manticore; Monkey; Antelope",
    "vermin": "Giant Rat; Rat, Giant; Wolf Spider; Beetle, Giant Tiger; Vampire Bat; Crab Spider; Purple Worm; Stirge",
    "brute": "Goblin Shaman; Orc Captain; Giant, Hill; Mountain Giant; Lizard Men; Troll; Bugbear; Minotaur",
    "construct": "Bone Golem; Golem, Wood; Living Statue, Crystal; Gargoyle; Clockwork Spider",
    "folk": "Bandit; Men, Berserkers; Dwarf; Acolyte; Mad Monk; Imperial Guard; Battle Priest",
    "dragon": "Dragon, Red; Young White Dragon; Wyvern; Hydra",
    "water": "Giant Crab; Bull Shark; Catfish; Sea Horse; Ghost Crab",
    "bird": "Bloodhawk; Harpies; Cockatrice",
    "ooze": "Gelatinous Cube; Black Pudding; Ochre Jelly",
    "fiend": "Hell Hound; Imp; Bone Devil",
    "livestock": "Cow/Ox; Giant Goat",
    "serpent": "Rattlesnake; Komodo Dragon",
    "mount": "Horse, Riding; Mule",
    "spirit": "Elemental, Fire; Djinni; Will-o'-the-Wisp",
}


@pytest.mark.parametrize(("kind", "names"), KINDS.items())
def test_a_name_tells_the_kind(kind, names):
    assert {name: likeness(INN, {"name": name}).kind for name in names.split("; ")} == dict.fromkeys(
        names.split("; "), kind
    )


def test_attacks_tell_where_the_name_does_not():
    assert likeness(INN, {"name": "Zorb", "attacks": ["tentacles", "bite"]}).kind == "aberration"
    assert likeness(INN, {"name": "Zorb"}).kind == "monster"


def test_a_stated_kind_stands_and_the_picture_agrees_with_it():
    assert likeness(INN, {"name": "Grey Wolf", "kind": "beast"}) == ("beast", "wolf")
    assert likeness(INN, {"name": "Grey Wolf", "kind": "spirit"}) == ("spirit", "spirit")


def test_a_new_game_gets_the_guess_and_can_override_it(folder_of, tmp_path):
    rules = "procedures: {stat_block: {fields: {name: text, grit: 1}}}\n"
    own = "foes: {kinds: lore}\ntables: {lore: {columns: {kind: text, picture: text}, rows: [%s]}}"
    book = written(tmp_path / "book.csv", "name,grit\nWolf,2\nOld Gorgon,3\n")

    def guesses(text):
        return [(foe["kind"], foe["picture"]) for foe in rp.deck(folder_of(text), file=book).records]

    assert guesses(rules)[0] == ("beast", "wolf")
    assert guesses(rules + own % "{name: Gorgon, kind: fiend, picture: medusa}")[1] == ("fiend", "medusa")


def test_every_picture_that_is_guessed_has_a_drawing():
    data = yaml.safe_load((CONTENT / "kinds.yaml").read_text(encoding="utf-8"))
    pictures = [data.pop("otherwise")["picture"]]
    pictures += [picture for section in data.values() for kind in section.values() for picture in kind]
    assert list(unknown_foe_words(" ".join(pictures))) == []
