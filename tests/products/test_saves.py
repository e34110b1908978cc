import json
import re
import shutil

import pytest
import yaml

import generator as rp
from tests.inn import FOLDER, GAMES, INN, edit, parsed, saved, written
from tests.paper import squeezed, texts
from tests.scale import sized


@pytest.fixture
def save(tmp_path):
    """One character: a Guard of might 12, who therefore has guard 4, and carries a ladle of weight 1."""
    return saved(rp.pack(INN, count=1, seed=1, where='might == 12 and class == "Guard"'), tmp_path / "p.yaml")


def reopened(path, game=INN):
    job = rp.pack(game, file=path)
    return job.records[0], "\n".join(job.notices)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.sampled(1)
def test_a_save_gives_back_the_records_without_a_warning(name, tmp_path):
    game = rp.load_game(name)
    for make, asked in ((rp.pack, {"level": "1-10", "table_size": 5}), (rp.deck, {})):
        first = make(game, count=sized(20, 10), seed=1, **asked)
        path = saved(first, tmp_path / "s.yaml")
        again = make(game, file=path)
        assert (again.json(), again.notices) == (first.json(), [])
        assert parsed(path)["format"] == 1


@pytest.mark.parametrize("make", [rp.pack, rp.deck])
@pytest.mark.sampled(1)
def test_a_save_prints_the_same_bytes(make, oldheads, tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")
    make(oldheads, count=sized(2, 1), seed=1, title="FenCon").write(tmp_path / "a.pdf")
    make(oldheads, file=tmp_path / "a.yaml").write(tmp_path / "b.pdf")
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()


def test_an_edit_prints_as_typed_with_a_warning_where_a_derived_number_no_longer_follows(save, tmp_path):
    job = rp.pack(INN, file=edit(save, might=18, name="Two\nLines"))
    [warning] = job.notices
    assert "guard is 4, but the rules now give 6" in warning
    assert save.read_text().splitlines()[int(warning.split(":")[1]) - 1].strip() == "guard: 4"
    job.write(tmp_path / "p.pdf")
    page = squeezed(texts(tmp_path / "p.pdf")[0])
    assert all(squeezed(words) in page for words in ("Might 18.", "Guard 4.", "Two Lines"))


def test_a_deleted_derived_number_is_worked_out(save):
    record, warnings = reopened(edit(save, might=18, guard=...))
    assert (record["guard"], warnings) == (6, "")


def test_items_are_added_by_name_and_removed_and_renamed(save):
    items = ["anvil", {"name": "Rope", "count": 2}, {"name": "Gran’s ladle", "weight": 1, "use": "stirs"}, "Roep"]
    record, warnings = reopened(edit(save, items=items, load=..., laden=...))
    assert [(each["name"], each["count"]) for each in record["items"]] == [
        ("anvil", 1),
        ("Rope", 2),
        ("Gran’s ladle", 1),
        ("Roep", 1),
    ]
    assert (record["load"], record["laden"]) == (9 + 2 * 2 + 1, True)
    assert "no 'Roep' for items, so it is a name alone; did you mean 'Rope'?" in warnings
    for nothing in (None, [], ...):
        assert reopened(edit(save, items=nothing, load=...))[0]["load"] == 0


@pytest.mark.parametrize(
    ("before", "typed", "key", "expected"),
    [
        ("might: 12", "might: +12", "might", 12),
        ("might: 12", "might: '12'", "might", 12),
        ("might: 12", "might: 12.0", "might", 12),
        ("number: 1", "number: '1'", "number", 1),
        ("laden: false", "laden: No", "laden", False),
        ("laden: false", "laden: FALSE", "laden", False),
        ("level: 1", "level: 1\n  player: 007", "player", "007"),
        ("level: 1", "level: 1\n  player: no", "player", "no"),
    ],
)
def test_a_value_is_read_as_the_kind_that_belongs_there(save, before, typed, key, expected):
    record, warnings = reopened(written(save, save.read_text().replace(before, typed)))
    assert (record[key], type(record[key]), warnings) == (expected, type(expected), "")


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        ({"mihgt": 3}, "does not print 'mihgt'; did you mean 'might'?"),
        ({"hp": "lots"}, "hp is not a number"),
        ({"hp": ...}, "has no 'hp'"),
        ({"hp": 0}, "breaks the rule 'alive'"),
        ({"trade": "Smiht"}, "did you mean 'Smith'?"),
    ],
)
def test_a_doubtful_edit_is_pointed_out(save, changes, warning):
    assert warning in reopened(edit(save, **changes))[1]


@pytest.mark.parametrize("wrong", ["lots", None, [1, "a"], {"a": 1}, [{"name": "x", "count": "two"}], -3, 1.5])
def test_no_wrong_type_gives_anything_but_a_page_or_a_users_error(save, wrong):
    text, outcomes = save.read_text(), set()
    for key in [*yaml.safe_load(text)["characters"][0], "player", "table", "_signup"]:
        edit(written(save, text), **{key: wrong})
        try:
            rp.pack(INN, file=save).json()
            outcomes.add(len(rp.pack(INN, file=save, reroll=1).records))
        except rp.UserError:
            outcomes.add("refused")
    assert outcomes == {1, "refused"}  # a wrong `number` is always refused


