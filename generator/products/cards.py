"""A set of cards that the game declares, such as its spells."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator import limits
from generator.engine.card_sets import Card, listed_cards, own_cards, rolled_cards
from generator.engine.run import Values
from generator.errors import Problem, UserError, suggest
from generator.files import slug
from generator.formula import show
from generator.load.game import Game
from generator.load.pieces import CardSet
from generator.paper import Printer, Size, parse_size
from generator.press import Galley
from generator.products.catalogue import BACKS, CARD_LAYOUTS, COUNT, ONLY, SEED, SIZE, TITLE, Option, Product
from generator.products.job import Job
from generator.products.parties import PARTY, TABLE, read_party
from generator.products.records import (
    GameLike,
    Progress,
    as_game,
    as_json,
    checked_title,
    chosen_seed,
    counter,
    levels,
    numbers,
    plain,
)
from generator.wording import Wording

if TYPE_CHECKING:
    from generator.render.cards import CardMaker
    from generator.render.piece import Piece
    from generator.render.typeset import Typesetter


def cards(
    game: GameLike,
    name: str,
    *,
    count: int | None = None,
    seed: str | int | None = None,
    level: str | int | None = None,
    party: str | Path | None = None,
    table: str | int | None = None,
    only: str | int | None = None,
    size: str | None = None,
    backs: bool | None = None,
    title: str | None = None,
    progress: Progress | None = None,
) -> "Cards":
    """The game's set of that `name`; or, with a saved pack as `party`, each character's own cards from it."""
    game = as_game(game)
    name = _set_named(game, name)
    spec = game.spec.cards[name]
    notices: list[Problem] = []
    is_for_party = party is not None or table is not None
    is_rolled = bool(spec.procedure) and not is_for_party
    for setting, value in (("count", count), ("level", level)):
        if value is not None and not is_rolled:
            cause = Wording("these cards are not rolled, so {" + setting + "} does nothing")
            raise UserError(cause, Wording("leave it out; {only} prints some of them"), setting=setting)

    seed = chosen_seed(seed) if is_rolled else ""
    if is_for_party:
        game, characters = read_party(game, notices, seed=seed, party=party, table=table)
        made = _of_party(game, name, characters)
    elif is_rolled:
        count = spec.count if count is None else count
        limits.check_count(count, "count")
        made = rolled_cards(game, spec, seed, count, levels(game, level), counter(progress, "Rolling", count))
    else:
        made = listed_cards(game, spec)
    if not made:
        raise UserError(f"the set '{name}' has no cards", "give it a list with something in it", spec.place())
    job = _job(game, name, _chosen(made, only), seed, checked_title(title), size)
    return replace(job, problems=notices, _inputs=[Path(party)] if party else [], _backs=bool(backs))


def party_cards(game: Game, characters: Sequence[Values], title: str) -> dict[str, "Cards"]:
    """The characters' own cards, from each set of which they have any."""
    sets = {name: spec for name, spec in game.spec.cards.items() if spec.own}
    if not sets:
        remedy = "give a set of its `cards` the key `own`, as docs/cards.md shows"
        raise UserError(f"{game.title} has no cards for characters to own", remedy, setting="cards")
    made = {name: own_cards(game, spec, characters) for name, spec in sets.items()}
    return {name: _job(game, name, own, "", title, None) for name, own in made.items() if own}


PRODUCT = Product(
    name="cards",
    label="Other cards",
    summary="A set of cards that the game declares, such as spells.",
    make=cards,
    options=(
        Option("name", "text", "Which cards", "One of the game's sets.", positional=True, offered="cards"),
        COUNT.but(help="How many cards, of a set that is rolled.", usual="the set's own number"),
        SEED,
        Option("level", "text", "Level", "The level, or levels, of a set that is rolled.", "2-4", rolls=True),
        PARTY.but(help="A saved pack: print each character's own cards."),
        TABLE,
        ONLY.but(help="Print only these numbers or names.", example="1-9,Rope"),
        SIZE.but(usual="the set's own"),
        BACKS,
        TITLE,
    ),
    layouts=CARD_LAYOUTS,
    has_json=True,
    has_html=True,
)


