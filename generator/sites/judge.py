"""How hard a room's creatures are for one party, by the game's `fight`."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.engine.run import Values
from generator.fights import fighters
from generator.fights.fighters import Fighter
from generator.fights.opponents import can_kill
from generator.fights.sampling import Sampler, Tally
from generator.fights.sizing import DEADLY_WIN, EASY_DEATH, HARD_WIN
from generator.formula import show
from generator.load.game import Game

GRADES = ("easy", "hard", "risky", "deadly")
_BATCH = 30  # fights
_MOST_FIGHTS = 600  # a standard error of 2 points at worst; the page rounds to 5
_SURE = 3  # standard errors


@dataclass(frozen=True)
class Odds:
    """The chances are from 0 to 1."""

    grade: str
    win: float
    any_death: float


class Judge:
    """It keeps each fighter's tables and each line-up's samples, since sizing asks about the same ones again."""

    def __init__(self, game: Game, party: Sequence[Values]) -> None:
        self.game = game
        self.party = [fighters.character(game, record) for record in party]
        self._foes: dict[str, Fighter] = {}
        self._samplers: dict[tuple[Fighter, ...], Sampler] = {}

    def grade(self, foes: Sequence[Values]) -> str:
        """From as few fights as make it clear."""
        sampler = self._sampler(foes)
        while sampler.tally.fights < _MOST_FIGHTS and not _is_clear(sampler.tally):
            sampler.sample(_BATCH)
        return _grade(sampler.tally)

    def odds(self, foes: Sequence[Values]) -> Odds:
        sampler = self._sampler(foes)
        tally = sampler.sample(_MOST_FIGHTS - sampler.tally.fights)
        return Odds(_grade(tally), round(tally.share(tally.wins), 2), round(tally.share(tally.with_a_death), 2))

    def killers(self, foes: Sequence[Values]) -> list[str]:
        """The names of those with a special power that can kill."""
        return list(dict.fromkeys(show(foe.get("name")) for foe in foes if can_kill(self._fighter(foe))))

    def _fighter(self, foe: Values) -> Fighter:
        key = repr({name: value for name, value in foe.items() if name not in ("number", "copy")})
        if key not in self._foes:
            self._foes[key] = fighters.foe(self.game, foe)
        return self._foes[key]

    def _sampler(self, foes: Sequence[Values]) -> Sampler:
        line_up = tuple(map(self._fighter, foes))
        if line_up not in self._samplers:
            self._samplers[line_up] = Sampler(self.party, line_up, "adventure")
            self._samplers[line_up].sample(_BATCH)
        return self._samplers[line_up]


def _grade(tally: Tally) -> str:
    win = tally.share(tally.wins)
    if win <= DEADLY_WIN:
        return "deadly"
    if win <= HARD_WIN:
        return "risky"
    return "hard" if tally.share(tally.with_a_death) > EASY_DEATH else "easy"


def _is_clear(tally: Tally) -> bool:
    lines = [(tally.wins, DEADLY_WIN), (tally.wins, HARD_WIN)]
    if tally.share(tally.wins) > HARD_WIN:
        lines.append((tally.with_a_death, EASY_DEATH))
    return all(abs(tally.share(total) - line) > _SURE * tally.error(total) for total, line in lines)
