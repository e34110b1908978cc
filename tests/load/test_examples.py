import re
import textwrap
from pathlib import Path

import generator as rp
from generator.load.steps import Step

PAGE = Path(__file__).parents[2] / "docs" / "steps.md"


def test_the_examples_of_steps_make_one_game_that_rolls(tmp_path):
    head, *steps, party = re.findall(r"```yaml\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    text = head + textwrap.indent("".join(steps), " " * 6) + party
    (tmp_path / "game.yaml").write_text(text, encoding="utf-8")
    game = rp.load_game(tmp_path)
    assert {step.kind for step in game.procedure("character").steps} == set(Step.KINDS)
    for record in rp.roll(game, "character", count=20, seed="x").records:
        assert record["name"] == f"Ada, aged {record['age']}"
        assert len(record["charms"]) == 2
        assert 1 <= record["dog"]["hp"] <= 4
        assert {"Rope", "Torch", "Lucky coin"} <= {item["name"] for item in record["items"]}
