"""ODND House Rules against its source's numbers and against arithmetic done here."""

import math
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

import generator as rp
from generator.products.zine import Screen
from tests.paper import texts, words
from tests.scale import sized

pytestmark = pytest.mark.usefixtures("plain_art")
SCORES = ("str", "int", "wis", "dex", "con", "cha")
DIVISOR = {"War": 1, "Worship": 2, "Wizardry": 3}
LEVEL_2 = {"War": 2000, "Worship": 1500, "Wizardry": 2500}
ARMOUR = {"Leather": 7, "Chain": 5, "Plate": 3}
ONE_HANDED = {"Sword", "Falchion", "Mace", "Hatchet", "Spear", "Dagger"}
TWO_HANDED = {"Greatsword", "Billhook", "Flail"}
LIGHTS = {"Torches", "Horn lantern", "Paschal stub"}
THROWS = list(product(range(1, 7), repeat=2))
READINGS = [("strict", 1), ("inclusive", 0)]


@cache
def game(reading="strict"):
    return rp.load_game("odnd", options={"roll_under": reading})


def roll(what, count=1, reading="strict", given=None, **more):
    given = {name: str(value).lower() for name, value in (given or {}).items()}
    return rp.roll(game(reading), what, count=count, seed="x", given=given, **more).records


def at_most(total):
    return Fraction(sum(a + b <= total for a, b in THROWS), 36)


def assert_share(outcomes, chance):
    outcomes = list(outcomes)
    assert abs(sum(outcomes) - len(outcomes) * chance) <= 4 * math.sqrt(len(outcomes) * chance * (1 - chance))


def names(rows):
    return [row["name"] for row in rows]


@cache
def spell_book():
    return {
        name: (source, level)
        for source, level in product(("Gloss", "Hedge"), range(1, 6))
        for listed in rp.odds(
            game(), f'join(filter(tables.spells, it.source == "{source}" and it.level == {level}), "|")'
        )
        for name in listed.split("|")
    }