@pytest.mark.parametrize(
    ("before", "after", "message"),
    [
        ("format: 1", "format: 2", "p.yaml:2:9: this save has format 2"),
        ("characters:", "charcters:", "did you mean 'characters'"),
        ("characters:", "foes:", "is a saved deck"),
        ("- number: 1", "- number: one", "no `number` of its own"),
        ("  level: 1", "  level: 1\n  level: 2", "the key 'level' is repeated"),
    ],
)
def test_a_broken_save_is_refused_with_its_cause(save, before, after, message):
    with pytest.raises(rp.UserError, match=message):
        reopened(written(save, save.read_text().replace(before, after)))


def test_a_save_of_another_game_is_refused(oldheads, tmp_path):
    with pytest.raises(rp.UserError, match="was saved from 'oldheads'"):
        reopened(saved(rp.pack(oldheads, count=1), tmp_path / "p.yaml"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("make", [rp.pack, rp.deck])
def test_a_windows_editor_changes_nothing(make, encoding, tmp_path):
    job = make(INN, count=6, seed=1, title="Zoë’s café")
    path = saved(job, tmp_path / "s.yaml")
    path.write_bytes(path.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    again = make(INN, file=path)
    assert (again.json(), again.title) == (job.json(), "Zoë’s café")


def test_a_save_prints_after_its_rows_have_left_the_tables(tmp_path):
    job = rp.pack(INN, count=1, seed=1, where='trade == "Cook"')
    rules = shutil.copytree(FOLDER, tmp_path / "inn") / "game.yaml"
    text = rules.read_text(encoding="utf-8").replace("Cook, knows: soup", "Poet, knows: rhyme")
    written(rules, text.replace("Ladle", "Spoon").replace("weight: 1,", "weight: 5,"))
    again = rp.pack(rp.load_game(rules.parent), file=saved(job, tmp_path / "p.yaml"))
    assert (again.records, again.notices) == (job.records, [])
    again.write(tmp_path / "p.pdf")
    assert squeezed("Cook who knows soup") in squeezed(texts(tmp_path / "p.pdf")[0])


def test_saved_options_hold_unless_the_user_chooses_others(tmp_path):
    path = saved(rp.pack(rp.load_game(FOLDER, {"armour": "heavy"}), count=1, seed=1), tmp_path / "p.yaml")
    assert rp.pack(INN, file=path, reroll=1).records[0]["guard"] > 10
    assert reopened(path)[1] == ""
    assert "but the rules now give" in reopened(path, rp.load_game(FOLDER, {"armour": "light"}))[1]


def test_a_save_of_other_records_is_replaced_only_with_force(cli, tmp_path):
    def run(seed, *more, code=0):
        return cli("pack", FOLDER, "-n", 1, "--seed", seed, "-o", "p.pdf", *more, code=code)

    run("a")
    run("a")
    before = [(tmp_path / name).read_bytes() for name in ("p.pdf", "p.yaml")]
    assert "p.yaml: holds other records" in run("b", code=1).stderr
    assert [(tmp_path / name).read_bytes() for name in ("p.pdf", "p.yaml")] == before
    edit(tmp_path / "p.yaml", name="Edited")
    run("a", code=1)
    run("b", "--force")
    assert rp.pack(INN, file="p.yaml").seed == "b"


def test_a_reprint_leaves_its_save_as_typed(cli, save):
    typed = written(save, save.read_text() + "# bring pencils\n").read_bytes()
    cli("pack", FOLDER, "--from", save, "--force")
    assert (save.read_bytes(), save.with_suffix(".pdf").exists()) == (typed, True)


@pytest.mark.parametrize("more", [(), ("--json",), ("--html",)])
def test_no_input_is_overwritten_even_with_force(cli, save, more):
    roster, before = written("r.csv", "player\nAnn\n"), save.read_bytes()
    cli("pack", FOLDER, "--roster", roster, "-o", roster, "--force", *more, code=1)
    cli("pack", FOLDER, "--from", save, "--reroll", 1, "-o", save, "--force", *more, code=1)
    assert (roster.read_text(), save.read_bytes()) == ("player\nAnn\n", before)


def test_a_deck_is_saved_beside_a_bestiary_of_its_name_not_over_it(cli):
    bestiary = written("bog.yaml", "- {name: Newt, hd: 1, guard: 9}\n")
    cli("deck", FOLDER, "--from", bestiary, "-o", "bog.pdf", "--force")
    assert bestiary.read_text() == "- {name: Newt, hd: 1, guard: 9}\n"
    assert json.loads(cli("deck", FOLDER, "--from", "bog.deck.yaml", "--json").stdout)["foes"][0]["name"] == "Newt"


def test_all_that_hand_made_characters_lack_is_reported_at_once(tmp_path):
    people = "- {number: 1, name: Ann, hp: 4}\n- {number: 2, name: Ben, wits: 9, trade: Cook}\n"
    path = written(tmp_path / "own.yaml", f"format: 1\ngame: inn\nseed: x\ncharacters:\n{people}")
    with pytest.raises(rp.UserError) as caught:
        rp.pack(INN, file=path)
    ann, ben = caught.value.problems
    assert set(re.findall("'(.*?)'", ann.cause)) == {"might", "wits", "trade", "class"}
    assert set(re.findall("'(.*?)'", ben.cause)) == {"might", "hp", "class"}
    assert (ann.place.line, ben.place.line) == (5, 6)
