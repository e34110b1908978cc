"""A deck of foe cards."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator import limits
from generator.engine.run import Values
from generator.errors import Problem, UserError, doubt, note
from generator.files import is_save
from generator.formula import show
from generator.paper import Printer, Size, parse_size
from generator.press import Galley, beside
from generator.products.catalogue import (
    BACKS,
    CARD_LAYOUTS,
    COUNT,
    ONLY,
    REROLL,
    SEED,
    SIZE,
    TITLE,
    WHERE,
    Option,
    Product,
)
from generator.products.dealing import (
    BESTIARY,
    DEFAULT_COUNT,
    FOES,
    SAVE,
    SOURCES,
    Dealing,
    Files,
    paths_of,
    read_files,
)
from generator.products.job import PrintRun, Written
from generator.products.parties import PARTY, TABLE, read_party
from generator.products.party_decks import FightsPage, Matcher, fights_in
from generator.products.records import GameLike, Progress, as_game, as_json, checked_title, chosen_seed, several
from generator.products.saved import Numbers, SavedJob, only_these, reopen
from generator.saves.save import Save
from generator.wording import Wording

if TYPE_CHECKING:
    from generator.render.cards import CardMaker
    from generator.render.piece import Piece
    from generator.render.typeset import Typesetter

_LOOKS = ("title", "size", "backs")


def deck(
    game: GameLike,
    *,
    count: int | None = None,
    seed: str | int | None = None,
    source: str | None = None,
    level: str | int | None = None,
    where: str | Sequence[str] = (),
    kinds: str | Sequence[str] = (),
    foes: str | Sequence[str] = (),
    file: Files = None,
    columns: Mapping[str, str] | None = None,
    party: str | Path | None = None,
    table: str | int | None = None,
    only: Numbers | None = None,
    reroll: Numbers | None = None,
    ascending_ac: bool = False,
    skip_bad: bool = False,
    size: str | None = None,
    backs: bool | None = None,
    title: str | None = None,
    progress: Progress | None = None,
) -> "Deck":
    """Foes from the game, or from each `file`: a saved deck or a bestiary. Each of `foes` reads like "Wolf x6"."""
    game = as_game(game)
    notices: list[Problem] = []
    paths = paths_of(file)
    orders = several(foes)
    choice = _given(source=source, level=level, where=several(where) or None, kinds=several(kinds) or None)
    looks = _given(title=title, size=size, backs=backs)
    _refuse_clashes(count, source, orders, paths, reroll)

    is_whole_save = len(paths) == 1 and not (count or orders or choice.keys() - {"source"})
    reopened = paths[0] if paths and is_save(paths[0]) and (is_whole_save or reroll is not None) else None
    if reopened:
        game, save = reopen(game, reopened, SAVE, seed, notices)
    else:
        save = Save(SAVE, game.id, chosen_seed(seed), {}, {}, [])
    matcher = None
    if party is not None or table is not None:
        game, characters = read_party(game, notices, seed=save.seed, party=party, table=table)
        matcher = Matcher(game, characters, save.seed, progress)
    others = paths[1:] if reopened else paths
    game, brought = read_files(game, others, notices, ascending_ac=ascending_ac, skip_bad=skip_bad, columns=columns)
    if matcher and game.spec.foes.suits and not (others or orders):
        choice.setdefault("level", matcher.levels)

    before = save
    dealing = Dealing(game, {**save.settings, **choice}, brought.recipes, notices, progress)
    if not reopened:
        records = dealing.deal(save.seed, count, orders)
        if matcher and not (paths or orders):
            records = matcher.matched(dealing, records)
        if matcher and not orders:
            records = [matcher.in_numbers(record) for record in records]
        settings = {name: value for name, value in brought.settings.items() if name in _LOOKS} | choice
        save = replace(save, options=game.options, settings=settings, records=records)
    elif reroll is not None:
        save = _rolled_again(save, dealing, only_these(reroll, save.records, "reroll"), matcher)
    if matcher:
        looks |= matcher.settings(save.records)
    save = replace(save, settings={**save.settings, **looks}, pictures=save.pictures | brought.pictures)
    return Deck(
        game=game,
        seed=save.seed,
        title=checked_title(save.settings.get("title")),
        problems=notices,
        _inputs=[*paths, *paths_of(party)],
        _has_saved_seed=bool(reopened),
        _save=save,
        _source=reopened,
        _earlier=None if reroll is None else before,
        _only=only_these(only, save.records),
        _card=parse_size(show(save.settings.get("size", "poker"))),
        _backs=bool(save.settings.get("backs")),
    )


SOURCE = Option("source", "choice", "Foes from", "Where foes come from.", usual="mixed", choices=SOURCES, rolls=True)
PRODUCT = Product(
    name="deck",
    label="Foe cards",
    summary="Foe cards, from the game's bestiary or your own.",
    make=deck,
    options=(
        COUNT.but(help="How many cards.", usual=f"{DEFAULT_COUNT}, or all of a file"),
        SEED,
        Option("level", "text", "Party's level", "Only foes that suit a party of this level.", "2", rolls=True),
        WHERE.but(label="Every foe has", example="hd at most 3"),
        Option("kinds", "texts", "Kinds", "Only foes of these kinds.", "undead,beast", rolls=True, offered="kinds"),
        PARTY.but(help="A saved pack: choose foes and numbers for it, and add a page of odds."),
        TABLE,
        SOURCE,
        FOES,
        *BESTIARY,
        ONLY,
        REROLL.but(label="Cards to roll again, by number", help="Put other foes on these cards of a saved deck."),
        SIZE,
        BACKS,
        TITLE,
    ),
    layouts=CARD_LAYOUTS,
    save=SAVE,
    has_json=True,
    has_html=True,
)


def _given(**settings: Any) -> Values:
    return {name: value for name, value in settings.items() if value is not None}


def _refuse_clashes(
    count: int | None, source: str | None, orders: Sequence[str], paths: Sequence[Path], reroll: Numbers | None
) -> None:
    if count is not None:
        limits.check_count(count, "count")
    if source == "random" and reroll is None and (orders or paths):
        cause = "random foes cannot be named or read from a file"
        raise UserError(cause, Wording("leave out {source}"), setting="source")
    if orders and count is not None:
        remedy = Wording('leave out {count}, and write "NAME x6"')
        raise UserError(Wording("{foes} sets the number of cards"), remedy, setting="count")
    if reroll is None:
        return
    if not (paths and is_save(paths[0])):
        remedy = Wording("give one with {file}, before any other file")
        raise UserError(Wording("{reroll} needs a saved deck"), remedy, setting="reroll")
    if orders or count is not None:
        cause = Wording("{reroll} keeps the number of cards, and chooses the new foes itself")
        raise UserError(cause, Wording("leave out {count} and {foes}"), setting="reroll")


def _rolled_again(save: Save, dealing: Dealing, numbers: Sequence[int], matcher: Matcher | None) -> Save:
    """The save counts the times, so that each has dice of its own."""
    before = save.settings.get("rerolls")
    times = before + 1 if isinstance(before, int) else 1
    records = dealing.replace(f"{save.seed}/again {times}", save.records, numbers)
    for at, (old, new) in enumerate(zip(save.records, records, strict=True)):
        if old is not new:
            dealing.notices.append(note(f"no. {old['number']} was {old.get('name')}, and is now {new.get('name')}"))
            if matcher:
                records[at] = matcher.in_numbers(new)
    if "fights" in save.settings and not matcher:
        dealing.notices.append(doubt("the page of odds lacks the new foes", Wording("give {party} again")))
    return replace(save, records=records, settings={**save.settings, "rerolls": times})


def _append(extra: Path, draft: Path) -> None:
    from pypdf import PdfWriter

    writer = PdfWriter(clone_from=draft)
    writer.append(extra)
    writer.write(draft)
    extra.unlink()


@dataclass(kw_only=True)
class Deck(SavedJob):
    _PRODUCT, _KIND = "deck", "cards"

    _card: Size
    _backs: bool

    def json(self) -> str:
        more = {"fights": fights, "left_out": self.game.spec.fight.leaves_out} if (fights := self._fights()) else {}
        return as_json(self.game, self.seed, SAVE.key, self.records, **more)

    def _fights(self) -> list[Values]:
        return [] if self._only else fights_in(dict(self._save.settings), self._save.records)

    def _print(self, target: Path, run: PrintRun) -> list[Written]:
        """The page of odds follows the cards, except in files for a print shop, where it goes beside them."""
        cards, *others = super()._print(target, run)
        if not (fights := self._fights()):
            return [cards, *others]
        party = self._save.settings.get("party")
        page = FightsPage(game=self.game, seed=self.seed, title=self.title, _fights=fights, _party=party)
        at_home = replace(run, printer=Printer(run.printer.paper, margin=run.printer.margin))
        (odds,) = page._print(beside(target, "fights"), at_home)
        self._tell(page.problems)
        if run.printer.layout in ("shop", "png"):
            return [cards, *others, odds]
        _append(run.delivery.pdf(odds.path), run.delivery.pdf(target))
        advice = f"{cards.advice} The odds at the end are not for cutting."
        return [replace(cards, pages=cards.pages + odds.pages, advice=advice), *others]

    def _size(self, printer: Printer) -> Size:
        return self._card

    def _maker(self, setter: "Typesetter") -> "CardMaker":
        from generator.render.cards import CardMaker

        return CardMaker(setter.design, self._card, self.game.spec.card, "stat_block", self.seed, self.title)

    def _pieces(self, maker: "CardMaker") -> Iterator["Piece"]:
        return map(maker.card, self._chosen())

    def _galley(self, setter: "Typesetter") -> Galley:
        maker = self._maker(setter)
        return maker.galley(setter, self._pieces(maker), len(self._chosen()), self._heading(), self._backs)

    def _html(self, setter: "Typesetter") -> str:
        maker = self._maker(setter)
        return maker.html(setter, self._pieces(maker), self._heading(), self._backs)
