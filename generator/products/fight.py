"""The odds of one fight."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from generator import limits
from generator.engine.foes import FoeRecipe, bestiary
from generator.engine.orders import read_orders
from generator.errors import Problem, UserError, doubt
from generator.fights.fighters import Fighter, character, rules_of
from generator.fights.opponents import can_kill, opponent, warning
from generator.fights.sampling import LONGEST_FIGHT, Sampler, Tally
from generator.load.game import Game
from generator.products.catalogue import COUNT, SEED, Option, Product
from generator.products.dealing import BESTIARY, FOES, Files, paths_of, read_files
from generator.products.parties import PARTY, TABLE, read_party
from generator.products.records import JSON_FORMAT, GameLike, Progress, as_game, chosen_seed, counter, several
from generator.wording import Wording, counted, listing

_FIGHTS = 10_000  # 19 times in 20, a share of so many lies within one point of the truth
_BATCH = 500
_MOST_TURNS = 4_000_000  # after which a long fight makes do with fewer samples


@dataclass(frozen=True)
class Fight:
    """`win`, `any_death` and `wipe` are chances from 0 to 1; `deaths` and `rounds` are means."""

    game: Game
    seed: str
    party: list[str]
    foes: dict[str, int]
    win: float
    any_death: float
    wipe: float
    deaths: float
    rounds: float
    left_out: str
    problems: list[Problem]

    def json(self) -> str:
        data: dict[str, Any] = {"format": JSON_FORMAT, "game": self.game.id, "seed": self.seed}
        for name in ("win", "any_death", "wipe", "deaths", "rounds"):
            data[name] = round(getattr(self, name), 4)
        data["party"] = self.party
        data["foes"] = [{"name": name, "count": count} for name, count in self.foes.items()]
        data["left_out"] = self.left_out
        data["can_kill"] = [problem.subject for problem in self.problems if problem.kind == "special"]
        return json.dumps(data, indent=2, ensure_ascii=False)

    @property
    def text(self) -> str:
        foes = listing(f"{name} × {count}" if count > 1 else name for name, count in self.foes.items())
        lines = [
            f"{counted(len(self.party), 'character')} against {foes}",
            f"  They win          {_percent(self.win)}",
            f"  Someone dies      {_percent(self.any_death)}  ({self.deaths:.1f} deaths on average)",
            f"  Everyone is lost  {_percent(self.wipe)}",
            f"  It lasts about {counted(round(self.rounds), 'round')}.",
        ]
        if self.left_out:
            lines.append(f"Not counted: {self.left_out}.")
        return "\n".join(lines)


def fight(
    game: GameLike,
    *,
    party: str | Path | None = None,
    table: str | int | None = None,
    level: str | int | None = None,
    count: int | None = None,
    foes: str | Sequence[str] = (),
    file: Files = None,
    columns: Mapping[str, str] | None = None,
    ascending_ac: bool = False,
    skip_bad: bool = False,
    seed: str | int | None = None,
    progress: Progress | None = None,
) -> Fight:
    """A saved `party`, or `count` new characters of a `level`, against `foes` such as "Wolf x4", or all of `file`."""
    game = as_game(game)
    rules = rules_of(game)
    seed = chosen_seed(seed)
    problems: list[Problem] = []
    game, records = read_party(game, problems, seed=seed, party=party, table=table, level=level, count=count)
    _, brought = read_files(
        game, paths_of(file), problems, ascending_ac=ascending_ac, skip_bad=skip_bad, columns=columns
    )
    characters = [character(game, record) for record in records]
    opponents = _opponents(game, brought.recipes, several(foes))
    problems += dict.fromkeys(warning(each) for each in opponents if can_kill(each))
    tally = _sample(characters, opponents, seed, progress)
    problems += _reservations(tally)
    return Fight(
        game=game,
        seed=seed,
        party=[each.name for each in characters],
        foes=dict(Counter(each.name for each in opponents)),
        win=tally.share(tally.wins),
        any_death=tally.share(tally.with_a_death),
        wipe=tally.share(tally.wipes),
        deaths=tally.share(tally.deaths),
        rounds=tally.share(tally.rounds),
        left_out=rules.leaves_out,
        problems=problems,
    )


PRODUCT = Product(
    name="fight",
    label="Odds of a fight",
    summary="The chance that a party wins, loses someone, or is lost.",
    make=fight,
    options=(
        PARTY,
        TABLE,
        Option("level", "text", "Level", "Or new characters of this level.", "2", usual="1", rolls=True),
        COUNT.but(label="Characters", help="How many new characters.", usual="6"),
        FOES.but(label="Against", help="Whom they fight, with commas between the names.", example="Wolf x4"),
        *BESTIARY,
        SEED,
    ),
    layouts={},
    has_json=True,
)


def _opponents(game: Game, brought: Sequence[FoeRecipe], typed: Sequence[str]) -> list[Fighter]:
    if not (typed or brought):
        remedy = Wording('name them, as in {foes} "Wolf x4", or give a deck with {file}')
        raise UserError("there are no foes to fight", remedy, setting="foes")
    recipes = list(brought)
    if typed:
        recipes = []
        for order in read_orders([*brought, *bestiary(game)], typed):
            # A saved deck has a card for each of a band, with health of its own.
            cards = [each for each in brought if each.name == order.recipe.name and not each.procedure]
            recipes += islice(cycle(cards or [order.recipe]), order.copies)
    if len(recipes) > limits.FIGHTERS:
        cause = f"{len(recipes):,} foes are past the limit of {limits.FIGHTERS} in a fight"
        raise UserError(cause, Wording("name fewer with {foes}"), setting="foes")
    distinct = {id(recipe): recipe for recipe in recipes}
    fighters = {key: opponent(game, recipe) for key, recipe in distinct.items()}
    return [fighters[id(recipe)] for recipe in recipes]


def _sample(party: Sequence[Fighter], foes: Sequence[Fighter], seed: str, progress: Progress | None) -> Tally:
    sampler = Sampler(party, foes, f"{seed}/fight")
    advance = counter(progress, "Fighting", _FIGHTS)
    tally = sampler.tally
    while tally.fights < _FIGHTS and tally.rounds * (len(party) + len(foes)) < _MOST_TURNS:
        sampler.sample(_BATCH)
        advance(_BATCH)
    return tally


def _reservations(tally: Tally) -> list[Problem]:
    problems = []
    points = round(200 * max(tally.error(total) for total in (tally.wins, tally.wipes, tally.with_a_death)))
    if points > 1:
        problems.append(doubt(f"this fight is so long that its odds are good only to {points} points"))
    undecided = tally.share(tally.fights - tally.wins - tally.wipes)
    if undecided >= 0.01:
        cause = f"{undecided:.0%} of these fights end with neither side beaten, as after {LONGEST_FIGHT} rounds"
        problems.append(doubt(cause, "see whether the two sides can hurt each other"))
    return problems


def _percent(chance: float) -> str:
    """A sample cannot show that a thing is certain."""
    if chance < 0.005:
        return " <1%"
    return ">99%" if chance >= 0.995 else f"{chance:4.0%}"
