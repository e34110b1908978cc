import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import limits
from generator.errors import UserError
from generator.load.reader import parse_yaml, read_yaml
from tests.scale import sized

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=sized(200, 60))


def problems(text):
    with pytest.raises(UserError) as caught:
        parse_yaml(text, "f.yaml")
    return [str(problem) for problem in caught.value.problems]


@pytest.mark.parametrize("typed", ["no", "1:6", "010", "+1", "1e3", "~", "null", "2024-01-02", "0x10", "1.10"])
def test_scalars_stay_as_typed(typed):
    assert parse_yaml(f"{typed}: [{typed}]\nkey: {typed}", "f.yaml") == {typed: [typed], "key": typed}


def test_nodes_know_their_line_and_column():
    root = parse_yaml("# note\nrows:\n  - {é: x, name: Ada}\n", "f.yaml")
    assert str(root["rows"][0]["name"].place) == "f.yaml:3:18"


@pytest.mark.parametrize(
    ("line", "column", "cause", "remedy"),
    [
        ("text: Beware: it bites", 13, "colon", "quotes"),
        ("text: Roll on this:", 19, "colon", "quotes"),
        ("row: {name: Rat, text: Beware: it bites}", 30, "colon", "quotes"),
        ("text: *Wight* of the barrow", 7, "leading *", "quotes"),
        ("text: **Bold** words", 7, "leading *", "quotes"),
        ("text: *alias", 7, "leading *", "quotes"),
        ("text: &anchor words", 7, "leading &", "quotes"),
        ("text: !!python/object:os.system x", 7, "leading !", "quotes"),
        ("text: `code` first", 7, "leading `", "quotes"),
        ("text: {{ name }}", 7, "leading {{", "quotes"),
        ("text: {{ name }} the Bold", 7, "leading {{", "quotes"),
        ("cell: {value: {{ hp }}, label: Hp}", 15, "leading {{", "quotes"),
        ("text: [Foes](#foes) bite", 7, "leading [", "quotes"),
        ('when: "Rope" in items', 7, "closing quote", "quotes"),
        ("text: 'It's late'", 7, "closing quote", "quotes"),
        ("\ttext: x", 1, "tab", "spaces"),
        ("first: again", 1, "repeated from line 1", "remove"),
        ("text:words", 6, "no space", "add"),
        ("  text: x", 7, "indented", "line it up"),
        ("text: a\x07", 8, "U+0007", "delete"),
    ],
)
def test_a_slip_is_named_with_its_fix(line, column, cause, remedy):
    (problem,) = problems(f"first: 1\n{line}\nlast: 2\n")
    assert problem.startswith(f"f.yaml:2:{column}: ")
    assert cause in problem.rpartition("; ")[0]
    assert remedy in problem.rpartition("; ")[2]


def test_all_the_slips_of_a_file_come_in_one_run():
    found = problems("a: x: y\nb: *Bold* z\nc: fine\nd: {{ e }} f\nc: twice\n")
    assert sorted(int(each.split(":")[1]) for each in found) == [1, 2, 4, 5]


@pytest.mark.parametrize("text", ["a: [1, 2\nb: 3\n", 'a: "open\nb: 3\n', "a: {x: 1\nb: 3\n"])
def test_what_is_never_closed_points_back_to_its_start(text):
    (problem,) = problems(text)
    assert "from line 1" in problem


def test_one_document_may_have_markers_but_a_second_is_refused():
    assert parse_yaml("---\na: 1\n...\n", "f.yaml") == {"a": "1"}
    assert parse_yaml("# nothing yet\n", "f.yaml") == {}
    assert problems("a: 1\n---\nb: 2\n")[0].startswith("f.yaml:2:1: a second document")


def test_text_pasted_from_a_web_page():
    assert parse_yaml("a:\n\xa0\xa0b:\xa010\xa0ft", "f.yaml") == {"a": {"b": "10\xa0ft"}}
    fences = problems("# note\n```yaml\na: 1\n```\n")
    assert [each.partition(" is Markdown")[0] for each in fences] == [
        "f.yaml:2:1: this fence",
        "f.yaml:4:1: this fence",
    ]


def test_limits_of_nesting_and_size(tmp_path):
    assert "limit of 30" in problems("[" * 100_000)[0]
    (path := tmp_path / "big.yaml").write_bytes(b"#" * (limits.FILE_BYTES + 1))
    with pytest.raises(UserError, match="limit of 10 MB"):
        read_yaml(path)


PIECES = [*"-:[]{},#&*!|>'\"%@`?\t\n\r \\é\x85\u2028\ufeff\0", ": ", "- ", "\n  ", "{{", "}}", "key", "---", "<<"]


@SEEDED
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | st.text(max_size=40))
def test_any_text_gives_a_value_or_a_placed_problem(text):
    try:
        assert parse_yaml(text, "f.yaml").place.line >= 1
    except UserError as error:
        assert error.problems
        assert all(each.place.line and each.place.column and each.remedy for each in error.problems)


TEXTS = st.text(max_size=12)
TREES = st.recursive(TEXTS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3))


@settings(SEEDED, max_examples=sized(60, 20))
@given(st.dictionaries(TEXTS, TREES, max_size=3), st.booleans())
def test_what_yaml_writes_is_read_back(tree, flow):
    assert parse_yaml(yaml.safe_dump(tree, default_flow_style=flow), "f.yaml") == tree
