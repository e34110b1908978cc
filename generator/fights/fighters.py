"""A character or a foe as the game's `fight` sees it, and the odds of its blows."""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

from generator import limits
from generator.engine.run import Values
from generator.errors import UserError
from generator.fights.chances import Chances, amounts, likelihood
from generator.formula import Row, Scope, Value, show
from generator.formula.values import Cell
from generator.load.fight import FightSpec, SideRules
from generator.load.game import Game
from generator.load.names import reach


class Wound(NamedTuple):
    harm: float
    breaks_shield: bool


# What one blow does to its target, and what comes back on the attacker.
Blow = Chances[tuple[Wound, Wound]]


def rules_of(game: Game) -> FightSpec:
    if game.spec.fight.node is None:
        raise UserError(f"{game.title} does not say how its fights go", "add `fight`, as docs/fights.md shows")
    return game.spec.fight


def character(game: Game, record: Values) -> "Fighter":
    return Fighter(game, rules_of(game).party, "character", record)


def foe(game: Game, record: Values, rolls_health: bool = False) -> "Fighter":
    """With `rolls_health` it stands for any foe of its name, and not for the one in the record."""
    return Fighter(game, rules_of(game).foes, "stat_block", record, rolls_health)


class Fighter:
    def __init__(self, game: Game, side: SideRules, procedure: str, record: Values, rolls_health: bool = False) -> None:
        self.game = game
        self.side = side
        self.name = show(record.get("name"))
        unset: Values = dict.fromkeys(reach(game, procedure) - game.procedure(procedure).derive.keys())
        scope = game.scope(unset | record, procedure)
        for name, formula in side.with_.items():
            scope = scope.having({name: formula(scope)})
        self.scope = scope
        self.row = _as_row(scope)
        healths = amounts(side.new_health if rolls_health and side.new_health else side.health, scope)
        self.health = Chances(healths)
        self.mean_health = sum(health * chance for health, chance in healths.items())
        self.initiative = Chances(amounts(side.own_initiative, scope))
        (self.once_a_round,) = amounts(side.once_a_round, scope)
        self.has_shield = bool(likelihood(side.shield.has, scope))
        self.out_for = Chances(amounts(side.out_for, scope)) if side.out_for else None
        self.holds = likelihood(side.morale.holds, scope)
        self._survival: dict[int, float] = {}
        self._blocked: dict[float, dict[Wound, float]] = {}
        self._rounds: dict[tuple[Fighter, bool, bool], list[Blow]] = {}

    def survival(self, saves: int) -> float:
        """The chance of living on, after passing so many saves."""
        if saves not in self._survival:
            self._survival[saves] = likelihood(self.side.survives, self.scope.bind(saves=saves))
        return self._survival[saves]

    def blows(self, target: "Fighter", target_shielded: bool, shielded: bool) -> list[Blow]:
        """A round's blows at that target."""
        key = target, target_shielded, shielded
        if key not in self._rounds:
            scope = self.game.scope().bind(attacker=self.row, target=target.row, shielded=target_shielded)
            blows: list[Blow] = []
            for blow in self.side.blows.listed(scope) if self.side.blows else [None]:
                its_scope = scope.bind(blow=blow)
                times = self.side.times.whole(its_scope) if self.side.times else 1
                if len(blows) + times > limits.BLOWS:
                    raise UserError(
                        f"{self.name} deals more than the limit of {limits.BLOWS} blows a round", "give it fewer"
                    )
                blows += [self._blow(its_scope, *key)] * times
            self._rounds[key] = blows
        return self._rounds[key]

    def _blow(self, scope: Scope, target: "Fighter", target_shielded: bool, shielded: bool) -> Blow:
        odds: dict[tuple[Wound, Wound], float] = defaultdict(float)
        for outcome, chance in self._outcomes(scope).items():
            given = scope.bind(outcome=outcome)
            dealt = target._wounds(amounts(self.side.harm, given), target_shielded)
            taken = self._wounds(amounts(self.side.back, given), shielded)
            for (there, one), (back, other) in product(dealt.items(), taken.items()):
                odds[there, back] += chance * one * other
        return Chances(odds)

    def _outcomes(self, scope: Scope) -> dict[Value, float]:
        """Many faces of the die come to the same, so that the harm is worked out for few."""
        outcomes: dict[Value, float] = defaultdict(float)
        for die, chance in amounts(self.side.die, scope).items():
            face = int(die)
            outcomes[self.side.outcome(scope.bind(die=face)) if self.side.outcome else face] += chance
        return outcomes

    def _wounds(self, damages: dict[float, float], shielded: bool) -> dict[Wound, float]:
        wounds: dict[Wound, float] = defaultdict(float)
        for damage, chance in damages.items():
            if shielded and damage > 0:
                for wound, share in self._past_shield(damage).items():
                    wounds[wound] += chance * share
            else:
                wounds[Wound(max(0, damage), False)] += chance
        return wounds

    def _past_shield(self, damage: float) -> dict[Wound, float]:
        if damage not in self._blocked:
            shield = self.side.shield
            wounds = self._blocked[damage] = defaultdict(float)
            for block, chance in amounts(shield.blocks, self.scope).items():
                breaks = shield.breaks and shield.breaks(self.scope.bind(damage=int(damage), block=int(block)))
                wounds[Wound(max(0, damage - block), bool(breaks))] += chance
        return self._blocked[damage]


def _as_row(scope: Scope) -> Row:
    """Its derived values are worked out only if they are read."""
    record = scope.record
    derived: dict[str, Cell] = {name: (lambda _, name=name: record[name]) for name in record.derive}  # type: ignore[misc]
    return Row(derived | record.values)
