"""What a save holds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from generator.errors import Place
from generator.formula import Value

FORMAT = 1
SIGNUP = "_signup"  # in a character: what the player asked for, and how often it was rolled again
SOURCE = "_source"  # in a foe: the lines of the user's book that it was read from


class SaveKind(NamedTuple):
    """A product keeps its records under `key`. They are finished by `procedure`.

    `parts` are keys for whatever else it keeps, each a record or a list of them.
    """

    product: str
    key: str
    procedure: str
    parts: tuple[str, ...] = ()


class RecordPlaces(NamedTuple):
    """Where a record was typed, and each of its values."""

    start: Place
    values: Mapping[str, Place]


@dataclass(frozen=True)
class Save:
    """`settings` are the arguments that a reprint or a new roll takes up again.

    `pictures` are the files that the user's own save or bestiary named. Only these may lie outside the game's folder.
    """

    kind: SaveKind
    game: str
    seed: str
    options: Mapping[str, str]
    settings: Mapping[str, Value]
    records: list[dict[str, Value]]
    pictures: frozenset[Path] = frozenset()
    places: Sequence[RecordPlaces] = field(default=(), compare=False)
    parts: Mapping[str, Value] = field(default_factory=dict)
    part_places: Mapping[str, Sequence[RecordPlaces]] = field(default_factory=dict, compare=False)
