"""Whole fights, drawn from the fighters' tables.

Everyone is in reach of everyone. The party sets on one foe at a time, the weakest first, and each foe picks a
character at random. A blow fells one target at most.
"""

from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf, sqrt
from random import Random

from generator.fights.chances import Chances, amounts
from generator.fights.fighters import Fighter, Wound
from generator.load.fight_checks import BAND
from generator.load.procedures import names_in

LONGEST_FIGHT = 100  # rounds; some fighters cannot hurt each other at all


@dataclass
class Tally:
    """Totals over all the fights so far."""

    fights: int = 0
    wins: int = 0
    wipes: int = 0
    with_a_death: int = 0
    deaths: int = 0
    rounds: int = 0

    def share(self, total: int) -> float:
        return total / self.fights

    def error(self, total: int) -> float:
        """The standard error of a share, which is not taken for 0 just because a thing has not been seen."""
        share = (total + 1) / (self.fights + 2)
        return sqrt(share * (1 - share) / self.fights)


class _Combatant:
    """A fighter in the course of one fight."""

    __slots__ = ("band", "fighter", "full", "health", "initiative", "saves", "shielded")

    def __init__(self, fighter: Fighter, band: "_Band", random: Callable[[], float]) -> None:
        self.fighter = fighter
        self.band = band
        self.full = self.health = fighter.health.results[bisect(fighter.health.bounds, random())]
        self.initiative = fighter.initiative.results[bisect(fighter.initiative.bounds, random())]
        self.shielded = fighter.has_shield
        self.saves = 0


class _Band:
    """One side. `senseless` holds those who are down but alive, each with the round after which they get up."""

    def __init__(self, fighters: Sequence[Fighter], picks_at_random: bool) -> None:
        self.fighters = fighters
        self.picks_at_random = picks_at_random
        self.rules = fighters[0].side
        self.game = fighters[0].game
        self.initiative = Chances(amounts(self.rules.side_initiative, self.game.scope()))
        # A band's leader is the one that stands out in health.
        self.has_leader = len(fighters) > 1 and fighters[-1].mean_health > fighters[-2].mean_health
        read = {name for test in self.rules.morale.shaken_by.values() for name in names_in(test.node)}
        self._facts = [name for name in BAND if name in read]
        self._shocks: dict[tuple[int, ...], set[str]] = {}

    def muster(self, random: Callable[[], float]) -> None:
        self.all = [_Combatant(fighter, self, random) for fighter in self.fighters]
        self.standing = list(self.all)
        self.senseless: dict[_Combatant, float] = {}
        self.fallen: list[_Combatant] = []
        self.checked: set[str] = set()
        self.was_hurt = False

    def suffer(self, who: _Combatant, wound: Wound, more: float, round_: int, random: Callable[[], float]) -> bool:
        """Whether they are still standing."""
        if wound.breaks_shield:
            who.shielded = False
        if not wound.harm or who not in self.standing:
            return who in self.standing
        self.was_hurt = True
        had_some = who.health > 0
        who.health -= wound.harm + more
        if who.health > 0 or (self.rules.fights_on and had_some):
            return True
        survives = random() < who.fighter.survival(who.saves)
        who.saves += survives
        if survives and self.rules.fights_on:
            return True
        self.standing.remove(who)
        if not survives:
            self.fallen.append(who)
        elif out_for := who.fighter.out_for:
            self.senseless[who] = round_ + out_for.results[bisect(out_for.bounds, random())]
        else:
            self.senseless[who] = inf
        return False

    def rouse(self, round_: int) -> None:
        for who, until in list(self.senseless.items()):
            if until <= round_:
                del self.senseless[who]
                who.health = 1
                self.standing.append(who)

    def check_morale(self, random: Callable[[], float]) -> None:
        self.was_hurt = False
        for shock in sorted(self._current_shocks() - self.checked):
            self.checked.add(shock)
            if not self.rules.morale.together:
                self.standing = [who for who in self.standing if random() < who.fighter.holds]
            elif self.standing and random() >= max(who.fighter.holds for who in self.standing):
                self.standing = []

    def _current_shocks(self) -> set[str]:
        facts = tuple([self._fact(name) for name in self._facts])
        if facts not in self._shocks:
            scope = self.game.scope(dict(zip(self._facts, facts, strict=True)))
            self._shocks[facts] = {name for name, test in self.rules.morale.shaken_by.items() if test(scope)}
        return self._shocks[facts]

    def _fact(self, name: str) -> int:
        match name:
            case "size":
                return len(self.all)
            case "fallen":
                return len(self.fallen)
            case "hurt":
                return sum([who.health < who.full for who in self.all])
            case "leader_fallen":
                return self.has_leader and self.all[-1] in self.fallen
            case "health_left":
                return int(sum([who.health for who in self.standing]))
        return int(sum([who.full for who in self.all]))


