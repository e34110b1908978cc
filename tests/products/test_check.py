import re

import pytest

import generator as rp
from generator.render import workers

pytestmark = pytest.mark.usefixtures("plain_art")
LONG = "Many words. " * 600


def said(problems):
    return [f"{problem.place.line}: {problem.cause}" for problem in problems]


def test_every_kind_of_problem_comes_in_one_run(folder_of, cli):
    folder = folder_of(f"""
        tagline: Beware: it bites
        credti: Us
        values: {{a: values.b, b: values.a}}
        tables:
          loot:
            rows:
              - {{roll: 1-2, name: Rope}}
              - {{roll: 2-3, name: 李}}
              - {{roll: 5-6, name: Map, table: lot}}
        procedures:
          character:
            steps: {{scores: {{set: {{body: 1d20}}}}}}
            derive: {{load: 3, speed: bdoy}}
            require: {{strong: body > 2, weak: body < 19}}
        chapters: {{one: {{title: One, panels: {{a: {{text: Words}}}}}}}}
        quick_rules: {{a: {{text: {LONG}}}}}
        mini: {{a: {{text: Words}}}}
        screen: {{a: {{text: Words}}}}
    """)
    *lines, total = cli("check", folder, "--jobs", 2, code=1).stderr.splitlines()
    expected = [
        (2, "colon"),
        (3, "did you mean 'credit'"),
        (4, "circle"),
        (9, "gives both"),
        (9, "U+674E"),
        (10, "no row has the roll 4"),
        (10, "did you mean 'loot'"),
        (14, "did you mean 'body'"),
        (15, "requirement 'strong'"),
        (15, "requirement 'weak'"),
        (17, "does not fit"),
    ]
    assert total == f"{len(expected)} problems.", lines
    for line, (number, words) in zip(lines, expected, strict=True):
        assert re.fullmatch(rf"{re.escape(str(folder))}/game.yaml:{number}:\d+: .+; .+", line)
        assert words in line


def test_a_sheet_that_runs_on_is_reported(folder_of):
    folder = folder_of("""
        procedures: {character: {steps: {name: {write: {name: Ada}}}}}
        sheet: {panels: {a: {each: "range(1, 60)", text: Line}}}
    """)
    found = said(rp.check(folder))
    assert found
    assert all(each.startswith("3: the text does not fit one page") for each in found)


def test_a_card_that_runs_on_is_reported_at_its_row(folder_of):
    folder = folder_of(f"""
        tables:
          bestiary:
            columns: {{about: text}}
            rows:
              - {{name: Rat, about: Small.}}
              - {{name: Bore, about: {LONG[:2400]}}}
        procedures: {{stat_block: {{fields: {{about: text}}}}}}
        card: {{panels: {{a: {{text: "{{{{ about }}}}"}}}}}}
    """)
    (found,) = said(rp.check(folder))
    assert found.startswith("7: the text does not fit one card, for Bore")


def test_faults_that_only_rolling_finds(folder_of):
    folder = folder_of("""
        options: {luck: {choices: [some, none]}}
        tables: {loot: {rows: [Rope, Map]}}
        procedures:
          hoard: {steps: {a: {draw: loot, into: finds, count: 1d3}}}
          share: {steps: {a: {set: {part: '1 / (options.luck == "some")'}}}}
          convert: {steps: {a: {set: {speed: old.move * 2}}}}
    """)
    hoard, share, convert = said(rp.check(folder))
    assert hoard.startswith("5: 3 of 'loot' wanted")
    assert re.match("6: .*zero.*--option luck=none", share)
    assert convert.startswith("7: ")


def test_a_missing_letter_has_its_own_line_and_comments_have_none(folder_of):
    folder = folder_of("# 雷\ntitle: Νίκος\ncredit: |\n  Fine\n  Room #1 李")
    (problem,) = rp.check(folder)
    assert (problem.place.line, problem.place.column) == (6, 11)
    assert "look.fonts.extra" in problem.remedy


def test_a_sound_game_passes(folder_of, cli):
    assert "no problems" in cli("check", folder_of("tables: {loot: {rows: [Rope]}}")).stdout


def test_check_keeps_to_the_cores_that_it_is_given(folder_of, cli, monkeypatch):
    monkeypatch.setattr(workers, "_idle", [])
    folder = folder_of("chapters: {one: {title: One, panels: {a: {text: Words}}}}")
    assert "no problems" in cli("check", folder).stdout  # RULEPRESS_JOBS is 1
    assert workers._idle == []
    assert "give 1 or more" in cli("check", folder, "--jobs", 0, code=2).stderr
    with pytest.raises(rp.UserError, match="give 1 or more"):
        rp.check(folder, jobs=0)


def test_a_folder_that_is_no_game_says_how_to_start_one(tmp_path, cli):
    assert "rulepress new" in cli("check", tmp_path, code=1).stderr
