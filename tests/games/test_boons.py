import re
from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest

import generator as rp
from generator.products.zine import Screen
from tests.paper import squeezed, texts, words
from tests.scale import sized

pytestmark = pytest.mark.usefixtures("plain_art")
SCORES = ["str", "int", "wis", "dex", "con", "cha"]
WAYS = dict(zip(range(4, 15), [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], strict=True))
ARMOUR = {"Shield": 1, "Leather": 1, "Chain": 2, "Plate": 2}
BULKY = {"Plate", "Polearm", "Two-handed sword", "Chest", "Ladder"}
TWO_HANDED = {"Polearm", "Two-handed sword", "Short bow", "Longbow"}
MELEE = {"Dagger", "Cudgel", "Spear", "Mace", "Axe", "Sword", "Polearm", "Two-handed sword"}
MELEE |= {"Sword +1", "Sword +2", "Sword +3"}
KNACKS = {"Stone sense": "Dwarf", "Long memory": "Elf", "Maze sense": "Minotaur"}
KITS = {"Lockpicks", "Trap tools", "Healing kit", "Poison still", "Disguise case", "Climbing claws"}
KITS |= {"Assayer’s loupe", "Beast whistle", "Phrase book", *KNACKS}
KEEPSAKES = {"Season ticket", "Guard’s cap", "Hag’s receipt", "Ogre’s invitation", "Crocodile boots"}
KEEPSAKES |= {"Manticore’s barb", "Foreman’s whistle", "Founder’s signet"}
GIFTS = "Sword Plate Chest Chain Shield Leather Dagger Axe Mace Spear Sling Lantern Crowbar Cudgel"
KEYS = {"Minotaur": "str", "Elf": "int", "Goblin": "wis", "Hobbit": "dex", "Dwarf": "con", "Plumekin": "cha"}


@pytest.fixture(scope="module")
def game():
    return rp.load_game("boons")


@pytest.fixture(scope="module")
def crowd(game):
    count = sized(10_000, 200)
    return rp.roll(game, "character", count=count, seed="crowd", level=1).records


def reached(score, *thresholds):
    return sum(score >= threshold for threshold in thresholds)


def near(seen, total, chance):
    return abs(seen - total * chance) <= 4 * sqrt(total * chance * (1 - chance))


def house_rules(folder, text):
    (folder / "game.yaml").write_text("format: 1\nextends: boons\n" + text)
    return rp.load_game(str(folder))


@pytest.fixture(scope="module")
def fixed(tmp_path_factory):
    """Makes a delver with these scores, people and gear, by the game's own steps."""
    fields = ", ".join(f"given_{name}: 0" for name in SCORES) + ", given_people: text, given_gear: text"
    dice = ", ".join(f"{name}: given_{name}" for name in SCORES)
    steps = [f"scores: {{set: {{{dice}}}}}", "people: {draw: peoples, as: people, where: row == given_people}"]
    shopping = ["weapon", "light", "armour", "shield", "missile", "spare_blade", "gear"]
    steps += [f"{step}: {{remove: true}}" for step in shopping]
    steps += [f"gift_{item}: {{when: 'mentions(given_gear, \"{item}\")', give: {item}}}" for item in GIFTS.split()]
    rules = f"procedures:\n  character:\n    fields: {{{fields}}}\n    steps:\n"
    game = house_rules(tmp_path_factory.mktemp("fixed"), rules + "".join(f"      {step}\n" for step in steps))

    def make(scores, people="Human", items=()):
        given = dict(zip(SCORES, scores, strict=True)) | {"people": people, "gear": ", ".join(["Sword", *items])}
        given = {f"given_{name}": value for name, value in given.items()}
        [delver] = rp.roll(game, "character", seed="x", level=1, given=given).records
        assert carried(delver) >= set(items)
        return delver

    return make


def converted(game, folder, line):
    (folder / "foes.txt").write_text(line + "\n")
    return rp.deck(game, file=folder / "foes.txt", seed="x").records[0]