def _set_named(game: Game, name: str) -> str:
    sets = game.spec.cards
    if not sets:
        remedy = "add one under `cards`, as docs/cards.md shows; `rulepress deck` prints its foes"
        raise UserError(f"{game.title} has no sets of cards", remedy, setting="name")
    for key in sets:
        if key.casefold() == name.strip().casefold():
            return key
    raise UserError(f"{game.title} has no set of cards called '{name[:60]}'", suggest(name, sets), setting="name")


def _of_party(game: Game, name: str, characters: Sequence[Values]) -> list[Card]:
    spec = game.spec.cards[name]
    if not spec.own:
        remedy = Wording("leave out {party}, or give the set the key `own`")
        raise UserError(f"the set '{name}' does not say which cards are a character's", remedy, setting="party")
    made = own_cards(game, spec, characters)
    if not made:
        remedy = Wording("leave out {party} for the whole set")
        raise UserError(f"none of these characters has a card of the set '{name}'", remedy, setting="party")
    return made


def _chosen(made: list[Card], only: str | int | None) -> list[Card]:
    if only is None:
        return made
    names = {show(card.values.get("name")).casefold(): show(card.values.get("name")) for card in made}
    whole = str(only).strip().casefold()
    wanted: set[object] = set()
    for part in [whole] if whole in names else filter(None, map(str.strip, whole.split(","))):
        if part in names:
            wanted.add(part)
        elif part[0].isdigit():
            wanted.update(numbers(part, "only", len(made)))
        else:
            raise UserError(f"there is no card called '{part[:60]}'", suggest(part, names.values()), setting="only")
    if not wanted:
        raise UserError(Wording("{only} names no card"), "give numbers or names", setting="only")
    return [card for card in made if wanted & {card.values["number"], show(card.values.get("name")).casefold()}]


def _job(game: Game, name: str, made: list[Card], seed: str, title: str, size: str | None) -> "Cards":
    spec = game.spec.cards[name]
    card = parse_size(size or spec.size or "poker")
    return Cards(game=game, seed=seed, title=title, _name=name, _cards=made, _card=card)


@dataclass(kw_only=True)
class Cards(Job):
    _PRODUCT, _KIND = "cards", "cards"

    _name: str
    _cards: Sequence[Card]
    _card: Size
    _backs: bool = False

    @property
    def records(self) -> list[dict[str, Any]]:
        records = []
        for card in self._cards:
            record = plain(self.game, {name: value for name, value in card.values.items() if name != "it"})
            records.append(record | {"owner": card.owner} if card.owner else record)
        return records

    def json(self) -> str:
        return as_json(self.game, self.seed, "cards", self.records, set=self._name)

    def default_path(self) -> Path:
        parts = filter(None, (self.game.id, self._name, self.seed))
        return Path("output") / f"{'-'.join(map(slug, parts))}.pdf"

    def _size(self, printer: Printer) -> Size:
        return self._card

    @property
    def _spec(self) -> CardSet:
        return self.game.spec.cards[self._name]

    def _maker(self, setter: "Typesetter") -> "CardMaker":
        from generator.render.cards import CardMaker

        spec = self._spec
        procedure = spec.procedure if self.seed else ""
        return CardMaker(setter.design, self._card, spec, procedure, self.seed, self.title, spec.label(self._name))

    def _pieces(self, maker: "CardMaker") -> Iterator["Piece"]:
        return (maker.card(card.values, card.owner) for card in self._cards)

    def _galley(self, setter: "Typesetter") -> Galley:
        maker = self._maker(setter)
        return maker.galley(setter, self._pieces(maker), len(self._cards), self._heading(maker.label), self._backs)

    def _html(self, setter: "Typesetter") -> str:
        maker = self._maker(setter)
        return maker.html(setter, self._pieces(maker), self._heading(maker.label), self._backs)
