"""What the checks of rules and of pages both look for."""

from collections.abc import Collection, Iterator, Mapping

from generator.errors import Place, Problem, suggest
from generator.load.rules import Step

Problems = Iterator[Problem]


def unknown(what: str, name: str, known: Collection[str], place: Place | None) -> Problems:
    if name and name not in known:
        yield Problem(f"there is no {what} '{name}'", suggest(name, known), place)


def idle_keys(step: Step, keys_of: Mapping[str, Collection[str]]) -> Problems:
    """Keys that only another kind of step reads."""
    own = keys_of.get(step.kind, ())
    for key in step.node or ():
        if key not in own and any(key in keys for keys in keys_of.values()):
            yield Problem(f"'{key}' does nothing in a `{step.kind}` step", "remove it", step.place(key))