def blows(foe):
    return [attack["hits"] for attack in foe["attacks"]]


def carried(delver):
    return {item["name"] for item in delver["items"]}


def assert_legal(delver):
    held = {item["name"]: item["count"] for item in delver["items"]}
    strength = reached(delver["str"], 10, 13, 16)
    stowed = set(held) - BULKY - {"Leather", "Chain"} - set(KNACKS) - KEEPSAKES
    encumbered = len(BULKY & set(held)) + max(0, len(stowed) - 8) > strength
    nimble = 0 if encumbered else reached(delver["dex"], 12, 15)
    top = reached(delver["int"], 11, 13, 15, 17)
    expected = {
        "hits": 1 + reached(delver["con"], 8, 10, *range(12, 19)) + ("Plate" in held),
        "attacks": 1 + reached(delver["con"], 12, 15, 18),
        "ac": min(5, 2 + sum(ARMOUR.get(name, 0) for name in held) + nimble),
        "force": 1 + strength,
        "stealth": 1 + reached(delver["dex"], 10, 13, 16),
        "find": 1 + reached(delver["wis"], 10, 13, 16),
        "will": 1 + reached(delver["cha"], 10, 13, 16),
        "spell_level": top,
        "encumbered": encumbered,
    }
    assert {name: delver[name] for name in expected} == expected
    assert len({spell["name"] for spell in delver["spells"]}) == [0, 1, 4, 7, 10][top]
    assert sum(held.get(kit, 0) for kit in KITS) == reached(delver["wis"], 9, 11, 14, 17)
    assert all(KNACKS[name] == delver["people"] for name in KNACKS.keys() & held)
    assert MELEE & set(held) and {"Torches", "Lantern"} & set(held) and delver["gold"] >= 0
    assert len({"Leather", "Chain", "Plate"} & set(held)) <= 1
    assert not ("Shield" in held and TWO_HANDED & set(held))
    assert not (delver["people"] == "Hobbit" and {"Polearm", "Two-handed sword", "Longbow"} & set(held))
    assert all(1 <= delver[score] <= 18 for score in SCORES)


def test_scores_are_2d6_plus_2(game):
    assert rp.odds(game, "roll(values.score_dice)") == {score: Fraction(ways, 36) for score, ways in WAYS.items()}


@pytest.mark.parametrize(
    ("formula", "chance"),
    [
        ("1d6 > values.base_ac", Fraction(4, 6)),
        ("1d6 > values.max_ac", Fraction(1, 6)),
        ("(1 + values.surprise_dice)d6kh1 > 2", Fraction(80, 81)),
        ("(1 + values.surprise_dice)d6kh1 > 5", Fraction(671, 1296)),
        ("2d6kl1 > values.base_ac", Fraction(4, 9)),
        ('lookup(tables.reactions, 2d6).undead == "Routed"', Fraction(5, 18)),
        ('lookup(tables.reactions, 2d6 - 1).undead == "Routed"', Fraction(1, 6)),
        ('lookup(tables.reactions, 2d6 - 2).undead == "Routed"', Fraction(1, 12)),
        ('lookup(tables.reactions, 2d6 - 3).undead == "Routed"', Fraction(1, 36)),
        ('lookup(tables.reactions, 2d6 - 4).undead == "Routed"', 0),
    ],
)
def test_exact_odds(game, formula, chance):
    assert rp.odds(game, formula).get(True, 0) == chance


def test_a_crowd_of_delvers_breaks_no_rule(crowd):
    for delver in crowd:
        assert_legal(delver)


def test_new_delvers_shop_as_a_player_would(crowd):
    for delver in crowd:
        held = carried(delver)
        assert held & (MELEE - {"Dagger"})
        assert held & {"Leather", "Chain", "Plate"}
        if "Leather" in held and delver["ac"] < 5:
            assert delver["gold"] + 20 < 80, "could have had chain"
        if delver["ac"] < 5 and not delver["spell_level"] and not held & {"Shield", *TWO_HANDED}:
            assert delver["gold"] < 20, "could have had a shield"


