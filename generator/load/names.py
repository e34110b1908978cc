"""Whether the names in a formula are in reach."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from generator.errors import Problem, suggest
from generator.formula import Formula, Row, Text
from generator.formula.tree import Binary, Call, ColumnOf, Constant, Name, Node
from generator.load.columns import Unrolled
from generator.load.game import Game
from generator.load.steps import Gift, Reference

# What the products add to a record.
GIVEN = frozenset({"number", "level", "items", "image", "name"})
SEATED = frozenset({"player", "table"})
_OF_FOES = frozenset({"notes", "kind", "picture", "hps"})


def formulas_in(holder: Any) -> Iterator[Formula]:
    """The formulas of a key's value or of a cell, leaving out those of nested steps and panels."""
    if isinstance(holder, Formula):
        yield holder
    elif isinstance(holder, Text):
        yield from holder.formulas
    elif isinstance(holder, Unrolled):
        yield holder.formula
    elif isinstance(holder, Row):
        yield from formulas_in(holder.cells)
    elif isinstance(holder, Reference):
        yield from formulas_in(holder.formula)
    elif isinstance(holder, Gift):
        yield from formulas_in([holder.name, holder.count])
    elif isinstance(holder, Mapping):
        yield from formulas_in([*holder, *holder.values()])
    elif isinstance(holder, list):
        for each in holder:
            yield from formulas_in(each)


def reach(game: Game, procedure: str) -> set[str]:
    """The names that the procedure's records may hold, whichever procedure began them."""
    names = set(GIVEN | (SEATED if procedure == "character" else set()))
    for other in game.procedures.values():
        if procedure in other.chain:
            names |= other.names
            if "convert" in other.chain:
                names.add("old")
            if "stat_block" in other.chain:
                names |= _OF_FOES
        for step in other.steps:
            if step.run in game.procedures and procedure in game.procedures[step.run].chain:
                names |= step.with_.keys()
    return names


class Speller:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.columns = game.world.blanks.keys() | GIVEN | SEATED
        for procedure in game.procedures.values():
            self.columns |= procedure.names
            for step in procedure.steps:
                self.columns.update(step.with_)

    def problems(self, holder: Any, names: Collection[str], rolls: bool = True) -> Iterator[Problem]:
        """`rolls` is whether a bare formula may hold dice; a text prints its own as notation."""
        for formula in formulas_in(holder):
            for cause, remedy in self._faults(formula.node, names):
                yield Problem(cause, remedy, formula.place)
        if not rolls and isinstance(holder, Formula) and holder.rolls:
            yield Problem("dice cannot be rolled here", "roll them in a step, or use mean() or chance()", holder.place)

    def _faults(self, node: Node, names: Collection[str]) -> Iterator[tuple[str, str]]:
        world = self.game.world.names
        if isinstance(node, Name) and node.word not in names and node.word not in world:
            yield f"unknown name '{node.word}'", suggest(node.word, [*names, *world])
        elif isinstance(node, ColumnOf):
            owner = node.parts[0].word if isinstance(node.parts[0], Name) else ""
            if owner in world and node.word not in world[owner].cells:
                yield f"there is no {owner}.{node.word}", suggest(node.word, world[owner].cells)
            elif owner not in world and node.word not in self.columns:
                yield f"unknown column '{node.word}'", suggest(node.word, self.columns)
        elif isinstance(node, Binary) and node.word in ("==", "!="):
            yield from self._unknown_choice(*node.parts)
        for index, part in enumerate(node.parts):
            each = index == 1 and isinstance(node, Call) and node.function.each
            yield from self._faults(part, {*names, "it", "outer"} if each else names)

    def _unknown_choice(self, left: Node, right: Node) -> Iterator[tuple[str, str]]:
        is_option = isinstance(left, ColumnOf) and left.parts[0] == Name("options")
        if is_option and left.word in self.game.options and isinstance(right, Constant):
            choices = self.game.spec.options[left.word].choices
            if right.value not in choices:
                yield f"the option '{left.word}' is never '{right.value}'", suggest(str(right.value), choices)
