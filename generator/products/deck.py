"""A deck of foe cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from generator import limits
from generator.engine.foes import Dealer, FoeRecipe, bestiary, numbered, suiting
from generator.engine.run import Values
from generator.engine.wishes import wished
from generator.errors import Problem, UserError, suggest
from generator.files import is_save
from generator.formula import show
from generator.paper import CARD_SIZES, Printer, Size
from generator.press import Galley
from generator.products.catalogue import BACKS, CARD_LAYOUTS, COUNT, ONLY, SEED, SIZE, TITLE, WHERE, Option, Product
from generator.products.imports import read_bestiary
from generator.products.records import GameLike, Progress, as_game, checked_title, chosen_seed, counter, levels, several
from generator.products.saved import Numbers, SavedJob, only_these, reopen
from generator.saves.save import Save, SaveKind

if TYPE_CHECKING:
    from generator.render.layout import Piece
    from generator.render.typeset import Typesetter

DEFAULT_COUNT = 18
SAVE = SaveKind("deck", "foes", "stat_block")
SOURCES = ("mixed", "bestiary", "random")


def deck(
    game: GameLike,
    *,
    count: int | None = None,
    seed: str | int | None = None,
    source: str | None = None,
    level: str | int | None = None,
    where: str | Sequence[str] = (),
    foes: str | Sequence[str] = (),
    file: str | Path | None = None,
    only: Numbers | None = None,
    ascending_ac: bool = False,
    skip_bad: bool = False,
    size: str | None = None,
    backs: bool | None = None,
    title: str | None = None,
    progress: Progress | None = None,
) -> "Deck":
    """Foes from the game, or from `file`: a saved deck or a bestiary. Each of `foes` reads like "Beastling x6"."""
    game = as_game(game)
    notices, orders, path = list[Problem](), several(foes), Path(file) if file else None
    _refuse_clashes(count, source, orders, path)
    save = Save(SAVE, game.id, chosen_seed(seed), game.options, {}, [])
    is_reprint = False
    if path and is_save(path):
        is_reprint = not (count or where or orders) and level is None
        game, saved = reopen(game, path, SAVE, seed if is_reprint else None, notices)
        entries = [FoeRecipe(record, "") for record in saved.records]
        save = (
            saved
            if is_reprint
            else replace(save, options=game.options, settings=saved.settings, pictures=saved.pictures)
        )
    else:
        entries = (
            read_bestiary(game, path, ascending_ac=ascending_ac, skip_bad=skip_bad, columns={}, notices=notices)
            if path
            else bestiary(game)
        )
        named = (Path(show(entry.values.get("image"))) for entry in entries)
        save = replace(save, pictures=frozenset(each for each in named if path and each.is_absolute()))
    if not is_reprint:
        wishes = wished(game, "stat_block", several(where))
        wishes += [] if level is None else [suiting(game, levels(game, level))]
        total = count or (len(entries) if path else DEFAULT_COUNT)
        dealer = Dealer(game, save.seed, wishes, counter(progress, "Rolling", total))
        save = replace(save, records=numbered(_deal(dealer, entries, count, source, orders, bool(path))))
    asked = {name: value for name, value in (("title", title), ("size", size), ("backs", backs)) if value is not None}
    save = replace(save, settings={**save.settings, **asked})
    if (size := show(save.settings.get("size", "poker"))) not in CARD_SIZES:
        raise UserError(f"there is no card size '{size}'", suggest(size, CARD_SIZES), setting="size")
    return Deck(
        game=game,
        seed=save.seed,
        title=checked_title(save.settings.get("title")),
        problems=notices,
        _inputs=[path] if path else [],
        _has_saved_seed=is_reprint,
        _save=save,
        _source=path if is_reprint else None,
        _only=only_these(only, save.records),
        _card=size,
        _backs=bool(save.settings.get("backs")),
    )


SOURCE = Option(
    "source",
    "choice",
    "Foes from",
    "Where foes come from.",
    usual="mixed",
    choices={"mixed": "Mixed", "bestiary": "Bestiary", "random": "The dice"},
    rolls=True,
)
FOES = Option("foes", "texts", "Only these foes", "Print the foes named so.", "NAME x6", rolls=True)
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
        SOURCE,
        FOES,
        SIZE,
        BACKS,
        Option("file", "file", "Your own bestiary", "A saved deck, or a bestiary.", rolls=True),
        ONLY,
        Option("ascending_ac", "tick", "Its AC is ascending", "The file's bare ACs are ascending.", rolls=True),
        Option("skip_bad", "tick", "Skip unreadable foes", "Print the rest of a file that has some.", rolls=True),
        TITLE,
    ),
    layouts=CARD_LAYOUTS,
    save=SAVE,
    has_json=True,
    has_html=True,
)


def _refuse_clashes(count: int | None, source: str | None, orders: Sequence[str], path: Path | None) -> None:
    if count is not None:
        limits.check_count(count, "count")
    if source not in (None, *SOURCES):
        raise UserError(f"there is no source '{source}'", suggest(str(source), SOURCES), setting="source")
    if source == "random" and (orders or path):
        raise UserError("random foes cannot be named or read from a file", "leave out --source", setting="source")
    if orders and count is not None:
        raise UserError("--foe sets the number of cards", 'leave out -n, and write "NAME x6"', setting="count")


def _deal(
    dealer: Dealer, entries: list[FoeRecipe], count: int | None, source: str | None, orders: list[str], from_file: bool
) -> list[Values]:
    if orders:
        return dealer.named(entries, orders)
    if from_file:
        return dealer.drawn(entries, count, shun_named_only=False) if count else dealer.in_order(entries)
    if source == "random":
        return dealer.rolled(count or DEFAULT_COUNT)
    if source == "bestiary" or "foe" not in dealer.game.procedures:
        return dealer.drawn(entries, count or DEFAULT_COUNT)
    return dealer.mixed(entries, count or DEFAULT_COUNT)


@dataclass(kw_only=True)
class Deck(SavedJob):
    _PRODUCT, _KIND = "deck", "cards"

    _card: str
    _backs: bool

    def _size(self, printer: Printer) -> Size:
        return CARD_SIZES[self._card]

    def _pieces(self, setter: "Typesetter") -> Iterator["Piece"]:
        from generator.render.cards import card

        setter.design.card = self._card
        return (card(setter.design, record, self.seed, self.title, bool(self._inputs)) for record in self._chosen())

    def _galley(self, setter: "Typesetter") -> Galley:
        from generator.render.cards import back

        galley = setter.galley("cards", self._pieces(setter), len(self._chosen()), self._heading())
        if self._backs or setter.design.printer.layout == "fold":
            return replace(galley, backs=setter.single("cards", back(setter.design)))
        return galley

    def _html(self, setter: "Typesetter") -> str:
        from generator.render.cards import back

        pieces = self._pieces(setter)
        return setter.html("cards", pieces, self._heading(), back(setter.design) if self._backs else None)
