"""The organiser's and the referee's guides, followed from top to bottom."""

import re
import shlex
from pathlib import Path

import pytest

from tests.inn import parsed
from tests.paper import squeezed, texts
from tests.scale import sized

pytestmark = pytest.mark.usefixtures("plain_art")
DOCS = Path(__file__).parents[1] / "docs"
HALL = sized(40, 4)  # tables


def follow(page, cli):
    """Save each sample under the name that introduces it, and run each command. Gives what the commands said."""
    said = []
    text = (DOCS / page).read_text(encoding="utf-8")
    for name, kind, block in re.findall(r"(?:`([\w.]+)`:\n\n)?```(\w+)\n(.*?)```", text, re.DOTALL):
        if kind != "sh":
            Path(name).write_text(block, encoding="utf-8")
            continue
        program, *arguments = shlex.split(block)
        assert program == "rulepress"
        arguments += [] if "--seed" in arguments else ["--seed", "guide"]
        if "hall.pdf" in arguments:  # its sheets take too long to lay out here; their records are made all the same
            arguments += ["--json", "-o", "hall.json", *sized([], ["-n", 6 * HALL])]
        said.append(cli(*arguments).stderr)
    return "".join(said)


def records(path):
    save = parsed(path)
    return save.get("characters") or save["foes"]


def printed(path, *words):
    text = squeezed("".join(texts(path)))
    return [squeezed(each) in text for each in words]


def test_the_organisers_guide(cli, bare_sheets):
    said = follow("organiser.md", cli)
    assert Path("hall.json").read_text(encoding="utf-8").count(f'"table": {HALL},') == 6
    coven = [(each["level"], each["hp"] >= 6, each["class"]["name"]) for each in records("coven.yaml")]
    assert coven == [(level, True, "Magic User") for level in (2, 3, 4, 2)]
    assert "column 'Age' is ignored" in said

    first, second, last = (records(f"friday{end}.yaml") for end in (".earlier-1", ".earlier-2", ""))
    assert (first[0]["name"], first[0]["level"], first[0]["class"]["name"]) == ("Old Brannoch", 3, "Magic User")
    assert [before == after for before, after in zip(first, second, strict=True)] == [True, False, True, True]
    assert last[:3] == second[:3]
    assert (last[3]["player"], last[3]["number"], last[3]["table"]) == ("Mei Lin", 5, 1)
    assert printed("friday-only-1,3-4.pdf", "Zoë", "José", "Priya", "Tom Reed") == [True, False, True, True]
    assert printed("friday-only-2.pdf", second[1]["name"], "Zoë") == [True, False]
    assert printed("friday.pdf", "Mei Lin", "Tom Reed") == [True, False]
    assert printed("fencon/changes.pdf", "Player: Bo Ek", "Referee’s page", "Player: Ida", "Wen") == [
        True,
        True,
        False,
        False,
    ]
    assert printed("fencon/only-3.pdf", "Wen Li (they/them)", "Ida") == [True, False]


def test_the_referees_guide(cli):
    said = follow("referee.md", cli)
    assert [each["hd"] <= 3 for each in records("tonight.yaml")] == [True] * 9
    assert [each["name"] for each in records("ambush.yaml")] == ["Beastling"] * 6 + ["Beastman"]
    assert printed("ambush-only-7.pdf", "Beastman", "no. 7", "no. 6") == [True, True, False]
    assert "skipped fen.txt:4: Midge Cloud" in said
    # Boons and Hits: a hit for each HD; old AC 5 becomes 4, and 7 becomes 3.
    assert [(each["hits"], each["ac"]) for each in records("fen.yaml")] == [(3, 4), (1, 3)]
    assert [each["ac"] for each in records("crypt.yaml")] == [19 - 13] * 3 + [19 - 15]
    assert printed("crypt.pdf", "Rings when struck") + printed("mine.pdf", "Never sinks") == [True, True]