@pytest.mark.parametrize(("level", "xp", "keepsakes"), [(3, 1500, 1), (8, 18_000, 2)])
def test_veterans_have_something_to_show_for_it(game, level, xp, keepsakes):
    for delver in rp.roll(game, "character", count=40, seed="x", level=level).records:
        held = carried(delver)
        assert len(held & KEEPSAKES) == keepsakes
        assert held & {"Chain", "Plate"}
        assert delver["gold"] + sum(item.get("price", 0) for item in delver["items"]) >= xp / 10 + 30
        assert level < 7 or held & {"Sword +1", "Sword +2"}


def test_humans_fit_the_exact_odds(crowd):
    humans = [delver for delver in crowd if delver["people"] == "Human"]
    total = len(humans)
    assert near(total, len(crowd), 16 / 36)
    rolled = Counter(delver[score] for delver in humans for score in SCORES)
    assert rolled.keys() == WAYS.keys()
    assert all(near(rolled[score], 6 * total, ways / 36) for score, ways in WAYS.items())
    assert near(sum(delver["spell_level"] > 0 for delver in humans), total, 5 / 18)
    assert near(sum(delver["attacks"] == 2 for delver in humans), total, 1 / 6)
    plate = sum(item["name"] == "Plate" for delver in humans for item in delver["items"])
    assert (sum(delver["hits"] for delver in humans) - plate) / total == pytest.approx(29 / 12, abs=5.5 / sqrt(total))


def test_other_peoples_hold_their_best_roll_plus_one(crowd):
    others = [delver for delver in crowd if delver["people"] != "Human"]
    keys = [delver[KEYS[delver["people"]]] for delver in others]
    assert all(sorted(delver[s] for s in SCORES)[-2] < key for delver, key in zip(others, keys, strict=True))
    assert near(sum(key >= 13 for key in keys), len(keys), 31031 / 46656)
    assert near(keys.count(15), len(keys), 338516711 / 2176782336)


@pytest.fixture(scope="module")
def all_twelves(tmp_path_factory):
    rules = "values: {score_dice: 1d1 + 11}\nprocedures: {character: {steps: {heritage: {remove: true}}}}"
    return house_rules(tmp_path_factory.mktemp("twelves"), rules)


@pytest.mark.parametrize("level", [2, 6, 10])
def test_each_level_adds_two_points(all_twelves, game, level):
    for delver in rp.roll(game, "character", count=sized(150, 30), seed="x", level=level).records:
        assert_legal(delver)
    for delver in rp.roll(all_twelves, "character", count=sized(30, 10), seed="x", level=level).records:
        gains = [delver[score] - 12 for score in SCORES]
        assert sum(gains) == 2 * (level - 1)
        assert max(gains) <= min(6, level - 1)


def test_a_hobbit_can_have_strength_one(fixed):
    hobbit = fixed([14, 9, 8, 4, 14, 7], "Hobbit")
    assert [hobbit[score] for score in SCORES] == [1, 9, 8, 15, 14, 7]
    assert (hobbit["force"], hobbit["ac"]) == (1, 4)


@pytest.mark.parametrize(
    ("strength", "items", "encumbered", "ac", "hits"),
    [
        (9, ["Plate"], True, 4, 2),
        (10, ["Plate"], False, 5, 2),
        (10, ["Plate", "Chest"], True, 4, 2),
        (9, ["Chain", "Shield"], False, 5, 1),
        (9, ["Leather", "Dagger", "Axe", "Mace", "Spear", "Sling", "Lantern", "Crowbar"], False, 4, 1),
        (9, ["Leather", "Dagger", "Axe", "Mace", "Spear", "Sling", "Lantern", "Crowbar", "Cudgel"], True, 3, 1),
    ],
)
def test_load_armour_and_dexterity(fixed, strength, items, encumbered, ac, hits):
    delver = fixed([strength, 7, 7, 12, 7, 7], items=items)
    assert (delver["encumbered"], delver["ac"], delver["hits"]) == (encumbered, ac, hits)


