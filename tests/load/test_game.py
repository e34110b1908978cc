import re
from fractions import Fraction
from pathlib import Path

import pytest

import generator as rp
from generator import limits

STEPS = "procedures: {character: {steps: {%s}}}"
PANEL = "chapters: {one: {title: One, panels: {%s}}}"
TABLE = "tables: {loot: {%s}}"


def problems(folder):
    with pytest.raises(rp.UserError) as caught:
        rp.load_game(folder)
    return caught.value.problems


# A § stands just before the place that must be named.
@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("§titel: X", "unknown key 'titel'; did you mean 'title'"),
        ("levels: §many", "whole number"),
        ("levels: §101", "100"),
        ("look: {style: §woodcutt}", "did you mean 'woodcut'"),
        ("look:\n  colour:§ #203040", "in quotes"),
        ("look: {cover: §../secret.png}", "there is no file"),
        ("look: {fonts: {§titles: {}}}", "use one of: display"),
        ("labels: {contens: §Inhalt}", "did you mean 'contents'"),
        ("extends: §oldhead", "did you mean 'oldheads'"),
        ("extends: §..", "no game or subfolder"),
        ("tables: §[a]", "name: value"),
        ("values: {a: §1 +}", "ends where a value should be"),
        ("values: {a: §1 / 0}", "zero"),
        ("values: {abc: 1, b: §values.abd}", "did you mean 'abc'"),
        ("values: {a: §values.b, b: values.a}", "circle: a → b → a"),
        ("options: {x: {choices: [soft, hard]}}\nvalues: {a: §options.x == 'hart'}", "did you mean 'hard'"),
        (TABLE % "rows: [{roll: 1-2, name: A}, {roll: §4-6, name: B}]", "no row has the roll 3;"),
        (TABLE % "rows: [{roll: 1-4, name: A}, {roll: §4-6, name: B}]", "4 gives both 'A' and 'B'"),
        (TABLE % "die: 2d6, rows: [{roll: 2-6, name: A}, {roll: §7-11, name: B}]", "no row has the roll 12"),
        (TABLE % "rows: [{roll: 1, name: A}, §B]", "'B' has no roll"),
        (TABLE % "rows: [{roll: §6-1, name: A}]", "not a roll"),
        (TABLE % "die: §d6, rows: [A, B]", "6 results, but there are 2 rows"),
        (TABLE % "rows: [Rope, §rope]", "two rows named"),
        (TABLE % "rows: §[]", "0 rows"),
        (TABLE % "rows: [§{Sword: rusty}]", "quote one that holds ': '"),
        (TABLE % "columns: {price: 0}, rows: [{name: A, §prise: 1}]", "did you mean 'price'"),
        (TABLE % "rows: [{name: A, §stpes: {}}]", "did you mean 'steps'"),
        (TABLE % "columns: {price: 0}, rows: [{name: A, price: §lots}]", "not a number"),
        (TABLE % "columns: {use: text}, rows: [{name: A, use: long, §and thin}]", "cut off at a comma"),
        (TABLE % "columns: {when: §text}, rows: [A]", "key of every row"),
        (TABLE % "rows: [{name: A, table: §lot}]", "did you mean 'loot'"),
        (TABLE % "rows: [{name: A, table: §loot}]", "circle"),
        (TABLE % "rows: [{name: A, image: §a.png}]", "there is no file"),
        (STEPS % "a: {set: {body: 3, b: §bdoy}}", "unknown name 'bdoy'; did you mean 'body'"),
        (STEPS % "a: {set: {body: 3}}, b: {add: {bdoy: §1}}", "did you mean 'body'"),
        (STEPS % "a: {set: {b: §'maxx(1, 2)'}}", "did you mean 'max'"),
        (STEPS % "a: {draw: §loot}", "no table 'loot'"),
        (STEPS % "a: {run: §charcter}", "did you mean 'character'"),
        (STEPS % "a: {give: §Rope}", "`items: true`"),
        (STEPS % "a: §{when: true}", "does nothing"),
        (STEPS % "a: {set: {b: 1}, count: §2}", "does nothing in a `set` step"),
        (STEPS % "a: §{set: {b: 1}, add: {b: 1}}", "both 'set' and 'add'"),
        ("procedures: {p: {derive: {a: §b, b: a}}}", "circle: a → b → a"),
        ("procedures: {p: {derive: {a: §1d6}}}", "dice cannot be rolled here"),
        ("procedures: {p: {finish: §p}}", "circle"),
        ("party: {unique: §[nmae]}", "did you mean 'name'"),
        (PANEL % "a: {text: §'{{ 1 '}", "never closed"),
        (PANEL % "a: §{table: '[1]'}", "needs `columns`"),
        (PANEL % "a: {text: x, size: §3}", "does nothing in a `text` panel"),
        (PANEL % "a: {row: {b: {text: x}}, widths: §[1, 2]}", "`widths` does not fit"),
        (PANEL % "rules: {text: x}, b: {use: §rule}", "did you mean 'rules'"),
        ("sheet:\n  blurb: |\n    Fine {{ name }}.\n    Not §{{ nmae }}.", "did you mean 'name'"),
        ("sheet:\n  blurb: >-\n    Fine {{ name }}.\n\n    Not §{{ name + }}.", "ends where"),
    ],
)
def test_a_fault_gives_one_problem_at_its_place(folder_of, text, says):
    (problem,) = problems(folder_of(text.replace("§", "")))
    above = text[: text.index("§")].split("\n")
    assert (problem.place.line, problem.place.column) == (len(above) + 1, len(above[-1]) + 1)
    assert says in str(problem)


