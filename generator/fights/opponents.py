"""A bestiary's entries as fighters."""

from generator.engine.foes import FoeRecipe
from generator.errors import Problem, doubt
from generator.fights.fighters import Fighter, foe, rules_of
from generator.load.game import Game

_MAKINGS = 6  # enough to see whether a foe's health is rolled


def opponent(game: Game, recipe: FoeRecipe) -> Fighter:
    """A saved foe has the health on its card. One whose health is rolled has it rolled anew for each fight."""
    record = recipe.make(game, "fight")
    first = foe(game, record)
    if recipe.procedure and rules_of(game).foes.new_health:
        for turn in range(_MAKINGS):
            if foe(game, recipe.make(game, f"fight/{turn}")).mean_health != first.mean_health:
                return foe(game, record, rolls_health=True)
    return first


def can_kill(fighter: Fighter) -> bool:
    test = rules_of(fighter.game).can_kill
    return bool(test and test(fighter.scope))


def warning(fighter: Fighter) -> Problem:
    cause = f"{fighter.name} has a special power that can kill, which these odds do not count"
    return doubt(cause, "read its card", kind="special", subject=fighter.name)