def test_a_death_save_of_nothing_is_printed(game):
    pack = rp.pack(game, count=1, seed="x", where="will == 1")
    assert pack.records[0]["death_save"] == 0
    assert "Death 0 in 6" in words(pack)


def test_the_boons_table_can_be_replaced(tmp_path):
    game = house_rules(tmp_path, "tables: {boons: {rows: [{name: Lucky, score: cha, at: 1, hits: 20}]}}")
    assert rp.roll(game, "character", seed="x", level=1).records[0]["hits"] > 20
    assert "+20 hit" in words(rp.zine(game, chapters=["delvers"]))


@pytest.mark.parametrize(("level", "save"), [(1, 1), (2, 2), (4, 2), (5, 3), (7, 3), (8, 4), (10, 4)])
def test_the_single_save_goes_by_level(level, save):
    game = rp.load_game("boons", options={"saves": "unified"})
    delvers = rp.roll(game, "character", count=10, seed="x", level=level).records
    assert {(delver["save"], delver["death_save"]) for delver in delvers} == {(save, save - 1)}


@pytest.mark.parametrize(("option", "hits"), [("auto", [2, 2]), ("damage", [2, 2]), ("dice", [1, 1, 1, 1])])
def test_the_worked_monster(option, hits):
    game = rp.load_game("boons", options={"extra_attacks": option})
    foe = rp.deck(game, seed="x", foes=["Vault Manticore"]).records[0]
    assert (foe["hits"], foe["ac"], blows(foe), foe["attacks"][0]["note"]) == (7, 4, hits, "poison")


@pytest.mark.parametrize(
    ("old", "ac", "hits"),
    [(10, 2, 5), (9, 2, 5), (8, 3, 5), (7, 3, 5), (6, 4, 5), (4, 4, 5), (3, 4, 5), (2, 5, 5), (1, 5, 8), (-8, 5, 8)],
)
def test_old_armour_class(game, tmp_path, old, ac, hits):
    foe = converted(game, tmp_path, f"Thing: HD 5+3; AC {old}; Atk 1 bite (1d6)")
    assert (foe["hd"], foe["ac"], foe["hits"]) == (5, ac, hits)


@pytest.mark.parametrize(
    ("hd", "attacks", "hits"),
    [
        *[(1, f"1 bite ({dice})", [1]) for dice in ["1d2", "1d6", "1d6+1", "1d8"]],
        *[(1, f"1 bite ({dice})", [2]) for dice in ["1d6+2", "1d10", "1d12", "2d6", "1d6+4"]],
        *[(1, f"1 bite ({dice})", [3]) for dice in ["2d8", "3d6"]],
        (3, "2 claws (1d4), 1 bite (2d6)", [2, 1]),
        (3, "3 claws (1d3)", [1, 1]),
        (3, "1 touch (paralysis)", [0]),
        (3, "1 weapon", [1]),
        (4, "1 bite (1d6)", [1, 1]),
        (7, "1 bite (2d6), 1 gaze (death)", [2, 0, 2, 2]),
        (9, "1 bite (1d6)", [1, 1, 1]),
        (36, "12 heads (1d6)", [1] * 15),
        (10, "1 sting (1d6 + poison), 1 bite (1d6)", [3, 2]),
    ],
)
def test_old_attacks(game, tmp_path, hd, attacks, hits):
    assert blows(converted(game, tmp_path, f"Thing: HD {hd}; AC 7; Atk {attacks}")) == hits


def test_a_tiny_foe_has_a_hit_and_a_merged_pair_keeps_its_poison(game, tmp_path):
    foe = converted(game, tmp_path, "Giant Wasp: HD 1/8; AC 0; Atk 1 bite (1d2), 1 sting (1d3 + poison)")
    assert (foe["hits"], foe["kind"], blows(foe)) == (1, "vermin", [1])
    assert "poison" in foe["attacks"][0]["note"]


