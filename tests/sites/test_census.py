"""What holds of every site: over 500 seeds of each game when CI is set, and 6 otherwise."""

import html
import re
from collections import Counter
from itertools import combinations

import pytest

import generator as rp
from generator.engine.foes import bestiary
from generator.products.adventure import SAVE
from generator.render.adventure import room_view
from generator.render.composer import Composer
from generator.render.maps.floors import Floor
from generator.render.maps.furniture import furnish
from generator.saves.save import Save
from generator.sites.builder import Builder, with_party
from generator.sites.stocking import Stocker
from tests.scale import sized

SEEDS = range(sized(500, 6))


@pytest.fixture(scope="module", params=["oldheads", "boons", "odnd"])
def census(request):
    game = rp.load_game(request.param)
    party = rp.pack(game, count=4, seed="census")._save.records
    saves = [with_party(Save(SAVE, game.id, str(seed), game.options, {}, []), party) for seed in SEEDS]
    builder = Builder(game, saves[0])
    builder.judge = None  # sizing changes only the counts, and is slow; test_adventure.py has it
    return game, [(save.seed, builder.site(builder.rolled(save, None))) for save in saves]


def reached(site, barred_doors=(), barred_rooms=()):
    """Walking square by square from the way in, as the players would."""
    owner = {square: room.number for room in site.plan.rooms for square in room.box.squares()}
    floor = {square for square, number in owner.items() if number not in barred_rooms}
    for passage in site.plan.passages:
        if passage.link.door not in barred_doors:
            floor.update(passage.squares[1:-1])
    floor.update(site.plan.way_in[1:])
    walked = [site.plan.way_in[-1]]
    for x, y in walked:
        for square in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if square in floor:
                floor.remove(square)
                walked.append(square)
    return {owner[square] for square in walked if square in owner}


def having(site, key):
    return [room["number"] for room in site.rooms if room.get(key)]


def test_every_room_can_be_reached_and_there_is_a_loop(census):
    for seed, site in census[1]:
        numbers = [room["number"] for room in site.rooms]
        assert 6 <= len(numbers) <= 12
        assert reached(site) == set(numbers) == set(range(1, len(numbers) + 1)), seed
        plain = [passage for passage in site.plan.passages if passage.link.door != "secret"]
        assert len(plain) >= len(reached(site, ["secret"])), seed  # a tree has one link fewer than rooms


def test_the_key_comes_before_its_lock_and_the_peril_can_be_avoided(census):
    for seed, site in census[1]:
        story = site.story
        before_the_lock = reached(site, ["secret", "locked"], [story["peril_room"]])
        assert having(site, "opener") == [story["key_room"]], seed
        assert {story["key_room"], story["talk_room"], *having(site, "barrier")} <= before_the_lock, seed
        assert story["goal_room"] not in reached(site, ["secret", "locked"]), seed
        assert story["goal_room"] in reached(site, ["secret"], [story["peril_room"]]), seed
        assert story["secret_room"] not in reached(site, ["secret"]), seed


def test_every_danger_and_secret_has_its_sign(census):
    for seed, site in census[1]:
        links = [passage.link for passage in site.plan.passages]
        peril = site.story["peril_room"]
        beside = {link.start + link.end - peril for link in links if peril in (link.start, link.end)}
        assert set(having(site, "warning")) == beside, seed
        assert having(site, "snare") == having(site, "sign") != [], seed
        assert set(having(site, "tell")) == {link.start for link in links if link.door == "secret"}, seed
        assert having(site, "barrier") == [link.start for link in links if link.door == "locked"], seed


def test_no_rooms_or_passages_overlap(census):
    for seed, site in census[1]:
        parts = [room.box.squares() for room in site.plan.rooms]
        parts += [passage.squares[1:-1] for passage in site.plan.passages] + [site.plan.way_in[1:]]
        assert max(Counter(square for part in parts for square in part).values()) == 1, seed


def test_the_map_shows_what_each_room_has_and_nothing_covers_a_number(census):
    for seed, site in census[1]:
        floor = Floor(site.plan, seed)
        # Letters are 0.66 of a square high, so at 6 points a square is 3.2 mm: 60 across A4, 40 down half of Letter.
        assert floor.bounds.width < 60, seed
        assert floor.bounds.height < 40, seed
        for room, text in zip(site.plan.rooms, site.rooms, strict=True):
            furnished = furnish(room, site.plan, floor, seed, secrets=True)
            assert furnished.number == text["number"]
            assert set(furnished.names) == {*text["features"], *text.get("concealed", [])}, (seed, room)
            marked = {"trap": "snare", "key": "opener", "treasure": "worth"}
            assert all((mark in furnished.names) == (key in text) for mark, key in marked.items()), seed
            assert (int(furnished.label[0] // 1), int(furnished.label[1] // 1)) in room.box.squares(), seed
            assert not any(one.meets(other) for one, other in combinations(furnished.footprints, 2)), (seed, room)


def test_every_foe_named_has_a_card_and_every_card_a_room(census):
    game, sites = census
    any_foe = re.compile(rf"\b({'|'.join(recipe.name for recipe in bestiary(game))})s?\b")
    for seed, site in sites:
        cards = Counter(foe["name"] for foe in site.foes)
        assert sum((Counter(fight.foes) for fight in site.fights.values()), Counter()) == cards, seed
        words = [value for record in (site.story, *site.rooms) for value in record.values() if isinstance(value, str)]
        assert set(any_foe.findall(" ".join(words))) <= set(cards), seed


def test_every_text_of_every_room_is_handed_to_the_page(census):
    """test_adventure.py follows a few from there to the paper."""
    game, sites = census
    for seed, site in sites:
        composer = Composer(game, seed)
        for room in site.rooms:
            view = room_view(composer, site, room)
            words = html.unescape(" ".join([view["name"], view["seen"], view["met"], *view["hidden"]]))
            for key in room.keys() - {"role", "shape", "followers_are"}:
                assert not isinstance(room[key], str) or room[key] in words, (seed, key)


def test_sixteen_seeds_in_a_row_have_sixteen_plots(census):
    stories = [Stocker(census[0], str(seed), 1, 4).roll(6)[0] for seed in range(3, 19)]
    assert len({story["plot"] for story in stories}) == 16
    assert len({story["kind"] for story in stories}) >= 4


def test_no_site_repeats_itself(census):
    for _, site in census[1]:
        for key in ("name", "snare", "catch", "treasure"):
            values = [room[key] for room in site.rooms if key in room]
            assert len(set(values)) == len(values)