class Sampler:
    def __init__(self, party: Sequence[Fighter], foes: Sequence[Fighter], seed: str) -> None:
        self.tally = Tally()
        self._party = _Band(party, picks_at_random=False)
        self._foes = _Band(sorted(foes, key=lambda foe: foe.mean_health), picks_at_random=True)
        self._random = Random(seed).random

    def sample(self, fights: int) -> Tally:
        """Add so many fights to the tally."""
        party, tally = self._party, self.tally
        for _ in range(fights):
            tally.rounds += self._fight()
            has_survivors = len(party.fallen) < len(party.all)
            is_won = has_survivors and not self._foes.standing
            is_wipe = not is_won and len(party.fallen) + len(party.senseless) == len(party.all)
            deaths = len(party.all) if is_wipe else len(party.fallen)
            tally.fights += 1
            tally.wins += is_won
            tally.wipes += is_wipe
            tally.with_a_death += deaths > 0
            tally.deaths += deaths
        return tally

    def _fight(self) -> int:
        """The rounds that it takes."""
        party, foes, random = self._party, self._foes, self._random
        party.muster(random)
        foes.muster(random)
        for round_ in range(1, LONGEST_FIGHT + 1):
            for together in self._order():
                for who in [who for who in together if who in who.band.standing]:
                    self._turn(who, foes if who.band is party else party, round_)
                for band in (party, foes):
                    if band.was_hurt and band.rules.morale.shaken_by:
                        band.check_morale(random)
                if not (party.standing and foes.standing):
                    return round_
            for band in (party, foes):
                if band.senseless:
                    band.rouse(round_)
        return LONGEST_FIGHT

    def _order(self) -> list[list[_Combatant]]:
        """Those who act at the same moment, from the first moment to the last."""
        moments: dict[float, list[_Combatant]] = {}
        for band in (self._party, self._foes):
            shared = band.initiative.results[bisect(band.initiative.bounds, self._random())]
            for who in band.standing:
                moments.setdefault(shared + who.initiative, []).append(who)
        return [moments[moment] for moment in sorted(moments, reverse=True)]

    def _turn(self, who: _Combatant, enemies: _Band, round_: int) -> None:
        """When its target falls, an attacker goes on with another, for as many blows as both of them allow."""
        random, standing = self._random, enemies.standing
        extra = who.fighter.once_a_round
        struck = 0
        while standing:
            target = standing[int(random() * len(standing))] if who.band.picks_at_random else standing[0]
            is_standing = True
            while is_standing:
                blows = who.fighter.blows(target.fighter, target.shielded, who.shielded)
                if struck >= len(blows):
                    return
                blow = blows[struck]
                dealt, taken = blow.results[bisect(blow.bounds, random())]
                if dealt.harm or dealt.breaks_shield:
                    is_standing = enemies.suffer(target, dealt, extra, round_, random)
                    extra = 0 if dealt.harm else extra
                if (taken.harm or taken.breaks_shield) and not who.band.suffer(who, taken, 0, round_, random):
                    return
                struck += 1
                if struck == len(blows):
                    return