def test_a_slugger_trades_its_bonus_attacks(game, tmp_path):
    assert blows(rp.deck(game, seed="x", foes=["Stamping Engine"]).records[0]) == [5]
    assert blows(converted(game, tmp_path, "Thing: HD 9; AC 3; Atk 1 press (3d6); Special: Slugger")) == [5]


def test_a_foe_in_our_own_fields_keeps_them(game, tmp_path):
    (tmp_path / "foes.csv").write_text("name,hits,ac\nDoorman,8,3\n")
    foe = rp.deck(game, file=tmp_path / "foes.csv", seed="x").records[0]
    assert (foe["hits"], foe["ac"], foe["save"], blows(foe)) == (8, 3, 4, [1, 1, 1])


def test_random_foes_vary_and_include_rivals(game):
    foes = rp.deck(game, count=54, source="random", seed="x").records
    assert len({foe["name"] for foe in foes}) >= 52
    assert any("Level" in foe["special"] for foe in foes)
    assert all(foe["hits"] >= 1 and 2 <= foe["ac"] <= 5 and foe["attacks"] for foe in foes)


@pytest.mark.parametrize("level", range(1, 11))
def test_the_bestiary_offers_a_choice_at_every_level(game, level):
    assert len({foe["name"] for foe in rp.deck(game, count=9, source="bestiary", level=level, seed="x").records}) == 9


@pytest.mark.parametrize("depth", range(1, 7))
def test_every_floor_has_six_residents(game, depth):
    meetings = rp.roll(game, "encounter", count=60, seed="x", given={"depth": str(depth)}).records
    assert len({meeting["foe"]["name"] for meeting in meetings}) == 6


@pytest.mark.parametrize(("option", "chance"), [("save", 5 / 18 * 3 / 6), ("subtract", 1 / 36)])
def test_turning_a_leader_of_five_hit_dice(option, chance):
    game = rp.load_game("boons", options={"turning": option})
    tries = rp.roll(game, "turning", count=sized(1500, 500), seed="x", given={"hd": "5"}).records
    assert near(sum(attempt["result"] == "Routed" for attempt in tries), len(tries), chance)


def test_options_change_the_words(game):
    def pages(rules):
        zine = rp.zine(rules, chapters=["saves", "fights", "conversion"])
        deck = rp.deck(rules, seed="x", foes=["Vault Manticore", "Brocade Mummy"])
        return [words(zine), words(rp.pack(rules, count=1, seed="x")), words(deck)]

    phrases = [
        ["They no longer save you", "Take its save off your roll", "4 attacks of 1 hit"],
        ["all dangers", "save off the roll"],
        ["Poison: save at", "3 to the roll", "2 × Sting"],
    ]
    switched = rp.load_game("boons", options={"saves": "unified", "turning": "subtract", "extra_attacks": "dice"})
    for before, after, expected in zip(pages(game), pages(switched), phrases, strict=True):
        assert [phrase for phrase in expected if phrase in after and phrase not in before] == expected


def foe_words(foe):
    return " ".join([foe["special"], *(attack["note"] for attack in foe["attacks"])])


def test_a_foe_names_the_save_that_it_calls_for(game):
    foes = rp.deck(game, count=36, source="bestiary", seed="x").records
    foes += rp.deck(game, count=60, source="random", seed="x").records
    monsters = " ".join(foe_words(foe) for foe in foes if not foe["special"].startswith("Level"))
    assert set(re.findall(r"(\w+)\W+save\b", monsters)) == {"Force", "Stealth", "Will", "death"}


def test_the_single_save_leaves_no_other_behind():
    game = rp.load_game("boons", options={"saves": "unified"})
    foes = rp.deck(game, count=36, source="bestiary", seed="x").records
    text = " ".join([*map(foe_words, foes), chapter_words(game, "fights")])
    assert re.findall(r"(?:Force|Stealth|Will) save", text) == []


