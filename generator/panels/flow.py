"""A diagram of steps in order, such as a round of combat."""

from collections.abc import Iterator
from math import ceil
from typing import TYPE_CHECKING

from pydantic import Field

from generator.formula import Text
from generator.load.base import Model, TextKey
from generator.load.panels import Panel, Spot, View

if TYPE_CHECKING:
    from generator.render.composer import Composer

_NARROWEST_STAGE = 23  # mm, where stages stand side by side
_LONGEST_ABREAST = 110  # letters in such a stage


class FlowStep(Model):
    label: TextKey | None = None
    """A text: the step's name."""
    text: TextKey | None = None
    """A text: what is done."""
    branch: TextKey | None = None
    """A text in a box to one side: the way out, or the exception."""
    picture: TextKey | None = None
    """A text: a motif, or a file of the game's."""


class FlowPanel(Panel):
    KIND = "flow"

    flow: dict[str, FlowStep] = Field(default_factory=dict)
    """Named steps, in order."""
    again: TextKey | None = None
    """A text on an arrow from the last step back to the first."""

    def written(self) -> Iterator[tuple[str, object]]:
        yield from self
        for stage in self.flow.values():
            yield from stage

    def pictures(self) -> Iterator[Text]:
        for stage in self.flow.values():
            if stage.picture:
                yield stage.picture

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        if not self.flow:
            return None
        stages: list[View] = []
        for stage in self.flow.values():
            picture = composer.picture(stage.picture, spot.scope)
            texts = {key: composer.inline(getattr(stage, key), spot.scope) for key in ("label", "text", "branch")}
            stages.append(texts | {"picture": picture.html if picture else ""})
        has_branches = any(stage["branch"] for stage in stages)
        is_brief = all(len(stage["text"].striptags()) <= _LONGEST_ABREAST for stage in stages)
        return {
            "stages": stages,
            "again": composer.inline(self.again, spot.scope),
            "has_branches": has_branches,
            "is_across": is_brief and not has_branches and spot.width / len(stages) >= _NARROWEST_STAGE,
        }

    @classmethod
    def height(cls, view: View, width: float) -> float:
        if view["is_across"]:
            return 35
        return sum(6 + 3.3 * ceil(1.8 * (len(stage["text"]) + 10) / width) for stage in view["stages"])
