"""Foes for a deck: from the bestiary, from a user's file, or by the dice."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, islice

from generator.engine.run import Run, Values
from generator.engine.search import Search, Variety
from generator.engine.wishes import Wish
from generator.errors import Place, UserError
from generator.formula import Row, Scope, Stream, Value, show
from generator.formula.tree import Name
from generator.load.game import Game
from generator.load.kinds import kinds_of, likeness
from generator.wording import Wording, listing

_KEPT_AS_GIVEN = ("name", "image", "notes", "hps")
_ROLLS_FOR_AN_ENTRY = 8  # a wish may turn on rolled hit points
_TRIES_AT_VARIETY = 12
_VARIED_CARDS = 200  # a longer deck has seen every row, and leaves it to the dice


@dataclass(frozen=True)
class FoeRecipe:
    """A foe as a bestiary gives it. With no `procedure` it is finished already."""

    values: Mapping[str, Value]
    procedure: str
    place: Place | None = None

    @property
    def name(self) -> str:
        return show(self.values.get("name"))

    def make(self, game: Game, seed: str) -> Values:
        if not self.procedure:
            return dict(self.values)
        values = dict(self.values)
        private = {name: values.pop(name) for name in self.values if name.startswith("_")}
        given = values
        if self.procedure == "convert":
            given = {name: values[name] for name in _KEPT_AS_GIVEN if values.get(name)}
            given["old"] = Row(values | likeness(game, values)._asdict())
        foe = Run(game, self.procedure, seed, given).complete().result()
        return with_likeness(game, foe) | private


def with_likeness(game: Game, foe: Values) -> Values:
    """Every foe has a `kind` and a `picture`, whether or not its game thinks of them."""
    guess = likeness(game, foe)
    return foe | {"kind": foe.get("kind") or guess.kind, "picture": foe.get("picture") or guess.picture}


def from_row(game: Game, row: Value) -> FoeRecipe:
    settled = game.scope().settle(row)
    if not isinstance(settled, Row):
        raise UserError(f"'{show(row)}' is not a row of the bestiary", "give a list such as tables.bestiary")
    values = {name: game.scope().column(settled, name) for name in settled.cells}
    return FoeRecipe(values, "convert" if game.spec.foes.old_style else "stat_block")


def bestiary(game: Game) -> list[FoeRecipe]:
    return [from_row(game, row) for row in game.tables["bestiary"].rows] if "bestiary" in game.tables else []


def suiting(game: Game, levels: Sequence[int]) -> Wish:
    suits = game.spec.foes.suits
    if suits is None:
        raise UserError(f"{game.title} does not say which foes suit a level", "add `foes.suits`", setting="level")
    label = f"suits level {', '.join(map(str, levels))}"
    return Wish(label, lambda scope: not any(suits(scope.bind(level=level)) for level in levels), suits.node, "level")


def of_kinds(game: Game, kinds: Sequence[str]) -> Wish:
    def miss(scope: Scope) -> bool:
        return kinds_of(game, scope.record.values).isdisjoint(kinds)

    rolled = game.procedures.get("foe")
    decisive = "kind" if rolled and "kind" in rolled.names else "name"
    return Wish(f"is {listing(kinds, last=' or ')}", miss, Name(decisive), "kinds")


class Dealer:
    """`left_out` holds the names of the foes that it has passed over for a wish, under that wish's label."""

    def __init__(self, game: Game, seed: str, wishes: Sequence[Wish], advance: Callable[[int], None]) -> None:
        self.game = game
        self.seed = seed
        self.wishes = list(wishes)
        self.advance = advance
        self.left_out: dict[str, dict[str, None]] = defaultdict(dict)

    def named(self, entries: Sequence[FoeRecipe]) -> list[Values]:
        foes = []
        for turn, entry in enumerate(entries):
            foe = self._make(entry, turn, self.wishes)
            if foe is None:
                raise UserError(f"'{entry.name}' does not meet {self._labels()}", "drop one of the two", setting="foes")
            foes.append(foe)
        return foes

    def in_order(self, entries: Sequence[FoeRecipe]) -> list[Values]:
        made = (self._make(entry, turn, self.wishes) for turn, entry in enumerate(entries))
        return self._some([foe for foe in made if foe])

    def drawn(self, entries: Sequence[FoeRecipe], wanted: int, shun_named_only: bool = True) -> list[Values]:
        wishes = self._at_random() if shun_named_only else self.wishes
        foes = list(islice(self._rounds(entries, wishes), wanted))
        if not foes and self.wishes and (shunned := next(self._rounds(entries, self.wishes), None)):
            cause = f"the foes that meet {self._labels()} come only when named"
            remedy = Wording('name them, as in {foes} "{name}"', name=show(shunned["name"]))
            raise UserError(cause, remedy, setting=self.wishes[0].setting)
        return self._some(foes)

    def mixed(self, entries: Sequence[FoeRecipe], wanted: int) -> list[Values]:
        """Half from the bestiary where it can give that many without repeats, and the rest by the dice."""
        known = list(islice(self._rounds(entries, self._at_random(), rounds=1), (wanted + 1) // 2))
        try:
            return known + self.rolled(wanted - len(known), known)
        except UserError as error:
            if not (entries and error.setting):
                raise
            return self.drawn(entries, wanted)  # the dice cannot meet the wishes, so the bestiary must

    def rolled(self, wanted: int, others: Sequence[Values] = ()) -> list[Values]:
        search = Search(self.game, "foe")
        foes: list[Values] = []
        varieties = [Variety("name").note(others), *map(Variety, self.game.spec.foes.spread)]
        for turn in range(1, wanted + 1):
            tries = _TRIES_AT_VARIETY if turn <= _VARIED_CARDS else 0
            foe = search.find(f"{self.seed}/{turn}", {}, self._at_random(), varieties, tries).result()
            foes.append(with_likeness(self.game, {name: value for name, value in foe.items() if value is not None}))
            for variety in varieties:
                variety.note(foes[-1:])
            self.advance(1)
        return foes

    def _at_random(self) -> list[Wish]:
        """To ask for a kind is as good as to name its foes."""
        rule = self.game.spec.foes.named_only
        if rule is None or any(wish.setting == "kinds" for wish in self.wishes):
            return self.wishes
        return [*self.wishes, Wish("not named_only", lambda scope: bool(rule(scope)), rule.node)]

    def _rounds(self, entries: Sequence[FoeRecipe], wishes: Sequence[Wish], rounds: int = 0) -> Iterator[Values]:
        """The entries that meet the wishes, shuffled; then all of them again."""
        for turn in range(rounds) if rounds else count():
            stream = Stream(f"{self.seed}/shuffle {turn}")
            passed = []
            for _, index in sorted((stream.random(), index) for index in range(len(entries))):
                if foe := self._make(entries[index], f"{turn}.{index}", wishes):
                    passed.append(entries[index])
                    yield foe
            if not (entries := passed):
                return

    def _make(self, entry: FoeRecipe, turn: object, wishes: Sequence[Wish]) -> Values | None:
        rolls: list[Values] = []
        for attempt in range(_ROLLS_FOR_AN_ENTRY):
            foe = entry.make(self.game, f"{self.seed}/{entry.name}/{turn}/{attempt}")
            scope = self.game.scope(self._unset() | foe, "stat_block")
            unmet = next((wish for wish in wishes if wish.gap(scope)), None)
            if unmet is None:
                self.advance(1)
                return foe
            if rolls == [foe, foe]:
                break  # it seems to have no dice
            rolls.append(foe)
        if unmet:
            self.left_out[unmet.label][entry.name] = None
        return None

    def _unset(self) -> Values:
        """Values that only random foes have, so that a wish can ask of any foe."""
        rolled = self.game.procedures.get("foe")
        return dict.fromkeys(rolled.names - rolled.derive.keys()) if rolled else {}

    def _labels(self) -> str:
        return " and ".join(f'"{label}"' for label in dict.fromkeys(wish.label for wish in self.wishes))

    def _some(self, foes: list[Values]) -> list[Values]:
        if not foes and self.wishes:
            raise UserError(f"no foe meets {self._labels()}", "loosen it", setting=self.wishes[0].setting)
        if not foes:
            raise UserError("there are no foes to draw", Wording("give the game a `bestiary` table, or use {file}"))
        return foes


def numbered(foes: Sequence[Values]) -> list[Values]:
    """Each foe with its `number` in the deck and, where several share a name, which `copy` it is."""
    total = Counter(show(foe.get("name")) for foe in foes)
    seen = Counter[str]()
    deck: list[Values] = []
    for number, foe in enumerate(foes, 1):
        name = show(foe.get("name"))
        seen[name] += 1
        card = {"number": number} | {key: value for key, value in foe.items() if key not in ("number", "copy")}
        if total[name] > 1:
            card["copy"] = seen[name]
        deck.append(card)
    return deck
