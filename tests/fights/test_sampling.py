"""Sampled fights against exact solutions, which are worked out here from the rules and share no code with them."""

import json
from collections import defaultdict
from itertools import product

import pytest
import yaml

import generator as rp
from tests.inn import written

D6 = range(1, 7)
ROUNDS = 150  # by when next to no fight is still on


def solve(start, a_round):
    """`a_round` gives each next state or ending with its chance. Gives the endings' chances, and the mean length."""
    states, endings, length = {start: 1.0}, defaultdict(float), 0
    for _ in range(ROUNDS):
        length += sum(states.values())
        later = defaultdict(float)
        for state, chance in states.items():
            for after, share in a_round(state):
                (endings if isinstance(after, str) else later)[after] += chance * share
        states = {state: chance for state, chance in later.items() if chance > 1e-9}
    return endings, length


def close(fight, endings, length):
    assert fight.win == pytest.approx(endings["won"], abs=0.015)
    assert fight.wipe == pytest.approx(endings["lost"], abs=0.015)
    assert fight.rounds == pytest.approx(length, rel=0.03)


@pytest.fixture
def duel(tmp_path):
    """Characters and foes with just these values, as in saves that a user has edited."""

    def save(make, game, key, changes):
        job = make(game, count=len(changes), seed=1)
        records = [record | change for record, change in zip(job.records, changes, strict=True)]
        data = {"format": 1, "game": game, "seed": "x", key: records}
        return written(tmp_path / f"{key}.yaml", yaml.safe_dump(json.loads(json.dumps(data))))

    def fight(game, characters, foes):
        party = save(rp.pack, game, "characters", characters)
        return rp.fight(game, party=party, file=save(rp.deck, game, "foes", foes), seed="duel")

    return fight


def test_boons_dice_pools_force_and_morale(duel):
    """Two dice and +1 Force against AC 3; one die of 2 hits against AC 4. At half of its 4 hits it checks morale 7."""

    def delver(mine, its, checked):
        for dice in product(D6, D6):
            landed = sum(die > 3 for die in dice)
            left = its - landed - (landed > 0)
            if left <= 0:
                yield "won", 1 / 36
            elif left <= 2 and not checked:
                yield "won", 15 / 36 / 36
                yield (mine, left, True), 21 / 36 / 36
            else:
                yield (mine, left, checked), 1 / 36

    def monster(mine, its, checked):
        yield (mine, its, checked), 4 / 6
        yield ("lost" if mine <= 2 else (mine - 2, its, checked)), 2 / 6

    def a_round(state):
        for first, second, chance in ((delver, monster, 21 / 36), (monster, delver, 15 / 36)):
            for middle, one in first(*state):
                for after, other in [(middle, 1)] if isinstance(middle, str) else second(*middle):
                    yield after, chance * one * other

    hero = {"hits": 3, "attacks": 2, "ac": 4, "force_bonus": 1, "items": ["Sword"]}
    foe = {"hits": 4, "ac": 3, "morale": 7, "attacks": [{"name": "maul", "hits": 2, "note": ""}]}
    close(duel("boons", [hero], [foe]), *solve((3, 4, False), a_round))


def test_odnd_blows_that_land_together_and_the_death_save(duel):
    """A cleric of 3 hp, AC 7 and c-mod 0, against 5 hp, AC 8 and c-mod 1, which never runs."""
    hits_it, hits_me, saves = 21 / 36, 21 / 36, 6 / 36

    def its_fate(its):
        return [(its, 1 - hits_it), *((its - die, hits_it / 6) for die in D6)]

    def my_fate(mine):
        if mine == 0:
            return [(0, 1 - hits_me * (1 - saves)), (None, hits_me * (1 - saves))]
        return [(mine, 1 - hits_me), *((max(0, mine - die), hits_me / 6) for die in D6)]

    def a_round(state):
        for (mine, one), (its, other) in product(my_fate(state[0]), its_fate(state[1])):
            chance = one * other
            if mine is None and its <= 0:  # whoever struck first lives; on a tie neither does
                yield "won", chance * 15 / 36
                yield "lost", chance * 21 / 36
            else:
                yield ("lost" if mine is None else "won" if its <= 0 else (mine, its)), chance

    hero = {"estate": "Worship", "hp": 3, "ac": 7, "melee": 0, "items": ["Mace"]}
    blow = {"name": "bite", "times": 1, "damage": "1d6", "note": ""}
    foe = {"hd": 2, "hp": 5, "ac": 8, "cmod": 1, "morale": 13, "blows": [blow]}
    close(duel("odnd", [hero], [foe]), *solve((3, 5), a_round))


