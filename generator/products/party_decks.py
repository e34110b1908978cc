"""A deck matched to one party: foes that it can face, in numbers that it can, and a page of the odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator import limits
from generator.engine.foes import numbered
from generator.engine.run import Values
from generator.errors import UserError
from generator.fights import fighters
from generator.fights.opponents import can_kill
from generator.fights.sizing import LARGEST_BAND, sizes
from generator.formula import Row, Value, show
from generator.load.game import Game
from generator.paper import Printer, Size
from generator.press import Galley
from generator.products.dealing import Dealing
from generator.products.job import Job
from generator.products.records import Progress, counter
from generator.wording import Wording, listing

if TYPE_CHECKING:
    from generator.render.typeset import Typesetter

_TRIES = 4  # at another foe for a card whose foe is no match


class Matcher:
    def __init__(self, game: Game, party: Sequence[Values], seed: str, progress: Progress | None) -> None:
        self.game = game
        self.party = [fighters.character(game, record) for record in party]
        self.levels = ",".join(dict.fromkeys(show(record.get("level", 1)) for record in party))
        self.seed = seed
        self.progress = progress
        self._fights: dict[str, Values] = {}

    def matched(self, dealing: Dealing, deck: list[Values]) -> list[Values]:
        """With other foes in place of those that are too much for the party, or nothing to it in any number."""
        for turn in range(_TRIES):
            self._size(deck)
            unfit = [card["number"] for card in deck if not self._is_match(card)]
            if not unfit:
                break
            deck = dealing.replace(f"{self.seed}/party {turn}", deck, unfit)
        return numbered(deck)

    def in_numbers(self, card: Values) -> Values:
        """As many appear as make a hard fight, in a game whose foes say how many appear."""
        fight = self._fight(card)
        band = fight["hard"] or fight["easy"]
        return card | {"appearing": show(band)} if band and "appearing" in card else card

    def settings(self, deck: Sequence[Values]) -> Values:
        """What the save keeps, so that the page can be printed again without the party."""
        self._size(deck)
        names = dict.fromkeys(show(card.get("name")) for card in deck)
        return {"party": [each.name for each in self.party], "fights": [Row(self._fights[name]) for name in names]}

    def _size(self, deck: Sequence[Values]) -> None:
        if len({show(card.get("name")) for card in deck}) > limits.FOES_SIZED:
            cause = f"fights are worked out for up to {limits.FOES_SIZED} different foes"
            raise UserError(cause, Wording("ask for fewer with {count} or {foes}"), setting="party")
        advance = counter(self.progress, "Fighting", len(deck))
        for card in deck:
            self._fight(card)
            advance(1)

    def _fight(self, card: Values) -> Values:
        name = show(card.get("name"))
        if name not in self._fights:
            foe = fighters.foe(self.game, card)
            numbers = sizes(self.party, foe, f"{self.seed}/{name}")
            self._fights[name] = {"name": name, **numbers._asdict(), "can_kill": can_kill(foe)}
        return self._fights[name]

    def _is_match(self, card: Values) -> bool:
        fight = self._fight(card)
        return bool((fight["easy"] or fight["hard"]) and fight["deadly"])


def fights_in(settings: Values, deck: Sequence[Values]) -> list[Values]:
    """The save's lines for the foes that the deck holds now."""
    names = {show(card.get("name")) for card in deck}
    rows = [row for row in _list(settings.get("fights")) if isinstance(row, Row) and row.name in names]
    return [{key: cell for key, cell in row.cells.items() if not callable(cell)} for row in rows]


def _list(value: Value) -> list[Value]:
    return value if isinstance(value, list) else []


@dataclass(kw_only=True)
class FightsPage(Job):
    _PRODUCT, _KIND = "fights", "single"

    _fights: Sequence[Values]
    _party: Value

    def _size(self, printer: Printer) -> Size:
        return printer.sheet

    def _galley(self, setter: "Typesetter") -> Galley:
        from generator.render.page_kind import PageKind
        from generator.render.piece import Piece
        from generator.render.words import clean, dotted

        kind = PageKind("fights", self._size, 16, ("fights.css",))
        html = setter.design.render(
            kind,
            "fights.html",
            kicker=dotted(self.game.title, self.title),
            party=clean(listing(map(show, _list(self._party)), limits.FIGHTERS)),
            fights=[{key: clean(show(cell)) if cell else "" for key, cell in each.items()} for each in self._fights],
            largest=LARGEST_BAND,
            left_out=self.game.spec.fight.leaves_out,
        )
        heading = self.game.labels["fights"]
        return setter.galley(kind, [Piece(heading, html, pages=None)], 1, self._heading(heading))
