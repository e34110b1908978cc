"""A box for each turn, with a spot where a check is due and a letter where something happens."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import TYPE_CHECKING

from pydantic import Field

from generator.errors import Problem
from generator.load.base import FormulaKey, TextKey
from generator.load.panels import Panel, Spot, View

if TYPE_CHECKING:
    from generator.render.composer import Composer


class TrackerPanel(Panel):
    KIND = "tracker"

    tracker: FormulaKey | None = None
    """How many turns, each with a box."""
    across: int = Field(6, ge=1, le=24)
    """How many boxes make a group, such as an hour."""
    every: FormulaKey | None = None
    """Every so many boxes has a spot."""
    events: dict[str, TextKey] = Field({})
    """What happens, by the number of its turn."""

    def problems(self) -> Iterator[Problem]:
        for turn in self.events:
            if not (turn.isdecimal() and len(turn) < 5):
                yield Problem(f"'{turn}' is not the number of a turn", "write one such as 6", self.place("events"))
        if len(self.events) > len(ascii_uppercase):
            yield Problem("there are more events than letters", "keep to 26", self.place("events"))

    def view(self, composer: "Composer", spot: Spot) -> View | None:
        turns = composer.count(self.tracker, spot.scope)
        every = composer.count(self.every, spot.scope)
        letters = {}
        events = []
        for letter, typed in zip(ascii_uppercase, sorted(self.events, key=int), strict=False):
            letters[int(typed)] = letter
            events.append({"letter": letter, "text": composer.inline(self.events[typed], spot.scope)})
        boxes = []
        for turn in range(1, turns + 1):
            is_due = bool(every) and turn % every == 0
            ends_group = turn % self.across == 0
            boxes.append({"turn": turn, "due": is_due, "letter": letters.get(turn, ""), "ends": ends_group})
        in_a_row = self.across * max(1, int(spot.width / 7 / self.across))
        return {"boxes": boxes, "across": in_a_row, "events": events} if boxes else None