def test_odnd_sweep(duel):
    """Three attacks at +0 against foes of 1 hp that do no harm: the fight lasts until three have landed."""

    def a_round(left):
        for blows in product((True, False), repeat=3):
            chance = (26 / 36) ** sum(blows) * (10 / 36) ** (3 - sum(blows))
            yield ("won" if sum(blows) >= left else left - sum(blows)), chance

    hero = {"estate": "War", "melee": 3, "items": ["Sword"]}
    foe = {"hd": 1, "hp": 1, "ac": 9, "morale": 13, "blows": []}
    close(duel("odnd", [hero], [foe] * 3), *solve(3, a_round))


def test_oldheads_clashes_criticals_and_a_shield_that_breaks(duel):
    """Body 9, 4 Hp, AV 12, DV 2 and 1 for a shield, and a hammer, against 6 Hp, AV 10, DV 0 and a 1d6 blow."""
    once = dict.fromkeys(D6, 1 / 6)
    twice = defaultdict(float)
    for dice in product(D6, D6):
        twice[sum(dice)] += 1 / 36
    nothing = {0: 1}

    def attack(modifier, av):
        """The chance of each pair of damages: dealt, and taken."""
        for die in range(1, 21):
            total = die + modifier
            if die == 1:
                yield twice, nothing
            elif die < 20 and total <= av:
                yield once, once if total == av else nothing
            else:
                yield nothing, nothing

    def exchange(state, mine_first):
        mine, shield, its = state
        for dealt, taken in attack(-1, 10) if mine_first else attack(2 + shield, 12):
            to_it, to_me = (dealt, taken) if mine_first else (taken, dealt)
            for (wound, one), (blow, other), block in product(to_it.items(), to_me.items(), D6):
                left = mine - max(0, blow - block * shield)
                chance = one * other / 120
                if left > 0:
                    yield ("won" if wound >= its else (left, shield and blow <= 2 * block, its - wound)), chance
                elif wound < its:
                    yield "lost", chance
                else:  # both fall, and a save on Luck 11 lets the oldhead get up
                    yield "won", chance * 10 / 20
                    yield "lost", chance * 10 / 20

    known = {}

    def turn(state, mine_first):
        if isinstance(state, str):
            return [(state, 1)]
        if (state, mine_first) not in known:
            odds = known[state, mine_first] = defaultdict(float)
            for after, chance in exchange(state, mine_first):
                odds[after] += chance
        return known[state, mine_first].items()

    def solved(first):
        def a_round(state):
            for middle, one in turn(state, first):
                for after, other in turn(middle, not first):
                    yield after, one * other

        return solve((4, True, 6), a_round)

    (quick, quick_length), (slow, slow_length) = solved(True), solved(False)
    endings = {ending: 0.4 * quick[ending] + 0.6 * slow[ending] for ending in ("won", "lost")}
    hero = {"class": "Weapon User", "hd": 1, "body": 9, "will": 5, "luck": 11, "hp": 4, "av": 12, "dv": 3}
    foe = {"hp": 6, "av": 10, "dv": 0, "damage": "1d6", "flurry": []}
    fight = duel("oldheads", [hero | {"items": ["Hammer", "Shield"]}], [foe])
    close(fight, endings, 0.4 * quick_length + 0.6 * slow_length)


def test_a_blow_fells_one_at_most_and_the_senseless_get_up(folder_of):
    """Two heroes of 1 health meet a sure blow of 9 each round, and need two rounds of both to win."""
    rules = """
        tables: {bestiary: {rows: [Ogre]}}
        procedures: {character: {steps: {a: {write: {name: Ada}}}}, stat_block: {fields: {name: text}}}
        fight:
          party: {health: 1, side_initiative: 1, harm: 1, survives: 1d4 == 1, %s}
          foes: {health: 3, harm: 9}
    """
    fight = rp.fight(folder_of(rules % ""), count=2, foes="Ogre", seed=1)
    assert (fight.win, fight.rounds) == (1, 2)
    assert fight.any_death == fight.deaths == pytest.approx(3 / 4, abs=0.015)
    longer = rules.replace("health: 3", "health: 4")
    assert rp.fight(folder_of(longer % ""), count=2, foes="Ogre", seed=1).wipe == 1
    assert rp.fight(folder_of(longer % "out_for: 0"), count=2, foes="Ogre", seed=1).win == pytest.approx(
        1 / 4, abs=0.015
    )
