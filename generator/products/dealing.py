"""Which foes a deck gets: the game's, those of the user's files, or both."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from generator import limits
from generator.engine.foes import Dealer, FoeRecipe, bestiary, numbered, of_kinds, suiting
from generator.engine.orders import read_orders
from generator.engine.run import Values
from generator.engine.units import in_own_units
from generator.engine.wish_checks import idle_among
from generator.engine.wishes import Wish, wished
from generator.errors import Problem, UserError, doubt, note, suggest
from generator.files import is_save
from generator.formula import Value, show
from generator.load.game import Game
from generator.load.kinds import kinds_of, our_kinds
from generator.products.catalogue import COLUMNS, Option
from generator.products.imports import read_bestiary
from generator.products.records import Progress, counter, levels
from generator.products.saved import reopen
from generator.saves.save import SaveKind
from generator.wording import Wording, counted, listing

DEFAULT_COUNT = 18
SAVE = SaveKind("deck", "foes", "stat_block")
SOURCES = {"mixed": "Mixed", "bestiary": "Bestiary", "random": "The dice"}
FOES = Option(
    "foes", "texts", "Foes by name", "Foes by name, with commas between them.", "NAME x6", rolls=True, offered="foes"
)
BESTIARY = (
    Option("file", "files", "Your own bestiary", "A saved deck, a bestiary, or a folder of them.", rolls=True),
    COLUMNS,
    Option("ascending_ac", "tick", "Its AC is ascending", "The file's bare ACs are ascending.", rolls=True),
    Option("skip_bad", "tick", "Skip unreadable foes", "Print the rest of a file that has some.", rolls=True),
)

Files: TypeAlias = str | Path | Sequence[str | Path] | None


@dataclass
class Brought:
    """What the user's own files hold: foes, the pictures that they name, and a saved deck's settings."""

    recipes: list[FoeRecipe] = field(default_factory=list)
    pictures: set[Path] = field(default_factory=set)
    settings: Values = field(default_factory=dict)


def paths_of(files: Files) -> list[Path]:
    if isinstance(files, str | Path):
        files = [files]
    return [Path(each) for each in files or () if each]


def read_files(
    game: Game,
    paths: Sequence[Path],
    notices: list[Problem],
    *,
    ascending_ac: bool = False,
    skip_bad: bool = False,
    columns: Mapping[str, str] | None = None,
) -> tuple[Game, Brought]:
    """Saved decks and bestiaries, with the faults of all of them at once. A save brings its rule options."""
    brought = Brought()
    faults: list[UserError] = []
    for path in paths:
        try:
            if is_save(path):
                game, save = reopen(game, path, SAVE, None, notices)
                brought.recipes += [FoeRecipe(record, "") for record in save.records]
                brought.pictures |= save.pictures
                brought.settings |= save.settings
                continue
            recipes = read_bestiary(
                game, path, ascending_ac=ascending_ac, skip_bad=skip_bad, columns=columns or {}, notices=notices
            )
        except UserError as error:
            faults.append(error)
            continue
        brought.recipes += [in_own_units(game, recipe) for recipe in recipes]
        images = (Path(show(recipe.values.get("image"))) for recipe in recipes)
        brought.pictures.update(image for image in images if image.is_absolute())
    if faults:
        raise UserError.of([problem for fault in faults for problem in fault.problems], faults[0].setting)
    if brought.recipes:
        limits.check_count(len(brought.recipes), "file")
    return game, brought


class Dealing:
    """`settings` hold what was asked of the foes: `source`, `level`, `where` and `kinds`."""

    def __init__(
        self,
        game: Game,
        settings: Mapping[str, Value],
        brought: Sequence[FoeRecipe],
        notices: list[Problem],
        progress: Progress | None,
    ) -> None:
        self.game = game
        self.brought = brought
        self.own = bestiary(game)
        self.notices = notices
        self.progress = progress
        self.source = show(settings.get("source")) or "mixed"
        if self.source not in SOURCES:
            raise UserError(f"there is no source '{self.source}'", suggest(self.source, SOURCES), setting="source")
        if self.source == "mixed" and "foe" not in game.procedures:
            self.source = "bestiary"
        self.wishes = self._wishes(settings)

    def deal(self, seed: str, count: int | None, orders: Sequence[str]) -> list[Values]:
        total = count or len(self.brought) or DEFAULT_COUNT
        dealer = Dealer(self.game, seed, self.wishes, counter(self.progress, "Rolling", total))
        if orders:
            foes = self._ordered(dealer, orders)
        elif self.brought and count:
            foes = dealer.drawn(self.brought, count, shun_named_only=False)
            self._tell_of_draw(dealer, foes)
        elif self.brought:
            foes = dealer.in_order(self.brought)
        elif self.source == "random":
            foes = dealer.rolled(total)
        elif self.source == "bestiary":
            foes = dealer.drawn(self.own, total)
        else:
            foes = dealer.mixed(self.own, total)
        if self.brought:
            self._tell_of_left_out(dealer, foes)
        limits.check_count(len(foes), "foes")
        return numbered(foes)

    def replace(self, seed: str, deck: Sequence[Values], numbers: Collection[Value]) -> list[Values]:
        """The deck with other foes at these numbers: where it can be, ones that it does not hold yet."""
        cards = list(deck)
        seen = list(deck)
        for at, card in enumerate(deck):
            if card["number"] not in numbers:
                continue
            dealer = Dealer(self.game, f"{seed}/{card['number']}", self.wishes, lambda done: None)
            foe = self._another(dealer, show(card.get("name")), seen)
            cards[at] = {"number": card["number"]} | {key: foe[key] for key in foe if key not in ("number", "copy")}
            if copies := [each.get("copy") for each in cards if each.get("name") == foe.get("name")][1:]:
                cards[at]["copy"] = len(copies) + 1
            seen.append(foe)
        return cards

    def _another(self, dealer: Dealer, name: str, seen: Sequence[Values]) -> Values:
        """In a mixed deck, like for like: a foe of the bestiary for one of the bestiary."""
        pool = self.brought or self.own
        can_roll = not self.brought and self.source != "bestiary"
        if can_roll and (self.source == "random" or name not in (recipe.name for recipe in pool)):
            return dealer.rolled(1, seen)[0]
        names = {show(foe.get("name")) for foe in seen}
        unseen = [recipe for recipe in pool if recipe.name not in names]
        try:
            return dealer.drawn(unseen, 1, shun_named_only=not self.brought)[0]
        except UserError:
            if can_roll:
                return dealer.rolled(1, seen)[0]
        others = [recipe for recipe in pool if recipe.name != name]
        return dealer.drawn(others or pool, 1, shun_named_only=not self.brought)[0]

    def _wishes(self, settings: Mapping[str, Value]) -> list[Wish]:
        wishes = wished(self.game, "stat_block", _texts(settings.get("where")))
        on_offer = (recipe.make(self.game, recipe.name) for recipe in self.brought or self.own)
        with_dice = not self.brought and self.source != "bestiary"
        self.notices += idle_among(self.game, wishes, on_offer, with_dice=with_dice)
        if settings.get("level") is not None:
            wishes.append(suiting(self.game, levels(self.game, show(settings["level"]))))
        if typed := _texts(settings.get("kinds")):
            wishes.append(of_kinds(self.game, self._kinds(typed)))
        return wishes

    def _kinds(self, typed: Sequence[str]) -> list[str]:
        known = set(our_kinds())
        for recipe in (*self.brought, *self.own):
            known |= kinds_of(self.game, recipe.values)
        kinds, problems = [], []
        for word in filter(None, (part.strip().casefold() for text in typed for part in text.split(","))):
            kind = word if word in known else word.removesuffix("s")
            if kind in known:
                kinds.append(kind)
            else:
                problems.append(Problem(f"there is no kind '{word}'", suggest(word, known)))
        if problems:
            raise UserError.of(problems, "kinds")
        return kinds

    def _ordered(self, dealer: Dealer, typed: Sequence[str]) -> list[Values]:
        """Names from the files choose among their foes. The game's own foes, named alone, join all of them."""
        orders = read_orders([*self.brought, *self.own], typed)
        named = dealer.named([order.recipe for order in orders for _ in range(order.copies)])
        brought = {id(recipe) for recipe in self.brought}
        if not brought or any(id(order.recipe) in brought for order in orders):
            return named
        return dealer.in_order(self.brought) + named

    def _tell_of_draw(self, dealer: Dealer, foes: Sequence[Values]) -> None:
        times = Counter(show(foe.get("name")) for foe in foes)
        held = Counter(recipe.name for recipe in self.brought)
        if any(times[name] > held[name] for name in times):
            cause = f"{counted(len(foes), 'card')} are dealt from {counted(len(times), 'foe')}, so some come again"
            self.notices.append(doubt(cause, Wording("leave out {count} for one card each"), kind="repeated"))
        elif len(foes) < len(self.brought):
            cause = f"{len(foes):,} of your {len(self.brought):,} foes are drawn at random"
            self.notices.append(note(cause, Wording("leave out {count} for all of them")))

    def _tell_of_left_out(self, dealer: Dealer, foes: Sequence[Values]) -> None:
        dealt = {show(foe.get("name")) for foe in foes}
        for label, names in dealer.left_out.items():
            if missing := [name for name in names if name not in dealt]:
                cause = f'left out, for not meeting "{label}": {listing(missing, len(missing))}'
                self.notices.append(note(cause, kind="left out"))


def _texts(setting: Value) -> list[str]:
    """A save's owner may have typed one text where we wrote a list."""
    if setting is None:
        return []
    return [show(each) for each in (setting if isinstance(setting, list) else [setting])]
