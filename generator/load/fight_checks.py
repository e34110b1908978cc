"""What can be found wrong in a game's `fight` without fighting."""

from generator.errors import Problem
from generator.load.faults import Problems
from generator.load.fight import SideRules
from generator.load.game import Game
from generator.load.names import Speller, reach

BAND = ("size", "fallen", "hurt", "leader_fallen", "health_left", "full_health")
_PAIRING = {"attacker", "target", "shielded"}


def check_fight(game: Game) -> Problems:
    spec = game.spec.fight
    if spec.node is None:
        return
    speller = Speller(game)
    speller.columns |= {*spec.party.with_, *spec.foes.with_}
    yield from speller.problems(spec.can_kill, reach(game, "stat_block"), rolls=False)
    for key, procedure in (("party", "character"), ("foes", "stat_block")):
        side: SideRules = getattr(spec, key)
        if side.health is None:
            yield Problem(f"the fight's `{key}` have no `health`", "give it, as in `health: hp`", spec.place(key))
        yield from _check_side(speller, side, reach(game, procedure) | side.with_.keys())


def _check_side(speller: Speller, side: SideRules, own: set[str]) -> Problems:
    for formula in (*side.with_.values(), side.health, side.once_a_round, side.shield.has):
        yield from speller.problems(formula, own, rolls=False)
    for dice in (side.new_health, side.own_initiative, side.out_for, side.shield.blocks, side.morale.holds):
        yield from speller.problems(dice, own)
    yield from speller.problems(side.side_initiative, ())
    yield from speller.problems(side.survives, own | {"saves"})
    yield from speller.problems(side.shield.breaks, own | {"damage", "block"}, rolls=False)
    yield from speller.problems(side.blows, _PAIRING, rolls=False)
    yield from speller.problems(side.times, _PAIRING | {"blow"}, rolls=False)
    yield from speller.problems(side.die, _PAIRING | {"blow"})
    yield from speller.problems(side.outcome, _PAIRING | {"blow", "die"}, rolls=False)
    yield from speller.problems([side.harm, side.back], _PAIRING | {"blow", "outcome"})
    for formula in side.morale.shaken_by.values():
        yield from speller.problems(formula, BAND, rolls=False)