def assert_lawful(pc, level):
    estate, items = pc["estate"], names(pc["items"])
    high = {score: pc[score] >= 9 for score in SCORES}
    warrior = estate == "War"
    assert all(2 <= pc[score] <= 12 for score in SCORES)
    assert pc["level"] == pc["hd"] == level
    assert level <= pc["hp"] - high["con"] <= 6 * level
    assert len(set(pc["languages"])) == 1 + high["int"]
    assert pc["melee"] == level // DIVISOR[estate] + (warrior and high["str"])
    assert pc["ranged"] == level // DIVISOR[estate] + (warrior and high["dex"])
    assert pc["sweep"] == warrior * (pc["melee"] + (len(ONE_HANDED.intersection(items)) == 2))
    assert pc["favours"] == (level if estate == "Worship" else 0)
    assert pc["pulses"] == (level + 1 if estate == "Wizardry" else 0)
    assert pc["next_xp"] == LEVEL_2[estate] * 2 ** (level - 1)

    [armour] = ARMOUR.keys() & items
    assert armour == items[0] and (level > 1 or armour != "Plate")
    assert pc["ac"] == ARMOUR[armour] - ("Shield" in items)
    carried = sum(item["count"] for item in pc["items"])
    assert carried <= 6 and (level > 1 or carried == 3)
    assert ONE_HANDED.intersection(items) or (TWO_HANDED.intersection(items) and "Shield" not in items)

    spells = names(pc["spells"])
    assert len(set(spells)) == len(spells) == (2 + high["int"] + level // 2 if estate == "Wizardry" else 0)
    if spells:
        sources = [spell_book()[spell][0] for spell in spells]
        assert sources[0] == sources[1] and spell_book()[spells[0]][1] == 1
        assert not high["int"] or sources[2] != sources[0]

    retainer = pc["retainer"]
    assert (retainer is not None) == high["cha"]
    if retainer:
        assert 1 <= retainer["hp"] <= 6
        assert (retainer["hd"], retainer["cmod"], retainer["morale"]) == (1, 0, pc["cha"])
        assert retainer["ac"] == (5 if level >= 3 else 9)


@pytest.fixture(scope="module")
def crowd():
    return roll("character", sized(10_000, 250), level=1)


def test_new_characters_break_no_rule(crowd):
    for pc in crowd:
        assert_lawful(pc, 1)


def test_new_characters_fit_the_exact_odds(crowd):
    for score in SCORES:
        assert_share((pc[score] >= 9 for pc in crowd), 5 / 18)
        assert_share((pc[score] == 7 for pc in crowd), 1 / 6)
    assert_share((max(pc["int"], pc["con"], pc["cha"]) < 9 for pc in crowd), 2197 / 5832)
    assert_share((max(pc[score] for score in SCORES) < 9 for pc in crowd), 4826809 / 34012224)
    assert_share((pc["hp"] == 1 for pc in crowd), 13 / 108)
    assert_share((pc["hp"] == 7 for pc in crowd), 5 / 108)
    assert sum(pc["hp"] for pc in crowd) / len(crowd) == pytest.approx(34 / 9, abs=7 / math.sqrt(len(crowd)))
    for estate in DIVISOR:
        assert_share((pc["estate"] == estate for pc in crowd), 1 / 3)


@pytest.mark.parametrize("level", range(2, 11))
def test_higher_levels_break_no_rule(level):
    for pc in roll("character", sized(60, 15), level=level):
        assert_lawful(pc, level)


@pytest.mark.parametrize(
    ("estate", "cmod", "xp"), [("War", 10, 512_000), ("Worship", 5, 384_000), ("Wizardry", 3, 640_000)]
)
def test_level_ten(estate, cmod, xp):
    [pc] = roll("character", level=10, where=f'estate == "{estate}" and str < 9')
    assert (pc["melee"], pc["xp"], pc["next_xp"]) == (cmod, xp, 2 * xp)


def test_new_characters_have_no_money_and_wear_leather_only_to_creep(crowd):
    assert not any(pc["gold"] or pc["banked"] or pc["keepsakes"] for pc in crowd)
    in_leather = [pc for pc in crowd if "Leather" in names(pc["items"])]
    assert in_leather and all(pc["dex"] >= 9 and pc["estate"] != "War" for pc in in_leather)


@pytest.mark.parametrize(("level", "keepsakes"), [(2, 1), (5, 1), (8, 2)])
def test_veterans_have_what_their_levels_brought(level, keepsakes):
    for pc in roll("character", 40, level=level):
        wealth = pc["gold"] + pc["banked"]
        assert 0 <= pc["gold"] < 100 and wealth <= pc["xp"] / 10  # no more than they can have discovered
        assert len(pc["keepsakes"]) == keepsakes and len(pc["items"]) >= 4
        if level == 8:
            assert wealth >= 750 and names(pc["items"])[0] != "Chain"


@pytest.mark.parametrize("size", [2, 3, 6])
def test_every_table_has_a_light_and_is_mostly_in_mail(size):
    pcs = rp.pack(game(), count=10 * size, table_size=size, seed="x").records
    for start in range(0, len(pcs), size):
        items = [item for pc in pcs[start : start + size] for item in pc["items"]]
        assert LIGHTS.intersection(names(items))
        assert all(bool(item.get("light")) == (item["name"] in LIGHTS) for item in items)
        assert names(items).count("Leather") <= math.ceil(size / 3)


def test_a_wizard_on_one_hit_point():
    pack = rp.pack(game(), count=1, seed="x", where='estate == "Wizardry" and hp == 1')
    [pc] = pack.records
    assert (pc["hp"], pc["pulses"], pc["melee"]) == (1, 2, 0)
    assert "cannot pay for a spell with hp that you lack" in words(pack)


def test_three_benefits_at_exactly_nine():
    [pc] = roll("character", where="int == 9 and con == 9 and cha == 9")
    assert len(pc["languages"]) == 2 and pc["hp"] >= 2 and pc["retainer"]["morale"] == 9


def test_the_sheet_prints_the_retainer_and_the_numbers_needed():
    pack = rp.pack(game(), count=1, seed="x", where='cha >= 9 and estate == "War" and str >= 9')
    page = words(pack)
    assert pack.records[0]["retainer"]["name"] in page
    assert "10 9 8 7 6 5 4 3" in page  # c-mod +2, under AC 9 to 2
    assert "8 7 6 5 4 3 2 –" in page  # the retainer's +0


def test_every_table_has_all_three_estates():
    pcs = rp.pack(game(), count=30, table_size=3, seed="x").records
    for start in range(0, 30, 3):
        assert {pc["estate"] for pc in pcs[start : start + 3]} == set(DIVISOR)


def test_no_estate_crowds_a_table_of_six():
    pcs = rp.pack(game(), count=60, table_size=6, seed="x").records
    for start in range(0, 60, 6):
        assert max(Counter(pc["estate"] for pc in pcs[start : start + 6]).values()) <= 3


@pytest.mark.parametrize(
    ("reading", "out_of_36"),
    [("strict", [26, 21, 15, 10, 6, 3, 1, 0]), ("inclusive", [30, 26, 21, 15, 10, 6, 3, 1])],
)
def test_modifier_zero_against_every_armour(reading, out_of_36):
    [pc] = roll("character", reading=reading, where="melee == 0")
    assert [at_most(needed) * 36 for needed in pc["to_hit"]] == out_of_36
    hits = (each["hit"] for each in roll("attack", 400, reading, given={"ac": 2, "cmod": 0}))
    assert_share(hits, out_of_36[-1] / 36)


@pytest.mark.parametrize(
    ("formula", "chance"),
    [
        ("2d6 >= values.high", "5/18"),
        ("2d6 >= values.save", "1/6"),
        ("2d6 >= values.death", "1/6"),
        ("2d6 + values.ward >= values.save", "5/18"),
        ("2d6 >= values.prepared", "5/12"),
        ("2d6 + values.ward >= values.prepared", "7/12"),
        ("1d6 - 1d6 >= values.lead", "1/6"),
    ],
)
def test_exact_odds(formula, chance):
    assert rp.odds(game(), formula)[True] == Fraction(chance)


def test_reaction_odds():
    assert rp.odds(game(), "reactions") == {
        "Attack": Fraction(5, 18),
        "Avoid": Fraction(4, 9),
        "Assist": Fraction(5, 18),
    }


def test_gambits_do_not_depend_on_the_hit():
    attacks = roll("attack", 2000, given={"ac": 5, "cmod": 1})
    assert_share((each["gambit"] == "succeeds" for each in attacks), 11 / 36)
    assert_share((each["gambit"] == "is reversed" for each in attacks), 1 / 36)
    assert_share((each["gambit"] == "succeeds" and not each["hit"] for each in attacks), 1 / 9)


@pytest.mark.parametrize(
    ("given", "needs"),
    [
        ({}, 10),
        ({"prepared": True}, 8),
        ({"warded": True}, 9),
        ({"prepared": True, "warded": True}, 7),
        ({"prepared": True, "warded": True, "death": True}, 10),
    ],
)
def test_saves(given, needs):
    for each in roll("save", 60, given=given):
        assert (each["needs"], each["saved"]) == (needs, each["total"] >= needs)


@pytest.mark.parametrize(("reading", "short"), READINGS)
def test_morale(reading, short):
    for each in roll("morale", 100, reading, given={"morale": 7}):
        assert each["holds"] == (each["total"] <= 7 - short) == (each["reaction"] is None)
    assert all(each["holds"] == (each["total"] >= 10) for each in roll("morale", 100, reading))


@pytest.mark.parametrize(("place", "unit"), [("indoors", "feet"), ("outdoors", "yards")])
def test_surprise_and_distance(place, unit):
    meetings = roll("encounter", 400, given={"place": place})
    assert len({(each["party_die"], each["foe_die"]) for each in meetings}) == 36
    for each in meetings:
        ours, theirs = each["party_die"], each["foe_die"]
        surprise = "party" if ours - theirs >= 3 else "foes" if theirs - ours >= 3 else "neither"
        distance = 10 * (ours + theirs if surprise == "neither" else min(ours, theirs))
        assert (each["surprise"], each["distance"], each["unit"]) == (surprise, distance, unit)
        assert each["appearing"] >= 1


def test_encounters_reach_every_haunt_and_all_its_foes():
    assert len({each["haunt"] for each in roll("encounter", 100)}) == 6
    assert len({each["foe"] for each in roll("encounter", 100, given={"haunt": "crypt", "deep": True})}) == 6


def test_treasure_earns_ten_xp_a_gold_piece():
    for hoard in roll("treasure", 50, given={"hd": 3}):
        assert 30 <= hoard["gp"] <= 180 and hoard["xp"] == 10 * hoard["gp"]


def mean_damage(notation):
    dice, sides, plus = re.fullmatch(r"(\d+)d(\d)(?: ?\+ ?(\d))?", notation).groups("0")
    return Fraction(int(dice) * (int(sides) + 1), 2) + int(plus)


@pytest.mark.parametrize("source", ["bestiary", "random"])
@pytest.mark.parametrize(("reading", "short"), READINGS)
def test_foes_numbers_follow_from_their_hit_dice(source, reading, short):
    for foe in rp.deck(game(reading), count=36, source=source, seed="x").records:
        cmod = min(5, math.ceil(foe["hd"] / 2))
        assert max(1, foe["hd"]) <= foe["hp"] <= 6 * foe["hd"] and 2 <= foe["ac"] <= 9
        assert foe["to_hit"] == [ac + cmod - short for ac in range(9, 1, -1)]


def test_the_bestiary_has_its_undead_and_its_dragon():
    foes = rp.deck(game(), count=36, source="bestiary", seed="x").records
    kinds = Counter(foe["kind"] for foe in foes)
    assert len(set(names(foes))) == 36 and kinds["undead"] >= 4 and kinds["dragon"] and not kinds["livestock"]


def test_a_card_says_what_its_threat_means():
    deck = rp.deck(game(), foes=["Waterspout", "Wafer Rat"], seed="x")
    assert f"one is a match for {deck.records[0]['threat']} new characters" in words(deck)
    assert "two are a match for 1 new character" in words(deck)


def test_random_foes_differ():
    foes = rp.deck(game(), count=54, source="random", seed="x").records
    assert len(set(names(foes))) >= 52 and len({foe["special"] for foe in foes}) >= 30


@pytest.mark.parametrize("level", range(1, 11))
def test_every_level_has_a_choice_of_foes(level):
    assert len(set(names(rp.deck(game(), count=8, source="bestiary", level=level, seed="x").records))) == 8


def test_conversion(tmp_path):
    deck = imported(
        tmp_path,
        "Pit Demon: HD 36; AC -8[27]; Atk 12 claws (1d8), 1 bite (6d6 + poison); Move 9; Special: Causes fear.\n"
        "Cave Rat: HD 1/8; AC 9[10]; Atk 1 bite (1d2); Move 6; Morale 5.\n"
        "Tomb Wight: HD 3+1; hp 17; AC 5[14]; Atk 1 touch (level drain); Move 9.\n",
    )
    demon, rat, wight = deck.records
    assert (demon["ac"], demon["cmod"], demon["kind"], demon["tags"]) == (2, 5, "fiend", "evil, fear")
    assert [(blow["times"], mean_damage(blow["damage"])) for blow in demon["blows"]] == [(12, 4.5), (1, 14)]
    assert (rat["hp"], rat["cmod"], rat["morale"], rat["kind"]) == (1, 1, 5, "vermin")
    assert (wight["hp"], wight["morale"], wight["kind"], wight["blows"][0]["damage"]) == (17, 0, "undead", "")
    assert all(text in words(deck) for text in ("12 × claw", "poison", "Causes fear", "level drain"))


def imported(tmp_path, text):
    book = tmp_path / "book.txt"
    book.write_text(text)
    return rp.deck(game(), file=book, seed="x")


def test_a_foe_with_no_attacks_gains_none_even_when_reprinted(tmp_path):
    deck = imported(tmp_path, "Moaning Cap\nArmor Class: 9\nHit Dice: 3\nNo. of Attacks: None\nDamage: None\n")
    deck.write(tmp_path / "deck.pdf")
    (tmp_path / "deck.json").write_text(deck.json())
    saved, exported = (rp.deck(game(), file=tmp_path / name) for name in ("deck.yaml", "deck.json"))
    assert saved.notices == []
    for job in (deck, saved, exported):
        assert job.records[0]["blows"] == [] and "Attack 1d6" not in words(job)


def test_a_foe_with_no_number_appearing_gets_the_usual_one_for_its_hit_dice(tmp_path):
    lines = [f"Thing: HD {hd}; AC 7; Atk 1 bite (1d6)." for hd in ("1/2", 1, 3, 5, 6, 30)]
    deck = imported(tmp_path, "\n".join([*lines, "Herd: HD 9; AC 7; Atk 1 bite (1d6); NA 3d4."]))
    assert [foe["appearing"] for foe in deck.records] == ["2d6", "2d6", "1d6", "1d3", "1", "1", "3d4"]


@pytest.mark.parametrize(
    ("rest", "tags"),
    [
        ("Atk 1 howl (fear)", "fear"),
        ("Atk 1 club (1d6); Special: Fearless", ""),
        ("Atk 1 club (1d6); Special: Chaotic evil", "evil"),
        ("Atk 1 club (1d6); Special: Detects evil", ""),
    ],
)
def test_an_imported_foe_is_tagged_for_the_cleric(tmp_path, rest, tags):
    assert imported(tmp_path, f"Thing: HD 2; AC 7; {rest}.").records[0]["tags"] == tags


def test_a_card_says_when_its_armour_class_was_changed(tmp_path):
    lines = [f"Thing: HD 2; AC {ac}[{19 - ac}]; Atk 1 bite (1d6); Move 9." for ac in (-3, 2, 9, 10)]
    deck = imported(tmp_path, "\n".join(lines))
    assert [foe["ac"] for foe in deck.records] == [2, 2, 9, 9]
    assert re.findall(r"would have AC (\S+), but the scale stops at (\d)", words(deck)) == [
        ("\u22123", "2"),
        ("10", "9"),
    ]


@pytest.mark.parametrize(
    ("name", "clues", "kind", "picture"),
    [
        ("Zombie Wolf", "bite", "undead", "zombie"),
        ("Snark", "beak", "bird", "crow"),
        ("Boojum", "", "monster", "monster"),
    ],
)
def test_a_foe_is_known_by_its_name_or_else_its_attacks(name, clues, kind, picture):
    [foe] = roll("likeness", given={"name": name, "clues": clues})
    assert (foe["kind"], foe["picture"]) == (kind, picture)


def test_own_fields_may_leave_hit_points_and_morale_empty(tmp_path):
    sheet = tmp_path / "foes.csv"
    sheet.write_text("name,hd,hp,ac,morale,kind\nGrey Wolf,3,,5,9,beast\nTown Guard,4,40,0,,humanoid\n")
    deck = rp.deck(game(), file=sheet, seed="x")
    wolf, guard = deck.records
    assert 3 <= wolf["hp"] <= 18 and (wolf["morale"], wolf["picture"]) == (9, "wolf")
    assert (guard["hp"], guard["ac"], guard["kind"], guard["picture"]) == (40, 0, "humanoid", "soldier")
    assert words(deck).count("morale holds on 10 or more") == words(deck).count("roll under 0 + c-mod") == 1


def test_only_a_full_entry_skips_conversion(tmp_path):
    sheet = tmp_path / "foes.csv"
    sheet.write_text("name,hd,hp,ac,morale\nIron Saint,4,40,0,11\n")
    [own] = rp.deck(game(), file=sheet, seed="x").records
    sheet.write_text("name,HD,AC\nTin Saint,4,0\n")
    [old] = rp.deck(game(), file=sheet, seed="x").records
    assert (own["hd"], own["hp"], own["ac"], own["morale"]) == (4, 40, 0, 11)
    assert old["ac"] == 2 and 4 <= old["hp"] <= 24 and old["blows"] == [] and own["blows"][0]["damage"] == "1d6"


def test_the_option_changes_the_words_and_the_paper():
    strict, inclusive = (words(rp.zine(game(reading), chapters=["combat"])) for reading, _ in READINGS)
    assert "equal to the number misses" in strict and "at or under" not in strict
    assert "equal to the number hits" in inclusive and "at or under that number" in inclusive
    one_sword = 'melee == 1 and "Sword" in items'
    for reading, needed in [("strict", "9 8 7 6 5 4 3 2"), ("inclusive", "10 9 8 7 6 5 4 3")]:
        assert f"≤ {needed}" in words(rp.deck(game(reading), foes=["Wolf"], seed="x"))
        assert f"1d6 {needed}" in words(rp.pack(game(reading), count=1, seed="x", where=one_sword))


@pytest.fixture(scope="module")
def book():
    return words(rp.zine(game()))


def test_the_first_adventure_adds_up(book):
    rooms = book[book.index("1. Gatehouse") : book.index("Each half hour, and")]
    hoards = [int(gp) for gp in re.findall(r"(\d+) gp", rooms)]
    assert len(hoards) == 5 and f"all {sum(hoards)} gp is worth {10 * sum(hoards)} xp" in book


def test_the_examples_add_up(book):
    assert "a sword and a shield: AC 4, melee +2, ranged +1" in book  # chain 5, less 1; 1 HD, and 1 for STR
    assert "At +2 she needs under 9" in book and "2 attacks needing under 7" in book  # against AC 7
    assert "worth 140 gp" in book and "350 xp each" in book  # 7 × 5 × 4 HD; ten times that among four


def test_the_screen_has_what_a_referee_rolls(tmp_path):
    Screen(game=game(), seed="x", title="").write(tmp_path / "screen.pdf")
    [page] = texts(tmp_path / "screen.pdf")
    screen = " ".join(page.split())
    assert "each half hour indoors" in screen and "A torch burns for an hour" in screen
    assert "The fewest new characters who beat one" in screen
    assert re.search(r"Road: 1 Reiver, 2 Wolf, .*? 6 Jousting Snail", screen)


def test_a_chapter_alone_points_to_no_other():
    alone = words(rp.zine(game(), chapters=["characters"]))
    assert "Give yourself a name" in alone and not re.search(r"\b[Ss]ee [A-Z]", alone)
