"""Wishes that ask for nothing: those that always hold, and those that are not tests."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from generator.engine.run import Run, Values
from generator.engine.search import Search
from generator.engine.wishes import Wish
from generator.errors import Problem, UserError, doubt
from generator.formula import Scope
from generator.formula.tree import Binary, Constant, Name, Node
from generator.load.game import Game

_EFFORT = 0.05  # of the search's usual patience


def idle_when_rolled(game: Game, procedure: str, wishes: Sequence[Wish], levels: Sequence[int] = ()) -> list[Problem]:
    """A doubt for each wish that the dice cannot be made to fail, at the lowest or the highest of the levels."""
    search = Search(game, procedure)
    givens: list[Values] = [{"number": 1, "level": level} for level in sorted({*levels[:1], *levels[-1:]})]

    def can_fail(wish: Wish) -> bool:
        opposite = replace(wish, miss=lambda scope: _room_to_fail(wish, scope))
        for given in givens or [{"number": 1}]:
            with suppress(UserError):
                search.find("idle", given, [opposite], tries=0, effort=_EFFORT)
                return True
        return False

    def sample() -> Scope:
        return Scope(Run(game, procedure, "idle", givens[0] if givens else {"number": 1}).complete().record)

    return _doubts(wishes, can_fail, sample, "every roll that was tried")


def idle_among(game: Game, wishes: Sequence[Wish], foes: Iterable[Values], *, with_dice: bool) -> list[Problem]:
    """A doubt for each wish that all of the foes meet, and `with_dice` all random ones too.

    The foes are made only as far as they are needed.
    """
    waiting = iter(foes)
    scopes: list[Scope] = []

    def can_fail(wish: Wish) -> bool:
        if any(wish.gap(scope) for scope in scopes):
            return True
        for foe in waiting:
            scopes.append(game.scope(foe, "stat_block"))
            if wish.gap(scopes[-1]):
                return True
        return not scopes

    doubts = _doubts(wishes, can_fail, lambda: scopes[0], "every foe on offer")
    if doubts and with_dice:
        also_rolled = {each.subject for each in idle_when_rolled(game, "foe", wishes)}
        return [each for each in doubts if each.subject in also_rolled]
    return doubts


def _doubts(
    wishes: Sequence[Wish], can_fail: Callable[[Wish], bool], sample: Callable[[], Scope], everything: str
) -> list[Problem]:
    doubts = []
    typed = (wish for wish in wishes if wish.setting == "where")
    for label, grouped in groupby(typed, lambda wish: wish.label):
        sides = list(grouped)
        try:
            if any(can_fail(side) for side in sides):
                continue
            outcome = sides[0].tree.evaluate(sample())
        except UserError:
            continue  # the job itself will report it
        if isinstance(outcome, bool):
            cause = f'the wish "{label}" is always true: it holds of {everything}, so it changes nothing'
            remedy = "tighten it, or leave it out"
        else:
            cause = f'the wish "{label}" is not a test, so it changes nothing'
            remedy = _as_a_test(sides[0].tree, isinstance(outcome, int))
        doubts.append(doubt(cause, remedy, kind="wish", subject=label))
    return doubts


def _room_to_fail(wish: Wish, scope: Scope) -> int:
    """How far the record is from failing the wish, so that the search can work towards that."""
    if wish.gap(scope):
        return 0
    if isinstance(wish.tree, Binary) and wish.tree.word in ("<", "<=", ">", ">="):
        left, right = (part.evaluate(scope) for part in wish.tree.parts)
        if isinstance(left, int) and isinstance(right, int):
            return 1 + abs(left - right)
    return 1


def _as_a_test(tree: Node, is_number: bool) -> str:
    name = next((node.word for node in tree.walk() if isinstance(node, Name)), "it")
    if not is_number:
        return f"say what it should be, as in '{name} = …'"
    figure = next((node.value for node in tree.walk() if isinstance(node, Constant)), 6)
    return f"did you mean '{name} at least {figure}'?"
