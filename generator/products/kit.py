"""All that one game night needs, in a folder."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from generator.delivery import Delivery
from generator.errors import Problem, UserError, doubt, note
from generator.load.game import Game
from generator.products import deck as decks
from generator.products import pack as packs
from generator.products.adventure import for_characters, has_adventures
from generator.products.catalogue import BACKS, COUNT, FILLABLE, SIZE, TITLE, Product
from generator.products.dealing import DEFAULT_COUNT, FOES
from generator.products.deck import Deck
from generator.products.job import Job, PrintRun, Written
from generator.products.pack import Pack
from generator.products.records import GameLike, Progress, as_game, checked_title
from generator.products.sheet import sheet
from generator.products.together import together
from generator.products.zine import FIXED_SEED, Screen, zine
from generator.wording import listing

_LARGEST_TABLE = 8  # of a pack that has no tables
_FOR_THE_DECK = (decks.SOURCE, FOES, SIZE, BACKS)


def kit(
    game: GameLike | Pack | None = None, deck: Deck | None = None, *, pack: Pack | None = None, **options: Any
) -> Job:
    """A pack and a deck, with a blank sheet, both forms of the zine, the pocket book, the screen and an adventure.

    Give a game and the command's options, or a pack and a deck that are made already. A game that has no
    characters, foes or quick rules gets the rest.
    """
    for_deck = {option.name: options.pop(option.name) for option in _FOR_THE_DECK if option.name in options}
    for_deck["count"] = options.pop("cards", None)
    if isinstance(game, Pack):
        pack = game
    if pack is None:
        if game is None or isinstance(game, Pack):
            raise UserError("a kit needs a game", "give one, or a pack and a deck", setting="game")
        game = as_game(game)
        if "character" in game.procedures:
            pack = packs.pack(game, **options)
    else:
        game = pack.game
    seed = pack.seed if pack else options.get("seed")
    title = pack.title if pack else checked_title(options.get("title"))
    if deck is None and "stat_block" in game.procedures:
        deck = _deck_for(game, for_deck | {"seed": seed, "title": title or None}, options)
    rolled = [job for job in (pack, deck) if job]
    if not rolled and not game.spec.chapters:
        raise UserError(f"{game.title} has nothing to print", "give it chapters, characters or foes", setting="game")
    return Kit(
        game=game,
        seed=rolled[0].seed if rolled else FIXED_SEED,
        title=title,
        problems=[problem for job in rolled for problem in job.problems],
        _inputs=[path for job in rolled for path in job._inputs],
        _pack=pack,
        _deck=deck,
    )


def _deck_for(game: Game, for_deck: dict[str, Any], options: dict[str, Any]) -> Deck:
    if game.spec.foes.suits and not for_deck.get("foes"):
        for_deck["level"] = options.get("level")
    try:
        return decks.deck(game, progress=options.get("progress"), **for_deck)
    except UserError as error:
        if error.setting == "count":
            error.setting = "cards"
        raise


PRODUCT = Product(
    name="kit",
    label="Whole kit",
    summary="All that one game night needs, into a folder.",
    make=kit,
    options=(
        *packs.ROLLING,
        FILLABLE,
        COUNT.but(name="cards", label="Foe cards", help="How many foe cards.", usual=str(DEFAULT_COUNT)),
        *_FOR_THE_DECK,
        TITLE,
    ),
    layouts={"home": "For an office printer", "pages": "Single pages", "shop": "For a print shop"},
)


class _Part(NamedTuple):
    make: Callable[[], Job | None]
    layout: str | None


@dataclass(kw_only=True)
class Kit(Job):
    _PRODUCT = "kit"

    _pack: Pack | None
    _deck: Deck | None

    def default_path(self) -> Path:
        return super().default_path().with_suffix("")

    def _stage(self, path: str | Path | None, run: PrintRun) -> list[Written]:
        folder = Path(path or self.default_path())
        layout = run.printer.layout
        if layout not in (None, *PRODUCT.layouts):
            raise UserError(f"the '{layout}' layout is not for a kit", "use home, pages or shop", setting="layout")
        run.delivery.folder(folder)
        parts = self._parts(layout)

        def stage(name: str, progress: Progress) -> tuple[list[Written], list[Problem]]:
            make, its_layout = parts[name]
            job = make()
            if job is None:
                return [], []
            printer = run.printer.for_part(job._KIND, its_layout)
            return job._stage(folder / f"{name}.pdf", replace(run, printer=printer, progress=progress)), job.problems

        # A shop's files are checked with PDFium, which serves one thread at a time.
        at_once = 1 if layout == "shop" or run.printer.shop else run.jobs
        order = list(parts)
        if at_once > 1:
            order.sort(key=lambda name: name != "zine")  # the longest first
        results = together([partial(stage, name) for name in order], at_once, "Laying out", run.progress)
        staged = dict(zip(order, results, strict=True))
        written: list[Written] = []
        for name in parts:
            files, problems = staged[name]
            written += files
            self._tell(problems)
        guide = folder / "how-to-print.txt"
        run.delivery.text(guide, "".join(f"{each.path.name}\n{each.advice}\n\n" for each in written))
        return [*written, Written(guide, 0, "All of this advice.")]

    def _parts(self, layout: str | None) -> dict[str, _Part]:
        """By the names of their files. Each is made in its turn, so that the zine need not wait for an adventure."""
        spec = self.game.spec
        parts: dict[str, _Part] = {}
        if self._pack:
            parts["pack"] = _Part(lambda: self._pack, layout)
            parts["sheet"] = _Part(partial(sheet, self.game, title=self.title, fillable=self._pack._fillable), layout)
        if self._deck:
            parts["deck"] = _Part(lambda: self._deck, layout)
        if spec.chapters:
            book = partial(zine, self.game, title=self.title)
            parts["zine"] = _Part(book, "shop" if layout == "shop" else None)
            if spec.mini or spec.quick_rules:
                parts["mini"] = _Part(book, "mini")
        if spec.screen or spec.quick_rules:
            parts["screen"] = _Part(partial(Screen, game=self.game, seed=FIXED_SEED, title=self.title), layout)
        parts["adventure"] = _Part(self._adventure, layout)
        needs: dict[str, object] = {"characters": self._pack, "foes": self._deck, "chapters": spec.chapters}
        needs["quick rules"] = spec.quick_rules or spec.mini or spec.screen
        if lacks := [name for name, has in needs.items() if not has]:
            self._tell([note(f"the game has no {listing(lacks, last=' or ')}, so the kit has no pages of them")])
        return parts

    def _adventure(self) -> Job | None:
        """For the pack's first table. House rules may have taken away a foe that it needs, which costs only it."""
        if not (self._pack and self._deck and has_adventures(self.game)):
            return None
        characters = self._pack._save.records
        seated = [each for each in characters if each.get("table") == characters[0].get("table")]
        looks = {name: self._deck._save.settings.get(name) for name in ("size", "backs")}
        try:
            return for_characters(self.game, seated[:_LARGEST_TABLE], self.seed, title=self.title or None, **looks)
        except UserError as error:
            self._tell([doubt(f"the kit has no adventure, as {error.problems[0].cause}", error.problems[0].remedy)])
            return None

    def _delivered(self, delivery: Delivery, written: list[Written]) -> list[Written]:
        for job in (self._pack, self._deck):
            if job:
                job._earlier = None
        return super()._delivered(delivery, written)