def test_a_slip_hides_neither_the_rest_of_its_file_nor_other_files(folder_of):
    files = {"a.yaml": 'values:\n  x: "a" in ["a"]\n  y: values.z\n', "more/b.yml": "tagline: *Bold*\ncredti: Us\n"}
    found = [(Path(each.place.file).name, each.place.line) for each in problems(folder_of("title: A: B", **files))]
    assert found == [("a.yaml", 2), ("a.yaml", 3), ("game.yaml", 2), ("b.yml", 1), ("b.yml", 2)]


def test_a_file_that_cannot_be_made_out_gives_no_echoes(folder_of):
    folder = folder_of(STEPS % "a: {draw: loot}", **{"a.yaml": "tables:\n\tloot: {}", "b.yaml": "values: [\n"})
    assert [Path(each.place.file).name for each in problems(folder)] == ["a.yaml", "b.yaml"]


def test_a_table_defined_twice_names_both_places(folder_of):
    (problem,) = problems(folder_of(TABLE % "rows: [A]", **{"more.yaml": TABLE % "rows: [B]"}))
    assert re.search(r"more.yaml:1:10: 'loot' is defined twice, first at .*game.yaml:2:", str(problem))


def test_cells_stay_as_typed_unless_the_column_is_a_number(folder_of):
    rows = ", ".join(f"{{name: {typed}, word: {typed}}}" for typed in ("no", "1:6", "010", "+1"))
    game = rp.load_game(folder_of(TABLE % f"columns: {{word: text, n: 0}}, rows: [{rows}, {{name: A, n: 010}}]"))
    *typed, last = game.tables["loot"].rows
    assert [row.name for row in typed] == [row.cells["word"] for row in typed] == ["no", "1:6", "010", "+1"]
    assert last.cells["n"] == 10


@pytest.mark.parametrize(
    ("rolls", "die", "first"),
    [
        (["1-2", "3–6"], "d6", Fraction(2, 6)),
        (["2-4", "5-12"], "2d6", Fraction(6, 36)),
        (["11-26", "31-66"], "d66", Fraction(12, 36)),
        (["01-05", "06-00"], "d100", Fraction(5, 100)),
    ],
)
def test_the_die_follows_from_the_rolls(folder_of, rolls, die, first):
    rows = ", ".join(f"{{roll: {roll}, name: Row {roll}}}" for roll in rolls)
    table = rp.load_game(folder_of(TABLE % f"rows: [{rows}]")).tables["loot"]
    assert (table.die, table.rows[0].facts["chance"]) == (die, first)


def test_sections_that_are_all_commented_out_are_empty(folder_of):
    game = rp.load_game(folder_of("look:\nlabels:\nvalues:\n  # a: 1\ntables:", **{"more.yaml": TABLE % "rows: [A]"}))
    assert list(game.tables) == ["loot"]