@pytest.mark.parametrize(("level", "save"), [(1, 1), (4, 2), (8, 4)])
def test_a_rival_saves_as_a_monster_of_its_level(game, level, save):
    rivals = rp.roll(game, "npc", count=12, seed="x", given={"level": str(level)}).records
    assert {(rival["hd"], rival["save"]) for rival in rivals} == {(level, save)}


@pytest.mark.parametrize(
    ("special", "gloss"),
    [
        ("Spits acid for 3d6", "Each die of damage is about 1 hit."),
        ("Regenerates 3hp a round", "Every 3 hp are 1 hit."),
        ("Its touch paralyses", "Force save against grips and paralysis."),
        ("Breathes fire", "Stealth save halves breath."),
        ("Save or flee in terror", "Its victims save with Will."),
        ("Huge, and can breathe water", ""),
    ],
)
def test_a_card_explains_another_books_words(game, tmp_path, special, gloss):
    (tmp_path / "foes.txt").write_text(f"Thing: HD 2; AC 7; Atk 1 bite (1d6); Special: {special}\n")
    card = words(rp.deck(game, file=tmp_path / "foes.txt", seed="x"))
    glosses = re.findall(r"Each die of[^.]*\.|Every 3[^.]*\.|(?:Force|Stealth) save[^.]*\.|Its victims[^.]*\.", card)
    assert " ".join(glosses) == gloss


def chapter_words(game, chapter):
    return words(rp.zine(game, chapters=chapter))


def test_the_outfits_add_up(game):
    zine = chapter_words(game, "delvers")
    assert "30 3 Spear, leather, torches, rope and hook" in zine  # 5 + 20 + 1 + 4, the least that can be rolled
    assert "160 5 Sword, plate, shield, lantern, oil flasks" in zine  # 10 + 120 + 20 + 8 + 2


def test_the_threat_table_gives_each_foe_its_printed_threat(game):
    zine = chapter_words(game, "conversion")
    table = zine[zine.index("Threat 1 2 3 4 5 6 7 8") :]
    rows = {int(ac): list(map(int, row.split())) for ac, row in re.findall(r"AC (\d)((?: \d+){8})", table)}
    for foe in rp.deck(game, count=36, source="bestiary", seed="x").records:
        product = foe["hits"] * sum(min(3, hits) for hits in blows(foe))
        assert foe["threat"] == 1 + sum(product > most for most in rows[foe["ac"]]), foe["name"]


def test_magic_says_what_is_ours_and_how_long_sleep_lasts(game):
    magic = chapter_words(game, "magic")
    assert "ours, Fireball’s 4 paces included" in magic
    assert "sleep for ten minutes" in magic


def test_the_first_adventure_has_numbers_for_every_foe_that_it_names(game):
    text = chapter_words(game, "adventure")
    bestiary = {foe["name"] for foe in rp.deck(game, count=36, source="bestiary", seed="x").records}
    story, _, numbers = text.rpartition("The opposition")
    assert {name for name in bestiary if name in story} == {name for name in bestiary if name in numbers} != set()


@pytest.mark.parametrize("chapter", ["advancement", "credits"])
def test_a_chapter_alone_points_to_no_other(game, chapter):
    assert re.findall(r"\b[Ss]ee [A-Z]\w+", chapter_words(game, chapter)) == []


def test_the_kinder_game_gives_everyone_a_chance(game):
    assert "roll a d6 first: on 3 or less you are only out cold" in chapter_words(game, "fights")


def test_the_screen_sizes_a_hoard_and_explains_threat(game, tmp_path):
    Screen(game=game, seed="x", title="").write(tmp_path / "screen.pdf", rp.Printer(layout="pages"))
    [page] = texts(tmp_path / "screen.pdf")
    for phrase in ("1d3 pieces", "The fewest new delvers who beat one such foe"):
        assert squeezed(phrase) in squeezed(page)


def test_a_foes_card_says_what_threat_means(game, tmp_path):
    rp.deck(game, count=1, seed="x").write(tmp_path / "deck.pdf")
    [page] = texts(tmp_path / "deck.pdf")
    assert squeezed("new delvers needed for even odds") in squeezed(page)
