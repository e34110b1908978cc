"""No content of any shape gives a traceback: the starter game is changed, then loaded, rolled and composed."""

import copy
from contextlib import suppress

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import generator as rp
from generator.files import TEMPLATES
from generator.render.composer import Composer
from tests.scale import sized

STARTER = {}
for file in sorted((TEMPLATES / "starter/game").glob("*.yaml")):
    for key, section in yaml.load(file.read_text("utf-8"), yaml.CBaseLoader).items():
        STARTER[key] = STARTER[key] | section if key in STARTER else section

VALUES = [
    *("", [], {}, ["a"], {"a": "b"}, [[]], [{}], {"remove": "true"}),
    *("0", "-1", "1/2", "9" * 15, "9" * 5000, "nan", "²", "\0", "none", "true", "1d6", '"x"', "[[1]]"),
    *("tables", "tables.bestiary", "items", "row", "it", "character", "list", "{{ 1 / 0 }}", "{{ tables }}"),
]
KEYS = ["", "name", "node", "count", "items", "level", "number", "tables", "use", "steps", "a b", "{{ x", "é"]


def paths(node, above=()):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node[:1]) if isinstance(node, list) else ():
        yield (*above, key)
        yield from paths(child, (*above, key))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("mutant")


@settings(derandomize=True, database=None, deadline=None, max_examples=sized(120, 30))
@given(st.sampled_from(list(paths(STARTER))), st.none() | st.sampled_from(VALUES), st.none() | st.sampled_from(KEYS))
def test_a_mutant_gives_pages_or_a_placed_problem(folder, path, value, new_key):
    holder = tree = copy.deepcopy(STARTER)
    for key in path[:-1]:
        holder = holder[key]
    if value is not None:
        holder[path[-1]] = value
    elif new_key is not None and isinstance(holder, dict):
        holder[new_key] = holder.pop(path[-1])
    else:
        del holder[path[-1]]
    (folder / "game.yaml").write_text(yaml.dump(tree, Dumper=yaml.CSafeDumper, sort_keys=False))
    try:
        game = rp.load_game(folder)
    except rp.UserError as error:
        assert all(each.place.line and each.place.column and each.remedy for each in error.problems)
        return
    for procedure, piece in (("character", game.spec.sheet), ("foe", game.spec.card)):
        with suppress(rp.UserError):
            composer = Composer(game, "seed")
            assert isinstance(composer.panels(piece.panels, composer.sample(procedure, "key"), 100), list)
    for chapter in game.spec.chapters.values():
        with suppress(rp.UserError):
            assert isinstance(Composer(game, "seed").panels(chapter.panels, game.scope(), 100), list)