def test_chapters_and_panels_may_be_named_like_our_own_keys(folder_of):
    text = "chapters: {tables: {title: T, panels: {row: {text: Hello}}}}\nscreen: {procedures: {use: row}}"
    assert rp.load_game(folder_of(text)).spec.screen["procedures"].text.source == "Hello"


def test_saves_and_output_are_passed_over(folder_of):
    files = {"pack.yaml": "format: 1\ngame: game\nseed: a\ncharacters: []\n", "output/x.yaml": "[", ".git/x.yaml": "["}
    assert rp.load_game(folder_of("title: Ours", **files)).title == "Ours"


def test_a_link_out_of_the_folder_is_refused(folder_of, tmp_path):
    (tmp_path / "outside.yaml").write_text("title: Secret")
    ((folder := folder_of("")) / "link.yaml").symlink_to(tmp_path / "outside.yaml")
    assert "link out of" in str(problems(folder)[0])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_as_people_save_them(tmp_path, encoding, newline):
    text = "format: 1\ntitle: Café’s “Crew”\nsheet:\n  blurb: |\n    One\n    {{ name }}\n"
    (tmp_path / "game.yaml").write_text(text, encoding=encoding, newline=newline)
    game = rp.load_game(tmp_path)
    assert (game.title, game.spec.sheet.blurb.source) == ("Café’s “Crew”", "One\n{{ name }}\n")
    assert game.spec.sheet.blurb.formulas[0].place.line == 6


@pytest.mark.parametrize(
    "text",
    [
        "values: {a: %s}" % ("(" * 99 + "1" + ")" * 99),
        "values: {a: %s}" % ("1 + " * 600 + "1"),
        "values: {a: %s}" % ("(" * 13 + "1" + ("+1" * 70 + ")") * 13),
        "values: {a: mean(9999d6)}",
        "procedures:" + "".join(f"\n  p{n}: {{finish: p{n + 1}}}" for n in range(40)),
        TABLE % "rows: [{roll: 1-999999999, name: A}]",
        TABLE % "die: 1d99999999, rows: [A]",
        STEPS % "a: {set: {b: 1000000d6}}",
        STEPS % "a: {repeat: 999999999, set: {b: 1}}",
        STEPS % "a: {run: character}",
        PANEL % (f"a: {{text: x, index: [{'x, ' * 2000}]}}, " + ", ".join(f"b{n}: {{use: a}}" for n in range(99))),
    ],
    ids=lambda text: text[:40],
)
def test_what_is_past_a_limit_is_refused(folder_of, text):
    with pytest.raises(rp.UserError, match="limit"):
        rp.roll(rp.load_game(folder_of(text)), "character", seed="a")


def test_each_value_is_worked_out_once(folder_of):
    halves = ", ".join(f"v{n}: values.v{n + 1} + values.v{n + 1}" for n in range(40))
    game = rp.load_game(folder_of(f"values: {{{halves}, v40: 1}}"))
    assert game.world.names["values"].cells["v0"] == 2**40


def test_cells_that_read_each_other_are_bounded(folder_of, monkeypatch):
    monkeypatch.setattr(limits, "WORK", 10_000)
    columns = ", ".join(f"c{n}: formula" for n in range(41))
    cells = ", ".join(f"c{n}: row.c{n + 1} - row.c{n + 1}" for n in range(40))
    table = TABLE % f"columns: {{{columns}}}, rows: [{{name: A, {cells}}}]"
    with pytest.raises(rp.UserError, match="limit"):
        rp.roll(rp.load_game(folder_of(table + "\n" + STEPS % "a: {draw: loot, as: a}")), "character", seed="a")


def test_too_many_files_are_refused(folder_of):
    (problem,) = problems(folder_of("", **{f"{number}.yaml": "" for number in range(limits.GAME_FILES)}))
    assert "limit of 200" in problem.cause


def test_faults_at_every_depth_are_each_found_once(folder_of):
    panel = "{text: x}"
    for _ in range(12):
        panel = f"{{style: odd, panels: {{a: {panel}}}}}"
    with pytest.raises(rp.UserError) as caught:
        rp.load_game(folder_of(PANEL % f"a: {panel}"))
    assert len(caught.value.problems) == 12
