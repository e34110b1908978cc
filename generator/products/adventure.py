"""A place to explore on one piece of paper, with the players' map and its foes' cards."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator import press
from generator.engine.run import Values
from generator.errors import Place, Problem, UserError
from generator.formula import Value, show
from generator.load.adventure import ROOM, SITE
from generator.load.game import Game
from generator.paper import Printer, Size, parse_size
from generator.products.catalogue import BACKS, COUNT, REROLL, SEED, SIZE, TITLE, Option, Product
from generator.products.deck import Deck
from generator.products.job import Job, PrintRun, Written
from generator.products.parties import PARTY, TABLE, read_party
from generator.products.records import JSON_FORMAT, GameLike, Progress, as_game, checked_title, chosen_seed, plain
from generator.products.saved import Numbers, SavedJob, only_these, reopen
from generator.saves.save import Save, SaveKind
from generator.sites.builder import FEWEST_ROOMS, MOST_ROOMS, Builder, doubts, with_party
from generator.sites.plan import neighbours
from generator.sites.site import Site
from generator.wording import Wording

if TYPE_CHECKING:
    from generator.render.typeset import Typesetter

USUAL_PARTY = 4
SAVE = SaveKind("adventure", "foes", "stat_block", ("site", "rooms", "party"))


def adventure(
    game: GameLike,
    *,
    seed: str | int | None = None,
    party: str | Path | None = None,
    table: str | int | None = None,
    level: str | int | None = None,
    count: int | None = None,
    rooms: int | None = None,
    file: str | Path | None = None,
    reroll: Numbers | None = None,
    size: str | None = None,
    backs: bool | None = None,
    title: str | None = None,
    progress: Progress | None = None,
) -> "Adventure":
    """For the `party` of a saved pack, or for `count` new characters of a `level`. `file` is a saved adventure."""
    game = as_game(game)
    notices: list[Problem] = []
    path = Path(file) if file else None
    _refuse_clashes(game, path, rooms, reroll)
    if path:
        game, save = reopen(game, path, SAVE, seed, notices)
        notices += doubts(game, save)
    else:
        save = Save(SAVE, game.id, chosen_seed(seed), game.options, {}, [])
    earlier = save
    if not path or any(each is not None for each in (party, table, level, count)):
        if party is None and count is None:
            count = USUAL_PARTY
        game, characters = read_party(game, notices, seed=save.seed, party=party, table=table, level=level, count=count)
        save = with_party(replace(save, options=game.options), characters)
    if path:
        builder, site = _read(game, save, path)
        if reroll is not None:
            save = builder.rolled_again(save, only_these(reroll, [*site.rooms], "reroll"))
    else:
        builder = Builder(game, save)
        save = builder.rolled(save, rooms)
    job = _job(builder, save, title=title, size=size, backs=backs)
    return replace(
        job,
        problems=notices,
        _inputs=[Path(each) for each in (path, party) if each],
        _has_saved_seed=bool(path),
        _source=path,
        _earlier=earlier if path and save is not earlier else None,
    )


def has_adventures(game: Game) -> bool:
    return SITE in game.procedures and ROOM in game.procedures


def for_characters(game: Game, characters: Sequence[Values], seed: str, **looks: Value) -> "Adventure":
    """For a job that has its party already. `looks` may be `title`, `size` and `backs`."""
    save = with_party(Save(SAVE, game.id, seed, game.options, {}, []), characters)
    builder = Builder(game, save)
    return _job(builder, builder.rolled(save, None), **looks)


def _read(game: Game, save: Save, path: Path) -> tuple[Builder, Site]:
    try:
        builder = Builder(game, save)
        return builder, builder.site(save)
    except UserError as error:
        raise error.at(Place(str(path))) from None


def _job(builder: Builder, save: Save, **looks: Value) -> "Adventure":
    site = builder.site(save)
    settings = {**save.settings, **{name: value for name, value in looks.items() if value is not None}}
    return Adventure(
        game=builder.game,
        seed=save.seed,
        title=checked_title(settings.get("title")),
        _save=replace(save, settings=settings, records=list(site.foes)),
        _site=site,
        _card=parse_size(show(settings.get("size", "poker"))),
    )


def _refuse_clashes(game: Game, path: Path | None, rooms: int | None, reroll: Numbers | None) -> None:
    if not has_adventures(game):
        remedy = f"add the procedures `{SITE}` and `{ROOM}`, as docs/adventures.md shows"
        raise UserError(f"{game.title} has no places to explore", remedy, setting="game")
    if reroll is not None and not path:
        raise UserError(Wording("{reroll} needs a saved adventure"), Wording("give one with {file}"), setting="reroll")
    if rooms is not None and path:
        remedy = Wording("leave it out, or leave out {file} for a new adventure")
        raise UserError(Wording("{rooms} does not change a saved adventure"), remedy, setting="rooms")
    if rooms is not None and not FEWEST_ROOMS <= rooms <= MOST_ROOMS:
        remedy = f"ask for {FEWEST_ROOMS} to {MOST_ROOMS}"
        raise UserError(f"an adventure cannot have {rooms:,} rooms", remedy, setting="rooms")


PRODUCT = Product(
    name="adventure",
    label="Adventure",
    summary="A place to explore, with its map and its foes' cards.",
    make=adventure,
    options=(
        PARTY,
        TABLE,
        Option("level", "text", "Party's level", "For new characters of this level.", "2", usual="1", rolls=True),
        COUNT.but(label="Party's size", help="For so many new characters.", usual=str(USUAL_PARTY)),
        Option("rooms", "whole", "Rooms", "How many rooms, from 6 to 12.", usual="by the dice", rolls=True),
        SEED,
        Option("file", "file", "A saved adventure", "A saved adventure, to print again.", rolls=True),
        REROLL.but(label="Rooms to roll again, by number", help="Roll these rooms of a save again."),
        SIZE,
        BACKS,
        TITLE,
    ),
    layouts={"home": "For an office printer", "pages": "Single pages", "shop": "For a print shop"},
    save=SAVE,
    has_json=True,
    has_html=True,
)


@dataclass(kw_only=True)
class Adventure(SavedJob):
    """Its `records` are its foes, as in a deck."""

    _PRODUCT, _KIND = "adventure", "leaf"

    _site: Site
    _card: Size

    def json(self) -> str:
        site = self._site
        head = {"format": JSON_FORMAT, "game": self.game.id, "seed": self.seed, "title": show(site.story.get("title"))}
        rooms = [self._room(room) for room in site.rooms]
        whole = head | {"site": plain(self.game, site.story), "rooms": rooms, "foes": self.records}
        return json.dumps(whole, indent=2, ensure_ascii=False)

    def _room(self, room: Values) -> dict[str, Any]:
        number = int(show(room["number"]))
        links = [passage.link for passage in self._site.plan.passages]
        data = plain(self.game, {key: value for key, value in room.items() if key != "leads_to"})
        data["leads_to"] = {str(link.end): link.door for link in links if link.start == number}
        data |= {"number": number, "exits": sorted(neighbours(links, number)), "foes": []}
        if fight := self._site.fights.get(number):
            data["foes"] = [{"name": name, "count": count} for name, count in fight.foes.items()]
            if fight.odds:
                data["fight"] = asdict(fight.odds)
        return data

    def _size(self, printer: Printer) -> Size:
        return printer.sheet

    def _print(self, target: Path, run: PrintRun) -> list[Written]:
        shared: dict[str, Any] = {"game": self.game, "seed": self.seed, "title": self.title, "problems": self.problems}
        written = super()._print(target, run)
        written += _PlayersMap(**shared, _site=self._site)._print(press.beside(target, "players"), run)
        if self._save.records:
            # Each card is one creature, so a lone one is a copy too, with no number and no tracks for a band.
            save = replace(self._save, records=[{"copy": "", **foe} for foe in self._save.records])
            cards = Deck(**shared, _save=save, _card=self._card, _backs=bool(save.settings.get("backs")))
            written += cards._print(press.beside(target, "cards"), run)
        return written

    def _galley(self, setter: "Typesetter") -> press.Galley:
        from generator.render.adventure import ADVENTURE, referee

        piece = referee(setter.design, self._site, self.seed, self.title)
        return setter.galley(ADVENTURE, [piece], 1, self._heading(show(self._site.story.get("title"))))

    def _html(self, setter: "Typesetter") -> str:
        from generator.render.adventure import ADVENTURE, referee

        piece = referee(setter.design, self._site, self.seed, self.title)
        return setter.html(ADVENTURE, [piece], self._heading(show(self._site.story.get("title"))))


@dataclass(kw_only=True)
class _PlayersMap(Job):
    _PRODUCT, _KIND = "adventure", "single"

    _site: Site

    def _size(self, printer: Printer) -> Size:
        return printer.sheet.turned

    def _galley(self, setter: "Typesetter") -> press.Galley:
        from generator.render.adventure import PLAYERS, players

        piece = players(setter.design, self._site, self.seed)
        return setter.galley(PLAYERS, [piece], 1, self._heading(self.game.labels["players_map"]))
