"""What the checks of rules and of pages both look for."""

from collections.abc import Collection, Iterator

from generator.errors import Place, Problem, suggest

Problems = Iterator[Problem]


def unknown(what: str, name: str, known: Collection[str], place: Place | None) -> Problems:
    if name and name not in known:
        yield Problem(f"there is no {what} '{name}'", suggest(name, known), place)
