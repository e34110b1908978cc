"""Oldheads against its source: exact odds, edge cases, and a census of characters."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import sqrt

import pytest

import generator as rp
from tests.paper import words
from tests.scale import sized

pytestmark = pytest.mark.usefixtures("plain_art")
CENSUS = sized(10_000, 250)
LOWEST_THREE = dict(enumerate([21, 54, 94, 131, 160, 172, 167, 148, 122, 91, 62, 38, 21, 10, 4, 1], start=3))
HIGHEST_THREE = {21 - total: ways for total, ways in LOWEST_THREE.items()}

# AV, Max DV, MV, slots.
ARMOUR = {"Light armour": (10, 2, 10, 1), "Medium armour": (8, 1, 8, 2), "Heavy armour": (6, 0, 6, 3)}
LIGHT = {"Dagger", "Shortsword", "Hatchet", "Club"}
MEDIUM = {"Longsword", "Spear", "Hammer", "Flail", "Handaxe"}
HEAVY = {"Battleaxe", "Maul", "Polearm", "Greatsword"}
BOWS = {"Shortbow", "Longbow", "Crossbow", "Heavy crossbow"}
LIGHTS = {"Torches (3)", "Lantern and oil", "Candles"}
BAGS = {"Sack": 4, "Backpack": 6}
SLOTS = (
    dict.fromkeys(HEAVY | BOWS | {"Backpack", "Shovel"}, 2)
    | dict.fromkeys(["Horse", "Cow", "Sheep", "Fancy shoes"], 0)
    | {name: numbers[3] for name, numbers in ARMOUR.items()}
)
NEVER_BAGGED = LIGHT | MEDIUM | HEAVY | BOWS | {"Sling", "Shield", *ARMOUR, *BAGS}
# What each background brings, and the least and most of it.
BRINGS = {
    "Hermit": ("Fishing rod", 1, 1),
    "Gardener": ("Turnips", 3, 18),
    "Gravedigger": ("Shovel", 1, 1),
    "Beekeeper": ("Jars of honey", 2, 8),
    "Weaver": ("Backpack", 1, 1),
    "Ropemaker": ("Rope (200 ft)", 1, 1),
    "Ex-soldier": ("Medium armour", 1, 1),
    "Woodcutter": ("Handaxe", 1, 1),
    "Hostler": ("Horse", 1, 1),
    "Charlatan": ("Loaded dice", 1, 1),
    "Scribe": ("Writing kit", 1, 1),
    "Cutpurse": ("Dagger", 1, 1),
    "Blacksmith": ("Hammer", 1, 1),
    "Farmer": ("Cow", 1, 1),
    "Butcher": ("Handaxe", 1, 1),
    "Herder": ("Sheep", 1, 1),
    "Candlemaker": ("Candles", 3, 18),
    "Cobbler": ("Fancy shoes", 1, 1),
    "Cheesemaker": ("Wheel of cheese", 1, 1),
}


@pytest.fixture(scope="module")
def game():
    return rp.load_game("oldheads")


@pytest.fixture(scope="module")
def census(game):
    return rp.roll(game, "character", count=CENSUS, seed="census").records


@pytest.fixture(scope="module")
def zine(game):
    return words(rp.zine(game, chapters="-bestiary,-lives"))


def held(character):
    return {item["name"]: item["count"] for item in character["items"]}


def keepsakes(character):
    return [item["name"] for item in character["items"] if item["slots"] == 0 and item.get("use")]


def find(game, where, level=1):
    return rp.roll(game, "character", seed="edge", level=level, where=where).records[0]


def exact(game, formula):
    (value,) = rp.odds(game, formula)
    return value


def assert_frequency(found, trials, chance):
    assert abs(found - trials * chance) <= 4 * sqrt(trials * chance * (1 - chance))


def assert_legal(character, shield_within_cap=False):
    body, will, hd, items = character["body"], character["will"], character["hd"], held(character)
    assert 3 <= body <= (22 if character["background"] in ("Barge Puller", "Blacksmith") else 18)
    assert 3 <= will <= (22 if character["background"] in ("Gravedigger", "Butcher") else 18)
    assert character["age"] == 5 * character["luck"]
    assert hd == character["level"] <= character["hp"] <= 6 * hd
    assert len(character["languages"]) == will // 4

    casts = character["class"] == "Magic User"
    assert will >= body if casts else body >= will
    assert len({spell["name"] for spell in character["spells"]}) == (hd if casts else 0)

    worn = [ARMOUR[name] for name in items if name in ARMOUR]
    assert len(worn) <= 1
    av, cap, mv, _ = worn[0] if worn else (12, 99, 12, 0)
    dv = min(body // 4, cap) + ("Shield" in items)
    assert (character["av"], character["dv"], character["mv"]) == (av, min(dv, cap) if shield_within_cap else dv, mv)

    assert items.keys() & (LIGHT | MEDIUM if "Shield" in items else LIGHT | MEDIUM | HEAVY)
    assert character["silver"] >= 0
    for keepsake in keepsakes(character):
        del items[keepsake]
    loose = sum(divmod(character["silver"], 100)) // 100
    loose += sum(SLOTS.get(name, 1) for name in items if name not in NEVER_BAGGED)
    at_hand = sum(SLOTS.get(name, 1) for name in items if name in NEVER_BAGGED)
    assert character["slots_used"] == at_hand + max(0, loose - sum(BAGS.get(name, 0) for name in items)) <= body

    if character["background"] != "Barge Puller":
        name, least, most = BRINGS[character["background"]]
        assert least <= items[name] <= most


def test_stat_dice(game):
    for value, ways in (("stat_dice", LOWEST_THREE), ("luck_dice", HIGHEST_THREE)):
        assert rp.odds(game, f"roll(values.{value})") == {total: Fraction(n, 1296) for total, n in ways.items()}


def test_heavy_damage_rolls_again_once(game):
    ways = dict(enumerate([1, 2, 3, 12, 12, 12, 12, 4, 3, 2, 1], start=2))
    assert rp.odds(game, "roll(values.heavy_damage)") == {total: Fraction(n, 64) for total, n in ways.items()}


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("mean(values.luck_dice) * values.years_per_luck", "79345/1296"),
        ("mean(values.purse_dice) * values.purse_times", "350"),
        ("chance(roll(values.purse_dice) * values.purse_times >= 300)", "13/18"),
        ("chance(1d20 < roll(values.stat_dice) + values.edge)", "10051/25920"),
        ("chance(roll(values.heavy_damage) > roll(values.shield_block))", "163/192"),
        ("chance(roll(values.heavy_damage) > 2 * roll(values.shield_block))", "7/16"),
        ("chance(roll(lookup(tables.weapons, 'Longbow').damage) > 2 * roll(values.shield_block))", "5/12"),
        ("mean(lookup(tables.lights, 'Candle').turns)", "9/2"),
        ("mean(lookup(tables.lights, 'Torch').turns)", "7"),
        ("mean(lookup(tables.lights, 'Lantern').turns)", "14"),
        ("lookup(tables.reactions, 'Hateful').chance", "1/36"),
        ("lookup(tables.reactions, 'Belligerent').chance", "1/4"),
        ("lookup(tables.reactions, 'Ambivalent').chance", "4/9"),
        ("lookup(tables.reactions, 'Friendly').chance", "1/4"),
        ("lookup(tables.reactions, 'Helpful').chance", "1/36"),
    ],
)
def test_exact_odds(game, formula, expected):
    assert exact(game, formula) == Fraction(expected)


def test_no_character_breaks_a_rule(census):
    for character in census:
        assert_legal(character)


def test_census_fits_the_exact_odds(census):
    luck = Counter(character["luck"] for character in census)
    for total, ways in HIGHEST_THREE.items():
        assert_frequency(luck[total], CENSUS, ways / 1296)
    for stat in ("body", "will"):
        found = Counter(character[stat] for character in census)
        for total in range(3, 19):
            # Two backgrounds in twenty add 1d4.
            raised = sum(LOWEST_THREE.get(total - bonus, 0) for bonus in range(1, 5)) / 4
            assert_frequency(found[total], CENSUS, (0.9 * LOWEST_THREE[total] + 0.1 * raised) / 1296)
    backgrounds = Counter(character["background"] for character in census)
    assert backgrounds.keys() == {*BRINGS, "Barge Puller"}
    for found in backgrounds.values():
        assert_frequency(found, CENSUS, 1 / 20)


def test_a_tie_is_settled_by_a_coin(census):
    tied = [character["class"] for character in census if character["body"] == character["will"]]
    assert_frequency(len(tied), CENSUS, 629203 / 6718464)
    assert_frequency(tied.count("Magic User"), len(tied), 1 / 2)


def test_body_3_ex_soldier_gives_up_the_shield_for_a_weapon(tmp_path):
    rules = house_rules(tmp_path, "scores: {set: {body: 3}}\n      background: {where: row == 'Ex-soldier'}")
    frail = [held(one) for one in rp.roll(rules, "character", count=20, seed="frail").records]
    assert [("Shield" in items, len(items)) for items in frail] == [(False, 2)] * 20


def house_rules(folder, steps):
    (folder / "game.yaml").write_text(
        f"format: 1\nextends: oldheads\nprocedures:\n  character:\n    steps:\n      {steps}\n", encoding="utf-8"
    )
    return rp.load_game(str(folder))


def test_body_22(tmp_path):
    giant = find(house_rules(tmp_path, "scores: {set: {body: 18}}"), "body == 22")
    assert giant["class"] == "Weapon User"
    assert_legal(giant)


def test_the_poorest_leave_armed(tmp_path):
    poor = house_rules(tmp_path, "start: {set: {silver: 100}}")
    prices = dict.fromkeys(LIGHT, 20) | dict.fromkeys(MEDIUM | {"Shield", "Light armour"}, 50)
    for character in rp.roll(
        poor, "character", count=sized(50, 15), seed="poor", where="background == 'Hermit'"
    ).records:
        assert_legal(character)
        assert character["silver"] + sum(prices.get(name, 0) for name in held(character)) <= 100


def test_will_3_has_a_few_words(game):
    pack = rp.pack(game, count=1, seed="edge", where="will == 3")
    assert pack.records[0]["languages"] == []
    assert "a few words of Common" in words(pack)


def test_ten_hit_dice(game):
    veterans = rp.roll(game, "character", count=sized(100, 30), seed="ten", level=10).records
    assert {len(character["spells"]) for character in veterans} == {0, 10}
    for character in veterans:
        assert_legal(character)


def test_shopping_is_credible(census):
    for character in census:
        items = held(character)
        has_room = character["slots_used"] < character["body"]
        if has_room and character["body"] < 16:  # from 16 up, light armour is no better than a dodge
            assert character["av"] < 12 or character["silver"] < 50
        if character["body"] > 4 or character["background"] != "Ex-soldier":
            assert any(item.get("light") for item in character["items"])
        assert {item["name"] for item in character["items"] if item.get("light")} == items.keys() & LIGHTS


def test_what_is_held_and_worn_is_listed_first(census):
    for character in census:
        is_bagged = [name not in NEVER_BAGGED for name in held(character)]
        assert is_bagged == sorted(is_bagged)


def test_even_the_frailest_table_has_a_light(tmp_path):
    # An Ex-soldier of Body 3 or 4 has no room for one, so a quarter of these tables would be in the dark.
    steps = "scores: {set: {body: 2 + 1d4, will: 1d8}}\n      background: {where: row == 'Ex-soldier'}"
    frail = house_rules(tmp_path, steps)
    for seed in range(sized(12, 6)):
        party = rp.pack(frail, count=2, seed=seed).records
        assert any(held(character).keys() & LIGHTS for character in party)


@pytest.mark.parametrize(("level", "kept"), [(1, 0), (2, 1), (4, 1), (5, 2)])
def test_keepsakes_come_with_hit_dice(game, level, kept):
    assert len(keepsakes(rp.roll(game, "character", seed="x", level=level).records[0])) == kept


def test_veterans_have_the_gear_and_gold_of_their_years(game):
    for veteran in rp.roll(game, "character", count=sized(80, 30), seed="eight", level=8).records:
        assert_legal(veteran)
        assert veteran["silver"] >= 100
        if veteran["class"] == "Weapon User" and veteran["body"] >= 10:
            assert held(veteran).keys() & (MEDIUM | HEAVY)
            assert veteran["av"] <= 8


def test_a_kinder_start_counts_the_first_hit_die_in_full():
    kind = rp.load_game("oldheads", options={"first_hp": "full"})
    for level, expected in ((1, {6}), (2, set(range(7, 13)))):
        assert {one["hp"] for one in rp.roll(kind, "character", count=60, seed="x", level=level).records} == expected
    assert "counts in full, for 6 Health Points" in words(rp.zine(kind, chapters="characters"))


def test_shield_within_cap():
    capped = rp.load_game("oldheads", options={"shield_dv": "within-cap"})
    for character in rp.roll(capped, "character", count=sized(200, 50), seed="cap").records:
        assert_legal(character, shield_within_cap=True)
    assert find(capped, "background == 'Ex-soldier' and body >= 8")["dv"] == 1
    text = words(rp.zine(capped, chapters="characters,battle"))
    assert "is held to the armour" in text
    assert "holds that to 1, shield and all" in text


def test_shield_after_cap(game, zine):
    assert find(game, "background == 'Ex-soldier' and body >= 8")["dv"] == 2
    assert "counts even in heavy armour" in zine


def test_inclusive_rolls_change_odds_and_words(game, zine):
    inclusive = rp.load_game("oldheads", options={"roll_under": "inclusive"})
    assert exact(inclusive, "chance(1d20 < roll(values.stat_dice) + values.edge)") == Fraction(11347, 25920)
    text = words(rp.zine(inclusive, chapters="welcome"))
    assert "stat of 10 succeeds 50%" in text
    assert "stat of 10 succeeds 45%" in zine
    assert "at or under" in text
    assert "at or under" not in zine
    assert "at or under" in words(rp.pack(inclusive, count=1, seed="x"))
    assert "at or under" not in words(rp.pack(game, count=1, seed="x"))


@pytest.mark.parametrize(
    "printed",
    [
        "No armour 12 any 12′ – – –",
        "Heavy armour 6 0 6′ 3 3 300",
        "Low 1d8 Medium 1d6 High 1d4",
        # Maud: Luck 14 × 5; 100 + 50 silver; Body 9 ÷ 4, held to 1 by medium armour, and 1 for the shield.
        "so she is 70",
        "cost her 150 silver, for AV 8 and MV 8′",
        "worth DV 2, but the armour holds that to 1; the shield makes it 2",
        "She rolls 12 and needed 8 or less, so she pays 4 Luck",
        "She rolls 11 and takes off 1, which makes 10: a clash",
        "unless he thinks it worth 4 Luck",
    ],
)
def test_the_zines_numbers_and_examples(zine, printed):
    assert printed in zine


def test_threat_is_a_foes_and_danger_a_places(zine):
    assert "fewest new oldheads who beat one of it at least half the time" in zine
    assert not re.search("(low|medium|high) threat", zine, re.IGNORECASE)


def test_the_zine_has_what_a_referee_needs_to_make_a_foe(game, zine):
    foes = rp.deck(game, count=20, source="random", seed="x").records
    for foe in foes:
        assert foe["shape"] in zine
        assert all(trait["text"] in zine for trait in foe["traits"])
    for rule in ("Body is 3 + HD + 1d4", "Will is 5 + half its HD + 1d4", "AV is 12 for skin", "flees for a turn"):
        assert rule in zine


@pytest.mark.parametrize("chapters", ["characters,goods,adventure", "weapons,magic"])
def test_no_text_points_to_a_chapter_that_is_left_out(game, chapters):
    text = words(rp.zine(game, chapters=chapters))
    assert not re.search(r"\b[Ss]ee (Lives|Spells|Weapons|Gear|Shields|Gods)|bestiary", text)


@pytest.mark.parametrize(
    ("name", "numbers", "damage", "traits"),
    [
        ("Beastling", (1, 3, 5, 3, 12, 2, 10, False), "1", ["Yelp"]),
        ("Beastman", (3, 9, 11, 5, 10, 0, 8, False), "1d6", ["Gore"]),
        ("Beasthulk", (5, 30, 15, 8, 8, 0, 10, True), "2d6", ["Multiarmed", "Throw"]),
    ],
)
def test_the_three_printed_foes(game, name, numbers, damage, traits):
    (foe,) = rp.deck(game, seed="x", foes=[name]).records
    assert tuple(foe[key] for key in ("hd", "hp", "body", "will", "av", "dv", "mv", "boss")) == numbers
    assert (str(foe["damage"]), [trait["name"] for trait in foe["traits"]]) == (damage, traits)


def test_random_foes_differ_and_suit_their_hit_dice(game):
    foes = rp.deck(game, count=54, source="random", seed="x").records
    assert len({foe["name"] for foe in foes}) == 54
    assert len({foe["shape"] for foe in foes}) >= 50
    assert len({foe["temper"] for foe in foes}) >= 45
    for foe in foes:
        assert foe["hp"] == foe["hd"] * (6 if foe["boss"] else 3)
        assert len(foe["traits"]) == 1 + foe["boss"]
        assert max(foe["body"], foe["will"]) < 20


@pytest.mark.parametrize("level", [1, 4, 7, 10])
def test_every_level_has_a_choice_of_foes(game, level):
    foes = rp.deck(game, count=8, source="bestiary", level=level, seed="x").records
    assert len({foe["name"] for foe in foes}) == 8


def test_a_converted_foe_has_its_old_terms_explained(game, tmp_path):
    book = tmp_path / "book.txt"
    book.write_text(
        "Asp: HD 1; AC 7; Atk 1 bite (1d4); Special: Poison, save at +2.\n"
        "Shade: HD 4; AC 5; Atk 1 touch (1d6 + level drain)\n"
        "Leech: HD 1; AC 9; Atk 1 bite (1d4); Special: Drains blood.\n",
        encoding="utf-8",
    )
    foes = rp.deck(game, file=book, seed="x").records
    assert [[trait["name"] for trait in foe["traits"]] for foe in foes] == [["Saves"], ["Levels"], []]


def test_conversion(game, tmp_path):
    book = tmp_path / "book.txt"
    book.write_text(
        "Giant Rat: HD 1/8; AC 10; Atk 1 bite (1d3); Move 12\n"
        "Cave Bear: HD 4+1; AC 5; Atk 2 claws (1d4), 1 bite (1d8 + hug); Move 9; Special: Smells honey.\n"
        "Lord Hydra: HD 36; AC -8; Atk 12 bites (1d10); Move 6\n"
        "Shrieker: HD 3; AC 7; Atk None; Move 0\n",
        encoding="utf-8",
    )
    deck = rp.deck(game, file=book, seed="x")
    assert [tuple(foe[key] for key in ("hd", "hp", "body", "av", "dv", "mv", "kind")) for foe in deck.records] == [
        (1, 1, 7, 12, 0, 12, "vermin"),
        (4, 13, 11, 8, 0, 9, "beast"),
        (36, 108, 18, 6, 2, 6, "dragon"),
        (3, 9, 10, 10, 0, 0, "plant"),
    ]
    cards = words(deck)
    for kept in ("2 × Claw", "hug", "Smells honey", "12 × Bite", "No attack"):
        assert kept in cards


def test_big_foes_have_boxes_of_several_hit_points(game, tmp_path):
    book = tmp_path / "book.csv"
    book.write_text("name,hd,hp,body,will,av\nA,9,60,9,9,9\nB,9,61,9,9,9\nC,9,150,9,9,9\n", encoding="utf-8")
    notes = re.findall(r"each box is \d Hp(?:, the last \d)?", words(rp.deck(game, file=book, seed="x")))
    assert notes == ["each box is 2 Hp, the last 1", "each box is 3 Hp"]


def test_the_sheet_works_out_what_the_zine_gives_by_hit_dice(game, zine):
    pack = rp.pack(game, count=1, seed="x", level=6, where="'Sharp Tongue' in spells and 'Healing potion' in items")
    sheet = words(pack)
    for printed in ("deals 6d6 damage", "Heals 6d6 Hp", f"roll {min(19, pack.records[0]['will'] + 5)} or less"):
        assert printed in sheet
    for printed in ("1d6 damage per HD", "1d6 Hp for each HD", "Climb half your MV", "4d6 and add the lowest three"):
        assert printed in zine


def test_a_foe_in_our_own_fields_is_left_as_given(game, tmp_path):
    book = tmp_path / "book.csv"
    book.write_text("name,hd,body,will,av,mv\nAunt Sally,2,4,17,9,0\n", encoding="utf-8")
    (foe,) = rp.deck(game, file=book, seed="x").records
    assert [foe[key] for key in ("hd", "hp", "body", "will", "av", "dv", "mv")] == [2, 6, 4, 17, 9, 0, 0]


@pytest.mark.parametrize(("danger", "sides"), [("low", 8), ("medium", 6), ("high", 4)])
def test_encounters_come_on_a_1(game, danger, sides):
    checks = rp.roll(game, "encounter", count=sized(400, 150), seed="x", given={"danger": danger}).records
    (by_its_other_name,) = rp.roll(game, "encounter", seed="x", given={"threat": danger}).records
    assert by_its_other_name["die"] == checks[0]["die"]
    assert_frequency(sum(check["met"] for check in checks), len(checks), 1 / sides)
    assert len({check["foe"] for check in checks}) == 10
    assert min(check["how_many"] for check in checks) >= 1


@pytest.mark.parametrize(
    ("procedure", "given", "key", "expected"),
    [
        ("distance", {}, "feet", range(10, 61, 10)),
        ("distance", {"outside": "true"}, "feet", range(20, 121, 10)),
        ("light", {"source": "candle"}, "turns", range(2, 8)),
        ("light", {}, "turns", range(2, 13)),
        ("reaction", {}, "mood", ["Hateful", "Belligerent", "Ambivalent", "Friendly", "Helpful"]),
    ],
)
def test_the_referees_rolls(game, procedure, given, key, expected):
    assert {one[key] for one in rp.roll(game, procedure, count=400, seed="x", given=given).records} == set(expected)


def test_each_side_is_surprised_2_in_6(game):
    rolls = rp.roll(game, "surprise", count=900, seed="x").records
    found = Counter((one["party_surprised"], one["foes_surprised"]) for one in rolls)
    for party, foes in product([True, False], repeat=2):
        assert_frequency(found[party, foes], 900, (1 if party else 2) * (1 if foes else 2) / 9)


def test_a_card_says_what_threat_means(game):
    cards = words(rp.deck(game, foes=["Sheep"], seed="x"))
    assert "Threat 1: for even odds, bring 1 new oldhead." in cards
