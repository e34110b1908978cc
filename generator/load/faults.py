"""What the checks of rules and of pages both look for."""

from collections.abc import Collection, Iterator, Mapping

from generator.errors import Place, Problem, suggest
from generator.load.pages import Panel
from generator.load.rules import Step

Problems = Iterator[Problem]


def unknown(what: str, name: str, known: Collection[str], place: Place | None) -> Problems:
    if name and name not in known:
        yield Problem(f"there is no {what} '{name}'", suggest(name, known), place)


def idle_keys(model: Step | Panel, keys_of: Mapping[str, Collection[str]]) -> Problems:
    """Keys that only another kind of step or panel reads."""
    idle = {key for keys in keys_of.values() for key in keys} - {*keys_of.get(model.kind, ())}
    what = f"a `{model.kind}` {type(model).__name__.lower()}" if model.kind else "a panel that shows nothing"
    for key in (key for key in model.node or () if key in idle):
        yield Problem(f"'{key}' does nothing in {what}", "remove it", model.place(key))
