import json
from random import Random

import pytest

import generator as rp
from generator.engine.foes import bestiary
from generator.fights.fighters import character
from generator.fights.opponents import opponent
from generator.fights.sampling import Sampler
from tests.inn import GAMES, INN, saved
from tests.paper import squeezed, texts
from tests.scale import sized

pytestmark = pytest.mark.usefixtures("fewer_fights", "plain_art")


@pytest.fixture
def two_tables(oldheads, tmp_path):
    return saved(rp.pack(oldheads, count=6, table_size=3, seed=1), tmp_path / "p.yaml")


def test_the_command_says_what_is_left_out_and_what_can_kill(cli):
    result = cli("fight", "odnd", "-n", 2, "--foe", "Cockatrice, Wolf x2", "--seed", "a")
    assert "2 characters against Cockatrice and Wolf × 2" in result.stdout
    assert "Not counted: spells" in result.stdout
    assert "CHECK: Cockatrice has a special power that can kill" in result.stderr


def test_one_table_of_a_save_and_a_seed_that_repeats(cli, two_tables):
    asked = ("fight", "oldheads", "--party", two_tables, "--foe", "Beastman", "--json", "--seed", "a")
    assert "choose one with --table: 1 or 2" in cli(*asked, code=1).stderr
    first, again = (json.loads(cli(*asked, "--table", table).stdout) for table in ("2", "Table 2"))
    assert first == again
    assert first["party"] == [each["name"] for each in rp.pack("oldheads", file=two_tables).records[3:]]
    assert first["win"] + first["wipe"] == pytest.approx(1) and first["wipe"] <= first["any_death"] <= first["deaths"]


@pytest.mark.parametrize(
    ("game", "asked", "message"),
    [
        (INN, {"foes": "Rat"}, "does not say how its fights go"),
        ("boons", {}, "there are no foes"),
        ("boons", {"foes": "Ledger Rat x101"}, "limit of 100"),
    ],
)
def test_what_cannot_be_fought_is_refused(game, asked, message):
    with pytest.raises(rp.UserError, match=message):
        rp.fight(game, **asked)


def test_a_misspelt_name_in_a_fight_is_found_on_loading(folder_of):
    rules = "procedures: {character: {steps: {a: {set: {grit: 3}}}}}\nfight: {party: {health: gritt}}"
    with pytest.raises(rp.UserError, match=r"(?s)did you mean 'grit'.*`foes` have no `health`|no `health`.*'grit'"):
        rp.load_game(folder_of(rules))


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.sampled(1)
def test_threat_is_the_fewest_new_characters_who_win_half_of_the_time(name):
    """To within 1 or a fifth: so many more win that often, and so many fewer, less one, do not."""
    game, draw = rp.load_game(name), Random(1)
    pool = [character(game, record) for record in rp.pack(game, count=48, table_size=6, seed="t")._save.records]

    def wins(size, foe):
        return sum(Sampler(draw.sample(pool, size), [foe], str(turn)).sample(6).wins for turn in range(40)) / 240

    wrong = {}
    for recipe in bestiary(game)[:: sized(1, 5)]:
        foe = opponent(game, recipe)
        threat = foe.scope["threat"]
        slack = max(1, threat // 5)
        too_few = int(threat - slack - 1)
        if wins(int(threat + slack), foe) < 0.5 or (too_few >= 1 and wins(too_few, foe) >= 0.5):
            wrong[recipe.name] = threat
    assert wrong == {}


def test_a_deck_for_a_party_has_numbers_that_its_fights_bear_out(oldheads, two_tables, tmp_path):
    job = rp.deck(oldheads, party=two_tables, table=1, count=sized(3, 1), source="bestiary", seed=1)
    fights = json.loads(job.json())["fights"]
    assert [each["appearing"] for each in job.records] == [str(each["hard"] or each["easy"]) for each in fights]
    foe = fights[0]

    def fight(band):
        return rp.fight(oldheads, party=two_tables, table=1, foes=f"{foe['name']} x{band}", seed=2)

    assert fight(foe["deadly"]).win < 0.55 and fight(foe["deadly"] - 1).win > 0.45
    assert fight(foe["hard"] or foe["easy"]).win > 0.7

    job.write(tmp_path / "d.pdf")
    rp.deck(oldheads, file=tmp_path / "d.yaml").write(tmp_path / "again.pdf")
    for path in ("d.pdf", "again.pdf"):
        page = squeezed(texts(tmp_path / path)[-1])
        assert all(squeezed(words) in page for words in (foe["name"], "Deadly", "Not counted: Luck"))
